//! Moves in a game: where a figure may go, and by which route.

use super::require;
use crate::ability::{Placement, Rule};
use crate::board::{Mover, Piece, Route};
use crate::game::sequel::Sequel;
use crate::game::task::{MoveKind, Task, Walk};
use crate::game::{Event, Means, Place, Put, Refusal, Table, UnitId};
use crate::grid::{Area, Square};
use crate::map::FigureId;

/// A figure that is about to move.
#[derive(Clone, Copy)]
struct Outset {
    unit: UnitId,
    piece: Piece,
    squares: u32,
    kind: MoveKind,
}

impl Table {
    fn outset(&self) -> Result<Outset, Refusal> {
        let turn = self.state.turn.as_ref().ok_or(Refusal::NoTurn);
        let (unit, squares, kind) = match *self.task() {
            Task::FreeMove(free) => (free.unit, free.squares.into(), free.kind),
            Task::ExtraMove { unit, squares, .. } => (unit, squares.into(), MoveKind::Turn),
            _ => {
                let turn = turn?;
                (turn.unit, self.movement_limit(turn)?.saturating_sub(turn.moved), MoveKind::Turn)
            }
        };
        require(!self.obeys(unit, Rule::Immobile), Refusal::Immobile(unit))?;
        let piece = self.piece(unit).ok_or(Refusal::Defeated(unit))?;
        // A figure that has stopped in mid-squeeze for an attack has only its move to finish.
        require(piece.size == self[unit].card.size, Refusal::NotNow)?;
        Ok(Outset { unit, piece, squares, kind })
    }

    /// Whether the waiting move is given by an effect, and ends no turn.
    pub fn is_a_free_move(&self) -> bool {
        matches!(self.task(), Task::FreeMove(_))
    }

    /// How many squares the moving figure may still go.
    pub fn squares_left(&self) -> u32 {
        self.outset().map_or(0, |outset| outset.squares)
    }

    /// Where the moving figure may go now, with the least cost.
    pub fn destinations(&self) -> Vec<(Square, u32)> {
        let Ok(outset) = self.outset() else { return Vec::new() };
        let reach = Mover::new(self.layout(), outset.piece).reach_within(outset.squares);
        let mut places: Vec<_> =
            reach.destinations().filter(|&(at, _)| at != outset.piece.at).collect();
        if self.must_close_in(&outset) {
            places.retain(|&(at, _)| self.is_by_an_enemy(outset.unit, outset.piece.moved_to(at)));
        }
        if self.came_from(&outset).is_some() {
            let route = |at| self.best_route(&outset, at);
            places.retain(|&(at, _)| route(at).is_some_and(|it| !self.turns_back(&outset, &it)));
        }
        places
    }

    /// Whether it has any destination. Most have one a step away.
    pub(super) fn can_move(&self) -> bool {
        let Ok(outset @ Outset { piece, squares: 1.., .. }) = self.outset() else { return false };
        let is_free = !self.obeys(outset.unit, Rule::Savage) && self.came_from(&outset).is_none();
        let nearby = || Mover::new(self.layout(), piece).reach_within(1);
        (is_free && nearby().destinations().any(|(at, _)| at != piece.at))
            || !self.destinations().is_empty()
    }

    /// The route that a move would take, or the rule against it.
    pub fn plan(&self, via: &[Square], to: Square) -> Result<Route, Refusal> {
        self.plan_from(&self.outset()?, via, to)
    }

    fn plan_from(&self, outset: &Outset, via: &[Square], to: Square) -> Result<Route, Refusal> {
        let (Outset { unit, piece, squares, kind }, board) = (*outset, self.layout());
        require(
            via.iter().chain([&to]).all(|&at| board.dimensions().contains(at)),
            Refusal::Unknown,
        )?;
        let is_direct = via.is_empty() && board.fit(piece.moved_to(to)).is_ok();
        let best = if is_direct { self.best_route(outset, to) } else { None };
        let mut route = match best {
            Some(route) => route,
            None => board.route(piece, via, to).map_err(|why| Refusal::NoWay(piece, to, why))?,
        };
        require(!route.steps.is_empty(), Refusal::AlreadyThere)?;
        require(route.cost() <= squares, Refusal::TooFar { cost: route.cost(), left: squares })?;
        let harmless = self.harmless_enemies(unit, kind);
        for step in &mut route.steps {
            step.provokes.retain(|enemy| !harmless.contains(enemy));
        }
        require(!self.turns_back(outset, &route), Refusal::TurnsBack)?;
        let closes_in = || self.is_by_an_enemy(unit, piece.moved_to(to));
        require(!self.must_close_in(outset) || closes_in(), Refusal::Savage)?;
        Ok(route)
    }

    /// The safest route that does not cost the figure an attack which the cheapest would leave it.
    fn best_route(&self, outset: &Outset, to: Square) -> Option<Route> {
        let harmless = self.harmless_enemies(outset.unit, outset.kind);
        let toward = |limit| Mover::new(self.layout(), outset.piece).reach_toward(to, limit);
        // No route is cheaper than a straight one, and most moves have one that provokes nothing.
        let straight = (to - outset.piece.at).steps().min(outset.squares);
        let route = toward(straight).safest_route(to, straight, &harmless);
        if route.as_ref().is_some_and(|route| route.provokes().next().is_none()) {
            return route;
        }
        let reach = toward(outset.squares);
        let budget = match (outset.kind, self.squares_before_attack()) {
            (MoveKind::Turn, Some(squares)) if reach.cost_to(to)? <= squares => squares,
            _ => outset.squares,
        };
        reach.safest_route(to, budget.min(outset.squares), &harmless)
    }

    fn harmless_enemies(&self, unit: UnitId, kind: MoveKind) -> Vec<FigureId> {
        // A move outside any turn starts afresh.
        let is_afresh = self.state.turn.is_none();
        let is_harmless = |&enemy: &UnitId| {
            kind == MoveKind::Unprovoking
                || self.makes_no_opportunity_attacks(enemy)
                || (!is_afresh && self.has_taken_its_opportunity(enemy))
        };
        self.enemies(unit).filter(is_harmless).filter_map(|enemy| self.figure_of(enemy)).collect()
    }

    pub(super) fn makes_no_opportunity_attacks(&self, unit: UnitId) -> bool {
        self.obeys(unit, Rule::NoOpportunity) || self.obeys(unit, Rule::NoAttacks)
    }

    pub(super) fn has_taken_its_opportunity(&self, unit: UnitId) -> bool {
        let mut aims = self.state.this_turn.aims.iter();
        aims.any(|aim| aim.unit == unit && aim.means == Means::Opportunity)
    }

    fn is_by_an_enemy(&self, unit: UnitId, piece: Piece) -> bool {
        let mut spaces = self.enemies(unit).filter_map(|enemy| self[enemy].space);
        spaces.any(|space| self.layout().walls().adjacent(piece.space(), space))
    }

    /// Whether it is a Savage that can end its move adjacent to an enemy.
    fn must_close_in(&self, &Outset { unit, piece, squares, .. }: &Outset) -> bool {
        self.obeys(unit, Rule::Savage)
            && (Mover::new(self.layout(), piece).reach_within(squares).destinations())
                .any(|(at, _)| self.is_by_an_enemy(unit, piece.moved_to(at)))
    }

    /// The place that it last left, if it may not step straight back there.
    fn came_from(&self, outset: &Outset) -> Option<Area> {
        let is_bound =
            outset.kind == MoveKind::Turn && self.obeys(outset.unit, Rule::NoTurningBack);
        if is_bound { self.state.turn_of(outset.unit)?.came_from } else { None }
    }

    /// Whether it may not step straight back, and a step of this route does.
    fn turns_back(&self, outset: &Outset, route: &Route) -> bool {
        if outset.kind != MoveKind::Turn || !self.obeys(outset.unit, Rule::NoTurningBack) {
            return false;
        }
        let places: Vec<Area> = self.came_from(outset).into_iter().chain(route.places()).collect();
        places.windows(3).any(|three| three[0] == three[2])
    }

    /// Checks that the active figure may end its turn where it stands.
    pub(super) fn may_stop(&self) -> Result<(), Refusal> {
        if !self.actor().is_some_and(|unit| self.obeys(unit, Rule::Savage)) {
            return Ok(());
        }
        let Ok(outset) = self.outset() else { return Ok(()) };
        let may_stay =
            self.is_by_an_enemy(outset.unit, outset.piece) || !self.must_close_in(&outset);
        require(may_stay || self.destinations().is_empty(), Refusal::Savage)
    }

    pub(super) fn set_out(&self, via: &[Square], to: Square) -> Result<Sequel, Refusal> {
        let outset @ Outset { unit, kind, .. } = self.outset()?;
        let route = self.plan_from(&outset, via, to)?;
        let ahead = route.steps.iter().map(|step| (Place(step.to), step.cost as u16)).collect();
        let walk =
            Walk { unit, from: Place(route.start), ahead, offered: false, arrived: false, kind };
        let put_down = self.passenger(&walk).map(|passenger| {
            Task::Put(Put { by: unit, unit: passenger, placement: Placement::Beside })
        });
        Ok(Sequel::default()
            .events(self.state.turn.is_none().then_some(Event::Interlude))
            .then(Task::Walk(walk))
            .then_all(put_down))
    }
}
