//! Stepping through the doubts, and asking what is printed at one place.

use egui::{Button, Key, Label, Ui};

use super::places;
use crate::grid::Dimensions;
use crate::import::trace::{Doubt, Meaning, Place};
use crate::text::tr;
use crate::window::board_view::BoardView;
use crate::window::widgets;
use crate::wording::names;

/// Returns the doubt to go to.
pub fn stepper(ui: &mut Ui, doubtful: &[Place], selected: Option<Place>) -> Option<Place> {
    widgets::section(ui, &tr!("review-doubts", count = doubtful.len()));
    let (count, now) = (doubtful.len(), doubtful.iter().position(|&it| Some(it) == selected));
    let steps =
        [(tr!("review-previous"), Key::P, count.checked_sub(1)?), (tr!("review-next"), Key::N, 1)];
    let mut next = None;
    ui.horizontal(|ui| {
        for (label, key, step) in steps {
            if widgets::keyed(ui, Button::new(label), key) {
                next = Some(doubtful[now.map_or(0, |now| (now + step) % count)]);
            }
        }
    });
    next
}

pub struct Question {
    pub place: Place,
    pub proposed: Meaning,
    pub doubt: Option<Doubt>,
}

impl Question {
    /// Asks beside the bare picture of the place. Returns the answer.
    pub fn show(&self, ui: &mut Ui, view: &BoardView, map: Dimensions) -> Option<Meaning> {
        let words = match self.place {
            Place::Edge(edge) => tr!("review-edge", place = names::place_of(edge.into(), map)),
            Place::Square(at) => tr!("review-square", at = at),
        };
        // One line, so that the answers stay where they are from one doubt to the next.
        ui.add(Label::new(words).truncate());
        places::close_up(ui, self.place, view.picture(), map, view.viewport);
        let mut answer = None;
        ui.horizontal_wrapped(|ui| {
            for meaning in Meaning::ALL.into_iter().filter(|&it| self.place.admits(it)) {
                if ui
                    .add(
                        widgets::choice(meaning == self.proposed, meaning.name())
                            .min_size(widgets::least_size(ui)),
                    )
                    .clicked()
                {
                    answer = Some(meaning);
                }
            }
        });
        if let Some(doubt) = self.doubt {
            if widgets::keyed(ui, Button::new(tr!("review-confirm")), Key::C) {
                answer = Some(self.proposed);
            }
            widgets::hint(ui, &doubt.cause.words().to_string());
        }
        answer
    }
}
