//! A scene with all that is needed to draw it outside the window.

use image::RgbaImage;

use super::svg::Svg;
use super::{Look, Options, raster};
use crate::board::Board;
use crate::error::Error;
use crate::grid::Dimensions;
use crate::import::{ReadPicture, straighten};
use crate::map::{Picture, Position};
use crate::scene::{Ink, Layer, Palette, Scene, Shape, Style};
use crate::text::{Message, msg};

/// The most pixels that the picture under a map is given.
const MOST_PICTURE_PIXELS: usize = 40_000_000;

pub struct Drawing {
    scene: Scene,
    palette: Palette,
    /// The straightened picture, as a data URL.
    picture: Option<String>,
    /// How far the drawing goes on below the map, in squares.
    foot: f32,
    pub(super) dimensions: Dimensions,
    pub(super) title: String,
    /// Why the picture is left out, if it was asked for and can't be had.
    pub warning: Option<Message>,
}

impl Drawing {
    pub fn new(
        board: &Board,
        overlay: Option<&Scene>,
        options: &Options,
        read: ReadPicture<'_>,
    ) -> Self {
        let (map, dimensions) = (board.map(), board.dimensions());
        let wanted = options.picture_of(map);
        let (picture, warning) = match wanted
            .map(|it| underlay(it, dimensions, options.detail(), read))
        {
            None => (None, None),
            Some(Ok(url)) => (Some(url), None),
            Some(Err(cause)) => (None, Some(msg!("export-no-picture", cause = cause.to_string()))),
        };
        let style = Style {
            floor: options.look != Look::Outlines,
            grid: options.grid,
            names: options.names,
            figures: options.figures,
            picture: picture.is_some().then_some(1.0),
            ..Style::default()
        };
        let mut scene = if style.figures || overlay.is_some() {
            Scene::of(board, &style)
        } else {
            // A door must not stand open for a figure that isn't shown.
            let mut empty = Position::new(map.clone());
            empty.end_turn();
            Scene::of(&Board::new(empty), &style)
        };
        if let Some(overlay) = overlay {
            scene.merge(overlay);
        }
        let (palette, title) = (options.look.palette(), map.name.clone());
        Self { scene, palette, picture, foot: 0.0, dimensions, title, warning }
    }

    /// Writes `lines` under the map, the first in bold, so that a ruling's picture explains itself.
    pub fn captioned(mut self, lines: &[String]) -> Self {
        let [width, top] = self.size();
        let size = (width / 55.0).max(0.22);
        let rows = lines.iter().enumerate().flat_map(|(index, line)| {
            wrapped(line, (width / size * 1.7) as usize)
                .into_iter()
                .map(move |row| (row, index == 0))
        });
        let rows: Vec<(String, bool)> = rows.collect();
        let height = if rows.is_empty() { 0.0 } else { size * (1.5 * rows.len() as f32 + 1.0) };
        let band =
            Shape::Rect { min: [0.0, top], max: [width, top + height], fill: Ink::Table.into() };
        self.scene.add(Layer::Ground, band);
        for (row, (text, bold)) in rows.into_iter().enumerate() {
            let centre = [width / 2.0, top + size * (1.5 * row as f32 + 1.25)];
            self.scene.add(
                Layer::Marks,
                Shape::Text { centre, size, bold, text, fill: Ink::Text.into() },
            );
        }
        self.foot += height;
        self
    }

    /// Its width and height in squares.
    pub fn size(&self) -> [f32; 2] {
        [self.dimensions.width() as f32, self.dimensions.height() as f32 + self.foot]
    }

    pub fn svg(&self, pixels_per_square: u32) -> String {
        let picture = self.picture.as_deref().map(|url| (url, self.dimensions));
        let svg = Svg { scene: &self.scene, size: self.size(), palette: self.palette, picture };
        svg.text(&self.title, pixels_per_square)
    }

    pub fn image(&self, pixels_per_square: u32) -> Result<RgbaImage, Message> {
        let [width, height] =
            self.size().map(|side| (side * pixels_per_square as f32).round() as u32);
        raster::check_size(width, height)?;
        raster::render(&self.svg(pixels_per_square), width, height)
    }

    pub fn png(&self, pixels_per_square: u32) -> Result<Vec<u8>, Message> {
        raster::png(&self.image(pixels_per_square)?)
    }
}

fn underlay(
    picture: &Picture,
    dimensions: Dimensions,
    detail: u32,
    read: ReadPicture<'_>,
) -> Result<String, Error> {
    let detail = detail.min((MOST_PICTURE_PIXELS / dimensions.count()).isqrt() as u32);
    Ok(raster::data_url(straighten(picture, dimensions, detail, read)?)?)
}

/// `line` broken at spaces into rows of about `width` letters.
fn wrapped(line: &str, width: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        match rows.last_mut() {
            Some(row) if row.chars().count() + word.chars().count() < width => {
                row.extend([" ", word])
            }
            _ => rows.push(word.to_owned()),
        }
    }
    rows
}
