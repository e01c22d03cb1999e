//! The tasks that a browser's worker does for the window.

use std::sync::Arc;

use egui::{Context, Pos2, RawInput, Rect, vec2};

use super::app::{App, Launch};
use crate::error::Error;
use crate::platform::{Memory, Platform, Task, TaskKind, answer};
use crate::text::Language;
use crate::window::board_view::Straighten;
use crate::window::editor::MeasureBuiltIns;
use crate::window::exporting::{DrawFile, DrawPreview};
use crate::window::importing::ReadUvtt;
use crate::window::library::DrawThumbnail;
use crate::window::tracing::{ReadPhoto, TracePhoto};

/// `None` if the request is for no known task.
pub fn answer_as_worker(request: &[u8]) -> Option<Vec<u8>> {
    let kinds = [
        TaskKind::of::<WarmUp>(),
        TaskKind::of::<ReadPhoto>(),
        TaskKind::of::<TracePhoto>(),
        TaskKind::of::<Straighten>(),
        TaskKind::of::<DrawThumbnail>(),
        TaskKind::of::<DrawPreview>(),
        TaskKind::of::<DrawFile>(),
        TaskKind::of::<ReadUvtt>(),
        TaskKind::of::<MeasureBuiltIns>(),
    ];
    answer(request, &kinds)
}

/// Draws a first frame that nobody sees. A browser compiles each function when it is first called,
/// which is most of the work of starting, and the page shares what the worker has compiled.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct WarmUp;

impl Task for WarmUp {
    type Output = ();

    fn run(self, _: &dyn Platform) -> Result<(), Error> {
        let (context, launch) = (Context::default(), Launch { no_skin: true, ..Launch::default() });
        let mut app = App::new(&context, Arc::new(Memory::default()), launch, Language::current());
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(390.0, 844.0)));
        let mut output =
            context.run_ui(RawInput { screen_rect, ..RawInput::default() }, |ui| app.show(ui));
        output.textures_delta.clear();
        context.tessellate(output.shapes, output.pixels_per_point);
        Ok(())
    }
}
