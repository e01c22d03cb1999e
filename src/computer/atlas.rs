//! What the player has worked out about the map. Each entry is kept with all that it depends on, so
//! the atlas saves time and never changes an answer.

use std::cell::RefCell;
use std::sync::Arc;

use crate::board::{Board, Mover, Network, Piece};
use crate::game::{State, Table};
use crate::grid::{Square, SquareSet};
use crate::map::{Position, Traits};

#[derive(Debug, Default)]
pub struct Atlas {
    sheet: Option<Arc<Position>>,
    centre: Option<SquareSet>,
    squares_at_doors: Vec<Vec<Square>>,
    /// By the kind of figure, and the doors that it can't open.
    ways: Recent<(Piece, Vec<bool>), Ways>,
    /// By the figure with its place, how far it goes, and the open doors near it.
    stands: Recent<(Piece, u32, Vec<usize>), SquareSet>,
}

/// The map as one kind of figure can cross it, given time to open the doors.
#[derive(Debug)]
pub struct Ways {
    /// With no figures.
    pub board: Board,
    pub network: Network,
}

impl Atlas {
    /// Forgets everything, if this is another game.
    pub fn open_at(&mut self, state: &State) {
        if !self.sheet.as_ref().is_some_and(|sheet| Arc::ptr_eq(sheet, &state.sheet)) {
            *self = Self {
                sheet: Some(Arc::clone(&state.sheet)),
                centre: Some(state.sheet.map.centre_squares()),
                squares_at_doors: Board::new(Arc::clone(&state.sheet)).squares_at_doors(),
                ..Self::default()
            };
        }
    }

    pub const fn centre(&self) -> Option<&SquareSet> {
        self.centre.as_ref()
    }

    pub fn squares_at_doors(&self) -> &[Vec<Square>] {
        &self.squares_at_doors
    }

    pub fn ways(&self, state: &State, piece: Piece, barred: Vec<bool>) -> Arc<Ways> {
        let Traits { flight, climbs, sure_footed, rigid, .. } = piece.traits;
        let traits = Traits { flight, climbs, sure_footed, rigid, ..Traits::new(|_| false, 0) };
        let kind = Piece { size: piece.size, traits, ..Piece::bare(Square::new(0, 0)) };
        self.ways.get((kind, barred), |(_, barred)| {
            let board = Board::new(Arc::clone(&state.sheet)).with_doors(|door| !barred[door]);
            Ways { network: Mover::new(&board, kind).network(), board }
        })
    }

    /// The squares that a figure could be on after a move, if no other were in its way.
    pub fn stands(&self, table: &Table, piece: Piece, squares: u32) -> Arc<SquareSet> {
        let board = table.layout();
        let whole = board.dimensions().area();
        let most = squares.min(board.dimensions().longer_side()) as i32;
        let near = piece.space().grown(most).intersection(whole);
        let is_open_and_near = |&door: &usize| {
            board.doors()[door].open
                && board.map().doors[door]
                    .run
                    .edges()
                    .any(|it| near.grown(1).contains(it.squares()[0]))
        };
        let doors = (0..board.doors().len()).filter(is_open_and_near).collect();
        let piece =
            Piece { figure: None, traits: Traits { elusive: true, ..piece.traits }, ..piece };
        self.stands.get((piece, squares, doors), |_| {
            let reach = Mover::new(board, piece).reach_within(squares);
            let places = near.squares().filter(|&at| reach.cost_to(at).is_some());
            let covered = places.flat_map(|at| piece.size.space(at).squares());
            let firm = covered.filter(|&at| board.map().terrain_at(at).bears_a_figure());
            SquareSet::of(board.dimensions(), firm)
        })
    }
}

/// The values that were last asked for.
#[derive(Debug)]
struct Recent<K, V>(RefCell<Vec<(K, Arc<V>)>>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: PartialEq, V> Recent<K, V> {
    const MOST: usize = 64;

    fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> Arc<V> {
        let mut entries = self.0.borrow_mut();
        let entry = match entries.iter().rposition(|(known, _)| *known == key) {
            Some(place) => entries.remove(place),
            None => {
                let value = Arc::new(make(&key));
                (key, value)
            }
        };
        if entries.len() == Self::MOST {
            entries.remove(0);
        }
        let value = Arc::clone(&entry.1);
        entries.push(entry);
        value
    }
}
