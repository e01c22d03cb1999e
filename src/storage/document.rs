//! The open map: its undo history, where it came from, and whether all of it is saved.

use std::path::Path;
use std::sync::Arc;

use super::file::{Opened, Source};
use crate::board::Board;
use crate::files::{MapFile, Margins, file_name};
use crate::grid::Dimensions;
use crate::history::History;
use crate::map::{Map, Position};
use crate::text::{excerpt, tr};

/// A document at one moment, without its history.
#[derive(Clone, PartialEq)]
pub struct Snapshot {
    pub position: Arc<Position>,
    pub margins: Arc<Margins>,
    pub source: Option<Source>,
}

#[derive(Debug)]
pub struct Document {
    history: History<Arc<Position>>,
    board: Arc<Board>,
    margins: Arc<Margins>,
    /// What can be had again without saving. `None` if nothing can.
    saved: Option<Arc<Position>>,
    source: Option<Source>,
    /// The field that the latest step was typed into, if it was.
    typing: Option<u64>,
}

impl Document {
    fn new(position: Arc<Position>, margins: Arc<Margins>, source: Option<Source>) -> Self {
        Self {
            history: History::weighing(Arc::clone(&position), |it| it.approximate_bytes()),
            board: Arc::new(Board::new(Arc::clone(&position))),
            margins,
            saved: Some(position),
            source,
            typing: None,
        }
    }

    /// A document that is no loss until it is edited. It has no path, so saving makes a file.
    pub fn disposable(MapFile { position, margins, .. }: MapFile) -> Self {
        Self::new(position.into(), margins.into(), None)
    }

    pub fn blank(dimensions: Dimensions) -> Self {
        Self::disposable(Position::new(Map::blank(dimensions)).into())
    }

    pub fn opened(Opened { value, source }: Opened<MapFile>) -> Self {
        Self::new(value.position.into(), value.margins.into(), Some(source))
    }

    /// Work that exists nowhere else yet, such as an import or a pasted map.
    pub fn unsaved(file: MapFile) -> Self {
        Self { saved: None, ..Self::disposable(file) }
    }

    pub(super) fn restored(Snapshot { position, margins, source }: Snapshot) -> Self {
        Self { saved: None, ..Self::new(position, margins, source) }
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let (position, margins) = (Arc::clone(self.position()), Arc::clone(&self.margins));
        Snapshot { position, margins, source: self.source.clone() }
    }

    pub const fn position(&self) -> &Arc<Position> {
        self.history.present()
    }

    pub const fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub const fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.source.as_ref().map(|source| source.path.as_path())
    }

    /// Its file's name, or else its map's.
    pub fn title(&self) -> String {
        match (self.path(), self.position().map.name.trim()) {
            (Some(path), _) => file_name(path),
            (None, "") => tr!("document-untitled"),
            (None, name) => excerpt(name),
        }
    }

    pub fn is_modified(&self) -> bool {
        self.saved.as_ref() != Some(self.position())
    }

    /// Whether all that is unsaved is a position: figures, and how the doors stand and open.
    pub fn is_scratch(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| {
            Arc::ptr_eq(saved, self.position()) || self.cleared().map == cleared(saved).map
        })
    }

    /// The position with no figures, and with the doors held as they were saved.
    pub fn cleared(&self) -> Position {
        let mut position = cleared(self.position());
        let saved = self.saved.iter().flat_map(|saved| &saved.map.doors);
        for (door, saved) in position.map.doors.iter_mut().zip(saved) {
            if door.run == saved.run {
                door.state = saved.state;
            }
        }
        position
    }

    /// Its map alone, with no history. Saving that must not wipe out its file's figures, so a
    /// document that had any forgets its file.
    #[must_use]
    pub fn without_figures(self) -> Self {
        let source = if self.position().figures.is_empty() { self.source.clone() } else { None };
        Self::new(self.cleared().into(), self.margins, source)
    }

    /// Makes one undo step, unless nothing has changed.
    pub fn edit(&mut self, next: impl Into<Arc<Position>>) {
        self.step(|history| history.push(next.into()));
    }

    /// Changes a copy of the position, as one undo step.
    pub fn change(&mut self, change: impl FnOnce(&mut Position)) {
        let mut next = Position::clone(self.position());
        change(&mut next);
        self.edit(next);
    }

    /// Like [`Document::change`], but changes typed one after another into one `field` are one step.
    pub fn type_into(&mut self, field: u64, change: impl FnOnce(&mut Position)) {
        let mut next = Position::clone(self.position());
        change(&mut next);
        let mut made_a_step = true;
        if self.typing == Some(field) {
            self.step(|history| made_a_step = history.amend(Arc::new(next)));
        } else if next != **self.position() {
            self.edit(next);
        } else {
            return;
        }
        self.typing = made_a_step.then_some(field);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.step(History::undo);
    }

    pub fn redo(&mut self) {
        self.step(History::redo);
    }

    fn step(&mut self, change: impl FnOnce(&mut History<Arc<Position>>)) {
        change(&mut self.history);
        self.typing = None;
        if !Arc::ptr_eq(self.board.position(), self.position()) {
            self.board = Arc::new(Board::new(Arc::clone(self.position())));
        }
    }

    /// The whole position as the text of a map file.
    pub fn text(&self) -> String {
        MapFile::text(self.position(), &self.margins, None)
    }

    /// What saving it would write.
    pub fn to_file(&self) -> MapFile {
        MapFile {
            margins: Margins::clone(&self.margins),
            ..Position::clone(self.position()).into()
        }
    }

    /// Notes that `position`, which may no longer be the present one, is in the file `source`.
    pub fn mark_saved(&mut self, position: Arc<Position>, source: Source) {
        (self.saved, self.source, self.typing) = (Some(position), Some(source), None);
    }
}

fn cleared(position: &Position) -> Position {
    let mut cleared = Position { rules: position.rules, ..Position::new(position.map.clone()) };
    cleared.end_turn();
    cleared
}
