//! How a map treats each side.

use super::centre::{self, Vantage};
use super::cut::{Cut, DoorGraph};
use super::seen::Seen;
use super::ways::{Way, reach};
use crate::board::{Allowance, Board};
use crate::grid::{Square, SquareSet};
use crate::map::{DoorState, Side, Size, Traits};
use crate::overlay::{Arrival, First};
use crate::progress::{Cancelled, Progress};

/// What was found for one side. A [`Measure`](super::Measure) makes a number of each.
#[derive(Clone, Debug, PartialEq)]
pub struct SideReport {
    pub setup: Vec<Square>,
    /// The setup squares that some enemy setup square sees, with the doors as at the start.
    pub seen_at_start: Seen,
    /// Those seen once the enemy has moved up to 6, with those doors as they were.
    pub seen_after_a_move: Seen,
    /// To the nearest square of the centre, and of the enemy's setup, through open doors.
    pub to_centre: Way,
    pub to_enemy: Way,
    pub centre: Vec<Square>,
    /// The squares that the enemy gets to first and that see the centre, with doors open.
    pub vantages: Vec<Vantage>,
    /// The fewest doors that, held shut, keep it from the enemy, and from the centre.
    pub cut_from_enemy: Cut,
    pub cut_from_centre: Cut,
    /// For a figure of this size that starts on the setup, to next to the enemy's.
    pub large_across: Way,
    pub huge_across: Way,
}

/// Opens each door that is held open, or that a figure in either setup could open.
pub fn doors_at_start(board: &Board) -> Board {
    let map = board.map();
    let setups = Side::ALL.map(|side| map.setup_squares(side));
    let mut is_open: Vec<bool> = map.doors.iter().map(|it| it.state == DoorState::Open).collect();
    for (door, at) in board.squares_that_open_doors() {
        is_open[door] |= setups.iter().any(|setup| setup.contains(at));
    }
    board.with_doors(|door| is_open[door])
}

pub fn measure(
    at_start: &Board,
    arrival: &Arrival,
    progress: &Progress,
) -> Result<[SideReport; 2], Cancelled> {
    let (map, open) = (at_start.map(), at_start.with_doors(|_| true));
    let (centre, graph) = (map.centre_squares(), DoorGraph::new(&open));
    let report = |side: Side| {
        let [setup, enemy] = &[side, side.opponent()].map(|side| map.setup_squares(side));
        let seen_after = |cost| {
            Seen::from(&reach(at_start, enemy, Size::Medium, cost), setup, at_start, progress)
        };
        let is_the_enemys = |&at: &_| arrival.first_at(at) == Some(First::Side(side.opponent()));
        let enemy_half = map.dimensions().squares().filter(is_the_enemys);
        let enemy_half = SquareSet::of(map.dimensions(), enemy_half);
        let everywhere = reach(&open, setup, Size::Medium, u32::MAX);
        Ok(SideReport {
            setup: setup.iter().collect(),
            seen_at_start: seen_after(0)?,
            seen_after_a_move: seen_after(Allowance::Single.squares(Traits::default()))?,
            to_centre: Way::to(&everywhere, |at| centre.contains(at)),
            to_enemy: Way::to(&everywhere, |at| enemy.contains(at)),
            centre: centre.iter().collect(),
            vantages: centre::vantages(&open, &centre, &enemy_half, progress)?,
            cut_from_enemy: graph.cut(setup, enemy),
            cut_from_centre: graph.cut(setup, &centre),
            large_across: Way::across(&open, setup, enemy, Size::Large),
            huge_across: Way::across(&open, setup, enemy, Size::Huge),
        })
    };
    Ok([report(Side::Rebel)?, report(Side::Imperial)?])
}
