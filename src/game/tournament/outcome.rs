//! How a game ends.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::map::Side;
use crate::text::{Argument, Message, msg};

/// A side in it is the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It defeated every enemy.
    LastStanding(Side),
    /// It led once a score had reached the squad size.
    OnPoints(Side),
    /// It led when time ran out.
    AtTime(Side),
    /// The other side conceded.
    ByConcession(Side),
    /// Time ran out on level scores. No tie-break is known, so the judge decides.
    Level,
    /// The last figures of both sides fell together.
    Draw,
}

impl Outcome {
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::LastStanding(side)
            | Self::OnPoints(side)
            | Self::AtTime(side)
            | Self::ByConcession(side) => Some(side),
            Self::Level | Self::Draw => None,
        }
    }

    /// The outcome if a side has no figure left, given whether each has one.
    pub const fn of_a_wipe_out(survives: [bool; 2]) -> Option<Self> {
        match survives {
            [true, true] => None,
            [true, false] => Some(Self::LastStanding(Side::Rebel)),
            [false, true] => Some(Self::LastStanding(Side::Imperial)),
            [false, false] => Some(Self::Draw),
        }
    }

    /// What the `present` outcome becomes as figures fall or come back. A tournament's wipe-out
    /// waits for the round's end, and no other ending is taken back.
    pub const fn in_mid_round(
        present: Option<Self>,
        is_a_tournament: bool,
        survives: [bool; 2],
    ) -> Option<Self> {
        match present {
            None if is_a_tournament => None,
            None | Some(Self::LastStanding(_) | Self::Draw) => Self::of_a_wipe_out(survives),
            Some(_) => present,
        }
    }

    pub fn words(self, name: impl Fn(Side) -> Argument) -> Message {
        match self {
            Self::LastStanding(side) => msg!("outcome-last-standing", side = name(side)),
            Self::OnPoints(side) => msg!("outcome-points", side = name(side)),
            Self::AtTime(side) => msg!("outcome-time", side = name(side)),
            Self::ByConcession(side) => {
                msg!("outcome-concession", side = name(side), loser = name(side.opponent()))
            }
            Self::Level => msg!("outcome-level"),
            Self::Draw => msg!("outcome-draw"),
        }
    }
}

/// How a tournament game stands at a round's end, with the centre scored.
#[derive(Clone, Copy, Debug)]
pub struct RoundEnd {
    pub winning_score: u32,
    pub scores: [u32; 2],
    /// Whether each side has a figure left.
    pub survives: [bool; 2],
    pub time_is_called: bool,
}

impl RoundEnd {
    /// `None` if another round is played.
    ///
    /// Reading: a wipe-out wins whatever the scores, and a score that is reached in the last round
    /// is a full win.
    pub fn outcome(self) -> Option<Outcome> {
        let [rebel, imperial] = self.scores;
        let leader = match rebel.cmp(&imperial) {
            Ordering::Greater => Some(Side::Rebel),
            Ordering::Less => Some(Side::Imperial),
            Ordering::Equal => None,
        };
        match (Outcome::of_a_wipe_out(self.survives), leader) {
            (Some(won @ Outcome::LastStanding(_)), _) => Some(won),
            (_, Some(side)) if rebel.max(imperial) >= self.winning_score => {
                Some(Outcome::OnPoints(side))
            }
            (_, Some(side)) if self.time_is_called => Some(Outcome::AtTime(side)),
            (None, None) if self.time_is_called => Some(Outcome::Level),
            (draw, _) => draw,
        }
    }
}
