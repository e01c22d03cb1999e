//! What a square is worth to one figure that ends its turn there, apart from its attacks.

use std::cell::OnceCell;

use super::Why;
use super::survey::{Post, Survey};
use super::worth::{self, POINT, Worth, percent};
use crate::board::{Piece, Ranges};
use crate::game::tournament::centre_points;
use crate::game::{Table, UnitId};
use crate::grid::{Area, Grid, Square};

/// What a commander's effect adds to a follower's turn, in percent.
const COMMANDED: Worth = 15;

pub struct Outlook<'a> {
    survey: &'a Survey<'a>,
    unit: UnitId,
    pub piece: Piece,
    /// To the enemies, or else to the allies of a figure that can't fight.
    fight: Option<Pull>,
    centre: Option<Centre>,
    /// The commanders or followers that it should stay near.
    bonds: Vec<Bond>,
    /// For each enemy, the most that it could do to another figure.
    distractions: Vec<(UnitId, OnceCell<Worth>)>,
}

/// Draws a figure along the cheapest way to somewhere.
struct Pull {
    costs: Grid<u32>,
    /// The cost from where it stands.
    start: u32,
    per_square: Worth,
    /// Nearer than this, a square counts for little.
    near: u32,
}

struct Centre {
    pull: Pull,
    holding: Worth,
}

struct Bond {
    ranges: Ranges,
    worth: Worth,
}

impl Pull {
    fn new(costs: Grid<u32>, piece: Piece, per_turn: Worth, near: u32) -> Option<Self> {
        let start = costs[piece.at];
        let per_square = per_turn / Worth::from(2 * piece.traits.speed.max(1));
        (start != u32::MAX).then_some(Self { costs, start, per_square, near })
    }

    fn at(&self, at: Square) -> Worth {
        let eased = |cost: u32| Worth::from(cost) + 3 * Worth::from(cost.max(self.near));
        // A place with no way on is worse than any that one move can reach.
        let cost = self.costs[at].min(self.start.saturating_mul(2).saturating_add(50));
        (eased(self.start) - eased(cost)) * self.per_square / 4
    }
}

impl<'a> Outlook<'a> {
    /// `None` if the figure is not on the map.
    pub fn new(survey: &'a Survey<'a>, unit: UnitId) -> Option<Self> {
        let (table, post) = (survey.table, survey.post(unit)?);
        let piece = Piece { size: table[unit].card.size, ..post.piece };
        Some(Self {
            survey,
            unit,
            piece,
            fight: fight(survey, unit, piece),
            centre: centre(survey, unit, piece),
            bonds: bonds(table, unit),
            distractions: table.enemies(unit).map(|enemy| (enemy, OnceCell::new())).collect(),
        })
    }

    /// A shooter with a target has little need to come nearer.
    pub fn has_a_target(&mut self) {
        if let Some(fight) = &mut self.fight
            && !self.piece.traits.melee
        {
            fight.near = u32::MAX;
        }
    }

    fn for_the_fight(&self, at: Square) -> Worth {
        self.fight.as_ref().map_or(0, |pull| pull.at(at))
    }

    fn for_the_centre(&self, at: Square) -> Worth {
        let Some(Centre { pull, holding }) = &self.centre else { return 0 };
        pull.at(at) + if pull.costs[at] == 0 { *holding } else { 0 }
    }

    fn for_command(&self, at: Square) -> Worth {
        let space = self.piece.size.space(at);
        self.bonds.iter().filter(|bond| bond.ranges.to(space).is_some()).map(|it| it.worth).sum()
    }

    /// All but the danger.
    pub fn promise(&self, at: Square) -> Worth {
        self.for_the_fight(at) + self.for_the_centre(at) + self.for_command(at)
    }

    /// What its side stands to lose by its being there. An enemy that has as good a target already
    /// adds little.
    pub fn exposure(&self, at: Square) -> Worth {
        let (survey, piece) = (self.survey, self.piece.moved_to(at));
        let seen = &survey.table.layout().walls().seen_from(piece.space());
        let mut danger = 0;
        for (enemy, distraction) in &self.distractions {
            let threat = survey.threat(*enemy, Post { unit: self.unit, piece, seen });
            if threat > 0 {
                let other =
                    distraction.get_or_init(|| survey.greatest_threat(*enemy, Some(self.unit)));
                danger += survey
                    .timely(*enemy, threat - percent(threat.min(*other), survey.style.shared));
            }
        }
        danger.min(worth::defeat(&survey.table[self.unit]))
    }

    /// A figure that falls before the round's end scores nothing.
    pub fn centre_at_risk(&self, at: Square, exposure: Worth) -> Worth {
        let (table, figure) = (self.survey.table, &self.survey.table[self.unit]);
        let is_last = table.ready(figure.side.opponent()).next().is_none();
        let held = self.centre.as_ref().filter(|centre| !is_last && centre.pull.costs[at] == 0);
        let at_stake = held.map_or(0, |centre| percent(centre.holding, self.survey.style.caution));
        at_stake * exposure / worth::defeat(figure).max(1)
    }

    /// Its exposure, as far as it cares.
    pub fn danger(&self, at: Square) -> Worth {
        let exposure = self.exposure(at);
        percent(exposure, self.survey.style.caution) + self.centre_at_risk(at, exposure)
    }

    pub fn worth(&self, at: Square) -> Worth {
        self.promise(at) - self.danger(at)
    }

    /// What it gains most by going there.
    pub fn why(&self, to: Square) -> Why {
        let from = self.piece.at;
        let holds = self.centre.as_ref().is_some_and(|centre| centre.pull.costs[to] == 0);
        let gains = [
            (self.for_the_fight(to), Why::ClosesIn),
            (
                self.for_the_centre(to) - self.for_the_centre(from),
                if holds { Why::HoldsTheCentre } else { Why::MakesForTheCentre },
            ),
            (self.for_command(to) - self.for_command(from), Why::CommandRange),
            (self.danger(from) - self.danger(to), Why::Safer),
        ];
        gains.into_iter().max_by_key(|&(gain, _)| gain).map_or(Why::ClosesIn, |(_, why)| why)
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

fn fight(survey: &Survey<'_>, unit: UnitId, piece: Piece) -> Option<Pull> {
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
    per_turn = percent(per_turn.max(POINT), survey.style.pace);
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
fn centre(survey: &Survey<'_>, unit: UnitId, piece: Piece) -> Option<Centre> {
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
    let (holding, per_turn) = match table.allies(unit).filter(is_nearer).count() {
        _ if table.allies(unit).any(is_held) => (full / 10, full / 10),
        nearer => (full, full / (1 + nearer as Worth)),
    };
    Some(Centre { pull: Pull::new(costs, piece, per_turn, 0)?, holding })
}

fn bonds(table: &Table, unit: UnitId) -> Vec<Bond> {
    let mut bonds = Vec::new();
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
                    worth: percent(worth::turn(&table[follower]), COMMANDED),
                });
            }
        }
    }
    bonds
}
