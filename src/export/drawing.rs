//! A scene with all that is needed to draw it outside the window.

use image::{RgbaImage, imageops};

use super::bounds::Bounds;
use super::lettering::Type;
use super::margin::{self, Margin};
use super::svg::Svg;
use super::{Look, Options, bleed, raster};
use crate::art;
use crate::board::Board;
use crate::error::Error;
use crate::grid::{Dimensions, Square};
use crate::import::{Photo, ReadPicture, straighten};
use crate::map::{Map, Position};
use crate::scene::{Ink, Layer, Palette, Scene, Style};
use crate::text::{Message, msg};

/// The most pixels that the picture under a map is given.
const MOST_PICTURE_PIXELS: usize = 40_000_000;
/// Art may fill the largest image that is written.
const MOST_ART_PIXELS: usize = Photo::MOST_MEGAPIXELS as usize * 1_000_000;

/// What lies under a map, from corner to corner, if anything does.
pub(super) type Underlay = Result<Option<RgbaImage>, Error>;

pub struct Drawing {
    pub(super) scene: Scene,
    palette: Palette,
    /// As [`Svg::pictures`].
    pictures: Vec<(RgbaImage, Bounds)>,
    /// The map and its margin, in squares: what is left when the bleed is cut off.
    pub(super) trimmed: Bounds,
    pub(super) bleed: f32,
    pub(super) dimensions: Dimensions,
    pub(super) title: String,
    /// Why the picture is left out, if it was asked for and can't be had.
    pub(super) warning: Option<Message>,
}

impl Drawing {
    pub fn new(
        board: &Board,
        overlay: Option<&Scene>,
        options: &Options,
        read: ReadPicture<'_>,
    ) -> Self {
        Self::over(underlay(board.map(), options, options.detail(), read), board, overlay, options)
    }

    pub(super) fn over(
        underlay: Underlay,
        board: &Board,
        overlay: Option<&Scene>,
        options: &Options,
    ) -> Self {
        let (map, dimensions, options) = (board.map(), board.dimensions(), &options.settled());
        let (picture, warning) = match underlay {
            Ok(picture) => (picture, None),
            Err(cause) => (None, Some(msg!("export-no-picture", cause = cause.to_string()))),
        };
        let style = Style {
            floor: options.look != Look::Outlines,
            grid: options.grid,
            names: options.names,
            setup_labels: true,
            figures: options.figures,
            picture: picture.is_some().then_some(1.0),
            outlined: picture.is_some(),
            ..Style::default()
        };
        let (edge, bleed) = (Bounds::from(dimensions.area()), options.bleed_in_squares());
        let margin = Margin::new(map, options, &style);
        // Where there is a margin, that is what bleeds.
        let map_bleed = if margin.is_some() { 0.0 } else { bleed };

        let (mut scene, mut trimmed, mut pictures) = (Scene::default(), edge, Vec::new());
        if let Some(Margin { bounds, shapes, examples }) = margin {
            trimmed = bounds;
            scene
                .extend(Layer::Ground, style.floor.then(|| bounds.grown(bleed).filled(Ink::Table)));
            scene.extend(Layer::Marks, shapes);
            if let Some(picture) = &picture {
                let cut_out = |(square, place)| (square_of(picture, dimensions, square), place);
                pictures.extend(examples.into_iter().map(cut_out));
            }
        }
        for shape in scene_of(board, overlay, &style).shapes() {
            scene.add(Layer::Ground, bleed::stretched(shape, edge, map_bleed));
        }
        pictures.extend(picture.map(|image| bleed::mirrored(image, edge, map_bleed)));
        let (palette, title) = (options.look.palette(), margin::title(map));
        Self { scene, palette, pictures, trimmed, bleed, dimensions, title, warning }
    }

    /// Writes `lines` under the map, the first in bold, so that a ruling's picture explains itself.
    pub fn captioned(mut self, lines: &[String]) -> Self {
        let Bounds { min: [left, _], max: [right, top] } = self.trimmed;
        let size = ((right - left) / 55.0).max(0.22);
        let mut bottom = top + size;
        for (index, line) in lines.iter().enumerate() {
            let style = Type { size, bold: index == 0 };
            for row in style.wrapped(line, right - left - 2.0 * size) {
                let centre = [left.midpoint(right), bottom + 0.25 * size];
                self.scene.add(Layer::Marks, style.centred(centre, row));
                bottom += 1.5 * size;
                self.trimmed.max[1] = bottom;
            }
        }
        let band = Bounds { min: [left, top], max: self.trimmed.max };
        self.scene.add(Layer::Walls, band.filled(Ink::Table));
        self
    }

    /// All that is drawn, in squares.
    pub(super) fn bounds(&self) -> Bounds {
        self.trimmed.grown(self.bleed)
    }

    pub(super) const fn has_picture(&self) -> bool {
        !self.pictures.is_empty()
    }

    pub(super) fn as_svg(&self) -> Svg<'_> {
        Svg {
            scene: &self.scene,
            bounds: self.bounds(),
            palette: self.palette,
            pictures: &self.pictures,
        }
    }

    pub fn svg(&self, pixels_per_square: u32) -> Result<String, Message> {
        self.as_svg().text(&self.title, pixels_per_square)
    }

    pub fn image(&self, pixels_per_square: u32) -> Result<RgbaImage, Message> {
        raster::render(&self.as_svg(), pixels_per_square)
    }

    pub fn png(self, pixels_per_square: u32) -> Result<Vec<u8>, Message> {
        let image = self.image(pixels_per_square)?;
        // Its pictures may be as large again.
        drop(self);
        raster::png(&image)
    }
}

fn scene_of(board: &Board, overlay: Option<&Scene>, style: &Style) -> Scene {
    let overlay = overlay.filter(|it| it.shapes().next().is_some());
    let mut scene = if style.figures || overlay.is_some() {
        Scene::of(board, style)
    } else {
        // A door must not stand open for a figure that isn't shown.
        let mut empty = Position::new(board.map().clone());
        empty.end_turn();
        Scene::of(&Board::new(empty), style)
    };
    if let Some(overlay) = overlay {
        scene.merge(overlay);
    }
    scene
}

/// With up to `detail` pixels to a square.
pub(super) fn underlay(
    map: &Map,
    options: &Options,
    detail: u32,
    read: ReadPicture<'_>,
) -> Underlay {
    let dimensions = map.dimensions();
    let within = |pixels: usize| detail.min((pixels / dimensions.count()).isqrt() as u32);
    if options.look == Look::Art {
        return Ok(Some(art::picture(map, within(MOST_ART_PIXELS))));
    }
    let detail = within(MOST_PICTURE_PIXELS);
    options.picture_of(map).map(|it| straighten(it, dimensions, detail, read)).transpose()
}

fn square_of(picture: &RgbaImage, dimensions: Dimensions, square: Square) -> RgbaImage {
    let side = picture.width() / dimensions.width() as u32;
    let [x, y] = [square.x, square.y].map(|at| at as u32 * side);
    imageops::crop_imm(picture, x, y, side, side).to_image()
}
