//! Asking for a file: by the system's dialog, or where there is none by a typed path. Only one of
//! the two asks at a time.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::{Context, TextEdit, Ui};

use crate::files::with_ending;
use crate::platform::{Access, FileRequest, Folder, Over, Picked, Platform};
use crate::scene::Ink;
use crate::storage::file_stem_for;
use crate::text::tr;
use crate::window::widgets::{self, Answer};

/// A file, and what the user has allowed to be replaced there.
pub type Chosen = (PathBuf, Over);

pub struct FilePrompt {
    platform: Arc<dyn Platform>,
    request: FileRequest,
    /// The system's dialog, while it is open.
    system: Option<Receiver<Picked>>,
    lacks_system_dialog: bool,
    typed: String,
    /// Whether typing is to replace all that the field holds.
    is_untouched: bool,
    /// The existing file that the user has been warned about.
    replacing: Option<PathBuf>,
    /// Why the path that was given would not do.
    failure: Option<String>,
}

impl FilePrompt {
    pub fn new(platform: &Arc<dyn Platform>, request: FileRequest) -> Self {
        let mut prompt = Self::typed(platform, request);
        prompt.ask_the_system();
        prompt
    }

    /// Asks again, and says why.
    pub fn after_failure(platform: &Arc<dyn Platform>, request: FileRequest, why: String) -> Self {
        Self { failure: Some(why), ..Self::typed(platform, request) }
    }

    fn typed(platform: &Arc<dyn Platform>, request: FileRequest) -> Self {
        Self {
            platform: Arc::clone(platform),
            typed: request.start.display().to_string(),
            request,
            system: None,
            lacks_system_dialog: false,
            is_untouched: true,
            replacing: None,
            failure: None,
        }
    }

    /// Whether the system's dialog is open, which we can't close.
    pub const fn is_with_the_system(&self) -> bool {
        self.system.is_some()
    }

    fn ask_the_system(&mut self) {
        let (reply, answer) = mpsc::channel();
        self.platform.pick_file(self.request.clone(), reply);
        self.system = Some(answer);
    }

    pub fn show(&mut self, context: &Context) -> Answer<Chosen> {
        let heading = self.request.heading.clone();
        match self.system.take().map(|system| (system.try_recv(), system)) {
            None => {}
            Some((Err(TryRecvError::Empty), system)) => {
                self.system = Some(system);
                widgets::come_back(context);
                widgets::modal(context, &heading, |ui| ui.label(tr!("picker-with-the-system")));
                return Answer::Waiting;
            }
            Some((Ok(Picked::Cancelled), _)) => return Answer::Cancelled,
            Some((Ok(Picked::NoDialog) | Err(TryRecvError::Disconnected), _)) => {
                self.lacks_system_dialog = true;
            }
            Some((Ok(Picked::Path(picked)), _)) => {
                // The system has asked about replacing this name, but not the one with an ending.
                let path = self.completed(&picked);
                if path == picked {
                    return Answer::Given((path, Over::Anything));
                } else if self.platform.entry(&path).is_none() {
                    return Answer::Given((path, Over::Nothing));
                }
                (self.typed, self.replacing) = (path.display().to_string(), Some(path));
            }
        }
        widgets::modal(context, &heading, |ui| self.form(ui)).unwrap_or(Answer::Cancelled)
    }

    fn form(&mut self, ui: &mut Ui) -> Answer<Chosen> {
        let is_entered = self.field(ui);
        let path = self.typed_path();
        let is_warned = path.is_some() && self.replacing == path;
        if is_warned {
            widgets::coloured(ui, tr!("picker-exists"), Ink::Warning);
        }
        let verb = match self.request.access {
            Access::Open | Access::Photograph | Access::OpenFolder => tr!("picker-open"),
            Access::Save if is_warned => tr!("picker-replace"),
            Access::Save => tr!("picker-save"),
        };
        let buttons = ui.horizontal(|ui| {
            let is_clicked = ui.add_enabled(path.is_some(), widgets::primary(ui, verb)).clicked();
            if !self.lacks_system_dialog && ui.button(tr!("picker-browse")).clicked() {
                self.ask_the_system();
            }
            (is_clicked, ui.button(tr!("cancel")).clicked())
        });
        match (buttons.inner, path) {
            ((_, true), _) => Answer::Cancelled,
            // Replacing takes the button: a second Enter is too easily a habit.
            ((true, _), Some(path)) if is_warned => Answer::Given((path, Over::Anything)),
            ((is_clicked, _), Some(path)) if is_clicked || is_entered => {
                if self.request.access == Access::Save && self.platform.entry(&path).is_some() {
                    self.replacing = Some(path);
                    return Answer::Waiting;
                }
                Answer::Given((path, Over::Nothing))
            }
            _ => Answer::Waiting,
        }
    }

    /// Returns whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let is_folder = self.request.access == Access::OpenFolder;
        let label = ui.label(if is_folder { tr!("picker-folder") } else { tr!("picker-path") });
        let selects = std::mem::take(&mut self.is_untouched);
        let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY);
        let field = widgets::replaceable(ui, field, |_| selects).labelled_by(label.id);
        let is_entered = widgets::is_entered(&field);
        if is_entered || selects || ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if field.changed() {
            self.failure = None;
        }
        if let Some(why) = &self.failure {
            widgets::coloured(ui, why, Ink::Bad);
        }
        is_entered
    }

    fn typed_path(&self) -> Option<PathBuf> {
        let typed = Path::new(self.typed.trim().trim_matches('"'));
        let at_home = typed.strip_prefix("~").ok().zip(self.platform.folder(Folder::Home));
        let path = at_home.map_or_else(|| typed.to_owned(), |(rest, home)| home.join(rest));
        (!typed.as_os_str().is_empty()).then(|| self.completed(&path))
    }

    fn completed(&self, path: &Path) -> PathBuf {
        let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        match self.request.access {
            Access::Save if !names_a_folder => with_ending(path, &self.request.endings),
            _ => path.to_owned(),
        }
    }
}

/// A file in the working folder, named after `title`.
pub fn suggestion(platform: &dyn Platform, title: &str, ending: &str) -> PathBuf {
    let folder = platform.folder(Folder::Working).unwrap_or_default();
    folder.join(file_stem_for(title)).with_extension(ending)
}
