//! All that is random. It depends on the seed and the place alone, never on the order of painting.

use noise_functions::{Noise as _, Perlin, Value};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::grid::Square;
use crate::scene::Spot;

/// What is being chosen, so that two choices on one square have nothing in common.
#[derive(Clone, Copy)]
pub enum Topic {
    Room,
    Plate,
    Wear,
    Marking,
    Prop,
    Rough,
    Cable,
    Wall,
    Roof,
    Lamp,
    Pit,
}

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u32, topic: Topic, at: Square) -> Self {
        let words = [seed, topic as u32, at.x.cast_unsigned(), at.y.cast_unsigned()];
        let mut key = [0; 32];
        key[..16].copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Up to `reach` on either side of 0.
    pub fn within(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn near(&mut self, [x, y]: Spot, reach: f32) -> Spot {
        [x + self.within(reach), y + self.within(reach)]
    }

    pub fn angle(&mut self) -> f32 {
        self.within(std::f32::consts::PI)
    }

    pub fn happens(&mut self, likelihood: f32) -> bool {
        self.between(0.0, 1.0) < likelihood
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// Smooth noise from about -1 to 1. A `frequency` is in waves to a square.
#[derive(Clone, Copy)]
pub struct Noise(pub u32);

impl Noise {
    /// The quick kind, for detail too fine to show its lattice.
    pub fn grain(self, [x, y]: Spot, frequency: f32) -> f32 {
        // Turned, so that the lattice does not line up with the grid.
        self.streaks([0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x], [frequency; 2])
    }

    pub fn streaks(self, [x, y]: Spot, [across, down]: [f32; 2]) -> f32 {
        Value.seed(self.0.cast_signed()).sample2([x * across, y * down])
    }

    pub fn clouds(self, [x, y]: Spot, frequency: f32) -> f32 {
        let turned = [(0.6 * x + 0.8 * y) * frequency, (0.6 * y - 0.8 * x) * frequency];
        1.4 * Perlin.seed(self.0.cast_signed() ^ frequency.to_bits().cast_signed()).sample2(turned)
    }
}
