//! Printing and exporting what the board shows, and copying it as a picture.

mod preview;
mod settings;
mod tasks;

use std::mem::take;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, ScrollArea, Ui, vec2};
pub use settings::ExportSettings;
pub use tasks::{DrawFile, DrawPreview};

use self::preview::LivePreview;
use self::tasks::{DrawnFile, Subject, is_picture_of};
use crate::board::Board;
use crate::export::{Drawing, Format, Look, Options};
use crate::files::file_name;
use crate::platform::{Access, FileRequest, Job, Over, Platform};
use crate::scene::Palette;
use crate::storage::picture_reader;
use crate::text::{msg, tr};
use crate::window::board_view::Shown;
use crate::window::file_dialogs::{FilePrompt, Saving};
use crate::window::paint::Screen;
use crate::window::widgets::{self, Answer};

/// About how many pixels the longer side of a copied picture has: enough for a forum.
const COPY_SIDE: u32 = 1600;

/// The most that the longer side of a shared picture has: enough for an email.
const SHARED_SIDE: u32 = 4000;

/// The largest that the dialog's content gets, and the width of the choices in it.
const DIALOG: egui::Vec2 = vec2(1100.0, 560.0);
const FORM_WIDTH: f32 = 410.0;

enum Phase {
    Choosing,
    /// The one choice of a file for a friend.
    Sharing,
    Naming(FilePrompt),
    Drawing(PathBuf, Over, Job<DrawnFile>),
    Saving(Saving, Vec<String>),
}

/// The file that was written, and what was asked for and is not in it.
pub struct Written {
    pub name: String,
    pub warnings: Vec<String>,
}

pub struct Exporting {
    platform: Arc<dyn Platform>,
    shown: Arc<Shown>,
    /// The file to suggest, but for its ending.
    suggestion: PathBuf,
    /// The look that is nearest to the board's.
    usual_look: Look,
    /// For a file for a friend. Any other export has the user's settings.
    own_settings: Option<ExportSettings>,
    preview: Box<LivePreview>,
    phase: Phase,
}

impl Exporting {
    pub fn new(platform: &Arc<dyn Platform>, shown: Shown, suggestion: PathBuf) -> Self {
        Self {
            platform: Arc::clone(platform),
            shown: Arc::new(shown),
            suggestion,
            usual_look: Look::default(),
            own_settings: None,
            preview: Box::default(),
            phase: Phase::Choosing,
        }
    }

    /// Starts on the map's skin, if that is how the board shows it.
    pub fn in_skin(self, is_shown: bool) -> Self {
        if is_shown { Self { usual_look: Look::Art, ..self } } else { self }
    }

    /// One file that holds the whole map, with its clean picture or without.
    pub fn to_share(platform: &Arc<dyn Platform>, board: &Arc<Board>, suggestion: PathBuf) -> Self {
        let shown = Shown::new(Arc::clone(board), String::new());
        Self { phase: Phase::Sharing, ..Self::new(platform, shown, suggestion) }
    }

    fn ask_what_to_share(&mut self, context: &Context) -> Answer<Phase> {
        let map = self.shown.board.map();
        let answer = if map.picture.is_some() {
            let choices = vec![(tr!("share-with-picture"), true), (tr!("share-geometry"), false)];
            widgets::ask(
                context,
                &tr!("share-heading"),
                &tr!("share-body"),
                choices,
                &tr!("cancel"),
            )
        } else {
            Answer::Given(false)
        };
        let longest = map.dimensions().longer_side();
        answer.map(|picture| {
            let (format, pixels_per_square) =
                (Format::UniversalVtt, (SHARED_SIDE / longest).min(100));
            let options = Options { format, pixels_per_square, picture, ..Options::default() };
            self.own_settings = Some(ExportSettings { options, ..ExportSettings::default() });
            self.naming(format)
        })
    }

    /// As [`Saving::must_finish`].
    pub const fn must_finish(&self) -> bool {
        match &self.phase {
            Phase::Choosing | Phase::Sharing | Phase::Drawing(..) => false,
            Phase::Naming(prompt) => prompt.is_with_the_system(),
            Phase::Saving(saving, _) => saving.must_finish(),
        }
    }

    /// Whether the user has named a file that is not there yet.
    pub const fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Drawing(..) | Phase::Saving(..))
    }

    pub fn show(&mut self, context: &Context, settings: &mut ExportSettings) -> Answer<Written> {
        let next = match &mut self.phase {
            Phase::Choosing => {
                if !settings.has_chosen_look {
                    settings.options.look = self.usual_look;
                }
                let content = |ui: &mut Ui| self.choose(ui, settings);
                let answer = widgets::modal(context, &tr!("export-heading"), content);
                self.preview.follow(context, &self.platform, &self.shown, *settings);
                answer.unwrap_or(Answer::Cancelled).map(|()| self.naming(settings.options.format))
            }
            Phase::Sharing => self.ask_what_to_share(context),
            Phase::Naming(prompt) => match prompt.show(context) {
                Answer::Cancelled if self.own_settings.is_none() => Answer::Given(Phase::Choosing),
                answer => answer.map(|(path, over)| {
                    self.drawing(path, over, self.own_settings.unwrap_or(*settings))
                }),
            },
            Phase::Drawing(path, over, job) => widgets::wait(context, job, &tr!("export-drawing"))
                .map(|DrawnFile { format, bytes, warnings }| {
                    let request = request(format.endings().to_vec(), path.clone());
                    let mut saving = Saving::of_bytes(&self.platform, bytes, request);
                    saving.write_to(path.clone(), *over);
                    Phase::Saving(saving, warnings)
                }),
            Phase::Saving(saving, warnings) => {
                let answer = saving.show(context);
                return answer
                    .map(|file| Written { name: file_name(&file.path), warnings: take(warnings) });
            }
        };
        next.and_then(|phase| {
            self.phase = phase;
            context.request_repaint();
            Answer::Waiting
        })
    }

    /// The choices with the buttons under them, and the preview beside both.
    fn choose(&self, ui: &mut Ui, settings: &mut ExportSettings) -> Answer<()> {
        let size = DIALOG.min(widgets::dialog_room(ui.ctx()));
        ui.set_width(size.x);
        if Screen::of(ui.ctx()).is_small() {
            return self.choose_in_one_column(ui, settings);
        }
        let form = |ui: &mut Ui| {
            ui.set_width(FORM_WIDTH);
            let height = size.y - 40.0;
            let choices = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
            choices.auto_shrink(false).show(ui, |ui| settings.form(ui, self.shown.board.map()));
            export_or_cancel(ui)
        };
        let both = ui.horizontal_top(|ui| {
            let answer = ui.vertical(form).inner;
            ui.allocate_ui(vec2(ui.available_width(), size.y), |ui| self.preview.show(ui));
            answer
        });
        both.inner
    }

    fn choose_in_one_column(&self, ui: &mut Ui, settings: &mut ExportSettings) -> Answer<()> {
        let answer = export_or_cancel(ui);
        ui.allocate_ui(vec2(ui.available_width(), 240.0), |ui| self.preview.show(ui));
        settings.form(ui, self.shown.board.map());
        answer
    }

    fn naming(&self, format: Format) -> Phase {
        let ending = format.endings()[0];
        let mut path = self.suggestion.with_extension(ending);
        if is_picture_of(&*self.platform, self.shown.board.map(), &path) {
            path.set_extension(format!("map.{ending}"));
        }
        // The ending that is typed has the last word on the format.
        let others = Format::ALL.into_iter().filter(|&other| other != format);
        let endings = [format].into_iter().chain(others).flat_map(Format::endings).copied();
        Phase::Naming(FilePrompt::new(&self.platform, request(endings.collect(), path)))
    }

    fn drawing(&self, path: PathBuf, over: Over, settings: ExportSettings) -> Phase {
        let task = DrawFile { subject: Subject::of(&self.shown, settings), path: path.clone() };
        let job = Job::start_task(&self.platform, task, |drawn| drawn);
        Phase::Drawing(path, over, job)
    }
}

fn export_or_cancel(ui: &mut Ui) -> Answer<()> {
    let export = vec![(tr!("export-go"), ())];
    ui.horizontal(|ui| widgets::buttons(ui, export, &tr!("cancel"))).inner
}

fn request(endings: Vec<&'static str>, start: PathBuf) -> FileRequest {
    FileRequest { heading: tr!("export-save"), access: Access::Save, endings, start }
}

/// Puts the board with its ruling on the clipboard, in the window's theme.
pub fn copy_picture(
    platform: &Arc<dyn Platform>,
    shown: Shown,
    title: String,
    theme: Palette,
) -> Job<()> {
    let Shown { board, marks, caption, .. } = shown;
    let pixels_per_square = (COPY_SIDE / board.dimensions().longer_side()).clamp(16, 100);
    let look = Look::like(theme);
    let options = Options { format: Format::Png, look, pixels_per_square, ..Options::default() };
    Job::start(platform, move |platform| {
        let drawing = Drawing::new(&board, Some(&marks), &options, &picture_reader(platform));
        let image = drawing.captioned(&[vec![title], caption].concat()).image(pixels_per_square)?;
        let copied = platform.copy_picture(&image);
        Ok(copied.map_err(|_| msg!("exchange-copy-failed"))?)
    })
}
