//! Where a figure can move, and the route that it takes.

use super::{Ink, Layer, Paint, Scene, Shape, Spot, Stroke, centre};
use crate::board::{Allowance, Board, Piece, Route};
use crate::grid::{Area, Square};

impl Scene {
    /// The tint of the squares that need `allowance`: fainter the dearer.
    pub const fn allowance_tint(allowance: Allowance) -> Paint {
        match allowance {
            Allowance::Single => Ink::Good.faded(0.36),
            Allowance::SingleWithForce => Ink::Good.faded(0.18),
            Allowance::Double => Ink::Accent.faded(0.34),
            Allowance::DoubleWithForce => Ink::Accent.faded(0.16),
        }
    }

    /// Each place with its cost. For a big figure, a place is its top left square.
    pub fn reach(&mut self, piece: Piece, costs: &[(Square, u32)]) {
        for &(at, cost) in costs.iter().filter(|&&(at, _)| at != piece.at) {
            let Some(allowance) = Allowance::needed(cost, piece.traits) else { continue };
            self.add(Layer::Tint, Shape::area(at.into(), 0.0, Self::allowance_tint(allowance)));
            let (centre, text) = (centre(at.into()), cost.to_string());
            self.add(
                Layer::Tint,
                Shape::Text { centre, size: 0.36, bold: false, text, fill: Ink::Text.faded(0.72) },
            );
        }
        for (allowance, ink) in [(Allowance::Double, Ink::Accent), (Allowance::Single, Ink::Good)] {
            let within = costs.iter().filter(|&&(_, cost)| cost <= allowance.squares(piece.traits));
            self.outline(
                Layer::Tint,
                &within.map(|&(at, _)| at).collect(),
                Stroke::solid(0.05, ink),
            );
        }
    }

    /// A route with each step's cost, and the enemies that it provokes.
    pub fn route(&mut self, board: &Board, piece: Piece, route: &Route) {
        self.stand_in(board, piece.moved_to(route.end().at()));
        self.path(route, Stroke::solid(0.17, Ink::Table.faded(0.7)));
        self.path(route, Stroke::solid(0.09, Ink::Text));
        for (from, step) in route.places().zip(&route.steps) {
            for &enemy in &step.provokes {
                let space = board.position().figure(enemy).space();
                self.add(
                    Layer::Walls,
                    Shape::segment(centre(space), centre(from), Stroke::solid(0.09, Ink::Bad)),
                );
                self.ring(space, Stroke::solid(0.1, Ink::Bad));
                self.tag(space, "!", Ink::Bad);
            }
        }
        for step in &route.steps {
            let ink = if step.cost <= 1 { Ink::Text } else { Ink::Warning };
            self.step_cost(centre(step.to), format!("+{}", step.cost), ink);
        }
    }

    /// It is dark and square, where tokens are bright and round.
    fn step_cost(&mut self, [x, y]: Spot, text: impl ToString, ink: Ink) {
        let (min, max) = ([x - 0.3, y - 0.22], [x + 0.3, y + 0.22]);
        self.add(Layer::Marks, Shape::Rect { min, max, fill: Ink::Table.faded(0.9) });
        self.add(Layer::Marks, Shape::text([x, y], 0.38, text, ink));
    }

    pub fn path(&mut self, route: &Route, stroke: Stroke) {
        let mut points: Vec<_> = route.places().map(centre).collect();
        points.dedup();
        self.extend(Layer::Walls, (points.len() > 1).then_some(Shape::Line { points, stroke }));
    }

    /// A cross over a place where something can't be.
    pub fn crossed_out(&mut self, area: Area) {
        let [a, b, c, d] = area.vertices().map(super::spot);
        let stroke = Stroke::solid(0.08, Ink::Bad);
        self.extend(
            Layer::Marks,
            [
                Shape::outline(area, stroke),
                Shape::segment(a, c, stroke),
                Shape::segment(b, d, stroke),
            ],
        );
    }
}
