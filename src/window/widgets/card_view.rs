//! A card as it is read.

use egui::{RichText, Ui};

use super::layout::{coloured, hint};
use super::legend::swatch;
use super::small::is_small;
use crate::ability::AbilityKind;
use crate::grid::Square;
use crate::map::{Ability, Side};
use crate::roster::Card;
use crate::scene::{Ink, Scene};
use crate::text::tr;
use crate::window::paint::theme;
use crate::wording::names;

/// A figure's disc, as on the board.
pub fn disc(ui: &mut Ui, side: Side, label: &str) {
    let mut scene = Scene::default();
    scene.figure(Square::new(0, 0).into(), side, label, 1.0);
    swatch(ui, &scene);
}

pub fn card(ui: &mut Ui, card: &Card) {
    ui.label(RichText::new(&card.name).font(theme::font(15.0, true)));
    let size = names::size(card.size);
    hint(ui, &tr!("play-card-facts", faction = &card.faction, cost = card.cost, size = size));
    ui.label(tr!("play-card-reserves", hit_points = card.hit_points, force = card.force));
    numbers(ui, card);
    ui.spacing_mut().item_spacing.y = 1.0;
    for it in card.printed() {
        ability(ui, card, it);
    }
    commands(ui, card);
}

/// What does not change in a game, in brief. A mouse finds each ability's line in its tooltip.
pub fn body(ui: &mut Ui, card: &Card) {
    numbers(ui, card);
    if is_small(ui) {
        for it in card.printed() {
            ability(ui, card, it);
        }
        return commands(ui, card);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        let mut abilities = card.printed().peekable();
        while let Some(it) = abilities.next() {
            let comma = if abilities.peek().is_some() { "," } else { "" };
            let name = coloured(ui, format!("{}{comma}", name_on(card, it)), ink(card, it));
            name.on_hover_ui(|ui| ability(ui, card, it));
        }
    });
    commands(ui, card);
}

fn numbers(ui: &mut Ui, card: &Card) {
    let attack = format!("{:+}", card.attack);
    ui.label(tr!(
        "play-card-numbers",
        defense = card.defense,
        attack = attack,
        damage = card.damage
    ));
}

fn commands(ui: &mut Ui, card: &Card) {
    for effect in card.commander_effects() {
        coloured(ui, effect.describe(), Ink::Accent);
    }
}

/// An ability's name, and a line on what the program does with it.
pub fn ability(ui: &mut Ui, card: &Card, ability: &Ability) {
    coloured(ui, name_on(card, ability), ink(card, ability));
    if !card.is_by_hand(ability) {
        let effects = card.rules_of(ability).unwrap_or_default();
        let lines: Vec<String> = effects.iter().map(|effect| effect.describe()).collect();
        // Shields are so many saves of one kind.
        let counted = lines.chunk_by(PartialEq::eq).map(|alike| match alike {
            [line] => line.clone(),
            _ => format!("{} × {}", alike.len(), alike[0]),
        });
        hint(ui, &counted.collect::<Vec<_>>().join(" "));
    } else if card.need(ability).is_some() {
        hint(ui, &tr!("play-lacks-a-detail"));
    }
}

fn ink(card: &Card, ability: &Ability) -> Ink {
    if card.is_by_hand(ability) { Ink::Warning } else { Ink::Text }
}

fn name_on(card: &Card, ability: &Ability) -> String {
    let is_composed = card.custom(ability).is_some_and(|custom| !custom.effects.is_empty());
    match card.is_by_hand(ability) {
        true if ability.kind() == Some(AbilityKind::CommanderEffect)
            && !card.effects.is_empty() =>
        {
            tr!("play-partly-by-hand", ability = ability.to_string())
        }
        true => tr!("play-by-hand", ability = ability.to_string()),
        false if is_composed => ability.to_string(),
        false => name(ability),
    }
}

/// An ability's name, with a note if it is played by hand or its wording is unconfirmed.
pub fn name(ability: &Ability) -> String {
    match ability.kind() {
        None => tr!("play-by-hand", ability = ability.to_string()),
        Some(kind) if kind.is_unconfirmed() => {
            tr!("source-unconfirmed", ability = ability.to_string())
        }
        Some(_) => ability.to_string(),
    }
}
