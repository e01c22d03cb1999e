//! A playtest in the background, and what it has found so far.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use egui::Context;

use crate::error::Error;
use crate::map::Position;
use crate::platform::{Job, Platform};
use crate::playtest::{Playtest, Report};
use crate::progress::Progress;
use crate::roster::Squad;
use crate::window::widgets;

pub struct Run {
    job: Job<()>,
    progress: Arc<Progress>,
    /// It is there once the map has proved playable.
    playtest: Arc<OnceLock<Arc<Playtest>>>,
    /// Shared with the threads that add to it.
    growing: Arc<Mutex<Report>>,
    /// A copy, so that a frame never holds them up.
    report: Report,
    ended: Option<Result<(), Error>>,
}

impl Run {
    pub fn start(
        platform: &Arc<dyn Platform>,
        position: Arc<Position>,
        squads: [Squad; 2],
        games: usize,
        seed: u64,
    ) -> Self {
        let report = Report::new(position.map.dimensions());
        let (progress, playtest) = (Arc::new(Progress::default()), Arc::new(OnceLock::new()));
        let growing = Arc::new(Mutex::new(report.clone()));
        let shared = (Arc::clone(&progress), Arc::clone(&playtest), Arc::clone(&growing));
        let job = Job::start(platform, move |_| {
            let (progress, slot, report) = shared;
            let playtest = Arc::new(Playtest::new(&position, squads, seed)?);
            slot.get_or_init(|| Arc::clone(&playtest));
            // To be stopped is no failure: the games that were played stand.
            let play = || _ = playtest.run(games, &progress, |pair| lock(&report).add(&pair));
            // In the common pool, the overlays would wait until the last game had ended.
            match rayon::ThreadPoolBuilder::new().build() {
                Ok(pool) => pool.install(play),
                Err(_) => play(),
            }
            Ok(())
        });
        Self { job, progress, playtest, growing, report, ended: None }
    }

    pub fn poll(&mut self, context: &Context) {
        if self.is_going() {
            self.ended = widgets::poll(context, &self.job);
            let growing = lock(&self.growing);
            if growing.games.len() != self.report.games.len() {
                self.report.clone_from(&growing);
            }
        }
    }

    pub const fn is_going(&self) -> bool {
        self.ended.is_none()
    }

    pub fn fraction(&self) -> f32 {
        self.progress.fraction()
    }

    pub fn stop(&self) {
        self.progress.cancel();
    }

    pub fn failure(&self) -> Option<&Error> {
        self.ended.as_ref()?.as_ref().err()
    }

    /// `None` until a game has ended.
    pub fn results(&self) -> Option<(&Arc<Playtest>, &Report)> {
        self.playtest.get().zip((!self.report.games.is_empty()).then_some(&self.report))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop();
    }
}

fn lock(report: &Mutex<Report>) -> MutexGuard<'_, Report> {
    report.lock().expect("adding does not panic")
}
