//! A match's result, to read and to copy.

use egui::{RichText, Ui};

use crate::game::tournament::MatchResult;
use crate::text::tr;
use crate::window::paint::theme;

pub fn result(ui: &mut Ui, result: &MatchResult) {
    ui.label(RichText::new(result.headline().to_string()).font(theme::font(20.0, true)));
    for line in result.details() {
        ui.label(line.to_string());
    }
    if ui.button(tr!("match-copy")).clicked() {
        ui.copy_text(result.text());
    }
}
