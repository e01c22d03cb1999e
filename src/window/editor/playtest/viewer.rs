//! One game of a playtest, turn by turn.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Key, RichText, Slider, Ui, vec2};

use crate::game::{self, Event, Table, UnitId};
use crate::grid::Area;
use crate::map::Side;
use crate::platform::Platform;
use crate::playtest::{Playtest, Record, Replay, words};
use crate::progress::Progress;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke, Token, centre, unit_labels};
use crate::text::{Message, msg, tr};
use crate::window::board_view::Shown;
use crate::window::widgets::{self, Background, Mentions};

pub struct Viewer {
    playtest: Arc<Playtest>,
    number: usize,
    title: Message,
    /// With the sentences of each step.
    replay: Background<(), (Replay, Vec<Vec<Message>>)>,
    turn: usize,
    page: Option<Page>,
}

/// The game after one turn.
struct Page {
    turn: usize,
    shown: Shown,
    round: u32,
    scores: [Message; 2],
    lines: Vec<String>,
}

impl Viewer {
    pub fn new(platform: &Arc<dyn Platform>, playtest: &Arc<Playtest>, record: &Record) -> Self {
        Self {
            playtest: Arc::clone(playtest),
            number: record.number,
            title: words::game(playtest, record),
            replay: Background::new(platform),
            turn: 0,
            page: None,
        }
    }

    pub fn shown(&self) -> Option<Shown> {
        self.page.as_ref().map(|page| page.shown.clone())
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, is_stale: bool) -> bool {
        let is_closed =
            ui.button(tr!("help-close")).clicked() || widgets::pressed(ui.ctx(), Key::Escape);
        ui.strong(self.title.to_string());
        if is_stale {
            widgets::coloured(ui, tr!("playtest-stale"), Ink::Warning);
        }
        let (playtest, number) = (Arc::clone(&self.playtest), self.number);
        let work = move |progress: &Progress| {
            let replay = playtest.replay(number, progress)?;
            let log = replay.game.log();
            Ok((replay, log))
        };
        if let Some((replay, log)) = self.replay.answer(ui, (), work) {
            controls(ui, &mut self.turn, replay.turns.len() - 1);
            self.page.take_if(|page| page.turn != self.turn);
            self.page.get_or_insert_with(|| Page::new(replay, log, self.turn)).show(ui);
        }
        !is_closed
    }
}

fn controls(ui: &mut Ui, turn: &mut usize, last: usize) {
    ui.horizontal(|ui| {
        for (symbol, name, key, to) in [
            ("|◀", tr!("viewer-first"), Key::Home, 0),
            ("◀", tr!("viewer-previous"), Key::PageUp, turn.saturating_sub(1)),
            ("▶", tr!("viewer-next"), Key::PageDown, last.min(*turn + 1)),
            ("▶|", tr!("viewer-last"), Key::End, last),
        ] {
            let button = widgets::choice(false, symbol).min_size(vec2(72.0, 30.0));
            let tip = format!("{name} ({})", key.name());
            let button = ui.add(button).accessible_name(name).on_hover_text(tip);
            if button.clicked() || widgets::pressed(ui.ctx(), key) {
                *turn = to;
            }
        }
    });
    ui.spacing_mut().slider_width = ui.available_width();
    ui.add(Slider::new(turn, 0..=last).show_value(false)).accessible_name(tr!("viewer-turn"));
}

impl Page {
    fn new(replay: &Replay, log: &[Vec<Message>], turn: usize) -> Self {
        let began = turn.checked_sub(1).map(|before| replay.turns[before].done);
        let (done, mut game) = (replay.turns[turn].done, replay.game.clone());
        game.go_to(began.unwrap_or(done));
        let (mut marks, round) =
            (actions(game.table(), &replay.turns[turn].events), game.state().round);
        game.go_to(done);
        let (table, state) = (game.table(), game.state());
        let score = |side| {
            msg!("replay-score", side = game::words::side(state, side), score = table.score(side))
        };
        let lines = began.map_or(vec![msg!("viewer-setup")], |began| log[began..done].concat());
        let labels = unit_labels(state);
        let mentions = Mentions::of_game(state, &labels);
        let lines = lines.iter().map(|line| mentions.words(line)).collect();
        marks.set_tokens(&Token::all_in(state, &labels));
        let hint = tr!("viewer-hint", turn = turn, count = replay.turns.len() - 1);
        let shown = Shown { marks, ..Shown::new(Arc::new(table.board().clone()), hint) };
        Self { turn, shown, round, scores: Side::ALL.map(score), lines }
    }

    fn show(&self, ui: &mut Ui) {
        widgets::card(ui, |ui| {
            ui.strong(tr!("viewer-round", round = self.round));
            for score in &self.scores {
                ui.label(score.to_string());
            }
        });
        for line in &self.lines {
            ui.label(RichText::new(line).size(13.0));
        }
    }
}

/// The moves, attacks and defeats among `events`, which began from `table`.
fn actions(table: &Table, events: &[Event]) -> Scene {
    let state = table.state();
    let mut spaces: BTreeMap<UnitId, Area> =
        state.ids().filter_map(|unit| Some((unit, state[unit].space?))).collect();
    let mut marks = Scene::default();
    for event in events {
        match event {
            Event::Placed { unit, at } => _ = spaces.insert(*unit, at.0),
            Event::Moved { unit, path, .. } | Event::Shifted { unit, path, .. } => {
                let places =
                    spaces.get(unit).copied().into_iter().chain(path.iter().map(|it| it.0));
                let points = places.map(centre).collect();
                marks.add(
                    Layer::Walls,
                    Shape::Line { points, stroke: Stroke::solid(0.09, Ink::Text) },
                );
                spaces.extend(path.last().map(|end| (*unit, end.0)));
            }
            Event::Aimed { aim, .. } => {
                if let Some((&from, &to)) = spaces.get(&aim.unit).zip(spaces.get(&aim.target)) {
                    marks.attack(table.board(), from, to);
                }
            }
            Event::Defeated { unit } => {
                if let Some(space) = spaces.remove(unit) {
                    marks.crossed_out(space);
                }
            }
            _ => {}
        }
    }
    marks
}
