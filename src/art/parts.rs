//! Small parts that floors, roofs and props have in common.

use std::f32::consts::TAU;

use super::canvas::{Canvas, Material, worn};
use super::chance::Chance;
use super::colour::{Rgb, fraction, rgb};
use super::shape::{Frame, Shape, corners, distance, inset, spread};
use crate::scene::Spot;

/// The inside of a gap or a hole.
pub const DARK: Material = Material::matt(rgb(0x12_1316));

impl Canvas {
    pub fn bolt(&mut self, frame: Frame, at: Spot, radius: f32) {
        self.shade(&frame.disc(at, radius), |texel, at| {
            let head = Material { gloss: 0.9, ..texel.material.shaded(1.15) };
            texel.cover(head, texel.height + at.depth.min(0.6 * radius), at.share);
        });
    }

    pub fn corner_bolts(&mut self, frame: Frame, half: Spot) {
        for at in corners(half) {
            self.bolt(frame, at, 0.017);
        }
    }

    /// A cut into whatever is there, which leaves `shade` of its colour.
    pub fn groove(&mut self, shape: &Shape, shade: f32) {
        self.shade(shape, |texel, at| {
            texel.cover(texel.material.shaded(shade), texel.height - at.depth.min(0.014), at.share);
        });
    }

    /// Slats across the frame's x axis, in a rim.
    pub fn vent(&mut self, frame: Frame, half: Spot, metal: Material) {
        self.emboss(&frame.slab([0.0; 2], half, 0.02), metal, 0.015, 0.015);
        let [x, y] = inset(half, 0.035);
        for at in spread((x / 0.034).max(2.0) as usize, x) {
            self.groove(&frame.slab([at, 0.0], [0.017, y], 0.012), 0.22);
        }
    }

    pub fn fan(&mut self, frame: Frame, radius: f32, metal: Material) {
        self.emboss(&frame.disc([0.0; 2], radius), metal, 0.05, 0.04);
        self.emboss(&frame.disc([0.0; 2], radius * 0.84), DARK, -0.07, 0.015);
        for blade in 0..7_u8 {
            let outline = [[0.1, -0.05], [0.76, -0.2], [0.76, 0.22], [0.1, 0.08]];
            let frame = frame.turned(TAU * f32::from(blade) / 7.0);
            self.shade(&frame.polygon(outline.map(|at| at.map(|it| it * radius))), |texel, at| {
                let pitch = 0.03 + 0.35 * frame.local(at.spot)[1];
                texel.cover(metal.shaded(0.7), texel.height + pitch, at.share);
            });
        }
        self.emboss(&frame.disc([0.0; 2], radius * 0.24), metal, 0.06, radius * 0.15);
    }

    /// A pipe along the frame's x axis, with its collars.
    pub fn pipe(&mut self, frame: Frame, [reach, radius]: Spot, top: f32, metal: Material) {
        self.round(&frame.slab([0.0; 2], [reach, radius], radius * 0.6), metal, top, radius);
        for x in spread((reach * 3.0).max(2.0) as usize, reach) {
            let (collar, wide) = (metal.shaded(0.68), radius + 0.012);
            self.stand(&frame.slab([x, 0.0], [0.028, wide], 0.005), collar, |at| {
                top - radius + (wide * wide - frame.local(at.spot)[1].powi(2)).max(0.0).sqrt()
            });
        }
    }

    /// A stone with facets and a tilted top, which lies on the ground.
    pub fn rock(&mut self, middle: Spot, radius: f32, colour: Rgb, chance: &mut Chance) {
        let (frame, sides) = (Frame::at(middle).turned(chance.angle()), 6 + chance.below(3));
        let squash = chance.between(0.68, 0.95);
        let outline: Vec<Spot> = spread(sides, TAU / 2.0)
            .map(|angle| (angle + chance.within(0.3)).sin_cos())
            .map(|(sine, cosine)| [radius * cosine, radius * squash * sine])
            .collect();
        let (tilt, stone) =
            (chance.near([0.0; 2], 0.3), Material::stone(colour * chance.between(0.8, 1.2)));
        let noise = self.noise;
        self.stand(&frame.polygon(outline), stone, |at| {
            let [x, y] = frame.local(at.spot);
            let top = 0.75 * radius + tilt[0] * x + tilt[1] * y;
            let side = 0.38 * radius + 1.0 * at.depth;
            let lumps = 0.11 * noise.grain(at.spot, 2.4 / radius)
                + 0.03 * noise.grain(at.spot, 8.0 / radius);
            top.min(side) + radius * lumps
        });
    }

    /// A thin, wandering crack.
    pub fn crack(&mut self, from: Spot, reach: f32, chance: &mut Chance) {
        let mut frame = Frame::at(from).turned(chance.angle());
        let mut points = vec![from];
        while points.len() < 9 && distance(frame.origin, from) < reach {
            frame = frame.turned(chance.within(0.8)).moved([0.07, 0.0]);
            points.push(frame.origin);
        }
        self.groove(&Frame::at([0.0; 2]).line(points, 0.01), 0.68);
    }

    /// Slanted warning stripes, worn with use.
    pub fn stripes(&mut self, shape: &Shape, colour: Rgb) {
        let (noise, sharpness) = (self.noise, self.detail as f32 / 12.0);
        self.shade(shape, |texel, at| {
            let phase = fraction((at.spot[0] + at.spot[1]) * 4.0);
            let share = (((phase - 0.5).abs() - 0.25) * sharpness * 2.0 + 0.5).clamp(0.0, 1.0);
            let paint = rgb(0x24_2426).mixed(colour, share);
            texel.tint(paint, 0.85 * at.share * worn(noise, at.spot));
        });
    }
}
