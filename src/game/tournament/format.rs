//! What kind of match is played.

use serde::{Deserialize, Serialize};

use super::Clock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    /// The squad size.
    pub points: u32,
    pub tournament_scoring: bool,
    /// How many figures the starting side activates in a round's first phase.
    pub first_phase_activations: u8,
    /// `None` without a clock.
    pub minutes: Option<u16>,
}

impl Format {
    pub const USUAL_MINUTES: u16 = 60;

    pub const fn skirmish(points: u32) -> Self {
        Self { points, tournament_scoring: false, first_phase_activations: 2, minutes: None }
    }

    pub const fn tournament(points: u32) -> Self {
        let minutes = Some(Self::USUAL_MINUTES);
        Self { points, tournament_scoring: true, first_phase_activations: 1, minutes }
    }

    /// The score that wins, if any does.
    pub fn winning_score(self) -> Option<u32> {
        self.tournament_scoring.then_some(self.points)
    }

    /// A clock that has not been started.
    pub fn clock(self) -> Option<Clock> {
        self.minutes.map(Clock::new)
    }
}

/// What the centre scores, which is also the least cost of a figure that can hold it.
pub const fn centre_points(squad_size: u32) -> u16 {
    if squad_size >= 200 { 10 } else { 5 }
}

pub const fn can_hold_the_centre(cost: u16, squad_size: u32) -> bool {
    cost >= centre_points(squad_size)
}

/// From the costs of the enemies that a side has defeated, and its other points.
pub fn score(defeated: impl Iterator<Item = u16>, other_points: i32) -> u32 {
    defeated.map(u32::from).sum::<u32>().saturating_add_signed(other_points)
}
