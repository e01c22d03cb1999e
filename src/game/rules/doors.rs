//! Doors in a game: the check at a turn's end, and the abilities that hold or blow them.

use super::require;
use crate::ability::Rule;
use crate::game::sequel::Sequel;
use crate::game::{Command, DoorId, Event, Refusal, State, Table, UnitId};
use crate::grid::Edge;

impl State {
    /// How a door is kept, whoever is at it.
    ///
    /// Reading: of two Overrides on one door the later wins, and neither moves a door that the map
    /// or the players have fixed.
    pub fn kept(&self, door: DoorId) -> Option<bool> {
        let holds = self.holds.iter().filter(|hold| hold.door == door);
        let strongest = holds.max_by_key(|hold| !hold.yields);
        self.doors[door.0].fixed.or(strongest.map(|hold| hold.open))
    }
}

impl Table {
    fn edges_of(&self, door: DoorId) -> impl Iterator<Item = Edge> {
        self.layout().map().doors[door.0].run.edges()
    }

    /// Whether a big figure stands across it, so that it can't shut.
    pub(super) fn is_straddled(&self, door: DoorId) -> bool {
        self.edges_of(door).any(|edge| match edge.squares().map(|square| self.unit_at(square)) {
            [Some(one), Some(other)] => one == other,
            _ => false,
        })
    }

    pub(super) fn move_door(&self, door: DoorId, open: bool) -> Option<Event> {
        let open = open || self.is_straddled(door);
        (open != self.state.doors[door.0].open).then_some(Event::DoorMoved { door, open })
    }

    pub(super) fn check_doors(&self) -> Sequel {
        let doors = self.state.door_ids().zip(self.squares_at_doors.iter());
        Sequel::default().events(doors.filter_map(|(door, squares)| {
            let is_attended = squares.iter().any(|&square| self.unit_at(square).is_some());
            self.move_door(door, self.state.kept(door).unwrap_or(is_attended))
        }))
    }

    pub(in crate::game) fn door_holds(&self, unit: UnitId) -> Vec<Command> {
        let is_able = self.obeys(unit, Rule::HoldsDoors) || self.obeys(unit, Rule::OpensDoors);
        if !is_able || !self[unit].in_play() {
            return Vec::new();
        }
        let wishes = self.state.door_ids().flat_map(|door| [(door, true), (door, false)]);
        let allowed = wishes.filter(|&(door, open)| self.hold_door(unit, door, open).is_ok());
        allowed.map(|(door, open)| Command::HoldDoor { door, open }).collect()
    }

    /// Reading: a figure sees a door if it sees a square that lies along it.
    pub(super) fn hold_door(
        &self,
        unit: UnitId,
        door: DoorId,
        open: bool,
    ) -> Result<Sequel, Refusal> {
        let yields = !self.obeys(unit, Rule::HoldsDoors);
        require(!yields || (open && self.obeys(unit, Rule::OpensDoors)), Refusal::OnlyOpens)?;
        let is_seen = |at| {
            self.layout().dimensions().contains(at)
                && self.seen_by(unit).is_some_and(|seen| seen.contains(at))
        };
        require(self.edges_of(door).flat_map(Edge::squares).any(is_seen), Refusal::DoorUnseen)?;
        require(self.state.doors[door.0].fixed.is_none(), Refusal::DoorFixed)?;
        Ok(Event::DoorHeld { unit, door, open, yields }.into())
    }

    pub(super) fn release_door(&self, unit: UnitId) -> Option<Event> {
        self.state
            .holds
            .iter()
            .any(|hold| hold.unit == unit)
            .then_some(Event::DoorReleased { unit })
    }

    /// Reading: a Satchel Charge opens its door at once, and not at the turn's end.
    pub(super) fn demolish(&self, unit: UnitId, door: DoorId) -> Result<Vec<Event>, Refusal> {
        let is_at =
            self.squares_at_doors[door.0].iter().any(|&square| self.unit_at(square) == Some(unit));
        require(is_at, Refusal::NotAtDoor(unit))?;
        require(self.state.doors[door.0].fixed != Some(true), Refusal::DoorFixed)?;
        Ok([Event::DoorFixed { door, open: Some(true) }]
            .into_iter()
            .chain(self.move_door(door, true))
            .collect())
    }
}
