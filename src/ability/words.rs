//! An effect in a line, put together from its parts, so that it says what the game does.

use super::{
    Change, Condition, Effect, Filter, Line, Placement, Roller, Save, Targets, Trigger, Who,
};
use crate::text::{excerpt, msg, tr};

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(", ")
}

fn filters(filters: &[Filter]) -> String {
    joined(filters.iter().map(Filter::describe))
}

fn changes(changes: &[Change]) -> String {
    joined(changes.iter().map(Change::describe))
}

/// Alternatives, or a gap that is still to be filled.
fn either<T: ToString>(choices: &[T]) -> String {
    let choices: Vec<String> = choices.iter().map(|choice| excerpt(&choice.to_string())).collect();
    if choices.is_empty() { "…".into() } else { choices.join(" / ") }
}

impl Effect {
    /// What it does, as a sentence.
    pub fn describe(&self) -> String {
        let clause = self.clause();
        let mut letters = clause.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).chain(['.']).collect()
    }

    fn clause(&self) -> String {
        let mut head = Vec::new();
        if !self.who.is_itself() {
            head.push(self.who.describe());
        }
        if !matches!(self.on, Trigger::Always | Trigger::AtOnce) {
            head.push(tr!(self.on.id()));
        }
        head.extend(self.when.iter().map(Condition::describe));
        if self.cost() > 0 {
            head.push(tr!("effect-cost", count = self.cost()));
        } else if self.optional {
            head.push(tr!("effect-optional"));
        }
        let mut body = Vec::new();
        if !self.what.is_empty() {
            body.push(changes(&self.what));
        }
        body.extend(self.save.as_ref().map(Save::describe));
        let parts = [joined(head), self.targets_clause(), body.join("; ")];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
    }

    fn targets_clause(&self) -> String {
        let targets = match &self.targets {
            Targets::Itself => return String::new(),
            targets => targets.describe(),
        };
        match self.splash {
            0 => targets,
            Self::ALL_ADJACENT => tr!("effect-splash-all", targets = targets),
            count => tr!("effect-splash", targets = targets, count = count),
        }
    }
}

impl Targets {
    pub fn describe(&self) -> String {
        match self {
            Self::Itself => tr!("group-itself"),
            Self::Other => tr!("targets-other"),
            Self::BesideOther => tr!("targets-beside-other"),
            Self::One(who) => tr!("targets-one", who = who.describe()),
            Self::Each(who) => tr!("targets-each", who = who.describe()),
        }
    }
}

impl Save {
    fn describe(&self) -> String {
        let mut parts = vec![tr!("effect-save-needs", needs = self.needs)];
        if self.by != Roller::Target {
            parts.push(tr!(self.by.id()));
        }
        if !self.failed.is_empty() {
            parts.push(tr!("effect-save-failed", what = changes(&self.failed)));
        }
        if !self.made.is_empty() {
            parts.push(tr!("effect-save-made", what = changes(&self.made)));
        }
        joined(parts)
    }
}

impl Who {
    pub fn describe(&self) -> String {
        let mut limits = Vec::new();
        if self.line != Line::Any {
            limits.push(tr!(self.line.id()));
        }
        limits.extend(self.within.map(|range| tr!("who-within", range = range)));
        limits.extend(self.only.iter().map(Filter::describe));
        if self.droids_too {
            limits.push(tr!("who-droids-too"));
        }
        let group = tr!(self.group.id());
        if limits.is_empty() { group } else { format!("{group} ({})", joined(limits)) }
    }
}

impl Filter {
    pub fn describe(&self) -> String {
        let message = match self {
            Self::Unique => msg!("is-unique"),
            Self::NonUnique => msg!("is-non-unique"),
            Self::Trooper => msg!("is-trooper"),
            Self::Droid => msg!("is-droid"),
            Self::NonDroid => msg!("is-non-droid"),
            Self::Living => msg!("is-living"),
            Self::Nonliving => msg!("is-nonliving"),
            Self::Emperor => msg!("is-emperor"),
            Self::Vehicle => msg!("is-vehicle"),
            Self::LightsaberUser => msg!("is-lightsaber-user"),
            Self::Named(names) => msg!("is-named", names = either(names)),
            Self::Faction(names) => msg!("is-of-faction", names = either(names)),
            Self::BaseAtMost(width) => msg!("is-base-at-most", width = *width),
            Self::Huge => msg!("is-huge"),
            Self::Damage(amount) => msg!("is-damage", amount = *amount),
            Self::Commander => msg!("is-commander"),
            Self::ForceUser => msg!("is-force-user"),
            Self::NoForceUser => msg!("is-no-force-user"),
            Self::Has(kind) => msg!("is-with", ability = kind.name()),
            Self::Lacks(kind) => msg!("is-without", ability = kind.name()),
            Self::Activated => msg!("is-activated"),
            Self::Ready => msg!("is-ready"),
            Self::Wounded => msg!("is-wounded"),
            Self::AboveHalf => msg!("is-above-half"),
            Self::AtMostHalf => msg!("is-at-most-half"),
            Self::Below(amount) => msg!("is-below", amount = *amount),
            Self::Defeated => msg!("is-defeated"),
            Self::Namesake => msg!("is-namesake"),
            Self::Costlier => msg!("is-costlier"),
            Self::Marked => msg!("is-marked"),
        };
        message.to_string()
    }
}

impl Condition {
    pub fn describe(&self) -> String {
        let message = match self {
            Self::OwnTurn => msg!("if-own-turn"),
            Self::NotMoved => msg!("if-not-moved"),
            Self::HasMoved => msg!("if-has-moved"),
            Self::CanMove => msg!("if-can-move"),
            Self::Adjacent => msg!("if-adjacent"),
            Self::Distant => msg!("if-distant"),
            Self::Within(range) => msg!("if-within", range = *range),
            Self::Itself(filter) => msg!("if-itself", filter = filter.describe()),
            Self::Other(filter) => msg!("if-other", filter = filter.describe()),
            Self::Attacker(filter) => msg!("if-attacker", filter = filter.describe()),
            Self::HelpedBy(filter) => msg!("if-helped-by", filter = filter.describe()),
            Self::AtLeast(count, who) => msg!("if-at-least", count = *count, who = who.describe()),
            Self::AtMost(count, who) => msg!("if-at-most", count = *count, who = who.describe()),
            Self::Melee => msg!("if-melee"),
            Self::Ranged => msg!("if-ranged"),
            Self::Lightsaber => msg!("if-lightsaber"),
            Self::NoLightsaber => msg!("if-no-lightsaber"),
            Self::Opportunity => msg!("if-opportunity"),
            Self::TurnAttack => msg!("if-turn-attack"),
            Self::InCover => msg!("if-in-cover"),
            Self::SecondHit => msg!("if-second-hit"),
            Self::AllAdjacent => msg!("if-all-adjacent"),
            Self::SameTarget => msg!("if-same-target"),
            Self::Landed => msg!("if-landed"),
            Self::Missed => msg!("if-missed"),
            Self::Critical => msg!("if-critical"),
            Self::Die(from, to) if from == to => msg!("if-die", rolls = *from),
            Self::Die(from, to) => msg!("if-die", rolls = format!("{from}–{to}")),
            Self::SavedBy(kind) => msg!("if-saved-by", ability = kind.name()),
            Self::Initiative(rolls) => msg!("if-initiative", rolls = either(rolls)),
            Self::OncePerTurn => msg!("if-once-per-turn"),
            Self::OncePerRound => msg!("if-once-per-round"),
            Self::OncePerEnemy => msg!("if-once-per-enemy"),
        };
        message.to_string()
    }
}

impl Change {
    pub fn describe(&self) -> String {
        let bonus = |stat: &super::Stat, amount: &i16| {
            msg!("do-bonus", stat = msg!(stat.id()), amount = format!("{amount:+}"))
        };
        let message = match self {
            Self::Bonus(stat, amount) => bonus(stat, amount),
            Self::BonusPerNearby(stat, amount, who) => {
                msg!("do-bonus-per-nearby", bonus = bonus(stat, amount), who = who.describe())
            }
            Self::BonusPerNearOther(stat, amount, who) => {
                msg!("do-bonus-per-near-other", bonus = bonus(stat, amount), who = who.describe())
            }
            Self::Set(quantity, to) => msg!(quantity.id(), count = *to),
            Self::Rule(rule) => msg!(rule.id()),
            Self::Grant(ability) => msg!("do-grant", ability = ability.to_string()),
            Self::Lose(kind) => msg!("do-lose", ability = kind.name()),
            Self::Label(name) => msg!("do-label", name = excerpt(name)),
            Self::Ignore(name) => msg!("do-ignore", name = excerpt(name)),
            Self::Discount(points, only) => {
                msg!("do-discount", points = *points, only = filters(only))
            }
            Self::Admit(only) => msg!("do-admit", only = filters(only)),
            Self::Join(factions) => msg!("do-join", names = either(factions)),
            Self::Reinforce(points, only) => {
                msg!("do-reinforce", points = *points, only = filters(only))
            }
            Self::Damage(amount) => msg!("do-damage", amount = *amount),
            Self::Heal(amount) => msg!("do-heal", amount = *amount),
            Self::Restore => msg!("do-restore"),
            Self::Defeat => msg!("do-defeat"),
            Self::Activate => msg!("do-activate"),
            Self::Force(points) => msg!("do-force", amount = format!("{points:+}")),
            Self::ExtraSpend => msg!("do-extra-spend"),
            Self::Haste(squares) => msg!("do-haste", count = *squares),
            Self::Attack => msg!("do-attack"),
            Self::Throw => msg!("do-throw"),
            Self::MoveItsSpeed => msg!("do-move-speed"),
            Self::Move(squares) => msg!("do-move", count = *squares),
            Self::Slip(squares) => msg!("do-slip", count = *squares),
            Self::Put(Placement::Push(squares)) => msg!("do-push", count = *squares),
            Self::Put(Placement::PushOut(range)) => msg!("do-push-out", range = *range),
            Self::Put(Placement::Within(range)) => msg!("do-put-within", range = *range),
            Self::Put(Placement::Beside) => msg!("do-put-beside"),
            Self::Swap => msg!("do-swap"),
            Self::Carry => msg!("do-carry"),
            Self::ChangeSides => msg!("do-change-sides"),
            Self::OpenDoor => msg!("do-open-door"),
            Self::Reserves(points, only) => {
                msg!("do-reserves", points = *points, only = filters(only))
            }
            Self::ReservesBeside(points, only) => {
                msg!("do-reserves-beside", points = *points, only = filters(only))
            }
            Self::Gain(lasts, effect) => {
                msg!("do-gain", lasts = msg!(lasts.id()), effect = effect.clause())
            }
            Self::Accumulate(effect) => msg!("do-accumulate", effect = effect.clause()),
            Self::Command(effect) => msg!("do-command", effect = effect.clause()),
            Self::End => msg!("do-end"),
            Self::Then(effect) => msg!("do-then", effect = effect.clause()),
            Self::Order(effect) => msg!("do-order", effect = effect.clause()),
            Self::Prevent => msg!("do-prevent"),
            Self::Reduce(amount) => msg!("do-reduce", amount = *amount),
            Self::Resist(amount) => msg!("do-resist", amount = *amount),
            Self::Absorb => msg!("do-absorb"),
            Self::Reflect => msg!("do-reflect"),
            Self::TakeOver => msg!("do-take-over"),
            Self::Reroll => msg!("do-reroll"),
            Self::Cancel => msg!("do-cancel"),
        };
        message.to_string()
    }
}
