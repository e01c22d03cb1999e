//! Choices out of turn, and those before an attack's roll.

use super::matchup::plain_attack;
use super::volley::Volley;
use super::worth::{self, POINT, Worth};
use super::{Advice, Chance, Why, deeds, effects};
use crate::ability::Targets;
use crate::game::{Attack, Command, Reaction, Table, UnitId};

/// Takes up what gains more than it costs, and the best of what can't be declined.
pub fn react(table: &Table, reaction: &Reaction, chance: &mut Chance) -> Advice {
    let weigh = |picked: UnitId| {
        let action = table.taken_up(reaction, picked)?;
        let worth = match reaction {
            Reaction::Offer(_) => {
                let chosen = matches!(action.effect.targets, Targets::One(_)).then_some(picked);
                effects::net_worth(table, action, chosen)
            }
            _ => effects::worth_on(table, action, picked),
        };
        Some((worth, (picked, action)))
    };
    let may_decline = table.accepts(&Command::Pass);
    match chance.best(table.candidates(reaction).into_iter().filter_map(weigh)) {
        Some((worth, (picked, action))) if worth > 0 || !may_decline => {
            Advice { command: Command::Pick(picked), why: Why::of_using(action) }
        }
        Some((_, (_, action))) if action.effect.cost() > 0 => {
            Advice { why: Why::SavesForce, ..Advice::PASS }
        }
        _ => Advice::PASS,
    }
}

/// Combined fire and boosts, one at a time. `None` when it is time to roll.
pub fn before_the_roll(table: &Table, attack: &Attack) -> Option<Advice> {
    let (options, target) = (table.options(), &table[attack.aim.target]);
    if options.is_empty() {
        return None;
    }
    let roll =
        |table: &Table, attack: &Attack| Volley::new(table, attack).single_roll().worth(target, 1);
    let (plain, mut choices) = (roll(table, attack), Vec::new());
    for option in &options {
        if let Command::Combine(ally) = *option
            && !attack.helpers.contains(&ally)
        {
            let helped =
                Attack { helpers: [&attack.helpers[..], &[ally]].concat(), ..attack.clone() };
            let why = Why::BetterOdds { odds: table.forecast(&helped).odds() };
            let gain = roll(table, &helped) - plain - own_turn(table, ally, attack.aim.target);
            choices.push((gain, Advice { command: option.clone(), why }));
        }
    }
    for power in deeds::uses(table, attack.aim.unit, &options) {
        let gain = power.boosted(table).map_or(0, |boosted| roll(&boosted, attack) - plain);
        choices.push((gain + power.worth(table), power.advice()));
    }
    let best = choices.into_iter().max_by_key(|&(gain, _)| gain);
    best.filter(|&(gain, _)| gain > 0).map(|(_, advice)| advice)
}

/// What an ally gives up by helping: its own attacks on the target that it sees, and its move.
fn own_turn(table: &Table, ally: UnitId, target: UnitId) -> Worth {
    let volley = Volley::new(table, &plain_attack(ally, target));
    let attacks = volley.worth(&table[target], table.attacks_allowed(ally, target));
    attacks.max(worth::turn(&table[ally])) + POINT / 2
}
