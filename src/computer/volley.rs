//! What attacks on one target are worth, from the engine's forecast and the target's defences.

use super::worth::{self, CERTAIN, Odds, Worth, at_least, likely};
use crate::ability::{Change, Roller, Rule};
use crate::game::{Action, Attack, Source, Table, Unit};

/// What cover adds to Defense.
const COVER: i32 = 4;
/// No more rolls than this are told apart.
const MOST_ROLLS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Volley {
    /// The Defense less the Attack, without cover.
    gap: i32,
    in_cover: bool,
    critical_from: i32,
    /// The chance that a hit is not turned aside.
    lands: Odds,
    damage: Worth,
    critical_damage: Worth,
    rolls_per_attack: usize,
    pub needs_standing_still: bool,
}

impl Volley {
    pub fn new(table: &Table, attack: &Attack) -> Self {
        let (forecast, unit) = (table.forecast(attack), attack.aim.unit);
        let in_cover = forecast.modifiers.iter().any(|it| it.source == Source::Cover);
        let mut volley = Self {
            gap: forecast.defense() - forecast.attack() - if in_cover { COVER } else { 0 },
            in_cover,
            critical_from: forecast.critical_from.into(),
            lands: CERTAIN,
            damage: forecast.damage().into(),
            critical_damage: forecast.critical_damage().into(),
            rolls_per_attack: if table.obeys(unit, Rule::Twin) { 2 } else { 1 },
            needs_standing_still: forecast.needs_standing_still,
        };
        if table.obeys(unit, Rule::Natural20) {
            volley.critical_from = 1;
        }
        if !table.obeys(unit, Rule::Unstoppable) {
            for defence in table.answers_to_a_hit(attack) {
                volley.meet(&defence, &table[defence.unit]);
            }
        }
        volley
    }

    /// A defence that costs Force counts by half, since draining the Force is worth something.
    fn meet(&mut self, defence: &Action, defender: &Unit) {
        let effect = &defence.effect;
        let used = match effect.cost() {
            0 => CERTAIN,
            cost if cost <= defender.force => CERTAIN / 2,
            _ => return,
        };
        let works = match &effect.save {
            Some(save) if save.by == Roller::Attacker => CERTAIN - at_least(save.needs.into()),
            Some(save) => at_least(save.needs.into()),
            None => CERTAIN,
        };
        let odds = likely(used, works);
        for change in effect.changes() {
            let stopped = match *change {
                Change::Prevent | Change::Absorb | Change::Reflect => self.damage,
                Change::Reduce(by) | Change::Resist(by) => self.damage.min(by.into()),
                _ => continue,
            };
            if odds == CERTAIN {
                self.damage -= stopped;
                self.critical_damage -= stopped;
            } else {
                self.lands -= likely(self.lands, odds * stopped / self.damage.max(1));
            }
        }
    }

    pub const fn with_cover(self, in_cover: bool) -> Self {
        Self { in_cover, ..self }
    }

    /// One roll of it, with no Twin Attack to follow.
    pub const fn single_roll(self) -> Self {
        Self { rolls_per_attack: 1, ..self }
    }

    pub fn odds(&self) -> Odds {
        let needed = self.gap + if self.in_cover { COVER } else { 0 };
        at_least(needed.max(2).min(self.critical_from))
    }

    /// The chance that one roll hits and is not turned aside.
    fn odds_of_damage(&self) -> Odds {
        likely(self.odds(), self.lands)
    }

    /// The damage of each roll of one attack, with its chance to be dealt. Critical hits aside.
    pub fn rolls(&self) -> impl Iterator<Item = (Worth, Odds)> + use<> {
        std::iter::repeat_n((self.damage, self.odds_of_damage()), self.rolls_per_attack)
    }

    /// What the target's side can expect to lose by so many attacks.
    pub fn worth(&self, target: &Unit, attacks: usize) -> Worth {
        let rolls = (attacks * self.rolls_per_attack).min(MOST_ROLLS);
        let hit = self.odds_of_damage();
        // The chance of each number of hits.
        let mut hits = [0; MOST_ROLLS + 1];
        hits[0] = CERTAIN;
        for rolled in 1..=rolls {
            for count in (1..=rolled).rev() {
                hits[count] = likely(hits[count], CERTAIN - hit) + likely(hits[count - 1], hit);
            }
            hits[0] = likely(hits[0], CERTAIN - hit);
        }
        let wound = |damage| worth::wound(target, damage);
        let plain =
            (1..=rolls).map(|count| likely(wound(self.damage * count as Worth), hits[count]));
        let critical = likely(at_least(self.critical_from), self.lands);
        let extra = likely(wound(self.critical_damage) - wound(self.damage), critical);
        (plain.sum::<Worth>() + extra * rolls as Worth).min(worth::defeat(target))
    }
}
