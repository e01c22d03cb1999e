//! What the players have picked and not yet played.

use crate::game::{Command, Decision, DoorId, Game, Origin, Override, Table, Target, UnitId};
use crate::grid::Square;
use crate::scene::{Spot, square_at};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tool {
    #[default]
    Play,
    /// Asks the referee, and changes nothing.
    Measure,
    Override,
}

/// What takes over the next click on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextClick {
    Use(Origin),
    Waypoint,
    AttackByHand(UnitId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    pub tool: Tool,
    /// Whether the log takes the place of the tool's panel.
    pub shows_log: bool,
    /// The figure whose card is shown, if not the active one.
    pub unit: Option<UnitId>,
    /// The door that is being overridden.
    pub door: Option<DoorId>,
    /// Whether a click on a door holds it shut, and not open.
    pub holds_shut: bool,
    pub next_click: Option<NextClick>,
    pub waypoints: Vec<Square>,
    /// The two ends of a measurement.
    pub from: Option<Square>,
    pub to: Option<Square>,
}

impl Picks {
    /// Whether the move is the computer's, so that a click can only pick a figure to look at.
    pub fn only_watches(&self, game: &Game) -> bool {
        self.tool == Tool::Play && game.asks_the_computer()
    }

    pub fn places_figures(&self, table: &Table) -> bool {
        self.tool == Tool::Override
            || matches!(
                table.decision(),
                Decision::Deploy(_) | Decision::Reserves(_) | Decision::Put(_)
            )
    }

    /// The figure that a click on an empty square would send there.
    pub fn mover(&self, table: &Table) -> Option<UnitId> {
        match table.decision() {
            _ if self.tool == Tool::Measure => None,
            Decision::Put(put) if self.tool == Tool::Play => Some(put.unit),
            Decision::Reserves(reserves) if self.tool == Tool::Play => {
                let picked = self.unit.filter(|unit| reserves.added.contains(unit));
                picked.or(reserves.added.last().copied())
            }
            _ if self.places_figures(table) => self.unit,
            Decision::Act(unit) | Decision::ExtraMove(unit) => Some(unit),
            _ => None,
        }
    }

    /// The doors among `options` that a click would now pick.
    pub fn doors_on_offer(&self, options: &[Command]) -> impl Iterator<Item = DoorId> {
        options.iter().filter_map(|option| match *option {
            _ if self.tool != Tool::Play => None,
            Command::HoldDoor { door, open } if open != self.holds_shut => Some(door),
            Command::Use(power, Target::Door(door))
                if self.next_click == Some(NextClick::Use(power)) =>
            {
                Some(door)
            }
            _ => None,
        })
    }

    /// The top left square of the mover, were its middle at `spot`.
    pub fn anchor(&self, table: &Table, spot: Spot) -> Square {
        let width = self.mover(table).map_or(1, |unit| table[unit].card.size.width());
        // The nudge makes the middle of a square mean that square, whatever the rounding.
        let at =
            square_at(spot.map(|along| {
                along - (width - 1) as f32 / 2.0 + if width == 2 { 0.05 } else { 0.0 }
            }));
        Square::new(at.x.max(0), at.y.max(0))
    }

    /// The command that sends the mover to `to`.
    pub fn sending(&self, table: &Table, unit: UnitId, to: Square) -> Command {
        match self.tool {
            Tool::Override => Command::Override(Override::Place(unit, to)),
            _ if self.places_figures(table) => Command::Place(unit, to),
            _ => Command::Move { via: self.waypoints.clone(), to },
        }
    }
}
