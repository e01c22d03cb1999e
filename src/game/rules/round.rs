//! Rounds: phases, and who is activated next.

use super::{Scope, require};
use crate::ability::{Quantity, Trigger};
use crate::game::phases::{self, USUAL_ACTIVATIONS};
use crate::game::sequel::Sequel;
use crate::game::task::{Rolls, Task};
use crate::game::{Event, Refusal, Table, UnitId};
use crate::map::Side;

impl Table {
    pub(super) fn begin_round(&self) -> Sequel {
        let round = self.state.round.saturating_add(1);
        Sequel::from(Event::RoundBegan { round }).then(Task::Initiative(Rolls::default()))
    }

    pub(super) fn moment(&self, on: Trigger, side: Side) -> Sequel {
        Sequel::default().offering(self.answers_among(self.state.squad(side), on, Scope::default()))
    }

    /// Reading: of the moves before a round, those of the starting side come first.
    pub(super) fn start(&self, side: Side) -> Sequel {
        let agreed = self.state.sheet.rules.first_phase_activations;
        let activations = phases::first_activations(agreed, self.activations(side));
        Sequel::from(Event::PhaseBegan { side, activations }).then_all([
            Task::Moment(Trigger::RoundStart, side),
            Task::Moment(Trigger::RoundStart, side.opponent()),
            Task::Moment(Trigger::FirstActivation, side),
        ])
    }

    fn side_values(&self, side: Side, quantity: Quantity) -> impl Iterator<Item = u16> {
        self.state.squad(side).flat_map(move |it| self.values(it, quantity, Scope::default()))
    }

    fn activations(&self, side: Side) -> u8 {
        phases::activations(self.side_values(side, Quantity::Activations))
    }

    /// A side's figures that have not been activated in this round.
    pub fn ready(&self, side: Side) -> impl Iterator<Item = UnitId> {
        self.state.squad(side).filter(|&unit| !self[unit].activated)
    }

    /// The side whose phase it is, with how many figures it has yet to activate in it.
    pub fn activations_left(&self) -> Option<(Side, usize)> {
        let phase = self.state.phase?;
        Some((phase.side, self.ready(phase.side).take(phase.activations_left.into()).count()))
    }

    /// Which of its phase's activations is under way or comes next, and how many there are.
    pub fn activation_count(&self) -> Option<(usize, usize)> {
        let (made, (side, left)) = (self.state.phase?.activations_made, self.activations_left()?);
        let is_under_way = self.state.turn.as_ref().is_some_and(|turn| turn.side == side);
        let (made, all) = (usize::from(made), usize::from(made) + left);
        (all > 0).then(|| ((made + usize::from(!is_under_way)).min(all), all))
    }

    pub(in crate::game) fn side_to_activate(&self) -> Option<Side> {
        self.activations_left().and_then(|(side, left)| (left > 0).then_some(side))
    }

    pub(super) fn next_phase(&self) -> Sequel {
        let last = self.state.phase.map_or(Side::Imperial, |phase| phase.side);
        let next = phases::next_side(last, |side| self.ready(side).next().is_some());
        let Some(side) = next else { return self.end_round() };
        let is_its_first = !self.state.this_round.has_begun[side as usize];
        Sequel::from(Event::PhaseBegan { side, activations: self.activations(side) })
            .then_all(is_its_first.then_some(Task::Moment(Trigger::FirstActivation, side)))
    }

    fn end_round(&self) -> Sequel {
        self.score_round().then(Task::BeginRound)
    }

    /// Whether only one side is left, which may then leave out the rest of the round.
    pub(in crate::game) fn is_unopposed(&self) -> bool {
        self.survivors().contains(&false)
    }

    /// A side may leave out the activations beyond the usual two, or beyond what an effect says.
    pub(super) fn end_phase(&self) -> Result<Sequel, Refusal> {
        if self.is_unopposed() {
            return Ok(self.end_round());
        }
        let phase = self.state.phase.ok_or(Refusal::NotNow)?;
        let fewest = self.side_values(phase.side, Quantity::FewestActivations).min();
        let fewest = fewest.map_or(USUAL_ACTIVATIONS.into(), |count| count.max(1));
        require(u16::from(phase.activations_made) >= fewest, Refusal::NotNow)?;
        Ok(self.next_phase())
    }

    pub(super) fn activate(&self, unit: UnitId) -> Result<Sequel, Refusal> {
        self.require_in_play(unit)?;
        let (side, left) = self.activations_left().ok_or(Refusal::NotNow)?;
        require(side == self[unit].side, Refusal::OtherPhase(side, left))?;
        require(!self[unit].activated, Refusal::Activated(unit))?;
        Ok(Self::begin_turn(unit))
    }

    pub(super) fn require_in_play(&self, unit: UnitId) -> Result<(), Refusal> {
        require(self[unit].in_play(), Refusal::Defeated(unit))
    }
}
