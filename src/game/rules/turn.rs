//! A figure's turn: how far it may move, how often it may attack, and how the turn ends.

use super::{Scope, require};
use crate::ability::{Change, Quantity, Rule, Trigger};
use crate::board::Allowance;
use crate::game::sequel::Sequel;
use crate::game::task::Task;
use crate::game::{Action, Aim, Attack, Command, Event, Means, Refusal, Table, Turn, UnitId};
use crate::map::Traits;

impl Table {
    /// The figure whose turn it is, while it is on the map and on the side that activated it.
    pub fn actor(&self) -> Option<UnitId> {
        let Turn { unit, side, .. } = *self.state.turn.as_ref()?;
        (self[unit].in_play() && self[unit].side == side).then_some(unit)
    }

    pub(super) fn begin_turn(unit: UnitId) -> Sequel {
        Sequel::from(Event::TurnBegan { unit }).then(Task::StartTurn)
    }

    pub(super) fn start_turn(&self) -> Sequel {
        let answers =
            self.answers_among(self.actor().into_iter(), Trigger::TurnStart, Scope::default());
        Sequel::default().offering(answers).then(Task::Act)
    }

    /// Answers a command of the active figure.
    pub(super) fn act(&self, command: &Command) -> Result<Sequel, Refusal> {
        let turn = self.state.turn.as_ref().ok_or(Refusal::NoTurn)?;
        let sequel = match *command {
            Command::Move { ref via, to } => self.set_out(via, to),
            Command::ForceMove => self.force_move(turn),
            Command::Attack(target) => self.attack(turn, target),
            Command::Use(origin, target) => self.use_in_turn(turn, origin, target),
            Command::Pass => return self.may_stop().map(|()| Task::EndTurn.into()),
            _ => Err(Refusal::NotNow),
        };
        sequel.map(|sequel| sequel.then(Task::Act))
    }

    /// All that the active figure may do but move or end its turn.
    pub(in crate::game) fn actions(&self, unit: UnitId) -> impl Iterator<Item = Command> {
        let attacks = self.enemies(unit).map(Command::Attack);
        let uses = self.conceivable_uses(unit, Trigger::is_action);
        attacks.chain(uses).chain([Command::ForceMove]).filter(|command| self.act(command).is_ok())
    }

    /// A turn with nothing left to do ends by itself.
    pub(in crate::game) fn can_act(&self, unit: UnitId) -> bool {
        self.state.turn_of(unit).is_some_and(Turn::is_fresh)
            || self.can_move()
            || self.actions(unit).next().is_some()
    }

    pub fn speed(&self, unit: UnitId) -> u32 {
        let speed = self.most(unit, Quantity::Speed).unwrap_or(Traits::USUAL_SPEED);
        let limited =
            self.values(unit, Quantity::SpeedLimit, Scope::default()).fold(speed, u16::min);
        u32::from(limited) + u32::from(self.most(unit, Quantity::ExtraSpeed).unwrap_or(0))
    }

    pub(super) fn allowance(&self, turn: &Turn, allowance: Allowance) -> u32 {
        let traits = Traits { speed: self.speed(turn.unit), ..Traits::default() };
        allowance.squares(traits) + turn.extra_squares
    }

    /// Whether it has attacked in passing in a way that replaces its attacks.
    fn has_strafed(&self, unit: UnitId) -> bool {
        self.effects(unit, Trigger::Enters).any(|held| {
            let mut aims = self.state.this_turn.aims.iter();
            aims.any(|aim| aim.unit == unit && aim.means == Means::Ability(held.origin))
        })
    }

    /// How far it may move in the whole turn, given what it has done so far.
    pub(super) fn movement_limit(&self, turn: &Turn) -> Result<u32, Refusal> {
        let unit = turn.unit;
        require(!turn.rooted, Refusal::Rooted(unit))?;
        self.require_mobile(turn)?;
        let Some(moved_first) = turn.acted_after else {
            let has_attacked = self.state.this_turn.attackers.contains(&unit);
            let sprint = if has_attacked { None } else { self.most(unit, Quantity::Sprint) };
            let sprint = sprint.map_or(0, |squares| u32::from(squares) + turn.extra_squares);
            return Ok(self.allowance(turn, Allowance::Double).max(sprint));
        };
        require(moved_first == 0 || self.obeys(unit, Rule::SplitMove), Refusal::SplitMove)?;
        Ok(self.allowance(turn, Allowance::Single))
    }

    /// Checks the abilities that forbid any move, even a commander's extra one.
    fn require_mobile(&self, turn: &Turn) -> Result<(), Refusal> {
        let unit = turn.unit;
        let has_attacked = self.state.this_turn.attackers.contains(&unit);
        require(!self.obeys(unit, Rule::Immobile), Refusal::Immobile(unit))?;
        require(!(has_attacked && self.obeys(unit, Rule::HeavyWeapon)), Refusal::HeavyWeapon)?;
        require(!self.holds_its_ground(turn), Refusal::Mercenary(unit))
    }

    /// Whether it is a Mercenary with a target where it started. Defeating the last one frees it.
    pub(super) fn holds_its_ground(&self, turn: &Turn) -> bool {
        turn.moved == 0 && self.obeys(turn.unit, Rule::Mercenary) && self.has_a_target(turn.unit)
    }

    /// How much further the active figure may move and still attack. `None` if it can't attack.
    pub fn squares_before_attack(&self) -> Option<u32> {
        let turn = self.state.turn.as_ref()?;
        self.require_unspent(turn).ok()?;
        if self.can_only_move(turn.unit) {
            return None;
        }
        let may_charge = self.giving(turn.unit, Rule::Charge).next().is_some()
            || self.answers(turn.unit, Trigger::AfterCharge);
        let limit = if self.obeys(turn.unit, Rule::HeavyWeapon) {
            0
        } else {
            self.allowance(turn, if may_charge { Allowance::Double } else { Allowance::Single })
        };
        limit.checked_sub(turn.moved)
    }

    fn require_unspent(&self, turn: &Turn) -> Result<(), Refusal> {
        require(
            turn.acted_after.is_none() && !self.has_strafed(turn.unit),
            Refusal::Acted(turn.unit),
        )
    }

    fn require_moved_at_most(&self, turn: &Turn, allowance: Allowance) -> Result<(), Refusal> {
        let (moved, most) = (turn.moved, self.allowance(turn, allowance));
        require(moved <= most, Refusal::MovedTooFar { moved, most })
    }

    fn require_light_weapon(&self, turn: &Turn) -> Result<(), Refusal> {
        require(turn.moved == 0 || !self.obeys(turn.unit, Rule::HeavyWeapon), Refusal::HeavyWeapon)
    }

    /// Checks that the turn has room for an action.
    pub(super) fn require_time_for(&self, turn: &Turn, action: &Action) -> Result<(), Refusal> {
        let effect = &action.effect;
        if effect.on.replaces_attacks() {
            self.require_unspent(turn)?;
        }
        if effect.attacks() {
            self.require_light_weapon(turn)?;
        }
        if effect.changes().any(|change| matches!(change, Change::Haste(_))) {
            self.movement_limit(turn)?;
        }
        match effect.on {
            Trigger::Instead => self.require_moved_at_most(turn, Allowance::Single),
            Trigger::WholeTurn => require(turn.moved == 0, Refusal::WholeTurn(action.origin)),
            Trigger::AfterCharge if turn.moved == 0 => Err(Refusal::WrongMoment(action.origin)),
            Trigger::AfterCharge => self.require_moved_at_most(turn, Allowance::Double),
            _ => Ok(()),
        }
    }

    /// How many attacks it may make in its turn, the next being on `target`.
    pub fn attacks_allowed(&self, unit: UnitId, target: UnitId) -> usize {
        let most = |quantity| self.values(unit, quantity, Scope::with(target)).max();
        usize::from(most(Quantity::Attacks).unwrap_or(1).max(1))
            + usize::from(most(Quantity::ExtraAttacks).unwrap_or(0))
    }

    fn attack(&self, turn: &Turn, target: UnitId) -> Result<Sequel, Refusal> {
        let unit = turn.unit;
        let obeys = |rule| self.obeys_in(unit, rule, Scope::with(target));
        self.require_light_weapon(turn)?;
        if turn.attacks.is_empty() {
            self.require_unspent(turn)?;
            if !obeys(Rule::Charge) || self.require_moved_at_most(turn, Allowance::Double).is_err()
            {
                self.require_moved_at_most(turn, Allowance::Single)?;
            }
        } else {
            let has_one_left = turn.attacks.len() < self.attacks_allowed(unit, target);
            require(has_one_left, Refusal::NoAttackLeft(unit))?;
            let from_one_square =
                obeys(Rule::AttacksAfterMoving) && turn.acted_after == Some(turn.moved);
            require(turn.moved == 0 || from_one_square, Refusal::ExtraAttackAfterMoving)?;
            self.require_moved_at_most(turn, Allowance::Single)?;
        }
        let attack = Attack::new(Aim { unit, target, means: Means::Attack });
        require(!self.is_harmless(&attack), Refusal::Harmless(unit))?;
        self.may_aim(&attack)?;
        let roots = !turn.attacks.is_empty() && !turn.rooted && !obeys(Rule::AttacksAfterMoving);
        Ok(Sequel::default()
            .events(roots.then_some(Event::Rooted { unit }))
            .then(Task::Aim(attack)))
    }

    /// Reading: for a commander's extra move a figure need not have moved, and may have taken a
    /// bonus for not moving.
    pub(super) fn end_turn(&self) -> Sequel {
        let Some(turn) = &self.state.turn else { return Sequel::default() };
        let (unit, mut sequel) =
            (turn.unit, Sequel::default().events(self.release_door(turn.unit)));
        let mut squares = 0;
        if self.actor().is_some() {
            let answers = self.answers_of(unit, Trigger::TurnEnd, Scope::default());
            sequel = sequel.offering(answers).then(Task::HoldDoor(unit));
            if let Some(extra) = self.most(unit, Quantity::ExtraMove)
                && self.require_mobile(turn).is_ok()
            {
                squares = extra;
            }
        }
        sequel.then_all([Task::ExtraMove { unit, squares, doors_checked: false }, Task::CloseTurn])
    }
}
