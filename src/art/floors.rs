//! Floors that are laid: plates, grating, tiles, stones and planks. Their seams follow the grid.

use super::canvas::{Canvas, Material, Texel};
use super::chance::{Chance, Topic};
use super::colour::{Rgb, ramp, rgb};
use super::ground;
use super::parts::DARK;
use super::plan::{Cell, Plan};
use super::shape::{Frame, corners, inset, spread};
use crate::grid::{Area, Offset, Square};
use crate::map::{Floor, Skin};
use crate::scene::{Spot, centre};

const UP: Offset = Offset::new(0, -1);

pub fn paint(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    let tint = plan.mood(cell).tint;
    let (steel, chance) = (plan.theme().steel * tint, &mut plan.chance(Topic::Plate, square));
    let (frame, _) = Frame::backing(square.into(), chance.pick(&Offset::STRAIGHT));
    let joints = match cell.floor {
        Floor::Sand | Floor::Earth => return ground::soil(canvas, plan, square, cell),
        Floor::Paving => Material::stone(rgb(0x5C_4834)),
        Floor::Tiles | Floor::Concrete => Material::matt(rgb(0x38_3430)),
        Floor::Deck | Floor::Plating | Floor::Grating | Floor::Planks => DARK,
    };
    canvas.fill(|texel, _| *texel = Texel { material: joints, height: -0.018 });
    match cell.floor {
        Floor::Deck => deck(canvas, plan, square, steel * 0.9),
        Floor::Plating => plating(canvas, frame, steel, chance),
        Floor::Grating => grating(canvas, plan, square, steel),
        Floor::Tiles if plan.skin == Skin::Desert => {
            mosaic(canvas, frame, rgb(0xB8_9874) * tint, chance)
        }
        Floor::Tiles => hexagons(canvas, steel * 1.15),
        Floor::Concrete => concrete(canvas, plan, square, rgb(0x8E_8A82) * tint),
        Floor::Paving => paving(canvas, frame, [0.5; 2], rgb(0xA8_9478) * tint, chance),
        Floor::Planks => planks(canvas, plan, square, rgb(0x8E_7458) * tint),
        Floor::Sand | Floor::Earth => {}
    }
}

/// A brushed plate, which is darker towards its seams.
fn plate(canvas: &mut Canvas, frame: Frame, half: Spot, metal: Material) {
    let (noise, shift) = (canvas.noise, 7.0 * frame.origin[0] + 13.0 * frame.origin[1]);
    canvas.shade(&frame.slab([0.0; 2], inset(half, 0.008), 0.025), |texel, at| {
        let [x, y] = frame.local(at.spot);
        let brushing = 0.035 * noise.streaks([x + shift, y], [1.5, 28.0]);
        let shade = 0.88 + 0.15 * ramp(0.0, 0.3, at.depth) + brushing + 0.04 * x;
        texel.cover(metal.shaded(shade), 0.8 * (at.depth - 0.02).min(0.0), at.share);
    });
}

/// The plate of one, two or four squares that `square` is in, and the choices that are its own.
fn large_plate(plan: &Plan, square: Square) -> (Frame, Spot, Chance) {
    let first = Square::new(square.x & !1, square.y & !1);
    let area = match plan.chance(Topic::Marking, first).below(6) {
        0 => Area::new(Square::new(first.x, square.y), 2, 1),
        1 => Area::new(Square::new(square.x, first.y), 1, 2),
        _ => Area::new(first, 2, 2),
    };
    let mut chance = plan.chance(Topic::Plate, area.at());
    let (frame, half) = Frame::backing(area, chance.pick(&Offset::STRAIGHT));
    (frame, half, chance)
}

fn deck(canvas: &mut Canvas, plan: &Plan, square: Square, steel: Rgb) {
    let (frame, half @ [x, y], mut chance) = large_plate(plan, square);
    let metal = Material::metal(steel * chance.between(0.86, 1.1));
    plate(canvas, frame, half, metal);
    for side in [-1.0, 1.0] {
        for along in spread((x * 8.0) as usize, x) {
            canvas.bolt(frame, [along, side * (y - 0.075)], 0.014);
        }
    }
    match chance.below(6) {
        0 | 1 => canvas.emboss(
            &frame.octagon(inset(half, 0.19), 0.14),
            metal.shaded(0.88),
            -0.012,
            0.016,
        ),
        2 => canvas.vent(frame.moved([x - 0.5, y - 0.3]), [0.3, 0.1], metal.shaded(0.9)),
        3 => {
            for at in corners(inset(half, 0.3)) {
                canvas.groove(&frame.disc(at, 0.06), 0.55);
                canvas.emboss(&frame.slab(at, [0.055, 0.012], 0.0), metal, 0.012, 0.01);
            }
        }
        4 if x + y > 1.6 => lettering(canvas, frame, plan.theme().marking, &mut chance),
        _ => {}
    }
}

/// A bay's name, in a script that is made up on the spot.
fn lettering(canvas: &mut Canvas, frame: Frame, colour: Rgb, chance: &mut Chance) {
    let ring = [[-0.1, -0.14], [0.1, -0.14], [0.1, 0.0], [0.1, 0.14], [-0.1, 0.14], [-0.1, 0.0]];
    for x in spread(4, 0.66) {
        let (first, length) = (chance.below(6), 3 + chance.below(3));
        let stroke = (first..first + length)
            .map(|at| ring[at % 6])
            .chain([chance.pick(&[[0.0; 2], ring[first]])]);
        canvas.stencil(&frame.moved([x, 0.5]).line(stroke, 0.05), colour, 0.3);
    }
}

fn plating(canvas: &mut Canvas, frame: Frame, steel: Rgb, chance: &mut Chance) {
    let metal = Material::metal(steel * chance.between(0.9, 1.1));
    plate(canvas, frame, [0.5; 2], metal);
    canvas.corner_bolts(frame, [0.41; 2]);
    match chance.below(12) {
        0 => canvas.vent(frame, [0.28, 0.17], metal.shaded(0.88)),
        1..=3 => tread(canvas, frame, metal),
        4 | 5 => {
            canvas.emboss(&frame.octagon([0.35; 2], 0.1), metal.shaded(0.92), -0.01, 0.014);
            for x in [-0.06, 0.0, 0.06] {
                canvas.groove(&frame.slab([x, 0.24], [0.012, 0.05], 0.012), 0.45);
            }
        }
        _ => canvas.emboss(&frame.octagon([0.35; 2], 0.1), metal.shaded(1.05), 0.009, 0.014),
    }
}

/// Raised lugs, against slipping.
fn tread(canvas: &mut Canvas, frame: Frame, metal: Material) {
    for (row, y) in spread(7, 0.37).enumerate() {
        for (column, x) in spread(7, 0.37).enumerate() {
            let lug =
                frame.moved([x, y]).turned(if (row + column) % 2 == 0 { 0.78 } else { -0.78 });
            canvas.emboss(
                &lug.slab([0.0; 2], [0.042, 0.012], 0.012),
                metal.shaded(1.06),
                0.007,
                0.012,
            );
        }
    }
}

/// Open bars over pipes, with a solid kerb where the grating ends.
fn grating(canvas: &mut Canvas, plan: &Plan, square: Square, steel: Rgb) {
    let goes_on = |step| plan.beyond(square, step).is_some_and(|it| it.floor == Floor::Grating);
    let [up, right, down, left] = Offset::STRAIGHT.map(goes_on);
    let runs_across = u8::from(left) + u8::from(right) >= u8::from(up) + u8::from(down);
    let (frame, _) =
        Frame::backing(square.into(), if runs_across { UP } else { Offset::new(1, 0) });
    let metal = Material::metal(steel * plan.chance(Topic::Plate, square).between(0.9, 1.08));
    canvas.fill(|texel, _| *texel = Texel { material: Material::matt(steel * 0.5), height: -0.03 });
    let line = if runs_across { Square::new(-1, square.y) } else { Square::new(square.x, -1) };
    let mut chance = plan.chance(Topic::Plate, line);
    for y in [-0.2, 0.2] {
        let pipe =
            frame.slab([0.0, y + chance.within(0.06)], [0.7, chance.between(0.04, 0.1)], 0.0);
        canvas.round(&pipe, Material::metal(chance.pick(plan.theme().cargo) * 0.7), -0.008, 0.03);
    }
    for x in spread(11, 0.47) {
        canvas.block(&frame.slab([x, 0.0], [0.025, 0.48], 0.0), metal, 0.0, 0.006);
    }
    for y in [-0.16, 0.16] {
        canvas.block(&frame.slab([0.0, y], [0.48, 0.012], 0.0), metal.shaded(0.9), -0.003, 0.006);
    }
    for side in Offset::STRAIGHT {
        let (frame, _) = Frame::backing(square.into(), side);
        canvas.block(&frame.slab([0.0, -0.465], [0.492, 0.028], 0.0), metal, 0.002, 0.01);
    }
    for side in Offset::STRAIGHT.into_iter().filter(|&side| !goes_on(side)) {
        let (frame, _) = Frame::backing(square.into(), side);
        canvas.block(
            &frame.slab([0.0, -0.335], [0.494, 0.16], 0.01),
            metal.shaded(1.08),
            0.012,
            0.014,
        );
        for x in spread(4, 0.5) {
            canvas.bolt(frame, [x, -0.23], 0.014);
        }
    }
}

/// Six-sided, since square tiles could be mistaken for the grid.
fn hexagons(canvas: &mut Canvas, colour: Rgb) {
    const PERIOD: Spot = [1.0 / 3.0, 0.577];
    let (noise, pixel) = (canvas.noise, 1.0 / canvas.detail as f32);
    canvas.fill(|texel, spot| {
        // The middles lie on two lattices, one shifted by half against the other.
        let [a, b] = [0.0, 0.5].map(|shift| {
            let middle = [0, 1].map(|axis| {
                (((spot[axis] / PERIOD[axis] + shift) as i32) as f32 + 0.5 - shift) * PERIOD[axis]
            });
            let [x, y] = [0, 1].map(|axis| (spot[axis] - middle[axis]).abs());
            (PERIOD[0] / 2.0 - x.max(0.5 * x + 0.866 * y), middle)
        });
        let (depth, middle) = if a.0 > b.0 { a } else { b };
        let shade = (1.0 + 0.08 * noise.grain(middle, 31.0))
            * (0.78 + 0.22 * ramp(0.0, 0.008 + pixel, depth));
        let glaze = Material { gloss: 0.9, ..Material::metal(colour * shade) };
        *texel = Texel { material: glaze, height: 0.25 * (depth - 0.016).min(0.0) };
    });
}

/// Small clay tiles round a large one that stands on its corner.
fn mosaic(canvas: &mut Canvas, frame: Frame, colour: Rgb, chance: &mut Chance) {
    for quarter in 0..4_u8 {
        let frame = frame.turned(f32::from(quarter) * std::f32::consts::FRAC_PI_2);
        let clay = |shade: f32, chance: &mut Chance| {
            Material::matt(colour * (shade * chance.between(0.9, 1.08)))
        };
        let corner = frame.polygon([[0.49, 0.01], [0.49, 0.49], [0.01, 0.49]]);
        canvas.block(&corner, clay(0.84, chance), 0.0, 0.012);
        let inner = frame.turned(std::f32::consts::FRAC_PI_4).slab([0.174; 2], [0.17; 2], 0.012);
        canvas.block(&inner, clay(1.0, chance), 0.0, 0.012);
    }
    canvas.emboss(
        &frame.slab([0.0; 2], [0.06; 2], 0.01),
        Material::matt(rgb(0x58_7078)),
        0.003,
        0.008,
    );
}

fn concrete(canvas: &mut Canvas, plan: &Plan, square: Square, colour: Rgb) {
    let (frame, half, mut chance) = large_plate(plan, square);
    let slab = Material { roughness: 0.5, ..Material::matt(colour * chance.between(0.9, 1.07)) };
    canvas.block(&frame.slab([0.0; 2], inset(half, 0.007), 0.03), slab, 0.0, 0.016);
    for at in corners(inset(half, 0.2)) {
        canvas.groove(&frame.disc(at, 0.022), 0.6);
    }
    for _ in 0..chance.below(4) {
        let from = frame.spot([chance.within(half[0]), chance.pick(&[-half[1], half[1]])]);
        canvas.crack(from, 0.6, &mut chance);
    }
    if chance.happens(0.1) {
        let drain = frame.moved([half[0] - 0.5, half[1] - 0.5]);
        canvas.stain(drain.origin, 0.48, rgb(0x30_2A24), 0.5);
        canvas.vent(drain, [0.17; 2], Material::metal(plan.theme().steel * 0.75));
    }
}

/// Cuts the rectangle in two again and again, down to flagstones.
fn paving(canvas: &mut Canvas, frame: Frame, [x, y]: Spot, colour: Rgb, chance: &mut Chance) {
    if y > x {
        return paving(canvas, frame.turned(std::f32::consts::FRAC_PI_2), [y, x], colour, chance);
    }
    if x > chance.between(0.2, 0.36) {
        let cut = x * chance.within(0.3);
        paving(canvas, frame.moved([(cut - x) / 2.0, 0.0]), [(x + cut) / 2.0, y], colour, chance);
        paving(canvas, frame.moved([(cut + x) / 2.0, 0.0]), [(x - cut) / 2.0, y], colour, chance);
        return;
    }
    let warmth = chance.within(0.035);
    let stone = colour * Rgb([1.0 + warmth, 1.0, 1.0 - warmth]) * chance.between(0.86, 1.12);
    let outline = frame.turned(chance.within(0.025)).slab(
        [0.0; 2],
        inset([x, y], 0.008),
        chance.between(0.025, 0.06),
    );
    canvas.round(&outline, Material { roughness: 0.75, ..Material::stone(stone) }, 0.004, 0.02);
}

fn planks(canvas: &mut Canvas, plan: &Plan, square: Square, colour: Rgb) {
    const LENGTH: f32 = 2.3;
    let ([middle, level], noise) = (centre(square.into()), canvas.noise);
    for (row, y) in (5 * square.y..).zip(spread(5, 0.5)) {
        let shift = plan.chance(Topic::Plate, Square::new(-1, row)).between(0.0, LENGTH);
        let [first, last] = [-0.5, 0.5].map(|end| ((middle + end + shift) / LENGTH) as i32);
        for plank in first..=last {
            let mut chance = plan.chance(Topic::Plate, Square::new(plank, row));
            let frame = Frame::at([(plank as f32 + 0.5) * LENGTH - shift, level + y]);
            let (wood, phase) =
                (Material::matt(colour * chance.between(0.82, 1.14)), chance.within(99.0));
            canvas.shade(
                &frame.slab([0.0; 2], [LENGTH / 2.0 - 0.005, 0.095], 0.01),
                |texel, at| {
                    let grain = noise.streaks([at.spot[0] + phase, at.spot[1]], [1.6, 42.0]);
                    texel.cover(
                        wood.shaded(1.0 + 0.11 * grain),
                        (at.depth - 0.01).min(0.0),
                        at.share,
                    );
                },
            );
            for at in corners([LENGTH / 2.0 - 0.06, 0.045]) {
                canvas.groove(&frame.disc(at, 0.01), 0.4);
            }
        }
    }
}
