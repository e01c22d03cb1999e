//! Sight between one pair of spaces, by a sweep that is confined to the squares between them.

use super::{Heading, Openings, Sweep};
use crate::board::Walls;
use crate::geometry::Hull;
use crate::grid::{Area, Dimensions};

/// Tables that are filled afresh for each question, and only where its lines can pass.
pub struct Corridor(Openings);

impl Corridor {
    pub fn new(dimensions: Dimensions) -> Self {
        Self(Openings::blank(dimensions))
    }

    /// Whether two spaces on the map see each other.
    pub fn in_sight(&mut self, walls: &Walls, from: Area, to: Area) -> bool {
        let height = walls.dimensions().height();
        let mut rows: Vec<_> = Hull::between(from, to).rows().collect();
        let mut is_seen = false;
        for (heading, lies_ahead) in
            [(Heading::Down, to.bottom > from.top), (Heading::Up, to.top < from.bottom)]
        {
            if lies_ahead && !is_seen {
                self.0.fill(walls, heading, &rows);
                let mut sweep = Sweep::new(&self.0);
                for square in from.squares() {
                    sweep.run(square.x, heading.row(square.y, height), |row, columns| {
                        is_seen |= (to.top..to.bottom).contains(&heading.row(row, height))
                            && columns.start < to.right
                            && to.left < columns.end;
                    });
                }
            }
            rows.reverse();
        }
        is_seen
    }
}
