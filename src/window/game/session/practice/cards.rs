//! What the panel's middle says of the computer's moves and of its hint.

use egui::{Key, Label, RichText, Ui};

use super::computer::Computer;
use super::thinker::Thought;
use crate::computer::words as computer_words;
use crate::game::{Command, Decision, Die, Game, Pace, words};
use crate::map::Side;
use crate::scene::Ink;
use crate::text::{msg, tr};
use crate::window::game::session::picks::Picks;
use crate::window::game::session::question;
use crate::window::paint::theme;
use crate::window::widgets::{self, Mentions};

/// It takes the question's place while the computer is asked.
pub fn turn(ui: &mut Ui, computer: &Computer, game: &Game, picks: &Picks, mentions: &mut Mentions) {
    let (table, state) = (game.table(), game.state());
    let Some(side) = table.decision().side(state) else { return };
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if computer.awaits_its_die(game) {
            mentions.sentence(ui, &words::prompt(table), theme::font(17.0, true), Ink::Text);
            widgets::coloured(ui, tr!("practice-give-die"), Ink::Accent);
        } else {
            let side = words::side(state, side);
            mentions.line(ui, &msg!("practice-plays", side = side), Ink::Accent);
            computer.account.show(ui, mentions);
            if let Some(Err(error)) = computer.thought() {
                widgets::coloured(ui, error, Ink::Bad);
            } else if computer.is_stopped(picks) && game.practice.pace != Pace::OnClick {
                widgets::coloured(ui, tr!("practice-paused"), Ink::Warning);
            }
        }
        if let Decision::Roll(Die::Attack(attack)) = table.decision() {
            question::attack(ui, table, attack, mentions);
        }
    });
}

/// The computer's last moves, unless its [`turn`] has them. Returns whether there are any.
pub fn account(ui: &mut Ui, computer: &Computer, game: &Game, mentions: &mut Mentions) -> bool {
    if !game.asks_the_computer() || computer.awaits_its_die(game) {
        computer.account.show(ui, mentions);
    }
    !computer.account.is_empty()
}

/// The hint, if one was asked for. Returns its command if it is taken.
pub fn hint(
    ui: &mut Ui,
    computer: &Computer,
    game: &Game,
    mentions: &mut Mentions,
) -> Option<Command> {
    if !computer.gives_a_hint {
        return None;
    }
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        match computer.thought() {
            None => widgets::progress(ui, &tr!("working")),
            Some(Err(error)) => _ = widgets::coloured(ui, error, Ink::Bad),
            Some(Ok(Thought::OnlyTheDie)) => {
                mentions.line(ui, &computer_words::only_the_die(), Ink::Accent);
            }
            Some(Ok(Thought::Advice { advice, .. })) => {
                mentions.line(ui, &computer_words::hint(game.table(), advice), Ink::Accent);
                let take = widgets::primary(ui, tr!("practice-take-hint"));
                return widgets::keyed(ui, take, Key::H).then(|| advice.command.clone());
            }
        }
        None
    })
}

/// Which of its abilities the computer does not play, if there are any.
pub fn left_alone(ui: &mut Ui, game: &Game) {
    let sides: Vec<Side> =
        Side::ALL.into_iter().filter(|&side| game.practice.is_computer(side)).collect();
    if let Some(note) = computer_words::left_alone(game.state(), &sides) {
        let note = RichText::new(note.to_string()).size(13.0);
        ui.add(Label::new(note.color(theme::colour(ui, Ink::Warning))).wrap());
    }
}
