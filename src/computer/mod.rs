//! The computer player.
//!
//! It reads a [`Table`] and gives the commands that a person would, so it can neither break a rule
//! nor see a die before it is rolled. It knows abilities only as effects and forecasts. All that it
//! weighs is in whole numbers, and its ties are broken by its own seeded generator: a seed gives the
//! same game on every machine, and no side of a map is favoured by the order of its squares.

mod activation;
mod advice;
mod atlas;
mod deeds;
mod doors;
mod effects;
mod matchup;
mod outlook;
mod plan;
mod play;
mod pulls;
mod reactions;
mod setup;
mod style;
mod survey;
mod turn;
mod volley;
pub mod words;
mod worth;

pub use advice::{Advice, Why, left_alone};
pub use play::{Ending, Played, ROUND_LIMIT, play, play_on};
pub use style::Level;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::game::{Command, Decision, Die, Table};
use atlas::Atlas;
use style::{Lull, Style};
use survey::Survey;
use turn::Arrival;
use worth::{POINT, Worth};

/// Answers for whichever side is asked. What it remembers it checks against the table, so the game
/// may be undone, overruled or changed for another between two questions.
#[derive(Debug)]
pub struct Player {
    style: Style,
    chance: Chance,
    atlas: Atlas,
    lull: Lull,
    arrival: Option<Arrival>,
    /// How many times it has looked for a figure's place in the present setup.
    placings: usize,
}

impl Player {
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            style: level.style(),
            chance: Chance(ChaCha8Rng::seed_from_u64(seed)),
            atlas: Atlas::default(),
            lull: Lull::default(),
            arrival: None,
            placings: 0,
        }
    }

    /// Its next command. `None` if only the die is left to roll, or the game is over.
    pub fn command(&mut self, table: &Table) -> Option<Command> {
        self.advise(table).map(|advice| advice.command)
    }

    /// The same with its reason: a hint, if the decision is a person's.
    pub fn advise(&mut self, table: &Table) -> Option<Advice> {
        let decision = table.decision();
        let side = decision.side(table.state())?;
        self.atlas.open_at(table.state());
        self.lull.observe(table.state());
        if !matches!(decision, Decision::Deploy(_)) {
            self.placings = 0;
        }
        let survey = Survey::new(table, &self.atlas, self.style.in_a_lull(&self.lull, table, side));
        let chance = &mut self.chance;
        Some(match decision {
            Decision::Roll(Die::Attack(attack)) => reactions::before_the_roll(table, attack)?,
            Decision::Roll(_) | Decision::Over(_) => return None,
            Decision::Deploy(_) => setup::deploy(&survey, side, &mut self.placings, chance),
            Decision::Reserves(_) => setup::recruit(table, side).unwrap_or(Advice::PASS),
            Decision::KeepDie(_) => setup::keep_a_die(table, side),
            Decision::ChooseStarter(_) => activation::choose_starter(&survey, side),
            Decision::Activate(_) => activation::activate(&survey, side, chance),
            Decision::Act(unit) => turn::act(&survey, unit, &mut self.arrival, chance),
            Decision::ExtraMove(unit) => turn::move_again(&survey, unit, chance),
            Decision::Put(put) => turn::put(&survey, put, chance),
            Decision::React(reaction) => reactions::react(table, reaction, chance),
            Decision::HoldDoor(unit) => doors::hold(&survey, unit, chance),
            Decision::Continue => Advice::PASS,
        })
    }
}

/// Decides between choices that are worth about the same.
#[derive(Debug)]
struct Chance(ChaCha8Rng);

impl Chance {
    /// Too little to outweigh any real difference.
    const MOST: Worth = POINT / 32;

    fn nudge(&mut self) -> Worth {
        self.0.random_range(0..Self::MOST)
    }

    /// The choice that is worth most, with that worth.
    fn best<T>(&mut self, choices: impl IntoIterator<Item = (Worth, T)>) -> Option<(Worth, T)> {
        choices.into_iter().max_by_key(|(worth, _)| worth + self.nudge())
    }
}
