//! The first step of tracing: four handles on the photo, and the map's size.

use std::path::PathBuf;
use std::sync::Arc;

use egui::emath::RectTransform;
use egui::{
    Align2, Button, Color32, Context, DragValue, Grid, Id, Painter, Pos2, Rect, Role, Sense,
    Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::photo::LoadedPhoto;
use super::request::Request;
use crate::grid::Dimensions;
use crate::history::History;
use crate::import::{Perspective, Photo};
use crate::map::{Map, Picture};
use crate::scene::{Ink, Palette};
use crate::text::tr;
use crate::window::paint::{texture, theme};
use crate::window::widgets;

const HANDLE_RADIUS: f32 = 13.0;
const MAGNIFIER_SIDE: f32 = 200.0;
const MAGNIFICATION: f32 = 6.0;

pub struct Corners {
    path: PathBuf,
    photo: Arc<Photo>,
    preview: TextureHandle,
    /// In the photo's pixels, clockwise from the grid's top left.
    points: [Pos2; 4],
    dimensions: Dimensions,
    /// Of the two above. One drag is one step.
    pub history: History<([Pos2; 4], Dimensions)>,
}

impl Corners {
    /// If the `open` map has a picture of this name, its corners are taken up again.
    pub fn new(
        context: &Context,
        LoadedPhoto { path, photo, preview }: LoadedPhoto,
        open: &Map,
    ) -> Self {
        let is_this = |picture: &&Picture| {
            picture.path.file_name() == path.file_name()
                && picture.corners == open.dimensions().area().vertices()
        };
        let point = |[x, y]: [i32; 2]| pos2(x as f32, y as f32);
        let (points, dimensions) = match open.picture.as_ref().filter(is_this) {
            Some(known) => {
                (known.pixels.unwrap_or_else(|| photo.corners()).map(point), open.dimensions())
            }
            None => (photo.corners().map(point), Dimensions::STANDARD),
        };
        let (preview, history) =
            (texture::load(context, preview), History::new((points, dimensions)));
        Self { path, photo: Arc::new(photo), preview, points, dimensions, history }
    }

    pub fn undo(&mut self) {
        self.history.undo();
        (self.points, self.dimensions) = *self.history.present();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        (self.points, self.dimensions) = *self.history.present();
    }

    pub fn photo(&self) -> Arc<Photo> {
        Arc::clone(&self.photo)
    }

    /// A map with nothing on it but the picture.
    pub fn blank_map(&self) -> Map {
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Map { name, picture: Some(self.picture()), ..Map::blank(self.dimensions) }
    }

    pub fn picture(&self) -> Picture {
        let pixels = self.points.map(|point| [point.x, point.y].map(|at| at.round() as i32));
        Picture {
            path: self.path.clone(),
            pixels: Some(pixels),
            corners: self.dimensions.area().vertices(),
        }
    }

    fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.photo.size().map(|side| side as f32).into())
    }

    /// From the grid to the photo, unless the corners are crossed.
    fn perspective(&self) -> Option<Perspective> {
        let grid = self.dimensions.area().vertices().map(|it| [it.x, it.y].map(f64::from));
        let points = self.points.map(|it| [it.x, it.y].map(|at| f64::from(at.round())));
        if Perspective::is_clockwise(points) { Perspective::new(grid, points) } else { None }
    }

    pub fn show(&mut self, ui: &mut Ui, open: Dimensions) -> Option<Request> {
        let (mut request, mut typed) = (None, None);
        widgets::side_panel(ui, |ui| {
            ui.heading(tr!("corners-heading"));
            ui.label(tr!("corners-help"));
            widgets::section(ui, &tr!("corners-size"));
            widgets::size_fields(ui, &mut self.dimensions);
            typed = self.corner_fields(ui);
            request = self.buttons(ui, open);
        });
        self.canvas(ui, typed);
        if !ui.input(|input| input.pointer.any_down()) {
            self.history.push((self.points, self.dimensions));
        }
        request
    }

    /// The corners as numbers, for the keyboard. Returns the one that is being changed.
    fn corner_fields(&mut self, ui: &mut Ui) -> Option<usize> {
        widgets::section(ui, &tr!("corners-pixels"));
        let (mut active, reach) = (None, self.bounds().scale_from_center(1.5));
        Grid::new("corners").show(ui, |ui| {
            for (index, point) in self.points.iter_mut().enumerate() {
                ui.label(format!("{}  {}", index + 1, name(index)));
                for (axis, letter) in ["x", "y"].into_iter().enumerate() {
                    let field =
                        DragValue::new(&mut point[axis]).range(reach.min[axis]..=reach.max[axis]);
                    let field = ui.add(field.speed(1.0).fixed_decimals(0));
                    let field = field.accessible_name(format!("{} {letter}", name(index)));
                    active = active.or((field.has_focus() || field.dragged()).then_some(index));
                }
                ui.end_row();
            }
        });
        if ui.button(tr!("corners-turn")).on_hover_text(tr!("corners-turn-tip")).clicked() {
            self.points.rotate_left(1);
        }
        active
    }

    fn buttons(&self, ui: &mut Ui, open: Dimensions) -> Option<Request> {
        ui.add_space(10.0);
        let is_sound = self.perspective().is_some();
        if !is_sound {
            widgets::coloured(ui, tr!("picture-corners-crossed"), Ink::Bad);
        }
        let trace = ui.add_enabled(is_sound, widgets::primary(ui, tr!("corners-trace")));
        widgets::section(ui, &tr!("corners-by-hand"));
        let blank = ui.add_enabled(is_sound, Button::new(tr!("corners-blank")));
        let other_size = tr!("corners-other-size", width = open.width(), height = open.height());
        let underlay = ui
            .add_enabled(is_sound && open == self.dimensions, Button::new(tr!("corners-underlay")));
        let underlay = underlay.on_disabled_hover_text(other_size);
        ui.add_space(10.0);
        let cancel = ui.button(tr!("cancel"));
        let buttons = [
            (trace, Request::Trace),
            (blank, Request::Blank),
            (underlay, Request::Underlay),
            (cancel, Request::Cancel),
        ];
        buttons.into_iter().find_map(|(button, request)| button.clicked().then_some(request))
    }

    fn canvas(&mut self, ui: &Ui, typed: Option<usize>) {
        let (canvas, bounds) = (ui.available_rect_before_wrap(), self.bounds());
        let room = canvas.shrink(3.0 * HANDLE_RADIUS);
        let scale = (room.size() / bounds.size()).min_elem().max(f32::EPSILON);
        let to_screen = RectTransform::from_to(
            bounds,
            Rect::from_center_size(room.center(), bounds.size() * scale),
        );
        let reach =
            to_screen.inverse().transform_rect(canvas).intersect(bounds.scale_from_center(1.5));

        let mut active = typed;
        for (index, point) in self.points.iter_mut().enumerate() {
            let rect = Rect::from_center_size(to_screen * *point, Vec2::splat(3.0 * HANDLE_RADIUS));
            let handle = ui.interact(rect, Id::unique(("corner", index)), Sense::DRAG);
            handle.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, tr!("corners-handle", number = index + 1))
            });
            if handle.dragged() {
                let gearing =
                    if ui.input(|input| input.modifiers.shift) { MAGNIFICATION } else { 1.0 };
                *point = reach.clamp(*point + handle.drag_delta() / scale / gearing);
            }
            if handle.dragged() || handle.hovered() {
                active = Some(index);
            }
        }

        let painter = ui.painter_at(canvas);
        painter.rect_filled(canvas, 0, theme::colour(ui, Ink::Table));
        self.paint(&painter, to_screen);
        for (number, &point) in (1..).zip(&self.points) {
            let (middle, rim) = (to_screen * point, bright(Ink::Accent));
            painter.circle(
                middle,
                HANDLE_RADIUS,
                Color32::from_black_alpha(90),
                Stroke::new(2.5, rim),
            );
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
        if let Some(point) = active.map(|index| self.points[index]) {
            self.magnifier(&painter, point, to_screen);
        }
    }

    /// The photo, and over it the grid as the corners have it.
    fn paint(&self, painter: &Painter, to_screen: RectTransform) {
        painter.image(
            self.preview.id(),
            to_screen.transform_rect(self.bounds()),
            texture::WHOLE,
            Color32::WHITE,
        );
        let perspective = self.perspective();
        let ink = if perspective.is_some() { Ink::Accent } else { Ink::Bad };
        let (width, height) = (self.dimensions.width(), self.dimensions.height());
        let columns = (1..width).map(|x| [[x, 0], [x, height]]);
        for ends in columns.chain((1..height).map(|y| [[0, y], [width, y]])) {
            let seen = |end: [i32; 2]| perspective?.project(end.map(f64::from));
            if let [Some(from), Some(to)] = ends.map(seen) {
                let ends = [from, to].map(|[x, y]| to_screen * pos2(x as f32, y as f32));
                painter.line_segment(ends, Stroke::new(1.0, bright(ink).gamma_multiply(0.45)));
            }
        }
        let outline = self.points.map(|point| to_screen * point).into();
        painter.add(egui::Shape::closed_line(outline, Stroke::new(1.5, bright(ink))));
    }

    /// A close-up of `point`, beside it on the side of the canvas's middle.
    fn magnifier(&self, painter: &Painter, point: Pos2, to_screen: RectTransform) {
        let handle = to_screen * point;
        let inward = painter.clip_rect().center() - handle;
        let middle =
            handle + vec2(inward.x.signum(), inward.y.signum()) * (MAGNIFIER_SIDE / 2.0 + 24.0);
        let lens = Rect::from_center_size(middle, Vec2::splat(MAGNIFIER_SIDE));
        let seen = Rect::from_center_size(point, lens.size() / to_screen.scale() / MAGNIFICATION);
        let inside = painter.with_clip_rect(lens);
        inside.rect_filled(lens, 0, Color32::BLACK);
        self.paint(&inside, RectTransform::from_to(seen, lens));
        inside.circle_stroke(middle, 7.0, Stroke::new(1.5, Color32::WHITE));
        painter.rect_stroke(lens, 2, Stroke::new(2.0, Color32::WHITE), StrokeKind::Outside);
    }
}

/// Marks on a photo look the same in either theme.
fn bright(ink: Ink) -> Color32 {
    theme::resolve(Palette::Dark, ink)
}

fn name(corner: usize) -> String {
    match corner {
        0 => tr!("corners-top-left"),
        1 => tr!("corners-top-right"),
        2 => tr!("corners-bottom-right"),
        _ => tr!("corners-bottom-left"),
    }
}
