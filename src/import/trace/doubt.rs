//! The tracer's close calls.

use serde::{Deserialize, Serialize};

use super::Meaning;
use crate::grid::{Dimensions, Edge, Square};
use crate::text::{Message, Reason, msg};
use crate::wording::names;

/// Where an outline may be: on an edge, or round a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    Edge(Edge),
    Square(Square),
}

impl Place {
    /// The square, or the two beside the edge.
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Edge(edge) => edge.squares().into(),
            Self::Square(square) => vec![square],
        }
    }

    /// Whether something of `meaning` can be there.
    pub const fn admits(self, meaning: Meaning) -> bool {
        match meaning {
            Meaning::Wall | Meaning::Door => matches!(self, Self::Edge(_)),
            Meaning::Terrain(_) => matches!(self, Self::Square(_)),
            Meaning::Nothing => true,
        }
    }
}

/// Why the tracer is unsure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The line is too faint to trust, and too plain to ignore.
    Faint,
    /// The ink lies between two meanings. This is the other.
    Ink(Meaning),
    /// A run of wall stops here, and goes on beyond.
    Gap,
    /// A wall here would close a room.
    Unclosed,
    /// The line has a door's ink, but doesn't stand in a wall.
    NoWall,
}

impl Cause {
    pub fn words(self) -> Message {
        match self {
            Self::Faint => msg!("trace-cause-faint"),
            Self::Ink(other) => msg!("trace-cause-ink", other = other.name()),
            Self::Gap => msg!("trace-cause-gap"),
            Self::Unclosed => msg!("trace-cause-unclosed"),
            Self::NoWall => msg!("trace-cause-no-wall"),
        }
    }
}

/// Something for a person to confirm.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    pub place: Place,
    /// What may be printed there.
    pub meaning: Meaning,
    pub cause: Cause,
    /// A rough chance that the proposal is wrong there, to rank doubts by.
    pub(super) risk: f32,
}

impl Doubt {
    pub(super) const fn between(place: Place, meaning: Meaning, rival: Meaning) -> Self {
        Self { place, meaning, cause: Cause::Ink(rival), risk: 0.4 }
    }

    pub fn reason(self, dimensions: Dimensions) -> Reason {
        let between = |edge: Edge| names::place_of(edge.into(), dimensions);
        let question = match (self.place, self.meaning) {
            (Place::Edge(edge), Meaning::Door) => msg!("trace-doubt-door", place = between(edge)),
            (Place::Edge(edge), _) => msg!("trace-doubt-wall", place = between(edge)),
            (Place::Square(at), it) => msg!("trace-doubt-terrain", at = at, terrain = it.name()),
        };
        let message = msg!("trace-doubt", question = question, cause = self.cause.words());
        message.about("doubtful", self.place.squares())
    }
}
