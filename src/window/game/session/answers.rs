//! Buttons for the options that neither the board, the rosters nor the dice panel has.

use egui::{Button, Key, Ui};

use super::picks::{NextClick, Picks};
use super::situation::Situation;
use crate::game::{Command, Decision, Die, Origin, Target, words};
use crate::text::tr;
use crate::window::widgets::{self, Mentions};

pub fn show(
    ui: &mut Ui,
    situation: &Situation,
    picks: &mut Picks,
    mentions: &mut Mentions,
) -> Option<Command> {
    let helper = combined_fire(ui, situation, mentions);
    let listed: Vec<&Command> =
        situation.options.iter().filter(|it| has_a_button(situation, it)).collect();
    if listed.is_empty() {
        return helper;
    }
    let mut chosen = helper;
    ui.horizontal_wrapped(|ui| {
        for option in listed {
            if button(ui, situation, picks, mentions, option) {
                chosen = Some(option.clone());
            }
        }
    });
    chosen
}

fn has_a_button(situation: &Situation, option: &Command) -> bool {
    match option {
        Command::Activate(_)
        | Command::Attack(_)
        | Command::Combine(_)
        | Command::HoldDoor { .. } => false,
        Command::Pass => !situation.may_end_turn(),
        _ => true,
    }
}

/// Returns whether `option` is chosen.
fn button(
    ui: &mut Ui,
    situation: &Situation,
    picks: &mut Picks,
    mentions: &Mentions,
    option: &Command,
) -> bool {
    let table = situation.table();
    let label = mentions.words(&words::option(table, option));
    match (option, table.decision()) {
        (Command::Pass, Decision::React(_) | Decision::Activate(_)) => {
            widgets::keyed(ui, Button::new(label), Key::N)
        }
        (Command::Pass | Command::Ready, _) => {
            widgets::keyed(ui, widgets::primary(ui, label), Key::E)
        }
        (Command::Pick(_), _) if situation.is_yes_or_no() => {
            widgets::keyed(ui, widgets::primary(ui, label).wrap(), Key::Y)
        }
        (&Command::Use(power, Target::Unit(_) | Target::Door(_)), _) => {
            let uses: Vec<&Command> = situation.uses_of(power).collect();
            if uses.len() > 1 && uses[0] == option {
                arm(ui, situation, picks, mentions, power);
            }
            uses.len() == 1 && ui.button(label).clicked()
        }
        _ => ui.button(label).clicked(),
    }
}

/// A power with several targets has one button, and the next click picks among them.
fn arm(ui: &mut Ui, situation: &Situation, picks: &mut Picks, mentions: &Mentions, power: Origin) {
    let is_armed = picks.next_click == Some(NextClick::Use(power));
    let name = words::option(situation.table(), &Command::Use(power, Target::Nothing));
    if ui.add(widgets::choice(is_armed, tr!("play-use", power = mentions.words(&name)))).clicked() {
        picks.next_click = (!is_armed).then_some(NextClick::Use(power));
    }
}

fn combined_fire(ui: &mut Ui, situation: &Situation, mentions: &mut Mentions) -> Option<Command> {
    let table = situation.table();
    let Decision::Roll(Die::Attack(attack)) = table.decision() else { return None };
    if !situation.options.iter().any(|option| matches!(option, Command::Combine(_))) {
        return None;
    }
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("play-combine"));
        for option in &situation.options {
            let &Command::Combine(ally) = option else { continue };
            let button = widgets::choice(attack.helpers.contains(&ally), &situation.labels[ally.0])
                .min_size(widgets::least_size(ui));
            let button =
                ui.add(button).accessible_name(mentions.words(&words::option(table, option)));
            if let Some(space) = table[ally].space {
                mentions.light_while_pointed_at(&button, space);
            }
            if button.clicked() {
                chosen = Some(option.clone());
            }
        }
    });
    chosen
}
