//! The Move tool's ruling, and its marks on the board.

use std::sync::OnceLock;

use crate::board::{Allowance, Board, Impasse, Mover, Piece, Route};
use crate::grid::Square;
use crate::map::FigureId;
use crate::scene::{Ink, Scene, Stroke};
use crate::wording::names;
use crate::wording::ruling::{self, Wording};

#[derive(Clone, PartialEq)]
pub struct MoveQuestion {
    pub piece: Piece,
    /// Who has moved in this turn already, and how.
    pub turn: Option<(FigureId, Route)>,
    pub waypoints: Vec<Square>,
    pub to: Option<Square>,
    pub prefers_safety: bool,
}

impl MoveQuestion {
    /// The move of this turn that it carries on.
    pub fn earlier(&self) -> Option<&Route> {
        let (id, route) = self.turn.as_ref()?;
        (Some(*id) == self.piece.figure && route.end() == self.piece.space()).then_some(route)
    }
}

pub struct MoveRuling {
    pub question: MoveQuestion,
    /// The route as far as the last waypoint.
    so_far: Route,
    /// What it costs in all to go on from there to each place within one turn's move.
    costs: Vec<(Square, u32)>,
    pub cheapest: Option<Result<Route, Impasse>>,
    pub safer: Option<Route>,
    /// Its readings take further rulings, which an overlay has no use for.
    wording: OnceLock<Wording>,
}

impl MoveRuling {
    pub fn new(board: &Board, question: MoveQuestion) -> Self {
        let MoveQuestion { piece, ref waypoints, to, .. } = question;
        let earlier = question.earlier().cloned().unwrap_or(Route::staying(piece.space()));
        let after_earlier = |route: Route| {
            let mut whole = earlier.clone();
            whole.extend(route.steps);
            whole
        };
        let so_far = board
            .route_over(piece, waypoints.iter().copied())
            .map_or(earlier.clone(), after_earlier);
        let left = Allowance::DoubleWithForce.squares(piece.traits).saturating_sub(so_far.cost());
        let reach = Mover::new(board, piece.moved_to(so_far.end().at())).reach_within(left);
        let costs = reach.destinations().map(|(at, cost)| (at, cost + so_far.cost())).collect();
        let to = to.filter(|&to| to != piece.at || !waypoints.is_empty());
        let cheapest = to.map(|to| board.route(piece, waypoints, to).map(after_earlier));
        let route = cheapest.as_ref().and_then(|ruled| ruled.as_ref().ok());
        let safer = match route {
            Some(route) if so_far.steps.is_empty() => reach.safer_than(route),
            _ => None,
        };
        Self { question, so_far, costs, cheapest, safer, wording: OnceLock::new() }
    }

    pub const fn piece(&self) -> Piece {
        self.question.piece
    }

    /// The route that the user has chosen.
    pub fn chosen(&self) -> Option<Result<Route, Impasse>> {
        match &self.safer {
            Some(safer) if self.question.prefers_safety => Some(Ok(safer.clone())),
            _ => self.cheapest.clone(),
        }
    }

    pub fn is_anothers_turn(&self) -> bool {
        self.question.turn.as_ref().is_some_and(|&(id, _)| Some(id) != self.piece().figure)
    }

    /// The figure and its route, if that is a move that a real figure can make in this turn.
    pub fn playable(&self, board: &Board) -> Option<(FigureId, Route)> {
        let (piece, route) = (self.piece(), self.chosen()?.ok()?);
        let id = piece.figure.filter(|&id| board.piece(id) == piece && !self.is_anothers_turn())?;
        Allowance::needed(route.cost(), piece.traits).map(|_| (id, route))
    }

    /// Of the chosen route.
    pub fn wording(&self, board: &Board) -> Option<&Wording> {
        let (piece, to, ruled) = (self.piece(), self.question.to?, self.chosen()?);
        Some(self.wording.get_or_init(|| {
            let route = ruled.as_ref().ok();
            let rule = |board: &Board| Self::new(board, self.question.clone()).chosen()?.ok();
            let readings = board.move_readings(piece, route, rule);
            ruling::movement(board, piece, to, &ruled).with_notes(ruling::move_readings(
                board,
                [piece.at, to],
                route,
                &readings,
            ))
        }))
    }

    pub fn caption(&self, board: &Board) -> Vec<String> {
        let Some((to, wording)) = self.question.to.zip(self.wording(board)) else {
            return Vec::new();
        };
        wording.caption(names::piece(board, self.piece()), to.into())
    }

    pub fn draw(&self, marks: &mut Scene, board: &Board) {
        let piece = self.piece();
        marks.picked(board, piece);
        marks.reach(piece, &self.costs);
        if !self.question.prefers_safety
            && let Some(safer) = &self.safer
        {
            marks.path(safer, Stroke::dashed(0.11, Ink::Good));
        }
        match self.chosen() {
            Some(Ok(route)) => marks.route(board, piece, &route),
            unfinished => {
                marks.route(board, piece, &self.so_far);
                if let Some(to) = unfinished.and(self.question.to) {
                    marks.crossed_out(piece.size.space(to));
                }
            }
        }
        for &waypoint in &self.question.waypoints {
            marks.ring(piece.size.space(waypoint), Stroke::dashed(0.06, Ink::Text));
        }
    }
}
