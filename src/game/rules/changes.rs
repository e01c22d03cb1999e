//! What each change does to its target, or to the task that set its effect off.

use std::sync::Arc;

use super::Scope;
use crate::ability::{Change, Effect, Lasts, Quantity, Roller, Rule, Trigger};
use crate::game::sequel::Sequel;
use crate::game::task::{Apply, FreeMove, MoveKind, Part, Task};
use crate::game::{
    Action, Attack, Event, Gained, Harm, Origin, Put, Reaction, Reserves, Save, Table, UnitId,
};

impl Table {
    /// Makes an action's next change to one target, or else asks for its save.
    pub(super) fn apply_next(&self, apply: &Apply) -> Sequel {
        let Apply { action, target, part, done } = apply;
        let save = action.effect.save.as_ref();
        let changes = match (part, save) {
            (Part::Failed, Some(save)) => &save.failed,
            (Part::Made, Some(save)) => &save.made,
            _ => &action.effect.what,
        };
        let is_saved = *part == Part::What && save.is_some();
        if let Some(change) = changes.get(*done) {
            let goes_on = done + 1 < changes.len() || is_saved;
            let rest = goes_on.then(|| Task::Apply(Apply { done: done + 1, ..apply.clone() }));
            return self.change(action, *target, change).then_all(rest);
        }
        let roller = match save.map(|save| save.by) {
            Some(Roller::Target) if is_saved => Some(*target),
            Some(Roller::User) if is_saved => Some(action.unit),
            Some(Roller::Attacker) if is_saved => action.attacker,
            _ => None,
        };
        Sequel::default().then_all(roller.map(|unit| {
            Task::Save(Save {
                unit,
                action: action.clone(),
                target: *target,
                rerolled: false,
                bonus: 0,
            })
        }))
    }

    fn change(&self, action: &Action, unit: UnitId, change: &Change) -> Sequel {
        let (figure, none) = (&self[unit], Sequel::default());
        let free_move = |squares, kind| Task::FreeMove(FreeMove { unit, squares, kind }).into();
        let reserves = |points, only: &[_], beside| {
            let (origin, only, added) = (action.origin, only.to_vec(), Vec::new());
            Task::Reserves(Reserves { unit, origin, points, only, beside, added }).into()
        };
        match *change {
            Change::Then(ref effect) => {
                let other = if unit == action.unit { action.other } else { Some(unit) };
                self.go_on(Action { other, ..action.part(action.unit, effect) })
            }
            _ if !figure.in_play() => none,
            Change::Order(ref effect) => self.go_on(action.part(unit, effect)),
            Change::Damage(amount) => Task::Harm(Harm::plain(unit, amount)).into(),
            Change::Heal(amount) => none.events(self.healing(unit, amount)),
            Change::Restore => none.events(self.healing(unit, u16::MAX)),
            Change::Defeat => self.defeat(unit),
            Change::Activate if figure.activated => none,
            Change::Activate => Event::ActivationSet { unit, activated: true }.into(),
            Change::Force(points) => {
                let to = figure.force.saturating_add_signed(points);
                none.events((to != figure.force).then_some(Event::ForceSet { unit, to }))
            }
            Change::ExtraSpend => Event::SpendGained { unit }.into(),
            Change::Haste(squares) => Event::Hastened { unit, squares }.into(),
            Change::Attack | Change::Throw => Task::Aim(action.on(unit)).into(),
            Change::Move(squares) => free_move(squares, MoveKind::Free),
            Change::MoveItsSpeed => {
                free_move(u16::try_from(self.speed(unit)).unwrap_or(u16::MAX), MoveKind::Free)
            }
            Change::Slip(squares) => free_move(squares, MoveKind::Unprovoking),
            Change::Put(placement) => Task::Put(Put { by: action.unit, unit, placement }).into(),
            Change::Swap => {
                Task::React(Reaction::Swap { action: action.clone(), first: unit }).into()
            }
            Change::Carry => Event::Carried { unit, by: action.unit }.into(),
            Change::ChangeSides => Event::SideChanged { unit, side: figure.side.opponent() }.into(),
            Change::Reserves(points, ref only) => reserves(points, only, false),
            Change::ReservesBeside(points, ref only) => reserves(points, only, true),
            Change::Gain(lasts, ref effect) => self.gain_once(unit, action.gift(lasts, effect)),
            Change::Command(ref effect) => {
                self.gain_once(unit, Gained { commands: true, ..action.gift(Lasts::Game, effect) })
            }
            Change::Accumulate(ref effect) => {
                Event::Gained { unit, gained: action.gift(Lasts::Game, effect) }.into()
            }
            Change::End => Event::BoostEnded { unit, ability: action.origin }.into(),
            Change::Prevent
            | Change::Reduce(_)
            | Change::Resist(_)
            | Change::Absorb
            | Change::Reflect
            | Change::TakeOver
            | Change::Reroll
            | Change::Cancel => self.alter(action, change),
            // A door is opened as the action is declared, and the rest stand rather than happen.
            Change::OpenDoor
            | Change::Bonus(..)
            | Change::BonusPerNearby(..)
            | Change::BonusPerNearOther(..)
            | Change::Set(..)
            | Change::Rule(_)
            | Change::Grant(_)
            | Change::Lose(_)
            | Change::Label(_)
            | Change::Ignore(_)
            | Change::Discount(..)
            | Change::Admit(_)
            | Change::Join(_)
            | Change::Reinforce(..) => none,
        }
    }

    fn go_on(&self, part: Action) -> Sequel {
        let scope = Scope { other: part.other, ..Scope::default() };
        let holds = self.all_hold(part.unit, part.origin, &part.effect.when, scope);
        Sequel::default().offering(holds.then_some(part))
    }

    fn gain_once(&self, unit: UnitId, gained: Gained) -> Sequel {
        let is_alike = |it: &Gained| (it.origin, &it.effect) == (gained.origin, &gained.effect);
        // A mark is each giver's own.
        let is_a_mark = matches!(gained.effect.what[..], [Change::Label(_)]);
        let mut had = self[unit].gained.iter().filter(|it| !is_a_mark || it.giver == gained.giver);
        if had.any(is_alike) { Sequel::default() } else { Event::Gained { unit, gained }.into() }
    }

    /// The task that effects with this trigger alter, and its place in the agenda.
    pub(super) fn pending(&self, on: Trigger) -> Option<(usize, &Task)> {
        use Trigger::*;
        self.state.agenda.iter().enumerate().rfind(|(_, task)| match task {
            Task::Harm(_) => matches!(on, Hit | AllyHit | Damaged),
            Task::Launch(_) => on == AllyTargeted,
            Task::Attack(_) => on == Targeted,
            Task::Rolled(_) => matches!(on, Misses | EnemyHits),
            Task::Failed(_) => on == FailsSave,
            Task::Compare(_) => on == InitiativeRolled,
            Task::Resolve(..) => on == ForceUsed,
            _ => false,
        })
    }

    /// The damage that is on its way, and may still be answered.
    pub fn pending_damage(&self) -> Option<u16> {
        match self.pending(Trigger::Damaged)? {
            (_, Task::Harm(harm)) => Some(harm.amount),
            _ => None,
        }
    }

    fn alter(&self, action: &Action, change: &Change) -> Sequel {
        let Some((place, pending)) = self.pending(action.effect.on) else {
            return Sequel::default();
        };
        let (unit, none) = (action.unit, Sequel::default());
        let paid = action.origin == Origin::Force;
        let (sequel, task) = match (change, pending) {
            (_, &Task::Harm(harm)) => {
                let (sequel, harm) = self.alter_harm(action, change, harm);
                (sequel, Some(Task::Harm(harm)))
            }
            (Change::TakeOver, Task::Launch(attack)) => {
                (Event::FireDrawn { by: unit }.into(), Some(Task::Launch(attack.at(unit))))
            }
            (Change::Reroll, Task::Rolled(rolled)) => {
                let again = Attack { rerolled: true, paid, ..rolled.attack.clone() };
                let undone = rolled.harm.map(|_| Event::Rerolled { aim: again.aim });
                (none.events(undone), Some(Task::Attack(again)))
            }
            (Change::Reroll, Task::Failed(save)) => {
                let bonus = if paid { self.most(unit, Quantity::RerollBonus) } else { None };
                let again = Save { rerolled: true, bonus: bonus.unwrap_or(0), ..save.clone() };
                (none, Some(Task::Save(again)))
            }
            (Change::Reroll, Task::Compare(rolls)) => {
                let mut rolls = rolls.clone();
                rolls[self[unit].side as usize].clear();
                (none, Some(Task::Initiative(rolls)))
            }
            (Change::Cancel, Task::Attack(it)) => {
                (Event::Cancelled { unit: it.aim.unit }.into(), None)
            }
            (Change::Cancel, Task::Resolve(it, _)) => {
                (Event::Cancelled { unit: it.unit }.into(), None)
            }
            _ => return none,
        };
        sequel.altering(place, task)
    }

    fn alter_harm(&self, action: &Action, change: &Change, harm: Harm) -> (Sequel, Harm) {
        let (Harm { victim, amount, blow, .. }, none) = (harm, Sequel::default());
        let prevented = Harm { amount: 0, ..harm };
        let lessened = |by: u16| {
            let by = by.min(amount);
            let reduced = (by > 0).then_some(Event::DamageReduced { unit: victim, by });
            (Sequel::default().events(reduced), Harm { amount: amount - by, ..harm })
        };
        match (change, blow) {
            (Change::Prevent, _) => (none, prevented),
            (&Change::Reduce(by), _) | (&Change::Resist(by), None) => lessened(by),
            (&Change::Resist(by), Some(blow)) => {
                let scope = Scope::with(victim);
                let pierced = self.values(blow.attacker, Quantity::Penetration, scope).max();
                let is_ignored = self.obeys_in(blow.attacker, Rule::IgnoresReduction, scope);
                lessened(if is_ignored { 0 } else { by.saturating_sub(pierced.unwrap_or(0)) })
            }
            (Change::Absorb, _) => (none.events(self.healing(victim, amount)), prevented),
            (Change::Reflect, Some(blow)) => {
                (Task::Harm(Harm::plain(blow.attacker, amount)).into(), prevented)
            }
            (Change::TakeOver, _) => {
                let guarded = Event::Guarded { unit: victim, by: action.unit };
                (guarded.into(), Harm { victim: action.unit, ..harm })
            }
            _ => (none, harm),
        }
    }
}

impl Action {
    /// An effect inside this one, done by `unit`.
    fn part(&self, unit: UnitId, effect: &Arc<Effect>) -> Self {
        Self { unit, effect: Arc::clone(effect), roots: false, ..self.clone() }
    }

    fn gift(&self, lasts: Lasts, effect: &Arc<Effect>) -> Gained {
        let effect = Arc::clone(effect);
        Gained { origin: self.origin, giver: self.unit, lasts, commands: false, effect }
    }
}
