//! Values that change slowly, worked out on a coarse lattice and blended in between.

use super::canvas::{in_pixels, index};
use super::colour::mix;
use crate::grid::{Area, Square};
use crate::scene::Spot;

pub struct Field<const N: usize> {
    /// Samples to a square.
    density: i32,
    samples: Area,
    values: Vec<[f32; N]>,
}

impl<const N: usize> Field<N> {
    /// Covers `area`, and a sample more all round.
    pub fn new(area: Area, density: i32, value: impl Fn(Spot) -> [f32; N]) -> Self {
        let samples = in_pixels(area, density).grown(2);
        let values = samples.squares().map(|sample| value(place(sample, density))).collect();
        Self { density, samples, values }
    }

    /// Adds to the samples within `area`.
    pub fn add(&mut self, area: Area, more: impl Fn(Spot) -> [f32; N]) {
        for sample in in_pixels(area, self.density).intersection(self.samples).squares() {
            let sums = &mut self.values[index(self.samples, sample.x, sample.y)];
            for (sum, more) in sums.iter_mut().zip(more(place(sample, self.density))) {
                *sum += more;
            }
        }
    }

    #[inline]
    pub fn at(&self, [x, y]: Spot) -> [f32; N] {
        // Shifted by two samples, so that it is never negative and a cast rounds it down.
        let split = |along: f32| {
            let shifted = along * self.density as f32 + 1.5;
            (shifted as i32 - 2, shifted - (shifted as i32) as f32)
        };
        let ((x, across), (y, down)) = (split(x), split(y));
        let [above, below] = [y, y + 1].map(|y| &self.values[index(self.samples, x, y)..][..2]);
        std::array::from_fn(|it| {
            mix(
                mix(above[0][it], above[1][it], across),
                mix(below[0][it], below[1][it], across),
                down,
            )
        })
    }
}

fn place(Square { x, y }: Square, density: i32) -> Spot {
    [x, y].map(|it| (it as f32 + 0.5) / density as f32)
}
