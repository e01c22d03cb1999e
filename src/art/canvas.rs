//! A piece of the map as a surface in relief, before it is lit. Lengths and heights are in squares.

use super::chance::Noise;
use super::colour::{Rgb, mix, ramp};
use super::shape::{Frame, Shape};
use crate::grid::Area;
use crate::scene::Spot;

#[derive(Clone, Copy, Default)]
pub struct Material {
    pub colour: Rgb,
    pub gloss: f32,
    /// The share of its colour that it shows without any light.
    pub glow: f32,
    /// How pitted and uneven it is.
    pub roughness: f32,
}

impl Material {
    pub const fn metal(colour: Rgb) -> Self {
        Self { colour, gloss: 0.6, glow: 0.0, roughness: 0.12 }
    }

    pub const fn matt(colour: Rgb) -> Self {
        Self { colour, gloss: 0.1, glow: 0.0, roughness: 0.3 }
    }

    pub const fn stone(colour: Rgb) -> Self {
        Self { colour, gloss: 0.05, glow: 0.0, roughness: 1.0 }
    }

    pub const fn lit(colour: Rgb) -> Self {
        Self { colour, gloss: 0.0, glow: 1.0, roughness: 0.0 }
    }

    pub fn shaded(self, factor: f32) -> Self {
        Self { colour: self.colour * factor, ..self }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Texel {
    pub material: Material,
    pub height: f32,
}

impl Texel {
    #[inline]
    pub fn cover(&mut self, with: Material, height: f32, share: f32) {
        if share >= 1.0 {
            *self = Self { material: with, height };
            return;
        }
        let own = &mut self.material;
        own.colour = own.colour.mixed(with.colour, share);
        own.gloss = mix(own.gloss, with.gloss, share);
        own.glow = mix(own.glow, with.glow, share);
        own.roughness = mix(own.roughness, with.roughness, share);
        self.height = mix(self.height, height, share);
    }

    pub fn tint(&mut self, colour: Rgb, share: f32) {
        self.material.colour = self.material.colour.mixed(colour, share);
    }

    pub fn darken(&mut self, factor: f32) {
        self.material = self.material.shaded(factor);
    }
}

/// A pixel of a shape.
#[derive(Clone, Copy)]
pub struct Sample {
    pub spot: Spot,
    /// How far inside the outline it is.
    pub depth: f32,
    /// The share of it that the shape covers.
    pub share: f32,
}

pub struct Canvas {
    /// Pixels to a square.
    pub detail: i32,
    /// The pixels that it holds, counted from the map's top left corner.
    pub pixels: Area,
    /// Those that may be painted now.
    clip: Area,
    pub texels: Vec<Texel>,
    pub noise: Noise,
}

impl Canvas {
    /// Holds `area`, and `margin` squares all round.
    pub fn new(area: Area, margin: f32, detail: i32, noise: Noise) -> Self {
        let pixels = in_pixels(area, detail).grown((margin * detail as f32).ceil() as i32 + 3);
        let texels = vec![Texel::default(); (pixels.width() * pixels.height()) as usize];
        Self { detail, pixels, clip: pixels, texels, noise }
    }

    /// Lets `paint` touch only the squares of `area`, if any of them is on the canvas.
    pub fn within(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        let before = self.clip;
        self.clip = before.intersection(in_pixels(area, self.detail));
        if !self.clip.is_empty() {
            paint(self);
        }
        self.clip = before;
    }

    /// Visits every pixel that may be painted.
    pub fn fill(&mut self, mut visit: impl FnMut(&mut Texel, Spot)) {
        self.visit(self.clip, |texel, _, spot| visit(texel, spot));
    }

    #[inline]
    pub fn visit(&mut self, pixels: Area, mut visit: impl FnMut(&mut Texel, [i32; 2], Spot)) {
        let pixel = 1.0 / self.detail as f32;
        for y in pixels.top..pixels.bottom {
            let row = &mut self.texels[index(self.pixels, pixels.left, y)..];
            for (x, texel) in (pixels.left..pixels.right).zip(row) {
                visit(texel, [x, y], [(x as f32 + 0.5) * pixel, (y as f32 + 0.5) * pixel]);
            }
        }
    }

    /// Visits every pixel of `shape`.
    pub fn shade(&mut self, shape: &Shape, mut visit: impl FnMut(&mut Texel, Sample)) {
        let (detail, [min, max]) = (self.detail as f32, shape.bounds());
        let [left, top] = min.map(|it| (it * detail).floor() as i32);
        let [right, bottom] = max.map(|it| (it * detail).ceil() as i32);
        let whole = Area { left, top, right, bottom };
        let pixels = whole.intersection(self.clip);
        if pixels.is_empty() {
            return;
        }
        if let Shape::Slab { half, .. } = shape {
            let most = (2.0 * half[0].min(half[1]) * detail).min(1.0);
            self.visit(pixels, |texel, _, spot| {
                let depth = shape.depth(spot);
                let share = (depth * detail + 0.5).min(most);
                if share > 0.0 {
                    visit(texel, Sample { spot, depth: depth.max(0.0), share });
                }
            });
        // The mask is of the whole shape, so that it is the same on every canvas that shows a part.
        } else if let Some(mask) = shape.mask([left, top], [whole.width(), whole.height()], detail)
        {
            let mask = mask.data();
            self.visit(pixels, |texel, [x, y], spot| {
                let share = f32::from(mask[index(whole, x, y)]) / 255.0;
                if share > 0.0 {
                    visit(texel, Sample { spot, depth: shape.depth(spot).max(0.0), share });
                }
            });
        }
    }

    /// A flat coat of colour.
    pub fn paint(&mut self, shape: &Shape, colour: Rgb, opacity: f32) {
        self.shade(shape, |texel, at| texel.tint(colour, opacity * at.share));
    }

    /// A coat of colour that feet have worn.
    pub fn stencil(&mut self, shape: &Shape, colour: Rgb, opacity: f32) {
        let noise = self.noise;
        self.shade(shape, |texel, at| {
            texel.tint(colour, opacity * at.share * worn(noise, at.spot))
        });
    }

    /// A blot with a ragged, soft edge.
    pub fn stain(&mut self, middle: Spot, radius: f32, colour: Rgb, opacity: f32) {
        let noise = self.noise;
        self.shade(&Frame::at(middle).disc([0.0; 2], radius), |texel, at| {
            let ragged = 1.0 + 0.5 * noise.grain(at.spot, 5.0) + 0.25 * noise.grain(at.spot, 17.0);
            texel.tint(colour, opacity * ramp(0.0, 0.75, at.depth / radius * ragged));
        });
    }

    /// Raises the surface `by` so much, or sinks it, over a slope that is `bevel` wide.
    pub fn emboss(&mut self, shape: &Shape, material: Material, by: f32, bevel: f32) {
        self.shade(shape, |texel, at| {
            texel.cover(material, texel.height + by * (at.depth / bevel).min(1.0), at.share);
        });
    }

    /// A thing with a flat `top` and a chamfer that is `bevel` wide. What is higher hides it.
    pub fn block(&mut self, shape: &Shape, material: Material, top: f32, bevel: f32) {
        self.stand(shape, material, |at| top - 0.8 * (bevel - at.depth).max(0.0));
    }

    /// As a block, with an edge that is rounded to `radius`: a pipe, a dome or a sack.
    pub fn round(&mut self, shape: &Shape, material: Material, top: f32, radius: f32) {
        self.stand(shape, material, |at| {
            let out = (radius - at.depth).max(0.0);
            top - radius + (radius * radius - out * out).sqrt()
        });
    }

    pub fn stand(&mut self, shape: &Shape, material: Material, height: impl Fn(Sample) -> f32) {
        self.shade(shape, |texel, at| {
            let height = height(at);
            if height >= texel.height {
                texel.cover(material, height, at.share);
            }
        });
    }
}

/// How much paint is left at `spot`.
pub fn worn(noise: Noise, spot: Spot) -> f32 {
    let wear =
        noise.grain(spot, 2.3) + 0.6 * noise.grain(spot, 11.0) + 0.5 * noise.grain(spot, 37.0);
    0.15 + 0.85 * ramp(-0.9, -0.1, wear)
}

pub const fn in_pixels(Area { left, top, right, bottom }: Area, detail: i32) -> Area {
    Area { left: left * detail, top: top * detail, right: right * detail, bottom: bottom * detail }
}

/// The place in reading order of a pixel of `pixels`.
pub const fn index(pixels: Area, x: i32, y: i32) -> usize {
    ((y - pixels.top) * pixels.width() + x - pixels.left) as usize
}
