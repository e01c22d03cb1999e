//! Things that work.

use super::{Prop, TOP};
use crate::art::canvas::Material;
use crate::art::colour::rgb;
use crate::art::shape::{inset, spread};

pub fn console(prop: &mut Prop<'_>) {
    let (frame, half @ [_, y]) = (prop.frame, prop.half);
    let shell = Material::metal(prop.theme.wall.colour * 0.82);
    prop.canvas.block(&frame.octagon(half, 0.1), shell, TOP, 0.05);
    prop.canvas.emboss(
        &frame.octagon(inset(half, 0.07), 0.07),
        Material::metal(rgb(0x30_343C)),
        -0.015,
        0.015,
    );
    prop.half = inset(half, 0.11);
    let count = (prop.half[0] / 0.26).round().max(1.0);
    let reach = prop.half[0] / count - 0.025;
    for x in spread(count as usize, prop.half[0]) {
        let (chance, canvas) = (&mut prop.chance, &mut *prop.canvas);
        let light = chance.pick(&[rgb(0x78_C8F0), rgb(0x78_C8F0), rgb(0xF0_A870), rgb(0xA8_E8E0)]);
        let (screen, tall) = (frame.moved([x, -0.07]), y - 0.19);
        canvas.emboss(
            &screen.slab([0.0; 2], [reach, tall], 0.025),
            Material::lit(light * 0.3),
            -0.006,
            0.01,
        );
        if chance.happens(0.4) {
            let radius = 0.85 * reach.min(tall);
            for (share, shade) in [(1.0, 0.9), (0.88, 0.36), (0.55, 0.8), (0.44, 0.42)] {
                canvas.paint(&screen.disc([0.0; 2], radius * share), light * shade, 1.0);
            }
            canvas.paint(
                &screen.line([[0.0; 2], chance.near([0.0; 2], radius * 0.8)], 0.014),
                light,
                1.0,
            );
        } else {
            for row in spread((tall / 0.03) as usize, tall - 0.02) {
                let long = (reach - 0.03) * chance.between(0.3, 1.0);
                canvas.paint(
                    &screen.slab([long + 0.03 - reach, row], [long, 0.01], 0.0),
                    light,
                    0.85,
                );
            }
        }
        for row in [y - 0.2, y - 0.135] {
            for key in spread((reach / 0.033) as usize, reach) {
                let keys = [
                    shell,
                    shell.shaded(0.6),
                    shell.shaded(0.6),
                    Material::lit(light),
                    Material::lit(rgb(0xF0_7860)),
                ];
                canvas.emboss(
                    &frame.slab([x + key, row], [0.022; 2], 0.006),
                    chance.pick(&keys),
                    0.01,
                    0.008,
                );
            }
        }
    }
}

pub fn tank(prop: &mut Prop<'_>) {
    let (shell, frame, half @ [x, y]) = (prop.paintwork(), prop.frame, prop.half);
    let (steel, canvas) = (Material::metal(prop.theme.steel * 0.7), &mut *prop.canvas);
    canvas.block(&frame.octagon(half, 0.06), steel, 0.08, 0.02);
    canvas.corner_bolts(frame, inset(half, 0.07));
    if x <= y {
        canvas.round(&frame.disc([0.0; 2], y - 0.02), shell, TOP + 0.03, 0.14);
        canvas.fan(frame, y * 0.62, steel.shaded(1.5));
        return;
    }
    let radius = y.min(0.45) - 0.07;
    canvas.pipe(frame, [x - 0.04, radius], 0.1 + radius * 0.8, shell);
    canvas.emboss(&frame.disc([0.0; 2], 0.11), steel.shaded(1.5), 0.03, 0.02);
    canvas.corner_bolts(frame, [0.05; 2]);
}
