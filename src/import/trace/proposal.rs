//! From the evidence to a map, with a list of the close calls.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::terrain::{self, regions};
use super::{Doubt, Meaning, Place, walls};
use crate::grid::{Edge, EdgeSet, Run, Square};
use crate::map::{Door, Map, Terrain};

/// A sealed area of more squares than this is taken for a room.
const LARGEST_BLOCK: usize = 16;

/// What the tracer makes of a photo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    /// Walls, doors and terrain, with no square solid yet.
    #[serde(with = "crate::files::map_as_text")]
    outlines: Map,
    /// One for each place, the likeliest mistake first.
    pub doubts: Vec<Doubt>,
}

impl Proposal {
    pub(super) fn read(evidence: &Evidence) -> Self {
        let mut outlines = Map::blank(evidence.dimensions);
        let mut doubts = walls::read(evidence, &mut outlines);
        doubts.extend(terrain::read(evidence, &mut outlines));
        doubts.sort_by(|a, b| b.risk.total_cmp(&a.risk));
        let mut places = HashSet::new();
        doubts.retain(|doubt| places.insert(doubt.place));
        Self { outlines, doubts }
    }

    /// What is proposed at `place`.
    pub fn meaning_at(&self, place: Place) -> Meaning {
        let map = &self.outlines;
        match place {
            Place::Edge(edge) if map.walls.contains(edge) => Meaning::Wall,
            Place::Edge(edge) if map.door_on(edge).is_some() => Meaning::Door,
            Place::Square(at) if map.terrain[at] != Terrain::Floor => {
                Meaning::Terrain(map.terrain[at])
            }
            Place::Edge(_) | Place::Square(_) => Meaning::Nothing,
        }
    }

    /// Takes a person's word for what is at `place`, which settles any doubt about it.
    pub fn correct(&mut self, place: Place, meaning: Meaning) {
        let map = &mut self.outlines;
        match (place, meaning) {
            (Place::Square(at), Meaning::Terrain(terrain)) => map.terrain[at] = terrain,
            (Place::Square(at), _) => map.terrain[at] = Terrain::Floor,
            (Place::Edge(edge), _) => {
                let mut doors = map.door_edges();
                doors.set(edge, meaning == Meaning::Door);
                map.doors = Run::joining(doors.iter()).into_iter().map(Door::new).collect();
                map.walls.set(edge, meaning == Meaning::Wall);
            }
        }
        self.doubts.retain(|doubt| doubt.place != place);
    }

    /// The squares of the small, bare areas that are walled all round, as solid blocks are printed.
    pub fn sealed(&self) -> Vec<Square> {
        let map = &self.outlines;
        let is_bare = |&square: &Square| map.terrain[square] == Terrain::Floor;
        let mut areas = regions(map.dimensions(), |edge| map.walls.contains(edge));
        let largest = LARGEST_BLOCK.min(map.dimensions().count() / 4);
        let doors = map.door_edges();
        let has_door = |&square: &Square| Edge::round(square).iter().any(|&it| doors.contains(it));
        areas.retain(|area| {
            area.len() <= largest && area.iter().all(is_bare) && !area.iter().any(has_door)
        });
        areas.into_iter().flatten().collect()
    }

    /// Replaces the walls, doors and terrain of `map`, which has the traced dimensions, and makes
    /// the squares of `solid` solid.
    pub fn draw_on(&self, map: &mut Map, solid: &[Square]) {
        map.terrain = self.outlines.terrain.clone();
        map.doors = self.outlines.doors.clone();
        for &square in solid {
            map.terrain[square] = Terrain::Solid;
        }
        // A solid square's outline needs no walls.
        let is_outline = |edge: Edge| {
            let [first, second] = edge.squares().map(|it| map.terrain[it] == Terrain::Solid);
            first != second
        };
        let mut walls = EdgeSet::new(map.dimensions());
        walls.extend(self.outlines.walls.iter().filter(|&edge| !is_outline(edge)));
        map.walls = walls;
    }
}
