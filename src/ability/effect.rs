//! One effect: who has it, what sets it off, on what condition, and what it does to whom.

use serde::{Deserialize, Serialize};

use super::{Change, Condition, Line, Trigger, Who, is_default, worded};
use crate::text::{Message, excerpt, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    /// Who has it: the figure whose card it is on, or others round that figure.
    #[serde(skip_serializing_if = "is_default")]
    pub who: Who,
    #[serde(skip_serializing_if = "is_default")]
    pub on: Trigger,
    /// All of these must hold.
    #[serde(skip_serializing_if = "is_default")]
    pub when: Vec<Condition>,
    /// The cost of a Force power, which may be 0.
    #[serde(skip_serializing_if = "is_default")]
    pub force: Option<u16>,
    /// Whether the player may decline it, as always if it costs Force points.
    #[serde(skip_serializing_if = "is_default")]
    pub optional: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub targets: Targets,
    /// How many figures adjacent to a chosen target are struck too.
    #[serde(skip_serializing_if = "is_default")]
    pub splash: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub what: Vec<Change>,
    /// Rolled for each target, after [`Self::what`].
    #[serde(skip_serializing_if = "is_default")]
    pub save: Option<Save>,
}

/// Whom an effect's changes happen to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Targets {
    #[default]
    Itself,
    Other,
    /// Each figure adjacent to the other one.
    BesideOther,
    /// The player picks.
    One(Who),
    Each(Who),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub needs: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Roller,
    #[serde(default, skip_serializing_if = "is_default")]
    pub failed: Vec<Change>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub made: Vec<Change>,
}

worded! {
    #[derive(Default)]
    pub enum Roller {
        #[default]
        Target = "roller-target",
        User = "roller-user",
        Attacker = "roller-attacker",
    }
}

impl Save {
    /// What most saves need.
    pub const USUAL: u16 = 11;

    pub const fn of(needs: u16) -> Self {
        Self { needs, by: Roller::Target, failed: Vec::new(), made: Vec::new() }
    }
}

impl Targets {
    pub const fn who(&self) -> Option<&Who> {
        match self {
            Self::One(who) | Self::Each(who) => Some(who),
            Self::Itself | Self::Other | Self::BesideOther => None,
        }
    }
}

impl Effect {
    /// The [`splash`](Self::splash) that spares nobody.
    pub const ALL_ADJACENT: u8 = u8::MAX;
    /// The most items in any of its lists, and the most effects in an ability.
    pub const MOST_PARTS: usize = 50;
    /// How deep effects may lie inside one another.
    pub const DEEPEST: usize = 4;

    pub fn cost(&self) -> u16 {
        self.force.unwrap_or(0)
    }

    pub fn may_be_declined(&self) -> bool {
        self.optional || self.cost() > 0
    }

    /// Every change that it may make, whatever the save shows.
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.what.iter().chain(self.save.iter().flat_map(|it| it.failed.iter().chain(&it.made)))
    }

    pub fn does(&self, change: &Change) -> bool {
        self.changes().any(|own| own == change)
    }

    pub fn attacks(&self) -> bool {
        self.changes().any(Change::is_attack)
    }

    /// Whether its user picks a legal target, so that an enemy may draw the fire.
    pub fn is_aimed(&self) -> bool {
        matches!(&self.targets, Targets::One(who) if who.line == Line::LegalTarget)
    }

    /// The rules that it gives while it holds, a [bit](super::Rule::bit) each.
    pub fn rules(&self) -> u64 {
        let bit = |change: &Change| match *change {
            Change::Rule(rule) if self.on == Trigger::Always => rule.bit(),
            _ => 0,
        };
        self.what.iter().fold(0, |rules, change| rules | bit(change))
    }

    /// Checks that it is within the limits, and that each of its changes can work.
    pub fn check(&self) -> Result<(), Message> {
        self.check_at(1)
    }

    fn check_at(&self, depth: usize) -> Result<(), Message> {
        let filters = self.who.only.len() + self.targets.who().map_or(0, |who| who.only.len());
        if self.changes().next().is_none() {
            return Err(msg!("effect-empty"));
        } else if [self.changes().count(), self.when.len(), filters].iter().any(Self::is_too_many) {
            return Err(msg!("effect-too-many-parts", most = Self::MOST_PARTS));
        } else if self.on == Trigger::Always && self.when.contains(&Condition::CanMove) {
            // Whether a figure can move depends on its standing effects.
            return Err(msg!("effect-needs-moment", what = Condition::CanMove.describe()));
        } else if depth > Self::DEEPEST {
            return Err(msg!("effect-too-deep", most = Self::DEEPEST));
        }
        for change in self.changes() {
            self.check_change(change)?;
            if let Some(inner) = change.inner() {
                inner.check_at(depth + 1)?;
            }
        }
        Ok(())
    }

    fn is_too_many(count: &usize) -> bool {
        *count > Self::MOST_PARTS
    }

    fn check_change(&self, change: &Change) -> Result<(), Message> {
        let is_for_an_attack =
            matches!(change, Change::Bonus(..)) && (self.attacks() || self.on == Trigger::Helps);
        match change {
            Change::Grant(ability) if ability.kind().is_none() => {
                Err(msg!("commander-grant-unknown", given = excerpt(&ability.to_string())))
            }
            Change::Set(super::Quantity::Activations, 0) => Err(msg!("commander-no-activations")),
            _ if self.on == Trigger::Always && !change.is_standing() => {
                Err(msg!("effect-needs-moment", what = change.describe()))
            }
            _ if self.on != Trigger::Always && change.is_standing() && !is_for_an_attack => {
                Err(msg!("effect-needs-duration", what = change.describe()))
            }
            Change::Then(inner) | Change::Order(inner) if inner.on != Trigger::AtOnce => {
                Err(msg!("effect-wrong-moment", what = change.describe()))
            }
            _ if !self.can_alter(change) => {
                Err(msg!("effect-wrong-moment", what = change.describe()))
            }
            _ => Ok(()),
        }
    }

    /// Whether what a change would alter is there at this effect's moment.
    fn can_alter(&self, change: &Change) -> bool {
        use {Change::*, Trigger::*};
        match change {
            Prevent | Reduce(_) | Resist(_) | Absorb | Reflect => {
                matches!(self.on, Hit | AllyHit | Damaged)
            }
            TakeOver => matches!(self.on, AllyHit | AllyTargeted),
            Reroll => matches!(self.on, Misses | EnemyHits | FailsSave | InitiativeRolled),
            Cancel => matches!(self.on, Targeted | ForceUsed),
            OpenDoor | Haste(_) | Carry => self.on.is_action(),
            _ => true,
        }
    }
}
