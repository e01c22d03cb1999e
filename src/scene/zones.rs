//! Zones, and their names.

use super::{Ink, Layer, Scene, Shape, Stroke, centre, square_at};
use crate::grid::{Area, Region, Square, SquareSet};
use crate::map::{Figure, Map, Side, Terrain, Zone, ZoneKind};
use crate::text::excerpt;

/// A zone that is drawn with symmetry has up to this many parts, and each shows the name.
const MOST_NAMED_PARTS: usize = 4;

impl Scene {
    pub(super) fn zones(&mut self, map: &Map, figures: &[Figure], sideways: bool) {
        let floor = floor(map);
        for zone in &map.zones {
            self.zone(zone, &floor, figures, sideways);
        }
    }

    fn zone(&mut self, zone: &Zone, floor: &Region, figures: &[Figure], sideways: bool) {
        let ink = ink(zone);
        if zone.kind != ZoneKind::Label || zone.name.is_empty() {
            for area in zone.squares.areas() {
                self.add(Layer::Ground, Shape::area(area, 0.0, ink.faded(0.09)));
            }
            self.outline(Layer::Ground, &zone.squares, Stroke::dashed(0.04, ink.faded(0.8)));
        }
        if zone.name.is_empty() {
            return;
        }
        let name = excerpt(&zone.name).to_uppercase();
        let letters = name.chars().count() as f32;
        let room = |area: Area| if sideways { area.height() } else { area.width() };
        let parts = zone.squares.parts().take(MOST_NAMED_PARTS);
        for area in parts.filter_map(|part| roomiest(&part, floor, room)) {
            let size = (1.45 * room(area) as f32 / letters).clamp(0.3, 0.46);
            // Scraps of a name between figures are only clutter.
            let ([x, y], half) = (centre(area), 0.33 * size * letters);
            let [dx, dy] = if sideways { [0.1, half] } else { [half, 0.1] };
            let under =
                Area::from(square_at([x - dx, y - dy])).union(square_at([x + dx, y + dy]).into());
            if !figures.iter().any(|figure| figure.space().overlaps(under)) {
                self.add(Layer::Ground, Shape::text([x, y], size, &name, ink.faded(0.8)));
            }
        }
    }
}

fn floor(map: &Map) -> Region {
    let is_floor = |&at: &Square| map.terrain[at] == Terrain::Floor;
    SquareSet::of(map.dimensions(), map.dimensions().squares().filter(is_floor)).runs().collect()
}

/// The stretch of floor with the most room for a name, or with no floor the whole part.
fn roomiest(part: &Region, floor: &Region, room: impl Fn(Area) -> i32) -> Option<Area> {
    let stretches = part.intersection(floor).areas().into_iter();
    let best = stretches.min_by_key(|&area| (-room(area), -area.width() * area.height()));
    best.or_else(|| part.areas().into_iter().reduce(Area::union))
}

const fn ink(zone: &Zone) -> Ink {
    match (zone.kind, zone.side) {
        (ZoneKind::Setup, Some(Side::Rebel)) => Ink::Rebel,
        (ZoneKind::Setup, Some(Side::Imperial)) => Ink::Text,
        (ZoneKind::Centre, _) => Ink::Accent,
        (ZoneKind::Setup | ZoneKind::Label, _) => Ink::Faint,
    }
}
