//! The board in the window, the same in every mode: the canvas, and the status line under it.
//!
//! A mode shows its side panel, opens a [`Stage`] on what is left, acts on its touches, and then
//! has it draw a board with the mode's own marks on it.

mod painter;
mod pointer;
mod view;

use std::sync::Arc;

use egui::{Align, Layout, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
pub use painter::Painter;
pub use pointer::{Button, Touch};
pub use view::View;

use super::command::Command;
use super::desk::Desk;
use super::overlays::Focus;
use super::{theme, widgets};
use crate::board::{Board, Piece};
use crate::grid::{Corner, Dimensions, Square};
use crate::scene::{Ink, Layer, Scene, Shape, Spot, Stroke, Style, square_at};
use crate::text::{excerpt, tr};
use crate::wording::names;

const STATUS_HEIGHT: f32 = 34.0;
/// Below this many points for each square, terrain's patterns are only noise.
const SMALLEST_PATTERN: f32 = 10.0;

/// What a mode has the stage draw.
pub struct Show {
    pub board: Arc<Board>,
    pub marks: Scene,
    /// The figure that overlays are about, and its target. Without one, they follow the pointer.
    pub subject: Option<Piece>,
    pub target: Option<Piece>,
    /// The corner that a pinned ruling is shown from, which cover lines are then cast from too.
    pub corner: Option<Corner>,
    /// Whether the map's picture shows in its own colours, whatever opacity is chosen.
    pub true_colours: bool,
    /// A few words for the status line, on what a click or a drag does now.
    pub hint: String,
}

impl Show {
    /// The board alone.
    pub fn new(board: Arc<Board>, hint: String) -> Self {
        Self {
            board,
            marks: Scene::default(),
            subject: None,
            target: None,
            corner: None,
            true_colours: false,
            hint,
        }
    }
}

pub struct Stage {
    pub canvas: Response,
    /// Where the mouse or the keyboard's cursor points, on the map or off it.
    pub spot: Option<Spot>,
    /// The square there, if it is on the map.
    pub square: Option<Square>,
    pub touches: Vec<Touch>,
    /// The strip over the board, if an overlay is on.
    legend: Option<Rect>,
    status: Rect,
}

impl Stage {
    pub fn new(ui: &mut Ui, desk: &mut Desk, dimensions: Dimensions) -> Self {
        let all = ui.available_rect_before_wrap();
        let (rect, status) = all.split_top_bottom_at_y(all.bottom() - STATUS_HEIGHT);
        let legend_height = desk.overlays.legend_height().max(STATUS_HEIGHT);
        let (legend, below) = rect.split_top_bottom_at_y(rect.top() + legend_height);
        let (legend, rect) =
            if desk.overlays.is_on() { (Some(legend), below) } else { (None, rect) };
        let canvas = ui.interact(rect, egui::Id::unique("board"), Sense::click_and_drag());
        canvas.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("board")));
        let view = &mut desk.view;
        view.lay_out(rect, dimensions);
        let mut touches = view.touches(ui, &canvas);
        touches.extend(view.keyed_touches(ui, &canvas, dimensions));
        if touches.iter().any(|touch| matches!(touch, Touch::Press(..))) {
            desk.notices.clear_passing();
        }
        let spot = view.pointed(ui, &canvas);
        let square = spot.map(square_at).filter(|&square| dimensions.contains(square));
        Self { canvas, spot, square, touches, legend, status }
    }

    pub fn show(&self, ui: &mut Ui, desk: &mut Desk, show: Show) {
        let Show { board, subject, target, corner, true_colours, hint, .. } = show;
        let mut marks = Scene::default();
        if let Some(legend) = self.legend {
            let mut strip =
                strip(ui, legend, Layout::left_to_right(Align::Center).with_main_wrap(true));
            marks = desk.overlays.show(
                &mut strip,
                &desk.view,
                &board,
                Focus { subject, target, corner, pointed: self.square },
            );
        }
        marks.merge(&show.marks);
        desk.view.lay_out(self.canvas.rect, board.dimensions());
        let picture = desk.underlay.picture(ui.ctx(), board.map(), &mut desk.notices);
        let style = Style {
            picture: picture.map(|(_, opacity)| if true_colours { 1.0 } else { opacity }),
            patterns: desk.view.scale() >= SMALLEST_PATTERN,
            window: Some(desk.view.window()),
            sideways: desk.view.turned(egui::Vec2::X).x == 0.0,
            names: !marks.writes_on_squares(),
            ..Style::default()
        };
        let mut scene = Scene::of(&board, &style);
        scene.merge(&marks);
        let cursor = desk
            .view
            .hand
            .cursor
            .map(|at| Shape::outline(at.into(), Stroke::solid(0.1, Ink::Accent)));
        scene.extend(Layer::Marks, cursor);

        ui.painter().rect_filled(self.canvas.rect, 0, theme::colour(ui, Ink::Table));
        let mut painter = Painter::new(ui, desk.view);
        painter.picture = picture.map(|(texture, _)| (texture, board.dimensions()));
        painter.paint(&scene);
        painter.rulers(board.dimensions(), self.square);
        self.status_line(ui, desk, &board, &hint);
        desk.shown = Some((board, marks));
    }

    fn status_line(&self, ui: &mut Ui, desk: &mut Desk, board: &Board, hint: &str) {
        let mut ui = strip(ui, self.status, Layout::right_to_left(Align::Center));
        let buttons = [
            (Command::ZoomOut, "−".into()),
            (Command::ZoomIn, "+".into()),
            (Command::Fit, tr!("view-fit")),
            (Command::TurnView, tr!("view-turn")),
        ];
        widgets::in_reading_order(&mut ui, "view", |ui| {
            desk.underlay.controls(ui, board.map());
            for (command, symbol) in buttons {
                if command.button(ui, egui::Button::new(symbol).min_size(vec2(30.0, 0.0))) {
                    desk.view.obey(command);
                }
            }
        });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if let Some(square) = self.square.filter(|&square| board.dimensions().contains(square))
            {
                ui.label(egui::RichText::new(square.to_string()).font(theme::font(14.0, true)));
                ui.label(describe(board, square));
            }
            ui.add(egui::Label::new(egui::RichText::new(hint).weak()).truncate());
        });
    }
}

/// Rows of widgets that fill `rect`.
fn strip(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.painter().rect_filled(rect, 0, ui.visuals().panel_fill);
    let first_row = rect.with_max_y(rect.top() + STATUS_HEIGHT).shrink2(vec2(10.0, 0.0));
    let mut strip = ui.new_child(UiBuilder::new().max_rect(first_row).layout(layout));
    strip.spacing_mut().item_spacing.y = 0.0;
    strip.shrink_clip_rect(rect);
    strip
}

/// Who stands on `square`, or else what it is made of.
fn describe(board: &Board, square: Square) -> String {
    match board.occupant(square).map(|id| board.position().figure(id)) {
        Some(figure) if figure.name.is_empty() => names::side(figure.side).to_string(),
        Some(figure) => excerpt(&figure.name),
        None => names::terrain(board.map().terrain[square]).to_string(),
    }
}
