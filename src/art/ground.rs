//! Sand and earth, the sand that drifts indoors, and the marks of use on every floor.

use super::canvas::{Canvas, Material, Texel};
use super::chance::{Noise, Topic};
use super::colour::{fraction, mix, ramp, rgb};
use super::field::Field;
use super::plan::{Cell, Plan};
use super::shape::{Frame, curve};
use crate::grid::{Area, Offset, Square};
use crate::map::{Floor, Skin};
use crate::scene::{Spot, centre, spot};

/// How much of something there is at each corner of a square, to blend it across the square. Only
/// squares on the same side of the walls count.
pub struct Blend {
    origin: Spot,
    /// In the order of [`Offset::DIAGONAL`].
    corners: [f32; 4],
}

impl Blend {
    pub fn of(plan: &Plan, square: Square, cell: &Cell, has: impl Fn(&Cell) -> bool) -> Self {
        let share = |Offset { x, y }| {
            let (across, down) = (Offset::new(x, 0), Offset::new(0, y));
            let round =
                |first, second| plan.beyond(square, first).and(plan.beyond(square + first, second));
            let opposite = round(across, down).or(round(down, across));
            let cells =
                [Some(cell), plan.beyond(square, across), plan.beyond(square, down), opposite];
            let cells = cells.into_iter().flatten();
            cells.clone().filter(|it| has(it)).count() as f32 / cells.count() as f32
        };
        Self { origin: spot(square.top_left()), corners: Offset::DIAGONAL.map(share) }
    }

    pub fn is_nothing(&self) -> bool {
        self.corners == [0.0; 4]
    }

    pub fn at(&self, [x, y]: Spot) -> f32 {
        let ([a, b, c, d], x, y) = (self.corners, x - self.origin[0], y - self.origin[1]);
        mix(mix(a, b, x), mix(d, c, x), y)
    }
}

/// Sand, which gives way to beaten earth in patches and along walls.
pub fn soil(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    let (noise, earthy) =
        (canvas.noise, Blend::of(plan, square, cell, |it| it.floor == Floor::Earth));
    let sheltered = Blend::of(plan, square, cell, |it| it.walls().next().is_some());
    let dunes = dunes(noise, square);
    let patches = Field::new(square.into(), 16, |spot| {
        let patches = noise.clouds(spot, 0.27)
            + 0.35 * noise.clouds(spot, 1.1)
            + 0.1 * noise.grain(spot, 6.0);
        [0.1 + 0.8 * patches + 0.7 * earthy.at(spot) + 0.5 * sheltered.at(spot).powi(2)]
    });
    let earthiness = |spot| ramp(0.15, 0.85, patches.at(spot)[0]);
    let earth = Material { roughness: 0.85, ..Material::stone(rgb(0x98_7452)) };
    canvas.fill(|texel, spot| {
        *texel = sand(dunes.at(spot));
        texel.cover(earth, 0.0, earthiness(spot));
    });
    let (mut chance, middle) = (plan.chance(Topic::Plate, square), centre(square.into()));
    for _ in 0..2 {
        let fork = chance.near(middle, 0.3);
        if chance.happens(1.6 * earthiness(fork) - 1.0) {
            for _ in 0..3 {
                canvas.crack(fork, 0.17, &mut chance);
            }
        }
    }
    for _ in 0..(3.0 + 24.0 * earthiness(middle)) as usize {
        let radius = 0.008 + 0.026 * chance.between(0.0, 1.0).powi(3);
        let pebble = Material::matt(plan.theme().rock * chance.between(0.85, 1.35));
        let outline = Frame::at(chance.near(middle, 0.45)).turned(chance.angle());
        canvas.emboss(
            &outline.slab([0.0; 2], [radius * 1.3, radius], radius),
            pebble,
            radius * 0.7,
            radius,
        );
    }
}

/// The lie of the sand: its colour, the count of its ripples, and their height.
fn dunes(noise: Noise, square: Square) -> Field<3> {
    Field::new(square.into(), 12, |spot @ [x, y]| {
        let (dunes, bends) = (noise.clouds(spot, 0.4), noise.clouds(spot, 1.5));
        let ripples = 10.0 + (0.55 * x + 0.83 * y) * 5.5 + 2.6 * dunes + 0.6 * bends;
        [0.5 + 0.5 * dunes, ripples, 0.007 * ramp(-0.6, 0.6, bends * 0.5 + dunes)]
    })
}

fn sand([paleness, ripples, height]: [f32; 3]) -> Texel {
    let wave = fraction(ripples);
    let ripple = ramp(0.0, 0.65, wave) - ramp(0.65, 1.0, wave);
    let colour = rgb(0xBE_9A68).mixed(rgb(0xD6_B888), paleness);
    Texel {
        material: Material { roughness: 0.3, ..Material::stone(colour) },
        height: height * ripple,
    }
}

/// Sand on a laid floor: from the sand beside it, and in the desert along the walls too.
pub fn drifts(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    let is_soil = |cell: &Cell| matches!(cell.floor, Floor::Sand | Floor::Earth);
    let (beside, is_desert) = (Blend::of(plan, square, cell, is_soil), plan.skin == Skin::Desert);
    if is_soil(cell) || beside.is_nothing() && !is_desert {
        return;
    }
    let (noise, usual) = (canvas.noise, if is_desert { 0.55 } else { 0.0 });
    let dunes = dunes(noise, square);
    let amounts = Field::new(square.into(), 24, |spot| {
        let ragged = 0.16 * noise.grain(spot, 3.1) + 0.07 * noise.grain(spot, 13.0);
        [2.0 * beside.at(spot) + usual * noise.clouds(spot, 0.5) + ragged]
    });
    canvas.fill(|texel, spot| {
        // It fills the joints first.
        let share = ramp(0.25, 0.85, amounts.at(spot)[0] - 16.0 * texel.height);
        if share > 0.0 {
            let sand = sand(dunes.at(spot));
            texel.cover(sand.material, sand.height, share);
        }
    });
}

/// Scuffs, scratches and spills.
pub fn wear(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    let is_soil = matches!(cell.floor, Floor::Sand | Floor::Earth);
    for (near, _) in plan.cells(Area::from(square).grown(1)) {
        let (mut chance, middle) = (plan.chance(Topic::Wear, near), centre(near.into()));
        let (at, size) = (chance.near(middle, 0.5), chance.between(0.25, 0.8));
        if chance.happens(0.06 * plan.theme().dirtiness) {
            canvas.stain(at, size, rgb(0x20_1A16), if is_soil { 0.16 } else { 0.42 });
            for _ in 0..5 {
                canvas.stain(
                    chance.near(at, size * 0.8),
                    chance.between(0.03, 0.09),
                    rgb(0x20_1A16),
                    0.3,
                );
            }
        } else if !is_soil && chance.happens(0.3) {
            let (frame, bend) = (Frame::at(at).turned(chance.angle()), chance.within(0.1));
            for _ in 0..=chance.below(3) {
                let (frame, reach) =
                    (frame.moved(chance.near([0.0; 2], 0.09)), size * chance.between(0.15, 0.5));
                let scratch =
                    curve([[-reach, 0.0], [0.0, bend * reach], [0.0, bend * reach], [reach, 0.0]]);
                canvas.paint(&frame.line(scratch.step_by(7), 0.007), rgb(0xE0_E0E0), 0.22);
            }
        }
    }
}
