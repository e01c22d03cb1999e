//! The rows under the tools: symmetry, and how the tool in hand works.

use egui::{Key, Ui, vec2};

use crate::editor::{Brush, Pen, Symmetry};
use crate::text::tr;
use crate::window::widgets;

pub fn brushes(ui: &mut Ui, pen: &mut Pen) {
    ui.horizontal_wrapped(|ui| {
        for (brush, label, key) in [
            (Brush::Freehand, tr!("brush-freehand"), Key::Num1),
            (Brush::Rectangle, tr!("brush-rectangle"), Key::Num2),
            (Brush::Fill, tr!("brush-fill"), Key::Num3),
        ] {
            if widgets::keyed(
                ui,
                widgets::choice(pen.brush == brush, label).min_size(vec2(101.0, 0.0)),
                key,
            ) {
                pen.brush = brush;
            }
        }
    });
}

pub fn symmetry(ui: &mut Ui, pen: &mut Pen) {
    let name = |symmetry| match symmetry {
        Symmetry::None => tr!("symmetry-none"),
        Symmetry::LeftRight => tr!("symmetry-left-right"),
        Symmetry::TopBottom => tr!("symmetry-top-bottom"),
        Symmetry::Both => tr!("symmetry-both"),
        Symmetry::HalfTurn => tr!("symmetry-half-turn"),
    };
    ui.horizontal(|ui| {
        widgets::drop_down(ui, &tr!("symmetry"), &mut pen.symmetry, &Symmetry::ALL, name)
    });
    if widgets::pressed(ui.ctx(), Key::Y) {
        pen.symmetry = Symmetry::ALL[(pen.symmetry as usize + 1) % Symmetry::ALL.len()];
    }
}
