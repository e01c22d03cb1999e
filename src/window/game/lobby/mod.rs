//! Before a game: the map, the two squads and the options.

mod builder;
mod dialogs;
mod draft;
mod earlier;
mod library;
mod panel;
mod parts;
mod players;
mod preview;
mod questions;
mod search_form;
mod squads;

use std::sync::Arc;

pub use draft::Draft;
use egui::{Button, Key, Ui, vec2};

use self::dialogs::Dialogs;
use self::draft::Problems;
use self::earlier::Earlier;
use self::panel::SeatRequest;
use self::preview::Plan;
use self::squads::Squads;
use super::cards::Cards;
use crate::board::Board;
use crate::error::Error;
use crate::game::Game;
use crate::game::tournament::Format;
use crate::map::Side;
use crate::platform::Platform;
use crate::roster::{Squad, SquadLibrary};
use crate::scene::Ink;
use crate::scorebook::Scorebook;
use crate::storage::games::SavedGame;
use crate::storage::{Document, GameOptions};
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::board_view::{BoardView, Shown};
use crate::window::widgets::{self, Background, Memo, Notices, Sheet};

pub enum LobbyRequest {
    Start(Box<Game>),
    KeepScore(Box<Scorebook>),
    Resume(SavedGame),
    Window(Action),
}

pub struct Lobby {
    platform: Arc<dyn Platform>,
    pub squads: Squads,
    /// The size that holds the squads as they were when they were seated.
    usual_points: Memo<[Option<usize>; 2], u32>,
    dialogs: Dialogs,
    problems: [Problems; 2],
    preview: Background<Plan, Result<Arc<Board>, Error>>,
    /// The latest preview, which stays while the next is worked out.
    board: Option<Arc<Board>>,
    earlier: Earlier,
}

impl Lobby {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            platform: Arc::clone(platform),
            squads: Squads::open(platform),
            usual_points: Memo::default(),
            dialogs: Dialogs::new(platform),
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
        self.dialogs.has_unfinished_work()
            || self.squads.drafts().squads().iter().any(|draft| !draft.questions.is_empty())
    }

    /// Adds a squad to the library, seats it and shows it in the builder.
    pub fn take_squad(&mut self, draft: Draft) {
        self.dialogs.take_squad(&mut self.squads, draft);
    }

    /// Adds the squads of another library that this one lacks.
    pub fn import(&mut self, other: &SquadLibrary, notices: &mut Notices) {
        let added = self.squads.change(|drafts| {
            let before = drafts.squads().len();
            for squad in other.squads() {
                drafts.add_once(Arc::new(squad.clone().into()));
            }
            drafts.squads().len() - before
        });
        if let Some(count) = added {
            notices.tell(tr!("squads-imported", count = count));
        }
    }

    /// The size that was chosen, or else the one that holds both squads.
    fn points(&mut self, options: &GameOptions) -> u32 {
        let size = |side| self.squads.seated(side).squad.usual_size();
        let seats = Side::ALL.map(|side| self.squads.drafts().place_of(side));
        let usual = self.usual_points.get(seats, || size(Side::Rebel).max(size(Side::Imperial)));
        options.points.filter(|points| Squad::SIZES.contains(points)).unwrap_or(*usual)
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
        let points = self.points(options);
        let request =
            widgets::side_panel(ui, "lobby", |ui| self.panel(ui, document, options, points));
        let fits = |board: &&Arc<Board>| board.dimensions() == document.board().dimensions();
        let board = Arc::clone(self.board.as_ref().filter(fits).unwrap_or(document.board()));
        view.input_that_pans(ui, board.dimensions());
        let action = self.dialogs.show(ui.ctx(), &mut self.squads, cards, points, notices);
        let request = request.or(action.map(LobbyRequest::Window));
        (Shown::new(board, tr!("play-hint-lobby")), request)
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        options: &mut GameOptions,
        points: u32,
    ) -> Option<LobbyRequest> {
        // A phone is often put away in mid-game, so there the way back comes first.
        let is_small = widgets::is_small(ui);
        let mut resumed = self.earlier.show_running(ui).cloned();
        if is_small && self.earlier.has_any() {
            resumed = self.earlier.show(ui).cloned().or(resumed);
        }
        ui.heading(tr!("play-new"));
        widgets::hint(ui, &tr!("play-on-map", map = document.title()));
        for side in Side::ALL {
            let draft = self.squads.seated(side);
            let problems = self.problems[side as usize].of(&draft, points);
            match panel::seat(ui, side, &draft, problems, points) {
                None => {}
                Some(SeatRequest::Edit) => self.dialogs.edit_seat(&mut self.squads, side),
                Some(SeatRequest::Choose) => self.dialogs.open_library(&self.squads, side),
            }
        }
        panel::options(ui, options, points, document.position());
        players::show(ui, &mut options.seats);
        let squads = Side::ALL.map(|side| self.squads.seated(side).squad.clone());
        let position = Arc::clone(document.position());
        let format = options.format(points, position.rules.first_phase_activations);
        let started = self
            .start_button(ui, Plan { position, squads: squads.clone(), options: *options, points });
        let scored =
            keep_score_button(ui, squads, format).map(Box::new).map(LobbyRequest::KeepScore);
        if !is_small {
            resumed = self.earlier.show(ui).cloned().or(resumed);
        }
        let resumed = resumed.map(LobbyRequest::Resume);
        let opens = ui.button(tr!("play-open-button")).clicked();
        let opens = opens.then_some(LobbyRequest::Window(Action::Open));
        started.map(|game| LobbyRequest::Start(Box::new(game))).or(scored).or(resumed).or(opens)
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
}

/// It needs no map, so the squads need not fit on this one.
fn keep_score_button(ui: &mut Ui, squads: [Squad; 2], format: Format) -> Option<Scorebook> {
    let have_figures = squads.iter().all(|squad| !squad.cards.is_empty());
    let button = |ui: &mut Ui| ui.add_enabled(have_figures, Button::new(tr!("scores-start")));
    let button = if widgets::is_small(ui) {
        Sheet::tools(ui, button)
    } else {
        ui.vertical_centered_justified(button).inner
    };
    let button = button.on_hover_text(tr!("scores-start-tip"));
    if button.clicked() { Scorebook::new(squads, format).ok() } else { None }
}
