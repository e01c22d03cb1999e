//! What is printed on the sheet, and who stands on it.

mod art;
mod door;
mod figure;
mod picture;
mod position;
mod reading;
mod symmetry;
mod terrain;
mod traits;
mod zone;

use std::collections::BTreeSet;

pub use art::{Art, Floor, Skin};
pub use door::{Door, DoorState};
pub use figure::{Figure, FigureId, Side, Size};
pub use picture::Picture;
pub use position::{Position, Rules};
pub use reading::OtherReading;
pub use symmetry::Symmetry;
pub use terrain::Terrain;
pub use traits::Traits;
pub use zone::{Zone, ZoneKind};

pub use crate::ability::{Ability, AbilityKind};
use crate::grid::{Corner, Dimensions, Edge, EdgeSet, Grid, Square};

/// A printed map. Everything on it lies within its dimensions; no two doors share an edge, and no
/// wall lies under a door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub name: String,
    pub author: String,
    pub notes: String,
    pub symmetry: Symmetry,
    pub terrain: Grid<Terrain>,
    /// The walls drawn on edges. The border and the outlines of solid squares need none.
    pub walls: EdgeSet,
    pub bevels: BTreeSet<Corner>,
    pub doors: Vec<Door>,
    pub zones: Vec<Zone>,
    pub picture: Option<Picture>,
    pub art: Option<Art>,
}

impl Map {
    pub const MAX_ZONES: usize = 200;

    pub fn blank(dimensions: Dimensions) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            notes: String::new(),
            symmetry: Symmetry::None,
            terrain: Grid::filled(dimensions, Terrain::Floor),
            walls: EdgeSet::new(dimensions),
            bevels: BTreeSet::new(),
            doors: Vec::new(),
            zones: Vec::new(),
            picture: None,
            art: None,
        }
    }

    pub const fn dimensions(&self) -> Dimensions {
        self.terrain.dimensions()
    }

    /// The terrain of `square`. Off the map, all is solid.
    pub fn terrain_at(&self, square: Square) -> Terrain {
        self.terrain.get(square).copied().unwrap_or(Terrain::Solid)
    }

    /// Whether `edge` is a wall whatever the doors do: drawn, a solid square's side or the border.
    pub fn is_wall(&self, edge: Edge) -> bool {
        self.walls.contains(edge)
            || edge.squares().into_iter().any(|square| self.terrain_at(square) == Terrain::Solid)
    }

    /// The index of the door that covers `edge`.
    pub fn door_on(&self, edge: Edge) -> Option<usize> {
        self.doors.iter().position(|door| door.run.contains(edge))
    }

    /// The indices of the doors that cover any of `edges`, in order.
    pub fn doors_on(&self, edges: impl IntoIterator<Item = Edge>) -> Vec<usize> {
        let mut wanted = EdgeSet::new(self.dimensions());
        wanted.extend(edges);
        let is_wanted =
            |&door: &usize| self.doors[door].run.edges().any(|edge| wanted.contains(edge));
        (0..self.doors.len()).filter(is_wanted).collect()
    }

    /// Every edge that a door covers.
    pub fn door_edges(&self) -> EdgeSet {
        let mut edges = EdgeSet::new(self.dimensions());
        edges.extend(self.doors.iter().flat_map(|door| door.run.edges()));
        edges
    }
}
