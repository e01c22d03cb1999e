//! What the referee's panels and clicks ask for, beyond another pick.

use super::setup::Change;
use crate::grid::Square;

pub enum Request {
    Change(Change),
    AddWaypoint(Square),
    /// The one that is being ruled on.
    MakeMove,
    EndTurn,
    NewPosition,
}
