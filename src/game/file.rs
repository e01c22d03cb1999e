//! The saved game, format 2: JSON Lines, with the setup on the first line and a step on each other.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json_lines::{self, line, read};
use super::rules::format1::{Migration, OldTask};
use super::tournament::Clock;
use super::{DoorId, Event, Game, LogEntry, Place, Practice, Setup, State, Table, UnitId};
use crate::ability::{Effect, is_default};
use crate::error::{Error, Fault};
use crate::map::Position;
use crate::text::{Message, msg};

const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Heading {
    format: u32,
    /// How many steps follow, so that a file that was cut short is noticed.
    steps: usize,
    done: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    practice: Practice,
    setup: Setup,
}

impl Game {
    /// The ending of a saved game's file name.
    pub const ENDING: &str = "game";
    pub const MOST_MEGABYTES: u64 = 16;

    pub fn text(&self) -> String {
        let heading = Heading {
            format: FORMAT,
            steps: self.steps.len(),
            done: self.done,
            clock: self.clock,
            practice: self.practice,
            setup: self.setup.clone(),
        };
        std::iter::once(line(&heading)).chain(self.steps.iter().map(line)).collect()
    }

    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut lines = json_lines::numbered(text);
        let (line, first) = lines.next().ok_or(msg!("game-not-a-game"))?;
        let on_first = |cause| Fault::on_line(line, cause);
        let format = json_lines::format_of(first, FORMAT).map_err(on_first)?;
        let Heading { steps: count, done, clock, practice, setup, .. } =
            read(first).map_err(on_first)?;
        let start = setup
            .state()
            .map_err(|error| on_first(msg!("game-setup-broken", cause = error.to_string())))?;

        let (mut reader, mut steps) = (Reader { state: start.clone(), die: 1 }, Vec::new());
        for (line, text) in lines {
            let step = if format == 1 { reader.old_step(text) } else { reader.step(text) };
            steps.push(step.map_err(|cause| Fault::on_line(line, cause))?);
        }
        if steps.len() != count || !(1..=count).contains(&done) {
            return Err(
                on_first(msg!("game-step-count", stated = count, found = steps.len())).into()
            );
        }
        let table = Table::new(start.after(&steps[..done]));
        Ok(Self { setup, start, steps, done, table, clock, practice })
    }
}

/// Applies each step, once sure that all it refers to exists. Whether it was legal is not asked.
struct Reader {
    state: State,
    /// The latest attack's die.
    die: u8,
}

impl Reader {
    fn step(&mut self, line: &str) -> Result<LogEntry, Message> {
        let step: LogEntry = read(line)?;
        for event in &step.events {
            self.check(event)?;
            self.state.apply(event);
        }
        self.check_parts(&plain(&step.agenda))?;
        Ok(step)
    }

    fn old_step(&mut self, line: &str) -> Result<LogEntry, Message> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct OldStep {
            events: Vec<Event>,
            agenda: Vec<OldTask>,
        }
        let (old, mut events): (OldStep, _) = (read(line)?, Vec::new());
        for event in old.events {
            self.check(&event)?;
            if let Event::AttackRolled { die, .. } = event {
                self.die = die;
            }
            let event = Migration::new(&self.state, self.die).event(event);
            self.state.apply(&event);
            events.push(event);
        }
        self.check_parts(&read::<Value>(line)?["agenda"])?;
        let migration = Migration::new(&self.state, self.die);
        let agenda = old.agenda.into_iter().flat_map(|task| migration.task(task)).collect();
        Ok(LogEntry { events, agenda })
    }

    fn check(&self, event: &Event) -> Result<(), Message> {
        match event {
            Event::Reinforced { .. } if self.state.units.len() >= Position::MAX_FIGURES => {
                return Err(msg!("squad-too-many", most = Position::MAX_FIGURES));
            }
            Event::Reinforced { card, .. } | Event::CardChanged { card, .. } => card.check()?,
            _ => {}
        }
        self.check_parts(&plain(event))
    }

    /// Checks every reference and every effect in a stored value.
    fn check_parts(&self, value: &Value) -> Result<(), Message> {
        match value {
            Value::String(text) if self.dangles(text) => Err(msg!("game-dangling", given = text)),
            Value::Array(items) => items.iter().try_for_each(|item| self.check_parts(item)),
            Value::Object(fields) => {
                fields.iter().try_for_each(|(key, value)| match key.as_str() {
                    "effect" => Effect::deserialize(value).map_or(Ok(()), |effect| effect.check()),
                    // These hold names, and a droid's may look like a square's.
                    "card" | "only" | "label" => Ok(()),
                    _ => self.check_parts(value),
                })
            }
            _ => Ok(()),
        }
    }

    fn dangles(&self, text: &str) -> bool {
        let (state, sheet) = (&self.state, self.state.sheet.map.dimensions().area());
        UnitId::from_text(text).is_some_and(|unit| unit.0 >= state.units.len())
            || DoorId::from_text(text).is_some_and(|door| door.0 >= state.doors.len())
            || Place::from_text(text).is_some_and(|place| !sheet.encloses(place.0))
    }
}

fn plain(part: &impl Serialize) -> Value {
    serde_json::to_value(part).expect("a game is plain data")
}
