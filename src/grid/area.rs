//! Rectangles of squares.

use std::fmt;
use std::ops::Add;

use super::{Corner, Edge, Offset, Region, Run, Square};

/// A rectangle bounded by four grid lines, such as a figure's space or a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn new(at: Square, width: i32, height: i32) -> Self {
        Self { left: at.x, top: at.y, right: at.x + width, bottom: at.y + height }
    }

    /// The rectangle with these opposite corners. It holds no squares if they are in line.
    pub fn between(a: Corner, b: Corner) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    /// The smallest rectangle that holds all of `squares`, if there are any.
    pub fn holding(squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        squares.into_iter().map(Self::from).reduce(Self::union)
    }

    /// Reads `B2` or `A1:C3`.
    pub fn from_name(name: &str) -> Option<Self> {
        let (first, last) = name.split_once(':').unwrap_or((name, name));
        Self::holding([Square::from_name(first)?, Square::from_name(last)?])
    }

    /// Rectangles that cover exactly `squares`, which are on some map, in reading order.
    pub fn covering(squares: impl IntoIterator<Item = Square>) -> Vec<Self> {
        Region::from_iter(squares).areas()
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub const fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    /// The top left square.
    pub const fn at(self) -> Square {
        Square::new(self.left, self.top)
    }

    pub fn contains(self, square: Square) -> bool {
        (self.left..self.right).contains(&square.x) && (self.top..self.bottom).contains(&square.y)
    }

    /// Whether `corner` is inside or on the outline.
    pub fn touches(self, corner: Corner) -> bool {
        (self.left..=self.right).contains(&corner.x) && (self.top..=self.bottom).contains(&corner.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub const fn grown(self, by: i32) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| Square::new(x, y)))
    }

    /// Every corner of every square, in reading order.
    pub fn corners(self) -> impl Iterator<Item = Corner> {
        Self::new(self.at(), self.width() + 1, self.height() + 1).squares().map(Square::top_left)
    }

    /// The rectangle's own four corners, clockwise from the top left.
    pub const fn vertices(self) -> [Corner; 4] {
        [
            Corner::new(self.left, self.top),
            Corner::new(self.right, self.top),
            Corner::new(self.right, self.bottom),
            Corner::new(self.left, self.bottom),
        ]
    }

    /// The edges round this area, if it holds any squares.
    pub fn outline(self) -> impl Iterator<Item = Edge> {
        let corners = self.vertices();
        let sides = (0..4).filter_map(move |side| Run::new(corners[side], corners[(side + 1) % 4]));
        sides.filter(move |_| !self.is_empty()).flat_map(Run::edges)
    }

    /// The edges that have a square of this area on both sides.
    pub fn inner_edges(self) -> impl Iterator<Item = Edge> {
        let vertical = Self { left: self.left + 1, ..self }.squares().map(Edge::left_of);
        vertical.chain(Self { top: self.top + 1, ..self }.squares().map(Edge::above))
    }
}

impl From<Square> for Area {
    fn from(square: Square) -> Self {
        Self::new(square, 1, 1)
    }
}

impl Add<Offset> for Area {
    type Output = Self;
    fn add(self, offset: Offset) -> Self {
        Self::new(self.at() + offset, self.width(), self.height())
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = (self.at(), Square::new(self.right - 1, self.bottom - 1));
        if first == last { write!(f, "{first}") } else { write!(f, "{first}:{last}") }
    }
}
