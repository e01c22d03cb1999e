//! Text in the scene's font: how wide it is, and making it fit.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use crate::scene::{Ink, Shape, Spot, font_has, text_width};
use crate::text::{Message, excerpt, msg};

#[derive(Clone, Copy)]
pub struct Type {
    /// The font's em.
    pub size: f32,
    pub bold: bool,
}

impl Type {
    pub const fn regular(size: f32) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true }
    }

    pub fn width(self, text: &str) -> f32 {
        self.size * text_width(text, self.bold)
    }

    /// The same, or smaller if `text` would be wider than `room`.
    pub fn fitting(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }

    /// `text` in rows no wider than `room`. A word is broken only if it is wider than that itself.
    pub fn wrapped(self, text: &str, room: f32) -> Vec<String> {
        let mut rows: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let mut joint = " ";
            let is_whole = self.width(word) <= room;
            for piece in word.split_inclusive(|_| !is_whole) {
                match rows.last_mut() {
                    Some(row) if self.width(&format!("{row}{joint}{piece}")) <= room => {
                        row.extend([joint, piece]);
                    }
                    _ => rows.push(piece.to_owned()),
                }
                joint = "";
            }
        }
        rows
    }

    pub fn centred(self, centre: Spot, text: impl Into<String>) -> Shape {
        let Self { size, bold } = self;
        Shape::Text { centre, size, bold, text: text.into(), fill: Ink::Text.into() }
    }

    /// `start` is the middle of the text's left end.
    pub fn starting_at(self, [x, y]: Spot, text: &str) -> Shape {
        self.centred([x + self.width(text) / 2.0, y], text)
    }
}

/// A user's title or name on one line, cut short if it is longer than any should be.
pub fn one_line(text: &str) -> String {
    const LONGEST: usize = 200;
    let mut letters = text.trim().nfc().map(|it| if it.is_control() { ' ' } else { it });
    let mut line: String = letters.by_ref().take(LONGEST).collect();
    line.extend(letters.next().map(|_| '…'));
    line
}

/// A warning, if the font lacks any letter of `shapes`.
pub fn lacking_letters<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> Option<Message> {
    let mut lacking = BTreeSet::new();
    for shape in shapes {
        if let Shape::Text { text, bold, .. } = shape {
            lacking.extend(text.chars().filter(|&it| !font_has(it, *bold)));
        }
    }
    // The window has no such letters either, and can only show their numbers.
    let named = |letter: char| format!("{letter} (U+{:04X})", u32::from(letter));
    let letters = lacking.into_iter().map(named).collect::<Vec<_>>().join(", ");
    (!letters.is_empty()).then(|| msg!("export-letters-lacking", letters = excerpt(&letters)))
}
