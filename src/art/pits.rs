//! Pits: a lip, walls that fall away into the dark, and far below a faint light.

use super::canvas::{Canvas, Material};
use super::chance::{Noise, Topic};
use super::colour::{Rgb, ramp, rgb};
use super::plan::{Cell, Plan};
use super::shape::{Frame, length, spread};
use crate::grid::{Area, Offset, Square};
use crate::map::{Skin, Terrain};
use crate::scene::{Spot, centre};

const LIP: f32 = 0.18;
/// How far from the rim the walls are lost in the dark.
const FALL: f32 = 0.52;

pub fn paint(canvas: &mut Canvas, plan: &Plan, square: Square, cell: &Cell) {
    if cell.terrain != Terrain::Pit {
        return;
    }
    let banks = Area::from(square)
        .grown(1)
        .squares()
        .filter(|&it| plan.cell(it).is_some() && !plan.is(it, Terrain::Pit));
    let banks: Vec<Spot> = banks.map(|it| centre(it.into())).collect();
    let (noise, theme, is_dug) = (canvas.noise, plan.theme(), plan.skin == Skin::Desert);
    canvas.fill(|texel, spot| {
        let (mut out, away) = from_the_banks(&banks, spot);
        let face = if is_dug {
            out += 0.05 * noise.grain(spot, 4.0) + 0.02 * noise.grain(spot, 12.0);
            theme.rock * (1.25 + 0.25 * noise.grain(spot, 9.0))
        } else {
            let along = if away[0].abs() > away[1].abs() { spot[1] } else { spot[0] };
            theme.steel * (0.95 + 0.55 * ramp(0.36, 0.42, ((along * 2.0).fract() - 0.5).abs()))
        };
        let down = ((out - LIP) / (FALL - LIP)).clamp(0.0, 1.0);
        // The storeys crowd together as they get further off.
        let storey = 0.6 + 0.4 * ramp(0.0, 0.3, (down * (2.5 + 3.0 * down)).fract());
        let sunlit = 0.56 - 0.2 * (away[0] + away[1]);
        let wall = face * (storey * sunlit * (1.0 - down).powi(2));
        let colour = wall + depths(plan, noise, spot) * ramp(0.15, 1.0, out);
        texel.cover(Material::lit(colour), -0.06, 1.0);
    });
    if is_dug { stones(canvas, plan, square) } else { kerb(canvas, plan, &banks) }
}

/// How far `spot` is from the nearest of the squares round these middles, up to 1, and which way.
fn from_the_banks(banks: &[Spot], spot: Spot) -> (f32, Spot) {
    let mut nearest = (1.0, [0.0; 2]);
    for bank in banks {
        let gap =
            [0, 1].map(|axis| spot[axis] - spot[axis].clamp(bank[axis] - 0.5, bank[axis] + 0.5));
        let distance = length(gap).max(f32::EPSILON);
        if distance < nearest.0 {
            nearest = (distance, gap.map(|it| it / distance));
        }
    }
    nearest
}

fn depths(plan: &Plan, noise: Noise, spot: Spot) -> Rgb {
    let haze = 0.5 + 0.4 * noise.clouds(spot, 1.3);
    let brightness = match plan.skin {
        Skin::Desert => 0.7 * haze,
        Skin::Station => 0.6 * haze,
        Skin::Industrial => {
            let veins = (noise.clouds(spot, 4.1) + 0.4 * noise.grain(spot, 17.0)).abs();
            haze * haze * (0.5 + 0.7 * ramp(0.45, 0.0, veins))
        }
    };
    rgb(0x03_0305) + plan.theme().abyss * brightness
}

fn kerb(canvas: &mut Canvas, plan: &Plan, banks: &[Spot]) {
    let theme = plan.theme();
    for &bank in banks {
        let outline = |half| Frame::at(bank).slab([0.0; 2], [half; 2], half - 0.5);
        canvas.block(&outline(0.5 + LIP), Material::metal(theme.steel * 1.1), 0.04, 0.02);
    }
    for &bank in banks {
        canvas.stripes(&Frame::at(bank).slab([0.0; 2], [0.48 + LIP; 2], LIP), theme.marking);
    }
    // A plain dark band for the rule's outline to lie on.
    for &bank in banks {
        canvas.paint(&Frame::at(bank).slab([0.0; 2], [0.585; 2], 0.0), theme.steel * 0.35, 1.0);
    }
}

fn stones(canvas: &mut Canvas, plan: &Plan, square: Square) {
    let mut chance = plan.chance(Topic::Pit, square);
    for side in Offset::STRAIGHT.into_iter().filter(|&it| !plan.is(square + it, Terrain::Pit)) {
        let (frame, _) = Frame::backing(square.into(), side);
        for x in spread(5, 0.5) {
            let stone = plan.theme().wall.shaded(chance.between(0.62, 0.86));
            let outline = frame.slab([x, -0.5], [0.098, LIP + chance.between(0.0, 0.05)], 0.04);
            canvas.round(&outline, stone, 0.06 + chance.within(0.01), 0.04);
        }
    }
}
