//! The lamps on the walls, and the light that they and the pits throw on the floor.

use super::canvas::{Canvas, Material};
use super::chance::{Noise, Topic};
use super::colour::{BLACK, Rgb, ramp, rgb};
use super::field::Field;
use super::plan::{Barrier, Cell, Plan};
use super::shape::{Frame, distance, length};
use super::spaces::Space;
use super::walls::HALF_WIDTH;
use crate::grid::{Area, Edge, Offset, Square};
use crate::map::{Skin, Terrain};
use crate::scene::{Spot, centre, square_at};

/// Light changes slowly, so it is worked out at this many points to a square.
const SAMPLES: i32 = 8;
/// How far a lamp shines, in squares.
const RANGE: f32 = 2.4;

/// A lamp on a wall. Its frame's y axis points into the room.
pub struct Lamp {
    frame: Frame,
    colour: Rgb,
}

impl Lamp {
    pub fn on(plan: &Plan, square: Square, cell: &Cell) -> Option<Self> {
        let mut walls = cell.walls();
        let (wall, mut chance) = (walls.next()?, plan.chance(Topic::Lamp, square));
        let (every, likelihood) = match (plan.skin, cell.space) {
            (Skin::Desert, Space::Open) => (3, 0.2),
            (Skin::Station, _) => (2, 0.85),
            _ => (3, 0.9),
        };
        let along = if wall.x == 0 { square.x } else { square.y };
        let has_room = cell.terrain == Terrain::Floor && walls.next().is_none();
        (has_room && along % every == 1 && chance.happens(likelihood)).then(|| Self {
            frame: Frame::backing(square.into(), wall).0.moved([0.0, HALF_WIDTH - 0.5]),
            colour: plan.mood(cell).lamp * chance.between(0.8, 1.05),
        })
    }

    pub fn paint(&self, canvas: &mut Canvas, skin: Skin) {
        let (frame, housing) = (self.frame, Material::metal(rgb(0x34_363A)));
        let bulb = Material::lit(self.colour.mixed(rgb(0xFF_FFFF), 0.4));
        canvas.shade(&frame.slab([0.0, 0.06], [0.36, 0.26], 0.26), |texel, at| {
            let halo = Material::lit(self.colour * 0.9);
            texel.cover(halo, texel.height, 0.5 * ramp(0.0, 0.3, at.depth).powi(2));
        });
        if skin == Skin::Station {
            canvas.block(&frame.slab([0.0, 0.01], [0.22, 0.055], 0.02), housing, 0.2, 0.015);
            for x in [-0.13, 0.0, 0.13] {
                canvas.block(&frame.slab([x, 0.022], [0.05, 0.024], 0.015), bulb, 0.21, 0.01);
            }
        } else {
            canvas.block(&frame.slab([0.0, 0.025], [0.085, 0.075], 0.06), housing, 0.2, 0.02);
            canvas.round(&frame.disc([0.0, 0.04], 0.045), bulb, 0.25, 0.045);
        }
    }

    fn light_at(&self, spot: Spot) -> Rgb {
        let [x, y] = self.frame.local(spot);
        let distance = length([(x.abs() - 0.08).max(0.0), y]);
        let beam = ramp(-0.1, 0.75, (y + 0.06) / (distance + 0.06));
        self.colour * (1.45 * beam * ramp(RANGE, 0.0, distance) / (1.0 + 2.6 * distance))
    }
}

/// The light that falls on `area`, besides the sun's and the sky's.
pub fn light_over(plan: &Plan, area: Area) -> Field<3> {
    let mut field = Field::new(area, SAMPLES, |spot| overhead(plan, spot).0);
    for (square, cell) in plan.cells(area.grown(3)) {
        let mut shine = |light_at: &dyn Fn(Spot) -> Rgb| {
            field.add(Area::from(square).grown(2), |spot| {
                let light = light_at(spot);
                if light != BLACK && reaches(plan, square, spot) { light.0 } else { BLACK.0 }
            });
        };
        if let Some(lamp) = Lamp::on(plan, square, cell) {
            shine(&|spot| lamp.light_at(spot));
        } else if cell.terrain == Terrain::Pit {
            let middle = centre(square.into());
            shine(&|spot| plan.theme().abyss * (0.15 * ramp(2.0, 0.0, distance(middle, spot))));
        }
    }
    field
}

/// A pool of light in the middle of each room, and uneven light elsewhere.
fn overhead(plan: &Plan, spot: Spot) -> Rgb {
    let Some(cell) = plan.cell(square_at(spot)) else { return BLACK };
    let uneven = plan.theme().sun * (0.3 * Noise(plan.seed).clouds(spot, 0.21));
    let Space::Room { bounds, .. } = cell.space else { return uneven };
    let [x, y] = Frame::at(centre(bounds)).local(spot);
    let out = length([x / bounds.width() as f32, y / bounds.height() as f32]);
    uneven + plan.mood(cell).lamp.mixed(rgb(0xFF_FFFF), 0.45) * (0.3 * ramp(0.55, 0.0, out))
}

/// Whether a straight line from the middle of `from` gets to `to` past the walls and doors.
fn reaches(plan: &Plan, from: Square, to: Spot) -> bool {
    let ([dx, dy], last) = (Frame::at(centre(from.into())).local(to), square_at(to));
    let mut square = from;
    while square != last {
        let (gone, left) = (square - from, (last - square).signum());
        let next_line = |gone: i32| gone.abs() as f32 + 0.5;
        let is_across = left.y == 0
            || left.x != 0 && next_line(gone.x) * dy.abs() < next_line(gone.y) * dx.abs();
        let step = if is_across { Offset::new(left.x, 0) } else { Offset::new(0, left.y) };
        if plan.barrier(Edge::between(square, square + step)) != Barrier::None {
            return false;
        }
        square = square + step;
    }
    true
}
