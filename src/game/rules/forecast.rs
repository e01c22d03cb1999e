//! An attack's numbers before the roll: every modifier with its source.

use serde::{Deserialize, Serialize};

use super::Scope;
use super::holding::Held;
use crate::ability::{Change, Quantity, Rule, Stat, Trigger, Who};
use crate::game::{Aim, Attack, Dice, Means, Origin, Table, UnitId};

const COVER: i32 = 4;
const COMBINED_FIRE: u16 = 4;
const CRITICAL_FACTOR: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifier {
    pub stat: Stat,
    pub amount: i32,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Card,
    Cover,
    CombinedFire(UnitId),
    Ability(Origin),
    Commander(UnitId),
    ByHand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The printed numbers, and all that changes them.
    pub modifiers: Vec<Modifier>,
    /// The least roll that is a critical.
    pub critical_from: u8,
    /// What a critical adds to the damage, if the target takes criticals.
    critical_bonus: Option<i32>,
    /// Whether a second attack follows.
    twin: bool,
    /// Whether it gains anything from not moving.
    pub needs_standing_still: bool,
}

impl Forecast {
    pub fn total(&self, stat: Stat) -> i32 {
        let modifiers = self.modifiers.iter().filter(|modifier| modifier.stat == stat);
        let total: i64 = modifiers.map(|modifier| i64::from(modifier.amount)).sum();
        // Far beyond any card, and far enough from the ends for sums with it.
        total.clamp(-1 << 24, 1 << 24) as i32
    }

    pub fn attack(&self) -> i32 {
        self.total(Stat::Attack)
    }

    pub fn defense(&self) -> i32 {
        self.total(Stat::Defense)
    }

    pub fn damage(&self) -> u16 {
        as_damage(self.total(Stat::Damage))
    }

    pub fn critical_damage(&self) -> u16 {
        as_damage(self.total(Stat::Damage).saturating_add(self.critical_bonus.unwrap_or(0)))
    }

    pub const fn takes_criticals(&self) -> bool {
        self.critical_bonus.is_some()
    }

    pub const fn is_critical(&self, die: u8) -> bool {
        die >= self.critical_from
    }

    /// The least roll that hits. A natural 1 never does, and a critical always.
    pub fn roll_needed(&self) -> u8 {
        (self.defense() - self.attack()).clamp(2, self.critical_from.into()) as u8
    }

    /// The chance to hit, in percent.
    pub fn odds(&self) -> u8 {
        (Dice::SIDES + 1 - self.roll_needed()) * (100 / Dice::SIDES)
    }

    fn is_worth_the_same(&self, other: &Self) -> bool {
        let extras = |it: &Self| (it.critical_from, it.critical_bonus, it.twin);
        extras(self) == extras(other)
            && Stat::ALL.iter().all(|&it| self.total(it) == other.total(it))
    }

    fn add(&mut self, stat: Stat, amount: impl Into<i32>, source: Source) {
        let amount = amount.into();
        if amount != 0 || source == Source::Card {
            self.modifiers.push(Modifier { stat, amount, source });
        }
    }

    /// Of the commander effects on one number, only the largest counts.
    ///
    /// Reading: so does the largest penalty, beside it.
    fn add_commanded(&mut self, commanded: &[Modifier]) {
        for &stat in Stat::ALL {
            let on_it = || commanded.iter().filter(|modifier| modifier.stat == stat);
            let bonus = on_it().filter(|it| it.amount > 0).max_by_key(|it| it.amount);
            let penalty = on_it().filter(|it| it.amount < 0).min_by_key(|it| it.amount);
            self.modifiers.extend(bonus.into_iter().chain(penalty));
        }
    }
}

fn as_damage(total: i32) -> u16 {
    total.clamp(0, u16::MAX.into()) as u16
}

impl Held {
    const fn source(&self) -> Source {
        match self.origin {
            _ if self.is_command => Source::Commander(self.giver),
            Origin::Players => Source::ByHand,
            origin => Source::Ability(origin),
        }
    }
}

impl Table {
    pub fn forecast(&self, attack: &Attack) -> Forecast {
        let (unit, forecast) = (attack.aim.unit, self.add_up(attack));
        if attack.keeps_move || !self.gains_by_standing(unit) || self.state.turn_of(unit).is_none()
        {
            return forecast;
        }
        let moving = self.add_up(&Attack { keeps_move: true, ..attack.clone() });
        if moving.is_worth_the_same(&forecast) {
            moving
        } else {
            Forecast { needs_standing_still: true, ..forecast }
        }
    }

    fn add_up(&self, attack: &Attack) -> Forecast {
        let Aim { unit, target, means } = attack.aim;
        let (card, foe) = (&self[unit].card, &self[target].card);
        let pieces = self.attacking_piece(attack).zip(self.body(target));
        let in_cover = !self.in_reach(unit, target, attack.keeps_move)
            && pieces.is_some_and(|(attacker, target)| self.layout().has_cover(attacker, target));
        let own = Scope { in_cover, ..Scope::of_attacker(attack) };
        let foes = Scope { in_cover, ..Scope::of_target(attack) };
        let mut forecast = self.criticals(attack, own, foes);
        forecast.add(Stat::Attack, card.attack, Source::Card);
        forecast.add(Stat::Defense, foe.defense, Source::Card);
        forecast.add(Stat::Damage, card.damage, Source::Card);
        if in_cover {
            forecast.add(Stat::Defense, COVER, Source::Cover);
        }
        for &helper in &attack.helpers {
            let scope = Scope { moving: false, ..own };
            let given = self.values(helper, Quantity::HelpGiven, scope);
            let taken =
                self.values(unit, Quantity::HelpTaken, Scope { other: Some(helper), ..own });
            let help = given.chain(taken).fold(COMBINED_FIRE, u16::max);
            forecast.add(Stat::Attack, help, Source::CombinedFire(helper));
            self.add_bonuses(&mut forecast, helper, Trigger::Helps, scope, |_| true);
        }
        self.add_bonuses(&mut forecast, unit, Trigger::Always, own, |stat| stat != Stat::Defense);
        self.add_bonuses(&mut forecast, target, Trigger::Always, foes, |stat| {
            stat == Stat::Defense
        });
        if let (Some(effect), Means::Ability(origin)) = (&attack.by, means) {
            for change in effect.changes() {
                if let Change::Bonus(stat, amount) = *change {
                    forecast.add(stat, amount, Source::Ability(origin));
                }
            }
        }
        if attack.paid {
            self.add_reroll_bonus(&mut forecast, unit, own);
        }
        forecast.add(Stat::Attack, attack.adjustment.attack, Source::ByHand);
        forecast.add(Stat::Defense, attack.adjustment.defense, Source::ByHand);
        forecast.add(Stat::Damage, attack.adjustment.damage, Source::ByHand);
        forecast
    }

    /// A forecast with no numbers yet.
    ///
    /// Reading: a roll that is a critical by an ability always hits, as a natural 20 does.
    fn criticals(&self, attack: &Attack, own: Scope<'_>, foes: Scope<'_>) -> Forecast {
        let Aim { unit, target, .. } = attack.aim;
        let values = |quantity| self.values(unit, quantity, own);
        let from = values(Quantity::CriticalFrom).fold(Dice::SIDES.into(), u16::min).max(2);
        let factor = values(Quantity::CriticalFactor).fold(CRITICAL_FACTOR, u16::max);
        let doubled = i32::from(self[unit].card.damage.saturating_mul(factor - 1));
        let extra = values(Quantity::CriticalDamage).max().map(i32::from);
        let is_immune =
            self[target].card.is_machine() || self.obeys_in(target, Rule::NoCriticals, foes);
        Forecast {
            modifiers: Vec::new(),
            critical_from: from as u8,
            critical_bonus: if is_immune { extra } else { Some(doubled + extra.unwrap_or(0)) },
            twin: self.obeys_in(unit, Rule::Twin, own),
            needs_standing_still: false,
        }
    }

    fn add_bonuses(
        &self,
        forecast: &mut Forecast,
        owner: UnitId,
        on: Trigger,
        scope: Scope<'_>,
        is_its_own: fn(Stat) -> bool,
    ) {
        let count = |who: &Who, centre: Option<UnitId>| {
            let is_counted = |&it: &UnitId| {
                Some(it) != scope.other
                    && centre.is_some_and(|centre| self.is_among_round(owner, who, centre, it))
            };
            self.state.ids().filter(is_counted).count() as i32
        };
        let mut commanded = Vec::new();
        for held in self.working(owner, on, scope) {
            for change in &held.effect.what {
                let (stat, amount, times) = match *change {
                    Change::Bonus(stat, amount) => (stat, amount, 1),
                    Change::BonusPerNearby(stat, amount, ref who) => {
                        (stat, amount, count(who, Some(owner)))
                    }
                    Change::BonusPerNearOther(stat, amount, ref who) => {
                        (stat, amount, count(who, scope.other))
                    }
                    _ => continue,
                };
                let (amount, source) = (i32::from(amount) * times, held.source());
                if is_its_own(stat) && held.is_command {
                    commanded.push(Modifier { stat, amount, source });
                } else if is_its_own(stat) {
                    forecast.add(stat, amount, source);
                }
            }
        }
        forecast.add_commanded(&commanded);
    }

    fn add_reroll_bonus(&self, forecast: &mut Forecast, unit: UnitId, scope: Scope<'_>) {
        let Some(bonus) = self.values(unit, Quantity::RerollBonus, scope).max() else { return };
        let gives = |held: &&Held| held.effect.does(&Change::Set(Quantity::RerollBonus, bonus));
        if let Some(held) = self.effects(unit, Trigger::Always).find(gives) {
            forecast.add(Stat::Attack, bonus, held.source());
        }
    }
}
