//! What reaches the shell from the keyboard and the system, apart from its own controls.

use std::path::PathBuf;

use egui::{Context, Event, Key, Rect, Ui};

use crate::window::actions::Action;
use crate::window::widgets;

pub enum Incoming {
    Copy,
    Paste(String),
    Drop(PathBuf),
}

/// The actions whose keys were pressed, once for each press. A dialog keeps the keys to itself.
pub fn shortcuts(context: &Context) -> Vec<Action> {
    if widgets::has_dialog(context) {
        return Vec::new();
    }
    let presses = |action: Action| std::iter::repeat_n(action, action.take_presses(context));
    Action::with_keys().flat_map(presses).collect()
}

/// A dropped file, and what the mode has left of the clipboard's events.
pub fn events(context: &Context) -> Vec<Incoming> {
    let are_free = widgets::keys_are_free(context);
    let of_clipboard = |event: &Event| match event {
        Event::Copy if are_free => Some(Incoming::Copy),
        Event::Paste(text) if are_free => Some(Incoming::Paste(text.clone())),
        _ => None,
    };
    context.input(|input| {
        let dropped =
            input.raw.dropped_files.first().map(|it| Incoming::Drop(it.path().to_owned()));
        input.events.iter().filter_map(of_clipboard).chain(dropped).collect()
    })
}

/// By a button, or by Enter.
pub fn is_board_pressed(ui: &Ui, board: Rect) -> bool {
    let (is_pressed, is_entered) =
        ui.input(|it| (it.pointer.any_pressed(), it.key_pressed(Key::Enter)));
    (is_pressed && ui.rect_contains_pointer(board))
        || (is_entered && widgets::keys_are_free(ui.ctx()))
}
