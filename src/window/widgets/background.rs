//! The answer to a question that keeps changing: it is worked out in the background, and called off
//! when it goes stale.

use std::sync::Arc;
use std::time::Duration;

use egui::{ProgressBar, Ui};

use super::layout::coloured;
use super::memo::Memo;
use super::waiting::poll;
use crate::error::Error;
use crate::grid::Dimensions;
use crate::platform::{Job, Platform};
use crate::progress::{Cancelled, Progress};
use crate::scene::Ink;
use crate::text::{msg, tr};

/// How long a frame waits for new work, so that quick answers never flicker.
const PATIENCE: Duration = Duration::from_millis(12);

/// In squares. A printed map has 748.
const MOST_IN_A_BROWSER: usize = 1024;

pub struct Background<Question, Answer> {
    platform: Arc<dyn Platform>,
    latest: Memo<Question, Work<Answer>>,
}

impl<Question: PartialEq, Answer: Send + 'static> Background<Question, Answer> {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { platform: Arc::clone(platform), latest: Memo::default() }
    }

    pub fn call_off(&mut self) {
        self.latest = Memo::default();
    }

    /// For work on all pairs of a map's squares, which a browser does between two frames. Returns
    /// whether the map is too large for that, and then says so.
    pub fn leaves_out(&self, ui: &mut Ui, dimensions: Dimensions) -> bool {
        let is_left_out = self.platform.page().is_some() && dimensions.count() > MOST_IN_A_BROWSER;
        if is_left_out {
            coloured(ui, tr!("browser-too-large", most = MOST_IN_A_BROWSER), Ink::Warning);
        }
        is_left_out
    }

    /// Starts `work` if the question is new. Until there is an answer, `ui` shows how far it is.
    pub fn answer(
        &mut self,
        ui: &mut Ui,
        question: Question,
        work: impl FnOnce(&Progress) -> Result<Answer, Cancelled> + Send + 'static,
    ) -> Option<&Answer> {
        let Work { job, progress, result } =
            self.latest.get(question, || Work::start(&self.platform, work));
        if result.is_none() {
            *result = poll(ui.ctx(), job);
        }
        match result {
            Some(Ok(answer)) => return Some(answer),
            Some(Err(error)) => coloured(ui, error, Ink::Bad),
            None => {
                let bar = ProgressBar::new(progress.fraction()).desired_width(160.0);
                ui.add(bar.text(tr!("working"))).accessible_name(tr!("working"))
            }
        };
        None
    }
}

struct Work<Answer> {
    job: Job<Answer>,
    progress: Arc<Progress>,
    result: Option<Result<Answer, Error>>,
}

impl<Answer: Send + 'static> Work<Answer> {
    fn start(
        platform: &Arc<dyn Platform>,
        work: impl FnOnce(&Progress) -> Result<Answer, Cancelled> + Send + 'static,
    ) -> Self {
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        let work = move || work(&shared).map_err(|Cancelled| msg!("job-failed").into());
        let job = Job::compute(platform, PATIENCE, work);
        Self { result: job.take_result(), job, progress }
    }
}

impl<Answer> Drop for Work<Answer> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
