//! The top of a game's panel: the round, the clock and the tools. Its height never changes.

use std::time::Duration;

use egui::{Align, Key, Label, Layout, RichText, Ui, vec2};

use super::picks::{Picks, Tool};
use super::request::Request;
use super::situation::Situation;
use crate::game::{Command, Table};
use crate::map::Side;
use crate::scene::Ink;
use crate::text::tr;
use crate::window::game::scoreboard::{MatchControls, MatchRequest};
use crate::window::paint::theme;
use crate::window::widgets;

const HEIGHT: f32 = 36.0;

pub fn show(
    ui: &mut Ui,
    situation: &Situation,
    picks: &mut Picks,
    now: Duration,
) -> Option<Request> {
    let table = situation.table();
    let controls = MatchControls {
        names: &Side::ALL.map(|side| situation.side_name(side)),
        clock: situation.game.clock,
        now,
        may_call_time: table.accepts(&Command::CallTime),
        may_concede: table.state().outcome.is_none(),
    };
    let row = |ui: &mut Ui| {
        ui.set_height(HEIGHT);
        let request = controls.show(ui);
        ui.with_layout(Layout::top_down(Align::Min), |ui| round(ui, table));
        request
    };
    let size = vec2(ui.available_width(), HEIGHT);
    let request = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), row).inner;
    tools(ui, situation, picks);
    Some(match request? {
        MatchRequest::SetClock(clock) => Request::SetClock(clock),
        MatchRequest::CallTime => Request::Play(Command::CallTime),
        MatchRequest::Concede(side) => Request::Play(Command::Concede(side)),
    })
}

fn round(ui: &mut Ui, table: &Table) {
    let state = table.state();
    let (round, ink) = match (state.outcome, state.time_is_called) {
        (Some(_), _) => (tr!("play-over"), Ink::Text),
        (None, true) => (tr!("play-last-round", round = state.round), Ink::Warning),
        (None, false) => (tr!("play-round", round = state.round), Ink::Text),
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    let round = RichText::new(round).font(theme::font(15.0, true)).color(theme::colour(ui, ink));
    ui.add(Label::new(round).truncate());
    if let (Some((number, all)), None) = (table.activation_count(), state.outcome) {
        ui.add(Label::new(tr!("play-activation-count", number = number, all = all)).truncate());
    }
}

fn tools(ui: &mut Ui, situation: &Situation, picks: &mut Picks) {
    let size =
        vec2(((ui.available_width() - 3.0 * ui.spacing().item_spacing.x) / 4.0).floor(), 0.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        for (tool, label, key) in [
            (Tool::Play, tr!("play-tool-play"), Key::P),
            (Tool::Measure, tr!("play-tool-measure"), Key::M),
            (Tool::Override, tr!("play-tool-override"), Key::O),
        ] {
            let button =
                widgets::choice(picks.tool == tool && !picks.shows_log, label).min_size(size);
            if widgets::keyed(ui, button, key) {
                let unit = picks.unit.or(situation.table().actor());
                let space = unit.and_then(|unit| situation.game.state()[unit].space);
                *picks = Picks { tool, unit, from: space.map(|it| it.at()), ..Picks::default() };
            }
        }
        let log = widgets::choice(picks.shows_log, tr!("play-log")).min_size(size);
        picks.shows_log ^= widgets::keyed(ui, log, Key::L);
    });
}
