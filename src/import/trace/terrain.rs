//! Terrain, read off the groups of squares that outlines enclose.

use std::collections::BTreeSet;

use super::Meaning;
use super::doubt::{Cause, Doubt, Place};
use super::evidence::{DOUBTFUL, ENOUGH, Evidence, Sighting, risk};
use crate::grid::{Corner, Dimensions, Edge, EdgeSet, Grid, Square, SquareSet};
use crate::map::{Map, Terrain};

/// The beliefs from which an outline is tried as a region's limit. The lower one bridges faint spots.
const LIMITS: [f32; 2] = [ENOUGH, 0.2];
/// What a wall counts for as part of an outline, since printers leave the outline out along it.
const WALL_CREDIT: f32 = 0.2;

type Patch = BTreeSet<Square>;

/// Draws the terrain on `map`, which has its walls and doors, and lists the close calls.
pub fn read(evidence: &Evidence, map: &mut Map) -> Vec<Doubt> {
    let area = evidence.dimensions.area();
    let ringed = [Terrain::LowObjects, Terrain::Difficult, Terrain::Pit].map(|terrain| {
        let meaning = Meaning::Terrain(terrain);
        // Where two terrains meet, an outline on the edge hides the other's.
        let hides = |it: &Sighting| {
            it.is_on_the_edge()
                && it.reading.meaning != meaning
                && it.reading.belief >= DOUBTFUL.end
        };
        let mut barriers = map.door_edges();
        barriers.extend(map.walls.iter().chain(area.outline()));
        barriers.extend(area.inner_edges().filter(|&edge| evidence.along(edge).iter().any(hides)));
        (terrain, Outlines { evidence, meaning, barriers }.ringed())
    });
    let mut doubts = Vec::new();
    for square in area.squares() {
        let mut ranked = ringed.each_ref().map(|(terrain, rings)| (*terrain, rings[square]));
        ranked.sort_by(|a, b| b.1.belief.total_cmp(&a.1.belief));
        let [(terrain, Ring { belief, rival }), (second, other), _] = ranked;
        let (place, meaning) = (Place::Square(square), Meaning::Terrain(terrain));
        if belief >= ENOUGH {
            map.terrain[square] = terrain;
        }
        if other.belief >= ENOUGH.max(0.8 * belief) {
            doubts.push(Doubt::between(place, meaning, Meaning::Terrain(second)));
        } else if DOUBTFUL.contains(&belief) {
            doubts.push(Doubt { place, meaning, cause: Cause::Faint, risk: risk(belief) });
        } else if let Some(rival) = rival
            && belief >= ENOUGH
        {
            doubts.push(Doubt::between(place, meaning, rival));
        }
    }
    doubts
}

/// The map, cut up along the edges that `divides`.
pub fn regions(dimensions: Dimensions, divides: impl Fn(Edge) -> bool) -> Vec<Patch> {
    let mut unvisited = SquareSet::of(dimensions, dimensions.squares());
    let regions = dimensions.squares().map(|first| unvisited.take_region(first, &divides));
    regions.filter(|region| !region.is_empty()).map(Patch::from_iter).collect()
}

/// How surely a square is ringed, alone or with others.
#[derive(Clone, Copy, Default)]
struct Ring {
    belief: f32,
    /// Another meaning that most of the ring may have.
    rival: Option<Meaning>,
}

/// The lines of one terrain's ink.
struct Outlines<'a> {
    evidence: &'a Evidence,
    meaning: Meaning,
    /// The edges along which its outline may be left out or hidden.
    barriers: EdgeSet,
}

impl Outlines<'_> {
    fn ringed(&self) -> Grid<Ring> {
        let dimensions = self.evidence.dimensions;
        let mut candidates = regions(dimensions, |_| true);
        for limit in LIMITS {
            let is_outline = |edge| self.has_line(edge, limit);
            candidates.extend(regions(dimensions, is_outline));
            candidates
                .extend(regions(dimensions, |it| is_outline(it) || self.barriers.contains(it)));
        }
        let is_mended = |edge| self.has_line(edge, ENOUGH) || self.is_a_break(edge);
        candidates.extend(regions(dimensions, is_mended));
        candidates.extend(regions(dimensions, |it| is_mended(it) || self.barriers.contains(it)));
        candidates.sort_by_key(Patch::len);
        let mut rings = Grid::filled(dimensions, Ring::default());
        for region in candidates {
            // The floor round an area has the area's outline for a limit too, but comes second.
            let is_taken = |square| {
                region.len() > 1 && rings.get(square).is_some_and(|ring| ring.belief >= ENOUGH)
            };
            let ring = self.ring(&region, is_taken);
            for &square in &region {
                if ring.belief > rings[square].belief {
                    rings[square] = ring;
                }
            }
        }
        self.open_holes(&mut rings);
        rings
    }

    fn lines(&self, edge: Edge) -> impl Iterator<Item = &Sighting> {
        self.evidence.along(edge).iter().filter(|it| it.reading.meaning == self.meaning)
    }

    fn has_line(&self, edge: Edge, least: f32) -> bool {
        self.lines(edge).any(|line| line.reading.belief >= least)
    }

    /// Whether `edge` would carry an outline that stops short on to another, or to a barrier.
    fn is_a_break(&self, edge: Edge) -> bool {
        let meeting = |end: Corner| Edge::meeting_at(end).into_iter();
        let is_loose = |end| meeting(end).filter(|&it| self.has_line(it, ENOUGH)).count() == 1;
        let is_held = |end| is_loose(end) || meeting(end).any(|it| self.barriers.contains(it));
        edge.ends().into_iter().any(is_loose) && edge.ends().into_iter().all(is_held)
    }

    /// The mean belief round `region`, without its best quarter: a line or two make no ring.
    fn ring(&self, region: &Patch, is_taken: impl Fn(Square) -> bool) -> Ring {
        let (mut beliefs, mut rivals) = (Vec::new(), Vec::new());
        for (inner, outer) in rim(region) {
            let edge = Edge::between(inner, outer);
            let mut belief = if self.barriers.contains(edge) { WALL_CREDIT } else { 0.0 };
            let own = self.lines(edge).filter(|line| line.sides()[usize::from(inner > outer)]);
            if let Some(line) = own.max_by(|a, b| a.reading.belief.total_cmp(&b.reading.belief))
                && !(line.is_on_the_edge() && is_taken(outer))
            {
                belief = belief.max(line.reading.belief);
                rivals.extend(line.reading.rival);
            }
            beliefs.push(belief);
        }
        let rival = if 2 * rivals.len() >= beliefs.len() { rivals.pop() } else { None };
        beliefs.sort_by(f32::total_cmp);
        beliefs.truncate(beliefs.len() - beliefs.len() / 4);
        Ring { belief: beliefs.iter().sum::<f32>() / beliefs.len() as f32, rival }
    }

    /// An outline on the grid lines doesn't show which side it rings. One that lies wholly within
    /// a single ringed area is that area's inner limit, and has floor in it.
    fn open_holes(&self, rings: &mut Grid<Ring>) {
        let dimensions = self.evidence.dimensions;
        let areas = regions(dimensions, |edge| self.has_line(edge, ENOUGH));
        let mut area_of = Grid::filled(dimensions, 0);
        for (index, area) in areas.iter().enumerate() {
            for &square in area {
                area_of[square] = index;
            }
        }
        for area in &areas {
            let Some((_, first)) = rim(area).next() else { continue };
            let is_hole = rim(area).all(|(_, outer)| {
                rings.get(outer).is_some_and(|ring| ring.belief >= ENOUGH)
                    && area_of.get(outer) == area_of.get(first)
            });
            if is_hole {
                for &square in area {
                    rings[square] = Ring::default();
                }
            }
        }
    }
}

/// Each square of `region` with each of its neighbours that is outside it.
fn rim(region: &Patch) -> impl Iterator<Item = (Square, Square)> {
    let sides = region.iter().flat_map(|&inner| inner.neighbours().map(|outer| (inner, outer)));
    sides.filter(|(_, outer)| !region.contains(outer))
}
