//! Inputs that several topics share.

use std::io::Cursor;
use std::path::Path;

use coverline::files::MapFile;
use coverline::map::{Picture, Position};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Some of everything that a map file can hold.
pub const DECK: &str = r##"
format = 1
name = "Cargo deck"
author = "A. Player"
terrain = ["......", ".L..P.", "...#..", "D....."]
walls = [[[2, 0], [2, 1]], [[2, 3], [2, 4]], [[0, 0], [1, 0]], [[3, 2], [4, 2]]]
bevels = [[4, 2]]
doors = [
  { from = [2, 1], to = [2, 2] },
  { from = [2, 2], to = [2, 3], state = "closed" },
  { from = [4, 1], to = [6, 1], state = "open" },
]
zones = [{ name = "Hangar", kind = "setup", side = "rebel", squares = ["A1:B1"] }]
figures = [
  { name = "Scout", side = "rebel", at = "A2", abilities = ["Stealth"] },
  { name = "Trooper", side = "imperial", at = "F4" },
]
"##;

pub fn deck() -> Position {
    MapFile::parse(DECK).unwrap().position
}

/// The deck, with a picture of one colour saved at `path`.
pub fn deck_on(colour: [u8; 3], path: &Path) -> Position {
    RgbImage::from_pixel(60, 40, Rgb(colour)).save(path).unwrap();
    let mut position = deck();
    let corners = position.map.dimensions().area().vertices();
    position.map.picture = Some(Picture { path: path.to_owned(), pixels: None, corners });
    position
}

pub fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(image.clone()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn dice(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// `bytes` with a few of them changed, dropped or doubled, or one of `splices` put in.
pub fn mangled(bytes: &[u8], splices: &[&str], dice: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..dice.random_range(1..4) {
        let at = dice.random_range(0..bytes.len());
        let end = (at + dice.random_range(1..8)).min(bytes.len());
        match dice.random_range(0..6) {
            0 => bytes[at] = dice.random(),
            1 => _ = bytes.drain(at..end),
            2 => _ = bytes.splice(at..at, bytes[at..end].to_vec()),
            _ => _ = bytes.splice(at..=at, splices[dice.random_range(0..splices.len())].bytes()),
        }
    }
    bytes
}

pub fn from_disk(path: &Path) -> Result<Vec<u8>, coverline::Error> {
    coverline::storage::picture_reader(&coverline::platform::Desktop::default())(path)
}
