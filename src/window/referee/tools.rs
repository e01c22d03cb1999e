//! The top of the referee's panel: buttons that never move.

use egui::{Button, Key, Ui, Vec2, vec2};

use super::picks::{NextClick, Picks, Query, Tool};
use super::request::Request;
use crate::board::Board;
use crate::map::Side;
use crate::text::tr;
use crate::window::widgets::{self, Sheet};

pub fn show(ui: &mut Ui, query: &mut Query, board: &Board) -> Option<Request> {
    let size =
        vec2(((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0).floor(), 28.0)
            .max(widgets::least_size(ui));
    let press =
        |ui: &mut Ui, button: Button<'_>, key| widgets::keyed(ui, button.min_size(size), key);
    let before = query.next_click;
    let setting_up = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        let starts_anew = press(ui, Button::new(tr!("new-position")), Key::N);
        for (side, label, key) in [
            (Side::Rebel, tr!("drop-rebels"), Key::R),
            (Side::Imperial, tr!("drop-imperials"), Key::I),
        ] {
            let is_on = query.next_click == Some(NextClick::Drop(side));
            if press(ui, widgets::choice(is_on, label), key) {
                query.next_click = (!is_on).then_some(NextClick::Drop(side));
            }
        }
        starts_anew
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        if !widgets::is_small(ui) {
            for tool in [Tool::Shoot, Tool::Move] {
                tool_button(ui, query, tool, size);
            }
        }
        let has_figure = query.picks.subject.is_some_and(|at| board.occupant(at).is_some());
        let is_on = query.next_click == Some(NextClick::WhatIf) || query.picks.what_if.is_some();
        ui.add_enabled_ui(has_figure, |ui| {
            if press(ui, widgets::choice(is_on, tr!("what-if")), Key::W) {
                query.next_click = (!is_on).then_some(NextClick::WhatIf);
                query.picks.what_if = None;
            }
        });
        if widgets::is_small(ui) && ui.add(Button::new(tr!("pick-none")).min_size(size)).clicked() {
            (query.next_click, query.picks) = Default::default();
        }
    });
    if query.next_click.is_some() && query.next_click != before {
        Sheet::come_to_rest(ui);
    }
    setting_up.inner.then_some(Request::NewPosition)
}

/// Shoot and Move, where a small screen has them whatever is scrolled to.
pub fn in_the_head(ui: &mut Ui, query: &mut Query) {
    Sheet::tools(ui, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        for tool in [Tool::Move, Tool::Shoot] {
            tool_button(ui, query, tool, vec2(68.0, 0.0));
        }
    });
}

fn tool_button(ui: &mut Ui, query: &mut Query, tool: Tool, size: Vec2) {
    let (label, key) = match tool {
        Tool::Shoot => (tr!("tool-shoot"), Key::S),
        Tool::Move => (tr!("tool-move"), Key::M),
    };
    if widgets::keyed(ui, widgets::choice(query.tool == tool, label).min_size(size), key) {
        query.next_click = None;
        if std::mem::replace(&mut query.tool, tool) != tool {
            let Picks { subject, what_if, .. } = query.picks;
            query.picks = Picks { subject, what_if, ..Picks::default() };
        }
        Sheet::come_to_rest(ui);
    }
}
