//! The notices that the built-in fonts and libraries ask for.

use std::sync::LazyLock;

use egui::{Button, RichText, Ui, vec2};

use crate::licences::Notices;
use crate::text::tr;
use crate::window::widgets;

static NOTICES: LazyLock<Notices> = LazyLock::new(Notices::built_in);

/// `unfolded` is the number of the one notice whose text shows.
pub fn show(ui: &mut Ui, unfolded: &mut Option<usize>) {
    let mut numbers = 0..;
    for (heading, notices) in
        [(tr!("licences-fonts"), &NOTICES.fonts), (tr!("licences-crates"), &NOTICES.crates)]
    {
        widgets::hint(ui, &heading);
        for (notice, number) in notices.iter().zip(&mut numbers) {
            let (covers, is_unfolded) = (notice.covers.join(", "), *unfolded == Some(number));
            let row = Button::selectable(is_unfolded, RichText::new(&covers).size(13.0)).truncate();
            if ui.add(row.min_size(vec2(ui.available_width(), 0.0))).clicked() {
                *unfolded = (!is_unfolded).then_some(number);
            }
            if is_unfolded {
                widgets::hint(ui, &format!("{}: {covers}", notice.licence));
                ui.label(RichText::new(&notice.text).small());
            }
        }
    }
}
