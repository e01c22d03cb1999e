//! The audit's likely mistakes, kept up to date while the map is drawn.

use std::sync::Arc;

use egui::{Button, RichText, ScrollArea, Ui, vec2};

use crate::audit::Mistake;
use crate::grid::{Area, Region};
use crate::map::Position;
use crate::platform::Platform;
use crate::progress::Progress;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke};
use crate::text::{Message, tr};
use crate::window::editor::request::Request;
use crate::window::widgets::{self, Background};
use crate::wording;

/// A maze may have thousands.
const MOST_LISTED: usize = 20;

struct Found {
    count: usize,
    listed: Vec<(Message, Region)>,
}

impl Found {
    fn of(position: &Position) -> Self {
        let mistakes = Mistake::find_all(position);
        let worded = |mistake| {
            let reason = wording::audit::mistake(mistake, position.map.dimensions());
            (reason.message, reason.squares.into_iter().collect())
        };
        let listed = mistakes.iter().take(MOST_LISTED).map(worded).collect();
        Self { count: mistakes.len(), listed }
    }
}

pub struct Findings {
    found: Background<Arc<Position>, Found>,
    /// The squares of the finding that has the pointer or the focus.
    pointed: Option<Region>,
}

impl Findings {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { found: Background::new(platform), pointed: None }
    }

    /// Takes the height that is left, so that the tools never scroll away.
    pub fn show(&mut self, ui: &mut Ui, position: &Arc<Position>) -> Option<Request> {
        self.pointed = None;
        let drawn = Arc::clone(position);
        let work = move |_: &Progress| Ok(Found::of(&drawn));
        let Found { count, listed } = self.found.answer(ui, Arc::clone(position), work)?;
        widgets::section(ui, &tr!("audit-mistakes", count = *count));
        let mut request = None;
        ui.spacing_mut().item_spacing.y = 3.0;
        ScrollArea::vertical().min_scrolled_height(24.0).show(ui, |ui| {
            for (message, squares) in listed {
                let row = Button::new(RichText::new(message.to_string()).size(13.0));
                let row =
                    ui.add(row.right_text("").wrap().min_size(vec2(ui.available_width(), 0.0)));
                if row.hovered() || row.has_focus() {
                    self.pointed = Some(squares.clone());
                }
                if row.clicked() {
                    request = Area::holding(squares.iter()).map(Request::Reveal);
                }
            }
            if *count > listed.len() {
                widgets::hint(ui, &tr!("fault-more", count = count - listed.len()));
            }
        });
        request
    }

    pub fn mark(&self, marks: &mut Scene) {
        if let Some(squares) = &self.pointed {
            let tint = |area| Shape::area(area, 0.0, Ink::Warning.faded(0.35));
            marks.extend(Layer::Tint, squares.areas().into_iter().map(tint));
            marks.outline(Layer::Marks, squares, Stroke::solid(0.09, Ink::Warning));
        }
    }
}
