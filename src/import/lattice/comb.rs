//! Evenly spaced lines, among all the lines of a pencil.

use rayon::prelude::*;

/// In pixels.
const NARROWEST: f64 = 14.0;
const FEWEST_SQUARES: f64 = 3.0;
/// How much wider a square may look one way than the other, from a slant.
const MOST_SQUASH: f64 = 1.45;

/// The standard deviations that it costs a line to be a pixel further out than its neighbour.
const BENDING_COST: f64 = 0.35;
/// The standard deviations that a line gains from bending by chance alone.
const BENDING_LUCK: f64 = 0.45;

/// How plain a pencil's lines are, one for each pixel of the straightened sheet.
pub struct Lines {
    first: f64,
    /// In standard deviations from their mean.
    scores: Vec<f64>,
}

impl Lines {
    /// From lines given by their place, in order, and how plain they are.
    pub fn new(lines: &[(f64, f32)]) -> Option<Self> {
        let (first, last) = (lines.first()?.0, lines.last()?.0);
        // The root lets many faint lines outweigh a few bold ones.
        let scores = standardised(lines.iter().map(|line| f64::from(line.1).cbrt()).collect());
        let score_at = |step: usize| {
            let next = lines.partition_point(|line| line.0 < first + step as f64 - 0.5);
            scores[next.min(scores.len() - 1)]
        };
        let length = ((last - first) as usize).min(4 * lines.len());
        Some(Self { first, scores: (0..=length).map(score_at).collect() })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Comb {
    /// Where one of its lines is.
    pub start: f64,
    pub spacing: f64,
    /// By how many standard deviations its lines are plainer than chance would make them.
    pub significance: f64,
    /// How many of its lines cross the picture.
    count: f64,
}

impl Comb {
    /// The best comb of every spacing.
    pub fn all(lines: &Lines) -> Vec<Self> {
        let length = lines.scores.len() as f64;
        // From one spacing to the next, the furthest line moves by a pixel.
        let spacings = std::iter::successors(Some(NARROWEST), |it| Some(it * (1.0 + 1.0 / length)));
        let spacings: Vec<f64> = spacings.take_while(|it| it * FEWEST_SQUARES < length).collect();
        spacings.into_par_iter().map(|it| Self::best(&lines.scores, lines.first, it)).collect()
    }

    fn best(scores: &[f64], first: f64, spacing: f64) -> Self {
        let count = scores.len() as f64 / spacing;
        let mut best = Self { start: first, spacing, significance: 0.0, count };
        for phase in 0..spacing.ceil() as usize {
            let (mut sum, mut at) = (0.0, phase as f64 + 0.5);
            let mut boldest = [0.0; 3];
            while let Some(&score) = scores.get(at as usize) {
                let [first, second, third] = boldest;
                boldest =
                    [score.max(first), score.clamp(second, first), score.clamp(third, second)];
                sum += score;
                at += spacing;
            }
            // Any two lines make a comb, such as the sheet's sides, so they count only as the third.
            sum -= boldest[0] + boldest[1] - 2.0 * boldest[2];
            // Half the spacing has twice the lines, and so needs more to show for them.
            let significance = sum / count.sqrt();
            if significance > best.significance {
                best = Self { start: first + phase as f64, significance, ..best };
            }
        }
        best
    }

    /// One of `across` and one of `down` that together make the plainest grid of squares.
    pub fn best_pair(across: &[Self], down: &[Self]) -> Option<[Self; 2]> {
        let (across, down) = (Self::peaks(across), Self::peaks(down));
        let pairs = across.iter().flat_map(|&a| down.iter().map(move |&b| [a, b]));
        let squash = |[a, b]: &[Self; 2]| (a.spacing / b.spacing).ln().abs();
        // Among so many spacings, a few lines fit one by chance more easily than many do.
        let trust = |comb: Self| comb.significance * (1.0 - 1.0 / comb.count);
        let merit =
            |pair: &[Self; 2]| (trust(pair[0]) + trust(pair[1])) * (1.0 - squash(pair) / 2.0);
        pairs
            .filter(|it| squash(it) < MOST_SQUASH.ln())
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    fn peaks(combs: &[Self]) -> Vec<Self> {
        let is_peak =
            |it: &&[Self]| it[1].significance >= it[0].significance.max(it[2].significance);
        combs.windows(3).filter(is_peak).map(|three| three[1]).collect()
    }

    /// On a folded sheet no even comb meets every line. This lets each line move a little from its
    /// neighbour, and if that finds clearly more, gives the even comb that is nearest to the result.
    pub fn bent(self, lines: &Lines) -> Self {
        let width = self.spacing as usize;
        let place = |number: usize, shift: usize| {
            self.line(number as f64) + shift as f64 - (width / 2) as f64
        };
        let score = |number: usize, shift: usize| {
            let at = (place(number, shift) - lines.first).round();
            let score = if at < 0.0 { None } else { lines.scores.get(at as usize) };
            score.copied().unwrap_or(0.0)
        };
        let best_before = |totals: &[f64], shift: usize| {
            let total = |other: usize| totals[other] - BENDING_COST * other.abs_diff(shift) as f64;
            let other = (0..width).max_by(|&a, &b| total(a).total_cmp(&total(b))).unwrap_or(shift);
            (other, total(other))
        };
        let mut totals = vec![vec![0.0; width]];
        for number in 0..self.count.ceil() as usize {
            let total = |shift| best_before(&totals[number], shift).1 + score(number, shift);
            totals.push((0..width).map(total).collect());
        }
        let last = &totals[totals.len() - 1];
        let mut shift = (0..width).max_by(|&a, &b| last[a].total_cmp(&last[b])).unwrap_or(0);
        let significance = (last[shift] - BENDING_LUCK * self.count) / self.count.sqrt();
        if significance <= self.significance {
            return self;
        }
        let mut found = Vec::new();
        for number in (0..totals.len() - 1).rev() {
            found.push((number as f64, place(number, shift), score(number, shift).max(0.0)));
            shift = best_before(&totals[number], shift).0;
        }
        let Some((start, spacing)) = straight_line(&found) else { return self };
        Self { start, spacing, significance, ..self }
    }

    /// Where its line of this `number` is.
    pub fn line(&self, number: f64) -> f64 {
        self.start + number * self.spacing
    }

    pub fn number_at(&self, place: f64) -> f64 {
        (place - self.start) / self.spacing
    }
}

/// The start and the slope that best fit points of `(x, y, weight)`.
fn straight_line(points: &[(f64, f64, f64)]) -> Option<(f64, f64)> {
    let mean = |value: &dyn Fn(f64, f64) -> f64| {
        let sum: f64 = points.iter().map(|&(x, y, weight)| weight * value(x, y)).sum();
        sum / points.iter().map(|point| point.2).sum::<f64>()
    };
    let (middle_x, middle_y) = (mean(&|x, _| x), mean(&|_, y| y));
    let slope = mean(&|x, y| (x - middle_x) * y) / mean(&|x, _| (x - middle_x).powi(2));
    slope.is_finite().then_some((middle_y - slope * middle_x, slope))
}

/// Each value in standard deviations from their mean.
fn standardised(values: Vec<f64>) -> Vec<f64> {
    /// So that the grain of a blank picture is not blown up into lines.
    const LEAST_DEVIATION: f64 = 0.02;
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    let deviation = variance.sqrt().max(LEAST_DEVIATION);
    values.into_iter().map(|value| (value - mean) / deviation).collect()
}
