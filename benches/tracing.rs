//! Finding the grid and tracing it, in a simulated photo of a standard poster.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/exchange/camera.rs"]
mod camera;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/exchange/poster.rs"]
mod poster;

use coverline::grid::Dimensions;
use coverline::import::trace::{Legend, trace};
use coverline::import::{Photo, PrintedGrid};
use coverline::map::Picture;
use divan::Bencher;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const SIZE: Dimensions = Dimensions::STANDARD;

fn main() {
    divan::main();
}

fn photo() -> (Photo, Picture) {
    let dice = &mut ChaCha8Rng::seed_from_u64(1);
    let sheet = poster::Press::random(dice).print(&poster::random_map(SIZE, dice), dice);
    let snapshot = camera::photograph(&sheet, dice);
    let (pixels, corners) = (Some(snapshot.corners), SIZE.area().vertices());
    (Photo::decode(&snapshot.jpeg).unwrap(), Picture { path: "photo".into(), pixels, corners })
}

#[divan::bench(sample_count = 5)]
fn finding_the_grid(bencher: Bencher) {
    let (photo, _) = photo();
    bencher.bench(|| PrintedGrid::find(&photo).unwrap());
}

#[divan::bench(sample_count = 5)]
fn tracing_the_outlines(bencher: Bencher) {
    let (photo, picture) = photo();
    bencher.bench(|| trace(&photo, &picture, SIZE, &Legend::default()).unwrap());
}
