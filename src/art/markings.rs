//! Paint on the floor. It is pale and keeps off the grid lines, so that it passes for no outline.

use std::f32::consts::TAU;

use super::canvas::{Canvas, worn};
use super::chance::Topic;
use super::colour::ramp;
use super::plan::{Barrier, Cell, Plan};
use super::shape::{Frame, length};
use super::spaces::Space;
use crate::grid::{Area, Offset, Square};
use crate::map::Floor;
use crate::scene::centre;

pub fn paint(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    if !matches!(cell.floor, Floor::Deck | Floor::Plating | Floor::Tiles | Floor::Concrete) {
        return;
    }
    match cell.space {
        Space::Room { bounds, is_clear: true } => emblem(canvas, plan, bounds),
        Space::Open | Space::Corridor => lane(canvas, plan, square, cell),
        _ => {}
    }
    if matches!(cell.floor, Floor::Deck | Floor::Concrete) {
        for (side, barrier) in Offset::STRAIGHT.into_iter().zip(cell.sides) {
            if let Barrier::Door(_) = barrier {
                let (frame, _) = Frame::backing(square.into(), side);
                let arrow = frame.line([[-0.17, 0.2], [0.0, 0.05], [0.17, 0.2]], 0.06);
                canvas.stencil(&arrow, plan.theme().marking, 0.5);
            }
        }
    }
}

/// A broken ring in the middle of a large room.
fn emblem(canvas: &mut Canvas, plan: &Plan, room: Area) {
    let (side, mut chance) =
        (room.width().min(room.height()), plan.chance(Topic::Marking, room.at()));
    if side < 4 || chance.happens(0.3) {
        return;
    }
    let (frame, radius) = (Frame::at(centre(room)), (0.31 * side as f32).min(2.3));
    let (arcs, noise, pixel) =
        (chance.pick(&[4.0, 6.0, 8.0]), canvas.noise, 1.0 / canvas.detail as f32);
    canvas.shade(&frame.disc([0.0; 2], radius), |texel, at| {
        let band =
            |middle: f32, half: f32| ramp(half + pixel, half - pixel, (at.depth - middle).abs());
        let mut share = band(0.04, 0.018);
        if (0.1..0.4).contains(&at.depth) {
            let [x, y] = frame.local(at.spot);
            let from_gap = ((y.atan2(x) / TAU * arcs).rem_euclid(1.0) - 0.5).abs() * TAU / arcs
                * length([x, y]);
            share += band(0.22, 0.07) * ramp(0.12 - pixel, 0.12 + pixel, from_gap);
        }
        if share > 0.0 {
            texel.tint(plan.theme().marking, 0.42 * share * worn(noise, at.spot));
        }
    });
}

/// Dashes beside the walls of open ground.
fn lane(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    let mut walls = cell.walls();
    if let (Some(wall), None) = (walls.next(), walls.next()) {
        let (frame, _) = Frame::backing(square.into(), wall);
        canvas.stencil(&frame.slab([0.0, 0.02], [0.28, 0.035], 0.0), plan.theme().marking, 0.42);
    }
}
