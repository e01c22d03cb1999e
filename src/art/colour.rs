//! Colours and amounts of light, and the arithmetic that blends them.

use std::ops::{Add, Mul};

/// Red, green and blue, where 1 is white. Light may be brighter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(pub [f32; 3]);

pub const BLACK: Rgb = Rgb([0.0; 3]);

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0])
}

impl Rgb {
    pub fn mixed(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }
}

impl Add for Rgb {
    type Output = Self;
    fn add(self, Self(other): Self) -> Self {
        Self([self.0[0] + other[0], self.0[1] + other[1], self.0[2] + other[2]])
    }
}

impl Mul for Rgb {
    type Output = Self;
    fn mul(self, Self(other): Self) -> Self {
        Self([self.0[0] * other[0], self.0[1] * other[1], self.0[2] * other[2]])
    }
}

impl Mul<f32> for Rgb {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// What a positive `value` has beyond a whole number. `f32::fract` is a slow call on some targets.
pub fn fraction(value: f32) -> f32 {
    value - (value as i32) as f32
}

/// 0 where `value` is at `start`, and rising smoothly to 1 at `end`, which may be the lesser.
#[inline]
pub fn ramp(start: f32, end: f32, value: f32) -> f32 {
    let along = ((value - start) * (1.0 / (end - start))).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}
