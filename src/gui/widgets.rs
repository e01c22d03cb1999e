//! The parts that every panel is built from.

use egui::{
    Align, AreaState, Button, Context, Frame, Id, Key, KeyboardShortcut, Layout, Margin, Memory,
    Modifiers, PointerButton, Response, RichText, ScrollArea, Sense, TextEdit, Ui, UiBuilder, vec2,
};

use super::stage::Painter;
use super::theme;
use crate::scene::{Ink, Scene};
use crate::text::tr;
use crate::wording::ruling::Wording;

/// The side of a legend's sample.
pub const SWATCH: f32 = 26.0;

/// The one side panel, whose content changes with the mode.
pub fn side_panel(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin {
        left: 14,
        right: 4,
        top: 10,
        bottom: 6,
    });
    egui::Panel::right("side").exact_size(344.0).resizable(false).frame(frame).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(316.0);
            content(ui);
        });
    });
}

/// A dialog with a heading. Returns `None` if it was dismissed by Escape.
pub fn modal<T>(context: &Context, heading: &str, content: impl FnOnce(&mut Ui) -> T) -> Option<T> {
    let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(10);
    let id = Id::unique(heading);
    let is_stray = is_stray_click(context, id);
    let focused = context.memory(Memory::focused);
    let shown = egui::Modal::new(id).frame(frame).show(context, |ui| {
        if is_stray {
            let opacity = ui.opacity();
            ui.disable();
            ui.set_opacity(opacity);
        }
        ui.set_width(460.0);
        ui.heading(heading);
        ui.add_space(4.0);
        content(ui)
    });
    if let Some(focused) = focused.filter(|_| is_stray) {
        context.memory_mut(|memory| memory.request_focus(focused));
    }
    let escaped = shown.is_top_modal
        && !shown.any_popup_open
        && context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    (!escaped).then_some(shown.inner)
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

/// The button for what the user most likely wants next.
pub fn primary(ui: &Ui, label: String) -> Button<'static> {
    Button::new(RichText::new(label).color(theme::colour(ui, Ink::Table)))
        .fill(theme::colour(ui, Ink::Accent))
}

/// One of a row of choices, framed whether it is chosen or not.
pub fn choice(selected: bool, label: impl ToString) -> Button<'static> {
    Button::new(label.to_string()).selected(selected)
}

/// A row of choices that fills the panel's width.
pub fn tabs<T: PartialEq, const N: usize>(ui: &mut Ui, chosen: &mut T, choices: [(T, String); N]) {
    let width = (ui.available_width() - ui.spacing().item_spacing.x * (N - 1) as f32) / N as f32;
    ui.horizontal(|ui| {
        for (value, label) in choices {
            if ui.add(choice(*chosen == value, label).min_size(vec2(width.floor(), 30.0))).clicked()
            {
                *chosen = value;
            }
        }
    });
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

/// A list that drops down, after its label.
pub fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    chosen: &mut T,
    choices: &[T],
    name: impl Fn(T) -> String,
) -> Response {
    let id = ui.label(label).id;
    let list = egui::ComboBox::from_id_salt(label)
        .height(400.0)
        .selected_text(name(*chosen))
        .show_ui(ui, |ui| {
            for &choice in choices {
                ui.selectable_value(chosen, choice, name(choice));
            }
        });
    list.response.labelled_by(id)
}

/// A button that shows a symbol, and has `name` for its tooltip and for screen readers.
pub fn symbol(ui: &mut Ui, symbol: &str, name: &str) -> Response {
    ui.button(symbol).accessible_name(name).on_hover_text(name)
}

/// A one-line text field after its label. Reached by Tab, typing replaces what it holds.
pub fn field(ui: &mut Ui, label: &str, text: &mut String, width: f32) -> Response {
    let label = ui.label(label);
    let field =
        TextEdit::singleline(text).desired_width(width).char_limit(200).margin(vec2(4.0, 4.0));
    let is_tabbed = ui.input(|input| input.key_pressed(Key::Tab));
    replaceable(ui, field, |field| is_tabbed && field.has_focus()).labelled_by(label.id)
}

/// Shows a text field. When `select` says so, typing replaces all that it holds.
pub fn replaceable(
    ui: &mut Ui,
    field: TextEdit<'_>,
    select: impl FnOnce(&Response) -> bool,
) -> Response {
    let mut field = field.show(ui);
    if select(&field.response) {
        field
            .state
            .cursor
            .set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
        field.state.store(ui.ctx(), field.response.id);
    }
    field.response.response
}

/// Whether the keys belong to the board: no text is being typed, and no dialog or menu is open.
pub fn keys_are_free(context: &Context) -> bool {
    !context.text_edit_focused()
        && !context.any_popup_open()
        && context.memory(|m| m.top_modal_layer().is_none())
}

/// Whether `key` was pressed on its own while the keys belong to the board.
pub fn pressed(context: &Context, key: Key) -> bool {
    keys_are_free(context)
        && context
            .input_mut(|input| input.modifiers.is_none() && input.consume_key(Modifiers::NONE, key))
}

/// Whether `button` was clicked or its `key` pressed. The tooltip shows the key.
pub fn keyed(ui: &mut Ui, button: Button<'_>, key: Key) -> bool {
    let name = ui.ctx().format_shortcut(&KeyboardShortcut::new(Modifiers::NONE, key));
    ui.add(button).on_hover_text(tr!("shortcut", key = name)).clicked()
        | (ui.is_enabled() && pressed(ui.ctx(), key))
}

/// One square of `scene`, as it looks on the board, and then what it means.
pub fn legend_entry(ui: &mut Ui, scene: &Scene, meaning: &str) {
    ui.horizontal(|ui| {
        swatch(ui, scene);
        ui.add(egui::Label::new(RichText::new(meaning).size(13.0)).wrap());
    });
}

pub fn swatch(ui: &mut Ui, scene: &Scene) {
    let (rect, _) = ui.allocate_exact_size(vec2(SWATCH, SWATCH), Sense::hover());
    ui.painter().rect_filled(rect.shrink(3.0), 0, theme::colour(ui, Ink::Floor));
    ui.painter().rect_stroke(
        rect.shrink(3.0),
        0,
        (1.0, theme::colour(ui, Ink::Faint.faded(0.5))),
        egui::StrokeKind::Outside,
    );
    Painter::for_swatch(ui, rect).paint(scene);
}

/// A ruling, in type that can be read from across the table.
pub fn verdict(ui: &mut Ui, wording: &Wording) {
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (index, reason) in wording.verdict.iter().enumerate() {
            let ink = match reason.kind {
                "no_sight" | "impossible" | "too_far" | "provokes" => Ink::Bad,
                "cover" | "whole_turn" | "whole_turn_with_force" | "may_attack_with_force" => {
                    Ink::Warning
                }
                kind if kind.starts_with("illegal") => Ink::Bad,
                kind if kind.starts_with("legal") || kind == "may_attack" => Ink::Good,
                _ => Ink::Text,
            };
            let font = theme::font(if index == 0 { 28.0 } else { 19.0 }, true);
            ui.label(
                RichText::new(reason.message.to_string()).font(font).color(theme::colour(ui, ink)),
            );
        }
        ui.add_space(4.0);
        hint(ui, &wording.rule.to_string());
        for note in &wording.notes {
            ui.add_space(3.0);
            coloured(
                ui,
                &note.message,
                if note.kind.starts_with("door") { Ink::Door } else { Ink::Warning },
            );
        }
    });
}
