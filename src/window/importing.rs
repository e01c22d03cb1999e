//! Importing Universal VTT: read the file, say what became of it, and open it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, ScrollArea, Ui};

use crate::files::{MapFile, file_name};
use crate::import::census;
use crate::import::uvtt::{Imported, Objects};
use crate::platform::{Folder, Job, Platform};
use crate::storage::{open_uvtt, save_artwork};
use crate::text::{msg, tr};
use crate::window::widgets::{self, Answer};

enum Phase {
    Reading(Job<Imported>),
    Reporting(Arc<Imported>),
    KeepingPicture(Job<MapFile>),
}

pub struct Importing {
    platform: Arc<dyn Platform>,
    path: PathBuf,
    objects: Objects,
    phase: Phase,
}

impl Importing {
    pub fn new(platform: &Arc<dyn Platform>, path: &Path, objects: Objects) -> Self {
        let (shared, file) = (Arc::clone(platform), path.to_owned());
        let job = Job::start(&**platform, move || open_uvtt(&*shared, &file, objects));
        Self {
            platform: Arc::clone(platform),
            path: path.to_owned(),
            objects,
            phase: Phase::Reading(job),
        }
    }

    pub fn show(&mut self, context: &Context) -> Answer<MapFile> {
        let doing = tr!("job-reading", file = file_name(&self.path));
        let next = match &self.phase {
            Phase::Reading(job) => {
                widgets::wait(context, job, &doing).map(|it| Phase::Reporting(Arc::new(it)))
            }
            Phase::Reporting(imported) => {
                let mut objects = self.objects;
                let content = |ui: &mut Ui| report(ui, imported, &mut objects);
                let answer = widgets::modal(context, &tr!("import-heading"), content);
                if objects != self.objects {
                    *self = Self::new(&self.platform, &self.path, objects);
                    return self.show(context);
                }
                answer.unwrap_or(Answer::Cancelled).map(|()| self.keep_picture(imported))
            }
            Phase::KeepingPicture(job) => return widgets::wait(context, job, &doing),
        };
        next.and_then(|phase| {
            self.phase = phase;
            context.request_repaint();
            Answer::Waiting
        })
    }

    fn keep_picture(&self, imported: &Arc<Imported>) -> Phase {
        let (platform, imported) = (Arc::clone(&self.platform), Arc::clone(imported));
        let path = self.path.clone();
        let work = move || Ok(with_picture(&*platform, &imported, &path));
        Phase::KeepingPicture(Job::start_and_wait(&*self.platform, widgets::PATIENCE, work))
    }
}

fn report(ui: &mut Ui, imported: &Imported, objects: &mut Objects) -> Answer<()> {
    ui.label(census(&imported.position.map).to_string());
    ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
        for note in &imported.notes {
            widgets::hint(ui, &format!("• {}", note.message));
        }
    });
    if imported.has_objects {
        widgets::section(ui, &tr!("import-objects"));
        ui.horizontal_wrapped(|ui| {
            ui.radio_value(objects, Objects::Ignore, tr!("import-objects-ignore"));
            ui.radio_value(objects, Objects::Low, tr!("import-objects-low"));
            ui.radio_value(objects, Objects::Walls, tr!("import-objects-walls"));
        });
    }
    if imported.artwork.is_some() {
        widgets::hint(ui, &tr!("import-picture-beside"));
    }
    ui.add_space(8.0);
    ui.horizontal(|ui| widgets::buttons(ui, vec![(tr!("import-open"), ())], &tr!("cancel"))).inner
}

/// Saves the picture beside the imported file, or in our own folder if nothing can be saved there.
fn with_picture(platform: &dyn Platform, imported: &Imported, source: &Path) -> MapFile {
    let mut file = MapFile::from(imported.position.clone());
    let Some(artwork) = &imported.artwork else { return file };
    let save =
        |beside: &Path| save_artwork(platform, artwork, beside, file.position.map.dimensions());
    let saved = save(source).or_else(|error| {
        let folder = platform.folder(Folder::Data).ok_or(error)?.join("pictures");
        save(&folder.join(source.file_name().unwrap_or_default()))
    });
    match saved {
        Ok(picture) => file.position.map.picture = Some(picture),
        Err(error) => {
            file.warnings.push(msg!("uvtt-picture-dropped", cause = error.to_string()).into())
        }
    }
    file
}
