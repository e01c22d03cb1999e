//! What one figure could do to another in a turn, wherever the two may come to stand.

use super::effects;
use super::volley::Volley;
use super::worth::Worth;
use crate::ability::{Line, Rule};
use crate::game::{Aim, Attack, Means, Table, UnitId};

/// How an attacker would stand to its target.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub has_moved: bool,
    pub adjacent: bool,
    pub cover: bool,
    pub range: u32,
}

/// An effect that replaces attacks.
#[derive(Clone, Copy, Debug)]
struct Power {
    worth: Worth,
    /// 0 for an adjacent target only.
    range: u32,
    replaces_move: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Matchup {
    /// Its attacks, by whether it has moved and whether the target has cover.
    attacks: [[Worth; 2]; 2],
    is_melee: bool,
    powers: Vec<Power>,
}

impl Matchup {
    pub fn new(table: &Table, unit: UnitId, target: UnitId) -> Self {
        let is_hostile = table[unit].side != table[target].side;
        let can_attack = is_hostile && !table.obeys(unit, Rule::NoAttacks);
        Self {
            attacks: if can_attack { attacks(table, unit, target) } else { Default::default() },
            is_melee: table.obeys(unit, Rule::Melee),
            powers: powers(table, unit, target),
        }
    }

    /// The best that it can do to a legal target.
    pub fn worth(&self, footing: Footing) -> Worth {
        let Footing { has_moved, adjacent, cover, range } = footing;
        let attacks = match adjacent || !self.is_melee {
            true => self.attacks[usize::from(has_moved)][usize::from(cover)],
            false => 0,
        };
        let is_usable =
            |it: &&Power| (adjacent || range <= it.range) && !(has_moved && it.replaces_move);
        self.powers.iter().filter(is_usable).map(|power| power.worth).fold(attacks, Worth::max)
    }

    /// Its attacks in an ordinary turn: half of them are made standing still.
    pub const fn usual(&self) -> Worth {
        (self.attacks[0][0] + self.attacks[1][0]) / 2
    }

    pub fn is_harmless(&self) -> bool {
        self.attacks[0][0] == 0 && self.powers.is_empty()
    }

    /// Whether it can do anything to a target that is not adjacent.
    pub fn is_ranged(&self) -> bool {
        !self.is_melee || self.powers.iter().any(|power| power.range > 0)
    }
}

pub fn plain_attack(unit: UnitId, target: UnitId) -> Attack {
    Attack::new(Aim { unit, target, means: Means::Attack })
}

fn attacks(table: &Table, unit: UnitId, target: UnitId) -> [[Worth; 2]; 2] {
    let attack = plain_attack(unit, target);
    let still = Volley::new(table, &attack);
    let moving = match still.needs_standing_still {
        true => Volley::new(table, &Attack { keeps_move: true, ..attack }),
        false => still,
    };
    let all = table.attacks_allowed(unit, target);
    let after_moving = match table.obeys(unit, Rule::AttacksAfterMoving) {
        _ if table.obeys(unit, Rule::HeavyWeapon) => 0,
        true => all,
        false => 1,
    };
    [(still, all), (moving, after_moving)].map(|(volley, count)| {
        [false, true].map(|cover| volley.with_cover(cover).worth(&table[target], count))
    })
}

fn powers(table: &Table, unit: UnitId, target: UnitId) -> Vec<Power> {
    let mut powers = Vec::new();
    for action in table.repertoire(unit) {
        let effect = &action.effect;
        if let Some(who) = effect.targets.who()
            && effect.on.replaces_attacks()
            && effect.cost() <= table[unit].force
            && table.suits(&action, who, target)
        {
            let worth = effects::worth_on(table, &action, target) - effects::price(table, &action);
            let range = match who.line {
                Line::Adjacent => 0,
                _ => who.within.map_or(u32::MAX, u32::from),
            };
            if worth > 0 {
                powers.push(Power { worth, range, replaces_move: effect.on.replaces_move() });
            }
        }
    }
    powers
}
