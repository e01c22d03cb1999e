//! Users' files, from bytes to values and back. Nothing here touches the disk.

mod builtin;
mod bytes;
mod encoding;
mod map;
mod paths;

pub use builtin::BuiltIn;
pub use bytes::{read_within, unreadable, unwritable};
pub use encoding::Text;
pub use map::{MapFile, Margins};
pub use paths::{ends_in, file_name, tidy, with_ending};
