//! Editing in two or four places at once.

use crate::grid::{Area, Dimensions, Region, Transform};
use crate::map::{Map, Side, Symmetry, Zone, ZoneKind};

/// One of the places that an edit is made in.
#[derive(Clone, Copy)]
pub(super) struct Image {
    pub transform: Transform,
    /// Whether it is at the other player's end of the map.
    pub is_opposite: bool,
}

/// The edit's own place comes first.
pub(super) fn images(symmetry: Symmetry, dimensions: Dimensions) -> Vec<Image> {
    let is_wide = dimensions.width() >= dimensions.height();
    let others = match symmetry {
        Symmetry::None => vec![],
        Symmetry::LeftRight => vec![(Transform::FLIP_LEFT_RIGHT, true)],
        Symmetry::TopBottom => vec![(Transform::FLIP_TOP_BOTTOM, true)],
        Symmetry::HalfTurn => vec![(Transform::HALF_TURN, true)],
        Symmetry::Both => vec![
            (Transform::FLIP_LEFT_RIGHT, is_wide),
            (Transform::FLIP_TOP_BOTTOM, !is_wide),
            (Transform::HALF_TURN, true),
        ],
    };
    let image = |(motion, is_opposite): (Transform, bool)| Image {
        transform: motion.within(dimensions.area()),
        is_opposite,
    };
    [(Transform::IDENTITY, false)].into_iter().chain(others).map(image).collect()
}

/// `area`, and then the other places that the map's symmetry repeats it in.
pub fn places_of(area: Area, map: &Map) -> Vec<Area> {
    images(map.symmetry, map.dimensions()).iter().map(|it| it.transform.area(area)).collect()
}

/// Adds `squares` to the zone `own` in every image. Opposite a setup zone lies the other side's.
pub(super) fn extend_zone(map: &mut Map, own: usize, squares: &Region, images: &[Image]) {
    for image in images {
        let added = squares.transformed(image.transform, map.dimensions().area());
        let is_theirs = image.is_opposite && map.zones[own].kind == ZoneKind::Setup;
        if let Some(index) = if is_theirs { opposite_setup(map, own) } else { Some(own) } {
            map.zones[index].squares = map.zones[index].squares.union(&added);
        }
    }
}

/// It is added if there is none.
fn opposite_setup(map: &mut Map, own: usize) -> Option<usize> {
    let (kind, side) = (ZoneKind::Setup, map.zones[own].side.map(Side::opponent));
    let is_opposite =
        |&it: &usize| it != own && (map.zones[it].kind, map.zones[it].side) == (kind, side);
    let found = (0..map.zones.len()).find(is_opposite);
    found.or_else(|| add_zone(map, Zone { kind, side, ..Zone::default() }))
}

/// Returns its index, unless the map has all the zones that it may.
pub(super) fn add_zone(map: &mut Map, zone: Zone) -> Option<usize> {
    (map.zones.len() < Map::MAX_ZONES).then(|| {
        map.zones.push(zone);
        map.zones.len() - 1
    })
}
