//! The tasks that a browser's worker does for the window.

use crate::platform::{TaskKind, answer};
use crate::window::board_view::Straighten;
use crate::window::editor::MeasureBuiltIns;
use crate::window::exporting::{DrawFile, DrawPreview};
use crate::window::importing::ReadUvtt;
use crate::window::library::DrawThumbnail;
use crate::window::tracing::{ReadPhoto, TracePhoto};

/// `None` if the request is for no known task.
pub fn answer_as_worker(request: &[u8]) -> Option<Vec<u8>> {
    let kinds = [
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
