//! The parts of the lobby's side panel.

use egui::{Align, Button, Label, Layout, RichText, Ui};

use super::seats::Seats;
use crate::map::{Position, Side};
use crate::roster::{Entry, Squad};
use crate::scene::Ink;
use crate::storage::GameOptions;
use crate::text::{Message, excerpt, tr};
use crate::window::game::scoreboard;
use crate::window::paint::theme;
use crate::window::widgets::{self, card_view};
use crate::wording::names;

pub enum SeatRequest {
    Edit,
    TakeOther(usize),
    DeleteOther(usize),
}

pub fn seat(
    ui: &mut Ui,
    side: Side,
    seats: &Seats,
    problems: &[Message],
    points: u32,
) -> Option<SeatRequest> {
    let draft = seats.draft(side);
    widgets::card(ui, |ui| {
        let mut request = ui.horizontal(|ui| heading(ui, side, &draft.squad)).inner;
        let (total, count) = (draft.squad.points(), draft.squad.cards.len());
        ui.label(tr!("squad-summary", points = total, size = points, count = count));
        let questions = draft.questions.iter().filter_map(Entry::problem).map(|it| it.message);
        for problem in questions.chain(problems.iter().cloned()) {
            widgets::coloured(ui, problem, Ink::Warning);
        }
        if let Some(card) = draft.squad.cards.iter().find(|card| card.needs().next().is_some()) {
            widgets::coloured(ui, tr!("play-squad-needs", name = &card.name), Ink::Warning);
        }
        for (index, squad) in seats.others(side).enumerate() {
            request = request.or(other_version(ui, side, index, squad));
        }
        request
    })
}

fn name(side: Side, squad: &Squad) -> String {
    if squad.name.is_empty() { names::side(side).to_string() } else { excerpt(&squad.name) }
}

fn heading(ui: &mut Ui, side: Side, squad: &Squad) -> Option<SeatRequest> {
    card_view::disc(ui, side, "");
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let spoken = tr!("play-edit-squad", side = names::side(side));
        let edit = ui.button(tr!("play-edit")).accessible_name(spoken);
        let name = RichText::new(name(side, squad)).font(theme::font(16.0, true));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(name).truncate())
        });
        edit.clicked()
    });
    row.inner.then_some(SeatRequest::Edit)
}

fn other_version(ui: &mut Ui, side: Side, index: usize, squad: &Squad) -> Option<SeatRequest> {
    widgets::hint(ui, &tr!("play-other-squad", name = name(side, squad), points = squad.points()));
    let row = ui.horizontal(|ui| {
        let takes = ui.add(Button::new(tr!("play-other-use"))).on_hover_text(squad.to_list());
        let sure = |ui: &mut Ui| ui.button(tr!("play-other-delete-sure")).clicked();
        if ui.menu_button(tr!("play-other-delete"), sure).inner == Some(true) {
            Some(SeatRequest::DeleteOther(index))
        } else {
            takes.clicked().then_some(SeatRequest::TakeOther(index))
        }
    });
    row.inner
}

pub fn options(ui: &mut Ui, options: &mut GameOptions, points: u32, position: &Position) {
    scoreboard::format_choice(ui, options, points, position.rules.first_phase_activations);
    let mut has_terrain = !options.without_terrain;
    ui.checkbox(&mut has_terrain, tr!("play-terrain"));
    options.without_terrain = !has_terrain;
}
