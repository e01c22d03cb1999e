//! From the pointer's trail to the squares, edges and corners that it means.

use super::{Brush, Pen, Tool};
use crate::grid::{
    Area, Axis, Corner, Dimensions, Edge, EdgeSet, Offset, Square, SquareSet, Transform,
};
use crate::map::{Map, Terrain};
use crate::scene::{Spot, nearest_edge, spot, square_at};

/// How far the pointer must be from a wall's tip, in squares, to draw it on or to turn it.
const GO_ON: f32 = 0.55;
const TURN: f32 = 0.72;

/// What a stroke acts on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub squares: SquareSet,
    pub edges: EdgeSet,
    pub corners: Vec<Corner>,
}

impl Footprint {
    pub(super) fn empty(dimensions: Dimensions) -> Self {
        Self {
            squares: SquareSet::new(dimensions),
            edges: EdgeSet::new(dimensions),
            corners: Vec::new(),
        }
    }

    pub(super) fn add_image_of(&mut self, other: &Self, transform: Transform) {
        self.squares.extend(other.squares.iter().map(|square| transform.square(square)));
        self.edges.extend(other.edges.iter().map(|edge| transform.edge(edge)));
        self.corners.extend(other.corners.iter().map(|&corner| transform.corner(corner)));
    }
}

pub(super) fn nearest_corner([x, y]: Spot) -> Corner {
    Corner::new(x.round() as i32, y.round() as i32)
}

/// The spot moved straight onto the nearest wall of its square, since that is where doors go.
pub(super) fn onto_a_wall(map: &Map, [x, y]: Spot) -> Spot {
    let sides = [[x, y.floor()], [x.floor() + 1.0, y], [x, y.floor() + 1.0], [x.floor(), y]];
    let distance = |spot: &Spot| (spot[0] - x).abs() + (spot[1] - y).abs();
    let walled = sides
        .into_iter()
        .zip(Edge::round(square_at([x, y])))
        .filter(|(spot, edge)| map.walls.contains(*edge) && distance(spot) < 0.45);
    walled
        .map(|(spot, _)| spot)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or([x, y])
}

/// The trail with points added, so that no two in a row are far apart however fast it was drawn.
pub(super) fn dense(trail: &[Spot]) -> impl Iterator<Item = Spot> {
    let between = trail.windows(2).flat_map(|pair| {
        let ([x, y], [dx, dy]) = (pair[0], [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]]);
        let count = (dx.abs().max(dy.abs()) * 8.0).ceil();
        (1..=count as u32)
            .map(move |step| [x + dx * step as f32 / count, y + dy * step as f32 / count])
    });
    trail.first().copied().into_iter().chain(between)
}

/// The squares that the trail runs over, each sharing a side with the one before.
pub(super) fn squares_along(trail: &[Spot]) -> Vec<Square> {
    let mut squares: Vec<Square> = Vec::new();
    for square in dense(trail).map(square_at) {
        if let Some(&last) = squares.last().filter(|&&last| (square - last).steps() == 2) {
            squares.push(Square::new(square.x, last.y));
        }
        if squares.last() != Some(&square) {
            squares.push(square);
        }
    }
    squares
}

/// The unbroken line of edges that follows the trail. Going back along it takes edges off again.
pub(super) fn edges_along(trail: &[Spot]) -> Vec<Edge> {
    let mut path = vec![nearest_corner(trail[0])];
    for [x, y] in dense(trail) {
        let tip = path[path.len() - 1];
        let before = path.len().checked_sub(2).map(|index| path[index]);
        let [dx, dy] = [x - spot(tip)[0], y - spot(tip)[1]];
        let (step, distance) = if dx.abs() >= dy.abs() {
            (Offset::new(dx.signum() as i32, 0), dx.abs())
        } else {
            (Offset::new(0, dy.signum() as i32), dy.abs())
        };
        let is_a_turn = before.is_some_and(|before| (before.x == tip.x) != (step.x == 0));
        if distance > if is_a_turn { TURN } else { GO_ON } {
            if before == Some(tip + step) { _ = path.pop() } else { path.push(tip + step) }
        }
    }
    match path[..] {
        [_] => vec![nearest_edge(trail[0]).0],
        _ => path.windows(2).map(|pair| Edge::leaving(pair[0], pair[1] - pair[0])).collect(),
    }
}

/// The straight row of edges that a drag from `start` to `end` runs along.
pub(super) fn edges_in_line(start: Spot, end: Spot) -> Vec<Edge> {
    let [dx, dy] = [(end[0] - start[0]).abs(), (end[1] - start[1]).abs()];
    if dx.max(dy) < GO_ON {
        return vec![nearest_edge(start).0];
    }
    let (axis, along) = if dx >= dy { (Axis::Horizontal, 0) } else { (Axis::Vertical, 1) };
    // A drag that overshoots a corner a little does not take the next edge.
    let first = (start[along].min(end[along]) + 0.25).floor() as i32;
    let last = (start[along].max(end[along]) - 0.25).floor() as i32;
    let line = nearest_corner(start);
    let start = |at| if along == 0 { Corner::new(at, line.y) } else { Corner::new(line.x, at) };
    (first..=last).map(|at| Edge { start: start(at), axis }).collect()
}

/// The squares from one spot's to another's.
pub(super) fn rectangle(start: Spot, end: Spot) -> Area {
    Area::from(square_at(start)).union(square_at(end).into())
}

/// The room that a drag outlines. From near a corner it runs corner to corner, else square to square.
pub(super) fn room(start: Spot, end: Spot) -> Area {
    let snapped = Area::between(nearest_corner(start), nearest_corner(end));
    let starts_on_a_corner = start.iter().all(|value| (value - value.round()).abs() < 0.3);
    if starts_on_a_corner && !snapped.is_empty() { snapped } else { rectangle(start, end) }
}

/// The squares that the pen's brush covers.
pub(super) fn brushed(pen: Pen, trail: &[Spot], map: &Map) -> SquareSet {
    let (start, dimensions) = (square_at(trail[0]), map.dimensions());
    match pen.brush {
        Brush::Freehand => SquareSet::of(dimensions, squares_along(trail)),
        Brush::Rectangle => {
            SquareSet::of(dimensions, rectangle(trail[0], trail[trail.len() - 1]).squares())
        }
        Brush::Fill if pen.tool == Tool::Zone => flood(map, start, |it| it != Terrain::Solid),
        Brush::Fill => flood(map, start, |it| it == map.terrain_at(start)),
    }
}

/// The squares that can be reached from `start` over squares that `belong`, crossing no wall or door.
fn flood(map: &Map, start: Square, belongs: impl Fn(Terrain) -> bool) -> SquareSet {
    let (dimensions, doors) = (map.dimensions(), map.door_edges());
    let mut alike =
        SquareSet::of(dimensions, dimensions.squares().filter(|&at| belongs(map.terrain[at])));
    let divides = |edge| map.walls.contains(edge) || doors.contains(edge);
    SquareSet::of(dimensions, alike.take_region(start, divides))
}
