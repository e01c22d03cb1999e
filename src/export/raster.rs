//! SVG to pixels, and pixels to files.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ExtendedColorType, ImageEncoder, ImageError, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};

use super::svg::{self, Svg};
use crate::import::Photo;
use crate::text::{Message, msg};

const JPEG_QUALITY: u8 = 90;

/// Refuses an image that is too large to be opened again.
pub fn check_size(width: u32, height: u32) -> Result<(), Message> {
    let most = Photo::MOST_MEGAPIXELS;
    if u64::from(width) * u64::from(height) > most * 1_000_000 {
        return Err(msg!("export-too-large", width = width, height = height, most = most));
    }
    Ok(())
}

pub fn render(svg: &Svg<'_>, pixels_per_square: u32) -> Result<RgbaImage, Message> {
    let [width, height] = svg.pixels(pixels_per_square);
    check_size(width, height)?;
    let tree = svg::tree(&svg.text("", pixels_per_square))?;
    let empty = || msg!("export-empty");
    let mut pixmap = Pixmap::new(width, height).ok_or_else(empty)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(empty)
}

pub fn png(image: &RgbaImage) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Level(3), FilterType::Up)
        .write_image(image, image.width(), image.height(), ExtendedColorType::Rgba8)
        .map_err(failed)?;
    Ok(bytes)
}

/// A picture to embed, and its kind: a JPEG, which is far smaller, unless some of it is clear.
pub fn compact(image: RgbaImage) -> Result<(Vec<u8>, &'static str), Message> {
    if image.pixels().any(|pixel| pixel[3] < u8::MAX) {
        return Ok((png(&image)?, "png"));
    }
    let mut bytes = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
    DynamicImage::from(image).write_with_encoder(encoder).map_err(failed)?;
    Ok((bytes, "jpeg"))
}

pub fn data_url(image: RgbaImage) -> Result<String, Message> {
    let (bytes, kind) = compact(image)?;
    Ok(format!("data:image/{kind};base64,{}", STANDARD.encode(bytes)))
}

fn failed(error: ImageError) -> Message {
    msg!("export-failed", cause = error.to_string())
}
