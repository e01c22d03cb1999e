//! Saving anything to a file that the user names: the name, the writing, and what may go wrong.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::prompt::FilePrompt;
use crate::files::file_name;
use crate::platform::{FileRequest, Job, Over, Platform};
use crate::storage::{self, SaveError, Source, Stored};
use crate::text::tr;
use crate::window::widgets::{self, Answer};

type Write = dyn Fn(&dyn Platform, &Path, Over) -> Result<Source, SaveError> + Send + Sync;

enum Phase {
    /// Nothing has been asked or written yet.
    Starting,
    Naming(FilePrompt),
    Writing(Job<Result<Source, SaveError>>),
    /// The file holds something that this window has not seen.
    Clashing,
}

pub struct Saving {
    platform: Arc<dyn Platform>,
    write: Arc<Write>,
    /// Its `start` is the file that was last tried.
    request: FileRequest,
    phase: Phase,
}

impl Saving {
    pub fn new<T: Stored>(
        platform: &Arc<dyn Platform>,
        value: Arc<T>,
        request: FileRequest,
    ) -> Self {
        let write = move |platform: &dyn Platform, path: &Path, over| {
            storage::save(platform, path, &*value, over)
        };
        Self {
            platform: Arc::clone(platform),
            write: Arc::new(write),
            request,
            phase: Phase::Starting,
        }
    }

    pub fn of_bytes(platform: &Arc<dyn Platform>, bytes: Vec<u8>, request: FileRequest) -> Self {
        let write = move |platform: &dyn Platform, path: &Path, over| {
            storage::write(platform, path, &bytes, over)
        };
        Self {
            platform: Arc::clone(platform),
            write: Arc::new(write),
            request,
            phase: Phase::Starting,
        }
    }

    /// Writes to `path`, instead of asking for a name first.
    pub fn write_to(&mut self, path: PathBuf, over: Over) {
        self.request.start.clone_from(&path);
        let write = Arc::clone(&self.write);
        let job = widgets::start_file_work(&self.platform, move |platform| {
            Ok(write(platform, &path, over))
        });
        self.phase = Phase::Writing(job);
    }

    /// Whether it is at a point where it can't be called off.
    pub const fn must_finish(&self) -> bool {
        match &self.phase {
            Phase::Naming(prompt) => prompt.is_with_the_system(),
            Phase::Writing(_) => true,
            Phase::Starting | Phase::Clashing => false,
        }
    }

    pub fn show(&mut self, context: &Context) -> Answer<Source> {
        match &mut self.phase {
            Phase::Starting => {
                self.phase = Phase::Naming(FilePrompt::new(&self.platform, self.request.clone()));
            }
            Phase::Naming(prompt) => match prompt.show(context) {
                Answer::Given((path, over)) => self.write_to(path, over),
                Answer::Waiting => return Answer::Waiting,
                _ => return Answer::Cancelled,
            },
            Phase::Writing(job) => match widgets::poll(context, job) {
                None => {
                    let doing = tr!("job-saving", file = file_name(&self.request.start));
                    widgets::modal(context, &tr!("job-heading"), |ui| {
                        widgets::progress(ui, &doing)
                    });
                    return Answer::Waiting;
                }
                Some(Ok(Ok(source))) => return Answer::Given(source),
                Some(Ok(Err(SaveError::Unseen(_)))) => self.phase = Phase::Clashing,
                Some(Ok(Err(SaveError::Failed(error))) | Err(error)) => {
                    let why = tr!("save-failed", cause = error.to_string());
                    let prompt =
                        FilePrompt::after_failure(&self.platform, self.request.clone(), why);
                    self.phase = Phase::Naming(prompt);
                }
            },
            Phase::Clashing => match self.ask_about_the_clash(context) {
                Answer::Given(Some(over)) => self.write_to(self.request.start.clone(), over),
                Answer::Given(None) => {
                    self.request.start = storage::free_name(&*self.platform, &self.request.start);
                    self.phase = Phase::Starting;
                }
                Answer::Waiting => return Answer::Waiting,
                _ => return Answer::Cancelled,
            },
        }
        context.request_repaint();
        match self.phase {
            // A quick write ends in the frame that began it.
            Phase::Writing(_) => self.show(context),
            _ => Answer::Waiting,
        }
    }

    fn ask_about_the_clash(&self, context: &Context) -> Answer<Option<Over>> {
        let body = tr!("changed-body", title = file_name(&self.request.start));
        let choices =
            vec![(tr!("changed-copy"), None), (tr!("changed-overwrite"), Some(Over::Anything))];
        widgets::ask(context, &tr!("changed-heading"), &body, choices, &tr!("cancel"))
    }
}
