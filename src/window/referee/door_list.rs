//! The doors that bear on the question, for those who would rather not click on the board.

use egui::{Button, CollapsingHeader, Ui, vec2};

use super::setup::Change;
use crate::board::Board;
use crate::grid::{Area, Square};
use crate::map::DoorState;
use crate::text::tr;
use crate::window::widgets::{self, Mentions};
use crate::wording::names;

/// Lists the doors that any of the `picked` squares is at.
pub fn show(
    ui: &mut Ui,
    board: &Board,
    picked: [Option<Square>; 2],
    mentions: &mut Mentions,
) -> Option<Change> {
    if board.doors().is_empty() {
        return None;
    }
    let mut change = None;
    CollapsingHeader::new(tr!("doors-section")).id_salt("doors").show_unindented(ui, |ui| {
        let spaces = picked.into_iter().flatten().map(|at| board.piece_at(at).space());
        for (door, squares) in board.squares_at_doors().into_iter().enumerate() {
            let is_at = |space: Area| squares.iter().any(|&square| space.contains(square));
            if spaces.clone().any(is_at) && row(ui, board, door, mentions) {
                change = Some(Change::SetDoor(door, board.map().doors[door].state.next()));
            }
        }
        widgets::hint(ui, &tr!("doors-how"));
        let mut from_corners = board.position().rules.doors_open_from_corners;
        if ui.checkbox(&mut from_corners, tr!("doors-from-corners")).changed() {
            change = Some(Change::DoorsOpenFromCorners(from_corners));
        }
    });
    change
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, board: &Board, index: usize, mentions: &mut Mentions) -> bool {
    let door = board.map().doors[index];
    let state = match door.state {
        DoorState::Auto if board.doors()[index].open => tr!("door-auto-open"),
        DoorState::Auto => tr!("door-auto"),
        DoorState::Open => tr!("door-open"),
        DoorState::Closed => tr!("door-closed"),
    };
    let row = Button::new(names::place_of(door.run, board.dimensions()).to_string());
    let row = ui.add(row.right_text(state).truncate().min_size(vec2(ui.available_width(), 0.0)));
    for flank in names::flanks(door.run, board.dimensions()) {
        mentions.light_while_pointed_at(&row, flank);
    }
    row.clicked()
}
