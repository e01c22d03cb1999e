//! A map being drawn from a file's lines, with a tally of what did not carry over as it was.

use super::document::{Document, Point, Portal};
use super::snap::{Segment, squares_under};
use super::{Choices, Objects, OpenPortals, Outside, finish};
use crate::grid::{Dimensions, Edge, EdgeSet, Run, Square};
use crate::map::{Door, DoorState, Map, Terrain};
use crate::text::{Reason, msg};
use crate::wording::names;

pub fn draw(document: &Document, dimensions: Dimensions, choices: Choices) -> (Map, Vec<Reason>) {
    let mut draft = Draft {
        map: Map::blank(dimensions),
        origin: document.resolution.map_origin,
        drawn: EdgeSet::new(dimensions),
        slanted: EdgeSet::new(dimensions),
        doors: EdgeSet::new(dimensions),
        tally: Tally::default(),
    };
    for line in &document.line_of_sight {
        draft.wall(line);
    }
    for outline in &document.objects_line_of_sight {
        match choices.objects {
            Objects::Ignore => {}
            Objects::Low => draft.low_objects(outline),
            Objects::Walls => draft.wall(outline),
        }
    }
    // The first portal on an edge keeps it, and a door must win over the open frame round it.
    let (open, shut): (Vec<_>, Vec<_>) = document.portals.iter().partition(|it| it.is_open());
    for portal in shut {
        draft.door(portal, DoorState::Auto);
    }
    for portal in open {
        match choices.open_portals {
            OpenPortals::Door => draft.door(portal, DoorState::Auto),
            OpenPortals::Wall => draft.wall(&portal.bounds),
            OpenPortals::Open => draft.door(portal, DoorState::Open),
        }
    }
    if choices.bevel {
        finish::bevel_steps(&mut draft.map, &draft.slanted);
    }
    if choices.outside == Outside::Solid {
        draft.tally.has_no_inside = !finish::fill_outside(&mut draft.map, &draft.drawn);
    }
    (draft.map, draft.tally.notes(document, choices.objects))
}

struct Draft {
    map: Map,
    origin: Point,
    /// The edges that walls run along. The map has none on its border, or under a door.
    drawn: EdgeSet,
    /// Those of them that are steps of a slant or a curve.
    slanted: EdgeSet,
    doors: EdgeSet,
    tally: Tally,
}

impl Draft {
    fn on_the_map(&self, Point { x, y }: Point) -> Point {
        Point { x: x - self.origin.x, y: y - self.origin.y }
    }

    fn wall(&mut self, line: &[Point]) {
        let dimensions = self.map.dimensions();
        for pair in line.windows(2) {
            let segment = Segment(self.on_the_map(pair[0]), self.on_the_map(pair[1]));
            for edge in segment.edges(dimensions) {
                self.drawn.set(edge, true);
                self.map.walls.set(edge, is_inner(edge, dimensions) && !self.doors.contains(edge));
                if segment.is_slanted() {
                    self.slanted.set(edge, true);
                }
            }
            if segment.is_a_point() {
                self.tally.empty_walls += 1;
            } else if segment.leaves(dimensions) {
                self.tally.clipped_walls += 1;
            } else if !segment.is_on_the_grid() {
                self.tally.snapped_walls += 1;
            }
        }
    }

    fn low_objects(&mut self, outline: &[Point]) {
        let outline: Vec<Point> = outline.iter().map(|&point| self.on_the_map(point)).collect();
        for square in squares_under(&outline, self.map.dimensions()) {
            self.map.terrain[square] = Terrain::LowObjects;
        }
    }

    fn door(&mut self, portal: &Portal, state: DoorState) {
        let dimensions = self.map.dimensions();
        let [from, to] = portal.bounds.map(|end| self.on_the_map(end));
        let segment = Segment(from, to);
        let mut edges: Vec<Edge> =
            segment.edges(dimensions).filter(|&it| !self.doors.contains(it)).collect();
        // A slanted door beside the border is not also a way off the map.
        if edges.iter().any(|&edge| is_inner(edge, dimensions)) {
            edges.retain(|&edge| is_inner(edge, dimensions));
        }
        let beside = edges.iter().flat_map(|edge| edge.squares());
        let Some(square) = beside.rev().find(|&square| dimensions.contains(square)) else {
            match segment.middle() {
                square if dimensions.contains(square) => self.tally.dropped_doors.push(square),
                _ => self.tally.clipped_doors += 1,
            }
            return;
        };
        if state == DoorState::Open {
            self.tally.open_doors.push(square);
        }
        if !segment.is_on_the_grid() {
            self.tally.snapped_doors.push(square);
        }
        for &edge in &edges {
            self.doors.set(edge, true);
            self.map.walls.set(edge, false);
        }
        let doors = Run::joining(edges).into_iter().map(|run| Door { state, ..Door::new(run) });
        self.map.doors.extend(doors);
    }
}

fn is_inner(edge: Edge, dimensions: Dimensions) -> bool {
    edge.squares().into_iter().all(|square| dimensions.contains(square))
}

/// Counts of pieces of wall, and a square beside each door.
#[derive(Default)]
struct Tally {
    clipped_walls: usize,
    snapped_walls: usize,
    empty_walls: usize,
    clipped_doors: usize,
    snapped_doors: Vec<Square>,
    dropped_doors: Vec<Square>,
    open_doors: Vec<Square>,
    has_no_inside: bool,
}

impl Tally {
    fn notes(self, document: &Document, objects: Objects) -> Vec<Reason> {
        macro_rules! counted {
            ($id:literal, $kind:literal, $count:expr) => {
                ($count > 0).then(|| msg!($id, count = $count).about($kind, []))
            };
        }
        macro_rules! placed {
            ($id:literal, $kind:literal, $squares:expr) => {
                (!$squares.is_empty()).then(|| {
                    let squares = names::squares($squares.iter().copied());
                    msg!($id, count = $squares.len(), squares = squares).about($kind, $squares)
                })
            };
        }
        let ignored =
            if objects == Objects::Ignore { document.objects_line_of_sight.len() } else { 0 };
        let notes = [
            counted!("uvtt-walls-clipped", "walls_clipped", self.clipped_walls),
            counted!("uvtt-walls-snapped", "walls_snapped", self.snapped_walls),
            counted!("uvtt-walls-empty", "walls_dropped", self.empty_walls),
            counted!("uvtt-doors-clipped", "doors_clipped", self.clipped_doors),
            placed!("uvtt-doors-snapped", "doors_snapped", self.snapped_doors),
            placed!("uvtt-doors-dropped", "doors_dropped", self.dropped_doors),
            placed!("uvtt-doors-open", "doors_open", self.open_doors),
            self.has_no_inside.then(|| msg!("uvtt-no-inside").about("no_inside", [])),
            counted!("uvtt-objects-ignored", "objects_ignored", ignored),
            counted!("uvtt-lights-dropped", "lights_dropped", document.lights.len()),
        ];
        notes.into_iter().flatten().collect()
    }
}
