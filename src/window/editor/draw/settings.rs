//! The rows under the tools: symmetry, and how the tool in hand works.

use egui::{DragValue, Key, Ui, vec2};

use crate::editor::{Brush, Overlap};
use crate::grid::Dimensions;
use crate::map::Symmetry;
use crate::text::tr;
use crate::window::editor::request::Request;
use crate::window::widgets;

pub fn symmetry(ui: &mut Ui, now: Symmetry) -> Option<Request> {
    let name = |symmetry| match symmetry {
        Symmetry::None => tr!("symmetry-none"),
        Symmetry::LeftRight => tr!("symmetry-left-right"),
        Symmetry::TopBottom => tr!("symmetry-top-bottom"),
        Symmetry::Both => tr!("symmetry-both"),
        Symmetry::HalfTurn => tr!("symmetry-half-turn"),
    };
    let mut chosen = now;
    ui.horizontal(|ui| {
        widgets::drop_down(ui, &tr!("symmetry"), &mut chosen, &Symmetry::ALL, name)
            .on_hover_text(tr!("shortcut", key = "Y"))
    });
    if widgets::pressed(ui.ctx(), Key::Y) {
        chosen = Symmetry::ALL[(now as usize + 1) % Symmetry::ALL.len()];
    }
    (chosen != now).then(|| Request::Change(Box::new(move |it| it.map.symmetry = chosen)))
}

pub fn brush(ui: &mut Ui, chosen: &mut Brush) {
    let choices = [
        (Brush::Freehand, tr!("brush-freehand")),
        (Brush::Rectangle, tr!("brush-rectangle")),
        (Brush::Fill, tr!("brush-fill")),
    ];
    one_of_three(ui, chosen, choices);
}

pub fn overlap(ui: &mut Ui, chosen: &mut Overlap) {
    let choices = [
        (Overlap::Separate, tr!("overlap-separate")),
        (Overlap::Merge, tr!("overlap-merge")),
        (Overlap::Cut, tr!("overlap-cut")),
    ];
    one_of_three(ui, chosen, choices);
}

const NUMBERS: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];

fn one_of_three<T: PartialEq>(ui: &mut Ui, chosen: &mut T, choices: [(T, String); 3]) {
    ui.horizontal_wrapped(|ui| {
        for ((value, label), key) in choices.into_iter().zip(NUMBERS) {
            let button = widgets::choice(*chosen == value, label).min_size(vec2(101.0, 0.0));
            if widgets::keyed(ui, button, key) {
                *chosen = value;
            }
        }
    });
}

pub fn corridor_width(ui: &mut Ui, chosen: &mut i32) {
    for (width, key) in (1..).zip(NUMBERS) {
        if widgets::pressed(ui.ctx(), key) {
            *chosen = width;
        }
    }
    ui.horizontal(|ui| {
        let label = ui.label(tr!("corridor-width"));
        if widgets::symbol(ui, "−", &tr!("corridor-narrower")).clicked() {
            *chosen = (*chosen - 1).max(1);
        }
        widgets::number(ui, DragValue::new(chosen).range(1..=Dimensions::MAX_SIDE).speed(0.1))
            .labelled_by(label.id)
            .on_hover_text(tr!("shortcut", key = "1, 2, 3"));
        if widgets::symbol(ui, "+", &tr!("corridor-wider")).clicked() {
            *chosen = (*chosen + 1).min(Dimensions::MAX_SIDE);
        }
    });
}
