//! A share of wins, with its uncertainty.

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_964;

/// Each is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub share: f64,
    /// Wilson's 95% interval.
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// `None` if no game was won or lost.
    pub fn of(wins: usize, losses: usize) -> Option<Self> {
        if wins + losses == 0 {
            return None;
        }
        let (wins, games) = (wins as f64, (wins + losses) as f64);
        let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        let [low, high] = [middle - margin, middle + margin].map(|end| end.clamp(0.0, 1.0));
        Some(Self { share: wins / games, low, high })
    }
}
