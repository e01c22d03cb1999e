//! Setting up a position: figures and doors, changed in place.

use egui::{DragValue, Ui};

use crate::board::{Board, Misfit};
use crate::grid::Square;
use crate::gui::desk::Desk;
use crate::gui::widgets;
use crate::map::{
    Ability, AbilityKind, Door, DoorState, Figure, FigureId, Position, Side, Size, Traits,
};
use crate::text::{Argument, Message, msg, tr};
use crate::wording::names;

/// The abilities that change a ruling, Speed aside.
const SWITCHES: [AbilityKind; 6] = [
    AbilityKind::MeleeAttack,
    AbilityKind::AccurateShot,
    AbilityKind::Sniper,
    AbilityKind::Stealth,
    AbilityKind::Cloaked,
    AbilityKind::Flight,
];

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

/// Makes `change` one undo step, or says why it can't be.
pub fn change(desk: &mut Desk, change: impl FnOnce(&mut Position)) {
    match changed(desk.document.position(), change) {
        Ok(board) => desk.document.edit(board.position().clone()),
        Err(why) => desk.notices.tell(why),
    }
}

/// Setting a figure down is no move, so the auto doors follow at once.
pub fn set_down(position: &mut Position, id: FigureId, at: Square) {
    if std::mem::replace(&mut position.figures[id.0].at, at) != at {
        position.end_turn();
    }
}

pub fn add(desk: &mut Desk, figure: Figure) {
    if desk.document.position().figures.len() >= Position::MAX_FIGURES {
        return desk.notices.tell(tr!("too-many-figures", most = Position::MAX_FIGURES));
    }
    change(desk, |position| {
        position.figures.push(figure);
        position.end_turn();
    });
}

pub fn remove(desk: &mut Desk, id: FigureId) {
    desk.edit(|position| _ = position.figures.remove(id.0));
}

pub fn set_door(desk: &mut Desk, door: usize, state: DoorState) {
    let set = |state| {
        move |position: &mut Position| {
            position.map.doors[door] = Door { state, open_now: None, ..position.map.doors[door] };
        }
    };
    if changed(desk.document.position(), set(state)).is_ok() {
        change(desk, set(state));
    } else {
        change(desk, set(DoorState::Auto));
        desk.notices.tell(tr!("door-through-figure"));
    }
}

/// The context menu of a square.
pub fn menu(ui: &mut Ui, desk: &mut Desk, square: Square) {
    match desk.document.board().occupant(square) {
        Some(id) => {
            ui.set_width(300.0);
            form(ui, desk, id);
        }
        None => {
            if add_buttons(ui, desk, square) {
                ui.close();
            }
        }
    }
}

/// Returns whether one was clicked.
pub fn add_buttons(ui: &mut Ui, desk: &mut Desk, at: Square) -> bool {
    let labels = [tr!("add-rebel-at", at = at), tr!("add-imperial-at", at = at)];
    let clicks = labels.map(|label| ui.button(label).clicked());
    let side = Side::ALL.into_iter().zip(clicks).find(|&(_, clicked)| clicked);
    side.map(|(side, _)| add(desk, Figure::new(side, at))).is_some()
}

/// A figure's name, side, size and abilities.
pub fn form(ui: &mut Ui, desk: &mut Desk, id: FigureId) {
    let original = desk.document.position().figure(id).clone();
    let mut figure = original.clone();
    let name = ui
        .horizontal(|ui| widgets::field(ui, &tr!("figure-name"), &mut figure.name, f32::INFINITY))
        .inner;
    ui.horizontal_wrapped(|ui| {
        for side in Side::ALL {
            ui.radio_value(&mut figure.side, side, names::side(side).to_string());
        }
    });
    ui.horizontal_wrapped(|ui| {
        for size in Size::ALL {
            ui.radio_value(&mut figure.size, size, names::size(size).to_string());
        }
    });
    let speed = abilities(ui, &mut figure.abilities);
    if ui.button(tr!("figure-remove")).on_hover_text(tr!("shortcut", key = "Delete")).clicked() {
        remove(desk, id);
        if egui::containers::menu::is_in_menu(ui) {
            ui.close();
        }
    } else if let Some(field) = [name, speed].into_iter().find(egui::Response::changed) {
        desk.type_into(field.id.with(id), |position| position.figures[id.0] = figure);
    } else if figure != original {
        change(desk, |position| position.figures[id.0] = figure);
    }
}

/// Returns the Speed field.
fn abilities(ui: &mut Ui, abilities: &mut Vec<Ability>) -> egui::Response {
    let set = |abilities: &mut Vec<Ability>, kind, number: Option<u16>| {
        abilities.retain(|ability| ability.kind() != Some(kind));
        let has_room = abilities.len() < Figure::MAX_ABILITIES;
        abilities.extend(number.filter(|_| has_room).map(|number| Ability::Known(kind, number)));
    };
    ui.horizontal_wrapped(|ui| {
        for kind in SWITCHES {
            let mut has = abilities.iter().any(|ability| ability.kind() == Some(kind));
            if ui.checkbox(&mut has, kind.name()).changed() {
                set(abilities, kind, has.then_some(0));
            }
        }
    });
    let mut speed = u16::try_from(Traits::of(abilities).speed).unwrap_or(u16::MAX);
    let field = ui.horizontal(|ui| {
        let label = ui.label(AbilityKind::Speed.name());
        ui.add(DragValue::new(&mut speed).range(0..=99).clamp_existing_to_range(false).speed(0.1))
            .labelled_by(label.id)
    });
    if field.inner.changed() {
        set(abilities, AbilityKind::Speed, (speed != Traits::USUAL_SPEED).then_some(speed));
    }
    let is_shown = |kind| kind == AbilityKind::Speed || SWITCHES.contains(&kind);
    let others: Vec<String> = abilities
        .iter()
        .filter(|a| !a.kind().is_some_and(is_shown))
        .map(Ability::to_string)
        .collect();
    if !others.is_empty() {
        widgets::hint(ui, &tr!("figure-other-abilities", abilities = Argument::list(others)));
    }
    field.inner
}
