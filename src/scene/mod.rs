//! The board and its overlays as one list of plain shapes, for the window and every export.
//!
//! Lengths are in squares, and floats start here. Shapes name an [`Ink`] and not a colour, so one
//! scene can be drawn in any [`Palette`].

mod audit;
mod figures;
mod labels;
mod movement;
mod outlines;
mod overlays;
mod palette;
mod range;
mod sheet;
mod shot;
mod terrain;
mod units;
mod zones;

pub use figures::Token;
pub use labels::{LONGEST_LABEL, Naming, labels, labels_of};
pub use overlays::RANKED_PLACES;
pub use palette::{Ink, Paint, Palette};
pub use sheet::Style;
pub use units::unit_labels;

use std::sync::LazyLock;

use ttf_parser::Face;

use self::figures::DrawnToken;
use crate::grid::{Area, Corner, Edge, Run, Square};
use crate::map::Map;

/// The scene's typeface, regular and bold.
pub const FONT_FAMILY: &str = "DejaVu Sans Condensed";

#[cfg(not(target_family = "wasm"))]
pub fn font(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans_condensed::bold() } else { dejavu::sans_condensed::regular() }
}

/// With only the letters of `web/letters.txt`, as `web/build` has cut them out.
#[cfg(target_family = "wasm")]
pub fn font(bold: bool) -> &'static [u8] {
    static REGULAR: &[u8] =
        include_bytes!(concat!(env!("COVERLINE_FONTS"), "/DejaVuSansCondensed.ttf"));
    static BOLD: &[u8] =
        include_bytes!(concat!(env!("COVERLINE_FONTS"), "/DejaVuSansCondensed-Bold.ttf"));
    if bold { BOLD } else { REGULAR }
}

fn face(bold: bool) -> &'static Face<'static> {
    static FACES: LazyLock<[Face<'_>; 2]> = LazyLock::new(|| {
        [false, true].map(|bold| Face::parse(font(bold), 0).expect("the bundled font parses"))
    });
    &FACES[usize::from(bold)]
}

pub fn font_has(letter: char, bold: bool) -> bool {
    face(bold).glyph_index(letter).is_some()
}

/// In ems. A letter that the typeface lacks counts as one.
pub fn text_width(text: &str, bold: bool) -> f32 {
    let face = face(bold);
    let advance = |letter| face.glyph_hor_advance(face.glyph_index(letter)?);
    let units = text.chars().map(|letter| advance(letter).unwrap_or(face.units_per_em()));
    units.map(f32::from).sum::<f32>() / f32::from(face.units_per_em())
}

/// A point as `[x, y]`, in squares from the map's top left corner.
pub type Spot = [f32; 2];

pub const fn spot(corner: Corner) -> Spot {
    [corner.x as f32, corner.y as f32]
}

pub fn square_at([x, y]: Spot) -> Square {
    Square::new(x.floor() as i32, y.floor() as i32)
}

/// The nearest edge, and how far it is.
pub fn nearest_edge([x, y]: Spot) -> (Edge, f32) {
    let (across, down) = ((x - x.round()).abs(), (y - y.round()).abs());
    if across < down {
        (Edge::left_of(square_at([x.round(), y])), across)
    } else {
        (Edge::above(square_at([x, y.round()])), down)
    }
}

/// The door that a click at `spot` means, rather than the square.
pub fn door_near(map: &Map, spot: Spot) -> Option<usize> {
    /// In squares.
    const REACH: f32 = 0.17;
    let (edge, distance) = nearest_edge(spot);
    if distance < REACH { map.door_on(edge) } else { None }
}

pub const fn centre(area: Area) -> Spot {
    [(area.left + area.right) as f32 / 2.0, (area.top + area.bottom) as f32 / 2.0]
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Stroke {
    pub width: f32,
    pub paint: Paint,
    /// Dashes of [`Stroke::DASH`], with gaps of [`Stroke::GAP`].
    pub dashed: bool,
}

impl Stroke {
    pub const DASH: f32 = 0.2;
    pub const GAP: f32 = 0.13;

    pub fn solid(width: f32, paint: impl Into<Paint>) -> Self {
        Self { width, paint: paint.into(), dashed: false }
    }

    pub fn dashed(width: f32, paint: impl Into<Paint>) -> Self {
        Self { dashed: true, ..Self::solid(width, paint) }
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Shape {
    Rect {
        min: Spot,
        max: Spot,
        fill: Paint,
    },
    /// Convex, and clockwise.
    Polygon {
        points: Vec<Spot>,
        fill: Paint,
    },
    Line {
        points: Vec<Spot>,
        stroke: Stroke,
    },
    Disc {
        centre: Spot,
        radius: f32,
        fill: Paint,
    },
    Ring {
        centre: Spot,
        radius: f32,
        stroke: Stroke,
    },
    /// One upright line of text, centred on `centre`. `size` is the font's em.
    Text {
        centre: Spot,
        size: f32,
        bold: bool,
        text: String,
        fill: Paint,
    },
    /// The map's picture, straightened so that it fills the map.
    Picture {
        opacity: f32,
    },
}

impl Shape {
    /// `area`, drawn `inset` smaller on every side.
    pub fn area(area: Area, inset: f32, fill: impl Into<Paint>) -> Self {
        let [[left, top], _, [right, bottom], _] = area.vertices().map(spot);
        let (min, max) = ([left + inset, top + inset], [right - inset, bottom - inset]);
        Self::Rect { min, max, fill: fill.into() }
    }

    /// A bar along `run` with square ends, so that bars meet in clean corners.
    pub fn bar(run: Run, width: f32, fill: impl Into<Paint>) -> Self {
        let [start, end] = run.ends();
        Self::area(Area::between(start, end), -width / 2.0, fill)
    }

    pub fn diamond(corner: Corner, size: f32, fill: impl Into<Paint>) -> Self {
        let [x, y] = spot(corner);
        let points = vec![[x, y - size], [x + size, y], [x, y + size], [x - size, y]];
        Self::Polygon { points, fill: fill.into() }
    }

    pub fn outline(area: Area, stroke: Stroke) -> Self {
        let [a, b, c, d] = area.vertices().map(spot);
        Self::Line { points: vec![a, b, c, d, a], stroke }
    }

    pub fn segment(from: Spot, to: Spot, stroke: Stroke) -> Self {
        Self::Line { points: vec![from, to], stroke }
    }

    pub fn disc(centre: Spot, radius: f32, fill: impl Into<Paint>) -> Self {
        Self::Disc { centre, radius, fill: fill.into() }
    }

    pub fn text(centre: Spot, size: f32, text: impl ToString, fill: impl Into<Paint>) -> Self {
        Self::Text { centre, size, bold: true, text: text.to_string(), fill: fill.into() }
    }
}

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Ground,
    /// Overlays, under the walls.
    Tint,
    Walls,
    /// Figures that are only imagined, and what picks out a figure.
    Figures,
    /// Proofs and badges, over everything but the tokens.
    Marks,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Scene {
    layers: [Vec<Shape>; 5],
    /// On top, so that no mark covers a figure.
    tokens: Option<Vec<DrawnToken>>,
}

impl Scene {
    pub fn add(&mut self, layer: Layer, shape: Shape) {
        self.layers[layer as usize].push(shape);
    }

    pub fn extend(&mut self, layer: Layer, shapes: impl IntoIterator<Item = Shape>) {
        self.layers[layer as usize].extend(shapes);
    }

    /// Lays each of `other`'s layers over the same layer of this scene.
    pub fn merge(&mut self, other: &Self) {
        for (own, other) in self.layers.iter_mut().zip(&other.layers) {
            own.extend_from_slice(other);
        }
        if other.tokens.is_some() {
            self.tokens.clone_from(&other.tokens);
        }
    }

    /// Every shape, in the order to paint them.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.layers.iter().chain(self.tokens.iter().flatten().map(|token| &token.shapes)).flatten()
    }

    /// Whether it colours much of the map, as move costs do and a shot's proof does not.
    pub fn tints_many_squares(&self) -> bool {
        self.layers[Layer::Tint as usize].len() > 24 || self.writes_on_squares()
    }

    /// Whether squares have numbers on them, which the names of zones would garble.
    pub fn writes_on_squares(&self) -> bool {
        self.layers[Layer::Tint as usize].iter().any(|shape| matches!(shape, Shape::Text { .. }))
    }

    /// A short text on a small disc.
    pub fn badge(&mut self, centre: Spot, text: impl ToString, ink: Ink) {
        self.add(Layer::Marks, Shape::disc(centre, 0.32, Ink::Table));
        self.add(Layer::Marks, Shape::disc(centre, 0.28, ink));
        self.add(Layer::Marks, Shape::text(centre, 0.36, text, Ink::Table));
    }
}
