//! Low objects, each made to fit its piece.

mod cargo;
mod desert;
mod machines;

use self::cargo::{barrels, cases, container, crates, pipes};
use self::desert::{jars, rocks, stall};
use self::machines::{console, tank};
use super::canvas::{Canvas, Material};
use super::chance::{Chance, Topic};
use super::colour::{Rgb, rgb};
use super::plan::{Cell, Plan};
use super::shape::{Frame, corners, inset, spread};
use super::spaces::Space;
use super::theme::Theme;
use crate::grid::{Offset, Square};
use crate::map::{Skin, Terrain};
use crate::scene::Spot;

const TOP: f32 = 0.3;
const WOOD: Rgb = rgb(0x9C_7448);

/// A thing being made. Its frame's x axis runs along its longer side.
struct Prop<'a> {
    canvas: &'a mut Canvas,
    theme: &'a Theme,
    chance: Chance,
    frame: Frame,
    half: Spot,
}

pub fn paint(canvas: &mut Canvas, plan: &Plan, _: Square, cell: &Cell) {
    if cell.terrain != Terrain::LowObjects {
        return;
    }
    let (piece, mut chance) = (cell.piece, plan.chance(Topic::Prop, cell.piece.at()));
    let is_long_side = |side: &Offset| {
        piece.width() == piece.height() || (side.x == 0) == (piece.width() > piece.height())
    };
    let sides: Vec<Offset> = Offset::STRAIGHT.into_iter().filter(is_long_side).collect();
    let (frame, half) = Frame::backing(piece, chance.pick(&sides));
    let kinds: &[fn(&mut Prop<'_>)] = match (plan.skin, matches!(cell.space, Space::Room { .. })) {
        (Skin::Station, true) => &[console, console, console, cases, tank],
        (Skin::Station, false) => &[cases, cases, container, barrels],
        (Skin::Industrial, true) => &[console, tank, tank, barrels, cases],
        (Skin::Industrial, false) => &[container, barrels, barrels, crates, pipes],
        (Skin::Desert, true) => &[crates, jars, stall, barrels],
        (Skin::Desert, false) => &[rocks, rocks, stall, crates, jars],
    };
    let make = chance.pick(kinds);
    make(&mut Prop { canvas, theme: plan.theme(), chance, frame, half: inset(half, 0.14) });
}

impl Prop<'_> {
    fn paintwork(&mut self) -> Material {
        Material::metal(self.chance.pick(self.theme.cargo) * self.chance.between(0.92, 1.12))
    }

    /// Its room, shared out into places of about `size` each way: the middle and half side of each.
    fn places(&mut self, size: f32) -> Vec<(Frame, f32)> {
        let [x, y] = inset(self.half, -0.03);
        let [columns, rows] = [x, y].map(|half| (2.0 * half / size).round().max(1.0));
        let half = (x / columns).min(y / rows);
        let middles =
            spread(rows as usize, y).flat_map(|y| spread(columns as usize, x).map(move |x| [x, y]));
        middles.map(|middle| (self.frame.moved(middle), half)).collect()
    }

    /// Places for boxes, each a little askew: most are large, and some hold four small ones.
    fn stacks(&mut self) -> Vec<(Frame, f32, f32)> {
        let mut stacks = Vec::new();
        for (frame, half) in self.places(0.85) {
            if self.chance.happens(0.25) {
                stacks.extend(
                    corners([half / 2.0; 2]).map(|at| (frame.moved(at), half / 2.0, TOP - 0.06)),
                );
                continue;
            }
            stacks.push((frame, half, TOP));
            if self.chance.happens(0.3) {
                let upper =
                    frame.moved(self.chance.near([0.0; 2], 0.08)).turned(self.chance.within(0.6));
                stacks.push((upper, half * 0.58, TOP + 0.12));
            }
        }
        let askew = |(frame, half, top): (Frame, f32, f32)| {
            (frame.turned(self.chance.within(0.07)), half * 0.95, top)
        };
        stacks.into_iter().map(askew).collect()
    }
}
