//! The form in which a card is typed in from the printed one, top to bottom, with Tab and Enter.

mod abilities;
mod effects;
mod fields;
mod needs;
mod parts;

use egui::{Context, Grid, ScrollArea, Ui};
pub use needs::Needs;

use self::fields::number;
use crate::map::{Ability, AbilityKind, Size};
use crate::roster::{Card, completions};
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::window::game::cards::Cards;
use crate::window::widgets::{self, card_view};
use crate::wording::names;

const MOST_COMPLETIONS: usize = 6;

pub enum FormOutcome {
    Closed,
    Saved { old: Option<Box<Card>>, new: Box<Card> },
}

#[derive(Default)]
pub struct CardForm {
    /// The card that is being changed.
    old: Option<Card>,
    /// As the form opened.
    untouched: Card,
    card: Card,
    typed_ability: String,
    /// The place of the ability that is being changed.
    opened: Option<usize>,
    fault: Option<String>,
    has_focused: bool,
}

impl CardForm {
    pub fn blank(faction: &str) -> Self {
        let card = Card {
            faction: faction.into(),
            hit_points: 10,
            defense: 10,
            damage: 10,
            ..Card::default()
        };
        Self { untouched: card.clone(), card, ..Self::default() }
    }

    pub fn of(old: &Card) -> Self {
        let card = Card { commander: None, effects: old.commander_effects(), ..old.clone() };
        Self { old: Some(old.clone()), untouched: card.clone(), card, ..Self::default() }
    }

    pub fn is_changed(&self) -> bool {
        self.card != self.untouched || !self.typed_ability.is_empty()
    }

    /// `None` while it stays open.
    pub fn show(&mut self, context: &Context, cards: &mut Cards) -> Option<FormOutcome> {
        let height = context.content_rect().height() - 170.0;
        let content = |ui: &mut Ui| {
            widgets::set_dialog_width(ui, 720.0);
            let mut scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            if !self.has_focused {
                scroll = scroll.vertical_scroll_offset(0.0);
            }
            if widgets::is_small(ui) {
                // The dialog scrolls as a whole.
                ui.scope(|ui| self.fields(ui));
            } else {
                scroll.show(ui, |ui| self.fields(ui));
            }
            if let Some(fault) = &self.fault {
                widgets::coloured(ui, fault, Ink::Bad);
            }
            ui.separator();
            widgets::row(ui, |ui| self.buttons(ui, cards)).inner
        };
        widgets::modal(context, &tr!("play-card"), content).unwrap_or_else(|| self.escape())
    }

    /// Escape also leaves a field, and is too easily pressed to throw typing away.
    fn escape(&mut self) -> Option<FormOutcome> {
        if !self.is_changed() {
            return Some(FormOutcome::Closed);
        }
        self.fault = Some(tr!("play-card-unsaved"));
        None
    }

    fn buttons(&mut self, ui: &mut Ui, cards: &mut Cards) -> Option<FormOutcome> {
        let mut outcome = Ok(None);
        if ui.add(widgets::primary(ui, tr!("play-save-card"))).clicked() {
            outcome = self.save(cards).map(Some);
        }
        if ui.button(tr!("cancel")).clicked() {
            outcome = Ok(Some(FormOutcome::Closed));
        }
        if let Some(old) = self.old.as_ref().filter(|old| cards.is_own(old))
            && ui
                .menu_button(tr!("play-delete"), |ui| ui.button(tr!("play-delete-sure")).clicked())
                .inner
                == Some(true)
        {
            let deleted = cards.change(|own| own.cards.retain(|card| card != old));
            outcome = deleted.map(|()| Some(FormOutcome::Closed));
        }
        outcome.unwrap_or_else(|fault| {
            self.fault = Some(fault.to_string());
            None
        })
    }

    fn save(&mut self, cards: &mut Cards) -> Result<FormOutcome, Message> {
        // What was typed and never entered is meant too.
        add(&mut self.card.abilities, take_typed(&mut self.typed_ability));
        let mut card = self.card.clone();
        let is_power =
            |ability: &mut Ability| ability.kind().is_some_and(AbilityKind::is_force_power);
        card.powers.extend(card.abilities.extract_if(.., is_power));
        card.name = card.name.trim().into();
        card.check()?;
        cards.replace(self.old.as_ref(), &card)?;
        Ok(FormOutcome::Saved { old: self.old.take().map(Box::new), new: Box::new(card) })
    }

    fn fields(&mut self, ui: &mut Ui) {
        let (card, is_small) = (&mut self.card, widgets::is_small(ui));
        widgets::row(ui, |ui| {
            let name = widgets::field(
                ui,
                &tr!("play-card-name"),
                &mut card.name,
                if is_small { 240.0 } else { 280.0 },
            );
            if !std::mem::replace(&mut self.has_focused, true) {
                widgets::offer_the_keys(&name);
            }
            widgets::break_row(ui);
            widgets::field(ui, &tr!("play-card-faction"), &mut card.faction, 140.0);
        });
        Grid::new("numbers").show(ui, |ui| {
            number(ui, &tr!("play-card-cost"), &mut card.cost);
            number(ui, &tr!("play-hit-points"), &mut card.hit_points);
            if is_small {
                ui.end_row();
            }
            number(ui, &tr!("stat-defense"), &mut card.defense);
            if !is_small {
                ui.end_row();
            }
            number(ui, &tr!("stat-attack"), &mut card.attack);
            if is_small {
                ui.end_row();
            }
            number(ui, &tr!("stat-damage"), &mut card.damage);
            number(ui, &tr!("play-force"), &mut card.force);
        });
        ability_entry(
            ui,
            &tr!("play-card-abilities"),
            &mut self.typed_ability,
            &mut card.abilities,
        );
        abilities::show(ui, card, &mut self.opened);
        widgets::row(ui, |ui| {
            for size in Size::ALL {
                if ui.add(widgets::choice(card.size == size, names::size(size))).clicked() {
                    card.size = size;
                }
            }
            if card.is_unique() {
                widgets::break_row(ui);
                widgets::field(ui, &tr!("play-card-person"), &mut card.person, 160.0)
                    .on_hover_text(tr!("play-card-person-tip"));
            }
        });
        ui.separator();
        abilities::commander(ui, card);
    }
}

/// The likeliest completion of what was typed, or else the text itself, to be played by hand.
fn take_typed(typed: &mut String) -> Option<Ability> {
    let text = std::mem::take(typed);
    let as_typed = (!text.trim().is_empty()).then(|| Ability::from_name(&text));
    completions(&text).into_iter().next().or(as_typed)
}

/// It takes the place of the same ability with another number, or with none.
fn add(abilities: &mut Vec<Ability>, new: Option<Ability>) {
    let Some(new) = new else { return };
    let kind = |ability: &Ability| ability.kind().or(AbilityKind::from_name(&ability.to_string()));
    abilities.retain(|old| *old != new && kind(old).is_none_or(|old| Some(old) != kind(&new)));
    abilities.push(new);
}

/// A field in which Enter adds the first of the completions that stand beside it.
fn ability_entry(ui: &mut Ui, label: &str, typed: &mut String, abilities: &mut Vec<Ability>) {
    ui.horizontal_wrapped(|ui| {
        let field = widgets::field(ui, label, typed, 150.0);
        let is_entered = widgets::is_entered(&field);
        let mut added = is_entered.then(|| take_typed(typed)).flatten();
        let mut choices = completions(typed);
        choices.truncate(MOST_COMPLETIONS);
        let as_typed = Ability::from_name(typed);
        choices
            .extend((!typed.trim().is_empty() && !choices.contains(&as_typed)).then_some(as_typed));
        for (index, choice) in choices.into_iter().enumerate() {
            if ui.add(widgets::choice(index == 0, card_view::name(&choice))).clicked() {
                added = Some(choice);
            }
        }
        if added.is_some() {
            add(abilities, added);
            typed.clear();
            field.request_focus();
        }
        if typed.is_empty() {
            if widgets::is_small(ui) {
                ui.end_row();
            }
            widgets::hint(ui, &tr!("play-card-abilities-hint"));
        }
    });
}
