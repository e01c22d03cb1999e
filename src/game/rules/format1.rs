//! The steps of format 1, whose tasks named an ability where ours carry its effect.

use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use super::Scope;
use crate::ability::{
    Ability, AbilityKind, Change, Details, Effect, Group, Line, Rule, Trigger, Who,
};
use crate::game::task::{Fall, Rolls, Task, Walk};
use crate::game::{
    Action, Aim, Attack, Event, Gained, Harm, Means, Origin, Reaction, Rolled, Save, State, Table,
    UnitId,
};
use crate::map::Side;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum OldTask {
    Deploy,
    BeginRound,
    Initiative(Rolls),
    ChooseStarter(Side),
    Activate,
    Act,
    Walk(Walk),
    Aim(Aim),
    Launch(Aim),
    Attack(Attack),
    Conclude(Attack),
    Harm(Harm),
    Save(OldSave),
    Fall(Fall),
    React(OldReaction),
    EndTurn,
    HoldDoor(UnitId),
    ExtraMove { unit: UnitId, squares: u16, doors_checked: bool },
    CheckDoors,
    CloseTurn,
}

#[derive(Deserialize)]
pub struct OldSave {
    unit: UnitId,
    ability: AbilityKind,
    stake: Stake,
    rerolled: bool,
}

/// What a save decided.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stake {
    AllOf(Harm),
    PartOf(Harm),
    Survival { fall: Fall, saves_left: u8 },
    Target { aim: Aim, drawn_by: UnitId },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldReaction {
    Attack { unit: UnitId, means: Means, target: Option<UnitId> },
    RerollAttack(Attack),
    RerollSave(OldSave),
    Block(Harm, AbilityKind),
    Bodyguard(Harm),
    DrawFire(Aim),
    ForceSpirit { fallen: UnitId, points: u16 },
    Arc { aim: Aim, chosen: Vec<UnitId> },
    Order(Vec<Aim>),
}

/// Turns what one step stored into what it would store now.
pub struct Migration<'a> {
    state: &'a State,
    table: OnceLock<Table>,
    /// The latest attack's die.
    die: u8,
}

/// The effect by which an ability is used or set off.
fn active_effect(kind: AbilityKind, number: u16) -> Arc<Effect> {
    let effects = kind.effects(number, &Details::default());
    Arc::clone(effects.iter().find(|effect| effect.on != Trigger::Always).unwrap_or(&effects[0]))
}

/// The action for the effect inside this one: a second save.
fn second_part(action: Action) -> Action {
    let inner = action.effect.changes().find_map(|change| match change {
        Change::Then(inner) => Some(Arc::clone(inner)),
        _ => None,
    });
    Action { effect: inner.unwrap_or(action.effect), ..action }
}

fn offer(actions: Vec<Action>) -> Task {
    Task::React(Reaction::Offer(actions))
}

impl<'a> Migration<'a> {
    pub const fn new(state: &'a State, die: u8) -> Self {
        Self { state, table: OnceLock::new(), die }
    }

    fn table(&self) -> &Table {
        self.table.get_or_init(|| Table::new(self.state.clone()))
    }

    pub fn event(&self, event: Event) -> Event {
        match event {
            Event::Boosted { unit, ability } => match active_effect(ability, 0).what.first() {
                Some(&Change::Gain(lasts, ref effect)) => {
                    let (origin, effect) = (ability.into(), Arc::clone(effect));
                    let gained = Gained { origin, giver: unit, lasts, commands: false, effect };
                    Event::Gained { unit, gained }
                }
                _ => event,
            },
            Event::DoorHeld { unit, door, open, .. } => {
                let yields = open && !self.table().obeys(unit, Rule::HoldsDoors);
                Event::DoorHeld { unit, door, open, yields }
            }
            event => event,
        }
    }

    /// The tasks in its place, the most urgent last.
    pub fn task(&self, task: OldTask) -> Vec<Task> {
        vec![match task {
            OldTask::Deploy => Task::Deploy,
            OldTask::BeginRound => Task::BeginRound,
            OldTask::Initiative(rolls) => Task::Initiative(rolls),
            OldTask::ChooseStarter(side) => Task::ChooseStarter(side),
            OldTask::Activate => Task::Activate,
            OldTask::Act => Task::Act,
            OldTask::Walk(walk) => Task::Walk(walk),
            OldTask::Aim(aim) => Task::Aim(self.attack(Attack::new(aim))),
            OldTask::Launch(aim) => Task::Launch(self.attack(Attack::new(aim))),
            OldTask::Attack(attack) => Task::Attack(self.attack(attack)),
            OldTask::Conclude(attack) => Task::Conclude(self.attack(attack)),
            OldTask::Harm(harm) => Task::Harm(harm),
            OldTask::Save(save) => {
                let (at_stake, save) = self.save(save);
                return at_stake.into_iter().chain([Task::Save(save)]).collect();
            }
            OldTask::Fall(fall) => Task::Fall(fall),
            OldTask::React(reaction) => return self.reaction(reaction),
            OldTask::EndTurn => Task::EndTurn,
            OldTask::HoldDoor(unit) => Task::HoldDoor(unit),
            OldTask::ExtraMove { unit, squares, doors_checked } => {
                Task::ExtraMove { unit, squares, doors_checked }
            }
            OldTask::CheckDoors => Task::CheckDoors,
            OldTask::CloseTurn => Task::CloseTurn,
        }]
    }

    fn action(&self, unit: UnitId, means: Means, other: Option<UnitId>) -> Option<Action> {
        match (means, other) {
            (Means::Opportunity, Some(mover)) => Some(Action::of_opportunity(unit, mover)),
            // Format 1 let both of its attacks be on any legal target.
            (Means::Ability(origin @ Origin::Known(AbilityKind::LightsaberAssault)), _) => {
                let legal = Who::new(Group::Enemies).line(Line::LegalTarget);
                let attack = Effect { on: Trigger::AtOnce, ..Effect::default() };
                Some(Action::new(
                    unit,
                    origin,
                    Arc::new(attack.may().one(legal).what([Change::Attack])),
                ))
            }
            (Means::Ability(Origin::Known(kind)), _) => {
                let number = Ability::number_among(&self.table().abilities(unit), kind);
                let effect = active_effect(kind, number.unwrap_or(0));
                Some(Action { other, ..Action::new(unit, kind.into(), effect) })
            }
            _ => None,
        }
    }

    fn attack(&self, attack: Attack) -> Attack {
        let Aim { unit, target, means } = attack.aim;
        Attack { by: self.action(unit, means, Some(target)).map(|action| action.effect), ..attack }
    }

    /// A save, and the task that it may alter.
    fn save(&self, OldSave { unit, ability, stake, rerolled }: OldSave) -> (Option<Task>, Save) {
        let of = |user, number| Action::new(user, ability.into(), active_effect(ability, number));
        let (at_stake, action, target) = match stake {
            Stake::AllOf(harm) if harm.blow.is_none() => {
                let thrower = self.state.turn.as_ref().map_or(unit, |turn| turn.unit);
                (None, of(thrower, harm.amount), unit)
            }
            Stake::AllOf(harm) | Stake::PartOf(harm) => {
                let attacker = harm.blow.map(|blow| blow.attacker);
                (Some(Task::Harm(harm)), Action { other: attacker, attacker, ..of(unit, 1) }, unit)
            }
            Stake::Survival { fall, saves_left: 2.. } => {
                (Some(Task::Fall(fall)), of(unit, 0), unit)
            }
            Stake::Survival { fall, .. } => {
                (Some(Task::Fall(fall)), second_part(of(unit, 0)), unit)
            }
            Stake::Target { aim, drawn_by } => {
                (Some(Task::Launch(self.attack(Attack::new(aim)))), of(drawn_by, 0), drawn_by)
            }
        };
        (at_stake, Save { unit, action, target, rerolled, bonus: 0 })
    }

    fn reaction(&self, reaction: OldReaction) -> Vec<Task> {
        match reaction {
            OldReaction::Attack { unit, means, target } => {
                vec![offer(self.action(unit, means, target).into_iter().collect())]
            }
            OldReaction::RerollAttack(attack) => {
                let reroll =
                    Action::of_the_force(attack.aim.unit, Trigger::Misses, Some(attack.aim.target));
                let rolled = Rolled {
                    attack: self.attack(attack),
                    die: self.die,
                    critical: false,
                    harm: None,
                };
                vec![Task::Rolled(rolled), offer(vec![reroll])]
            }
            OldReaction::RerollSave(save) => {
                let (at_stake, save) = self.save(save);
                let reroll = Action::of_the_force(save.unit, Trigger::FailsSave, None);
                at_stake.into_iter().chain([Task::Failed(save), offer(vec![reroll])]).collect()
            }
            OldReaction::Block(harm, power) => {
                let attacker = harm.blow.map(|blow| blow.attacker);
                let block = self.action(harm.victim, Means::Ability(power.into()), attacker);
                vec![Task::Harm(harm), offer(block.into_iter().collect())]
            }
            OldReaction::Bodyguard(harm) => {
                let (table, scope) =
                    (self.table(), Scope { blow: harm.blow, ..Scope::with(harm.victim) });
                let guards =
                    table.answers_among(table.allies(harm.victim), Trigger::AllyHit, scope);
                vec![Task::Harm(harm), offer(guards)]
            }
            OldReaction::DrawFire(aim) => {
                let attack = self.attack(Attack::new(aim));
                let decoys = self.table().decoys(&attack);
                vec![Task::Launch(attack), offer(decoys)]
            }
            OldReaction::ForceSpirit { fallen, points } => {
                let kind = AbilityKind::ForceSpirit;
                vec![offer(vec![Action::new(fallen, kind.into(), active_effect(kind, points))])]
            }
            OldReaction::Arc { aim, chosen } => {
                let splash =
                    |action| Task::React(Reaction::Splash { action, target: aim.target, chosen });
                self.action(aim.unit, aim.means, None).map(splash).into_iter().collect()
            }
            OldReaction::Order(aims) => {
                let targets = aims.iter().map(|aim| aim.target).collect();
                let action = aims.first().and_then(|aim| self.action(aim.unit, aim.means, None));
                action
                    .map(|action| Task::React(Reaction::Order { action, targets }))
                    .into_iter()
                    .collect()
            }
        }
    }
}
