//! What an attack can come to, beyond its numbers.

use super::Scope;
use crate::ability::{Change, Rule, Trigger};
use crate::game::task::{Part, Task};
use crate::game::{Action, Aim, Attack, Means, Origin, Reaction, Table, UnitId};

impl Table {
    /// Whether a figure of Damage 0 has nothing that would make a hit count.
    pub(super) fn is_harmless(&self, attack: &Attack) -> bool {
        let unit = attack.aim.unit;
        self[unit].card.damage == 0
            && ![Trigger::Declares, Trigger::BeforeRoll, Trigger::Attacks]
                .into_iter()
                .any(|on| self.answers(unit, on))
            && self.forecast(attack).critical_damage() == 0
    }

    /// Whether it has no attack worth making, and nothing to do instead of one.
    pub(super) fn can_only_move(&self, unit: UnitId) -> bool {
        let attack = |target| Attack::new(Aim { unit, target, means: Means::Attack });
        self[unit].card.damage == 0
            && !self.answers(unit, Trigger::Instead)
            && !self.answers(unit, Trigger::AfterCharge)
            && self.enemies(unit).all(|enemy| self.is_harmless(&attack(enemy)))
    }

    /// Which of a series the waiting attack is, and how many there can be.
    pub fn attack_count(&self, attack: &Attack) -> (usize, usize) {
        let Aim { unit, target, means } = attack.aim;
        let (made, all) = match (means, self.state.turn_of(unit)) {
            (Means::ByHand, _) => return (1, 1),
            (Means::Attack, Some(turn)) => {
                let may_go_on = turn.moved == 0
                    || self.obeys_in(unit, Rule::AttacksAfterMoving, Scope::with(target));
                let allowed = if may_go_on { self.attacks_allowed(unit, target) } else { 1 };
                (turn.attacks.len(), allowed)
            }
            (Means::Ability(origin), Some(_)) => {
                let aims = self.state.this_turn.aims.iter();
                let made = aims.filter(|aim| (aim.unit, aim.means) == (unit, means)).count();
                (made, made + self.attacks_to_come(unit, origin))
            }
            _ => (1, 1),
        };
        let is_doubled = attack.twin || self.obeys_in(unit, Rule::Twin, Scope::of_attacker(attack));
        let each = 1 + usize::from(is_doubled);
        (made.saturating_sub(1) * each + 1 + usize::from(attack.twin), all.max(made).max(1) * each)
    }

    /// The attacks of a figure's ability that are on the agenda and not yet aimed.
    fn attacks_to_come(&self, unit: UnitId, origin: Origin) -> usize {
        let after = |action: &Action, done: usize| {
            let attacks = action.effect.what.iter().skip(done).filter(|change| match change {
                Change::Then(next) => next.attacks(),
                _ => change.is_attack(),
            });
            if (action.unit, action.origin) == (unit, origin) { attacks.count() } else { 0 }
        };
        let count = |task: &Task| match task {
            Task::Apply(apply) if apply.part == Part::What => after(&apply.action, apply.done),
            Task::React(Reaction::Order { action, targets }) => after(action, 0) * targets.len(),
            _ => 0,
        };
        self.state.agenda.iter().map(count).sum()
    }

    /// What may yet stand between a hit and its full effect, each once.
    pub fn defences(&self, attack: &Attack) -> Vec<Origin> {
        let Aim { unit, target, .. } = attack.aim;
        let scope = Scope { blow: Some(self.blow(attack)), ..Scope::with(unit) };
        let mut answers = Vec::new();
        if !self.obeys(unit, Rule::Unstoppable) {
            let guarding = Scope { other: Some(target), ..scope };
            answers.extend(self.answers_of(target, Trigger::Hit, scope));
            answers.extend(self.answers_among(self.allies(target), Trigger::AllyHit, guarding));
            answers.extend(self.answers_of(target, Trigger::Damaged, scope));
        }
        answers.extend(self.answers_of(target, Trigger::Falling, scope));
        let mut origins = Vec::new();
        for answer in answers {
            if !origins.contains(&answer.origin) && self.pay_for(&answer).is_ok() {
                origins.push(answer.origin);
            }
        }
        origins
    }
}
