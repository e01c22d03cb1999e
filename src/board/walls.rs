//! Everything that counts as a wall: drawn walls, solid squares, closed doors and the border.

use std::sync::OnceLock;

use super::sight::{Heading, Openings};
use crate::grid::{Area, Corner, Dimensions, Edge, EdgeSet, Grid, Offset, Square};
use crate::map::{Map, Terrain};

#[derive(Clone, Debug)]
pub struct Walls {
    dimensions: Dimensions,
    edges: EdgeSet,
    sides: OnceLock<Grid<u8>>,
    /// The sight sweep's tables for each [`Heading`], built when first needed.
    openings: [OnceLock<Openings>; 2],
}

impl Walls {
    pub fn new(map: &Map, door_is_open: impl Fn(usize) -> bool) -> Self {
        let dimensions = map.dimensions();
        let mut edges = map.walls.clone();
        for (square, _) in map.terrain.iter().filter(|(_, terrain)| **terrain == Terrain::Solid) {
            edges.extend(Edge::round(square));
        }
        for (_, door) in map.doors.iter().enumerate().filter(|&(index, _)| !door_is_open(index)) {
            edges.extend(door.run.edges());
        }
        let (width, height) = (dimensions.width(), dimensions.height());
        edges.extend((0..width).flat_map(|x| [0, height].map(|y| Edge::above(Square::new(x, y)))));
        edges
            .extend((0..height).flat_map(|y| [0, width].map(|x| Edge::left_of(Square::new(x, y)))));
        Self { dimensions, edges, sides: OnceLock::new(), openings: Default::default() }
    }

    /// Opens or shuts one door of the map that these walls are of.
    pub(super) fn set_door(&mut self, map: &Map, door: usize, open: bool) {
        for edge in map.doors[door].run.edges() {
            self.edges.set(edge, !open || map.is_wall(edge));
        }
        (self.sides, self.openings) = Default::default();
    }

    pub const fn dimensions(&self) -> Dimensions {
        self.dimensions
    }

    pub fn contains(&self, edge: Edge) -> bool {
        self.edges.contains(edge)
    }

    /// Whether a wall parts two squares that share a side.
    pub fn part(&self, a: Square, b: Square) -> bool {
        self.contains(Edge::between(a, b))
    }

    /// The walls that leave `corner`.
    pub fn at(&self, corner: Corner) -> impl Iterator<Item = Edge> {
        Edge::meeting_at(corner).into_iter().filter(|&edge| self.contains(edge))
    }

    /// A wall that runs through `area`.
    pub fn inside(&self, area: Area) -> Option<Edge> {
        area.inner_edges().find(|&edge| self.contains(edge))
    }

    /// For each square, a bit for each side that has a wall, in the order of [`Offset::STRAIGHT`].
    pub(super) fn sides(&self) -> &Grid<u8> {
        let bits = |at| {
            Edge::round(at)
                .into_iter()
                .rev()
                .fold(0, |bits, side| bits << 1 | u8::from(self.contains(side)))
        };
        self.sides.get_or_init(|| Grid::from_fn(self.dimensions, bits))
    }

    /// The squares that one straight step leads to, with no wall in the way.
    pub fn exits(&self, square: Square) -> impl Iterator<Item = Square> {
        let (sides, neighbours) = (self.sides()[square], square.neighbours());
        (0..4).filter(move |side| sides & 1 << side == 0).map(move |side| neighbours[side])
    }

    /// Whether one of the two ways round the corner between diagonal neighbours has no wall.
    pub fn have_a_way_round(&self, a: Square, b: Square) -> bool {
        let ways = [Square::new(a.x, b.y), Square::new(b.x, a.y)];
        ways.into_iter().any(|via| !self.part(a, via) && !self.part(via, b))
    }

    /// Whether two spaces are adjacent.
    ///
    /// Reading: a square of one touches a square of the other, and those two see each other.
    pub fn adjacent(&self, a: Area, b: Area) -> bool {
        if !a.grown(1).overlaps(b) {
            return false;
        }
        let in_touch = |a: Square, b: Square| match b - a {
            Offset { x: 0, y: 0 } => false,
            Offset { x: 0, .. } | Offset { y: 0, .. } => !self.part(a, b),
            _ => self.have_a_way_round(a, b),
        };
        a.intersection(b.grown(1)).squares().any(|own| {
            let touched = b.intersection(Area::from(own).grown(1));
            touched.squares().any(|other| in_touch(own, other))
        })
    }

    pub(super) fn openings(&self, heading: Heading) -> &Openings {
        self.openings[heading as usize].get_or_init(|| Openings::new(self, heading))
    }
}
