//! Help: the rules in brief, each with a live example on the teaching map, and the shortcuts.

mod licences;
mod shortcuts;
mod topics;

use std::sync::Arc;

use egui::{Button, CollapsingHeader, ComboBox, Key, Ui};

use self::topics::{Example, Topic, topics};
use crate::board::{Board, Shooter};
use crate::files::BuiltIn;
use crate::grid::Square;
use crate::question;
use crate::scene::{Scene, Token};
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::board_view::{BoardView, Focus, Shown};
use crate::window::widgets::{self, Mentions};
use crate::wording::ruling::{self, Wording};

pub struct Help {
    board: Arc<Board>,
    topic: usize,
    licence: Option<usize>,
    pointed: Option<Square>,
}

impl Help {
    pub fn new() -> Self {
        let mut position = BuiltIn::TEACHING.load().position;
        // Each room is named in the reader's language.
        for (zone, topic) in position.map.zones.iter_mut().zip(topics()) {
            zone.name = topic.title;
        }
        Self { board: Arc::new(Board::new(position)), topic: 0, licence: None, pointed: None }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView) -> (Shown, Option<Action>) {
        let (topics, mut marks) = (topics(), Scene::default());
        let Topic { example, squares: [from, to], .. } = topics[self.topic];
        let pointed = self.pointed.and_then(|at| self.rule(example, from, at, &mut marks));
        let wording = pointed.or_else(|| self.rule(example, from, to, &mut marks));
        let mut mentions = Mentions::new(Token::all_of(self.board.position()));
        let action = widgets::side_panel(ui, "help", |ui| {
            self.panel(ui, &topics, wording.as_ref(), &mut mentions)
        });
        mentions.draw(&mut marks);
        let pointed = view.input_that_pans(ui, self.board.dimensions()).square;
        // A finger's ruling stays when it is lifted.
        self.pointed = if widgets::is_small(ui) { pointed.or(self.pointed) } else { pointed };
        let focus = Focus { subject: Some(self.board.piece_at(from)), ..Focus::default() };
        (Shown { marks, focus, ..Shown::new(Arc::clone(&self.board), tr!("help-hint")) }, action)
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        topics: &[Topic],
        wording: Option<&Wording>,
        mentions: &mut Mentions,
    ) -> Option<Action> {
        let heading = ui.horizontal(|ui| {
            let closes = widgets::keyed(ui, Button::new(tr!("help-close")), Key::Escape);
            if widgets::is_small(ui) {
                self.topic_list(ui, topics);
            } else {
                ui.heading(tr!("help-heading"));
            }
            closes.then_some(Action::Help)
        });
        let text = &topics[self.topic].text;
        let titles = topics.iter().map(|topic| topic.title.clone()).enumerate();
        if !widgets::is_small(ui) {
            widgets::choices(ui, &mut self.topic, titles);
        }
        ui.label(text);
        if let Some(wording) = wording {
            widgets::verdict(ui, wording, mentions);
        }
        let keys = CollapsingHeader::new(tr!("help-shortcuts")).id_salt("shortcuts");
        keys.show_unindented(ui, shortcuts::show);
        let notices = CollapsingHeader::new(tr!("licences-heading")).id_salt("licences");
        notices.show_unindented(ui, |ui| licences::show(ui, &mut self.licence));
        widgets::hint(ui, &tr!("help-version", version = env!("CARGO_PKG_VERSION")));
        heading.inner
    }

    fn topic_list(&mut self, ui: &mut Ui, topics: &[Topic]) {
        let list = ComboBox::from_id_salt("topics").width(ui.available_width()).height(440.0);
        let shown = list.truncate().selected_text(&topics[self.topic].title).show_ui(ui, |ui| {
            for (index, topic) in topics.iter().enumerate() {
                if ui.selectable_value(&mut self.topic, index, &topic.title).clicked() {
                    self.pointed = None;
                }
            }
        });
        shown.response.accessible_name(tr!("help-heading"));
    }

    /// Draws the ruling and words it, unless there can be no target on `to`.
    fn rule(
        &self,
        example: Example,
        from: Square,
        to: Square,
        marks: &mut Scene,
    ) -> Option<Wording> {
        let (board, piece) = (&*self.board, self.board.piece_at(from));
        let wording = match example {
            Example::Shot => {
                let shot =
                    Shooter::new(board, piece).shoot(question::target(board, piece, to).ok()?);
                marks.shot(board, &shot, None);
                ruling::shot(board, &shot)
            }
            Example::Move => {
                let ruled = board.route(piece, &[], to);
                match &ruled {
                    Ok(route) => marks.route(board, piece, route),
                    Err(_) => marks.crossed_out(piece.size.space(to)),
                }
                ruling::movement(board, piece, to, &ruled)
            }
        };
        marks.picked(board, piece);
        Some(wording)
    }
}
