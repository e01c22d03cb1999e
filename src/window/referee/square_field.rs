//! A field in which a square, or a figure's name or label, is typed.

use egui::{TextEdit, Ui};

use crate::board::Board;
use crate::grid::{Area, Square};
use crate::question;
use crate::text::Message;
use crate::window::widgets::{self, Mentions};

#[derive(Default)]
pub struct SquareField {
    text: String,
    /// Why the text names nothing.
    pub fault: Option<Message>,
    /// The square that it last showed.
    shown: Option<Square>,
    /// Whether Enter has just left it, and whether it is to take the keys next.
    pub was_entered: bool,
    pub wants_keys: bool,
}

impl SquareField {
    /// Shows `square`, or who is on it, until the user types, and then returns what the text names, if it changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        label: &str,
        board: &Board,
        square: Option<Square>,
        mentions: &mut Mentions,
    ) -> Option<Option<Square>> {
        let label = ui.label(label);
        let field = TextEdit::singleline(&mut self.text).desired_width(74.0).char_limit(60);
        let field =
            widgets::replaceable(ui, field, |field| self.wants_keys || field.gained_focus())
                .labelled_by(label.id);
        if std::mem::take(&mut self.wants_keys) {
            field.request_focus();
        }
        let space = square.map(|at| board.piece_at(at).space());
        if let Some(space) = space.filter(|_| field.hovered()) {
            mentions.light_while_pointed_at(&field, space);
        }
        self.was_entered = widgets::is_entered(&field);
        let has_moved_on = std::mem::replace(&mut self.shown, square) != square;
        if field.changed() || field.lost_focus() {
            let meant = (!self.text.trim().is_empty())
                .then(|| named(board, &self.text, mentions))
                .transpose();
            // Half a name is no mistake until the field is left.
            self.fault = if field.lost_focus() { meant.clone().err() } else { None };
            return if field.changed() { meant.ok() } else { None };
        }
        if !field.has_focus() && (self.fault.is_none() || has_moved_on) {
            let label = space.and_then(|space| mentions.label(space)).map(String::from);
            let text = label.or(square.map(|square| square.to_string())).unwrap_or_default();
            if text != self.text {
                // It has been drawn with the old one.
                ui.request_repaint();
            }
            (self.text, self.fault) = (text, None);
        }
        None
    }
}

fn named(board: &Board, words: &str, mentions: &Mentions) -> Result<Square, Message> {
    question::square(board, words)
        .or_else(|fault| mentions.labelled(words).map(Area::at).ok_or(fault))
}
