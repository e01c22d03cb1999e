//! The computer player.
//!
//! It reads a [`Table`] and gives the commands that a person would, so it can neither break a rule
//! nor see a die before it is rolled. It knows abilities only as effects and forecasts. All that it
//! weighs is in whole numbers, and its ties are broken by its own seeded generator: a seed gives the
//! same game on every machine, and no side of a map is favoured by the order of its squares.

mod activation;
mod advice;
mod alternatives;
mod atlas;
mod deeds;
mod doors;
mod effects;
mod formation;
mod luck;
mod matchup;
mod mind;
mod outlook;
mod plan;
mod play;
mod playout;
mod pulls;
mod reactions;
mod setup;
mod style;
mod survey;
mod toll;
mod turn;
mod volley;
pub mod words;
mod worth;

pub use advice::{Advice, Why, left_alone};
pub use play::{Ending, Played, ROUND_LIMIT, play, play_on};
pub use style::Level;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::game::{Command, Table};
use crate::slices::without_pausing;
use atlas::Atlas;
use mind::Mind;
use playout::Playouts;
use worth::{POINT, Worth};

/// Answers for whichever side is asked. What it remembers it checks against the table, so the game
/// may be undone, overruled or changed for another between two questions.
#[derive(Debug)]
pub struct Player {
    level: Level,
    mind: Mind,
    atlas: Atlas,
}

impl Player {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, mind: Mind::new(level.style(), Chance::new(seed)), atlas: Atlas::default() }
    }

    /// Its next command. `None` if only the die is left to roll, or the game is over.
    pub fn command(&mut self, table: &Table) -> Option<Command> {
        self.advise(table).map(|advice| advice.command)
    }

    /// The same with its reason: a hint, if the decision is a person's.
    pub fn advise(&mut self, table: &Table) -> Option<Advice> {
        without_pausing(self.think(table))
    }

    /// The same in [slices](crate::slices).
    pub async fn think(&mut self, table: &Table) -> Option<Advice> {
        let Self { level, mind, atlas } = self;
        let side = table.decision().side(table.state())?;
        atlas.open_at(table.state());
        mind.lull.observe(table.state());
        // Playouts would always find it safer to go on waiting.
        let must_close_in = mind.lull.rounds_overdue(table, side) > 0;
        if *level == Level::Strong && !must_close_in && Playouts::are_of_use(table) {
            let seed = mind.chance.0.random();
            let alternatives = alternatives::of(mind, table, atlas, side);
            let playouts = Playouts::new(table, atlas, side, seed);
            if let Some(best) = alternatives::best(alternatives, playouts).await {
                return best.adopt(mind, table, atlas);
            }
        }
        mind.advise(table, atlas)
    }
}

/// Decides between choices that are worth about the same.
#[derive(Clone, Debug)]
struct Chance(ChaCha8Rng);

impl Chance {
    /// Too little to outweigh any real difference.
    const MOST: Worth = POINT / 32;

    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn nudge(&mut self) -> Worth {
        self.0.random_range(0..Self::MOST)
    }

    /// The choice that is worth most, with that worth.
    fn best<T>(&mut self, choices: impl IntoIterator<Item = (Worth, T)>) -> Option<(Worth, T)> {
        choices.into_iter().max_by_key(|(worth, _)| worth + self.nudge())
    }
}
