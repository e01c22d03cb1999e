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
    let mut options = *options;
    if options.format == Format::UniversalVtt {
        // The other program brings its own figures.
        options.figures = false;
    }
    let drawing = Drawing::new(board, overlay, &options, read);
    let bytes = match options.format {
        Format::Pdf => pdf::document(&drawing, options.paper)?,
        Format::Png => drawing.png(options.pixels_per_square)?,
        Format::Svg => drawing.svg(options.pixels_per_square).into_bytes(),
        Format::UniversalVtt => {
            uvtt::document(board.position(), &drawing, options.pixels_per_square)?
        }
    };
    Ok(Exported { bytes, warning: drawing.warning })
}
