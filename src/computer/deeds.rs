//! What the active figure can do where it stands, by the engine's own options and forecasts.

use std::cmp::Reverse;
use std::sync::Arc;

use super::matchup::plain_attack;
use super::volley::Volley;
use super::worth::{POINT, Worth};
use super::{Advice, Why, effects};
use crate::ability::{Change, Lasts, Rule, Targets, Trigger};
use crate::game::{Action, Command, Event, Gained, Origin, Table, Target, UnitId};

/// A bound on the uses of an effect that a user has composed with no cost and no limit.
const MOST_USES: usize = 4;

/// An attack, or a power that replaces attacks.
#[derive(Clone, Debug)]
pub struct Deed {
    pub advice: Advice,
    /// With the attacks that can follow it.
    pub worth: Worth,
    /// By itself, if it leaves the figure free to move.
    pub before_moving: Option<Worth>,
}

/// The best deed that is worth anything.
pub fn best(table: &Table, unit: UnitId, options: &[Command]) -> Option<Deed> {
    let powers = uses(table, unit, options).filter(|it| it.action.effect.on.replaces_attacks());
    let powers = powers.map(|it| {
        let worth = it.worth(table);
        let leaves_its_move = !it.action.effect.on.replaces_move();
        Deed { advice: it.advice(), worth, before_moving: leaves_its_move.then_some(worth) }
    });
    let deeds = powers.chain(attacks(table, unit, options));
    deeds.filter(|deed| deed.worth > 0).max_by_key(|deed| deed.worth)
}

fn attacks(table: &Table, unit: UnitId, options: &[Command]) -> Option<Deed> {
    let turn = table.state().turn_of(unit)?;
    let makes_them_all = turn.moved == 0 || table.obeys(unit, Rule::AttacksAfterMoving);
    let mut targets = Vec::new();
    for option in options {
        if let Command::Attack(target) = *option {
            let volley = Volley::new(table, &plain_attack(unit, target));
            let left = table.attacks_allowed(unit, target).saturating_sub(turn.attacks.len());
            let count = if makes_them_all { left.max(1) } else { 1 };
            let worths = [count, 1].map(|count| volley.worth(&table[target], count));
            targets.push((worths, count, target, volley));
        }
    }
    targets.sort_by_key(|&([all, one], ..)| Reverse(all + one));
    let &([focused, one], count, target, volley) = targets.first()?;
    let spread = targets.iter().take(count).map(|&([_, one], ..)| one).sum();
    let roots = volley.needs_standing_still || !turn.attacks.is_empty();
    let forecast = table.forecast(&plain_attack(unit, target));
    let why = Why::BestTarget { odds: forecast.odds(), damage: forecast.damage() };
    Some(Deed {
        advice: Advice { command: Command::Attack(target), why },
        worth: focused.max(spread),
        before_moving: (!roots).then_some(one),
    })
}

/// One way to use a power.
pub struct Use {
    pub action: Action,
    target: Target,
}

/// The uses of powers among the options.
pub fn uses(table: &Table, unit: UnitId, options: &[Command]) -> impl Iterator<Item = Use> {
    options.iter().filter_map(move |option| {
        let (action, target) = match *option {
            Command::ForceMove => {
                (Action::of_the_force(unit, Trigger::OnItsTurn, None), Target::Nothing)
            }
            Command::Use(origin, target) => {
                let is_used = |on: Trigger| on.is_action() || on == Trigger::BeforeRoll;
                (
                    table
                        .repertoire(unit)
                        .find(|it| it.origin == origin && is_used(it.effect.on))?,
                    target,
                )
            }
            _ => return None,
        };
        let used = table.state().this_turn.used.iter().filter(|&&it| it == (unit, action.origin));
        (used.count() < MOST_USES).then_some(Use { action, target })
    })
}

impl Use {
    /// What its changes are worth, less its cost.
    pub fn worth(&self, table: &Table) -> Worth {
        match self.target {
            Target::Unit(target) => effects::net_worth(table, &self.action, Some(target)),
            Target::Nothing => effects::net_worth(table, &self.action, None),
            // Only a door that would not open by itself is worth blowing.
            Target::Door(door) if table.state().kept(door) == Some(false) => POINT,
            Target::Door(_) => 0,
        }
    }

    pub fn advice(&self) -> Advice {
        let command = match self.action.origin {
            Origin::Force => Command::ForceMove,
            origin => Command::Use(origin, self.target),
        };
        Advice { command, why: Why::of_using(&self.action) }
    }

    /// The table with what it gives its user for this turn or attack, if it gives anything.
    pub fn boosted(&self, table: &Table) -> Option<Table> {
        let Action { unit, origin, ref effect, .. } = self.action;
        let event = |change: &Change| match *change {
            Change::Haste(squares) => Some(Event::Hastened { unit, squares }),
            Change::Gain(lasts @ (Lasts::Attack | Lasts::Turn), ref effect) => {
                let effect = Arc::clone(effect);
                let gained = Gained { origin, giver: unit, lasts, commands: false, effect };
                Some(Event::Gained { unit, gained })
            }
            _ => None,
        };
        let mut events: Vec<Event> = effect.what.iter().filter_map(event).collect();
        if effect.targets != Targets::Itself || events.is_empty() {
            return None;
        }
        // Paying for it may rule out the power that it was to bring in range.
        let (points, left) = (effect.cost(), table[unit].force.saturating_sub(effect.cost()));
        events.extend((points > 0).then_some(Event::ForceSpent { unit, from: unit, points, left }));
        Some(table.supposing(&events))
    }
}
