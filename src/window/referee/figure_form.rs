//! Adding a figure, and changing one.

use egui::{Button, DragValue, Ui};

use super::setup::Change;
use crate::board::Board;
use crate::grid::Square;
use crate::map::{Ability, AbilityKind, Figure, FigureId, Side, Size, Traits};
use crate::roster::{Card, Library};
use crate::text::{Argument, tr};
use crate::window::widgets::{self, card_view};
use crate::wording::names;

const MOST_CARDS: usize = 6;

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
pub fn menu(ui: &mut Ui, board: &Board, square: Square, library: &Library) -> Option<Change> {
    let change = match board.occupant(square) {
        Some(id) => {
            ui.set_width(300.0);
            form(ui, id, board.position().figure(id), library)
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
pub fn form(ui: &mut Ui, id: FigureId, original: &Figure, library: &Library) -> Option<Change> {
    let mut figure = original.clone();
    let name = ui
        .horizontal(|ui| widgets::field(ui, &tr!("figure-name"), &mut figure.name, f32::INFINITY))
        .inner;
    offer_cards(ui, &mut figure, library);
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

/// A button for each of a few cards that its name may be the beginning of.
fn offer_cards(ui: &mut Ui, figure: &mut Figure, library: &Library) {
    if figure.name.trim().chars().count() < 2 {
        return widgets::hint(ui, &tr!("figure-card-hint"));
    }
    let mut cards: Vec<&Card> = library.named_like(&figure.name).take(MOST_CARDS).collect();
    cards.retain(|card| cards_name(card, library) != figure.name);
    for card in cards {
        let button = Button::new(tr!("figure-give-card", card = card.label())).truncate();
        if ui.add(button).on_hover_ui(|ui| card_view::card(ui, card)).clicked() {
            (figure.name, figure.size) = (cards_name(card, library), card.size);
        }
    }
}

/// The name by which a figure has this card.
fn cards_name(card: &Card, library: &Library) -> String {
    let is_shared = library.cards.iter().any(|other| other.name == card.name && other != card);
    if is_shared { card.full_name() } else { card.name.clone() }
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
        widgets::number(
            ui,
            DragValue::new(&mut speed).range(0..=99).clamp_existing_to_range(false).speed(0.1),
        )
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
