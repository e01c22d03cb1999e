//! What is unclear in a pasted list, asked line by line.

use egui::{Button, Ui};

use super::draft::Draft;
use crate::roster::{Card, Entry, Match};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::widgets::{self, card_view};

pub fn questions(ui: &mut Ui, draft: &mut Draft) {
    for mut entry in std::mem::take(&mut draft.questions) {
        let (chosen, is_dismissed) = widgets::card(ui, |ui| {
            (question(ui, &entry).cloned(), ui.button(tr!("dismiss")).clicked())
        });
        if let Some(card) = chosen {
            draft.add(&card, entry.count.into());
            // Only now can its cost be checked.
            entry.found = Match::Card(Box::new(card));
        }
        if !is_dismissed && entry.problem().is_some() {
            draft.questions.push(entry);
        }
    }
}

/// What is unclear about a line, with a button for each card that it may mean.
fn question<'a>(ui: &mut Ui, entry: &'a Entry) -> Option<&'a Card> {
    widgets::coloured(ui, entry.problem()?.message, Ink::Warning);
    let (Match::Several(choices) | Match::Unknown(choices)) = &entry.found else { return None };
    let mut chosen = None;
    for card in choices {
        let button = ui.add(Button::new(card.label_among(choices).to_string()).wrap());
        if button.on_hover_ui(|ui| card_view::card(ui, card)).clicked() {
            chosen = Some(card);
        }
    }
    chosen
}
