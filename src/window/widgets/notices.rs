//! Messages that float over the board. None of them goes away by a timer.

use egui::{Align2, Area, Frame, Id, Order, Rect, Stroke, Ui, vec2};

use super::controls::symbol;
use super::keys::has_dialog;
use crate::error::{Fault, summary};
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::window::paint::theme;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Goes with the next click on the board.
    Passing,
    Warning,
    Error,
    /// About what is stored. Only the user takes it away.
    Lasting,
}

#[derive(Default)]
pub struct Notices(Vec<(Kind, String)>);

impl Notices {
    /// Lasting ones beyond this wait for their turn.
    const MOST_SHOWN: usize = 3;

    pub fn tell(&mut self, text: impl ToString) {
        self.add(Kind::Passing, text.to_string());
    }

    /// Stays until it is dismissed, or another map is opened.
    pub fn warn(&mut self, text: impl ToString) {
        self.add(Kind::Warning, text.to_string());
    }

    /// One warning for the first few of `faults`, if there are any.
    pub fn warn_of(&mut self, faults: &[Fault], file: Option<&str>) {
        let lines: Vec<String> = summary(faults, file).iter().map(Message::to_string).collect();
        if !lines.is_empty() {
            self.warn(lines.join("\n"));
        }
    }

    pub fn fail(&mut self, text: impl ToString) {
        self.add(Kind::Error, text.to_string());
    }

    /// What storage has to say.
    pub fn report(&mut self, notes: Vec<Message>) {
        for note in notes {
            self.add(Kind::Lasting, note.to_string());
        }
    }

    fn add(&mut self, kind: Kind, text: String) {
        self.0.retain(|(other_kind, other)| *other_kind != Kind::Passing && *other != text);
        let oldest = self.0.iter().position(|&(kind, _)| kind != Kind::Lasting);
        if self.0.len() >= Self::MOST_SHOWN
            && let Some(oldest) = oldest
        {
            self.0.remove(oldest);
        }
        self.0.push((kind, text));
    }

    pub fn clear_passing(&mut self) {
        self.0.retain(|&(kind, _)| kind != Kind::Passing);
    }

    /// For when what they were about has gone.
    pub fn clear(&mut self) {
        self.0.retain(|&(kind, _)| kind == Kind::Lasting);
    }

    /// Floats them at the top of `over`.
    pub fn show(&mut self, ui: &Ui, over: Rect) {
        if self.0.is_empty() {
            return;
        }
        // Over a dialog, whose work they may be about, but under a menu.
        let order = if has_dialog(ui.ctx()) { Order::Tooltip } else { Order::Middle };
        let area = Area::new(Id::unique("notices")).order(order).fade_in(false);
        let area = area.pivot(Align2::CENTER_TOP).fixed_pos(over.center_top() + vec2(0.0, 6.0));
        let width = (over.width() - 120.0).clamp(100.0, 620.0);
        area.show(ui.ctx(), |ui| {
            let mut dismissed = None;
            let waiting = self.0.len().saturating_sub(Self::MOST_SHOWN);
            for (index, (kind, text)) in self.0.iter().enumerate().skip(waiting) {
                if notice(ui, *kind, text, width) {
                    dismissed = Some(index);
                }
            }
            dismissed.map(|index| self.0.remove(index));
        });
    }
}

/// Returns whether it was dismissed.
fn notice(ui: &mut Ui, kind: Kind, text: &str, width: f32) -> bool {
    let ink = match kind {
        Kind::Passing => Ink::Accent,
        Kind::Warning | Kind::Lasting => Ink::Warning,
        Kind::Error => Ink::Bad,
    };
    let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.5, theme::colour(ui, ink)));
    let row = |ui: &mut Ui| {
        let (font, colour) = (theme::font(14.0, false), theme::colour(ui, Ink::Text));
        ui.label(ui.painter().layout(text.to_owned(), font, colour, width));
        symbol(ui, "×", &tr!("dismiss")).clicked()
    };
    frame.inner_margin(8).show(ui, |ui| ui.horizontal(row).inner).inner
}
