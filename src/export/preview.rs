//! A small picture of what an export will be, made from the same drawing.

use std::sync::OnceLock;

use image::RgbaImage;

use super::bounds::Bounds;
use super::drawing::{Underlay, underlay};
use super::layout::Layout;
use super::svg::Svg;
use super::tiling::MILLIMETRES_PER_INCH;
use super::{Drawing, Format, Look, Options, raster, sheets, warnings};
use crate::board::Board;
use crate::import::ReadPicture;
use crate::map::Map;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke};
use crate::text::{Message, msg};

pub struct Preview {
    /// Clear where a file is, or where paper stays blank.
    pub image: RgbaImage,
    /// How many sheets it takes, or how large it is.
    pub summary: Message,
    pub warnings: Vec<Message>,
}

/// The skin and the picture of one map, kept from one preview to the next of the same size: they
/// take far longer than all the rest.
#[derive(Default)]
pub struct Underlays {
    skin: OnceLock<Underlay>,
    picture: OnceLock<Underlay>,
}

impl Underlays {
    fn get(&self, map: &Map, options: &Options, side: u32, read: ReadPicture<'_>) -> Underlay {
        let kept = match (options.look, options.picture_of(map)) {
            (Look::Art, _) => &self.skin,
            (_, Some(_)) => &self.picture,
            (_, None) => return Ok(None),
        };
        let detail = side.div_ceil(map.dimensions().longer_side());
        kept.get_or_init(|| underlay(map, options, detail, read)).clone()
    }
}

/// What [`export`](super::export) would write, with up to `side` pixels to a side.
pub fn preview(
    board: &Board,
    overlay: Option<&Scene>,
    options: &Options,
    side: u32,
    read: ReadPicture<'_>,
    underlays: &Underlays,
) -> Result<Preview, Message> {
    let underlay = underlays.get(board.map(), options, side, read);
    let mut drawing = Drawing::over(underlay, board, overlay, options);
    if options.format == Format::UniversalVtt && options.look != Look::Art && drawing.has_picture()
    {
        drawing.scene = Scene::default();
        drawing.scene.add(Layer::Ground, Shape::Picture { opacity: 1.0 });
    }
    let (mut warnings, mut bounds) = (warnings(&drawing, options), drawing.bounds());
    let layout = (options.format == Format::Pdf).then(|| Layout::new(&drawing, options));
    let summary = match layout {
        None => {
            let [width, height] = drawing.as_svg().pixels(options.pixels_per_square);
            if options.format != Format::Svg {
                warnings.extend(raster::check_size(width, height).err());
            }
            msg!("export-image", width = width, height = height)
        }
        Some(Layout::Poster) => {
            let [width, height] = bounds.size().map(millimetres);
            msg!("export-page", width = width, height = height)
        }
        Some(Layout::Tiles(tiling)) => {
            let boundaries = sheets::boundaries(&drawing, &tiling);
            drawing.scene.extend(Layer::Marks, boundaries);
            msg!("export-sheets", count = tiling.tiles.len())
        }
        Some(Layout::Handout { page, placement }) => {
            bounds = placement.inverse().bounds(Bounds::of_size(page));
            msg!("export-handout-scale", millimetres = millimetres(placement.scale))
        }
    };
    let [width, height] = bounds.size();
    let longer = width.max(height);
    if drawing.bleed > 0.0 {
        let cut = drawing.trimmed.outlined(Stroke::solid(longer / 600.0, Ink::Bad));
        drawing.scene.add(Layer::Marks, cut);
    }
    let svg = Svg { bounds, ..drawing.as_svg() };
    let image = raster::render(&svg, ((side as f32 / longer) as u32).max(1))?;
    Ok(Preview { image, summary, warnings })
}

fn millimetres(inches: f32) -> u32 {
    (inches * MILLIMETRES_PER_INCH).round() as u32
}
