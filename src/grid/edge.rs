//! Edges, where walls and doors stand, and straight runs of them.

use serde::{Deserialize, Serialize};

use super::{Corner, Offset, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    /// One step rightward or downward.
    pub const fn step(self) -> Offset {
        match self {
            Self::Horizontal => Offset::new(1, 0),
            Self::Vertical => Offset::new(0, 1),
        }
    }

    pub const fn crosswise(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }
}

/// One side of a square: the same value from either of its two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Edge {
    /// The left or upper end.
    pub start: Corner,
    pub axis: Axis,
}

impl Edge {
    pub const fn above(square: Square) -> Self {
        Self { start: square.top_left(), axis: Axis::Horizontal }
    }

    pub const fn left_of(square: Square) -> Self {
        Self { start: square.top_left(), axis: Axis::Vertical }
    }

    /// The edge between two squares that share a side.
    pub fn between(a: Square, b: Square) -> Self {
        debug_assert_eq!((a - b).steps(), 1);
        if a.y == b.y { Self::left_of(a.max(b)) } else { Self::above(a.max(b)) }
    }

    /// The edge that leaves `corner` by the straight `step`.
    pub fn leaving(corner: Corner, step: Offset) -> Self {
        let axis = if step.y == 0 { Axis::Horizontal } else { Axis::Vertical };
        Self { start: corner.min(corner + step), axis }
    }

    /// The four edges that meet at `corner`, in the order of [`Offset::STRAIGHT`].
    pub fn meeting_at(corner: Corner) -> [Self; 4] {
        Offset::STRAIGHT.map(|step| Self::leaving(corner, step))
    }

    /// The four sides of `square`, in the order of [`Offset::STRAIGHT`].
    pub fn round(square: Square) -> [Self; 4] {
        square.neighbours().map(|next| Self::between(square, next))
    }

    pub fn ends(self) -> [Corner; 2] {
        [self.start, self.start + self.axis.step()]
    }

    /// The squares on either side, upper or left first. On the border one is off the map.
    pub fn squares(self) -> [Square; 2] {
        let after = Square::new(self.start.x, self.start.y);
        [after + -self.axis.crosswise().step(), after]
    }

    /// Whether this edge, drawn on, would pass through `corner`.
    pub fn in_line_with(self, corner: Corner) -> bool {
        match self.axis {
            Axis::Horizontal => self.start.y == corner.y,
            Axis::Vertical => self.start.x == corner.x,
        }
    }
}

/// One or more edges in a straight line, from left to right or from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Run {
    start: Corner,
    end: Corner,
}

impl Run {
    /// The run between two different corners on one grid line.
    pub fn new(a: Corner, b: Corner) -> Option<Self> {
        ((a.x == b.x) != (a.y == b.y)).then(|| Self { start: a.min(b), end: a.max(b) })
    }

    /// Joins edges into the fewest runs, in reading order.
    pub fn joining(edges: impl IntoIterator<Item = Edge>) -> Vec<Self> {
        let mut edges: Vec<Edge> = edges.into_iter().collect();
        edges.sort_unstable_by_key(|&Edge { start, axis }| match axis {
            Axis::Horizontal => (axis, start.y, start.x),
            Axis::Vertical => (axis, start.x, start.y),
        });
        edges.dedup();
        let continues = |a: &Edge, b: &Edge| a.axis == b.axis && a.ends()[1] == b.start;
        let mut runs: Vec<Self> = edges
            .chunk_by(continues)
            .map(|run| Self { start: run[0].start, end: run[run.len() - 1].ends()[1] })
            .collect();
        runs.sort_unstable();
        runs
    }

    pub const fn ends(self) -> [Corner; 2] {
        [self.start, self.end]
    }

    pub const fn axis(self) -> Axis {
        if self.start.y == self.end.y { Axis::Horizontal } else { Axis::Vertical }
    }

    pub fn edges(self) -> impl Iterator<Item = Edge> {
        let axis = self.axis();
        std::iter::successors(Some(self.start), move |&corner| Some(corner + axis.step()))
            .take_while(move |&corner| corner != self.end)
            .map(move |start| Edge { start, axis })
    }

    pub fn contains(self, edge: Edge) -> bool {
        edge.axis == self.axis()
            && edge.in_line_with(self.start)
            && (self.start..self.end).contains(&edge.start)
    }
}

impl From<Edge> for Run {
    fn from(edge: Edge) -> Self {
        let [start, end] = edge.ends();
        Self { start, end }
    }
}
