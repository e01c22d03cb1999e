//! The widgets of a match, with or without a board. They take plain values.

mod clock;
mod format;
mod result;
mod roster;

pub use clock::{MatchControls, MatchRequest};
pub use format::format_choice;
pub use result::result;
pub use roster::{Readiness, RosterEntry};
