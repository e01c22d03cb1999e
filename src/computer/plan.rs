//! The best use of the rest of a turn: where to go, and whether to strike before or after.
//!
//! Every square gets a rough worth from the matchups. The best few are then tried out on a copy of
//! the table, where the engine says what is legal there and what it would do.

use std::cmp::Reverse;

use super::deeds::{self, Deed};
use super::matchup::{Footing, Matchup, plain_attack};
use super::outlook::Outlook;
use super::survey::{Post, Survey};
use super::volley::Volley;
use super::worth::{Worth, percent};
use super::{Advice, Chance, Why};
use crate::ability::Rule;
use crate::board::{Piece, Sighting, Standing};
use crate::game::{Command, Event, Place, Table, UnitId, steps_between};
use crate::grid::Square;

/// What a move must gain, so that no figure fidgets.
const INERTIA: Worth = 2 * Chance::MOST;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Its first command.
    pub advice: Advice,
    pub worth: Worth,
    /// The part of that which is attacks and powers.
    pub strike: Worth,
    pub to: Square,
}

/// A square to go to.
#[derive(Clone, Copy)]
struct Spot {
    to: Square,
    cost: u32,
    /// Its worth apart from strikes and danger.
    promise: Worth,
    /// With those, roughly.
    rough: Worth,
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
    let shortlist = planner.shortlist(chance);
    let mut best =
        (planner.deed.is_some() || options.contains(&Command::Pass)).then(|| planner.stay());
    for spot in shortlist {
        let is_beaten = best.as_ref().is_some_and(|best| best.worth >= spot.rough);
        if is_beaten && !survey.style.looks_ahead {
            break;
        }
        let plan = planner.try_out(spot);
        if best.as_ref().is_none_or(|best| plan.worth > best.worth) {
            best = Some(plan);
        }
    }
    let mut best = best?;
    if let Advice { command: Command::Move { to, .. }, why: why @ Why::ClosesIn } = &mut best.advice
    {
        *why = planner.outlook.why(*to);
    }
    Some(best)
}

impl Planner<'_> {
    /// The squares with the best rough worth, the best first.
    fn shortlist(&mut self, chance: &mut Chance) -> Vec<Spot> {
        let table = self.survey.table;
        let hopes = table
            .destinations()
            .into_iter()
            .map(|(to, cost)| (to, cost, self.strike(to, cost, false)));
        let hopes: Vec<_> = hopes.collect();
        let has_acted = self.lunge.is_none();
        if has_acted || self.deed.is_some() || hopes.iter().any(|&(.., strike)| strike > 0) {
            self.outlook.has_a_target();
        }
        let adjacent = table.enemies(self.unit).filter(|&enemy| table.adjacent(self.unit, enemy));
        let toll = if self.outlook.piece.traits.elusive { 0 } else { self.provoked(adjacent) };
        let mut spots: Vec<Spot> = Vec::new();
        for (to, cost, strike) in hopes {
            let promise = self.outlook.promise(to) + chance.nudge() - INERTIA;
            spots.push(Spot { to, cost, promise, rough: promise + strike - toll });
        }
        // So far each worth is the most that it can be, so the search can stop early.
        spots.sort_by_key(|spot| Reverse(spot.rough));
        let (length, mut shortlist) = (self.survey.style.shortlist, Vec::<Spot>::new());
        for mut spot in spots {
            let least = shortlist.get(length - 1).map_or(Worth::MIN, |last| last.rough);
            if spot.rough <= least {
                break;
            }
            let danger = self.outlook.danger(spot.to);
            if spot.rough - danger > least {
                spot.rough = spot.promise + self.strike(spot.to, spot.cost, true) - toll - danger;
                shortlist.insert(shortlist.partition_point(|it| it.rough >= spot.rough), spot);
                shortlist.truncate(length);
            }
        }
        shortlist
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

    /// What these enemies' attacks of opportunity would cost it.
    fn provoked(&self, enemies: impl Iterator<Item = UnitId>) -> Worth {
        let table = self.survey.table;
        let attack = |enemy| Volley::new(table, &plain_attack(enemy, self.unit)).with_cover(false);
        enemies.map(|enemy| attack(enemy).worth(&table[self.unit], 1)).sum()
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

    fn try_out(&self, Spot { to, cost, promise, .. }: Spot) -> Plan {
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
        let is_on_the_way = |enemy: UnitId| {
            table[enemy].space.is_some_and(|space| {
                steps_between(piece.space(), space) + steps_between(space, piece.size.space(to))
                    <= cost + 6
            })
        };
        let mut toll = 0;
        if table.enemies(unit).any(is_on_the_way)
            && let Ok(route) = table.plan(&[], to)
        {
            toll = self.provoked(route.provokes().map(|enemy| table.unit_of(enemy)));
        }
        Plan { advice, worth: promise + strike - toll - self.danger(&there, to), strike, to }
    }

    /// The danger to the figure or, looking ahead, how the threats of both whole sides stand once
    /// the doors have moved.
    fn danger(&self, there: &Table, to: Square) -> Worth {
        let style = self.survey.style;
        if !style.looks_ahead {
            return self.outlook.danger(to);
        }
        let mut events = there.doors_at_the_turns_end();
        events.push(Event::ActivationSet { unit: self.unit, activated: true });
        let (after, side) = (there.supposing(&events), there[self.unit].side);
        let survey = self.survey.of(&after);
        percent(survey.peril(side), style.caution)
            - percent(survey.peril(side.opponent()), style.hope)
    }
}
