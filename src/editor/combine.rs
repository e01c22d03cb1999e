//! A shape merged with the rooms that it overlaps, or cut out of them.
//!
//! What was closed stays closed, no wall is left that leads nowhere, and a door stays for as long as
//! walls hold both its ends.

use super::outlines::{Outlines, is_inner, outline};
use super::reshape::clear_edges;
use super::rooms::Rooms;
use crate::grid::{Corner, Edge, EdgeSet, Offset, Region, Square, SquareSet};
use crate::map::{Map, Terrain};

/// What becomes of a wall between two rooms that a shape goes through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Partition {
    Removed,
    /// It gets an opening.
    Pierced,
}

pub(super) fn merge(map: &mut Map, shape: &SquareSet, partition: Partition) {
    let rooms = Rooms::under(map, shape);
    let joined = rooms.holding(shape.iter());
    let is_joined = |at: Square| rooms.at(at).is_some_and(|room| joined.contains(&room));
    for at in shape.iter() {
        if map.terrain[at] == Terrain::Solid {
            map.terrain[at] = Terrain::Floor;
        }
        for edge in Edge::round(at).into_iter().filter(|&edge| is_inner(edge, shape)) {
            map.walls.set(edge, false);
        }
    }
    let facing_away = outline(shape).filter(|&edge| !is_joined(outside(edge, shape)));
    wall_up(map, facing_away, &rooms);

    let (before, doors) = (&rooms.outlines, map.door_edges());
    let is_a_jamb = |now: &Outlines, end, onward: Offset| {
        let last = Edge::leaving(end, -onward);
        let was_closed = |edge, _| before.closed.contains(edge);
        !doors.contains(last)
            && !rooms.doorways.contains(last)
            && now.gap(end, onward, was_closed).is_some()
    };
    tidy(map, &rooms, shape, |now, end, onward| {
        partition == Partition::Pierced && is_a_jamb(now, end, onward)
    });
}

/// The shape becomes open ground, or solid where it would be a hole with no way in.
pub(super) fn cut(map: &mut Map, shape: &SquareSet) {
    let rooms = Rooms::under(map, shape);
    let is_in_a_room = |at: Square| rooms.at(at).is_some();
    let is_kept = |at: Square| is_in_a_room(at) && !shape.contains(at);
    let mut cleared = EdgeSet::new(map.dimensions());
    let of_rooms = shape.iter().filter(|&at| is_in_a_room(at)).flat_map(Edge::round);
    cleared.extend(of_rooms.filter(|edge| !edge.squares().into_iter().any(is_kept)));

    for part in shape.runs().collect::<Region>().parts() {
        let is_ground = |at: Square| rooms.is_ground(map, at);
        if !part.iter().any(|at| is_ground(at) || at.neighbours().into_iter().any(is_ground)) {
            for at in part.iter() {
                map.terrain[at] = Terrain::Solid;
                cleared.extend(Edge::round(at));
            }
        }
    }
    clear_edges(map, &cleared);
    wall_up(map, outline(shape).filter(|&edge| is_kept(outside(edge, shape))), &rooms);
    tidy(map, &rooms, shape, |_, _, _| false);
}

/// The square beyond an edge of the outline of `shape`.
fn outside(edge: Edge, shape: &SquareSet) -> Square {
    let [first, second] = edge.squares();
    if shape.contains(first) { second } else { first }
}

/// Leaves the doors and the doorways as they are.
fn wall_up(map: &mut Map, edges: impl Iterator<Item = Edge>, rooms: &Rooms) {
    let doors = map.door_edges();
    for edge in edges {
        if !map.is_wall(edge) && !doors.contains(edge) && !rooms.doorways.contains(edge) {
            map.walls.set(edge, true);
        }
    }
}

/// Takes off what the shape has left loose, but for the ends that `may_stay`, and the bevels of the
/// corners that it has changed.
fn tidy(
    map: &mut Map,
    rooms: &Rooms,
    shape: &SquareSet,
    may_stay: impl Fn(&Outlines, Corner, Offset) -> bool,
) {
    let (before, mut now) = (&rooms.outlines, Outlines::of(map));
    now.closed.extend(rooms.doorways.iter().filter(|&edge| !is_inner(edge, shape)));
    now.trim(map, |now, end, onward| {
        let is_new = before.free_end(end) != Some(onward);
        (is_new || is_inner(Edge::leaving(end, -onward), shape)) && !may_stay(now, end, onward)
    });
    map.bevels.retain(|&corner| before.at(corner) == now.at(corner));
}
