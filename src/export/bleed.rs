//! A map that goes on past its edge, so that a cut which strays shows no white.

use image::RgbaImage;

use super::bounds::Bounds;
use crate::scene::Shape;

/// `shape`, made `bleed` longer wherever it runs into the edge of `map`.
pub fn stretched(shape: &Shape, map: Bounds, bleed: f32) -> Shape {
    /// What reaches less far into the map lies along the edge, as its border does.
    const LEAST_DEPTH: f32 = 0.5;
    let mut shape = shape.clone();
    if let Shape::Rect { min, max, .. } = &mut shape {
        for axis in [0, 1] {
            let (start, end) = (map.min[axis], map.max[axis]);
            if min[axis] <= start && max[axis] > start + LEAST_DEPTH {
                min[axis] = start - bleed;
            }
            if max[axis] >= end && min[axis] < end - LEAST_DEPTH {
                max[axis] = end + bleed;
            }
        }
    }
    shape
}

/// The picture of `map` mirrored in its edges for at least `bleed`, and what it then covers.
pub fn mirrored(picture: RgbaImage, map: Bounds, bleed: f32) -> (RgbaImage, Bounds) {
    let (width, height) = picture.dimensions();
    let pixels_per_square = width as f32 / map.size()[0];
    let rim = (bleed * pixels_per_square).ceil() as u32;
    if rim == 0 {
        return (picture, map);
    }
    let source = |at: u32, side: u32| match at.checked_sub(rim) {
        None => rim - 1 - at,
        Some(inside) => inside.min(2 * side - 1 - inside),
    };
    let pixel = |x, y| picture[(source(x, width), source(y, height))];
    let wider = RgbaImage::from_fn(width + 2 * rim, height + 2 * rim, pixel);
    (wider, map.grown(rim as f32 / pixels_per_square))
}
