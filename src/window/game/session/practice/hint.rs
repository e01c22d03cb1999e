//! A suggested command on the board.

use crate::game::{Command, Table, Target};
use crate::scene::{Ink, Layer, Scene, Shape};

pub fn draw(marks: &mut Scene, table: &Table, command: &Command) {
    let space = match *command {
        Command::Move { ref via, to } => table.plan(via, to).ok().map(|route| {
            if let Some(mover) = table.decision().figure().and_then(|unit| table.piece(unit)) {
                marks.route(table.board(), mover, &route);
            }
            route.end()
        }),
        Command::Place(unit, at) => {
            let space = table.piece_on(unit, at).space();
            marks.figure(space, table[unit].side, "", 0.5);
            if let Some(now) = table[unit].space {
                marks.light(now);
            }
            Some(space)
        }
        Command::Activate(unit)
        | Command::Attack(unit)
        | Command::Combine(unit)
        | Command::Pick(unit)
        | Command::Use(_, Target::Unit(unit)) => table[unit].space,
        Command::HoldDoor { door, .. } | Command::Use(_, Target::Door(door)) => {
            let run = table.board().map().doors[door.0].run;
            marks.add(Layer::Marks, Shape::bar(run, 0.8, Ink::Accent.faded(0.7)));
            None
        }
        _ => table.decision().figure().and_then(|unit| table[unit].space),
    };
    if let Some(space) = space {
        marks.light(space);
    }
}
