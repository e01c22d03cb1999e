//! Whom a figure may attack, and whom its effects may strike.

use super::{Scope, require};
use crate::ability::{Change, Line, Quantity, Rule, Targets, Trigger, Who};
use crate::board::{Piece, Sighting, Standing};
use crate::game::table::steps_between;
use crate::game::{Action, Aim, Attack, Means, Origin, Refusal, Table, UnitId};
use crate::map::Traits;

impl Table {
    /// `None` for a figure that is not on the map.
    pub fn piece(&self, unit: UnitId) -> Option<Piece> {
        self.piece_in(unit, Scope::default())
    }

    pub(super) fn piece_in(&self, unit: UnitId, scope: Scope<'_>) -> Option<Piece> {
        let traits = Traits::new(|rule| self.obeys_in(unit, rule, scope), self.speed(unit));
        Some(Piece { traits, ..self.body(unit)? })
    }

    /// The attacker as the board should see it: without what it has given up to keep its move.
    pub fn attacking_piece(&self, attack: &Attack) -> Option<Piece> {
        self.piece_in(attack.aim.unit, Scope::of_attacker(attack))
    }

    /// Whether `target` counts as adjacent for this figure's attacks.
    pub(super) fn in_reach(&self, unit: UnitId, target: UnitId, moving: bool) -> bool {
        let mut reaches = self.values(unit, Quantity::Reach, Scope { moving, ..Scope::default() });
        self.adjacent(unit, target)
            || reaches
                .any(|reach| self.within(unit, target, reach.into()) && self.sees(unit, target))
    }

    pub(super) fn has_a_target(&self, unit: UnitId) -> bool {
        let attack = |target| Attack::new(Aim { unit, target, means: Means::Attack });
        self.enemies(unit).map(attack).any(|it| !self.is_harmless(&it) && self.may_aim(&it).is_ok())
    }

    pub fn may_aim(&self, attack: &Attack) -> Result<(), Refusal> {
        let Aim { unit, target, means } = attack.aim;
        self.require_in_play(unit)?;
        self.require_in_play(target)?;
        if means == Means::ByHand {
            return require(unit != target, Refusal::NotAnEnemy);
        }
        let is_unable = attack.is_rolled() && self.obeys(unit, Rule::NoAttacks);
        require(!is_unable, Refusal::CannotAttack(unit))?;
        let Some(action) = attack.action() else { return self.require_legal(attack) };
        match &action.effect.targets {
            // Whoever stands beside the target is attacked, friend or foe.
            _ if action.effect.splash > 0 && attack.is_rolled() => {
                require(unit != target, Refusal::NotAnEnemy)
            }
            Targets::One(who) | Targets::Each(who) => self.may_pick(&action, who, attack),
            _ if action.effect.on == Trigger::Enters => Ok(()),
            _ => self.require_legal(attack),
        }
    }

    /// Whether an action that picks among `who` may have the target of `attack`.
    pub(super) fn may_pick(
        &self,
        action: &Action,
        who: &Who,
        attack: &Attack,
    ) -> Result<(), Refusal> {
        let (unit, origin, target) = (action.unit, action.origin, attack.aim.target);
        self.require_in_play(target)?;
        let is_ally = self[unit].side == self[target].side;
        let stranger = if is_ally { Refusal::NotAnEnemy } else { Refusal::NotAChoice(target) };
        require(self.is_in_group(unit, who.group, target), stranger)?;
        if let Some(failed) = who.only.iter().find(|filter| !self.passes(unit, filter, target)) {
            return Err(Refusal::Unsuited(target, origin, failed.clone()));
        } else if let Some(defence) = self.immunity(action, target) {
            return Err(Refusal::Shielded(target, defence));
        } else if is_ally && matches!(origin, Origin::Commander { unit: it, .. } if it == unit) {
            return require(self.commands(unit, who, target), Refusal::NotAChoice(target));
        }
        match who.line {
            Line::LegalTarget => self.require_legal(attack)?,
            Line::Adjacent if attack.is_rolled() => {
                let is_close = self.in_reach(unit, target, attack.keeps_move);
                require(is_close, Refusal::NotAdjacent(target))?;
                self.require_exposed(unit, target)?;
            }
            Line::Adjacent => require(self.adjacent(unit, target), Refusal::NotAdjacent(target))?,
            Line::InSight => require(self.sees(unit, target), Refusal::NotAChoice(target))?,
            Line::Any | Line::OnOrOffTheMap => {}
        }
        match who.within.map(u32::from) {
            Some(range) if !self.within(unit, target, range) => {
                Err(Refusal::OutOfRange(target, range))
            }
            _ => Ok(()),
        }
    }

    /// The ability of `target` that keeps an action from touching it.
    ///
    /// Reading: Force Immunity does not stop a power that only makes attacks.
    pub(super) fn immunity(&self, action: &Action, target: UnitId) -> Option<Origin> {
        let is_hostile = self[target].side != self[action.unit].side;
        if is_hostile
            && action.effect.force.is_some()
            && !action.effect.attacks()
            && let Some(origin) = self.source_of(target, Rule::ForceImmune, Scope::default())
        {
            return Some(origin);
        }
        let is_ignored = |change: &Change| match change {
            Change::Ignore(part) if !part.is_empty() => {
                self.state.ability_name(action.origin).is_some_and(|name| name.contains(part))
            }
            _ => false,
        };
        let mut ignoring = self
            .effects(target, Trigger::Always)
            .filter(|it| it.effect.what.iter().any(is_ignored));
        ignoring.find(|held| self.works(target, held, Scope::default())).map(|held| held.origin)
    }

    /// Checks the abilities that keep a figure from being a target, and from being the nearest.
    fn require_exposed(&self, unit: UnitId, target: UnitId) -> Result<(), Refusal> {
        let scope = Scope::with(unit);
        let is_a_fighter = |enemy| !self.obeys(enemy, Rule::Diplomat) && self.sees(unit, enemy);
        if let Some(origin) = self.source_of(target, Rule::Untargetable, scope) {
            Err(Refusal::Shielded(target, origin))
        } else if let Some(origin) = self.source_of(target, Rule::Diplomat, scope)
            && self.enemies(unit).any(is_a_fighter)
        {
            Err(Refusal::Shielded(target, origin))
        } else {
            Ok(())
        }
    }

    fn require_legal(&self, attack: &Attack) -> Result<(), Refusal> {
        let (target, standing) = self.standing(attack, false)?;
        require(standing.legality.is_legal(), Refusal::IllegalTarget(target, standing.legality))
    }

    /// Whether the target is legal, and whether it is the nearest.
    pub(in crate::game) fn full_standing(&self, attack: &Attack) -> Result<Standing, Refusal> {
        let unit = attack.aim.unit;
        require(!self.obeys(unit, Rule::NoAttacks), Refusal::CannotAttack(unit))?;
        self.standing(attack, true).map(|(_, standing)| standing)
    }

    /// Asks the board, with Melee Reach added and Melee Attack lifted for what is thrown. Unless
    /// `in_full`, only the legality is right, and ranges are counted only where that needs them.
    fn standing(&self, attack: &Attack, in_full: bool) -> Result<(Piece, Standing), Refusal> {
        let Aim { unit, target, .. } = attack.aim;
        require(self[unit].side != self[target].side, Refusal::NotAnEnemy)?;
        self.require_exposed(unit, target)?;
        let mut attacker = self.attacking_piece(attack).ok_or(Refusal::Defeated(unit))?;
        attacker.traits.melee &= attack.is_rolled() && !attack.is_thrown();
        let is_close = |enemy| match attack.is_rolled() {
            true => self.in_reach(unit, enemy, attack.keeps_move),
            false => self.adjacent(unit, enemy),
        };
        let sight = |enemy, needs_range: bool| {
            let (target, adjacent) = (self.piece_in(enemy, Scope::with(unit))?, is_close(enemy));
            let is_seen = adjacent || self.sees(unit, enemy);
            let cover = is_seen.then(|| !adjacent && self.layout().has_cover(attacker, target));
            let range =
                if needs_range || cover == Some(true) { self.range(unit, enemy) } else { None };
            Some(Sighting { target, adjacent, range, cover })
        };
        let sighting = sight(target, in_full).ok_or(Refusal::Defeated(target))?;
        // Only an adjacent enemy, or one that may be nearer than a target in cover, can matter.
        let may_be_nearer = |enemy: UnitId| {
            let least = self[enemy].space.map(|space| steps_between(attacker.space(), space));
            least < sighting.range && self.sees(unit, enemy)
        };
        let mut rivals = Vec::new();
        if in_full || (sighting.in_sight() && !sighting.adjacent) {
            for enemy in self.enemies(unit).filter(|&it| is_close(it) || may_be_nearer(it)) {
                if enemy != target && self.require_exposed(unit, enemy).is_ok() {
                    rivals.extend(sight(enemy, in_full || sighting.has_cover()));
                }
            }
        }
        Ok((sighting.target, Standing::among(attacker, &sighting, &rivals)))
    }
}
