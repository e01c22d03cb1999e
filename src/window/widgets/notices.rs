//! Messages that float over the board. None of them goes away by a timer.

use egui::{Align2, Area, Frame, Id, Order, Rect, ScrollArea, Stroke, Ui, vec2};

use super::controls::symbol;
use super::dialog::room_above_controls;
use super::small::{is_small, set_room_for_notices};
use crate::error::{Fault, summary};
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::window::paint::theme;

const GAP: f32 = 6.0;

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
            return set_room_for_notices(ui.ctx(), 0.0);
        }
        let area = Area::new(Id::unique("notices")).fade_in(false).pivot(Align2::CENTER_TOP);
        // Over a dialog, whose work they may be about, but never over its controls: they keep to
        // the strip above those, and scroll in it.
        let (above, screen) = (room_above_controls(ui.ctx()), ui.ctx().content_rect());
        let (order, room, width) = match above {
            // On a small screen the dialog makes that room.
            Some(_) if is_small(ui) => {
                (Order::Tooltip, screen.with_max_y(0.25 * screen.height()), screen.width() - 84.0)
            }
            None if is_small(ui) => {
                let top = theme::THUMB + GAP;
                let right = if over.width() > 200.0 { over.right() } else { screen.right() };
                let room = screen.with_min_y(top).with_max_y(top + 0.4 * screen.height());
                let room = room.with_max_x(right.min(screen.right()));
                (Order::Middle, room, room.width() - 84.0)
            }
            Some(room) => (Order::Tooltip, room, room.width() - 120.0),
            None => (Order::Middle, over, (over.width() - 120.0).min(620.0)),
        };
        let area = area.order(order).fixed_pos(room.center_top() + vec2(0.0, GAP));
        // The newest comes first and is read from its start, however little room there is.
        let scrolled = ScrollArea::vertical().id_salt(self.0.last().map(|(_, text)| text));
        let list = |ui: &mut Ui| {
            let mut dismissed = None;
            for (index, (kind, text)) in self.0.iter().enumerate().rev().take(Self::MOST_SHOWN) {
                if notice(ui, *kind, text, width.max(100.0)) {
                    dismissed = Some(index);
                }
            }
            dismissed.map(|index| self.0.remove(index));
        };
        let height = (room.height() - GAP).max(0.0);
        let scrolled = scrolled.min_scrolled_height(height).max_height(height);
        let bottom = area.show(ui.ctx(), |ui| scrolled.show(ui, list)).response.rect.bottom();
        set_room_for_notices(ui.ctx(), if above.is_some() && is_small(ui) { bottom } else { 0.0 });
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
        ui.horizontal(|ui| ui.label(ui.painter().layout(text.to_owned(), font, colour, width)));
        ui.horizontal(|ui| symbol(ui, "×", &tr!("dismiss"))).inner.clicked()
    };
    frame.inner_margin(8).show(ui, |ui| ui.horizontal_top(row).inner).inner
}
