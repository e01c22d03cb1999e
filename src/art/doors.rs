//! Doors: a sill, two leaves that meet in the middle, and a frame at each end.

use super::canvas::{Canvas, Material};
use super::colour::rgb;
use super::parts::DARK;
use super::plan::{Barrier, Cell, Plan};
use super::shape::{Frame, spread};
use super::walls::HEIGHT;
use crate::grid::{Area, Axis, Offset, Run, Square};
use crate::map::Skin;

pub fn paint(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    // A door may be of any width, so each square paints just its own part.
    canvas.within(square.into(), |canvas| {
        for barrier in cell.sides {
            if let Barrier::Door(run) = barrier {
                door(canvas, plan, run);
            }
        }
    });
    for barrier in cell.sides {
        if let Barrier::Door(run) = barrier {
            let (frame, reach) = frame_of(run);
            for (end, x) in run.ends().into_iter().zip([-reach, reach]) {
                if Area::from(square).touches(end) {
                    post(canvas, plan, frame.moved([x, 0.0]));
                }
            }
        }
    }
}

/// The frame whose x axis lies along the door, and half the door's width.
fn frame_of(run: Run) -> (Frame, f32) {
    let back = if run.axis() == Axis::Horizontal { Offset::new(0, -1) } else { Offset::new(1, 0) };
    let [start, end] = run.ends();
    let (frame, [reach, _]) = Frame::backing(Area::between(start, end), back);
    (frame, reach)
}

fn door(canvas: &mut Canvas, plan: &Plan, run: Run) {
    let ((frame, reach), theme) = (frame_of(run), plan.theme());
    let sill = frame.slab([0.0; 2], [reach, 0.27], 0.04);
    let leaf = if plan.skin == Skin::Desert {
        canvas.block(&sill, theme.wall.shaded(0.72), 0.035, 0.025);
        Material::matt(rgb(0x64_4830))
    } else {
        canvas.block(&sill, Material::metal(theme.steel * 0.7), 0.035, 0.02);
        canvas.stripes(&frame.slab([0.0; 2], [reach - 0.05, 0.235], 0.0), theme.marking);
        Material::metal(theme.steel * 0.62)
    };
    canvas.groove(&frame.slab([0.0; 2], [reach, 0.125], 0.0), 0.25);
    for side in [-1.0, 1.0] {
        let outline = frame.slab([side * reach / 2.0, 0.0], [reach / 2.0 - 0.006, 0.1], 0.015);
        canvas.block(&outline, leaf, 0.17, 0.025);
    }
    for x in spread((reach * 8.0) as usize, reach) {
        canvas.block(
            &frame.slab([x, 0.0], [0.022, 0.108], 0.008),
            Material::metal(theme.steel),
            0.18,
            0.012,
        );
    }
}

fn post(canvas: &mut Canvas, plan: &Plan, frame: Frame) {
    let wall = plan.theme().wall;
    if plan.skin == Skin::Desert {
        canvas.round(&frame.slab([0.0; 2], [0.15, 0.25], 0.07), wall, HEIGHT + 0.08, 0.06);
        return;
    }
    canvas.block(&frame.octagon([0.15, 0.28], 0.07), wall.shaded(0.85), HEIGHT + 0.08, 0.04);
    for y in [-0.17, 0.17] {
        canvas.emboss(&frame.slab([0.0, y], [0.06, 0.035], 0.02), DARK, -0.005, 0.01);
        canvas.emboss(
            &frame.slab([0.0, y], [0.04, 0.017], 0.015),
            Material::lit(rgb(0xE0_F0FF)),
            0.005,
            0.01,
        );
    }
}
