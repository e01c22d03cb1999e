//! Whole pieces of map: turned, resized and laid on one another.

use super::Edit;
use crate::grid::{Area, Dimensions, EdgeSet, Offset, Region, Run, Transform};
use crate::map::{Art, Door, Map, Picture, Position, Zone};

/// The whole position turned or flipped, figures and all.
pub fn transformed(position: &Position, motion: Transform) -> Edit {
    let dimensions = position.map.dimensions();
    let after = if motion.swaps_axes() { dimensions.transposed() } else { dimensions };
    remapped_position(position, motion.within(dimensions.area()), after)
}

/// The position with its sides moved to those of `bounds`, if that is a size that a map may have.
pub fn resized(position: &Position, bounds: Area) -> Option<Edit> {
    let dimensions = Dimensions::new(bounds.width(), bounds.height())?;
    let mut kept = position.clone();
    let inside = Region::from([bounds]);
    kept.map
        .zones
        .retain(|zone| zone.squares.is_empty() || !zone.squares.intersection(&inside).is_empty());
    // Taken off first, so that they are reported by the squares that they stood on.
    let cut_off: Vec<_> =
        kept.figures.extract_if(.., |figure| !bounds.encloses(figure.space())).collect();
    let mut edit = remapped_position(&kept, to_origin(bounds), dimensions);
    edit.buried.extend(cut_off);
    Some(edit)
}

pub(super) fn to_origin(area: Area) -> Transform {
    Transform::IDENTITY.shifted(Offset::new(-area.left, -area.top))
}

fn remapped_position(position: &Position, transform: Transform, dimensions: Dimensions) -> Edit {
    let mut figures = position.figures.clone();
    for figure in &mut figures {
        figure.at = transform.area(figure.space()).at();
    }
    Position { map: remapped(&position.map, transform, dimensions), figures, rules: position.rules }
        .into()
}

/// What lands on a map of `dimensions` when all of `map` is moved by `transform`.
pub(super) fn remapped(map: &Map, transform: Transform, dimensions: Dimensions) -> Map {
    let moved_zone = |zone: &Zone| Zone {
        squares: zone.squares.transformed(transform, dimensions.area()),
        name: zone.name.clone(),
        ..*zone
    };
    let moved_picture = |picture: &Picture| Picture {
        corners: picture.corners.map(|c| transform.corner(c)),
        ..picture.clone()
    };
    let mut moved = Map {
        name: map.name.clone(),
        author: map.author.clone(),
        notes: map.notes.clone(),
        symmetry: if transform.swaps_axes() { map.symmetry.transposed() } else { map.symmetry },
        zones: map.zones.iter().map(moved_zone).collect(),
        picture: map.picture.as_ref().map(moved_picture),
        art: map.art.as_ref().map(|art| Art::new(art.skin, art.seed)),
        ..Map::blank(dimensions)
    };
    lay_sheet(&mut moved, map, transform);
    moved
}

/// Lays the terrain, walls, bevels, doors and floors of `source` on `map`. What falls off is lost.
/// Of two terrains on one square, the one that hinders more stays.
pub(super) fn lay_sheet(map: &mut Map, source: &Map, transform: Transform) {
    let bounds = map.dimensions().area();
    for (square, &terrain) in source.terrain.iter() {
        let square = transform.square(square);
        if bounds.contains(square) {
            map.terrain[square] = terrain.max(map.terrain[square]);
        }
    }
    if let (Some(art), Some(source)) = (&mut map.art, &source.art) {
        art.lay_from(source, transform, bounds);
    }
    map.walls.extend(source.walls.iter().map(|edge| transform.edge(edge)));
    let bevels = source.bevels.iter().map(|&bevel| transform.corner(bevel));
    map.bevels.extend(bevels.filter(|&bevel| bounds.touches(bevel)));
    for door in &source.doors {
        let edges = transform
            .run(door.run)
            .edges()
            .filter(|edge| edge.ends().iter().all(|&end| bounds.touches(end)));
        map.doors.extend(Run::joining(edges).into_iter().map(|run| Door { run, ..*door }));
    }
}

/// Takes walls and doors off `edges`. A door that loses its middle becomes two.
pub(super) fn clear_edges(map: &mut Map, edges: &EdgeSet) {
    for edge in edges.iter() {
        map.walls.set(edge, false);
    }
    for door in std::mem::take(&mut map.doors) {
        if door.run.edges().any(|edge| edges.contains(edge)) {
            let left = door.run.edges().filter(|&edge| !edges.contains(edge));
            map.doors.extend(Run::joining(left).into_iter().map(|run| Door { run, ..door }));
        } else {
            map.doors.push(door);
        }
    }
}

/// Puts `door` in place of whatever is on its edges, unless it is there already.
pub(super) fn add_door(map: &mut Map, door: Door) {
    if map.doors.iter().all(|other| other.run != door.run) {
        let mut edges = EdgeSet::new(map.dimensions());
        edges.extend(door.run.edges());
        clear_edges(map, &edges);
        map.doors.push(door);
    }
}
