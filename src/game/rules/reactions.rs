//! What a player may do out of turn. A reaction with nobody to pick is passed over unasked.

use super::require;
use crate::ability::{Change, Rule, Targets, Trigger};
use crate::game::sequel::Sequel;
use crate::game::task::Task;
use crate::game::{Action, Event, Place, Reaction, Refusal, Table, UnitId};

impl Action {
    /// Whether it happens with no word from its player.
    fn is_automatic(&self) -> bool {
        !self.effect.may_be_declined() && !matches!(self.effect.targets, Targets::One(_))
    }
}

impl Reaction {
    pub(super) fn is_compulsory(&self) -> bool {
        match self {
            Self::Offer(actions) => actions.iter().all(|action| !action.effect.may_be_declined()),
            Self::Splash { .. } => true,
            Self::Order { .. } | Self::Swap { .. } => false,
        }
    }
}

impl Table {
    /// The figures that the player may pick.
    pub fn candidates(&self, reaction: &Reaction) -> Vec<UnitId> {
        self.state.in_play().filter(|&unit| self.react(reaction, unit).is_ok()).collect()
    }

    pub(in crate::game) fn is_a_choice(&self, reaction: &Reaction) -> bool {
        self.state.in_play().any(|unit| self.react(reaction, unit).is_ok())
    }

    /// The offered action that picking this figure takes up, and what comes of it.
    pub(in crate::game) fn picked<'a>(
        &self,
        actions: &'a [Action],
        picked: UnitId,
    ) -> Result<(&'a Action, Sequel), Refusal> {
        let mut refusal = Refusal::NotAChoice(picked);
        for action in actions.iter().filter(|action| !action.is_automatic()) {
            let chosen = match action.effect.targets {
                Targets::One(_) => Some(picked),
                Targets::Other if action.effect.attacks() && action.other == Some(picked) => None,
                Targets::Other if action.effect.attacks() => continue,
                // A figure that has fallen is picked by way of any of its targets.
                _ if action.unit == picked || !self[action.unit].in_play() => None,
                _ => continue,
            };
            match self.answer_with(action, chosen) {
                Ok(sequel) => return Ok((action, sequel)),
                Err(why) => refusal = why,
            }
        }
        Err(refusal)
    }

    fn answer_with(&self, action: &Action, chosen: Option<UnitId>) -> Result<Sequel, Refusal> {
        require(self.is_in_time(action), Refusal::WrongMoment(action.origin))?;
        let sequel = self.take_up(action, chosen)?;
        // An attack that could do nothing is not worth the question.
        if let Some(target) = chosen.or(action.other)
            && action.effect.attacks()
            && !matches!(action.effect.targets, Targets::Each(_))
            && !self.answers(action.unit, Trigger::Attacks)
        {
            require(self.forecast(&action.on(target)).damage() > 0, Refusal::NotAChoice(target))?;
        }
        Ok(sequel)
    }

    /// Whether what an action answers is still there to be answered.
    fn is_in_time(&self, action: &Action) -> bool {
        use Trigger::*;
        let (on, unit) = (action.effect.on, &self[action.unit]);
        let is_open = match (on, self.pending(on).map(|(_, task)| task)) {
            (Falling, _) => unit.hit_points == 0,
            (_, Some(Task::Harm(harm))) => harm.amount > 0,
            (_, Some(Task::Rolled(rolled))) => !rolled.attack.rerolled,
            (_, Some(Task::Failed(save))) => !save.rerolled,
            (_, Some(Task::Launch(attack))) if action.effect.does(&Change::TakeOver) => {
                self.may_aim(&attack.at(action.unit)).is_ok()
            }
            (Misses | EnemyHits | FailsSave | InitiativeRolled | Targeted | ForceUsed, None) => {
                false
            }
            _ => true,
        };
        is_open && (unit.in_play() || matches!(on, Falls | AtOnce))
    }

    pub(super) fn react(&self, reaction: &Reaction, picked: UnitId) -> Result<Sequel, Refusal> {
        let only_if = |holds| require(holds, Refusal::NotAChoice(picked));
        self.require_in_play(picked)?;
        match reaction {
            Reaction::Offer(actions) => self.picked(actions, picked).map(|(_, sequel)| sequel),
            Reaction::Splash { action, target, chosen } => {
                let (others, room) = self.splash_left(action, *target, chosen);
                only_if(room > 0 && others.len() > room && others.contains(&picked))?;
                let (action, chosen) = (action.clone(), [chosen.as_slice(), &[picked]].concat());
                Ok(Task::React(Reaction::Splash { action, target: *target, chosen }).into())
            }
            Reaction::Order { action, targets } => {
                let is_legal = |&target: &UnitId| self.may_aim(&action.on(target)).is_ok();
                only_if(targets.contains(&picked) && is_legal(&picked))?;
                let targets: Vec<_> =
                    targets.iter().copied().filter(|&it| it != picked).filter(is_legal).collect();
                only_if(!targets.is_empty())?;
                let rest = Reaction::Order { action: action.clone(), targets };
                Ok(Sequel::from(action.applied_to(picked)).then(Task::React(rest)))
            }
            Reaction::Swap { action, first } => {
                only_if(self.may_swap(action, *first, picked))?;
                let to = |unit, other: UnitId| {
                    Some(Event::Placed { unit, at: Place(self[other].space?) })
                };
                Ok(Sequel::default().events(to(*first, picked)).events(to(picked, *first)))
            }
        }
    }

    pub(super) fn decline(&self, reaction: &Reaction) -> Sequel {
        match reaction {
            Reaction::Offer(actions) => {
                let mut automatic = actions.iter().filter(|action| action.is_automatic());
                automatic.find_map(|action| self.answer_with(action, None).ok()).unwrap_or_default()
            }
            Reaction::Splash { action, target, chosen } => {
                let (others, room) = self.splash_left(action, *target, chosen);
                let struck = [*target].into_iter().chain(chosen.iter().copied());
                self.strike(action, struck.chain(others.into_iter().take(room)).collect())
            }
            Reaction::Order { action, targets } => self.strike(action, targets.clone()),
            Reaction::Swap { .. } => Sequel::default(),
        }
    }

    /// The figures beside a target that could still be struck, and how many more must be.
    pub(super) fn splash_left(
        &self,
        action: &Action,
        target: UnitId,
        chosen: &[UnitId],
    ) -> (Vec<UnitId>, usize) {
        let room = usize::from(action.effect.splash).saturating_sub(chosen.len());
        if room == 0 {
            return (Vec::new(), 0);
        }
        let filters = action.effect.targets.who().map_or(&[][..], |who| &who.only);
        let is_struck = |&other: &UnitId| {
            !chosen.contains(&other)
                && filters.iter().all(|filter| self.passes(action.unit, filter, other))
                && self.immunity(action, other).is_none()
        };
        (self.neighbours(target).filter(is_struck).collect(), room)
    }

    pub(super) fn may_swap(&self, action: &Action, first: UnitId, second: UnitId) -> bool {
        let is_whole = |unit: UnitId| {
            self[unit].space.is_some_and(|space| space.width() == self[first].card.size.width())
        };
        let is_a_target = |who| self.may_pick(action, who, &action.on(second)).is_ok();
        first != second
            && self[first].card.size == self[second].card.size
            && is_whole(first)
            && is_whole(second)
            && !self.obeys(second, Rule::Immovable)
            && action.effect.targets.who().is_some_and(is_a_target)
    }
}
