//! The commands `import` and `trace`, and the file that a command writes.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Format;
use crate::error::Error;
use crate::files::MapFile;
use crate::grid::Dimensions;
use crate::import::trace::{Legend, trace};
use crate::import::uvtt::{Choices, Imported, Objects, OpenPortals, Outside};
use crate::import::{Framing, PrintedGrid, census};
use crate::map::{Map, Picture, Position};
use crate::platform::{Desktop, Over};
use crate::storage;
use crate::text::{Reason, msg, tr};

/// The file that a command writes.
#[derive(Args)]
pub(super) struct Output {
    #[arg(short = 'o', long = "output", value_name = "OUT", help = "help-output")]
    pub path: PathBuf,
    #[arg(long, help = "help-force")]
    force: bool,
}

impl Output {
    /// The path, if writing to it loses nothing unasked. Not even `--force` replaces a source.
    pub fn claim<'a>(&self, sources: impl IntoIterator<Item = &'a Path>) -> Result<&Path, Error> {
        let refused = |cause| Err(Error::from(cause).in_file(&self.path));
        let Ok(existing) = self.path.canonicalize() else { return Ok(&self.path) };
        if sources.into_iter().any(|source| source.canonicalize().is_ok_and(|it| it == existing)) {
            refused(msg!("output-is-source"))
        } else if !self.force && existing.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
            refused(msg!("output-exists"))
        } else {
            Ok(&self.path)
        }
    }
}

#[derive(Args)]
pub struct Import {
    #[arg(help = "help-uvtt")]
    file: PathBuf,
    #[command(flatten)]
    output: Output,
    #[arg(long, default_value = "ignore", ignore_case = true, help = "help-objects")]
    objects: Objects,
    #[arg(long, default_value = "open", ignore_case = true, help = "help-open-portals")]
    open_portals: OpenPortals,
    #[arg(long, default_value = "floor", ignore_case = true, help = "help-outside")]
    outside: Outside,
    #[arg(long, help = "help-bevel")]
    bevel: bool,
}

impl Import {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let path = self.output.claim([self.file.as_path()])?;
        let disk = Desktop::default();
        let Self { objects, open_portals, outside, bevel, .. } = *self;
        let choices = Choices { objects, open_portals, outside, bevel };
        let Imported { mut position, artwork, notes, .. } =
            storage::open_uvtt(&disk, &self.file, choices)?;
        if let Some(artwork) = artwork {
            position.map.picture =
                Some(storage::save_artwork(&disk, &artwork, path, position.map.dimensions())?);
        }
        save(&position, path, &notes, None, format)
    }
}

#[derive(Args)]
pub struct Trace {
    #[arg(help = "help-photo")]
    picture: PathBuf,
    #[arg(long, value_name = "WxH", value_parser = size, help = "help-size")]
    size: Option<Dimensions>,
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = corners, help = "help-corners")]
    #[arg(allow_hyphen_values = true)]
    corners: Option<[[i32; 2]; 4]>,
    #[command(flatten)]
    output: Output,
    #[arg(long, help = "help-no-fill")]
    no_fill: bool,
}

impl Trace {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let path = self.output.claim([self.picture.as_path()])?;
        let disk = Desktop::default();
        let photo = storage::open_photo(&disk, &self.picture)?;
        let in_the_file = |cause| Error::from(cause).in_file(&self.picture);
        let Framing { grid: PrintedGrid { dimensions, corners }, mut notes } =
            Framing::settle(&photo, self.size, self.corners).map_err(in_the_file)?;
        let picture = Picture {
            path: storage::locate(&disk, &self.picture),
            pixels: (corners != photo.corners()).then_some(corners),
            corners: dimensions.area().vertices(),
        };
        let proposal =
            trace(&photo, &picture, dimensions, &Legend::default()).map_err(in_the_file)?;
        let name = self.picture.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut map = Map { name, picture: Some(picture), ..Map::blank(dimensions) };
        proposal.draw_on(&mut map, &if self.no_fill { Vec::new() } else { proposal.sealed() });
        notes.extend(proposal.doubts.iter().map(|doubt| doubt.reason(dimensions)));
        save(&Position::new(map), path, &notes, Some(corners), format)
    }
}

/// Saves a new map, and says what is on it. A traced one has the `corners` of its grid.
fn save(
    position: &Position,
    path: &Path,
    notes: &[Reason],
    corners: Option<[[i32; 2]; 4]>,
    format: Format,
) -> Result<String, Error> {
    storage::save(&Desktop::default(), path, &MapFile::from(position.clone()), Over::Anything)?;
    let (map, file) = (&position.map, path.display().to_string());
    let json = || {
        let mut answer = json!({
            "file": file,
            "width": map.dimensions().width(),
            "height": map.dimensions().height(),
            "picture": map.picture.as_ref().map(|picture| picture.path.display().to_string()),
            "notes": notes,
        });
        if let Some(corners) = corners {
            answer["corners"] = json!(corners);
        }
        answer
    };
    let text = || {
        let heading = [tr!("import-done", file = &file), census(map).to_string()];
        let notes = notes.iter().map(|note| note.message.to_string());
        heading.into_iter().chain(notes).collect::<Vec<_>>().join("\n")
    };
    Ok(format.choose(json, text))
}

fn size(words: &str) -> Result<Dimensions, String> {
    let sides = words.split_once(['x', 'X', '×']);
    let read = |(width, height): (&str, &str)| {
        Dimensions::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
    };
    sides.and_then(read).ok_or_else(|| tr!("trace-size-unreadable", most = Dimensions::MAX_SIDE))
}

fn corners(words: &str) -> Result<[[i32; 2]; 4], String> {
    let pixel = |word: &str| word.parse::<f64>().ok().filter(|it| it.is_finite());
    let numbers = words.split([',', ' ']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<i32>> = numbers.map(|word| Some(pixel(word)?.round() as i32)).collect();
    match numbers.as_deref().map(<[i32]>::as_chunks) {
        Some((&[a, b, c, d], [])) => Ok([a, b, c, d]),
        _ => Err(tr!("trace-corners-unreadable")),
    }
}
