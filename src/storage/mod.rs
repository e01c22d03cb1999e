//! One way to store. Maps, games, squads, cards and preferences get these guarantees from it:
//!
//! - a file is written whole or not at all, and only if we can read it again;
//! - it is never written over a version that this window has not seen;
//! - one that is damaged or newer is kept aside, never replaced or deleted.
//!
//! A file that the user names is written by [`save`], and a clash is theirs to settle. One that the
//! program looks after is a [`Kept`], which settles clashes itself so that both sides survive.

mod any;
pub mod backup;
mod cards;
pub mod collection;
mod document;
mod file;
pub mod games;
mod kept;
mod maps;
mod merge;
mod names;
mod pictures;
mod preferences;
mod recovery;
mod replace;
pub mod squads;

pub use any::Content;
pub use cards::own_cards;
pub use document::Document;
pub use file::{Opened, SaveError, Source, Stored, open, read, read_with, save, write};
pub use kept::Kept;
pub use maps::open_map;
pub use names::{file_stem_for, free_name};
pub use pictures::{locate, open_photo, open_uvtt, picture_reader, save_artwork};
pub use preferences::{GameOptions, Preferences};
pub use recovery::{Autosave, Rescue};
