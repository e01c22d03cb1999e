//! The saved game, format 1: JSON Lines, with the setup on the first line and a step on each other.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{DoorId, Event, Game, LogEntry, Place, Setup, State, Table, UnitId};
use crate::error::{Error, Fault};
use crate::map::Position;
use crate::text::{Message, excerpt, msg};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Heading {
    format: u32,
    /// How many steps follow, so that a file that was cut short is noticed.
    steps: usize,
    done: usize,
    setup: Setup,
}

impl Game {
    /// The ending of a saved game's file name.
    pub const ENDING: &str = "game";
    pub const MOST_MEGABYTES: u64 = 16;

    pub fn text(&self) -> String {
        fn line(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("a game is plain data") + "\n"
        }
        let heading = Heading {
            format: FORMAT,
            steps: self.steps.len(),
            done: self.done,
            setup: self.setup.clone(),
        };
        std::iter::once(line(&heading)).chain(self.steps.iter().map(line)).collect()
    }

    pub fn parse(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let mut lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
        let (line, first) = lines.next().ok_or(msg!("game-not-a-game"))?;
        let on_first = |cause| Fault::on_line(line, cause);
        let is_ours = first.trim_start().starts_with(r#"{"format":"#);
        let unreadable = |cause| on_first(if is_ours { cause } else { msg!("game-not-a-game") });
        let Version { format } = read(first).map_err(unreadable)?;
        if format != FORMAT {
            return Err(on_first(msg!("map-format-newer", format = format, newest = FORMAT)).into());
        }
        let Heading { steps: count, done, setup, .. } = read(first).map_err(on_first)?;
        let start = setup
            .state()
            .map_err(|error| on_first(msg!("game-setup-broken", cause = error.to_string())))?;

        let (mut state, mut steps) = (start.clone(), Vec::new());
        for (line, text) in lines {
            let step = read(text).and_then(|step| follow(&mut state, step));
            steps.push(step.map_err(|cause| Fault::on_line(line, cause))?);
        }
        if steps.len() != count || !(1..=count).contains(&done) {
            return Err(
                on_first(msg!("game-step-count", stated = count, found = steps.len())).into()
            );
        }
        let table = Table::new(start.after(&steps[..done]));
        Ok(Self { setup, start, steps, done, table })
    }
}

fn read<T: DeserializeOwned>(line: &str) -> Result<T, Message> {
    serde_json::from_str(line).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
        msg!("game-syntax", column = error.column(), cause = excerpt(cause))
    })
}

/// Applies a step, once sure that all it refers to exists. Whether it was legal is not asked.
fn follow(state: &mut State, step: LogEntry) -> Result<LogEntry, Message> {
    for event in &step.events {
        match event {
            Event::Reinforced { .. } if state.units.len() >= Position::MAX_FIGURES => {
                return Err(msg!("squad-too-many", most = Position::MAX_FIGURES));
            }
            Event::Reinforced { card, .. } => card.check()?,
            _ => check_references(state, event)?,
        }
        state.apply(event);
    }
    step.agenda.iter().try_for_each(|task| check_references(state, task))?;
    Ok(step)
}

fn check_references(state: &State, part: &impl Serialize) -> Result<(), Message> {
    let dangles = |text: &str| {
        UnitId::from_text(text).is_some_and(|unit| unit.0 >= state.units.len())
            || DoorId::from_text(text).is_some_and(|door| door.0 >= state.doors.len())
            || Place::from_text(text)
                .is_some_and(|place| !state.sheet.map.dimensions().area().encloses(place.0))
    };
    let mut values = vec![serde_json::to_value(part).expect("a game is plain data")];
    while let Some(value) = values.pop() {
        match value {
            Value::String(text) if dangles(&text) => {
                return Err(msg!("game-dangling", given = text));
            }
            Value::Array(items) => values.extend(items),
            Value::Object(fields) => values.extend(fields.into_values()),
            _ => {}
        }
    }
    Ok(())
}
