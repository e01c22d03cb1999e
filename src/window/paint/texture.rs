//! Pictures on the graphics card.

use egui::{ColorImage, Context, Rect, TextureFilter, TextureHandle, TextureOptions, pos2};
use image::RgbaImage;

/// The longest side of a texture, where the graphics card allows it. A browser prepares one on the
/// page's thread.
const LONGEST_SIDE: usize = if cfg!(target_family = "wasm") { 2048 } else { 4096 };

pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub fn longest_side(context: &Context) -> u32 {
    context.input(|input| input.max_texture_side).min(LONGEST_SIDE) as u32
}

pub fn colour_image(image: &RgbaImage) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image)
}

pub fn load(context: &Context, image: ColorImage) -> TextureHandle {
    // Without mipmaps, thin outlines flicker in and out as the view is zoomed.
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
    context.load_texture("picture", image, options)
}

/// For an image that is made to suit the zoom. Blending in the next mipmap would only blur it.
pub fn load_sharp(context: &Context, image: ColorImage) -> TextureHandle {
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Nearest));
    context.load_texture("tile", image, options)
}
