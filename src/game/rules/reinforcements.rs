//! Figures that join a game: Reinforcements at setup, and Reserves on an initiative roll.

use super::require;
use crate::ability::{Change, Filter};
use crate::game::sequel::Sequel;
use crate::game::task::Task;
use crate::game::{Event, Refusal, Reserves, Table, UnitId};
use crate::grid::Square;
use crate::map::Side;
use crate::roster::{Card, Profile, Squad};

impl Table {
    /// What a side may add now: for each ability that lets it, the points left and for whom.
    ///
    /// Reading: a figure that several abilities could bring is charged to the first with room.
    pub fn allowances(&self, side: Side) -> Vec<(u16, &[Filter])> {
        match self.task() {
            Task::Reserves(reserves) if self[reserves.unit].side == side => {
                return vec![(reserves.points, &reserves.only)];
            }
            Task::Deploy | Task::DeployLast => {}
            _ => return Vec::new(),
        }
        let squad = || self.state.units.iter().filter(move |unit| unit.side == side);
        let mut allowances = Vec::new();
        for unit in squad().filter(|unit| !unit.is_reinforcement) {
            for change in unit.card.standing_changes() {
                if let Change::Reinforce(points, only) = change {
                    allowances.push((*points, only.as_slice()));
                }
            }
        }
        for added in squad().filter(|unit| unit.is_reinforcement) {
            if let Some((points, _)) = allowances.iter_mut().find(|it| covers(it, &added.card)) {
                *points -= added.card.cost;
            }
        }
        allowances
    }

    /// The points that a side may still add.
    pub fn reinforcement_points(&self, side: Side) -> u32 {
        self.allowances(side).into_iter().map(|(points, _)| u32::from(points)).sum()
    }

    /// Whether a side may add this card now, if there is room on the map.
    pub fn may_add(&self, side: Side, card: &Card) -> Result<(), Refusal> {
        let (profile, allowances) = (Profile::new(card.clone()), self.allowances(side));
        let is_covered = allowances.iter().any(|it| it.0 > 0 && covers(it, &profile));
        require(is_covered, Refusal::NotAReinforcement(self.reinforcement_points(side)))?;
        let squad = || self.state.ids().filter(|&unit| self[unit].side == side);
        require(squad().count() < Squad::MOST_FIGURES, Refusal::TooManyFigures)?;
        match squad().find(|&unit| self[unit].card.is_same_person(card)) {
            Some(first) => Err(Refusal::SamePerson(first, card.name.clone())),
            None => Ok(()),
        }
    }

    pub(super) fn reinforce(&self, side: Side, card: &Card) -> Result<Sequel, Refusal> {
        card.check().map_err(Refusal::BadCard)?;
        self.may_add(side, card)?;
        let joined = Event::Reinforced { side, card: Box::new(card.clone()), scores: false };
        let (unit, mut after, mut task) =
            (UnitId(self.state.units.len()), self.clone(), self.task().clone());
        after.apply(std::slice::from_ref(&joined));
        let placed = match &mut task {
            Task::Reserves(reserves) if reserves.beside => {
                let first = after.reserve_squares(reserves, unit).into_iter().next();
                after.stand(unit, first.ok_or_else(|| Refusal::NoRoom(card.name.clone()))?)?
            }
            _ => after.stand_in_zone(unit)?,
        };
        if let Task::Reserves(reserves) = &mut task {
            reserves.points -= card.cost;
            reserves.added.push(unit);
        }
        Ok(Sequel::from(joined).event(placed).then(task))
    }

    /// The players' own addition, which no ability has to allow.
    pub(super) fn add(
        &self,
        side: Side,
        card: &Card,
        is_reinforcement: bool,
    ) -> Result<Sequel, Refusal> {
        card.check().map_err(Refusal::BadCard)?;
        let squad = self.state.units.iter().filter(|unit| unit.side == side);
        require(squad.count() < Squad::MOST_FIGURES, Refusal::TooManyFigures)?;
        let joined =
            Event::Reinforced { side, card: Box::new(card.clone()), scores: !is_reinforcement };
        let mut after = self.clone();
        after.apply(std::slice::from_ref(&joined));
        let placed = after.stand_in_zone(UnitId(self.state.units.len()))?;
        Ok(Sequel::from(Event::Overridden).event(joined).event(placed).then(self.task().clone()))
    }

    pub(super) fn reserve_squares(&self, reserves: &Reserves, unit: UnitId) -> Vec<Square> {
        if reserves.beside {
            self.squares_beside(reserves.unit, unit)
        } else {
            self.setup_squares(unit)
        }
    }
}

fn covers(&(points, only): &(u16, &[Filter]), card: &Profile) -> bool {
    card.cost <= points && card.passes_all(only)
}
