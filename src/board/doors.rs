//! Which doors stand open, and why.

use super::Board;
use crate::grid::{Area, Edge, EdgeSet, Square};
use crate::map::{Door, DoorState, FigureId, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoorStatus {
    pub open: bool,
    pub cause: DoorCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorCause {
    /// It is set to open or closed.
    Held,
    FigureAt(FigureId),
    NobodyAt,
    /// It stands as it did when the turn began, and will change when the turn ends.
    MidTurn,
}

pub(super) fn settle(
    position: &Position,
    occupant: impl Fn(Square) -> Option<FigureId>,
) -> Vec<DoorStatus> {
    let door_edges = position.map.door_edges();
    let status = |door: &Door| {
        if door.state != DoorState::Auto {
            return DoorStatus { open: door.state == DoorState::Open, cause: DoorCause::Held };
        }
        let figure = squares_at(position, &door_edges, door).find_map(&occupant);
        match door.open_now {
            Some(open) if open != figure.is_some() => {
                DoorStatus { open, cause: DoorCause::MidTurn }
            }
            _ => DoorStatus {
                open: figure.is_some(),
                cause: figure.map_or(DoorCause::NobodyAt, DoorCause::FigureAt),
            },
        }
    };
    position.map.doors.iter().map(status).collect()
}

/// The squares that are *at* a door.
///
/// Reading: those along it, and the next ones along its length, unless a wall or another door,
/// open or closed, lies between.
fn squares_at(
    position: &Position,
    door_edges: &EdgeSet,
    door: &Door,
) -> impl Iterator<Item = Square> {
    let map = &position.map;
    let step = door.run.axis().step();
    let along = door.run.edges().flat_map(Edge::squares);
    let [start, end] = door.run.ends();
    let beyond = [(Edge::leaving(start, step), -step), (Edge::leaving(end, -step), step)]
        .into_iter()
        .flat_map(|(edge, outward)| edge.squares().map(|square| (square, square + outward)))
        .filter(|&(square, next)| {
            let between = Edge::between(square, next);
            position.rules.doors_open_from_corners
                && !map.is_wall(between)
                && !door_edges.contains(between)
        });
    along.chain(beyond.map(|(_, next)| next)).filter(|&square| map.dimensions().contains(square))
}

impl Board {
    /// For each door, the squares that are at it.
    pub fn squares_at_doors(&self) -> Vec<Vec<Square>> {
        let door_edges = self.map().door_edges();
        self.map()
            .doors
            .iter()
            .map(|door| squares_at(&self.position, &door_edges, door).collect())
            .collect()
    }

    /// Each shut auto door, paired with each square on which a figure would open it.
    pub fn squares_that_open_doors(&self) -> Vec<(usize, Square)> {
        let is_shut =
            |door: usize| self.map().doors[door].state == DoorState::Auto && !self.doors[door].open;
        let shut =
            self.squares_at_doors().into_iter().enumerate().filter(|&(door, _)| is_shut(door));
        shut.flat_map(|(door, squares)| squares.into_iter().map(move |at| (door, at))).collect()
    }

    /// The shut auto doors that a figure on `space` would open.
    pub fn doors_opened_from(&self, space: Area) -> Vec<usize> {
        let pairs = self.squares_that_open_doors().into_iter();
        let mut doors: Vec<usize> =
            pairs.filter(|&(_, at)| space.contains(at)).map(|(door, _)| door).collect();
        doors.dedup();
        doors
    }

    /// The position after a figure's move in this turn: the doors stay as they stand now.
    pub fn after_move(&self, figure: FigureId, to: Square) -> Position {
        let mut position = Position::clone(&self.position);
        position.figures[figure.0].at = to;
        for (door, status) in position.map.doors.iter_mut().zip(&self.doors) {
            door.open_now = (door.state == DoorState::Auto).then_some(status.open);
        }
        position
    }
}
