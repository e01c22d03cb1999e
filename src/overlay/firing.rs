//! The places that a figure can move to in this turn and still legally attack one target from.

use crate::board::{Allowance, Board, Mover, Piece, Shooter, Standing};
use crate::grid::Square;

/// Sorts best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FiringPlace {
    pub target_has_cover: bool,
    /// Whether the target could shoot back without cover in its way.
    pub is_exposed: bool,
    /// The attacks of opportunity on the safest way there.
    pub provokes: usize,
    pub cost: u32,
    pub at: Square,
}

/// Best first. `target` is an enemy figure where it really stands.
pub fn firing_places(board: &Board, attacker: Piece, target: Piece) -> Vec<FiringPlace> {
    let budget = Allowance::Single.squares(attacker.traits);
    let reach = Mover::new(board, attacker).reach_within(budget);
    // There are fewer enemies than places, so each sighting is taken from the enemy's end.
    let aim = Shooter::new(board, target);
    let enemies: Vec<_> = board.enemies_of(attacker).map(|it| Shooter::new(board, it)).collect();
    let place = |moved: Piece| {
        let sighting = aim.sighted_by(moved);
        let is_a_rival = |enemy: &&Shooter<'_>| {
            board.walls().adjacent(moved.space(), enemy.piece().space())
                || (sighting.has_cover() && enemy.range_to(moved.space()) < sighting.range)
        };
        let rivals: Vec<_> =
            enemies.iter().filter(is_a_rival).map(|it| it.sighted_by(moved)).collect();
        if !Standing::among(moved, &sighting, &rivals).legality.is_legal() {
            return None;
        }
        let route = reach.safest_route(moved.at, budget, &[])?;
        Some(FiringPlace {
            target_has_cover: sighting.has_cover(),
            is_exposed: !board.has_cover(target, moved),
            provokes: route.provokes().count(),
            cost: route.cost(),
            at: moved.at,
        })
    };
    let moves = reach.destinations().map(|(at, _)| attacker.moved_to(at));
    let mut places: Vec<FiringPlace> =
        moves.filter(|moved| aim.seen().meets(moved.space())).filter_map(place).collect();
    places.sort_unstable();
    places
}
