//! Finding the size and the corners of the grid in simulated scans and photos.

use coverline::grid::Dimensions;
use coverline::import::{Framing, Photo, PrintedGrid};
use image::{ImageFormat, RgbImage};
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::camera::{compressed, folded, photograph_at_a_slant, with_margins};
use crate::fixtures::{dice, encoded};
use crate::poster::{Art, DOTS, Press, fill, random_map};

fn size(width: i32, height: i32) -> Dimensions {
    Dimensions::new(width, height).unwrap()
}

fn poster(dice: &mut ChaCha8Rng) -> (Dimensions, RgbImage) {
    let dimensions = size(dice.random_range(11..17), dice.random_range(9..12));
    let map = random_map(dimensions, dice);
    (dimensions, Press::published(dice).print(&map, dice))
}

fn scan(sheet: &RgbImage) -> Photo {
    Photo::decode(&compressed(sheet)).unwrap()
}

fn kinds(framing: &Framing) -> Vec<&str> {
    framing.notes.iter().map(|note| note.kind).collect()
}

/// The pixels by which the worst of the `found` corners is out.
fn error(found: PrintedGrid, truth: [[f64; 2]; 4]) -> f64 {
    let pairs = found.corners.as_flattened().iter().zip(truth.as_flattened());
    pairs.map(|(&found, truth)| (f64::from(found) - truth).abs()).fold(0.0, f64::max)
}

#[test]
fn a_cropped_scan_is_all_grid_even_if_it_was_folded() {
    for seed in 0..4 {
        let (dimensions, sheet) = poster(&mut dice(seed));
        let photo = scan(&if seed < 2 { sheet } else { folded(&sheet) });
        let expected = PrintedGrid { dimensions, corners: photo.corners() };
        assert_eq!(PrintedGrid::find(&photo), Some(expected), "seed {seed}");
    }
}

#[test]
fn a_margin_is_left_out_even_if_it_is_a_whole_square_wide() {
    for (seed, margins) in
        [[20, 35, 90, 10], [DOTS as u32; 4], [150, 0, 30, 0]].into_iter().enumerate()
    {
        let (dimensions, sheet) = poster(&mut dice(10 + seed as u64));
        let found = PrintedGrid::find(&scan(&with_margins(&sheet, margins))).unwrap();
        let [left, top] = [margins[0], margins[1]].map(f64::from);
        let (right, bottom) = (left + f64::from(sheet.width()), top + f64::from(sheet.height()));
        assert_eq!(found.dimensions, dimensions, "{margins:?}");
        assert!(error(found, [[left, top], [right, top], [right, bottom], [left, bottom]]) <= 5.0);
    }
}

#[test]
fn a_grid_that_runs_on_over_bare_paper_is_all_found() {
    let (dimensions, mut sheet) = poster(&mut dice(15));
    let bottom = sheet.height() as i32;
    fill(&mut sheet, [0, 0, 3 * DOTS, bottom], [255; 3]);
    for line in (0..bottom).step_by(DOTS as usize) {
        fill(&mut sheet, [0, line, 3 * DOTS, line + 1], [200; 3]);
        fill(&mut sheet, [line.min(2 * DOTS), 0, line.min(2 * DOTS) + 1, bottom], [200; 3]);
    }
    let found = PrintedGrid::find(&scan(&with_margins(&sheet, [30; 4])));
    assert_eq!(found.map(|grid| grid.dimensions), Some(dimensions));
}

#[test]
fn a_poster_is_found_on_a_table_from_a_slant() {
    for seed in 20..26 {
        let dice = &mut dice(seed);
        let (dimensions, sheet) = poster(dice);
        let snapshot = photograph_at_a_slant(&sheet, dice);
        let found = PrintedGrid::find(&Photo::decode(&snapshot.jpeg).unwrap());
        assert_eq!(found.map(|grid| grid.dimensions), Some(dimensions), "seed {seed}");
        assert!(error(found.unwrap(), snapshot.true_corners) <= 10.0, "seed {seed}: {found:?}");
    }
}

#[test]
fn squares_are_counted_between_given_corners() {
    let dice = &mut dice(20);
    let (dimensions, sheet) = poster(dice);
    let snapshot = photograph_at_a_slant(&sheet, dice);
    let photo = Photo::decode(&snapshot.jpeg).unwrap();
    let framing = Framing::settle(&photo, None, Some(snapshot.corners)).unwrap();
    assert_eq!(framing.grid, PrintedGrid { dimensions, corners: snapshot.corners });
    assert_eq!(kinds(&framing), [""; 0]);
}

#[test]
fn a_size_that_the_picture_contradicts_stands_with_a_note() {
    let dice = &mut dice(31);
    let map = random_map(size(12, 9), dice);
    let photo = scan(&Press::random(dice).print(&map, dice));
    for corners in [None, Some(photo.corners())] {
        let framing = Framing::settle(&photo, Some(size(9, 12)), corners).unwrap();
        assert_eq!(framing.grid.dimensions, size(9, 12));
        assert_eq!(kinds(&framing), ["size_contradicted"]);
        let words = framing.notes[0].message.to_string();
        assert_eq!(words, "The grid in the picture looks to be 12x9, not 9x12.");
    }
}

#[test]
fn art_with_no_grid_asks_for_the_size() {
    for (seed, art) in [(40, Art::Mixed), (41, Art::Icy), (42, Art::Mixed)] {
        let photo = scan(&art.paint(size(12, 10), &mut dice(seed)));
        assert_eq!(Framing::settle(&photo, None, None).unwrap_err().id(), "trace-no-grid");
        let framing = Framing::settle(&photo, Some(size(12, 10)), None).unwrap();
        assert_eq!(kinds(&framing), ["no_corners"]);
    }
}

#[test]
fn a_gridless_picture_in_a_posters_shape_is_taken_for_one_with_a_note() {
    let framing = Framing::settle(&scan(&RgbImage::new(680, 440)), None, None).unwrap();
    assert_eq!(framing.grid.dimensions, Dimensions::STANDARD);
    assert_eq!(kinds(&framing), ["no_grid", "no_corners", "coarse"]);
}

#[test]
fn no_shape_of_picture_or_corners_makes_the_search_panic() {
    let dice = &mut dice(50);
    for (width, height) in [(1, 1), (1, 900), (3000, 2), (31, 33), (70, 64), (200, 40)] {
        let noise = RgbImage::from_fn(width, height, |_, _| dice.random::<[u8; 3]>().into());
        let photo = Photo::decode(&encoded(&noise, ImageFormat::Png)).unwrap();
        assert_eq!(PrintedGrid::find(&photo), None, "{width}x{height}");
        for corners in [[[0; 2]; 4], dice.random(), photo.corners()] {
            let framing = Framing::settle(&photo, None, Some(corners)).unwrap();
            assert_eq!(framing.notes[0].kind, "no_grid");
        }
    }
}
