//! One side's answer to any decision, by the look of the table alone.

use super::atlas::Atlas;
use super::formation::Formation;
use super::style::{Lull, Style, Tactic};
use super::survey::Survey;
use super::turn::Arrival;
use super::{Advice, Chance, activation, doors, reactions, setup, turn};
use crate::game::{Decision, Die, Table, UnitId};
use crate::map::Side;

#[derive(Clone, Debug)]
pub struct Mind {
    pub style: Style,
    pub chance: Chance,
    pub lull: Lull,
    /// For one figure's turn in one round.
    tactic: Option<(u32, UnitId, Tactic)>,
    arrival: Option<Arrival>,
    formation: Option<Formation>,
}

impl Mind {
    pub fn new(style: Style, chance: Chance) -> Self {
        Self { style, chance, lull: Lull::default(), tactic: None, arrival: None, formation: None }
    }

    pub fn with_tactic(&self, table: &Table, unit: UnitId, tactic: Tactic) -> Self {
        Self { tactic: Some((table.state().round, unit, tactic)), ..self.clone() }
    }

    /// The tactic that it has chosen for the waiting decision.
    pub fn tactic(&self, table: &Table) -> Option<Tactic> {
        let (round, unit, tactic) = self.tactic?;
        (round == table.state().round && table.decision() == Decision::Act(unit)).then_some(tactic)
    }

    pub fn survey<'a>(&self, table: &'a Table, atlas: &'a Atlas, side: Side) -> Survey<'a> {
        let style = self.tactic(table).map_or(self.style, |tactic| tactic.of(self.style));
        Survey::new(table, atlas, style.in_a_lull(self.lull.rounds_overdue(table, side)))
    }

    /// `None` if only the die is left to roll, or the game is over.
    pub fn advise(&mut self, table: &Table, atlas: &Atlas) -> Option<Advice> {
        let decision = table.decision();
        let side = decision.side(table.state())?;
        self.lull.observe(table.state());
        if !matches!(decision, Decision::Deploy(_)) {
            self.formation = None;
        }
        let (survey, chance) = (self.survey(table, atlas, side), &mut self.chance);
        Some(match decision {
            Decision::Roll(Die::Attack(attack)) => reactions::before_the_roll(table, attack)?,
            Decision::Roll(_) | Decision::Over(_) => return None,
            Decision::Deploy(_) => setup::deploy(&survey, side, &mut self.formation, chance),
            Decision::Reserves(_) => setup::recruit(table, side).unwrap_or(Advice::PASS),
            Decision::KeepDie(_) => setup::keep_a_die(table, side),
            Decision::ChooseStarter(_) => activation::starters(&survey, side).into_iter().next()?,
            Decision::Activate(_) => {
                let mut figures = activation::most_urgent_first(&survey, side, chance).into_iter();
                figures.next().unwrap_or(Advice::PASS)
            }
            Decision::Act(unit) => turn::act(&survey, unit, &mut self.arrival, chance),
            Decision::ExtraMove(unit) => turn::move_again(&survey, unit, chance),
            Decision::Put(put) => turn::put(&survey, put, chance),
            Decision::React(reaction) => reactions::react(table, reaction, chance),
            Decision::HoldDoor(unit) => doors::hold(&survey, unit, chance),
            Decision::Continue => Advice::PASS,
        })
    }
}
