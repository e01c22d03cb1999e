//! Picture files: JPEG, PNG and WebP, told apart by their content and not by their names.

use std::borrow::Cow;
use std::io::Cursor;
use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use super::{Pixels, Point};
use crate::error::Error;
use crate::text::{Message, msg};

/// Gives the bytes of the picture file at a path.
pub type ReadPicture<'a> = &'a dyn Fn(&Path) -> Result<Vec<u8>, Error>;

/// A decoded picture, the right way up. Its points are counted in the pixels of the file, though a
/// very large one is held smaller.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Photo {
    image: Pixels,
    size: [u32; 2],
}

impl Photo {
    pub const ENDINGS: [&str; 4] = ["jpg", "jpeg", "png", "webp"];
    /// Of what phones save and we can't read. Such a file is told apart, to say what to do.
    pub const HEIF_ENDINGS: [&str; 3] = ["heic", "heif", "avif"];
    pub const MOST_MEGABYTES: u64 = 150;
    pub const MOST_MEGAPIXELS: u64 = 100;
    const LONGEST_SIDE: u32 = 65_535;
    /// A browser copies the pixels to its worker and back, and a phone has little memory.
    const LONGEST_SIDE_HELD: u32 = if cfg!(target_family = "wasm") { 3000 } else { 6000 };

    pub fn decode(bytes: &[u8]) -> Result<Self, Message> {
        let Some(format) = Self::format_of(bytes) else {
            return Err(if is_heif(bytes) {
                msg!("picture-heif")
            } else {
                msg!("picture-unknown")
            });
        };
        let damaged = |_| msg!("picture-damaged");
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > Self::MOST_MEGAPIXELS * 1_000_000
            || width.max(height) > Self::LONGEST_SIDE
        {
            return Err(msg!(
                "picture-too-large",
                width = width,
                height = height,
                most = Self::MOST_MEGAPIXELS,
                side = Self::LONGEST_SIDE
            ));
        } else if width == 0 || height == 0 || format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(msg!("picture-damaged"));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let size = [image.width(), image.height()];
        if width.max(height) > Self::LONGEST_SIDE_HELD {
            image = image.thumbnail(Self::LONGEST_SIDE_HELD, Self::LONGEST_SIDE_HELD);
        }
        Ok(Self { image: Pixels(image.into_rgba8()), size })
    }

    /// The kind of picture that `bytes` begin like, if it is one that can be read.
    pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
        image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled)
    }

    pub const fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Its own corners, clockwise from the top left.
    pub fn corners(&self) -> [[i32; 2]; 4] {
        let [right, bottom] = self.size.map(|side| side as i32);
        [[0, 0], [right, 0], [right, bottom], [0, bottom]]
    }

    pub const fn image(&self) -> &RgbaImage {
        &self.image.0
    }

    /// This picture with about `scale` pixels held for each of the file's, if that is much fewer.
    pub fn reduced(&self, scale: f64) -> Cow<'_, Self> {
        let [width, height] = self.size.map(|side| (f64::from(side) * scale).ceil().max(1.0));
        if width * 1.5 > f64::from(self.image.0.width()) {
            return Cow::Borrowed(self);
        }
        let image = imageops::thumbnail(&self.image.0, width as u32, height as u32);
        Cow::Owned(Self { image: Pixels(image), size: self.size })
    }

    /// Red, green, blue and opacity at `point`, each from 0 to 255. `None` off the picture.
    pub fn colour_at(&self, point: Point) -> Option<[f32; 4]> {
        let neighbours = |axis: usize, held: u32| {
            let share = point[axis] / f64::from(self.size[axis]);
            let at = (share * f64::from(held) - 0.5).max(0.0);
            let before = (at as u32).min(held - 1);
            let weight = (at - f64::from(before)) as f32;
            let both = [(before, 1.0 - weight), ((before + 1).min(held - 1), weight)];
            (0.0..=1.0).contains(&share).then_some(both)
        };
        let columns = neighbours(0, self.image.0.width())?;
        let mut colour = [0.0; 4];
        for (y, down) in neighbours(1, self.image.0.height())? {
            for (x, across) in columns {
                for (sum, value) in colour.iter_mut().zip(self.image.0.get_pixel(x, y).0) {
                    *sum += f32::from(value) * across * down;
                }
            }
        }
        Some(colour)
    }
}

fn is_heif(bytes: &[u8]) -> bool {
    let brands = [b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf", b"ftypavi"];
    brands.iter().any(|brand| bytes.get(4..11) == Some(*brand))
}

/// Whether a JPEG lacks its end marker. The decoder would fill the rest with grey and say nothing.
fn is_cut_short(mut jpeg: &[u8]) -> bool {
    // The headers are stepped over, since a thumbnail in them has an end marker of its own.
    loop {
        jpeg = match *jpeg {
            [0xFF, 0xDA, ..] => return !jpeg.windows(2).any(|pair| pair == [0xFF, 0xD9]),
            [0xFF, 0xC0..=0xCF | 0xDB..=0xFE, high, low, ..] => {
                jpeg.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &jpeg[1..],
            [] => return true,
        };
    }
}
