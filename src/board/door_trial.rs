//! What would be if some doors stood the other way. A question costs only the squares that lie
//! between its two ends, so that one can be asked for every door.

use super::sight::Corridor;
use super::{Board, Piece};
use crate::grid::Area;

pub struct DoorTrial {
    board: Board,
    corridor: Corridor,
}

impl DoorTrial {
    /// Starts with the doors as they stand on `board`.
    pub fn new(board: &Board) -> Self {
        let board = board.with_doors(|door| board.doors[door].open);
        Self { corridor: Corridor::new(board.dimensions()), board }
    }

    /// Opens `door` if it is shut, and shuts it if it is open.
    pub fn toggle(&mut self, door: usize) {
        let Board { position, doors, walls, .. } = &mut self.board;
        doors[door].open = !doors[door].open;
        walls.set_door(&position.map, door, doors[door].open);
    }

    pub fn in_sight(&mut self, from: Area, to: Area) -> bool {
        self.corridor.in_sight(&self.board.walls, from, to)
    }

    /// Whether `target` has cover, or `None` if it is out of sight.
    pub fn cover(&mut self, attacker: Piece, target: Piece) -> Option<bool> {
        let in_sight = self.in_sight(attacker.space(), target.space());
        in_sight.then(|| self.board.has_cover(attacker, target))
    }
}
