//! The second step of tracing: the proposal over its picture, with its doubts to settle.

mod correction;
mod inks;
mod places;
mod question;
mod tools;

use std::sync::Arc;

use egui::{CollapsingHeader, Key, Ui};

use self::correction::{Corrected, Correction};
use self::inks::Inks;
use self::question::Question;
use self::tools::Tool;
use super::photo::TracePhoto;
use super::request::Request;
use crate::board::Board;
use crate::editor;
use crate::files::MapFile;
use crate::history::History;
use crate::import::trace::{Legend, Place, Proposal, eyedropper};
use crate::import::{Photo, Pinned, census};
use crate::map::{Map, Picture, Position};
use crate::platform::{Job, Platform};
use crate::scene::{Ink, Layer, Scene, Spot, Stroke};
use crate::text::{Argument, msg, tr};
use crate::window::board_view::{BoardView, Button, Shown, Touch};
use crate::window::widgets::{self, Notices, Sheet};

pub struct Review {
    platform: Arc<dyn Platform>,
    photo: Arc<Photo>,
    picture: Picture,
    /// The picture with nothing on it.
    blank: Arc<Board>,
    inks: Inks,
    /// The legend that the latest tracing was started with.
    traced_with: Option<Legend>,
    tracing: Option<Job<Proposal>>,
    proposal: Option<Proposal>,
    /// The user's answers, which outlast a new tracing.
    corrections: History<Vec<Correction>>,
    /// The proposal with those answers, and with the stroke that is being drawn.
    corrected: Option<Corrected>,
    selected: Option<Place>,
    tool: Tool,
    /// What a small screen has for the right button.
    erases: bool,
    stroke: Option<editor::Stroke>,
    hides_outlines: bool,
    fills_sealed: bool,
}

impl Review {
    /// Takes over the colours of an `earlier` review, and its corrections if the grid is the same.
    pub fn new(
        platform: &Arc<dyn Platform>,
        photo: Arc<Photo>,
        picture: Picture,
        blank: Map,
        earlier: Option<Self>,
    ) -> Self {
        let (inks, corrections) = match earlier {
            Some(earlier) if is_same_grid(&earlier.picture, &picture) => {
                (earlier.inks, earlier.corrections)
            }
            Some(earlier) => (earlier.inks, History::new(Vec::new())),
            None => (Inks::default(), History::new(Vec::new())),
        };
        let blank = Arc::new(Board::new(Position::new(blank)));
        Self {
            platform: Arc::clone(platform),
            corrected: None,
            photo,
            picture,
            blank,
            inks,
            traced_with: None,
            tracing: None,
            proposal: None,
            corrections,
            selected: None,
            tool: Tool::Ask,
            erases: false,
            stroke: None,
            hides_outlines: false,
            fills_sealed: true,
        }
    }

    /// The map as it stands, with a warning if doubts are left in it.
    pub fn map_file(&self) -> MapFile {
        let mut file = MapFile::from(Position::clone(self.board().position()));
        let squares: Vec<_> = self.doubtful().into_iter().map(|place| place.squares()[0]).collect();
        if !squares.is_empty() {
            file.warnings.push(msg!("review-unsettled", squares = Argument::list(squares)).into());
        }
        file
    }

    fn board(&self) -> &Arc<Board> {
        self.corrected.as_ref().map_or(&self.blank, |corrected| &corrected.board)
    }

    /// Whether it can undo, and whether it can redo.
    pub fn history(&self) -> (bool, bool) {
        (self.corrections.can_undo(), self.corrections.can_redo())
    }

    pub fn undo(&mut self) {
        self.corrections.undo();
        self.redraw();
    }

    pub fn redo(&mut self) {
        self.corrections.redo();
        self.redraw();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Shown, Option<Request>) {
        self.keep_tracing();
        let mut request = None;
        match self.tracing.as_ref().and_then(|job| widgets::poll(ui.ctx(), job)) {
            None => {}
            Some(Ok(proposal)) => self.take_up(proposal),
            Some(Err(error)) => {
                notices.fail(error);
                request = Some(Request::Back);
            }
        }
        let request = request.or(widgets::side_panel(ui, "review", |ui| self.panel(ui, view)));
        self.take_input(ui, view);
        if self.traced_with.as_ref() != Some(&self.inks.legend) {
            ui.request_repaint();
        }
        let bare = |hint| Shown { true_colours: true, ..Shown::new(Arc::clone(&self.blank), hint) };
        let shown = if self.inks.is_picking() {
            bare(tr!("review-hint-pick"))
        } else if self.hides_outlines {
            bare(self.tool.hint())
        } else {
            Shown { marks: self.marks(), ..Shown::new(Arc::clone(self.board()), self.tool.hint()) }
        };
        (shown, request)
    }

    fn take_input(&mut self, ui: &mut Ui, view: &mut BoardView) {
        let dimensions = self.blank.dimensions();
        let pen = if self.inks.is_picking() { None } else { self.tool.pen() };
        let Some(pen) = pen else {
            for touch in view.input_that_pans(ui, dimensions).touches {
                if let Touch::Click(spot, Button::Primary) = touch {
                    self.click(spot);
                    Sheet::come_to_rest(ui);
                }
            }
            return;
        };
        let touches = view.input(ui, dimensions).touches;
        for &touch in &touches {
            match (touch, &mut self.stroke) {
                (Touch::Press(at, button), _) => {
                    let erases =
                        button == Button::Secondary || (self.erases && widgets::is_small(ui));
                    self.stroke = Some(editor::Stroke::begin(pen, erases, at));
                }
                (Touch::Drag(to) | Touch::Drop(to), Some(stroke)) => stroke.go_on(to),
                _ => {}
            }
            if let Touch::Click(..) | Touch::Drop(_) = touch
                && let Some(stroke) = self.stroke.take()
            {
                self.hides_outlines = false;
                self.corrections.push(self.corrections_with(Some(&stroke)));
            }
        }
        if !touches.is_empty() {
            self.redraw();
        }
    }

    /// Those that are made, and then those of `stroke`.
    fn corrections_with(&self, stroke: Option<&editor::Stroke>) -> Vec<Correction> {
        let mut corrections = self.corrections.present().clone();
        if let (Some(stroke), Some(proposal)) = (stroke, &self.proposal) {
            // Sealed squares are left hollow here, so that the eraser finds their walls.
            let before = Corrected::new(proposal, &corrections, self.blank.map(), false);
            corrections.extend(self.tool.corrections(stroke, before.board.map()));
        }
        corrections
    }

    fn panel(&mut self, ui: &mut Ui, view: &mut BoardView) -> Option<Request> {
        let (is_ready, is_small) = (self.tracing.is_none(), widgets::is_small(ui));
        let accept = |ui: &mut Ui| {
            ui.add_enabled(is_ready, widgets::primary(ui, tr!("review-accept")))
                .clicked()
                .then_some(Request::Accept)
        };
        let mut request = if is_small {
            Sheet::tools(ui, accept)
        } else {
            ui.heading(tr!("review-heading"));
            ui.horizontal_wrapped(|ui| accept(ui).or(ways_out(ui))).inner
        };
        if is_ready {
            if self.board().map() == self.blank.map() {
                widgets::coloured(ui, tr!("review-nothing-found"), Ink::Warning);
            }
            // A sheet starts with the doubts, which are most of the work.
            if is_small {
                self.doubts(ui, view);
                self.tools(ui);
            } else {
                self.tools(ui);
                self.doubts(ui, view);
            }
            self.summary(ui);
        } else {
            widgets::progress(ui, &tr!("review-tracing"));
        }
        CollapsingHeader::new(tr!("inks-heading")).show_unindented(ui, |ui| self.inks.show(ui));
        if is_small {
            request = request.or(ui.horizontal_wrapped(ways_out).inner);
        }
        request
    }

    fn tools(&mut self, ui: &mut Ui) {
        let blink = widgets::choice(self.hides_outlines, tr!("review-blink"));
        self.hides_outlines ^= widgets::keyed(ui, blink, Key::B);
        tools::chooser(ui, &mut self.tool);
        if widgets::is_small(ui) && self.tool != Tool::Ask {
            ui.checkbox(&mut self.erases, tr!("erase-instead"));
        }
    }

    fn doubts(&mut self, ui: &mut Ui, view: &mut BoardView) {
        let before = self.selected;
        self.selected = question::stepper(ui, &self.doubtful(), before).or(before);
        self.ask(ui, view);
        if let Some(place) = self.selected
            && self.selected != before
        {
            view.viewport.reveal(places::extent(place).grown(1));
        }
    }

    fn summary(&mut self, ui: &mut Ui) {
        widgets::hint(ui, &census(self.board().map()).to_string());
        let sealed = self.corrected.as_ref().map_or(0, |corrected| corrected.sealed);
        let offer = tr!("review-fill", count = sealed);
        if sealed > 0 && ui.checkbox(&mut self.fills_sealed, offer).changed() {
            self.redraw();
        }
    }

    /// Asks about the selected place. An answer to a doubt goes on to the next.
    fn ask(&mut self, ui: &mut Ui, view: &BoardView) {
        let (Some(place), Some(Corrected { proposal, .. })) = (self.selected, &self.corrected)
        else {
            return;
        };
        let doubt = proposal.doubts.iter().position(|doubt| doubt.place == place);
        let question = Question {
            place,
            proposed: proposal.meaning_at(place),
            doubt: doubt.map(|index| proposal.doubts[index]),
        };
        let answer = widgets::card(ui, |ui| question.show(ui, view, self.blank.dimensions()));
        let Some(meaning) = answer else { return };
        let answer = [Correction::Printed(place, meaning)];
        self.corrections.push([self.corrections.present().as_slice(), &answer].concat());
        self.redraw();
        if let Some(index) = doubt {
            let rest = self.doubtful();
            self.selected = rest.get(index).or(rest.first()).copied();
        }
    }

    /// Traces again whenever the legend has changed.
    fn keep_tracing(&mut self) {
        if self.traced_with.as_ref() != Some(&self.inks.legend) {
            let legend = self.traced_with.insert(self.inks.legend.clone()).clone();
            let (photo, picture) = (Arc::clone(&self.photo), self.picture.clone());
            let dimensions = self.blank.dimensions();
            let task = TracePhoto { photo, picture, dimensions, legend };
            self.tracing = Some(Job::start_task(&self.platform, task, |proposal| proposal));
        }
    }

    fn take_up(&mut self, proposal: Proposal) {
        (self.proposal, self.tracing) = (Some(proposal), None);
        self.redraw();
        self.selected = self.doubtful().first().copied();
    }

    fn redraw(&mut self) {
        let corrections = self.corrections_with(self.stroke.as_ref());
        let correct = |it| Corrected::new(it, &corrections, self.blank.map(), self.fills_sealed);
        self.corrected = self.proposal.as_ref().map(correct);
    }

    fn click(&mut self, spot: Spot) {
        if !self.inks.is_picking() {
            self.selected = places::at(spot, self.blank.dimensions());
        } else if let Ok(pinned) = Pinned::new(&self.photo, &self.picture, u32::MAX)
            && let Some(colour) = eyedropper(&pinned, spot.map(f64::from))
        {
            self.inks.picked(colour);
        }
    }

    fn doubtful(&self) -> Vec<Place> {
        self.corrected.iter().flat_map(|it| &it.proposal.doubts).map(|doubt| doubt.place).collect()
    }

    fn marks(&self) -> Scene {
        let mut marks = Scene::default();
        let (doubt, chosen) = (Stroke::dashed(0.1, Ink::Warning), Stroke::solid(0.16, Ink::Text));
        marks.extend(Layer::Marks, self.doubtful().into_iter().map(|it| places::ring(it, doubt)));
        marks.extend(Layer::Marks, self.selected.map(|it| places::ring(it, chosen)));
        marks
    }
}

fn ways_out(ui: &mut Ui) -> Option<Request> {
    let back = ui.button(tr!("review-back")).clicked().then_some(Request::Back);
    back.or(ui.button(tr!("cancel")).clicked().then_some(Request::Cancel))
}

/// Whether the corners have only been nudged, so that every square is still the same square.
fn is_same_grid(a: &Picture, b: &Picture) -> bool {
    const NUDGE: u32 = 30;
    let [before, after] = [a, b].map(|it| it.pixels.into_iter().flatten().flatten());
    a.corners == b.corners
        && before.zip(after).all(|(before, after)| before.abs_diff(after) <= NUDGE)
}
