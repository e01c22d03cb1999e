//! Rulings in words.

mod doors;
mod movement;
mod sentences;
mod shot;

pub use doors::door_status;
pub use movement::{allowance, movement};
pub use sentences::{Sentence, Tone, Wording};
pub use shot::{legality, obstacles, shot};
