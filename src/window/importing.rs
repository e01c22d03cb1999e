//! Importing Universal VTT: read the file, show what its choices make of it, and open it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::error::Error;
use crate::files::{MapFile, file_name};
use crate::import::census;
use crate::import::uvtt::{Artwork, Choices, Imported, Objects, OpenPortals, OpenTo, Outside};
use crate::map::Position;
use crate::platform::{Job, Platform, Task};
use crate::scene::{Ink, Scene, Style};
use crate::storage::{collection, open_uvtt, save_artwork};
use crate::text::{msg, tr};
use crate::window::paint::{Painter, Viewport, theme};
use crate::window::widgets::{self, Answer};

const PREVIEW_HEIGHT: f32 = 230.0;
const NOTES_HEIGHT: f32 = 120.0;

enum Phase {
    Reading(Job<Preview>),
    /// The preview stays while the file is read again with other choices.
    Choosing {
        preview: Box<Preview>,
        again: Option<Job<Preview>>,
    },
    KeepingPicture(Job<MapFile>),
}

struct Preview {
    imported: Arc<ReadMap>,
    scene: Scene,
}

pub struct Importing {
    platform: Arc<dyn Platform>,
    path: PathBuf,
    choices: Choices,
    phase: Phase,
}

impl Importing {
    pub fn new(platform: &Arc<dyn Platform>, path: &Path) -> Self {
        let choices = Choices::default();
        let phase = Phase::Reading(read(platform, path, choices));
        Self { platform: Arc::clone(platform), path: path.to_owned(), choices, phase }
    }

    pub fn show(&mut self, context: &Context) -> Answer<MapFile> {
        let doing = tr!("job-reading", file = file_name(&self.path));
        let next = match &mut self.phase {
            Phase::Reading(job) => widgets::wait(context, job, &doing)
                .map(|preview| Phase::Choosing { preview: Box::new(preview), again: None }),
            Phase::Choosing { preview, again } => {
                match again.as_ref().and_then(|job| widgets::poll(context, job)) {
                    Some(Ok(next)) => (**preview, *again) = (next, None),
                    Some(Err(error)) => return Answer::Failed(error),
                    None => {}
                }
                let before = self.choices;
                let content = |ui: &mut Ui| preview.show(ui, &mut self.choices, again.is_none());
                let answer = widgets::modal(context, &tr!("import-heading"), content);
                if self.choices != before {
                    *again = Some(read(&self.platform, &self.path, self.choices));
                    context.request_repaint();
                }
                let imported = Arc::clone(&preview.imported);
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

    fn keep_picture(&self, imported: Arc<ReadMap>) -> Phase {
        let path = self.path.clone();
        Phase::KeepingPicture(widgets::start_file_work(&self.platform, move |platform| {
            Ok(with_picture(platform, &imported, &path))
        }))
    }
}

fn read(platform: &Arc<dyn Platform>, path: &Path, choices: Choices) -> Job<Preview> {
    Job::start_task(platform, ReadUvtt { path: path.to_owned(), choices }, |imported| {
        let style = Style { names: false, patterns: false, ..Style::default() };
        let scene = Scene::of(&Board::new(imported.position.clone()), &style);
        Preview { imported: Arc::new(imported), scene }
    })
}

#[derive(Serialize, Deserialize)]
pub struct ReadUvtt {
    path: PathBuf,
    choices: Choices,
}

/// An [`Imported`] map, with its notes in words.
#[derive(Serialize, Deserialize)]
pub struct ReadMap {
    #[serde(with = "crate::files::position_as_text")]
    position: Arc<Position>,
    artwork: Option<Artwork>,
    notes: Vec<String>,
    open_to: OpenTo,
}

impl Task for ReadUvtt {
    type Output = ReadMap;

    /// In a browser no picture lies beside a file that was picked.
    fn files(&self, _: &dyn Platform) -> Vec<PathBuf> {
        vec![self.path.clone()]
    }

    fn run(self, platform: &dyn Platform) -> Result<ReadMap, Error> {
        let Imported { position, artwork, notes, open_to } =
            open_uvtt(platform, &self.path, self.choices)?;
        let notes = notes.iter().map(|note| note.message.to_string()).collect();
        Ok(ReadMap { position: Arc::new(position), artwork, notes, open_to })
    }
}

impl Preview {
    /// It can't be accepted unless it `is_current` with the choices.
    fn show(&self, ui: &mut Ui, choices: &mut Choices, is_current: bool) -> Answer<()> {
        let buttons = |ui: &mut Ui| {
            let open = vec![(tr!("import-open"), ())];
            ui.horizontal(|ui| widgets::buttons(ui, open, &tr!("cancel"))).inner
        };
        // On a small screen the end of the dialog may be out of sight.
        let early = widgets::is_small(ui).then(|| buttons(ui));
        self.draw(ui);
        choose(ui, choices, self.imported.open_to);
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        // Of a fixed height, so that a choice moves no control.
        ScrollArea::vertical().max_height(NOTES_HEIGHT).auto_shrink(false).show(ui, |ui| {
            widgets::hint(ui, &census(&self.imported.position.map).to_string());
            for note in &self.imported.notes {
                widgets::hint(ui, &format!("• {note}"));
            }
            if self.imported.artwork.is_some() {
                widgets::hint(ui, &format!("• {}", tr!("import-picture-kept")));
            }
        });
        match early.unwrap_or_else(|| buttons(ui)) {
            Answer::Given(()) if !is_current => Answer::Waiting,
            answer => answer,
        }
    }

    fn draw(&self, ui: &mut Ui) {
        let size = vec2(ui.available_width(), PREVIEW_HEIGHT);
        let (rect, canvas) = ui.allocate_exact_size(size, Sense::hover());
        canvas.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("import-preview")));
        let mut view = Viewport::default();
        view.lay_out(rect, self.imported.position.map.dimensions());
        ui.painter().rect_filled(rect, 4, theme::colour(ui, Ink::Table));
        Painter::new(ui, view).paint(&self.scene);
    }
}

/// Only the choices that the file is `open_to`.
fn choose(ui: &mut Ui, choices: &mut Choices, open_to: OpenTo) {
    if open_to.open_portals {
        widgets::section(ui, &tr!("import-portals"));
        let all = [
            (OpenPortals::Open, tr!("import-portals-open")),
            (OpenPortals::Door, tr!("import-portals-door")),
            (OpenPortals::Wall, tr!("import-portals-wall")),
        ];
        widgets::choices(ui, &mut choices.open_portals, all);
    }
    if open_to.objects {
        widgets::section(ui, &tr!("import-objects"));
        let all = [
            (Objects::Ignore, tr!("import-objects-ignore")),
            (Objects::Low, tr!("import-objects-low")),
            (Objects::Walls, tr!("import-objects-walls")),
        ];
        widgets::choices(ui, &mut choices.objects, all);
    }
    if open_to.shape {
        let mut is_solid = choices.outside == Outside::Solid;
        ui.checkbox(&mut is_solid, tr!("import-outside"));
        choices.outside = if is_solid { Outside::Solid } else { Outside::Floor };
        ui.checkbox(&mut choices.bevel, tr!("import-bevel"));
    }
}

/// Saves the picture where the collection has its own.
fn with_picture(platform: &dyn Platform, imported: &ReadMap, source: &Path) -> MapFile {
    let mut file = MapFile::from(Position::clone(&imported.position));
    let Some(artwork) = &imported.artwork else { return file };
    let saved = collection::pictures(platform).and_then(|folder| {
        let like = folder.join(source.file_name().unwrap_or_default());
        save_artwork(platform, artwork, &like, file.position.map.dimensions())
    });
    match saved {
        Ok(picture) => file.position.map.picture = Some(picture),
        Err(error) => {
            file.warnings.push(msg!("uvtt-picture-dropped", cause = error.to_string()).into())
        }
    }
    file
}
