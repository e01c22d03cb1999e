//! Waiting for work in the background.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Ui};

use super::dialog::{Answer, modal};
use crate::error::Error;
use crate::platform::{Job, Platform};
use crate::text::tr;

/// How long a frame waits for work on files, so that no dialog flashes by if it is quick.
pub const MOMENT: Duration = Duration::from_millis(100);

pub fn start_file_work<T: Send + 'static>(
    platform: &Arc<dyn Platform>,
    work: impl FnOnce(&dyn Platform) -> Result<T, Error> + Send + 'static,
) -> Job<T> {
    Job::start_and_wait(platform, MOMENT, work)
}

/// Has the window look again shortly.
pub fn come_back(context: &Context) {
    context.request_repaint_after(Duration::from_millis(30));
}

/// The result if it is there. The window comes back for it, or to show what came of it.
pub fn poll<T: Send + 'static>(context: &Context, job: &Job<T>) -> Option<Result<T, Error>> {
    come_back(context);
    job.take_result()
}

/// Waits in a dialog that says what is going on. It can be cancelled, so the work must be harmless.
pub fn wait<T: Send + 'static>(context: &Context, job: &Job<T>, doing: &str) -> Answer<T> {
    let content = |ui: &mut Ui| {
        progress(ui, doing);
        if ui.button(tr!("cancel")).clicked() { Answer::Cancelled } else { Answer::Waiting }
    };
    match poll(context, job) {
        Some(Ok(result)) => Answer::Given(result),
        Some(Err(error)) => Answer::Failed(error),
        None => modal(context, &tr!("job-heading"), content).unwrap_or(Answer::Cancelled),
    }
}

pub fn progress(ui: &mut Ui, doing: &str) {
    ui.horizontal(|ui| {
        ui.spinner();
        ui.label(doing);
    });
}
