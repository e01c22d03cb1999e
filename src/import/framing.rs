//! The grid to trace a picture by: what its user says, made up with what the picture shows.

use super::lattice::PrintedGrid;
use super::{Perspective, Photo};
use crate::grid::Dimensions;
use crate::text::{Message, Reason, msg};

/// The share by which a picture's shape may differ from its grid's, and still be cropped to it.
const SHAPE_SLACK: f64 = 0.02;
/// With fewer pixels to a square, compression wipes out the colour of a thin outline.
const SAFE_RESOLUTION: u32 = 30;

#[derive(Clone, Debug)]
pub struct Framing {
    pub grid: PrintedGrid,
    /// What was assumed, and what the picture contradicts.
    pub notes: Vec<Reason>,
}

impl Framing {
    /// What is given stands, even where the picture shows otherwise.
    pub fn settle(
        photo: &Photo,
        size: Option<Dimensions>,
        corners: Option<[[i32; 2]; 4]>,
    ) -> Result<Self, Message> {
        let found = PrintedGrid::find(photo);
        let shown = found.and_then(|grid| grid.squares_within(corners.unwrap_or(grid.corners)));
        let mut notes = Vec::new();
        let dimensions = match (size, shown) {
            (Some(given), Some(shown)) if given != shown => {
                notes.push(contradiction(given, shown).about("size_contradicted", []));
                given
            }
            (Some(dimensions), _) | (None, Some(dimensions)) => dimensions,
            (None, None) if corners.is_some() || has_shape(photo, Dimensions::STANDARD) => {
                notes.push(msg!("trace-size-assumed").about("no_grid", []));
                Dimensions::STANDARD
            }
            (None, None) => return Err(msg!("trace-no-grid")),
        };
        let corners = match (corners, found.map(|grid| grid.corners)) {
            (Some(given), _) => given,
            (None, Some(found)) if shown == Some(dimensions) || !has_shape(photo, dimensions) => {
                found
            }
            (None, _) => {
                notes.push(msg!("trace-no-corners").about("no_corners", []));
                photo.corners()
            }
        };
        let grid = PrintedGrid { dimensions, corners };
        notes.extend(coarseness(grid).map(|words| words.about("coarse", [])));
        Ok(Self { grid, notes })
    }
}

/// A warning, if the squares are so small that thin outlines may be lost.
pub fn coarseness(grid: PrintedGrid) -> Option<Message> {
    let area = Perspective::area(grid.corners.map(|corner| corner.map(f64::from)));
    let is_coarse = area < f64::from(SAFE_RESOLUTION.pow(2)) * grid.dimensions.count() as f64;
    is_coarse.then(|| msg!("trace-coarse", least = SAFE_RESOLUTION))
}

/// The words for a `given` size where the picture has another.
pub fn contradiction(given: Dimensions, shown: Dimensions) -> Message {
    let words = |size: Dimensions| format!("{}x{}", size.width(), size.height());
    msg!("trace-size-contradicted", given = words(given), shown = words(shown))
}

fn has_shape(photo: &Photo, dimensions: Dimensions) -> bool {
    let [width, height] = photo.size().map(f64::from);
    let squash = width / f64::from(dimensions.width()) / (height / f64::from(dimensions.height()));
    (squash - 1.0).abs() < SHAPE_SLACK
}
