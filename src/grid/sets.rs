//! Sets of squares and of edges, one bit each. Whatever is off the map is never a member.

use std::ops::Range;

use super::row::Row;
use super::{Area, Axis, Dimensions, Edge, Square};

const WORD: i32 = u64::BITS as i32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareSet {
    /// Starts at `A1`.
    bounds: Area,
    words_per_row: usize,
    words: Vec<u64>,
}

impl SquareSet {
    pub fn new(dimensions: Dimensions) -> Self {
        Self::sized(dimensions.width(), dimensions.height())
    }

    pub fn of(dimensions: Dimensions, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut set = Self::new(dimensions);
        set.extend(squares);
        set
    }

    /// The squares that are at most `steps` straight steps from `area`.
    pub fn within_steps(dimensions: Dimensions, area: Area, steps: u32) -> Self {
        let (mut set, steps) =
            (Self::new(dimensions), steps.min(2 * Dimensions::MAX_SIDE as u32) as i32);
        for y in (area.top - steps).max(0)..(area.bottom + steps).min(dimensions.height()) {
            let spare = steps - (area.top - y).max(y + 1 - area.bottom).max(0);
            set.insert_run(
                y,
                (area.left - spare).max(0)..(area.right + spare).min(dimensions.width()),
            );
        }
        set
    }

    fn sized(width: i32, height: i32) -> Self {
        let words_per_row = (width as usize).div_ceil(WORD as usize);
        let bounds = Area::new(Square::new(0, 0), width, height);
        Self { bounds, words_per_row, words: vec![0; words_per_row * height as usize] }
    }

    /// The word and the bit that stand for `square`.
    fn locate(&self, square: Square) -> Option<(usize, u64)> {
        self.bounds.contains(square).then(|| {
            let (x, y) = (square.x as usize, square.y as usize);
            (y * self.words_per_row + x / WORD as usize, 1 << (x % WORD as usize))
        })
    }

    pub fn contains(&self, square: Square) -> bool {
        self.locate(square).is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// Whether any square of `area` is a member.
    pub fn meets(&self, area: Area) -> bool {
        area.squares().any(|square| self.contains(square))
    }

    pub fn set(&mut self, square: Square, member: bool) {
        if let Some((word, bit)) = self.locate(square) {
            self.words[word] = self.words[word] & !bit | if member { bit } else { 0 };
        }
    }

    /// Adds the squares of row `y` in `columns`, which must be on the map.
    pub fn insert_run(&mut self, y: i32, columns: Range<i32>) {
        let row = y as usize * self.words_per_row;
        let mut x = columns.start;
        while x < columns.end {
            let length = (columns.end - x).min(WORD - x % WORD);
            self.words[row + (x / WORD) as usize] |= u64::MAX >> (WORD - length) << (x % WORD);
            x += length;
        }
    }

    /// Keeps only the squares that are also in `other`, a set of the same map.
    pub fn intersect(&mut self, other: &Self) {
        for (own, other) in self.words.iter_mut().zip(&other.words) {
            *own &= other;
        }
    }

    /// Adds the squares of `other`, a set of the same map.
    pub fn unite(&mut self, other: &Self) {
        for (own, other) in self.words.iter_mut().zip(&other.words) {
            *own |= other;
        }
    }

    /// Takes out the squares of `other`, a set of the same map.
    pub fn subtract(&mut self, other: &Self) {
        for (own, other) in self.words.iter_mut().zip(&other.words) {
            *own &= !other;
        }
    }

    /// Takes out the members that are joined to `start` by their sides, across no edge that `divides`.
    pub fn take_region(&mut self, start: Square, divides: impl Fn(Edge) -> bool) -> Vec<Square> {
        let (mut region, mut frontier) = (Vec::new(), vec![start]);
        while let Some(square) = frontier.pop() {
            if self.contains(square) {
                self.set(square, false);
                region.push(square);
                let is_open = |&next: &Square| !divides(Edge::between(square, next));
                frontier.extend(square.neighbours().into_iter().filter(is_open));
            }
        }
        region
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// How many squares it shares with `other`, a set of the same map.
    pub fn shared_with(&self, other: &Self) -> u32 {
        self.words.iter().zip(&other.words).map(|(own, other)| (own & other).count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The members as stretches of rows, in reading order.
    pub fn runs(&self) -> impl Iterator<Item = Area> {
        (0..).zip(self.words.chunks(self.words_per_row)).flat_map(|(y, words)| {
            let area =
                move |run: Range<i32>| Area::new(Square::new(run.start, y), run.end - run.start, 1);
            Row::from_words(words).runs().map(area)
        })
    }

    /// The members in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let y = (index / self.words_per_row) as i32;
            let x = (index % self.words_per_row) as i32 * WORD;
            let nonzero = |bits: u64| (bits != 0).then_some(bits);
            std::iter::successors(nonzero(word), move |bits| nonzero(bits & (bits - 1)))
                .map(move |bits| Square::new(x + bits.trailing_zeros() as i32, y))
        })
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        for square in squares {
            self.set(square, true);
        }
    }
}

/// Edges of a map, those of its border included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EdgeSet {
    /// For each axis, the squares below or right of the member edges.
    by_axis: [SquareSet; 2],
}

impl EdgeSet {
    pub fn new(dimensions: Dimensions) -> Self {
        let (width, height) = (dimensions.width(), dimensions.height());
        Self { by_axis: [SquareSet::sized(width, height + 1), SquareSet::sized(width + 1, height)] }
    }

    pub fn contains(&self, edge: Edge) -> bool {
        self.by_axis[edge.axis as usize].contains(edge.squares()[1])
    }

    pub fn set(&mut self, edge: Edge, member: bool) {
        self.by_axis[edge.axis as usize].set(edge.squares()[1], member);
    }

    pub fn iter(&self) -> impl Iterator<Item = Edge> {
        let horizontal = self.by_axis[Axis::Horizontal as usize].iter().map(Edge::above);
        horizontal.chain(self.by_axis[Axis::Vertical as usize].iter().map(Edge::left_of))
    }
}

impl Extend<Edge> for EdgeSet {
    fn extend<I: IntoIterator<Item = Edge>>(&mut self, edges: I) {
        for edge in edges {
            self.set(edge, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_may_cross_words() {
        for columns in [0..0, 0..64, 3..70, 63..65, 64..128, 1..200] {
            let mut set = SquareSet::new(Dimensions::new(200, 2).unwrap());
            set.insert_run(1, columns.clone());
            assert!(set.iter().eq(columns.map(|x| Square::new(x, 1))));
        }
    }
}
