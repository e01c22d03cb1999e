//! The referee's side panel.

use egui::{CollapsingHeader, Key, Label, RichText, Ui};

use super::cards::FigureCards;
use super::picks::{NextClick, Picks, Query, Tool};
use super::request::Request;
use super::ruling::Ruling;
use super::setup::Change;
use super::square_field::SquareField;
use super::{door_list, figure_form, move_panel, shot_panel, tools};
use crate::board::Board;
use crate::scene::Ink;
use crate::text::{msg, tr};
use crate::window::paint::Viewport;
use crate::window::widgets::{self, Mentions, card_view};
use crate::wording::names;

#[derive(Default)]
pub struct Panel {
    subject: SquareField,
    pinned: SquareField,
    stands_at: SquareField,
}

impl Panel {
    /// The tools, and whom the question is about.
    pub fn question(
        &mut self,
        ui: &mut Ui,
        query: &mut Query,
        board: &Board,
        is_mid_turn: bool,
        mentions: &mut Mentions,
    ) -> Option<Request> {
        let request = tools::show(ui, query, board);
        self.squares(ui, query.tool, &mut query.picks, board, mentions);
        if let Some(at) = query.picks.what_if {
            mentions.line(ui, &msg!("what-if-note", at = at), Ink::Accent);
        }
        request.or((is_mid_turn && end_turn(ui)).then_some(Request::EndTurn))
    }

    /// The panel's lower part: the picked figure, and the doors.
    pub fn figures(
        &mut self,
        ui: &mut Ui,
        picks: &mut Picks,
        board: &Board,
        cards: &mut FigureCards,
        mentions: &mut Mentions,
    ) -> Option<Change> {
        ui.add_space(4.0);
        if let Err(doubt) = &*cards.dealt(&board.position().figures) {
            widgets::coloured(ui, tr!("figure-cards-unused", cause = doubt.clone()), Ink::Warning);
        }
        let change = self.subject(ui, picks, board, cards, mentions);
        change.or(door_list::show(ui, board, [picks.subject, picks.pinned], mentions))
    }

    fn squares(
        &mut self,
        ui: &mut Ui,
        tool: Tool,
        picks: &mut Picks,
        board: &Board,
        mentions: &mut Mentions,
    ) {
        ui.horizontal_wrapped(|ui| {
            let (from, to) = match tool {
                Tool::Shoot => (tr!("field-attacker"), tr!("field-target")),
                Tool::Move => (tr!("field-from"), tr!("field-to")),
            };
            if let Some(subject) = self.subject.show(ui, &from, board, picks.subject, mentions) {
                *picks = Picks { subject, pinned: picks.pinned, ..Picks::default() };
            }
            self.pinned.wants_keys = self.subject.was_entered;
            self.pinned.is_a_destination = tool == Tool::Move;
            if let Some(pinned) = self.pinned.show(ui, &to, board, picks.pinned, mentions) {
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
        mentions: &Mentions,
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
            let typed = ui.horizontal(|ui| {
                self.stands_at.show(ui, &label, board, Some(figure.at), &mut Mentions::default())
            });
            let change = figure_form::form(ui, id, figure, cards.library());
            if let Ok(dealt) = &*cards.dealt(&board.position().figures)
                && let Some(card) = &dealt[id.0]
            {
                widgets::card(ui, |ui| card_view::card(ui, card));
            }
            typed.inner.flatten().map(|to| Change::SetDown(id, to)).or(change)
        };
        let title =
            mentions.words(&msg!("figure-section", figure = names::figure(board.position(), id)));
        CollapsingHeader::new(title).id_salt("figure").show_unindented(ui, form).body_returned?
    }
}

/// The ruling, or what is still needed for one.
pub fn answer(
    ui: &mut Ui,
    query: &mut Query,
    board: &Board,
    ruling: &Ruling,
    viewport: &Viewport,
    mentions: &mut Mentions,
) -> Option<Request> {
    let picks = &mut query.picks;
    let prompt = match (ruling, query.next_click, query.tool) {
        (Ruling::Shot(ruling), ..) => {
            shot_panel::show(ui, picks, board, ruling, viewport, mentions);
            return None;
        }
        (Ruling::Move(ruling), ..) => return move_panel::show(ui, picks, board, ruling, mentions),
        (Ruling::Refused(_, why), ..) => why.clone(),
        (Ruling::NothingPicked, Some(NextClick::Drop(_)), _) => msg!("prompt-figures"),
        (Ruling::NothingPicked, _, Tool::Shoot) => msg!("prompt-attacker"),
        (Ruling::NothingPicked, _, Tool::Move) => msg!("prompt-mover"),
    };
    widgets::card(ui, |ui| mentions.line(ui, &prompt, Ink::Text));
    None
}

fn swap_button(ui: &mut Ui, picks: &mut Picks) {
    let Picks { subject, pinned, .. } = *picks;
    ui.add_enabled_ui(subject.is_some() && pinned.is_some(), |ui| {
        let is_pressed = ui.is_enabled() && widgets::pressed(ui.ctx(), Key::X);
        if widgets::symbol(ui, "⇄", &tr!("swap")).clicked() || is_pressed {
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
