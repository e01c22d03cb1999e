//! The Playtest tab: the computer plays the map, and the results fill in.

mod results;
mod run;
mod traces;
mod viewer;

use std::sync::Arc;

use egui::{DragValue, ProgressBar, Ui, vec2};

use self::run::Run;
use self::traces::Traces;
use self::viewer::Viewer;
use crate::board::Board;
use crate::grid::Square;
use crate::map::Position;
use crate::platform::Platform;
use crate::playtest::{Playtest, words};
use crate::roster::{Library, Squad};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::board_view::Shown;
use crate::window::widgets;

pub struct PlaytestPanel {
    platform: Arc<dyn Platform>,
    with_own_squads: bool,
    games: usize,
    seed: u32,
    /// It goes on while another tab is open.
    run: Option<Run>,
    traces: Traces,
    viewer: Option<Viewer>,
}

impl PlaytestPanel {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            platform: Arc::clone(platform),
            with_own_squads: false,
            games: Playtest::USUAL_GAMES,
            seed: Playtest::USUAL_SEED as u32,
            run: None,
            traces: Traces::Stood,
            viewer: None,
        }
    }

    /// `own` are the squads that the user has in Game mode.
    pub fn show(&mut self, ui: &mut Ui, position: &Arc<Position>, own: [&Squad; 2]) {
        // Decided as it is built, so that a browser need not download what it can't use.
        if cfg!(target_family = "wasm") {
            widgets::coloured(ui, tr!("browser-left-out"), Ink::Warning);
            return;
        }
        if let Some(run) = &mut self.run {
            run.poll(ui.ctx());
        }
        let results = self.run.as_ref().and_then(Run::results);
        let is_stale = results.is_some_and(|(playtest, _)| !playtest.is_of(position));
        if let Some(viewer) = &mut self.viewer {
            if !viewer.show(ui, is_stale) {
                self.viewer = None;
            }
            return;
        }
        self.settings(ui, own);
        self.start_or_stop(ui, position, own);
        widgets::hint(ui, &words::caveat().message.to_string());
        let Some(run) = &self.run else { return };
        if let Some(error) = run.failure() {
            widgets::coloured(ui, error, Ink::Bad);
        }
        let Some((playtest, report)) = run.results() else { return };
        if is_stale {
            widgets::coloured(ui, tr!("playtest-stale"), Ink::Warning);
        }
        results::summary(ui, report, run.is_going() || is_stale);
        widgets::choices(ui, &mut self.traces, Traces::ALL.map(|it| (it, it.name())));
        results::details(ui, playtest, report);
        if let Some(record) = results::games(ui, playtest, report) {
            self.viewer = Some(Viewer::new(&self.platform, playtest, record));
        }
    }

    fn settings(&mut self, ui: &mut Ui, own: [&Squad; 2]) {
        ui.horizontal(|ui| {
            ui.radio_value(&mut self.with_own_squads, false, tr!("playtest-starter-squads"));
            let [first, second] = own.map(Squad::points);
            ui.radio_value(&mut self.with_own_squads, true, tr!("playtest-own-squads"))
                .on_hover_text(tr!("playtest-own-squads-hint", first = first, second = second));
        });
        ui.horizontal(|ui| {
            let label = ui.label(tr!("playtest-games"));
            let games = DragValue::new(&mut self.games).range(2..=Playtest::MOST_GAMES).speed(2);
            widgets::number(ui, games).labelled_by(label.id);
            let label = ui.label(tr!("playtest-seed"));
            widgets::number(ui, DragValue::new(&mut self.seed)).labelled_by(label.id);
        });
    }

    fn start_or_stop(&mut self, ui: &mut Ui, position: &Arc<Position>, own: [&Squad; 2]) {
        let size = vec2(110.0, 28.0);
        ui.horizontal(|ui| match self.run.as_ref().filter(|run| run.is_going()) {
            Some(run) => {
                if ui.add(widgets::choice(false, tr!("playtest-stop")).min_size(size)).clicked() {
                    run.stop();
                }
                ui.add(ProgressBar::new(run.fraction())).accessible_name(tr!("working"));
            }
            None => {
                if ui.add(widgets::primary(ui, tr!("playtest-start")).min_size(size)).clicked() {
                    let squads = match self.with_own_squads {
                        true => own.map(Squad::clone),
                        false => Library::starter_squads(),
                    };
                    self.games = self.games.next_multiple_of(2);
                    let (position, seed) = (Arc::clone(position), self.seed.into());
                    self.run = Some(Run::start(&self.platform, position, squads, self.games, seed));
                    ui.request_repaint();
                }
            }
        });
    }

    /// The map that the results are of, which may no longer be the open one.
    pub fn board(&self) -> Option<&Arc<Board>> {
        Some(self.run.as_ref()?.results()?.0.board())
    }

    /// The game that is being looked at, or else the chosen counts on the map that was tested.
    pub fn shown(&self, pointed: Option<Square>) -> Option<Shown> {
        let (playtest, report) = self.run.as_ref()?.results()?;
        let game = self.viewer.as_ref().and_then(Viewer::shown);
        Some(game.unwrap_or_else(|| self.traces.shown(playtest.board(), report, pointed)))
    }
}
