//! The controls that overrides are made with.

use std::fmt::Display;

use egui::Ui;

use crate::game::{Adjustment, Command, Override, Table};
use crate::text::tr;

/// Hit Points and Damage are printed in tens.
pub const TEN: i16 = 10;

/// A button for an override, while it is possible.
pub fn offer(ui: &mut Ui, table: &Table, change: Override, label: String) -> Option<Override> {
    (table.accepts(&Command::Override(change)) && ui.button(label).clicked()).then_some(change)
}

pub fn adjust(ui: &mut Ui, by: &mut Adjustment) {
    for (label, amount, step) in [
        (tr!("stat-attack"), &mut by.attack, 1),
        (tr!("stat-defense"), &mut by.defense, 1),
        (tr!("stat-damage"), &mut by.damage, TEN),
    ] {
        let steps = if step == 1 { vec![4, 1] } else { vec![step] };
        *amount =
            amount.saturating_add(stepper(ui, &label, format!("{amount:+}"), &steps).unwrap_or(0));
    }
}

/// A number between buttons that lower and raise it by `steps`. Returns the change asked for.
pub fn stepper(ui: &mut Ui, label: &str, value: impl Display, steps: &[i16]) -> Option<i16> {
    let mut change = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        let mut button = |ui: &mut Ui, by: i16| {
            let text = format!("{by:+}");
            if ui.button(&text).accessible_name(format!("{label} {text}")).clicked() {
                change = Some(by);
            }
        };
        for by in steps.iter().map(|step| -step).chain(steps.iter().rev().copied()) {
            button(ui, by);
        }
        ui.label(format!("{label}: {value}"));
    });
    change
}
