//! A match as a tournament sees it: its format, its clock and its result. None needs a board.

mod clock;
mod format;
mod outcome;
mod result;

pub use clock::Clock;
pub use format::{Format, can_hold_the_centre, centre_points, score};
pub use outcome::{Outcome, RoundEnd};
pub use result::MatchResult;
