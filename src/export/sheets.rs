//! The pages of a tiled print: where the map goes on each, and the marks and words round it.
//! Lengths are in inches from the page's top left corner.

use super::bounds::{Bounds, Placement};
use super::lettering::Type;
use super::{Drawing, Tiling};
use crate::grid::Area;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke};
use crate::text::{excerpt, tr};

const HAIRLINE: f32 = 0.008;
const MARGIN: f32 = 0.5;
const SMALL_TYPE: Type = Type::regular(0.13);

pub struct Sheet {
    pub placement: Placement,
    /// The part of the page on which the map shows.
    pub window: Bounds,
    /// What is printed over it.
    pub marks: Scene,
}

/// The assembly plan, and then each tile.
pub fn sheets(drawing: &Drawing, tiling: &Tiling) -> Vec<Sheet> {
    let tiles = (1..).zip(&tiling.tiles).map(|(number, &area)| tile(drawing, tiling, number, area));
    [plan(drawing, tiling)].into_iter().chain(tiles).collect()
}

/// The edge and the number of each sheet, in squares, for a view of the whole drawing.
pub fn boundaries(drawing: &Drawing, tiling: &Tiling) -> Vec<Shape> {
    let [width, height] = drawing.trimmed.size();
    let unit = width.max(height).max(12.0) / 100.0;
    let radius = (1.7 * unit).min(2.5);
    let kept = tiling.tiles.iter().map(|&tile| tiling.kept(tile, drawing.trimmed));
    let mut shapes = Vec::new();
    // Cased, to show on any picture.
    for stroke in [Stroke::solid(0.55 * unit, Ink::Table), Stroke::solid(0.25 * unit, Ink::Text)] {
        shapes.extend(kept.clone().map(|bounds| bounds.outlined(stroke)));
    }
    for (index, bounds) in kept.enumerate() {
        let centre = bounds.min.map(|it| it + 1.3 * radius);
        let number = (index + 1).to_string();
        let size = Type::bold(1.2 * radius).fitting(&number, 1.6 * radius).size;
        shapes.push(Shape::disc(centre, radius, Ink::Text));
        shapes.push(Shape::text(centre, size, number, Ink::Table));
    }
    shapes
}

fn plan(drawing: &Drawing, tiling: &Tiling) -> Sheet {
    let [width, height] = tiling.page;
    let (mut marks, mut top) = (Scene::default(), MARGIN);
    let mut write = |style: Type, text: &str, space_below: f32| {
        for row in style.wrapped(text, width - 2.0 * MARGIN) {
            marks.add(Layer::Marks, style.centred([width / 2.0, top + 0.7 * style.size], row));
            top += 1.4 * style.size;
        }
        top += space_below;
    };
    let (across, down) = (drawing.dimensions.width(), drawing.dimensions.height());
    let summary = tr!("sheet-plan", width = across, height = down, count = tiling.tiles.len());
    write(Type::bold(0.3).fitting(&drawing.title, 2.0 * width), &drawing.title, 0.08);
    write(Type::regular(0.16), &summary, 0.18);
    for step in [tr!("sheet-step-print"), tr!("sheet-step-cut"), tr!("sheet-step-glue")] {
        write(SMALL_TYPE, &step, 0.06);
    }

    let room = Bounds { min: [MARGIN, top + 0.2], max: [width - MARGIN, height - 0.8] };
    let placement = Placement::fitting(drawing.trimmed, room, 0.5);
    marks.extend(Layer::Marks, boundaries(drawing, tiling).iter().map(|it| placement.shape(it)));
    test_bar(&mut marks, tiling.page);
    Sheet { placement, window: placement.bounds(drawing.trimmed), marks }
}

fn tile(drawing: &Drawing, tiling: &Tiling, number: usize, area: Area) -> Sheet {
    let corner = Bounds::from(area).min;
    let origin = [0, 1].map(|axis| Tiling::ORIGIN[axis] - corner[axis]);
    let placement = Placement { origin, scale: 1.0 };
    let window = placement.bounds(tiling.printed(area, drawing.bounds()));
    let mut marks = Scene::default();
    cut_marks(&mut marks, placement.bounds(tiling.kept(area, drawing.trimmed)), window);

    let [width, height] = tiling.page;
    let (name, count) = (excerpt(&drawing.title), tiling.tiles.len());
    let squares = area.intersection(drawing.dimensions.area());
    let label = if squares.is_empty() {
        tr!("sheet-label-no-squares", name = name, number = number, count = count)
    } else {
        tr!("sheet-label", name = name, number = number, count = count, squares = squares)
    };
    let style = SMALL_TYPE.fitting(&label, width - 2.0 * MARGIN - 1.6);
    marks.add(Layer::Marks, style.starting_at([MARGIN, height - 0.4], &label));
    test_bar(&mut marks, tiling.page);
    Sheet { placement, window, marks }
}

/// Ticks that continue each side of what is `kept`. Where the map goes on beyond a side, a dashed
/// line runs just outside it, to be cut off or covered.
fn cut_marks(marks: &mut Scene, kept: Bounds, window: Bounds) {
    let (near, far) = (kept.grown(0.04), kept.grown(0.22));
    for (axis, along) in [(0, 1), (1, 0)] {
        let mut line = |at: f32, ends: [f32; 2], stroke| {
            let [from, to] = ends.map(|end| if axis == 0 { [at, end] } else { [end, at] });
            marks.add(Layer::Marks, Shape::segment(from, to, stroke));
        };
        for (side, printed, outwards) in
            [(kept.min[axis], window.min[axis], -1.0), (kept.max[axis], window.max[axis], 1.0)]
        {
            for ends in [[far.min[along], near.min[along]], [near.max[along], far.max[along]]] {
                line(side, ends, Stroke::solid(HAIRLINE, Ink::Text));
            }
            if side != printed {
                let (at, ends) = (side + outwards * HAIRLINE, [near.min[along], near.max[along]]);
                line(at, ends, Stroke::solid(HAIRLINE, Ink::Table));
                line(at, ends, Stroke::dashed(HAIRLINE, Ink::Text));
            }
        }
    }
}

/// A bar of exactly one inch, to show up a printer that shrinks the page.
fn test_bar(marks: &mut Scene, [width, height]: [f32; 2]) {
    let (right, top) = (width - MARGIN - 0.2, height - 0.36);
    let bar = Bounds { min: [right - 1.0, top], max: [right, top + 0.06] };
    marks.add(Layer::Marks, bar.filled(Ink::Text));
    let words = Type::regular(0.1).centred([right - 0.5, top - 0.08], tr!("sheet-test-bar"));
    marks.add(Layer::Marks, words);
}
