//! The review's side panel.

use egui::{Button, CollapsingHeader, Key, Ui};

use super::{Review, places};
use crate::gui::desk::Desk;
use crate::gui::exchange::tracing::Request;
use crate::gui::job::progress;
use crate::gui::widgets;
use crate::import::census;
use crate::import::trace::{Meaning, Place};
use crate::text::tr;
use crate::wording::names;

impl Review {
    pub(super) fn panel(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Request> {
        ui.heading(tr!("review-heading"));
        let is_ready = self.tracing.is_none();
        let buttons = ui.horizontal_wrapped(|ui| {
            [
                (
                    ui.add_enabled(is_ready, widgets::primary(ui, tr!("review-accept"))),
                    Request::Accept,
                ),
                (ui.button(tr!("review-back")), Request::Back),
                (ui.button(tr!("cancel")), Request::Cancel),
            ]
        });
        if is_ready {
            ui.label(census(self.board.map()).to_string());
            let offer = tr!("review-fill", count = self.sealed);
            if self.sealed > 0 && ui.checkbox(&mut self.fills_sealed, offer).changed() {
                self.redraw();
            }
            ui.checkbox(&mut self.shows_proposal, tr!("review-show"));
            self.stepper(ui, desk);
            if let Some(place) = self.selected {
                widgets::card(ui, |ui| self.question(ui, desk, place));
            }
        } else {
            progress(ui, &tr!("review-tracing"));
        }
        CollapsingHeader::new(tr!("inks-heading")).show_unindented(ui, |ui| self.inks.show(ui));
        buttons.inner.into_iter().find_map(|(button, request)| button.clicked().then_some(request))
    }

    fn stepper(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let doubtful = self.doubtful();
        widgets::section(ui, &tr!("review-doubts", count = doubtful.len()));
        let (count, now) =
            (doubtful.len(), doubtful.iter().position(|&it| Some(it) == self.selected));
        if count == 0 {
            return;
        }
        ui.horizontal(|ui| {
            for (label, key, step) in
                [(tr!("review-previous"), Key::P, count - 1), (tr!("review-next"), Key::N, 1)]
            {
                if widgets::keyed(ui, Button::new(label), key) {
                    self.select(desk, Some(doubtful[now.map_or(0, |now| (now + step) % count)]));
                }
            }
        });
    }

    fn select(&mut self, desk: &mut Desk, place: Option<Place>) {
        self.selected = place;
        place.into_iter().for_each(|place| desk.view.reveal(places::extent(place).grown(1)));
    }

    /// Asks what is printed at `place`, beside the bare picture of it.
    fn question(&mut self, ui: &mut Ui, desk: &mut Desk, place: Place) {
        let doubt = self.doubtful().into_iter().position(|it| it == place);
        ui.label(match place {
            Place::Edge(edge) => {
                tr!("review-edge", place = names::place_of(edge.into(), self.blank.dimensions()))
            }
            Place::Square(at) => tr!("review-square", at = at),
        });
        let picture = desk.underlay.picture(ui.ctx(), self.blank.map(), &mut desk.notices);
        places::close_up(ui, place, picture.map(|(texture, _)| texture), self.blank.dimensions());
        let Some(proposal) = &mut self.proposal else { return };
        let (proposed, mut answer) = (proposal.meaning_at(place), None);
        ui.horizontal_wrapped(|ui| {
            for meaning in Meaning::ALL.into_iter().filter(|&it| place.admits(it)) {
                if ui.add(widgets::choice(meaning == proposed, meaning.name())).clicked() {
                    answer = Some(meaning);
                }
            }
        });
        if doubt.is_some() && widgets::keyed(ui, Button::new(tr!("review-confirm")), Key::C) {
            answer = Some(proposed);
        }
        let Some(meaning) = answer else { return };
        proposal.correct(place, meaning);
        self.corrections.push((place, meaning));
        self.redraw();
        if let Some(index) = doubt {
            let rest = self.doubtful();
            self.select(desk, rest.get(index).or(rest.first()).copied());
        }
    }
}
