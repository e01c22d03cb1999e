//! A game without positions: only the books are kept.
//!
//! An [`Entry`] is what the players say has happened. The rules of phases and scoring, which are
//! the full game's, turn it into facts. Those are what is kept, so undoing and loading run no rule.

mod file;
mod rules;
mod tally;
mod words;

use std::sync::Arc;
use std::time::Duration;

pub use rules::{Entry, Next, Refusal};
pub use tally::{Figure, Tally};

use self::tally::Fact;
use crate::error::Error;
use crate::game::Setup;
use crate::game::tournament::{Clock, Format, MatchResult};
use crate::game::words::side_name;
use crate::map::Side;
use crate::roster::Squad;
use crate::text::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorebook {
    squads: Arc<[Squad; 2]>,
    start: Tally,
    /// The facts of each entry.
    steps: Vec<Vec<Fact>>,
    /// How many of the steps stand. The rest can be redone.
    done: usize,
    tally: Tally,
    /// No undo turns it back.
    pub clock: Option<Clock>,
}

impl Scorebook {
    pub fn new(squads: [Squad; 2], format: Format) -> Result<Self, Error> {
        let start = Tally::new(Setup::units(&squads)?, format);
        let (squads, tally) = (Arc::new(squads), start.clone());
        Ok(Self { squads, start, steps: Vec::new(), done: 0, tally, clock: format.clock() })
    }

    pub const fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn names(&self) -> [String; 2] {
        let names = self.squads.each_ref().map(|squad| excerpt(&squad.name));
        Side::ALL.map(|side| side_name(&names, side).to_string())
    }

    /// Enters it with all that follows from it, or changes nothing.
    pub fn enter(&mut self, entry: &Entry, now: Duration) -> Result<(), Refusal> {
        let facts = self.tally.consequences(entry)?;
        self.steps.truncate(self.done);
        self.steps.push(facts);
        self.go_to(self.steps.len(), now);
        Ok(())
    }

    /// Whether it can undo, and whether it can redo.
    pub const fn history(&self) -> (bool, bool) {
        (self.done > 0, self.done < self.steps.len())
    }

    pub fn undo(&mut self, now: Duration) {
        self.go_to(self.done.saturating_sub(1), now);
    }

    pub fn redo(&mut self, now: Duration) {
        self.go_to(self.steps.len().min(self.done + 1), now);
    }

    /// The clock starts with the first entry and stops with the game, or as either is undone.
    fn go_to(&mut self, done: usize, now: Duration) {
        let was_under_way = self.is_under_way();
        (self.done, self.tally) = (done, self.start.after(&self.steps[..done]));
        if self.is_under_way() != was_under_way {
            self.clock = self.clock.map(|clock| clock.following(!was_under_way, now));
        }
    }

    const fn is_under_way(&self) -> bool {
        self.done > 0 && self.tally.outcome.is_none()
    }

    /// `None` until the game is over.
    pub fn result(&self) -> Option<MatchResult> {
        let tally = &self.tally;
        Some(MatchResult {
            outcome: tally.outcome?,
            names: self.names(),
            scores: tally.scores(),
            winning_score: tally.format.winning_score(),
            round: (tally.round - u32::from(tally.phase.is_none())).max(1),
        })
    }
}
