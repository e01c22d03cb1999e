//! The form in which commander effects and abilities are composed.

use std::sync::Arc;

use egui::{CollapsingHeader, Ui};

use super::fields::{self, amount};
use super::parts;
use crate::ability::{
    Ability, Change, Effect, Group, Lasts, Placement, Quantity, Roller, Rule, Save, Stat, Targets,
    Trigger, Who, patterns,
};
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::window::widgets;

/// Each effect as its sentence, with its parts folded under it, and a menu of patterns.
pub fn show(
    ui: &mut Ui,
    adds: &str,
    effects: &mut Vec<Effect>,
    patterns: fn() -> Vec<(Message, Effect)>,
) {
    let mut index = 0;
    effects.retain_mut(|it| {
        index += 1;
        // A small screen has no width to give to indents.
        let has_parts_below = widgets::is_small(ui);
        let row = |ui: &mut Ui| {
            let removes =
                widgets::symbol(ui, "×", &tr!("form-remove", what = it.describe())).clicked();
            ui.vertical(|ui| {
                widgets::coloured(ui, it.describe(), Ink::Accent);
                if let Err(fault) = it.check() {
                    widgets::coloured(ui, fault, Ink::Bad);
                }
                if !has_parts_below {
                    CollapsingHeader::new(tr!("form-parts")).show(ui, |ui| effect(ui, it, 1));
                }
            });
            !removes
        };
        let stays = ui.push_id((adds, index), |ui| ui.horizontal_top(row).inner).inner;
        if has_parts_below {
            let parts = CollapsingHeader::new(tr!("form-parts")).id_salt((adds, index));
            parts.show_unindented(ui, |ui| effect(ui, it, 1));
        }
        stays
    });
    if effects.len() < Effect::MOST_PARTS {
        let items = || patterns().into_iter().map(|(title, it)| (title.to_string(), it)).collect();
        effects.extend(fields::menu(ui, adds, items));
    }
}

fn effect(ui: &mut Ui, effect: &mut Effect, depth: usize) {
    if effect.on != Trigger::AtOnce {
        parts::who(ui, &tr!("form-who"), &mut effect.who);
        let mut triggers = Trigger::ALL.to_vec();
        triggers.retain(|&trigger| trigger != Trigger::AtOnce);
        widgets::row(ui, |ui| {
            ui.label(tr!("form-when"));
            fields::one_of(ui, &tr!("form-when"), &mut effect.on, &triggers, |on| tr!(on.id()));
        });
    }
    ui.indent("when", |ui| parts::conditions(ui, &mut effect.when));
    if effect.on == Trigger::Always {
        (effect.optional, effect.targets, effect.splash, effect.save) = Default::default();
    } else {
        ui.horizontal_wrapped(|ui| {
            fields::optional(ui, &tr!("form-force"), &mut effect.force, 1);
            ui.checkbox(&mut effect.optional, tr!("effect-optional"));
        });
        targets(ui, effect);
    }
    changes(ui, &tr!("form-what"), &mut effect.what, depth);
    if effect.on != Trigger::Always {
        save(ui, &mut effect.save, depth);
    }
}

fn targets(ui: &mut Ui, effect: &mut Effect) {
    let who = effect.targets.who().cloned().unwrap_or(Who::new(Group::Enemies));
    let all = [
        Targets::Itself,
        Targets::Other,
        Targets::BesideOther,
        Targets::One(who.clone()),
        Targets::Each(who),
    ];
    let mut chosen = &effect.targets;
    widgets::row(ui, |ui| {
        ui.label(tr!("form-targets"));
        fields::one_of(ui, &tr!("form-targets"), &mut chosen, &all.each_ref(), Targets::describe);
    });
    effect.targets = chosen.clone();
    if let Targets::One(who) | Targets::Each(who) = &mut effect.targets {
        ui.indent("targets", |ui| parts::who(ui, &tr!("form-among"), who));
    }
    let mut splash = (effect.splash > 0).then_some(effect.splash);
    if let Targets::One(_) = effect.targets {
        widgets::row(ui, |ui| {
            fields::optional(ui, &tr!("form-splash"), &mut splash, Effect::ALL_ADJACENT)
        });
    } else {
        splash = None;
    }
    effect.splash = splash.unwrap_or(0);
}

fn save(ui: &mut Ui, save: &mut Option<Save>, depth: usize) {
    let mut needs = save.as_ref().map(|save| save.needs);
    widgets::row(ui, |ui| {
        fields::optional(ui, &tr!("form-save"), &mut needs, Save::USUAL);
        *save = needs.map(|needs| Save { needs, ..save.take().unwrap_or(Save::of(needs)) });
        if let Some(save) = save {
            fields::one_of(ui, &tr!("form-roller"), &mut save.by, Roller::ALL, |by| tr!(by.id()));
        }
    });
    if let Some(save) = save {
        changes(ui, &tr!("form-failed"), &mut save.failed, depth);
        changes(ui, &tr!("form-made"), &mut save.made, depth);
    }
}

fn changes(ui: &mut Ui, label: &str, changes: &mut Vec<Change>, depth: usize) {
    ui.label(label);
    let kinds = || {
        let mut kinds = patterns::changes();
        kinds.retain(|kind| kind.inner().is_none() || depth < Effect::DEEPEST);
        kinds
    };
    ui.indent(label, |ui| {
        parts::list(ui, &tr!("form-add-change"), changes, (kinds, Change::describe), |ui, it| {
            ui.horizontal_wrapped(|ui| {
                change_fields(ui, it);
                ui.label(it.describe());
            });
            nested(ui, it, depth);
        });
    });
}

fn change_fields(ui: &mut Ui, change: &mut Change) {
    use Change::*;
    let (number, kind) = (&tr!("form-number"), &tr!("form-change"));
    match change {
        Bonus(stat, by) | BonusPerNearby(stat, by, _) | BonusPerNearOther(stat, by, _) => {
            fields::one_of(ui, kind, stat, Stat::ALL, |stat| tr!(stat.id()));
            amount(ui, &tr!(stat.id()), by);
        }
        Set(quantity, to) => {
            let kinds = || Quantity::ALL.iter().map(|&it| (Set(it, *to).describe(), it)).collect();
            *quantity = fields::menu(ui, kind, kinds).unwrap_or(*quantity);
            amount(ui, number, to);
        }
        Rule(rule) => {
            let kinds = || self::Rule::ALL.iter().map(|&it| (tr!(it.id()), it)).collect();
            *rule = fields::menu(ui, kind, kinds).unwrap_or(*rule);
        }
        Grant(Ability::Known(kind, value)) => {
            fields::ability(ui, kind);
            if kind.may_take_a_number() {
                amount(ui, number, value);
            } else {
                *value = 0;
            }
        }
        Lose(kind) => fields::ability(ui, kind),
        Label(name) | Ignore(name) => _ = widgets::field(ui, &tr!("play-card-name"), name, 150.0),
        Join(factions) => fields::names(ui, &tr!("play-card-faction"), factions),
        Discount(value, _)
        | Reinforce(value, _)
        | Reserves(value, _)
        | ReservesBeside(value, _) => {
            amount(ui, number, value);
        }
        Damage(value)
        | Heal(value)
        | Haste(value)
        | Move(value)
        | Slip(value)
        | Reduce(value)
        | Resist(value)
        | Put(Placement::Push(value) | Placement::PushOut(value) | Placement::Within(value)) => {
            amount(ui, number, value);
        }
        Force(points) => amount(ui, number, points),
        Gain(lasts, _) => fields::one_of(ui, kind, lasts, Lasts::ALL, |lasts| tr!(lasts.id())),
        _ => {}
    }
}

/// The figures or the effect inside a change.
fn nested(ui: &mut Ui, change: &mut Change, depth: usize) {
    use Change::*;
    match change {
        BonusPerNearby(_, _, who) | BonusPerNearOther(_, _, who) => {
            parts::who(ui, &tr!("form-counting"), who)
        }
        Discount(_, only)
        | Admit(only)
        | Reinforce(_, only)
        | Reserves(_, only)
        | ReservesBeside(_, only) => {
            parts::filters(ui, only);
        }
        Gain(_, inner) | Accumulate(inner) | Command(inner) | Then(inner) | Order(inner) => {
            effect(ui, Arc::make_mut(inner), depth + 1);
        }
        _ => {}
    }
}
