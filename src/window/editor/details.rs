//! The map as a whole: its name and notes, its size, and which way up it is.

use egui::{DragValue, Grid, TextEdit, Ui};

use super::motions::motions;
use super::picture;
use super::request::Request;
use crate::editor;
use crate::grid::{Area, Dimensions, SquareSet};
use crate::map::{Map, Position};
use crate::scene::{Ink, Layer, Scene, Shape, Stroke};
use crate::text::tr;
use crate::window::widgets;

#[derive(Default)]
pub struct Details {
    /// The squares to add at the top, the bottom, the left and the right.
    growth: [i32; 4],
}

impl Details {
    pub fn show(&mut self, ui: &mut Ui, position: &Position) -> Option<Request> {
        let map = &position.map;
        let mut request = text(ui, &tr!("details-name"), 1, &map.name, |map| &mut map.name)
            .or(text(ui, &tr!("details-author"), 1, &map.author, |map| &mut map.author))
            .or(text(ui, &tr!("details-notes"), 3, &map.notes, |map| &mut map.notes))
            .or(picture::buttons(ui, map.picture.as_ref()).map(Request::Window))
            .or(self.resizing(ui, position));
        widgets::section(ui, &tr!("details-whole-map"));
        ui.horizontal_wrapped(|ui| {
            for (motion, label, _) in motions() {
                if ui.button(label).clicked() {
                    request = Some(Request::Reshape(editor::transformed(position, motion).into()));
                }
            }
        });
        request
    }

    fn bounds(&self, now: Dimensions) -> Area {
        let [top, bottom, left, right] = self.growth;
        Area { left: -left, top: -top, right: now.width() + right, bottom: now.height() + bottom }
    }

    /// Shows the size that is asked for, and what it would cut off.
    pub fn mark(&self, marks: &mut Scene, now: Dimensions) {
        let bounds = self.bounds(now);
        if bounds != now.area() && !bounds.is_empty() {
            let lost = SquareSet::of(now, now.squares().filter(|&at| !bounds.contains(at)));
            marks.extend(
                Layer::Marks,
                lost.runs().map(|run| Shape::area(run, 0.0, Ink::Bad.faded(0.35))),
            );
            marks.add(Layer::Marks, Shape::outline(bounds, Stroke::dashed(0.1, Ink::Accent)));
        }
    }

    fn resizing(&mut self, ui: &mut Ui, position: &Position) -> Option<Request> {
        let now = position.map.dimensions();
        widgets::section(ui, &tr!("resize-heading", width = now.width(), height = now.height()));
        widgets::hint(ui, &tr!("resize-hint"));
        let labels =
            [tr!("resize-top"), tr!("resize-bottom"), tr!("resize-left"), tr!("resize-right")];
        Grid::new("growth").show(ui, |ui| {
            for (index, (label, squares)) in labels.into_iter().zip(&mut self.growth).enumerate() {
                let (label, most) = (ui.label(label), Dimensions::MAX_SIDE);
                widgets::number(ui, DragValue::new(squares).range(-most..=most).speed(0.1))
                    .labelled_by(label.id);
                if index == 1 {
                    ui.end_row();
                }
            }
        });
        let bounds = self.bounds(now);
        if Dimensions::new(bounds.width(), bounds.height()).is_none() {
            widgets::coloured(
                ui,
                tr!("resize-impossible", most = Dimensions::MAX_SIDE),
                Ink::Warning,
            );
            return None;
        }
        let button = egui::Button::new(tr!(
            "resize-apply",
            width = bounds.width(),
            height = bounds.height()
        ));
        if !ui.add_enabled(self.growth != [0; 4], button).clicked() {
            return None;
        }
        self.growth = [0; 4];
        Some(Request::Reshape(editor::resized(position, bounds)?.into()))
    }
}

/// A field that holds `now`, and whose changes go to `place`.
fn text(
    ui: &mut Ui,
    label: &str,
    rows: usize,
    now: &str,
    place: fn(&mut Map) -> &mut String,
) -> Option<Request> {
    let mut text = now.to_owned();
    let mut labelled = |ui: &mut Ui| {
        let label = ui.label(label);
        let field = if rows == 1 {
            TextEdit::singleline(&mut text).align(egui::Align2::LEFT_CENTER)
        } else {
            TextEdit::multiline(&mut text)
        };
        ui.add(
            field
                .min_size(widgets::least_size(ui))
                .desired_rows(rows)
                .desired_width(f32::INFINITY)
                .char_limit(20_000),
        )
        .labelled_by(label.id)
    };
    let field = if rows == 1 { ui.horizontal(labelled).inner } else { labelled(ui) };
    let change = move |position: &mut Position| *place(&mut position.map) = text;
    field.changed().then(|| Request::Type(field.id, Box::new(change)))
}
