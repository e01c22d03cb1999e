//! Setup: each side in its zone, and Fringe Reinforcements.

use std::collections::BTreeSet;

use super::require;
use crate::board::Ranges;
use crate::game::task::{Sequel, Task};
use crate::game::{Event, Place, Refusal, Table, UnitId};
use crate::grid::{Area, Square};
use crate::map::{AbilityKind, Side, Zone, ZoneKind};
use crate::roster::{Card, Squad};
use crate::text::msg;
use crate::wording::names;

impl Table {
    /// The squares where a side may start: its own zones, and those that the enemy has not taken.
    pub fn setup_zone(&self, side: Side) -> BTreeSet<Square> {
        self.setup_zones(side).into_iter().flatten().collect()
    }

    /// Its own zones come first.
    fn setup_zones(&self, side: Side) -> Vec<BTreeSet<Square>> {
        let holds_an_enemy = |zone: &Zone| {
            let spaces = self.state.squad(side.opponent()).filter_map(|enemy| self[enemy].space);
            spaces.flat_map(Area::squares).any(|square| zone.squares.contains(&square))
        };
        let mut zones: Vec<&Zone> = (self.board().map().zones.iter())
            .filter(|zone| zone.kind == ZoneKind::Setup && !zone.squares.is_empty())
            .filter(|zone| zone.side.map_or_else(|| !holds_an_enemy(zone), |owner| owner == side))
            .collect();
        zones.sort_by_key(|zone| zone.side.is_none());
        if zones.is_empty() {
            return vec![self.board().map().edge_setup(side).squares().collect()];
        }
        zones.into_iter().map(|zone| zone.squares.iter().collect()).collect()
    }

    /// Where a figure may start. Reading: if its zone has no room, as near to it as there is.
    pub fn setup_squares(&self, unit: UnitId) -> Vec<Square> {
        let mut zone = self.setup_zone(self[unit].side);
        loop {
            let fits = |&at: &Square| {
                let piece = self.piece_on(unit, at);
                piece.space().squares().all(|square| zone.contains(&square))
                    && self.board().fit(piece).is_ok()
            };
            let squares: Vec<Square> = zone.iter().copied().filter(fits).collect();
            let before = zone.len();
            if squares.is_empty() {
                let open = self.board().with_doors(|_| true);
                let wider: Vec<Square> =
                    zone.iter().flat_map(|&at| open.walls().exits(at)).collect();
                zone.extend(wider);
            }
            if zone.len() == before {
                return squares;
            }
        }
    }

    /// A first place for a figure: near the middle of its side's first zone, and if it can be, not
    /// walled off from the middle of the map.
    pub(super) fn stand_in_zone(&self, unit: UnitId) -> Result<Event, Refusal> {
        let zones = self.setup_zones(self[unit].side);
        let first = &zones[0];
        let middle_of = |area: Area| {
            Square::new((area.left + area.right - 1) / 2, (area.top + area.bottom - 1) / 2)
        };
        let middle = Area::holding(first.iter().copied()).map(middle_of);
        let open = self.board().with_doors(|_| true);
        let ways = Ranges::new(open.walls(), middle_of(open.dimensions().area()).into());
        let nearness = |&at: &Square| {
            let distance = middle.map(|middle| (at - middle).steps());
            (!first.contains(&at), ways.to(at.into()).is_none(), distance)
        };
        let at = self.setup_squares(unit).into_iter().min_by_key(nearness);
        let at = at.ok_or_else(|| msg!("refuse-no-room", name = self.name(unit)))?;
        Ok(Event::Placed { unit, at: Place(self.piece_on(unit, at).space()) })
    }

    pub(super) fn place(&self, unit: UnitId, at: Square) -> Result<Sequel, Refusal> {
        let placed = self.stand(unit, at)?;
        require(self.setup_squares(unit).contains(&at), || msg!("refuse-zone"))?;
        Ok(Sequel::from(placed).then(Task::Deploy))
    }

    /// Stands a figure on any square where it fits.
    pub(super) fn stand(&self, unit: UnitId, at: Square) -> Result<Event, Refusal> {
        let piece = self.piece_on(unit, at);
        let misfit = |why| msg!("cannot-stand", at = at, why = names::misfit(self.board(), why));
        self.board().fit(piece).map_err(misfit)?;
        Ok(Event::Placed { unit, at: Place(piece.space()) })
    }

    /// The points of Fringe figures that a side may still add.
    pub fn reinforcement_points(&self, side: Side) -> u32 {
        let (mut granted, mut spent) = (0, 0);
        for id in self.state.ids().filter(|&id| self[id].side == side) {
            if self[id].is_reinforcement {
                spent += u32::from(self[id].card.cost);
            } else {
                granted +=
                    u32::from(self.number(id, AbilityKind::FringeReinforcements).unwrap_or(0));
            }
        }
        granted.saturating_sub(spent)
    }

    pub(super) fn reinforce(&self, side: Side, card: &Card) -> Result<Sequel, Refusal> {
        let points = self.reinforcement_points(side);
        let squad = || self.state.units.iter().filter(|unit| unit.side == side);
        card.check()?;
        require(card.is_fringe() && points > 0 && u32::from(card.cost) <= points, || {
            msg!("refuse-reinforcement", points = points)
        })?;
        require(squad().count() < Squad::MOST_FIGURES, || {
            msg!("squad-too-many", most = Squad::MOST_FIGURES)
        })?;
        if let Some(first) = squad().find(|unit| unit.card.is_same_person(card)) {
            return Err(msg!("squad-unique", first = &first.card.name, second = &card.name));
        }
        let joined = Event::Reinforced { side, card: Box::new(card.clone()) };
        let mut state = self.state.clone();
        state.apply(&joined);
        let placed = Self::new(state).stand_in_zone(UnitId(self.state.units.len()))?;
        Ok(Sequel::from(joined).event(placed).then(Task::Deploy))
    }
}
