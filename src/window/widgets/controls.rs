//! Buttons, choices and fields.

use egui::style::ScrollAnimation;
use egui::{Button, Color32, DragValue, Key, Response, RichText, TextEdit, TextStyle, Ui, vec2};

use super::small::{is_small, least_size};
use crate::grid::Dimensions;
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::theme;

/// The button for what the user most likely wants next.
pub fn primary(ui: &Ui, label: String) -> Button<'static> {
    Button::new(RichText::new(label).color(theme::colour(ui, Ink::Table)))
        .fill(theme::colour(ui, Ink::Accent))
}

/// One of a row of choices, framed whether it is chosen or not.
pub fn choice(selected: bool, label: impl ToString) -> Button<'static> {
    Button::new(label.to_string()).selected(selected)
}

/// A row of choices, which wraps.
pub fn choices<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    all: impl IntoIterator<Item = (T, String)>,
) {
    ui.horizontal_wrapped(|ui| {
        for (value, label) in all {
            if ui.add(choice(value == *chosen, label).min_size(least_size(ui))).clicked() {
                *chosen = value;
            }
        }
    });
}

/// A row of choices that fills the panel's width, in equal parts if their labels allow it.
pub fn tabs<T: PartialEq, const N: usize>(ui: &mut Ui, chosen: &mut T, choices: [(T, String); N]) {
    const PADDING: f32 = 4.0;
    let room = ui.available_width() - ui.spacing().item_spacing.x * (N - 1) as f32;
    let font = TextStyle::Button.resolve(ui.style());
    let needs = choices.each_ref().map(|(_, label)| {
        let text = ui.painter().layout_no_wrap(label.clone(), font.clone(), Color32::WHITE);
        text.size().x + 2.0 * PADDING
    });
    let (part, spare) = (room / N as f32, (room - needs.iter().sum::<f32>()) / N as f32);
    let is_even = needs.iter().all(|&need| need <= part);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = PADDING;
        for ((value, label), need) in choices.into_iter().zip(needs) {
            let width = if is_even { part } else { need + spare };
            if ui.add(choice(*chosen == value, label).min_size(vec2(width.floor(), 30.0))).clicked()
            {
                *chosen = value;
            }
        }
    });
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
    ui.add(Button::new(symbol).min_size(least_size(ui))).accessible_name(name).on_hover_text(name)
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
    let mut field = field.min_size(least_size(ui)).align(egui::Align2::LEFT_CENTER).show(ui);
    if select(&field.response) {
        field
            .state
            .cursor
            .set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
        field.state.store(ui.ctx(), field.response.id);
    }
    field.response.response
}

/// A field for a number. On a small screen a drag that starts on it scrolls, and changes nothing.
pub fn number(ui: &mut Ui, field: DragValue<'_>) -> Response {
    if !is_small(ui) {
        return ui.add(field);
    }
    let field = ui.add(field.speed(0.0));
    ui.scroll_with_delta_animation(field.drag_delta(), ScrollAnimation::none());
    field
}

/// A map's width and height.
pub fn size_fields(ui: &mut Ui, dimensions: &mut Dimensions) {
    let (mut width, mut height) = (dimensions.width(), dimensions.height());
    ui.horizontal(|ui| {
        for (label, side) in [(tr!("new-width"), &mut width), (tr!("new-height"), &mut height)] {
            let label = ui.label(label);
            number(ui, DragValue::new(side).range(1..=Dimensions::MAX_SIDE)).labelled_by(label.id);
        }
    });
    *dimensions = Dimensions::new(width, height).unwrap_or(*dimensions);
}
