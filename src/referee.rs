//! The library's documented surface: load a map, ask for a ruling.

use std::fmt;
use std::fs::File;
use std::path::Path;

use crate::board::{Board, Piece, Route, Shooter, Shot};
use crate::error::Error;
use crate::files::{MapFile, read_within, unreadable};
use crate::question;
use crate::wording::ruling::{self, Wording};

/// A map with the figures on it, ready to rule.
///
/// Its questions name a square (`"C4"`) or exactly one figure (`"Scout"`). A square under a figure
/// means that figure; an empty one means a 1x1 figure of no side, which opens no door.
#[derive(Clone, Debug)]
pub struct Referee {
    board: Board,
}

impl Referee {
    /// Reads a map file.
    ///
    /// # Errors
    /// If the file can't be read, or is not a valid map.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (path, limit) = (path.as_ref(), MapFile::MOST_MEGABYTES);
        let bytes = File::open(path).and_then(|file| read_within(file, limit));
        let bytes = bytes.map_err(|error| unreadable(path, limit, &error))?;
        let file = MapFile::from_bytes(&bytes).map_err(|error| error.in_file(path))?;
        Ok(Self { board: Board::new(file.position) })
    }

    /// Reads the text of a map file.
    ///
    /// # Errors
    /// If the text is not a valid map.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Ok(Self { board: Board::new(MapFile::parse(text)?.position) })
    }

    /// Rules on a shot.
    ///
    /// # Errors
    /// If either name means nothing on this map or a square where no figure can stand, or if both
    /// mean the same.
    pub fn check(&self, attacker: &str, target: &str) -> Result<ShotRuling, Error> {
        let (board, attacker) = (&self.board, self.subject(attacker)?);
        let target = question::target(board, attacker, question::square(board, target)?)?;
        let shot = Shooter::new(board, attacker).shoot(target);
        Ok(ShotRuling { wording: ruling::shot_with_readings(board, &shot), shot })
    }

    /// Rules on a move. For a big figure, `to` is its top left square.
    ///
    /// # Errors
    /// If either name means nothing on this map, or no figure can stand on `from`.
    pub fn check_move(&self, from: &str, to: &str) -> Result<MoveRuling, Error> {
        let (board, piece) = (&self.board, self.subject(from)?);
        let to = question::square(board, to)?;
        let ruled = board.route(piece, &[], to);
        let (wording, route) = (ruling::movement(board, piece, to, &ruled), ruled.ok());
        let readings =
            board.move_readings(piece, route.as_ref(), |it| it.route(piece, &[], to).ok());
        let readings = ruling::move_readings(board, [piece.at, to], route.as_ref(), &readings);
        Ok(MoveRuling { wording: wording.with_notes(readings), route })
    }

    fn subject(&self, words: &str) -> Result<Piece, Error> {
        Ok(question::subject(&self.board, question::square(&self.board, words)?, None)?)
    }
}

/// The ruling on a shot. Its [`Display`](fmt::Display) gives the verdict in words.
#[derive(Clone, Debug)]
pub struct ShotRuling {
    shot: Shot,
    wording: Wording,
}

impl ShotRuling {
    /// Whether some line from one space to the other touches no wall.
    pub const fn line_of_sight(&self) -> bool {
        self.shot.sighting.in_sight()
    }

    /// Such a line, as two `[x, y]` points in squares from the map's top left corner.
    pub fn sight_line(&self) -> Option<[[f64; 2]; 2]> {
        self.shot.proof.line().map(|line| line.segment.in_squares())
    }

    /// Whether the two are adjacent.
    pub const fn adjacent(&self) -> bool {
        self.shot.sighting.adjacent
    }

    /// The range, or `None` if there is no way round the walls.
    pub const fn range(&self) -> Option<u32> {
        self.shot.sighting.range
    }

    /// Whether the target has cover, or `None` if it is out of sight.
    pub const fn cover(&self) -> Option<bool> {
        self.shot.sighting.cover
    }

    /// Whether the target may be attacked, or `None` unless the two are figures of opposite sides.
    pub fn legal_target(&self) -> Option<bool> {
        self.shot.standing.map(|standing| standing.legality.is_legal())
    }
}

impl fmt::Display for ShotRuling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.wording.fmt(f)
    }
}

/// The ruling on a move. Its [`Display`](fmt::Display) gives the verdict in words.
#[derive(Clone, Debug)]
pub struct MoveRuling {
    route: Option<Route>,
    wording: Wording,
}

impl MoveRuling {
    /// The least cost, or `None` if the move can't end there.
    pub fn cost(&self) -> Option<u32> {
        self.route.as_ref().map(Route::cost)
    }
}

impl fmt::Display for MoveRuling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.wording.fmt(f)
    }
}
