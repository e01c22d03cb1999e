//! The Override tool's panel: the table is the truth.

use std::fmt::Display;

use egui::Ui;

use super::picks::{NextClick, Picks, Tool};
use crate::ability::Lasts;
use crate::game::{Adjustment, Command, Decision, Die, DoorId, Override, Table, UnitId, words};
use crate::text::tr;
use crate::window::widgets;

/// Hit Points and Damage are printed in tens.
const TEN: i16 = 10;

pub fn show(
    ui: &mut Ui,
    table: &Table,
    picks: &mut Picks,
    lit_door: &mut Option<DoorId>,
    bonus: &mut Adjustment,
) -> Option<Override> {
    let change = widgets::card(ui, |ui| {
        widgets::hint(ui, &tr!("play-override-help"));
        let figure = picks.unit.and_then(|unit| figure(ui, table, picks, unit));
        let ends = offer(ui, table, Override::EndTurn, tr!("play-force-end"));
        let lasting = picks.unit.and_then(|unit| lasting(ui, table, unit, bonus));
        figure.or(ends).or(lasting).or(modifiers(ui, table))
    });
    if matches!(change, Some(Override::Turn(_) | Override::EndTurn)) {
        picks.tool = Tool::Play;
    }
    let doors =
        ui.collapsing(tr!("play-doors"), |ui| doors(ui, table, lit_door)).body_returned.flatten();
    change.or(doors)
}

/// A button for an override, while it is possible.
fn offer(ui: &mut Ui, table: &Table, change: Override, label: String) -> Option<Override> {
    (table.accepts(&Command::Override(change)) && ui.button(label).clicked()).then_some(change)
}

fn figure(ui: &mut Ui, table: &Table, picks: &mut Picks, id: UnitId) -> Option<Override> {
    let unit = &table[id];
    widgets::section(ui, &words::name(table.state(), id));
    if !unit.in_play() {
        ui.label(tr!("play-bring-back"));
        return None;
    }
    let hit_points = stepper(ui, &tr!("play-hit-points"), unit.hit_points, &[TEN, 1]);
    let force = stepper(ui, &tr!("play-force"), unit.force, &[1]);
    let toggled = ui.checkbox(&mut unit.activated.clone(), tr!("play-activated")).changed();
    let row = |ui: &mut Ui| {
        let next_click = NextClick::AttackByHand(id);
        if ui
            .add(widgets::choice(picks.next_click == Some(next_click), tr!("play-attack-by-hand")))
            .clicked()
        {
            picks.next_click = Some(next_click);
        }
        let defeat = offer(ui, table, Override::HitPoints(id, 0), tr!("play-defeat"));
        defeat.or(offer(ui, table, Override::Turn(id), tr!("play-give-turn")))
    };
    (ui.horizontal_wrapped(row).inner)
        .or(hit_points.map(|by| Override::HitPoints(id, unit.hit_points.saturating_add_signed(by))))
        .or(force.map(|by| Override::Force(id, unit.force.saturating_add_signed(by))))
        .or(toggled.then_some(Override::Activated(id, !unit.activated)))
}

fn lasting(ui: &mut Ui, table: &Table, unit: UnitId, bonus: &mut Adjustment) -> Option<Override> {
    let form = |ui: &mut Ui| {
        adjust(ui, bonus);
        let times = [Lasts::Turn, Lasts::Round, Lasts::Game];
        let row = |ui: &mut Ui| {
            times.map(|lasts| {
                offer(ui, table, Override::Bonus(unit, *bonus, lasts), tr!(lasts.id()))
            })
        };
        ui.horizontal_wrapped(row).inner.into_iter().flatten().next()
    };
    let given = ui.collapsing(tr!("play-lasting"), form).body_returned??;
    *bonus = Adjustment::default();
    Some(given)
}

fn adjust(ui: &mut Ui, by: &mut Adjustment) {
    for (label, amount, step) in [
        (tr!("stat-attack"), &mut by.attack, 1),
        (tr!("stat-defense"), &mut by.defense, 1),
        (tr!("stat-damage"), &mut by.damage, TEN),
    ] {
        let steps = if step == 1 { vec![4, 1] } else { vec![step] };
        *amount =
            amount.saturating_add(stepper(ui, &label, format!("{amount:+}"), &steps).unwrap_or(0));
    }
}

fn modifiers(ui: &mut Ui, table: &Table) -> Option<Override> {
    let Decision::Roll(Die::Attack(attack)) = table.decision() else {
        return None;
    };
    widgets::section(ui, &tr!("play-modifiers"));
    let mut by = attack.adjustment;
    adjust(ui, &mut by);
    widgets::odds(ui, table.state(), &table.forecast(attack));
    (by != attack.adjustment).then_some(Override::Modifier(by))
}

fn doors(ui: &mut Ui, table: &Table, lit_door: &mut Option<DoorId>) -> Option<Override> {
    let mut change = None;
    for door in table.state().door_ids() {
        let state = table.state();
        let place = words::door(state, door);
        let row = ui.horizontal_wrapped(|ui| {
            for (fixed, label) in [
                (None, tr!("door-auto")),
                (Some(true), tr!("door-open")),
                (Some(false), tr!("door-closed")),
            ] {
                let button =
                    ui.add(widgets::choice(state.doors[door.0].fixed == fixed, &label).small());
                if button
                    .accessible_name(tr!("play-door", place = place.clone(), state = label))
                    .clicked()
                {
                    change = Some(Override::Door(door, fixed));
                }
            }
            widgets::hint(ui, &place.to_string());
        });
        if row.response.contains_pointer() {
            *lit_door = Some(door);
        }
    }
    change
}

/// A number between buttons that lower and raise it by `steps`. Returns the change asked for.
fn stepper(ui: &mut Ui, label: &str, value: impl Display, steps: &[i16]) -> Option<i16> {
    let mut change = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        let mut button = |ui: &mut Ui, by: i16| {
            let text = format!("{by:+}");
            if ui.button(&text).accessible_name(format!("{label} {text}")).clicked() {
                change = Some(by);
            }
        };
        for by in steps.iter().map(|step| -step).chain(steps.iter().rev().copied()) {
            button(ui, by);
        }
        ui.label(format!("{label}: {value}"));
    });
    change
}
