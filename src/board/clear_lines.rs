//! Cover for every square at once: all that is wholly clear from each of an attacker's corners.
//!
//! Light spreads from the corner through one quadrant, row by row, as ranges of slopes. A square
//! is clear if one range holds all of it, and nothing nearer in its own row shades it.

use std::collections::BTreeMap;

use super::{Board, Piece};
use crate::grid::{Area, Corner, Grid, Offset, Square, SquareSet};
use crate::map::Terrain;

/// What a square holds that casts a shadow. The four lowest bits are walls on its sides, in the
/// order of [`Offset::STRAIGHT`].
const FIGURE: u8 = 1 << 4;
const LOW_OBJECTS: u8 = 1 << 5;

/// Enough for any usual Speed, and a bound on the memory that a freak one takes.
const MOST_KNOWN: usize = 4000;

/// `across / down`, measured from the corner. With no `down` it is level.
#[derive(Clone, Copy)]
struct Slope {
    across: i32,
    down: i32,
}

impl Slope {
    const fn new(across: i32, down: i32) -> Self {
        Self { across, down }
    }

    const fn is_below(self, other: Self) -> bool {
        self.across * other.down < other.across * self.down
    }

    const fn max(self, other: Self) -> Self {
        if self.is_below(other) { other } else { self }
    }

    const fn min(self, other: Self) -> Self {
        if self.is_below(other) { self } else { other }
    }

    fn floor_at(self, down: i32) -> i32 {
        (self.across * down).checked_div(self.down).unwrap_or(i32::MAX)
    }

    fn ceil_at(self, down: i32) -> i32 {
        (self.across * down + self.down - 1).checked_div(self.down).unwrap_or(i32::MAX)
    }
}

/// The clear squares for one attacker, wherever it is imagined to stand.
pub struct ClearLines<'a> {
    board: &'a Board,
    contents: Grid<u8>,
    /// The squares that are asked about.
    targets: Area,
    /// Neighbouring places share corners. By corner, quadrant, and the low objects ignored in it.
    known: BTreeMap<(Corner, usize, Vec<Square>), SquareSet>,
}

impl<'a> ClearLines<'a> {
    pub fn new(board: &'a Board, attacker: Piece) -> Self {
        Self::towards(board, attacker, board.dimensions().area())
    }

    /// Spreads no farther than `targets`, a part of the map, and so is right only within it.
    pub fn towards(board: &'a Board, attacker: Piece, targets: Area) -> Self {
        let contents = Grid::from_fn(board.dimensions(), |at| {
            let figure = if board.screening_figure(attacker, at).is_some() { FIGURE } else { 0 };
            let low = if board.map().terrain[at] == Terrain::LowObjects { LOW_OBJECTS } else { 0 };
            board.walls().sides()[at] | figure | low
        });
        Self { board, contents, targets, known: BTreeMap::new() }
    }

    /// For each corner of `attacker`, the empty squares that are clear from it.
    pub fn from(&mut self, attacker: Piece) -> Vec<SquareSet> {
        let (board, space) = (self.board, attacker.space());
        if self.known.len() > MOST_KNOWN {
            self.known.clear();
        }
        let near = space.grown(1).intersection(board.dimensions().area()).squares();
        let ignored: Vec<Square> = near
            .filter(|&at| {
                self.contents[at] & LOW_OBJECTS != 0 && !board.low_objects_count(attacker, at)
            })
            .collect();
        for &at in &ignored {
            self.contents[at] &= !LOW_OBJECTS;
        }
        let clear = space.corners().map(|corner| self.at_corner(space, corner, &ignored)).collect();
        for &at in &ignored {
            self.contents[at] |= LOW_OBJECTS;
        }
        clear
    }

    fn at_corner(&mut self, space: Area, corner: Corner, ignored: &[Square]) -> SquareSet {
        let (dimensions, mut clear) =
            (self.board.dimensions(), SquareSet::new(self.board.dimensions()));
        let is_fenced = self.board.fenced_quadrants(space, corner);
        let farthest = self.targets.union(Area::between(corner, corner)).vertices();
        for (index, heading) in Offset::DIAGONAL.into_iter().enumerate() {
            let quadrant = Area::between(corner, farthest[index]);
            if is_fenced[index] || quadrant.is_empty() {
                continue;
            }
            let ignored = ignored.iter().copied().filter(|&at| quadrant.contains(at)).collect();
            clear.unite(self.known.entry((corner, index, ignored)).or_insert_with(|| {
                let first = corner.square_towards(heading);
                let mut cast = Cast {
                    contents: &self.contents,
                    first,
                    heading,
                    quadrant,
                    clear: SquareSet::new(dimensions),
                };
                cast.spread(0, Slope::new(0, 1), Slope::new(1, 0));
                cast.clear
            }));
        }
        clear
    }
}

/// The light in one quadrant, whose rows and columns are counted outward from the corner.
struct Cast<'a> {
    contents: &'a Grid<u8>,
    first: Square,
    heading: Offset,
    quadrant: Area,
    clear: SquareSet,
}

impl Cast<'_> {
    /// Follows the slopes from `low` to `high` as they enter `row`.
    fn spread(&mut self, row: i32, mut low: Slope, high: Slope) {
        if row >= self.quadrant.height() || !low.is_below(high) {
            return;
        }
        let wall_beyond = if self.heading.x > 0 { 1 << 1 } else { 1 << 3 };
        let wall_under = if self.heading.y > 0 { 1 << 2 } else { 1 << 0 };
        let (y, end) =
            (self.first.y + self.heading.y * row, high.ceil_at(row + 1).min(self.quadrant.width()));
        let whole_end = high.floor_at(row).min(end);
        // `low` is what is left for the squares of this row, and `onward` for the next row.
        let (mut onward, mut whole_start) = (low, low.ceil_at(row + 1));
        for column in low.floor_at(row)..end {
            let contents = self.contents[Square::new(self.first.x + self.heading.x * column, y)];
            if contents & (FIGURE | LOW_OBJECTS | wall_beyond | wall_under) == 0 {
                continue;
            }
            let is_screen = contents & (FIGURE | LOW_OBJECTS) != 0;
            let shadow_start =
                Slope::new(column + i32::from(!is_screen && contents & wall_under == 0), row + 1);
            self.spread(row + 1, onward, shadow_start.min(high));
            if is_screen || contents & wall_beyond != 0 {
                self.mark(y, whole_start, whole_end.min(column + i32::from(!is_screen)));
                low = low.max(Slope::new(column + 1, row));
                (onward, whole_start) = (onward.max(low), low.ceil_at(row + 1));
            } else {
                onward = onward.max(Slope::new(column + 1, row + 1));
            }
            if !low.is_below(high) {
                return;
            }
        }
        self.mark(y, whole_start, whole_end);
        self.spread(row + 1, onward, high);
    }

    fn mark(&mut self, y: i32, start: i32, end: i32) {
        if start < end {
            let x = self.first.x;
            self.clear.insert_run(
                y,
                if self.heading.x > 0 { x + start..x + end } else { x + 1 - end..x + 1 - start },
            );
        }
    }
}
