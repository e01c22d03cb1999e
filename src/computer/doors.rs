//! Holding a door open or shut.

use super::outlook::barred_doors;
use super::survey::Survey;
use super::worth::{POINT, Worth, percent};
use super::{Advice, Chance, Why};
use crate::game::{Command, DoorId, Event, UnitId};
use crate::grid::{Edge, Square};

/// What it is worth that an ally need not stop to open a door.
const CLEAR_WAY: Worth = POINT;

/// Opens a door that is in an ally's way or gives its side the better shots, and shuts one that
/// gives those to the enemy.
pub fn hold(survey: &Survey<'_>, unit: UnitId, chance: &mut Chance) -> Advice {
    let (table, side) = (survey.table, survey.table[unit].side);
    let balance = |events: &[Event]| {
        let after = table.supposing(events);
        let after = survey.of(&after);
        percent(after.peril(side.opponent()), 70) - percent(after.peril(side), survey.style.caution)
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
            if !open || is_in_the_way || survey.style.looks_ahead {
                let held = balance(&[&unheld[..], &[Event::DoorMoved { door, open }]].concat());
                let gain = held - *plain.get_or_insert_with(|| balance(&unheld)) + for_the_way;
                let why = if open { Why::OpensTheWay } else { Why::Safer };
                choices.push((gain, Advice { command, why }));
            }
        }
    }
    chance.best(choices).filter(|&(gain, _)| gain > 0).map_or(Advice::PASS, |(_, advice)| advice)
}

/// The doors that a figure of this side would pass in its next move toward the enemy.
fn in_the_way(survey: &Survey<'_>, unit: UnitId) -> Vec<DoorId> {
    let (table, state) = (survey.table, survey.table.state());
    let Some(post) = survey.post(unit) else { return Vec::new() };
    let ways =
        survey.atlas.ways(state, crate::board::Piece::bare(post.piece.at), barred_doors(table));
    let squares = |side| survey.posts(side).map(|it| it.piece.space()).flat_map(|it| it.squares());
    let side = table[unit].side;
    let [to_us, to_them] = [side, side.opponent()].map(|side| ways.network.costs_to(squares(side)));
    let farthest = squares(side).map(|at| to_them[at]).max().unwrap_or(0);
    let is_passed = |at: Square| {
        to_us.get(at).is_some_and(|&cost| {
            cost < 2 * post.piece.traits.speed && cost.saturating_add(to_them[at]) <= farthest
        })
    };
    let is_on_the_way = |door: &DoorId| {
        state.sheet.map.doors[door.0]
            .run
            .edges()
            .map(Edge::squares)
            .any(|both| both.into_iter().all(is_passed))
    };
    state.door_ids().filter(is_on_the_way).collect()
}
