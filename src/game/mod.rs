//! A whole skirmish, from squads to victory.
//!
//! A [`Command`] is a wish and an [`Event`] a fact. The rules read a [`Table`] and answer a command
//! with events and with the tasks still to be done, until a task needs a [`Decision`] of the
//! players. A [`Game`] keeps those events and tasks, so undoing and loading run no rule at all.

mod appraisal;
mod attack;
mod bookkeeping;
mod command;
mod decision;
mod dice;
mod event;
mod file;
mod ids;
pub mod json_lines;
pub mod phases;
mod practice;
mod refusal;
mod rules;
mod sequel;
mod setup;
mod state;
mod table;
mod task;
pub mod tournament;
pub mod words;

pub use appraisal::Appraisal;
pub use attack::{Adjustment, Aim, Attack, Blow, Defence, Harm, Means, Rolled};
pub use command::{Command, Override, Target};
pub use decision::{Decision, Die};
pub use dice::Dice;
pub use event::Event;
pub use ids::{DoorId, Origin, Place, UnitId};
pub use practice::{Pace, Practice, Seat};
pub use refusal::Refusal;
pub use rules::{Forecast, Modifier, Source, Stake};
pub use setup::Setup;
pub use state::{Gained, State, Turn, Unit};
pub use table::{Table, steps_between};
pub use task::{Action, Put, Reaction, Reserves, Save};
pub use tournament::Outcome;

use serde::{Deserialize, Serialize};

pub use crate::ability::Stat;
use crate::error::Error;
use crate::text::Message;
use task::Task;
use tournament::Clock;

/// What one command led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LogEntry {
    events: Vec<Event>,
    /// What was still to be done afterwards, the most urgent last.
    agenda: Vec<Task>,
}

#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    start: State,
    /// The first step puts the squads on the map, and is never undone.
    steps: Vec<LogEntry>,
    /// How many of the steps stand. The rest can be redone.
    done: usize,
    table: Table,
    /// No step holds it, so undoing gives no time back.
    pub clock: Option<Clock>,
    pub practice: Practice,
}

impl Game {
    /// Stands both squads in their zones, for the players to rearrange.
    pub fn new(setup: Setup) -> Result<Self, Error> {
        let start = setup.state()?;
        let refused = |why| words::refusal(&Table::new(start.clone()), &why);
        let (table, events) = Table::open(start.clone()).map_err(refused)?;
        let step = LogEntry { events, agenda: table.state.agenda.clone() };
        let practice = Practice::default();
        Ok(Self { setup, start, steps: vec![step], done: 1, table, clock: None, practice })
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    pub const fn table(&self) -> &Table {
        &self.table
    }

    pub const fn state(&self) -> &State {
        self.table.state()
    }

    /// Carries out a command and all that follows from it, or changes nothing.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let events = self.table.play(command)?;
        self.steps.truncate(self.done);
        self.steps.push(LogEntry { events, agenda: self.table.state.agenda.clone() });
        self.done = self.steps.len();
        Ok(())
    }

    /// How many steps stand: at least 1.
    pub const fn done(&self) -> usize {
        self.done
    }

    pub const fn can_undo(&self) -> bool {
        self.done > 1
    }

    pub const fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    pub fn undo(&mut self) {
        self.go_to(self.done - 1);
    }

    pub fn redo(&mut self) {
        self.go_to(self.done + 1);
    }

    /// Undoes or redoes until `done` steps stand, or as near to that as there are steps.
    pub fn go_to(&mut self, done: usize) {
        self.done = done.clamp(1, self.steps.len());
        self.table = Table::new(self.start.after(&self.steps[..self.done]));
    }

    /// The log: the sentences of each step, undone ones included.
    pub fn log(&self) -> Vec<Vec<Message>> {
        let end = self.start.after(&self.steps);
        self.steps.iter().map(|step| words::log(&end, &step.events)).collect()
    }

    /// The game as it was before the waiting attack, or the power whose attacks are being put in
    /// order, was declared. Only if a player chose it on the attacker's own turn, and nothing has
    /// been rolled or overridden since.
    pub fn before_the_attack(&self) -> Option<Self> {
        let waiting = self.table.decision();
        let declares = |event: &Event| match (event, &waiting) {
            (Event::Aimed { aim, .. }, Decision::Roll(Die::Attack(attack))) => *aim == attack.aim,
            (Event::Used { .. }, Decision::React(Reaction::Order { .. })) => true,
            _ => false,
        };
        let is_final = |event: &Event| {
            matches!(
                event,
                Event::AttackRolled { .. } | Event::SaveRolled { .. } | Event::Overridden
            ) || matches!(event, Event::Labelled { .. } | Event::TimeCalled)
        };
        let (declared, _) = (self.steps[..self.done].iter().enumerate().rev())
            .take_while(|(_, step)| !step.events.iter().any(is_final))
            .find(|(_, step)| step.events.iter().any(declares))?;
        let mut game = self.clone();
        game.go_to(declared);
        matches!(game.table.decision(), Decision::Act(_) | Decision::React(Reaction::Order { .. }))
            .then_some(game)
    }

    /// The game with the waiting attack declared on `target` instead, or the rule against that.
    /// `None` if it can't be taken back.
    pub fn turned_on(&self, target: UnitId) -> Option<Result<Self, Message>> {
        let Decision::Roll(Die::Attack(attack)) = self.table.decision() else { return None };
        let mut game = self.before_the_attack()?;
        let command = match (game.table.decision(), attack.aim.means) {
            (Decision::React(_), _) => Command::Pick(target),
            (_, Means::Ability(ability)) => Command::Use(ability, Target::Unit(target)),
            _ => Command::Attack(target),
        };
        Some(match game.play(&command) {
            Ok(()) => Ok(game),
            Err(refusal) => Err(words::refusal(&game.table, &refusal)),
        })
    }

    /// The sentences of the latest step that stands.
    pub fn last_lines(&self) -> Vec<Message> {
        words::log(self.state(), self.last_step())
    }

    /// The events of the steps that stand, after the first `done`.
    pub fn events_since(&self, done: usize) -> Vec<Event> {
        self.steps[..self.done].iter().skip(done).flat_map(|step| step.events.clone()).collect()
    }

    /// The events of the latest step that stands.
    pub fn last_step(&self) -> &[Event] {
        &self.steps[self.done - 1].events
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.setup, &self.steps, self.done, self.clock, self.practice, self.state())
            == (&other.setup, &other.steps, other.done, other.clock, other.practice, other.state())
    }
}
