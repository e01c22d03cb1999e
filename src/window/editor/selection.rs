//! The buttons and keys for a selection.

use egui::{Button, Key, KeyboardShortcut, Modifiers, Ui, ViewportCommand};

use super::request::SelectionRequest;
use crate::grid::Transform;
use crate::text::tr;
use crate::window::widgets;

/// The ways to turn a selection or a whole map, with the keys for a selection.
pub fn motions() -> [(Transform, String, Key); 3] {
    [
        (Transform::TURN, tr!("motion-turn"), Key::O),
        (Transform::FLIP_LEFT_RIGHT, tr!("motion-flip-left-right"), Key::H),
        (Transform::FLIP_TOP_BOTTOM, tr!("motion-flip-top-bottom"), Key::J),
    ]
}

pub fn buttons(ui: &mut Ui, has_selection: bool) -> Option<SelectionRequest> {
    let button = |ui: &mut Ui, is_enabled, label: String, modifiers, key| {
        let keys = ui.ctx().format_shortcut(&KeyboardShortcut::new(modifiers, key));
        let button = ui.add_enabled(is_enabled, Button::new(label));
        button.on_hover_text(tr!("shortcut", key = keys)).clicked()
    };
    let mut request = None;
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        if button(ui, has_selection, tr!("selection-cut"), Modifiers::COMMAND, Key::X) {
            request = Some(SelectionRequest::Cut);
        }
        if button(ui, has_selection, tr!("selection-copy"), Modifiers::COMMAND, Key::C) {
            request = Some(SelectionRequest::Copy);
        }
        if button(ui, true, tr!("selection-paste"), Modifiers::COMMAND, Key::V) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if button(ui, has_selection, tr!("selection-delete"), Modifiers::NONE, Key::Delete) {
            request = Some(SelectionRequest::Delete);
        }
    });
    ui.add_enabled_ui(has_selection, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (motion, label, key) in motions() {
                if widgets::keyed(ui, Button::new(label), key) {
                    request = Some(SelectionRequest::Transform(motion));
                }
            }
        });
    });
    request
}
