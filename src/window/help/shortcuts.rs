//! The list of keys.

use egui::{Grid, Ui};

use crate::text::tr;
use crate::window::actions::Action;
use crate::window::widgets;

pub fn show(ui: &mut Ui) {
    let row = |action: Action| Some((action.shortcut_text(ui.ctx())?, action.label()));
    let actions: Vec<_> = Action::with_keys().filter_map(row).collect();
    let others = [
        ("← ↑ → ↓, Enter", tr!("keys-cursor")),
        ("Esc", tr!("keys-escape")),
        ("G", tr!("keys-overlay")),
        ("S, M", tr!("keys-tools")),
        ("N", tr!("new-position")),
        ("R, I", tr!("keys-drop")),
        ("X", tr!("swap")),
        ("W", tr!("what-if")),
        ("T", tr!("end-turn")),
        ("Delete", tr!("figure-remove")),
        ("1, 2, 3, Y", tr!("keys-editor")),
        ("O, H, J", tr!("keys-selection")),
        ("P, M, O, L", tr!("keys-game-tools")),
        ("E, R, Y, N", tr!("keys-game")),
        ("H, C", tr!("keys-practice")),
    ];
    Grid::new("shortcuts").striped(true).min_row_height(24.0).max_col_width(200.0).show(ui, |ui| {
        for (keys, meaning) in
            actions.into_iter().chain(others.map(|(keys, meaning)| (keys.to_owned(), meaning)))
        {
            widgets::hint(ui, &keys);
            ui.add(egui::Label::new(meaning).wrap());
            ui.end_row();
        }
    });
    widgets::hint(ui, &tr!("keys-mouse"));
}
