//! Walls and doors, read off the edges.

use super::doubt::{Cause, Doubt, Place};
use super::evidence::{DOUBTFUL, ENOUGH, Evidence, risk};
use super::inks::Reading;
use super::{Meaning, doors, gaps};
use crate::grid::{Corner, Edge, EdgeSet};
use crate::map::Map;

/// The share that a faint line gains for each end at which it meets a clear wall.
const CONTINUITY: f32 = 0.2;

/// Draws the walls and doors on `map`, and lists the close calls.
pub fn read(evidence: &Evidence, map: &mut Map) -> Vec<Doubt> {
    let seen = |edge, meaning| boldest(evidence, edge, meaning).map_or(0.0, |it| it.belief);
    let is_clear = |edge| seen(edge, Meaning::Wall) >= DOUBTFUL.end;
    let (mut doubts, mut blue) = (Vec::new(), EdgeSet::new(map.dimensions()));
    for edge in map.dimensions().area().inner_edges() {
        for meaning in [Meaning::Wall, Meaning::Door] {
            let Some(reading) = boldest(evidence, edge, meaning) else { continue };
            let is_joined = |&end: &Corner| Edge::meeting_at(end).into_iter().any(is_clear);
            let joints = edge.ends().into_iter().filter(is_joined).count();
            let belief = reading.belief * (1.0 + CONTINUITY * joints as f32);
            if belief >= ENOUGH && meaning == Meaning::Wall {
                map.walls.set(edge, true);
            } else if belief >= ENOUGH && reading.belief >= seen(edge, Meaning::Wall) {
                blue.set(edge, true);
            }
            // Faint blue is art, unless it stands where a door would.
            if meaning == Meaning::Wall || joints > 0 && !is_clear(edge) {
                doubts.extend(close_call(edge, reading, belief));
            }
        }
    }
    doubts.extend(doors::place(map, &blue));
    doubts.extend(walls_read_as_terrain(evidence, map));
    doubts.extend(gaps::find(map, |edge| seen(edge, Meaning::Wall)));
    doubts
}

fn boldest(evidence: &Evidence, edge: Edge, meaning: Meaning) -> Option<Reading> {
    let readings = evidence.along(edge).iter().map(|sighting| sighting.reading);
    readings.filter(|it| it.meaning == meaning).max_by(|a, b| a.belief.total_cmp(&b.belief))
}

/// `belief` is that of the `reading`, with what the walls round it add.
fn close_call(edge: Edge, reading: Reading, belief: f32) -> Option<Doubt> {
    let (place, meaning) = (Place::Edge(edge), reading.meaning);
    if belief >= DOUBTFUL.start && reading.belief < DOUBTFUL.end {
        Some(Doubt { place, meaning, cause: Cause::Faint, risk: risk(belief) })
    } else if belief >= ENOUGH {
        Some(Doubt::between(place, meaning, reading.rival?))
    } else {
        None
    }
}

/// A wall that is missing is the worst mistake, so a line that may be one is asked about, even if
/// it is nearer to a terrain's ink.
fn walls_read_as_terrain(evidence: &Evidence, map: &Map) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for edge in map.dimensions().area().inner_edges().filter(|&edge| !map.walls.contains(edge)) {
        for sighting in evidence.along(edge).iter().filter(|it| it.is_on_the_edge()) {
            let Reading { meaning, belief, rival } = sighting.reading;
            if rival == Some(Meaning::Wall) && belief >= DOUBTFUL.end {
                doubts.push(Doubt::between(Place::Edge(edge), Meaning::Wall, meaning));
            }
        }
    }
    doubts
}
