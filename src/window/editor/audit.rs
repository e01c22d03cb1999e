//! The audit's panel. A click on anything in it shows its evidence on the board.

use std::sync::Arc;

use egui::{Button, Grid, Label, RichText, Ui, vec2};

use super::audit_entry::{Entry, Illustration};
use super::request::Request;
use crate::audit::{Audit, Measure, Scale};
use crate::board::Board;
use crate::error::Error;
use crate::files::BuiltIn;
use crate::map::{Map, Position, Side};
use crate::platform::{Job, Platform, Task};
use crate::progress::Progress;
use crate::scene::Ink;
use crate::text::tr;
use crate::window::board_view::Shown;
use crate::window::paint::theme;
use crate::window::widgets::{self, Background};
use crate::wording::{audit as words, names};

/// The most mistakes that are listed; a maze may have thousands.
const MOST_LISTED: usize = 40;

pub struct AuditPanel {
    platform: Arc<dyn Platform>,
    audit: Background<Arc<Position>, Audit>,
    measuring: Option<Job<Scale>>,
    scale: Option<Result<Scale, Error>>,
    chosen: Option<(Arc<Position>, Entry, Illustration)>,
}

impl AuditPanel {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        let audit = Background::new(platform);
        Self { platform: Arc::clone(platform), audit, measuring: None, scale: None, chosen: None }
    }

    /// For when it is out of sight.
    pub fn call_off(&mut self) {
        self.audit.call_off();
        self.chosen = None;
    }

    /// Puts the chosen entry's evidence on the board, and says what it is in the status line.
    pub fn illustrate(&self, shown: &mut Shown) {
        if let Some((.., Illustration { board, marks, caption, .. })) = &self.chosen {
            shown.board = Arc::clone(board);
            (shown.marks, shown.hint) = (marks.clone(), caption.to_string());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, board: &Board) -> Option<Request> {
        let position = Arc::clone(board.position());
        self.chosen.take_if(|(audited, ..)| *audited != position);
        if self.audit.leaves_out(ui, board.dimensions()) {
            return None;
        }
        let audited = Arc::clone(&position);
        if self.scale.is_none() {
            let start = || Job::start_task(&self.platform, MeasureBuiltIns, |scale| scale);
            self.scale = widgets::poll(ui.ctx(), self.measuring.get_or_insert_with(start));
        }
        let work = move |progress: &Progress| Audit::new(&audited, progress);
        let audit = self.audit.answer(ui, Arc::clone(&position), work)?;
        let chosen = self.chosen.as_ref().map(|&(_, entry, _)| entry);
        let mut list = List { audit, map: board.map(), chosen, clicked: None };
        list.show(ui, self.scale.iter().flatten().next());
        let entry = list.clicked?;
        let illustration = entry.illustrate(audit, board);
        let extent = illustration.extent;
        self.chosen = (chosen != Some(entry)).then_some((position, entry, illustration));
        extent.map(Request::Reveal)
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct MeasureBuiltIns;

impl Task for MeasureBuiltIns {
    type Output = Scale;

    fn run(self, _: &dyn Platform) -> Result<Scale, Error> {
        Ok(BuiltIn::scale().clone())
    }
}

struct List<'a> {
    audit: &'a Audit,
    map: &'a Map,
    chosen: Option<Entry>,
    clicked: Option<Entry>,
}

impl List<'_> {
    fn show(&mut self, ui: &mut Ui, scale: Option<&Scale>) {
        let Audit { mistakes, arrival, longest_lines, longest_lines_doors_shut, .. } = self.audit;
        widgets::section(ui, &tr!("audit-mistakes", count = mistakes.len()));
        ui.spacing_mut().item_spacing.y = 3.0;
        for (index, mistake) in mistakes.iter().take(MOST_LISTED).enumerate() {
            let reason = words::mistake(mistake, self.map.dimensions());
            self.row(ui, Entry::Mistake(index), reason.message.to_string());
        }
        if mistakes.len() > MOST_LISTED {
            widgets::hint(ui, &tr!("fault-more", count = mistakes.len() - MOST_LISTED));
        }

        ui.add_space(6.0);
        let grid = Grid::new("sides").striped(true).spacing([3.0, 3.0]);
        let widest = if widgets::is_small(ui) { 120.0 } else { 126.0 };
        grid.max_col_width(widest).show(ui, |ui| self.table(ui, scale));
        if Measure::ALL.iter().any(|measure| measure.differs_much(&self.audit.sides)) {
            ui.label(small(tr!("audit-differs")).color(theme::colour(ui, Ink::Warning)));
        }

        widgets::section(ui, &tr!("overlay-arrival"));
        self.row(ui, Entry::Arrival, tr!("audit-chokepoints", count = arrival.chokepoints.len()));
        for (title, lines, doors_shut) in [
            (tr!("audit-long-lines"), longest_lines, false),
            (tr!("audit-long-lines-shut"), longest_lines_doors_shut, true),
        ] {
            widgets::section(ui, &title);
            for &line in lines {
                let words = words::long_line(line).message.to_string();
                self.row(ui, Entry::Line { line, doors_shut }, words);
            }
        }
    }

    fn table(&mut self, ui: &mut Ui, scale: Option<&Scale>) {
        // "No way" is long in some languages.
        ui.spacing_mut().button_padding.x = 2.0;
        ui.label("");
        for side in Side::ALL {
            ui.label(small(names::side(side)).size(12.0).weak());
        }
        let heading = small(tr!("audit-built-in")).size(11.0).weak();
        ui.label(heading).on_hover_text(tr!("audit-built-in-hint"));
        ui.end_row();
        for measure in Measure::ALL {
            let label = words::label(measure);
            let text = if measure.differs_much(&self.audit.sides) {
                small(format!("≠ {label}")).color(theme::colour(ui, Ink::Warning))
            } else {
                small(&label)
            };
            ui.add(Label::new(text).wrap());
            for (side, report) in Side::ALL.into_iter().zip(&self.audit.sides) {
                let value = words::value(measure, measure.of(report));
                let name = format!("{label}, {}: {value}", names::side(side));
                let button = Button::new(small(value)).min_size(vec2(56.0, 0.0));
                let entry = Entry::Measurement(measure, side);
                if widgets::is_small(ui) {
                    ui.spacing_mut().button_padding.x = 3.0;
                    ui.allocate_ui(vec2(66.0, theme::THUMB), |ui| {
                        self.offer(ui, entry, button.wrap(), name)
                    });
                } else {
                    self.offer(ui, entry, button, name);
                }
            }
            let range = scale.map(|scale| words::range(measure, scale).to_string());
            ui.label(small(range.unwrap_or_default()).size(12.0).weak());
            ui.end_row();
        }
    }

    fn row(&mut self, ui: &mut Ui, entry: Entry, text: String) {
        let button = Button::new(small(&text)).right_text("").wrap();
        self.offer(ui, entry, button.min_size(vec2(ui.available_width(), 0.0)), text);
    }

    fn offer(&mut self, ui: &mut Ui, entry: Entry, button: Button<'_>, name: String) {
        if ui.add(button.selected(self.chosen == Some(entry))).accessible_name(name).clicked() {
            self.clicked = Some(entry);
        }
    }
}

fn small(text: impl ToString) -> RichText {
    RichText::new(text.to_string()).size(13.0)
}
