//! Rulings in words.

mod doors;
mod movement;
mod readings;
mod sentences;
mod shot;

pub use doors::door_status;
pub use movement::{allowance, movement};
pub use readings::{move_readings, shot_readings, shot_with_readings};
pub use sentences::{Sentence, Tone, Wording};
pub use shot::{legality, obstacles, shot};
