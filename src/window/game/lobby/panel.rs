//! The parts of the lobby's side panel.

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::draft::Draft;
use super::parts;
use crate::map::{Position, Side};
use crate::roster::{Entry, Squad};
use crate::scene::Ink;
use crate::storage::GameOptions;
use crate::text::{Message, tr};
use crate::window::game::scoreboard;
use crate::window::paint::theme;
use crate::window::widgets::{self, card_view};
use crate::wording::names;

pub enum SeatRequest {
    Edit,
    Choose,
}

pub fn seat(
    ui: &mut Ui,
    side: Side,
    draft: &Draft,
    problems: &[Message],
    points: u32,
) -> Option<SeatRequest> {
    widgets::card(ui, |ui| {
        let request = ui.horizontal(|ui| heading(ui, side, &draft.squad)).inner;
        ui.label(parts::summary(&draft.squad, points));
        let questions = draft.questions.iter().filter_map(Entry::problem).map(|it| it.message);
        for problem in questions.chain(problems.iter().cloned()) {
            widgets::coloured(ui, problem, Ink::Warning);
        }
        if let Some(card) = draft.squad.cards.iter().find(|card| card.needs().next().is_some()) {
            widgets::coloured(ui, tr!("play-squad-needs", name = &card.name), Ink::Warning);
        }
        request
    })
}

fn heading(ui: &mut Ui, side: Side, squad: &Squad) -> Option<SeatRequest> {
    card_view::disc(ui, side, "");
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let spoken = tr!("play-edit-squad", side = names::side(side));
        let edits = ui.button(tr!("play-edit")).accessible_name(spoken).clicked();
        let name =
            if *squad == Squad::default() { tr!("squads-choose") } else { parts::name(squad) };
        let spoken = tr!("squads-choose-for", side = names::side(side), name = &name);
        let name = Button::new(RichText::new(name).font(theme::font(15.0, true)));
        let name = name.right_text("▾").truncate().min_size(vec2(ui.available_width(), 0.0));
        let chooses = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(name).accessible_name(spoken).on_hover_text(tr!("squads-heading")).clicked()
        });
        edits.then_some(SeatRequest::Edit).or(chooses.inner.then_some(SeatRequest::Choose))
    });
    row.inner
}

pub fn options(ui: &mut Ui, options: &mut GameOptions, points: u32, position: &Position) {
    scoreboard::format_choice(ui, options, points, position.rules.first_phase_activations);
    let mut has_terrain = !options.without_terrain;
    ui.checkbox(&mut has_terrain, tr!("play-terrain"));
    options.without_terrain = !has_terrain;
}
