//! Maps on their way out: the window's scene as SVG, from that PNG and PDF, and Universal VTT.

mod bleed;
mod bounds;
mod drawing;
mod layout;
mod legend;
mod lettering;
mod margin;
mod options;
mod pdf;
mod preview;
mod raster;
mod sheets;
mod squad_page;
mod svg;
mod tiling;
mod uvtt;

pub use bounds::Bounds;
pub use drawing::Drawing;
pub use options::{Format, Look, Options};
pub use preview::{Preview, Underlays, preview};
pub use squad_page::squad_page;
pub use tiling::{Paper, Tiling};

use self::layout::Layout;
use self::lettering::{Type, lacking_letters};
use crate::board::Board;
use crate::import::ReadPicture;
use crate::scene::Scene;
use crate::text::Message;

/// The content of a file.
pub struct Exported {
    pub bytes: Vec<u8>,
    /// What was asked for and is not in it, such as a picture that can't be read.
    pub warnings: Vec<Message>,
}

/// Draws `board` with `overlay` on it, such as a ruling's proof.
pub fn export(
    board: &Board,
    overlay: Option<&Scene>,
    options: &Options,
    read: ReadPicture<'_>,
) -> Result<Exported, Message> {
    let drawn = |encode: &dyn Fn(Drawing) -> Result<Vec<u8>, Message>| {
        let drawing = Drawing::new(board, overlay, options, read);
        let warnings = warnings(&drawing, options);
        Ok(Exported { bytes: encode(drawing)?, warnings })
    };
    let detail = options.pixels_per_square;
    match options.format {
        Format::Pdf => drawn(&|drawing| pdf::document(&drawing, &Layout::new(&drawing, options))),
        Format::Png => {
            // Before any art is painted in vain.
            let [width, height] = Bounds::from(board.dimensions().area()).size();
            raster::check_size(width as u32 * detail, height as u32 * detail)?;
            drawn(&|drawing| drawing.png(detail))
        }
        Format::Svg => drawn(&|drawing| Ok(drawing.svg(detail)?.into_bytes())),
        Format::UniversalVtt => uvtt::export(board, overlay, options, read),
    }
}

fn warnings(drawing: &Drawing, options: &Options) -> Vec<Message> {
    let mut warnings = Vec::from_iter(drawing.warning.clone());
    // An SVG keeps its text, for which the viewer may have a font.
    if options.format != Format::Svg {
        let on_each_sheet =
            options.is_tiled().then(|| Type::bold(1.0).centred([0.0; 2], &drawing.title));
        warnings.extend(lacking_letters(drawing.scene.shapes().chain(&on_each_sheet)));
    }
    warnings
}
