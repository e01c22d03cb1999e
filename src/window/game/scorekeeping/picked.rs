//! A small screen's buttons, for the figure that is picked.

use egui::{Ui, vec2};

use super::figure_row::FigureRow;
use crate::scorebook::{Entry, Scorebook};
use crate::text::tr;
use crate::window::widgets;

const GAP: f32 = 4.0;
const ROW: f32 = 48.0;
pub const HEIGHT: f32 = 2.0 * ROW + GAP;
const DAMAGE: [i16; 6] = [10, 20, 30, 40, 50, 60];

pub fn show(
    ui: &mut Ui,
    book: &Scorebook,
    labels: &[String],
    picked: Option<usize>,
) -> Option<Entry> {
    let tally = book.tally();
    let Some((place, figure)) = picked.and_then(|it| Some((it, tally.figures.get(it)?))) else {
        ui.add_space(ROW / 2.0);
        ui.vertical_centered(|ui| ui.weak(tr!("scores-pick")));
        return None;
    };
    let row = FigureRow { place, figure, label: &labels[place], is_acting: false };
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    ui.spacing_mut().button_padding.x = 4.0;
    let first = ui.horizontal(|ui| {
        let size = vec2(ui.available_width() - 2.0 * (ROW + GAP), ROW);
        let activate = widgets::primary(ui, tr!("scores-activate", name = row.label)).truncate();
        let may_act = !figure.defeated && !figure.activated;
        let activates =
            ui.add_enabled_ui(may_act, |ui| ui.add_sized(size, activate)).inner.clicked();
        activates.then_some(Entry::Activate(place)).or(row.force_and_more(ui, vec2(ROW, ROW)))
    });
    let second = ui.horizontal(|ui| {
        let width = ((ui.available_width() + GAP) / DAMAGE.len() as f32 - GAP).floor();
        row.damage(ui, &DAMAGE, vec2(width, ROW))
    });
    first.inner.or(second.inner)
}
