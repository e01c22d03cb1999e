//! Simulated photos and scans of a poster.

use coverline::import::Perspective;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::poster::DOTS;

const TABLE: Rgb<u8> = Rgb([115, 78, 45]);
const CASTS: [[f64; 3]; 5] =
    [[1.0, 1.0, 1.0], [1.05, 0.97, 0.82], [1.0, 0.87, 0.7], [0.82, 0.93, 1.05], [0.92, 1.0, 0.88]];

pub struct Snapshot {
    pub jpeg: Vec<u8>,
    /// The poster's corners as a person would mark them: a few pixels off.
    pub corners: [[i32; 2]; 4],
    pub true_corners: [[f64; 2]; 4],
}

/// Tilted, unevenly lit, tinted, blurred, grainy and compressed.
pub fn photograph(poster: &RgbImage, dice: &mut ChaCha8Rng) -> Snapshot {
    let zoom = dice.random_range(0.7..0.9);
    let seen = corners(poster).map(|it| it.map(|at| at * zoom + dice.random_range(10.0..90.0)));
    expose(poster, seen, corners(poster)[2].map(|side| side * zoom + 100.0), dice)
}

/// The same from a chair beside the table: turned, with the far side narrower and much table.
pub fn photograph_at_a_slant(poster: &RgbImage, dice: &mut ChaCha8Rng) -> Snapshot {
    let [width, height] = corners(poster)[2];
    let (sine, cosine) = dice.random_range(-0.25..0.25_f64).sin_cos();
    let far = dice.random_range(0.75..0.9);
    let frame = [1.15 * width, 1.2 * height];
    let seen = [[-far, -0.85], [far, -0.85], [1.0, 0.85], [-1.0, 0.85]].map(|[x, y]| {
        let [x, y] = [0.42 * x * width, 0.42 * y * height];
        [x * cosine - y * sine + frame[0] / 2.0, x * sine + y * cosine + frame[1] / 2.0]
    });
    expose(poster, seen, frame, dice)
}

/// On white paper, with the `margins` in dots: left, top, right and bottom.
pub fn with_margins(poster: &RgbImage, [left, top, right, bottom]: [u32; 4]) -> RgbImage {
    let (width, height) = (left + poster.width() + right, top + poster.height() + bottom);
    let mut paper = RgbImage::from_pixel(width, height, Rgb([245, 243, 238]));
    imageops::replace(&mut paper, poster, left.into(), top.into());
    paper
}

/// Not lying flat: the corners stay, and the middle is a fifth of a square right and down.
pub fn folded(poster: &RgbImage) -> RgbImage {
    let unfold = |at: u32, side: u32| {
        let from_the_fold = (2.0 * at as f32 / side as f32 - 1.0).abs();
        (at as f32 - 0.2 * DOTS as f32 * (1.0 - from_the_fold)).max(0.0)
    };
    RgbImage::from_fn(poster.width(), poster.height(), |x, y| {
        let (x, y) = (unfold(x, poster.width()), unfold(y, poster.height()));
        imageops::interpolate_bilinear(poster, x, y).unwrap()
    })
}

pub fn compressed(image: &RgbImage) -> Vec<u8> {
    let mut jpeg = Vec::new();
    image.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 80)).unwrap();
    jpeg
}

fn corners(poster: &RgbImage) -> [[f64; 2]; 4] {
    let [width, height] = [poster.width(), poster.height()].map(f64::from);
    [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
}

fn expose(
    poster: &RgbImage,
    seen: [[f64; 2]; 4],
    frame: [f64; 2],
    dice: &mut ChaCha8Rng,
) -> Snapshot {
    let to_poster = Perspective::new(seen, corners(poster)).unwrap();
    let sharp = RgbImage::from_fn(frame[0] as u32, frame[1] as u32, |x, y| {
        let [x, y] = to_poster.project([x, y].map(|at| f64::from(at) + 0.5)).unwrap();
        imageops::interpolate_bilinear(poster, x as f32 - 0.5, y as f32 - 0.5).unwrap_or(TABLE)
    });

    let mut photo = imageops::blur(&sharp, dice.random_range(0.6..1.2));
    let lamp = frame.map(|side| side * dice.random_range(0.1..0.9));
    let (cast, shade) = (CASTS.choose(dice).unwrap(), dice.random_range(0.45..0.8));
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let away = (f64::from(x) - lamp[0]).hypot(f64::from(y) - lamp[1]) / frame[0];
        let light = shade + (1.1 - shade) * (-5.0 * away * away).exp();
        for (value, tint) in pixel.0.iter_mut().zip(cast) {
            *value = (f64::from(*value) * light * tint + dice.random_range(-7.0..7.0)) as u8;
        }
    }
    let corners = seen.map(|corner| corner.map(|at| at.round() as i32 + dice.random_range(-4..=4)));
    Snapshot { jpeg: compressed(&photo), corners, true_corners: seen }
}
