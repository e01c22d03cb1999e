//! Which figures an effect is about, and whom a commander reaches.

use crate::ability::{Filter, Group, Line, Rule, Targets, Who};
use crate::game::table::NEARBY;
use crate::game::{Table, UnitId};
use crate::grid::Square;

impl Table {
    /// Whether `unit` passes a filter that `asker` applies.
    pub(super) fn passes(&self, asker: UnitId, filter: &Filter, unit: UnitId) -> bool {
        let (figure, card) = (&self[unit], &self[unit].card);
        let is_above_half = u32::from(figure.hit_points) * 2 > card.hit_points.into();
        match filter {
            Filter::Commander => self.is_commander(unit),
            Filter::ForceUser => self.has_force_rating(unit),
            Filter::NoForceUser => !self.has_force_rating(unit),
            Filter::Has(kind) => self.always_has(unit, *kind),
            Filter::Lacks(kind) => !self.always_has(unit, *kind),
            Filter::Activated => figure.activated,
            Filter::Ready => !figure.activated,
            Filter::Wounded => figure.hit_points < card.hit_points,
            Filter::AboveHalf => is_above_half,
            Filter::AtMostHalf => !is_above_half,
            Filter::Below(amount) => figure.hit_points < *amount,
            Filter::Defeated => !figure.in_play(),
            Filter::Namesake => card.name == self[asker].card.name,
            Filter::Costlier => card.cost > self[asker].card.cost,
            Filter::Marked => figure.gained.iter().any(|gained| gained.giver == asker),
            printed => card.passes(printed),
        }
    }

    fn is_commander(&self, unit: UnitId) -> bool {
        self[unit].card.passes(&Filter::Commander) || self[unit].gained.iter().any(|it| it.commands)
    }

    fn has_force_rating(&self, unit: UnitId) -> bool {
        (self[unit].card.force > 0 || self.always_obeys(unit, Rule::ForceRating))
            && !self.always_obeys(unit, Rule::NoForceRating)
    }

    pub(super) fn is_in_group(&self, asker: UnitId, group: Group, unit: UnitId) -> bool {
        let is_of_its_side = self[unit].side == self[asker].side;
        match group {
            Group::Itself => unit == asker,
            Group::Followers => is_of_its_side && unit != asker && !self.is_commander(unit),
            Group::Allies => is_of_its_side && unit != asker,
            Group::Squad => is_of_its_side,
            Group::Enemies => !is_of_its_side,
            Group::Others => unit != asker,
            Group::Everyone => true,
        }
    }

    /// Whether it is of the group and passes the filters, wherever it stands.
    pub(super) fn is_meant(&self, asker: UnitId, who: &Who, unit: UnitId) -> bool {
        (self[unit].in_play() || who.line == Line::OnOrOffTheMap)
            && self.is_in_group(asker, who.group, unit)
            && who.only.iter().all(|filter| self.passes(asker, filter, unit))
    }

    /// Only an action can ask for a legal target. Anywhere else that means one in sight.
    fn is_in_line(&self, from: UnitId, line: Line, unit: UnitId) -> bool {
        match line {
            Line::Any | Line::OnOrOffTheMap => true,
            Line::Adjacent => self.adjacent(from, unit),
            Line::InSight | Line::LegalTarget => self.sees(from, unit),
        }
    }

    pub(super) fn is_among(&self, asker: UnitId, who: &Who, unit: UnitId) -> bool {
        self.is_among_round(asker, who, asker, unit)
    }

    /// The same, with range and line taken from `centre`.
    pub(super) fn is_among_round(
        &self,
        asker: UnitId,
        who: &Who,
        centre: UnitId,
        unit: UnitId,
    ) -> bool {
        self.is_meant(asker, who, unit)
            && self.is_in_line(centre, who.line, unit)
            && who.within.is_none_or(|range| self.within(centre, unit, range.into()))
    }

    /// Whether a commander's effect reaches a figure. It needs no sight.
    pub(super) fn commands(&self, commander: UnitId, who: &Who, unit: UnitId) -> bool {
        let names_droids = who.droids_too || who.only.contains(&Filter::Droid);
        let is_exempt = || {
            let is_ally = !who.is_itself() && self[unit].side == self[commander].side;
            let is_machine = self[unit].card.is_machine() && !names_droids;
            is_ally && (is_machine || self.always_obeys(unit, Rule::Savage))
        };
        let is_in_range = |range| {
            let is_booming = self.is_booming(commander, range);
            self.speakers(commander).any(|speaker| {
                self.within(speaker, unit, range.into())
                    || (is_booming && self.range(speaker, unit).is_some())
            })
        };
        self.is_meant(commander, who, unit)
            && !is_exempt()
            && self.is_in_line(commander, who.line, unit)
            && who.within.is_none_or(is_in_range)
            && !self.is_disrupted(commander, unit)
    }

    /// The figures that a commander's range is counted from.
    fn speakers(&self, commander: UnitId) -> impl Iterator<Item = UnitId> {
        let relays = self.allies(commander).filter(|&ally| self.obeys(ally, Rule::RelaysOrders));
        std::iter::once(commander).chain(relays)
    }

    fn is_booming(&self, commander: UnitId, range: u16) -> bool {
        u32::from(range) == NEARBY
            && self.allies(commander).any(|ally| self.obeys(ally, Rule::BoomingVoice))
    }

    fn is_disrupted(&self, commander: UnitId, unit: UnitId) -> bool {
        self.enemies(commander).any(|enemy| {
            self.obeys(enemy, Rule::Disruptive)
                && [commander, unit].into_iter().any(|it| self.within(enemy, it, NEARBY))
        })
    }

    /// Whether one of a commander's effects is meant for a figure, wherever that stands.
    pub fn may_lead(&self, commander: UnitId, unit: UnitId) -> bool {
        self[commander].card.commands.iter().any(|effect| {
            self.commands(commander, &Who { within: None, ..effect.who.clone() }, unit)
        })
    }

    /// The squares within the longest range of a commander's effects. Empty if none has a range.
    pub fn command_range(&self, commander: UnitId) -> Vec<Square> {
        let ranges = self[commander].card.commands.iter().flat_map(|effect| {
            [effect.who.within, Targets::who(&effect.targets).and_then(|who| who.within)]
        });
        let (Some(range), true) = (ranges.flatten().max(), self[commander].in_play()) else {
            return Vec::new();
        };
        let range = if self.is_booming(commander, range) { u32::MAX } else { range.into() };
        let speakers: Vec<_> = self.speakers(commander).filter_map(|it| self.ranges(it)).collect();
        let is_reached = |&at: &Square| {
            speakers.iter().any(|ranges| ranges.to(at.into()).is_some_and(|found| found <= range))
        };
        self.layout().dimensions().squares().filter(is_reached).collect()
    }
}
