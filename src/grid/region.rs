//! Any group of squares, such as a zone's: free to copy, and worked on a row at a time.

use std::fmt;
use std::sync::Arc;

use super::row::Row;
use super::{Area, Corner, Dimensions, Run, Square, Transform};

const SIDE: i32 = Dimensions::MAX_SIDE;
const BOUNDS: Area = Area::new(Square::new(0, 0), SIDE, SIDE);

type Rows = [Row; SIDE as usize];

/// Unlike a [`SquareSet`](super::SquareSet) it belongs to no one map, and its copies share their
/// squares until one of them changes. What is off the largest map is never a member.
#[derive(Clone)]
pub struct Region {
    rows: Arc<Rows>,
}

impl Region {
    fn new(rows: Rows) -> Self {
        Self { rows: Arc::new(rows) }
    }

    pub fn contains(&self, &square: &Square) -> bool {
        BOUNDS.contains(square) && self.rows[square.y as usize].contains(square.x)
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| row.is_empty())
    }

    /// The members in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        let rows = (0..).zip(self.rows.iter());
        rows.flat_map(|(y, row)| row.columns().map(move |x| Square::new(x, y)))
    }

    pub fn union(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & other)
    }

    pub fn difference(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    /// A result that is the same as this region shares its squares.
    fn combined(&self, other: &Self, combine: impl Fn(Row, Row) -> Row) -> Self {
        let rows: Rows = std::array::from_fn(|y| combine(self.rows[y], other.rows[y]));
        if rows == *self.rows { self.clone() } else { Self::new(rows) }
    }

    /// What lands within `bounds` when it is moved by `transform`.
    pub fn transformed(&self, transform: Transform, bounds: Area) -> Self {
        self.areas().into_iter().map(|area| transform.area(area).intersection(bounds)).collect()
    }

    /// Rectangles that cover it exactly and don't overlap, in reading order.
    pub fn areas(&self) -> Vec<Area> {
        let (mut rest, mut areas) = (*self.rows, Vec::new());
        for top in 0..rest.len() {
            for columns in rest[top].runs() {
                let (run, mut height) = (Row::of(columns.clone()), 0);
                for row in rest[top..].iter_mut().take_while(|row| row.encloses(run)) {
                    *row = *row ^ run;
                    height += 1;
                }
                let at = Square::new(columns.start, top as i32);
                areas.push(Area::new(at, columns.end - columns.start, height));
            }
        }
        areas
    }

    /// Rectangles that cover it exactly and may overlap, which for a lattice takes far fewer.
    pub fn overlapping_areas(&self) -> Vec<Area> {
        let mut areas = Vec::new();
        let mut above = Row::EMPTY;
        for (top, &row) in self.rows.iter().enumerate() {
            for columns in row.runs() {
                let run = Row::of(columns.clone());
                // A run that is the same as the one above is in that one's rectangle.
                if !above.contains(columns.start) || above.run_through(columns.start) != columns {
                    let below = self.rows[top..].iter().take_while(|row| row.encloses(run));
                    let at = Square::new(columns.start, top as i32);
                    areas.push(Area::new(at, columns.end - columns.start, below.count() as i32));
                }
            }
            above = row;
        }
        areas
    }

    /// The fewest runs that part its members from all other squares, in reading order.
    pub fn outline(&self) -> Vec<Run> {
        let mut outline = Vec::new();
        // Where the upright run on each vertical grid line began.
        let mut tops = [0; SIDE as usize + 1];
        let mut above = Row::EMPTY;
        for (y, &row) in (0..).zip(self.rows.iter().chain([&Row::EMPTY])) {
            for columns in (above ^ row).runs() {
                outline
                    .extend(Run::new(Corner::new(columns.start, y), Corner::new(columns.end, y)));
            }
            for x in (above.ends() & !row.ends()).columns() {
                outline.extend(Run::new(Corner::new(x, tops[x as usize]), Corner::new(x, y)));
            }
            for x in (row.ends() & !above.ends()).columns() {
                tops[x as usize] = y;
            }
            above = row;
        }
        outline.sort_unstable();
        outline
    }

    /// Its parts, each joined by the sides of its squares, in the order of their first squares.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let mut rest = *self.rows;
        std::iter::from_fn(move || {
            let (top, x) = rest.iter().enumerate().find_map(|(y, row)| Some((y, row.first()?)))?;
            let mut part = [Row::EMPTY; _];
            let mut frontier = vec![(top, Row::of(x..x + 1))];
            while let Some((y, touched)) = frontier.pop() {
                while let Some(x) = (rest[y] & touched).first() {
                    let run = Row::of(rest[y].run_through(x));
                    (rest[y], part[y]) = (rest[y] ^ run, part[y] | run);
                    if y > 0 {
                        frontier.push((y - 1, run));
                    }
                    if y + 1 < rest.len() {
                        frontier.push((y + 1, run));
                    }
                }
            }
            Some(Self::new(part))
        })
    }
}

impl Default for Region {
    fn default() -> Self {
        Self::new([Row::EMPTY; _])
    }
}

impl PartialEq for Region {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rows, &other.rows) || self.rows == other.rows
    }
}

impl Eq for Region {}

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.areas().iter().map(Area::to_string)).finish()
    }
}

/// From squares, or from areas.
impl<T: Into<Area>> FromIterator<T> for Region {
    fn from_iter<I: IntoIterator<Item = T>>(areas: I) -> Self {
        let mut rows = [Row::EMPTY; _];
        for area in areas {
            let area = area.into().intersection(BOUNDS);
            if !area.is_empty() {
                let run = Row::of(area.left..area.right);
                for row in &mut rows[area.top as usize..area.bottom as usize] {
                    *row = *row | run;
                }
            }
        }
        Self::new(rows)
    }
}

impl<T: Into<Area>, const N: usize> From<[T; N]> for Region {
    fn from(areas: [T; N]) -> Self {
        areas.into_iter().collect()
    }
}
