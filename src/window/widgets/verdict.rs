//! A ruling, in type that can be read from across the table.

use egui::{RichText, Ui};

use super::layout::{card, coloured, hint};
use crate::scene::Ink;
use crate::window::paint::theme;
use crate::wording::ruling::{Tone, Wording};

pub fn verdict(ui: &mut Ui, wording: &Wording) {
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (index, sentence) in wording.verdict.iter().enumerate() {
            let font = theme::font(if index == 0 { 28.0 } else { 19.0 }, true);
            let colour = theme::colour(ui, ink(sentence.tone));
            ui.label(RichText::new(sentence.to_string()).font(font).color(colour));
        }
        ui.add_space(4.0);
        hint(ui, &wording.rule.to_string());
        for note in &wording.notes {
            ui.add_space(3.0);
            coloured(ui, note, ink(note.tone));
        }
    });
}

const fn ink(tone: Tone) -> Ink {
    match tone {
        Tone::Plain => Ink::Text,
        Tone::Good => Ink::Good,
        Tone::Caution => Ink::Warning,
        Tone::Bad => Ink::Bad,
        Tone::AboutADoor => Ink::Door,
    }
}
