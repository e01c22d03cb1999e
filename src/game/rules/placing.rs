//! Putting a figure somewhere without a move: pushes, lifts, and setting down a passenger.

use super::require;
use crate::ability::{Placement, Rule};
use crate::board::{Mover, Piece};
use crate::game::sequel::Sequel;
use crate::game::task::Task;
use crate::game::{Event, Place, Put, Refusal, Table, UnitId};
use crate::grid::Square;
use crate::map::Traits;

/// Keeps the items with the greatest key.
fn best<T, K: Ord>(mut items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let greatest = items.iter().map(&key).max();
    items.retain(|item| Some(key(item)) == greatest);
    items
}

impl Table {
    /// Where the waiting decision lets a figure be put.
    pub fn places(&self, unit: UnitId) -> Vec<Square> {
        match self.task() {
            Task::Deploy | Task::DeployLast => self.setup_squares(unit),
            Task::Reserves(reserves) if reserves.added.contains(&unit) => {
                self.reserve_squares(reserves, unit)
            }
            Task::Put(put) if put.unit == unit => self.put_squares(put),
            _ => Vec::new(),
        }
    }

    pub(super) fn place(&self, unit: UnitId, at: Square) -> Result<Sequel, Refusal> {
        let placed = Sequel::from(self.stand(unit, at)?);
        let is_allowed = self.places(unit).contains(&at);
        match self.task() {
            Task::Put(_) => require(is_allowed, Refusal::NotThere).map(|()| placed),
            Task::Reserves(_) if !is_allowed => Err(Refusal::NotThere),
            task => require(is_allowed, Refusal::OutsideZone).map(|()| placed.then(task.clone())),
        }
    }

    /// Stands a figure on any square where it fits.
    pub(super) fn stand(&self, unit: UnitId, at: Square) -> Result<Event, Refusal> {
        let piece = self.piece_on(unit, at);
        self.layout().fit(piece).map_err(|why| Refusal::CannotStand(at, why))?;
        Ok(Event::Placed { unit, at: Place(piece.space()) })
    }

    /// Puts a figure on the only square that there is for it, if there is one.
    pub(super) fn put_unasked(&self, put: &Put) -> Sequel {
        let placed = self.put_squares(put).into_iter().find_map(|at| self.stand(put.unit, at).ok());
        Sequel::default().events(placed)
    }

    pub(in crate::game) fn put_squares(&self, &Put { by, unit, placement }: &Put) -> Vec<Square> {
        let Some(here) = self[unit].space else { return Vec::new() };
        if self.obeys(unit, Rule::Immovable) {
            return Vec::new();
        }
        let mut squares = match placement {
            Placement::Push(squares) => {
                let ways = self.ways_off(by, unit, squares.into());
                best(ways, |&(_, cost, _)| cost).into_iter().map(|(at, ..)| at).collect()
            }
            Placement::PushOut(range) => {
                let gap = u32::from(range).saturating_sub(self.range(by, unit).unwrap_or(u32::MAX));
                let mut ways = self.ways_off(by, unit, 2 * gap);
                ways.retain(|&(.., found)| found <= range.into());
                let ways = best(ways, |&(_, cost, found)| (found, std::cmp::Reverse(cost)));
                ways.into_iter().map(|(at, ..)| at).collect()
            }
            Placement::Within(range) => {
                let mut free = self.free_places(by, unit);
                free.retain(|&(at, found)| found <= range.into() && at != here.at());
                free.into_iter().map(|(at, _)| at).collect()
            }
            Placement::Beside => self.squares_beside(by, unit),
        };
        squares.sort_unstable();
        squares
    }

    /// Where a push of up to `squares` could end, with its cost and the range from the pusher.
    ///
    /// Reading: a figure goes as far as it can, by the cheapest way to where it ends, and a flier
    /// is pushed like any other.
    fn ways_off(&self, by: UnitId, unit: UnitId, squares: u32) -> Vec<(Square, u32, u32)> {
        let (Some(body), Some(ranges)) = (self.body(unit), self.ranges(by)) else {
            return Vec::new();
        };
        if body.size != self[unit].card.size {
            return Vec::new();
        }
        // With no side, every figure is in its way.
        let piece = Piece { side: None, traits: Traits { rigid: true, ..body.traits }, ..body };
        let start = ranges.to(piece.space());
        let reach = Mover::new(self.layout(), piece).reach_within(squares);
        let ends = reach
            .destinations()
            .map(|(at, cost)| (at, cost, ranges.to(piece.moved_to(at).space())));
        ends.filter(|&(.., range)| range > start)
            .filter_map(|(at, cost, it)| Some((at, cost, it?)))
            .collect()
    }

    /// Each square where a figure would have its space to itself, with its range from `by`.
    fn free_places(&self, by: UnitId, unit: UnitId) -> Vec<(Square, u32)> {
        let Some(ranges) = self.ranges(by) else { return Vec::new() };
        let others = self.state.in_play().filter(|&other| other != unit);
        let taken: Vec<_> = others.filter_map(|other| self[other].space).collect();
        let free = self.layout().dimensions().squares().filter_map(|at| {
            let piece = self.piece_on(unit, at);
            self.layout().fit(piece).ok()?;
            let range = ranges.to(piece.space())?;
            taken.iter().all(|space| !space.overlaps(piece.space())).then_some((at, range))
        });
        free.collect()
    }

    /// Reading: a figure that has nowhere else to be, and no room beside `by`, goes to the nearest
    /// free place.
    pub(super) fn squares_beside(&self, by: UnitId, unit: UnitId) -> Vec<Square> {
        let Some(anchor) = self[by].whereabouts() else { return Vec::new() };
        let (free, size) = (self.free_places(by, unit), self[unit].card.size);
        let is_settled = free.iter().any(|&(at, _)| self[unit].space == Some(size.space(at)));
        let is_beside = |&at: &Square| {
            self.layout().walls().adjacent(anchor, size.space(at))
                && self[unit].space != Some(size.space(at))
        };
        let beside: Vec<Square> = free.iter().map(|&(at, _)| at).filter(is_beside).collect();
        if !beside.is_empty() || is_settled {
            return beside;
        }
        best(free, |&(_, range)| std::cmp::Reverse(range)).into_iter().map(|(at, _)| at).collect()
    }
}
