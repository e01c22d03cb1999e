//! The pages of a tiled print: where the map goes on each, and the marks and words round it.
//! Lengths are in inches from the page's top left corner.

use super::Tiling;
use crate::grid::{Area, Dimensions};
use crate::scene::{Ink, Layer, Scene, Shape, Spot, Stroke, centre, spot};
use crate::text::{excerpt, tr};

const HAIRLINE: f32 = 0.008;
const MARGIN: f32 = 0.5;
const SMALL_TYPE: f32 = 0.13;

pub struct Sheet {
    /// Where the map's top left corner falls.
    pub origin: Spot,
    /// The width of a square.
    pub scale: f32,
    /// The top left and bottom right of the part of the page on which the map shows.
    pub window: [Spot; 2],
    /// What is printed over it.
    pub marks: Scene,
}

/// The assembly plan, and then each tile.
pub fn sheets(tiling: &Tiling, dimensions: Dimensions, name: &str) -> Vec<Sheet> {
    let name = if name.trim().is_empty() { tr!("sheet-untitled") } else { excerpt(name) };
    let tiles = tiling.tiles.iter().enumerate();
    let tiles = tiles.map(|(index, &area)| tile(tiling, dimensions, &name, index + 1, area));
    [plan(tiling, dimensions, &name)].into_iter().chain(tiles).collect()
}

fn plan(tiling: &Tiling, dimensions: Dimensions, name: &str) -> Sheet {
    let [width, height] = tiling.page;
    let (across, down) = (dimensions.width(), dimensions.height());
    let mut marks = Scene::default();
    let mut line = |y: f32, size: f32, text: String| {
        write(&mut marks, [width / 2.0, y], size, width - 2.0 * MARGIN, text);
    };
    line(0.75, 0.3, name.to_owned());
    line(1.15, 0.16, tr!("sheet-plan", width = across, height = down, count = tiling.tiles.len()));
    let steps = [tr!("sheet-step-print"), tr!("sheet-step-cut"), tr!("sheet-step-glue")];
    for (row, step) in (0_u8..).zip(steps) {
        line(1.55 + 0.24 * f32::from(row), SMALL_TYPE, step);
    }

    let top = 2.4;
    let room = [width - 2.0 * MARGIN, height - top - 1.0];
    let scale = (room[0] / across as f32).min(room[1] / down as f32).min(0.5);
    let origin = [(width - scale * across as f32) / 2.0, top];
    let on_page = |[x, y]: Spot| [origin[0] + x * scale, origin[1] + y * scale];
    let radius = (2.5 * scale).min(0.2);
    for (index, area) in tiling.tiles.iter().enumerate() {
        let [a, b, c, d] = area.vertices().map(spot).map(on_page);
        let middle = on_page(centre(*area));
        // Cased in white, to show on a dark picture too.
        for stroke in [Stroke::solid(0.06, Ink::Table), Stroke::solid(0.025, Ink::Text)] {
            marks.add(Layer::Walls, Shape::Line { points: vec![a, b, c, d, a], stroke });
        }
        let number = Shape::text(middle, radius * 0.95, index + 1, Ink::Table);
        marks.extend(Layer::Marks, [Shape::disc(middle, radius, Ink::Text), number]);
    }
    test_bar(&mut marks, tiling.page);
    Sheet { origin, scale, window: [[0.0, 0.0], tiling.page], marks }
}

fn tile(tiling: &Tiling, dimensions: Dimensions, name: &str, number: usize, area: Area) -> Sheet {
    let [left, top] = Tiling::ORIGIN;
    let (right, bottom) = (left + area.width() as f32, top + area.height() as f32);
    let overlap = |is_last: bool| if is_last { 0.0 } else { Tiling::OVERLAP };
    let end = [
        right + overlap(area.right == dimensions.width()),
        bottom + overlap(area.bottom == dimensions.height()),
    ];
    let mut marks = Scene::default();
    // Each mark continues an edge of the tile, clear of the map.
    let (gap, length) = (0.04, 0.2);
    let ticks = |first: f32, last: f32| {
        [[first - gap - length, first - gap], [last + gap, last + gap + length]]
    };
    let upright = [left, right].map(|x| ticks(top, end[1]).map(|ends| ends.map(|y| [x, y])));
    let level = [top, bottom].map(|y| ticks(left, end[0]).map(|ends| ends.map(|x| [x, y])));
    let mark = |[from, to]: [Spot; 2]| Shape::segment(from, to, Stroke::solid(HAIRLINE, Ink::Text));
    marks.extend(Layer::Marks, upright.into_iter().chain(level).flatten().map(mark));

    let [width, height] = tiling.page;
    let label = tr!(
        "sheet-label",
        name = name,
        number = number,
        count = tiling.tiles.len(),
        squares = area
    );
    let room = width - 2.0 * MARGIN - 1.6;
    write(&mut marks, [MARGIN + room / 2.0, height - 0.4], SMALL_TYPE, room, label);
    test_bar(&mut marks, tiling.page);
    let origin = [left - area.left as f32, top - area.top as f32];
    Sheet { origin, scale: 1.0, window: [Tiling::ORIGIN, end], marks }
}

/// A bar of exactly one inch, to show up a printer that shrinks the page.
fn test_bar(marks: &mut Scene, [width, height]: [f32; 2]) {
    let (right, top) = (width - MARGIN - 0.2, height - 0.36);
    let bar =
        Shape::Rect { min: [right - 1.0, top], max: [right, top + 0.06], fill: Ink::Text.into() };
    marks.add(Layer::Marks, bar);
    write(marks, [right - 0.5, top - 0.08], 0.1, 1.4, tr!("sheet-test-bar"));
}

/// A line of text, in smaller type than `size` if it would be wider than `room`.
fn write(marks: &mut Scene, centre: Spot, size: f32, room: f32, text: String) {
    /// A generous width for a letter, in ems.
    const LETTER: f32 = 0.58;
    let bold = size > 2.0 * SMALL_TYPE;
    let size = size.min(room / (LETTER * text.chars().count() as f32));
    marks.add(Layer::Marks, Shape::Text { centre, size, bold, text, fill: Ink::Text.into() });
}
