//! Asking for a name or a number that a card table left out.

use egui::{Button, Ui};

use super::fields;
use crate::ability::{Ability, Details};
use crate::roster::{Card, Need};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::widgets;

/// The answer so far to the first thing that a squad's cards lack.
#[derive(Default)]
pub struct Needs {
    asked: Option<(Card, Ability)>,
    number: u16,
    details: Details,
}

impl Needs {
    pub fn has_typing(&self) -> bool {
        self.number > 0 || self.details != Details::default()
    }

    /// Returns a card, and the same with the answer on it.
    pub fn show<'a>(&mut self, ui: &mut Ui, cards: &'a [Card]) -> Option<(&'a Card, Card)> {
        let first = cards.iter().find_map(|card| Some((card, card.needs().next()?)));
        let asked = first.map(|(card, ability)| (card.clone(), ability.clone()));
        if self.asked != asked {
            *self = Self { asked, ..Self::default() };
        }
        let (card, ability) = first?;
        widgets::card(ui, |ui| self.ask(ui, card, ability)).map(|answered| (card, answered))
    }

    fn ask(&mut self, ui: &mut Ui, card: &Card, ability: &Ability) -> Option<Card> {
        widgets::coloured(
            ui,
            tr!("form-needs", name = &card.name, ability = ability.to_string()),
            Ink::Warning,
        );
        let mut answered = card.clone();
        let is_answered = match card.need(ability)? {
            Need::Number => {
                ui.horizontal(|ui| fields::number(ui, &tr!("form-its-number"), &mut self.number));
                let numbered = ability.with_number(self.number);
                answered.replace(ability, &numbered);
                self.number > 0 && numbered.kind().is_some()
            }
            Need::Detail(detail) => {
                fields::details(ui, detail, &mut self.details);
                answered.customise(ability, |custom| custom.details = self.details.clone());
                self.details.answer(detail)
            }
        };
        let buttons = |ui: &mut Ui| {
            let remembers = ui.add_enabled(is_answered, widgets::primary(ui, tr!("form-remember")));
            if ui.add(Button::new(tr!("form-by-hand"))).clicked() {
                let mut card = card.clone();
                card.customise(ability, |custom| custom.by_hand = true);
                return Some(card);
            }
            remembers.clicked().then_some(answered)
        };
        ui.horizontal_wrapped(buttons).inner
    }
}
