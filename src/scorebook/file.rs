//! The saved score-only game, format 1: JSON Lines, with the setup first and then a step a line.

use serde::{Deserialize, Serialize};

use super::Scorebook;
use super::tally::Fact;
use crate::error::{Error, Fault};
use crate::game::json_lines::{self, line, read};
use crate::game::tournament::{Clock, Format};
use crate::roster::Squad;
use crate::text::{Message, msg};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Heading<Squads> {
    format: u32,
    /// How many steps follow, so that a file that was cut short is noticed.
    steps: usize,
    done: usize,
    #[serde(rename = "match")]
    agreed: Format,
    clock: Option<Clock>,
    squads: Squads,
}

impl Scorebook {
    /// The ending of its file's name.
    pub const ENDING: &str = "score";

    pub fn text(&self) -> String {
        let heading = Heading {
            format: FORMAT,
            steps: self.steps.len(),
            done: self.done,
            agreed: self.start.format,
            clock: self.clock,
            squads: &self.squads,
        };
        std::iter::once(line(&heading)).chain(self.steps.iter().map(line)).collect()
    }

    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut lines = json_lines::numbered(text);
        let (number, first) = lines.next().ok_or(msg!("game-not-a-game"))?;
        let on_first = |cause| Fault::on_line(number, cause);
        json_lines::format_of(first, FORMAT).map_err(on_first)?;
        let Heading { steps: stated, done, agreed, clock, squads, .. } =
            read(first).map_err(on_first)?;
        let mut book = Self::new(squads, agreed)
            .map_err(|error| on_first(msg!("game-setup-broken", cause = error.to_string())))?;
        let mut figures = book.start.figures.len();
        for (number, text) in lines {
            let step = step(text, &mut figures).map_err(|cause| Fault::on_line(number, cause))?;
            book.steps.push(step);
        }
        let found = book.steps.len();
        if found != stated || done > found {
            return Err(on_first(msg!("game-step-count", stated = stated, found = found)).into());
        }
        let tally = book.start.after(&book.steps[..done]);
        Ok(Self { done, tally, clock, ..book })
    }
}

/// Makes sure that all it refers to exists, among so many `figures`.
fn step(text: &str, figures: &mut usize) -> Result<Vec<Fact>, Message> {
    let facts: Vec<Fact> = read(text)?;
    for fact in &facts {
        if let Fact::Added { card, .. } = fact {
            card.check()?;
            *figures += 1;
        }
        if *figures > 2 * Squad::MOST_FIGURES {
            return Err(msg!("squad-too-many", most = Squad::MOST_FIGURES));
        } else if let Some(figure) = fact.figure().filter(|figure| figure >= figures) {
            return Err(msg!("game-dangling", given = figure));
        }
    }
    Ok(facts)
}
