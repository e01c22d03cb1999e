//! What the things on the board are called.

use crate::board::{Board, Misfit, Piece};
use crate::grid::{Area, Dimensions, Run, Square};
use crate::map::{FigureId, Position, Side, Size, Terrain};
use crate::text::{Argument, Mention, Message, excerpt, msg};

pub fn side(side: Side) -> Message {
    match side {
        Side::Rebel => msg!("side-rebel"),
        Side::Imperial => msg!("side-imperial"),
    }
}

pub fn size(size: Size) -> Message {
    match size {
        Size::Medium => msg!("size-medium"),
        Size::Large => msg!("size-large"),
        Size::Huge => msg!("size-huge"),
    }
}

pub fn terrain(terrain: Terrain) -> Message {
    match terrain {
        Terrain::Floor => msg!("terrain-floor"),
        Terrain::LowObjects => msg!("terrain-low-objects"),
        Terrain::Difficult => msg!("terrain-difficult"),
        Terrain::Pit => msg!("terrain-pit"),
        Terrain::Solid => msg!("terrain-solid"),
    }
}

/// "Scout (B2)", or "B2" for a figure with no name.
pub fn figure(position: &Position, id: FigureId) -> Argument {
    let figure = position.figure(id);
    Mention::Figure(figure.space()).worded(named_at(&figure.name, figure.at))
}

pub fn piece(board: &Board, piece: Piece) -> Argument {
    let Some(id) = piece.figure else { return piece.at.into() };
    Mention::Figure(piece.space()).worded(named_at(&board.position().figure(id).name, piece.at))
}

/// "B2", for a figure in a sentence that must be short.
pub fn briefly(piece: Piece) -> Argument {
    Mention::Figure(piece.space()).worded(piece.at)
}

fn named_at(name: &str, at: Square) -> Argument {
    if name.is_empty() {
        at.into()
    } else {
        msg!("figure-at", name = excerpt(name), at = at).into()
    }
}

/// "B2:C3 and F7".
pub fn squares(squares: impl IntoIterator<Item = Square>) -> Argument {
    Argument::list(Area::covering(squares))
}

/// The squares on each side of `run` that are on the map.
pub fn flanks(run: Run, dimensions: Dimensions) -> impl Iterator<Item = Area> {
    let flank = move |side: usize| Area::holding(run.edges().map(|edge| edge.squares()[side]));
    (0..2).filter_map(flank).filter(move |&area| dimensions.area().encloses(area))
}

/// Where a wall or a door is: "between C4 and D4".
pub fn place_of(run: Run, dimensions: Dimensions) -> Message {
    let mut flanks = flanks(run, dimensions);
    match (flanks.next(), flanks.next()) {
        (Some(first), Some(second)) => msg!("place-between", first = first, second = second),
        (only, _) => msg!("place-beside", squares = Argument::list(only)),
    }
}

/// Why a figure can't stand somewhere, as a clause.
pub fn misfit(board: &Board, misfit: Misfit) -> Message {
    match misfit {
        Misfit::OffTheMap => msg!("misfit-off-the-map"),
        Misfit::Solid(at) => msg!("misfit-solid", at = at),
        Misfit::Pit(at) => msg!("misfit-pit", at = at),
        Misfit::Wall(edge) => {
            msg!("misfit-wall", place = place_of(edge.into(), board.dimensions()))
        }
        Misfit::Occupied(id) => msg!("misfit-occupied", figure = figure(board.position(), id)),
    }
}
