//! Zones, and their names.

use super::{Ink, Layer, Scene, Shape, Spot, Stroke, Style, centre, square_at, text_width};
use crate::grid::{Area, Region, Square, SquareSet};
use crate::map::{Figure, Map, Side, Terrain, Zone, ZoneKind};
use crate::text::{excerpt, tr};

/// A zone that is drawn with symmetry has up to this many parts, and each shows the name.
const MOST_NAMED_PARTS: usize = 4;
/// From one line to the next, in ems.
const LEADING: f32 = 1.25;

/// One line of a zone's label, and the size of its type.
type Line = (String, f32);

impl Scene {
    pub(super) fn zones(&mut self, map: &Map, figures: &[Figure], style: &Style) {
        let mut floor = floor(map);
        if style.setup_labels {
            // Nobody moves on a print, so a label can step aside for the figures.
            floor = floor.difference(&figures.iter().map(Figure::space).collect());
        }
        for zone in &map.zones {
            self.zone(zone, &floor, figures, style);
        }
    }

    fn zone(&mut self, zone: &Zone, floor: &Region, figures: &[Figure], style: &Style) {
        let ink = ink(zone);
        if zone.kind != ZoneKind::Label || zone.name.is_empty() {
            if style.outlined {
                let casing = Stroke::dashed(0.08, Ink::Floor.faded(0.7));
                self.outline(Layer::Ground, &zone.squares, casing);
            } else {
                for area in zone.squares.areas() {
                    self.add(Layer::Ground, Shape::area(area, 0.0, ink.faded(0.09)));
                }
            }
            self.outline(Layer::Ground, &zone.squares, Stroke::dashed(0.04, ink.faded(0.8)));
        }
        let purpose = if style.setup_labels { purpose(zone) } else { None };
        if zone.name.is_empty() && purpose.is_none() {
            return;
        }
        let room = |area: Area| if style.sideways { area.height() } else { area.width() };
        let parts = zone.squares.parts().take(MOST_NAMED_PARTS);
        for area in parts.filter_map(|part| roomiest(&part, floor, room)) {
            let lines = lines(&zone.name, purpose.as_deref(), room(area) as f32, style);
            // Scraps of a name between figures are only clutter.
            let ([x, y], half) = (centre(area), extent(&lines)[0] / 2.0);
            let [dx, dy] = if style.sideways { [0.1, half] } else { [half, 0.1] };
            let under =
                Area::from(square_at([x - dx, y - dy])).union(square_at([x + dx, y + dy]).into());
            if purpose.is_some() || !figures.iter().any(|figure| figure.space().overlaps(under)) {
                self.label([x, y], lines, ink, style);
            }
        }
    }

    /// Over a picture it has a plate to be read on.
    fn label(&mut self, [x, y]: Spot, lines: Vec<Line>, ink: Ink, style: &Style) {
        if !lines.iter().any(|&(_, size)| style.shows_text(size)) {
            return;
        }
        let [width, height] = extent(&lines);
        let mut paint = ink.faded(0.8);
        if style.outlined {
            let [dx, dy] = [width / 2.0 + 0.08, height / 2.0];
            let [dx, dy] = if style.sideways { [dy, dx] } else { [dx, dy] };
            let (min, max) = ([x - dx, y - dy], [x + dx, y + dy]);
            self.add(Layer::Ground, Shape::Rect { min, max, fill: Ink::Floor.faded(0.8) });
            paint = Ink::Text.into();
        }
        let mut top = y - height / 2.0;
        for (text, size) in lines {
            self.add(
                Layer::Ground,
                Shape::text([x, top + LEADING * size / 2.0], size, text, paint),
            );
            top += LEADING * size;
        }
    }
}

fn purpose(zone: &Zone) -> Option<String> {
    match (zone.kind, zone.side) {
        (ZoneKind::Setup, Some(Side::Rebel)) => Some(tr!("zone-rebel")),
        (ZoneKind::Setup, Some(Side::Imperial)) => Some(tr!("zone-imperial")),
        (ZoneKind::Setup, None) => Some(tr!("zone-either")),
        (ZoneKind::Centre | ZoneKind::Label, _) => None,
    }
}

/// The name, and under it the purpose: a word to a line if the zone is narrow.
fn lines(name: &str, purpose: Option<&str>, room: f32, style: &Style) -> Vec<Line> {
    let fitting = |text: &str| 1.45 * room / text.chars().count() as f32;
    let (name, purpose) = (excerpt(name).to_uppercase(), purpose.map(str::to_uppercase));
    let mut lines = Vec::new();
    if !name.is_empty() && Some(&name) != purpose.as_ref() {
        let least = if purpose.is_some() { 0.12 } else { 0.3 };
        // A plate hides the picture.
        let most = if style.outlined { 0.35 } else { 0.46 };
        lines.push((name.clone(), fitting(&name).clamp(least, most)));
    }
    if let Some(purpose) = purpose {
        let is_narrow = fitting(&purpose) < 0.2;
        let rows = purpose.split(|letter| is_narrow && letter == ' ');
        let size =
            rows.clone().map(fitting).fold(if style.outlined { 0.24 } else { 0.3 }, f32::min);
        lines.extend(rows.map(|row| (row.to_owned(), size)));
    }
    lines
}

/// How wide and how high `lines` are.
fn extent(lines: &[Line]) -> [f32; 2] {
    let widths = lines.iter().map(|(text, size)| size * text_width(text, true));
    [widths.fold(0.0, f32::max), lines.iter().map(|(_, size)| LEADING * size).sum()]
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
