//! Setup: each side in its zone.

use std::collections::BTreeSet;

use crate::ability::Rule;
use crate::board::Ranges;
use crate::game::{Event, Place, Refusal, Table, UnitId};
use crate::grid::{Area, Square};
use crate::map::{Side, Zone, ZoneKind};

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
        let mut zones: Vec<&Zone> = (self.state.sheet.map.zones.iter())
            .filter(|zone| zone.kind == ZoneKind::Setup && !zone.squares.is_empty())
            .filter(|zone| zone.side.map_or_else(|| !holds_an_enemy(zone), |owner| owner == side))
            .collect();
        zones.sort_by_key(|zone| zone.side.is_none());
        if zones.is_empty() {
            return vec![self.state.sheet.map.edge_setup(side).squares().collect()];
        }
        zones.into_iter().map(|zone| zone.squares.iter().collect()).collect()
    }

    /// Reading: the map is halved across its length, and a side's half is the one nearer its zone.
    fn half_of(&self, side: Side) -> Area {
        let whole = self.layout().dimensions().area();
        let first = self.setup_zones(side).into_iter().next().and_then(Area::holding);
        let zone = first.unwrap_or(whole);
        let (width, height) = (whole.width(), whole.height());
        match width >= height {
            true if zone.left + zone.right <= width => Area { right: width / 2, ..whole },
            true => Area { left: width - width / 2, ..whole },
            false if zone.top + zone.bottom <= height => Area { bottom: height / 2, ..whole },
            false => Area { top: height - height / 2, ..whole },
        }
    }

    /// Where a figure may start. Reading: if its zone has no room, as near to it as there is.
    pub fn setup_squares(&self, unit: UnitId) -> Vec<Square> {
        let mut zone = self.setup_zone(self[unit].side);
        if self.obeys(unit, Rule::SetsUpInItsHalf) {
            zone.extend(self.half_of(self[unit].side).squares());
        }
        loop {
            let fits = |&at: &Square| {
                let piece = self.piece_on(unit, at);
                piece.space().squares().all(|square| zone.contains(&square))
                    && self.layout().fit(piece).is_ok()
            };
            let squares: Vec<Square> = zone.iter().copied().filter(fits).collect();
            let before = zone.len();
            if squares.is_empty() {
                let open = self.layout().with_doors(|_| true);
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
        let open = self.layout().with_doors(|_| true);
        let ways = Ranges::new(open.walls(), middle_of(open.dimensions().area()).into());
        let nearness = |&at: &Square| {
            let distance = middle.map(|middle| (at - middle).steps());
            (!first.contains(&at), ways.to(at.into()).is_none(), distance)
        };
        let at = self.setup_squares(unit).into_iter().min_by_key(nearness);
        let at = at.ok_or_else(|| Refusal::NoRoom(self[unit].card.name.clone()))?;
        Ok(Event::Placed { unit, at: Place(self.piece_on(unit, at).space()) })
    }
}
