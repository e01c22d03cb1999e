//! How a map treats each side.

use super::cut::DoorGraph;
use crate::board::{Allowance, Board, ClearLines, Mover, Piece, Reach};
use crate::grid::{Area, Run, Square, SquareSet};
use crate::map::{DoorState, Size, Traits};
use crate::progress::{Cancelled, Progress};

#[derive(Clone, Debug, PartialEq)]
pub struct SideReport {
    pub setup: Vec<Square>,
    /// The setup squares that some enemy setup square sees, with every door open that a figure in
    /// either setup could open.
    pub seen_at_start: Vec<Square>,
    /// Those seen once the enemy has moved up to 6, with those doors as they were.
    pub seen_after_a_move: Vec<Square>,
    /// The nearest square of the centre, and of the enemy's setup, with the cost of moving there
    /// through open doors.
    pub to_centre: Option<(Square, u32)>,
    pub to_enemy: Option<(Square, u32)>,
    pub centre: Vec<Square>,
    /// How many squares on the enemy's half see a centre square, on average, with doors open. The
    /// enemy's half is what it reaches at less cost.
    pub centre_exposure: f64,
    /// The percentage of those shots in which the target has cover, if there are any.
    pub centre_cover: Option<u32>,
    /// The fewest doors that, held shut, keep it from the enemy, and from the centre.
    pub doors_to_cut_off: Option<Vec<Run>>,
    pub doors_to_bar_centre: Option<Vec<Run>>,
    /// Whether a figure of this size that starts on the setup can get next to the enemy's.
    pub large_gets_across: bool,
    pub huge_gets_across: bool,
}

pub fn measure(
    board: &Board,
    setups: &[SquareSet; 2],
    progress: &Progress,
) -> Result<[SideReport; 2], Cancelled> {
    let (map, open) = (board.map(), board.with_doors(|_| true));
    let mut may_open = vec![false; map.doors.len()];
    for (door, at) in board.squares_that_open_doors() {
        may_open[door] |= setups.iter().any(|setup| setup.contains(at));
    }
    let at_start =
        board.with_doors(|door| may_open[door] || map.doors[door].state == DoorState::Open);
    let (centre, graph) = (map.centre_squares(), DoorGraph::new(&open));
    let reaches = [0, 1].map(|side| reach(&open, &setups[side], Size::Medium, u32::MAX));

    let report = |own: usize, enemy: usize| {
        let setup = &setups[own];
        let first_move = reach(
            &at_start,
            &setups[enemy],
            Size::Medium,
            Allowance::Single.squares(Traits::default()),
        );
        let first_move =
            SquareSet::of(map.dimensions(), first_move.destinations().map(|(at, _)| at));
        let (mut seen_at_start, mut seen_after_a_move) = (Vec::new(), Vec::new());
        for at in setup.iter() {
            progress.check()?;
            let mut seen = at_start.walls().seen_from(at.into());
            seen.set(at, false);
            seen.intersect(&first_move);
            if !seen.is_empty() {
                seen_after_a_move.push(at);
            }
            seen.intersect(&setups[enemy]);
            if !seen.is_empty() {
                seen_at_start.push(at);
            }
        }

        let cost = |side: usize, at| reaches[side].cost_to(at).unwrap_or(u32::MAX);
        let enemy_half = map.dimensions().squares().filter(|&at| cost(enemy, at) < cost(own, at));
        let (shots, covered) =
            shots_into(&open, &centre, &SquareSet::of(map.dimensions(), enemy_half), progress)?;
        let nearest = |squares: &SquareSet| {
            squares
                .iter()
                .filter_map(|at| Some((at, reaches[own].cost_to(at)?)))
                .min_by_key(|&(_, cost)| cost)
        };
        let cut = |from| {
            Some(
                graph
                    .fewest_doors(setup, from)?
                    .into_iter()
                    .map(|door| map.doors[door].run)
                    .collect(),
            )
        };
        let gets_across = |size: Size| {
            let is_next_to_enemy = |at| {
                size.space(at).grown(1).squares().any(|near| {
                    setups[enemy].contains(near)
                        && (size.space(at).contains(near)
                            || open.walls().adjacent(size.space(at), near.into()))
                })
            };
            reach(&open, setup, size, u32::MAX).destinations().any(|(at, _)| is_next_to_enemy(at))
        };
        Ok(SideReport {
            setup: setup.iter().collect(),
            seen_at_start,
            seen_after_a_move,
            to_centre: nearest(&centre),
            to_enemy: nearest(&setups[enemy]),
            centre: centre.iter().collect(),
            centre_exposure: (10.0 * shots as f64 / centre.len().max(1) as f64).round() / 10.0,
            centre_cover: (100 * covered + shots / 2)
                .checked_div(shots)
                .map(|percent| percent as u32),
            doors_to_cut_off: cut(&setups[enemy]),
            doors_to_bar_centre: cut(&centre),
            large_gets_across: gets_across(Size::Large),
            huge_gets_across: gets_across(Size::Huge),
        })
    };
    Ok([report(0, 1)?, report(1, 0)?])
}

/// From every place where a figure of `size` fits with part of its base on `setup`.
fn reach<'a>(board: &'a Board, setup: &SquareSet, size: Size, limit: u32) -> Reach<'a> {
    let piece = Piece { size, ..Piece::bare(Square::new(0, 0)) };
    let starts = board
        .dimensions()
        .squares()
        .filter(|&at| setup.meets(size.space(at)) && board.fit(piece.moved_to(at)).is_ok());
    Mover::new(board, piece).reach_from(starts, limit)
}

/// How many pairs of an attacker's square and a target's are in sight, and how many have cover.
fn shots_into(
    board: &Board,
    targets: &SquareSet,
    attackers: &SquareSet,
    progress: &Progress,
) -> Result<(usize, usize), Cancelled> {
    let Some(bounds) = Area::holding(targets.iter()) else { return Ok((0, 0)) };
    let walls = board.walls();
    let mut in_sight = SquareSet::new(board.dimensions());
    for target in targets.iter() {
        progress.check()?;
        in_sight.unite(&walls.seen_from(target.into()));
    }
    in_sight.intersect(attackers);

    // Cover is found for all targets at once: pair by pair, each would cost the length of its line.
    let mut clear_lines = ClearLines::towards(board, Piece::bare(bounds.at()), bounds);
    let (mut shots, mut covered) = (0, 0);
    for at in in_sight.iter() {
        progress.check()?;
        let mut seen = walls.seen_from(at.into());
        seen.set(at, false);
        seen.intersect(targets);
        shots += seen.len();
        for near in Area::from(at).grown(1).squares() {
            if walls.adjacent(at.into(), near.into()) {
                seen.set(near, false);
            }
        }
        for clear in clear_lines.from(Piece::bare(at)) {
            seen.subtract(&clear);
        }
        covered += seen.len();
    }
    Ok((shots, covered))
}
