//! The dice of a playout. With real ones it would take hundreds to tell two moves apart.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::volley::Volley;
use super::worth::{CERTAIN, Odds, Worth, at_least};
use crate::game::{Attack, Decision, Dice, Die, Table};
use crate::map::Side;

/// A figure is hit whenever the odds of the attacks on it add up to a certainty, and what luck is
/// left in that is counted, to be taken off the result.
pub struct EvenLuck {
    /// For each figure, the odds so far.
    odds: Vec<Odds>,
    /// Gives each figure's first odds, alike in all playouts but for `head_start`.
    first_odds: ChaCha8Rng,
    head_start: Odds,
    /// The playouts take turns at winning the initiative.
    parity: u32,
    saves: Dice,
    spared: [Worth; 2],
}

impl EvenLuck {
    /// For playout `number` of `count`.
    pub fn new(seed: u64, number: u32, count: u32) -> Self {
        let mut first_odds = ChaCha8Rng::seed_from_u64(seed);
        Self {
            odds: Vec::new(),
            head_start: CERTAIN * Odds::from(number) / Odds::from(count),
            parity: number + first_odds.random_range(0..2),
            saves: Dice::seeded(first_odds.random::<u64>() ^ u64::from(number)),
            spared: [0; 2],
            first_odds,
        }
    }

    /// How much less a side has lost to attacks than it could expect.
    pub const fn spared(&self, side: Side) -> Worth {
        self.spared[side as usize]
    }

    pub fn roll(&mut self, table: &Table) -> u8 {
        match table.decision() {
            Decision::Roll(Die::Attack(attack)) => self.attack(table, attack),
            Decision::Roll(Die::Initiative(side)) => {
                let wins = (side as u32 + self.parity + table.state().round).is_multiple_of(2);
                if wins { 15 } else { 5 }
            }
            _ => self.saves.roll(),
        }
    }

    fn attack(&mut self, table: &Table, attack: &Attack) -> u8 {
        let (volley, target) = (Volley::new(table, attack).single_roll(), attack.aim.target);
        while self.odds.len() <= target.0 {
            self.odds.push((self.first_odds.random_range(0..CERTAIN) + self.head_start) % CERTAIN);
        }
        let (sum, expected) =
            (self.odds[target.0] + volley.odds(), volley.worth(&table[target], 1));
        self.odds[target.0] = sum % CERTAIN;
        let (die, lost) = match sum >= CERTAIN {
            false => (1, 0),
            true => {
                let needs_the_most = volley.odds() <= at_least(Dice::SIDES.into());
                let die = if needs_the_most { Dice::SIDES } else { Dice::SIDES - 1 };
                (die, expected * CERTAIN / volley.odds())
            }
        };
        self.spared[table[target].side as usize] += expected - lost;
        die
    }
}
