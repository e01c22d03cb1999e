//! Difficult ground: cables and wreckage, rubble, or scrub. It is all low, and fills its squares.

use std::f32::consts::TAU;

use super::canvas::{Canvas, Material};
use super::chance::{Chance, Topic};
use super::colour::{ramp, rgb};
use super::ground::Blend;
use super::plan::{Cell, Plan};
use super::shape::{Frame, curve, spread};
use crate::grid::{Area, Offset, Square};
use crate::map::{Skin, Terrain};
use crate::scene::{Spot, centre};

pub fn paint(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    let is_rough = |cell: &Cell| cell.terrain == Terrain::Difficult;
    if !is_rough(cell) {
        return;
    }
    let (noise, thickness) = (canvas.noise, Blend::of(plan, square, cell, is_rough));
    let dirt =
        Material::stone(plan.theme().rock * if plan.skin == Skin::Desert { 0.8 } else { 0.5 });
    canvas.fill(|texel, spot| {
        let share = ramp(0.25, 0.9, thickness.at(spot) + 0.3 * noise.grain(spot, 5.0));
        texel.cover(dirt, 0.012 * noise.grain(spot, 11.0), 0.8 * share);
    });
    // What lies on a neighbour may reach in here.
    for (near, _) in plan.cells(Area::from(square).grown(1)).filter(|(_, cell)| is_rough(cell)) {
        litter(canvas, plan, near);
    }
    if plan.skin == Skin::Station {
        cables(canvas, plan, square);
    }
}

fn litter(canvas: &mut Canvas, plan: &Plan, square: Square) {
    let (theme, chance) = (plan.theme(), &mut plan.chance(Topic::Rough, square));
    let goes_on = Offset::STRAIGHT
        .map(|step| plan.beyond(square, step).is_some_and(|it| it.terrain == Terrain::Difficult));
    let place = |radius: f32, chance: &mut Chance| {
        let [up, right, down, left] = goes_on.map(|on| if on { 0.5 } else { 0.44 - radius });
        Frame::at(centre(square.into()))
            .spot([chance.between(-left, right), chance.between(-up, down)])
    };
    let (stones, largest) = match plan.skin {
        Skin::Station => (26, 0.08),
        Skin::Desert => (22, 0.1),
        Skin::Industrial => (46, 0.15),
    };
    for _ in 0..stones {
        let radius = 0.028 + (largest - 0.028) * chance.between(0.0, 1.0).powi(3);
        canvas.rock(place(radius, chance), radius, theme.rock * 1.25, chance);
    }
    for _ in 0..if plan.skin == Skin::Industrial { 1 } else { 5 } {
        let radius = chance.between(0.13, 0.24);
        let frame = Frame::at(place(radius, chance)).turned(chance.angle());
        match plan.skin {
            Skin::Desert => bush(canvas, frame, radius, chance),
            Skin::Industrial => {
                canvas.pipe(frame, [radius, 0.03], 0.12, Material::metal(rgb(0x8C_5C40)))
            }
            Skin::Station => {
                let outline = [[-0.8, -0.5], [0.7, -0.6], [0.9, 0.1], [-0.5, 0.6]];
                let shard =
                    frame.polygon(outline.map(|at| chance.near(at, 0.15).map(|it| it * radius)));
                let metal = Material::metal(theme.steel * chance.between(0.6, 1.05));
                canvas.stand(&shard, metal, |at| {
                    0.05 + 0.2 * frame.local(at.spot)[0] + at.depth.min(0.01)
                });
            }
        }
    }
}

fn bush(canvas: &mut Canvas, frame: Frame, radius: f32, chance: &mut Chance) {
    canvas.stain(frame.origin, radius, rgb(0x30_2818), 0.6);
    let leaves = chance.pick(&[rgb(0x84_8450), rgb(0x9C_8C54), rgb(0x70_7C54)]);
    for (count, reach, top) in [(15, radius, 0.06), (9, 0.6 * radius, 0.1)] {
        for angle in spread(count, TAU / 2.0) {
            let frame = frame.turned(angle + chance.within(0.2));
            let reach = reach * chance.between(0.7, 1.1);
            let leaf = frame.polygon([
                [0.0, 0.0],
                [0.4 * reach, -0.02],
                [reach, 0.0],
                [0.4 * reach, 0.02],
            ]);
            let colour = leaves * (chance.between(0.75, 1.15) + 2.0 * top);
            canvas.stand(&leaf, Material::matt(colour), |at| top + 0.7 * at.depth);
        }
    }
}

/// Cables run from side to side. One that crosses into more difficult ground goes on there.
fn cables(canvas: &mut Canvas, plan: &Plan, square: Square) {
    let (middle, chance) =
        (Frame::at(centre(square.into())), &mut plan.chance(Topic::Rough, square));
    let sheaths = [rgb(0x30_3236), rgb(0x7C_4C42), rgb(0x48_5464), rgb(0x84_8078)];
    for (index, sheath) in sheaths.into_iter().enumerate() {
        let (width, top) = (0.062 - 0.009 * index as f32, 0.085 + 0.01 * index as f32);
        let end = |side: Offset| -> [Spot; 2] {
            let edge =
                Square::new(8 * (2 * square.x + side.x) + index as i32, 2 * square.y + side.y);
            let along = plan.chance(Topic::Cable, edge).within(0.33);
            let goes_on =
                plan.beyond(square, side).is_some_and(|it| it.terrain == Terrain::Difficult);
            let at = |out: f32| {
                if side.x == 0 {
                    [along, out * side.y as f32]
                } else {
                    [out * side.x as f32, along]
                }
            };
            let slant = 0.2 * (index as f32 - 1.5) * (side.x + side.y) as f32;
            let inner =
                Frame::at(at(-0.05)).spot(if side.x == 0 { [slant, 0.0] } else { [0.0, slant] });
            [at(if goes_on { 0.5 } else { 0.36 }), inner]
        };
        let [up, right, down, left] = Offset::STRAIGHT;
        let (from, to) = if index % 2 == 0 { (left, right) } else { (up, down) };
        let ([a, b], [d, c]) = (end(from), end(to));
        let rubber = Material { gloss: 0.8, ..Material::metal(sheath) };
        canvas.round(&middle.line(curve([a, b, c, d]), width), rubber, top, width / 2.0);
        if chance.happens(0.4) {
            let plug = Material::metal(plan.theme().steel * 1.4);
            canvas.round(
                &middle.line(curve([a, b, c, d]).skip(6).take(2), width * 1.5),
                plug,
                top + 0.015,
                width * 0.7,
            );
        }
    }
}
