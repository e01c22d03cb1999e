//! What a game draws on the board.

use std::collections::BTreeSet;

use super::picks::{NextClick, Picks, Tool};
use super::situation::Situation;
use crate::board::Allowance;
use crate::game::{Command, Decision, Die, Put, Target, UnitId};
use crate::grid::Square;
use crate::map::Side;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke, centre};

pub fn of(situation: &Situation, picks: &Picks) -> Scene {
    let (table, mut marks) = (situation.table(), Scene::default());
    let state = table.state();
    if matches!(table.decision(), Decision::Deploy(_)) {
        for side in Side::ALL {
            zone(&mut marks, &table.setup_zone(side));
        }
    } else if state.winning_score.is_some() {
        zone(&mut marks, &table.centre_zone());
    }
    if picks.tool == Tool::Play && !situation.game.asks_the_computer() {
        destinations(&mut marks, situation, picks);
        choices(&mut marks, situation, picks);
        doors(&mut marks, situation, picks);
    }
    marks.set_tokens(&situation.tokens());
    for (unit, ink) in [(picks.unit, Ink::Text), (table.actor(), Ink::Accent)] {
        if let Some(space) = unit.and_then(|unit| state[unit].space) {
            marks.ring(space, Stroke::solid(0.1, ink));
        }
    }
    for &waypoint in &picks.waypoints {
        marks.ring(waypoint.into(), Stroke::dashed(0.06, Ink::Text));
    }
    let lit = picks.door.map(|door| table.board().map().doors[door.0].run);
    marks.extend(Layer::Marks, lit.map(|run| Shape::bar(run, 0.6, Ink::Text.faded(0.7))));
    marks
}

/// Green where it could still attack, and blue beyond.
fn destinations(marks: &mut Scene, situation: &Situation, picks: &Picks) {
    let table = situation.table();
    let Some(unit) = picks.mover(table) else { return };
    let with_attack = match (picks.next_click, table.decision()) {
        (Some(NextClick::Use(_)), _) => return,
        (_, Decision::Act(_)) => table.squares_before_attack(),
        _ => None,
    };
    let places = match table.decision() {
        Decision::Put(_) | Decision::Reserves(_) => &situation.places_of(unit),
        _ => &situation.destinations,
    };
    for &(at, cost) in places {
        let tint = Scene::allowance_tint(if Some(cost) <= with_attack {
            Allowance::Single
        } else {
            Allowance::Double
        });
        // A big figure is sent by its middle, so that is where its places are shown.
        let [x, y] = centre(table.piece_on(unit, at).space());
        marks.add(
            Layer::Tint,
            Shape::Rect { min: [x - 0.5, y - 0.5], max: [x + 0.5, y + 0.5], fill: tint },
        );
    }
}

fn doors(marks: &mut Scene, situation: &Situation, picks: &Picks) {
    for door in picks.doors_on_offer(&situation.options) {
        let run = situation.board.map().doors[door.0].run;
        marks.add(Layer::Tint, Shape::bar(run, 0.8, Ink::Good.faded(0.6)));
    }
}

/// A ring round each figure that can be clicked.
fn choices(marks: &mut Scene, situation: &Situation, picks: &Picks) {
    let table = situation.table();
    let mut ring = |unit: UnitId, stroke| {
        if let Some(space) = table[unit].space {
            marks.ring(space, stroke);
        }
    };
    for option in &situation.options {
        match (option, picks.next_click, table.decision()) {
            (&Command::Use(ability, Target::Unit(unit)), Some(NextClick::Use(armed)), _)
                if ability == armed =>
            {
                ring(unit, Stroke::solid(0.1, Ink::Good));
            }
            (&Command::Combine(unit), _, Decision::Roll(Die::Attack(attack))) => {
                ring(
                    unit,
                    Stroke {
                        dashed: !attack.helpers.contains(&unit),
                        ..Stroke::solid(0.09, Ink::Good)
                    },
                );
            }
            (&(Command::Activate(unit) | Command::Attack(unit) | Command::Pick(unit)), None, _) => {
                ring(unit, Stroke::solid(0.09, Ink::Good));
            }
            _ => {}
        }
    }
    let decision = table.decision();
    if let (Decision::React(_) | Decision::Roll(Die::Save(_)), Some(unit)) =
        (decision, decision.figure())
        && !situation.options.contains(&Command::Pick(unit))
    {
        ring(unit, Stroke::solid(0.12, Ink::Bad));
    }
    match decision {
        Decision::ExtraMove(unit) | Decision::Put(&Put { unit, .. }) => {
            ring(unit, Stroke::solid(0.1, Ink::Accent))
        }
        _ => {}
    }
}

fn zone(marks: &mut Scene, squares: &BTreeSet<Square>) {
    marks.extend(
        Layer::Tint,
        squares.iter().map(|&at| Shape::area(at.into(), 0.0, Ink::Accent.faded(0.16))),
    );
}
