//! The ways to turn a selection or a whole map.

use egui::Key;

use crate::grid::Transform;
use crate::text::tr;

/// Each with its label, and its key for a selection.
pub fn motions() -> [(Transform, String, Key); 3] {
    [
        (Transform::TURN, tr!("motion-turn"), Key::O),
        (Transform::FLIP_LEFT_RIGHT, tr!("motion-flip-left-right"), Key::H),
        (Transform::FLIP_TOP_BOTTOM, tr!("motion-flip-top-bottom"), Key::J),
    ]
}
