//! Drawing a scene with egui.

use egui::{Align2, Color32, Mesh, Pos2, Rect, TextureId, Ui, Vec2, pos2};

use super::theme;
use super::viewport::Viewport;
use crate::grid::{Area, Dimensions, Square, column_name};
use crate::scene::{Ink, Paint, Palette, Scene, Shape, Stroke, Style, centre, spot};

pub struct Painter {
    painter: egui::Painter,
    view: Viewport,
    palette: Palette,
    /// The straightened picture, and the map that it fills.
    pub picture: Option<(TextureId, Dimensions)>,
    /// Rectangles in a row go into one mesh, since a large map has tens of thousands.
    rectangles: Mesh,
    shapes: Vec<egui::Shape>,
}

impl Painter {
    pub fn new(ui: &Ui, view: Viewport) -> Self {
        let palette = if ui.visuals().dark_mode { Palette::Dark } else { Palette::Light };
        Self {
            painter: ui.painter_at(view.rect()),
            view,
            palette,
            picture: None,
            rectangles: Mesh::default(),
            shapes: Vec::new(),
        }
    }

    pub fn for_swatch(ui: &Ui, rect: Rect) -> Self {
        Self::new(ui, Viewport::of_one_square(rect))
    }

    pub fn paint(&mut self, scene: &Scene) {
        for shape in scene.shapes() {
            self.shape(shape);
        }
        self.add(egui::Shape::Noop);
        self.painter.extend(self.shapes.drain(..));
    }

    /// Paints `scene` on tiles of art, dimmed to `brightness`. The dark palette is the one that
    /// stands out on art, whatever the window's theme.
    pub fn paint_on_art(
        &mut self,
        scene: &Scene,
        dimensions: Dimensions,
        tiles: impl Iterator<Item = (Area, TextureId)>,
        brightness: f32,
    ) {
        let own = std::mem::replace(&mut self.palette, Palette::Dark);
        self.shape(&Shape::area(dimensions.area(), 0.0, Ink::Floor));
        let window = self.view.window();
        for (area, texture) in tiles.filter(|(area, _)| area.overlaps(window)) {
            self.texture(texture, area, Color32::from_gray((255.0 * brightness) as u8));
        }
        self.paint(scene);
        self.palette = own;
    }

    fn add(&mut self, shape: egui::Shape) {
        if !self.rectangles.is_empty() {
            self.shapes.push(egui::Shape::mesh(std::mem::take(&mut self.rectangles)));
        }
        self.shapes.push(shape);
    }

    fn colour(&self, paint: impl Into<Paint>) -> Color32 {
        theme::resolve(self.palette, paint)
    }

    fn shape(&mut self, shape: &Shape) {
        let (view, scale) = (self.view, self.view.scale());
        let on_screen =
            |points: &[[f32; 2]]| points.iter().map(|&spot| view.to_screen(spot)).collect();
        match *shape {
            Shape::Rect { min, max, fill } => {
                self.rectangle(Rect::from_two_pos(view.to_screen(min), view.to_screen(max)), fill)
            }
            Shape::Polygon { ref points, fill } => {
                self.add(egui::Shape::convex_polygon(
                    on_screen(points),
                    self.colour(fill),
                    egui::Stroke::NONE,
                ));
            }
            Shape::Line { ref points, stroke } => self.line(on_screen(points), stroke),
            Shape::Disc { centre, radius, fill } => {
                self.add(egui::Shape::circle_filled(
                    view.to_screen(centre),
                    radius * scale,
                    self.colour(fill),
                ));
            }
            Shape::Ring { centre, radius, stroke } if stroke.dashed => {
                let on_ring = |step: u8| {
                    Vec2::angled(f32::from(step) / 48.0 * std::f32::consts::TAU) * radius * scale
                };
                self.line(
                    (0..=48).map(|step| view.to_screen(centre) + on_ring(step)).collect(),
                    stroke,
                );
            }
            Shape::Ring { centre, radius, stroke } => {
                // egui draws a circle's stroke outside its radius.
                let radius = (radius - stroke.width / 2.0) * scale;
                self.add(egui::Shape::circle_stroke(
                    view.to_screen(centre),
                    radius,
                    self.stroke(stroke),
                ));
            }
            Shape::Text { centre, size, bold, ref text, fill } => {
                let (at, size) = (view.to_screen(centre), (size * scale).round());
                if size >= Style::SMALLEST_TEXT
                    && view.rect().expand(size * text.len() as f32).contains(at)
                {
                    let galley = self.painter.layout_no_wrap(
                        text.clone(),
                        theme::font(size, bold),
                        self.colour(fill),
                    );
                    self.add(egui::Shape::galley(
                        at - galley.size() / 2.0,
                        galley,
                        Color32::PLACEHOLDER,
                    ));
                }
            }
            Shape::Picture { opacity } => {
                if let Some((texture, dimensions)) = self.picture {
                    self.texture(
                        texture,
                        dimensions.area(),
                        Color32::WHITE.gamma_multiply(opacity),
                    );
                }
            }
        }
    }

    /// On whole pixels, so that walls and the grid are crisp, and evenly thick at every zoom.
    fn rectangle(&mut self, rect: Rect, fill: Paint) {
        if !self.view.rect().intersects(rect) {
            return;
        }
        let density = self.painter.pixels_per_point();
        // A bar is snapped by its middle line, so that bars which meet there meet flush.
        let width = rect.size().min_elem();
        let is_bar = width < self.view.scale() * 0.35;
        let (half, pixels) =
            if is_bar { (width / 2.0, (width * density).round().max(1.0)) } else { (0.0, 0.0) };
        let pixel = |middle: f32| ((middle * density + 0.01).round() - pixels / 2.0).floor();
        let snap = |range: egui::Rangef| {
            egui::Rangef::new(
                pixel(range.min + half) / density,
                (pixel(range.max - half) + pixels) / density,
            )
        };
        let hairline = (rect.size().min_elem() * density * 2.0).min(1.0);
        let colour = self.colour(fill.ink.faded(fill.opacity * hairline));
        self.rectangles.add_colored_rect(
            Rect::from_x_y_ranges(snap(rect.x_range()), snap(rect.y_range())),
            colour,
        );
    }

    fn stroke(&self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new((stroke.width * self.view.scale()).max(1.0), self.colour(stroke.paint))
    }

    fn line(&mut self, points: Vec<Pos2>, stroke: Stroke) {
        let (dash, gap) = (Stroke::DASH * self.view.scale(), Stroke::GAP * self.view.scale());
        if !self.view.rect().intersects(Rect::from_points(&points).expand(dash)) {
            return;
        }
        self.add(if stroke.dashed && gap > 1.0 {
            egui::Shape::dashed_line(&points, self.stroke(stroke), dash, gap).into()
        } else {
            egui::Shape::line(points, self.stroke(stroke))
        });
    }

    fn texture(&mut self, texture: TextureId, area: Area, color: Color32) {
        let mut mesh = Mesh::with_texture(texture);
        let within = [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)];
        for (corner, uv) in area.vertices().into_iter().zip(within) {
            let pos = self.view.to_screen(spot(corner));
            mesh.vertices.push(egui::epaint::Vertex { pos, uv, color });
        }
        mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        self.add(egui::Shape::mesh(mesh));
    }

    /// The squares' names, along the map's top and left sides, or the window's where those are out.
    pub fn rulers(&self, dimensions: Dimensions, pointed: Option<Square>) {
        const BAND: f32 = 20.0;
        let (view, rect) = (self.view, self.view.rect());
        let [near, _, far, _] =
            dimensions.area().vertices().map(|corner| view.to_screen(spot(corner)));
        let corner =
            (near.min(far) - Vec2::splat(BAND / 2.0 + 2.0)).max(rect.min + Vec2::splat(BAND / 2.0));
        for band in [rect.with_max_y(corner.y + BAND / 2.0), rect.with_max_x(corner.x + BAND / 2.0)]
        {
            self.painter.rect_filled(band, 0, self.colour(Ink::Table.faded(0.85)));
        }
        let every = (19.0 / view.scale()).ceil() as i32;
        let columns = (0..dimensions.width())
            .map(|x| (x, pointed.map(|at| at.x), Square::new(x, 0), Vec2::X));
        let rows = (0..dimensions.height())
            .map(|y| (y, pointed.map(|at| at.y), Square::new(0, y), Vec2::Y));
        for (index, pointed, square, axis) in
            columns.chain(rows).filter(|(index, ..)| index % every == 0)
        {
            let middle = view.to_screen(centre(Area::from(square)));
            let is_across = view.turned(axis).y == 0.0;
            let at = if is_across { pos2(middle.x, corner.y) } else { pos2(corner.x, middle.y) };
            if rect.contains(at) && (at - corner).max_elem() > BAND / 2.0 {
                let name =
                    if axis == Vec2::X { column_name(index) } else { (index + 1).to_string() };
                let ink = if pointed == Some(index) { Ink::Accent } else { Ink::Faint };
                self.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    name,
                    theme::font(11.0, ink == Ink::Accent),
                    self.colour(ink),
                );
            }
        }
    }
}
