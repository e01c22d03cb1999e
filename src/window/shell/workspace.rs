//! All that is open in the window: the map, the modes, and which of them is on screen.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Id, Ui};

use super::leaving::Next;
use super::set_aside::SetAside;
use super::work::Work;
use crate::game::Game;
use crate::map::{Map, Position, Side};
use crate::platform::{Access, FileRequest, Platform};
use crate::scorebook::Scorebook;
use crate::storage::{Autosave, Document, GameOptions, Source, collection};
use crate::text::{Message, excerpt, tr};
use crate::window::actions::{Action, Mode};
use crate::window::board_view::{BoardView, Shown};
use crate::window::editor::Editor;
use crate::window::file_dialogs::{Saving, suggestion};
use crate::window::game::{GameMode, Playing};
use crate::window::help::Help;
use crate::window::library::Figures;
use crate::window::referee::Referee;
use crate::window::tracing::{Traced, Tracing};
use crate::window::widgets::{Height, Notices};

/// What a screen asks of the shell.
pub enum Request {
    Action(Action),
    EndTracing(Traced),
}

/// What is being written, which may no longer be the present state when that is done.
#[derive(Clone)]
pub enum Written {
    Map(Arc<Position>),
    Game(Arc<Game>),
    Scores(Arc<Scorebook>),
    /// A copy of something that could not be kept in its own place.
    Copy(Work),
}

pub struct Workspace {
    platform: Arc<dyn Platform>,
    pub document: Document,
    set_aside: SetAside,
    pub autosave: Autosave,
    pub mode: Mode,
    referee: Referee,
    editor: Editor,
    pub game: GameMode,
    /// While they are open, these take the mode's place.
    pub help: Option<Help>,
    pub tracing: Option<Tracing>,
}

impl Workspace {
    pub fn new(platform: &Arc<dyn Platform>, document: Document, mode: Mode) -> Self {
        Self {
            platform: Arc::clone(platform),
            referee: Referee::showing_an_example(document.board()),
            document,
            set_aside: SetAside::default(),
            autosave: Autosave::start(platform),
            mode,
            editor: Editor::new(platform),
            game: GameMode::new(platform),
            help: None,
            tracing: None,
        }
    }

    /// The mode, unless something covers it.
    fn mode_on_screen(&self) -> Option<Mode> {
        (self.help.is_none() && self.tracing.is_none()).then_some(self.mode)
    }

    /// What Save is about.
    pub fn work_on_screen(&self) -> Work {
        match (&self.tracing, self.mode, &self.game.playing) {
            (Some(_), ..) => Work::Tracing,
            (None, Mode::Game, Some(_)) => Work::Game,
            _ => Work::Map,
        }
    }

    /// What the panel is of, and how high it stands on an upright phone.
    pub fn sheet(&self) -> (Id, Height) {
        let (subject, height) = match self.mode_on_screen() {
            None if self.tracing.as_ref().is_some_and(Tracing::is_reviewing) => {
                ("review", Height::Half)
            }
            None if self.tracing.is_some() => ("corners", Height::Third),
            None => ("help", Height::Half),
            Some(Mode::Referee) => ("referee", Height::Low),
            Some(Mode::Edit) => ("editor", Height::Third),
            Some(Mode::Game) if self.game.session().is_some() => ("game", Height::Third),
            Some(Mode::Game) => ("lobby", Height::Full),
        };
        (Id::unique(subject), height)
    }

    /// Takes up `next`, whatever that ends.
    pub fn go_to(&mut self, next: Next, notices: &mut Notices) {
        match next {
            Next::Map(document, warnings, mode) => {
                self.mode = mode.unwrap_or(self.mode);
                self.replace_map(*document, notices);
                self.set_aside = SetAside::default();
                notices.warn_of(&warnings, Some(&self.document.title()));
            }
            Next::Listed(document, warnings, figures) => {
                self.take_from_the_library(*document, figures, notices);
                notices.warn_of(&warnings, Some(&self.document.title()));
            }
            Next::Linked(link) => {
                self.replace_map(Document::disposable(link.position.into()), notices);
                // Its notes are about a map's example.
                notices.clear();
                (self.mode, self.referee) = (Mode::Referee, Referee::asking(link.asked));
                self.set_aside = SetAside::default();
            }
            Next::Rescued(rescue) => {
                let (document, autosave) = rescue.restore(&self.platform);
                if document.position().figures.is_empty() {
                    self.mode = Mode::Edit;
                }
                std::mem::replace(&mut self.autosave, autosave).discard();
                self.replace_map(document, notices);
                self.set_aside = SetAside::default();
            }
            Next::Game(opened) => {
                self.game.open_game(opened);
                self.mode = Mode::Game;
            }
            Next::Lobby(squad) => {
                self.game.leave_game();
                self.mode = Mode::Game;
                if let Some(squad) = squad {
                    self.game.lobby.take_squad(squad);
                }
            }
            Next::NoTracing => {}
            Next::Quit => return,
        }
        (self.help, self.tracing) = (None, None);
    }

    fn take_from_the_library(
        &mut self,
        document: Document,
        figures: Figures,
        notices: &mut Notices,
    ) {
        let replaced = if figures == Figures::None {
            self.mode = Mode::Referee;
            let replaced = self.replace_map(document.without_figures(), notices);
            self.referee = Referee::setting_up();
            // A built-in map's notes are about its example.
            notices.clear();
            replaced
        } else {
            self.replace_map(document, notices)
        };
        // Any other work that is still unsaved has been given up.
        if replaced.is_scratch() {
            self.set_aside.push(replaced);
        } else {
            self.set_aside = SetAside::default();
        }
    }

    /// Returns the one that was open.
    fn replace_map(&mut self, document: Document, notices: &mut Notices) -> Document {
        let is_built_in = document.path().is_none() && !document.is_modified();
        let notes = &document.position().map.notes;
        notices.clear();
        if is_built_in && self.mode == Mode::Referee && !notes.is_empty() {
            notices.tell(notes);
        } else if self.mode == Mode::Game && self.game.session().is_some() {
            notices.tell(tr!("play-keeps-its-map", map = document.title()));
        }
        self.referee = if is_built_in {
            Referee::showing_an_example(document.board())
        } else {
            Referee::default()
        };
        self.editor = Editor::new(&self.platform);
        std::mem::replace(&mut self.document, document)
    }

    /// Whether what is on screen can undo, and whether it can redo.
    pub fn history(&self) -> (bool, bool) {
        match (&self.tracing, self.mode_on_screen()) {
            (Some(tracing), _) => tracing.history(),
            (None, None) => (false, false),
            (None, Some(Mode::Game)) => self.game.history(),
            (None, Some(_)) => (
                self.document.can_undo() || self.set_aside.can_undo(&self.document),
                self.document.can_redo() || self.set_aside.can_redo(&self.document),
            ),
        }
    }

    pub fn undo(&mut self) {
        self.step(Tracing::undo, GameMode::undo, SetAside::undo, Document::undo);
    }

    pub fn redo(&mut self) {
        self.step(Tracing::redo, GameMode::redo, SetAside::redo, Document::redo);
    }

    fn step(
        &mut self,
        tracing: fn(&mut Tracing),
        game: fn(&mut GameMode),
        swap: fn(&mut SetAside, &mut Document) -> bool,
        map: fn(&mut Document),
    ) {
        match (self.mode_on_screen(), &mut self.tracing) {
            (_, Some(open)) => tracing(open),
            (None, None) => {}
            (Some(Mode::Game), None) => game(&mut self.game),
            (Some(_), None) => {
                if swap(&mut self.set_aside, &mut self.document) {
                    (self.referee, self.editor) = (Referee::default(), Editor::new(&self.platform));
                } else {
                    map(&mut self.document);
                    self.editor.deselect();
                }
            }
        }
    }

    pub fn is_unsaved(&self, work: Work) -> bool {
        let game = &self.game;
        match work {
            Work::Map => self.document.is_modified(),
            Work::Game => game.playing.as_ref().is_some_and(Playing::is_unsaved),
            Work::Squads => game.lobby.squads.kept.failure().is_some(),
            Work::Cards => game.cards.own.failure().is_some(),
            Work::Tracing => self.tracing.as_ref().is_some_and(Tracing::has_work),
            Work::SquadBuilder => game.has_unfinished_work(),
            // It lives in a dialog.
            Work::Export => false,
        }
    }

    pub fn title_of(&self, work: Work) -> String {
        match (work, &self.game.playing) {
            (Work::Game, Some(playing)) => playing.title(),
            (Work::Squads, _) => tr!("title-squads"),
            (Work::Cards, _) => tr!("title-cards"),
            (Work::Tracing, _) => self.tracing.as_ref().map(Tracing::title).unwrap_or_default(),
            _ => self.document.title(),
        }
    }

    /// The file that `work` was opened from or last saved to.
    pub fn source_of(&self, work: Work) -> Option<&Source> {
        match work {
            Work::Map => self.document.source(),
            Work::Game => self.game.playing.as_ref()?.source(),
            _ => None,
        }
    }

    /// Whether the open map is one of the collection's own.
    pub fn is_collected(&self) -> bool {
        self.document.path().is_some_and(|path| collection::holds(&*self.platform, path))
    }

    /// Where a file for `work` might go. Nobody would look for it in the collection's folder.
    pub fn path_for(&self, work: Work, ending: &str) -> PathBuf {
        match self.source_of(work) {
            Some(_) if work == Work::Map && self.is_collected() => {
                suggestion(&*self.platform, &self.document.position().map.name, ending)
            }
            Some(source) => source.path.clone(),
            None => suggestion(&*self.platform, &self.title_of(work), ending),
        }
    }

    /// For an export of `map`, which need not be the open one: a game and Help have their own.
    pub fn name_and_path_of(&self, map: &Map) -> (String, PathBuf) {
        if map.name == self.document.position().map.name {
            (self.document.title(), self.path_for(Work::Map, "toml"))
        } else {
            (excerpt(&map.name), suggestion(&*self.platform, &map.name, "toml"))
        }
    }

    /// `None` for a task that is half done.
    pub fn saving(&self, work: Work) -> Option<(Saving, Written)> {
        let (platform, game) = (&self.platform, &self.game);
        let request = |heading, ending| FileRequest {
            heading,
            access: Access::Save,
            endings: vec![ending],
            start: self.path_for(work, ending),
        };
        Some(match work {
            Work::Map => (
                Saving::new(
                    platform,
                    self.document.to_file().into(),
                    request(tr!("save-heading"), "toml"),
                ),
                Written::Map(Arc::clone(self.document.position())),
            ),
            Work::Game => match game.playing.as_ref()? {
                Playing::OnTheMap(session) => {
                    let (game, request) = (session.game(), request(tr!("play-save"), Game::ENDING));
                    (
                        Saving::new(platform, Arc::clone(game), request),
                        Written::Game(Arc::clone(game)),
                    )
                }
                Playing::ScoreOnly(scores) => {
                    let (book, request) =
                        (scores.book(), request(tr!("play-save"), Scorebook::ENDING));
                    (
                        Saving::new(platform, Arc::clone(book), request),
                        Written::Scores(Arc::clone(book)),
                    )
                }
            },
            Work::Squads => {
                let squads = Arc::clone(game.lobby.squads.kept.value());
                (
                    Saving::new(platform, squads, request(self.title_of(work), "toml")),
                    Written::Copy(work),
                )
            }
            Work::Cards => {
                let cards = Arc::clone(game.cards.own.value());
                (
                    Saving::new(platform, cards, request(self.title_of(work), "toml")),
                    Written::Copy(work),
                )
            }
            Work::Tracing | Work::SquadBuilder | Work::Export => return None,
        })
    }

    /// Returns which work it was.
    pub fn mark_saved(&mut self, written: Written, source: Source) -> Work {
        match (written, &mut self.game.playing) {
            (Written::Map(position), _) => {
                self.document.mark_saved(position, source);
                Work::Map
            }
            (Written::Game(game), Some(Playing::OnTheMap(session))) => {
                session.files.mark_saved(game, source);
                Work::Game
            }
            (Written::Scores(book), Some(Playing::ScoreOnly(scores))) => {
                scores.files.mark_saved(book, source);
                Work::Game
            }
            (Written::Game(_) | Written::Scores(_), _) => Work::Game,
            (Written::Copy(work), _) => work,
        }
    }

    /// Takes up what the background has written, and returns what the user should know of it.
    pub fn poll(&mut self) -> Vec<Message> {
        [self.autosave.poll(), self.game.poll()].concat()
    }

    pub fn is_writing(&self) -> bool {
        self.autosave.is_writing() || self.game.is_writing()
    }

    /// Shows what is on screen. Returns the board for the shell to draw, if it has one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        options: &mut GameOptions,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Option<Shown>, Option<Request>) {
        let document = &mut self.document;
        if let Some(tracing) = &mut self.tracing {
            let (shown, traced) = tracing.show(ui, &document.position().map, view, notices);
            return (shown, traced.map(Request::EndTracing));
        }
        let (shown, action) = match (&mut self.help, self.mode) {
            (Some(help), _) => help.show(ui, view),
            (None, Mode::Referee) => {
                (self.referee.show(ui, document, self.game.cards.library(), view, notices), None)
            }
            (None, Mode::Edit) => {
                let seated = Side::ALL.map(|side| self.game.lobby.squads.seated(side));
                let squads = seated.each_ref().map(|draft| &draft.squad);
                let (mut shown, action) = self.editor.show(ui, document, squads, view, notices);
                shown.focus = self.referee.focus_on(ui.ctx(), &shown.board);
                (shown, action)
            }
            (None, Mode::Game) => {
                let (shown, action) = self.game.show(ui, document, options, view, notices);
                return (shown, action.map(Request::Action));
            }
        };
        (Some(shown), action.map(Request::Action))
    }
}
