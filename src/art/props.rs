//! Low objects: crates, containers, barrels, consoles, tanks, stalls and rocks, each made to fit its piece.

use super::canvas::{Canvas, Material};
use super::chance::{Chance, Topic};
use super::colour::{Rgb, rgb};
use super::parts::DARK;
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

fn cases(prop: &mut Prop<'_>) {
    for (frame, half, top) in prop.stacks() {
        let (shell, canvas) = (prop.paintwork(), &mut *prop.canvas);
        canvas.block(&frame.octagon([half; 2], 0.2 * half), shell, top, 0.04);
        canvas.emboss(
            &frame.octagon([0.68 * half; 2], 0.16 * half),
            shell.shaded(0.8),
            -0.018,
            0.018,
        );
        for x in [-0.34 * half, 0.34 * half] {
            canvas.block(
                &frame.slab([x, 0.0], [0.085 * half, half], 0.01),
                shell.shaded(0.5),
                top + 0.006,
                0.012,
            );
        }
        canvas.paint(
            &frame.slab([0.0, 0.3 * half], [0.16 * half, 0.1 * half], 0.0),
            prop.theme.marking,
            0.8,
        );
        canvas.emboss(
            &frame.disc([0.0, -0.3 * half], 0.05 * half),
            Material::lit(rgb(0xFF_D8B0)),
            0.005,
            0.01,
        );
    }
}

fn crates(prop: &mut Prop<'_>) {
    for (frame, half, top) in prop.stacks() {
        let wood = Material::matt(WOOD * prop.chance.between(0.8, 1.2));
        boards(prop, frame, [half; 2], wood.shaded(0.85), top - 0.02);
        let (inner, batten) = (half * 0.86, half * 0.14);
        let brace = frame.turned(prop.chance.pick(&[-0.785, 0.785])).slab(
            [0.0; 2],
            [inner * 1.3, batten],
            0.0,
        );
        prop.canvas.block(&brace, wood.shaded(1.08), top, 0.008);
        for side in [-inner, inner] {
            prop.canvas.block(
                &frame.slab([side, 0.0], [batten, half], 0.0),
                wood.shaded(1.12),
                top + 0.006,
                0.01,
            );
            prop.canvas.block(
                &frame.slab([0.0, side], [half, batten], 0.0),
                wood.shaded(1.2),
                top + 0.012,
                0.01,
            );
        }
        prop.canvas.corner_bolts(frame, [inner; 2]);
    }
}

fn boards(prop: &mut Prop<'_>, frame: Frame, [x, y]: Spot, wood: Material, top: f32) {
    let count = (y / 0.07).max(3.0) as usize;
    prop.canvas.block(&frame.slab([0.0; 2], [x, y], 0.0), wood.shaded(0.35), top - 0.012, 0.001);
    for at in spread(count, y) {
        let board = frame.slab([0.0, at], [x, y / count as f32 - 0.004], 0.005);
        prop.canvas.block(&board, wood.shaded(prop.chance.between(0.85, 1.12)), top, 0.008);
    }
}

fn container(prop: &mut Prop<'_>) {
    let (shell, frame, half @ [x, y]) = (prop.paintwork(), prop.frame, prop.half);
    prop.canvas.block(&frame.slab([0.0; 2], half, 0.03), shell, TOP, 0.03);
    for at in spread((x / 0.06) as usize, x - 0.08) {
        prop.canvas.groove(&frame.slab([at, 0.0], [0.025, y - 0.08], 0.02), 0.8);
    }
    for at in corners(inset(half, 0.05)) {
        prop.canvas.block(&frame.slab(at, [0.06; 2], 0.015), shell.shaded(0.5), TOP + 0.015, 0.015);
    }
    prop.canvas.stencil(
        &frame.slab([0.45 * x, 0.0], [0.1, y - 0.03], 0.0),
        prop.theme.marking,
        0.7,
    );
}

fn barrels(prop: &mut Prop<'_>) {
    let usual = prop.paintwork();
    for (frame, half) in prop.places(0.42) {
        let shell = if prop.chance.happens(0.3) { prop.paintwork() } else { usual };
        let frame = frame.moved(prop.chance.near([0.0; 2], 0.012)).turned(prop.chance.angle());
        let (radius, canvas) = (half * 0.96, &mut *prop.canvas);
        canvas.round(&frame.disc([0.0; 2], radius), shell.shaded(1.15), TOP, 0.025);
        canvas.emboss(&frame.disc([0.0; 2], radius - 0.032), shell.shaded(0.9), -0.025, 0.014);
        canvas.emboss(&frame.disc([0.0; 2], radius * 0.45), shell, 0.006, 0.01);
        canvas.emboss(
            &frame.disc([radius * 0.55, 0.0], 0.026),
            Material::metal(rgb(0xC0_C0BC)),
            0.012,
            0.012,
        );
    }
}

fn jars(prop: &mut Prop<'_>) {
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

fn console(prop: &mut Prop<'_>) {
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

fn tank(prop: &mut Prop<'_>) {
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

fn pipes(prop: &mut Prop<'_>) {
    let (frame, [x, y]) = (prop.frame, prop.half);
    for at in [-0.6 * x, 0.6 * x] {
        prop.canvas.block(
            &frame.slab([at, 0.0], [0.06, y + 0.03], 0.0),
            Material::matt(WOOD),
            0.08,
            0.01,
        );
    }
    let (count, metal) = ((y / 0.085) as usize, prop.paintwork());
    for at in spread(count, y) {
        let (shift, shade) = (prop.chance.within(0.04), prop.chance.between(0.85, 1.2));
        prop.canvas.pipe(
            frame.moved([shift, at]),
            [x - 0.02, y / count as f32 - 0.008],
            TOP - 0.03,
            metal.shaded(shade),
        );
    }
}

/// A counter with a cloth on it, and bowls of wares.
fn stall(prop: &mut Prop<'_>) {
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

fn rocks(prop: &mut Prop<'_>) {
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
