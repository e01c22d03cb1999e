//! How many squares see each square.
//!
//! Sight is symmetric, so each square is swept downward only, and both ends of each pair are
//! credited: the source by a difference of running totals, its targets by marks at a run's ends.

use rayon::prelude::*;

use crate::board::{Board, Sweep};
use crate::grid::{Grid, Square};
use crate::progress::{Cancelled, Progress};

/// Below this many squares, starting threads costs more than it saves.
const WORTH_THREADS: usize = 3000;

/// For each square that is neither solid nor pit, how many other such squares it sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exposure(pub Grid<Option<u32>>);

impl Exposure {
    pub fn new(board: &Board, progress: &Progress) -> Result<Self, Cancelled> {
        let (terrain, dimensions) = (&board.map().terrain, board.dimensions());
        let mut open_before = Vec::with_capacity(dimensions.count() + dimensions.height() as usize);
        for row in terrain.rows() {
            let totals = row.iter().scan(0, |total, terrain| {
                *total += u8::from(terrain.bears_a_figure());
                Some(*total)
            });
            open_before.extend(std::iter::once(0).chain(totals));
        }
        let census = Census { board, open_before, stride: dimensions.width() as usize + 1 };

        progress.expect(dimensions.height() as usize);
        let blank = || vec![0; census.open_before.len()];
        let count_row = |mut changes: Vec<i32>, y| {
            match dimensions.width() {
                ..=64 => census.count_row::<1>(y, &mut changes),
                65..=128 => census.count_row::<2>(y, &mut changes),
                _ => census.count_row::<4>(y, &mut changes),
            }
            progress.step().map(|()| changes)
        };
        let changes = if dimensions.count() < WORTH_THREADS {
            (0..dimensions.height()).try_fold(blank(), count_row)?
        } else {
            let sum = |a: Vec<i32>, b: Vec<i32>| Ok(a.iter().zip(b).map(|(a, b)| a + b).collect());
            (0..dimensions.height())
                .into_par_iter()
                .try_fold(blank, count_row)
                .try_reduce(blank, sum)?
        };

        let mut count = 0;
        Ok(Self(Grid::from_fn(dimensions, |at| {
            count = changes[census.index(at.x, at.y)] + if at.x == 0 { 0 } else { count };
            terrain[at].bears_a_figure().then_some(count as u32)
        })))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Square, u32)> {
        self.0.iter().filter_map(|(at, count)| Some((at, (*count)?)))
    }
}

struct Census<'a> {
    board: &'a Board,
    /// For each grid line of each row, the squares left of it that count.
    open_before: Vec<u8>,
    stride: usize,
}

impl Census<'_> {
    const fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.stride + x as usize
    }

    /// Adds the pairs whose upper or left square is in row `y` to `changes`, which holds for each
    /// square how its count differs from its left neighbour's.
    fn count_row<const WORDS: usize>(&self, y: i32, changes: &mut [i32]) {
        let mut sweep = Sweep::downward(self.board.walls());
        let left_of = &const { squares_left_of::<WORDS>() };
        // Beams overlap, so their runs are first merged in rows of bits.
        let mut seen = [[0_u64; WORDS]; 1 << u8::BITS];
        for x in 0..self.board.dimensions().width() {
            if !self.board.map().terrain[Square::new(x, y)].bears_a_figure() {
                continue;
            }
            sweep.run(x, y, |row, columns| {
                let [start, end] = [columns.start, columns.end].map(|x| &left_of[x as u8 as usize]);
                for word in 0..WORDS {
                    seen[row as u8 as usize][word] |= start[word] ^ end[word];
                }
            });
            for word in 0..WORDS {
                seen[y as usize][word] &= !left_of[x as usize + 1][word];
            }
            let mut total = 0;
            for row in y.. {
                let words = std::mem::replace(&mut seen[row as usize], [0; WORDS]);
                if words == [0; WORDS] && row > y {
                    break;
                }
                for (word, bits) in (0..).zip(words) {
                    total += self.credit(bits, self.index(64 * word, row), changes);
                }
            }
            changes[self.index(x, y)] += total;
            changes[self.index(x + 1, y)] -= total;
        }
    }

    /// Adds one to each square in `bits`, which begin at `index`. Returns how many of them count.
    fn credit(&self, bits: u64, index: usize, changes: &mut [i32]) -> i32 {
        let (mut firsts, mut lasts, mut total) = (bits & !(bits << 1), bits & !(bits >> 1), 0);
        while firsts != 0 {
            let start = index + firsts.trailing_zeros() as usize;
            let end = index + lasts.trailing_zeros() as usize + 1;
            total += i32::from(self.open_before[end] - self.open_before[start]);
            changes[start] += 1;
            changes[end] -= 1;
            (firsts, lasts) = (firsts & (firsts - 1), lasts & (lasts - 1));
        }
        total
    }
}

/// For each vertical grid line, the bits of the squares left of it.
const fn squares_left_of<const WORDS: usize>() -> [[u64; WORDS]; 1 << u8::BITS] {
    let (mut table, mut x) = ([[0; WORDS]; 1 << u8::BITS], 0);
    while x < 64 * WORDS && x + 1 < table.len() {
        table[x + 1] = table[x];
        table[x + 1][x / 64] |= 1 << (x % 64);
        x += 1;
    }
    table
}
