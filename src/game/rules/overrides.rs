//! Overrides: the table is the truth. Each leaves the present question waiting, if it still can.

use std::sync::Arc;

use super::require;
use crate::ability::{self, Ability, Change, Effect, Lasts, Stat, Trigger};
use crate::game::sequel::Sequel;
use crate::game::task::{Fall, Task};
use crate::game::{
    Action, Aim, Attack, Event, Gained, Means, Origin, Override, Refusal, Table, UnitId,
};
use crate::roster::Card;
use crate::text::excerpt;

impl Table {
    pub(super) fn overrule(&self, change: Override) -> Result<Sequel, Refusal> {
        let (marked, waiting) = (Sequel::from(Event::Overridden), self.task().clone());
        let is_over = self.state.outcome.is_some();
        let sequel = match (change, &waiting) {
            (Override::Place(unit, at), _) => {
                let is_back = !self[unit].in_play() && self[unit].hit_points == 0;
                let to = Self::REVIVED.min(self[unit].card.hit_points);
                marked
                    .event(self.stand(unit, at)?)
                    .events(is_back.then_some(Event::HitPointsSet { unit, to }))
            }
            (Override::HitPoints(unit, to), _) => {
                self.require_in_play(unit)?;
                require(to > 0 || !is_over, Refusal::Over)?;
                let fall = (to == 0).then_some(Task::Fall(Fall { unit, attacker: None }));
                marked.event(Event::HitPointsSet { unit, to }).then_all(fall)
            }
            (Override::Force(unit, to), _) => marked.event(Event::ForceSet { unit, to }),
            (Override::Activated(unit, activated), _) => {
                marked.event(Event::ActivationSet { unit, activated })
            }
            (Override::Door(door, open), _) => {
                require(open != Some(false) || !self.is_straddled(door), Refusal::DoorStraddled)?;
                marked
                    .event(Event::DoorFixed { door, open })
                    .events(open.and_then(|open| self.move_door(door, open)))
            }
            _ if is_over => return Err(Refusal::Over),
            (Override::Attack { attacker: unit, target }, _) => {
                let attack = Attack::new(Aim { unit, target, means: Means::ByHand });
                self.may_aim(&attack)?;
                marked.then(Task::Aim(attack))
            }
            (Override::Bonus(unit, by, lasts), _) => {
                let amounts = Stat::ALL.iter().zip([by.attack, by.defense, by.damage]);
                let given = amounts.filter(|&(_, amount)| amount != 0);
                marked.event(gain(unit, given.map(|(&it, by)| Change::Bonus(it, by)), lasts)?)
            }
            (Override::Ability(unit, kind, number, lasts), _) => {
                marked.event(gain(unit, [Change::Grant(Ability::Known(kind, number))], lasts)?)
            }
            (Override::Save { unit, needs, damage }, _) => {
                self.require_in_play(unit)?;
                let save = ability::Save {
                    failed: vec![Change::Damage(damage)],
                    ..ability::Save::of(needs)
                };
                let effect = Effect { on: Trigger::AtOnce, save: Some(save), ..Effect::default() };
                let action = Action::new(unit, Origin::Players, Arc::new(effect));
                marked.then(action.applied_to(unit))
            }
            (Override::Score(side, by), _) => {
                let least = i16::try_from(self.score(side)).map_or(i16::MIN, |score| -score);
                marked.event(Event::ScoreCorrected { side, by: by.max(least) })
            }
            (Override::Modifier(adjustment), Task::Attack(attack)) => {
                let attack = Attack { adjustment, ..attack.clone() };
                return Ok(marked
                    .event(Event::Adjusted { by: adjustment })
                    .then(Task::Attack(attack)));
            }
            (Override::Turn(unit), Task::Activate) => {
                self.require_in_play(unit)?;
                let turn = Self::begin_turn(unit);
                return Ok(marked.events(turn.events).then_all(turn.tasks));
            }
            (Override::EndTurn, Task::Act) => return Ok(marked.then(Task::EndTurn)),
            (Override::Modifier(_), _) => return Err(Refusal::NoAttackWaits),
            (Override::Turn(_), _) => return Err(Refusal::MidTurn),
            (Override::EndTurn, _) => return Err(Refusal::NoTurn),
        };
        Ok(sequel.then(waiting))
    }

    pub(super) fn correct(&self, unit: UnitId, card: &Card) -> Result<Sequel, Refusal> {
        card.check().map_err(Refusal::BadCard)?;
        require(card.size == self[unit].card.size, Refusal::OtherBase)?;
        let is_alike =
            |&it: &UnitId| (self[it].side, &self[it].card) == (self[unit].side, &self[unit].card);
        let changed =
            |unit| [Event::Overridden, Event::CardChanged { unit, card: Box::new(card.clone()) }];
        let events = self.state.ids().filter(is_alike).flat_map(changed);
        Ok(Sequel::default().events(events).then(self.task().clone()))
    }

    pub(super) fn label(&self, unit: UnitId, label: &str) -> Sequel {
        let label = excerpt(label).trim().to_owned();
        Sequel::from(Event::Labelled { unit, label }).then(self.task().clone())
    }
}

fn gain(
    unit: UnitId,
    changes: impl IntoIterator<Item = Change>,
    lasts: Lasts,
) -> Result<Event, Refusal> {
    let effect = Arc::new(Effect::default().what(changes));
    effect.check().map_err(Refusal::BadCard)?;
    let gained = Gained { origin: Origin::Players, giver: unit, lasts, commands: false, effect };
    Ok(Event::Gained { unit, gained })
}
