//! How a map is shared out over sheets of paper. Lengths are in inches, and so in squares.

use super::bounds::Bounds;
use crate::grid::{Area, Square};
use crate::scene::Spot;

pub const MILLIMETRES_PER_INCH: f32 = 25.4;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Paper {
    #[default]
    A4,
    A3,
    Letter,
    Poster,
}

impl Paper {
    /// A sheet's width and height, upright and sideways. `None` for a poster, which has any size.
    pub(super) fn ways(self) -> Option<[[f32; 2]; 2]> {
        let [short, long] = match self {
            Self::A4 => [210.0, 297.0].map(|side| side / MILLIMETRES_PER_INCH),
            Self::A3 => [297.0, 420.0].map(|side| side / MILLIMETRES_PER_INCH),
            Self::Letter => [8.5, 11.0],
            Self::Poster => return None,
        };
        Some([[short, long], [long, short]])
    }
}

/// A map shared out in tiles of whole squares, one to a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiling {
    /// A sheet's width and height.
    pub page: [f32; 2],
    /// In reading order.
    pub tiles: Vec<Area>,
    whole: Area,
}

impl Tiling {
    /// Where a tile's top left corner lies on its sheet.
    pub const ORIGIN: Spot = [0.5, 0.5];
    /// How much of its neighbours is printed round a tile.
    pub const OVERLAP: f32 = 0.2;
    /// How far above or left of the grid line two sheets meet: a wall or a door on that line is
    /// then whole on the upper sheet, and no cut runs through it.
    pub const SEAM: f32 = 0.14;
    /// How far beyond the map's edge a sheet has room for a margin or a bleed.
    pub(super) const REACH: f32 = 0.28;
    /// The room left beyond the overlap: on the right for the printer, below also for the label.
    const BEYOND: [f32; 2] = [0.25, 0.75];

    /// On the fewest sheets, upright or sideways. `None` for a poster, which is not cut up.
    pub fn new(whole: Area, paper: Paper) -> Option<Self> {
        let ways = paper.ways()?.map(|page| Self::on(page, whole));
        ways.into_iter().min_by_key(|tiling| tiling.tiles.len())
    }

    fn on(page: [f32; 2], whole: Area) -> Self {
        let room =
            |axis: usize| page[axis] - Self::ORIGIN[axis] - Self::OVERLAP - Self::BEYOND[axis];
        // Shared out evenly, so that the last sheet is no sliver.
        let even = |side: i32, most: f32| {
            let side = side.unsigned_abs();
            side.div_ceil(side.div_ceil(most as u32)) as i32
        };
        let (width, height) = (even(whole.width(), room(0)), even(whole.height(), room(1)));
        let starts = whole.squares().filter(|at| at.x % width == 0 && at.y % height == 0);
        let tile = |at: Square| Area::new(at, width, height).intersection(whole);
        Self { page, tiles: starts.map(tile).collect(), whole }
    }

    /// What shows of `tile` once the sheets of a drawing that is `trimmed` so are glued together.
    pub fn kept(&self, tile: Area, trimmed: Bounds) -> Bounds {
        self.extended(tile, [-Self::SEAM, -Self::SEAM], trimmed)
    }

    /// What the sheet of `tile` has of a drawing within `bounds`.
    pub fn printed(&self, tile: Area, bounds: Bounds) -> Bounds {
        self.extended(tile, [-Self::OVERLAP, Self::OVERLAP], bounds)
    }

    /// `tile` with its near and far sides shifted where it has a neighbour, and else out to `outer`.
    fn extended(&self, tile: Area, [near, far]: [f32; 2], outer: Bounds) -> Bounds {
        let (tile, whole) = (Bounds::from(tile), Bounds::from(self.whole));
        let mut bounds = outer.intersection(whole.grown(Self::REACH));
        for axis in [0, 1] {
            if tile.min[axis] > whole.min[axis] {
                bounds.min[axis] = tile.min[axis] + near;
            }
            if tile.max[axis] < whole.max[axis] {
                bounds.max[axis] = tile.max[axis] + far;
            }
        }
        bounds
    }
}
