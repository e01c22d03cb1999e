//! One figure's card.

use std::collections::BTreeMap;

use rapidfuzz::distance::osa;
use serde::{Deserialize, Serialize};

use super::{Custom, ShortForm, key};
use crate::ability::{Ability, AbilityKind, Effect};
use crate::map::{Figure, Size};
use crate::text::{Message, closest, excerpt, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub name: String,
    /// Who a Unique figure is. If this is empty, the name tells.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub person: String,
    pub faction: String,
    pub cost: u16,
    #[serde(default)]
    pub size: Size,
    pub hit_points: u16,
    pub defense: u16,
    pub attack: i16,
    pub damage: u16,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<Ability>,
    #[serde(default)]
    pub force: u16,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<Ability>,
    /// A commander effect in the short form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commander: Option<ShortForm>,
    /// Its other commander effects.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    /// What the user has said about its abilities, by their names without a number.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub custom: BTreeMap<String, Custom>,
}

impl Card {
    /// The faction that may join any other.
    pub const FRINGE: &str = "Fringe";
    pub const LONGEST_NAME: usize = 100;

    /// Its abilities and Force powers.
    pub fn printed(&self) -> impl Iterator<Item = &Ability> {
        self.abilities.iter().chain(&self.powers)
    }

    pub fn has(&self, kind: AbilityKind) -> bool {
        self.printed().any(|ability| ability.kind() == Some(kind))
    }

    /// A name for a figure that tells this card from others of its name.
    pub fn full_name(&self) -> String {
        format!("{} ({}, {})", self.name, self.faction, self.cost)
    }

    pub fn is_unique(&self) -> bool {
        self.has(AbilityKind::Unique) && !self.is_by_hand(&Ability::Known(AbilityKind::Unique, 0))
    }

    pub fn is_fringe(&self) -> bool {
        key(&self.faction) == key(Self::FRINGE)
    }

    pub fn is_commander(&self) -> bool {
        self.commander.is_some()
            || !self.effects.is_empty()
            || self.has(AbilityKind::CommanderEffect)
    }

    pub fn commander_effects(&self) -> Vec<Effect> {
        let short = self.commander.iter().flat_map(ShortForm::effects);
        short.chain(self.effects.iter().cloned()).collect()
    }

    /// Whether `part` is anywhere in its name.
    pub fn is_named(&self, part: &str) -> bool {
        key(&self.name).contains(&key(part))
    }

    pub fn has_force_rating(&self) -> bool {
        self.force > 0 || self.has(AbilityKind::ForceRenewal)
    }

    /// Reading: it has an ability or power named for one, or Melee Attack and a Force rating.
    pub fn has_lightsaber(&self) -> bool {
        let saber = AbilityKind::Lightsaber.name();
        self.printed().any(|ability| ability.to_string().starts_with(saber))
            || (self.has(AbilityKind::MeleeAttack) && self.has_force_rating())
    }

    /// Checks what the types of its fields can't.
    pub fn check(&self) -> Result<(), Message> {
        let texts = [&self.name, &self.person, &self.faction].map(String::clone);
        let mut texts = texts.into_iter().chain(self.printed().map(Ability::to_string));
        if key(&self.name).is_empty() {
            Err(msg!("card-no-name"))
        } else if key(&self.faction).is_empty() {
            Err(msg!("card-no-faction", name = excerpt(&self.name)))
        } else if self.printed().count() > Figure::MAX_ABILITIES {
            Err(msg!("card-too-many-abilities", most = Figure::MAX_ABILITIES))
        } else if let Some(bad) = texts.find(|text| !is_a_short_line(text)) {
            Err(msg!("card-text-unfit", given = excerpt(&bad), most = Self::LONGEST_NAME))
        } else {
            self.check_effects()
        }
    }

    fn check_effects(&self) -> Result<(), Message> {
        let commands = self.commander_effects();
        let mut lengths = vec![commands.len(), self.custom.len()];
        for Custom { effects, details, .. } in self.custom.values() {
            lengths.extend([effects.len(), details.names.len(), details.factions.len()]);
        }
        if lengths.into_iter().any(|length| length > Effect::MOST_PARTS) {
            return Err(msg!("effect-too-many-parts", most = Effect::MOST_PARTS));
        }
        let own = self.custom.values().flat_map(|custom| &custom.effects);
        commands.iter().chain(own).try_for_each(Effect::check)
    }

    /// Mends what tables do: early cards print Force Heal as Heal, some special abilities stray
    /// among the Force powers, and two abilities run together.
    pub(super) fn tidied(mut self) -> Self {
        for power in &mut self.powers {
            match power {
                Ability::Known(kind @ AbilityKind::Heal, _) => *kind = AbilityKind::ForceHeal,
                Ability::Other(name) if key(name) == "heal" => *name = "Force Heal".into(),
                _ => {}
            }
        }
        let has_strayed = |power: &mut Ability| {
            matches!(power.kind(), Some(AbilityKind::CommanderEffect | AbilityKind::Cloaked))
        };
        for strayed in self.powers.extract_if(.., has_strayed) {
            if !self.abilities.contains(&strayed) {
                self.abilities.push(strayed);
            }
        }
        if self.printed().count() < Figure::MAX_ABILITIES
            && let Some((at, both)) =
                self.abilities.iter().enumerate().find_map(|(at, it)| Some((at, it.parted()?)))
        {
            self.abilities.splice(at..=at, both);
        }
        self
    }
}

fn is_a_short_line(text: &str) -> bool {
    text.chars().count() <= Card::LONGEST_NAME && !text.contains(char::is_control)
}

/// Reads a list such as `Unique; Grenades 10`.
pub fn read_abilities(text: &str) -> impl Iterator<Item = Ability> {
    let names =
        text.split([';', ',', '|', '\n']).filter(|name| name.contains(char::is_alphanumeric));
    names.map(|name| Ability::from_name(&name.split_whitespace().collect::<Vec<_>>().join(" ")))
}

/// The abilities that half-typed text may mean, the shortest first: `gren 10` is Grenades 10.
pub fn completions(typed: &str) -> Vec<Ability> {
    let name = typed.trim().trim_end_matches(|c: char| c.is_ascii_digit());
    let (number, wanted) = (&typed.trim()[name.len()..], key(name));
    let mut kinds: Vec<AbilityKind> = AbilityKind::ALL.to_vec();
    kinds.retain(|kind| !wanted.is_empty() && key(kind.name()).contains(&wanted));
    kinds.retain(|kind| kind.may_take_a_number() || kind.name().ends_with(number));
    kinds.sort_by_key(|kind| (!key(kind.name()).starts_with(&wanted), kind.name().len()));
    let complete = |kind: AbilityKind| match kind.may_take_a_number() {
        true => Ability::from_name(&format!("{} {number}", kind.name())),
        false => Ability::Known(kind, 0),
    };
    kinds.into_iter().map(complete).collect()
}

/// Why an ability that is not automated looks like a slip: a missing number, or a misspelling.
pub fn doubt_about(ability: &Ability) -> Option<Message> {
    let Ability::Other(given) = ability else { return None };
    if ability.lacks_its_number() {
        return Some(msg!("card-ability-number", name = excerpt(given)));
    }
    let name = given.trim_end_matches(|c: char| !c.is_alphabetic());
    if let Some(kind) = AbilityKind::from_name(name).filter(|kind| !kind.takes_a_number()) {
        return Some(msg!("card-ability-variant", given = excerpt(given), name = kind.name()));
    }
    // Many real abilities are named alike, so only a near miss is taken for a slip.
    let is_near =
        |choice: &&str| (1..=2).contains(&osa::distance(key(name).chars(), key(choice).chars()));
    let unlevelled = AbilityKind::ALL.iter().map(|kind| kind.name());
    let unlevelled = unlevelled.filter(|name| !name.ends_with(|c: char| c.is_ascii_digit()));
    let choice = closest(name, unlevelled).filter(is_near)?;
    let cause = msg!("card-ability-unknown", given = excerpt(given));
    Some(msg!("did-you-mean", cause = cause, choice = choice))
}
