//! Overrides: the table is the truth. Each leaves the present question waiting, if it still can.

use std::sync::Arc;

use super::require;
use crate::ability::{Change, Effect, Stat};
use crate::game::sequel::Sequel;
use crate::game::task::{Fall, Task};
use crate::game::{Aim, Attack, Event, Gained, Means, Origin, Override, Refusal, Table, UnitId};
use crate::roster::Card;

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
                let effect = Effect::default().what(given.map(|(&it, by)| Change::Bonus(it, by)));
                effect.check().map_err(Refusal::BadCard)?;
                let (origin, effect) = (Origin::Players, Arc::new(effect));
                let gained = Gained { origin, giver: unit, lasts, commands: false, effect };
                marked.event(Event::Gained { unit, gained })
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
}
