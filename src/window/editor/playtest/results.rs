//! A playtest's figures in the panel.

use egui::{Button, Rect, RichText, ScrollArea, Sense, Ui, vec2};

use crate::map::Side;
use crate::playtest::{Playtest, Record, Report, Share, words};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::theme;
use crate::window::widgets;

/// The verdict and the zones' shares. A verdict that is not final is faint.
pub fn summary(ui: &mut Ui, report: &Report, is_provisional: bool) {
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let ink = match report.favoured() {
            _ if is_provisional => Ink::Faint,
            Some(_) => Ink::Warning,
            None => Ink::Text,
        };
        let verdict = RichText::new(words::verdict(report).message.to_string());
        ui.label(verdict.font(theme::font(16.0, true)).color(theme::colour(ui, ink)));
        for (side, ink) in Side::ALL.into_iter().zip([Ink::Rebel, Ink::Accent]) {
            if let Some((share, line)) = report.share(side).zip(words::share(report, side)) {
                ui.label(RichText::new(line.to_string()).size(13.0));
                interval(ui, share, ink);
            }
        }
    });
}

/// The interval on a scale from none to all, with a dot at the share and a tick at a half.
fn interval(ui: &mut Ui, Share { share, low, high }: Share, ink: Ink) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
    let at = |fraction: f64| rect.lerp_inside([fraction as f32, 0.5]);
    let bar = |from, to, grown, ink| {
        let bar = Rect::from_two_pos(at(from), at(to)).expand2(grown);
        ui.painter().rect_filled(bar, 2, theme::colour(ui, ink));
    };
    bar(0.0, 1.0, vec2(0.0, 1.0), Ink::Faint);
    bar(low, high, vec2(0.0, 4.0), ink);
    bar(0.5, 0.5, vec2(0.75, 7.0), Ink::Text);
    ui.painter().circle_filled(at(share), 2.5, theme::colour(ui, Ink::Table));
}

pub fn details(ui: &mut Ui, playtest: &Playtest, report: &Report) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for line in words::figures(playtest, report) {
            ui.label(RichText::new(line.to_string()).size(13.0));
        }
        for note in words::notes(playtest, report) {
            let colour = theme::colour(ui, Ink::Warning);
            ui.label(RichText::new(note.message.to_string()).size(13.0).color(colour));
        }
    });
}

/// Returns the game that was clicked.
pub fn games<'a>(ui: &mut Ui, playtest: &Playtest, report: &'a Report) -> Option<&'a Record> {
    const ROW: f32 = 24.0;
    widgets::section(ui, &tr!("playtest-open-a-game"));
    ui.spacing_mut().item_spacing.y = 3.0;
    let mut clicked = None;
    let list = ScrollArea::vertical().id_salt("games").min_scrolled_height(5.0 * ROW);
    list.show_rows(ui, ROW, report.games.len(), |ui, rows| {
        for record in &report.games[rows] {
            let text = RichText::new(words::game(playtest, record).to_string()).size(13.0);
            let row = Button::new(text).right_text("").truncate();
            if ui.add(row.min_size(vec2(ui.available_width(), ROW))).clicked() {
                clicked = Some(record);
            }
        }
    });
    clicked
}
