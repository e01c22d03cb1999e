//! The tracer's close calls.

use super::Meaning;
use crate::grid::{Dimensions, Edge, Square};
use crate::text::{Reason, msg};
use crate::wording::names;

/// Where an outline may be: on an edge, or round a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Something for a person to confirm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub place: Place,
    /// What may be printed there.
    pub meaning: Meaning,
}

impl Doubt {
    pub fn reason(self, dimensions: Dimensions) -> Reason {
        let between = |edge: Edge| names::place_of(edge.into(), dimensions);
        let message = match (self.place, self.meaning) {
            (Place::Edge(edge), Meaning::Door) => msg!("trace-doubt-door", place = between(edge)),
            (Place::Edge(edge), _) => msg!("trace-doubt-wall", place = between(edge)),
            (Place::Square(at), it) => msg!("trace-doubt-terrain", at = at, terrain = it.name()),
        };
        message.about("doubtful", self.place.squares())
    }
}
