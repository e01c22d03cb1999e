//! A card with its abilities looked up, ready for the rules' questions.

use std::ops::Deref;
use std::sync::Arc;

use super::names::faction_key;
use super::{Card, key};
use crate::ability::{Ability, AbilityKind, Change, Effect, Filter, Rule, Trigger};
use crate::map::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    card: Card,
    /// Each automated ability, with its place among the printed ones.
    pub automated: Vec<(usize, Arc<[Arc<Effect>]>)>,
    pub commands: Vec<Arc<Effect>>,
    /// The rules that it always has.
    rules: u64,
    /// Its name and its labels, as [`key`]s.
    names: Vec<String>,
    faction_key: String,
    is_trooper: bool,
    has_lightsaber: bool,
}

impl Profile {
    pub fn new(card: Card) -> Self {
        let mut automated = Vec::new();
        for (index, ability) in card.printed().enumerate() {
            // A commander is no follower, even if its effect is by hand.
            if !card.is_by_hand(ability) || ability.kind() == Some(AbilityKind::CommanderEffect) {
                automated.extend(card.rules_of(ability).map(|effects| (index, effects)));
            }
        }
        let (mut rules, mut names) = (0, vec![key(&card.name)]);
        for effect in automated.iter().flat_map(|(_, effects)| effects.iter()) {
            if effect.who.is_itself() && effect.when.is_empty() {
                rules |= effect.rules();
                names.extend(effect.what.iter().filter_map(|change| match change {
                    Change::Label(label) => Some(key(label)),
                    _ => None,
                }));
            }
        }
        Self {
            commands: card.commander_effects().into_iter().map(Arc::new).collect(),
            faction_key: faction_key(&card.faction),
            is_trooper: names.iter().any(|name| name.contains("trooper")),
            has_lightsaber: card.has_lightsaber(),
            automated,
            rules,
            names,
            card,
        }
    }

    pub const fn card(&self) -> &Card {
        &self.card
    }

    const fn always(&self, rule: Rule) -> bool {
        self.rules & rule.bit() != 0
    }

    /// A Droid that is no Cyborg, and so takes no criticals and no orders.
    pub const fn is_machine(&self) -> bool {
        self.always(Rule::Droid) && !self.always(Rule::Cyborg)
    }

    pub fn is_of_faction(&self, faction: &str) -> bool {
        self.faction_key == faction_key(faction)
    }

    /// What its abilities and commander effects always give, to anyone.
    pub fn standing_changes(&self) -> impl Iterator<Item = &Change> {
        let effects = self.automated.iter().flat_map(|(_, effects)| effects.iter());
        let standing = effects.chain(&self.commands).filter(|it| it.on == Trigger::Always);
        standing.flat_map(|effect| &effect.what)
    }

    pub fn passes_all(&self, filters: &[Filter]) -> bool {
        filters.iter().all(|filter| self.passes(filter))
    }

    /// Whether it passes a filter as it is printed, before anything has befallen it.
    pub fn passes(&self, filter: &Filter) -> bool {
        let is_droid = self.always(Rule::Droid) || self.always(Rule::Cyborg);
        let is_living = !self.is_machine() && !self.always(Rule::Mounted);
        let has_force = self.force > 0 || self.always(Rule::ForceRating);
        let has = |kind| {
            let mut automated = self.automated.iter().filter_map(|&(index, _)| self.ability(index));
            automated.any(|ability| ability.kind() == Some(kind))
        };
        let is_named = |part: &String| {
            let part = key(part);
            !part.is_empty() && self.names.iter().any(|name| name.contains(&part))
        };
        let counts_as = |faction: &String| {
            self.is_of_faction(faction)
                || (self.always(Rule::AlsoFringe) && key(faction) == key(Card::FRINGE))
        };
        match filter {
            Filter::Unique => self.is_unique(),
            Filter::NonUnique => !self.is_unique(),
            Filter::Trooper => self.is_trooper,
            Filter::Droid => is_droid,
            Filter::NonDroid => !is_droid,
            Filter::Living => is_living,
            Filter::Nonliving => !is_living,
            Filter::Emperor => self.is_emperor(),
            Filter::Vehicle => self.always(Rule::Mounted) || has(AbilityKind::Machinery),
            Filter::LightsaberUser => self.has_lightsaber,
            Filter::Named(parts) => parts.iter().any(is_named),
            Filter::Faction(factions) => factions.iter().any(counts_as),
            Filter::BaseAtMost(width) => self.size.width() <= i32::from(*width),
            Filter::Huge => self.size == Size::Huge,
            Filter::Damage(amount) => self.damage == *amount,
            Filter::Commander => self.always(Rule::Commander) || !self.commands.is_empty(),
            Filter::ForceUser => has_force,
            Filter::NoForceUser => !has_force,
            Filter::Has(kind) => has(*kind),
            Filter::Lacks(kind) => !has(*kind),
            Filter::Below(amount) => self.hit_points < *amount,
            Filter::Ready | Filter::AboveHalf => true,
            Filter::Activated | Filter::Wounded | Filter::AtMostHalf | Filter::Defeated => false,
            Filter::Namesake | Filter::Costlier | Filter::Marked => false,
        }
    }

    pub fn ability(&self, index: usize) -> Option<&Ability> {
        self.printed().nth(index)
    }
}

impl Deref for Profile {
    type Target = Card;
    fn deref(&self) -> &Card {
        &self.card
    }
}
