//! One attacker's view of the board, worked out once for any number of targets.

use std::sync::OnceLock;

use super::{Board, ClearLines, Piece, Ranges, Sighting, Standing};
use crate::grid::{Area, Square, SquareSet};

pub struct Shooter<'a> {
    board: &'a Board,
    piece: Piece,
    seen: OnceLock<SquareSet>,
    ranges: OnceLock<Ranges>,
    enemies: OnceLock<Vec<Sighting>>,
}

impl<'a> Shooter<'a> {
    /// `piece` must be on the map.
    pub const fn new(board: &'a Board, piece: Piece) -> Self {
        Self {
            board,
            piece,
            seen: OnceLock::new(),
            ranges: OnceLock::new(),
            enemies: OnceLock::new(),
        }
    }

    pub const fn board(&self) -> &'a Board {
        self.board
    }

    pub const fn piece(&self) -> Piece {
        self.piece
    }

    pub fn seen(&self) -> &SquareSet {
        self.seen.get_or_init(|| self.board.walls().seen_from(self.piece.space()))
    }

    pub fn range_to(&self, space: Area) -> Option<u32> {
        self.ranges.get_or_init(|| Ranges::new(self.board.walls(), self.piece.space())).to(space)
    }

    pub fn sight(&self, target: Piece) -> Sighting {
        self.sighting(self.piece, target, target.space())
    }

    /// How this piece looks to `attacker`. Sight and range are the same both ways, so one view
    /// serves any number of attackers too.
    pub fn sighted_by(&self, attacker: Piece) -> Sighting {
        self.sighting(attacker, self.piece, attacker.space())
    }

    fn sighting(&self, attacker: Piece, target: Piece, far_end: Area) -> Sighting {
        Sighting {
            target,
            adjacent: self.board.walls().adjacent(self.piece.space(), far_end),
            range: self.range_to(far_end),
            cover: self.seen().meets(far_end).then(|| self.board.has_cover(attacker, target)),
        }
    }

    /// Every enemy, in the position's order.
    pub fn enemies(&self) -> &[Sighting] {
        let sight_all =
            || self.board.enemies_of(self.piece).map(|enemy| self.sight(enemy)).collect();
        self.enemies.get_or_init(sight_all)
    }

    /// Whether an enemy that stands where it really does may be attacked.
    pub fn standing(&self, enemy: &Sighting) -> Standing {
        Standing::among(self.piece, enemy, self.enemies())
    }

    /// The empty squares on which a 1x1 target could stand and be seen, and whether it has cover.
    pub fn field_of_fire(&self) -> impl Iterator<Item = (Square, bool)> {
        let targets = self.seen().iter().map(Piece::bare).filter(|target| {
            self.board.map().terrain[target.at].bears_a_figure()
                && !self.piece.space().contains(target.at)
                && self.board.occupant_besides(self.piece, target.at).is_none()
        });
        let corners = ClearLines::new(self.board, self.piece).from(self.piece);
        targets.map(move |target| {
            let is_clear = corners.iter().any(|clear| clear.contains(target.at));
            (
                target.at,
                !is_clear && !self.board.walls().adjacent(self.piece.space(), target.space()),
            )
        })
    }
}
