//! One game of a playtest, played again to be looked at turn by turn.

use super::Playtest;
use crate::game::{Event, Game};
use crate::progress::{Cancelled, Progress};

/// A figure's turn, with any initiative before it. The first is the setup.
#[derive(Default)]
pub struct Turn {
    /// How many of the game's steps stand at its end.
    pub done: usize,
    pub events: Vec<Event>,
}

pub struct Replay {
    pub game: Game,
    pub turns: Vec<Turn>,
}

impl Playtest {
    pub fn replay(&self, number: usize, progress: &Progress) -> Result<Replay, Cancelled> {
        let (mut turns, mut turn) = (Vec::new(), Turn::default());
        let played = self.play(number, |game| {
            turn.done = game.done();
            turn.events.extend_from_slice(game.last_step());
            let ends_a_turn =
                |it: &Event| matches!(it, Event::TurnEnded | Event::RoundBegan { .. });
            if game.last_step().iter().any(ends_a_turn) {
                turns.push(std::mem::take(&mut turn));
            }
            progress.check().is_ok()
        });
        progress.check()?;
        turns.extend((!turn.events.is_empty() || turns.is_empty()).then_some(turn));
        Ok(Replay { game: played.game, turns })
    }
}
