//! Setting up a position: figures and doors, changed in place.

use crate::board::{Board, Misfit};
use crate::grid::Square;
use crate::map::{Door, DoorState, Figure, FigureId, Position};
use crate::storage::Document;
use crate::text::{Message, msg};
use crate::wording::names;

pub enum Change {
    Add(Figure),
    Remove(FigureId),
    SetDown(FigureId, Square),
    Replace(FigureId, Figure),
    /// Like `Replace`, but those typed one after another into a field are one undo step.
    Type(egui::Id, FigureId, Figure),
    SetDoor(usize, DoorState),
    DoorsOpenFromCorners(bool),
}

impl Change {
    /// Makes it one undo step, or says why it can't be.
    pub fn apply(self, document: &mut Document) -> Result<(), Message> {
        match self {
            Self::Add(_) if document.position().figures.len() >= Position::MAX_FIGURES => {
                return Err(msg!("too-many-figures", most = Position::MAX_FIGURES));
            }
            Self::Add(figure) => edit(document, |position| {
                position.figures.push(figure);
                position.end_turn();
            })?,
            Self::Remove(id) => document.change(|position| _ = position.figures.remove(id.0)),
            Self::SetDown(id, at) => edit(document, |position| set_down(position, id, at))?,
            Self::Replace(id, figure) => edit(document, |it| it.figures[id.0] = figure)?,
            Self::Type(field, id, figure) => {
                document.type_into(field.with(id).value(), |it| it.figures[id.0] = figure);
            }
            Self::SetDoor(door, state) => {
                if edit(document, |position| set_door(position, door, state)).is_err() {
                    edit(document, |position| set_door(position, door, DoorState::Auto))?;
                    return Err(msg!("door-through-figure"));
                }
            }
            Self::DoorsOpenFromCorners(they_do) => {
                document.change(|position| position.rules.doors_open_from_corners = they_do);
            }
        }
        Ok(())
    }
}

fn edit(document: &mut Document, change: impl FnOnce(&mut Position)) -> Result<(), Message> {
    document.edit(changed(document.position(), change)?.position().clone());
    Ok(())
}

/// The board after `change`, unless that leaves a figure where it can't stand.
pub fn changed(position: &Position, change: impl FnOnce(&mut Position)) -> Result<Board, Message> {
    let mut next = position.clone();
    change(&mut next);
    let board = Board::new(next);
    let Some((id, mut misfit)) = board.misplaced().next() else { return Ok(board) };
    // Of two figures on one square, the one to blame is the one that was changed.
    let mut at = board.piece(id).at;
    if let Misfit::Occupied(other) = misfit
        && position.figures.get(id.0) == Some(board.position().figure(id))
    {
        (at, misfit) = (board.piece(other).at, Misfit::Occupied(id));
    }
    Err(msg!("cannot-stand", at = at, why = names::misfit(&board, misfit)))
}

/// Setting a figure down is no move, so the auto doors follow at once.
pub fn set_down(position: &mut Position, id: FigureId, at: Square) {
    if std::mem::replace(&mut position.figures[id.0].at, at) != at {
        position.end_turn();
    }
}

fn set_door(position: &mut Position, door: usize, state: DoorState) {
    position.map.doors[door] = Door { state, open_now: None, ..position.map.doors[door] };
}
