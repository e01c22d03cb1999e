//! What the computer has just done with one figure, in words and on the board.

use egui::Ui;

use crate::game::{Decision, Event, Game, State, Table, UnitId, words};
use crate::grid::Area;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke, centre};
use crate::text::Message;
use crate::window::paint::theme;
use crate::window::widgets::Mentions;

/// Older lines make way beyond this, but the latest move is always told whole.
const MOST_LINES: usize = 6;

#[derive(Default)]
pub struct Account {
    earlier: Vec<Message>,
    latest: Vec<Message>,
    pub marks: Scene,
}

impl Account {
    pub const fn is_empty(&self) -> bool {
        self.latest.is_empty()
    }

    /// Adds the steps that led from one game to the other. Returns whether there was any news.
    pub fn add(&mut self, before: &Game, after: &Game) -> bool {
        let events = after.events_since(before.done());
        let lines = news(after.state(), &events);
        if lines.is_empty() {
            return false;
        }
        if matches!(before.table().decision(), Decision::Deploy(_) | Decision::Activate(_)) {
            *self = Self::default();
        }
        self.earlier.append(&mut self.latest);
        self.latest = lines;
        for event in &events {
            mark(&mut self.marks, before.table(), after.state(), event);
        }
        true
    }

    pub fn show(&self, ui: &mut Ui, mentions: &mut Mentions) {
        let room = MOST_LINES.saturating_sub(self.latest.len());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for line in &self.earlier[self.earlier.len().saturating_sub(room)..] {
                mentions.sentence(ui, line, theme::font(13.0, false), Ink::Faint);
            }
            for line in &self.latest {
                mentions.sentence(ui, line, theme::font(14.0, true), Ink::Text);
            }
        });
    }
}

/// The lines of the log that are worth waiting for.
pub fn news(state: &State, events: &[Event]) -> Vec<Message> {
    let mut lines = words::log(state, events);
    lines.retain(|line| line.id() != "log-phase");
    lines
}

fn mark(marks: &mut Scene, before: &Table, after: &State, event: &Event) {
    // Reserves were nowhere before.
    let was = |unit: UnitId| before.state().units.get(unit.0).and_then(|unit| unit.space);
    let is = |unit: UnitId| after[unit].whereabouts();
    match *event {
        Event::Moved { unit, ref path, .. } | Event::Shifted { unit, ref path, .. } => {
            trail(marks, was(unit).into_iter().chain(path.iter().map(|place| place.0)).collect());
        }
        Event::Placed { unit, at } => trail(marks, was(unit).into_iter().chain([at.0]).collect()),
        Event::Aimed { aim, .. } => {
            if let (Some(from), Some(to)) = (is(aim.unit), is(aim.target)) {
                marks.attack(before.board(), from, to);
            }
        }
        Event::TurnBegan { unit }
        | Event::Used { unit, .. }
        | Event::SaveRolled { unit, .. }
        | Event::FireCombined { helper: unit } => {
            marks.extend(Layer::Tint, is(unit).map(tint));
        }
        Event::Defeated { unit } => {
            if let Some(space) = is(unit) {
                marks.crossed_out(space);
            }
        }
        Event::DoorMoved { door, .. } | Event::DoorHeld { door, .. } => {
            let run = after.sheet.map.doors[door.0].run;
            marks.add(Layer::Tint, Shape::bar(run, 0.8, Ink::Warning.faded(0.5)));
        }
        _ => {}
    }
}

/// The way that a figure went, with both its ends.
fn trail(marks: &mut Scene, places: Vec<Area>) {
    marks.extend(Layer::Tint, places.last().copied().map(tint));
    if let [start, _, ..] = places[..] {
        marks.ring(start, Stroke::dashed(0.06, Ink::Warning));
        let points = places.into_iter().map(centre).collect();
        marks.add(Layer::Walls, Shape::Line { points, stroke: Stroke::solid(0.12, Ink::Warning) });
    }
}

fn tint(space: Area) -> Shape {
    Shape::area(space, 0.0, Ink::Warning.faded(0.45))
}
