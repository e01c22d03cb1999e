//! Which seats the computer has in a game, and how far Undo and Redo go because of that.

use serde::{Deserialize, Serialize};

use super::{Event, Game, Outcome, Table};
use crate::map::Side;

/// Who plays a side: a person, or the computer at one of its levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    #[default]
    Person,
    Quick,
    Strong,
}

/// When the computer makes its next move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    OnClick,
}

/// The default is a game between two people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    /// The Rebel seat, then the Imperial seat.
    pub seats: [Seat; 2],
    pub pace: Pace,
    /// Whether a person gives the computer's rolls.
    pub typed_dice: bool,
}

impl Practice {
    pub fn is_computer(self, side: Side) -> bool {
        self.seats[side as usize] != Seat::Person
    }

    pub fn has_a_computer(self) -> bool {
        self.seats != [Seat::Person; 2]
    }

    fn is_asked(self, table: &Table) -> bool {
        table.decision().side(table.state()).is_some_and(|side| self.is_computer(side))
    }
}

impl Game {
    pub fn asks_the_computer(&self) -> bool {
        self.practice.is_asked(&self.table)
    }

    /// How many steps stood at a person's last decision. If there was none, one fewer than now.
    pub fn last_decision(&self) -> usize {
        (1..self.done).rev().find(|&done| self.is_a_decision(done)).unwrap_or(self.done - 1)
    }

    /// The same for the next among the undone steps. If there is none, all the steps.
    pub fn next_decision(&self) -> usize {
        let all = self.steps.len();
        (self.done + 1..all).find(|&done| self.is_a_decision(done)).unwrap_or(all)
    }

    /// Whether a person chose the step that followed the first `done`. In a game that people only
    /// watch, every step counts.
    fn is_a_decision(&self, done: usize) -> bool {
        let is_out_of_turn = |event: &Event| {
            matches!(event, Event::Overridden | Event::Labelled { .. } | Event::TimeCalled)
                || matches!(event, Event::Ended { outcome: Outcome::ByConcession(_) })
        };
        let [rebel, imperial] = Side::ALL.map(|side| self.practice.is_computer(side));
        rebel == imperial
            || self.steps[done].events.iter().any(is_out_of_turn)
            || !self.practice.is_asked(&Table::new(self.start.after(&self.steps[..done])))
    }
}
