//! A map's art, made from its geometry and a seed.
//!
//! 1. A [`Plan`] says what is on each square, with the help of `spaces` and `pieces`.
//! 2. The painters build that in relief on a `canvas`, a tile of the map at a time.
//! 3. `light` and `lamps` turn the relief into pixels.
//!
//! A pixel is the same in whichever tile it is painted, and depends only on the squares near it.
//! The rules' outlines are no part of the art: the scene draws them over it.

mod canvas;
mod chance;
mod colour;
mod doors;
mod field;
mod floors;
mod ground;
mod lamps;
mod light;
mod markings;
mod parts;
mod pieces;
mod pits;
mod plan;
mod props;
mod roofs;
mod rough;
mod shape;
mod spaces;
mod theme;
mod tiles;
mod walls;

use image::RgbaImage;
use image::imageops::replace;
pub use plan::Plan;
use rayon::prelude::*;
pub use spaces::room_at;
pub use tiles::{Round, Tiles};

use self::canvas::Canvas;
use self::chance::Noise;
use self::lamps::Lamp;
use self::plan::Cell;
use crate::grid::{Area, Square};
use crate::map::Map;

/// About the side of a picture's tiles, in pixels.
const TILE_PIXELS: u32 = 1000;
/// The most pixels that are in the making at once, however many cores there are. Each takes some
/// 70 bytes until it is done.
const PIXELS_AT_ONCE: u32 = 6_000_000;

/// The art of the whole map, at `detail` pixels to a square.
pub fn picture(map: &Map, detail: u32) -> RgbaImage {
    let (plan, dimensions) = (Plan::of(map), map.dimensions());
    let side = (TILE_PIXELS / detail).clamp(2, 8);
    let mut image =
        RgbaImage::new(dimensions.width() as u32 * detail, dimensions.height() as u32 * detail);
    let at_once = (PIXELS_AT_ONCE / (side * detail).pow(2)).max(1);
    for batch in tiles::cut_up(dimensions, side as i32).chunks(at_once as usize) {
        let painted: Vec<RgbaImage> =
            batch.par_iter().map(|&area| plan.paint(area, detail)).collect();
        for (area, tile) in batch.iter().zip(painted) {
            let [x, y] = [area.left, area.top].map(|it| i64::from(it) * i64::from(detail));
            replace(&mut image, &tile, x, y);
        }
    }
    image
}

/// Paints what belongs to one square.
type Painter = fn(&mut Canvas, &Plan, Square, &Cell);

impl Plan {
    /// The art of `area`, at `detail` pixels to a square.
    pub fn paint(&self, area: Area, detail: u32) -> RgbaImage {
        // Each is done for all squares before the next. These stay within their own square.
        const SURFACES: [Painter; 8] = [
            floors::paint,
            markings::paint,
            ground::wear,
            ground::drifts,
            rough::paint,
            pits::paint,
            props::paint,
            roofs::paint,
        ];
        const STRUCTURES: [Painter; 4] = [walls::bodies, walls::trimmings, doors::paint, lamp];
        let mut canvas = Canvas::new(area, light::MARGIN, detail as i32, Noise(self.seed));
        for (square, cell) in self.cells(area.grown(1)) {
            canvas.within(square.into(), |canvas| {
                for paint in SURFACES {
                    paint(canvas, self, square, cell);
                }
            });
        }
        for paint in STRUCTURES {
            for (square, cell) in self.cells(area.grown(1)) {
                paint(&mut canvas, self, square, cell);
            }
        }
        light::develop(canvas, area, self.theme(), &lamps::light_over(self, area))
    }
}

fn lamp(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    if let Some(lamp) = Lamp::on(plan, square, cell) {
        lamp.paint(canvas, plan.skin);
    }
}
