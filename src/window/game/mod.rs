//! The Game mode: a lobby in which squads are built, and then the game itself.

mod card_form;
mod cards;
mod files;
mod lobby;
mod playing;
mod scoreboard;
mod scorekeeping;
mod session;
mod title;

use std::sync::Arc;

use egui::Ui;
pub use lobby::Draft;
pub use playing::Playing;

use self::cards::Cards;
use self::files::GameFiles;
use self::lobby::{Lobby, LobbyRequest};
use self::scorekeeping::Scorekeeping;
use self::session::Session;
use crate::platform::Platform;
use crate::storage::games::SavedGame;
use crate::storage::{Document, GameOptions};
use crate::text::Message;
use crate::window::actions::Action;
use crate::window::board_view::{BoardView, Shown};
use crate::window::widgets::Notices;

pub struct GameMode {
    platform: Arc<dyn Platform>,
    pub cards: Cards,
    pub lobby: Lobby,
    /// While there is one, it takes the lobby's place.
    pub playing: Option<Playing>,
}

impl GameMode {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        let (cards, lobby) = (Cards::open(platform), Lobby::new(platform));
        Self { platform: Arc::clone(platform), cards, lobby, playing: None }
    }

    /// The game that is being played, if it has a board.
    pub fn session(&self) -> Option<&Session> {
        match &self.playing {
            Some(Playing::OnTheMap(session)) => Some(session),
            _ => None,
        }
    }

    pub fn open_game(&mut self, saved: SavedGame) {
        let platform = &self.platform;
        self.playing = Some(match saved {
            SavedGame::Full(game) => {
                Session::new(platform, GameFiles::opened(platform, *game)).into()
            }
            SavedGame::Scores(book) => {
                Scorekeeping::new(platform, GameFiles::opened(platform, *book)).into()
            }
        });
    }

    pub fn leave_game(&mut self) {
        if self.playing.take().is_some() {
            self.lobby.look_for_earlier_games_again();
        }
    }

    pub fn is_typing_a_roll(&self) -> bool {
        self.session().is_some_and(Session::is_typing_a_roll)
    }

    /// Whether it holds something that is in no file yet, such as a half-typed card.
    pub fn has_unfinished_work(&self) -> bool {
        self.lobby.has_unfinished_work() || self.session().is_some_and(Session::is_correcting)
    }

    /// Whether it can undo, and whether it can redo.
    pub fn history(&self) -> (bool, bool) {
        self.playing.as_ref().map_or_else(|| self.lobby.squads.history(), Playing::history)
    }

    pub fn undo(&mut self) {
        match &mut self.playing {
            Some(playing) => playing.undo(),
            None => self.lobby.squads.undo(),
        }
    }

    pub fn redo(&mut self) {
        match &mut self.playing {
            Some(playing) => playing.redo(),
            None => self.lobby.squads.redo(),
        }
    }

    /// As [`Kept::poll`](crate::storage::Kept::poll), for all that this mode keeps.
    pub fn poll(&mut self) -> Vec<Message> {
        let game = self.playing.as_mut().map(Playing::poll);
        [self.cards.own.poll(), self.lobby.squads.poll(), game.unwrap_or_default()].concat()
    }

    /// For when something else has added to the stored cards, squads and games. A write merges.
    pub fn take_in_stored_changes(&mut self) {
        self.cards.own.write();
        self.lobby.squads.kept.write();
        self.lobby.look_for_earlier_games_again();
    }

    /// Writes again what could not be written.
    pub fn try_again(&mut self) {
        self.cards.own.try_again();
        self.lobby.squads.kept.try_again();
        if let Some(playing) = &mut self.playing {
            playing.try_again();
        }
    }

    pub fn is_writing(&self) -> bool {
        self.cards.own.is_writing()
            || self.lobby.squads.kept.is_writing()
            || self.playing.as_ref().is_some_and(Playing::is_writing)
    }

    /// Returns the board for the shell to draw, if it has one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        options: &mut GameOptions,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Option<Shown>, Option<Action>) {
        let (platform, cards) = (&self.platform, &mut self.cards);
        let (shown, request) = match &mut self.playing {
            Some(Playing::OnTheMap(session)) => {
                let (shown, action) = session.show(ui, cards, view, notices);
                return (Some(shown), action);
            }
            Some(Playing::ScoreOnly(scores)) => return (None, scores.show(ui, &cards.library())),
            None => self.lobby.show(ui, document, options, cards, view, notices),
        };
        self.playing = Some(match request {
            None => return (Some(shown), None),
            Some(LobbyRequest::Window(action)) => return (Some(shown), Some(action)),
            Some(LobbyRequest::Start(game)) => {
                Session::new(platform, GameFiles::new(platform, *game)).into()
            }
            Some(LobbyRequest::KeepScore(book)) => {
                Scorekeeping::new(platform, GameFiles::new(platform, *book)).into()
            }
            Some(LobbyRequest::Resume(SavedGame::Full(game))) => {
                Session::new(platform, GameFiles::resumed(platform, *game)).into()
            }
            Some(LobbyRequest::Resume(SavedGame::Scores(book))) => {
                Scorekeeping::new(platform, GameFiles::resumed(platform, *book)).into()
            }
        });
        view.viewport.fit();
        ui.request_repaint();
        (Some(shown), None)
    }
}
