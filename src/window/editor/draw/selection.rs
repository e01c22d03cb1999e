//! The buttons and keys for a selection.

use egui::{Button, Key, KeyboardShortcut, Modifiers, Ui, ViewportCommand};

use crate::grid::Transform;
use crate::text::tr;
use crate::window::editor::motions::motions;
use crate::window::widgets;

#[derive(Clone, Copy)]
pub enum SelectionRequest {
    Cut,
    Copy,
    Delete,
    Transform(Transform),
}

pub fn buttons(ui: &mut Ui, has_selection: bool) -> Option<SelectionRequest> {
    let button = |ui: &mut Ui, is_enabled, label: String, modifiers, key| {
        let keys = ui.ctx().format_shortcut(&KeyboardShortcut::new(modifiers, key));
        let button = ui.add_enabled(is_enabled, Button::new(label));
        button.on_hover_text(tr!("shortcut", key = keys)).clicked()
    };
    let mut request = None;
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
