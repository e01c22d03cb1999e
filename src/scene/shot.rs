//! The proof of a shot, and the standing of every enemy.

use super::sheet::WALL_WIDTH;
use super::{Ink, Layer, Scene, Shape, Stroke, centre, spot};
use crate::board::{
    Board, CornerView, Obstacle, Piece, Shot, SightLine, SightProof, Sighting, Standing,
};
use crate::geometry::Hull;
use crate::grid::{Area, Corner, Edge, Run};

impl Scene {
    /// Marks the piece that is picked. One that is only imagined there is drawn as a ghost.
    pub fn picked(&mut self, board: &Board, piece: Piece) {
        let real =
            piece.figure.map(|id| board.piece(id).space()).filter(|&real| real != piece.space());
        self.extend(
            Layer::Tint,
            real.map(|real| {
                Shape::segment(
                    centre(real),
                    centre(piece.space()),
                    Stroke::dashed(0.06, Ink::Accent),
                )
            }),
        );
        self.stand_in(board, piece);
        self.ring(piece.space(), Stroke::solid(0.1, Ink::Accent));
    }

    pub(super) fn stand_in(&mut self, board: &Board, piece: Piece) {
        match piece.figure.map(|id| board.position().figure(id)) {
            None => self.add(
                Layer::Figures,
                Shape::disc(centre(piece.space()), 0.41, Ink::Accent.faded(0.3)),
            ),
            Some(figure) if figure.at != piece.at => {
                self.figure(piece.space(), figure.side, "", 0.6);
            }
            Some(_) => {}
        }
    }

    /// Draws the proof, with the cone from `corner`, or else from the best one.
    pub fn shot(&mut self, board: &Board, shot: &Shot, corner: Option<Corner>) {
        let target = shot.target();
        self.stand_in(board, target);
        self.add(Layer::Marks, Shape::outline(target.space(), Stroke::solid(0.05, Ink::Text)));
        match &shot.proof {
            SightProof::Blocked(walls) => {
                self.hull(Hull::between(shot.attacker.space(), target.space()), Ink::Bad);
                self.lit_walls(walls.iter().copied(), Ink::Bad);
            }
            SightProof::Line(line) => {
                if let Some(view) = shot.corner_or_best(corner) {
                    self.cone(board, view, target.space());
                }
                self.sight_line(*line);
            }
        }
        self.ranges(&shot.counts(board));
    }

    /// A line of sight, as a string pinned at both ends.
    pub fn sight_line(&mut self, line: SightLine) {
        let ends = line.segment.in_squares().map(|end| end.map(|value| value as f32));
        for (width, paint) in [(0.13, Ink::Table.faded(0.6)), (0.06, Ink::Text.into())] {
            self.add(Layer::Marks, Shape::segment(ends[0], ends[1], Stroke::solid(width, paint)));
            self.extend(Layer::Marks, ends.map(|end| Shape::disc(end, width / 2.0 + 0.05, paint)));
        }
    }

    /// An attack that was made, along a line of sight: one between the centres may cross a wall.
    pub fn attack(&mut self, board: &Board, from: Area, to: Area) {
        if !from.overlaps(to)
            && let Some(line) = SightProof::new(board.walls(), from, to).line()
        {
            let [start, end] = line.segment.in_squares().map(|end| end.map(|value| value as f32));
            self.add(Layer::Walls, Shape::segment(start, end, Stroke::dashed(0.09, Ink::Bad)));
        }
        self.ring(to, Stroke::solid(0.1, Ink::Bad));
    }

    fn cone(&mut self, board: &Board, view: &CornerView, target: Area) {
        let ink = if view.is_clear() { Ink::Good } else { Ink::Warning };
        self.hull(Hull::cone(view.corner, target), ink);
        let mut walls = Vec::new();
        for &obstacle in &view.obstacles {
            let area = match obstacle {
                Obstacle::Figure(id) => board.position().figure(id).space(),
                Obstacle::LowObjects(square) => square.into(),
                Obstacle::Wall(edge) => {
                    walls.push(edge);
                    continue;
                }
            };
            self.add(Layer::Tint, Shape::area(area, 0.0, ink.faded(0.4)));
            self.add(Layer::Walls, Shape::outline(area, Stroke::solid(0.08, ink)));
        }
        self.lit_walls(walls, ink);
        self.corner_dot(view.corner, ink);
    }

    pub(super) fn corner_dot(&mut self, corner: Corner, ink: Ink) {
        let dot = |(radius, ink): (f32, Ink)| Shape::disc(spot(corner), radius, ink);
        self.extend(Layer::Marks, [(0.18, Ink::Table), (0.13, ink)].map(dot));
    }

    fn hull(&mut self, hull: Hull, ink: Ink) {
        let mut points: Vec<_> = hull.outline().into_iter().map(spot).collect();
        self.add(Layer::Tint, Shape::Polygon { points: points.clone(), fill: ink.faded(0.16) });
        points.push(points[0]);
        self.add(Layer::Tint, Shape::Line { points, stroke: Stroke::solid(0.03, ink.faded(0.8)) });
    }

    /// Walls made thick, with a bright core that tells them apart without colour.
    fn lit_walls(&mut self, walls: impl IntoIterator<Item = Edge>, ink: Ink) {
        let runs = Run::joining(walls);
        for (width, ink) in [(2.6 * WALL_WIDTH, ink), (0.8 * WALL_WIDTH, Ink::Text)] {
            self.extend(Layer::Walls, runs.iter().map(|&run| Shape::bar(run, width, ink)));
        }
    }

    /// A whole ring for a legal target and a broken one for any other in sight, with "+4" for cover.
    pub fn enemy(&mut self, sighting: &Sighting, standing: Standing) {
        let space = sighting.target.space();
        if standing.legality.is_legal() {
            self.ring(space, Stroke::solid(0.09, Ink::Good));
        } else if sighting.in_sight() {
            self.ring(space, Stroke::dashed(0.09, Ink::Bad));
        }
        if sighting.has_cover() {
            self.tag(space, "+4", Ink::Warning);
        }
    }
}
