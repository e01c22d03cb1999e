//! The columns of one row, a bit each, so that a whole row is worked on at once.

use std::ops::{BitAnd, BitOr, BitXor, Not, Range};

use super::Dimensions;

const WORD: i32 = u64::BITS as i32;
/// With room for the grid line right of the widest map.
const WORDS: usize = (Dimensions::MAX_SIDE / WORD + 1) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row([u64; WORDS]);

impl Row {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// `columns` must lie within the widest map.
    pub fn of(columns: Range<i32>) -> Self {
        Self::left_of(columns.end) & !Self::left_of(columns.start)
    }

    pub fn from_words(words: &[u64]) -> Self {
        Self(std::array::from_fn(|word| words.get(word).copied().unwrap_or(0)))
    }

    fn left_of(x: i32) -> Self {
        Self(std::array::from_fn(|word| {
            let bits = (x - word as i32 * WORD).max(0);
            !u64::MAX.unbounded_shl(bits as u32)
        }))
    }

    pub const fn contains(self, x: i32) -> bool {
        self.0[(x / WORD) as usize] >> (x % WORD) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn encloses(self, other: Self) -> bool {
        (other & !self).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<i32> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word as i32 * WORD + self.0[word].trailing_zeros() as i32)
    }

    fn last(self) -> Option<i32> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(word as i32 * WORD + self.0[word].ilog2() as i32)
    }

    /// The unbroken stretch of members that holds the member `x`.
    pub fn run_through(self, x: i32) -> Range<i32> {
        let (gaps, before) = (!self, Self::left_of(x));
        let start = (gaps & before).last().map_or(0, |gap| gap + 1);
        start..(gaps & !before).first().unwrap_or(Dimensions::MAX_SIDE)
    }

    /// The vertical grid lines that have a member on one side only.
    pub fn ends(self) -> Self {
        let carry = |word: usize| if word == 0 { 0 } else { self.0[word - 1] >> (WORD - 1) };
        self ^ Self(std::array::from_fn(|word| self.0[word] << 1 | carry(word)))
    }

    /// From left to right.
    pub fn columns(mut self) -> impl Iterator<Item = i32> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bits = self.0[word];
            self.0[word] = bits & (bits - 1);
            Some(word as i32 * WORD + bits.trailing_zeros() as i32)
        })
    }

    /// The unbroken stretches of members, from left to right.
    pub fn runs(self) -> impl Iterator<Item = Range<i32>> {
        let mut ends = self.ends().columns();
        std::iter::from_fn(move || Some(ends.next()?..ends.next()?))
    }
}

impl BitAnd for Row {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Row {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitXor for Row {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl Not for Row {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}
