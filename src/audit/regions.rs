//! The parts of a map between which a 1x1 figure can't move.

use crate::board::{Board, Mover, Piece};
use crate::grid::{Grid, Square};
use crate::map::Traits;

pub struct Regions {
    /// For each square that a figure can stand on, its region.
    pub of: Grid<Option<usize>>,
    pub squares: Vec<Vec<Square>>,
}

impl Regions {
    pub fn new(board: &Board, traits: Traits) -> Self {
        let bears = |at: &Square| board.map().terrain[*at].bears_a_figure();
        let mut regions = Self { of: Grid::filled(board.dimensions(), None), squares: Vec::new() };
        for start in board.dimensions().squares().filter(bears) {
            let (index, mut frontier, mut squares) =
                (regions.squares.len(), vec![start], Vec::new());
            while let Some(at) = frontier.pop() {
                if regions.of[at].is_none() {
                    regions.of[at] = Some(index);
                    squares.push(at);
                    frontier.extend(
                        Mover::new(board, Piece { traits, ..Piece::bare(at) }).next_places(),
                    );
                }
            }
            squares.retain(bears);
            squares.sort_unstable();
            if !squares.is_empty() {
                regions.squares.push(squares);
            }
        }
        regions
    }
}
