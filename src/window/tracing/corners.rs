//! The first step of tracing: the grid that was found, with four handles and a size to correct it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Button, Context, DragValue, Grid, Key, Pos2, Rect, TextureHandle, Ui, pos2};

use super::handles;
use super::photo::{LoadedPhoto, Purpose};
use super::request::Request;
use crate::files::file_name;
use crate::grid::{Corner, Dimensions};
use crate::history::History;
use crate::import::{Perspective, Photo, PrintedGrid, coarseness, contradiction};
use crate::map::{Map, Picture};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::texture;
use crate::window::widgets::{self, Sheet};

pub struct Corners {
    path: PathBuf,
    photo: Arc<Photo>,
    preview: TextureHandle,
    found: Option<PrintedGrid>,
    /// The corners of the open map that the handles stand for, if it is only to be laid under that.
    pinned_to: Option<[Corner; 4]>,
    /// In the photo's pixels, clockwise from the grid's top left.
    points: [Pos2; 4],
    dimensions: Dimensions,
    /// Of the two above. One drag is one step.
    pub history: History<([Pos2; 4], Dimensions)>,
    zoom: TSTransform,
}

impl Corners {
    /// If the `open` map has a picture of this name, its corners are taken up again.
    pub fn new(
        context: &Context,
        LoadedPhoto { path, photo, grid: found, preview }: LoadedPhoto,
        open: &Map,
        purpose: Purpose,
    ) -> Self {
        let is_this = |picture: &&Picture| {
            picture.path.file_name() == path.file_name()
                && picture.corners == open.dimensions().area().vertices()
        };
        let (pixels, dimensions) = match (open.picture.as_ref().filter(is_this), found) {
            (Some(known), _) => {
                (known.pixels.unwrap_or_else(|| photo.corners()), open.dimensions())
            }
            (None, Some(grid)) => (grid.corners, grid.dimensions),
            (None, None) => (photo.corners(), Dimensions::STANDARD),
        };
        let (pixels, dimensions, pinned_to) = match (purpose, &open.picture) {
            (Purpose::Trace, _) => (pixels, dimensions, None),
            // The map may have been turned or resized since, and its picture with it.
            (Purpose::Underlay, Some(known)) => {
                let pixels = known.pixels.unwrap_or_else(|| photo.corners());
                (pixels, spanned_by(known.corners).unwrap_or(dimensions), Some(known.corners))
            }
            (Purpose::Underlay, None) => {
                (pixels, open.dimensions(), Some(open.dimensions().area().vertices()))
            }
        };
        let points = pixels.map(point);
        let (preview, history) =
            (texture::load(context, preview), History::new((points, dimensions)));
        Self {
            path,
            photo: Arc::new(photo),
            preview,
            found,
            pinned_to,
            points,
            dimensions,
            history,
            zoom: TSTransform::IDENTITY,
        }
    }

    pub fn undo(&mut self) {
        self.history.undo();
        (self.points, self.dimensions) = *self.history.present();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        (self.points, self.dimensions) = *self.history.present();
    }

    pub fn file_name(&self) -> String {
        file_name(&self.path)
    }

    pub fn photo(&self) -> Arc<Photo> {
        Arc::clone(&self.photo)
    }

    /// A map with nothing on it but the picture.
    pub fn blank_map(&self) -> Map {
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        Map { name, picture: Some(self.picture()), ..Map::blank(self.dimensions) }
    }

    pub fn picture(&self) -> Picture {
        Picture {
            path: self.path.clone(),
            pixels: Some(self.pixels()),
            corners: self.pinned_to.unwrap_or(self.dimensions.area().vertices()),
        }
    }

    fn pixels(&self) -> [[i32; 2]; 4] {
        self.points.map(|point| [point.x, point.y].map(|at| at.round() as i32))
    }

    /// The squares that the picture shows between the handles.
    fn shown_size(&self) -> Option<Dimensions> {
        self.found?.squares_within(self.pixels())
    }

    fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.photo.size().map(|side| side as f32).into())
    }

    /// From the grid to the photo, unless the corners are crossed.
    fn perspective(&self) -> Option<Perspective> {
        let grid = self.dimensions.area().vertices().map(|it| [it.x, it.y].map(f64::from));
        let points = self.pixels().map(|it| it.map(f64::from));
        if Perspective::is_clockwise(points) { Perspective::new(grid, points) } else { None }
    }

    pub fn show(&mut self, ui: &mut Ui, open: Dimensions) -> Option<Request> {
        let (mut request, mut typed) = (None, None);
        widgets::side_panel(ui, "corners", |ui| {
            let is_traced = self.pinned_to.is_none();
            if !widgets::is_small(ui) {
                ui.heading(if is_traced { tr!("corners-heading") } else { tr!("picture-heading") });
            }
            request = Sheet::tools(ui, |ui| self.first_buttons(ui));
            if widgets::is_small(ui) {
                ui.scope(|ui| self.warnings(ui));
            }
            if self.found.is_some() {
                ui.label(tr!("corners-found"));
            } else {
                widgets::coloured(ui, tr!("corners-no-grid"), Ink::Warning);
            }
            widgets::hint(ui, &tr!("corners-help"));
            if is_traced {
                widgets::section(ui, &tr!("corners-size"));
                widgets::size_fields(ui, &mut self.dimensions);
            }
            typed = self.corner_fields(ui);
            if is_traced {
                request = self.picture_buttons(ui, open).or(request.take());
            }
            if !widgets::is_small(ui) {
                ui.add_space(6.0);
                self.warnings(ui);
            }
        });
        let sheet = handles::Sheet {
            texture: self.preview.id(),
            bounds: self.bounds(),
            dimensions: self.dimensions,
            perspective: self.perspective(),
        };
        handles::show(ui, &sheet, &mut self.points, &mut self.zoom, typed);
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
                    let field = widgets::number(ui, field.speed(1.0).fixed_decimals(0));
                    let field = field.accessible_name(format!("{} {letter}", name(index)));
                    active = active.or((field.has_focus() || field.dragged()).then_some(index));
                }
                ui.end_row();
            }
        });
        if ui.button(tr!("corners-turn")).on_hover_text(tr!("corners-turn-tip")).clicked() {
            // A size that was right stays right.
            if self.pinned_to.is_none() && self.shown_size() == Some(self.dimensions) {
                self.dimensions = self.dimensions.transposed();
            }
            self.points.rotate_left(1);
        }
        active
    }

    /// Where the review has its own, so that the pointer need not move from one step to the next.
    fn first_buttons(&self, ui: &mut Ui) -> Option<Request> {
        let (label, request) = match self.pinned_to {
            None => (tr!("corners-trace"), Request::Trace),
            Some(_) => (tr!("picture-lay"), Request::Underlay),
        };
        let trace = widgets::primary(ui, label);
        let buttons = |ui: &mut Ui| {
            let traces = |ui: &mut Ui| widgets::keyed(ui, trace, Key::T);
            if ui.add_enabled_ui(self.perspective().is_some(), traces).inner {
                return Some(request);
            }
            ui.button(tr!("cancel")).clicked().then_some(Request::Cancel)
        };
        ui.horizontal(buttons).inner
    }

    fn picture_buttons(&self, ui: &mut Ui, open: Dimensions) -> Option<Request> {
        let is_sound = self.perspective().is_some();
        widgets::section(ui, &tr!("corners-by-hand"));
        let blank = ui.add_enabled(is_sound, Button::new(tr!("corners-blank")));
        let other_size = tr!("corners-other-size", width = open.width(), height = open.height());
        let underlay = ui
            .add_enabled(is_sound && open == self.dimensions, Button::new(tr!("corners-underlay")));
        if underlay.on_disabled_hover_text(other_size).clicked() {
            return Some(Request::Underlay);
        }
        blank.clicked().then_some(Request::Blank)
    }

    /// Last in a roomy panel, so that no control moves when one comes or goes. A sheet would hide them.
    fn warnings(&mut self, ui: &mut Ui) {
        if self.perspective().is_none() {
            widgets::coloured(ui, tr!("picture-corners-crossed"), Ink::Bad);
        } else if let Some(shown) = self.shown_size().filter(|&shown| shown != self.dimensions) {
            widgets::coloured(ui, contradiction(self.dimensions, shown), Ink::Warning);
            let label = tr!("corners-take-size", width = shown.width(), height = shown.height());
            if self.pinned_to.is_none() && ui.button(label).clicked() {
                self.dimensions = shown;
            }
        } else if self.found.is_some()
            && let Some(words) =
                coarseness(PrintedGrid { dimensions: self.dimensions, corners: self.pixels() })
        {
            widgets::coloured(ui, words, Ink::Warning);
        }
    }
}

/// The squares along the top of a picture and down its side, however it lies on the map.
fn spanned_by([origin, across, _, down]: [Corner; 4]) -> Option<Dimensions> {
    let length = |end: Corner| (end.x - origin.x).abs().max((end.y - origin.y).abs());
    Dimensions::new(length(across), length(down))
}

fn point([x, y]: [i32; 2]) -> Pos2 {
    pos2(x as f32, y as f32)
}

fn name(corner: usize) -> String {
    match corner {
        0 => tr!("corners-top-left"),
        1 => tr!("corners-top-right"),
        2 => tr!("corners-bottom-right"),
        _ => tr!("corners-bottom-left"),
    }
}
