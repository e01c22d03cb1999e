//! How a drawing is laid on the pages of a PDF.

use super::bounds::{Bounds, Placement};
use super::{Drawing, Options, Tiling};
use crate::grid::Area;

/// What printers leave blank round a page, in inches.
const UNPRINTED: f32 = 0.3;

pub enum Layout {
    /// One page of the drawing's own size.
    Poster,
    /// A plan, and then the drawing at true size on as many sheets as it takes.
    Tiles(Tiling),
    /// The drawing shrunk to one sheet.
    Handout { page: [f32; 2], placement: Placement },
}

impl Layout {
    pub fn new(drawing: &Drawing, options: &Options) -> Self {
        let Options { paper, handout, .. } = options.settled();
        if handout && let Some(ways) = paper.ways() {
            let [upright, sideways] = ways.map(|page| {
                let room = Bounds::of_size(page).grown(-UNPRINTED);
                (page, Placement::fitting(drawing.bounds(), room, 1.0))
            });
            let (page, placement) =
                if sideways.1.scale > upright.1.scale { sideways } else { upright };
            return Self::Handout { page, placement };
        }
        // The title and the legend take rows of their own. A hair too much takes none.
        let bottom = (drawing.trimmed.max[1] - Tiling::REACH - 0.001).ceil() as i32;
        let whole = Area { bottom, ..drawing.dimensions.area() };
        Tiling::new(whole, paper).map_or(Self::Poster, Self::Tiles)
    }
}
