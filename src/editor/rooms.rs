//! Which squares are in rooms and which are open ground. A map stores only walls, so this is read
//! from them.

use std::collections::BTreeSet;

use super::outlines::Outlines;
use crate::grid::{Area, Edge, EdgeSet, Grid, Square, SquareSet};
use crate::map::{Map, Terrain};

/// A gap in a wall that is no wider than this still parts two rooms.
const WIDEST_DOORWAY: usize = 3;

/// Squares that are joined across open edges, or else a block of solid ones.
struct Space {
    size: usize,
    bounds: Area,
    is_a_room: bool,
}

pub(super) struct Rooms {
    space_of: Grid<usize>,
    spaces: Vec<Space>,
    /// The gaps without a door that lead from one space to another.
    pub doorways: EdgeSet,
    /// With the doorways closed.
    pub outlines: Outlines,
}

impl Rooms {
    /// A space is open ground if it has a third of the border, or is the largest and has any.
    pub fn of(map: &Map) -> Self {
        let (dimensions, mut outlines) = (map.dimensions(), Outlines::of(map));
        let gaps = gaps(map, &outlines);
        let is_solid = |at: Square| map.terrain_at(at) == Terrain::Solid;
        let divides = |edge: Edge| match edge.squares().map(is_solid) {
            [true, true] => false,
            _ => outlines.closed.contains(edge) || gaps.contains(edge),
        };
        let mut left = SquareSet::of(dimensions, dimensions.squares());
        let (mut space_of, mut spaces) = (Grid::filled(dimensions, 0), Vec::new());
        for start in dimensions.squares() {
            let squares = left.take_region(start, divides);
            let Some(bounds) = Area::holding(squares.iter().copied()) else { continue };
            for &at in &squares {
                space_of[at] = spaces.len();
            }
            spaces.push(Space { size: squares.len(), bounds, is_a_room: !is_solid(start) });
        }

        let mut borders = vec![0; spaces.len()];
        for at in dimensions.area().outline().flat_map(Edge::squares) {
            if let Some(&space) = space_of.get(at) {
                borders[space] += 1;
            }
        }
        let whole_border = 2 * (dimensions.width() + dimensions.height());
        let largest = spaces.iter().map(|space| space.size).max();
        for (space, border) in spaces.iter_mut().zip(borders) {
            if 3 * border >= whole_border || (border > 0 && Some(space.size) == largest) {
                space.is_a_room = false;
            }
        }

        let mut doorways = EdgeSet::new(dimensions);
        let parts_spaces = |gap: &Edge| space_of[gap.squares()[0]] != space_of[gap.squares()[1]];
        doorways.extend(gaps.iter().filter(parts_spaces));
        outlines.closed.extend(doorways.iter());
        Self { space_of, spaces, doorways, outlines }
    }

    /// As [`Rooms::of`], but for a `shape` that is away from open ground, a yard round a room that
    /// it overlaps counts as that.
    pub fn under(map: &Map, shape: &SquareSet) -> Self {
        let mut rooms = Self::of(map);
        let round_it = || shape.iter().flat_map(Square::neighbours);
        if round_it().any(|at| rooms.is_ground(map, at)) {
            return rooms;
        }
        let overlapped: Vec<Area> =
            rooms.holding(shape.iter()).iter().map(|&it| rooms.spaces[it].bounds).collect();
        let near = rooms.holding(round_it());
        let largest = near.iter().map(|&room| rooms.spaces[room].size).max();
        for room in near {
            let space = &mut rooms.spaces[room];
            let inside = space.bounds.grown(-1);
            if Some(space.size) == largest && !inside.is_empty() {
                space.is_a_room = !overlapped.iter().any(|&other| inside.encloses(other));
            }
        }
        rooms
    }

    pub fn at(&self, square: Square) -> Option<usize> {
        self.space_of.get(square).copied().filter(|&space| self.spaces[space].is_a_room)
    }

    pub fn is_ground(&self, map: &Map, square: Square) -> bool {
        self.at(square).is_none() && map.terrain_at(square) != Terrain::Solid
    }

    /// The rooms that hold any of `squares`.
    pub fn holding(&self, squares: impl Iterator<Item = Square>) -> BTreeSet<usize> {
        squares.filter_map(|square| self.at(square)).collect()
    }
}

/// The edges that would carry a wall on from its free end to a wall nearby. A gap of more than one
/// must have the same wall go on beyond it, or every alley beside a wall's end would be a room.
fn gaps(map: &Map, outlines: &Outlines) -> EdgeSet {
    let mut gaps = EdgeSet::new(map.dimensions());
    for corner in map.dimensions().area().corners() {
        if let Some(onward) = outlines.free_end(corner)
            && let Some(gap) = outlines.gap(corner, onward, |_, passed| passed < WIDEST_DOORWAY)
        {
            let far_end = gap.iter().fold(corner, |end, _| end + onward);
            if gap.len() == 1 || outlines.closed.contains(Edge::leaving(far_end, onward)) {
                gaps.extend(gap);
            }
        }
    }
    gaps
}
