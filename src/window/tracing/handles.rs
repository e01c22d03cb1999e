//! The photo with the grid drawn over it, and a handle on each of its corners.

use egui::emath::{RectTransform, TSTransform};
use egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, TextureId,
    Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::grid::Dimensions;
use crate::import::Perspective;
use crate::scene::{Ink, Palette};
use crate::text::tr;
use crate::window::paint::{texture, theme};
use crate::window::widgets;

const HANDLE_RADIUS: f32 = 13.0;
const MAGNIFIER_SIDE: f32 = 200.0;
const MAGNIFICATION: f32 = 6.0;
/// From this many points a second, a handle keeps up with a finger.
const FULL_SPEED: f32 = 120.0;
const MOST_ZOOM: f32 = 8.0;

/// The photo, and the grid as the handles have it.
pub struct Sheet {
    pub texture: TextureId,
    /// In the photo's pixels.
    pub bounds: Rect,
    pub dimensions: Dimensions,
    /// From the grid to the photo, unless the corners are crossed.
    pub perspective: Option<Perspective>,
}

/// Takes the room that is left in `ui`. The corner that is being `typed` is magnified.
pub fn show(
    ui: &Ui,
    sheet: &Sheet,
    points: &mut [Pos2; 4],
    zoom: &mut TSTransform,
    typed: Option<usize>,
) {
    let (canvas, bounds) = (ui.available_rect_before_wrap(), sheet.bounds);
    let room = canvas.shrink(3.0 * HANDLE_RADIUS);
    if !room.is_positive() {
        return;
    }
    let scale = (room.size() / bounds.size()).min_elem().max(f32::EPSILON);
    let on_screen = Rect::from_center_size(room.center(), bounds.size() * scale);
    let is_pinched = pinch(ui, canvas, zoom);
    let (to_screen, scale) =
        (RectTransform::from_to(bounds, *zoom * on_screen), scale * zoom.scaling);
    let reach = to_screen.inverse().transform_rect(canvas).intersect(bounds.scale_from_center(1.5));

    let mut active = typed;
    for (index, point) in points.iter_mut().enumerate() {
        let rect = Rect::from_center_size(
            to_screen * *point,
            Vec2::splat(3.0 * HANDLE_RADIUS).max(widgets::least_size(ui)),
        );
        if !canvas.contains(rect.center()) && zoom.scaling > 1.0 {
            continue;
        }
        let handle = ui.interact(rect, Id::unique(("corner", index)), Sense::DRAG);
        let name = || tr!("corners-handle", number = index + 1);
        handle.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        if handle.dragged() && !is_pinched {
            let gearing = gearing(ui);
            *point = reach.clamp(*point + handle.drag_delta() / scale / gearing);
            // The grid was worked out before this move.
            ui.request_repaint();
        }
        if handle.dragged() || handle.hovered() {
            active = Some(index);
        }
    }

    let painter = ui.painter_at(canvas);
    painter.rect_filled(canvas, 0, theme::colour(ui, Ink::Table));
    sheet.paint(&painter, points, to_screen);
    for (number, &point) in (1..).zip(points.iter()) {
        let (middle, rim) = (to_screen * point, bright(Ink::Accent));
        painter.circle(middle, HANDLE_RADIUS, Color32::from_black_alpha(90), Stroke::new(2.5, rim));
        let beside = middle + (middle - canvas.center()).normalized() * 2.0 * HANDLE_RADIUS;
        painter.circle_filled(beside, 10.0, rim);
        painter.text(
            beside,
            Align2::CENTER_CENTER,
            number,
            theme::font(13.0, true),
            Color32::BLACK,
        );
    }
    if let Some(index) = active {
        sheet.magnify(&painter, points, points[index], to_screen);
    }
}

/// Two fingers zoom and pan, as far as leaves no gap in the canvas. Returns whether they are down.
fn pinch(ui: &Ui, canvas: Rect, zoom: &mut TSTransform) -> bool {
    let fingers = ui.input(|input| input.multi_touch()).filter(|it| canvas.contains(it.start_pos));
    if let Some(fingers) = fingers {
        let under = zoom.inverse() * (fingers.center_pos - fingers.translation_delta);
        zoom.scaling = (zoom.scaling * fingers.zoom_delta).clamp(1.0, MOST_ZOOM);
        zoom.translation = fingers.center_pos - under * zoom.scaling;
    }
    let [least, most] = [canvas.max, canvas.min].map(|it| it.to_vec2() * (1.0 - zoom.scaling));
    zoom.translation = zoom.translation.max(least).min(most);
    fingers.is_some()
}

/// How many times less a handle moves than the pointer. A finger has no Shift, but can go slowly.
fn gearing(ui: &Ui) -> f32 {
    ui.input(|input| match input.pointer.velocity().length() {
        _ if input.modifiers.shift => MAGNIFICATION,
        speed if input.any_touches() => (FULL_SPEED / speed).clamp(1.0, MAGNIFICATION / 2.0),
        _ => 1.0,
    })
}

impl Sheet {
    fn paint(&self, painter: &Painter, points: &[Pos2; 4], to_screen: RectTransform) {
        let on_screen = to_screen.transform_rect(self.bounds);
        painter.image(self.texture, on_screen, texture::WHOLE, Color32::WHITE);
        let colour = bright(if self.perspective.is_some() { Ink::Accent } else { Ink::Bad });
        let (width, height) = (self.dimensions.width(), self.dimensions.height());
        let columns = (1..width).map(|x| [[x, 0], [x, height]]);
        for ends in columns.chain((1..height).map(|y| [[0, y], [width, y]])) {
            let seen = |end: [i32; 2]| self.perspective?.project(end.map(f64::from));
            if let [Some(from), Some(to)] = ends.map(seen) {
                let ends = [from, to].map(|[x, y]| to_screen * pos2(x as f32, y as f32));
                painter.line_segment(ends, Stroke::new(1.0, colour.gamma_multiply(0.7)));
            }
        }
        let outline = points.map(|point| to_screen * point).into();
        painter.add(Shape::closed_line(outline, Stroke::new(1.5, colour)));
    }

    /// A close-up of `point`, beside it on the side of the canvas's middle.
    fn magnify(
        &self,
        painter: &Painter,
        points: &[Pos2; 4],
        point: Pos2,
        to_screen: RectTransform,
    ) {
        let handle = to_screen * point;
        let inward = painter.clip_rect().center() - handle;
        let (side, gap) =
            if widgets::is_small(painter.ctx()) { (130.0, 36.0) } else { (MAGNIFIER_SIDE, 24.0) };
        let middle = handle + vec2(inward.x.signum(), inward.y.signum()) * (side / 2.0 + gap);
        let room = painter.clip_rect().shrink(side / 2.0 + 2.0);
        let middle = middle.min(room.max).max(room.min);
        let lens = Rect::from_center_size(middle, Vec2::splat(side));
        let seen = Rect::from_center_size(point, lens.size() / to_screen.scale() / MAGNIFICATION);
        let inside = painter.with_clip_rect(lens);
        inside.rect_filled(lens, 0, Color32::BLACK);
        self.paint(&inside, points, RectTransform::from_to(seen, lens));
        inside.circle_stroke(middle, 7.0, Stroke::new(1.5, Color32::WHITE));
        painter.rect_stroke(lens, 2, Stroke::new(2.0, Color32::WHITE), StrokeKind::Outside);
    }
}

/// Marks on a photo look the same in either theme.
fn bright(ink: Ink) -> Color32 {
    theme::resolve(Palette::Dark, ink)
}
