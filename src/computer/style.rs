//! How far each level looks, and how much it fears.

use super::worth::Worth;
use crate::game::{State, Table};
use crate::map::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// For playtests.
    Quick,
    #[default]
    Strong,
}

impl Level {
    pub const ALL: [Self; 2] = [Self::Quick, Self::Strong];

    pub(super) const fn style(self) -> Style {
        match self {
            Self::Quick => Style {
                trials: 3,
                looks_ahead: false,
                plans_each: false,
                cover_checks: 0,
                caution: 25,
                shooters_caution: 0,
                shared: 90,
                centre: 150,
                backup: 10,
                commanded: 15,
                holding_back: 2,
                haste: 1,
            },
            Self::Strong => Style {
                trials: 6,
                looks_ahead: true,
                plans_each: true,
                cover_checks: 8,
                caution: 18,
                shooters_caution: 14,
                shared: 94,
                centre: 95,
                backup: 2,
                commanded: 70,
                holding_back: 12,
                haste: 1,
            },
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How many squares it tries out on the table before it moves.
    pub trials: usize,
    /// Whether it weighs the whole position after a move, or only the figure that moves.
    pub looks_ahead: bool,
    /// Whether it plans each ready figure's turn before it picks one.
    pub plans_each: bool,
    /// From how many of an enemy's squares it works out cover, before it takes to guessing.
    pub cover_checks: u32,
    /// What a threat to it counts for, in percent of damage that it gives now. More caution loses
    /// games: most threats can only be put off.
    pub caution: Worth,
    /// What a shooter adds to that for the threats to itself, when it looks ahead.
    pub shooters_caution: Worth,
    /// How much of a threat falls away if the enemy has as good a target already, in percent.
    pub shared: Worth,
    /// What the centre's points count for, in percent.
    pub centre: Worth,
    /// How much of that is left once an ally holds the centre, in percent.
    pub backup: Worth,
    /// What a commander's effect adds to a follower's turn, in percent.
    pub commanded: Worth,
    /// How much of a figure's cost counts against its going next, in percent.
    pub holding_back: Worth,
    /// How many times as much as usual a square of the way to the enemy counts for.
    pub haste: Worth,
}

impl Style {
    /// With the same weights, but looking only at the figure that moves.
    pub const fn at_a_glance(self) -> Self {
        Self { looks_ahead: false, plans_each: false, ..self }
    }

    /// Each of these rounds halves its caution, and the later ones double its haste too.
    pub fn in_a_lull(self, rounds: u32) -> Self {
        let haste = 1 << rounds.saturating_sub(Lull::PATIENCE).min(Lull::MOST_DOUBLINGS);
        let [caution, shooters_caution] =
            [self.caution, self.shooters_caution].map(|it| it.checked_shr(rounds).unwrap_or(0));
        Self { caution, shooters_caution, haste, ..self }
    }
}

/// A way to play one turn. They are far apart, so that each finds a move that the others would not.
#[derive(Clone, Copy, Debug)]
pub enum Tactic {
    Usual,
    Wary,
    Bold,
    ForTheCentre,
}

impl Tactic {
    pub const ALL: [Self; 4] = [Self::Usual, Self::Wary, Self::Bold, Self::ForTheCentre];

    pub const fn of(self, usual: Style) -> Style {
        let rest = Style { trials: 2, ..usual.at_a_glance() };
        match self {
            Self::Usual => usual,
            Self::Wary => Style { caution: 150, shared: 60, centre: 20, ..rest },
            Self::Bold => Style { caution: 5, centre: 10, commanded: 0, ..rest },
            Self::ForTheCentre => {
                Style { caution: 30, centre: 250, backup: 10, commanded: 15, ..rest }
            }
        }
    }
}

/// The time since anyone was last wounded.
#[derive(Clone, Debug, Default)]
pub struct Lull {
    hit_points: u64,
    /// The round in which it began, and the points for the centre then.
    since: u32,
    other_points: [i32; 2],
}

impl Lull {
    /// In rounds.
    const PATIENCE: u32 = 2;
    /// Enough for one square of the way to outweigh any reason to stand still.
    const MOST_DOUBLINGS: u32 = 6;

    /// How long its patience has been over. Never, for a side that wins by waiting.
    pub fn rounds_overdue(&self, table: &Table, side: Side) -> u32 {
        let state = table.state();
        let gains_by_waiting = state.other_points[side as usize] > self.other_points[side as usize]
            && table.score(side) > table.score(side.opponent());
        if gains_by_waiting { 0 } else { state.round.saturating_sub(self.since + Self::PATIENCE) }
    }

    pub fn observe(&mut self, state: &State) {
        let hit_points = state.in_play().map(|unit| u64::from(state[unit].hit_points)).sum();
        if hit_points != self.hit_points || state.round < self.since {
            *self = Self { hit_points, since: state.round, other_points: state.other_points };
        }
    }
}
