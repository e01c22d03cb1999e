//! What a user says about an ability on one card, and how that ability is played.

use std::sync::Arc;

use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::Card;
use crate::ability::{
    Ability, AbilityKind, Change, Detail, Details, Effect, Stat, Trigger, is_default, worded,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Custom {
    /// The players apply it. Of a commander effect: they apply what is not composed.
    #[serde(skip_serializing_if = "is_default")]
    pub by_hand: bool,
    /// When it is recalled while it is played by hand. `None` leaves that to the program.
    #[serde(skip_serializing_if = "is_default")]
    pub recall: Option<Vec<Moment>>,
    #[serde(skip_serializing_if = "is_default")]
    pub details: Details,
    /// What it does, in place of what the table says.
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Vec<Effect>,
}

worded! {
    /// When an ability that is played by hand can be recalled.
    pub enum Moment {
        Initiative = "recall-initiative",
        ItsTurn = "recall-its-turn",
        ItsAttacks = "recall-its-attacks",
        AttacksOnIt = "recall-attacks-on-it",
        SideAttacks = "recall-side-attacks",
    }
}

/// What must be copied from the printed card before an ability is automated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Number,
    Detail(Detail),
}

impl Moment {
    fn of(effect: &Effect) -> Self {
        use Trigger::*;
        let is_defense = |change: &Change| matches!(change, Change::Bonus(Stat::Defense, _));
        let is_bonus = |change: &Change| matches!(change, Change::Bonus(..));
        match effect.on {
            Setup | InitiativeRolled | RoundStart | FirstActivation => Self::Initiative,
            Always if effect.rules() & crate::ability::Rule::OF_INITIATIVE != 0 => Self::Initiative,
            Always if effect.what.iter().all(is_defense) => Self::AttacksOnIt,
            Always if !effect.who.is_itself() => Self::SideAttacks,
            Always if effect.what.iter().any(is_bonus) => Self::ItsAttacks,
            Helps => Self::SideAttacks,
            BeforeRoll | Declares | Misses | Attacks | Defeats => Self::ItsAttacks,
            Targeted | Hit | Damaged | Attacked | Falling | Falls | FailsSave | Saves => {
                Self::AttacksOnIt
            }
            _ => Self::ItsTurn,
        }
    }
}

impl Card {
    pub fn custom(&self, ability: &Ability) -> Option<&Custom> {
        self.custom.get(ability.name())
    }

    /// Changes what it says about an ability. Nothing is kept for one that is left as it was.
    pub fn customise(&mut self, ability: &Ability, change: impl FnOnce(&mut Custom)) {
        let mut custom = self.custom.remove(ability.name()).unwrap_or_default();
        change(&mut custom);
        if !is_default(&custom) {
            self.custom.insert(ability.name().into(), custom);
        }
    }

    /// What an ability does when it is automated. `None` if the program has no rule for it.
    pub fn rules_of(&self, ability: &Ability) -> Option<Arc<[Arc<Effect>]>> {
        match (self.custom(ability), ability) {
            (Some(custom), _) if !custom.effects.is_empty() => {
                Some(custom.effects.iter().cloned().map(Arc::new).collect())
            }
            (Some(custom), &Ability::Known(kind, n)) => Some(kind.effects(n, &custom.details)),
            (None, &Ability::Known(kind, n)) => Some(kind.effects(n, &Details::default())),
            (_, Ability::Other(_)) => None,
        }
    }

    /// What an ability lacks, if it is by hand for that reason alone.
    pub fn need(&self, ability: &Ability) -> Option<Need> {
        let custom = self.custom(ability);
        if custom.is_some_and(|custom| custom.by_hand || !custom.effects.is_empty()) {
            return None;
        } else if ability.lacks_its_number() {
            return Some(Need::Number);
        }
        let detail = ability.kind()?.detail()?;
        let is_given = custom.is_some_and(|custom| custom.details.answer(detail));
        (!is_given).then_some(Need::Detail(detail))
    }

    pub fn is_by_hand(&self, ability: &Ability) -> bool {
        match (self.custom(ability), ability.kind()) {
            (Some(custom), _) if custom.by_hand => true,
            (_, Some(AbilityKind::CommanderEffect)) => {
                self.commander.is_none() && self.effects.is_empty()
            }
            (Some(custom), _) if !custom.effects.is_empty() => false,
            (_, Some(_)) => self.need(ability).is_some(),
            (_, None) => true,
        }
    }

    /// What the players must apply themselves.
    pub fn by_hand(&self) -> impl Iterator<Item = &Ability> {
        self.printed().filter(|ability| self.is_by_hand(ability))
    }

    /// Those [by hand](Self::by_hand) that only lack a name or a number from the printed card.
    pub fn needs(&self) -> impl Iterator<Item = &Ability> {
        self.printed().filter(|ability| self.need(ability).is_some())
    }

    /// When an ability is recalled if it is by hand: as ticked, or else when its rules would work.
    pub fn moments(&self, ability: &Ability) -> Vec<Moment> {
        if let Some(ticked) = self.custom(ability).and_then(|custom| custom.recall.clone()) {
            return ticked;
        } else if ability.kind() == Some(AbilityKind::CommanderEffect) {
            return vec![Moment::ItsTurn, Moment::SideAttacks];
        }
        let numbered = if ability.lacks_its_number() { &ability.with_number(2) } else { ability };
        let Some(effects) = self.rules_of(numbered) else {
            return vec![Moment::ItsTurn, Moment::ItsAttacks, Moment::AttacksOnIt];
        };
        let is_for_squads = |change: &Change| {
            matches!(change, Change::Discount(..) | Change::Admit(_) | Change::Join(_))
        };
        let in_play = || effects.iter().filter(|effect| !effect.changes().all(is_for_squads));
        let matters = |&moment: &Moment| in_play().any(|effect| Moment::of(effect) == moment);
        Moment::ALL.iter().copied().filter(matters).collect()
    }

    /// What filling in or composing leaves as it is.
    pub(super) fn identity(&self) -> impl Hash + Eq + use<> {
        let numbers = (self.hit_points, self.defense, self.attack, self.damage, self.force);
        (self.name.clone(), self.faction.clone(), self.cost, self.size, numbers)
    }

    /// Whether it is the same card as `bare`, with more filled in or composed.
    pub(super) fn completes(&self, bare: &Self) -> bool {
        let is_kept = |old: &Ability| {
            let is_numbered =
                |new: &Ability| old.lacks_its_number() && new.name().starts_with(old.name());
            self.printed().any(|new| new == old || is_numbered(new))
        };
        self.identity() == bare.identity()
            && bare.custom.is_empty()
            && bare.commander_effects().is_empty()
            && self.printed().count() == bare.printed().count()
            && bare.printed().all(is_kept)
    }

    pub fn remove(&mut self, ability: &Ability) {
        self.abilities.retain(|other| other != ability);
        self.powers.retain(|other| other != ability);
        self.custom.remove(ability.name());
    }

    /// Puts another ability in the place of one, and keeps what was said about it.
    pub fn replace(&mut self, old: &Ability, new: &Ability) {
        for ability in self.abilities.iter_mut().chain(&mut self.powers) {
            if ability == old {
                ability.clone_from(new);
            }
        }
        if let Some(custom) = self.custom.remove(old.name()) {
            self.custom.insert(new.name().into(), custom);
        }
    }
}
