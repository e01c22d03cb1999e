//! A state laid out on a board, ready for the rules' questions.

use std::ops::Index;
use std::sync::OnceLock;

use super::task::Task;
use super::{State, Unit, UnitId, words};
use crate::board::{Board, Piece, Ranges, Shooter, Sighting};
use crate::grid::{Square, SquareSet};
use crate::map::{Ability, AbilityKind, DoorState, Figure, FigureId, Position, Size};

/// The range of most abilities that have one.
pub(super) const NEARBY: u32 = 6;

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) state: State,
    board: Board,
    /// For each of the board's figures, its unit.
    standing: Vec<UnitId>,
    /// For each unit: what is printed on its card, with what it is granted and less what it loses.
    abilities: Vec<Vec<Ability>>,
    views: Vec<View>,
}

/// What one figure sees, worked out when it is first asked for.
#[derive(Clone, Debug, Default)]
struct View {
    ranges: OnceLock<Ranges>,
    seen: OnceLock<SquareSet>,
    enemies: OnceLock<Vec<Sighting>>,
}

impl Table {
    pub(super) fn new(state: State) -> Self {
        let printed = |unit: &Unit| unit.card.printed().cloned().collect();
        let abilities: Vec<Vec<Ability>> = state.units.iter().map(printed).collect();
        let mut table = Self::laid_out(state, abilities);
        // Who gains and loses abilities depends on ranges, and so on a first board.
        let abilities: Vec<_> = table.state.ids().map(|id| table.abilities_in_force(id)).collect();
        if abilities != table.abilities {
            table.board = Board::new(position(&table.state, &abilities));
            table.abilities = abilities;
        }
        table
    }

    fn laid_out(state: State, abilities: Vec<Vec<Ability>>) -> Self {
        Self {
            board: Board::new(position(&state, &abilities)),
            standing: state.in_play().collect(),
            views: vec![View::default(); abilities.len()],
            abilities,
            state,
        }
    }

    /// The table without the abilities that `unit` has only while it does not move, if it has any.
    pub(super) fn without_still_abilities(&self, unit: UnitId) -> Option<Self> {
        let is_lent = |it: &Ability| it.kind().is_some_and(|kind| self.has_while_still(unit, kind));
        self.abilities(unit).iter().any(is_lent).then(|| {
            let mut abilities = self.abilities.clone();
            abilities[unit.0].retain(|ability| !is_lent(ability));
            Self::laid_out(self.state.clone(), abilities)
        })
    }

    fn abilities_in_force(&self, unit: UnitId) -> Vec<Ability> {
        let granted = self.granted_abilities(unit);
        let mut abilities: Vec<Ability> =
            self[unit].card.printed().chain(granted).cloned().collect();
        let is_stealth = |ability: &Ability| ability.kind() == Some(AbilityKind::Stealth);
        let traps =
            |enemy| self.has(enemy, AbilityKind::ItsATrap) && self.within(enemy, unit, NEARBY);
        if abilities.iter().any(is_stealth) && self.enemies(unit).any(traps) {
            abilities.retain(|ability| !is_stealth(ability));
        }
        abilities
    }

    pub const fn state(&self) -> &State {
        &self.state
    }

    /// The position as the referee sees it.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn task(&self) -> &Task {
        self.state.agenda.last().unwrap_or(&Task::Activate)
    }

    pub fn unit_of(&self, figure: FigureId) -> UnitId {
        self.standing[figure.0]
    }

    pub fn figure_of(&self, unit: UnitId) -> Option<FigureId> {
        self.standing.binary_search(&unit).ok().map(FigureId)
    }

    pub fn unit_at(&self, square: Square) -> Option<UnitId> {
        self.board.occupant(square).map(|figure| self.unit_of(figure))
    }

    /// `None` for a figure that is not on the map.
    pub fn piece(&self, unit: UnitId) -> Option<Piece> {
        let mut piece = self.board.piece(self.figure_of(unit)?);
        piece.traits.elusive |= self[unit].boosts.contains(&AbilityKind::ForceLeap);
        Some(piece)
    }

    /// The figure at its full size on `at`, whether or not it is on the map now.
    pub fn piece_on(&self, unit: UnitId, at: Square) -> Piece {
        let (side, size) = (Some(self[unit].side), self[unit].card.size);
        Piece { figure: self.figure_of(unit), side, size, ..Piece::bare(at) }
    }

    pub fn abilities(&self, unit: UnitId) -> &[Ability] {
        &self.abilities[unit.0]
    }

    pub(super) fn number(&self, unit: UnitId, kind: AbilityKind) -> Option<u16> {
        Ability::number_among(self.abilities(unit), kind)
    }

    pub fn has(&self, unit: UnitId, kind: AbilityKind) -> bool {
        self.number(unit, kind).is_some()
    }

    pub(super) fn allies(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.state.squad(self[unit].side).filter(move |&ally| ally != unit)
    }

    pub(super) fn enemies(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.state.squad(self[unit].side.opponent())
    }

    /// The figures of both sides that are adjacent to it.
    pub(super) fn neighbours(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.state.in_play().filter(move |&other| other != unit && self.adjacent(unit, other))
    }

    pub(super) fn adjacent(&self, a: UnitId, b: UnitId) -> bool {
        let spaces = self[a].space.zip(self[b].space);
        // Two figures share a square while one of them is passing through.
        spaces.is_some_and(|(a, b)| a.overlaps(b) || self.board.walls().adjacent(a, b))
    }

    pub(super) fn ranges(&self, unit: UnitId) -> Option<&Ranges> {
        let space = self[unit].space?;
        Some(self.views[unit.0].ranges.get_or_init(|| Ranges::new(self.board.walls(), space)))
    }

    pub(super) fn within(&self, from: UnitId, to: UnitId, range: u32) -> bool {
        let found = self[to].space.and_then(|space| self.ranges(from)?.to(space));
        found.is_some_and(|found| found <= range)
    }

    pub(super) fn seen_by(&self, unit: UnitId) -> Option<&SquareSet> {
        let space = self[unit].space?;
        Some(self.views[unit.0].seen.get_or_init(|| self.board.walls().seen_from(space)))
    }

    pub fn sees(&self, unit: UnitId, other: UnitId) -> bool {
        self.seen_by(unit).zip(self[other].space).is_some_and(|(seen, space)| seen.meets(space))
    }

    /// Every enemy, as the board finds it from this figure.
    pub(super) fn sightings(&self, unit: UnitId) -> &[Sighting] {
        let sight = |piece| Shooter::new(&self.board, piece).enemies().to_vec();
        self.views[unit.0].enemies.get_or_init(|| self.piece(unit).map(sight).unwrap_or_default())
    }
}

impl Index<UnitId> for Table {
    type Output = Unit;
    fn index(&self, id: UnitId) -> &Unit {
        &self.state[id]
    }
}

fn position(state: &State, abilities: &[Vec<Ability>]) -> Position {
    let mut position = Position::clone(&state.sheet);
    for (id, door) in state.door_ids().zip(&mut position.map.doors) {
        let open = state.doors[id.0].open;
        (door.state, door.open_now) = match state.kept(id).filter(|&kept| kept == open) {
            Some(true) => (DoorState::Open, None),
            Some(false) => (DoorState::Closed, None),
            None => (DoorState::Auto, Some(open)),
        };
    }
    let figure = |id: UnitId| {
        let space = state[id].space?;
        let fits = |size: &Size| size.width() <= space.width().min(space.height());
        Some(Figure {
            name: words::name(state, id),
            side: state[id].side,
            at: space.at(),
            size: Size::ALL.into_iter().rfind(fits)?,
            abilities: abilities[id.0].clone(),
        })
    };
    position.figures = state.ids().filter_map(figure).collect();
    position
}
