//! The game that is being played, with or without a board.

use super::scorekeeping::Scorekeeping;
use super::session::Session;
use super::title::title_of_scores;
use crate::scorebook::Scorebook;
use crate::storage::Source;
use crate::text::Message;

pub enum Playing {
    OnTheMap(Box<Session>),
    ScoreOnly(Box<Scorekeeping>),
}

impl From<Session> for Playing {
    fn from(session: Session) -> Self {
        Self::OnTheMap(Box::new(session))
    }
}

impl From<Scorekeeping> for Playing {
    fn from(scores: Scorekeeping) -> Self {
        Self::ScoreOnly(Box::new(scores))
    }
}

impl Playing {
    pub fn title(&self) -> String {
        match self {
            Self::OnTheMap(session) => session.title(),
            Self::ScoreOnly(scores) => title_of_scores(scores.book()),
        }
    }

    /// Whether it can undo, and whether it can redo.
    pub fn history(&self) -> (bool, bool) {
        match self {
            Self::OnTheMap(session) => (session.game().can_undo(), session.game().can_redo()),
            Self::ScoreOnly(scores) => scores.book().history(),
        }
    }

    pub fn undo(&mut self) {
        match self {
            Self::OnTheMap(session) => session.go_to(session.game().last_decision()),
            Self::ScoreOnly(scores) => scores.change(Scorebook::undo),
        }
    }

    pub fn redo(&mut self) {
        match self {
            Self::OnTheMap(session) => session.go_to(session.game().next_decision()),
            Self::ScoreOnly(scores) => scores.change(Scorebook::redo),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::OnTheMap(session) => session.files.source(),
            Self::ScoreOnly(scores) => scores.files.source(),
        }
    }

    pub fn is_unsaved(&self) -> bool {
        match self {
            Self::OnTheMap(session) => session.files.is_unsaved(),
            Self::ScoreOnly(scores) => scores.files.is_unsaved(),
        }
    }

    pub fn is_writing(&self) -> bool {
        match self {
            Self::OnTheMap(session) => session.files.autosave.is_writing(),
            Self::ScoreOnly(scores) => scores.files.autosave.is_writing(),
        }
    }

    pub fn poll(&mut self) -> Vec<Message> {
        match self {
            Self::OnTheMap(session) => session.files.autosave.poll(),
            Self::ScoreOnly(scores) => scores.files.autosave.poll(),
        }
    }

    pub fn try_again(&mut self) {
        match self {
            Self::OnTheMap(session) => session.files.autosave.try_again(),
            Self::ScoreOnly(scores) => scores.files.autosave.try_again(),
        }
    }
}
