//! Damage, the saves against it, and defeat.

use super::Scope;
use crate::ability::{Rule, Trigger};
use crate::game::sequel::Sequel;
use crate::game::task::{Apply, Fall, Part, Task};
use crate::game::{Action, Defence, Event, Harm, Save, Table, UnitId};

impl Harm {
    /// Damage that no attack deals.
    pub(super) const fn plain(victim: UnitId, amount: u16) -> Self {
        Self { victim, amount, blow: None, next: Defence::Shields { rolled: 0 } }
    }
}

impl Table {
    /// The Hit Points of a figure that the players bring back from defeat.
    pub(super) const REVIVED: u16 = 10;

    /// Reading: free saves against a hit come first, then those paid with Force, then a Bodyguard.
    /// Of what lessens damage, saves come first, and what costs Force comes last.
    pub(super) fn harm(&self, harm: Harm) -> Sequel {
        let Harm { victim, amount, blow, next } = harm;
        if amount == 0 || !self[victim].in_play() {
            return Sequel::default();
        } else if blow.is_some_and(|blow| self.obeys(blow.attacker, Rule::Unstoppable)) {
            return self.wound(harm);
        }
        let scope = Scope { other: blow.map(|blow| blow.attacker), blow, ..Scope::default() };
        let (onward, none) = (|next| Task::Harm(Harm { next, ..harm }), Sequel::default());
        let to_the_hit = |is_paid: bool| {
            let answers = self.answers_of(victim, Trigger::Hit, scope).into_iter();
            answers.filter(move |action| (action.effect.cost() > 0) == is_paid)
        };
        match next {
            Defence::Dodge => none.offering(to_the_hit(false)).then(onward(Defence::Block)),
            Defence::Block => none.offering(to_the_hit(true)).then(onward(Defence::Bodyguard)),
            Defence::Bodyguard => {
                let scope = Scope { other: Some(victim), ..scope };
                let guards = self.answers_among(self.allies(victim), Trigger::AllyHit, scope);
                none.offering_one_of(guards).then(onward(Defence::Shields { rolled: 0 }))
            }
            Defence::Shields { rolled } => {
                let mut answers = self.answers_of(victim, Trigger::Damaged, scope);
                answers.sort_by_key(|it| (it.effect.cost(), it.effect.save.is_none()));
                match answers.into_iter().nth(rolled.into()) {
                    Some(answer) => none
                        .offering([answer])
                        .then(onward(Defence::Shields { rolled: rolled + 1 })),
                    None => self.wound(harm),
                }
            }
        }
    }

    fn wound(&self, Harm { victim: unit, amount, blow, .. }: Harm) -> Sequel {
        let left = self[unit].hit_points.saturating_sub(amount);
        let sequel = Sequel::from(Event::Damaged { unit, amount, left });
        if left > 0 || self[unit].hit_points == 0 {
            return sequel;
        }
        self.falling(sequel, Fall { unit, attacker: blow.map(|blow| blow.attacker) })
    }

    pub(super) fn defeat(&self, unit: UnitId) -> Sequel {
        if self[unit].hit_points == 0 {
            return Sequel::default();
        }
        self.falling(Event::HitPointsSet { unit, to: 0 }.into(), Fall { unit, attacker: None })
    }

    /// What may yet save a figure comes before its last acts.
    fn falling(&self, sequel: Sequel, fall: Fall) -> Sequel {
        let scope = Scope { other: fall.attacker, ..Scope::default() };
        let mut answers = self.answers_of(fall.unit, Trigger::Falling, scope);
        answers.sort_by_key(|it| (it.effect.save.is_none(), it.effect.cost()));
        sequel.offering(answers).then(Task::Fall(fall))
    }

    /// `None` if the figure is unhurt.
    pub(super) fn healing(&self, unit: UnitId, amount: u16) -> Option<Event> {
        let to = self[unit].hit_points.saturating_add(amount).min(self[unit].card.hit_points);
        (to > self[unit].hit_points).then_some(Event::HitPointsSet { unit, to })
    }

    pub(in crate::game) fn needs_save(&self, save: &Save) -> bool {
        self[save.unit].in_play() && self[save.target].in_play()
    }

    pub(super) fn roll_save(&self, save: &Save, die: u8) -> Sequel {
        let (unit, action, made) = (save.unit, &save.action, u16::from(die) >= save.needs());
        let rolled = Sequel::from(Event::SaveRolled { unit, ability: action.origin, die, made });
        // Whose doing the save is against.
        let other = if unit == action.unit { action.other } else { Some(action.unit) };
        let scope = Scope { other, saved: Some((action.origin, die)), ..Scope::default() };
        if made {
            let answers = self.answers_of(unit, Trigger::Saves, scope);
            return rolled.offering(answers).then(save.outcome(Part::Made));
        }
        let mut answers = self.answers_of(unit, Trigger::FailsSave, scope);
        if self.may_have_force(unit) {
            answers.push(Action::of_the_force(unit, Trigger::FailsSave, other));
        }
        rolled.offering(answers).then(Task::Failed(save.clone()))
    }

    /// Removes a figure, and sets off what its defeat triggers.
    pub(super) fn fall(&self, Fall { unit, attacker }: Fall) -> Sequel {
        if !self[unit].in_play() || self[unit].hit_points > 0 {
            return Sequel::default();
        }
        let own =
            self.answers_of(unit, Trigger::Falls, Scope { other: attacker, ..Scope::default() });
        let victors = attacker.into_iter().filter(|&it| self[it].side != self[unit].side);
        Sequel::from(Event::Defeated { unit })
            .events(self.release_door(unit))
            .offering(own)
            .offering(self.answers_among(victors, Trigger::Defeats, Scope::with(unit)))
            .offering(self.answers_among(self.allies(unit), Trigger::AllyFalls, Scope::with(unit)))
    }
}

impl Save {
    pub(super) fn outcome(&self, part: Part) -> Task {
        Task::Apply(Apply { action: self.action.clone(), target: self.target, part, done: 0 })
    }
}
