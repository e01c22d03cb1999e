//! The convex hull of two rectangles: every straight line from one to the other.

use std::ops::Range;

use crate::grid::{Area, Corner, Edge, Offset, Square};

/// The open hull of two areas. What only touches its outline does not meet it.
#[derive(Clone, Copy, Debug)]
pub struct Hull {
    from: Area,
    to: Area,
}

/// How far along the way from one area to the other: `part / whole`, with `whole > 0`.
#[derive(Clone, Copy)]
struct Progress {
    part: i32,
    whole: i32,
}

impl Progress {
    const START: Self = Self { part: 0, whole: 1 };
    const END: Self = Self { part: 1, whole: 1 };

    /// The floor of the value that is this far from `from` to `to`.
    fn floor(self, from: i32, to: i32) -> i32 {
        from + ((to - from) * self.part).div_euclid(self.whole)
    }

    fn ceil(self, from: i32, to: i32) -> i32 {
        -self.floor(-from, -to)
    }
}

impl Hull {
    pub const fn between(from: Area, to: Area) -> Self {
        Self { from, to }
    }

    /// The lines from one corner to all of `to`.
    pub fn cone(apex: Corner, to: Area) -> Self {
        Self::between(Area::between(apex, apex), to)
    }

    /// The squares of row `y` whose inside meets the hull's.
    ///
    /// The hull is the trail of one rectangle that slides and stretches into the other. Its sides
    /// move linearly, so its extremes in a row are where it enters and leaves the row.
    fn columns(self, y: i32) -> Range<i32> {
        let Self { from, to } = self;
        let nearest_in_row = |own: Progress, area: Area| {
            if area.top > y {
                Progress { part: (from.top - y - 1).abs(), whole: (from.top - to.top).abs() }
            } else if area.bottom <= y {
                Progress { part: (from.bottom - y).abs(), whole: (from.bottom - to.bottom).abs() }
            } else {
                own
            }
        };
        let enters = nearest_in_row(Progress::START, from);
        let leaves = nearest_in_row(Progress::END, to);
        let left = enters.floor(from.left, to.left).min(leaves.floor(from.left, to.left));
        let right = enters.ceil(from.right, to.right).max(leaves.ceil(from.right, to.right));
        left..right
    }

    /// Each row that the hull meets, with the columns that it meets there.
    pub fn rows(self) -> impl Iterator<Item = (i32, Range<i32>)> {
        let bounds = self.from.union(self.to);
        (bounds.top..bounds.bottom).map(move |y| (y, self.columns(y)))
    }

    /// The squares whose inside meets the hull's.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.rows().flat_map(|(y, columns)| columns.map(move |x| Square::new(x, y)))
    }

    /// The edges that meet the hull's inside: as it is convex, those between two of its squares.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        let mut previous = 0..0;
        self.rows().flat_map(move |(y, columns)| {
            let above = std::mem::replace(&mut previous, columns.clone());
            let shared = columns.start.max(above.start)..columns.end.min(above.end);
            let square = move |x| Square::new(x, y);
            shared
                .map(square)
                .map(Edge::above)
                .chain(columns.skip(1).map(square).map(Edge::left_of))
        })
    }

    /// Whether the segment from `a` to `b` meets the hull's inside: no line parts the two.
    pub fn meets(self, a: Corner, b: Corner) -> bool {
        let turn = |from: Corner, to: Corner, point: Corner| {
            let (line, offset) = (to - from, point - from);
            (line.x * offset.y - line.y * offset.x).signum()
        };
        let ring = self.outline();
        let mut sides = ring.iter().zip(ring.iter().cycle().skip(1));
        sides.all(|(&from, &to)| turn(from, to, a) > 0 || turn(from, to, b) > 0)
            && [1, -1].into_iter().all(|side| ring.iter().any(|&it| turn(a, b, it) == side))
    }

    /// The hull's vertices, clockwise.
    pub fn outline(self) -> Vec<Corner> {
        let mut ring = Vec::new();
        let pairs = self.from.vertices().into_iter().zip(self.to.vertices());
        for (index, (a, b)) in pairs.enumerate() {
            // Of two like vertices, keep the one farthest out on each of the sides that meet there.
            for side in [(index + 3) % 4, index] {
                let (outward, lead) = (Offset::STRAIGHT[side], a - b);
                ring.push(if lead.x * outward.x + lead.y * outward.y > 0 { a } else { b });
            }
        }
        ring.dedup();
        if ring.first() == ring.last() {
            ring.pop();
        }
        ring
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cone_leaves_out_what_it_only_touches() {
        let cone = Hull::cone(Corner::new(1, 0), Square::new(3, 1).into());
        let names: Vec<String> = cone.squares().map(|square| square.to_string()).collect();
        assert_eq!(names, ["B1", "C1", "D1", "C2", "D2"]);
        let outline = [(1, 0), (4, 1), (4, 2), (3, 2)].map(|(x, y)| Corner::new(x, y));
        assert_eq!(cone.outline(), outline);
    }

    #[test]
    fn the_edges_that_a_cone_meets_are_those_that_it_lists() {
        let all = Area::new(Square::new(0, 0), 6, 5);
        for (apex, target) in all.corners().flat_map(|it| all.squares().map(move |at| (it, at))) {
            let cone = Hull::cone(apex, target.into());
            let listed: Vec<Edge> = cone.edges().collect();
            for edge in all.inner_edges() {
                let [a, b] = edge.ends();
                assert_eq!(cone.meets(a, b), listed.contains(&edge), "{apex} {target} {edge:?}");
            }
        }
    }
}
