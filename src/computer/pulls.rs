//! What draws a figure across the map: the fight, the centre, and its commander or followers.

use super::survey::Survey;
use super::worth::{self, POINT, Worth, percent};
use crate::board::{Piece, Ranges};
use crate::game::tournament::centre_points;
use crate::game::{Table, UnitId};
use crate::grid::{Area, Grid, Square};

/// What a turn gained on the way to the enemy is worth, in percent of a turn of attacks.
const PACE: Worth = 45;

/// Draws a figure along the cheapest way to somewhere.
pub struct Pull {
    pub costs: Grid<u32>,
    /// The cost from where it stands.
    start: u32,
    per_square: Worth,
    /// Nearer than this, a square counts for little.
    pub near: u32,
}

pub struct Centre {
    pub pull: Pull,
    pub holding: Worth,
}

pub struct Bond {
    pub ranges: Ranges,
    pub worth: Worth,
}

impl Pull {
    fn new(costs: Grid<u32>, piece: Piece, per_turn: Worth, near: u32) -> Option<Self> {
        let start = costs[piece.at];
        let per_square = per_turn / Worth::from(2 * piece.traits.speed.max(1));
        (start != u32::MAX).then_some(Self { costs, start, per_square, near })
    }

    pub fn at(&self, at: Square) -> Worth {
        let eased = |cost: u32| Worth::from(cost) + 3 * Worth::from(cost.max(self.near));
        // A place with no way on is worse than any that one move can reach.
        let cost = self.costs[at].min(self.start.saturating_mul(2).saturating_add(50));
        (eased(self.start) - eased(cost)) * self.per_square / 4
    }
}

/// The places where a figure would be on some square of `area`.
pub fn places_on(area: Area, piece: Piece) -> impl Iterator<Item = Square> {
    let back = piece.size.width() - 1;
    Area { left: area.left - back, top: area.top - back, ..area }.squares()
}

/// The doors that stay shut whoever comes to them.
pub fn barred_doors(table: &Table) -> Vec<bool> {
    table.state().door_ids().map(|door| table.state().kept(door) == Some(false)).collect()
}

pub fn fight(survey: &Survey<'_>, unit: UnitId, piece: Piece) -> Option<Pull> {
    let (table, state) = (survey.table, survey.table.state());
    let can_hurt =
        |&enemy: &UnitId| survey.matchup(unit, enemy).is_some_and(|it| !it.is_harmless());
    let mut goals: Vec<UnitId> = table.enemies(unit).filter(can_hurt).collect();
    let usual = goals.iter().filter_map(|&it| survey.matchup(unit, it)).map(|it| it.usual());
    let mut per_turn = usual.sum::<Worth>() / goals.len().max(1) as Worth;
    let mut near = if piece.traits.melee { 0 } else { piece.traits.speed };
    if goals.is_empty() {
        goals = table.allies(unit).filter(|&ally| table[ally].card.damage > 0).collect();
        near = piece.traits.speed;
    }
    per_turn = percent(per_turn.max(POINT), PACE) * survey.style.haste;
    let spaces = || goals.iter().filter_map(|&goal| table[goal].space);
    // If no way is open, it waits at a door that is held shut, or looks for a line of fire.
    let fixed = state.doors.iter().map(|door| door.fixed == Some(false)).collect();
    let mut ways = None;
    for barred in [barred_doors(table), fixed] {
        let ways = &**ways.insert(survey.atlas.ways(state, piece, barred));
        let beside = spaces().flat_map(|space| {
            let is_beside =
                move |&at: &Square| ways.board.walls().adjacent(piece.size.space(at), space);
            places_on(space.grown(1), piece).filter(is_beside)
        });
        if let Some(pull) = Pull::new(ways.network.costs_to(beside), piece, per_turn, near) {
            return Some(pull);
        }
    }
    let ways = ways?;
    let in_sight =
        spaces().flat_map(|space| ways.board.walls().seen_from(space).runs().collect::<Vec<_>>());
    let costs = ways.network.costs_to(in_sight.flat_map(|run| places_on(run, piece)));
    Pull::new(costs, piece, per_turn, 0)
}

/// The figure nearest to the centre goes for it, and others follow in case it falls.
pub fn centre(survey: &Survey<'_>, unit: UnitId, piece: Piece) -> Option<Centre> {
    let (table, state) = (survey.table, survey.table.state());
    let points = centre_points(state.winning_score?);
    if table[unit].cost < points {
        return None;
    }
    let places = survey.atlas.centre()?.runs().flat_map(|run| places_on(run, piece));
    let costs = survey.atlas.ways(state, piece, barred_doors(table)).network.costs_to(places);
    let is_held = |ally: UnitId| {
        table[ally].cost >= points
            && table[ally]
                .space
                .zip(survey.atlas.centre())
                .is_some_and(|(space, centre)| centre.meets(space))
    };
    let is_ahead = |at| costs.get(at).is_some_and(|&cost| cost < costs[piece.at]);
    let is_nearer = |&ally: &UnitId| {
        table[ally].cost >= points
            && table[ally].space.is_some_and(|space| places_on(space, piece).any(is_ahead))
    };
    let full = percent(Worth::from(points) * POINT, survey.style.centre);
    let backup = percent(full, survey.style.backup);
    let (holding, per_turn) = match table.allies(unit).filter(is_nearer).count() {
        _ if table.allies(unit).any(is_held) => (backup, backup),
        nearer => (full, full / (1 + nearer as Worth)),
    };
    Some(Centre { pull: Pull::new(costs, piece, per_turn, 0)?, holding })
}

pub fn bonds(survey: &Survey<'_>, unit: UnitId) -> Vec<Bond> {
    let (table, mut bonds) = (survey.table, Vec::new());
    for ally in table.allies(unit) {
        for (commander, follower) in [(ally, unit), (unit, ally)] {
            let ranges =
                table[commander].card.commands.iter().filter_map(|effect| effect.who.within);
            if let Some((range, space)) = ranges.max().zip(table[ally].space)
                && table.may_lead(commander, follower)
            {
                let ranges = Ranges::within(table.layout().walls(), space, range.into());
                bonds.push(Bond {
                    ranges,
                    worth: percent(worth::turn(&table[follower]), survey.style.commanded),
                });
            }
        }
    }
    bonds
}
