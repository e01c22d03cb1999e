//! The rules of the game. Each reads a [`Table`] and returns a [`Sequel`]; none changes anything.
//!
//! No rule names an ability: they ask which effects a figure has. A comment marked *Reading* is our
//! choice on a point where no official text was found.

mod actions;
mod attack;
mod changes;
mod conditions;
mod deployment;
mod doors;
mod force;
mod forecast;
mod foresight;
pub(super) mod format1;
mod harm;
mod holding;
mod initiative;
mod inquiry;
mod movement;
mod overrides;
mod placing;
mod prospects;
mod reactions;
mod reinforcements;
mod round;
mod selection;
mod targets;
mod turn;
mod victory;
mod walk;

use conditions::Scope;
pub use forecast::{Forecast, Modifier, Source};
pub use foresight::Stake;
pub(super) use holding::Holding;

use super::sequel::Sequel;
use super::task::{Part, Task};
use super::{Command, Dice, Event, Refusal, State, Table, Target, UnitId};
use crate::ability::Trigger;
use crate::map::Side;

/// The most tasks in one step. Only effects that a user composed can set one another off for ever.
const MOST_TASKS: usize = 50_000;

impl Table {
    /// The first step of a game.
    pub(super) fn open(start: State) -> Result<(Self, Vec<Event>), Refusal> {
        let (mut table, mut events) = (Self::new(start), Vec::new());
        let mut largest_first: Vec<UnitId> = table.state.ids().collect();
        largest_first.sort_by_key(|&unit| (table[unit].side, -table[unit].card.size.width()));
        for unit in largest_first {
            table.record(vec![table.stand_in_zone(unit)?], &mut events);
        }
        table.settle(Task::Deploy.into(), &mut events);
        Ok((table, events))
    }

    /// Carries out a command and all that follows from it, or changes nothing.
    pub fn play(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.settle(self.answer(command)?, &mut events);
        Ok(events)
    }

    /// Follows a sequel, and then every task up to the next that needs the players.
    fn settle(&mut self, mut sequel: Sequel, events: &mut Vec<Event>) {
        for count in 1.. {
            self.follow(sequel, events);
            if count % MOST_TASKS == 0 {
                self.state.agenda.retain(|task| !task.is_of_an_effect());
                events.push(Event::Halted);
            }
            if let Some(verdict) = self.judge() {
                self.record(vec![verdict], events);
            }
            self.asks = self.needs_the_players();
            if self.asks || self.state.outcome.is_some() {
                return;
            }
            sequel = self.proceed();
        }
    }

    /// Puts a sequel in the place of the present task.
    fn follow(&mut self, sequel: Sequel, events: &mut Vec<Event>) {
        let agenda = &mut self.state.agenda;
        agenda.pop();
        match sequel.altered {
            Some((place, Some(task))) => agenda[place] = task,
            Some((place, None)) => _ = agenda.remove(place),
            None => {}
        }
        agenda.extend(sequel.tasks.into_iter().rev());
        if !sequel.events.is_empty() {
            self.record(sequel.events, events);
        }
    }

    fn record(&mut self, new: Vec<Event>, events: &mut Vec<Event>) {
        self.apply(&new);
        for event in new {
            match (events.last_mut(), event) {
                // The steps of a move that nothing interrupted are one event.
                (
                    Some(Event::Moved { path, cost, .. }),
                    Event::Moved { path: more, cost: added, .. },
                ) => {
                    path.extend(more);
                    *cost = cost.saturating_add(added);
                }
                (
                    Some(Event::Shifted { unit, path, cost }),
                    Event::Shifted { unit: same, path: more, cost: added },
                ) if *unit == same => {
                    path.extend(more);
                    *cost = cost.saturating_add(added);
                }
                (_, event) => events.push(event),
            }
        }
    }

    /// What the present task comes to when the players have no say in it, or pass.
    fn proceed(&self) -> Sequel {
        match *self.task() {
            Task::Deploy | Task::DeployLast => Sequel::default()
                .then_all(Side::ALL.map(|side| Task::Moment(Trigger::Setup, side)))
                .then_all([Task::CheckDoors, Task::BeginRound]),
            Task::Moment(on, side) => self.moment(on, side),
            Task::BeginRound => self.begin_round(),
            Task::Initiative(ref rolls) => self.offer_rerolls(rolls),
            Task::Compare(ref rolls) => self.compare_initiative(rolls),
            Task::ChooseStarter(side) => self.start(side),
            Task::Activate => self.next_phase(),
            Task::StartTurn => self.start_turn(),
            Task::Act => Task::EndTurn.into(),
            Task::Walk(ref walk) => self.walk(walk),
            Task::Put(ref put) => self.put_unasked(put),
            Task::Aim(ref attack) => self.take_aim(attack),
            Task::Launch(ref attack) => self.launch(attack),
            Task::Attack(ref attack) => self.attack_without_roll(attack),
            Task::Rolled(ref rolled) => self.settle_attack(rolled),
            Task::Conclude(ref attack) => self.conclude(attack),
            Task::Harm(harm) => self.harm(harm),
            Task::Failed(ref save) => save.outcome(Part::Failed).into(),
            Task::Fall(fall) => self.fall(fall),
            Task::React(ref reaction) => self.decline(reaction),
            Task::Resolve(ref action, chosen) => self.resolve(action, chosen),
            Task::Apply(ref apply) => self.apply_next(apply),
            Task::EndTurn => self.end_turn(),
            Task::ExtraMove { doors_checked: false, .. } | Task::CheckDoors => self.check_doors(),
            Task::CloseTurn => Event::TurnEnded.into(),
            Task::Reserves(_)
            | Task::FreeMove(_)
            | Task::Save(_)
            | Task::HoldDoor(_)
            | Task::ExtraMove { doors_checked: true, .. } => Sequel::default(),
        }
    }

    /// What a command comes to, or the rule against it.
    pub(super) fn answer(&self, command: &Command) -> Result<Sequel, Refusal> {
        match (self.task(), command) {
            _ if !self.knows(command) => Err(Refusal::Unknown),
            (_, &Command::Override(change)) => self.overrule(change),
            (_, Command::Correct(unit, card)) => self.correct(*unit, card),
            (_, Command::Add { side, card, is_reinforcement }) => {
                self.add(*side, card, *is_reinforcement)
            }
            (_, Command::Label(unit, label)) => Ok(self.label(*unit, label)),
            _ if self.state.outcome.is_some() => Err(Refusal::Over),
            (_, Command::CallTime) => self.call_time(),
            (_, &Command::Concede(side)) => Ok(self.concede(side)),
            (_, Command::Pass) if !self.asks => Ok(self.proceed()),
            _ if !self.asks => Err(Refusal::NotNow),
            (_, Command::Roll(die)) if !(1..=Dice::SIDES).contains(die) => Err(Refusal::NoSuchRoll),

            (
                Task::Deploy | Task::DeployLast | Task::Reserves(_) | Task::Put(_),
                &Command::Place(unit, at),
            ) => self.place(unit, at),
            (
                Task::Deploy | Task::DeployLast | Task::Reserves(_),
                Command::Reinforce(side, card),
            ) => self.reinforce(*side, card),
            (Task::Deploy, Command::Ready) => Ok(Task::DeployLast.into()),
            (Task::DeployLast, Command::Ready) => Ok(self.proceed()),
            (Task::Initiative(rolls), &Command::Roll(die)) => Ok(self.roll_initiative(rolls, die)),
            (Task::Compare(rolls), &Command::KeepDie(die)) => self.keep_die(rolls, die),
            (Task::ChooseStarter(_), &Command::Start(side)) => Ok(self.start(side)),
            (Task::Activate, &Command::Activate(unit)) => self.activate(unit),
            (Task::Activate, Command::Pass) => self.end_phase(),
            (Task::Act, command) => self.act(command),
            (Task::Attack(attack), &Command::Roll(die)) => Ok(self.roll_attack(attack, die)),
            (Task::Attack(attack), &Command::Combine(ally)) => self.combine(attack, ally),
            (Task::Attack(attack), &Command::KeepMove(keep)) => self.keep_move(attack, keep),
            (Task::Attack(attack), &Command::Use(origin, Target::Nothing)) => {
                self.use_before_roll(attack, origin)
            }
            (Task::Save(save), &Command::Roll(die)) => Ok(self.roll_save(save, die)),
            (Task::React(reaction), &Command::Pick(unit)) => self.react(reaction, unit),
            (Task::React(reaction), Command::Pass) if !reaction.is_compulsory() => {
                Ok(self.proceed())
            }
            (&Task::HoldDoor(unit), &Command::HoldDoor { door, open }) => {
                self.hold_door(unit, door, open)
            }
            (Task::FreeMove(_), Command::Move { via, to }) => self.set_out(via, *to),
            (&Task::ExtraMove { doors_checked, .. }, Command::Move { via, to }) => {
                Ok(self.set_out(via, *to)?.then_all((!doors_checked).then_some(Task::CheckDoors)))
            }
            (&Task::ExtraMove { unit, squares, doors_checked: false }, Command::CheckDoors) => {
                Ok(self.check_doors().then(Task::ExtraMove { unit, squares, doors_checked: true }))
            }
            (Task::Deploy | Task::DeployLast | Task::Reserves(_), Command::Pass)
            | (Task::FreeMove(_) | Task::HoldDoor(_) | Task::ExtraMove { .. }, Command::Pass) => {
                Ok(self.proceed())
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether the figures and doors that a command names are in this game.
    fn knows(&self, command: &Command) -> bool {
        use super::Override as By;
        let is_unit = |unit: UnitId| unit.0 < self.state.units.len();
        if let Command::Use(origin, _) = command
            && !origin.owner().is_none_or(is_unit)
        {
            return false;
        }
        match *command {
            Command::Place(unit, _)
            | Command::Activate(unit)
            | Command::Attack(unit)
            | Command::Use(_, Target::Unit(unit))
            | Command::Combine(unit)
            | Command::Pick(unit)
            | Command::Correct(unit, _)
            | Command::Label(unit, _)
            | Command::Override(
                By::Place(unit, _)
                | By::HitPoints(unit, _)
                | By::Force(unit, _)
                | By::Activated(unit, _)
                | By::Bonus(unit, ..)
                | By::Ability(unit, ..)
                | By::Save { unit, .. }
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
}

impl Task {
    const fn is_of_an_effect(&self) -> bool {
        matches!(self, Self::React(_) | Self::Resolve(..) | Self::Apply(_) | Self::Harm(_))
    }
}

/// `Ok` if a rule's condition holds, and otherwise its refusal.
fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
