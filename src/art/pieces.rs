//! Cuts groups of low objects and of solid squares into rectangles, each to be painted as one thing.

use super::spaces::{groups, longer_side};
use crate::grid::{Area, Edge, Grid, Square, SquareSet};
use crate::map::{Map, Terrain};

/// A group that is longer than this is first cut along a fixed lattice, so that an edit at one end
/// does not shift the pieces at the other.
const LONGEST: i32 = 4;
/// Widths and heights, in the order in which they are tried.
const PROPS: &[(i32, i32)] =
    &[(3, 2), (2, 3), (2, 2), (4, 1), (1, 4), (3, 1), (1, 3), (2, 1), (1, 2)];
const ROOFS: &[(i32, i32)] = &[
    (4, 4),
    (4, 3),
    (3, 4),
    (3, 3),
    (4, 2),
    (2, 4),
    (3, 2),
    (2, 3),
    (2, 2),
    (3, 1),
    (1, 3),
    (2, 1),
    (1, 2),
];

/// The piece that each square is in. Most are a piece by themselves.
pub fn of(map: &Map) -> Grid<Area> {
    let (dimensions, doors) = (map.dimensions(), map.door_edges());
    let divides = |edge: Edge| map.walls.contains(edge) || doors.contains(edge);
    let block = |square: Square| (square.x / LONGEST, square.y / LONGEST);
    let mut pieces = Grid::from_fn(dimensions, Area::from);
    for (terrain, sizes) in [(Terrain::LowObjects, PROPS), (Terrain::Solid, ROOFS)] {
        let mut free = SquareSet::of(
            dimensions,
            dimensions.squares().filter(|&it| map.terrain[it] == terrain),
        );
        for (mut squares, bounds) in groups(free.clone(), divides) {
            squares.sort_unstable();
            for &(width, height) in sizes {
                for &first in &squares {
                    let piece = Area::new(first, width, height);
                    let may_join = |square| {
                        free.contains(square)
                            && (longer_side(bounds) <= LONGEST || block(square) == block(first))
                    };
                    if piece.squares().all(may_join) && !piece.inner_edges().any(divides) {
                        for square in piece.squares() {
                            free.set(square, false);
                            pieces[square] = piece;
                        }
                    }
                }
            }
        }
    }
    pieces
}
