//! Whom a figure may target, by each of its means.

use super::powers::{Effect, Power};
use super::require;
use crate::board::{Legality, Sighting, Standing};
use crate::game::{Aim, Means, Refusal, Table, UnitId};
use crate::map::AbilityKind::*;
use crate::text::msg;
use crate::wording::ruling;

impl Means {
    /// Whether it is rolled as an attack. Grenades and their like are not.
    pub fn is_attack(self) -> bool {
        !matches!(self.effect(), Some(Effect::Blast(_)))
    }

    pub(super) fn effect(self) -> Option<Effect> {
        match self {
            Self::Ability(kind) => Power::of(kind).map(|power| power.effect),
            Self::Attack | Self::Opportunity | Self::ByHand => None,
        }
    }

    /// Whether its user chooses the target, so that Draw Fire can change it.
    pub(super) fn chooses_target(self) -> bool {
        !matches!(
            self,
            Self::Opportunity | Self::ByHand | Self::Ability(StrafeAttack | LightsaberRiposte)
        ) && !matches!(self.effect(), Some(Effect::Volley))
    }
}

impl Table {
    /// Whether `target` counts as adjacent for this figure's attacks.
    pub(super) fn in_reach(&self, unit: UnitId, target: UnitId) -> bool {
        let reach = self.number(unit, MeleeReach).filter(|_| self.state.turn_of(unit).is_some());
        self.adjacent(unit, target)
            || reach.is_some_and(|reach| {
                self.within(unit, target, reach.into()) && self.sees(unit, target)
            })
    }

    pub(super) fn targets(&self, unit: UnitId, means: Means) -> impl Iterator<Item = UnitId> {
        self.enemies(unit).filter(move |&target| self.may_aim(Aim { unit, target, means }).is_ok())
    }

    pub(super) fn may_aim(&self, aim: Aim) -> Result<(), Refusal> {
        let Aim { unit, target, means } = aim;
        self.require_in_play(unit)?;
        self.require_in_play(target)?;
        let is_enemy = self[unit].side != self[target].side;
        require(is_enemy || (means == Means::ByHand && unit != target), || {
            msg!("refuse-not-enemy")
        })?;
        match means {
            Means::ByHand | Means::Ability(StrafeAttack) => Ok(()),
            Means::Opportunity | Means::Ability(Cleave | LightsaberSweep) => {
                require(self.in_reach(unit, target), || {
                    msg!("refuse-not-adjacent", name = self.name(target))
                })
            }
            Means::Attack | Means::Ability(_) => {
                let range = means.effect().and_then(Effect::range);
                self.require_legal(aim)?;
                range.map_or(Ok(()), |range| {
                    require(self.within(unit, target, range), || {
                        msg!("refuse-range", name = self.name(target), range = range)
                    })
                })
            }
        }
    }

    /// Asks the board, with Melee Reach added and Melee Attack lifted for what is thrown.
    fn require_legal(&self, Aim { unit, target, means }: Aim) -> Result<(), Refusal> {
        let with_reach = |&sighting: &Sighting| {
            let enemy = sighting.target.figure.map(|figure| self.unit_of(figure));
            let adjacent =
                means.is_attack() && enemy.is_some_and(|enemy| self.in_reach(unit, enemy));
            if adjacent { Sighting { adjacent, cover: Some(false), ..sighting } } else { sighting }
        };
        let enemies: Vec<Sighting> = self.sightings(unit).iter().map(with_reach).collect();
        let sighting = enemies.iter().find(|enemy| enemy.target.figure == self.figure_of(target));
        let (mut attacker, sighting) =
            self.piece(unit).zip(sighting).ok_or_else(|| msg!("refuse-not-enemy"))?;
        attacker.traits.melee &= !matches!(means.effect(), Some(Effect::Blast(_) | Effect::Throw));
        let legality = Standing::among(attacker, sighting, &enemies).legality;
        let rule = match legality {
            Legality::Adjacent | Legality::NoCover | Legality::Nearest | Legality::AccurateShot => {
                return Ok(());
            }
            Legality::Unseen => msg!("rule-sight"),
            Legality::MeleeOnly => msg!("rule-melee"),
            Legality::AnotherIsAdjacent(_) => msg!("rule-adjacent-first"),
            Legality::Cloaked => msg!("rule-cloaked"),
            Legality::Stealth => msg!("rule-stealth"),
            Legality::AnotherIsNearer(..) => msg!("rule-nearest"),
        };
        Err(msg!(
            "refuse-because",
            what = ruling::legality(sighting.target, legality).reason.message,
            rule = rule
        ))
    }
}
