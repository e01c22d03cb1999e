//! A state laid out on a board, ready for the rules' questions.
//!
//! A table has no history. Cloning one branches the game: the map, the cards and all that has been
//! worked out are shared until an event changes them.

use std::ops::Index;
use std::sync::{Arc, OnceLock};

use super::rules::Holding;
use super::task::Task;
use super::{Event, State, Unit, UnitId, words};
use crate::board::{Board, Piece, Ranges};
use crate::grid::{Area, Square, SquareSet};
use crate::map::{DoorState, Figure, FigureId, Map, Position, Size};

/// The range of most abilities that have one.
pub(super) const NEARBY: u32 = 6;

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) state: State,
    /// Whether the present task is a question for the players.
    pub(super) asks: bool,
    /// The walls, and who stands where. Its figures have no names and no abilities.
    layout: Arc<Board>,
    /// For each of the layout's figures, its unit.
    standing: Vec<UnitId>,
    /// For each unit, the effects that it has.
    pub(super) holdings: Arc<Vec<Holding>>,
    views: Vec<Arc<View>>,
    /// For each door, the squares that are at it.
    pub(super) squares_at_doors: Arc<[Vec<Square>]>,
    board: OnceLock<Arc<Board>>,
}

/// What one figure sees, worked out when first asked for. It holds until it or a door moves.
#[derive(Debug, Default)]
struct View {
    nearby: OnceLock<Ranges>,
    ranges: OnceLock<Ranges>,
    seen: OnceLock<SquareSet>,
}

impl Table {
    pub(super) fn new(state: State) -> Self {
        let layout = Arc::new(layout(&state));
        let mut table = Self {
            asks: false,
            standing: state.in_play().collect(),
            holdings: Arc::new(state.ids().map(|id| Holding::printed(&state, id)).collect()),
            views: state.ids().map(|_| Arc::default()).collect(),
            squares_at_doors: layout.squares_at_doors().into(),
            board: OnceLock::new(),
            layout,
            state,
        };
        table.gather_effects();
        table.asks = table.needs_the_players();
        table
    }

    /// Applies events, and works out again only what they touch.
    pub(super) fn apply(&mut self, events: &[Event]) {
        let (mut lays_out, mut gathers) = (false, false);
        for event in events {
            self.state.apply(event);
            gathers |= event.may_change_effects();
            match *event {
                Event::Placed { unit, .. }
                | Event::Moved { unit, .. }
                | Event::Shifted { unit, .. } => {
                    self.views[unit.0] = Arc::default();
                    lays_out = lays_out || !self.follow_figure(unit);
                }
                Event::Defeated { unit } => self.remove_figure(unit),
                Event::SideChanged { .. } => lays_out = true,
                Event::DoorMoved { .. } => {
                    self.views.fill_with(Arc::default);
                    lays_out = true;
                }
                Event::Reinforced { .. } => {
                    let unit = UnitId(self.views.len());
                    self.views.push(Arc::default());
                    Arc::make_mut(&mut self.holdings).push(Holding::printed(&self.state, unit));
                }
                Event::CardChanged { unit, .. } => {
                    Arc::make_mut(&mut self.holdings)[unit.0] = Holding::printed(&self.state, unit);
                }
                _ => {}
            }
        }
        if lays_out {
            self.layout = Arc::new(layout(&self.state));
            self.standing = self.state.in_play().collect();
        }
        if gathers {
            self.gather_effects();
        }
        self.board.take();
    }

    /// Moves a figure on the layout. `false` if it is not there yet.
    fn follow_figure(&mut self, unit: UnitId) -> bool {
        let Some((figure, space)) = self.figure_of(unit).zip(self[unit].space) else {
            return false;
        };
        Arc::make_mut(&mut self.layout).move_figure(figure, space.at(), size_of(space));
        true
    }

    fn remove_figure(&mut self, unit: UnitId) {
        if let Some(figure) = self.figure_of(unit) {
            self.layout = Arc::new(self.layout.without_figure(figure));
            self.standing.remove(figure.0);
        }
    }

    pub const fn state(&self) -> &State {
        &self.state
    }

    /// The position as the referee sees it, with names and the abilities in force.
    pub fn board(&self) -> &Board {
        self.board.get_or_init(|| Arc::new(Board::new(self.position())))
    }

    fn position(&self) -> Position {
        let mut position = Position::clone(&self.state.sheet);
        for (id, door) in self.state.door_ids().zip(&mut position.map.doors) {
            let open = self.state.doors[id.0].open;
            (door.state, door.open_now) = match self.state.kept(id) {
                Some(true) if open => (DoorState::Open, None),
                Some(false) if !open => (DoorState::Closed, None),
                _ => (DoorState::Auto, Some(open)),
            };
        }
        position.figures.clone_from(&self.layout.position().figures);
        for (figure, &unit) in position.figures.iter_mut().zip(&self.standing) {
            (figure.name, figure.abilities) =
                (words::name(&self.state, unit), self.abilities(unit));
        }
        position
    }

    pub fn layout(&self) -> &Board {
        &self.layout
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
        self.layout.occupant(square).map(|figure| self.unit_of(figure))
    }

    /// The figure where it stands, with no abilities. `None` if it is not on the map.
    pub(super) fn body(&self, unit: UnitId) -> Option<Piece> {
        let space = self[unit].space?;
        Some(Piece { size: size_of(space), ..self.piece_on(unit, space.at()) })
    }

    /// The figure at its full size on `at`, whether or not it is on the map now.
    pub fn piece_on(&self, unit: UnitId, at: Square) -> Piece {
        let (side, size) = (Some(self[unit].side), self[unit].card.size);
        Piece { figure: self.figure_of(unit), side, size, ..Piece::bare(at) }
    }

    pub fn allies(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.state.squad(self[unit].side).filter(move |&ally| ally != unit)
    }

    pub fn enemies(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.state.squad(self[unit].side.opponent())
    }

    /// The figures of both sides that are adjacent to it.
    pub(super) fn neighbours(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.state.in_play().filter(move |&other| other != unit && self.adjacent(unit, other))
    }

    pub fn adjacent(&self, a: UnitId, b: UnitId) -> bool {
        let spaces = self[a].whereabouts().zip(self[b].whereabouts());
        // Two figures share a square while one of them is passing through.
        spaces.is_some_and(|(a, b)| a.overlaps(b) || self.layout.walls().adjacent(a, b))
    }

    pub(super) fn ranges(&self, unit: UnitId) -> Option<&Ranges> {
        let space = self[unit].whereabouts()?;
        Some(self.views[unit.0].ranges.get_or_init(|| Ranges::new(self.layout.walls(), space)))
    }

    pub(super) fn range(&self, from: UnitId, to: UnitId) -> Option<u32> {
        self.ranges(from)?.to(self[to].whereabouts()?)
    }

    pub(super) fn within(&self, from: UnitId, to: UnitId, range: u32) -> bool {
        let Some((here, there)) = self[from].whereabouts().zip(self[to].whereabouts()) else {
            return false;
        };
        let found = if steps_between(here, there) > range {
            None
        } else if range <= NEARBY {
            let nearby = || Ranges::within(self.layout.walls(), here, NEARBY);
            self.views[from.0].nearby.get_or_init(nearby).to(there)
        } else {
            self.range(from, to)
        };
        found.is_some_and(|found| found <= range)
    }

    pub fn seen_by(&self, unit: UnitId) -> Option<&SquareSet> {
        let space = self[unit].whereabouts()?;
        Some(self.views[unit.0].seen.get_or_init(|| self.layout.walls().seen_from(space)))
    }

    pub fn sees(&self, unit: UnitId, other: UnitId) -> bool {
        self.seen_by(unit).zip(self[other].space).is_some_and(|(seen, space)| seen.meets(space))
    }
}

impl Index<UnitId> for Table {
    type Output = Unit;
    fn index(&self, id: UnitId) -> &Unit {
        &self.state[id]
    }
}

/// The range between two spaces if there were no walls.
pub fn steps_between(a: Area, b: Area) -> u32 {
    let gap = |start: i32, end: i32| (start - end + 1).max(0).unsigned_abs();
    gap(a.left, b.right) + gap(b.left, a.right) + gap(a.top, b.bottom) + gap(b.top, a.bottom)
}

/// The largest base that fits in a space.
fn size_of(space: Area) -> Size {
    let fits = |size: &Size| size.width() <= space.width().min(space.height());
    Size::ALL.into_iter().rfind(fits).unwrap_or_default()
}

fn layout(state: &State) -> Board {
    let sheet = &state.sheet.map;
    let mut map = Map {
        terrain: sheet.terrain.clone(),
        walls: sheet.walls.clone(),
        bevels: sheet.bevels.clone(),
        doors: sheet.doors.clone(),
        art: sheet.art.clone(),
        ..Map::blank(sheet.dimensions())
    };
    for (door, now) in map.doors.iter_mut().zip(&state.doors) {
        door.state = if now.open { DoorState::Open } else { DoorState::Closed };
    }
    let figure = |unit: &Unit| {
        let space = unit.space?;
        Some(Figure { size: size_of(space), ..Figure::new(unit.side, space.at()) })
    };
    let figures = state.units.iter().filter_map(figure).collect();
    Board::new(Position { map, figures, rules: state.sheet.rules })
}
