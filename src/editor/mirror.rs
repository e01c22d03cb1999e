//! One half of the map copied onto the other, or one quarter onto the other three.

use std::collections::BTreeMap;

use super::Edit;
use super::outlines::Outlines;
use super::rooms::Rooms;
use super::stamp::{clear, copy, drop_emptied_zones, stamp};
use super::symmetry::{Image, images};
use crate::grid::{Area, Corner, Edge, Square};
use crate::map::{Map, Position, Symmetry};
use crate::scene::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    /// It takes in the middle row or column of an odd map.
    pub kept: Area,
    symmetry: Symmetry,
}

impl Mirror {
    /// Keeps the part that `spot` is in. Where the map's symmetry leaves a choice, that is the half
    /// along the nearest side.
    pub fn at([x, y]: Spot, map: &Map) -> Self {
        let all = map.dimensions().area();
        let (across, down) = (x / all.width() as f32 - 0.5, y / all.height() as f32 - 0.5);
        let half = |side: i32, share: f32| {
            if share < 0.0 { (0, (side + 1) / 2) } else { (side / 2, side) }
        };
        let ((left, right), (top, bottom)) = (half(all.width(), across), half(all.height(), down));
        let (columns, rows) = (Area { left, right, ..all }, Area { top, bottom, ..all });
        let (symmetry, kept) = match (map.symmetry, across.abs() >= down.abs()) {
            (Symmetry::LeftRight, _) | (Symmetry::None, true) => (Symmetry::LeftRight, columns),
            (Symmetry::TopBottom, _) | (Symmetry::None, false) => (Symmetry::TopBottom, rows),
            (Symmetry::HalfTurn, true) => (Symmetry::HalfTurn, columns),
            (Symmetry::HalfTurn, false) => (Symmetry::HalfTurn, rows),
            (Symmetry::Both, _) => (Symmetry::Both, columns.intersection(rows)),
        };
        Self { kept, symmetry }
    }

    /// Figures stay where they are.
    pub fn apply(self, position: &Position) -> Edit {
        let (before, mut next) = (&position.map, position.clone());
        let (map, images) = (&mut next.map, images(self.symmetry, before.dimensions()));
        clear(map, &[before.dimensions().area()]);
        stamp(map, &copy(before, self.kept), self.kept.at(), &images);
        drop_emptied_zones(map, &before.zones);
        self.mend_seam(map, &Rooms::of(before), &images);
        // The same doors in another order would be an undo step that changes nothing.
        let sorted = |map: &Map| {
            let mut doors = map.doors.clone();
            doors.sort_unstable_by_key(|door| door.run);
            doors
        };
        if sorted(map) == sorted(before) {
            map.doors.clone_from(&before.doors);
        }
        next.into()
    }

    /// Closes the rooms that the seam cuts and no image completes, and takes off the seam what
    /// belonged to the part that is gone.
    fn mend_seam(self, map: &mut Map, before: &Rooms, images: &[Image]) {
        let room = |at: Square| {
            let sources = images.iter().map(|image| image.transform.square(at));
            sources.filter(|&it| self.kept.contains(it)).filter_map(|it| before.at(it)).max()
        };
        let is_kept = |edge: &Edge| edge.ends().iter().all(|&end| self.kept.touches(end));
        let sources = |edge| images.iter().map(move |it| it.transform.edge(edge)).filter(is_kept);
        let was_free = |end: Corner| {
            let ends = images.iter().map(|image| image.transform.corner(end));
            ends.filter(|&it| self.kept.touches(it))
                .any(|it| before.outlines.free_end(it).is_some())
        };

        let mut now = Outlines::of(map);
        let mut meetings = Meetings::new();
        for edge in map.dimensions().area().inner_edges() {
            let [one, other] = edge.squares().map(room);
            if sources(edge).any(|it| before.doorways.contains(it)) {
                now.closed.set(edge, true);
            } else if one != other && !now.closed.contains(edge) {
                meetings.entry([one.min(other), one.max(other)]).or_default().push(edge);
            }
        }
        close_misfits(map, &mut now, &mut meetings, was_free);
        now.trim(map, |_, end, onward| {
            let is_on_the_seam = sources(Edge::leaving(end, -onward)).count() > 1;
            is_on_the_seam && !was_free(end)
        });
        // What was trimmed may have hidden the end of a room's wall.
        close_misfits(map, &mut now, &mut meetings, was_free);
    }
}

/// The open edges between two spaces that were apart, for each pair. `None` is open ground.
type Meetings = BTreeMap<[Option<usize>; 2], Vec<Edge>>;

/// Walls each meeting, unless it is of two rooms whose walls line up: those become one.
fn close_misfits(
    map: &mut Map,
    now: &mut Outlines,
    meetings: &mut Meetings,
    was_free: impl Fn(Corner) -> bool,
) {
    loop {
        let is_stub = |end| now.free_end(end).is_some() && !was_free(end);
        let misfits = meetings.extract_if(.., |[first, _], edges| {
            first.is_none() || edges.iter().flat_map(|edge| edge.ends()).any(is_stub)
        });
        let walls: Vec<Edge> = misfits.flat_map(|(_, edges)| edges).collect();
        if walls.is_empty() {
            return;
        }
        now.closed.extend(walls.iter().copied());
        map.walls.extend(walls);
    }
}
