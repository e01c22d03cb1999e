//! Adding a figure, and changing one.

use egui::{DragValue, Ui};

use super::setup::Change;
use crate::board::Board;
use crate::grid::Square;
use crate::map::{Ability, AbilityKind, Figure, FigureId, Side, Size, Traits};
use crate::text::{Argument, tr};
use crate::window::widgets;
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

/// The context menu of a square.
pub fn menu(ui: &mut Ui, board: &Board, square: Square) -> Option<Change> {
    let change = match board.occupant(square) {
        Some(id) => {
            ui.set_width(300.0);
            form(ui, id, board.position().figure(id))
        }
        None => add_buttons(ui, square),
    };
    if let Some(Change::Add(_) | Change::Remove(_)) = change {
        ui.close();
    }
    change
}

pub fn add_buttons(ui: &mut Ui, at: Square) -> Option<Change> {
    let labels = [tr!("add-rebel-at", at = at), tr!("add-imperial-at", at = at)];
    let clicks = labels.map(|label| ui.button(label).clicked());
    let (side, _) = Side::ALL.into_iter().zip(clicks).find(|&(_, clicked)| clicked)?;
    Some(Change::Add(Figure::new(side, at)))
}

/// A figure's name, side, size and abilities.
pub fn form(ui: &mut Ui, id: FigureId, original: &Figure) -> Option<Change> {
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
        Some(Change::Remove(id))
    } else if let Some(field) = [name, speed].into_iter().find(egui::Response::changed) {
        Some(Change::Type(field.id, id, figure))
    } else {
        (figure != *original).then_some(Change::Replace(id, figure))
    }
}

/// Returns the Speed field.
fn abilities(ui: &mut Ui, abilities: &mut Vec<Ability>) -> egui::Response {
    let set = |abilities: &mut Vec<Ability>, kind, number: Option<u16>| {
        abilities.retain(|ability| ability.kind() != Some(kind));
        if abilities.len() < Figure::MAX_ABILITIES {
            abilities.extend(number.map(|number| Ability::Known(kind, number)));
        }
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
