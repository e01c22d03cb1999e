//! Spending Force points, and what anyone may do with one.

use std::sync::{Arc, LazyLock};

use super::{Scope, require};
use crate::ability::{Change, Effect, Filter, Quantity, Rule, Trigger};
use crate::board::Allowance;
use crate::game::sequel::Sequel;
use crate::game::{Action, Event, Origin, Refusal, Table, Turn, UnitId};

impl Action {
    /// A Force point's reroll of an attack or a save, or its longer move.
    pub fn of_the_force(unit: UnitId, on: Trigger, other: Option<UnitId>) -> Self {
        static EFFECTS: LazyLock<[Arc<Effect>; 3]> = LazyLock::new(|| {
            let uses = [
                (Trigger::Misses, Change::Reroll),
                (Trigger::FailsSave, Change::Reroll),
                (Trigger::OnItsTurn, Change::Haste(Allowance::FORCE_BONUS as u16)),
            ];
            uses.map(|(on, change)| {
                Arc::new(Effect { on, ..Effect::default() }.force(1).what([change]))
            })
        });
        let effect = EFFECTS.iter().find(|effect| effect.on == on).unwrap_or(&EFFECTS[0]);
        Self { other, ..Self::new(unit, Origin::Force, Arc::clone(effect)) }
    }
}

impl Table {
    /// Whether it has Force points, or may have someone else's.
    pub(super) fn may_have_force(&self, unit: UnitId) -> bool {
        self[unit].force > 0
            || self.obeys(unit, Rule::DrawsOnGiver)
            || self.obeys(unit, Rule::DrawsOnEmperor)
    }

    pub(super) fn pay_for(&self, action: &Action) -> Result<Option<Event>, Refusal> {
        let (unit, effect) = (action.unit, &action.effect);
        if effect.cost() == 0 {
            return Ok(None);
        }
        let barred = if action.origin == Origin::Force { Rule::OnlyPowers } else { Rule::NoPowers };
        for rule in [Rule::NoForce, Rule::NoForceRating, barred] {
            if let Some(origin) = self.source_of(unit, rule, Scope::default()) {
                return Err(Refusal::Forbidden(unit, origin));
            }
        }
        let is_an_answer = !effect.on.is_action() && effect.on != Trigger::BeforeRoll;
        if let Some(foe) = action.other
            && is_an_answer
            && self[foe].side != self[unit].side
            && let Some(origin) = self.source_of(foe, Rule::ForceImmune, Scope::default())
        {
            return Err(Refusal::Shielded(foe, origin));
        }
        self.spend(unit, effect.cost()).map(Some)
    }

    /// Pays `points`, if the figure has them and has not spent too often in this turn.
    ///
    /// Reading: a figure that may draw on another's points spends its own first.
    fn spend(&self, unit: UnitId, points: u16) -> Result<Event, Refusal> {
        let is_its_emperor = |other: UnitId| {
            other != unit
                && self.obeys(unit, Rule::DrawsOnEmperor)
                && self[other].card.passes(&Filter::Emperor)
        };
        let most = usize::from(self.most(unit, Quantity::Spends).unwrap_or(1))
            + usize::from(self[unit].extra_spends);
        let pay = |from: UnitId| {
            let left =
                self[from].force.checked_sub(points).ok_or(Refusal::ForceShort(unit, points))?;
            // The Emperor's points come on top of the usual limit, once.
            let is_extra = is_its_emperor(from);
            let spends = self.state.this_turn.spends.iter();
            let spends = spends.filter(|&&(by, of)| by == unit && is_its_emperor(of) == is_extra);
            require(spends.count() < if is_extra { 1 } else { most }, Refusal::ForceSpent(unit))?;
            Ok(Event::ForceSpent { unit, from, points, left })
        };
        pay(unit).or_else(|refusal| {
            let givers = self.giving(unit, Rule::DrawsOnGiver);
            let givers = givers.filter(|held| self.works(unit, held, Scope::default()));
            let lenders =
                givers.map(|it| it.giver).chain(self.allies(unit).filter(|&it| is_its_emperor(it)));
            let mut able =
                lenders.filter(|&it| self[it].in_play() && !self.obeys(it, Rule::NoForceRating));
            able.find_map(|lender| pay(lender).ok()).ok_or(refusal)
        })
    }

    pub(super) fn force_move(&self, turn: &Turn) -> Result<Sequel, Refusal> {
        self.movement_limit(turn)?;
        require(self.may_have_force(turn.unit), Refusal::ForceShort(turn.unit, 1))?;
        self.take_up(&Action::of_the_force(turn.unit, Trigger::OnItsTurn, None), None)
    }
}
