//! The shell's dialogs, and what each comes to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui};

use super::work::{Choice, Work};
use super::workspace::Written;
use crate::error::Error;
use crate::files::{MapFile, ends_in, file_name};
use crate::grid::Dimensions;
use crate::import::Photo;
use crate::import::uvtt;
use crate::map::Picture;
use crate::platform::{Access, FileRequest, Job, Platform};
use crate::roster::Library;
use crate::storage::backup::{self, Restored};
use crate::storage::{self, Content, Opened, Rescue, Source};
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::exporting::{self, ExportSettings, Exporting};
use crate::window::file_dialogs::{FilePrompt, Saving, suggestion};
use crate::window::importing::Importing;
use crate::window::library::Figures;
use crate::window::sharing::Sharing;
use crate::window::tracing::{LoadedPhoto, Purpose};
use crate::window::widgets::{self, Answer};

pub enum Dialog {
    NewMap(Dimensions),
    ChooseFile(FilePrompt),
    ChooseUnderlay(FilePrompt),
    /// With the name of the file.
    Opening(String, Job<Content>),
    OpeningListed(String, Job<Opened<MapFile>>, Figures),
    OpeningPhoto(String, Job<LoadedPhoto>, Purpose),
    LayingUnder(Job<Picture>),
    Importing(Importing),
    /// Adding a traced or imported map to the collection.
    Collecting(Job<Collected>, Arrival),
    /// The rescue is taken out when it is answered.
    Recover(Option<Box<Rescue>>),
    /// With the title of the work.
    Unsaved(Work, String),
    Saving(Saving, Written),
    Exporting(Exporting),
    Copying(Job<()>),
    Sharing(Box<Sharing>),
    Packing(Job<Vec<u8>>),
    SavingBackup(Saving),
    Restoring(String, Job<Restored>),
}

/// How a new map came to be.
#[derive(Clone, Copy)]
pub enum Arrival {
    Traced,
    Imported,
}

/// The map in the collection, or else as it was and why it is not there.
pub type Collected = Result<Opened<MapFile>, (MapFile, Error)>;

pub enum Outcome {
    NewMap(Dimensions),
    Chosen(PathBuf),
    UnderlayChosen(PathBuf),
    Opened(Content),
    Listed(Box<Opened<MapFile>>, Figures),
    Photo(Box<LoadedPhoto>, Purpose),
    Underlay(Picture),
    Imported(Box<MapFile>),
    Collected(Box<Collected>, Arrival),
    Restore(Box<Rescue>),
    ThrowAway(Box<Rescue>),
    Unsaved(Work, Choice),
    Saved(Written, Source),
    Exported(exporting::Written),
    Copied,
    /// With the site's address, if the user typed one.
    Shared(Option<String>),
    Packed(Vec<u8>),
    BackedUp(Source),
    Restored(Restored),
}

impl Dialog {
    /// Asks for the kind of file that `action` opens, starting `beside` the open map.
    pub fn choosing(platform: &Arc<dyn Platform>, action: Action, beside: Option<&Path>) -> Self {
        let photos = [&Photo::ENDINGS[..], &Photo::HEIF_ENDINGS].concat();
        let (heading, endings) = match action {
            Action::Trace | Action::Photograph | Action::AddPicture => {
                (tr!("trace-choose"), photos)
            }
            Action::Restore => (tr!("backup-choose"), vec![backup::ENDING]),
            Action::Import => (tr!("import-heading"), uvtt::ENDINGS.to_vec()),
            _ => (tr!("open-heading"), [&Content::ENDINGS[..], &uvtt::ENDINGS, &photos].concat()),
        };
        let start = beside.map(|path| path.with_file_name("")).unwrap_or_default();
        let access = if action == Action::Photograph { Access::Photograph } else { Access::Open };
        let prompt = FilePrompt::new(platform, FileRequest { heading, access, endings, start });
        if action == Action::AddPicture {
            Self::ChooseUnderlay(prompt)
        } else {
            Self::ChooseFile(prompt)
        }
    }

    pub fn packing(platform: &Arc<dyn Platform>) -> Self {
        let pack = |platform: Arc<dyn Platform>| async move { backup::pack(&*platform).await };
        Self::Packing(Job::start_in_slices(platform, widgets::MOMENT, pack))
    }

    pub fn saving_backup(platform: &Arc<dyn Platform>, bytes: Vec<u8>) -> Self {
        let (heading, endings) = (tr!("backup-heading"), vec![backup::ENDING]);
        let start = suggestion(&**platform, "coverline backup", backup::ENDING);
        let request = FileRequest { heading, access: Access::Save, endings, start };
        Self::SavingBackup(Saving::of_bytes(platform, bytes, request))
    }

    pub fn opening_photo(
        context: &Context,
        platform: &Arc<dyn Platform>,
        path: &Path,
        purpose: Purpose,
    ) -> Self {
        Self::OpeningPhoto(file_name(path), LoadedPhoto::read(context, platform, path), purpose)
    }

    pub fn opening_listed(platform: &Arc<dyn Platform>, path: PathBuf, figures: Figures) -> Self {
        let name = file_name(&path);
        let job =
            widgets::start_file_work(platform, move |platform| storage::open_map(platform, &path));
        Self::OpeningListed(name, job, figures)
    }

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
            Self::opening_photo(context, platform, path, Purpose::Trace)
        } else if ends_in(path, &[backup::ENDING]) {
            let file = path.to_owned();
            let job = Job::start_in_slices(platform, widgets::MOMENT, |platform| async move {
                backup::restore(&*platform, &file).await
            });
            Self::Restoring(file_name(path), job)
        } else {
            let file = path.to_owned();
            let job = widgets::start_file_work(platform, move |platform| {
                Content::open(platform, &file, &library)
            });
            Self::Opening(file_name(path), job)
        }
    }

    /// Whether it is at a point where no other dialog may come over it.
    pub const fn must_finish(&self) -> bool {
        match self {
            Self::ChooseFile(prompt) | Self::ChooseUnderlay(prompt) => prompt.is_with_the_system(),
            Self::Saving(saving, _) | Self::SavingBackup(saving) => saving.must_finish(),
            Self::Exporting(exporting) => exporting.must_finish(),
            _ => false,
        }
    }

    pub fn show(&mut self, context: &Context, export: &mut ExportSettings) -> Answer<Outcome> {
        let reading = |name: &String| tr!("job-reading", file = name);
        match self {
            Self::NewMap(dimensions) => new_map(context, dimensions).map(Outcome::NewMap),
            Self::ChooseFile(prompt) => prompt.show(context).map(|(path, _)| Outcome::Chosen(path)),
            Self::ChooseUnderlay(prompt) => {
                prompt.show(context).map(|(path, _)| Outcome::UnderlayChosen(path))
            }
            Self::Opening(name, job) => {
                widgets::wait(context, job, &reading(name)).map(Outcome::Opened)
            }
            Self::OpeningListed(name, job, figures) => widgets::wait(context, job, &reading(name))
                .map(|it| Outcome::Listed(Box::new(it), *figures)),
            Self::OpeningPhoto(name, job, purpose) => widgets::wait(context, job, &reading(name))
                .map(|it| Outcome::Photo(Box::new(it), *purpose)),
            Self::Importing(importing) => {
                importing.show(context).map(Box::new).map(Outcome::Imported)
            }
            Self::Collecting(job, arrival) => widgets::wait(context, job, &tr!("library-adding"))
                .map(|it| Outcome::Collected(Box::new(it), *arrival)),
            Self::LayingUnder(job) => {
                widgets::wait(context, job, &tr!("library-adding")).map(Outcome::Underlay)
            }
            Self::Recover(rescue) => recover(context, rescue),
            Self::Unsaved(work, title) => {
                work.ask(context, title).map(|it| Outcome::Unsaved(*work, it))
            }
            Self::Saving(saving, written) => {
                saving.show(context).map(|source| Outcome::Saved(written.clone(), source))
            }
            Self::Exporting(exporting) => exporting.show(context, export).map(Outcome::Exported),
            Self::Sharing(sharing) => sharing.show(context).map(Outcome::Shared),
            Self::Packing(job) => {
                widgets::wait(context, job, &tr!("backup-packing")).map(Outcome::Packed)
            }
            Self::SavingBackup(saving) => saving.show(context).map(Outcome::BackedUp),
            Self::Restoring(name, job) => {
                widgets::wait(context, job, &reading(name)).map(Outcome::Restored)
            }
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
