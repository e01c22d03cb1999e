//! What the lobby's panel, the squad library and the builder have in common.

use egui::{Align, Layout, ScrollArea, Ui, UiBuilder};

use crate::roster::Squad;
use crate::text::{excerpt, tr};
use crate::window::actions::Action;
use crate::window::widgets;

pub fn row_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y
}

pub fn name(squad: &Squad) -> String {
    if squad.name.trim().is_empty() { tr!("squads-unnamed") } else { excerpt(&squad.name) }
}

pub fn summary(squad: &Squad, size: u32) -> String {
    tr!("squad-summary", points = squad.points(), size = size, count = squad.cards.len())
}

/// The body of a wide dialog.
pub fn two_columns<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui, &mut Ui) -> T) -> T {
    ui.set_width((ui.ctx().content_rect().width() - 60.0).min(800.0));
    // A column would justify its text.
    let plain = || UiBuilder::new().layout(Layout::top_down(Align::Min));
    ui.columns_const(|[left, right]| {
        let nested = |left: &mut Ui| right.scope_builder(plain(), |right| content(left, right));
        left.scope_builder(plain(), nested).inner.inner
    })
}

/// A list of one height whatever it holds: what the window has room for, less `taken`.
pub fn list(ui: &Ui, name: &str, taken: f32) -> ScrollArea {
    let height = if widgets::is_small(ui) {
        // It comes last there.
        (widgets::dialog_room(ui).y - ui.min_rect().height() - 12.0).max(3.0 * row_height(ui))
    } else {
        ((ui.ctx().content_rect().height() - 250.0).min(360.0) - taken).max(row_height(ui))
    };
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.max_height(height).min_scrolled_height(height)
}

#[derive(Clone, Copy)]
pub enum Step {
    Undo,
    Redo,
}

/// A dialog keeps the keys from the bar, so it has these of its own.
pub fn undo_and_redo(ui: &mut Ui) -> Option<Step> {
    // Redo first, since Undo's keys also match with Shift added.
    let [redoes, undoes] = [Action::Redo, Action::Undo].map(|it| it.take_presses(ui.ctx()) > 0);
    let undoes = widgets::symbol(ui, "↶", &tr!("play-undo-squad")).clicked() || undoes;
    let redoes = widgets::symbol(ui, "↷", &tr!("play-redo-squad")).clicked() || redoes;
    undoes.then_some(Step::Undo).or(redoes.then_some(Step::Redo))
}
