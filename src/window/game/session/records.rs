//! The lower half of a game's panel: what just happened, a card, both squads, and the log.

use egui::{Button, CollapsingHeader, Label, RichText, ScrollArea, Ui, vec2};

use super::picks::{Picks, Tool};
use super::pointed::Pointed;
use super::request::Request;
use super::situation::Situation;
use crate::ability::{Effect, Who};
use crate::game::{Decision, Die, UnitId, words};
use crate::map::Side;
use crate::scene::{Ink, labels};
use crate::text::{Message, tr};
use crate::window::paint::theme;
use crate::window::widgets::{self, card_view};

const LATEST_LINES: usize = 4;

pub fn show(
    ui: &mut Ui,
    situation: &Situation,
    picks: &Picks,
    pointed: &Pointed,
) -> Option<Request> {
    if picks.tool != Tool::Measure {
        latest(ui, situation);
    }
    if matches!(situation.table().decision(), Decision::Roll(Die::Attack(_)))
        && picks.tool == Tool::Play
    {
        ui.collapsing(tr!("play-proof"), |ui| {
            for ruling in &pointed.rulings {
                widgets::verdict(ui, ruling, &mut widgets::Mentions::default());
            }
        });
    }
    let table = situation.table();
    let shown = picks.unit.or(table.decision().figure()).or(table.actor());
    let correction = shown.and_then(|unit| widgets::card(ui, |ui| unit_card(ui, situation, unit)));
    let step = CollapsingHeader::new(tr!("play-log")).show(ui, |ui| log(ui, situation));
    correction.or(step.body_returned.flatten().map(Request::GoTo))
}

/// The side that is to activate a figure comes first. Returns the figure that was clicked.
pub fn squads(ui: &mut Ui, situation: &Situation, picks: &Picks) -> Option<UnitId> {
    let mut sides = Side::ALL;
    sides.sort_by_key(|&side| situation.table().decision() != Decision::Activate(side));
    let [first, second] = sides.map(|side| squad(ui, situation, picks, side));
    first.or(second)
}

/// The last few lines of the log, since the setup.
fn latest(ui: &mut Ui, situation: &Situation) {
    let lines = situation.log[1..situation.game.done()].iter().flatten();
    let news: Vec<&Message> =
        lines.filter(|line| !matches!(line.id(), "log-phase" | "log-turn")).collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for line in &news[news.len().saturating_sub(LATEST_LINES)..] {
            ui.label(
                RichText::new(line.to_string()).size(13.0).color(theme::colour(ui, ink(line))),
            );
        }
    });
}

fn unit_card(ui: &mut Ui, situation: &Situation, id: UnitId) -> Option<Request> {
    let table = situation.table();
    let unit = &table[id];
    ui.spacing_mut().item_spacing.y = 2.0;
    let heading = |ui: &mut Ui| {
        let corrects = widgets::symbol(ui, "✎", &tr!("play-correct-card")).clicked();
        let name = RichText::new(words::name(table.state(), id)).font(theme::font(15.0, true));
        ui.add(Label::new(name).truncate());
        corrects
    };
    let corrects = ui.horizontal(heading).inner;
    ui.label(tr!(
        "play-unit-reserves",
        hit_points = unit.hit_points,
        most = unit.card.hit_points,
        force = unit.force
    ));
    card_view::body(ui, &unit.card);
    for (origin, effect) in table.borrowed_effects(id) {
        let name = words::origin(table.state(), origin);
        // For whom it is meant goes without saying on this card.
        let effect = Effect { who: Who::default(), ..effect.clone() }.describe();
        widgets::coloured(ui, tr!("play-led-by", name = name, effect = effect), Ink::Accent);
    }
    corrects.then_some(Request::CorrectCard(id))
}

/// Returns the figure that was clicked.
fn squad(ui: &mut Ui, situation: &Situation, picks: &Picks, side: Side) -> Option<UnitId> {
    let (table, state) = (situation.table(), situation.game.state());
    widgets::section(ui, &words::side(state, side).to_string());
    let (labels, mut clicked) = (labels(table.board().position()), None);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for id in state.ids().filter(|&id| state[id].side == side) {
            let (unit, name) = (&state[id], words::name(state, id));
            let (status, ink) = match (unit.in_play(), unit.activated) {
                (false, _) => (tr!("play-row-defeated"), Ink::Bad),
                (true, true) => {
                    (tr!("play-row-activated", hit_points = unit.hit_points), Ink::Faint)
                }
                (true, false) => (unit.hit_points.to_string(), Ink::Text),
            };
            ui.horizontal(|ui| {
                card_view::disc(
                    ui,
                    side,
                    table.figure_of(id).map_or("", |figure| &labels[figure.0]),
                );
                let tinted = |text: &str| RichText::new(text).color(theme::colour(ui, ink));
                let row = Button::selectable(picks.unit == Some(id), tinted(&name))
                    .right_text(tinted(&status));
                if ui.add(row.truncate().min_size(vec2(ui.available_width(), 0.0))).clicked() {
                    clicked = Some(id);
                }
            });
        }
    });
    clicked
}

/// Every step, the newest first. Returns the number of steps to keep, if one was clicked.
fn log(ui: &mut Ui, situation: &Situation) -> Option<usize> {
    widgets::hint(ui, &tr!("play-log-help"));
    let (mut clicked, done) = (None, situation.game.done());
    ScrollArea::vertical().max_height(280.0).min_scrolled_height(280.0).show(ui, |ui| {
        for (index, lines) in
            situation.log.iter().enumerate().rev().filter(|(_, lines)| !lines.is_empty())
        {
            let words = lines.iter().map(Message::to_string).collect::<Vec<_>>().join("\n");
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
    });
    clicked
}

fn ink(line: &Message) -> Ink {
    match line.id() {
        "log-override" | "log-reminder" => Ink::Warning,
        "log-damaged" | "log-defeated" => Ink::Bad,
        _ => Ink::Faint,
    }
}
