//! The referee's side panel.

use egui::{
    Button, CollapsingHeader, Key, Label, RichText, TextStyle, TextWrapMode, Ui, WidgetText, vec2,
};

use super::cards::FigureCards;
use super::picks::{NextClick, Picks, Query, Tool};
use super::request::Request;
use super::ruling::Ruling;
use super::setup::Change;
use super::square_field::SquareField;
use super::{figure_form, move_panel, shot_panel};
use crate::board::Board;
use crate::map::{DoorState, Side};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::Viewport;
use crate::window::widgets::{self, card_view};
use crate::wording::{names, ruling};

#[derive(Default)]
pub struct Panel {
    subject: SquareField,
    pinned: SquareField,
    stands_at: SquareField,
}

impl Panel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        query: &mut Query,
        board: &Board,
        ruling: &Ruling,
        is_mid_turn: bool,
        viewport: &Viewport,
    ) -> Option<Request> {
        tools(ui, query, board);
        let picks = &mut query.picks;
        self.squares(ui, query.tool, picks, board);
        if let Some(at) = picks.what_if {
            widgets::coloured(ui, tr!("what-if-note", at = at), Ink::Accent);
        }
        let mut request = (is_mid_turn && end_turn(ui)).then_some(Request::EndTurn);
        let prompt = |ui: &mut Ui, words: String| _ = widgets::card(ui, |ui| ui.label(words));
        match ruling {
            Ruling::NothingPicked if query.tool == Tool::Shoot => {
                prompt(ui, tr!("prompt-attacker"))
            }
            Ruling::NothingPicked => prompt(ui, tr!("prompt-mover")),
            Ruling::Refused(_, why) => prompt(ui, why.to_string()),
            Ruling::Shot(ruling) => shot_panel::show(ui, picks, board, ruling, viewport),
            Ruling::Move(ruling) => {
                request = request.or(move_panel::show(ui, picks, board, ruling))
            }
        }
        request
    }

    /// The panel's lower part: the picked figure, and the doors.
    pub fn figures(
        &mut self,
        ui: &mut Ui,
        picks: &mut Picks,
        board: &Board,
        cards: &mut FigureCards,
    ) -> Option<Change> {
        ui.add_space(4.0);
        if let Err(doubt) = &*cards.dealt(&board.position().figures) {
            widgets::coloured(ui, tr!("figure-cards-unused", cause = doubt.clone()), Ink::Warning);
        }
        self.subject(ui, picks, board, cards).or(doors(ui, board))
    }

    fn squares(&mut self, ui: &mut Ui, tool: Tool, picks: &mut Picks, board: &Board) {
        ui.horizontal_wrapped(|ui| {
            let (from, to) = match tool {
                Tool::Shoot => (tr!("field-attacker"), tr!("field-target")),
                Tool::Move => (tr!("field-from"), tr!("field-to")),
            };
            if let Some(subject) = self.subject.show(ui, &from, board, picks.subject) {
                *picks = Picks { subject, pinned: picks.pinned, ..Picks::default() };
            }
            self.pinned.wants_keys = self.subject.was_entered;
            if let Some(pinned) = self.pinned.show(ui, &to, board, picks.pinned) {
                picks.pinned = pinned;
            }
            if tool == Tool::Shoot {
                swap_button(ui, picks);
            }
        });
        for fault in [&self.subject.fault, &self.pinned.fault].into_iter().flatten() {
            widgets::coloured(ui, fault, Ink::Warning);
        }
    }

    /// The picked figure's form, or the offer of a figure on the picked square.
    fn subject(
        &mut self,
        ui: &mut Ui,
        picks: &mut Picks,
        board: &Board,
        cards: &mut FigureCards,
    ) -> Option<Change> {
        let at = picks.subject.filter(|&at| board.dimensions().contains(at))?;
        let Some(id) = board.occupant(at) else {
            board.fit(board.piece_at(at)).ok()?;
            return ui.horizontal_wrapped(|ui| figure_form::add_buttons(ui, at)).inner;
        };
        if widgets::pressed_delete(ui.ctx()) {
            *picks = Picks::default();
            return Some(Change::Remove(id));
        }
        let (figure, label) = (board.position().figure(id), tr!("figure-stands-at"));
        let form = |ui: &mut Ui| {
            let typed = ui.horizontal(|ui| self.stands_at.show(ui, &label, board, Some(figure.at)));
            let change = figure_form::form(ui, id, figure, cards.library());
            if let Ok(dealt) = &*cards.dealt(&board.position().figures)
                && let Some(card) = &dealt[id.0]
            {
                widgets::card(ui, |ui| card_view::card(ui, card));
            }
            typed.inner.flatten().map(|to| Change::SetDown(id, to)).or(change)
        };
        let title = tr!("figure-section", figure = names::figure(board.position(), id));
        // A header never shortens its own text.
        let room = ui.available_width() - 30.0;
        let title = WidgetText::from(title).into_galley(
            ui,
            Some(TextWrapMode::Truncate),
            room,
            TextStyle::Button,
        );
        CollapsingHeader::new(title).id_salt("figure").show_unindented(ui, form).body_returned?
    }
}

fn tools(ui: &mut Ui, query: &mut Query, board: &Board) {
    ui.horizontal(|ui| {
        for (tool, label, key) in
            [(Tool::Shoot, tr!("tool-shoot"), Key::S), (Tool::Move, tr!("tool-move"), Key::M)]
        {
            let button = widgets::choice(query.tool == tool, label).min_size(vec2(155.0, 30.0));
            if widgets::keyed(ui, button, key) && query.tool != tool {
                query.picks = Picks {
                    subject: query.picks.subject,
                    what_if: query.picks.what_if,
                    ..Picks::default()
                };
                (query.tool, query.next_click) = (tool, None);
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        let drops = [
            (Side::Rebel, tr!("drop-rebels"), Key::R),
            (Side::Imperial, tr!("drop-imperials"), Key::I),
        ];
        for (side, label, key) in drops {
            let is_on = query.next_click == Some(NextClick::Drop(side));
            if widgets::keyed(ui, widgets::choice(is_on, label), key) {
                query.next_click = (!is_on).then_some(NextClick::Drop(side));
            }
        }
        let has_figure =
            query.picks.subject.is_some_and(|at| board.position().figure_at(at).is_some());
        let is_on = query.next_click == Some(NextClick::WhatIf) || query.picks.what_if.is_some();
        let label =
            query.picks.what_if.map_or_else(|| tr!("what-if"), |at| tr!("what-if-at", at = at));
        ui.add_enabled_ui(has_figure, |ui| {
            if widgets::keyed(ui, widgets::choice(is_on, label), Key::W) {
                (query.next_click, query.picks.what_if) =
                    ((!is_on).then_some(NextClick::WhatIf), None);
            }
        });
    });
}

fn swap_button(ui: &mut Ui, picks: &mut Picks) {
    let Picks { subject, pinned, .. } = *picks;
    ui.add_enabled_ui(subject.is_some() && pinned.is_some(), |ui| {
        if widgets::keyed(ui, Button::new(tr!("swap")), Key::X) {
            *picks = Picks { subject: pinned, pinned: subject, ..Picks::default() };
        }
    });
}

fn end_turn(ui: &mut Ui) -> bool {
    let row = ui.horizontal(|ui| {
        let is_pressed = widgets::keyed(ui, widgets::primary(ui, tr!("end-turn")), Key::T);
        ui.add(Label::new(RichText::new(tr!("mid-turn")).size(13.0)).wrap());
        is_pressed
    });
    row.inner
}

/// Every door's setting, for those who would rather not click on the board.
fn doors(ui: &mut Ui, board: &Board) -> Option<Change> {
    /// Beyond this a list is no help, and a map may have tens of thousands.
    const MOST_LISTED: usize = 200;
    if board.doors().is_empty() {
        return None;
    }
    let mut change = None;
    CollapsingHeader::new(tr!("doors-section")).id_salt("doors").show_unindented(ui, |ui| {
        let mut from_corners = board.position().rules.doors_open_from_corners;
        if ui.checkbox(&mut from_corners, tr!("doors-from-corners")).changed() {
            change = Some(Change::DoorsOpenFromCorners(from_corners));
        }
        let mut doors: Vec<_> = board.map().doors.iter().enumerate().collect();
        doors.sort_by_key(|(_, door)| door.run);
        for (index, door) in doors.into_iter().take(MOST_LISTED) {
            let state = match door.state {
                DoorState::Auto if board.doors()[index].open => tr!("door-auto-open"),
                DoorState::Auto => tr!("door-auto"),
                DoorState::Open => tr!("door-open"),
                DoorState::Closed => tr!("door-closed"),
            };
            let row = Button::new(names::place_of(door.run, board.dimensions()).to_string())
                .right_text(state);
            let row = ui.add(row.min_size(vec2(ui.available_width(), 0.0)));
            if row
                .on_hover_ui(|ui| _ = ui.label(ruling::door_status(board, index).to_string()))
                .clicked()
            {
                change = Some(Change::SetDoor(index, door.state.next()));
            }
        }
    });
    change
}
