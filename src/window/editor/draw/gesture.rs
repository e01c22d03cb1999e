//! What the button that is held down is doing.

use crate::editor::{Edit, Pen, Selection, Stroke, Tool};
use crate::grid::{Offset, Square};
use crate::map::Position;
use crate::scene::{Spot, square_at};
use crate::window::board_view::Button;

#[derive(Clone, PartialEq)]
pub enum Gesture {
    Draw(Stroke),
    Select { start: Spot, end: Spot },
    MoveSelection { grabbed: Square, by: Offset },
}

impl Gesture {
    pub fn begin(pen: Pen, selection: Option<&Selection>, at: Spot, button: Button) -> Self {
        let grabbed = square_at(at);
        if pen.tool != Tool::Select || button == Button::Secondary {
            Self::Draw(Stroke::begin(pen, button == Button::Secondary, at))
        } else if selection.is_some_and(|selection| selection.area().contains(grabbed)) {
            Self::MoveSelection { grabbed, by: Offset::default() }
        } else {
            Self::Select { start: at, end: at }
        }
    }

    pub fn go_on(&mut self, to: Spot) {
        match self {
            Self::Draw(stroke) => stroke.go_on(to),
            Self::Select { end, .. } => *end = to,
            Self::MoveSelection { grabbed, by } => *by = square_at(to) - *grabbed,
        }
    }

    /// The selection and the edit that it makes, if it ends now.
    pub fn outcome(
        &self,
        selection: Option<&Selection>,
        position: &Position,
    ) -> (Option<Selection>, Option<Edit>) {
        match *self {
            Self::Draw(ref stroke) => (None, Some(stroke.apply(position))),
            Self::Select { start, end } => {
                (Selection::dragged(start, end, position.map.dimensions()), None)
            }
            Self::MoveSelection { by, .. } => {
                selection.map(|selection| selection.moved(by, position)).unzip()
            }
        }
    }
}
