//! Sentences that call figures as their tokens do, and light what is pointed at on the board.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, Galley, Label, Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::small::{is_pointed_at, is_small};
use crate::game::State;
use crate::grid::Area;
use crate::scene::{Ink, Scene, Token};
use crate::text::{Mention, Message, Span};
use crate::window::paint::theme;

/// Made for one frame: a panel writes its sentences with it, and the mode then draws what is lit.
#[derive(Default)]
pub struct Mentions {
    tokens: Vec<Token>,
    /// For each figure of a game, its label and any space that it has.
    units: Vec<(String, Option<Area>)>,
    lit: Vec<Area>,
}

impl Mentions {
    pub const fn new(tokens: Vec<Token>) -> Self {
        Self { tokens, units: Vec::new(), lit: Vec::new() }
    }

    /// For a game whose figures have these `labels`.
    pub fn of_game(state: &State, labels: &[String]) -> Self {
        let units = labels.iter().cloned().zip(state.units.iter().map(|unit| unit.space));
        Self { units: units.collect(), ..Self::new(Token::all_in(state, labels)) }
    }

    /// The label of the token that has `space`.
    pub fn label(&self, space: Area) -> Option<&str> {
        self.tokens.iter().find(|token| token.space == space).map(|token| token.label.as_str())
    }

    /// The space of the token whose label is `words`, in any letter case and spacing.
    pub fn labelled(&self, words: &str) -> Option<Area> {
        let plain = |words: &str| words.to_lowercase().replace(' ', "");
        Some(self.tokens.iter().find(|token| plain(&token.label) == plain(words))?.space)
    }

    /// A sentence's words, for where they can't be pointed at.
    pub fn words(&self, message: &Message) -> String {
        self.spans(message).into_iter().map(|span| span.words).collect()
    }

    /// A sentence in the type of plain text.
    pub fn line(&mut self, ui: &mut Ui, message: &Message, ink: Ink) -> Response {
        self.sentence(ui, message, theme::font(14.0, false), ink)
    }

    pub fn sentence(&mut self, ui: &mut Ui, message: &Message, font: FontId, ink: Ink) -> Response {
        let plain = TextFormat::simple(font, theme::colour(ui, ink));
        let underline = (1.0, theme::colour(ui, ink.faded(0.45))).into();
        let (mut job, mut mentions, mut length) = (LayoutJob::default(), Vec::new(), 0);
        for Span { words, mention } in self.spans(message) {
            let letters = length..length + words.chars().count();
            length = letters.end;
            match mention.and_then(Mention::area) {
                Some(area) => {
                    job.append(&words, 0.0, TextFormat { underline, ..plain.clone() });
                    mentions.push((area, words, letters));
                }
                None => job.append(&words, 0.0, plain.clone()),
            }
        }
        let (origin, galley, response) = Label::new(job).wrap().layout_in_ui(ui);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
        for (area, words, letters) in mentions {
            for (row, rect) in rects(&galley, &letters).into_iter().enumerate() {
                let id = response.id.with((letters.start, row));
                let rect = rect.expand(if is_small(ui) { 6.0 } else { 0.0 });
                let part = ui.interact(rect.translate(origin.to_vec2()), id, Sense::hover());
                part.widget_info(|| WidgetInfo::labeled(Role::Link, true, &words));
                self.light_while_pointed_at(&part, area);
            }
        }
        ui.painter().galley(origin, galley, plain.color);
        response
    }

    /// For a row or a button that stands for something on the board.
    pub fn light_while_pointed_at(&mut self, widget: &Response, area: Area) {
        if is_pointed_at(widget) {
            self.lit.push(area);
        }
    }

    pub fn draw(&self, marks: &mut Scene) {
        for &area in &self.lit {
            marks.light(area);
        }
    }

    fn spans(&self, message: &Message) -> Vec<Span> {
        let mut spans = message.spans();
        for span in &mut spans {
            if let Some(Mention::Unit(index)) = span.mention
                && let Some((label, space)) = self.units.get(index)
            {
                *span = Span { words: label.clone(), mention: space.map(Mention::Figure) };
            } else if let Some(Mention::Figure(space)) = span.mention
                && let Some(label) = self.label(space)
            {
                label.clone_into(&mut span.words);
            }
        }
        spans
    }
}

/// Where some of a text's `letters` are: a rectangle in each row that has any.
fn rects(galley: &Galley, letters: &Range<usize>) -> Vec<Rect> {
    let (mut rects, mut start) = (Vec::new(), 0);
    for row in &galley.rows {
        let within = (start..).zip(&row.glyphs).filter(|(index, _)| letters.contains(index));
        let rect = within.map(|(_, glyph)| glyph.logical_rect()).reduce(Rect::union);
        rects.extend(rect.map(|rect| rect.translate(row.pos.to_vec2())));
        start += row.char_count_including_newline().0;
    }
    rects
}
