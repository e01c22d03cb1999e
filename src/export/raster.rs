//! SVG to pixels, and pixels to files.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageBuffer, ImageEncoder, ImageError, RgbaImage, imageops};
use resvg::tiny_skia::{Pixmap, Transform};

use super::svg::{self, Svg};
use crate::import::Photo;
use crate::scene::{Layer, Scene, Shape};
use crate::text::{Message, msg};

const JPEG_QUALITY: u8 = 90;
/// A poster of art would take longer to pack tightly than to paint.
const MOST_PIXELS_PACKED_TIGHTLY: usize = 20_000_000;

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
    let empty = || msg!("export-empty");
    let mut pixmap = Pixmap::new(width, height).ok_or_else(empty)?;
    let draw = |svg: &Svg<'_>, pixmap: &mut Pixmap| -> Result<(), Message> {
        let tree = svg::tree(&svg.text("", pixels_per_square)?)?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Ok(())
    };
    let in_pixels = |length: f32| (length * pixels_per_square as f32).round() as i64;
    match svg.pictures {
        // A picture that fits pixel for pixel is copied in: by way of the SVG it would be a JPEG.
        [others @ .., (picture, covered)]
            if covered.size().map(in_pixels)
                == [picture.width(), picture.height()].map(i64::from) =>
        {
            let [under, over] = split_at_the_picture(svg.scene);
            draw(&Svg { scene: &under, pictures: &[], ..*svg }, &mut pixmap)?;
            let [x, y] = [0, 1].map(|axis| in_pixels(covered.min[axis] - svg.bounds.min[axis]));
            let mut pixels =
                ImageBuffer::from_raw(width, height, pixmap.data_mut()).ok_or_else(empty)?;
            imageops::overlay(&mut pixels, picture, x, y);
            draw(&Svg { scene: &over, pictures: others, ..*svg }, &mut pixmap)?;
        }
        _ => draw(svg, &mut pixmap)?,
    }
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(empty)
}

/// The shapes under the picture, and those from it on.
fn split_at_the_picture(scene: &Scene) -> [Scene; 2] {
    let count = scene.shapes().take_while(|it| !matches!(it, Shape::Picture { .. })).count();
    let [mut under, mut over] = [Scene::default(), Scene::default()];
    under.extend(Layer::Ground, scene.shapes().take(count).cloned());
    over.extend(Layer::Ground, scene.shapes().skip(count).cloned());
    [under, over]
}

pub fn png(image: &RgbaImage) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let is_large = image.pixels().len() > MOST_PIXELS_PACKED_TIGHTLY;
    let compression = if is_large { CompressionType::Fast } else { CompressionType::Level(3) };
    PngEncoder::new_with_quality(&mut bytes, compression, FilterType::Up)
        .write_image(image, image.width(), image.height(), ExtendedColorType::Rgba8)
        .map_err(failed)?;
    Ok(bytes)
}

/// A picture to embed, and its kind: a JPEG, which is far smaller, unless some of it is clear.
pub fn compact(image: &RgbaImage) -> Result<(Vec<u8>, &'static str), Message> {
    if image.pixels().any(|pixel| pixel[3] < u8::MAX) {
        return Ok((png(image)?, "png"));
    }
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(image).map_err(failed)?;
    Ok((bytes, "jpeg"))
}

pub fn data_url(image: &RgbaImage) -> Result<String, Message> {
    let (bytes, kind) = compact(image)?;
    Ok(format!("data:image/{kind};base64,{}", STANDARD.encode(bytes)))
}

fn failed(error: ImageError) -> Message {
    msg!("export-failed", cause = error.to_string())
}
