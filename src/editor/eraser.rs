//! What the eraser means, and what it takes.

use super::aim::{self, Footprint};
use super::reshape::clear_edges;
use super::{Brush, Pen};
use crate::grid::{Edge, Region};
use crate::map::{Map, Terrain};
use crate::scene::{Spot, nearest_edge, square_at};

/// How near, in squares, the eraser must start to a wall or a bevel to mean it.
const REACH: f32 = 0.25;

/// Started on a bevel or a wall, the eraser keeps to those. Otherwise it takes what it covers.
pub(super) fn aim(pen: Pen, trail: &[Spot], map: &Map) -> Footprint {
    let mut footprint = Footprint::empty(map.dimensions());
    let (start, end) = (trail[0], trail[trail.len() - 1]);
    let brush = match pen.tool {
        tool if tool.draws_a_room() => Brush::Rectangle,
        tool if tool.has_a_brush() => pen.brush,
        _ => Brush::Freehand,
    };
    let (corner, (edge, distance)) = (aim::nearest_corner(start), nearest_edge(start));
    let is_near_corner = start.iter().all(|value| (value - value.round()).abs() < REACH);
    let is_drawn = |edge| map.walls.contains(edge) || map.door_on(edge).is_some();
    let is_on_wall = (distance < REACH && is_drawn(edge))
        || (is_near_corner && Edge::meeting_at(corner).into_iter().any(is_drawn));
    let is_click = square_at(start) == square_at(end) && aim::squares_along(trail).len() == 1;
    if is_click && is_near_corner && map.bevels.contains(&corner) {
        footprint.corners.push(corner);
    } else if is_on_wall && (is_click || brush != Brush::Rectangle) {
        footprint.edges.extend(aim::edges_along(trail));
    } else if brush == Brush::Rectangle {
        let area = aim::rectangle(start, end).intersection(map.dimensions().area());
        footprint.squares.extend(area.squares());
        footprint.edges.extend(area.inner_edges());
        footprint.corners.extend(map.bevels.iter().filter(|&&bevel| area.grown(-1).touches(bevel)));
    } else if brush == Brush::Fill {
        footprint.squares = aim::brushed(pen, trail, map);
    } else {
        let squares = aim::squares_along(trail);
        footprint.edges.extend(squares.windows(2).map(|pair| Edge::between(pair[0], pair[1])));
        footprint.squares.extend(squares);
    }
    footprint
}

/// Zones lie under everything else, so they go only when there is nothing else to take.
pub(super) fn erase(map: &mut Map, footprint: &Footprint) {
    let before = map.clone();
    clear_edges(map, &footprint.edges);
    for corner in &footprint.corners {
        map.bevels.remove(corner);
    }
    for square in footprint.squares.iter() {
        map.terrain[square] = Terrain::Floor;
    }
    if *map == before {
        let erased: Region = footprint.squares.runs().collect();
        for zone in &mut map.zones {
            zone.squares = zone.squares.difference(&erased);
        }
    }
}
