//! Cross-sections: the colours met in walking over an edge from one square into the next.

use std::array;

use super::colour::Colour;
use crate::grid::{Axis, Edge};
use crate::import::{Pinned, Point};

pub const STEPS_PER_SQUARE: u32 = 48;
/// The steps on each side of the edge.
pub const REACH: usize = 31;
pub const STEPS: usize = 2 * REACH + 1;
/// An edge is cut in several parts, since an outline runs through all of them and art seldom does.
pub const PARTS: usize = 9;
const SAMPLES_PER_PART: usize = 2;
/// The share of an edge left out at each end, where other outlines cross it.
const MARGIN: f64 = 0.125;

/// One value for each step, from the upper or left square to the other.
pub type Strip<T> = [T; STEPS];

pub struct Section {
    pub parts: [Strip<Colour>; PARTS],
}

impl Section {
    /// The section across `edge`, which is printed `shift` squares from where it should be.
    pub fn across(photo: &Pinned<'_>, edge: Edge, shift: Point) -> Self {
        let (x, y) = (f64::from(edge.start.x) + shift[0], f64::from(edge.start.y) + shift[1]);
        let sample = |sample: usize, step: usize| {
            let share = (sample as f64 + 0.5) / (PARTS * SAMPLES_PER_PART) as f64;
            let along = MARGIN + share * (1.0 - 2.0 * MARGIN);
            let across = (step as f64 - REACH as f64) / f64::from(STEPS_PER_SQUARE);
            let point = match edge.axis {
                Axis::Horizontal => [x + along, y + across],
                Axis::Vertical => [x + across, y + along],
            };
            photo.colour_at(point).unwrap_or_default()
        };
        let mean = |part: usize, step: usize| {
            let mut sum = [0.0; 3];
            for index in part * SAMPLES_PER_PART..(part + 1) * SAMPLES_PER_PART {
                let [red, green, blue, opacity] = sample(index, step);
                let weight = opacity / (255.0 * 255.0 * SAMPLES_PER_PART as f32);
                sum = [sum[0] + red * weight, sum[1] + green * weight, sum[2] + blue * weight];
            }
            Colour(sum)
        };
        Self { parts: array::from_fn(|part| array::from_fn(|step| mean(part, step))) }
    }

    /// The colour that most of the edge has at `step`.
    pub fn colour(&self, step: usize) -> Colour {
        Colour::median(&mut self.parts.each_ref().map(|part| part[step]))
    }
}
