//! The form in which a card is typed in from the printed one, top to bottom, with Tab and Enter.

use egui::emath::Numeric;
use egui::{Context, DragValue, Grid, Key, ScrollArea, Ui};

use crate::map::{Ability, AbilityKind, Size};
use crate::roster::{Card, CommanderEffect, Filter, Library, When, Who, completions, doubt_about};
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::window::game::card_view;
use crate::window::game::cards::Cards;
use crate::window::widgets;
use crate::wording::names;

const MOST_COMPLETIONS: usize = 6;
const USUAL_RANGE: u16 = 6;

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
    typed_grant: String,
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

    pub fn of(card: &Card) -> Self {
        Self {
            old: Some(card.clone()),
            untouched: card.clone(),
            card: card.clone(),
            ..Self::default()
        }
    }

    pub fn is_changed(&self) -> bool {
        self.card != self.untouched
            || !self.typed_ability.is_empty()
            || !self.typed_grant.is_empty()
    }

    /// `None` while it stays open.
    pub fn show(&mut self, context: &Context, cards: &mut Cards) -> Option<FormOutcome> {
        let height = context.content_rect().height() - 170.0;
        let content = |ui: &mut Ui| {
            ui.set_width(620.0);
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| self.fields(ui));
            if let Some(fault) = &self.fault {
                widgets::coloured(ui, fault, Ink::Bad);
            }
            ui.separator();
            ui.horizontal(|ui| self.buttons(ui, cards)).inner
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
        if let Some(effect) = &mut self.card.commander {
            add(&mut effect.grants, take_typed(&mut self.typed_grant));
        }
        let mut card = self.card.clone();
        let is_power =
            |ability: &mut Ability| ability.kind().is_some_and(AbilityKind::is_force_power);
        card.powers.extend(card.abilities.extract_if(.., is_power));
        card.name = card.name.trim().into();
        card.check()?;
        let replace = |own: &mut Library| {
            own.cards.retain(|other| Some(other) != self.old.as_ref());
            own.merge([card.clone()]);
        };
        cards.change(replace)?;
        Ok(FormOutcome::Saved { old: self.old.take().map(Box::new), new: Box::new(card) })
    }

    fn fields(&mut self, ui: &mut Ui) {
        let card = &mut self.card;
        ui.horizontal(|ui| {
            let name = widgets::field(ui, &tr!("play-card-name"), &mut card.name, 280.0);
            if !std::mem::replace(&mut self.has_focused, true) {
                name.request_focus();
            }
            widgets::field(ui, &tr!("play-card-faction"), &mut card.faction, 140.0);
        });
        Grid::new("numbers").show(ui, |ui| {
            number(ui, &tr!("play-card-cost"), &mut card.cost);
            number(ui, &tr!("play-hit-points"), &mut card.hit_points);
            number(ui, &tr!("stat-defense"), &mut card.defense);
            ui.end_row();
            number(ui, &tr!("stat-attack"), &mut card.attack);
            number(ui, &tr!("stat-damage"), &mut card.damage);
            number(ui, &tr!("play-force"), &mut card.force);
        });
        ability_entry(
            ui,
            &tr!("play-card-abilities"),
            &mut self.typed_ability,
            &mut card.abilities,
        );
        ui.horizontal_wrapped(|ui| {
            [&mut card.abilities, &mut card.powers].map(|list| chips(ui, list))
        });
        for doubt in card.printed().filter_map(doubt_about) {
            widgets::coloured(ui, doubt, Ink::Warning);
        }
        ui.horizontal(|ui| {
            choose(ui, &mut card.size, Size::ALL, |size| names::size(size).to_string());
            if card.is_unique() {
                widgets::field(ui, &tr!("play-card-person"), &mut card.person, 160.0)
                    .on_hover_text(tr!("play-card-person-tip"));
            }
        });
        let mut commands = card.commander.is_some();
        if ui.checkbox(&mut commands, tr!("play-commander")).changed() {
            card.commander = commands.then(|| CommanderEffect {
                within: Some(USUAL_RANGE),
                ..CommanderEffect::default()
            });
        }
        if let Some(effect) = &mut card.commander {
            widgets::card(ui, |ui| commander(ui, effect, &mut self.typed_grant));
        }
    }
}

fn commander(ui: &mut Ui, effect: &mut CommanderEffect, typed_grant: &mut String) {
    ui.horizontal_wrapped(|ui| {
        choose(ui, &mut effect.who, Who::ALL, |who| who.name().to_string());
        optional(ui, &tr!("play-commander-within"), &mut effect.within, USUAL_RANGE);
    });
    ui.horizontal_wrapped(|ui| filters(ui, &mut effect.only));
    ui.horizontal_wrapped(|ui| {
        choose(ui, &mut effect.when, When::ALL, |when| when.name().to_string())
    });
    Grid::new("gifts").show(ui, |ui| {
        number(ui, &tr!("play-commander-attack"), &mut effect.attack);
        number(ui, &tr!("play-commander-defense"), &mut effect.defense);
        ui.end_row();
        number(ui, &tr!("play-commander-damage"), &mut effect.damage);
        number(ui, &tr!("play-commander-move"), &mut effect.extra_move);
    });
    ability_entry(ui, &tr!("play-commander-grants"), typed_grant, &mut effect.grants);
    ui.horizontal_wrapped(|ui| {
        optional(ui, &tr!("play-commander-activations"), &mut effect.activations, 1);
        chips(ui, &mut effect.grants);
    });
    for sentence in effect.describe() {
        widgets::coloured(ui, sentence, Ink::Accent);
    }
}

fn filters(ui: &mut Ui, only: &mut Vec<Filter>) {
    ui.label(tr!("play-commander-only"));
    for filter in [Filter::Trooper, Filter::Unique, Filter::NonUnique, Filter::Droid] {
        let mut is_set = only.contains(&filter);
        if ui.checkbox(&mut is_set, filter.name().to_string()).changed() {
            only.retain(|other| *other != filter);
            only.extend(is_set.then_some(filter));
        }
    }
    ui.separator();
    let named =
        |filter: &Filter| if let Filter::Named(name) = filter { Some(name.clone()) } else { None };
    let mut name = only.iter().find_map(named).unwrap_or_default();
    if widgets::field(ui, &tr!("play-commander-named"), &mut name, 100.0).changed() {
        only.retain(|filter| named(filter).is_none());
        only.extend((!name.is_empty()).then_some(Filter::Named(name)));
    }
}

fn number<T: Numeric>(ui: &mut Ui, label: &str, value: &mut T) {
    let label = ui.label(label);
    ui.add(DragValue::new(value).speed(0.1)).labelled_by(label.id);
}

fn optional<T: Numeric>(ui: &mut Ui, label: &str, value: &mut Option<T>, usual: T) {
    let mut is_set = value.is_some();
    ui.checkbox(&mut is_set, label);
    *value = is_set.then(|| value.unwrap_or(usual));
    if let Some(value) = value {
        ui.add(DragValue::new(value).speed(0.1)).accessible_name(label);
    }
}

fn choose<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    value: &mut T,
    all: [T; N],
    name: impl Fn(T) -> String,
) {
    for choice in all {
        if ui.add(widgets::choice(*value == choice, name(choice))).clicked() {
            *value = choice;
        }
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
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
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
            widgets::hint(ui, &tr!("play-card-abilities-hint"));
        }
    });
}

/// Each ability as a button that removes it.
fn chips(ui: &mut Ui, abilities: &mut Vec<Ability>) {
    abilities.retain(|ability| {
        let chip = ui.button(format!("{} ×", card_view::name(ability)));
        !chip.accessible_name(tr!("play-remove-ability", ability = ability.to_string())).clicked()
    });
}
