//! Panels, boxes and plain text.

use egui::{Align, Frame, Id, Layout, Margin, Response, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::sheet::{Sheet, keep_typing_in_view};
use super::small::is_small;
use crate::scene::Ink;
use crate::window::paint::theme;

/// The one side panel, whose content changes with the `mode`. Each is scrolled by itself.
pub fn side_panel<T>(ui: &mut Ui, mode: &str, content: impl FnOnce(&mut Ui) -> T) -> T {
    unscrolled_side_panel(ui, |ui| {
        let mut area =
            ScrollArea::vertical().id_salt(mode).min_scrolled_height(0.0).auto_shrink(false);
        if Sheet::is_to_show_its_top(ui) {
            area = area.vertical_scroll_offset(0.0);
        }
        area.show(ui, |ui| panel_column(ui, content)).inner
    })
}

/// The side panel for a mode that scrolls only a part of it.
pub fn unscrolled_side_panel<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    if is_small(ui) {
        return Sheet::show(ui, content);
    }
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin {
        left: 14,
        right: 4,
        top: 10,
        bottom: 6,
    });
    let panel = egui::Panel::right("side").exact_size(344.0).resizable(false).frame(frame);
    panel.show(ui, content).inner
}

/// A part of the side panel, which leaves room for a scroll bar.
pub fn panel_column<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let narrowed = |ui: &mut Ui| {
        ui.set_max_width(if is_small(ui) { ui.available_width() - 8.0 } else { 316.0 });
        let inner = content(ui);
        keep_typing_in_view(ui);
        inner
    };
    ui.scope(narrowed).inner
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).font(theme::font(13.0, true)).weak());
}

pub fn hint(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).size(13.0).weak());
}

pub fn coloured(ui: &mut Ui, text: impl ToString, ink: Ink) -> Response {
    ui.label(RichText::new(text.to_string()).color(theme::colour(ui, ink)))
}

/// A box that sets its content off from the panel.
pub fn card<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(8).inner_margin(10);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    shown.inner
}

/// Part of a right-to-left row that itself runs from left to right, so that Tab goes the same way.
pub fn in_reading_order(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) {
    let id = Id::unique(name);
    let room = vec2(ui.data(|data| data.get_temp(id)).unwrap_or(0.0), ui.available_height());
    let (_, rect) = ui.allocate_space(room);
    let layout = Layout::left_to_right(Align::Center);
    let mut row = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    content(&mut row);
    let width = row.min_rect().width();
    if (width - room.x).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.ctx().request_discard("a row has changed its width");
        ui.request_repaint();
    }
}
