//! A card's abilities in its form: what each does, and what the user may say about it.

use egui::{RichText, Ui};

use super::{effects, fields};
use crate::ability::{Ability, AbilityKind, Effect, patterns};
use crate::roster::{Card, Moment, Need, doubt_about};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::theme;
use crate::window::widgets::{self, card_view};

const COMMANDER: Ability = Ability::Known(AbilityKind::CommanderEffect, 0);

/// A row for each ability. `opened` is the place of the one that is being changed.
pub fn show(ui: &mut Ui, card: &mut Card, opened: &mut Option<usize>) {
    let printed: Vec<Ability> = card.printed().cloned().collect();
    for (index, ability) in printed.iter().enumerate().filter(|(_, it)| **it != COMMANDER) {
        ui.push_id(index, |ui| {
            let is_open = *opened == Some(index);
            if ui.horizontal_top(|ui| row(ui, card, ability, is_open)).inner {
                *opened = (!is_open).then_some(index);
            }
            if is_open && card.printed().any(|it| it == ability) {
                widgets::card(ui, |ui| settings(ui, card, ability));
            }
        });
    }
    if card.printed().count() != printed.len() {
        *opened = None;
    }
}

/// Returns whether it is to be opened or closed.
fn row(ui: &mut Ui, card: &mut Card, ability: &Ability, is_open: bool) -> bool {
    let name = ability.to_string();
    let removes = widgets::symbol(ui, "×", &tr!("play-remove-ability", ability = &name)).clicked();
    let spoken = tr!("form-change-ability", ability = &name);
    let toggles = ui
        .add(widgets::choice(is_open, "✎").min_size(widgets::least_size(ui)))
        .accessible_name(&spoken)
        .on_hover_text(spoken)
        .clicked();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        card_view::ability(ui, card, ability);
        if card.is_by_hand(ability)
            && let Some(doubt) = doubt_about(ability)
        {
            widgets::coloured(ui, doubt, Ink::Warning);
        }
    });
    if removes {
        card.remove(ability);
    }
    toggles
}

fn settings(ui: &mut Ui, card: &mut Card, ability: &Ability) {
    let table = card.rules_of(ability);
    let mut custom = card.custom(ability).cloned().unwrap_or_default();
    if table.is_some() {
        ui.checkbox(&mut custom.by_hand, tr!("form-by-hand"));
    }
    if let Some(detail) = ability.kind().and_then(AbilityKind::detail)
        && custom.effects.is_empty()
    {
        fields::details(ui, detail, &mut custom.details);
    }
    match table {
        _ if custom.by_hand => {}
        Some(table) if custom.effects.is_empty() => {
            if ui.button(tr!("form-correct")).clicked() {
                custom.effects = table.iter().map(|effect| Effect::clone(effect)).collect();
            }
        }
        _ => {
            effects::show(ui, &tr!("form-add-effect"), &mut custom.effects, patterns::for_abilities)
        }
    }
    let is_composed = !custom.effects.is_empty();
    card.customise(ability, |old| *old = custom);
    if card.is_by_hand(ability) {
        recall(ui, card, ability);
    }
    if !is_composed {
        its_number(ui, card, ability);
    }
}

fn its_number(ui: &mut Ui, card: &mut Card, ability: &Ability) {
    let old = match *ability {
        Ability::Known(kind, number) if kind.may_take_a_number() => number,
        _ if card.need(ability) == Some(Need::Number) => 0,
        _ => return,
    };
    let mut new = old;
    ui.horizontal(|ui| fields::number(ui, &tr!("form-its-number"), &mut new));
    if new != old && ability.with_number(new).kind().is_some() {
        card.replace(ability, &ability.with_number(new));
    }
}

fn recall(ui: &mut Ui, card: &mut Card, ability: &Ability) {
    let ticked = card.moments(ability);
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("form-recall"));
        for &moment in Moment::ALL {
            if ui.checkbox(&mut ticked.contains(&moment), tr!(moment.id())).changed() {
                let is_on = |other: &Moment| ticked.contains(other) != (*other == moment);
                let moments = Moment::ALL.iter().copied().filter(is_on).collect();
                card.customise(ability, |custom| custom.recall = Some(moments));
            }
        }
    });
}

/// A commander's effects. The rest is recalled until the user says that there is none.
pub fn commander(ui: &mut Ui, card: &mut Card) {
    let is_printed = card.has(AbilityKind::CommanderEffect);
    ui.horizontal(|ui| {
        ui.label(RichText::new(tr!("form-commander")).font(theme::font(14.0, true)));
        let remove = tr!("play-remove-ability", ability = COMMANDER.to_string());
        if is_printed && card.effects.is_empty() && widgets::symbol(ui, "×", &remove).clicked() {
            card.remove(&COMMANDER);
        }
    });
    let was_empty = card.effects.is_empty();
    effects::show(ui, &tr!("play-commander"), &mut card.effects, patterns::for_commanders);
    let mut is_whole = !was_empty && !card.custom(&COMMANDER).is_some_and(|custom| custom.by_hand);
    if !card.effects.is_empty() {
        ui.checkbox(&mut is_whole, tr!("form-whole-effect"));
        if !is_whole && !is_printed {
            card.abilities.push(COMMANDER);
        }
    }
    let has_a_rest = !card.effects.is_empty() && !is_whole;
    card.customise(&COMMANDER, |custom| custom.by_hand = has_a_rest);
    if card.has(AbilityKind::CommanderEffect) && card.is_by_hand(&COMMANDER) {
        recall(ui, card, &COMMANDER);
    }
}
