//! The long work of exporting: drawing the file, and its preview.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::settings::ExportSettings;
use crate::board::Board;
use crate::error::Error;
use crate::export::{self, Format, Options, Underlays};
use crate::import::Pixels;
use crate::map::{Map, Position};
use crate::platform::{Platform, Task};
use crate::scene::Scene;
use crate::storage::picture_reader;
use crate::text::{Message, msg};
use crate::window::board_view::Shown;

#[derive(Serialize, Deserialize)]
pub struct Subject {
    #[serde(with = "crate::files::position_as_text")]
    position: Arc<Position>,
    marks: Option<Scene>,
    options: Options,
}

impl Subject {
    pub fn of(shown: &Shown, settings: ExportSettings) -> Self {
        let (position, marks) = (Arc::clone(shown.board.position()), settings.marks_of(shown));
        Self { position, marks: marks.cloned(), options: settings.options }
    }

    fn files(&self) -> Vec<PathBuf> {
        self.position.map.picture.iter().map(|picture| picture.path.clone()).collect()
    }
}

fn worded(messages: &[Message]) -> Vec<String> {
    messages.iter().map(Message::to_string).collect()
}

pub fn is_picture_of(platform: &dyn Platform, map: &Map, path: &Path) -> bool {
    map.picture.as_ref().is_some_and(|it| platform.resolve(&it.path) == platform.resolve(path))
}

#[derive(Serialize, Deserialize)]
pub struct DrawFile {
    pub subject: Subject,
    /// Its ending has the last word on the format.
    pub path: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub struct DrawnFile {
    pub format: Format,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

impl Task for DrawFile {
    type Output = DrawnFile;

    fn files(&self, _: &dyn Platform) -> Vec<PathBuf> {
        self.subject.files()
    }

    fn run(self, platform: &dyn Platform) -> Result<DrawnFile, Error> {
        let Subject { position, marks, options } = self.subject;
        if is_picture_of(platform, &position.map, &self.path) {
            return Err(Error::from(msg!("output-is-source")).in_file(&self.path));
        }
        let (board, format) = (Board::new(position), Format::of(&self.path)?);
        let options = Options { format, ..options };
        let file = export::export(&board, marks.as_ref(), &options, &picture_reader(platform))?;
        Ok(DrawnFile { format, warnings: worded(&file.warnings), bytes: file.bytes })
    }
}

#[derive(Serialize, Deserialize)]
pub struct DrawPreview {
    pub subject: Subject,
    /// The most pixels to a side.
    pub side: u32,
    /// A browser's worker starts with none.
    #[serde(skip)]
    pub kept: Arc<Underlays>,
}

#[derive(Serialize, Deserialize)]
pub struct DrawnPreview {
    pub image: Pixels,
    pub summary: String,
    pub warnings: Vec<String>,
}

impl Task for DrawPreview {
    type Output = DrawnPreview;

    fn files(&self, _: &dyn Platform) -> Vec<PathBuf> {
        self.subject.files()
    }

    fn run(self, platform: &dyn Platform) -> Result<DrawnPreview, Error> {
        let Subject { position, marks, options } = self.subject;
        let (board, read) = (Board::new(position), picture_reader(platform));
        let preview =
            export::preview(&board, marks.as_ref(), &options, self.side, &read, &self.kept)?;
        let (summary, warnings) = (preview.summary.to_string(), worded(&preview.warnings));
        Ok(DrawnPreview { image: Pixels(preview.image), summary, warnings })
    }
}
