//! The few answers to a decision that are worth playing out, and the choice between them.

use super::atlas::Atlas;
use super::mind::Mind;
use super::outlook::Outlook;
use super::plan::{self, Plan};
use super::playout::Playouts;
use super::style::Tactic;
use super::survey::Survey;
use super::worth::{POINT, Worth};
use super::{Advice, Why, activation};
use crate::game::{Decision, Table, UnitId};
use crate::map::Side;

/// How many figures it considers for the next turn.
const FIGURES: usize = 3;
/// By how much another must beat the first, as playouts are few and vary.
const MARGIN: Worth = POINT;

pub struct Alternative {
    /// Without it, the mind is still to be asked.
    pub advice: Option<Advice>,
    pub mind: Mind,
    handicap: Worth,
}

impl Alternative {
    /// The mind goes on from here. If this did not look best, a reason that says so would be false.
    pub fn adopt(self, mind: &mut Mind, table: &Table, atlas: &Atlas) -> Option<Advice> {
        *mind = self.mind;
        let mut advice = self.advice.or_else(|| mind.advise(table, atlas))?;
        let goes_by_looks =
            matches!(advice.why, Why::Waits | Why::BestOnOffer | Why::NothingBetter);
        if self.handicap > 0 && goes_by_looks {
            advice.why = Why::PlaysOutBest;
        }
        Some(advice)
    }
}

/// The one that looks best comes first. None for a decision that is taken by its look alone.
pub fn of(mind: &mut Mind, table: &Table, atlas: &Atlas, side: Side) -> Vec<Alternative> {
    let survey = mind.survey(table, atlas, side);
    let advices = match table.decision() {
        Decision::ChooseStarter(_) => activation::starters(&survey, side).into(),
        Decision::Activate(_) => activation::most_urgent_first(&survey, side, &mut mind.chance),
        Decision::Act(unit) => return tactics(mind, &survey, unit).unwrap_or_default(),
        _ => Vec::new(),
    };
    let alternative = |(rank, advice)| Alternative {
        advice: Some(advice),
        mind: mind.clone(),
        handicap: if rank == 0 { 0 } else { MARGIN },
    };
    advices.into_iter().take(FIGURES).enumerate().map(alternative).collect()
}

/// At the start of a turn, each tactic that leads to a plan of its own. A playout is too short to see
/// that a figure has wandered from the fight, so a tactic must also make up for what it seems to give
/// up, and none may forgo a strike.
fn tactics(mind: &Mind, usual: &Survey<'_>, unit: UnitId) -> Option<Vec<Alternative>> {
    let Survey { table, atlas, .. } = *usual;
    if !table.state().turn_of(unit)?.is_fresh() || mind.tactic(table).is_some() {
        return None;
    }
    let (options, outlook) = (table.options(), Outlook::new(usual, unit)?);
    let looks = |plan: &Plan| plan.strike + outlook.worth(plan.to);
    let (mut plans, mut alternatives) = (Vec::<Plan>::new(), Vec::new());
    for tactic in Tactic::ALL {
        let mind = mind.with_tactic(table, unit, tactic);
        let survey = mind.survey(table, atlas, table[unit].side);
        let plan = plan::best(&survey, unit, &options, &mut mind.chance.clone())?;
        let is_same = |it: &Plan| (&it.advice.command, it.to) == (&plan.advice.command, plan.to);
        let idles = plan.strike == 0 && plans.first().is_some_and(|first| first.strike > 0);
        if !idles && !plans.iter().any(is_same) {
            let given_up = plans.first().map(|first| (looks(first) - looks(&plan)).max(0));
            let handicap = given_up.map_or(0, |it| MARGIN + it);
            alternatives.push(Alternative { advice: None, mind, handicap });
            plans.push(plan);
        }
    }
    Some(alternatives)
}

pub async fn best(
    mut alternatives: Vec<Alternative>,
    mut playouts: Playouts<'_>,
) -> Option<Alternative> {
    if alternatives.len() < 2 {
        return alternatives.pop();
    }
    let mut weighed = Vec::new();
    for alternative in alternatives {
        weighed.push((playouts.worth(&alternative).await - alternative.handicap, alternative));
    }
    weighed.into_iter().max_by_key(|&(worth, _)| worth).map(|(_, alternative)| alternative)
}
