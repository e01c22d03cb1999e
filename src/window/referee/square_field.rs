//! A field in which a square, or a figure's name or label, is typed.

use egui::{TextEdit, Ui};

use crate::board::Board;
use crate::grid::{Area, Square};
use crate::question;
use crate::text::{Message, msg};
use crate::window::widgets::{self, Mentions};

#[derive(Default)]
pub struct SquareField {
    text: String,
    /// Why the text names nothing, or which of two things it was taken for.
    pub fault: Option<Message>,
    /// The square that it last showed.
    shown: Option<Square>,
    /// Whether Enter has just left it, and whether it is to take the keys next.
    pub was_entered: bool,
    pub wants_keys: bool,
    /// Whether it says where to go, so that "R2" is the square even if it is a label too.
    pub is_a_destination: bool,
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
            let meant =
                (!self.text.trim().is_empty()).then(|| self.named(board, mentions)).transpose();
            // Half a name is no mistake until the field is left.
            self.fault = match &meant {
                _ if !field.lost_focus() => None,
                Ok(meant) if *meant == square => self.other_meaning(board, square),
                Ok(_) => None,
                Err(fault) => Some(fault.clone()),
            };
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

    /// A label comes first, since that is what the field itself shows for a figure.
    fn named(&self, board: &Board, mentions: &Mentions) -> Result<Square, Message> {
        match (mentions.labelled(&self.text).map(Area::at), question::square(board, &self.text)) {
            (_, Ok(square)) if self.is_a_destination => Ok(square),
            (Some(figure), _) => Ok(figure),
            (None, named) => named,
        }
    }

    /// Says so if the text, which was taken for the figure on `meant`, is another square's name too.
    fn other_meaning(&self, board: &Board, meant: Option<Square>) -> Option<Message> {
        let (at, square) = (meant?, Square::from_name(&self.text)?);
        (square != at && board.dimensions().contains(square))
            .then(|| msg!("field-label-or-square", label = square.to_string(), at = at))
    }
}
