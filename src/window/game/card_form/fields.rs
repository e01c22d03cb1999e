//! The small fields that a card and its effects are edited in.

use egui::emath::Numeric;
use egui::{ComboBox, DragValue, ScrollArea, Ui};

use crate::ability::{AbilityKind, Detail, Details, Effect};
use crate::game::Dice;
use crate::text::tr;
use crate::window::widgets;

pub fn number<T: Numeric>(ui: &mut Ui, label: &str, value: &mut T) {
    let label = ui.label(label);
    widgets::number(ui, DragValue::new(value).speed(0.1)).labelled_by(label.id);
}

/// A number in a row that has its words beside it.
pub fn amount<T: Numeric>(ui: &mut Ui, name: &str, value: &mut T) {
    widgets::number(ui, DragValue::new(value).speed(0.1)).accessible_name(name);
}

pub fn optional<T: Numeric>(ui: &mut Ui, label: &str, value: &mut Option<T>, usual: T) {
    let mut is_set = value.is_some();
    ui.checkbox(&mut is_set, label);
    *value = is_set.then(|| value.unwrap_or(usual));
    if let Some(value) = value {
        amount(ui, label, value);
    }
}

/// A list that drops down. `name` is for screen readers.
pub fn one_of<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    chosen: &mut T,
    all: &[T],
    words: impl Fn(T) -> String,
) {
    let list = ComboBox::from_id_salt(name).height(400.0).selected_text(words(*chosen));
    let list = if widgets::is_small(ui) { list.truncate() } else { list };
    let shown = list.show_ui(ui, |ui| {
        if widgets::is_small(ui) {
            ui.set_width(280.0);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        }
        for &choice in all {
            ui.selectable_value(chosen, choice, words(choice));
        }
    });
    shown.response.accessible_name(name);
}

pub fn ability(ui: &mut Ui, kind: &mut AbilityKind) {
    let mut kinds = AbilityKind::ALL.to_vec();
    kinds.sort_by_key(|kind| kind.name());
    one_of(ui, &tr!("form-ability"), kind, &kinds, |kind| kind.name().into());
}

/// A menu of things to add. Returns the one that was clicked.
pub fn menu<T>(ui: &mut Ui, label: &str, items: impl FnOnce() -> Vec<(String, T)>) -> Option<T> {
    let list = |ui: &mut Ui| {
        let mut chosen = None;
        let room = widgets::dialog_room(ui);
        ui.set_max_width(room.x.min(460.0));
        ScrollArea::vertical().max_height(room.y.min(360.0)).show(ui, |ui| {
            for (words, item) in items() {
                let button = egui::Button::new(words);
                if ui
                    .add(if widgets::is_small(ui) { button.wrap() } else { button.truncate() })
                    .clicked()
                {
                    chosen = Some(item);
                }
            }
        });
        chosen
    };
    ui.menu_button(label, list).inner.flatten()
}

/// Alternatives in one field, with `/` between them.
pub fn names(ui: &mut Ui, label: &str, names: &mut Vec<String>) {
    let mut text = names.join("/");
    if widgets::field(ui, label, &mut text, 150.0).on_hover_text(tr!("form-names-tip")).changed() {
        *names = text.split('/').take(Effect::MOST_PARTS).map(String::from).collect();
        if text.is_empty() {
            names.clear();
        }
    }
}

/// A button for each face of a d20.
pub fn rolls(ui: &mut Ui, rolls: &mut Vec<u16>) {
    ui.spacing_mut().button_padding.x = 5.0;
    for face in 1..=u16::from(Dice::SIDES) {
        let is_on = rolls.contains(&face);
        let button = ui
            .add(widgets::choice(is_on, face).min_size(widgets::least_size(ui)))
            .accessible_name(tr!("form-roll", die = face));
        if button.clicked() && is_on {
            rolls.retain(|&roll| roll != face);
        } else if button.clicked() {
            rolls.push(face);
            rolls.sort_unstable();
        }
    }
}

/// What an ability's card says and its name does not.
pub fn details(ui: &mut Ui, detail: Detail, details: &mut Details) {
    ui.horizontal_wrapped(|ui| match detail {
        Detail::Names => names(ui, &tr!("form-figures"), &mut details.names),
        Detail::NamesAndAmount => {
            names(ui, &tr!("form-figures"), &mut details.names);
            let mut discount = details.numbers.first().copied().unwrap_or(0);
            number(ui, &tr!("form-discount"), &mut discount);
            details.numbers = if discount > 0 { vec![discount] } else { Vec::new() };
        }
        Detail::NamesOrFactions => {
            names(ui, &tr!("form-joins"), &mut details.factions);
            ui.end_row();
            names(ui, &tr!("form-admits"), &mut details.names);
        }
        Detail::Rolls => {
            ui.label(tr!("form-rolls"));
            ui.end_row();
            rolls(ui, &mut details.numbers);
        }
    });
}
