//! Finds the printed grid in a scan or a photo.
//!
//! 1. `pencil` finds the two families of lines, and so the angle that the sheet is seen from.
//! 2. `comb` finds the evenly spaced ones in each family. Together they are an endless lattice.
//! 3. `extent` finds which of its squares are on the sheet.

mod comb;
mod extent;
mod pencil;
mod plane;

use serde::{Deserialize, Serialize};

use self::comb::{Comb, Lines};
use self::pencil::{Pencil, Shade};
use self::plane::Plane;
use super::{Perspective, Photo, Point};
use crate::grid::{Area, Corner, Dimensions};

/// Art with no grid stays below this.
const LEAST_SIGNIFICANCE: f64 = 5.5;
/// Planks have lines one way only.
const LEAST_EACH_WAY: f64 = 3.5;
const FEWEST_SQUARES: i32 = 3;
/// A picture whose corners are within this many squares of the lattice's is cropped to it.
const CROP_SLACK: f64 = 0.25;

/// A grid, and where it is in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedGrid {
    pub dimensions: Dimensions,
    /// In pixels, clockwise from the top left.
    pub corners: [[i32; 2]; 4],
}

impl PrintedGrid {
    /// `None` if the picture shows no grid.
    pub fn find(photo: &Photo) -> Option<Self> {
        let plane = Plane::of(photo.image());
        let lattice = Lattice::find(&plane)?;
        let sheet = extent::find(&plane, &lattice)?;
        // A cropped scan may have a blank row or column, but a margin goes further round.
        if let Some(whole) = lattice.cropped_area(&plane)
            && sides_reached(sheet, whole) >= 3
        {
            let dimensions = Dimensions::new(whole.width(), whole.height())?;
            return Some(Self { dimensions, corners: photo.corners() });
        }
        let (half, size) = (plane.half_size(), photo.size());
        let mut corners = [[0; 2]; 4];
        for (corner, Corner { x, y }) in corners.iter_mut().zip(sheet.vertices()) {
            let point = lattice.to_plane([x.into(), y.into()])?;
            let pixel = |it: usize| (point[it] / half[it] + 1.0) / 2.0 * f64::from(size[it]);
            *corner = [0, 1].map(|axis| pixel(axis).round() as i32);
        }
        let is_a_grid = sheet.width().min(sheet.height()) >= FEWEST_SQUARES;
        let dimensions = Dimensions::new(sheet.width(), sheet.height())?;
        is_a_grid.then_some(Self { dimensions, corners })
    }

    /// How many of its squares lie between other `corners`, which may start at any of its own.
    pub fn squares_within(&self, corners: [[i32; 2]; 4]) -> Option<Dimensions> {
        let own = self.dimensions.area().vertices().map(|it| [it.x, it.y].map(f64::from));
        let to_squares = Perspective::new(self.corners.map(|it| it.map(f64::from)), own)?;
        let side = |from: usize| {
            let ends =
                [from, (from + 1) % 4].map(|it| to_squares.project(corners[it].map(f64::from)));
            let (a, b) = (ends[0]?, ends[1]?);
            Some((a[0] - b[0]).hypot(a[1] - b[1]))
        };
        let span = |from: usize| Some(side(from)?.midpoint(side(from + 2)?).round() as i32);
        Dimensions::new(span(0)?, span(1)?)
    }
}

fn sides_reached(part: Area, whole: Area) -> usize {
    let reached = [
        part.left <= whole.left,
        part.top <= whole.top,
        part.right >= whole.right,
        part.bottom >= whole.bottom,
    ];
    reached.into_iter().filter(|&it| it).count()
}

/// A grid with no end, as it is seen on a [`Plane`].
struct Lattice {
    /// Of the upright lines and of the level ones, at the plane's middle.
    slopes: [f64; 2],
    /// How much nearer the sheet comes with each pixel rightward, and downward.
    tilt: [f64; 2],
    /// The lines, once slopes and tilt are undone.
    combs: [Comb; 2],
}

impl Lattice {
    fn find(plane: &Plane) -> Option<Self> {
        let transposed = plane.transposed();
        let mut best: Option<(f64, Self)> = None;
        for shade in [Shade::Light, Shade::Dark] {
            let pencils =
                Pencil::find(plane, shade).into_iter().zip(Pencil::find(&transposed, shade));
            // A slant is free to fit the art as well, and so has to be clearly better than a scan.
            for ((upright, level), weight) in pencils.zip([0.9, 1.0]) {
                let Some(lattice) = Self::of(&upright, &level) else { continue };
                let merit = weight * lattice.significance();
                if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                    best = Some((merit, lattice));
                }
            }
        }
        let (_, lattice) = best?;
        let is_plain = lattice.significance() >= LEAST_SIGNIFICANCE
            && lattice.combs.iter().all(|comb| comb.significance >= LEAST_EACH_WAY);
        is_plain.then_some(lattice)
    }

    fn of(upright: &Pencil, level: &Pencil) -> Option<Self> {
        // The horizon goes through the two points that the pencils meet in.
        let skew = 1.0 - upright.slope * level.slope;
        let tilt = [
            (level.spread - level.slope * upright.spread) / skew,
            (upright.spread - upright.slope * level.spread) / skew,
        ];
        let [across, down] = [(upright, tilt[0]), (level, tilt[1])].map(|(pencil, tilt)| {
            let middle = pencil.lines.len() as f64 / 2.0;
            let places = (0..).map(|column| f64::from(column) + 0.5 - middle);
            let lines = places.zip(&pencil.lines).filter(|(at, _)| 1.0 + tilt * at > 0.4);
            Lines::new(&lines.map(|(at, &line)| (at / (1.0 + tilt * at), line)).collect::<Vec<_>>())
        });
        let (across, down) = (across?, down?);
        let [first, second] = Comb::best_pair(&Comb::all(&across), &Comb::all(&down))?;
        let combs = [first.bent(&across), second.bent(&down)];
        Some(Self { slopes: [upright.slope, level.slope], tilt, combs })
    }

    fn significance(&self) -> f64 {
        self.combs[0].significance.midpoint(self.combs[1].significance)
    }

    /// The pixels to a square, at the plane's middle.
    fn spacing(&self) -> f64 {
        self.combs[0].spacing.midpoint(self.combs[1].spacing)
    }

    /// `None` beyond the horizon.
    fn to_squares(&self, [x, y]: Point) -> Option<Point> {
        let nearness = 1.0 + self.tilt[0] * x + self.tilt[1] * y;
        let even = [x - self.slopes[0] * y, y - self.slopes[1] * x];
        (nearness > 0.0).then(|| [0, 1].map(|it| self.combs[it].number_at(even[it] / nearness)))
    }

    /// `None` behind the camera.
    fn to_plane(&self, squares: Point) -> Option<Point> {
        let [across, down] = [0, 1].map(|axis| self.combs[axis].line(squares[axis]));
        let skew = 1.0 - self.slopes[0] * self.slopes[1];
        let [x, y] =
            [(across + self.slopes[0] * down) / skew, (down + self.slopes[1] * across) / skew];
        let depth = 1.0 - self.tilt[0] * x - self.tilt[1] * y;
        (depth > 0.0).then(|| [x / depth, y / depth])
    }

    /// The squares of the whole picture, if its sides run along the lattice's lines.
    fn cropped_area(&self, plane: &Plane) -> Option<Area> {
        let mut corners = [Corner::new(0, 0); 4];
        for (corner, point) in corners.iter_mut().zip(plane.corners()) {
            let [x, y] = self.to_squares(point)?;
            if (x - x.round()).abs().max((y - y.round()).abs()) > CROP_SLACK {
                return None;
            }
            *corner = Corner::new(x.round() as i32, y.round() as i32);
        }
        let area = Area::between(corners[0], corners[2]);
        (area.vertices() == corners).then_some(area)
    }
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}
