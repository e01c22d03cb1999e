//! What is seen along every edge, and how much of it is enough.

use std::collections::HashMap;
use std::ops::Range;

use rayon::prelude::*;

use super::drift::Drift;
use super::inks::{Inks, Reading};
use super::lines::{self, Line};
use super::section::Section;
use super::{Legend, Meaning};
use crate::grid::{Dimensions, Edge};
use crate::import::{Pinned, Point};

/// The belief from which a line is proposed.
pub const ENOUGH: f32 = 0.42;
/// The beliefs that are too near to that for comfort.
pub const DOUBTFUL: Range<f32> = 0.28..0.56;
/// The steps from its edge within which a wall or a door is printed.
const FURTHEST_WALL: f32 = 6.0;
/// And a terrain's outline, which is often inside its square.
const FURTHEST_OUTLINE: f32 = 10.0;
/// A line within these steps of its edge is on it, and so as much one square's as the other's.
const ON_THE_EDGE: f32 = 1.25;

/// How likely it is that a call made on `belief` is wrong: a half at most.
pub fn risk(belief: f32) -> f32 {
    0.5 * (1.0 - (belief - ENOUGH).abs() / ENOUGH).max(0.0)
}

/// A line in one of the legend's inks.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub reading: Reading,
    offset: f32,
}

impl Sighting {
    pub fn is_on_the_edge(&self) -> bool {
        self.offset.abs() <= ON_THE_EDGE
    }

    /// Whether it can be the outline of the edge's first square, and of its second.
    pub fn sides(&self) -> [bool; 2] {
        [self.offset <= ON_THE_EDGE, self.offset >= -ON_THE_EDGE]
    }
}

pub struct Evidence {
    pub dimensions: Dimensions,
    sightings: HashMap<Edge, Vec<Sighting>>,
}

impl Evidence {
    /// Looks once to see where the grid really lies, and then again from there.
    pub fn gather(photo: &Pinned<'_>, dimensions: Dimensions, legend: &Legend) -> Self {
        let first = look(photo, dimensions, |_| [0.0; 2]);
        let inks = learn(legend, &first);
        let belongs_on_the_edge = |(_, line): &(Edge, Line)| match inks.read(line) {
            Some(Reading { meaning: Meaning::Wall | Meaning::Door, belief, .. }) => {
                belief >= ENOUGH
            }
            _ => line.hue.is_none(),
        };
        let drift = Drift::find(dimensions, first.into_iter().filter(belongs_on_the_edge));

        let mut lines = look(photo, dimensions, |edge| drift.at(edge));
        lines.retain(|(_, line)| line.offset.abs() <= FURTHEST_OUTLINE);
        let inks = learn(legend, &lines);
        let mut sightings: HashMap<Edge, Vec<Sighting>> = HashMap::new();
        for (edge, line) in lines {
            let Some(reading) = inks.read(&line) else { continue };
            if matches!(reading.meaning, Meaning::Terrain(_)) || line.offset.abs() <= FURTHEST_WALL
            {
                sightings.entry(edge).or_default().push(Sighting { reading, offset: line.offset });
            }
        }
        Self { dimensions, sightings }
    }

    pub fn along(&self, edge: Edge) -> &[Sighting] {
        self.sightings.get(&edge).map_or(&[], Vec::as_slice)
    }
}

/// The lines along every edge, those of the border included.
fn look(
    photo: &Pinned<'_>,
    dimensions: Dimensions,
    shift: impl Fn(Edge) -> Point + Sync,
) -> Vec<(Edge, Line)> {
    let area = dimensions.area();
    let edges: Vec<Edge> = area.inner_edges().chain(area.outline()).collect();
    let along = |edge| {
        let lines = lines::find(&Section::across(photo, edge, shift(edge)));
        lines.into_iter().map(move |line| (edge, line))
    };
    edges.into_par_iter().flat_map_iter(along).collect()
}

fn learn(legend: &Legend, lines: &[(Edge, Line)]) -> Inks {
    Inks::learn(legend, &lines.iter().map(|&(_, line)| line).collect::<Vec<_>>())
}
