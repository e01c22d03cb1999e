//! The audit's panel. A click on anything in it shows that on the board.

use std::sync::Arc;

use egui::{Button, Grid, Label, RichText, Ui, vec2};

use super::request::Request;
use crate::audit::{Audit, LongLine};
use crate::board::{Board, SightProof};
use crate::grid::{Area, Square};
use crate::map::{Position, Side};
use crate::platform::Platform;
use crate::progress::Progress;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke};
use crate::text::tr;
use crate::window::widgets::{self, Background};
use crate::wording::{self, names};

/// A place in the panel.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Mistake(usize),
    Measurement(usize, Side),
    Line(LongLine),
}

/// The most mistakes that are listed; a maze may have thousands.
const MOST_LISTED: usize = 40;

pub struct AuditPanel {
    audit: Background<Arc<Position>, Audit>,
    chosen: Option<(Arc<Position>, Entry, Scene)>,
}

impl AuditPanel {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { audit: Background::new(platform), chosen: None }
    }

    /// For when it is out of sight.
    pub fn call_off(&mut self) {
        self.audit.call_off();
        self.chosen = None;
    }

    pub fn marks(&self) -> Option<&Scene> {
        self.chosen.as_ref().map(|(.., marks)| marks)
    }

    pub fn show(&mut self, ui: &mut Ui, board: &Board) -> Option<Request> {
        let position = Arc::clone(board.position());
        self.chosen.take_if(|(audited, ..)| *audited != position);
        let audited = Arc::clone(&position);
        let work = move |progress: &Progress| Audit::new(&audited, progress);
        let audit = self.audit.answer(ui, Arc::clone(&position), work)?;
        let chosen = self.chosen.as_ref().map(|&(_, entry, _)| entry);
        let (entry, squares) = entries(ui, audit, &position, chosen)?;
        let marks = marks(board, entry, &squares);
        self.chosen = (chosen != Some(entry)).then_some((position, entry, marks));
        Area::holding(squares).map(Request::Reveal)
    }
}

/// Returns the entry that was clicked, with its squares.
fn entries(
    ui: &mut Ui,
    audit: &Audit,
    position: &Position,
    chosen: Option<Entry>,
) -> Option<(Entry, Vec<Square>)> {
    let (dimensions, mut clicked) = (position.map.dimensions(), None);
    let mut offer =
        |ui: &mut Ui, entry: Entry, button: Button<'_>, name: String, squares: Vec<Square>| {
            if ui.add(button.selected(chosen == Some(entry))).accessible_name(name).clicked() {
                clicked = Some((entry, squares));
            }
        };
    let row = |ui: &Ui, text: &str| {
        Button::new(RichText::new(text).size(13.0))
            .right_text("")
            .wrap()
            .min_size(vec2(ui.available_width(), 0.0))
    };
    widgets::section(ui, &tr!("audit-mistakes", count = audit.mistakes.len()));
    ui.spacing_mut().item_spacing.y = 3.0;
    for (index, mistake) in audit.mistakes.iter().take(MOST_LISTED).enumerate() {
        let reason = wording::audit::mistake(mistake, dimensions);
        let words = reason.message.to_string();
        offer(ui, Entry::Mistake(index), row(ui, &words), words, reason.squares);
    }
    if audit.mistakes.len() > MOST_LISTED {
        widgets::hint(ui, &tr!("fault-more", count = audit.mistakes.len() - MOST_LISTED));
    }

    ui.add_space(6.0);
    let [rebel, imperial] =
        audit.sides.each_ref().map(|side| wording::audit::measurements(side, dimensions));
    Grid::new("sides").striped(true).spacing([4.0, 3.0]).max_col_width(172.0).show(ui, |ui| {
        ui.label("");
        for side in Side::ALL {
            widgets::hint(ui, &names::side(side).to_string());
        }
        ui.end_row();
        for (index, pair) in rebel.into_iter().zip(imperial).enumerate() {
            ui.add(Label::new(RichText::new(pair.0.label.to_string()).size(13.0)).wrap());
            for (side, measured) in Side::ALL.into_iter().zip(<[_; 2]>::from(pair)) {
                let name = format!("{}, {}: {}", measured.label, names::side(side), measured.value);
                let button = Button::new(RichText::new(measured.value.to_string()).size(13.0))
                    .min_size(vec2(66.0, 0.0));
                offer(ui, Entry::Measurement(index, side), button, name, measured.squares);
            }
            ui.end_row();
        }
    });

    widgets::section(ui, &tr!("audit-long-lines"));
    for &line in &audit.longest_lines {
        let reason = wording::audit::long_line(line);
        let words = reason.message.to_string();
        offer(ui, Entry::Line(line), row(ui, &words), words, reason.squares);
    }
    clicked
}

fn marks(board: &Board, entry: Entry, squares: &[Square]) -> Scene {
    let mut marks = Scene::default();
    let areas = Area::covering(squares.iter().copied());
    marks.extend(
        Layer::Tint,
        areas.into_iter().map(|area| Shape::area(area, 0.0, Ink::Warning.faded(0.35))),
    );
    marks.outline(
        Layer::Marks,
        &squares.iter().copied().collect(),
        Stroke::solid(0.09, Ink::Warning),
    );
    if let Entry::Line(LongLine { from, to }) = entry
        && let Some(line) =
            SightProof::new(board.with_doors(|_| true).walls(), from.into(), to.into()).line()
    {
        let [from, to] = line.segment.in_squares().map(|end| end.map(|value| value as f32));
        marks.add(Layer::Marks, Shape::segment(from, to, Stroke::solid(0.06, Ink::Text)));
    }
    marks
}
