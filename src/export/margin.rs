//! What is printed round a map: coordinates on every side, and below it the title, the author and
//! the legend. Lengths are in squares.

use super::bounds::{Bounds, Placement};
use super::legend::{self, Entry};
use super::lettering::{Type, one_line};
use super::{Format, Options, Tiling};
use crate::grid::{Dimensions, Square, column_name};
use crate::map::Map;
use crate::scene::{Shape, Style};
use crate::text::tr;

/// The size of type on a true-size print, and the least on any other.
const LEAST_EM: f32 = 0.22;
/// Where all of the map is seen at once, the type grows with it.
const EMS_TO_A_SIDE: f32 = 90.0;
/// In ems.
const WIDTH: f32 = 1.8;

pub struct Margin {
    /// The map with its margin.
    pub bounds: Bounds,
    pub shapes: Vec<Shape>,
    /// Squares of the map whose picture is shown again in the legend, and where.
    pub examples: Vec<(Square, Bounds)>,
}

impl Margin {
    /// `None` if there is nothing to print in it. The legend's samples are drawn in `style`.
    pub fn new(map: &Map, options: &Options, style: &Style) -> Option<Self> {
        let dimensions = map.dimensions();
        let em = if options.format == Format::Pdf && !options.handout {
            LEAST_EM
        } else {
            (dimensions.longer_side() as f32 / EMS_TO_A_SIDE).max(LEAST_EM)
        };
        let width = if options.is_tiled() { Tiling::REACH } else { WIDTH * em };
        let bounds = Bounds::from(dimensions.area()).grown(width);
        let mut margin = Self { bounds, shapes: Vec::new(), examples: Vec::new() };
        if options.coordinates {
            margin.coordinates(dimensions, width);
        }
        let (room, top) = (dimensions.width() as f32, margin.bounds.max[1]);
        // A narrow map has no room for the type that its length asks for.
        let em = em.min(room / 20.0);
        if options.title {
            margin.paragraph(&title(map), Type::bold(1.9 * em), room);
        }
        if options.author && !map.author.trim().is_empty() {
            let line = tr!("sheet-author", author = one_line(&map.author));
            margin.paragraph(&line, Type::regular(1.1 * em), room);
        }
        if options.legend {
            margin.legend(&legend::entries(map, style), em, room);
        }
        if margin.bounds.max[1] > top {
            margin.bounds.max[1] += 0.7 * em;
        }
        (!margin.shapes.is_empty()).then_some(margin)
    }

    fn coordinates(&mut self, dimensions: Dimensions, width: f32) {
        let style = Type::regular(width / WIDTH);
        let (across, down) = (dimensions.width(), dimensions.height());
        // Where the names would touch, only some squares have one.
        let step = |length: f32| (length + 0.3 * style.size).ceil() as usize;
        let sides = |length: i32| [-width / 2.0, length as f32 + width / 2.0];
        let widest = (0..across).map(|x| style.width(&column_name(x))).fold(0.0, f32::max);
        for x in (0..across).step_by(step(widest)) {
            let names = sides(down).map(|y| style.centred([x as f32 + 0.5, y], column_name(x)));
            self.shapes.extend(names);
        }
        let style = style.fitting(&down.to_string(), 0.7 * width);
        for y in (0..down).step_by(step(style.size)) {
            let name = |x| style.centred([x, y as f32 + 0.5], (y + 1).to_string());
            self.shapes.extend(sides(across).map(name));
        }
    }

    /// Makes room for one more row at the foot, and returns the height of its middle.
    fn add_row(&mut self, height: f32) -> f32 {
        self.bounds.max[1] += height;
        self.bounds.max[1] - height / 2.0
    }

    fn paragraph(&mut self, text: &str, style: Type, room: f32) {
        for row in style.wrapped(text, room) {
            let y = self.add_row(1.4 * style.size);
            self.shapes.push(style.starting_at([0.0, y], &row));
        }
    }

    /// In as many columns as fit.
    fn legend(&mut self, entries: &[Entry], em: f32, room: f32) {
        let (side, indent, style) = (1.8 * em, 2.7 * em, Type::regular(em));
        let widest = entries.iter().map(|it| style.width(&it.meaning)).fold(0.0, f32::max);
        let column = indent + widest + 1.5 * em;
        for row in entries.chunks(((room / column) as usize).max(1)) {
            let y = self.add_row(2.7 * em);
            for (index, Entry { sample, example, meaning }) in row.iter().enumerate() {
                let x = index as f32 * column;
                let placement = Placement { origin: [x, y - side / 2.0], scale: side };
                self.shapes.extend(sample.iter().map(|shape| placement.shape(shape)));
                let place = placement.bounds(Bounds::of_size([1.0, 1.0]));
                self.examples.extend(example.map(|square| (square, place)));
                let style = style.fitting(meaning, room - indent);
                self.shapes.push(style.starting_at([x + indent, y], meaning));
            }
        }
    }
}

pub fn title(map: &Map) -> String {
    if map.name.trim().is_empty() { tr!("sheet-untitled") } else { one_line(&map.name) }
}
