//! The upright lines of a picture that meet in one far point, as a grid's do from any angle.
//!
//! Faint lines only show when summed along their length. That is done in two steps, first over
//! short bands and then over the whole height, which is quicker and forgives a line that bends.

use rayon::prelude::*;

use super::median;
use super::plane::Plane;

/// In pixels rightward for each one downward: about 35 degrees.
const STEEPEST: f64 = 0.7;
/// The rows in a band.
const BAND: usize = 32;
/// The slopes that a band tells apart, to each side of upright.
const BAND_SLOPES: i32 = 12;
/// The pixels by which two neighbouring slopes part over the picture's height.
const PRECISION: f64 = 4.0;
/// The columns over which a pencil's slope is taken to be the same.
const BLOCK: usize = 16;
/// The contrast, in levels of grey, at which a pixel counts half. Bold art counts little more.
const HALF_CONTRAST: f32 = 12.0;
/// The columns to each side that a line must stand out from.
const SURROUNDINGS: usize = 6;

/// What a line is, beside the art. A grid is printed in one of these, and art is drawn in both.
#[derive(Clone, Copy)]
pub enum Shade {
    Light,
    Dark,
}

impl Shade {
    /// The levels of grey by which `own` stands out from what is on both sides of it.
    pub fn contrast(self, before: f32, own: f32, after: f32) -> f32 {
        match self {
            Self::Light => (own - before.max(after)).max(0.0),
            Self::Dark => (before.min(after) - own).max(0.0),
        }
    }
}

/// The line that crosses the middle row at `x` has the slope `slope + spread * x`.
pub struct Pencil {
    pub slope: f64,
    pub spread: f64,
    /// How plain the line through each column of the middle row is.
    pub lines: Vec<f32>,
}

impl Pencil {
    /// The pencil with the plainest lines, and the one of upright lines.
    pub fn find(plane: &Plane, shade: Shade) -> [Self; 2] {
        let tops = (0..plane.height() / BAND).into_par_iter().map(|band| band * BAND);
        let bands: Vec<Band> = tops.map(|top| Band::of(plane, top, shade)).collect();
        let slope_step = PRECISION / plane.height().max(BAND) as f64;
        let upright = (STEEPEST / slope_step) as usize;
        let slope = |index: f64| (index - upright as f64) * slope_step;
        let mut by_slope: Vec<Vec<f32>> = (0..=2 * upright)
            .into_par_iter()
            .map(|index| lines_at(slope(index as f64), &bands, plane.width()))
            .collect();
        for lines in &mut by_slope[upright.saturating_sub(1)..(upright + 2).min(2 * upright + 1)] {
            remove_jpeg_blocks(lines, plane);
        }
        let width = plane.width() as f64;
        [plainest_ends(&by_slope), [upright; 2]].map(|ends| {
            let [left, right] = ends.map(|index| index as f64);
            let index = |x: usize| (left + (right - left) * (x as f64 + 0.5) / width).round();
            Self {
                slope: slope(left.midpoint(right)),
                spread: (slope(right) - slope(left)) / width,
                lines: (0..plane.width()).map(|x| by_slope[index(x) as usize][x]).collect(),
            }
        })
    }
}

/// Some rows of the picture.
struct Band {
    /// Its middle, from the picture's.
    y: f64,
    /// For each slope and column, how plain a line through there is.
    lines: Vec<Vec<f32>>,
}

impl Band {
    fn of(plane: &Plane, top: usize, shade: Shade) -> Self {
        let ridges: Vec<Vec<f32>> =
            (top..top + BAND).map(|y| ridges(plane.row(y), shade)).collect();
        let lines = (-BAND_SLOPES..=BAND_SLOPES).map(|index| {
            let slope = STEEPEST * f64::from(index) / f64::from(BAND_SLOPES);
            let mut sums = vec![0.0; plane.width()];
            for (y, row) in ridges.iter().enumerate() {
                add_shifted(&mut sums, row, slope * (y as f64 + 0.5 - BAND as f64 / 2.0));
            }
            sums.into_iter().map(|sum| (sum / BAND as f32).powi(2)).collect()
        });
        Self { y: (top + BAND / 2) as f64 - plane.half_size()[1], lines: lines.collect() }
    }
}

/// How far each pixel stands out from those on both sides of it, from 0 to 1.
fn ridges(row: &[u8], shade: Shade) -> Vec<f32> {
    let mut ridges = vec![0.0; row.len()];
    for (x, near) in row.windows(5).enumerate() {
        let contrast = shade.contrast(near[0].into(), near[2].into(), near[4].into());
        ridges[x + 2] = contrast / (contrast + HALF_CONTRAST);
    }
    ridges
}

/// Adds to each of `sums` the one of `values` that is `shift` further right.
fn add_shifted(sums: &mut [f32], values: &[f32], shift: f64) {
    let by = (shift.abs().round() as usize).min(sums.len());
    let (sums, values) =
        if shift < 0.0 { (&mut sums[by..], values) } else { (sums, &values[by..]) };
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value;
    }
}

/// How far the line of `slope` through each column stands out from those beside it.
fn lines_at(slope: f64, bands: &[Band], width: usize) -> Vec<f32> {
    let index = ((slope / STEEPEST + 1.0) * f64::from(BAND_SLOPES)).round() as usize;
    let mut sums = vec![0.0; width];
    for band in bands {
        add_shifted(&mut sums, &band.lines[index], slope * band.y);
    }
    let mut lines = vec![0.0; width];
    for x in SURROUNDINGS..width.saturating_sub(SURROUNDINGS) {
        let own = (sums[x - 1] + 2.0 * sums[x] + sums[x + 1]) / 4.0;
        let beside = sums[x - SURROUNDINGS].midpoint(sums[x + SURROUNDINGS]);
        lines[x] = (own - beside).max(0.0);
    }
    lines
}

/// Compression rules a grid of its own over a plain table, with a line in every block. A printed
/// grid has one in few of them, so what most blocks have is taken away.
fn remove_jpeg_blocks(lines: &mut [f32], plane: &Plane) {
    let mut by_place: [Vec<f32>; 8] = Default::default();
    for (x, &line) in lines.iter().enumerate() {
        by_place[plane.place_in_block(x)].push(line);
    }
    let usual = by_place.map(median);
    for (x, line) in lines.iter_mut().enumerate() {
        *line = (*line - usual[plane.place_in_block(x)]).max(0.0);
    }
}

/// The slopes, at the picture's left and right sides, of the pencil with the plainest lines.
fn plainest_ends(by_slope: &[Vec<f32>]) -> [usize; 2] {
    let energy = |block: &[f32]| block.iter().map(|line| line * line.sqrt()).sum();
    let energies: Vec<Vec<f32>> =
        by_slope.iter().map(|lines| lines.chunks(BLOCK).map(energy).collect()).collect();
    let (slopes, width) = (by_slope.len(), by_slope[0].len() as f32);
    let total = |left: usize, right: usize| -> f32 {
        let turn = (right as f32 - left as f32) * BLOCK as f32 / width;
        let first = left as f32 + turn / 2.0 + 0.5;
        let slope = |block: usize| ((first + turn * block as f32) as usize).min(slopes - 1);
        (0..energies[0].len()).map(|block| energies[slope(block)][block]).sum()
    };
    let pairs = (0..slopes).into_par_iter().flat_map_iter(|left| {
        let rights = left.saturating_sub(slopes / 2)..(left + slopes / 2 + 1).min(slopes);
        rights.map(move |right| (total(left, right), [left, right]))
    });
    pairs.max_by(|a, b| a.0.total_cmp(&b.0)).map_or([0; 2], |(_, ends)| ends)
}
