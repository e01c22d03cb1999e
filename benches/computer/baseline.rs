//! The plain player that the computer is measured against: it walks to the nearest enemy and attacks.

use coverline::board::{Board, Mover, Piece};
use coverline::game::{Command, Decision, Event, Place, Table, UnitId, steps_between};
use coverline::grid::{Grid, Square};

/// It stays where it is set up, starts when it may, and activates the figure nearest to an enemy.
/// It takes every reaction on offer, such as an attack of opportunity, a block or a reroll.
pub fn command(table: &Table) -> Option<Command> {
    let options = table.options();
    let first = || options.first().cloned().or_else(|| table.offers().into_iter().next());
    match table.decision() {
        Decision::Roll(_) => None,
        Decision::Deploy(_) => Some(Command::Ready),
        Decision::Activate(side) => {
            let nearest = |&unit: &UnitId| table.enemies(unit).map(|it| gap(table, unit, it)).min();
            table.ready(side).min_by_key(nearest).map(Command::Activate)
        }
        Decision::Act(unit) => {
            attack(table, unit).or_else(|| walk(table, unit)).or(Some(Command::Pass))
        }
        Decision::HoldDoor(_) | Decision::ExtraMove(_) => Some(Command::Pass),
        _ => first(),
    }
}

fn gap(table: &Table, unit: UnitId, other: UnitId) -> Option<u32> {
    Some(steps_between(table[unit].space?, table[other].space?))
}

/// On the nearest legal target, for as long as it has attacks.
fn attack(table: &Table, unit: UnitId) -> Option<Command> {
    let targets = table.enemies(unit).filter(|&enemy| table.accepts(&Command::Attack(enemy)));
    targets.min_by_key(|&enemy| gap(table, unit, enemy)).map(Command::Attack)
}

/// By the shortest way, through doors: to a square that it can attack from, or else as far as it can.
fn walk(table: &Table, unit: UnitId) -> Option<Command> {
    let (piece, must_move) = (table.piece(unit)?, !table.accepts(&Command::Pass));
    if !table.state().turn_of(unit)?.is_fresh() && !must_move {
        return None;
    }
    let costs = ways_to_enemies(table, unit, piece);
    let mut places = table.destinations();
    places.retain(|&(to, _)| must_move || costs[to] < costs[piece.at]);
    places.sort_by_key(|&(to, cost)| (costs[to], cost));
    let can_attack_from = |&&(to, cost): &&(Square, u32)| {
        let (space, is_in_time) =
            (piece.size.space(to), Some(cost) <= table.squares_before_attack());
        let is_seen = |enemy| table.seen_by(enemy).is_some_and(|seen| seen.meets(space));
        let moved = || [Event::Moved { unit, path: vec![Place(space)], cost: cost as u16 }];
        is_in_time
            && table.enemies(unit).any(is_seen)
            && attack(&table.supposing(&moved()), unit).is_some()
    };
    places.iter().find(can_attack_from).or(places.first()).map(|&(to, _)| Command::move_to(to))
}

fn ways_to_enemies(table: &Table, unit: UnitId, mut piece: Piece) -> Grid<u32> {
    let empty = Board::new(table.state().sheet.clone());
    let open = empty.with_doors(|door| table.state().doors[door].fixed != Some(false));
    piece.figure = None;
    let is_beside = |&at: &Square| {
        let mut spaces = table.enemies(unit).filter_map(|enemy| table[enemy].space);
        spaces.any(|space| open.walls().adjacent(piece.size.space(at), space))
    };
    Mover::new(&open, piece).network().costs_to(open.dimensions().squares().filter(is_beside))
}
