//! Maps on their way out: the window's scene as SVG, from that PNG and PDF, and Universal VTT.

mod drawing;
mod options;
mod pdf;
mod raster;
mod sheets;
mod svg;
mod tiling;
mod uvtt;

pub use drawing::Drawing;
pub use options::{Format, Look, Options};
pub use tiling::{Paper, Tiling};

use crate::board::Board;
use crate::import::ReadPicture;
use crate::scene::Scene;
use crate::text::Message;

/// The content of a file.
pub struct Exported {
    pub bytes: Vec<u8>,
    /// Why the map's picture is left out, if it was asked for and can't be had.
    pub warning: Option<Message>,
}

/// Draws `board` with `overlay` on it, such as a ruling's proof.
pub fn export(
    board: &Board,
    overlay: Option<&Scene>,
    options: &Options,
    read: ReadPicture<'_>,
) -> Result<Exported, Message> {
    let drawn = |encode: &dyn Fn(&Drawing) -> Result<Vec<u8>, Message>| {
        let drawing = Drawing::new(board, overlay, options, read);
        Ok(Exported { bytes: encode(&drawing)?, warning: drawing.warning })
    };
    match options.format {
        Format::Pdf => drawn(&|drawing| pdf::document(drawing, options.paper)),
        Format::Png => drawn(&|drawing| drawing.png(options.pixels_per_square)),
        Format::Svg => drawn(&|drawing| Ok(drawing.svg(options.pixels_per_square).into_bytes())),
        Format::UniversalVtt => uvtt::export(board, overlay, options, read),
    }
}
