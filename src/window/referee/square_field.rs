//! A field in which a square, or a figure's name, is typed.

use egui::{TextEdit, Ui};

use crate::board::Board;
use crate::grid::Square;
use crate::question;
use crate::text::Message;
use crate::window::widgets;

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
    /// Shows `square` until the user types, and then returns what the text names, if it changed.
    pub fn show(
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
        self.was_entered = widgets::is_entered(&field);
        let has_moved_on = std::mem::replace(&mut self.shown, square) != square;
        if field.changed() || field.lost_focus() {
            let named = (!self.text.trim().is_empty())
                .then(|| question::square(board, &self.text))
                .transpose();
            // Half a name is no mistake until the field is left.
            self.fault = if field.lost_focus() { named.clone().err() } else { None };
            return if field.changed() { named.ok() } else { None };
        }
        if !field.has_focus() && (self.fault.is_none() || has_moved_on) {
            (self.text, self.fault) =
                (square.map(|square| square.to_string()).unwrap_or_default(), None);
        }
        None
    }
}
