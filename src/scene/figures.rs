//! Figures as labelled tokens: bright while they may act, and hollow once they are activated.

use super::{Ink, Layer, Paint, Scene, Shape, Spot, Stroke, centre, labels, text_width};
use crate::grid::Area;
use crate::map::{Position, Side};

/// The widest that bold text is legible on one square, in ems.
const WIDEST_BOLD: f32 = 3.15;

/// Half the height of a line's plate, in ems.
const HALF_LINE: f32 = 0.48;

/// How wide a token's label may be.
#[derive(Clone, Copy)]
enum Fit {
    /// It may jut out of the disc, for a screen has few pixels to a square.
    Square,
    Disc,
}

/// A figure as it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub space: Area,
    pub side: Side,
    pub label: String,
    /// The Hit Points that it has left, if it is wounded.
    pub hit_points: Option<u16>,
    pub activated: bool,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct DrawnToken {
    centre: Spot,
    pub shapes: Vec<Shape>,
}

impl Token {
    fn drawn(&self, fit: Fit) -> DrawnToken {
        DrawnToken { centre: centre(self.space), shapes: self.shapes(1.0, fit) }
    }

    pub fn new(space: Area, side: Side, label: impl Into<String>) -> Self {
        Self { space, side, label: label.into(), hit_points: None, activated: false }
    }

    pub fn all_of(position: &Position) -> Vec<Self> {
        let labelled = position.figures.iter().zip(labels(position));
        labelled.map(|(figure, label)| Self::new(figure.space(), figure.side, label)).collect()
    }

    fn shapes(&self, opacity: f32, fit: Fit) -> Vec<Shape> {
        let (colour, on_colour) = match self.side {
            Side::Rebel => (Ink::Rebel, Ink::RebelText),
            Side::Imperial => (Ink::Imperial, Ink::ImperialText),
        };
        let inks = if self.activated { [Ink::Table, Ink::Text] } else { [colour, on_colour] };
        let [fill, text] = inks.map(|ink| ink.faded(opacity));
        let (centre, radius) = (centre(self.space), radius(self.space));
        let mut shapes = vec![Shape::disc(centre, radius, fill)];
        if self.activated {
            let stroke = Stroke::solid(0.06, colour.faded(opacity));
            shapes.push(Shape::Ring { centre, radius: radius - 0.03, stroke });
        }
        let line = |text: &str, down, largest, inks| self.line(text, down, largest, inks, fit);
        match self.label.rsplit_once(' ') {
            Some((word, number)) => {
                let word_at = if self.hit_points.is_some() { -0.02 } else { -0.1 };
                shapes.extend(line(word, word_at, 0.36, [fill, text]));
                shapes.extend(line(number, word_at + 0.31, 0.34, [fill.ink.faded(0.0), text]));
            }
            None => shapes.extend(line(&self.label, 0.02, 0.44, [fill, text])),
        }
        if let Some(left) = self.hit_points {
            let inks = [Ink::Wound, Ink::WoundText].map(Paint::from);
            shapes.extend(line(&left.to_string(), -0.36, 0.37, inks));
        }
        shapes
    }

    /// Text on a plate. `down` from the middle and the `largest` size are shares of the token's space.
    fn line(&self, text: &str, down: f32, largest: f32, inks: [Paint; 2], fit: Fit) -> [Shape; 2] {
        let [plate, fill] = inks;
        let ([x, y], side) = (centre(self.space), self.space.width() as f32);
        let (bold, size, margin) = match fit {
            Fit::Square => {
                // The regular face is narrower, and easier to read than a bold one that is smaller still.
                let bold = side > 1.0 || text_width(text, true) <= WIDEST_BOLD;
                let room = if side > 1.0 { 0.8 } else { 1.02 };
                (bold, room / text_width(text, bold), 0.08)
            }
            Fit::Disc => (true, size_in_disc(text, down, radius(self.space) / side), 0.0),
        };
        let size = side * largest.min(size);
        let width = (size * text_width(text, bold) + margin).min(side * 1.06);
        let [across, up] = [width / 2.0, size * HALF_LINE];
        let y = y + side * down;
        [
            Shape::Rect { min: [x - across, y - up], max: [x + across, y + up], fill: plate },
            Shape::Text { centre: [x, y], size, bold, text: text.to_owned(), fill },
        ]
    }
}

/// The size at which a bold line, `down` from a disc's middle, has its farthest corners on the rim.
fn size_in_disc(text: &str, down: f32, radius: f32) -> f32 {
    let diagonal = (text_width(text, true) / 2.0).hypot(HALF_LINE);
    let along = down.abs() * HALF_LINE / diagonal;
    ((radius.powi(2) - down.powi(2) + along.powi(2)).sqrt() - along) / diagonal
}

pub(super) fn radius(space: Area) -> f32 {
    space.width() as f32 / 2.0 - 0.06
}

impl Scene {
    /// Shows these tokens, in place of those of any scene that this one is merged into.
    pub fn set_tokens(&mut self, tokens: &[Token]) {
        self.tokens = Some(tokens.iter().map(|token| token.drawn(Fit::Square)).collect());
    }

    /// As [`Self::set_tokens`], with each label small enough to lie within its disc.
    pub(super) fn set_fitted_tokens(&mut self, tokens: &[Token]) {
        self.tokens = Some(tokens.iter().map(|token| token.drawn(Fit::Disc)).collect());
    }

    /// Turns each token about its middle by right angles, so that its lines stand one above the
    /// other in a view that is turned the other way.
    pub fn turn_tokens(&mut self, turn: impl Fn(Spot) -> Spot) {
        for DrawnToken { centre: [x, y], shapes } in self.tokens.iter_mut().flatten() {
            let turned = |spot: Spot| {
                let [across, down] = turn([spot[0] - *x, spot[1] - *y]);
                [*x + across, *y + down]
            };
            for shape in shapes {
                match shape {
                    Shape::Text { centre, .. } => *centre = turned(*centre),
                    Shape::Rect { min, max, .. } => {
                        let (a, b) = (turned(*min), turned(*max));
                        *min = [a[0].min(b[0]), a[1].min(b[1])];
                        *max = [a[0].max(b[0]), a[1].max(b[1])];
                    }
                    _ => {}
                }
            }
        }
    }

    /// A figure that is not on the board, such as one that is about to be set down.
    pub fn figure(&mut self, space: Area, side: Side, label: &str, opacity: f32) {
        self.extend(Layer::Figures, Token::new(space, side, label).shapes(opacity, Fit::Square));
    }

    /// A ring just outside the disc of whatever stands on `space`.
    pub fn ring(&mut self, space: Area, stroke: Stroke) {
        let radius = radius(space) + 0.03 + stroke.width / 2.0;
        self.add(Layer::Marks, Shape::Ring { centre: centre(space), radius, stroke });
    }

    /// A badge on the top right corner of `space`, where it fits between any four tokens.
    pub fn tag(&mut self, space: Area, text: &str, ink: Ink) {
        self.tag_at([space.right as f32, space.top as f32], text, ink);
    }

    pub(super) fn tag_at(&mut self, corner: Spot, text: &str, ink: Ink) {
        self.add(Layer::Marks, Shape::disc(corner, 0.3, Ink::Table));
        self.add(Layer::Marks, Shape::disc(corner, 0.26, ink));
        self.add(Layer::Marks, Shape::text(corner, 0.33, text, Ink::Table));
    }

    /// Picks out `area`, so that the eye finds it from anywhere on the board.
    pub fn light(&mut self, area: Area) {
        let reach = (area.width() as f32).hypot(area.height() as f32) / 2.0;
        self.add(Layer::Figures, Shape::disc(centre(area), reach + 0.45, Ink::Accent.faded(0.35)));
        self.add(Layer::Figures, Shape::area(area, 0.0, Ink::Accent.faded(0.45)));
        self.add(Layer::Figures, Shape::outline(area, Stroke::solid(0.1, Ink::Text)));
    }
}
