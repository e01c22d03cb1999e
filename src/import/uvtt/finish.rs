//! The choices that depend on the shape of the walls, and so come after them all.

use crate::grid::{Edge, EdgeSet, SquareSet};
use crate::map::{Map, Terrain};

/// Makes solid what can be reached from beyond the border. `drawn` has every edge that a wall runs
/// along, those of the border too. If that would leave no floor, it does nothing and says `false`.
pub fn fill_outside(map: &mut Map, drawn: &EdgeSet) -> bool {
    let (dimensions, doors) = (map.dimensions(), map.door_edges());
    let divides = |edge| drawn.contains(edge) || doors.contains(edge);
    let mut inside = SquareSet::of(dimensions, dimensions.squares());
    let open_border = dimensions.area().outline().filter(|&edge| !divides(edge));
    for square in open_border.flat_map(Edge::squares) {
        inside.take_region(square, divides);
    }
    if inside.is_empty() {
        return false;
    }
    for square in dimensions.squares().filter(|&square| !inside.contains(square)) {
        map.terrain[square] = Terrain::Solid;
        // A solid square's outline needs no walls.
        for edge in Edge::round(square) {
            map.walls.set(edge, false);
        }
    }
    true
}

/// Bevels each corner at which a wall turns into or out of one of the `slanted` edges.
pub fn bevel_steps(map: &mut Map, slanted: &EdgeSet) {
    let doors = map.door_edges();
    for corner in slanted.iter().flat_map(Edge::ends) {
        let meeting = Edge::meeting_at(corner);
        let walls: Vec<Edge> =
            meeting.into_iter().filter(|&edge| map.walls.contains(edge)).collect();
        let is_a_step = matches!(walls[..], [first, second] if first.axis != second.axis);
        if is_a_step && !meeting.into_iter().any(|edge| doors.contains(edge)) {
            map.bevels.insert(corner);
        }
    }
}
