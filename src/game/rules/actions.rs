//! Using an effect: declaring and paying for it, and finding whom it strikes.

use std::cmp::Reverse;
use std::sync::Arc;

use super::holding::Held;
use super::{Scope, require};
use crate::ability::{Change, Condition, Placement, Rule, Targets, Trigger};
use crate::game::sequel::Sequel;
use crate::game::task::{Apply, Part, Task};
use crate::game::{
    Action, Attack, Command, Event, Origin, Reaction, Refusal, Table, Target, Turn, UnitId,
};

impl Held {
    fn action(&self, unit: UnitId, scope: Scope<'_>) -> Action {
        Action {
            other: scope.other,
            attacker: scope.attacker(),
            roots: self.is_for_standing_still(),
            ..Action::new(unit, self.origin, Arc::clone(&self.effect))
        }
    }
}

impl Action {
    pub(super) fn applied_to(&self, target: UnitId) -> Task {
        Task::Apply(Apply { action: self.clone(), target, part: Part::What, done: 0 })
    }

    /// Whether the log needs a line for its use, because nothing that follows would name it.
    fn is_announced(&self) -> bool {
        let effect = &self.effect;
        let is_counted = |condition: &Condition| {
            matches!(condition, Condition::OncePerTurn | Condition::OncePerRound)
        };
        let speaks_for_itself = effect.attacks()
            || effect.what.is_empty()
            || matches!(effect.on, Trigger::Damaged | Trigger::TurnStart | Trigger::Helps)
            || matches!(effect.what[..], [Change::Move(_) | Change::MoveItsSpeed]);
        let is_part_of_a_rule = matches!(self.origin, Origin::Force | Origin::Opportunity);
        let is_declared = effect.on.is_action() || effect.cost() > 0;
        !is_part_of_a_rule
            && effect.on != Trigger::AtOnce
            && (is_declared || effect.when.iter().any(is_counted) || !speaks_for_itself)
    }
}

impl Table {
    /// A figure's answers to a moment.
    pub(super) fn answers_of(&self, unit: UnitId, on: Trigger, scope: Scope<'_>) -> Vec<Action> {
        if !self.answers(unit, on) {
            return Vec::new();
        }
        self.working(unit, on, scope).into_iter().map(|held| held.action(unit, scope)).collect()
    }

    pub(super) fn answers_among(
        &self,
        units: impl Iterator<Item = UnitId>,
        on: Trigger,
        scope: Scope<'_>,
    ) -> Vec<Action> {
        units.flat_map(|unit| self.answers_of(unit, on, scope)).collect()
    }

    /// Every use of its powers that might be legal.
    pub(super) fn conceivable_uses(
        &self,
        unit: UnitId,
        is_wanted: fn(Trigger) -> bool,
    ) -> Vec<Command> {
        let mut uses = Vec::new();
        for held in self.all_effects(unit).filter(|held| is_wanted(held.effect.on)) {
            let targets: Vec<Target> = match held.effect.targets {
                _ if held.effect.does(&Change::OpenDoor) => {
                    self.state.door_ids().map(Target::Door).collect()
                }
                Targets::One(_) => self.state.in_play().map(Target::Unit).collect(),
                _ => vec![Target::Nothing],
            };
            for command in targets.into_iter().map(|target| Command::Use(held.origin, target)) {
                if !uses.contains(&command) {
                    uses.push(command);
                }
            }
        }
        uses
    }

    /// The Force points that using one of a figure's abilities costs.
    pub fn force_cost(&self, unit: UnitId, origin: Origin) -> u16 {
        let effects = self.all_effects(unit).filter(|held| held.origin == origin);
        effects.map(|held| held.effect.cost()).max().unwrap_or(0)
    }

    /// The effect of an ability that its player can use now.
    fn usable(
        &self,
        unit: UnitId,
        origin: Origin,
        is_wanted: fn(Trigger) -> bool,
        scope: Scope<'_>,
    ) -> Result<Action, Refusal> {
        let of_origin = || self.all_effects(unit).filter(|held| held.origin == origin);
        require(of_origin().next().is_some(), Refusal::NoSuchPower(unit, origin))?;
        let is_in_effect =
            self[unit].gained.iter().any(|it| (it.origin, it.giver) == (origin, unit));
        require(!is_in_effect, Refusal::InEffect(origin))?;
        let usable =
            of_origin().filter(|it| is_wanted(it.effect.on) && self.works(unit, it, scope));
        let best = usable.min_by_key(|held| (Reverse(held.number), held.is_for_standing_still()));
        best.map(|held| held.action(unit, scope)).ok_or(Refusal::WrongMoment(origin))
    }

    pub(super) fn use_before_roll(
        &self,
        attack: &Attack,
        origin: Origin,
    ) -> Result<Sequel, Refusal> {
        let is_wanted = |on| on == Trigger::BeforeRoll;
        let action = self.usable(attack.aim.unit, origin, is_wanted, Scope::of_attacker(attack))?;
        require(!attack.rerolled, Refusal::AfterRoll)?;
        Ok(self.take_up(&action, None)?.then(Task::Attack(attack.clone())))
    }

    pub(super) fn use_in_turn(
        &self,
        turn: &Turn,
        origin: Origin,
        target: Target,
    ) -> Result<Sequel, Refusal> {
        let chosen = match target {
            Target::Unit(unit) => Some(unit),
            Target::Nothing | Target::Door(_) => None,
        };
        let scope = Scope { other: chosen, ..Scope::default() };
        let action = self.usable(turn.unit, origin, Trigger::is_action, scope)?;
        self.require_time_for(turn, &action)?;
        let opens_a_door = action.effect.does(&Change::OpenDoor);
        let sequel = self.take_up(&action, chosen)?;
        match target {
            Target::Door(door) if opens_a_door => {
                Ok(sequel.events(self.demolish(turn.unit, door)?))
            }
            Target::Nothing | Target::Unit(_) if !opens_a_door => Ok(sequel),
            _ => Err(Refusal::NoTarget(origin)),
        }
    }

    /// Declares an action and pays for it. An enemy may then cancel it, if it is of the Force.
    pub(super) fn take_up(
        &self,
        action: &Action,
        chosen: Option<UnitId>,
    ) -> Result<Sequel, Refusal> {
        let Action { unit, origin, ref effect, .. } = *action;
        let payment = self.pay_for(action)?;
        self.require_targets(action, chosen)?;
        let replaces_attacks = effect.on.replaces_attacks();
        let used = Event::Used { unit, ability: origin, replaces_attacks };
        let roots = (action.roots || effect.on.replaces_move())
            && self.state.turn_of(unit).is_some_and(|turn| !turn.rooted);
        let cancels = match effect.force {
            Some(_) => {
                self.answers_among(self.enemies(unit), Trigger::ForceUsed, Scope::with(unit))
            }
            None => Vec::new(),
        };
        Ok(Sequel::default()
            .events(action.is_announced().then_some(used))
            .events(payment)
            .events(roots.then_some(Event::Rooted { unit }))
            .offering_one_of(cancels)
            .then(Task::Resolve(action.clone(), chosen)))
    }

    fn require_targets(&self, action: &Action, chosen: Option<UnitId>) -> Result<(), Refusal> {
        let nobody = Refusal::NoTarget(action.origin);
        match (&action.effect.targets, chosen) {
            (Targets::One(who), Some(target)) => {
                let attack = action.on(target);
                self.may_pick(action, who, &attack)?;
                let is_unable = attack.is_rolled() && self.obeys(action.unit, Rule::NoAttacks);
                require(!is_unable, Refusal::CannotAttack(action.unit))?;
                self.require_movable(action, target)
            }
            (Targets::One(_), None) | (_, Some(_)) => Err(nobody),
            (_, None) => require(!self.struck_by(action).is_empty(), nobody),
        }
    }

    /// Checks that an effect which only moves its target has somewhere to put it.
    fn require_movable(&self, action: &Action, target: UnitId) -> Result<(), Refusal> {
        let [Change::Swap | Change::Carry | Change::Put(_)] = action.effect.what[..] else {
            return Ok(());
        };
        if let Some(origin) = self.source_of(target, Rule::Immovable, Scope::default()) {
            return Err(Refusal::Shielded(target, origin));
        }
        let has_a_partner = || self.state.in_play().any(|it| self.may_swap(action, target, it));
        require(!action.effect.does(&Change::Swap) || has_a_partner(), Refusal::NotAChoice(target))
    }

    /// The targets of an action that has none to choose.
    pub(super) fn struck_by(&self, action: &Action) -> Vec<UnitId> {
        let mut targets: Vec<UnitId> = match &action.effect.targets {
            Targets::Itself => return vec![action.unit],
            Targets::Other => action.other.into_iter().collect(),
            Targets::BesideOther => {
                action.other.iter().flat_map(|&it| self.neighbours(it)).collect()
            }
            Targets::One(_) => Vec::new(),
            Targets::Each(who) => {
                let is_picked = |&it: &UnitId| self.may_pick(action, who, &action.on(it)).is_ok();
                self.state.in_play().filter(is_picked).collect()
            }
        };
        targets.retain(|&target| {
            self[target].in_play()
                && self.immunity(action, target).is_none()
                && (!action.effect.attacks() || self.may_aim(&action.on(target)).is_ok())
        });
        targets
    }

    pub(super) fn resolve(&self, action: &Action, chosen: Option<UnitId>) -> Sequel {
        let action = action.clone();
        match chosen {
            Some(target) if action.effect.is_aimed() && !action.effect.attacks() => {
                Task::Aim(action.on(target)).into()
            }
            Some(target) => {
                Task::React(Reaction::Splash { action, target, chosen: Vec::new() }).into()
            }
            None => {
                let targets = self.struck_by(&action);
                if action.effect.attacks() && targets.len() > 1 {
                    return Task::React(Reaction::Order { action, targets }).into();
                }
                self.strike(&action, targets)
            }
        }
    }

    /// Of figures that are pushed, the farthest goes first, to make room for the others.
    pub(super) fn strike(&self, action: &Action, mut targets: Vec<UnitId>) -> Sequel {
        let pushes =
            |it: &Change| matches!(it, Change::Put(Placement::Push(_) | Placement::PushOut(_)));
        if action.effect.changes().any(pushes) {
            targets.sort_by_key(|&target| Reverse(self.range(action.unit, target)));
        }
        Sequel::default().then_all(targets.into_iter().map(|target| action.applied_to(target)))
    }
}
