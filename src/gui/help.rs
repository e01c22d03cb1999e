//! Help: the rules in brief, each with a live example on the teaching map, and the shortcuts.

use std::sync::Arc;

use egui::{Button, CollapsingHeader, Grid, Key, Ui};

use super::command::Command;
use super::desk::Desk;
use super::stage::{Show, Stage, Touch};
use super::widgets;
use crate::board::{Board, Shooter};
use crate::files::BuiltIn;
use crate::grid::Square;
use crate::question;
use crate::scene::Scene;
use crate::text::tr;
use crate::wording::ruling::{self, Wording};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Example {
    Shot,
    Move,
}

/// A rule, and the two squares of the teaching map that show it.
struct Topic {
    title: String,
    text: String,
    example: Example,
    squares: [Square; 2],
}

fn topics() -> [Topic; 9] {
    use Example::{Move, Shot};
    let topic = |title, text, example, squares: [&str; 2]| {
        let squares =
            squares.map(|name| Square::from_name(name).expect("the examples name squares"));
        Topic { title, text, example, squares }
    };
    [
        topic(tr!("topic-sight"), tr!("topic-sight-text"), Shot, ["A3", "E3"]),
        topic(tr!("topic-cover"), tr!("topic-cover-text"), Shot, ["H3", "N3"]),
        topic(tr!("topic-targets"), tr!("topic-targets-text"), Shot, ["O3", "U2"]),
        topic(tr!("topic-doors"), tr!("topic-doors-text"), Shot, ["A8", "G8"]),
        topic(tr!("topic-adjacent"), tr!("topic-adjacent-text"), Shot, ["I8", "J9"]),
        topic(tr!("topic-steps"), tr!("topic-steps-text"), Move, ["O8", "S7"]),
        topic(tr!("topic-opportunity"), tr!("topic-opportunity-text"), Move, ["A13", "G13"]),
        topic(tr!("topic-squeezing"), tr!("topic-squeezing-text"), Move, ["H12", "L12"]),
        topic(tr!("topic-abilities"), tr!("topic-abilities-text"), Shot, ["O12", "U14"]),
    ]
}

pub struct Help {
    board: Arc<Board>,
    topic: usize,
    pointed: Option<Square>,
}

impl Help {
    pub fn new() -> Self {
        let mut position = BuiltIn::TEACHING.load().position;
        // Each room is named in the reader's language.
        for (zone, topic) in position.map.zones.iter_mut().zip(topics()) {
            zone.name = topic.title;
        }
        Self { board: Arc::new(Board::new(position)), topic: 0, pointed: None }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let (topics, mut marks, mut stays) = (topics(), Scene::default(), true);
        let topic = &topics[self.topic];
        let [from, to] = topic.squares;
        let pointed = self.pointed.and_then(|at| self.rule(topic.example, from, at, &mut marks));
        let wording = pointed.or_else(|| self.rule(topic.example, from, to, &mut marks));
        widgets::side_panel(ui, |ui| {
            ui.horizontal(|ui| {
                stays = !widgets::keyed(ui, Button::new(tr!("help-close")), Key::Escape);
                ui.heading(tr!("help-heading"));
            });
            ui.horizontal_wrapped(|ui| {
                for (index, topic) in topics.iter().enumerate() {
                    if ui.add(widgets::choice(index == self.topic, &topic.title)).clicked() {
                        self.topic = index;
                    }
                }
            });
            ui.label(&topic.text);
            wording.iter().for_each(|wording| widgets::verdict(ui, wording));
            CollapsingHeader::new(tr!("help-shortcuts"))
                .id_salt("shortcuts")
                .show_unindented(ui, shortcuts);
            widgets::hint(ui, &tr!("help-version", version = env!("CARGO_PKG_VERSION")));
        });
        let stage = Stage::new(ui, desk, self.board.dimensions());
        if stage.touches.iter().any(|touch| matches!(touch, Touch::Press(..))) {
            desk.view.pan_with_this_press();
        }
        if std::mem::replace(&mut self.pointed, stage.square) != stage.square {
            ui.ctx().request_repaint();
        }
        let (board, subject) = (Arc::clone(&self.board), Some(self.board.piece_at(from)));
        stage.show(ui, desk, Show { marks, subject, ..Show::new(board, tr!("help-hint")) });
        stays
    }

    /// Draws the ruling and words it, unless there can be no target on `to`.
    fn rule(
        &self,
        example: Example,
        from: Square,
        to: Square,
        marks: &mut Scene,
    ) -> Option<Wording> {
        let (board, piece) = (&*self.board, self.board.piece_at(from));
        let wording = match example {
            Example::Shot => {
                let shot =
                    Shooter::new(board, piece).shoot(question::target(board, piece, to).ok()?);
                marks.shot(board, &shot, None);
                ruling::shot(board, &shot)
            }
            Example::Move => {
                let ruled = board.route(piece, &[], to);
                match &ruled {
                    Ok(route) => marks.route(board, piece, route),
                    Err(_) => marks.crossed_out(piece.size.space(to)),
                }
                ruling::movement(board, piece, to, &ruled)
            }
        };
        marks.picked(board, piece);
        Some(wording)
    }
}

fn shortcuts(ui: &mut Ui) {
    let commands: Vec<_> =
        Command::all().map(|command| (command.shortcut_text(ui.ctx()), command.label())).collect();
    let others = [
        ("← ↑ → ↓, Enter", tr!("keys-cursor")),
        ("Esc", tr!("keys-escape")),
        ("G", tr!("keys-overlay")),
        ("S, M", tr!("keys-tools")),
        ("R, I", tr!("keys-drop")),
        ("X", tr!("swap")),
        ("W", tr!("what-if")),
        ("T", tr!("end-turn")),
        ("Delete", tr!("figure-remove")),
        ("1, 2, 3, Y", tr!("keys-editor")),
        ("O, H, J", tr!("keys-selection")),
        ("P, M, O", tr!("keys-game-tools")),
        ("E, R, Y, N", tr!("keys-game")),
    ];
    Grid::new("shortcuts").striped(true).max_col_width(200.0).show(ui, |ui| {
        for (keys, meaning) in
            commands.into_iter().chain(others.map(|(keys, meaning)| (keys.to_owned(), meaning)))
        {
            widgets::hint(ui, &keys);
            ui.add(egui::Label::new(meaning).wrap());
            ui.end_row();
        }
    });
    widgets::hint(ui, &tr!("keys-mouse"));
}
