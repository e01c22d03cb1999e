//! Random maps, printed as posters over busy art. Nothing here shares code with the tracer.

use coverline::grid::{Area, Axis, Corner, Dimensions, Edge, Run, Square};
use coverline::map::{Door, Map, Terrain};
use image::{Rgb, RgbImage};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// The printer's dots to a square.
pub const DOTS: i32 = 64;

/// Long walls with doors and gaps in them, and patches of every terrain.
pub fn random_map(dimensions: Dimensions, dice: &mut ChaCha8Rng) -> Map {
    let (width, height) = (dimensions.width(), dimensions.height());
    let mut map = Map::blank(dimensions);
    let kinds = [Terrain::LowObjects, Terrain::Difficult, Terrain::Pit, Terrain::Solid];
    for terrain in kinds.into_iter().cycle().take(dimensions.count() / 14) {
        let at = Square::new(dice.random_range(0..width), dice.random_range(0..height));
        let patch = Area::new(at, dice.random_range(1..4), dice.random_range(1..3));
        for square in patch.intersection(dimensions.area()).squares() {
            map.terrain[square] = terrain;
        }
    }
    let columns = (3..width).step_by(5).map(|x| (Corner::new(x, 0), Corner::new(x, height)));
    let rows = (4..height).step_by(5).map(|y| (Corner::new(0, y), Corner::new(width, y)));
    let mut doors = Vec::new();
    for edge in columns.chain(rows).flat_map(|(from, to)| Run::new(from, to).unwrap().edges()) {
        match dice.random_range(0..10) {
            _ if map.is_wall(edge) => {}
            0 => doors.push(edge),
            1 | 2 => {}
            _ => map.walls.set(edge, true),
        }
    }
    map.doors = Run::joining(doors).into_iter().map(Door::new).collect();
    map
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlines {
    RoundEachSquare,
    RoundEachArea,
}

#[derive(Clone, Debug)]
pub struct Press {
    pub wall: [u8; 3],
    pub door: [u8; 3],
    pub low_objects: [u8; 3],
    pub difficult: [u8; 3],
    pub pit: [u8; 3],
    pub outlines: Outlines,
    /// The dots between a terrain's outline and the grid line. At -1 it is on the line.
    pub inset: i32,
    /// Half a wall's width, in dots.
    pub wall_reach: i32,
    pub art: Art,
    /// Whether the grid is printed last, and so splits the outlines that are on it.
    pub grid_on_top: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Art {
    /// Floors in many colours, some close to the inks.
    Mixed,
    /// Snow and ice, with blue cracks that run along the grid lines too.
    Icy,
}

impl Press {
    pub fn random(dice: &mut ChaCha8Rng) -> Self {
        let wall = *[[225, 25, 150], [225, 30, 40]].choose(dice).unwrap();
        let mut near =
            |ink: [u8; 3]| ink.map(|it| it.saturating_add_signed(dice.random_range(-15..=15)));
        Self {
            wall: near(wall),
            door: near([100, 195, 240]),
            low_objects: near([55, 185, 75]),
            difficult: near([240, 220, 45]),
            pit: near([245, 135, 25]),
            outlines: *[Outlines::RoundEachSquare, Outlines::RoundEachArea].choose(dice).unwrap(),
            inset: dice.random_range(2..=5),
            wall_reach: 2,
            art: Art::Mixed,
            grid_on_top: false,
        }
    }

    /// As publishers print: thin lines, on the grid or inside it, in inks of their own.
    pub fn published(dice: &mut ChaCha8Rng) -> Self {
        let grid_on_top = dice.random();
        Self {
            wall: *[[200, 45, 50], [235, 65, 45], [190, 40, 170]].choose(dice).unwrap(),
            door: *[[40, 160, 225], [130, 205, 235]].choose(dice).unwrap(),
            low_objects: *[[141, 198, 63], [0, 166, 81]].choose(dice).unwrap(),
            difficult: *[[255, 242, 0], [245, 210, 40]].choose(dice).unwrap(),
            pit: [247, 148, 30],
            outlines: Outlines::RoundEachArea,
            inset: *[-1, 3, 7].choose(dice).unwrap(),
            wall_reach: if grid_on_top { 2 } else { 1 },
            art: *[Art::Mixed, Art::Icy].choose(dice).unwrap(),
            grid_on_top,
        }
    }

    pub fn print(&self, map: &Map, dice: &mut ChaCha8Rng) -> RgbImage {
        let area = map.dimensions().area();
        let mut sheet = self.art.paint(map.dimensions(), dice);
        if !self.grid_on_top {
            rule(&mut sheet);
        }
        for (square, &terrain) in map.terrain.iter() {
            let (left, top) = (square.x * DOTS, square.y * DOTS);
            let ink = match terrain {
                Terrain::Floor => continue,
                Terrain::LowObjects => self.low_objects,
                Terrain::Difficult => self.difficult,
                Terrain::Pit => self.pit,
                Terrain::Solid => {
                    fill(&mut sheet, [left, top, left + DOTS, top + DOTS], [22, 20, 28]);
                    continue;
                }
            };
            let [l, t] = [left, top].map(|side| side + self.inset);
            let [r, b] = [left, top].map(|side| side + DOTS - self.inset);
            let sides = [[l, t, r, t + 3], [r - 3, t, r, b], [l, b - 3, r, b], [l, t, l + 3, b]];
            for (side, next) in sides.into_iter().zip(square.neighbours()) {
                // An outline on the grid line gives way to a wall.
                let is_hidden = self.inset < 0 && map.walls.contains(Edge::between(square, next));
                let is_rim = map.terrain_at(next) != terrain;
                if !is_hidden && (is_rim || self.outlines == Outlines::RoundEachSquare) {
                    fill(&mut sheet, side, ink);
                }
            }
        }
        let is_solid = |square| map.terrain.get(square) == Some(&Terrain::Solid);
        for edge in area.squares().flat_map(Edge::round) {
            let [first, second] = edge.squares().map(is_solid);
            if first != second || map.walls.contains(edge) {
                bar(&mut sheet, edge, self.wall_reach, self.wall);
            }
        }
        for edge in map.door_edges().iter() {
            bar(&mut sheet, edge, 2 * self.wall_reach, self.door);
        }
        if self.grid_on_top {
            rule(&mut sheet);
        }
        sheet
    }
}

/// Prints the grid, in a thin white.
pub fn rule(sheet: &mut RgbImage) {
    for (x, y, dot) in sheet.enumerate_pixels_mut() {
        if x as i32 % DOTS == 0 || y as i32 % DOTS == 0 {
            dot.0 = dot.0.map(|value| value + (255 - value) / 4);
        }
    }
}

impl Art {
    /// Patches of floor, strewn with lines and bright clutter.
    pub fn paint(self, dimensions: Dimensions, dice: &mut ChaCha8Rng) -> RgbImage {
        let (floors, line): (&[[u8; 3]], _) = match self {
            Self::Mixed => (&MIXED_FLOORS, [25, 20, 15]),
            Self::Icy => (&ICY_FLOORS, [60, 95, 125]),
        };
        let (width, height) = (dimensions.width() * DOTS, dimensions.height() * DOTS);
        let mut sheet =
            RgbImage::from_pixel(width as u32, height as u32, Rgb(*floors.choose(dice).unwrap()));
        let mut patch = |dice: &mut ChaCha8Rng, across: i32, down: i32, colour| {
            let (x, y) = (dice.random_range(-across..width), dice.random_range(-down..height));
            fill(&mut sheet, [x, y, x + across, y + down], colour);
        };
        for _ in 0..dimensions.count() / 8 {
            let (across, down) = (dice.random_range(60..400), dice.random_range(60..400));
            let colour = *floors.choose(dice).unwrap();
            patch(dice, across, down, colour);
        }
        for _ in 0..dimensions.count() {
            let (long, thin, small) =
                (dice.random_range(30..250), dice.random_range(1..4), dice.random_range(5..24));
            patch(dice, long, thin, line);
            patch(dice, thin, long, line);
            let colour = dice.random();
            patch(dice, small, 28 - small, colour);
        }
        sheet
    }
}

const MIXED_FLOORS: [[u8; 3]; 8] = [
    [120, 118, 112],
    [200, 150, 100],
    [140, 170, 100],
    [140, 35, 35],
    [45, 55, 110],
    [215, 205, 170],
    [70, 62, 55],
    [150, 175, 190],
];
const ICY_FLOORS: [[u8; 3]; 5] =
    [[235, 242, 248], [185, 215, 235], [140, 185, 210], [70, 110, 140], [205, 225, 225]];

pub fn bar(sheet: &mut RgbImage, edge: Edge, half_width: i32, ink: [u8; 3]) {
    let (x, y) = (edge.start.x * DOTS, edge.start.y * DOTS);
    match edge.axis {
        Axis::Horizontal => fill(sheet, [x, y - half_width, x + DOTS, y + half_width], ink),
        Axis::Vertical => fill(sheet, [x - half_width, y, x + half_width, y + DOTS], ink),
    }
}

pub fn fill(sheet: &mut RgbImage, [left, top, right, bottom]: [i32; 4], ink: [u8; 3]) {
    for y in top.max(0)..bottom.min(sheet.height() as i32) {
        for x in left.max(0)..right.min(sheet.width() as i32) {
            sheet.put_pixel(x as u32, y as u32, Rgb(ink));
        }
    }
}
