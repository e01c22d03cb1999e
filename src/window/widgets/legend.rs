//! Samples of what the board draws.

use egui::{Rect, RichText, Sense, Ui, vec2};

use crate::scene::{Ink, Scene};
use crate::window::paint::{Painter, theme};

/// The side of a legend's sample.
pub const SWATCH: f32 = 26.0;

/// One square of `scene`, as it looks on the board, and then what it means.
pub fn legend_entry(ui: &mut Ui, scene: &Scene, meaning: &str) {
    ui.horizontal(|ui| {
        swatch(ui, scene);
        ui.add(egui::Label::new(RichText::new(meaning).size(13.0)).wrap());
    });
}

pub fn swatch(ui: &mut Ui, scene: &Scene) {
    let (rect, _) = ui.allocate_exact_size(vec2(SWATCH, SWATCH), Sense::hover());
    paint_swatch(ui, rect, scene);
}

pub fn paint_swatch(ui: &Ui, rect: Rect, scene: &Scene) {
    ui.painter().rect_filled(rect.shrink(3.0), 0, theme::colour(ui, Ink::Floor));
    ui.painter().rect_stroke(
        rect.shrink(3.0),
        0,
        (1.0, theme::colour(ui, Ink::Faint.faded(0.5))),
        egui::StrokeKind::Outside,
    );
    Painter::for_swatch(ui, rect).paint(scene);
}
