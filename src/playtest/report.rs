//! What the games come to. The order in which they are added makes no difference.

use super::record::{Arm, Finished, Fortunes, Mark, Record};
use super::share::Share;
use crate::grid::{Dimensions, Grid, Square};
use crate::map::{Map, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// In the order of their numbers.
    pub games: Vec<Record>,
    /// How often each [`Mark`] was made on each square.
    counts: Grid<[u32; 4]>,
}

impl Report {
    pub fn new(dimensions: Dimensions) -> Self {
        Self { games: Vec::new(), counts: Grid::filled(dimensions, [0; 4]) }
    }

    pub fn add(&mut self, pair: &[Finished; 2]) {
        for Finished { record, marks, .. } in pair {
            let place = self.games.partition_point(|other| other.number < record.number);
            self.games.insert(place, record.clone());
            for &(mark, space) in marks {
                for at in space.squares() {
                    self.counts[at][mark as usize] += 1;
                }
            }
        }
    }

    /// The games won from a zone, or with `None` the draws.
    pub fn wins(&self, zone: Option<Side>) -> usize {
        self.games.iter().filter(|game| game.winner() == zone).count()
    }

    /// The games won by the first squad and by the second, from either zone.
    pub fn wins_by_squad(&self) -> [usize; 2] {
        let squad = |game: &Record| Some((game.winner()? as usize + game.number) % 2);
        [0, 1].map(|wanted| self.games.iter().filter(|it| squad(it) == Some(wanted)).count())
    }

    /// Of the games that were not drawn.
    pub fn share(&self, zone: Side) -> Option<Share> {
        Share::of(self.wins(Some(zone)), self.wins(Some(zone.opponent())))
    }

    /// The zone whose whole interval lies above a half.
    pub fn favoured(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&zone| self.share(zone).is_some_and(|share| share.low > 0.5))
    }

    /// The squad that surely wins more than three games in four. That hides what the zones do.
    pub fn far_better_squad(&self) -> Option<usize> {
        let wins = self.wins_by_squad();
        (0..2).find(|&it| Share::of(wins[it], wins[1 - it]).is_some_and(|share| share.low > 0.75))
    }

    /// The mean, of the games that had any contact.
    pub fn first_contact(&self) -> Option<f64> {
        mean(self.games.iter().filter_map(|game| game.first_contact))
    }

    /// The mean.
    pub fn rounds(&self) -> Option<f64> {
        mean(self.games.iter().map(|game| game.rounds))
    }

    pub fn fortunes(&self, arm: Arm) -> Fortunes {
        let sum = |part: fn(Fortunes) -> u64| {
            self.games.iter().map(|game| part(game.fortunes[arm as usize])).sum()
        };
        Fortunes {
            points: sum(|it| it.points),
            points_lost: sum(|it| it.points_lost),
            damage: sum(|it| it.damage),
        }
    }

    pub fn count(&self, mark: Mark, at: Square) -> u32 {
        self.counts.get(at).map_or(0, |counts| counts[mark as usize])
    }

    /// The squares that have any.
    pub fn counts(&self, mark: Mark) -> impl Iterator<Item = (Square, u32)> {
        let counts = self.counts.iter().map(move |(at, counts)| (at, counts[mark as usize]));
        counts.filter(|&(_, count)| count > 0)
    }

    /// The squares that could bear a figure, and never did.
    pub fn never_used(&self, map: &Map) -> Vec<Square> {
        let unused = map.dimensions().squares().filter(|&at| self.count(Mark::Trod, at) == 0);
        unused.filter(|&at| map.terrain[at].bears_a_figure()).collect()
    }
}

fn mean(numbers: impl Iterator<Item = u32>) -> Option<f64> {
    let (sum, count) = numbers.fold((0, 0), |(sum, count), number| (sum + number, count + 1));
    (count > 0).then(|| f64::from(sum) / f64::from(count))
}
