//! What an alternative leads to: the game is played on, on a copy of the table. Both sides then go
//! by a glance, and the enemy by the quick level's weights.

use super::alternatives::Alternative;
use super::atlas::Atlas;
use super::luck::EvenLuck;
use super::mind::Mind;
use super::style::Style;
use super::worth::{self, POINT, Worth, percent};
use super::{Chance, Level};
use crate::game::{Command, Decision, Die, Event, Table};
use crate::grid::Dimensions;
use crate::map::Side;
use crate::slices::pause;

/// For each alternative.
const PLAYOUTS: u32 = 2;
/// A playout ends with the first round that ends after this many turns.
const FEWEST_TURNS: usize = 6;
/// Or else when its turns times the figures on a usual map come to this, which bounds its time.
const MOST_WORK: usize = 400;
/// Far more than a turn can need.
const MOST_COMMANDS: usize = 100;
/// What the centre's points count for beside those of figures, which also fight. In percent.
const CENTRE: Worth = 70;
const VICTORY: Worth = 10 * POINT;

/// Every alternative meets the same luck.
pub struct Playouts<'a> {
    table: &'a Table,
    /// Borrowed whole, so that the work can move between threads.
    atlas: &'a mut Atlas,
    side: Side,
    seed: u64,
}

impl<'a> Playouts<'a> {
    /// On a very large or crowded map they would be too short to tell anything.
    pub fn are_of_use(table: &Table) -> bool {
        most_turns(table) >= FEWEST_TURNS
    }

    pub const fn new(table: &'a Table, atlas: &'a mut Atlas, side: Side, seed: u64) -> Self {
        Self { table, atlas, side, seed }
    }

    pub async fn worth(&mut self, alternative: &Alternative) -> Worth {
        let mut sum = 0;
        for number in 0..PLAYOUTS {
            sum += self.play(alternative, number).await;
        }
        sum / Worth::from(PLAYOUTS)
    }

    async fn play(&mut self, alternative: &Alternative, number: u32) -> Worth {
        let mut table = self.table.clone();
        let mut luck = EvenLuck::new(self.seed, number, PLAYOUTS);
        let new_minds = || Side::ALL.map(|it| alternative.later_mind(it == self.side, self.seed));
        let mut minds = new_minds();
        minds[self.side as usize] = alternative.first_mind();
        let mut first = alternative.advice.as_ref().map(|advice| advice.command.clone());
        let (mut turns, most_turns) = (0, most_turns(&table));
        for _ in 0..most_turns * MOST_COMMANDS {
            let Some(side) = table.decision().side(table.state()) else { break };
            let is_between_rounds = matches!(table.decision(), Decision::Roll(Die::Initiative(_)));
            if turns == most_turns || (is_between_rounds && turns >= FEWEST_TURNS) {
                break;
            }
            let advised = || Some(minds[side as usize].advise(&table, self.atlas)?.command);
            let command = first.take().or_else(advised);
            let command = command.unwrap_or_else(|| Command::Roll(luck.roll(&table)));
            let Ok(events) = table.play(&command) else { break };
            if events.contains(&Event::TurnEnded) {
                // With ties broken anew, alternatives differ only where they must.
                (minds, turns) = (new_minds(), turns + 1);
                pause().await;
            }
        }
        let standing = |side| standing(&table, side) - luck.spared(side);
        standing(self.side) - standing(self.side.opponent())
    }
}

impl Alternative {
    /// For the turn that it is about. Only a tactic needs all the care that it was planned with.
    fn first_mind(&self) -> Mind {
        let mut mind = self.mind.clone();
        if self.advice.is_some() {
            mind.style = Style { trials: 1, ..mind.style.at_a_glance() };
        }
        mind
    }

    fn later_mind(&self, is_its_own: bool, seed: u64) -> Mind {
        let weights = if is_its_own { self.mind.style } else { Level::Quick.style() };
        let style = Style { trials: 1, cover_checks: 0, ..weights.at_a_glance() };
        let mut mind = Mind::new(style, Chance::new(seed));
        mind.lull = self.mind.lull.clone();
        mind
    }
}

fn most_turns(table: &Table) -> usize {
    let usual = Dimensions::STANDARD.count();
    let (figures, squares) = (table.state().in_play().count(), table.layout().dimensions().count());
    MOST_WORK * usual / (figures.max(16) * squares.max(usual))
}

/// What is left of a side's figures, and what it has won besides the enemy's.
fn standing(table: &Table, side: Side) -> Worth {
    let state = table.state();
    let figures: Worth = state.squad(side).map(|unit| worth::present(&table[unit])).sum();
    let centre = percent(Worth::from(state.other_points[side as usize]) * POINT, CENTRE);
    let has_won = state.outcome.is_some_and(|outcome| outcome.winner() == Some(side));
    figures + centre + if has_won { VICTORY } else { 0 }
}
