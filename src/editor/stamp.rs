//! Rectangles of a map, with all that is drawn in them: copied, cleared and stamped.

use super::reshape::{clear_edges, lay_sheet, remapped, to_origin};
use super::symmetry::{Image, add_zone, extend_zone};
use crate::grid::{Area, Corner, Dimensions, Edge, EdgeSet, Region, Run, Square, Transform};
use crate::map::{Door, Map, Terrain, Zone};

/// What is in `area` and on its outline, as a map of its own.
pub(super) fn copy(map: &Map, area: Area) -> Map {
    let dimensions = Dimensions::new(area.width(), area.height());
    let dimensions = dimensions.expect("a part of a map is no larger than a map");
    let Map { terrain, walls, bevels, doors, mut zones, art, .. } =
        remapped(map, to_origin(area), dimensions);
    zones.retain(|zone| !zone.squares.is_empty());
    Map { terrain, walls, bevels, doors, zones, art, ..Map::blank(dimensions) }
}

/// Replaces what is inside the clip's place, whose top left square is `at`, in each of `images`.
/// Where those overlap, all their copies show.
pub(super) fn stamp(map: &mut Map, clip: &Map, at: Square, images: &[Image]) {
    let (shift, dimensions) =
        (Transform::IDENTITY.shifted(at - Square::new(0, 0)), map.dimensions());
    let area = shift.area(clip.dimensions().area()).intersection(dimensions.area());
    let mut placed = remapped(clip, shift, dimensions);
    let (door_edges, doors) = (placed.door_edges(), std::mem::take(&mut placed.doors));
    let mut covered = EdgeSet::new(dimensions);
    for Image { transform, .. } in images {
        let area = transform.area(area);
        clear_squares(map, area);
        map.bevels.retain(|&bevel| !area.grown(-1).touches(bevel));
        covered.extend(area.inner_edges());
        covered.extend(placed.walls.iter().chain(door_edges.iter()).map(|it| transform.edge(it)));
    }
    clear_edges(map, &covered);
    for image in images {
        lay_sheet(map, &placed, image.transform);
    }
    lay_doors(map, &doors, images);
    for zone in placed.zones.iter().filter(|zone| !zone.squares.is_empty()) {
        let is_alike = |other: &Zone| {
            (&other.name, other.kind, other.side) == (&zone.name, zone.kind, zone.side)
        };
        let blank = Zone { squares: Region::default(), ..zone.clone() };
        if let Some(own) = map.zones.iter().position(is_alike).or_else(|| add_zone(map, blank)) {
            extend_zone(map, own, &zone.squares, images);
        }
    }
}

/// A door that meets its own image makes one wide door with it.
fn lay_doors(map: &mut Map, doors: &[Door], images: &[Image]) {
    let mut taken = EdgeSet::new(map.dimensions());
    for &door in doors {
        let edges = images.iter().flat_map(|image| image.transform.run(door.run).edges());
        for run in Run::joining(edges.filter(|&edge| !taken.contains(edge))) {
            taken.extend(run.edges());
            map.doors.push(Door { run, ..door });
        }
    }
    for edge in taken.iter() {
        map.walls.set(edge, false);
    }
}

/// Empties `areas` and their outlines, but for the walls that they share with their neighbours.
pub(super) fn clear(map: &mut Map, areas: &[Area]) {
    let mut edges = EdgeSet::new(map.dimensions());
    for &area in areas {
        clear_squares(map, area);
        map.bevels.retain(|&bevel| !area.touches(bevel));
        edges.extend(area.inner_edges().chain(area.outline()));
    }
    let shared: Vec<Run> = areas.iter().flat_map(|&it| shared_walls(map, it, &edges)).collect();
    for edge in shared.into_iter().flat_map(Run::edges) {
        if !edge.squares().iter().all(|&at| areas.iter().any(|area| area.contains(at))) {
            edges.set(edge, false);
        }
    }
    clear_edges(map, &edges);
}

/// On each side of `area`, the stretch between the first and the last wall that joins it and is not
/// to be `cleared`.
fn shared_walls(map: &Map, area: Area, cleared: &EdgeSet) -> Vec<Run> {
    let doors = map.door_edges();
    let is_joined = |corner: &Corner| {
        let mut staying = Edge::meeting_at(*corner).into_iter().filter(|&it| !cleared.contains(it));
        staying.any(|edge| map.walls.contains(edge) || doors.contains(edge))
    };
    let corners = area.vertices();
    let stretch = |side: usize| {
        let mut joints =
            Area::between(corners[side], corners[(side + 1) % 4]).corners().filter(is_joined);
        Run::new(joints.next()?, joints.last()?)
    };
    (0..4).filter_map(stretch).collect()
}

/// The zones stay, however few squares they have left, so that a stamp can fill them again.
fn clear_squares(map: &mut Map, area: Area) {
    for square in area.intersection(map.dimensions().area()).squares() {
        map.terrain[square] = Terrain::Floor;
    }
    let cleared = Region::from([area]);
    if let Some(art) = &mut map.art {
        art.lay(None, &cleared);
    }
    for zone in &mut map.zones {
        zone.squares = zone.squares.difference(&cleared);
    }
}

/// Drops the zones that had squares `before` an edit and now have none.
pub(super) fn drop_emptied_zones(map: &mut Map, before: &[Zone]) {
    let mut were_empty = before.iter().map(|zone| zone.squares.is_empty());
    map.zones.retain(|zone| were_empty.next() == Some(true) || !zone.squares.is_empty());
}
