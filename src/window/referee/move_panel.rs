//! The Move tool's part of the panel.

use egui::{Button, Ui};

use super::movement::MoveRuling;
use super::picks::Picks;
use super::request::Request;
use crate::board::{Allowance, Board, Impasse, Piece};
use crate::grid::Square;
use crate::scene::{Ink, Layer, Scene, Shape};
use crate::text::{Argument, msg, tr};
use crate::window::widgets::{self, Mentions};
use crate::wording::ruling;

pub fn show(
    ui: &mut Ui,
    picks: &mut Picks,
    board: &Board,
    ruling: &MoveRuling,
    mentions: &mut Mentions,
) -> Option<Request> {
    match ruling.wording(board) {
        Some(wording) => widgets::verdict(ui, wording, mentions),
        None => widgets::card(ui, |ui| _ = ui.label(tr!("prompt-destination"))),
    }
    if ruling.is_anothers_turn() {
        widgets::coloured(ui, tr!("anothers-turn"), Ink::Warning);
    } else if let Some(earlier) = ruling.question.earlier() {
        let note = msg!("move-goes-on", from = earlier.start.at(), cost = earlier.cost());
        mentions.line(ui, &note, Ink::Accent);
    }
    if let Some(safer) = &ruling.safer {
        let offer = tr!("safer-path", cost = safer.cost(), count = safer.provokes().count());
        ui.checkbox(&mut picks.prefers_safety, offer);
    }
    let request = ui.horizontal_wrapped(|ui| buttons(ui, picks.pinned, board, ruling)).inner;
    if !picks.waypoints.is_empty() {
        let squares = Argument::list(picks.waypoints.iter().copied());
        mentions.line(ui, &msg!("waypoints", squares = squares), Ink::Text);
        if ui.button(tr!("remove-waypoint")).clicked() {
            picks.waypoints.pop();
        }
    }
    legend(ui, ruling.piece());
    request
}

fn buttons(
    ui: &mut Ui,
    pinned: Option<Square>,
    board: &Board,
    ruling: &MoveRuling,
) -> Option<Request> {
    let is_playable = pinned.is_some() && ruling.playable(board).is_some();
    let make = ui.add_enabled(is_playable, widgets::primary(ui, tr!("make-move")));
    let is_walled_off =
        matches!(ruling.cheapest, Some(Err(ref why)) if !matches!(why, Impasse::Misfit(_)));
    let via = ui.add_enabled(pinned.is_some() && !is_walled_off, Button::new(tr!("add-waypoint")));
    if via.on_hover_text(tr!("add-waypoint-tip")).clicked() {
        pinned.map(Request::AddWaypoint)
    } else {
        make.clicked().then_some(Request::MakeMove)
    }
}

fn legend(ui: &mut Ui, piece: Piece) {
    ui.add_space(4.0);
    for allowance in Allowance::ALL {
        let mut sample = Scene::default();
        sample.add(
            Layer::Tint,
            Shape::area(Square::new(0, 0).into(), 0.0, Scene::allowance_tint(allowance)),
        );
        widgets::legend_entry(ui, &sample, &ruling::allowance(allowance, piece).to_string());
    }
}
