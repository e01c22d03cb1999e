//! A score-only game in the window. It has no board: its controls fill the screen, side by side
//! where there is room and one under another where there is not. On a small screen the figures
//! are tiles, so that both squads are in sight, and one set of buttons serves the picked one.

mod figure_row;
mod header;
mod picked;
mod squad_column;

use std::sync::Arc;
use std::time::Duration;

use egui::{CentralPanel, Frame, Panel, ScrollArea, Ui};

use self::header::{Header, Request};
use self::squad_column::SquadColumn;
use super::files::GameFiles;
use crate::map::Side;
use crate::platform::Platform;
use crate::roster::Library;
use crate::scorebook::{Entry, Refusal, Scorebook};
use crate::window::actions::Action;
use crate::window::paint::Screen;
use crate::window::widgets::{self, Memo};

/// Below this width the two squads stand one under the other.
const SIDE_BY_SIDE: f32 = 700.0;

pub struct Scorekeeping {
    platform: Arc<dyn Platform>,
    pub files: GameFiles<Scorebook>,
    header: Header,
    /// For so many figures, whose names never change.
    labels: Memo<usize, Vec<String>>,
    /// Why the latest entry was refused, if it was.
    refusal: Option<Refusal>,
    /// What has been typed to find a card to add.
    query: String,
    /// The figure that a small screen's buttons are for.
    picked: Option<usize>,
}

impl Scorekeeping {
    pub fn new(platform: &Arc<dyn Platform>, files: GameFiles<Scorebook>) -> Self {
        let (header, labels, refusal, query, picked) = Default::default();
        Self { platform: Arc::clone(platform), files, header, labels, refusal, query, picked }
    }

    pub const fn book(&self) -> &Arc<Scorebook> {
        self.files.autosave.value()
    }

    /// `change` is told the time.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Scorebook, Duration) -> T) -> T {
        self.refusal = None;
        self.files.autosave.change(|book| change(book, self.platform.now()))
    }

    /// Returns what is not the game's to do.
    pub fn show(&mut self, ui: &mut Ui, cards: &Library) -> Option<Action> {
        let (book, now) = (Arc::clone(self.book()), self.platform.now());
        let frame = Frame::central_panel(ui.style()).inner_margin(8);
        let is_small = widgets::is_small(ui);
        let mut request = if is_small { self.controls(ui, frame, &book, now) } else { None };
        let shown = CentralPanel::default().frame(frame).show(ui, |ui| {
            if !is_small {
                request = self.header.show(ui, &book, self.refusal, now);
            }
            request.or(self.squads(ui, &book, cards).map(Request::Enter))
        });
        match shown.inner? {
            Request::Enter(entry) => {
                self.refusal = self.change(|book, now| book.enter(&entry, now)).err();
            }
            Request::SetClock(clock) => self.change(|book, _| book.clock = Some(clock)),
            Request::Leave => return Some(Action::LeaveGame),
        }
        ui.request_repaint();
        None
    }

    /// Where a thumb is. The picked figure's buttons never move.
    fn controls(
        &mut self,
        ui: &mut Ui,
        frame: Frame,
        book: &Scorebook,
        now: Duration,
    ) -> Option<Request> {
        let labels = self.labels.get(book.tally().figures.len(), || book.labels());
        let buttons = |ui: &mut Ui, frame: Frame| {
            if book.result().is_some() {
                return None;
            }
            let panel =
                Panel::bottom("picked").exact_size(picked::HEIGHT + frame.inner_margin.sum().y);
            let shown = panel
                .resizable(false)
                .frame(frame)
                .show(ui, |ui| picked::show(ui, book, labels, self.picked));
            shown.inner.map(Request::Enter)
        };
        let mut header = |ui: &mut Ui| self.header.show(ui, book, self.refusal, now);
        if Screen::of(ui) == Screen::Upright {
            let request = buttons(ui, frame);
            return request.or(Panel::bottom("round")
                .resizable(false)
                .frame(frame)
                .show(ui, header)
                .inner);
        }
        let column =
            Panel::right("round and picked").exact_size(348.0).resizable(false).frame(frame);
        let shown = column.show(ui, |ui| {
            let request = buttons(
                ui,
                Frame::new().inner_margin(egui::Margin { top: 6, ..egui::Margin::ZERO }),
            );
            request.or(ScrollArea::vertical().auto_shrink(false).show(ui, &mut header).inner)
        });
        shown.inner
    }

    fn squads(&mut self, ui: &mut Ui, book: &Scorebook, cards: &Library) -> Option<Entry> {
        let labels = self.labels.get(book.tally().figures.len(), || book.labels());
        let (height, query, picked) = (ui.available_height(), &mut self.query, &mut self.picked);
        let mut column = |ui: &mut Ui, side| {
            SquadColumn { book, side, labels, height }.show(ui, cards, query, picked)
        };
        let shown = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if ui.available_width() < SIDE_BY_SIDE {
                return column(ui, Side::Rebel).or(column(ui, Side::Imperial));
            }
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.columns_const(|[left, right]| {
                column(left, Side::Rebel).or(column(right, Side::Imperial))
            })
        });
        shown.inner
    }
}
