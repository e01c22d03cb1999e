//! Which squares of an endless lattice are on the sheet.
//!
//! The sheet grows from its plainest spot for as long as the next row or column has grid lines in
//! it, or art. A table and a paper margin have neither.

use rayon::prelude::*;

use super::pencil::Shade;
use super::plane::Plane;
use super::{Lattice, median};
use crate::grid::{Area, Axis, Dimensions, Offset, Square};
use crate::import::Point;

/// How many times rougher than the picture's rim a square must be to count as art.
const ROUGHER: f32 = 2.0;
/// And by how many levels of grey.
const LEAST_ROUGHNESS: f32 = 1.5;
/// The contrast that a grid line has at least, in levels of grey.
const FAINTEST_LINE: f32 = 1.5;
/// The share of a row's edges that must show their line.
const LINED_SHARE: f32 = 0.3;
/// How far a fold may move a line, in squares.
const SLACK: f64 = 0.2;

#[derive(Clone, Copy, Default)]
struct Cell {
    has_art: bool,
    /// Whether a line shows above it, and to its left.
    is_lined: [bool; 2],
}

struct Cells {
    area: Area,
    cells: Vec<Cell>,
}

pub fn find(plane: &Plane, lattice: &Lattice) -> Option<Area> {
    let cells = Cells::survey(plane, lattice)?;
    let merit = |area: &Area| {
        let of =
            |cell: Cell| cell.is_lined.into_iter().chain([cell.has_art]).filter(|&it| it).count();
        area.squares().map(|square| of(cells.at(square))).sum::<usize>()
    };
    let spots = cells.area.squares().map(|square| Area::from(square).grown(1));
    let mut sheet = spots.max_by_key(merit)?;
    while let Some((strip, _)) = beside(sheet).into_iter().find(|&it| cells.is_sheet(it)) {
        sheet = sheet.union(strip);
    }
    // A strip that passed by chance while it was short is judged again at its whole length.
    while let Some(side) = rim(sheet).into_iter().position(|it| !cells.is_sheet(it)) {
        sheet = sheet.intersection(sheet + -Offset::STRAIGHT[side]);
        if sheet.is_empty() {
            return None;
        }
    }
    Some(sheet)
}

/// A row or a column, with the axis of the edges that part its squares.
type Strip = (Area, Axis);

/// The outermost strips of `area`: top, right, bottom and left.
fn rim(area: Area) -> [Strip; 4] {
    [
        (Area { bottom: area.top + 1, ..area }, Axis::Vertical),
        (Area { left: area.right - 1, ..area }, Axis::Horizontal),
        (Area { top: area.bottom - 1, ..area }, Axis::Vertical),
        (Area { right: area.left + 1, ..area }, Axis::Horizontal),
    ]
}

/// The strips just outside `area`.
fn beside(area: Area) -> [Strip; 4] {
    let rim = rim(area);
    [0, 1, 2, 3].map(|side| (rim[side].0 + Offset::STRAIGHT[side], rim[side].1))
}

impl Cells {
    fn survey(plane: &Plane, lattice: &Lattice) -> Option<Self> {
        let corners = plane.corners().map(|corner| lattice.to_squares(corner));
        let middle = lattice.to_squares([0.0; 2])?.map(|at| at as i32);
        let most = Area::from(Square::new(middle[0], middle[1])).grown(Dimensions::MAX_SIDE);
        let square =
            |[x, y]: Point| Square::new(x.clamp(-1e6, 1e6) as i32, y.clamp(-1e6, 1e6) as i32);
        let area = match corners.into_iter().collect::<Option<Vec<Point>>>() {
            Some(corners) => {
                Area::holding(corners.into_iter().map(square))?.grown(1).intersection(most)
            }
            None => most,
        };
        let least_art = ROUGHER * rim_roughness(plane) + LEAST_ROUGHNESS;
        let squares: Vec<Square> = area.squares().collect();
        let cell = |square: Square| {
            let at = |x: f64, y: f64| {
                lattice.to_plane([f64::from(square.x) + x, f64::from(square.y) + y])
            };
            let points =
                (0..SAMPLES * SAMPLES).map(|it| at(inner(it % SAMPLES), inner(it / SAMPLES)));
            let roughness: Option<Vec<f32>> = points.map(|it| roughness(plane, it?)).collect();
            let Some(roughness) = roughness else { return Cell::default() };
            let above = |along, across| plane.at(at(along, across)?);
            let left = |along, across| plane.at(at(across, along)?);
            let pixel = 1.0 / lattice.spacing();
            Cell {
                has_art: median(roughness) > least_art,
                is_lined: [has_line(above, pixel), has_line(left, pixel)],
            }
        };
        Some(Self { area, cells: squares.into_par_iter().map(cell).collect() })
    }

    fn at(&self, square: Square) -> Cell {
        if !self.area.contains(square) {
            return Cell::default();
        }
        let offset = square - self.area.at();
        self.cells[(offset.y * self.area.width() + offset.x) as usize]
    }

    fn is_sheet(&self, (strip, parting): Strip) -> bool {
        let cells: Vec<Cell> = strip.squares().map(|square| self.at(square)).collect();
        let lined = cells.iter().filter(|cell| cell.is_lined[parting as usize]).count();
        cells.iter().any(|cell| cell.has_art) || lined as f32 > LINED_SHARE * cells.len() as f32
    }
}

/// The samples along a square's side.
const SAMPLES: usize = 10;

/// Where in a square a sample is, clear of its edges.
fn inner(sample: usize) -> f64 {
    SLACK + (1.0 - 2.0 * SLACK) * sample as f64 / (SAMPLES - 1) as f64
}

/// How much the lightness changes within a few pixels of `point`.
fn roughness(plane: &Plane, [x, y]: Point) -> Option<f32> {
    let change = |dx: f64, dy: f64| Some(plane.at([x + dx, y + dy])? - plane.at([x - dx, y - dy])?);
    Some(change(2.0, 0.0)?.abs().midpoint(change(0.0, 2.0)?.abs()))
}

/// That of the table, or of the scanner's lid, if the picture shows any.
fn rim_roughness(plane: &Plane) -> f32 {
    let [right, bottom] = plane.half_size().map(|half| half - 3.0);
    let shares = (-100..=100).map(|step| f64::from(step) / 100.0);
    let rim = shares.flat_map(|it| {
        [[it * right, -bottom], [it * right, bottom], [-right, it * bottom], [right, it * bottom]]
    });
    median(rim.filter_map(|point| roughness(plane, point)).collect())
}

/// Whether a line near the edge is plainer than any further from it. `lightness` is asked
/// for along the edge and across it, in squares, and `pixel` is in squares too.
fn has_line(lightness: impl Fn(f64, f64) -> Option<f32>, pixel: f64) -> bool {
    let reach = (0.5 / pixel) as i32;
    let row = |pixels: i32| -> Option<Vec<f32>> {
        (0..SAMPLES).map(|it| lightness(inner(it), f64::from(pixels) * pixel)).collect()
    };
    let rows: Vec<Option<Vec<f32>>> = (-reach..=reach).map(row).collect();
    // One grid can be lighter than the art and darker than the bare paper beside it.
    [Shade::Light, Shade::Dark].into_iter().any(|shade| {
        let (mut near, mut far) = (0.0_f32, 0.0_f32);
        for (pixels, rows) in (2 - reach..).zip(rows.windows(5)) {
            let [Some(before), _, Some(own), _, Some(after)] = rows else { continue };
            let contrasts = (0..SAMPLES).map(|it| shade.contrast(before[it], own[it], after[it]));
            let is_near = (f64::from(pixels) * pixel).abs() <= SLACK;
            let plainest = if is_near { &mut near } else { &mut far };
            *plainest = plainest.max(median(contrasts.collect()));
        }
        near > FAINTEST_LINE.max(ROUGHER * far)
    })
}
