//! Reads Universal VTT, the format of Dungeondraft and its kin.

mod artwork;
mod choices;
pub mod document;
mod draft;
mod finish;
mod snap;

use std::collections::BTreeSet;
use std::path::Path;

pub use artwork::Artwork;
pub use choices::{Choices, Objects, OpenPortals, Outside};

use self::document::{Document, Original, Point, Portal};
use crate::error::Error;
use crate::files::{MapFile, Text};
use crate::grid::{Dimensions, Edge};
use crate::import::ReadPicture;
use crate::map::{Map, Position, Terrain};
use crate::text::{Message, Reason, msg};

pub const ENDINGS: [&str; 3] = ["dd2vtt", "uvtt", "df2vtt"];

/// A map made from a Universal VTT file.
#[derive(Clone, Debug)]
pub struct Imported {
    /// It has no picture until `artwork` is saved.
    pub position: Position,
    pub artwork: Option<Artwork>,
    /// What was clipped, snapped or dropped.
    pub notes: Vec<Reason>,
    /// Which of the [`Choices`] make a difference to this file.
    pub open_to: OpenTo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct OpenTo {
    pub objects: bool,
    pub open_portals: bool,
    /// The outside and the bevels. A map that we exported has settled those.
    pub shape: bool,
}

impl Imported {
    pub const MOST_MEGABYTES: u64 = 150;

    /// Reads the content of the file at `path`, which may name a picture beside it.
    pub fn from_bytes(
        bytes: &[u8],
        path: &Path,
        choices: Choices,
        read: ReadPicture<'_>,
    ) -> Result<Self, Error> {
        let document = Document::parse(&Text::decode_unicode(bytes)?.content)?;
        let size = document.resolution.map_size;
        let mut imported = Self::without_artwork(&document, dimensions(size)?, choices, path);
        if document.image.trim().is_empty() {
            imported.notes.push(msg!("uvtt-picture-none").about("no_picture", []));
        } else if document.coverline.as_ref().is_none_or(|original| original.has_picture) {
            match Artwork::read(&document.image, size, path.parent().unwrap_or(path), read) {
                Ok(artwork) => imported.artwork = Some(artwork),
                Err(cause) => {
                    let note = msg!("uvtt-picture-dropped", cause = cause);
                    imported.notes.push(note.about("picture_dropped", []));
                }
            }
        }
        Ok(imported)
    }

    fn without_artwork(
        document: &Document,
        dimensions: Dimensions,
        choices: Choices,
        path: &Path,
    ) -> Self {
        if let Some(original) = &document.coverline
            && let Some(position) = restored(original, document, dimensions)
        {
            return Self { position, artwork: None, notes: Vec::new(), open_to: OpenTo::default() };
        }
        let (mut map, mut notes) = draft::draw(document, dimensions, choices);
        map.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if document.coverline.is_some() {
            notes.push(msg!("uvtt-original-stale").about("terrain_dropped", []));
        }
        let open_to = OpenTo {
            objects: !document.objects_line_of_sight.is_empty(),
            open_portals: document.portals.iter().any(Portal::is_open),
            shape: !document.line_of_sight.is_empty(),
        };
        Self { position: Position::new(map), artwork: None, notes, open_to }
    }
}

/// The map that we exported, unless another program has since changed the file's lines.
fn restored(original: &Original, document: &Document, dimensions: Dimensions) -> Option<Position> {
    if original.map.len() as u64 > MapFile::MOST_MEGABYTES << 20 {
        return None;
    }
    let mut position = MapFile::parse(&original.map).ok()?.position;
    position.map.picture = None;
    let (drawn, _) = draft::draw(document, dimensions, Choices::default());
    same_lines(&position.map, &drawn).then_some(position)
}

fn dimensions(size: Point) -> Result<Dimensions, Message> {
    let side = |squares: f64| if squares < 0.5 { 0 } else { squares.ceil() as i32 };
    let (width, height) = (side(size.x), side(size.y));
    let unfit = || msg!("uvtt-size", width = width, height = height, most = Dimensions::MAX_SIDE);
    Dimensions::new(width, height).ok_or_else(unfit)
}

fn same_lines(a: &Map, b: &Map) -> bool {
    a.door_edges() == b.door_edges() && sight_blockers(a) == sight_blockers(b)
}

/// The edges inside a map that the format draws as lines: walls, and the outlines of solid squares.
pub fn sight_blockers(map: &Map) -> BTreeSet<Edge> {
    let doors = map.door_edges();
    let blocks = |&edge: &Edge| {
        let [first, second] = edge.squares().map(|square| map.terrain[square] == Terrain::Solid);
        (first != second || map.walls.contains(edge)) && !doors.contains(edge)
    };
    map.dimensions().area().inner_edges().filter(blocks).collect()
}
