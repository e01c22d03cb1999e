//! The short form of a commander effect: one bonus or grant, on one condition.

use serde::{Deserialize, Serialize};

use crate::ability::{self, Ability, Change, Condition, Effect, Group, Quantity, Stat};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ShortForm {
    who: Who,
    only: Vec<Filter>,
    /// `None` reaches anywhere.
    within: Option<u16>,
    when: When,
    attack: i16,
    defense: i16,
    damage: i16,
    grants: Vec<Ability>,
    extra_move: u16,
    activations: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Who {
    #[default]
    Followers,
    Allies,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Filter {
    Trooper,
    Unique,
    NonUnique,
    Droid,
    Named(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum When {
    #[default]
    Always,
    NotMoved,
    TargetAdjacent,
    TargetActivated,
}

impl ShortForm {
    /// The effects that it stands for. If it gives nothing, that is one empty effect.
    pub fn effects(&self) -> Vec<Effect> {
        let mut what = Vec::new();
        for (&stat, amount) in Stat::ALL.iter().zip([self.attack, self.defense, self.damage]) {
            if amount != 0 {
                what.push(Change::Bonus(stat, amount));
            }
        }
        what.extend(self.grants.iter().cloned().map(Change::Grant));
        if self.extra_move > 0 {
            what.push(Change::Set(Quantity::ExtraMove, self.extra_move));
        }
        let mut effects = Vec::new();
        if !what.is_empty() || self.activations.is_none() {
            effects.push(Effect { who: self.who(), when: self.when(), what, ..Effect::default() });
        }
        if let Some(count) = self.activations {
            let what = vec![Change::Set(Quantity::Activations, count.into())];
            effects.push(Effect { what, ..Effect::default() });
        }
        effects
    }

    fn who(&self) -> ability::Who {
        let group = match self.who {
            Who::Followers => Group::Followers,
            Who::Allies => Group::Allies,
        };
        let only = self.only.iter().map(|filter| match filter {
            Filter::Trooper => ability::Filter::Trooper,
            Filter::Unique => ability::Filter::Unique,
            Filter::NonUnique => ability::Filter::NonUnique,
            Filter::Droid => ability::Filter::Droid,
            Filter::Named(name) => ability::Filter::Named(vec![name.clone()]),
        });
        ability::Who { within: self.within, only: only.collect(), ..ability::Who::new(group) }
    }

    fn when(&self) -> Vec<Condition> {
        match self.when {
            When::Always => Vec::new(),
            When::NotMoved => vec![Condition::NotMoved],
            When::TargetAdjacent => vec![Condition::Adjacent],
            When::TargetActivated => vec![Condition::Other(ability::Filter::Activated)],
        }
    }
}
