//! Every way out of the user's work, and what each would end.

use std::path::Path;

use super::work::Work;
use crate::error::Fault;
use crate::files::{Link, MapFile};
use crate::storage::games::SavedGame;
use crate::storage::{Document, Opened, Rescue};
use crate::window::actions::Mode;
use crate::window::game::Draft;
use crate::window::library::Figures;

/// What the user wants in place of what is there.
pub enum Next {
    /// With what was doubtful in it, and the mode to show it in if not the present one.
    Map(Box<Document>, Vec<Fault>, Option<Mode>),
    /// A map from the library. It sets a scratch position aside unasked.
    Listed(Box<Document>, Vec<Fault>, Figures),
    Linked(Box<Link>),
    Rescued(Box<Rescue>),
    Game(SavedGame),
    /// With a squad to show in the builder, perhaps.
    Lobby(Option<Draft>),
    NoTracing,
    Quit,
}

impl Next {
    pub fn opened_map(mut opened: Opened<MapFile>) -> Self {
        let warnings = std::mem::take(&mut opened.value.warnings);
        Self::Map(Box::new(Document::opened(opened)), warnings, None)
    }

    pub fn listed(mut opened: Opened<MapFile>, figures: Figures) -> Self {
        let warnings = std::mem::take(&mut opened.value.warnings);
        Self::Listed(Box::new(Document::opened(opened)), warnings, figures)
    }

    pub fn unsaved_map(mut file: MapFile) -> Self {
        let warnings = std::mem::take(&mut file.warnings);
        Self::Map(Box::new(Document::unsaved(file)), warnings, None)
    }

    pub const fn ends(&self, work: Work) -> bool {
        match self {
            Self::Map(..) | Self::Listed(..) | Self::Linked(_) | Self::Rescued(_) => {
                matches!(work, Work::Tracing | Work::Map)
            }
            Self::Game(_) | Self::Lobby(_) => matches!(work, Work::Tracing | Work::Game),
            Self::NoTracing => matches!(work, Work::Tracing),
            Self::Quit => true,
        }
    }

    /// The file that it was read from.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Map(document, ..) | Self::Listed(document, ..) => document.path(),
            Self::Game(saved) => Some(saved.path()),
            Self::Linked(_) | Self::Rescued(_) | Self::Lobby(_) | Self::NoTracing | Self::Quit => {
                None
            }
        }
    }
}

/// A way out that waits for the user's answers, or for a write to end.
pub struct Leaving {
    pub next: Next,
    /// What need not be asked about, or not again.
    pub settled: Vec<Work>,
    /// Whether the user would rather not wait for a disk that does not answer.
    pub is_hurried: bool,
}

impl Leaving {
    pub const fn new(next: Next) -> Self {
        Self { next, settled: Vec::new(), is_hurried: false }
    }

    /// The work that it would end, and that has not been settled.
    pub fn at_stake(&self) -> impl Iterator<Item = Work> {
        Work::ALL.into_iter().filter(|&work| self.next.ends(work) && !self.settled.contains(&work))
    }
}
