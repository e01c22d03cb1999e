//! From a surface in relief to pixels: weathering, cast shadows, ambient shadow and highlights.
//!
//! The sun stands in the top left. No pixel depends on one further off than [`MARGIN`].

use image::RgbaImage;

use super::canvas::{Canvas, in_pixels, index};
use super::colour::{Rgb, ramp};
use super::field::Field;
use super::theme::Theme;
use crate::grid::Area;

pub const MARGIN: f32 = 0.5;
/// The heights between which shadows are cast, and how far a shadow sinks in a square: together
/// they keep it within the margin.
const HEIGHTS: [f32; 2] = [-0.06, 0.6];
const SHADOW_SLOPE: f32 = 1.5;
const TO_THE_SUN: [f32; 3] = [-0.52, -0.52, 0.68];
/// Halfway between the sun and the eye.
const GLINT: [f32; 3] = [-0.284, -0.284, 0.916];
const STEEPEST: f32 = 2.0;

pub fn develop(mut canvas: Canvas, area: Area, theme: &Theme, lamps: &Field<3>) -> RgbaImage {
    let (detail, width) = (canvas.detail as f32, canvas.pixels.width() as usize);
    let heights: Vec<f32> =
        canvas.texels.iter().map(|it| it.height.clamp(HEIGHTS[0], HEIGHTS[1])).collect();
    let blur = |values: &[f32], radius: f32| Blurred::new(values, width, radius * detail);
    let shadows = blur(&shadows(&heights, width, SHADOW_SLOPE / detail), 0.028);
    let (near, far) = (blur(&heights, 0.03), blur(&heights, 0.22));
    let pixels = in_pixels(area, canvas.detail);
    weather(&mut canvas, area, theme, &far);

    let mut image = RgbaImage::new(pixels.width() as u32, pixels.height() as u32);
    for (y, row) in (pixels.top..).zip(image.rows_mut()) {
        let first = index(canvas.pixels, pixels.left, y);
        for ((at, pixel), x) in (first..).zip(row).zip(pixels.left..) {
            let lamps = Rgb(lamps.at([x, y].map(|it| (it as f32 + 0.5) * (1.0 / detail))));
            let slope = |step: usize| {
                let rise = canvas.texels[at + step].height - canvas.texels[at - step].height;
                (rise * detail / 2.0).clamp(-STEEPEST, STEEPEST)
            };
            let (across, down) = (slope(1), slope(width));
            let upright = 1.0 / (1.0 + across * across + down * down).sqrt();
            let facing = |[x, y, z]: [f32; 3]| ((z - across * x - down * y) * upright).max(0.0);

            let (material, height) = (canvas.texels[at].material, heights[at]);
            let sunk = 2.9 * (far.at(at) - height).max(0.0) + 9.0 * (near.at(at) - height).max(0.0);
            let open = 1.0 / (1.0 + sunk * (1.0 + sunk));
            let sun = theme.sun * ((1.0 - shadows.at(at)) * (0.5 + 0.5 * open));
            // Lamps hang below the tops of the walls.
            let lamps =
                lamps * ((0.45 + 0.55 * open) * upright * (1.0 - 0.75 * ramp(0.32, 0.45, height)));
            let light = theme.sky * (open * (0.4 + 0.6 * upright))
                + sun * (facing(TO_THE_SUN) / TO_THE_SUN[2])
                + lamps;
            let shine = (sun * (0.8 * facing(GLINT).powi(32)) + lamps * 0.14) * material.gloss;
            let Rgb(colour) = material.colour * light.mixed(Rgb([1.15; 3]), material.glow) + shine;
            pixel.0 = [byte(colour[0]), byte(colour[1]), byte(colour[2]), u8::MAX];
        }
    }
    image
}

/// Grime, rust and pitting, over everything alike, so that it all seems to be of one place.
fn weather(canvas: &mut Canvas, area: Area, theme: &Theme, around: &Blurred) {
    let (noise, all) = (canvas.noise, canvas.pixels);
    // Grain that is finer than the pixels would only sparkle.
    let finest = ramp(20.0, 110.0, canvas.detail as f32);
    let broad = Field::new(area, canvas.detail.min(10), |spot| {
        [noise.clouds(spot, 0.45), noise.grain(spot, 4.3)]
    });
    // A pixel more all round, since slopes are taken between neighbours.
    canvas.visit(in_pixels(area, canvas.detail).grown(1), |texel, [x, y], spot| {
        // Dirt gathers at the foot of things.
        let sunk = (around.at(index(all, x, y)) - texel.height.max(0.0)).max(0.0);
        let [blots, mottle] = broad.at(spot);
        let (pits, grain) = (noise.grain(spot, 15.0), finest * noise.grain(spot, 52.0));
        let (roughness, unlit) = (texel.material.roughness, 1.0 - texel.material.glow);
        let dirt = ramp(
            -0.2,
            0.95,
            0.55 * blots + 0.26 * mottle + 0.24 * pits + 0.22 * grain + 4.0 * sunk,
        );
        texel.tint(texel.material.colour * theme.grime, dirt * theme.dirtiness * unlit);
        texel.darken(
            1.0 + unlit * (0.03 * mottle + (0.02 + 0.04 * roughness) * (pits + 1.3 * grain)),
        );
        texel.material.gloss *= 1.0 - 0.7 * dirt;
        texel.height += roughness * (0.008 * mottle + 0.0042 * pits + 0.0014 * grain);
    });
}

/// For each pixel, how much of the sun is hidden. The higher it passes over, the darker it is.
fn shadows(heights: &[f32], width: usize, drop: f32) -> Vec<f32> {
    let mut shadows = Vec::with_capacity(heights.len());
    let mut ceiling = vec![HEIGHTS[0]; width];
    for row in heights.chunks(width) {
        ceiling.rotate_right(1);
        ceiling[0] = HEIGHTS[0];
        shadows.extend(ceiling.iter_mut().zip(row).map(|(ceiling, &height)| {
            // Low things are taken for taller than they are, so that their shadows show.
            let height = height.max((1.6 * height).min(0.35 + 0.4 * height));
            *ceiling = height.max(*ceiling - drop);
            ((*ceiling - height) * 8.0).min(1.0)
        }));
    }
    shadows
}

/// Whole numbers, since a running sum of floats would differ with where on the map it began.
struct Blurred(Vec<i32>);

impl Blurred {
    const ONE: f32 = 16384.0;

    /// Two box blurs each way, which reach twice `radius` pixels in all.
    fn new(values: &[f32], width: usize, radius: f32) -> Self {
        let mut values: Vec<i32> = values.iter().map(|it| (it * Self::ONE) as i32).collect();
        let mut other = values.clone();
        let radius = (radius.round() as usize).max(1);
        let share = 1.0 / (2 * radius + 1) as f32;
        let mean = |sum: i32| (sum as f32 * share) as i32;
        for _ in 0..2 {
            for (from, to) in values.chunks(width).zip(other.chunks_mut(width)) {
                let mut sum: i32 = from[..2 * radius].iter().sum();
                for ((to, enters), leaves) in
                    to[radius..].iter_mut().zip(&from[2 * radius..]).zip(from)
                {
                    *to = mean(sum + enters);
                    sum += enters - leaves;
                }
            }
            let mut sums = vec![0; width];
            for (y, enters) in other.chunks(width).enumerate() {
                for (sum, enters) in sums.iter_mut().zip(enters) {
                    *sum += enters;
                }
                let Some(first) = y.checked_sub(2 * radius) else { continue };
                let (to, leaves) = (&mut values[(y - radius) * width..], &other[first * width..]);
                for ((sum, to), leaves) in sums.iter_mut().zip(to).zip(leaves) {
                    *to = mean(*sum);
                    *sum -= leaves;
                }
            }
        }
        Self(values)
    }

    fn at(&self, index: usize) -> f32 {
        self.0[index] as f32 * (1.0 / Self::ONE)
    }
}

/// Bright light rolls off, and does not clip.
fn byte(value: f32) -> u8 {
    const KNEE: f32 = 0.72;
    let over = (value - KNEE).max(0.0);
    (255.0 * (value.min(KNEE) + over / (1.0 + 2.6 * over)) + 0.5) as u8
}
