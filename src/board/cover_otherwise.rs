//! The geometry that only the other readings of cover need.

use super::Walls;
use crate::geometry::Hull;
use crate::grid::{Area, Corner, Edge, Offset, Square};
use crate::map::Map;

/// The edges and squares that lines from `apex` to `target` touch between their ends. Some of
/// them are passed through too.
pub(super) fn touched(apex: Corner, target: Area) -> (Vec<Edge>, Vec<Square>) {
    // Only the cone's sides can touch without passing through, and they run to the vertices.
    let (mut edges, mut squares) = (Vec::new(), Vec::new());
    for vertex in target.vertices() {
        let (step, mut at) = (least_step(vertex - apex), apex);
        while !target.touches(at) {
            if step.steps() == 1 {
                edges.push(Edge::leaving(at, step));
                squares.extend(Edge::leaving(at, step).squares());
            }
            if at != apex {
                edges.extend(Edge::meeting_at(at));
                squares.extend(at.squares());
            }
            at = at + step;
        }
    }
    (edges, squares)
}

/// The step from one grid corner to the next on a line in the direction of `whole`.
fn least_step(whole: Offset) -> Offset {
    let (mut a, mut b) = (whole.x.abs(), whole.y.abs());
    while b != 0 {
        (a, b) = (b, a % b);
    }
    Offset::new(whole.x / a.max(1), whole.y / a.max(1))
}

/// Whether lines from `apex` to `target` still pass through `wall` once bevels have cut its ends.
pub(super) fn outlasts_bevels(
    map: &Map,
    walls: &Walls,
    wall: Edge,
    apex: Corner,
    target: Area,
) -> bool {
    // In half squares, so that the middle of an edge is a corner.
    let doubled = |corner: Corner| Corner::new(2 * corner.x, 2 * corner.y);
    let middle = |edge: Edge| doubled(edge.start) + edge.axis.step();
    let [near, _, far, _] = target.vertices().map(doubled);
    let cone = Hull::cone(doubled(apex), Area::between(near, far));
    wall.ends().into_iter().any(|end| {
        let others: Vec<Edge> = walls.at(end).filter(|&other| other != wall).collect();
        let runs_to = match others[..] {
            [other] if other.axis != wall.axis && map.bevels.contains(&end) => middle(other),
            _ => doubled(end),
        };
        cone.meets(middle(wall), runs_to)
    })
}
