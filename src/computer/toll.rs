//! What the attacks of opportunity on a move would cost the figure that makes it.

use std::collections::BTreeMap;

use super::matchup::plain_attack;
use super::volley::Volley;
use super::worth::{self, CERTAIN, Odds, Worth, likely, percent};
use crate::game::{Table, UnitId};

/// What such wounds count for, in percent. They are extra to what the enemy does in its own turns.
const WOUNDS: Worth = 150;

#[derive(Clone, Copy, Debug, Default)]
pub struct Toll {
    wounds: Worth,
    /// The chance that it never arrives.
    falls: Odds,
}

impl Toll {
    /// The attacks are taken together, since two may defeat a figure that either would only wound.
    pub fn new(table: &Table, unit: UnitId, enemies: impl Iterator<Item = UnitId>) -> Self {
        let hit_points = Worth::from(table[unit].hit_points);
        let mut odds_of_damage = BTreeMap::from([(0, CERTAIN)]);
        for enemy in enemies {
            let volley = Volley::new(table, &plain_attack(enemy, unit)).with_cover(false);
            for (damage, hits) in volley.rolls() {
                for (taken, odds) in std::mem::take(&mut odds_of_damage) {
                    let wounded = hit_points.min(taken + damage);
                    *odds_of_damage.entry(wounded).or_default() += likely(odds, hits);
                    *odds_of_damage.entry(taken).or_default() += odds - likely(odds, hits);
                }
            }
        }
        let wound = |(&damage, &odds)| likely(worth::wound(&table[unit], damage), odds);
        Self {
            wounds: percent(odds_of_damage.iter().map(wound).sum(), WOUNDS),
            falls: odds_of_damage.get(&hit_points).copied().unwrap_or(0),
        }
    }

    /// For a move that is to gain this much on arrival.
    pub fn on(self, gain: Worth) -> Worth {
        self.wounds + likely(gain.max(0), self.falls)
    }
}
