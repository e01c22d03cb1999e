//! What an effect is worth to its user's side, change by change.

use std::sync::Arc;

use super::volley::Volley;
use super::worth::{self, CERTAIN, POINT, Worth, at_least, likely};
use crate::ability::{Change, Effect, Lasts, Rule, Stat, Targets, Trigger};
use crate::game::{Action, Attack, Harm, Save, Stake, Table, Unit, UnitId};

/// How many turns of fighting a gain for the rest of the game is counted for.
const TURNS_LEFT: Worth = 2;

/// An action on all whom it strikes, less what it costs.
pub fn net_worth(table: &Table, action: &Action, chosen: Option<UnitId>) -> Worth {
    let victims = table.victims(action, chosen).into_iter();
    victims.map(|it| worth_on(table, action, it)).sum::<Worth>() - price(table, action)
}

/// The worth of the Force points that an action costs. Points that come back are cheap.
pub fn price(table: &Table, action: &Action) -> Worth {
    if action.effect.cost() == 0 {
        return 0;
    }
    let renews = |it: Action| {
        it.effect.on == Trigger::TurnStart
            && it.effect.changes().any(|change| matches!(change, Change::Force(1..)))
    };
    let price = worth::force(&table[action.unit], action.effect.cost());
    if table.repertoire(action.unit).any(renews) { price / 2 } else { price }
}

/// An action on one figure, whatever it costs.
pub fn worth_on(table: &Table, action: &Action, target: UnitId) -> Worth {
    let weigher = Weigher { table, action, target };
    let most = worth::defeat(&table[target]);
    let certain = weigher.changes(&action.effect.what);
    let total = |more: &[Change]| match certain + weigher.changes(more) {
        total if weigher.is_hostile() && !action.effect.does(&Change::ChangeSides) => {
            total.min(most)
        }
        total => total,
    };
    match &action.effect.save {
        None => total(&[]),
        Some(save) => {
            let made = at_least(save.needs.into());
            likely(total(&save.made), made) + likely(total(&save.failed), CERTAIN - made)
        }
    }
}

#[derive(Clone, Copy)]
struct Weigher<'a> {
    table: &'a Table,
    action: &'a Action,
    target: UnitId,
}

impl Weigher<'_> {
    fn is_hostile(&self) -> bool {
        self.table[self.target].side != self.table[self.action.unit].side
    }

    /// What is good for `unit`, as the user's side sees it.
    fn to(&self, unit: UnitId, good: Worth) -> Worth {
        if self.table[unit].side == self.table[self.action.unit].side { good } else { -good }
    }

    fn changes(&self, changes: &[Change]) -> Worth {
        changes.iter().map(|change| self.change(change)).sum()
    }

    fn change(&self, change: &Change) -> Worth {
        let (Self { table, action, target }, figure) = (*self, &self.table[self.target]);
        let good = match *change {
            Change::Then(ref effect) => return self.go_on(action.unit, effect),
            Change::Order(ref effect) => self.go_on(target, effect),
            Change::Damage(amount) => -worth::wound(figure, amount.into()),
            Change::Heal(amount) => worth::healing(figure, amount.into()),
            Change::Restore => worth::healing(figure, u16::MAX.into()),
            Change::Defeat => -worth::defeat(figure),
            Change::ChangeSides => -2 * worth::defeat(figure),
            Change::Activate if figure.activated => 0,
            Change::Activate => -worth::turn(figure),
            Change::Force(points) => Worth::from(points) * worth::whole(figure) / 16,
            Change::ExtraSpend => worth::whole(figure) / 32,
            Change::Attack | Change::Throw => {
                -Volley::new(table, &action.on(target)).worth(figure, 1)
            }
            // The figure can always stay where it is.
            Change::Move(_) | Change::MoveItsSpeed | Change::Slip(_) => POINT / 4,
            Change::Reserves(points, _) | Change::ReservesBeside(points, _) => {
                Worth::from(points) * POINT
            }
            Change::Gain(lasts, ref effect) => self.gift(lasts, effect),
            Change::Accumulate(ref effect) => self.gift(Lasts::Game, effect),
            Change::Command(ref effect) => {
                let is_reached = |&it: &UnitId| table.suits(action, &effect.who, it);
                let reached = table.state().in_play().filter(is_reached);
                let each = |it| self.to(it, standing(&table[it], &effect.what));
                return reached.map(each).sum::<Worth>() * TURNS_LEFT / 2;
            }
            _ => return table.at_stake(action.effect.on).map_or(0, |it| self.alter(change, it)),
        };
        self.to(target, good)
    }

    /// An effect inside this one, for the side of `unit`, who does it.
    fn go_on(&self, unit: UnitId, effect: &Arc<Effect>) -> Worth {
        let is_its_own = unit == self.action.unit && self.target != unit;
        let other = if is_its_own { Some(self.target) } else { self.action.other };
        let part = Action { unit, other, effect: Arc::clone(effect), ..self.action.clone() };
        let on = |target| worth_on(self.table, &part, target);
        match &effect.targets {
            Targets::One(who) => {
                let suits = |&it: &UnitId| match other {
                    Some(other) if is_its_own => it == other,
                    _ => self.table.may_aim(&part.on(it)).is_ok(),
                };
                let suited = self.table.state().in_play().filter(suits);
                suited.filter(|&it| self.table.suits(&part, who, it)).map(on).max().unwrap_or(0)
            }
            _ => self.table.victims(&part, None).into_iter().map(on).sum(),
        }
    }

    /// What the target gains by having an effect for a time. What stands only in this turn is
    /// left to the turn's own forecasts.
    fn gift(&self, lasts: Lasts, effect: &Arc<Effect>) -> Worth {
        let figure = &self.table[self.target];
        let has_it = figure.gained.iter().any(|gained| gained.effect == *effect);
        let once = match (effect.on, lasts) {
            _ if has_it => 0,
            (Trigger::Always, Lasts::Attack | Lasts::Turn) => 0,
            (Trigger::Always, _) => standing(figure, &effect.what),
            _ => self.go_on(self.target, effect),
        };
        if lasts == Lasts::Game { once * TURNS_LEFT } else { once }
    }

    /// A change to the damage, the attack, the die or the power that is being answered.
    fn alter(&self, change: &Change, stake: Stake<'_>) -> Worth {
        let (table, user) = (self.table, self.action.unit);
        let roll = |attack: &Attack| {
            let Attack { aim, .. } = attack;
            self.to(
                aim.target,
                -Volley::new(table, attack).single_roll().worth(&table[aim.target], 1),
            )
        };
        match (change, stake) {
            (_, Stake::Harm(harm)) => self.alter_harm(change, harm),
            (Change::TakeOver, Stake::Attack(attack)) => roll(&attack.at(user)) - roll(attack),
            (Change::Cancel, Stake::Attack(attack)) => -roll(attack),
            // An answer to an answer could be weighed in a circle.
            (_, Stake::Action(action, _) | Stake::FailedSave(Save { action, .. }))
                if matches!(action.effect.on, Trigger::ForceUsed | Trigger::FailsSave) =>
            {
                0
            }
            (Change::Cancel, Stake::Action(action, chosen)) => {
                self.to(action.unit, -net_worth(table, action, chosen) - price(table, action))
            }
            (Change::Reroll, Stake::Roll(rolled)) => {
                let done = rolled.harm.map_or(0, |harm| self.harm(harm.victim, harm.amount));
                roll(&rolled.attack) - done
            }
            (Change::Reroll, Stake::FailedSave(save)) => {
                let Some(outcomes) = &save.action.effect.save else { return 0 };
                let weigher = Weigher { table, action: &save.action, target: save.target };
                let gain = weigher.changes(&outcomes.made) - weigher.changes(&outcomes.failed);
                self.to(save.action.unit, likely(gain, at_least(save.needs().into())))
            }
            (Change::Reroll, Stake::Initiative(dice)) => {
                let best = |side| dice[side as usize].iter().copied().max().unwrap_or(0);
                let (own, other) = (best(table[user].side), best(table[user].side.opponent()));
                let wins = if own < other { at_least(i32::from(other) + 1) } else { 0 };
                let is_close = |enemy| table.sees(user, enemy);
                let matters = table.enemies(user).any(is_close);
                if matters { likely(worth::turn(&table[user]) / 2, wins) } else { 0 }
            }
            _ => 0,
        }
    }

    fn harm(&self, victim: UnitId, amount: u16) -> Worth {
        self.to(victim, -worth::wound(&self.table[victim], amount.into()))
    }

    fn alter_harm(&self, change: &Change, Harm { victim, amount, blow, .. }: Harm) -> Worth {
        let instead = match *change {
            Change::Prevent => 0,
            Change::Reduce(by) | Change::Resist(by) => self.harm(victim, amount.saturating_sub(by)),
            Change::Absorb => self.to(victim, worth::healing(&self.table[victim], amount.into())),
            Change::Reflect => blow.map_or(0, |blow| self.harm(blow.attacker, amount)),
            Change::TakeOver => self.harm(self.action.unit, amount),
            _ => return 0,
        };
        instead - self.harm(victim, amount)
    }
}

/// What changes that stand are worth to a figure for one turn.
fn standing(figure: &Unit, changes: &[Change]) -> Worth {
    use Rule::*;
    let turn = worth::turn(figure);
    let worth = |change: &Change| match *change {
        Change::Bonus(Stat::Damage, amount) => {
            turn * Worth::from(amount) / Worth::from(figure.card.damage.max(10))
        }
        Change::Bonus(_, amount) => turn * Worth::from(amount) / 12,
        Change::Rule(NoAttacks) => -turn,
        Change::Rule(Immobile | NoForce | NoForceRating | NoPowers) => -turn / 3,
        Change::Rule(NoCombinedFire | NoOpportunity) | Change::Lose(_) => -turn / 20,
        // A mark that an enemy gives.
        Change::Label(_) => -turn / 20,
        _ => turn / 5,
    };
    changes.iter().map(worth).sum()
}
