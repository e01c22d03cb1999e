//! Whether an effect's conditions hold.

use crate::ability::{Condition, Filter, Rule, Who};
use crate::game::{Aim, Attack, Blow, Means, Origin, Rolled, Table, UnitId};

/// What a question about one figure is asked in view of.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope<'a> {
    pub other: Option<UnitId>,
    pub attack: Option<&'a Attack>,
    pub rolled: Option<&'a Rolled>,
    pub blow: Option<Blow>,
    /// What a save was made for, and its die.
    pub saved: Option<(Origin, u8)>,
    pub in_cover: bool,
    /// Asks what the figure would have if it kept its move.
    pub moving: bool,
}

impl<'a> Scope<'a> {
    pub fn with(other: UnitId) -> Self {
        Self { other: Some(other), ..Self::default() }
    }

    pub fn of_attacker(attack: &'a Attack) -> Self {
        Self { attack: Some(attack), moving: attack.keeps_move, ..Self::with(attack.aim.target) }
    }

    pub fn of_target(attack: &'a Attack) -> Self {
        Self { attack: Some(attack), ..Self::with(attack.aim.unit) }
    }

    pub fn attacker(self) -> Option<UnitId> {
        self.attack.map(|attack| attack.aim.unit).or(self.blow.map(|blow| blow.attacker))
    }
}

impl Table {
    pub(super) fn all_hold(
        &self,
        unit: UnitId,
        origin: Origin,
        when: &[Condition],
        scope: Scope<'_>,
    ) -> bool {
        when.iter().all(|condition| self.holds(unit, origin, condition, scope))
    }

    fn holds(&self, unit: UnitId, origin: Origin, condition: &Condition, scope: Scope<'_>) -> bool {
        let (turn, record) = (self.state.turn_of(unit), &self.state.this_turn);
        let passes = |figure: Option<UnitId>, filter: &Filter| {
            figure.is_some_and(|figure| self.passes(unit, filter, figure))
        };
        let count = |who: &Who| self.state.ids().filter(|&it| self.is_among(unit, who, it)).count();
        let means = scope.attack.map(|attack| attack.aim.means);
        let is_its_own = |aim: &&Aim| aim.unit == unit && aim.means == Means::of(origin);
        let mut attacks = turn.iter().flat_map(|turn| &turn.attacks);
        match condition {
            Condition::OwnTurn => turn.is_some(),
            Condition::NotMoved => !scope.moving && self.stays_put(unit),
            Condition::HasMoved => turn.is_some_and(|turn| turn.moved > 0),
            Condition::CanMove => turn.is_some_and(|turn| {
                self.movement_limit(turn).is_ok_and(|limit| limit > turn.moved)
            }),
            Condition::Adjacent => self.is_close(unit, scope) == Some(true),
            Condition::Distant => self.is_close(unit, scope) == Some(false),
            Condition::Within(range) => {
                scope.other.is_some_and(|other| self.within(unit, other, u32::from(*range)))
            }
            Condition::Itself(filter) => passes(Some(unit), filter),
            Condition::Other(filter) => passes(scope.other, filter),
            Condition::Attacker(filter) => passes(scope.attacker(), filter),
            Condition::HelpedBy(filter) => {
                scope.attack.iter().flat_map(|it| &it.helpers).any(|&it| passes(Some(it), filter))
            }
            Condition::AtLeast(least, who) => count(who) >= usize::from(*least),
            Condition::AtMost(most, who) => count(who) <= usize::from(*most),
            Condition::Melee => self.blow_in(scope).is_some_and(|blow| blow.melee),
            Condition::Ranged => self.blow_in(scope).is_some_and(|blow| !blow.melee),
            Condition::Lightsaber => self.is_by_lightsaber(unit, scope),
            Condition::NoLightsaber => !self.is_by_lightsaber(unit, scope),
            Condition::Opportunity => means == Some(Means::Opportunity),
            Condition::TurnAttack => means == Some(Means::Attack),
            Condition::InCover => scope.in_cover,
            Condition::SecondHit => {
                let is_on_it = |hit: &&Aim| hit.unit == unit && Some(hit.target) == scope.other;
                record.hits.iter().filter(is_on_it).count() == 1
            }
            Condition::AllAdjacent => attacks.all(|&(_, adjacent)| adjacent),
            Condition::SameTarget => attacks.all(|&(target, _)| Some(target) == scope.other),
            Condition::Landed => scope.rolled.is_some_and(|rolled| rolled.harm.is_some()),
            Condition::Missed => scope.rolled.is_some_and(|rolled| rolled.harm.is_none()),
            Condition::Critical => scope.rolled.is_some_and(|rolled| rolled.critical),
            Condition::Die(from, to) => {
                let die = scope.rolled.map(|rolled| rolled.die).or(scope.saved.map(|(_, die)| die));
                die.is_some_and(|die| (*from..=*to).contains(&die))
            }
            Condition::SavedBy(kind) => scope.saved.is_some_and(|(by, _)| by == (*kind).into()),
            Condition::Initiative(rolls) => (self.state.this_round.initiative)
                .is_some_and(|dice| rolls.contains(&dice[self[unit].side as usize].into())),
            Condition::OncePerTurn => {
                !record.used.contains(&(unit, origin))
                    && !record.aims.iter().any(|it| is_its_own(&it))
            }
            Condition::OncePerRound => {
                !self.state.this_round.used.contains(&(self[unit].side, origin))
            }
            Condition::OncePerEnemy => {
                record.aims.iter().filter(is_its_own).all(|aim| Some(aim.target) != scope.other)
            }
        }
    }

    /// Whether the other figure counts as adjacent. Between enemies, the attacker's reach decides.
    fn is_close(&self, unit: UnitId, scope: Scope<'_>) -> Option<bool> {
        let other = scope.other?;
        Some(match scope.blow {
            Some(blow) if blow.attacker == other => blow.adjacent,
            _ if scope.attacker() == Some(other) => self.in_reach(other, unit, false),
            _ if self[other].side == self[unit].side => self.adjacent(unit, other),
            _ => self.in_reach(unit, other, scope.moving),
        })
    }

    fn blow_in(&self, scope: Scope<'_>) -> Option<Blow> {
        scope.blow.or_else(|| scope.attack.map(|attack| self.blow(attack)))
    }

    /// The manner of an attack.
    pub(super) fn blow(&self, attack: &Attack) -> Blow {
        let Aim { unit: attacker, target, .. } = attack.aim;
        let adjacent = self.in_reach(attacker, target, attack.keeps_move);
        let melee = adjacent && self.obeys(attacker, Rule::Melee);
        Blow { attacker, adjacent, melee, thrown: attack.is_thrown() }
    }

    /// A Bodyguard may stand further off than the figure that was hit.
    fn is_by_lightsaber(&self, victim: UnitId, scope: Scope<'_>) -> bool {
        self.blow_in(scope).is_some_and(|Blow { attacker, thrown, .. }| {
            let has_one = self[attacker].card.passes(&Filter::LightsaberUser);
            thrown || (has_one && (victim == attacker || self.in_reach(attacker, victim, false)))
        })
    }
}
