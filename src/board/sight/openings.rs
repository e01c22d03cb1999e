//! The walls as the sweep wants them: for each row, the openings by which lines enter it.

use std::ops::Range;

use crate::board::Walls;
use crate::grid::{Dimensions, Edge, Square};

/// Which way a sweep travels. Its rows are numbered in that direction.
#[derive(Clone, Copy, Debug)]
pub enum Heading {
    Down,
    Up,
}

impl Heading {
    /// Turns a row of the map into a row of the sweep, and back.
    pub const fn row(self, y: i32, height: i32) -> i32 {
        match self {
            Self::Down => y,
            Self::Up => height - 1 - y,
        }
    }
}

/// A stretch of a row between two vertical grid lines.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub left: u8,
    pub right: u8,
}

/// A stretch of the line between two rows that no wall touches, except at its ends.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub gap: Span,
    /// The part of the next row, from wall to wall, that it leads into.
    pub room: Span,
    /// Where the next opening out of the same row begins.
    pub next: u8,
}

impl Opening {
    /// Lies off every map.
    const NONE: Self = Self {
        gap: Span { left: u8::MAX, right: u8::MAX },
        room: Span { left: 0, right: 0 },
        next: u8::MAX,
    };
}

#[derive(Clone, Debug)]
pub struct Openings {
    stride: usize,
    /// For each square, the part of its row from wall to wall.
    rooms: Vec<Span>,
    /// For each square, the first opening out of its row that is not wholly left of it.
    exits: Vec<Opening>,
}

impl Openings {
    pub fn new(walls: &Walls, heading: Heading) -> Self {
        let (width, height) = (walls.dimensions().width(), walls.dimensions().height());
        let rows: Vec<_> = (0..height).map(|row| (heading.row(row, height), 0..width)).collect();
        let mut openings = Self::blank(walls.dimensions());
        openings.fill(walls, heading, &rows);
        openings
    }

    pub fn blank(dimensions: Dimensions) -> Self {
        // A spare column lets the sweep ask about the right border like any other place.
        let stride = dimensions.width() as usize + 1;
        let count = stride * dimensions.height() as usize;
        Self { stride, rooms: vec![Span::default(); count], exits: vec![Opening::NONE; count] }
    }

    /// Works out a part of the map, as if a wall ran round it. `rows` has each of its rows, in the
    /// order of the sweep: the `y` on the map, and the columns.
    pub fn fill(&mut self, walls: &Walls, heading: Heading, rows: &[(i32, Range<i32>)]) {
        let start = |y| heading.row(y, walls.dimensions().height()) as usize * self.stride;
        for &(y, ref columns) in rows {
            let (rooms, mut left) = (&mut self.rooms[start(y)..], columns.start as u8);
            for right in columns.start + 1..=columns.end {
                if right == columns.end || walls.contains(Edge::left_of(Square::new(right, y))) {
                    rooms[left.into()..right as usize].fill(Span { left, right: right as u8 });
                    left = right as u8;
                }
            }
            self.exits[start(y)..][columns.start as usize..columns.end as usize]
                .fill(Opening::NONE);
        }

        for [(y, columns), (next_y, next_columns)] in rows.array_windows() {
            let (above, below) = (&self.rooms[start(*y)..], &self.rooms[start(*next_y)..]);
            let exits = &mut self.exits[start(*y)..];
            let is_open =
                |x: u8| !walls.part(Square::new(x.into(), *y), Square::new(x.into(), *next_y));
            let mut latest = columns.start as usize..columns.start as usize;
            let mut x = columns.start.max(next_columns.start) as u8;
            while i32::from(x) < columns.end.min(next_columns.end) {
                let (left, room) = (x, below[x as usize]);
                let limit = room.right.min(above[x as usize].right);
                while x < limit && is_open(x) {
                    x += 1;
                }
                if x == left {
                    x += 1;
                } else {
                    for before in &mut exits[latest.clone()] {
                        before.next = left;
                    }
                    latest = latest.end..x.into();
                    let gap = Span { left, right: x };
                    exits[latest.clone()].fill(Opening { gap, room, ..Opening::NONE });
                }
            }
        }
    }

    pub fn room(&self, x: i32, row: i32) -> Span {
        self.rooms[row as usize * self.stride + x as usize]
    }

    /// The first opening out of `row` that reaches past `x`. If none does, it lies off the map.
    pub fn exit(&self, x: i32, row: i32) -> Opening {
        self.exits[row as usize * self.stride + x as usize]
    }
}
