//! A picture laid on the grid, and so straightened.

use std::borrow::Cow;

use image::RgbaImage;
use rayon::prelude::*;

use super::{Perspective, Photo, Point, ReadPicture};
use crate::error::Error;
use crate::grid::Dimensions;
use crate::map::Picture;
use crate::text::{Message, msg};

/// A map's picture from its file, with up to `detail` pixels to a square but no more than it has.
pub fn straighten(
    picture: &Picture,
    dimensions: Dimensions,
    detail: u32,
    read: ReadPicture<'_>,
) -> Result<RgbaImage, Error> {
    let photo = Photo::decode(&read(&picture.path)?);
    let photo = photo.map_err(|cause| Error::from(cause).in_file(&picture.path))?;
    let pinned = Pinned::new(&photo, picture, detail)?;
    Ok(pinned.straightened(dimensions, detail.min(pinned.resolution().ceil() as u32).max(1)))
}

/// A photo whose colours are asked for in squares.
pub struct Pinned<'a> {
    photo: Cow<'a, Photo>,
    grid_to_photo: Perspective,
    /// The pixels to a square in the file.
    resolution: f64,
}

impl<'a> Pinned<'a> {
    /// Pins `photo` as `picture` says, to be looked at in about `detail` pixels to a square.
    pub fn new(photo: &'a Photo, picture: &Picture, detail: u32) -> Result<Self, Message> {
        let pixels = picture.pixels.unwrap_or_else(|| photo.corners());
        let pixels = pixels.map(|point| point.map(f64::from));
        let corners = picture.corners.map(|corner| [corner.x, corner.y].map(f64::from));
        let grid_to_photo = match Perspective::new(corners, pixels) {
            Some(perspective) if Perspective::is_clockwise(pixels) => perspective,
            _ => return Err(msg!("picture-corners-crossed")),
        };
        let resolution = (Perspective::area(pixels) / Perspective::area(corners)).sqrt();
        Ok(Self { photo: photo.reduced(f64::from(detail) / resolution), grid_to_photo, resolution })
    }

    /// How many of the file's pixels a square is wide, on average.
    pub const fn resolution(&self) -> f64 {
        self.resolution
    }

    /// As [`Photo::colour_at`], for a point of the map.
    pub fn colour_at(&self, point: Point) -> Option<[f32; 4]> {
        self.photo.colour_at(self.grid_to_photo.project(point)?)
    }

    /// The picture as it lies under a map, from corner to corner. It is clear where there is none.
    pub fn straightened(&self, dimensions: Dimensions, pixels_per_square: u32) -> RgbaImage {
        let [width, height] =
            [dimensions.width(), dimensions.height()].map(|side| side as u32 * pixels_per_square);
        let in_squares = |pixel: usize| (pixel as f64 + 0.5) / f64::from(pixels_per_square);
        let mut image = RgbaImage::new(width, height);
        image.par_chunks_mut(width as usize * 4).enumerate().for_each(|(y, row)| {
            for (x, pixel) in row.as_chunks_mut().0.iter_mut().enumerate() {
                let colour = self.colour_at([in_squares(x), in_squares(y)]).unwrap_or_default();
                *pixel = colour.map(|channel| (channel + 0.5) as u8);
            }
        });
        image
    }
}
