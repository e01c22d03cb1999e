//! A map as Universal VTT.

use std::f64::consts::FRAC_PI_2;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::imageops::{self, FilterType};

use super::{Drawing, Exported, Options, raster, warnings};
use crate::board::Board;
use crate::files::{MapFile, Margins};
use crate::grid::{Axis, Corner, Run};
use crate::import::uvtt::document::{Document, Environment, Original, Point, Portal, Resolution};
use crate::import::uvtt::{Imported, sight_blockers};
use crate::import::{ReadPicture, straighten};
use crate::map::{Door, Map, Position};
use crate::scene::Scene;
use crate::text::{Message, msg};

/// The version that Dungeondraft writes.
const FORMAT: f64 = 0.3;

/// The image is the map's own picture with nothing drawn on it, so that the file opens again as the
/// same map on the same picture. A map with no picture is drawn instead, for other programs to show.
pub fn export(
    board: &Board,
    overlay: Option<&Scene>,
    options: &Options,
    read: ReadPicture<'_>,
) -> Result<Exported, Message> {
    let detail = options.pixels_per_square;
    if let Some(picture) = clean_picture(board.map(), options, read)? {
        let bytes = document(board.position(), &Image::Picture(picture), detail)?;
        return Ok(Exported { bytes, warnings: Vec::new() });
    }
    let drawing = Drawing::new(board, overlay, options, read);
    let warnings = warnings(&drawing, options);
    let bytes = document(board.position(), &Image::Drawing(drawing.png(detail)?), detail)?;
    Ok(Exported { bytes, warnings })
}

enum Image {
    Picture(Vec<u8>),
    Drawing(Vec<u8>),
}

/// `None` if the map has none, or it can't be read: a drawing will then say why.
fn clean_picture(
    map: &Map,
    options: &Options,
    read: ReadPicture<'_>,
) -> Result<Option<Vec<u8>>, Message> {
    let (dimensions, detail) = (map.dimensions(), options.pixels_per_square);
    let [width, height] = [dimensions.width(), dimensions.height()].map(|it| it as u32 * detail);
    raster::check_size(width, height)?;
    let Some(Ok(image)) =
        options.picture_of(map).map(|it| straighten(it, dimensions, detail, read))
    else {
        return Ok(None);
    };
    let (bytes, _) =
        raster::compact(&imageops::resize(&image, width, height, FilterType::Triangle))?;
    Ok(Some(bytes))
}

fn document(position: &Position, image: &Image, pixels_per_grid: u32) -> Result<Vec<u8>, Message> {
    let map = &position.map;
    let walls = Run::joining(sight_blockers(map)).into_iter().flat_map(lines);
    let (Image::Picture(bytes) | Image::Drawing(bytes)) = image;
    // The picture's path would tell others about this computer, and is of no use to them.
    let mut original = position.clone();
    original.map.picture = None;
    let document = Document {
        format: FORMAT,
        resolution: Resolution {
            map_origin: Point::default(),
            map_size: point(map.dimensions().area().vertices()[2]),
            pixels_per_grid,
        },
        line_of_sight: walls.map(|ends| ends.map(point).into()).collect(),
        objects_line_of_sight: Vec::new(),
        portals: map.doors.iter().map(portal).collect(),
        environment: Environment::default(),
        lights: Vec::new(),
        coverline: Some(Original {
            map: MapFile::text(&original, &Margins::default(), None),
            has_picture: matches!(image, Image::Picture(_)),
        }),
        image: STANDARD.encode(bytes),
    };
    let file = serde_json::to_vec(&document);
    let file = file.map_err(|error| msg!("export-failed", cause = error.to_string()))?;
    if file.len() as u64 > Imported::MOST_MEGABYTES << 20 {
        return Err(msg!("export-too-heavy", most = Imported::MOST_MEGABYTES));
    }
    Ok(file)
}

/// Foundry's importer adds a wall of no length wherever one line ends and another starts. With the
/// corners coloured as a chessboard, every line here goes from a white one to a black one.
fn lines(run: Run) -> Vec<[Corner; 2]> {
    let is_white = |corner: Corner| (corner.x + corner.y) % 2 == 0;
    let [start, end] = run.ends();
    let second = start + run.axis().step();
    let pieces = if is_white(start) == is_white(end) {
        vec![[start, second], [second, end]]
    } else {
        vec![[start, end]]
    };
    pieces.into_iter().map(|[a, b]| if is_white(a) { [a, b] } else { [b, a] }).collect()
}

fn point(corner: Corner) -> Point {
    Point { x: corner.x.into(), y: corner.y.into() }
}

fn portal(door: &Door) -> Portal {
    let [from, to] = door.run.ends().map(point);
    Portal {
        position: Point { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) },
        bounds: [from, to],
        rotation: if door.run.axis() == Axis::Vertical { FRAC_PI_2 } else { 0.0 },
        // Others take a portal that is not closed for a window. Our own key says that it is held open.
        closed: Some(true),
        freestanding: false,
    }
}
