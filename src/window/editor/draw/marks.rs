//! What the editor draws over the map.

use super::gesture::Gesture;
use crate::editor::{self, Footprint, Mirror, Overlap, Pen, Selection, Tool};
use crate::grid::{Area, Dimensions, Region, Run};
use crate::map::{Map, Symmetry, Terrain};
use crate::scene::{Ink, Layer, Scene, Shape, Spot, Stroke, spot};

/// The lines of symmetry, and the squares of the zone being painted: a label's are otherwise unseen.
pub fn pen(marks: &mut Scene, pen: Pen, map: &Map) {
    mirror_lines(marks, map.symmetry, map.dimensions());
    if pen.tool == Tool::Zone
        && let Some(zone) = map.zones.get(pen.zone)
    {
        marks.outline(Layer::Marks, &zone.squares, Stroke::solid(0.07, Ink::Accent));
    }
}

/// Marks what the gesture acts on, or what a click would. Returns the gesture's extent.
pub fn gesture(
    marks: &mut Scene,
    pen: Pen,
    gesture: Option<&Gesture>,
    selection: Option<&Selection>,
    map: &Map,
    pointer: Option<Spot>,
) -> Option<Area> {
    let is_erasing = matches!(gesture, Some(Gesture::Draw(stroke)) if stroke.erases());
    if pen.tool == Tool::Mirror && !is_erasing {
        mirror(marks, Mirror::at(pointer?, map), map.dimensions());
        return None;
    }
    let selected = match gesture {
        Some(&Gesture::Select { start, end }) => {
            Selection::dragged(start, end, map.dimensions()).map(|s| s.area())
        }
        Some(&Gesture::MoveSelection { by, .. }) => {
            selection.map(|s| s.landing(by, map.dimensions()))
        }
        Some(Gesture::Draw(stroke)) => {
            footprint(
                marks,
                &stroke.footprint(map),
                if stroke.erases() { Ink::Bad } else { ink(pen) },
            );
            return stroke.extent(map);
        }
        None => selection.map(Selection::area),
    };
    if let Some(area) = selected {
        for place in editor::places_of(area, map) {
            marks.add(Layer::Tint, Shape::area(place, 0.0, Ink::Accent.faded(0.14)));
            marks.add(Layer::Marks, Shape::outline(place, Stroke::dashed(0.07, Ink::Accent)));
        }
        marks.add(Layer::Marks, Shape::outline(area, Stroke::dashed(0.07, Ink::Text)));
    } else if let Some(at) = pointer {
        footprint(marks, &editor::Stroke::begin(pen, false, at).footprint(map), ink(pen));
    }
    selected
}

/// Outlines the part that is kept, and tints what its images replace.
fn mirror(marks: &mut Scene, Mirror { kept, .. }: Mirror, dimensions: Dimensions) {
    let replaced = Region::from([dimensions.area()]).difference(&[kept].into());
    let tint = |area| Shape::area(area, 0.0, Ink::Warning.faded(0.18));
    marks.extend(Layer::Tint, replaced.areas().into_iter().map(tint));
    marks.add(Layer::Marks, Shape::outline(kept, Stroke::solid(0.12, Ink::Accent)));
}

const fn ink(pen: Pen) -> Ink {
    match pen.tool {
        Tool::Room | Tool::RoundRoom => match pen.overlap {
            Overlap::Separate => Ink::Wall,
            Overlap::Merge => Ink::Accent,
            Overlap::Cut => Ink::Bad,
        },
        Tool::Wall | Tool::Bevel | Tool::Paint(Terrain::Solid) => Ink::Wall,
        Tool::Door => Ink::Door,
        Tool::Paint(Terrain::LowObjects) => Ink::LowObjects,
        Tool::Paint(Terrain::Difficult) => Ink::Difficult,
        Tool::Paint(Terrain::Pit) => Ink::Pit,
        Tool::Paint(Terrain::Floor) => Ink::Faint,
        Tool::Corridor | Tool::Zone | Tool::Select | Tool::Mirror => Ink::Accent,
        Tool::Eraser => Ink::Bad,
    }
}

fn footprint(marks: &mut Scene, footprint: &Footprint, ink: Ink) {
    marks.extend(
        Layer::Tint,
        footprint.squares.runs().map(|run| Shape::area(run, 0.0, ink.faded(0.35))),
    );
    let runs = Run::joining(footprint.edges.iter());
    marks.extend(Layer::Marks, runs.into_iter().map(|run| Shape::bar(run, 0.26, ink.faded(0.5))));
    marks.extend(
        Layer::Marks,
        footprint.corners.iter().map(|&corner| Shape::disc(spot(corner), 0.3, ink.faded(0.6))),
    );
}

fn mirror_lines(marks: &mut Scene, symmetry: Symmetry, dimensions: Dimensions) {
    let [width, height] = spot(dimensions.area().vertices()[2]);
    let stroke = Stroke::dashed(0.05, Ink::Accent.faded(0.7));
    let upright = Shape::segment([width / 2.0, 0.0], [width / 2.0, height], stroke);
    let level = Shape::segment([0.0, height / 2.0], [width, height / 2.0], stroke);
    let lines = match symmetry {
        Symmetry::None => vec![],
        Symmetry::LeftRight => vec![upright],
        Symmetry::TopBottom => vec![level],
        Symmetry::Both => vec![upright, level],
        Symmetry::HalfTurn => {
            vec![Shape::Ring { centre: [width / 2.0, height / 2.0], radius: 0.4, stroke }]
        }
    };
    marks.extend(Layer::Tint, lines);
}
