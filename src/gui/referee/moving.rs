//! The Move tool: its ruling, on the panel and on the board.

use egui::Ui;

use super::{Picks, Referee};
use crate::board::{Allowance, Board, Impasse, Mover, Piece, Route};
use crate::grid::Square;
use crate::gui::desk::Desk;
use crate::gui::widgets;
use crate::map::FigureId;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke};
use crate::text::{Argument, tr};
use crate::wording::{names, ruling};

#[derive(Clone, PartialEq)]
pub(super) struct MoveQuestion {
    pub piece: Piece,
    /// Who has moved in this turn already, and how.
    pub turn: Option<(FigureId, Route)>,
    pub waypoints: Vec<Square>,
    pub to: Option<Square>,
    pub prefers_safety: bool,
}

impl MoveQuestion {
    /// The move of this turn that it carries on.
    fn earlier(&self) -> Option<&Route> {
        let (id, route) = self.turn.as_ref()?;
        (Some(*id) == self.piece.figure && route.end() == self.piece.space()).then_some(route)
    }
}

pub(super) struct MoveRuling {
    question: MoveQuestion,
    /// The route as far as the last waypoint.
    so_far: Route,
    /// What it costs in all to go on from there to each place within one turn's move.
    costs: Vec<(Square, u32)>,
    cheapest: Option<Result<Route, Impasse>>,
    safer: Option<Route>,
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
        let safer =
            route.filter(|_| so_far.steps.is_empty()).and_then(|route| reach.safer_than(route));
        Self { question, so_far, costs, cheapest, safer }
    }

    pub const fn piece(&self) -> Piece {
        self.question.piece
    }

    /// The route that the user has chosen.
    fn chosen(&self) -> Option<Result<Route, Impasse>> {
        self.safer
            .clone()
            .filter(|_| self.question.prefers_safety)
            .map(Ok)
            .or_else(|| self.cheapest.clone())
    }

    fn is_anothers_turn(&self) -> bool {
        self.question.turn.as_ref().is_some_and(|&(id, _)| Some(id) != self.piece().figure)
    }

    /// The figure and its route, if that is a move that a real figure can make in this turn.
    pub fn playable(&self, board: &Board) -> Option<(FigureId, Route)> {
        let (piece, route) = (self.piece(), self.chosen()?.ok()?);
        let id = piece.figure.filter(|&id| board.piece(id) == piece && !self.is_anothers_turn())?;
        Allowance::needed(route.cost(), piece.traits).map(|_| (id, route))
    }

    pub fn caption(&self, board: &Board) -> Vec<String> {
        let Some((to, ruled)) = self.question.to.zip(self.chosen()) else { return Vec::new() };
        ruling::movement(board, self.piece(), to, &ruled)
            .caption(names::piece(board, self.piece()), to.into())
    }

    pub fn draw(&self, marks: &mut Scene, board: &Board) {
        let piece = self.piece();
        marks.picked(board, piece);
        marks.reach(piece, &self.costs);
        if let Some(safer) = self.safer.as_ref().filter(|_| !self.question.prefers_safety) {
            marks.path(safer, Stroke::dashed(0.11, Ink::Good));
        }
        match self.chosen() {
            Some(Ok(route)) => marks.route(board, piece, &route),
            unfinished => {
                marks.route(board, piece, &self.so_far);
                unfinished
                    .and(self.question.to)
                    .into_iter()
                    .for_each(|to| marks.crossed_out(piece.size.space(to)));
            }
        }
        for &waypoint in &self.question.waypoints {
            marks.ring(piece.size.space(waypoint), Stroke::dashed(0.06, Ink::Text));
        }
    }
}

impl Referee {
    pub(super) fn move_panel(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        board: &Board,
        ruling: &MoveRuling,
    ) {
        match ruling.question.to.zip(ruling.chosen()) {
            Some((to, ruled)) => {
                widgets::verdict(ui, &ruling::movement(board, ruling.piece(), to, &ruled))
            }
            None => widgets::card(ui, |ui| _ = ui.label(tr!("prompt-destination"))),
        }
        if ruling.is_anothers_turn() {
            widgets::coloured(ui, tr!("anothers-turn"), Ink::Warning);
        } else if let Some(earlier) = ruling.question.earlier() {
            let note = tr!("move-goes-on", from = earlier.start.at(), cost = earlier.cost());
            widgets::coloured(ui, note, Ink::Accent);
        }
        if let Some(safer) = &ruling.safer {
            let offer = tr!("safer-path", cost = safer.cost(), count = safer.provokes().count());
            ui.checkbox(&mut self.picks.prefers_safety, offer);
        }
        ui.horizontal_wrapped(|ui| {
            let is_playable = self.picks.pinned.is_some() && ruling.playable(board).is_some();
            if ui.add_enabled(is_playable, widgets::primary(ui, tr!("make-move"))).clicked() {
                self.make_move(desk, ruling);
            }
            let is_walled_off =
                matches!(ruling.cheapest, Some(Err(ref why)) if !matches!(why, Impasse::Misfit(_)));
            let via = ui.add_enabled(
                self.picks.pinned.is_some() && !is_walled_off,
                egui::Button::new(tr!("add-waypoint")),
            );
            if let Some(at) =
                self.picks.pinned.filter(|_| via.on_hover_text(tr!("add-waypoint-tip")).clicked())
            {
                self.add_waypoint(desk, at);
            }
        });
        if !self.picks.waypoints.is_empty() {
            ui.horizontal_wrapped(|ui| {
                ui.label(tr!(
                    "waypoints",
                    squares = Argument::list(self.picks.waypoints.iter().copied())
                ));
                if ui.button(tr!("remove-waypoint")).clicked() {
                    self.picks.waypoints.pop();
                }
            });
        }
        ui.add_space(4.0);
        for allowance in Allowance::ALL {
            let mut sample = Scene::default();
            sample.add(
                Layer::Tint,
                Shape::area(Square::new(0, 0).into(), 0.0, Scene::allowance_tint(allowance)),
            );
            widgets::legend_entry(
                ui,
                &sample,
                &ruling::allowance(allowance, ruling.piece()).to_string(),
            );
        }
    }

    pub(super) fn add_waypoint(&mut self, desk: &mut Desk, at: Square) {
        let board = desk.document.board();
        let Some(subject) = self.picks.subject else { return };
        let piece = board.piece_at(subject);
        let piece = piece.moved_to(self.picks.what_if.unwrap_or(piece.at));
        let route = board.fit(piece).ok().and_then(|()| {
            board.route_over(piece, self.picks.waypoints.iter().copied().chain([at])).ok()
        });
        if route.is_some() {
            self.picks.waypoints.push(at);
            self.picks.pinned = None;
        } else {
            desk.notices.tell(tr!("waypoint-impossible", at = at));
        }
    }

    pub(super) fn make_move(&mut self, desk: &mut Desk, ruling: &MoveRuling) {
        let board = desk.document.board();
        if let Some((id, route)) = ruling.playable(board) {
            let to = route.end().at();
            if ruling.question.turn.is_none() {
                self.turn.clear();
            }
            self.turn.push((id, route));
            desk.document.edit(board.after_move(id, to));
            (self.picks, self.position) = (Picks::of(to), None);
        }
    }
}
