//! A ruling by the figures' cards, in words.

use super::reminders::at_an_attack;
use super::{modifier, refusal};
use crate::board::Shot;
use crate::game::{Appraisal, Forecast, Source, State};
use crate::text::{Message, msg};
use crate::wording::ruling::{self, Tone, Wording};

/// The shot's wording, with any ability that forbids it, and a note for what is not reckoned.
pub fn appraisal(appraisal: &Appraisal, shot: &Shot) -> Wording {
    let (table, mut wording) = (&appraisal.table, ruling::shot(&appraisal.board, shot));
    if let Some(bar) = appraisal.bar(shot.target()) {
        wording.rule = refusal(table, &bar);
    }
    if let Some(attack) = appraisal.attack(shot.target()) {
        let due = at_an_attack(table.state(), attack.aim.unit, attack.aim.target);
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
