//! A picture's lightness alone, at a size that is quick to search.

use image::imageops::{self, FilterType};
use image::{GrayImage, Luma, RgbaImage};

use crate::import::Point;

/// Enough for the lines of a grid of 100 squares a side.
const LONGEST_SIDE: u32 = 1600;

/// Its points are counted in pixels from its middle.
pub struct Plane {
    grey: GrayImage,
    /// How much of a pixel here one of the picture's is, across and down.
    scale: [f64; 2],
}

impl Plane {
    pub fn of(image: &RgbaImage) -> Self {
        let grey = GrayImage::from_fn(image.width(), image.height(), |x, y| {
            let [red, green, blue, opacity] = image.get_pixel(x, y).0.map(u32::from);
            Luma([((red + 2 * green + blue) * opacity / (4 * 255)) as u8])
        });
        let longest = grey.width().max(grey.height());
        if longest <= LONGEST_SIDE {
            return Self { grey, scale: [1.0; 2] };
        }
        let [width, height] =
            [grey.width(), grey.height()].map(|side| (side * LONGEST_SIDE / longest).max(1));
        let scale = [(width, grey.width()), (height, grey.height())];
        Self {
            grey: imageops::resize(&grey, width, height, FilterType::Triangle),
            scale: scale.map(|(here, there)| f64::from(here) / f64::from(there)),
        }
    }

    pub fn transposed(&self) -> Self {
        let pixel = |x, y| *self.grey.get_pixel(y, x);
        let grey = GrayImage::from_fn(self.grey.height(), self.grey.width(), pixel);
        Self { grey, scale: [self.scale[1], self.scale[0]] }
    }

    /// Which of the eight columns of a JPEG's block the column `x` came from.
    pub fn place_in_block(&self, x: usize) -> usize {
        ((x as f64 + 0.5) / self.scale[0]) as usize % 8
    }

    pub fn width(&self) -> usize {
        self.grey.width() as usize
    }

    pub fn height(&self) -> usize {
        self.grey.height() as usize
    }

    /// The point of its bottom right corner.
    pub fn half_size(&self) -> Point {
        [self.grey.width(), self.grey.height()].map(|side| f64::from(side) / 2.0)
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let [x, y] = self.half_size();
        [[-x, -y], [x, -y], [x, y], [-x, y]]
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.grey.as_raw()[y * self.width()..][..self.width()]
    }

    /// From 0 to 255. `None` off the picture.
    pub fn at(&self, [x, y]: Point) -> Option<f32> {
        let [right, bottom] = self.half_size();
        let is_on = x.abs() < right && y.abs() < bottom;
        is_on.then(|| f32::from(self.row((y + bottom) as usize)[(x + right) as usize]))
    }
}
