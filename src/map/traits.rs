//! What a figure's abilities mean on the board.

use crate::ability::{Ability, AbilityKind, Rule};

/// What a figure's abilities change about targeting and movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traits {
    pub melee: bool,
    pub accurate_shot: bool,
    pub sniper: bool,
    pub stealth: bool,
    pub cloaked: bool,
    /// Crosses pits.
    pub flight: bool,
    /// Flies on each step whose two squares lie against a wall.
    pub climbs: bool,
    /// Passes through enemies and provokes nothing.
    pub elusive: bool,
    /// Pays nothing extra for rough ground.
    pub sure_footed: bool,
    /// Can't squeeze.
    pub rigid: bool,
    pub speed: u32,
}

impl Traits {
    pub const USUAL_SPEED: u16 = 6;

    pub fn new(has: impl Fn(Rule) -> bool, speed: u32) -> Self {
        let flight = has(Rule::Flight);
        Self {
            melee: has(Rule::Melee),
            accurate_shot: has(Rule::AccurateShot),
            sniper: has(Rule::Sniper),
            stealth: has(Rule::Stealth),
            cloaked: has(Rule::Cloaked),
            flight,
            climbs: has(Rule::WallClimbing),
            elusive: flight || has(Rule::Elusive),
            sure_footed: flight || has(Rule::SureFooted),
            rigid: has(Rule::Rigid),
            speed,
        }
    }

    /// What these abilities give on no condition.
    pub fn of(abilities: &[Ability]) -> Self {
        let kinds = abilities.iter().filter_map(Ability::kind);
        let rules = kinds.fold(0, |rules, kind| rules | kind.rules());
        let speed = Ability::number_among(abilities, AbilityKind::Speed);
        Self::new(|rule| rules & rule.bit() != 0, speed.unwrap_or(Self::USUAL_SPEED).into())
    }
}

impl Default for Traits {
    fn default() -> Self {
        Self::of(&[])
    }
}
