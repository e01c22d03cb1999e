//! Walls: a footing, a body with a capping, and posts where they end or meet. A bevel cuts a corner.

use super::canvas::Canvas;
use super::chance::Topic;
use super::plan::{Barrier, Cell, Plan};
use super::shape::{Frame, distance, spread};
use crate::grid::{Area, Corner, Edge, Offset, Square};
use crate::map::{Skin, Terrain};
use crate::scene::{Spot, spot};

pub const HALF_WIDTH: f32 = 0.13;
pub const HEIGHT: f32 = 0.5;
/// How far along each wall a bevel starts.
pub const CUT: f32 = 0.34;

/// A straight piece of wall, along its frame's x axis.
struct Stretch {
    frame: Frame,
    reach: f32,
    /// What its chances go by.
    place: Square,
}

impl Stretch {
    fn between(from: Spot, to: Spot, place: Square) -> Self {
        let middle = Frame::at([from[0].midpoint(to[0]), from[1].midpoint(to[1])]);
        let frame = middle.turned((to[1] - from[1]).atan2(to[0] - from[0]));
        Self { frame, reach: distance(from, to) / 2.0, place }
    }
}

/// The directions of the walls that leave `corner`.
fn arms(plan: &Plan, corner: Corner) -> Vec<Offset> {
    let is_wall = |&step: &Offset| plan.barrier(Edge::leaving(corner, step)) == Barrier::Wall;
    Offset::STRAIGHT.into_iter().filter(is_wall).collect()
}

/// The ends of the slanted wall that takes the place of `corner`, if it is cut off.
pub fn cut(plan: &Plan, corner: Corner) -> Option<[Spot; 2]> {
    if !plan.is_bevelled(corner) {
        return None;
    }
    let [a, b] = arms(plan, corner).try_into().ok().filter(|&[a, b]: &[Offset; 2]| a != -b)?;
    let inside = Offset::new(a.x + b.x, a.y + b.y);
    let is_solid = |towards| plan.is(corner.square_towards(towards), Terrain::Solid);
    let has_door =
        Edge::meeting_at(corner).into_iter().any(|it| matches!(plan.barrier(it), Barrier::Door(_)));
    let [x, y] = spot(corner);
    let end = |arm: Offset| [x + CUT * arm.x as f32, y + CUT * arm.y as f32];
    (!is_solid(-inside) && !has_door).then(|| [end(a), end(b)])
}

/// The corners that are painted with `square`: its top left, and on the map's far sides the others.
fn own_corners(plan: &Plan, square: Square) -> impl Iterator<Item = Corner> {
    let Area { right, bottom, .. } = plan.dimensions().area();
    let is_own = move |at: &Corner| {
        (at.x == square.x || at.x == right) && (at.y == square.y || at.y == bottom)
    };
    Area::from(square).vertices().into_iter().filter(is_own)
}

fn stretches(plan: &Plan, square: Square, cell: &Cell) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    for side in
        cell.walls().filter(|&side| side.x + side.y < 0 || plan.cell(square + side).is_none())
    {
        let edge = Edge::between(square, square + side);
        let ([start, end], step) = (edge.ends(), edge.axis.step());
        let shortened = |corner: Corner, sign: f32| {
            let ([x, y], by) =
                (spot(corner), if cut(plan, corner).is_some() { sign * CUT } else { 0.0 });
            [x + by * step.x as f32, y + by * step.y as f32]
        };
        let place = Square::new(start.x + end.x, start.y + end.y);
        stretches.push(Stretch::between(shortened(start, 1.0), shortened(end, -1.0), place));
    }
    for [from, to] in own_corners(plan, square).filter_map(|corner| cut(plan, corner)) {
        stretches.push(Stretch::between(from, to, square));
    }
    stretches
}

pub fn bodies(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    let wall = plan.theme().wall;
    for Stretch { frame, reach, .. } in stretches(plan, square, cell) {
        let outline = |half: f32| frame.slab([0.0; 2], [reach + half, half], half);
        canvas.block(&outline(HALF_WIDTH + 0.03), wall.shaded(0.5), 0.09, 0.02);
        canvas.block(&outline(HALF_WIDTH), wall.shaded(0.55), HEIGHT - 0.04, 0.02);
    }
}

pub fn trimmings(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    let (wall, is_masonry) = (plan.theme().wall, plan.skin == Skin::Desert);
    for stretch in stretches(plan, square, cell) {
        if is_masonry { stones(canvas, plan, &stretch) } else { panels(canvas, plan, &stretch) }
    }
    for corner in own_corners(plan, square) {
        let (arms, frame) = (arms(plan, corner), Frame::at(spot(corner)));
        if arms.is_empty() || matches!(arms[..], [a, b] if a == -b) || cut(plan, corner).is_some() {
            continue;
        }
        let half = [HALF_WIDTH + 0.04; 2];
        let post = if plan.is_bevelled(corner) {
            frame.octagon([HALF_WIDTH; 2], 0.08)
        } else if is_masonry {
            frame.slab([0.0; 2], half, 0.05)
        } else {
            frame.octagon(half, 0.04)
        };
        canvas.block(&post, wall.shaded(0.95), HEIGHT + 0.05, 0.04);
        if !is_masonry {
            canvas.groove(&frame.slab([0.0; 2], [0.085; 2], 0.02), 0.4);
        }
    }
}

fn stones(canvas: &mut Canvas, plan: &Plan, &Stretch { frame, reach, place }: &Stretch) {
    let mut chance = plan.chance(Topic::Wall, place);
    let count = (reach * chance.between(4.0, 8.0)).max(1.0) as usize;
    for x in spread(count, reach) {
        let half = [reach / count as f32 - 0.002, HALF_WIDTH + chance.between(0.0, 0.014)];
        let stone = plan.theme().wall.shaded(chance.between(0.86, 1.06));
        let outline = frame.moved([x, 0.0]).turned(chance.within(0.03)).slab([0.0; 2], half, 0.035);
        canvas.round(&outline, stone, HEIGHT + chance.within(0.008), 0.04);
    }
}

/// A capping with a dark channel down its middle, in which the rule's outline lies, and ribs.
fn panels(canvas: &mut Canvas, plan: &Plan, &Stretch { frame, reach, place }: &Stretch) {
    let mut chance = plan.chance(Topic::Wall, place);
    let metal = plan.theme().wall.shaded(chance.between(0.9, 1.06));
    canvas.block(&frame.slab([0.0; 2], [reach - 0.004, HALF_WIDTH], 0.01), metal, HEIGHT, 0.035);
    canvas.groove(&frame.slab([0.0; 2], [reach, 0.048], 0.0), 0.3);
    if reach < 0.4 {
        return;
    }
    for side in [-1.0, 1.0] {
        for x in [-0.33, 0.33] {
            let rib = frame.slab([x, side * (HALF_WIDTH - 0.01)], [0.04, 0.06], 0.012);
            canvas.block(&rib, metal.shaded(0.72), HEIGHT + 0.015, 0.02);
        }
        if chance.happens(0.4) {
            for x in spread(5, 0.15) {
                canvas.groove(&frame.slab([x, side * 0.085], [0.012, 0.02], 0.0), 0.45);
            }
        }
    }
}
