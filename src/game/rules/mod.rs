//! The rules of the game. Each reads a [`Table`] and returns a [`Sequel`]; none changes anything.
//!
//! A comment marked *Reading* is our choice on a point where no official text was found.

mod attack;
mod commanders;
mod deployment;
mod doors;
mod force;
mod forecast;
mod harm;
mod movement;
mod overrides;
mod powers;
mod reactions;
mod round;
mod targets;
mod turn;
mod victory;

pub use forecast::{Forecast, Modifier, Source, Stat};

use super::task::{Sequel, Task};
use super::{Command, Dice, Event, LogEntry, Refusal, State, Table, Target, UnitId, words};
use crate::text::msg;

/// The first step of a game.
pub(super) fn open(start: State) -> Result<(Table, LogEntry), Refusal> {
    let mut run = Run { table: Table::new(start), events: Vec::new() };
    let mut largest_first: Vec<UnitId> = run.table.state.ids().collect();
    largest_first.sort_by_key(|&unit| (run.table[unit].side, -run.table[unit].card.size.width()));
    for unit in largest_first {
        run.follow(run.table.stand_in_zone(unit)?.into());
    }
    run.follow(Task::Deploy.into());
    Ok(run.settle())
}

/// A step in the making.
struct Run {
    table: Table,
    events: Vec<Event>,
}

impl Run {
    /// Puts a sequel in the place of the present task.
    fn follow(&mut self, sequel: Sequel) {
        self.table.state.agenda.pop();
        self.table.state.agenda.extend(sequel.tasks.into_iter().rev());
        self.record(sequel.events);
    }

    fn record(&mut self, events: Vec<Event>) {
        if events.is_empty() {
            return;
        }
        let mut state = self.table.state.clone();
        for event in events {
            state.apply(&event);
            match (self.events.last_mut(), event) {
                // The steps of a move that nothing interrupted are one event.
                (
                    Some(Event::Moved { path, cost, .. }),
                    Event::Moved { path: more, cost: added, .. },
                ) => {
                    path.extend(more);
                    *cost = cost.saturating_add(added);
                }
                (_, event) => self.events.push(event),
            }
        }
        self.table = Table::new(state);
    }

    /// Does every task up to the next that needs the players.
    fn settle(mut self) -> (Table, LogEntry) {
        loop {
            self.record(self.table.judge().into_iter().collect());
            if self.table.state.outcome.is_some() || self.table.question().is_some() {
                let step =
                    LogEntry { events: self.events, agenda: self.table.state.agenda.clone() };
                return (self.table, step);
            }
            self.follow(self.table.proceed());
        }
    }
}

impl Table {
    pub(super) fn play(&self, command: &Command) -> Result<(Self, LogEntry), Refusal> {
        let sequel = self.answer(command)?;
        let mut run = Run { table: self.clone(), events: Vec::new() };
        run.follow(sequel);
        Ok(run.settle())
    }

    /// What the present task comes to when the players have no say in it, or pass.
    fn proceed(&self) -> Sequel {
        match *self.task() {
            Task::Deploy => Sequel::from(Task::CheckDoors).then(Task::BeginRound),
            Task::BeginRound => self.begin_round(),
            Task::Initiative(ref rolls) => Self::compare_initiative(rolls),
            Task::ChooseStarter(side) => self.start(side),
            Task::Activate => self.next_phase(),
            Task::Act => Task::EndTurn.into(),
            Task::Walk(ref walk) => self.walk(walk),
            Task::Aim(aim) => self.take_aim(aim),
            Task::Launch(aim) => self.launch(aim),
            Task::Attack(ref attack) => self.attack_without_roll(attack),
            Task::Conclude(ref attack) => self.conclude(attack),
            Task::Harm(harm) => self.harm(harm),
            Task::Save(save) => self.after_save(save, false),
            Task::Fall(fall) => self.fall(fall),
            Task::React(ref reaction) => self.decline(reaction),
            Task::EndTurn => self.end_turn(),
            Task::HoldDoor(_) | Task::ExtraMove { doors_checked: true, .. } => Sequel::default(),
            Task::ExtraMove { doors_checked: false, .. } | Task::CheckDoors => self.check_doors(),
            Task::CloseTurn => self.close_turn(),
        }
    }

    /// What a command comes to, or the rule against it.
    pub(super) fn answer(&self, command: &Command) -> Result<Sequel, Refusal> {
        let not_now = || msg!("refuse-not-now", prompt = words::prompt(self));
        match (self.task(), command) {
            _ if !self.knows(command) => Err(msg!("refuse-unknown")),
            (_, &Command::Override(change)) => self.overrule(change),
            _ if self.state.outcome.is_some() => Err(msg!("refuse-over")),
            (_, Command::Pass) if self.question().is_none() => Ok(self.proceed()),
            _ if self.question().is_none() => Err(not_now()),
            (_, Command::Roll(die)) if !(1..=Dice::SIDES).contains(die) => Err(msg!("refuse-die")),

            (Task::Deploy, &Command::Place(unit, at)) => self.place(unit, at),
            (Task::Deploy, Command::Reinforce(side, card)) => self.reinforce(*side, card),
            (Task::Initiative(rolls), &Command::Roll(die)) => Ok(self.roll_initiative(rolls, die)),
            (Task::ChooseStarter(_), &Command::Start(side)) => Ok(self.start(side)),
            (Task::Activate, &Command::Activate(unit)) => self.activate(unit),
            (Task::Act, command) => self.act(command).unwrap_or_else(|| Err(not_now())),
            (Task::Attack(attack), &Command::Roll(die)) => Ok(self.roll_attack(attack, die)),
            (Task::Attack(attack), &Command::Combine(ally)) => self.combine(attack, ally),
            (Task::Attack(attack), &Command::KeepMove(keep)) => self.keep_move(attack, keep),
            (Task::Attack(attack), &Command::Use(power, Target::Nothing)) => {
                self.boost(attack, power)
            }
            (&Task::Save(save), &Command::Roll(die)) => Ok(self.roll_save(save, die)),
            (Task::React(reaction), &Command::Pick(unit)) => self.react(reaction, unit),
            (Task::React(reaction), Command::Pass) if reaction.is_compulsory() => Err(not_now()),
            (&Task::HoldDoor(unit), &Command::HoldDoor { door, open }) => {
                self.hold_door(unit, door, open)
            }
            (&Task::ExtraMove { doors_checked, .. }, Command::Move { via, to }) => {
                Ok(self.set_out(via, *to)?.then_all((!doors_checked).then_some(Task::CheckDoors)))
            }
            (&Task::ExtraMove { unit, squares, doors_checked: false }, Command::CheckDoors) => {
                Ok(self.check_doors().then(Task::ExtraMove { unit, squares, doors_checked: true }))
            }
            (
                Task::Deploy | Task::React(_) | Task::HoldDoor(_) | Task::ExtraMove { .. },
                Command::Pass,
            ) => Ok(self.proceed()),
            _ => Err(not_now()),
        }
    }

    /// Whether the figures and doors that a command names are in this game.
    fn knows(&self, command: &Command) -> bool {
        use super::Override as By;
        let is_unit = |unit: UnitId| unit.0 < self.state.units.len();
        match *command {
            Command::Place(unit, _)
            | Command::Activate(unit)
            | Command::Attack(unit)
            | Command::Use(_, Target::Unit(unit))
            | Command::Combine(unit)
            | Command::Pick(unit)
            | Command::Override(
                By::Place(unit, _)
                | By::HitPoints(unit, _)
                | By::Force(unit, _)
                | By::Activated(unit, _)
                | By::Turn(unit),
            ) => is_unit(unit),
            Command::Override(By::Attack { attacker, target }) => {
                is_unit(attacker) && is_unit(target)
            }
            Command::Use(_, Target::Door(door))
            | Command::HoldDoor { door, .. }
            | Command::Override(By::Door(door, _)) => door.0 < self.state.doors.len(),
            _ => true,
        }
    }

    fn name(&self, unit: UnitId) -> String {
        words::name(&self.state, unit)
    }
}

/// `Ok` if a rule's condition holds, and otherwise its refusal.
fn require(holds: bool, refusal: impl FnOnce() -> Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal()) }
}
