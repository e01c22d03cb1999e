//! A card as it is read.

use egui::{RichText, Ui};

use crate::grid::Square;
use crate::map::{Ability, Side};
use crate::roster::Card;
use crate::scene::{Ink, Scene};
use crate::text::tr;
use crate::window::paint::theme;
use crate::window::widgets;
use crate::wording::names;

/// A figure's disc, as on the board.
pub fn disc(ui: &mut Ui, side: Side, label: &str) {
    let mut scene = Scene::default();
    scene.figure(Square::new(0, 0).into(), side, label, 1.0);
    widgets::swatch(ui, &scene);
}

pub fn card(ui: &mut Ui, card: &Card) {
    ui.label(RichText::new(&card.name).font(theme::font(15.0, true)));
    let size = names::size(card.size);
    widgets::hint(
        ui,
        &tr!("play-card-facts", faction = &card.faction, cost = card.cost, size = size),
    );
    ui.label(tr!("play-card-reserves", hit_points = card.hit_points, force = card.force));
    body(ui, card);
}

/// What does not change in a game.
pub fn body(ui: &mut Ui, card: &Card) {
    let attack = format!("{:+}", card.attack);
    ui.label(tr!(
        "play-card-numbers",
        defense = card.defense,
        attack = attack,
        damage = card.damage
    ));
    let by_hand: Vec<&Ability> = card.by_hand().collect();
    let automated: Vec<String> =
        card.printed().filter(|ability| !by_hand.contains(ability)).map(name).collect();
    if !automated.is_empty() {
        ui.label(automated.join(", "));
    }
    for sentence in card.commander.iter().flat_map(|effect| effect.describe()) {
        widgets::coloured(ui, sentence, Ink::Accent);
    }
    for ability in by_hand {
        widgets::coloured(ui, tr!("play-by-hand", ability = ability.to_string()), Ink::Warning);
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
