//! Who goes first, and which figure goes next.

use super::outlook::Outlook;
use super::style::Style;
use super::survey::Survey;
use super::worth::{self, POINT, Worth, percent};
use super::{Advice, Chance, Why, doors, plan};
use crate::game::{Command, Decision, UnitId};
use crate::map::Side;

/// What a planned strike, and a planned way out of danger, add to urgency, in percent.
const STRIKE: Worth = 90;
const ESCAPE: Worth = 350;

/// The better first. With a target in reach it strikes first. Otherwise the enemy should show its hand.
pub fn starters(survey: &Survey<'_>, side: Side) -> [Advice; 2] {
    let mut squad = survey.table.state().squad(side);
    let has_a_target = squad.any(|unit| survey.greatest_threat(unit, None) > 0);
    let why = if has_a_target { Why::StrikesFirst } else { Why::BestOnOffer };
    let own = Advice { command: Command::Start(side), why };
    let other = Advice { command: Command::Start(side.opponent()), why: Why::Waits };
    if has_a_target { [own, other] } else { [other, own] }
}

/// Those that can strike go first, and the most endangered of them. Of the rest the cheapest go
/// first, so that the strongest can answer what the enemy has done. One that keeps a door open
/// lets the others through first.
pub fn most_urgent_first(survey: &Survey<'_>, side: Side, chance: &mut Chance) -> Vec<Advice> {
    let table = survey.table;
    let ready: Vec<UnitId> = table.ready(side).collect();
    let mut choices = Vec::new();
    for &unit in &ready {
        let plans = survey.style.plans_each && ready.len() > 1;
        let planned = plans.then(|| planned(survey, unit, chance)).flatten();
        let (strike, escape) = planned.unwrap_or_else(|| guessed(survey, unit));
        // A planned strike may be a power for an ally, such as healing. A guessed one is a threat.
        let only_helps = || planned.is_some() && survey.greatest_threat(unit, None) == 0;
        let why = if strike > 0 {
            if only_helps() { Why::BestOnOffer } else { Why::StrikesFirst }
        } else if escape > 0 {
            Why::InDanger
        } else {
            Why::Waits
        };
        let for_the_door = if doors::keeps_one_open(survey, unit) { POINT / 2 } else { 0 };
        let for_its_cost = percent(worth::whole(&table[unit]), survey.style.holding_back);
        let urgency = strike + escape - for_its_cost - for_the_door + chance.nudge();
        choices.push((urgency, Advice { command: Command::Activate(unit), why }));
    }
    choices.sort_by_key(|&(urgency, _)| -urgency);
    choices.into_iter().map(|(_, advice)| advice).collect()
}

/// What a figure could strike now, and what it may lose by waiting.
fn guessed(survey: &Survey<'_>, unit: UnitId) -> (Worth, Worth) {
    (survey.greatest_threat(unit, None), imminent(survey, unit) / 3)
}

/// The same, from a plan of its turn. Most urgent are a strike that the figure may not live to
/// make, and a way out of danger. A figure that would walk into danger waits.
fn planned(survey: &Survey<'_>, unit: UnitId, chance: &mut Chance) -> Option<(Worth, Worth)> {
    let mut begun = survey.table.clone();
    begun.play(&Command::Activate(unit)).ok()?;
    if begun.decision() != Decision::Act(unit) {
        return None;
    }
    let style = Style { trials: 1, ..survey.style.at_a_glance() };
    let after = Survey::new(&begun, survey.atlas, style);
    let plan = plan::best(&after, unit, &begun.options(), chance)?;
    let outlook = Outlook::new(&after, unit)?;
    let at_risk = plan.strike * imminent(&after, unit) / worth::defeat(&begun[unit]).max(1);
    let escape = outlook.danger(outlook.piece.at) - outlook.danger(plan.to);
    Some((percent(plan.strike, STRIKE), at_risk + percent(escape, ESCAPE)))
}

/// What the enemies that have yet to act in this round could do to a figure.
fn imminent(survey: &Survey<'_>, unit: UnitId) -> Worth {
    let (table, Some(post)) = (survey.table, survey.post(unit)) else { return 0 };
    let threats = table.ready(table[unit].side.opponent()).map(|enemy| survey.threat(enemy, post));
    threats.sum::<Worth>().min(worth::defeat(&table[unit]))
}
