//! What has happened: the latest lines, and the whole log.

use egui::{Button, RichText, Ui};

use super::situation::Situation;
use crate::scene::Ink;
use crate::text::{Message, tr};
use crate::window::paint::theme;
use crate::window::widgets::{self, Mentions};

const LATEST_LINES: usize = 3;

/// The last few lines of the log, since the setup.
pub fn latest(ui: &mut Ui, situation: &Situation, mentions: &mut Mentions) {
    let lines = situation.log[1..situation.game.done()].iter().flatten().rev();
    let news = lines.filter(|line| !matches!(line.id(), "log-phase" | "log-turn" | "log-reminder"));
    let news: Vec<&Message> = news.take(LATEST_LINES).collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for line in news.into_iter().rev() {
            mentions.sentence(ui, line, theme::font(13.0, false), ink(line));
        }
    });
}

/// Every step, the newest first. Returns the number of steps to keep, if one was clicked.
pub fn log(ui: &mut Ui, situation: &Situation, mentions: &Mentions) -> Option<usize> {
    widgets::hint(ui, &tr!("play-log-help"));
    let (mut clicked, done) = (None, situation.game.done());
    for (index, lines) in
        situation.log.iter().enumerate().rev().filter(|(_, lines)| !lines.is_empty())
    {
        let words = lines.iter().map(|line| mentions.words(line)).collect::<Vec<_>>().join("\n");
        let ink = match ink(&lines[0]) {
            _ if index >= done => Ink::Faint,
            Ink::Faint => Ink::Text,
            marked => marked,
        };
        let text = RichText::new(words).size(13.0).color(theme::colour(ui, ink));
        if ui.add(Button::selectable(index + 1 == done, text).wrap()).clicked() {
            clicked = Some(index + 1);
        }
    }
    clicked
}

fn ink(line: &Message) -> Ink {
    match line.id() {
        "log-override" | "log-reminder" => Ink::Warning,
        "log-damaged" | "log-defeated" => Ink::Bad,
        _ => Ink::Faint,
    }
}
