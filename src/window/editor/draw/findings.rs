//! The audit's likely mistakes, kept up to date while the map is drawn.

use std::sync::Arc;

use egui::{Button, RichText, ScrollArea, Ui, vec2};

use crate::audit::Mistake;
use crate::grid::{Area, Region};
use crate::map::{Position, Side};
use crate::platform::Platform;
use crate::progress::Progress;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke};
use crate::text::{Message, tr};
use crate::window::widgets::{self, Background};
use crate::wording;

/// A maze may have thousands.
const MOST_LISTED: usize = 20;

/// What a click on a finding asks for.
#[derive(Clone, Copy)]
pub enum Remedy {
    Reveal(Area),
    AddSetup(Side),
}

struct Finding {
    words: Message,
    squares: Region,
    remedy: Option<Remedy>,
}

struct Found {
    count: usize,
    listed: Vec<Finding>,
}

impl Found {
    fn of(position: &Position) -> Self {
        let mistakes = Mistake::find_all(position);
        let worded = |mistake: &Mistake| {
            let reason = wording::audit::mistake(mistake, position.map.dimensions());
            let remedy = match *mistake {
                Mistake::NoSetup(side) => Some(Remedy::AddSetup(side)),
                _ => Area::holding(reason.squares.iter().copied()).map(Remedy::Reveal),
            };
            Finding { words: reason.message, squares: reason.squares.into_iter().collect(), remedy }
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
    pub fn show(&mut self, ui: &mut Ui, position: &Arc<Position>) -> Option<Remedy> {
        self.pointed = None;
        let drawn = Arc::clone(position);
        let work = move |_: &Progress| Ok(Found::of(&drawn));
        let Found { count, listed } = self.found.answer(ui, Arc::clone(position), work)?;
        widgets::section(ui, &tr!("audit-mistakes", count = *count));
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 3.0;
        // A sheet scrolls as a whole.
        ScrollArea::new([false, !widgets::is_small(ui)]).min_scrolled_height(24.0).show(ui, |ui| {
            for Finding { words, squares, remedy } in listed {
                let row = Button::new(RichText::new(words.to_string()).size(13.0));
                let row =
                    ui.add(row.right_text("").wrap().min_size(vec2(ui.available_width(), 0.0)));
                if widgets::is_pointed_at(&row) {
                    self.pointed = Some(squares.clone());
                }
                if row.clicked() {
                    clicked = *remedy;
                }
            }
            if *count > listed.len() {
                widgets::hint(ui, &tr!("fault-more", count = count - listed.len()));
            }
        });
        clicked
    }

    pub fn mark(&self, marks: &mut Scene) {
        if let Some(squares) = &self.pointed {
            let tint = |area| Shape::area(area, 0.0, Ink::Warning.faded(0.35));
            marks.extend(Layer::Tint, squares.areas().into_iter().map(tint));
            marks.outline(Layer::Marks, squares, Stroke::solid(0.09, Ink::Warning));
        }
    }
}
