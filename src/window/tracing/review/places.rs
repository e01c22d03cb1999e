//! Edges and squares in the review: finding them, marking them, and showing them close up.

use egui::{Color32, Mesh, Pos2, Rect, Sense, StrokeKind, TextureId, Ui, Vec2, vec2};

use crate::grid::{Area, Dimensions};
use crate::import::trace::Place;
use crate::scene::{Shape, Spot, Stroke, centre, nearest_edge, square_at};
use crate::window::paint::{Viewport, texture};
use crate::window::widgets;

/// How near to an edge, in squares, a click means the edge.
const EDGE_REACH: f32 = 0.2;
/// The width and height of a close-up, in squares.
const CLOSE_UP: Vec2 = vec2(4.0, 2.0);

/// The edge near `spot`, or else the square under it, unless that is off the map or on its border.
pub fn at(spot: Spot, dimensions: Dimensions) -> Option<Place> {
    let (edge, distance) = nearest_edge(spot);
    let place =
        if distance > EDGE_REACH { Place::Square(square_at(spot)) } else { Place::Edge(edge) };
    place.squares().into_iter().all(|square| dimensions.contains(square)).then_some(place)
}

/// The square, or the edge as an area of no width.
pub fn extent(place: Place) -> Area {
    match place {
        Place::Square(square) => square.into(),
        Place::Edge(edge) => Area::between(edge.start, edge.ends()[1]),
    }
}

pub fn ring(place: Place, stroke: Stroke) -> Shape {
    Shape::Ring { centre: centre(extent(place)), radius: 0.62, stroke }
}

/// The bare `picture` of a map of `dimensions`, turned as the `board` is, with a frame round `place`.
pub fn close_up(
    ui: &mut Ui,
    place: Place,
    picture: Option<TextureId>,
    dimensions: Dimensions,
    board: Viewport,
) {
    // A sheet must have room for the answers too.
    let squares = if widgets::is_small(ui) { vec2(7.0, 1.7) } else { CLOSE_UP };
    let scale = ui.available_width() / squares.x;
    let (rect, _) = ui.allocate_exact_size(squares * scale, Sense::hover());
    let (area, painter) = (extent(place), ui.painter_at(rect));
    let lens = board.close_up(rect, centre(area), scale);
    let size = |area: Area| vec2(area.width() as f32, area.height() as f32);
    if let Some(picture) = picture {
        let (mut mesh, whole) = (Mesh::with_texture(picture), size(dimensions.area()));
        mesh.add_rect_with_uv(
            Rect::from_min_size(Pos2::ZERO, whole),
            texture::WHOLE,
            Color32::WHITE,
        );
        for vertex in &mut mesh.vertices {
            vertex.pos = lens.to_screen(vertex.pos.into());
        }
        painter.add(mesh);
    }
    let framed = lens.turned(size(area)).abs() * scale;
    let frame = Rect::from_center_size(rect.center(), framed).expand(0.2 * scale);
    painter.rect_stroke(frame, 6, (2.0, Color32::WHITE), StrokeKind::Outside);
}
