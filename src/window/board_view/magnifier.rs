//! What is under a finger, shown larger and clear of it.

use egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::grid::Square;
use crate::scene::Ink;
use crate::window::paint::{Viewport, theme};

const SIDE: f32 = 132.0;
/// Points for each square. A map that is drawn this large needs no magnifier.
const SCALE: f32 = 44.0;
/// From the fingertip to the middle of the magnifier.
const DISTANCE: f32 = 112.0;

/// The magnifier's view: above the finger, or where there is no room beside it.
pub fn view(board: Viewport, finger: Pos2) -> Option<Viewport> {
    let room = board.rect().shrink(SIDE / 2.0 + 2.0);
    let inwards = if finger.x < room.center().x { DISTANCE } else { -DISTANCE };
    let is_room_above = finger.y - DISTANCE >= room.top() - SIDE / 4.0;
    let middle = finger + if is_room_above { vec2(0.0, -DISTANCE) } else { vec2(inwards, 0.0) };
    let rect = Rect::from_center_size(middle.min(room.max).max(room.min), Vec2::splat(SIDE));
    (board.scale() < SCALE).then(|| board.close_up(rect, board.to_map(finger), SCALE))
}

/// Its rim, the very point that the finger is on, and the name of that square.
pub fn frame(ui: &Ui, rect: Rect, square: Option<Square>) {
    let (painter, accent) = (ui.painter(), theme::colour(ui, Ink::Accent));
    let table = theme::colour(ui, Ink::Table);
    painter.rect_stroke(rect, 3, Stroke::new(2.0, accent), StrokeKind::Outside);
    painter.circle(rect.center(), 3.0, accent, Stroke::new(1.0, table));
    if let Some(square) = square {
        let name = painter.layout_no_wrap(square.to_string(), theme::font(14.0, true), table);
        let plate = Align2::LEFT_TOP.anchor_size(rect.min, name.size() + vec2(8.0, 2.0));
        painter.rect_filled(plate, 0, accent);
        painter.galley(plate.min + vec2(4.0, 1.0), name, table);
    }
}
