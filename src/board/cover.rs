//! Cover: what the lines from one of the attacker's corners to the target pass through.
//!
//! Reading: a line that only touches or runs along something does not pass through it, and a
//! bevelled corner is a full corner.

use super::cover_otherwise::{outlasts_bevels, touched};
use super::{Board, Piece};
use crate::geometry::Hull;
use crate::grid::{Area, Corner, Edge, Offset, Square};
use crate::map::{FigureId, OtherReading, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    Wall(Edge),
    Figure(FigureId),
    LowObjects(Square),
}

/// The target as it looks from one corner of the attacker's space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CornerView {
    pub corner: Corner,
    pub obstacles: Vec<Obstacle>,
}

impl CornerView {
    pub const fn is_clear(&self) -> bool {
        self.obstacles.is_empty()
    }
}

impl Board {
    /// Whether a target that is in sight has cover: it is not adjacent, and no corner is clear.
    pub fn has_cover(&self, attacker: Piece, target: Piece) -> bool {
        !self.walls.adjacent(attacker.space(), target.space())
            && (attacker.space().corners())
                .all(|corner| self.obstacles(attacker, corner, target).next().is_some())
    }

    /// The view from each of the attacker's corners, in reading order.
    pub fn corner_views(&self, attacker: Piece, target: Piece) -> Vec<CornerView> {
        let view = |corner| {
            let mut obstacles: Vec<Obstacle> = self.obstacles(attacker, corner, target).collect();
            obstacles.sort_unstable();
            obstacles.dedup();
            CornerView { corner, obstacles }
        };
        attacker.space().corners().map(view).collect()
    }

    fn obstacles(
        &self,
        attacker: Piece,
        corner: Corner,
        target: Piece,
    ) -> impl Iterator<Item = Obstacle> {
        let cone = Hull::cone(corner, target.space());
        let touching_counts = self.reads(OtherReading::TouchingGivesCover);
        let (touched_edges, mut touched_squares) =
            if touching_counts { touched(corner, target.space()) } else { Default::default() };
        touched_squares.retain(|&square| self.dimensions().contains(square));
        let edges = cone.edges().filter(move |edge| touching_counts || !edge.in_line_with(corner));
        let crossed = edges.chain(touched_edges).filter(move |&edge| {
            self.walls.contains(edge)
                && (!self.reads(OtherReading::BevelsCutCover)
                    || outlasts_bevels(self.map(), &self.walls, edge, corner, target.space()))
        });
        let walls = self.fence(attacker.space(), corner, target.space()).chain(crossed);
        let squares = cone.squares().chain(touched_squares).flat_map(move |square| {
            let figure = self.screening_figure(attacker, square);
            let figure = figure.filter(|&id| Some(id) != target.figure).map(Obstacle::Figure);
            let low =
                self.low_objects_count(attacker, square).then_some(Obstacle::LowObjects(square));
            figure.into_iter().chain(low)
        });
        walls.map(Obstacle::Wall).chain(squares)
    }

    /// The figure on `square`, if it can give cover against `attacker`. Against a Sniper none does.
    pub fn screening_figure(&self, attacker: Piece, square: Square) -> Option<FigureId> {
        if attacker.traits.sniper { None } else { self.occupant_besides(attacker, square) }
    }

    /// Whether `square` has low objects, other than in or adjacent to the attacker's space.
    pub fn low_objects_count(&self, attacker: Piece, square: Square) -> bool {
        self.map().terrain[square] == Terrain::LowObjects
            && !attacker.space().contains(square)
            && !self.walls.adjacent(attacker.space(), square.into())
    }

    /// The walls at `corner`, if some line to `target` starts on the wrong side of them.
    fn fence(&self, attacker: Area, corner: Corner, target: Area) -> impl Iterator<Item = Edge> {
        let reaches_into = |quadrant: Offset| {
            (if quadrant.x > 0 { target.right > corner.x } else { target.left < corner.x })
                && (if quadrant.y > 0 { target.bottom > corner.y } else { target.top < corner.y })
        };
        let mut quadrants =
            Offset::DIAGONAL.into_iter().zip(self.fenced_quadrants(attacker, corner));
        let is_fenced = quadrants.any(|(quadrant, is_fenced)| is_fenced && reaches_into(quadrant));
        self.walls.at(corner).filter(move |_| is_fenced)
    }

    /// For each of [`Offset::DIAGONAL`], whether walls at `corner` cut that heading off from the
    /// attacker.
    ///
    /// Reading: two or more walls that leave a corner fence it; a wall's free end fences nothing.
    pub fn fenced_quadrants(&self, attacker: Area, corner: Corner) -> [bool; 4] {
        let walled = Edge::meeting_at(corner).map(|edge| self.walls.contains(edge));
        if walled == [false; 4] || self.reads(OtherReading::NoFences) {
            return [false; 4];
        }
        let mut within = corner.squares().map(|square| attacker.contains(square));
        // Edge `i` parts quadrant `i` from the next. Three rounds carry the sector all the way round.
        for i in (0..4).cycle().take(3 * 4).filter(|&i| !walled[i]) {
            let joined = within[i] || within[(i + 1) % 4];
            (within[i], within[(i + 1) % 4]) = (joined, joined);
        }
        within.map(|within| !within)
    }
}
