//! The Game mode: a lobby in which squads are built, and then the game itself.

mod card_form;
mod cards;
mod lobby;
mod scoreboard;
mod session;
mod title;

use std::sync::Arc;

use egui::Ui;
pub use lobby::Draft;

use self::cards::Cards;
use self::lobby::{Lobby, LobbyRequest};
use self::session::Session;
use crate::game::Game;
use crate::platform::Platform;
use crate::storage::{Document, GameOptions, Kept, Opened, games};
use crate::text::Message;
use crate::window::actions::Action;
use crate::window::board_view::{BoardView, Shown};
use crate::window::widgets::Notices;

pub struct GameMode {
    platform: Arc<dyn Platform>,
    pub cards: Cards,
    pub lobby: Lobby,
    /// While there is one, it takes the lobby's place.
    pub session: Option<Session>,
}

impl GameMode {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        let (cards, lobby) = (Cards::open(platform), Lobby::new(platform));
        Self { platform: Arc::clone(platform), cards, lobby, session: None }
    }

    pub fn open_game(&mut self, Opened { value, source }: Opened<Game>) {
        self.session =
            Some(Session::new(&self.platform, self.with_new_autosave(value), Some(source)));
    }

    fn with_new_autosave(&self, game: Game) -> Kept<Game> {
        Kept::new(&self.platform, games::new_autosave(&*self.platform), game)
    }

    pub fn leave_game(&mut self) {
        if self.session.take().is_some() {
            self.lobby.look_for_earlier_games_again();
        }
    }

    pub fn is_typing_a_roll(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_typing_a_roll)
    }

    /// Whether it holds something that is in no file yet, such as a half-typed card.
    pub fn has_unfinished_work(&self) -> bool {
        self.lobby.has_unfinished_work()
            || self.session.as_ref().is_some_and(Session::is_correcting)
    }

    /// Whether it can undo, and whether it can redo.
    pub fn history(&self) -> (bool, bool) {
        match &self.session {
            Some(session) => (session.game().can_undo(), session.game().can_redo()),
            None => self.lobby.squads.history(),
        }
    }

    pub fn undo(&mut self) {
        match &mut self.session {
            Some(session) => session.go_to(session.game().done() - 1),
            None => self.lobby.squads.undo(),
        }
    }

    pub fn redo(&mut self) {
        match &mut self.session {
            Some(session) => session.go_to(session.game().done() + 1),
            None => self.lobby.squads.redo(),
        }
    }

    /// As [`Kept::poll`], for all that this mode keeps.
    pub fn poll(&mut self) -> Vec<Message> {
        let game = self.session.as_mut().map(|session| session.autosave.poll());
        [self.cards.own.poll(), self.lobby.squads.poll(), game.unwrap_or_default()].concat()
    }

    /// Writes again what could not be written.
    pub fn try_again(&mut self) {
        self.cards.own.try_again();
        self.lobby.squads.kept.try_again();
        if let Some(session) = &mut self.session {
            session.autosave.try_again();
        }
    }

    pub fn is_writing(&self) -> bool {
        self.cards.own.is_writing()
            || self.lobby.squads.kept.is_writing()
            || self.session.as_ref().is_some_and(|session| session.autosave.is_writing())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        options: &mut GameOptions,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Shown, Option<Action>) {
        if let Some(session) = &mut self.session {
            return session.show(ui, &mut self.cards, view, notices);
        }
        let (shown, request) =
            self.lobby.show(ui, document, options, &mut self.cards, view, notices);
        let game = match request {
            None => return (shown, None),
            Some(LobbyRequest::Window(action)) => return (shown, Some(action)),
            Some(LobbyRequest::Start(game)) => self.with_new_autosave(*game),
            Some(LobbyRequest::Resume(earlier)) => Kept::resume(&self.platform, *earlier),
        };
        self.session = Some(Session::new(&self.platform, game, None));
        view.viewport.fit();
        ui.request_repaint();
        (shown, None)
    }
}
