//! A ruling by the figures' cards, in words.

use super::{modifier, refusal};
use crate::game::{Appraisal, Forecast, Source, State};
use crate::text::{Message, msg};
use crate::wording::ruling::{self, Tone, Wording};

/// The shot's wording, with any ability that forbids it, and a note for what is not reckoned.
pub fn appraisal(appraisal: &Appraisal) -> Wording {
    let Appraisal { table, board, shot, bar, .. } = appraisal;
    let mut wording = ruling::shot(board, shot);
    if let Some(bar) = bar {
        // The last sentence of the verdict is the one on legality.
        wording.verdict.pop();
        wording
            .verdict
            .push(Tone::Bad.of(msg!("illegal").about("illegal_ability", [shot.target().at])));
        wording.rule = refusal(table, bar);
    }
    if let (Some(attacker), Some(target), Some(_)) =
        (shot.attacker.figure, shot.target().figure, shot.standing)
    {
        let due = super::reminders::at_an_attack(
            table.state(),
            table.unit_of(attacker),
            table.unit_of(target),
        );
        wording
            .notes
            .extend(due.into_iter().map(|line| Tone::Caution.of(line.about("by_hand", []))));
    }
    wording
}

/// The roll needed, and then each modifier.
pub fn forecast(state: &State, forecast: &Forecast) -> Vec<Message> {
    let needs = msg!(
        "appraisal-needs",
        needs = forecast.roll_needed(),
        attack = format!("{:+}", forecast.attack()),
        defense = forecast.defense(),
        damage = forecast.damage()
    );
    let changes = forecast.modifiers.iter().filter(|it| it.source != Source::Card);
    [needs].into_iter().chain(changes.map(|it| modifier(state, it))).collect()
}
