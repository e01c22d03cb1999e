//! The row over the die: the hint, the computer's pace, and its next move. None of them moves.

use egui::{Align, Button, Key, Layout, Ui, vec2};

use super::cards;
use super::computer::Computer;
use crate::game::{Game, Pace, Practice};
use crate::text::tr;
use crate::window::game::session::picks::Picks;
use crate::window::widgets;

const BUTTON: egui::Vec2 = vec2(108.0, 28.0);
/// With the space under it.
pub const HEIGHT: f32 = BUTTON.y + 8.0;

/// Returns the game's settings, if they were changed.
pub fn show(
    ui: &mut Ui,
    computer: &mut Computer,
    game: &Game,
    picks: &mut Picks,
) -> Option<Practice> {
    let mut practice = game.practice;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        hint_button(ui, computer, game, picks);
        ui.menu_button(tr!("practice-pace"), |ui| {
            widgets::menu_body(ui, |ui| menu(ui, game, &mut practice))
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            go_on_button(ui, computer, game, picks);
        });
    });
    (practice != game.practice).then_some(practice)
}

fn hint_button(ui: &mut Ui, computer: &mut Computer, game: &Game, picks: &mut Picks) {
    let asks_a_person = !game.asks_the_computer() && game.state().outcome.is_none();
    let button = widgets::choice(computer.gives_a_hint, tr!("practice-hint")).min_size(BUTTON);
    if ui.add_enabled_ui(asks_a_person, |ui| widgets::keyed(ui, button, Key::H)).inner {
        computer.gives_a_hint ^= true;
        *picks = Picks::default();
        ui.request_repaint();
    }
}

fn go_on_button(ui: &mut Ui, computer: &mut Computer, game: &Game, picks: &mut Picks) {
    let is_usable = game.asks_the_computer() && !computer.awaits_its_die(game);
    let (label, goes_on) = match game.practice.pace {
        Pace::OnClick => (tr!("practice-next"), true),
        _ if is_usable && computer.is_stopped(picks) => (tr!("practice-play-on"), true),
        _ => (tr!("practice-pause"), false),
    };
    let button =
        if is_usable && goes_on { widgets::primary(ui, label) } else { Button::new(label) };
    let button = button.min_size(BUTTON);
    if !ui.add_enabled_ui(is_usable, |ui| widgets::keyed(ui, button, Key::C)).inner {
        return;
    }
    if goes_on {
        computer.go_on();
        *picks = Picks::default();
    } else {
        computer.pause();
    }
    ui.request_repaint();
}

fn menu(ui: &mut Ui, game: &Game, practice: &mut Practice) {
    ui.set_max_width(300.0);
    for (pace, label) in [
        (Pace::Slow, tr!("practice-slow")),
        (Pace::Normal, tr!("practice-normal")),
        (Pace::Fast, tr!("practice-fast")),
        (Pace::OnClick, tr!("practice-on-click")),
    ] {
        ui.radio_value(&mut practice.pace, pace, label);
    }
    ui.separator();
    ui.checkbox(&mut practice.typed_dice, tr!("practice-typed-dice"));
    cards::left_alone(ui, game);
}
