//! Before a game: the map, the two squads and the options.

mod builder;
mod draft;
mod earlier;
mod panel;
mod preview;
mod seats;

use std::sync::Arc;

pub use draft::Draft;
use egui::{Key, Ui, vec2};

use self::builder::{Builder, BuilderRequest};
use self::draft::Problems;
use self::earlier::Earlier;
use self::panel::SeatRequest;
use self::preview::Plan;
use self::seats::Seats;
use super::cards::Cards;
use crate::board::Board;
use crate::error::Error;
use crate::game::Game;
use crate::map::Side;
use crate::platform::Platform;
use crate::roster::Squad;
use crate::scene::Ink;
use crate::storage::{Document, GameOptions, Opened};
use crate::text::tr;
use crate::window::board_view::{BoardView, Shown};
use crate::window::widgets::{self, Background, Notices};

pub enum LobbyRequest {
    Start(Box<Game>),
    Resume(Box<Opened<Game>>),
    OpenFile,
    ExportCards,
}

pub struct Lobby {
    platform: Arc<dyn Platform>,
    pub seats: Seats,
    /// The size that holds the squads as they were at the start.
    usual_points: u32,
    builder: Option<(Side, Builder)>,
    problems: [Problems; 2],
    preview: Background<Plan, Result<Arc<Board>, Error>>,
    /// The latest preview, which stays while the next is worked out.
    board: Option<Arc<Board>>,
    earlier: Earlier,
}

impl Lobby {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        let seats = Seats::open(platform);
        let [rebel, imperial] = Side::ALL.map(|side| seats.draft(side).squad.usual_size());
        Self {
            platform: Arc::clone(platform),
            seats,
            usual_points: rebel.max(imperial),
            builder: None,
            problems: Default::default(),
            preview: Background::new(platform),
            board: None,
            earlier: Earlier::default(),
        }
    }

    pub fn look_for_earlier_games_again(&mut self) {
        self.earlier = Earlier::default();
    }

    /// Whether it holds something that is in no file: a typed card, a pasted list, or questions.
    pub fn has_unfinished_work(&self) -> bool {
        self.builder.as_ref().is_some_and(|(_, builder)| builder.has_unfinished_work())
            || Side::ALL.into_iter().any(|side| !self.seats.draft(side).questions.is_empty())
    }

    /// Shows a squad in the builder: the open one, or else that of the seat which its cards suggest.
    pub fn take_squad(&mut self, draft: Draft) {
        let is_imperial = |faction: &String| faction.eq_ignore_ascii_case(Side::Imperial.keyword());
        let has_imperials = draft.squad.cards.iter().any(|card| is_imperial(&card.faction));
        let suggested = if has_imperials { Side::Imperial } else { Side::Rebel };
        let fresh = || (suggested, Builder::new(Arc::clone(self.seats.draft(suggested))));
        let side = self.builder.get_or_insert_with(fresh).0;
        self.seats.set(side, draft);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        options: &mut GameOptions,
        cards: &mut Cards,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Shown, Option<LobbyRequest>) {
        notices.report(self.earlier.poll(ui.ctx(), &self.platform));
        let chosen = options.points.filter(|points| Squad::SIZES.contains(points));
        let points = chosen.unwrap_or(self.usual_points);
        let request = widgets::side_panel(ui, |ui| self.panel(ui, document, options, points));
        let fits = |board: &&Arc<Board>| board.dimensions() == document.board().dimensions();
        let board = Arc::clone(self.board.as_ref().filter(fits).unwrap_or(document.board()));
        view.input_that_pans(ui, board.dimensions());
        let request = request.or(self.builder(ui.ctx(), cards, points));
        (Shown::new(board, tr!("play-hint-lobby")), request)
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        options: &mut GameOptions,
        points: u32,
    ) -> Option<LobbyRequest> {
        ui.heading(tr!("play-new"));
        widgets::hint(ui, &tr!("play-on-map", map = document.title()));
        for side in Side::ALL {
            let draft = Arc::clone(self.seats.draft(side));
            let problems = self.problems[side as usize].of(&draft, points);
            match panel::seat(ui, side, &self.seats, problems, points) {
                None => {}
                Some(SeatRequest::Edit) => self.builder = Some((side, Builder::new(draft))),
                Some(SeatRequest::TakeOther(index)) => self.seats.take_other(side, index),
                Some(SeatRequest::DeleteOther(index)) => self.seats.delete_other(side, index),
            }
        }
        panel::options(ui, options, points, document.position());
        let squads = Side::ALL.map(|side| self.seats.draft(side).squad.clone());
        let position = Arc::clone(document.position());
        let started = self.start_button(ui, Plan { position, squads, options: *options, points });
        let resumed = self.earlier.show(ui).map(|it| LobbyRequest::Resume(Box::new(it.clone())));
        let opens = ui.button(tr!("play-open-button")).clicked().then_some(LobbyRequest::OpenFile);
        started.map(|game| LobbyRequest::Start(Box::new(game))).or(resumed).or(opens)
    }

    /// Or else why the game can't start.
    fn start_button(&mut self, ui: &mut Ui, plan: Plan) -> Option<Game> {
        let shown = plan.clone().without_names();
        match self.preview.answer(ui, shown.clone(), |_| Ok(shown.board()))? {
            Ok(board) => self.board = Some(Arc::clone(board)),
            Err(error) => {
                widgets::coloured(ui, error, Ink::Bad);
                self.board = None;
                return None;
            }
        }
        let start = widgets::primary(ui, tr!("play-start")).min_size(vec2(0.0, 36.0));
        let starts = ui.vertical_centered_justified(|ui| widgets::keyed(ui, start, Key::S)).inner;
        if starts { plan.game().ok() } else { None }
    }

    fn builder(
        &mut self,
        context: &egui::Context,
        cards: &mut Cards,
        points: u32,
    ) -> Option<LobbyRequest> {
        let (side, builder) = self.builder.as_mut()?;
        let (side, mut draft) = (*side, Draft::clone(self.seats.draft(*side)));
        let problems = self.problems[side as usize].of(&draft, points);
        let request = builder.show(context, &mut draft, problems, points, cards);
        if draft != **self.seats.draft(side) {
            self.seats.set(side, draft);
            context.request_repaint();
        }
        match request? {
            BuilderRequest::Close => self.builder = None,
            BuilderRequest::Undo => self.seats.undo(),
            BuilderRequest::Redo => self.seats.redo(),
            BuilderRequest::ExportCards => return Some(LobbyRequest::ExportCards),
            BuilderRequest::OpenFile => return Some(LobbyRequest::OpenFile),
        }
        context.request_repaint();
        None
    }
}
