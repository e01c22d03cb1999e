//! Solid squares, seen from above: plant and ducting, flat roofs with domes, or bare rock.

use super::canvas::{Canvas, Material};
use super::chance::{Chance, Topic};
use super::colour::{fraction, ramp, rgb};
use super::field::Field;
use super::parts::DARK;
use super::plan::{Cell, Plan};
use super::shape::{Frame, Shape, inset, spread};
use super::spaces::Space;
use super::theme::Theme;
use super::walls::{CUT, HEIGHT, cut};
use crate::grid::{Area, Offset, Square};
use crate::map::{Skin, Terrain};
use crate::scene::{Spot, spot};

/// A little below the tops of the walls, which stand round it as a parapet.
const LEVEL: f32 = HEIGHT - 0.09;

pub fn paint(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    if cell.terrain != Terrain::Solid {
        return;
    }
    let (theme, chance) = (plan.theme(), &mut plan.chance(Topic::Roof, cell.piece.at()));
    let is_wide = cell.piece.width() >= cell.piece.height();
    let back = if is_wide { Offset::new(0, -1) } else { Offset::new(1, 0) };
    let (frame, half) = Frame::backing(cell.piece, chance.pick(&[back, -back]));
    let is_desert = plan.skin == Skin::Desert;
    let material =
        if is_desert { theme.wall.shaded(0.6) } else { Material::metal(theme.steel * 0.42) };
    let outline = Frame::at([0.0; 2]).polygon(outline(plan, square));
    canvas.stand(&outline, material, |_| LEVEL);
    match (is_desert, cell.space) {
        (true, Space::Mass) => bedrock(canvas, theme, square, &outline),
        (true, _) => dwelling(canvas, theme, frame, inset(half, 0.2), chance),
        (false, space) => {
            plant(canvas, theme, frame, inset(half, 0.15), chance);
            if space == Space::Mass {
                // There may be more of it than of the floor, from which it must not draw the eye.
                canvas.shade(&outline, |texel, _| texel.darken(0.62));
            }
        }
    }
}

/// Weathered rock, in terraces.
fn bedrock(canvas: &mut Canvas, theme: &Theme, square: Square, outline: &Shape) {
    let noise = canvas.noise;
    let relief = Field::new(square.into(), 24, |spot| {
        [8.0 + 2.8 * noise.clouds(spot, 0.24)
            + 0.55 * noise.clouds(spot, 1.1)
            + 0.16 * noise.grain(spot, 5.0)]
    });
    canvas.shade(outline, |texel, at| {
        let [level] = relief.at(at.spot);
        let within = fraction(level);
        let (step, cliff) = (level - within - 8.0, ramp(0.62, 1.0, within));
        let rock = Material::stone(
            theme.rock * (0.8 + 0.075 * (step + cliff) - 0.16 * cliff * (1.0 - cliff)),
        );
        // Each terrace slopes back, so that the rock stays below the walls round it.
        texel.cover(rock, LEVEL + 0.13 * (cliff - within), at.share);
    });
}

/// The square, without the corners that bevels cut off.
fn outline(plan: &Plan, square: Square) -> Vec<Spot> {
    let mut outline = Vec::new();
    for (index, corner) in Area::from(square).vertices().into_iter().enumerate() {
        let ([x, y], by) = (spot(corner), if cut(plan, corner).is_some() { CUT } else { 0.0 });
        let arms = [Offset::STRAIGHT[(index + 2) % 4], Offset::STRAIGHT[(index + 1) % 4]];
        outline.extend(arms.map(|arm| [x + by * arm.x as f32, y + by * arm.y as f32]));
    }
    outline
}

/// Shares the rectangle out among machines, cutting it until the parts are small.
fn plant(canvas: &mut Canvas, theme: &Theme, frame: Frame, [x, y]: Spot, chance: &mut Chance) {
    if y > x {
        return plant(canvas, theme, frame.turned(std::f32::consts::FRAC_PI_2), [y, x], chance);
    }
    if x > chance.between(0.5, 0.95) {
        let cut = x * chance.within(0.35);
        plant(canvas, theme, frame.moved([(cut - x) / 2.0, 0.0]), [(x + cut) / 2.0, y], chance);
        plant(canvas, theme, frame.moved([(cut + x) / 2.0, 0.0]), [(x - cut) / 2.0, y], chance);
        return;
    }
    let (half, hull) =
        (inset([x, y], 0.015), Material::metal(theme.wall.colour * chance.between(0.62, 0.9)));
    let housing = frame.octagon(half, 0.11);
    if x < 1.35 * y && chance.happens(0.55) {
        canvas.block(&housing, hull, LEVEL + 0.07, 0.04);
        canvas.fan(frame.turned(chance.angle()), y - 0.08, hull.shaded(1.15));
    } else if chance.happens(0.4) {
        canvas.block(&housing, DARK, LEVEL + 0.005, 0.001);
        let count = (y / 0.075).max(2.0) as usize;
        let odd = chance.pick(theme.cargo);
        for at in spread(count, y - 0.05) {
            let metal = Material::metal(chance.pick(&[odd, theme.steel, theme.steel * 1.3]));
            let radius = (y - 0.05) / count as f32 * chance.between(0.6, 0.92);
            canvas.pipe(frame.moved([0.0, at]), [x - 0.05, radius], LEVEL + 0.09, metal);
        }
    } else if chance.happens(0.4) {
        canvas.block(&housing, hull, LEVEL + 0.1, 0.06);
        for at in spread((x / 0.11) as usize, x - 0.1) {
            canvas.emboss(
                &frame.slab([at, 0.0], [0.045, y - 0.1], 0.02),
                hull.shaded(1.08),
                0.03,
                0.03,
            );
        }
    } else {
        canvas.block(&housing, hull, LEVEL + chance.between(0.07, 0.14), 0.06);
        canvas.vent(frame.moved([-0.2 * x, 0.0]), [0.52 * x, 0.55 * y], hull.shaded(0.8));
        for at in spread(3, 0.5 * y) {
            let lamp =
                Material::lit(chance.pick(&[rgb(0xF0_7860), rgb(0xC8_E4FF), rgb(0x30_3438)]));
            canvas.emboss(&frame.disc([0.6 * x, at], 0.022), lamp, 0.008, 0.015);
        }
    }
}

fn dwelling(canvas: &mut Canvas, theme: &Theme, frame: Frame, [x, y]: Spot, chance: &mut Chance) {
    let plaster = Material { roughness: 0.5, ..theme.wall.shaded(chance.between(0.92, 1.04)) };
    // A dome is shaded as if it were tall, and casts its shadow as if it were low.
    let dome = |canvas: &mut Canvas, frame: Frame, half: Spot| {
        canvas.block(
            &frame.slab([0.0; 2], half, half[1]),
            plaster.shaded(0.85),
            LEVEL + 0.06,
            0.02,
        );
        let radius = half[1] - 0.05;
        canvas.round(
            &frame.slab([0.0; 2], inset(half, 0.05), radius),
            plaster,
            LEVEL + 0.9 * radius,
            radius,
        );
    };
    if y < 0.5 && x > y {
        dome(canvas, frame, [x, y]);
        for at in spread((x / 0.22) as usize, x - 0.12) {
            canvas.groove(&frame.slab([at, 0.0], [0.012, y - 0.06], 0.0), 0.75);
        }
        return;
    }
    let middle = frame.moved([y - x, 0.0]);
    dome(canvas, middle, [y; 2]);
    for rib in spread(chance.pick(&[0, 3, 4]), std::f32::consts::FRAC_PI_2) {
        canvas.groove(&middle.turned(rib).slab([0.0; 2], [y - 0.07, 0.012], 0.0), 0.78);
    }
    canvas.emboss(&middle.disc([0.0; 2], 0.2 * y), Material::metal(theme.steel), 0.03, 0.03);
    canvas.groove(&middle.disc([0.0; 2], 0.11 * y), 0.3);
    if x > y {
        let (hut, metal) = (frame.moved([y + 0.04, 0.0]), Material::metal(theme.steel * 1.15));
        canvas.block(&hut.slab([0.0, -0.4 * y], [0.32, 0.32], 0.04), metal, LEVEL + 0.08, 0.03);
        canvas.fan(hut.moved([0.0, -0.4 * y]), 0.26, metal);
        canvas.pipe(
            hut.moved([0.0, 0.5 * y]),
            [0.36, 0.13],
            LEVEL + 0.16,
            Material::metal(chance.pick(theme.cargo)),
        );
    }
}
