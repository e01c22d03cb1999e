//! The line under the board.

use egui::{Align, Align2, Area, Button, Id, Label, Layout, Rect, RichText, Ui, vec2};

use crate::board::Board;
use crate::grid::Square;
use crate::text::{excerpt, tr};
use crate::window::actions::{Action, ViewAction};
use crate::window::paint::theme;
use crate::wording::names;

pub fn view_buttons(ui: &mut Ui) -> Option<ViewAction> {
    let mut chosen = None;
    for (action, symbol) in [
        (ViewAction::ZoomOut, "−".into()),
        (ViewAction::ZoomIn, "+".into()),
        (ViewAction::Fit, tr!("view-fit")),
        (ViewAction::Turn, tr!("view-turn")),
    ] {
        if Action::View(action).button(ui, Button::new(symbol).min_size(vec2(30.0, 0.0))) {
            chosen = Some(action);
        }
    }
    chosen
}

/// A button over a corner of the `canvas`. Returns whether it was pressed.
pub fn floating_fit(ui: &Ui, canvas: Rect) -> bool {
    let area = Area::new(Id::unique("fit")).pivot(Align2::RIGHT_BOTTOM).fade_in(false);
    let button = |ui: &mut Ui| {
        Action::View(ViewAction::Fit)
            .button(ui, Button::new(tr!("view-fit")).min_size(egui::Vec2::splat(theme::THUMB)))
    };
    canvas.height() > 2.0 * theme::THUMB
        && area.fixed_pos(canvas.max - vec2(6.0, 6.0)).show(ui.ctx(), button).inner
}

/// What is pointed at, and what a click does.
pub fn words(ui: &mut Ui, board: &Board, pointed: Option<Square>, hint: &str) {
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        if let Some(square) = pointed.filter(|&square| board.dimensions().contains(square)) {
            ui.label(RichText::new(square.to_string()).font(theme::font(14.0, true)));
            ui.label(describe(board, square));
        }
        ui.add(Label::new(RichText::new(hint).weak()).truncate());
    });
}

/// Who stands on `square`, or else what it is made of.
fn describe(board: &Board, square: Square) -> String {
    match board.occupant(square).map(|id| board.position().figure(id)) {
        Some(figure) if figure.name.is_empty() => names::side(figure.side).to_string(),
        Some(figure) => excerpt(&figure.name),
        None => names::terrain(board.map().terrain[square]).to_string(),
    }
}
