//! The shell's dialogs, and what each comes to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui};

use super::work::{Choice, Work};
use super::workspace::Written;
use crate::files::{MapFile, ends_in, file_name};
use crate::grid::Dimensions;
use crate::import::Photo;
use crate::import::uvtt;
use crate::platform::{Job, Platform};
use crate::roster::Library;
use crate::storage::{Content, Rescue, Source};
use crate::text::tr;
use crate::window::exporting::{self, ExportSettings, Exporting};
use crate::window::file_dialogs::{FilePrompt, Saving};
use crate::window::importing::Importing;
use crate::window::tracing::LoadedPhoto;
use crate::window::widgets::{self, Answer};

pub enum Dialog {
    NewMap(Dimensions),
    ChooseFile(FilePrompt),
    /// With the name of the file.
    Opening(String, Job<Content>),
    OpeningPhoto(String, Job<LoadedPhoto>),
    Importing(Importing),
    /// The rescue is taken out when it is answered.
    Recover(Option<Box<Rescue>>),
    /// With the title of the work.
    Unsaved(Work, String),
    Saving(Saving, Written),
    Exporting(Exporting),
    Copying(Job<()>),
}

pub enum Outcome {
    NewMap(Dimensions),
    Chosen(PathBuf),
    Opened(Content),
    Photo(Box<LoadedPhoto>),
    Imported(Box<MapFile>),
    Restore(Box<Rescue>),
    ThrowAway(Box<Rescue>),
    Unsaved(Work, Choice),
    Saved(Written, Source),
    Exported(exporting::Written),
    Copied,
}

impl Dialog {
    /// Reads a file of any kind that the window takes. A list's names are looked up in `library`.
    pub fn opening(
        context: &Context,
        platform: &Arc<dyn Platform>,
        path: &Path,
        library: Arc<Library>,
    ) -> Self {
        if ends_in(path, &uvtt::ENDINGS) {
            Self::Importing(Importing::new(platform, path))
        } else if ends_in(path, &Photo::ENDINGS) || ends_in(path, &Photo::HEIF_ENDINGS) {
            Self::OpeningPhoto(file_name(path), LoadedPhoto::read(context, platform, path))
        } else {
            let (shared, file) = (Arc::clone(platform), path.to_owned());
            let work = move || Content::open(&*shared, &file, &library);
            Self::Opening(
                file_name(path),
                Job::start_and_wait(&**platform, widgets::PATIENCE, work),
            )
        }
    }

    /// Whether it is at a point where no other dialog may come over it.
    pub const fn must_finish(&self) -> bool {
        match self {
            Self::ChooseFile(prompt) => prompt.is_with_the_system(),
            Self::Saving(saving, _) => saving.must_finish(),
            Self::Exporting(exporting) => exporting.must_finish(),
            _ => false,
        }
    }

    pub fn show(&mut self, context: &Context, export: &mut ExportSettings) -> Answer<Outcome> {
        let reading = |name: &String| tr!("job-reading", file = name);
        match self {
            Self::NewMap(dimensions) => new_map(context, dimensions).map(Outcome::NewMap),
            Self::ChooseFile(prompt) => prompt.show(context).map(|(path, _)| Outcome::Chosen(path)),
            Self::Opening(name, job) => {
                widgets::wait(context, job, &reading(name)).map(Outcome::Opened)
            }
            Self::OpeningPhoto(name, job) => {
                widgets::wait(context, job, &reading(name)).map(Box::new).map(Outcome::Photo)
            }
            Self::Importing(importing) => {
                importing.show(context).map(Box::new).map(Outcome::Imported)
            }
            Self::Recover(rescue) => recover(context, rescue),
            Self::Unsaved(work, title) => {
                work.ask(context, title).map(|it| Outcome::Unsaved(*work, it))
            }
            Self::Saving(saving, written) => {
                saving.show(context).map(|source| Outcome::Saved(written.clone(), source))
            }
            Self::Exporting(exporting) => exporting.show(context, export).map(Outcome::Exported),
            Self::Copying(job) => {
                widgets::wait(context, job, &tr!("export-drawing")).map(|()| Outcome::Copied)
            }
        }
    }
}

fn new_map(context: &Context, dimensions: &mut Dimensions) -> Answer<Dimensions> {
    let content = |ui: &mut Ui| {
        widgets::size_fields(ui, dimensions);
        widgets::hint(ui, &tr!("new-hint", most = Dimensions::MAX_SIDE));
        ui.add_space(8.0);
        let create = vec![(tr!("new-create"), *dimensions)];
        ui.horizontal(|ui| widgets::buttons(ui, create, &tr!("cancel"))).inner
    };
    widgets::modal(context, &tr!("new-heading"), content).unwrap_or(Answer::Cancelled)
}

fn recover(context: &Context, rescue: &mut Option<Box<Rescue>>) -> Answer<Outcome> {
    type Use = fn(Box<Rescue>) -> Outcome;
    let title = rescue.as_ref().map(|rescue| rescue.document().title()).unwrap_or_default();
    let body = tr!("recovery-body", title = title);
    let choices: Vec<(String, Use)> = vec![
        (tr!("recovery-restore"), Outcome::Restore),
        (tr!("recovery-discard"), Outcome::ThrowAway),
    ];
    let answer =
        widgets::ask(context, &tr!("recovery-heading"), &body, choices, &tr!("recovery-later"));
    answer.and_then(|outcome| rescue.take().map(outcome).map_or(Answer::Cancelled, Answer::Given))
}
