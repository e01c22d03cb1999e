//! What the user is asking about.

use crate::board::{Board, Legality, Shooter};
use crate::files::Asked;
use crate::grid::{Corner, Square};
use crate::map::{Position, Side};

#[derive(Default)]
pub struct Query {
    pub tool: Tool,
    pub next_click: Option<NextClick>,
    pub picks: Picks,
}

impl Query {
    /// Ready for the figures of a new position.
    pub fn setting_up() -> Self {
        Self { next_click: Some(NextClick::Drop(Side::Rebel)), ..Self::default() }
    }

    /// `None` until there is a whole question.
    pub fn asked(&self) -> Option<Asked> {
        let Picks { subject, what_if, pinned, ref waypoints, prefers_safety, .. } = self.picks;
        let (from, to, via) = (subject?, pinned?, waypoints.clone());
        Some(match self.tool {
            Tool::Shoot => Asked::Shot { from, to, what_if },
            Tool::Move => Asked::Move { from, to, what_if, via, safest: prefers_safety },
        })
    }

    /// Takes back the latest choice.
    pub fn step_back(&mut self) {
        if self.next_click.take().is_none() && self.picks.pinned.take().is_none() {
            self.picks = Picks::default();
        }
    }
}

impl From<Asked> for Query {
    fn from(asked: Asked) -> Self {
        let (Asked::Shot { from, to, what_if } | Asked::Move { from, to, what_if, .. }) = asked;
        let picks = Picks { pinned: Some(to), what_if, ..Picks::of(from) };
        let (tool, picks) = match asked {
            Asked::Shot { .. } => (Tool::Shoot, picks),
            Asked::Move { via, safest, .. } => {
                (Tool::Move, Picks { waypoints: via, prefers_safety: safest, ..picks })
            }
        };
        Self { tool, picks, next_click: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Shoot,
    Move,
}

/// What takes over the next click on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextClick {
    /// Each click drops a figure of this side.
    Drop(Side),
    /// The picked figure is tried on the square under the pointer.
    WhatIf,
}

/// What the user has picked. A square under a figure means that figure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    pub subject: Option<Square>,
    /// Where the subject is imagined to stand.
    pub what_if: Option<Square>,
    /// The pinned target or destination. Without one, the ruling follows the pointer.
    pub pinned: Option<Square>,
    pub corner: Option<Corner>,
    pub waypoints: Vec<Square>,
    pub prefers_safety: bool,
}

impl Picks {
    pub fn of(subject: Square) -> Self {
        Self { subject: Some(subject), ..Self::default() }
    }

    /// The most instructive shot of a position.
    pub fn example(board: &Board) -> Self {
        let shots = board.position().figure_ids().flat_map(|id| {
            let shooter = Shooter::new(board, board.piece(id));
            let rank =
                |enemy| matches!(shooter.standing(enemy).legality, Legality::AnotherIsNearer(..));
            let seen = shooter.enemies().iter().filter(|enemy| enemy.in_sight());
            seen.map(|enemy| (!rank(enemy), shooter.piece().at, enemy.target.at))
                .collect::<Vec<_>>()
        });
        let best = shots.min_by_key(|&(is_plain, ..)| is_plain);
        let picks =
            best.map(|(_, attacker, target)| Self { pinned: Some(target), ..Self::of(attacker) });
        picks.unwrap_or_default()
    }

    /// Keeps to the same figures when an edit or an undo has moved them.
    pub fn follow(&mut self, before: &Position, after: &Position, tool: Tool) {
        let follow = |square: Square| {
            let same_figures = before.figures.len() == after.figures.len();
            let figure = if same_figures { before.figure_at(square) } else { None };
            let moved = figure.map(|id| after.figure(id));
            let square = moved
                .filter(|figure| !figure.space().contains(square))
                .map_or(square, |figure| figure.at);
            after.map.dimensions().contains(square).then_some(square)
        };
        let subject = self.subject.and_then(follow);
        if subject != self.subject || before.map.dimensions() != after.map.dimensions() {
            (self.what_if, self.corner) = (None, None);
            self.waypoints.clear();
        }
        self.subject = subject;
        let on_the_map = |square: &Square| after.map.dimensions().contains(*square);
        self.pinned = if tool == Tool::Shoot {
            self.pinned.and_then(follow)
        } else {
            self.pinned.filter(on_the_map)
        };
    }
}
