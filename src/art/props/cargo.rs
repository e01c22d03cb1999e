//! Things that are stacked or stored.

use super::{Prop, TOP, WOOD};
use crate::art::canvas::Material;
use crate::art::colour::rgb;
use crate::art::shape::{Frame, corners, inset, spread};
use crate::scene::Spot;

pub fn cases(prop: &mut Prop<'_>) {
    for (frame, half, top) in prop.stacks() {
        let (shell, canvas) = (prop.paintwork(), &mut *prop.canvas);
        canvas.block(&frame.octagon([half; 2], 0.2 * half), shell, top, 0.04);
        canvas.emboss(
            &frame.octagon([0.68 * half; 2], 0.16 * half),
            shell.shaded(0.8),
            -0.018,
            0.018,
        );
        for x in [-0.34 * half, 0.34 * half] {
            canvas.block(
                &frame.slab([x, 0.0], [0.085 * half, half], 0.01),
                shell.shaded(0.5),
                top + 0.006,
                0.012,
            );
        }
        canvas.paint(
            &frame.slab([0.0, 0.3 * half], [0.16 * half, 0.1 * half], 0.0),
            prop.theme.marking,
            0.8,
        );
        canvas.emboss(
            &frame.disc([0.0, -0.3 * half], 0.05 * half),
            Material::lit(rgb(0xFF_D8B0)),
            0.005,
            0.01,
        );
    }
}

pub fn crates(prop: &mut Prop<'_>) {
    for (frame, half, top) in prop.stacks() {
        let wood = Material::matt(WOOD * prop.chance.between(0.8, 1.2));
        boards(prop, frame, [half; 2], wood.shaded(0.85), top - 0.02);
        let (inner, batten) = (half * 0.86, half * 0.14);
        let brace = frame.turned(prop.chance.pick(&[-0.785, 0.785])).slab(
            [0.0; 2],
            [inner * 1.3, batten],
            0.0,
        );
        prop.canvas.block(&brace, wood.shaded(1.08), top, 0.008);
        for side in [-inner, inner] {
            prop.canvas.block(
                &frame.slab([side, 0.0], [batten, half], 0.0),
                wood.shaded(1.12),
                top + 0.006,
                0.01,
            );
            prop.canvas.block(
                &frame.slab([0.0, side], [half, batten], 0.0),
                wood.shaded(1.2),
                top + 0.012,
                0.01,
            );
        }
        prop.canvas.corner_bolts(frame, [inner; 2]);
    }
}

pub fn boards(prop: &mut Prop<'_>, frame: Frame, [x, y]: Spot, wood: Material, top: f32) {
    let count = (y / 0.07).max(3.0) as usize;
    prop.canvas.block(&frame.slab([0.0; 2], [x, y], 0.0), wood.shaded(0.35), top - 0.012, 0.001);
    for at in spread(count, y) {
        let board = frame.slab([0.0, at], [x, y / count as f32 - 0.004], 0.005);
        prop.canvas.block(&board, wood.shaded(prop.chance.between(0.85, 1.12)), top, 0.008);
    }
}

pub fn container(prop: &mut Prop<'_>) {
    let (shell, frame, half @ [x, y]) = (prop.paintwork(), prop.frame, prop.half);
    prop.canvas.block(&frame.slab([0.0; 2], half, 0.03), shell, TOP, 0.03);
    for at in spread((x / 0.06) as usize, x - 0.08) {
        prop.canvas.groove(&frame.slab([at, 0.0], [0.025, y - 0.08], 0.02), 0.8);
    }
    for at in corners(inset(half, 0.05)) {
        prop.canvas.block(&frame.slab(at, [0.06; 2], 0.015), shell.shaded(0.5), TOP + 0.015, 0.015);
    }
    prop.canvas.stencil(
        &frame.slab([0.45 * x, 0.0], [0.1, y - 0.03], 0.0),
        prop.theme.marking,
        0.7,
    );
}

pub fn barrels(prop: &mut Prop<'_>) {
    let usual = prop.paintwork();
    for (frame, half) in prop.places(0.42) {
        let shell = if prop.chance.happens(0.3) { prop.paintwork() } else { usual };
        let frame = frame.moved(prop.chance.near([0.0; 2], 0.012)).turned(prop.chance.angle());
        let (radius, canvas) = (half * 0.96, &mut *prop.canvas);
        canvas.round(&frame.disc([0.0; 2], radius), shell.shaded(1.15), TOP, 0.025);
        canvas.emboss(&frame.disc([0.0; 2], radius - 0.032), shell.shaded(0.9), -0.025, 0.014);
        canvas.emboss(&frame.disc([0.0; 2], radius * 0.45), shell, 0.006, 0.01);
        canvas.emboss(
            &frame.disc([radius * 0.55, 0.0], 0.026),
            Material::metal(rgb(0xC0_C0BC)),
            0.012,
            0.012,
        );
    }
}

pub fn pipes(prop: &mut Prop<'_>) {
    let (frame, [x, y]) = (prop.frame, prop.half);
    for at in [-0.6 * x, 0.6 * x] {
        prop.canvas.block(
            &frame.slab([at, 0.0], [0.06, y + 0.03], 0.0),
            Material::matt(WOOD),
            0.08,
            0.01,
        );
    }
    let (count, metal) = ((y / 0.085) as usize, prop.paintwork());
    for at in spread(count, y) {
        let (shift, shade) = (prop.chance.within(0.04), prop.chance.between(0.85, 1.2));
        prop.canvas.pipe(
            frame.moved([shift, at]),
            [x - 0.02, y / count as f32 - 0.008],
            TOP - 0.03,
            metal.shaded(shade),
        );
    }
}
