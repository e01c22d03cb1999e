//! Things that only the desert has.

use super::cargo::boards;
use super::{Prop, TOP, WOOD};
use crate::art::canvas::Material;
use crate::art::colour::rgb;
use crate::art::parts::DARK;
use crate::art::shape::{corners, spread};

pub fn jars(prop: &mut Prop<'_>) {
    for (frame, half) in prop.places(0.42) {
        let (chance, canvas) = (&mut prop.chance, &mut *prop.canvas);
        let (frame, radius) = (frame.turned(chance.angle()), half * chance.between(0.86, 1.04));
        if chance.happens(0.35) {
            let cloth = Material::stone(rgb(0xC8_B48C) * chance.between(0.85, 1.05));
            canvas.round(
                &frame.slab([0.0; 2], [radius, 0.8 * radius], 0.1),
                cloth,
                TOP - 0.05,
                0.7 * radius,
            );
            canvas.groove(&frame.slab([0.6 * radius, 0.0], [0.008, 0.6 * radius], 0.0), 0.6);
            continue;
        }
        let clay = Material {
            gloss: 0.5,
            ..Material::matt(chance.pick(&[rgb(0xB4_6C48), rgb(0x98_5C40), rgb(0x68_8890)]))
        };
        canvas.round(&frame.disc([0.0; 2], radius), clay, TOP, radius * 0.9);
        canvas.round(&frame.disc([0.0; 2], radius * 0.5), clay.shaded(1.2), TOP + 0.035, 0.025);
        canvas.emboss(&frame.disc([0.0; 2], radius * 0.32), DARK, -0.04, 0.015);
    }
}

/// A counter with a cloth on it, and bowls of wares.
pub fn stall(prop: &mut Prop<'_>) {
    let (frame, half @ [x, y]) = (prop.frame, prop.half);
    boards(prop, frame, half, Material::matt(WOOD * 0.9), TOP - 0.06);
    let dye = prop.chance.pick(&[rgb(0x98_4034), rgb(0x40_6478), rgb(0xD8_CCB0)]);
    prop.canvas.emboss(
        &frame.slab([0.0; 2], [x + 0.015, 0.68 * y], 0.0),
        Material::matt(dye),
        0.008,
        0.008,
    );
    for side in [-0.56 * y, 0.56 * y] {
        prop.canvas.stencil(&frame.slab([0.0, side], [x, 0.014], 0.0), prop.theme.marking, 0.8);
    }
    for at in spread((x / 0.17) as usize, x - 0.03) {
        let (chance, canvas) = (&mut prop.chance, &mut *prop.canvas);
        let (bowl, radius) = (frame.moved([at, chance.within(0.3 * y)]), chance.between(0.1, 0.15));
        canvas.round(&bowl.disc([0.0; 2], radius), Material::matt(rgb(0xC4_A47C)), TOP, 0.02);
        canvas.emboss(
            &bowl.disc([0.0; 2], radius - 0.025),
            Material::matt(rgb(0x50_3824)),
            -0.03,
            0.02,
        );
        let wares = Material::metal(chance.pick(&[
            rgb(0xC0_5C34),
            rgb(0xD0_A048),
            rgb(0x78_4C60),
            rgb(0x88_9458),
        ]));
        for _ in 0..9 {
            let fruit = bowl.disc(chance.near([0.0; 2], radius * 0.45), 0.034);
            canvas.round(&fruit, wares, TOP + chance.between(0.0, 0.025), 0.034);
        }
    }
}

pub fn rocks(prop: &mut Prop<'_>) {
    for (frame, half) in prop.places(0.8) {
        let (chance, colour) = (&mut prop.chance, prop.theme.rock * 1.12);
        prop.canvas.stain(frame.origin, half * 1.3, rgb(0x58_4028), 0.5);
        prop.canvas.rock(
            frame.spot(chance.near([0.0; 2], 0.04)),
            half * chance.between(1.05, 1.3),
            colour,
            chance,
        );
        for at in corners([0.68 * half; 2]) {
            prop.canvas.rock(
                frame.spot(chance.near(at, 0.04)),
                half * chance.between(0.15, 0.55),
                colour,
                chance,
            );
        }
    }
}
