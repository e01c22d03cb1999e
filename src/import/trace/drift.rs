//! Where the printed grid lies, which is never quite where the four corners put it.
//!
//! Every edge votes for the shifts at which it has a line. A shift may differ from its neighbour's
//! at a price, so a stray line of the art is outvoted, and a fold or a lens's bulge is followed.

use std::array;

use super::lines::Line;
use super::section::STEPS_PER_SQUARE;
use crate::grid::{Axis, Dimensions, Edge, Grid, Offset, Square};
use crate::import::Point;

/// How many steps the grid may be out, either way: a fold's fifth of a square, and loose corners.
const MOST_SHIFT: usize = 16;
const SHIFTS: usize = 2 * MOST_SHIFT + 1;
/// The votes that a step of change costs from one edge to the next of the same grid line.
const PRICE_ALONG: f32 = 0.5;
/// And from one grid line to the next, each of which has the votes of many edges by then.
const PRICE_ACROSS: f32 = 1.0;
/// What a step of shift costs by itself, so that with no votes there is none.
const PRICE: f32 = 0.01;
/// The strength at which a line has half a vote. Bold art gets little more than a faint grid.
const HALF_VOTE: f32 = 0.02;
/// The votes of a wall or a door, which is less often the art's than a grey line is.
const INK_VOTES: f32 = 2.0;

type Votes = [f32; SHIFTS];

pub struct Drift {
    /// For each axis, the squares by which the edges are out, each under the square that it starts.
    across: [Grid<f64>; 2],
}

impl Drift {
    /// `lines` are those that belong on their edge, and not beside it.
    pub fn find(dimensions: Dimensions, lines: impl IntoIterator<Item = (Edge, Line)>) -> Self {
        let distance =
            |shift: usize, offset: f32| (shift as f32 - MOST_SHIFT as f32 - offset).abs();
        let none: Votes = array::from_fn(|shift| -PRICE * distance(shift, 0.0));
        let mut votes = [Grid::filled(dimensions, none), Grid::filled(dimensions, none)];
        for (edge, line) in lines {
            if edge.squares().into_iter().any(|square| !dimensions.contains(square)) {
                // The rim of the sheet looks like a line, and has nothing to say about the grid.
                continue;
            }
            let most = if line.hue.is_some() { INK_VOTES } else { 1.0 };
            let weight = most * line.strength / (line.strength + HALF_VOTE);
            for (shift, vote) in votes[edge.axis as usize][edge.squares()[1]].iter_mut().enumerate()
            {
                *vote += weight * (1.0 - distance(shift, line.offset) / 2.0).max(0.0);
            }
        }
        let across = [Axis::Horizontal, Axis::Vertical].map(|axis| {
            let votes = shared(&votes[axis as usize], axis.step(), PRICE_ALONG);
            let votes = shared(&votes, axis.crosswise().step(), PRICE_ACROSS);
            Grid::from_fn(dimensions, |square| winner(&votes[square]))
        });
        Self { across }
    }

    /// How far right and down of its place `edge` is printed, in squares.
    pub fn at(&self, edge: Edge) -> Point {
        let area = self.across[0].dimensions().area();
        let square =
            Square::new(edge.start.x.min(area.right - 1), edge.start.y.min(area.bottom - 1));
        [Axis::Vertical, Axis::Horizontal].map(|axis| self.across[axis as usize][square])
    }
}

/// For each square and shift, the most votes that its row or column can get with that shift there.
fn shared(votes: &Grid<Votes>, step: Offset, price: f32) -> Grid<Votes> {
    let mut squares: Vec<Square> = votes.dimensions().squares().collect();
    let mut totals = votes.clone();
    for step in [step, -step] {
        let mut so_far = votes.clone();
        for &square in &squares {
            let Some(&before) = so_far.get(square + -step) else { continue };
            for (shift, vote) in carried(before, price).into_iter().enumerate() {
                so_far[square][shift] += vote;
                totals[square][shift] += vote;
            }
        }
        squares.reverse();
    }
    totals
}

/// What `votes` are worth next door: each shift's own, or another's less the price of the change.
fn carried(mut votes: Votes, price: f32) -> Votes {
    for shift in 1..SHIFTS {
        votes[shift] = votes[shift].max(votes[shift - 1] - price);
    }
    for shift in (1..SHIFTS).rev() {
        votes[shift - 1] = votes[shift - 1].max(votes[shift] - price);
    }
    let most = votes.into_iter().fold(f32::MIN, f32::max);
    votes.map(|vote| vote - most)
}

fn winner(votes: &Votes) -> f64 {
    let shift = (0..SHIFTS).max_by(|&a, &b| votes[a].total_cmp(&votes[b])).unwrap_or(MOST_SHIFT);
    (shift as f64 - MOST_SHIFT as f64) / f64::from(STEPS_PER_SQUARE)
}
