//! What a game's panels and clicks ask for, beyond another pick.

use crate::game::tournament::Clock;
use crate::game::{Command, Game, Practice, UnitId};
use crate::text::Message;
use crate::window::actions::Action;

pub enum Request {
    Play(Command),
    /// Take up a game that has been played on from this one.
    GoOnWith(Box<Game>),
    SetClock(Clock),
    SetPractice(Practice),
    CorrectCard(UnitId),
    /// Undo or redo until this many steps stand.
    GoTo(usize),
    /// Say why nothing happens.
    Tell(Message),
    Window(Action),
}
