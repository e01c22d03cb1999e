//! Which of the lines in a door's ink are doors.
//!
//! Art has blue lines too: the rims of water and ice, and lights. A door is straight, and stands in
//! a wall. Where most of the blue lines are like that, blue means a door, and all are taken.

use super::Meaning;
use super::doubt::{Cause, Doubt, Place};
use crate::grid::{Corner, Edge, EdgeSet, Run};
use crate::map::{Door, Map};

/// Draws the doors among the `blue` edges on `map`, which has its walls, and asks about the rest.
pub fn place(map: &mut Map, blue: &EdgeSet) -> Vec<Doubt> {
    let lines: Vec<Line> =
        Run::joining(blue.iter()).into_iter().map(|run| Line::of(run, map, blue)).collect();
    let blue_means_door =
        2 * lines.iter().filter(|line| line.may_be_a_door()).count() > lines.len();
    let mut doubts = Vec::new();
    for line @ Line { run, walled_ends, turns, .. } in lines {
        if blue_means_door || line.is_framed() {
            map.doors.push(Door::new(run));
        } else if (walled_ends == 2 || !turns)
            && let Some(edge) = run.edges().find(|&edge| !map.walls.contains(edge))
        {
            let (place, risk) = (Place::Edge(edge), 0.05 + 0.1 * walled_ends as f32);
            doubts.push(Doubt { place, meaning: Meaning::Door, cause: Cause::NoWall, risk });
        }
    }
    for edge in map.door_edges().iter() {
        map.walls.set(edge, false);
    }
    doubts
}

#[derive(Clone, Copy)]
struct Line {
    run: Run,
    walled_ends: usize,
    /// The ends at which a wall carries it straight on.
    ends_in_line: usize,
    /// Whether it goes on round a corner, as an outline does.
    turns: bool,
}

impl Line {
    fn of(run: Run, map: &Map, blue: &EdgeSet) -> Self {
        let meets = |end: Corner, edges: &EdgeSet| {
            Edge::meeting_at(end).into_iter().any(|it| !run.contains(it) && edges.contains(it))
        };
        let ([start, end], step) = (run.ends(), run.axis().step());
        let beyond = [Edge::leaving(start, -step), Edge::leaving(end, step)];
        Self {
            run,
            ends_in_line: beyond.into_iter().filter(|&edge| map.walls.contains(edge)).count(),
            walled_ends: run.ends().into_iter().filter(|&end| meets(end, &map.walls)).count(),
            turns: run.ends().into_iter().any(|end| meets(end, blue)),
        }
    }

    fn is_framed(&self) -> bool {
        self.ends_in_line == 2 || self.walled_ends == 2 && !self.turns
    }

    fn may_be_a_door(&self) -> bool {
        self.is_framed() || self.ends_in_line == 1 && !self.turns
    }
}
