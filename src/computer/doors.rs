//! Holding a door open or shut.

use super::pulls::barred_doors;
use super::survey::{Post, Survey};
use super::worth::{POINT, Worth};
use super::{Advice, Chance, Why};
use crate::board::Piece;
use crate::game::{Command, DoorId, Event, UnitId};
use crate::grid::Square;

/// What it is worth that an ally need not stop to open a door.
const CLEAR_WAY: Worth = POINT / 2;

/// Opens a door that is in an ally's way, and shuts one that gives the enemy the better shots.
pub fn hold(survey: &Survey<'_>, unit: UnitId, chance: &mut Chance) -> Advice {
    let (table, side) = (survey.table, survey.table[unit].side);
    let balance = |events: &[Event]| {
        let after = table.supposing(events);
        survey.of(&after).balance(side)
    };
    let unheld = table.doors_at_the_turns_end();
    let will_be_open = |door: DoorId| {
        let moves = unheld
            .iter()
            .any(|it| matches!(*it, Event::DoorMoved { door: moved, .. } if moved == door));
        table.state().doors[door.0].open != moves
    };
    let (mut choices, mut plain, mut ways) = (Vec::new(), None, None);
    for command in table.options() {
        if let Command::HoldDoor { door, open } = command
            && open != will_be_open(door)
        {
            let is_in_the_way =
                ways.get_or_insert_with(|| in_the_way(survey, unit)).contains(&door);
            let for_the_way = if !is_in_the_way {
                0
            } else if open {
                CLEAR_WAY
            } else {
                -CLEAR_WAY
            };
            if !open || is_in_the_way {
                let held = balance(&[&unheld[..], &[Event::DoorMoved { door, open }]].concat());
                let gain = held - *plain.get_or_insert_with(|| balance(&unheld)) + for_the_way;
                let why = if open { Why::OpensTheWay } else { Why::Safer };
                choices.push((gain, Advice { command, why }));
            }
        }
    }
    chance.best(choices).filter(|&(gain, _)| gain > 0).map_or(Advice::PASS, |(_, advice)| advice)
}

/// The doors that an ally with no target would pass in its next move toward the enemy.
fn in_the_way(survey: &Survey<'_>, unit: UnitId) -> Vec<DoorId> {
    let (table, state, mut doors) = (survey.table, survey.table.state(), Vec::new());
    let side = table[unit].side;
    let is_idle = |it: &Post<'_>| {
        table[it.unit].card.damage > 0 && survey.greatest_threat(it.unit, None) == 0
    };
    let walker = Piece::bare(Square::new(0, 0));
    let network = &survey.atlas.ways(state, walker, barred_doors(table)).network;
    let to_them =
        network.costs_to(survey.posts(side.opponent()).flat_map(|it| it.piece.space().squares()));
    for Post { piece, .. } in survey.posts(side).filter(is_idle) {
        let to_it = network.costs_to(piece.space().squares());
        let whole_way = piece.space().squares().map(|at| to_them[at]).min().unwrap_or(0);
        let is_passed = |at: Square| {
            to_it.get(at).is_some_and(|&cost| {
                cost < 2 * piece.traits.speed && cost.saturating_add(to_them[at]) <= whole_way
            })
        };
        doors.extend(state.door_ids().filter(|door| {
            let mut edges = state.sheet.map.doors[door.0].run.edges();
            edges.any(|edge| edge.squares().into_iter().all(is_passed))
        }));
    }
    doors
}

/// Whether a door would shut if this figure left.
pub fn keeps_one_open(survey: &Survey<'_>, unit: UnitId) -> bool {
    let (table, state) = (survey.table, survey.table.state());
    let mut doors = state.door_ids().zip(survey.atlas.squares_at_doors());
    doors.any(|(door, squares)| {
        let mut keepers = squares.iter().filter_map(|&at| table.unit_at(at)).peekable();
        state.doors[door.0].open
            && state.kept(door).is_none()
            && keepers.peek().is_some()
            && keepers.all(|it| it == unit)
    })
}
