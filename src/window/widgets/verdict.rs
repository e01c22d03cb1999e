//! A ruling, in type that can be read from across the table.

use egui::Ui;

use super::layout::{card, hint};
use super::mentions::Mentions;
use crate::scene::Ink;
use crate::window::paint::theme;
use crate::wording::ruling::{Tone, Wording};

pub fn verdict(ui: &mut Ui, wording: &Wording, mentions: &mut Mentions) {
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (index, sentence) in wording.verdict.iter().enumerate() {
            let font = theme::font(if index == 0 { 28.0 } else { 19.0 }, true);
            mentions.sentence(ui, &sentence.reason.message, font, ink(sentence.tone));
        }
        ui.add_space(4.0);
        hint(ui, &wording.rule.to_string());
        for note in &wording.notes {
            ui.add_space(3.0);
            mentions.line(ui, &note.reason.message, ink(note.tone));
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
        Tone::AboutAReading => Ink::Accent,
    }
}
