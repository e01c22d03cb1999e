//! Moves in a game: the board finds the route, and the game walks it step by step.

use super::require;
use crate::board::{Allowance, Mover, Piece, Reach, Route};
use crate::game::task::{Sequel, Task, Walk};
use crate::game::{Aim, Event, Means, Place, Reaction, Refusal, Table, Turn, UnitId};
use crate::grid::{Area, Square};
use crate::map::{AbilityKind, FigureId};
use crate::text::msg;
use crate::wording::ruling;

const STRAFE: Means = Means::Ability(AbilityKind::StrafeAttack);

/// The active figure, about to move.
struct Outset<'a> {
    turn: &'a Turn,
    piece: Piece,
    squares: u32,
}

impl Table {
    fn outset(&self) -> Result<Outset<'_>, Refusal> {
        let turn = self.state.turn.as_ref().ok_or_else(|| msg!("refuse-no-turn"))?;
        let piece = self
            .piece(turn.unit)
            .ok_or_else(|| msg!("refuse-defeated", name = self.name(turn.unit)))?;
        let squares = match *self.task() {
            Task::ExtraMove { squares, .. } => squares.into(),
            _ => self.movement_limit(turn)?.saturating_sub(turn.moved),
        };
        Ok(Outset { turn, piece, squares })
    }

    /// How many squares the active figure may still move.
    pub fn squares_left(&self) -> u32 {
        self.outset().map_or(0, |outset| outset.squares)
    }

    /// Where the active figure may move now, with the least cost.
    pub fn destinations(&self) -> Vec<(Square, u32)> {
        let Ok(outset) = self.outset() else { return Vec::new() };
        let reach = Mover::new(self.board(), outset.piece).reach_within(outset.squares);
        let mut places: Vec<_> =
            reach.destinations().filter(|&(at, _)| at != outset.piece.at).collect();
        if self.must_close_in(&outset) {
            places.retain(|&(at, _)| self.is_by_an_enemy(outset.piece.moved_to(at)));
        }
        if self.has(outset.turn.unit, AbilityKind::StrafeAttack) && outset.turn.came_from.is_some()
        {
            let route = |at| self.best_route(&outset, &reach, at);
            places
                .retain(|&(at, _)| route(at).is_some_and(|route| !turns_back(outset.turn, &route)));
        }
        places
    }

    /// The route that a move would take, or the rule against it.
    pub fn plan(&self, via: &[Square], to: Square) -> Result<Route, Refusal> {
        let outset = self.outset()?;
        let Outset { turn, piece, squares } = outset;
        let on_the_map = |at: &Square| self.board().dimensions().contains(*at);
        require(via.iter().chain([&to]).all(on_the_map), || msg!("refuse-unknown"))?;
        let mut route = self.board().route(piece, via, to).map_err(|impasse| {
            let wording = ruling::movement(self.board(), piece, to, &Err(impasse));
            msg!("refuse-because", what = wording.headline(), rule = wording.rule)
        })?;
        require(!route.steps.is_empty(), || msg!("refuse-already-there"))?;
        require(route.cost() <= squares, || {
            msg!("refuse-too-far", cost = route.cost(), left = squares)
        })?;
        if via.is_empty() {
            let reach = Mover::new(self.board(), piece).reach_within(squares);
            route = self.best_route(&outset, &reach, to).unwrap_or(route);
        }
        let spent = self.spent_enemies(turn);
        route
            .steps
            .iter_mut()
            .for_each(|step| step.provokes.retain(|enemy| !spent.contains(enemy)));
        let strafes = self.has(turn.unit, AbilityKind::StrafeAttack);
        require(!(strafes && turns_back(turn, &route)), || msg!("refuse-strafe-back"))?;
        require(self.is_by_an_enemy(piece.moved_to(to)) || !self.must_close_in(&outset), || {
            msg!("refuse-savage")
        })?;
        Ok(route)
    }

    /// The safest route that does not cost the figure an attack which the cheapest would leave it.
    fn best_route(&self, outset: &Outset<'_>, reach: &Reach<'_>, to: Square) -> Option<Route> {
        let least = reach.cost_to(to)?;
        let keeping_attack = self.squares_before_attack().filter(|&squares| least <= squares);
        let budget = keeping_attack.unwrap_or(outset.squares).min(outset.squares);
        reach.safest_route(to, budget, &self.spent_enemies(outset.turn))
    }

    /// The enemies who have made their attack of opportunity.
    fn spent_enemies(&self, turn: &Turn) -> Vec<FigureId> {
        let spent = turn.aims.iter().filter(|aim| aim.means == Means::Opportunity);
        spent.filter_map(|aim| self.figure_of(aim.unit)).collect()
    }

    fn is_by_an_enemy(&self, piece: Piece) -> bool {
        self.board()
            .enemies_of(piece)
            .any(|enemy| self.board().walls().adjacent(piece.space(), enemy.space()))
    }

    /// Whether it is a Savage that can end its move adjacent to an enemy.
    fn must_close_in(&self, outset: &Outset<'_>) -> bool {
        self.has(outset.turn.unit, AbilityKind::Savage)
            && (Mover::new(self.board(), outset.piece).reach_within(outset.squares).destinations())
                .any(|(at, _)| self.is_by_an_enemy(outset.piece.moved_to(at)))
    }

    /// Checks that the active figure may end its turn where it stands.
    pub(super) fn may_stop(&self) -> Result<(), Refusal> {
        let Ok(outset) = self.outset() else { return Ok(()) };
        let may_stay = self.is_by_an_enemy(outset.piece) || !self.must_close_in(&outset);
        require(may_stay || self.destinations().is_empty(), || msg!("refuse-savage"))
    }

    pub(super) fn set_out(&self, via: &[Square], to: Square) -> Result<Sequel, Refusal> {
        let (unit, route) = (self.outset()?.turn.unit, self.plan(via, to)?);
        let ahead = route.steps.iter().map(|step| (Place(step.to), step.cost as u16)).collect();
        Ok(Task::Walk(Walk { unit, from: Place(route.start), ahead, offered: false }).into())
    }

    pub(super) fn is_walking(&self) -> bool {
        self.state.agenda.iter().any(|task| matches!(task, Task::Walk(_)))
    }

    /// Offers the attacks that come before the next step, and then takes it.
    pub(super) fn walk(&self, walk: &Walk) -> Sequel {
        let unit = walk.unit;
        // The move is over if the figure fell, or if the players put it somewhere else.
        let (true, [(next, cost), ahead @ ..]) =
            (self[unit].space == Some(walk.from.0), &walk.ahead[..])
        else {
            return Sequel::default();
        };
        if !walk.offered {
            let attacks = self.opportunities(unit).chain(self.strafes(walk, next.0));
            let offers = attacks.map(|Aim { unit, target, means }| {
                Task::React(Reaction::Attack { unit, means, target: Some(target) })
            });
            return Sequel::default()
                .then_all(offers)
                .then(Task::Walk(Walk { offered: true, ..walk.clone() }));
        }
        let rest = Walk { unit, from: *next, ahead: ahead.to_vec(), offered: false };
        Sequel::from(Event::Moved { unit, path: vec![*next], cost: *cost }).then(Task::Walk(rest))
    }

    /// An enemy that lets one square pass may still attack at the next.
    fn opportunities(&self, target: UnitId) -> impl Iterator<Item = Aim> {
        let provokes = self.piece(target).is_some_and(|piece| !piece.traits.elusive);
        let is_fresh = |enemy| {
            self.state.turn.as_ref().is_some_and(|turn| !turn.has_used(enemy, Means::Opportunity))
        };
        (self.enemies(target))
            .filter(move |&enemy| provokes && is_fresh(enemy) && self.adjacent(enemy, target))
            .map(move |unit| Aim { unit, target, means: Means::Opportunity })
    }

    /// Reading: strafing replaces the figure's attacks, goes with a move of up to twice its Speed,
    /// and is rolled just before it enters each enemy's space.
    fn strafes(&self, walk: &Walk, next: Area) -> impl Iterator<Item = Aim> {
        let unit = walk.unit;
        let ahead =
            walk.ahead.iter().fold(0, |sum: u32, &(_, cost)| sum.saturating_add(cost.into()));
        let turn = self.state.turn_of(unit).filter(|turn| {
            self.has(unit, AbilityKind::StrafeAttack)
                && turn.acted_after.is_none()
                && turn.moved.saturating_add(ahead) <= self.allowance(turn, Allowance::Double)
        });
        let enters = move |space: Area| space.overlaps(next) && !space.overlaps(walk.from.0);
        (self.enemies(unit))
            .filter(move |&enemy| self[enemy].space.is_some_and(enters))
            .map(move |target| Aim { unit, target, means: STRAFE })
            .filter(move |aim| turn.is_some_and(|turn| !turn.aims.contains(aim)))
    }
}

/// Whether any step returns to the place that the step before it left.
fn turns_back(turn: &Turn, route: &Route) -> bool {
    let places: Vec<Area> = turn.came_from.into_iter().chain(route.places()).collect();
    places.windows(3).any(|three| three[0] == three[2])
}
