//! From free lines to the grid: an edge is crossed if a line runs between the centres of its two
//! squares. A closed line stays closed, whatever its curves and slants.

use std::collections::BTreeMap;

use super::document::Point;
use crate::grid::{Dimensions, Edge, Square};

/// Every line is nudged by this, so that one through a square's very centre passes to one side.
const NUDGE: Point = Point { x: -1.0e-7, y: -1.618e-7 };
/// How far from the grid a point may be and still count as on it.
const TOLERANCE: f64 = 0.01;
/// About 6 degrees.
const LEAST_SLANT: f64 = 0.1;

/// A straight piece of line, in squares from the map's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment(pub Point, pub Point);

impl Segment {
    /// The edges that it crosses, those of the border included.
    pub fn edges(self, dimensions: Dimensions) -> impl Iterator<Item = Edge> {
        let (width, height) = (dimensions.width(), dimensions.height());
        let line = |at: f64, last: i32| {
            (0.0..=last.into()).contains(&at.round()).then(|| at.round() as i32)
        };
        let [a, b] = self.nudged();
        let upright = crossings(a, b, height)
            .filter_map(move |(y, x)| Some(Edge::left_of(Square::new(line(x, width)?, y))));
        let [a, b] = [a, b].map(|Point { x, y }| Point { x: y, y: x });
        let level = crossings(a, b, width)
            .filter_map(move |(x, y)| Some(Edge::above(Square::new(x, line(y, height)?))));
        upright.chain(level)
    }

    fn nudged(self) -> [Point; 2] {
        [self.0, self.1].map(|Point { x, y }| Point { x: x + NUDGE.x, y: y + NUDGE.y })
    }

    pub fn is_a_point(self) -> bool {
        self.0 == self.1
    }

    /// Whether it runs along a grid line from one corner to another.
    pub fn is_on_the_grid(self) -> bool {
        let Self(a, b) = self;
        [a.x, a.y, b.x, b.y].iter().all(|at| (at - at.round()).abs() < TOLERANCE)
            && (a.x.round() == b.x.round() || a.y.round() == b.y.round())
    }

    /// Whether it is meant to be at an angle to the grid, and is not just drawn with a loose hand.
    pub fn is_slanted(self) -> bool {
        let (across, down) = ((self.1.x - self.0.x).abs(), (self.1.y - self.0.y).abs());
        across.min(down) > LEAST_SLANT * across.max(down)
    }

    pub fn leaves(self, dimensions: Dimensions) -> bool {
        let is_within =
            |at: f64, side: i32| (-TOLERANCE..f64::from(side) + TOLERANCE).contains(&at);
        let is_on = |end: Point| {
            is_within(end.x, dimensions.width()) && is_within(end.y, dimensions.height())
        };
        !is_on(self.0) || !is_on(self.1)
    }

    /// The square that holds its middle. It may be off the map.
    pub fn middle(self) -> Square {
        let Self(a, b) = self;
        Square::new(a.x.midpoint(b.x).floor() as i32, a.y.midpoint(b.y).floor() as i32)
    }
}

/// Each of the first `rows` rows whose centre line is crossed from `a` to `b`, and the `x` there.
fn crossings(a: Point, b: Point, rows: i32) -> impl Iterator<Item = (i32, f64)> {
    let row_after = |y: f64| (y.round() as i32).clamp(0, rows);
    (row_after(a.y.min(b.y))..row_after(a.y.max(b.y)))
        .map(move |row| (row, a.x + (b.x - a.x) * (f64::from(row) + 0.5 - a.y) / (b.y - a.y)))
}

/// The squares whose centres lie inside `outline`, or else the one that it is in the middle of.
pub fn squares_under(outline: &[Point], dimensions: Dimensions) -> Vec<Square> {
    let mut rows: BTreeMap<i32, Vec<f64>> = BTreeMap::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let [a, b] = Segment(from, to).nudged();
        for (y, x) in crossings(a, b, dimensions.height()) {
            rows.entry(y).or_default().push(x);
        }
    }
    let column_after = |x: f64| (x.round() as i32).clamp(0, dimensions.width());
    let mut squares = Vec::new();
    for (y, mut limits) in rows {
        limits.sort_by(f64::total_cmp);
        for &[enters, leaves] in limits.as_chunks().0 {
            squares.extend((column_after(enters)..column_after(leaves)).map(|x| Square::new(x, y)));
        }
    }
    if squares.is_empty() {
        let extreme = |pick: fn(f64, f64) -> f64| {
            outline.iter().copied().reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
        };
        let middle = extreme(f64::min).zip(extreme(f64::max)).map(|(a, b)| Segment(a, b).middle());
        squares.extend(middle.filter(|&square| dimensions.contains(square)));
    }
    squares
}
