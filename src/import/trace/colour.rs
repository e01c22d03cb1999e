//! Colours as the tracer compares them.

/// Red, green and blue, each from 0 to about 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub fn from_bytes(bytes: [u8; 3]) -> Self {
        Self(bytes.map(|byte| f32::from(byte) / 255.0))
    }

    /// The middle value of each channel. There must be some colours.
    pub fn median(colours: &mut [Self]) -> Self {
        Self([0, 1, 2].map(|channel| {
            let order = |a: &Self, b: &Self| a.0[channel].total_cmp(&b.0[channel]);
            colours.select_nth_unstable_by(colours.len() / 2, order).1.0[channel]
        }))
    }

    pub fn brightness(self) -> f32 {
        let [red, green, blue] = self.0;
        red.max(green).max(blue)
    }

    pub fn lightness(self) -> f32 {
        self.0.iter().sum::<f32>() / 3.0
    }

    /// What is left of it without its grey: a point of the colour wheel, with red to the right.
    pub fn chroma(self) -> [f32; 2] {
        let [red, green, blue] = self.0;
        [red - green.midpoint(blue), 0.866 * (green - blue)]
    }

    pub fn hue(self) -> Hue {
        let [x, y] = self.chroma();
        Hue(y.atan2(x).to_degrees())
    }

    /// How far it is from grey.
    pub fn vividness(self) -> f32 {
        let [x, y] = self.chroma();
        x.hypot(y)
    }

    /// Whether it has too little chroma for its hue to mean anything.
    pub fn is_grey(self) -> bool {
        self.vividness() < 0.1
    }

    pub fn tinted(self, gains: [f32; 3]) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] * gains[channel]))
    }

    /// The colour that gives this one when it is mixed half and half with `other`.
    pub fn without(self, other: Self) -> Self {
        Self([0, 1, 2].map(|channel| 2.0 * self.0[channel] - other.0[channel]))
    }

    pub fn distance(self, other: Self) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
    }
}

/// An angle on the colour wheel, in degrees: red is 0, yellow 60, green 120 and blue 240.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hue(pub f32);

impl Hue {
    /// The degrees to `other` the short way round, from -180 to 180.
    pub fn turn_to(self, other: Self) -> f32 {
        (other.0 - self.0 + 180.0).rem_euclid(360.0) - 180.0
    }

    pub fn distance(self, other: Self) -> f32 {
        self.turn_to(other).abs()
    }
}
