//! Short ways to write an effect, for the table and the patterns.

use std::sync::Arc;

use super::{
    Ability, AbilityKind, Change, Condition, Effect, Filter, Group, Lasts, Line, Quantity, Roller,
    Rule, Save, Stat, Targets, Trigger, Who,
};

pub const FOLLOWERS: Who = Who::new(Group::Followers);
pub const ALLIES: Who = Who::new(Group::Allies);
pub const SQUAD: Who = Who::new(Group::Squad);
pub const ENEMIES: Who = Who::new(Group::Enemies);
pub const OTHERS: Who = Who::new(Group::Others);
pub const EVERYONE: Who = Who::new(Group::Everyone);

pub fn legal() -> Who {
    ENEMIES.line(Line::LegalTarget)
}

pub fn adjacent(who: Who) -> Who {
    who.line(Line::Adjacent)
}

pub fn named(name: &str) -> Filter {
    Filter::Named(vec![name.into()])
}

pub fn faction(name: &str) -> Filter {
    Filter::Faction(vec![name.into()])
}

pub fn signed(amount: impl Into<i32>) -> i16 {
    amount.into().clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

pub fn attack(amount: impl Into<i32>) -> Change {
    Change::Bonus(Stat::Attack, signed(amount))
}

pub fn defense(amount: impl Into<i32>) -> Change {
    Change::Bonus(Stat::Defense, signed(amount))
}

pub fn damage(amount: impl Into<i32>) -> Change {
    Change::Bonus(Stat::Damage, signed(amount))
}

pub fn gain(lasts: Lasts, effect: Effect) -> Change {
    Change::Gain(lasts, Arc::new(effect))
}

pub fn then(effect: Effect) -> Change {
    Change::Then(Arc::new(effect))
}

pub fn has(changes: impl IntoIterator<Item = Change>) -> Effect {
    on(Trigger::Always).what(changes)
}

pub fn rule(rule: Rule) -> Effect {
    has([Change::Rule(rule)])
}

pub fn set(quantity: Quantity, to: u16) -> Effect {
    has([Change::Set(quantity, to)])
}

pub fn grant(kind: AbilityKind) -> Effect {
    has([Change::Grant(Ability::Known(kind, 0))])
}

pub fn label(name: &str) -> Effect {
    has([Change::Label(name.into())])
}

pub fn on(trigger: Trigger) -> Effect {
    Effect { on: trigger, ..Effect::default() }
}

impl Effect {
    /// For these figures, in place of its own.
    pub fn to(self, who: Who) -> Self {
        Self { who, ..self }
    }

    pub fn when(mut self, conditions: impl IntoIterator<Item = Condition>) -> Self {
        self.when.extend(conditions);
        self
    }

    pub fn force(self, points: u16) -> Self {
        Self { force: Some(points), ..self }
    }

    pub fn may(self) -> Self {
        Self { optional: true, ..self }
    }

    pub fn other(self) -> Self {
        Self { targets: Targets::Other, ..self }
    }

    pub fn beside_other(self) -> Self {
        Self { targets: Targets::BesideOther, ..self }
    }

    pub fn one(self, who: Who) -> Self {
        Self { targets: Targets::One(who), ..self }
    }

    pub fn each(self, who: Who) -> Self {
        Self { targets: Targets::Each(who), ..self }
    }

    pub fn splash(self, figures: u8) -> Self {
        Self { splash: figures, ..self }
    }

    pub fn all_beside(self) -> Self {
        self.splash(Self::ALL_ADJACENT)
    }

    pub fn what(mut self, changes: impl IntoIterator<Item = Change>) -> Self {
        self.what.extend(changes);
        self
    }

    /// These happen unless the save is made.
    pub fn unless(mut self, needs: u16, changes: impl IntoIterator<Item = Change>) -> Self {
        self.save.get_or_insert(Save::of(needs)).failed.extend(changes);
        self
    }

    /// These happen if the save is made.
    pub fn saving(mut self, needs: u16, changes: impl IntoIterator<Item = Change>) -> Self {
        self.save.get_or_insert(Save::of(needs)).made.extend(changes);
        self
    }

    pub fn rolled_by(mut self, roller: Roller) -> Self {
        if let Some(save) = &mut self.save {
            save.by = roller;
        }
        self
    }
}
