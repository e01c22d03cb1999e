//! Rulings for every square at once. Each agrees, square for square, with single rulings.
//!
//! A figure that is imagined on another square is lifted from its own, and doors stay as they are.

mod arrival;
mod chokepoints;
mod cover_lines;
mod exposure;
mod firing;
mod threat;
mod views;

pub use arrival::{Arrival, First};
pub use chokepoints::{LONGEST_WAY_ROUND, WIDEST_CHOKEPOINT};
pub use cover_lines::{CoverLines, Stop, Wedge};
pub use exposure::Exposure;
pub use firing::{FiringPlace, firing_places};
pub use threat::{Threat, Threats};
pub use views::{Visibility, shots_at, shots_from};
