//! The audit's evidence, and who arrives first.

use super::{Ink, Layer, Scene, Shape, Stroke, centre};
use crate::audit::{Cut, Evidence, Measure, Seen, SideReport, Way};
use crate::board::Route;
use crate::grid::{Area, Region, Run, Square};
use crate::map::{Map, Side};
use crate::overlay::{Arrival, First, Visibility};

impl Scene {
    /// Squares that are being talked about.
    pub fn highlight(&mut self, squares: &[Square], ink: Ink) {
        let region: Region = squares.iter().copied().collect();
        let areas = region.areas().into_iter();
        self.extend(Layer::Tint, areas.map(|area| Shape::area(area, 0.0, ink.faded(0.3))));
        self.outline(Layer::Tint, &region, Stroke::solid(0.09, ink));
    }

    pub fn evidence(&mut self, map: &Map, measure: Measure, report: &SideReport, side: Side) {
        match measure.evidence(report) {
            Evidence::Squares(squares) => self.highlight(squares, Ink::Warning),
            Evidence::Seen(seen) => self.seen(seen, side.opponent()),
            Evidence::Way(Way::Found(route)) | Evidence::Cut(Cut::Bypassed(route)) => {
                self.way(route, side);
            }
            Evidence::Way(Way::KeptTo(squares)) => self.highlight(squares, Ink::Accent),
            Evidence::Cut(Cut::Doors { doors, kept_to }) => {
                self.highlight(kept_to, Ink::Accent);
                for (number, &door) in (1..).zip(doors) {
                    self.barrier(door, number);
                }
            }
            Evidence::Vantages(vantages) => {
                if measure == Measure::CentreCover {
                    for it in vantages {
                        let is_clear = it.in_cover < it.sees;
                        let shots = if is_clear { Visibility::Clear } else { Visibility::Cover };
                        self.visibility_of(it.at.into(), shots);
                    }
                } else {
                    let counts = vantages.iter().map(|it| (it.at, it.sees));
                    self.heat_map(map, counts, report.centre.len() as u32);
                }
                let centre = report.centre.iter().copied().collect();
                self.outline(Layer::Marks, &centre, Stroke::solid(0.09, Ink::Warning));
            }
        }
    }

    fn seen(&mut self, seen: &Seen, enemy: Side) {
        self.highlight(&seen.squares, Ink::Warning);
        for viewer in &seen.viewers {
            self.path(&viewer.route, Stroke::dashed(0.09, Ink::Accent));
            self.figure(viewer.route.end(), enemy, "", 1.0);
            self.sight_line(viewer.line);
        }
    }

    /// A route with its cost so far at each step, and for a big figure all that it treads on.
    fn way(&mut self, route: &Route, side: Side) {
        self.figure(route.start, side, "", 1.0);
        self.path(route, Stroke::solid(0.17, Ink::Table.faded(0.7)));
        self.path(route, Stroke::solid(0.09, Ink::Text));
        if route.start.width() > 1 {
            let trodden: Vec<Square> = route.places().flat_map(Area::squares).collect();
            self.highlight(&trodden, Ink::Accent);
            self.figure(route.end(), side, "", 0.6);
            let squeezed = route.places().filter(|it| it.width() < route.start.width());
            self.outline(Layer::Walls, &squeezed.collect(), Stroke::dashed(0.09, Ink::Warning));
        } else {
            let mut so_far = 0;
            for step in &route.steps {
                so_far += step.cost;
                let ink = if step.cost > 1 { Ink::Warning } else { Ink::Text };
                self.badge(centre(step.to), so_far, ink);
            }
        }
    }

    pub fn arrival(&mut self, arrival: &Arrival) {
        for at in arrival.costs.dimensions().squares() {
            if let Some(first) = arrival.first_at(at) {
                self.first_on(at, first);
            }
        }
        for &run in &arrival.front {
            self.front(run);
        }
        for &gap in &arrival.chokepoints {
            self.barrier(gap, gap.edges().count());
        }
    }

    /// The Rebels' squares have a dot in one corner, the Imperials' a dash in another.
    pub fn first_on(&mut self, at: Square, first: First) {
        let [x, y] = centre(at.into());
        let dot = Shape::disc([x - 0.32, y - 0.32], 0.06, Ink::Rebel);
        let (min, max) = ([x + 0.18, y + 0.3], [x + 0.4, y + 0.37]);
        let dash = Shape::Rect { min, max, fill: Ink::Accent.into() };
        let tint = |ink: Ink| Shape::area(at.into(), 0.0, ink.faded(0.2));
        match first {
            First::Side(Side::Rebel) => self.extend(Layer::Tint, [tint(Ink::Rebel), dot]),
            First::Side(Side::Imperial) => self.extend(Layer::Tint, [tint(Ink::Accent), dash]),
            First::Both => self.extend(Layer::Tint, [tint(Ink::Text), dot, dash]),
        }
    }

    pub fn front(&mut self, run: Run) {
        self.add(Layer::Walls, Shape::bar(run, 0.1, Ink::Text));
    }

    fn barrier(&mut self, run: Run, number: usize) {
        let [start, end] = run.ends();
        self.add(Layer::Marks, Shape::bar(run, 0.2, Ink::Warning));
        self.badge(centre(Area::between(start, end)), number, Ink::Warning);
    }
}
