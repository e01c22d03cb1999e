//! Whole-map overlays. Each state has a mark of its own, so that none relies on colour.

use super::{Ink, Layer, Paint, Scene, Shape, Spot, Stroke, centre, spot};
use crate::grid::{Area, Grid, Square, SquareSet};
use crate::map::{Map, Terrain};
use crate::overlay::{CoverLines, Exposure, FiringPlace, Stop, Threat, Visibility};

/// How many of the best firing places are numbered.
pub const RANKED_PLACES: usize = 5;
const HEAT_OPACITY: f32 = 0.62;

impl Scene {
    pub fn visibility(&mut self, views: &Grid<Option<Visibility>>) {
        for (y, row) in (0..).zip(views.rows()) {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let area = Area::new(Square::new(x, y), run.len() as i32, 1);
                x = area.right;
                if let Some(visibility) = run[0] {
                    self.visibility_of(area, visibility);
                }
            }
        }
    }

    /// Clear is bright, hidden is dark, cover has a folded corner, and a door's square a ring.
    pub fn visibility_of(&mut self, area: Area, visibility: Visibility) {
        let tint = match visibility {
            Visibility::Clear => Ink::Good.faded(0.3),
            Visibility::Cover => Ink::Warning.faded(0.16),
            Visibility::Hidden | Visibility::BehindDoor => Ink::Shadow.faded(0.55),
        };
        self.add(Layer::Tint, Shape::area(area, 0.0, tint));
        match visibility {
            Visibility::Cover => {
                self.extend(Layer::Tint, area.squares().map(|at| folded_corner(at, Ink::Warning)))
            }
            Visibility::BehindDoor => {
                let ring = |at: Square| Shape::Ring {
                    centre: centre(at.into()),
                    radius: 0.22,
                    stroke: Stroke::solid(0.08, Ink::Door),
                };
                self.extend(Layer::Tint, area.squares().map(ring));
            }
            Visibility::Clear | Visibility::Hidden => {}
        }
    }

    pub fn cover_lines(&mut self, lines: &CoverLines) {
        let point =
            |heading, stop: Stop| -> Spot { lines.point(heading, stop).map(|value| value as f32) };
        let apex = spot(lines.corner);
        for wedge in &lines.wedges {
            let [first, second] = wedge.headings;
            let mut near = [apex, apex];
            for (stop, fill) in wedge.stops.into_iter().zip(Self::SHADOW_TINTS) {
                let far = [point(first, stop), point(second, stop)];
                let mut points = vec![near[0], far[0], far[1], near[1]];
                points.dedup();
                points.pop_if(|last| *last == near[0]);
                self.extend(
                    Layer::Tint,
                    (points.len() > 2 && far != near).then_some(Shape::Polygon { points, fill }),
                );
                near = far;
            }
        }
        // A cover line runs where the shadow on one side of a heading begins sooner than on the other.
        let neighbours = lines.wedges.iter().zip(lines.wedges.iter().cycle().skip(1));
        for (before, after) in
            neighbours.filter(|(before, after)| before.headings[1] == after.headings[0])
        {
            let [a, b] = [before, after].map(|wedge| point(after.headings[0], wedge.stops[0]));
            if (a[0] - b[0]).abs() + (a[1] - b[1]).abs() > 0.01 {
                self.add(
                    Layer::Tint,
                    Shape::segment(apex, a, Stroke::solid(0.02, Ink::Text.faded(0.25))),
                );
                self.add(Layer::Tint, Shape::segment(a, b, Stroke::solid(0.05, Ink::Text)));
            }
        }
        self.corner_dot(lines.corner, Ink::Text);
    }

    /// Of what is lit, what a figure or low objects shade, and what a wall does.
    pub const SHADOW_TINTS: [Paint; 3] =
        [Ink::Good.faded(0.3), Ink::Warning.faded(0.12), Ink::Shadow.faded(0.55)];

    /// On each threatened square, the number of enemies who could attack it.
    pub fn threats(&mut self, threats: &[Threat]) {
        let Some(mut any) = threats.first().map(|threat| threat.after_a_move.clone()) else {
            return;
        };
        for threat in threats {
            any.unite(&threat.after_a_move);
        }
        for at in any.iter() {
            let count = |set: fn(&Threat) -> &SquareSet| {
                threats.iter().filter(|threat| set(threat).contains(at)).count()
            };
            self.threat_on(
                at,
                count(|threat| &threat.now) > 0,
                count(|threat| &threat.after_a_move),
            );
        }
    }

    pub fn threat_on(&mut self, at: Square, is_now: bool, enemies: usize) {
        self.add(
            Layer::Tint,
            Shape::area(
                at.into(),
                0.0,
                if is_now { Ink::Bad.faded(0.26) } else { Ink::Warning.faded(0.1) },
            ),
        );
        self.extend(Layer::Tint, is_now.then(|| folded_corner(at, Ink::Bad)));
        let (centre, text) = (centre(at.into()), enemies.to_string());
        self.add(
            Layer::Tint,
            Shape::Text { centre, size: 0.42, bold: is_now, text, fill: Ink::Text.into() },
        );
    }

    /// `places` is best first.
    pub fn firing_places(&mut self, places: &[FiringPlace]) {
        for (rank, place) in (1..).zip(places) {
            self.firing_place(place);
            if rank <= RANKED_PLACES {
                self.badge(centre(place.at.into()), rank, Ink::Text);
            }
        }
    }

    pub fn firing_place(&mut self, place: &FiringPlace) {
        let (area, [x, y]) = (place.at.into(), spot(place.at.top_left()));
        self.visibility_of(
            area,
            if place.target_has_cover { Visibility::Cover } else { Visibility::Clear },
        );
        let [min, max] = [[x + 0.1, y + 0.8], [x + 0.9, y + 0.92]];
        self.extend(
            Layer::Tint,
            (!place.is_exposed).then_some(Shape::Rect { min, max, fill: Ink::Accent.into() }),
        );
        self.extend(
            Layer::Tint,
            (place.provokes > 0).then(|| Shape::text([x + 0.17, y + 0.3], 0.5, "!", Ink::Bad)),
        );
    }

    pub fn exposure(&mut self, map: &Map, exposure: &Exposure) {
        let most = exposure.iter().map(|(_, count)| count).max().unwrap_or(0);
        self.heat_map(map, exposure.iter(), most);
    }

    /// Floor is tinted. Other terrain keeps its own look, and has its heat on a spot in the middle.
    pub fn heat_map(&mut self, map: &Map, counts: impl Iterator<Item = (Square, u32)>, most: u32) {
        for (at, count) in counts {
            let level = (u64::from(count) * 255 / u64::from(most.max(1))) as u8;
            if map.terrain_at(at) == Terrain::Floor {
                self.add(Layer::Tint, Self::heat(at, level));
            } else {
                let spot = |radius, fill: Paint| Shape::disc(centre(at.into()), radius, fill);
                let heat = Ink::Heat(level).faded(HEAT_OPACITY);
                self.extend(Layer::Tint, [spot(0.21, Ink::Floor.into()), spot(0.18, heat)]);
            }
        }
    }

    pub fn heat(at: Square, level: u8) -> Shape {
        Shape::area(at.into(), 0.0, Ink::Heat(level).faded(HEAT_OPACITY))
    }
}

fn folded_corner(at: Square, ink: Ink) -> Shape {
    let [x, y] = spot(at.top_left());
    Shape::Polygon {
        points: vec![[x + 0.62, y], [x + 1.0, y], [x + 1.0, y + 0.38]],
        fill: ink.faded(0.85),
    }
}
