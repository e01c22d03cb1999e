//! The best use of the rest of a turn: where to go, and whether to strike before or after.
//!
//! Every square gets a rough worth from the matchups. The best few are then tried out on a copy of
//! the table, where the engine says what is legal there and what it would do.

use std::collections::BinaryHeap;

use super::deeds::{self, Deed};
use super::matchup::{Footing, Matchup};
use super::outlook::Outlook;
use super::survey::{Post, Survey};
use super::toll::Toll;
use super::worth::{Worth, percent};
use super::{Advice, Chance, Why};
use crate::ability::Rule;
use crate::board::{Piece, Sighting, Standing};
use crate::game::{Command, Event, Place, Table, UnitId, steps_between};
use crate::grid::Square;

/// What a move must gain, so that no figure fidgets.
const INERTIA: Worth = 2 * Chance::MOST;
/// How many routes it looks at for attacks of opportunity.
const MOST_ROUTES: usize = 24;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Its first command.
    pub advice: Advice,
    pub worth: Worth,
    /// The part of that which is attacks and powers.
    pub strike: Worth,
    pub to: Square,
}

/// A square to go to. The order is that of their worth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    /// As far as it is known.
    worth: Worth,
    known: Known,
    /// The parts of that worth, but for the danger.
    promise: Worth,
    strike: Worth,
    toll: Worth,
    to: Square,
    cost: u32,
}

/// The last thing that was learnt about a square. Each takes longer than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Known {
    Promise,
    Danger,
    Cover,
    Route,
}

struct Planner<'a> {
    survey: &'a Survey<'a>,
    unit: UnitId,
    outlook: Outlook<'a>,
    /// What it can do without moving.
    deed: Option<Deed>,
    /// How far it can go after that deed, and how far before one.
    retreat: u32,
    lunge: Option<u32>,
    /// The figures that it can do something to.
    targets: Vec<(Post<'a>, &'a Matchup)>,
}

/// `None` if it is not on the map, or may neither stay nor move.
pub fn best(
    survey: &Survey<'_>,
    unit: UnitId,
    options: &[Command],
    chance: &mut Chance,
) -> Option<Plan> {
    let table = survey.table;
    let others = table.state().in_play().filter(|&other| other != unit);
    let targets = others.filter_map(|other| survey.post(other).zip(survey.matchup(unit, other)));
    let turn = table.state().turn_of(unit)?;
    let moves_after = turn.moved == 0 || table.obeys(unit, Rule::SplitMove);
    let single = (table.speed(unit) + turn.extra_squares).saturating_sub(turn.moved);
    let mut planner = Planner {
        survey,
        unit,
        outlook: Outlook::new(survey, unit)?,
        deed: deeds::best(table, unit, options),
        retreat: if moves_after && !table.obeys(unit, Rule::HeavyWeapon) { single } else { 0 },
        lunge: table.squares_before_attack(),
        targets: targets.filter(|(_, matchup)| !matchup.is_harmless()).collect(),
    };
    let may_stay = planner.deed.is_some() || options.contains(&Command::Pass);
    let spots = planner.spots(chance);
    let mut best = planner.search(spots, may_stay.then(|| planner.stay()))?;
    if let Advice { command: Command::Move { to, .. }, why: why @ Why::ClosesIn } = &mut best.advice
    {
        *why = planner.outlook.why(*to);
    }
    Some(best)
}

impl Planner<'_> {
    /// Every square that it can go to, with the most that it might be worth.
    fn spots(&mut self, chance: &mut Chance) -> BinaryHeap<Spot> {
        let table = self.survey.table;
        let mut hopes = Vec::new();
        for (to, cost) in table.destinations() {
            hopes.push((to, cost, self.strike(to, cost, false)));
        }
        let has_acted = self.lunge.is_none();
        if has_acted || self.deed.is_some() || hopes.iter().any(|&(.., strike)| strike > 0) {
            self.outlook.has_a_target();
        }
        let for_leaving = match self.outlook.piece.traits.elusive {
            true => Toll::default(),
            false => Toll::new(table, self.unit, table.adjacent_enemies(self.unit)),
        };
        let spot = |(to, cost, strike)| {
            let promise = self.outlook.promise(to) + chance.nudge() - INERTIA;
            let (known, toll) = (Known::Promise, for_leaving.on(promise));
            Spot { worth: promise + strike - toll, known, promise, strike, toll, to, cost }
        };
        hopes.into_iter().map(spot).collect()
    }

    /// Learns more of whichever square looks best. That only lowers its worth, so one that stays on
    /// top is the best, and most squares are never looked at twice.
    fn search(&self, mut spots: BinaryHeap<Spot>, mut best: Option<Plan>) -> Option<Plan> {
        let (style, mut trials, mut routes) = (self.survey.style, 0, 0);
        while let Some(mut spot) = spots.pop() {
            let is_beaten = best.as_ref().is_some_and(|best| best.worth >= spot.worth);
            if (is_beaten && !style.looks_ahead) || trials == style.trials {
                break;
            }
            match spot.known {
                Known::Promise => {
                    spot.worth -= self.outlook.danger(spot.to);
                    spot.known = Known::Danger;
                }
                Known::Danger => {
                    spot.worth += self.strike(spot.to, spot.cost, true) - spot.strike;
                    spot.known = Known::Cover;
                }
                Known::Cover if routes == MOST_ROUTES => continue,
                Known::Cover => {
                    let toll = self.toll(&spot);
                    (spot.worth, spot.toll) = (spot.worth + spot.toll - toll, toll);
                    (spot.known, routes) = (Known::Route, routes + 1);
                }
                Known::Route => {
                    let plan = self.try_out(spot);
                    if best.as_ref().is_none_or(|best| plan.worth > best.worth) {
                        best = Some(plan);
                    }
                    trials += 1;
                    continue;
                }
            }
            spots.push(spot);
        }
        best
    }

    /// The deed where it stands, if a move of this cost can follow it.
    fn parting_shot(&self, cost: u32) -> Worth {
        let deed = self.deed.as_ref().filter(|_| cost <= self.retreat);
        deed.and_then(|deed| deed.before_moving).unwrap_or(0)
    }

    fn may_strike_after(&self, cost: u32) -> bool {
        self.lunge.is_some_and(|lunge| cost <= lunge)
    }

    /// The rough worth of its deed in a turn that ends there. Without `minds_cover`, the most.
    fn strike(&self, to: Square, cost: u32, minds_cover: bool) -> Worth {
        let mut most = self.parting_shot(cost);
        if !self.may_strike_after(cost) {
            return most;
        }
        let (board, mut piece) = (self.survey.table.layout(), self.outlook.piece.moved_to(to));
        piece.traits.melee = false;
        let sight = |target: Piece| Sighting {
            target,
            adjacent: board.walls().adjacent(piece.space(), target.space()),
            range: Some(steps_between(piece.space(), target.space())),
            cover: Some(minds_cover && board.has_cover(piece, target)),
        };
        let in_sight =
            || self.targets.iter().filter(|(target, _)| target.seen.meets(piece.space()));
        let mut rivals = Vec::new();
        if minds_cover {
            rivals.extend(
                in_sight().map(|(it, _)| it.piece).filter(|&it| piece.opposes(it)).map(sight),
            );
        }
        for (target, matchup) in in_sight() {
            let known = rivals.iter().find(|it| it.target == target.piece);
            let sighting = known.copied().unwrap_or_else(|| sight(target.piece));
            if Standing::among(piece, &sighting, &rivals).legality.is_legal() {
                let (adjacent, cover, range) =
                    (sighting.adjacent, sighting.has_cover(), sighting.range.unwrap_or(0));
                most = most.max(matchup.worth(Footing { has_moved: true, adjacent, cover, range }));
            }
        }
        most
    }

    /// What the attacks of opportunity on the way there would cost it.
    fn toll(&self, &Spot { to, cost, promise, strike, .. }: &Spot) -> Worth {
        let (table, piece) = (self.survey.table, self.outlook.piece);
        // A route can pass only those who are not much further from both ends than it is long.
        let detour = |space| {
            steps_between(piece.space(), space) + steps_between(space, piece.size.space(to))
        };
        let mut spaces = table.enemies(self.unit).filter_map(|enemy| table[enemy].space);
        if !spaces.any(|space| detour(space) <= cost + 4) {
            return 0;
        }
        let Ok(route) = table.plan(&[], to) else { return 0 };
        let enemies = route.provokes().map(|enemy| table.unit_of(enemy));
        Toll::new(table, self.unit, enemies).on(promise + strike - self.parting_shot(cost))
    }

    fn stay(&self) -> Plan {
        let (table, to) = (self.survey.table, self.outlook.piece.at);
        let strike = self.deed.as_ref().map_or(0, |deed| deed.worth);
        let advice = self.deed.as_ref().map_or(Advice::PASS, |deed| deed.advice.clone());
        Plan {
            advice,
            worth: self.outlook.promise(to) + strike - self.danger(table, to),
            strike,
            to,
        }
    }

    fn try_out(&self, Spot { to, cost, promise, toll, .. }: Spot) -> Plan {
        let (table, unit, piece) = (self.survey.table, self.unit, self.outlook.piece);
        let path = vec![Place(piece.size.space(to))];
        let there = table.supposing(&[Event::Moved {
            unit,
            path,
            cost: u16::try_from(cost).unwrap_or(u16::MAX),
        }]);
        let after =
            self.may_strike_after(cost).then(|| deeds::best(&there, unit, &there.options()));
        let (before, after) = (self.parting_shot(cost), after.flatten());
        let (strike, advice) = match (&self.deed, after) {
            (_, Some(Deed { worth, advice, .. })) if worth > before => {
                (worth, Advice { command: Command::move_to(to), why: Why::before(&advice) })
            }
            (Some(deed), _) if before > 0 => (before, deed.advice.clone()),
            _ => (0, Advice { command: Command::move_to(to), why: Why::ClosesIn }),
        };
        Plan { advice, worth: promise + strike - toll - self.danger(&there, to), strike, to }
    }

    /// The danger to the figure or, looking ahead, how the threats of both whole sides stand once
    /// the doors have moved.
    fn danger(&self, there: &Table, to: Square) -> Worth {
        if !self.survey.style.looks_ahead {
            return self.outlook.danger(to);
        }
        let mut events = there.doors_at_the_turns_end();
        events.push(Event::ActivationSet { unit: self.unit, activated: true });
        let (after, side) = (there.supposing(&events), there[self.unit].side);
        let exposure = self.outlook.exposure(to);
        let is_melee = self.outlook.piece.traits.melee;
        let own = if is_melee { 0 } else { percent(exposure, self.survey.style.shooters_caution) };
        own + self.outlook.centre_at_risk(to, exposure) - self.survey.of(&after).balance(side)
    }
}
