//! Dialogs, and the small questions that are asked in them.

use egui::{
    Align2, AreaState, Context, Frame, Id, Key, Memory, Modifiers, PointerButton, Rect, ScrollArea,
    Ui, Vec2, vec2,
};

use super::controls::primary;
use super::sheet::keep_typing_in_view;
use super::small::{DIALOG_MARGIN, dialog_room, is_small, room_for_notices};
use crate::error::Error;

/// How a dialog stands after a frame.
pub enum Answer<T> {
    Waiting,
    Cancelled,
    Failed(Error),
    Given(T),
}

impl<T> Answer<T> {
    pub fn and_then<U>(self, next: impl FnOnce(T) -> Answer<U>) -> Answer<U> {
        match self {
            Self::Waiting => Answer::Waiting,
            Self::Cancelled => Answer::Cancelled,
            Self::Failed(error) => Answer::Failed(error),
            Self::Given(value) => next(value),
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Answer<U> {
        self.and_then(|value| Answer::Given(change(value)))
    }
}

/// A dialog with a heading. Returns `None` if it was dismissed by Escape.
pub fn modal<T>(context: &Context, heading: &str, content: impl FnOnce(&mut Ui) -> T) -> Option<T> {
    let (id, is_small) = (Id::unique(heading), is_small(context));
    let margin = if is_small { DIALOG_MARGIN } else { 18.0 };
    let frame = Frame::popup(&context.global_style()).inner_margin(margin).corner_radius(10);
    let is_stray = is_stray_click(context, id);
    let focused = context.memory(Memory::focused);
    let lowered = vec2(0.0, room_for_notices(context) / 2.0);
    let area = egui::Modal::default_area(id).anchor(Align2::CENTER_CENTER, lowered);
    let shown = egui::Modal::new(id).area(area).frame(frame).show(context, |ui| {
        if is_stray {
            let opacity = ui.opacity();
            ui.disable();
            ui.set_opacity(opacity);
        }
        ui.set_width(dialog_room(context).x.min(460.0));
        ui.heading(heading);
        ui.add_space(4.0);
        let top = ui.cursor().top();
        ui.data_mut(|data| data.insert_temp(id, ControlsTop(top)));
        if is_small { scrolled(ui, content) } else { content(ui) }
    });
    // egui centres it by its size in the frame before, which turning a phone changes.
    if is_small && has_resized(context, id, shown.response.rect.size()) {
        context.request_repaint();
    }
    if is_stray && let Some(focused) = focused {
        context.memory_mut(|memory| memory.request_focus(focused));
    }
    let escaped = shown.is_top_modal
        && !shown.any_popup_open
        && context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    (!escaped).then_some(shown.inner)
}

fn has_resized(context: &Context, dialog: Id, size: Vec2) -> bool {
    let before =
        context.data_mut(|data| std::mem::replace(data.get_temp_mut_or(dialog, size), size));
    (size - before).length() > 1.0
}

fn scrolled<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let height = dialog_room(ui.ctx()).y - (ui.min_rect().height() - 36.0).max(0.0);
    let area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
    let watched = |ui: &mut Ui| {
        let inner = content(ui);
        keep_typing_in_view(ui);
        inner
    };
    area.auto_shrink([false, true]).show(ui, watched).inner
}

/// Where a dialog's content starts, under its heading.
#[derive(Clone, Copy)]
struct ControlsTop(f32);

/// The part of the window above the content of the top dialog. `None` if there is no dialog.
pub fn room_above_controls(context: &Context) -> Option<Rect> {
    let dialog = context.memory(Memory::top_modal_layer)?;
    let ControlsTop(top) = context.data(|data| data.get_temp(dialog.id))?;
    Some(context.content_rect().with_max_y(top))
}

/// Whether this is the second click of a double one that was meant for what `dialog` has replaced.
fn is_stray_click(context: &Context, dialog: Id) -> bool {
    let opened = AreaState::load(context, dialog).and_then(|area| area.last_became_visible_at);
    let delay = context.options(|options| options.input_options.max_double_click_delay);
    is_repeated_click(context) && opened.is_some_and(|opened| context.time() - opened <= delay)
}

/// Whether this is a later click of a double or triple one.
pub fn is_repeated_click(context: &Context) -> bool {
    context.input(|input| {
        input.pointer.button_double_clicked(PointerButton::Primary)
            || input.pointer.button_triple_clicked(PointerButton::Primary)
    })
}

/// A question with a button for each of `choices`, the likeliest first, and one to `cancel`.
pub fn ask<T>(
    context: &Context,
    heading: &str,
    body: &str,
    choices: Vec<(String, T)>,
    cancel: &str,
) -> Answer<T> {
    let content = |ui: &mut Ui| {
        ui.label(body);
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| buttons(ui, choices, cancel)).inner
    };
    modal(context, heading, content).unwrap_or(Answer::Cancelled)
}

pub fn buttons<T>(ui: &mut Ui, choices: Vec<(String, T)>, cancel: &str) -> Answer<T> {
    let mut answer = Answer::Waiting;
    for (index, (label, choice)) in choices.into_iter().enumerate() {
        let button = ui.add(if index == 0 { primary(ui, label) } else { egui::Button::new(label) });
        if index == 0 && ui.memory(|memory| memory.focused().is_none()) {
            button.request_focus();
        }
        if button.clicked() {
            answer = Answer::Given(choice);
        }
    }
    if ui.button(cancel).clicked() { Answer::Cancelled } else { answer }
}
