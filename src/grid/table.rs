//! A map's dimensions, and a table with one value for each of its squares.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Area, Square};

/// A map's width and height in squares, each from 1 to [`Dimensions::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[i32; 2]", into = "[i32; 2]")]
pub struct Dimensions {
    width: i32,
    height: i32,
}

impl TryFrom<[i32; 2]> for Dimensions {
    type Error = &'static str;

    fn try_from([width, height]: [i32; 2]) -> Result<Self, Self::Error> {
        Self::new(width, height).ok_or("no map has these dimensions")
    }
}

impl From<Dimensions> for [i32; 2] {
    fn from(Dimensions { width, height }: Dimensions) -> Self {
        [width, height]
    }
}

impl Dimensions {
    pub const MAX_SIDE: i32 = 200;
    /// The size of the printed maps.
    pub const STANDARD: Self = Self { width: 34, height: 22 };

    pub const ONE_SQUARE: Self = Self { width: 1, height: 1 };

    pub fn new(width: i32, height: i32) -> Option<Self> {
        let allowed = 1..=Self::MAX_SIDE;
        (allowed.contains(&width) && allowed.contains(&height)).then_some(Self { width, height })
    }

    pub const fn width(self) -> i32 {
        self.width
    }

    pub const fn height(self) -> i32 {
        self.height
    }

    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    pub const fn area(self) -> Area {
        Area::new(Square::new(0, 0), self.width, self.height)
    }

    pub fn longer_side(self) -> u32 {
        self.width.max(self.height).unsigned_abs()
    }

    pub const fn count(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn contains(self, square: Square) -> bool {
        self.area().contains(square)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.area().squares()
    }

    /// The squares within 4 of the map's middle: 24 round a grid corner, 41 round a square.
    pub fn centre(self) -> impl Iterator<Item = Square> {
        // Half squares, counted so that the squares that touch a middle corner are 2 away.
        let distance = |at: i32, side: i32| (2 * at + 1 - side).abs() + (1 - side % 2);
        self.squares()
            .filter(move |at| distance(at.x, self.width) + distance(at.y, self.height) <= 8)
    }

    /// The place in reading order of a square on the map.
    pub fn index_of(self, square: Square) -> usize {
        debug_assert!(self.contains(square), "{square:?} is off the map");
        (square.y * self.width + square.x) as usize
    }
}

/// One value for each square. Indexing off the map is a bug; [`Grid::get`] asks first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    dimensions: Dimensions,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(dimensions: Dimensions, value: impl FnMut(Square) -> T) -> Self {
        let mut values = Vec::with_capacity(dimensions.count());
        dimensions.squares().map(value).for_each(|value| values.push(value));
        Self { dimensions, values }
    }

    pub fn filled(dimensions: Dimensions, value: T) -> Self
    where
        T: Clone,
    {
        Self { dimensions, values: vec![value; dimensions.count()] }
    }

    pub const fn dimensions(&self) -> Dimensions {
        self.dimensions
    }

    pub fn get(&self, square: Square) -> Option<&T> {
        self.dimensions.contains(square).then(|| &self[square])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Square, &T)> {
        self.dimensions.squares().zip(&self.values)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.dimensions.width as usize)
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;
    fn index(&self, square: Square) -> &T {
        &self.values[self.dimensions.index_of(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.values[self.dimensions.index_of(square)]
    }
}
