//! Editing who an effect is about, and its conditions.

use egui::Ui;

use super::fields::{self, amount};
use crate::ability::{Condition, Effect, Filter, Group, Line, Who, patterns};
use crate::text::tr;
use crate::window::widgets;

const USUAL_RANGE: u16 = 6;

/// A row for each part, with a button that removes it, and then a menu that adds one.
pub fn list<T: Clone>(
    ui: &mut Ui,
    adds: &str,
    parts: &mut Vec<T>,
    (kinds, words): (impl FnOnce() -> Vec<T>, fn(&T) -> String),
    mut edit: impl FnMut(&mut Ui, &mut T),
) {
    let mut index = 0;
    parts.retain_mut(|part| {
        index += 1;
        let row = |ui: &mut Ui| {
            let removes =
                widgets::symbol(ui, "×", &tr!("form-remove", what = words(part))).clicked();
            ui.vertical(|ui| edit(ui, part));
            !removes
        };
        ui.push_id((adds, index), |ui| ui.horizontal_top(row).inner).inner
    });
    if parts.len() < Effect::MOST_PARTS {
        let items = || kinds().into_iter().map(|kind| (words(&kind), kind)).collect();
        parts.extend(fields::menu(ui, adds, items));
    }
}

pub fn who(ui: &mut Ui, label: &str, who: &mut Who) {
    ui.push_id(label, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(label);
            fields::one_of(ui, label, &mut who.group, Group::ALL, |group| tr!(group.id()));
            if who.is_itself() {
                *who = Who::default();
                return;
            }
            fields::optional(ui, &tr!("form-within"), &mut who.within, USUAL_RANGE);
            fields::one_of(ui, &tr!("form-line"), &mut who.line, Line::ALL, |line| tr!(line.id()));
            ui.checkbox(&mut who.droids_too, tr!("who-droids-too"));
        });
        if !who.is_itself() {
            ui.indent("only", |ui| filters(ui, &mut who.only));
        }
    });
}

pub fn filters(ui: &mut Ui, only: &mut Vec<Filter>) {
    list(ui, &tr!("form-add-filter"), only, (patterns::filters, Filter::describe), |ui, it| {
        ui.horizontal_wrapped(|ui| {
            filter(ui, it);
            ui.label(it.describe());
        });
    });
}

/// The fields of a filter that has any.
fn filter(ui: &mut Ui, filter: &mut Filter) {
    match filter {
        Filter::Named(names) | Filter::Faction(names) => {
            fields::names(ui, &tr!("play-card-name"), names)
        }
        Filter::Has(kind) | Filter::Lacks(kind) => fields::ability(ui, kind),
        Filter::BaseAtMost(value) | Filter::Damage(value) | Filter::Below(value) => {
            amount(ui, &tr!("form-number"), value);
        }
        _ => {}
    }
}

pub fn conditions(ui: &mut Ui, when: &mut Vec<Condition>) {
    list(
        ui,
        &tr!("form-add-condition"),
        when,
        (patterns::conditions, Condition::describe),
        |ui, it| {
            ui.horizontal_wrapped(|ui| {
                condition(ui, it);
                ui.label(it.describe());
            });
            if let Condition::AtLeast(_, counted) | Condition::AtMost(_, counted) = it {
                who(ui, &tr!("form-counting"), counted);
            }
        },
    );
}

fn condition(ui: &mut Ui, condition: &mut Condition) {
    use Condition::*;
    match condition {
        Within(value) | AtLeast(value, _) | AtMost(value, _) => {
            amount(ui, &tr!("form-number"), value)
        }
        Die(from, to) => {
            amount(ui, &tr!("form-number"), from);
            amount(ui, &tr!("form-number"), to);
        }
        Itself(asked) | Other(asked) | Attacker(asked) | HelpedBy(asked) => {
            let kinds = || patterns::filters().into_iter().map(|it| (it.describe(), it)).collect();
            if let Some(other) = fields::menu(ui, &tr!("form-change"), kinds) {
                *asked = other;
            }
            filter(ui, asked);
        }
        SavedBy(kind) => fields::ability(ui, kind),
        Initiative(rolls) => fields::rolls(ui, rolls),
        _ => {}
    }
}
