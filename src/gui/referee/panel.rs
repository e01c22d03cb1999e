//! The referee's side panel.

use egui::{CollapsingHeader, Key, TextEdit, Ui, vec2};

use super::{Errand, Picks, Referee, Ruling, Tool, figures};
use crate::board::Board;
use crate::grid::Square;
use crate::gui::desk::Desk;
use crate::gui::widgets;
use crate::map::{DoorState, Position, Side};
use crate::question;
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::wording::{names, ruling};

/// The text of the fields in which squares are typed.
#[derive(Default)]
pub(super) struct Typed {
    subject: SquareField,
    pinned: SquareField,
    stands_at: SquareField,
}

#[derive(Default)]
struct SquareField {
    text: String,
    /// Why the text names nothing.
    fault: Option<Message>,
    /// The square that it last showed.
    shown: Option<Square>,
    /// Whether Enter has just left it, and whether it is to take the keys next.
    was_entered: bool,
    wants_keys: bool,
}

impl SquareField {
    /// Shows `square` until the user types, and then returns what the text names, if it changed.
    fn show(
        &mut self,
        ui: &mut Ui,
        label: &str,
        board: &Board,
        square: Option<Square>,
    ) -> Option<Option<Square>> {
        let label = ui.label(label);
        let field = TextEdit::singleline(&mut self.text).desired_width(52.0).char_limit(60);
        let field =
            widgets::replaceable(ui, field, |field| self.wants_keys || field.gained_focus())
                .labelled_by(label.id);
        if std::mem::take(&mut self.wants_keys) {
            field.request_focus();
        }
        self.was_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let has_moved_on = std::mem::replace(&mut self.shown, square) != square;
        if field.changed() || field.lost_focus() {
            let named = (!self.text.trim().is_empty())
                .then(|| question::square(board, &self.text))
                .transpose();
            // Half a name is no mistake until the field is left.
            self.fault = named.clone().err().filter(|_| field.lost_focus());
            return named.ok().filter(|_| field.changed());
        }
        if !field.has_focus() && (self.fault.is_none() || has_moved_on) {
            (self.text, self.fault) =
                (square.map(|square| square.to_string()).unwrap_or_default(), None);
        }
        None
    }
}

impl Referee {
    pub(super) fn panel(&mut self, ui: &mut Ui, desk: &mut Desk, board: &Board, ruling: &Ruling) {
        self.tools(ui);
        self.questions(ui, board);
        if let Some(at) = self.picks.what_if {
            widgets::coloured(ui, tr!("what-if-note", at = at), Ink::Accent);
        }
        if desk.document.position().is_mid_turn() || self.turn_so_far(board).is_some() {
            ui.horizontal(|ui| {
                if widgets::keyed(ui, widgets::primary(ui, tr!("end-turn")), Key::T) {
                    desk.edit(Position::end_turn);
                    self.turn.clear();
                }
                ui.add(egui::Label::new(egui::RichText::new(tr!("mid-turn")).size(13.0)).wrap());
            });
        }
        match ruling {
            Ruling::NothingPicked if self.tool == Tool::Shoot => {
                widgets::card(ui, |ui| _ = ui.label(tr!("prompt-attacker")))
            }
            Ruling::NothingPicked => widgets::card(ui, |ui| _ = ui.label(tr!("prompt-mover"))),
            Ruling::Refused(why) => widgets::card(ui, |ui| _ = ui.label(why.to_string())),
            Ruling::Shot(ruling) => self.shot_panel(ui, &desk.view, board, ruling),
            Ruling::Move(ruling) => self.move_panel(ui, desk, board, ruling),
        }
        ui.add_space(4.0);
        self.subject(ui, desk);
        doors(ui, desk);
    }

    fn tools(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for (tool, label, key) in
                [(Tool::Shoot, tr!("tool-shoot"), Key::S), (Tool::Move, tr!("tool-move"), Key::M)]
            {
                let button = widgets::choice(self.tool == tool, label).min_size(vec2(155.0, 30.0));
                if widgets::keyed(ui, button, key) && self.tool != tool {
                    self.picks = Picks {
                        subject: self.picks.subject,
                        what_if: self.picks.what_if,
                        ..Picks::default()
                    };
                    (self.tool, self.errand) = (tool, None);
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            let drops = [
                (Side::Rebel, tr!("drop-rebels"), Key::R),
                (Side::Imperial, tr!("drop-imperials"), Key::I),
            ];
            for (side, label, key) in drops {
                let is_on = self.errand == Some(Errand::Drop(side));
                if widgets::keyed(ui, widgets::choice(is_on, label), key) {
                    self.errand = (!is_on).then_some(Errand::Drop(side));
                }
            }
            let has_figure = self
                .position
                .as_ref()
                .zip(self.picks.subject)
                .is_some_and(|(p, at)| p.figure_at(at).is_some());
            let is_on = self.errand == Some(Errand::WhatIf) || self.picks.what_if.is_some();
            let label =
                self.picks.what_if.map_or_else(|| tr!("what-if"), |at| tr!("what-if-at", at = at));
            ui.add_enabled_ui(has_figure, |ui| {
                if widgets::keyed(ui, widgets::choice(is_on, label), Key::W) {
                    (self.errand, self.picks.what_if) = ((!is_on).then_some(Errand::WhatIf), None);
                }
            });
        });
    }

    fn questions(&mut self, ui: &mut Ui, board: &Board) {
        ui.horizontal_wrapped(|ui| {
            let (from, to) = match self.tool {
                Tool::Shoot => (tr!("field-attacker"), tr!("field-target")),
                Tool::Move => (tr!("field-from"), tr!("field-to")),
            };
            if let Some(subject) = self.typed.subject.show(ui, &from, board, self.picks.subject) {
                self.picks = Picks { subject, pinned: self.picks.pinned, ..Picks::default() };
            }
            self.typed.pinned.wants_keys = self.typed.subject.was_entered;
            if let Some(pinned) = self.typed.pinned.show(ui, &to, board, self.picks.pinned) {
                self.picks.pinned = pinned;
            }
            if self.tool == Tool::Shoot {
                self.swap_button(ui);
            }
        });
        for fault in [&self.typed.subject.fault, &self.typed.pinned.fault].into_iter().flatten() {
            widgets::coloured(ui, fault, Ink::Warning);
        }
    }

    /// The picked figure's form, or the offer of a figure on the picked square.
    fn subject(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let board = desk.document.board().clone();
        let Some(at) = self.picks.subject.filter(|&at| board.dimensions().contains(at)) else {
            return;
        };
        let Some(id) = board.occupant(at) else {
            if board.fit(board.piece_at(at)).is_ok() {
                ui.horizontal_wrapped(|ui| figures::add_buttons(ui, desk, at));
            }
            return;
        };
        if widgets::pressed(ui.ctx(), Key::Delete) || widgets::pressed(ui.ctx(), Key::Backspace) {
            self.picks = Picks::default();
            return figures::remove(desk, id);
        }
        let title = tr!("figure-section", figure = names::figure(board.position(), id));
        CollapsingHeader::new(title).id_salt("figure").show_unindented(ui, |ui| {
            let field = &mut self.typed.stands_at;
            let typed = ui.horizontal(|ui| {
                field.show(ui, &tr!("figure-stands-at"), &board, Some(board.piece(id).at))
            });
            match typed.inner.flatten() {
                Some(to) => figures::change(desk, |position| figures::set_down(position, id, to)),
                None => figures::form(ui, desk, id),
            }
        });
    }
}

/// Every door's setting, for those who would rather not click on the board.
fn doors(ui: &mut Ui, desk: &mut Desk) {
    let board = desk.document.board().clone();
    if board.doors().is_empty() {
        return;
    }
    CollapsingHeader::new(tr!("doors-section")).id_salt("doors").show_unindented(ui, |ui| {
        let mut from_corners = board.position().rules.doors_open_from_corners;
        if ui.checkbox(&mut from_corners, tr!("doors-from-corners")).changed() {
            desk.edit(|position| position.rules.doors_open_from_corners = from_corners);
        }
        let mut doors: Vec<_> = board.map().doors.iter().enumerate().collect();
        doors.sort_by_key(|(_, door)| door.run);
        for (index, door) in doors {
            let state = match door.state {
                DoorState::Auto if board.doors()[index].open => tr!("door-auto-open"),
                DoorState::Auto => tr!("door-auto"),
                DoorState::Open => tr!("door-open"),
                DoorState::Closed => tr!("door-closed"),
            };
            let row = egui::Button::new(names::place_of(door.run, board.dimensions()).to_string())
                .right_text(state);
            let row = ui.add(row.min_size(vec2(ui.available_width(), 0.0)));
            if row
                .on_hover_ui(|ui| {
                    _ = ui.label(ruling::door_status(&board, index).message.to_string())
                })
                .clicked()
            {
                figures::set_door(desk, index, door.state.next());
            }
        }
    });
}
