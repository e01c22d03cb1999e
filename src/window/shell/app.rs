//! One frame of the window: the bar, the screen that is showing, the board, and the dialogs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui, ViewportCommand};

use super::dialog::{Arrival, Dialog};
use super::flow::Flow;
use super::incoming::{self, Incoming};
use super::leaving::Next;
use super::menus::{Bar, MenuChoice};
use super::settings::Settings;
use super::small_bar::SmallBar;
use super::work::Work;
use super::workspace::{Request, Workspace};
use crate::files::{BuiltIn, Link};
use crate::game::Game;
use crate::grid::{Dimensions, Square};
use crate::platform::Platform;
use crate::scene::Scene;
use crate::scorebook::Scorebook;
use crate::storage::{Document, Rescue, games};
use crate::text::{Language, Message, tr};
use crate::window::actions::{Action, Mode, ViewAction};
use crate::window::board_view::{BoardView, Shown};
use crate::window::exporting::{Exporting, copy_picture};
use crate::window::game::Playing;
use crate::window::help::Help;
use crate::window::library::{LibraryChoice, MapLibrary, Origin};
use crate::window::paint::{Screen, theme};
use crate::window::sharing::{Sharing, Site};
use crate::window::tracing::{Purpose, Traced};
use crate::window::widgets::{self, Memo, Notices, Sheet};

/// What the command line asked of the window.
#[derive(Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    pub edit: bool,
    pub no_skin: bool,
    /// It overrides the remembered one.
    pub language: Option<Language>,
}

pub struct App {
    platform: Arc<dyn Platform>,
    settings: Settings,
    workspace: Workspace,
    flow: Flow,
    library: MapLibrary,
    small_bar: SmallBar,
    view: BoardView,
    /// The board as it was last drawn, which is what an export is of.
    shown: Option<Shown>,
    notices: Notices,
    title: Memo<String, ()>,
    is_closing: bool,
}

impl App {
    pub fn new(
        context: &Context,
        platform: Arc<dyn Platform>,
        launch: Launch,
        system_language: Language,
    ) -> Self {
        theme::install(context);
        let mut settings = Settings::open(&platform, launch.language, system_language);
        settings.no_skin = launch.no_skin;
        settings.apply(context);
        let (mut flow, mut notices) = (Flow::new(&platform), Notices::default());
        let (rescues, notes) = Rescue::find(&*platform);
        notices.report([settings.complaints(), notes].concat());
        // A phone ends a tab whenever it needs the memory.
        if platform.page().is_some() && games::is_one_under_way(&*platform) {
            notices.tell(tr!("browser-game-under-way"));
        }
        for rescue in rescues.into_iter().rev() {
            flow.ask(Dialog::Recover(Some(Box::new(rescue))));
        }
        let mut workspace = if launch.edit {
            Workspace::new(&platform, Document::blank(Dimensions::STANDARD), Mode::Edit)
        } else {
            Workspace::new(&platform, Document::disposable(BuiltIn::STATION.load()), Mode::Referee)
        };
        if let Some(path) = launch.file {
            flow.open(context, &path, &mut workspace);
        }
        let (view, title) = (BoardView::new(&platform), Memo::default());
        Self {
            library: MapLibrary::new(&platform),
            small_bar: SmallBar::default(),
            platform,
            settings,
            workspace,
            flow,
            view,
            shown: None,
            notices,
            title,
            is_closing: false,
        }
    }

    pub const fn document(&self) -> &Document {
        &self.workspace.document
    }

    /// The game that is being played.
    pub fn game(&self) -> Option<&Game> {
        self.workspace.game.session().map(|session| &**session.game())
    }

    /// The score-only game that is being played.
    pub fn scorebook(&self) -> Option<&Scorebook> {
        match self.workspace.game.playing.as_ref()? {
            Playing::ScoreOnly(scores) => Some(scores.book()),
            Playing::OnTheMap(_) => None,
        }
    }

    /// What was last drawn over the board.
    pub fn marks(&self) -> Option<&Scene> {
        self.shown.as_ref().map(|shown| &shown.marks)
    }

    /// Where a point of the map, in squares, is in the window.
    pub fn locate(&self, spot: [f32; 2]) -> egui::Pos2 {
        self.view.viewport.to_screen(spot)
    }

    pub fn locate_square(&self, square: Square) -> egui::Pos2 {
        self.locate(crate::scene::centre(square.into()))
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.settings.apply(&context);
        self.take_shortcuts(&context);
        self.bar(ui);
        self.library(&context);
        let (workspace, preferences) = (&mut self.workspace, &mut self.settings.preferences);
        self.flow.show(&context, workspace, preferences, &mut self.notices);
        self.keep_up(&context);
        self.screen(ui);
        self.take_events(&context);
        self.keep_up(&context);
        self.flow.show_waiting(&context);
        self.notices.show(ui, self.view.viewport.rect());
        let title = self.window_title();
        self.title.get(title.clone(), || context.send_viewport_cmd(ViewportCommand::Title(title)));
    }

    pub fn window_title(&self) -> String {
        format!("{} — Coverline", self.title())
    }

    /// The ruling that is on screen, in words.
    pub fn verdict(&self) -> String {
        self.shown.as_ref().map(|shown| shown.caption.join("\n")).unwrap_or_default()
    }

    pub fn open_link(&mut self, address: &str) {
        self.flow.open_link(address, &mut self.notices);
    }

    pub fn open_file(&mut self, context: &Context, path: &Path) {
        if self.flow.is_asking() {
            return self.notices.tell(tr!("answer-first"));
        }
        self.flow.open(context, path, &mut self.workspace);
    }

    pub fn report(&mut self, note: Message) {
        self.notices.report(vec![note]);
    }

    /// Whether anything would be lost if the program ended now. An autosave loses nothing.
    pub fn has_unstored_work(&self) -> bool {
        let is_lost = |work| match work {
            Work::Map => self.workspace.autosave.has_failed() && self.document().is_modified(),
            _ => self.workspace.is_unsaved(work),
        };
        self.workspace.is_writing() || Work::ALL.into_iter().any(is_lost)
    }

    /// Of what is on screen. A map's is marked if it has unsaved changes.
    fn title(&self) -> String {
        let work = self.workspace.work_on_screen();
        let title = self.workspace.title_of(work);
        let is_marked = work == Work::Map && self.document().is_modified();
        if is_marked { tr!("title-modified", title = title) } else { title }
    }

    fn bar(&mut self, ui: &mut Ui) {
        let work = self.workspace.work_on_screen();
        let bar = Bar {
            mode: self.workspace.mode,
            history: self.workspace.history(),
            title: self.title(),
            is_tracing: work == Work::Tracing,
            is_in_a_browser: self.platform.page().is_some(),
            is_playing: work == Work::Game,
        };
        let choice = if Screen::of(ui.ctx()).is_small() {
            self.small_bar.show(ui, &bar, &mut self.settings, &mut self.view)
        } else {
            bar.show(ui, &mut self.settings, &mut self.view)
        };
        match choice {
            Some(MenuChoice::Action(action)) => self.run(ui.ctx(), action),
            Some(MenuChoice::Recent(path)) => self.flow.open(ui.ctx(), &path, &mut self.workspace),
            None => {}
        }
    }

    fn library(&mut self, context: &Context) {
        if self.flow.is_asking() {
            return self.library.close();
        }
        let mut folders = self.settings.preferences.value().folders.clone();
        let choice = self.library.show(context, &mut folders, &mut self.notices);
        if folders != self.settings.preferences.value().folders {
            self.settings.preferences.change(|preferences| preferences.folders = folders);
            context.request_repaint();
        }
        match choice {
            Some(LibraryChoice::Map(Origin::BuiltIn(map), figures)) => {
                let document = Box::new(Document::disposable(map.load()));
                self.flow.leave(Next::Listed(document, Vec::new(), figures));
            }
            Some(LibraryChoice::Map(Origin::File(path), figures)) => {
                self.flow.ask(Dialog::opening_listed(&self.platform, path, figures));
            }
            Some(LibraryChoice::Action(action)) => self.run(context, action),
            None => {}
        }
    }

    fn screen(&mut self, ui: &mut Ui) {
        if incoming::is_board_pressed(ui, self.view.viewport.rect()) {
            self.notices.clear_passing();
        }
        let (subject, resting) = self.workspace.sheet();
        let hint = self.shown.as_ref().map_or("", |shown| &shown.hint);
        if Sheet::prepare(ui.ctx(), subject, resting, hint) && Screen::of(ui.ctx()).is_small() {
            self.view.viewport.fit();
        }
        let before = Arc::clone(self.document().position());
        let mut options = self.settings.preferences.value().game;
        let (shown, request) =
            self.workspace.show(ui, &mut options, &mut self.view, &mut self.notices);
        if options != self.settings.preferences.value().game {
            self.settings.preferences.change(|preferences| preferences.game = options);
        }
        self.shown = shown;
        if let Some(shown) = &mut self.shown {
            self.view.shows_skins = self.settings.shows_skins();
            self.view.draw(ui, shown, &mut self.notices);
        }
        match request {
            Some(Request::Action(action)) => self.run(ui.ctx(), action),
            Some(Request::EndTracing(traced)) => self.end_tracing(traced),
            None => {}
        }
        if !Arc::ptr_eq(&before, self.document().position()) {
            // The bar and the panel came before the edit in this frame.
            ui.request_repaint();
        }
    }

    fn end_tracing(&mut self, traced: Traced) {
        match traced {
            Traced::Nothing => self.flow.leave(Next::NoTracing),
            Traced::Map(file) => self.flow.collect(*file, Arrival::Traced),
            Traced::Underlay(picture) => self.flow.lay_under(picture, &self.workspace),
        }
    }

    fn take_shortcuts(&mut self, context: &Context) {
        for action in incoming::shortcuts(context) {
            // The key that fits the view is also the last digit of 10 and 20.
            let is_a_digit =
                action == Action::View(ViewAction::Fit) && self.workspace.game.is_typing_a_roll();
            if !is_a_digit && !self.flow.is_asking() {
                self.run(context, action);
            }
        }
    }

    fn take_events(&mut self, context: &Context) {
        for event in incoming::events(context) {
            match event {
                Incoming::Copy => self.run(context, Action::CopyPosition),
                Incoming::Paste(text) => self.flow.paste(&text, &mut self.notices),
                Incoming::Drop(path) => self.open_file(context, &path),
            }
            context.request_repaint();
        }
    }

    fn run(&mut self, context: &Context, action: Action) {
        let (workspace, flow) = (&mut self.workspace, &mut self.flow);
        let work = workspace.work_on_screen();
        context.request_repaint();
        match action {
            Action::Switch(_) | Action::Help | Action::Save | Action::SaveAs | Action::Export
                if work == Work::Tracing =>
            {
                self.notices.tell(tr!("trace-unfinished"));
            }
            Action::Switch(mode) => {
                (workspace.mode, workspace.help) = (mode, None);
                self.notices.clear_passing();
            }
            Action::Help => {
                workspace.help = workspace.help.is_none().then(Help::new);
                self.view.viewport.fit();
            }
            Action::Maps => self.library.open(),
            Action::Share => {
                let (board, path) =
                    (workspace.document.board(), workspace.path_for(Work::Map, "toml"));
                flow.ask(Dialog::Exporting(Exporting::to_share(&self.platform, board, path)));
            }
            Action::New if work != Work::Game => flow.ask(Dialog::NewMap(Dimensions::STANDARD)),
            Action::New | Action::LeaveGame => flow.leave(Next::Lobby(None)),
            Action::ShareLink => self.share_link(),
            Action::BackUp => flow.ask(Dialog::packing(&self.platform)),
            Action::Open
            | Action::Trace
            | Action::Photograph
            | Action::Import
            | Action::Restore
            | Action::AddPicture => {
                flow.ask(Dialog::choosing(&self.platform, action, workspace.document.path()));
            }
            Action::RealignPicture => {
                if let Some(picture) = &workspace.document.position().map.picture {
                    flow.ask(Dialog::opening_photo(
                        context,
                        &self.platform,
                        &picture.path,
                        Purpose::Underlay,
                    ));
                }
            }
            Action::Save => flow.save(work, workspace),
            Action::ExportCards => flow.save_as(Work::Cards, workspace),
            Action::SaveAs => flow.save_as(work, workspace),
            Action::Export | Action::CopyPicture => self.export(action),
            Action::Quit if self.platform.page().is_some() => {}
            Action::Quit => {
                workspace.game.try_again();
                if !flow.quit(workspace) {
                    self.notices.tell(tr!("answer-first"));
                }
            }
            Action::Undo | Action::Redo => {
                if action == Action::Undo {
                    workspace.undo()
                } else {
                    workspace.redo()
                }
                self.notices.clear_passing();
            }
            Action::CopyPosition => {
                context.copy_text(workspace.document.text());
                self.notices.tell(tr!("position-copied"));
            }
            Action::PastePosition => {
                // The editor would take it for a selection.
                workspace.mode = Mode::Referee;
                context.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Action::RemovePicture => workspace.document.change(|it| it.map.picture = None),
            Action::View(action) => self.view.obey(action),
        }
    }

    fn share_link(&mut self) {
        let Some(shown) = &self.shown else { return };
        let link = Link::new(shown.board.position(), shown.asked.clone());
        let site = match self.platform.page() {
            Some(page) => Site::Own(page.address()),
            None => Site::Typed(self.settings.preferences.value().site.clone().unwrap_or_default()),
        };
        self.flow.ask(Dialog::Sharing(Box::new(Sharing::new(link, site))));
    }

    /// To a file, or to the clipboard.
    fn export(&mut self, action: Action) {
        let Some(shown) = self.shown.clone() else { return };
        let (title, path) = self.workspace.name_and_path_of(shown.board.map());
        self.flow.ask(if action == Action::Export {
            Dialog::Exporting(
                Exporting::new(&self.platform, shown, path).in_skin(self.view.shows_a_skin()),
            )
        } else {
            let theme = self.settings.preferences.value().theme;
            Dialog::Copying(copy_picture(&self.platform, shown, title, theme))
        });
    }

    /// Keeps the files up to date, and goes on along any way out. It draws nothing, so it can be
    /// done while the window is minimised.
    fn keep_up(&mut self, context: &Context) {
        let (workspace, preferences) = (&mut self.workspace, &mut self.settings.preferences);
        if self.is_closing || self.flow.is_about_to_quit(workspace) {
            workspace.autosave.discard();
            let size = context.content_rect().size() * context.zoom_factor();
            preferences.change(|preferences| preferences.window = size.into());
        } else {
            workspace.autosave.keep(&workspace.document);
        }
        self.notices.report([workspace.poll(), preferences.poll()].concat());
        let is_writing = workspace.is_writing() || preferences.is_writing();
        if is_writing {
            widgets::come_back(context);
        }
        if let Some(next) = self.flow.advance(workspace, is_writing) {
            self.go_to(context, next);
            context.request_repaint();
        }
    }

    fn go_to(&mut self, context: &Context, next: Next) {
        if let Some(path) = next.path() {
            self.settings.preferences.change(|preferences| preferences.remember(path));
        }
        if let Next::Quit = next {
            self.is_closing = true;
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        self.workspace.go_to(next, &mut self.notices);
        self.view.viewport.fit();
    }
}

impl eframe::App for App {
    /// eframe calls this before each frame, and calls nothing else while the window is minimised.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        let is_asked_to_close = context.input(|input| input.viewport().close_requested());
        if is_asked_to_close && !self.is_closing {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.run(context, Action::Quit);
        }
        self.keep_up(context);
        if is_asked_to_close && !self.is_closing {
            // There is something to ask, so the window must be seen.
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            context.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
