//! The ruling on what is picked.

use std::sync::Arc;

use super::cards::FigureCards;
use super::movement::{MoveQuestion, MoveRuling};
use super::picks::{Picks, Tool};
use super::shot::ShotRuling;
use crate::board::{Board, Piece, Route, Shot};
use crate::grid::Square;
use crate::map::{DoorState, FigureId, Position};
use crate::question;
use crate::roster::Library;
use crate::text::Message;
use crate::window::board_view::{Focus, Shown};
use crate::window::widgets::Memo;

pub enum Ruling {
    NothingPicked,
    /// Nothing can stand on this square.
    Refused(Square, Message),
    Shot(Arc<ShotRuling>),
    Move(Arc<MoveRuling>),
}

impl Ruling {
    pub fn focus(&self) -> Focus {
        let (subject, target) = match self {
            Self::NothingPicked | Self::Refused(..) => (None, None),
            Self::Shot(ruling) => {
                (Some(ruling.attacker), ruling.shot.iter().flatten().next().map(Shot::target))
            }
            Self::Move(ruling) => (Some(ruling.piece()), None),
        };
        Focus { subject, target, corner: None }
    }

    /// Adds its proof, and what overlays and captions need of it.
    pub fn add_to(&self, shown: &mut Shown, picks: &Picks) {
        let Shown { board, marks, focus, caption, .. } = shown;
        *focus = self.focus();
        match self {
            Self::NothingPicked => {}
            Self::Refused(at, _) => marks.crossed_out((*at).into()),
            Self::Shot(ruling) => {
                focus.corner = picks.pinned.and(ruling.corner(picks.corner));
                ruling.draw(marks, board, picks.corner);
                *caption = ruling.caption(board);
            }
            Self::Move(ruling) => {
                ruling.draw(marks, board);
                *caption = ruling.caption(board);
            }
        }
    }
}

/// The latest rulings, and the moves of this turn, which they count on from.
#[derive(Default)]
pub struct Rulings {
    /// The figure whose turn it is, and its whole route after each move that it has made in it.
    pub turn: Vec<(FigureId, Route)>,
    pub cards: FigureCards,
    shot: Memo<(Arc<Position>, Piece, Option<Square>), Arc<ShotRuling>>,
    movement: Memo<(Arc<Position>, MoveQuestion), Arc<MoveRuling>>,
}

impl Rulings {
    pub fn use_library(&mut self, library: Arc<Library>) {
        if self.cards.use_library(library) {
            self.shot = Memo::default();
        }
    }

    /// The move that has been made in this turn, unless it has been undone or the turn has ended.
    pub fn turn_so_far(&self, board: &Board) -> Option<&(FigureId, Route)> {
        let has_auto_doors = board.map().doors.iter().any(|door| door.state == DoorState::Auto);
        if has_auto_doors && !board.position().is_mid_turn() {
            return None;
        }
        self.turn.iter().rev().find(|(id, route)| {
            board.position().figures.get(id.0).is_some_and(|figure| figure.space() == route.end())
        })
    }

    /// With nothing pinned, it is about the square that is `pointed` at.
    pub fn on(
        &mut self,
        board: &Board,
        tool: Tool,
        picks: &Picks,
        pointed: Option<Square>,
    ) -> Ruling {
        let Some(subject) = picks.subject else { return Ruling::NothingPicked };
        let imagined = picks.what_if.zip(board.occupant(subject));
        let at = imagined.map_or(subject, |(at, _)| at);
        let piece = match question::subject(board, at, imagined.map(|(_, id)| id)) {
            Ok(piece) => piece,
            Err(why) => return Ruling::Refused(at, why),
        };
        let appraisal = self.cards.appraisal(board, piece);
        let piece = appraisal.as_ref().map_or(piece, |appraisal| appraisal.attacker);
        let to = picks.pinned.or(pointed).filter(|&to| board.dimensions().contains(to));
        let position = Arc::clone(board.position());
        match tool {
            Tool::Shoot => {
                let rule = || Arc::new(ShotRuling::new(board, piece, to, appraisal));
                Ruling::Shot(Arc::clone(self.shot.get((position, piece, to), rule)))
            }
            Tool::Move => {
                let question = MoveQuestion {
                    piece,
                    turn: self.turn_so_far(board).cloned(),
                    waypoints: picks.waypoints.clone(),
                    to,
                    prefers_safety: picks.prefers_safety,
                };
                let key = (position, question.clone());
                let rule = || Arc::new(MoveRuling::new(board, question));
                Ruling::Move(Arc::clone(self.movement.get(key, rule)))
            }
        }
    }
}
