//! The controls that overrides are made with.

use std::fmt::Display;

use egui::style::ScrollAnimation;
use egui::{Button, Ui};

use crate::game::{Adjustment, Command, Override, Table};
use crate::text::tr;
use crate::window::widgets;

/// Hit Points and Damage are printed in tens.
pub const TEN: i16 = 10;

/// A button for an override, while it is possible.
pub fn offer(ui: &mut Ui, table: &Table, change: Override, label: String) -> Option<Override> {
    (table.accepts(&Command::Override(change)) && ui.button(label).clicked()).then_some(change)
}

/// Folded controls, which come into view as they unfold or grow.
pub fn folded<T>(
    ui: &mut Ui,
    title: String,
    controls: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<T> {
    let shown = ui.collapsing(title, controls);
    let (id, header) = (shown.header_response.id.with("height"), shown.header_response.rect);
    let all = shown.body_response.map_or(header, |body| header.union(body.rect));
    let before: Option<f32> = ui.data(|data| data.get_temp(id));
    if before.is_some_and(|before| all.height() > before + 1.0) {
        ui.scroll_to_rect_animation(all, None, ScrollAnimation::none());
    }
    ui.data_mut(|data| data.insert_temp(id, all.height()));
    shown.body_returned.flatten()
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
            if ui
                .add(Button::new(&text).min_size(widgets::least_size(ui)))
                .accessible_name(format!("{label} {text}"))
                .clicked()
            {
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
