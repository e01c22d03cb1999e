//! Questions about the effects that a figure has.

use super::Scope;
use super::holding::{Held, Tenure};
use crate::ability::{Ability, AbilityKind, Change, Effect, Quantity, Rule, Trigger};
use crate::game::{Origin, Table, UnitId};

impl Table {
    /// All that it has for itself, whether or not the conditions hold.
    pub(super) fn all_effects(&self, unit: UnitId) -> impl Iterator<Item = &Held> {
        self.holdings[unit.0].kept().filter(|held| !held.is_to_be_lent())
    }

    pub(super) fn effects(&self, unit: UnitId, on: Trigger) -> impl Iterator<Item = &Held> {
        let most = if self.answers(unit, on) { usize::MAX } else { 0 };
        self.all_effects(unit).take(most).filter(move |held| held.effect.on == on)
    }

    /// Whether it may have an effect with this trigger.
    pub(super) fn answers(&self, unit: UnitId, on: Trigger) -> bool {
        self.holdings[unit.0].summary.triggers & on.bit() != 0
    }

    pub(super) fn gains_by_standing(&self, unit: UnitId) -> bool {
        self.holdings[unit.0].summary.gains_by_standing
    }

    pub(super) fn works(&self, unit: UnitId, held: &Held, scope: Scope<'_>) -> bool {
        self.all_hold(unit, held.origin, held.grant_conditions(), scope)
            && self.all_hold(unit, held.origin, &held.effect.when, scope)
    }

    /// The effects that work now, each once. Of an ability that it has twice, the one with the
    /// larger number counts, and then the one that leaves it its move.
    pub(super) fn working(&self, unit: UnitId, on: Trigger, scope: Scope<'_>) -> Vec<&Held> {
        let mut working: Vec<&Held> = Vec::new();
        let merit = |held: &Held| (held.number, !held.is_for_standing_still());
        for held in self.effects(unit, on).filter(|held| self.works(unit, held, scope)) {
            let is_alike = |it: &&mut &Held| (it.origin, it.index) == (held.origin, held.index);
            match working.iter_mut().find(is_alike) {
                Some(alike) if merit(held) > merit(alike) => *alike = held,
                Some(_) => {}
                None => working.push(held),
            }
        }
        working
    }

    /// The effects that give it a rule, whether or not their conditions hold.
    pub(super) fn giving(&self, unit: UnitId, rule: Rule) -> impl Iterator<Item = &Held> {
        let may_have = self.holdings[unit.0].summary.rules & rule.bit() != 0;
        let candidates = self.all_effects(unit).take(if may_have { usize::MAX } else { 0 });
        candidates.filter(move |held| held.effect.rules() & rule.bit() != 0)
    }

    /// What gives it a rule now.
    pub(super) fn source_of(&self, unit: UnitId, rule: Rule, scope: Scope<'_>) -> Option<Origin> {
        self.giving(unit, rule).find(|held| self.works(unit, held, scope)).map(|held| held.origin)
    }

    pub(super) fn obeys_in(&self, unit: UnitId, rule: Rule, scope: Scope<'_>) -> bool {
        self.holdings[unit.0].summary.rules & rule.bit() != 0
            && self.source_of(unit, rule, scope).is_some()
    }

    /// Whether a rule holds for it, with no other figure in mind.
    pub fn obeys(&self, unit: UnitId, rule: Rule) -> bool {
        self.obeys_in(unit, rule, Scope::default())
    }

    /// Filters ask this and [`Self::always_has`], so that no condition can depend on itself.
    pub(super) fn always_obeys(&self, unit: UnitId, rule: Rule) -> bool {
        self.giving(unit, rule)
            .any(|it| it.effect.when.is_empty() && it.grant_conditions().is_empty())
    }

    pub(super) fn always_has(&self, unit: UnitId, kind: AbilityKind) -> bool {
        let mut held = self.holdings[unit.0].kept();
        held.any(|held| held.ability() == Some(kind) && held.grant_conditions().is_empty())
    }

    /// Each value that its effects give a quantity.
    pub(super) fn values<'a>(
        &'a self,
        unit: UnitId,
        wanted: Quantity,
        scope: Scope<'a>,
    ) -> impl Iterator<Item = u16> + 'a {
        self.effects(unit, Trigger::Always).flat_map(move |held| {
            held.effect.what.iter().filter_map(move |change| match *change {
                Change::Set(it, to) if it == wanted && self.works(unit, held, scope) => Some(to),
                _ => None,
            })
        })
    }

    pub(super) fn most(&self, unit: UnitId, quantity: Quantity) -> Option<u16> {
        self.values(unit, quantity, Scope::default()).max()
    }

    /// The known abilities that it has now, each with what grants it if it is not printed.
    pub fn known_abilities(&self, unit: UnitId) -> Vec<(Ability, Option<Origin>)> {
        let mut abilities: Vec<(Ability, Option<Origin>)> = Vec::new();
        for held in self.holdings[unit.0].kept() {
            let Some(ability) = held.ability().map(|it| Ability::Known(it, held.number)) else {
                continue;
            };
            if self.all_hold(unit, held.origin, held.grant_conditions(), Scope::default())
                && abilities.iter().all(|(listed, _)| *listed != ability)
            {
                let by = match held.tenure {
                    Tenure::Granted { by, .. } => Some(by),
                    _ => None,
                };
                abilities.push((ability, by));
            }
        }
        abilities
    }

    pub fn abilities(&self, unit: UnitId) -> Vec<Ability> {
        self.known_abilities(unit).into_iter().map(|(ability, _)| ability).collect()
    }

    pub fn has(&self, unit: UnitId, kind: AbilityKind) -> bool {
        self.abilities(unit).iter().any(|ability| ability.kind() == Some(kind))
    }

    /// The effects that other figures lend it or that it has gained, each with its origin.
    pub fn borrowed_effects(&self, unit: UnitId) -> impl Iterator<Item = (Origin, &Effect)> {
        let is_borrowed = move |held: &&Held| match held.tenure {
            Tenure::Lent => held.giver != unit,
            Tenure::Gained => true,
            Tenure::Printed | Tenure::Granted { .. } => false,
        };
        self.all_effects(unit).filter(is_borrowed).map(|held| (held.origin, &*held.effect))
    }
}
