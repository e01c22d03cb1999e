//! What a player can work out before deciding. Nothing here changes a game or tells of a die that
//! has yet to be rolled.

use std::sync::Arc;

use super::Scope;
use crate::ability::{Trigger, Who};
use crate::game::task::Task;
use crate::game::{Action, Attack, Event, Harm, Reaction, Rolled, Save, Table, UnitId};

/// What an answer would alter.
#[derive(Clone, Copy, Debug)]
pub enum Stake<'a> {
    Harm(Harm),
    Attack(&'a Attack),
    Roll(&'a Rolled),
    FailedSave(&'a Save),
    /// Each side's dice.
    Initiative(&'a [Vec<u8>; 2]),
    /// With its chosen target.
    Action(&'a Action, Option<UnitId>),
}

impl Table {
    /// The table as it would be after these events, with the same decision waiting.
    pub fn supposing(&self, events: &[Event]) -> Self {
        let mut table = self.clone();
        table.apply(events);
        table
    }

    /// What the doors would do if the turn ended now.
    pub fn doors_at_the_turns_end(&self) -> Vec<Event> {
        self.check_doors().events
    }

    /// All the effects that a figure has now, whether or not their conditions hold.
    pub fn repertoire(&self, unit: UnitId) -> impl Iterator<Item = Action> {
        let held = self.all_effects(unit).filter(|held| held.effect.on != Trigger::Always);
        held.map(move |held| Action::new(unit, held.origin, Arc::clone(&held.effect)))
    }

    /// The target's answers to a hit by this attack, and to its damage.
    pub fn answers_to_a_hit(&self, attack: &Attack) -> Vec<Action> {
        let (target, mut answers) = (attack.aim.target, Vec::new());
        for on in
            [Trigger::Hit, Trigger::Damaged].into_iter().filter(|&it| self.answers(target, it))
        {
            let scope = Scope { blow: Some(self.blow(attack)), ..Scope::with(attack.aim.unit) };
            answers.extend(self.answers_of(target, on, scope));
        }
        answers
    }

    /// Whether an action could pick `target` among `who`, if range and sight allowed.
    pub fn suits(&self, action: &Action, who: &Who, target: UnitId) -> bool {
        self.is_meant(action.unit, who, target) && self.immunity(action, target).is_none()
    }

    /// Whom an action would strike. Where its player picks among those beside the target, any.
    pub fn victims(&self, action: &Action, chosen: Option<UnitId>) -> Vec<UnitId> {
        let Some(target) = chosen else { return self.struck_by(action) };
        let (beside, room) = self.splash_left(action, target, &[]);
        [target].into_iter().chain(beside.into_iter().take(room)).collect()
    }

    /// The action that picking this figure would take up, or go on with.
    pub fn taken_up<'a>(&self, reaction: &'a Reaction, picked: UnitId) -> Option<&'a Action> {
        match reaction {
            Reaction::Offer(actions) => Some(self.picked(actions, picked).ok()?.0),
            _ => reaction.action(),
        }
    }

    /// What an effect with this trigger would alter now.
    pub fn at_stake(&self, on: Trigger) -> Option<Stake<'_>> {
        Some(match self.pending(on)?.1 {
            Task::Harm(harm) => Stake::Harm(*harm),
            Task::Launch(attack) | Task::Attack(attack) => Stake::Attack(attack),
            Task::Rolled(rolled) => Stake::Roll(rolled),
            Task::Failed(save) => Stake::FailedSave(save),
            Task::Compare(rolls) => Stake::Initiative(rolls),
            Task::Resolve(action, chosen) => Stake::Action(action, *chosen),
            _ => return None,
        })
    }
}
