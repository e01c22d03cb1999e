//! What a small screen asks of any widget: room for a thumb, and no more width than there is.

use egui::{Context, Id, InnerResponse, Response, ScrollArea, TextWrapMode, Ui, Vec2, vec2};

use crate::window::paint::{Screen, theme};

pub(super) const DIALOG_MARGIN: f32 = 10.0;

pub fn is_small(context: &Context) -> bool {
    Screen::of(context).is_small()
}

/// The least size of a control that its content would leave too small for a thumb.
pub fn least_size(ui: &Ui) -> Vec2 {
    Vec2::splat(if is_small(ui) { theme::THUMB } else { 0.0 })
}

/// A row that wraps on a small screen.
pub fn row<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> InnerResponse<T> {
    if is_small(ui) { ui.horizontal_wrapped(content) } else { ui.horizontal(content) }
}

/// Keeps a label with its field, by starting a new line of a small screen's [`row`].
pub fn break_row(ui: &mut Ui) {
    if is_small(ui) {
        ui.end_row();
        ui.set_row_height(theme::THUMB);
    }
}

/// The most that a dialog's content can take.
pub fn dialog_room(context: &Context) -> Vec2 {
    let round_it =
        if is_small(context) { vec2(2.0 * DIALOG_MARGIN + 8.0, 64.0) } else { vec2(64.0, 100.0) };
    context.content_rect().size() - round_it - vec2(0.0, room_for_notices(context))
}

/// How much of a small screen's top a dialog leaves to the notices.
pub(super) fn room_for_notices(context: &Context) -> f32 {
    context.data(|data| data.get_temp(Id::unique("room for notices"))).unwrap_or(0.0)
}

pub(super) fn set_room_for_notices(context: &Context, height: f32) {
    if (height - room_for_notices(context)).abs() > 1.0 {
        context.data_mut(|data| data.insert_temp(Id::unique("room for notices"), height));
        context.request_repaint();
    }
}

/// A small screen's dialog takes all the room instead.
pub fn set_dialog_width(ui: &mut Ui, width: f32) {
    ui.set_width(if is_small(ui) { dialog_room(ui).x } else { width });
}

/// The content of a menu, which on a small screen wraps and scrolls.
pub fn menu_body<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    if !is_small(ui) {
        return content(ui);
    }
    let room = dialog_room(ui);
    ui.reset_style();
    ui.set_width(room.x.min(330.0));
    ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
    ScrollArea::vertical().min_scrolled_height(room.y).max_height(room.y).show(ui, content).inner
}

/// A finger can't hover, so on a small screen a tap points at `widget` until the next one.
pub fn is_pointed_at(widget: &Response) -> bool {
    let (context, is_under) = (&widget.ctx, widget.contains_pointer());
    let is_pressed = context.input(|input| input.pointer.any_pressed());
    let was_tapped = is_small(context)
        && context.data_mut(|data| {
            let was_tapped = data.get_temp_mut_or_default(widget.id.with("tapped"));
            if is_pressed {
                *was_tapped = is_under;
            }
            *was_tapped
        });
    is_under || was_tapped || widget.has_focus()
}

/// Gives `field` the focus, unless that may bring up a keyboard that nobody asked for.
pub fn offer_the_keys(field: &Response) {
    if !is_small(&field.ctx) {
        field.request_focus();
    }
}
