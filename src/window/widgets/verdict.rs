//! A ruling, in type that can be read from across the table.

use egui::Ui;

use super::layout::{card, hint};
use super::mentions::Mentions;
use super::small::is_small;
use crate::scene::Ink;
use crate::window::paint::theme;
use crate::wording::ruling::{Tone, Wording};

pub fn verdict(ui: &mut Ui, wording: &Wording, mentions: &mut Mentions) {
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        if is_small(ui) {
            // It runs on, so that a low sheet holds all of it.
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(14.0, 1.0);
                sentences(ui, wording, [17.0; 2], mentions);
            });
        } else {
            sentences(ui, wording, [28.0, 19.0], mentions);
        }
        ui.add_space(4.0);
        hint(ui, &wording.rule.to_string());
        for note in &wording.notes {
            ui.add_space(3.0);
            mentions.line(ui, &note.reason.message, ink(note.tone));
        }
    });
}

fn sentences(ui: &mut Ui, wording: &Wording, [first, rest]: [f32; 2], mentions: &mut Mentions) {
    for (index, sentence) in wording.verdict.iter().enumerate() {
        let font = theme::font(if index == 0 { first } else { rest }, true);
        mentions.sentence(ui, &sentence.reason.message, font, ink(sentence.tone));
    }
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
