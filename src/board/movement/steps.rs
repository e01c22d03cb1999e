//! What one step may do, what it costs, and whom it provokes.

use crate::board::{Board, Piece};
use crate::grid::{Area, Corner, Offset, Square};
use crate::map::{FigureId, OtherReading, Size, Terrain};

/// Where a figure is between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stance {
    /// The top left square of its base, which may be off the map while it squeezes.
    pub base: Square,
    /// While it squeezes: the corner of the base that is its core, as one of [`Offset::DIAGONAL`].
    pub core: Option<Offset>,
}

impl Stance {
    pub const fn whole(base: Square) -> Self {
        Self { base, core: None }
    }

    /// The squares that the figure is on.
    pub fn footprint(self, size: Size) -> Area {
        let Some(core) = self.core else { return size.space(self.base) };
        let at = self.base + Offset::new(core.x.max(0), core.y.max(0));
        Area::new(at, size.width() - 1, size.width() - 1)
    }
}

/// One figure's way of moving over one board. Doors never change during a move.
pub struct Mover<'a> {
    pub(super) board: &'a Board,
    pub(super) piece: Piece,
}

impl<'a> Mover<'a> {
    /// `piece` must be on the map.
    pub const fn new(board: &'a Board, piece: Piece) -> Self {
        Self { board, piece }
    }

    /// The places that one step leads to, with all of the figure's base.
    pub fn next_places(&self) -> Vec<Square> {
        let mut places = Vec::new();
        self.steps(Stance::whole(self.piece.at), |to, _| {
            if to.core.is_none() {
                places.push(to.base);
            }
        });
        places
    }

    /// Reports each step that can be made from `from`, with its cost.
    pub(super) fn steps(&self, from: Stance, mut visit: impl FnMut(Stance, u32)) {
        let is_our_reading = self.board.position().rules.other_reading.is_none();
        if self.piece.size == Size::Medium && !self.piece.traits.climbs && is_our_reading {
            return self.plain_steps(from.base, visit);
        }
        let before = from.footprint(self.piece.size);
        let mut offer = |to: Stance| {
            let after = to.footprint(self.piece.size);
            let length = (to.base - from.base).steps();
            if self.climbs(before, after) {
                visit(to, length);
            } else if self.piece.traits.climbs && self.needs_a_wall(after) {
                // It is over a pit only for as long as it holds on to a wall.
            } else if self.piece.traits.elusive
                || !after.squares().any(|square| self.enemy_on(square).is_some())
            {
                visit(to, length * if self.enters_rough_ground(before, after) { 2 } else { 1 });
            }
        };
        match from.core {
            None => {
                let can_squeeze = self.piece.size != Size::Medium
                    && !self.piece.traits.rigid
                    && !self.board.reads(OtherReading::NoSqueezing);
                for step in Offset::STRAIGHT.into_iter().chain(Offset::DIAGONAL) {
                    if self.can_shift(before, step) {
                        offer(Stance::whole(from.base + step));
                    } else if can_squeeze && step.steps() == 1 {
                        for core in Offset::DIAGONAL {
                            if let Some(to) = self.squeeze(from.base, core, step) {
                                offer(to);
                            }
                        }
                    }
                }
            }
            Some(core) => {
                for step in Offset::STRAIGHT {
                    if let Some(to) = self.squeeze(from.base, core, step) {
                        offer(to);
                    }
                }
                // Reading: it may unfold onto any base that fits and holds the core.
                for (x, y) in [(core.x, 0), (0, core.y), (core.x, core.y)] {
                    let base = from.base + Offset::new(x, y);
                    if self.base_fits(base) {
                        offer(Stance::whole(base));
                    }
                }
            }
        }
    }

    /// The same for a figure of one square that doesn't climb, under our own readings. Most
    /// searches are of those.
    fn plain_steps(&self, from: Square, mut visit: impl FnMut(Stance, u32)) {
        let (map, traits, sides) =
            (self.board.map(), self.piece.traits, self.board.walls().sides());
        for step in Offset::STRAIGHT.into_iter().chain(Offset::DIAGONAL) {
            let to = from + step;
            let Some(&terrain) = map.terrain.get(to) else { continue };
            let has_room = terrain.bears_a_figure() || (terrain == Terrain::Pit && traits.flight);
            if has_room
                && (sides[from] | sides[to] == 0 || self.walls_allow(from, to))
                && (traits.elusive || self.enemy_on(to).is_none())
            {
                let is_slow = terrain.is_rough() && !traits.sure_footed;
                visit(Stance::whole(to), step.steps() * if is_slow { 2 } else { 1 });
            }
        }
    }

    /// A straight step made on a core alone.
    ///
    /// Reading: afterwards the base must fit again, or else fit neither as it stands nor on the
    /// core's other flank. So a figure passes a gap, but doesn't cut a lone corner.
    fn squeeze(&self, base: Square, core: Offset, step: Offset) -> Option<Stance> {
        let before = Stance { base, core: Some(core) };
        if !self.can_shift(before.footprint(self.piece.size), step) {
            return None;
        }
        let base = base + step;
        let sideways = if step.x == 0 { Offset::new(core.x, 0) } else { Offset::new(0, core.y) };
        if self.base_fits(base) {
            Some(Stance::whole(base))
        } else {
            let is_a_gap = !self.base_fits(base + sideways);
            (is_a_gap || self.board.reads(OtherReading::FreeSqueezing))
                .then_some(Stance { base, ..before })
        }
    }

    /// Whether it flies on this step, as a Wall Climber does between two places against a wall.
    fn climbs(&self, before: Area, after: Area) -> bool {
        let is_against_a_wall =
            |it: Area| it.outline().any(|edge| self.board.walls().contains(edge));
        self.piece.traits.climbs && is_against_a_wall(before) && is_against_a_wall(after)
    }

    fn needs_a_wall(&self, area: Area) -> bool {
        let terrain = &self.board.map().terrain;
        !self.piece.traits.flight && area.squares().any(|square| terrain[square] == Terrain::Pit)
    }

    /// Whether a step lets adjacent enemies attack.
    pub fn provokes(&self, before: Area, after: Area) -> bool {
        !self.piece.traits.elusive && !self.climbs(before, after)
    }

    fn base_fits(&self, base: Square) -> bool {
        self.fits(self.piece.size.space(base))
    }

    /// Whether walls and pits leave room for `area`. A flier minds walls alone.
    fn fits(&self, area: Area) -> bool {
        let passable = |square| match self.board.map().terrain_at(square) {
            Terrain::Solid => false,
            Terrain::Pit => self.piece.traits.flight || self.piece.traits.climbs,
            Terrain::Floor | Terrain::LowObjects | Terrain::Difficult => true,
        };
        area.squares().all(passable) && self.board.walls().inside(area).is_none()
    }

    /// Reading: a big figure steps with all of its squares at once.
    fn can_shift(&self, area: Area, step: Offset) -> bool {
        area.squares().all(|square| self.walls_allow(square, square + step))
            && self.fits(area + step)
            && !(self.board.reads(OtherReading::NoDiagonalsPast) && self.brushes_past(area, step))
    }

    /// Whether a diagonal step passes an enemy or a pit that a straight step could not enter.
    ///
    /// Reading: it may.
    fn brushes_past(&self, area: Area, step: Offset) -> bool {
        let flanks = [Offset::new(step.x, 0), Offset::new(0, step.y)].map(|half| area + half);
        let mut passed = flanks.into_iter().flat_map(Area::squares);
        step.steps() == 2
            && passed.any(|square| {
                !area.contains(square)
                    && (self.needs_a_wall(square.into()) && !self.climbs(area, area + step)
                        || !self.piece.traits.elusive && self.enemy_on(square).is_some())
            })
    }

    /// No step crosses a wall, and no diagonal a corner that a wall touches.
    ///
    /// Reading: a bevel allows the diagonal if one of the two ways round it has no wall.
    fn walls_allow(&self, from: Square, to: Square) -> bool {
        let walls = self.board.walls();
        if (to - from).steps() == 1 {
            return !walls.part(from, to);
        }
        let corner = Corner::new(from.x.max(to.x), from.y.max(to.y));
        let bevel_allows = || match self.board.position().rules.other_reading {
            Some(OtherReading::BevelsBlock) => false,
            Some(OtherReading::BevelsAlwaysAllow) => true,
            _ => walls.have_a_way_round(from, to),
        };
        walls.at(corner).next().is_none()
            || (self.board.map().bevels.contains(&corner) && bevel_allows())
    }

    /// Reading: a step costs double, diagonals too, when any square newly entered is rough.
    fn enters_rough_ground(&self, before: Area, after: Area) -> bool {
        let terrain = &self.board.map().terrain;
        !self.piece.traits.sure_footed
            && after.squares().any(|square| terrain[square].is_rough() && !before.contains(square))
    }

    fn enemy_on(&self, square: Square) -> Option<FigureId> {
        let is_enemy =
            |&id: &FigureId| Some(self.board.position().figure(id).side) != self.piece.side;
        self.board.occupant_besides(self.piece, square).filter(is_enemy)
    }

    /// The enemies who get an attack of opportunity when the figure leaves `from`, in order.
    pub(super) fn provoked(&self, from: Stance) -> Vec<FigureId> {
        if self.piece.traits.elusive {
            return Vec::new();
        }
        let footprint = from.footprint(self.piece.size);
        let mut enemies: Vec<FigureId> = (footprint.grown(1).squares())
            .filter_map(|square| Some((square, self.enemy_on(square)?)))
            .filter(|&(square, _)| self.board.walls().adjacent(footprint, square.into()))
            .map(|(_, enemy)| enemy)
            .collect();
        enemies.sort_unstable();
        enemies.dedup();
        enemies
    }
}
