//! Users' files, from bytes to values and back. Nothing here touches the disk.

mod builtin;
mod bytes;
mod encoding;
#[cfg(feature = "commands")]
mod link;
mod map;
mod paths;

pub use builtin::BuiltIn;
pub use bytes::{read_within, unreadable, unstored, unwritable};
pub use encoding::Text;
#[cfg(feature = "commands")]
pub use link::{Asked, Link};
pub use map::{MapFile, Margins, map_as_text, position_as_text};
pub use paths::{ends_in, file_name, tidy, with_ending};
