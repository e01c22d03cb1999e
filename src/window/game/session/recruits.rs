//! Finding the card of a figure that joins a game.

use egui::{Button, Ui};

use crate::roster::Card;
use crate::text::tr;
use crate::window::widgets;

const MOST_LISTED: usize = 8;

pub fn search_field(ui: &mut Ui, query: &mut String) {
    ui.horizontal(|ui| widgets::field(ui, &tr!("play-search"), query, 180.0));
}

/// A button for each of the first few. Returns the one that was clicked.
pub fn list<'a>(ui: &mut Ui, cards: impl Iterator<Item = &'a Card>) -> Option<Box<Card>> {
    let mut chosen = None;
    for card in cards.take(MOST_LISTED) {
        if ui.add(Button::new(card.label().to_string()).truncate()).clicked() {
            chosen = Some(Box::new(card.clone()));
        }
    }
    chosen
}
