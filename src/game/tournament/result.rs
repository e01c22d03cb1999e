//! What is handed in after a match.

use super::Outcome;
use crate::map::Side;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub outcome: Outcome,
    pub names: [String; 2],
    pub scores: [u32; 2],
    /// The squad size. `None` without tournament scoring.
    pub winning_score: Option<u32>,
    /// The last that was played.
    pub round: u32,
}

impl MatchResult {
    /// `None` outside a tournament, and where there is no winner.
    ///
    /// Reading: a concession is a full win, and its loser is a loser like any other.
    pub fn match_points(&self, side: Side) -> Option<u8> {
        let (size, winner) = (self.winning_score?, self.outcome.winner()?);
        Some(match self.outcome {
            _ if side != winner => u8::from(self.scores[side as usize] >= size.div_ceil(2)),
            Outcome::AtTime(_) => 2,
            _ => 3,
        })
    }

    pub fn headline(&self) -> Message {
        self.outcome.words(|side| (&self.names[side as usize]).into())
    }

    /// A line for each side, and one on the match.
    pub fn details(&self) -> [Message; 3] {
        let [rebel, imperial] = Side::ALL.map(|side| {
            let (name, score) = (&self.names[side as usize], self.scores[side as usize]);
            match self.match_points(side) {
                Some(points) => msg!("match-points", side = name, score = score, points = points),
                None => msg!("replay-score", side = name, score = score),
            }
        });
        let played = match self.winning_score {
            Some(size) => msg!("match-played-tournament", size = size, round = self.round),
            None => msg!("match-played", round = self.round),
        };
        [rebel, imperial, played]
    }

    pub fn text(&self) -> String {
        let lines = std::iter::once(self.headline()).chain(self.details());
        lines.map(|line| format!("{line}\n")).collect()
    }
}
