//! The board in the window, the same in every mode: the canvas, its overlay and its status line.
//!
//! A mode shows its side panel, reads the [`Input`] of what room is left, acts on it, and returns
//! what is to be [`Shown`]. The shell has that drawn.

mod fingers;
mod magnifier;
mod overlays;
mod pointer;
mod skin;
mod status_line;
mod touch;
mod underlay;

use std::sync::Arc;

use egui::{
    Align, Layout, Rect, Response, Role, Sense, TextureId, Ui, UiBuilder, WidgetInfo, vec2,
};
pub use overlays::Focus;
pub use touch::{Button, Touch};
pub use underlay::Straighten;

use self::overlays::Overlays;
use self::pointer::Pointer;
use self::skin::SkinView;
use self::underlay::Underlay;
use crate::board::Board;
use crate::files::Asked;
use crate::grid::{Dimensions, Square};
use crate::platform::Platform;
use crate::scene::{Ink, Layer, Scene, Shape, Spot, Stroke, Style, square_at};
use crate::text::tr;
use crate::window::actions::ViewAction;
use crate::window::paint::{Painter, Screen, Viewport, theme};
use crate::window::widgets::{self, Notices};

const STRIP_HEIGHT: f32 = 34.0;
/// Below this many points for each square, terrain's patterns are only noise.
const SMALLEST_PATTERN: f32 = 10.0;
/// How bright a skin is, so that what is on it stands out.
const SKIN: f32 = 0.9;
const SKIN_UNDER_TINTS: f32 = 0.52;

/// What a mode shows on the board.
#[derive(Clone)]
pub struct Shown {
    pub board: Arc<Board>,
    pub marks: Scene,
    pub focus: Focus,
    /// Whether the map's picture shows in its own colours, whatever opacity is chosen.
    pub true_colours: bool,
    /// A few words for the status line, on what a click or a drag does now.
    pub hint: String,
    /// The ruling, if there is one, as lines for a picture's caption.
    pub caption: Vec<String>,
    /// The question that the ruling answers, for a link.
    pub asked: Option<Asked>,
}

impl Shown {
    /// The board alone.
    pub fn new(board: Arc<Board>, hint: String) -> Self {
        let (marks, focus, caption) = Default::default();
        Self { board, marks, focus, true_colours: false, hint, caption, asked: None }
    }
}

/// What the user does on the board in one frame.
pub struct Input {
    pub canvas: Response,
    /// Where the mouse or the keyboard's cursor points, on the map or off it.
    pub spot: Option<Spot>,
    /// The square there, if it is on the map.
    pub square: Option<Square>,
    pub touches: Vec<Touch>,
}

pub struct BoardView {
    pub viewport: Viewport,
    pointer: Pointer,
    overlays: Overlays,
    underlay: Underlay,
    skin: SkinView,
    /// Whether a map that has a skin is shown in it.
    pub shows_skins: bool,
    /// All its room, the strips above and below the canvas included.
    room: Rect,
    pointed: Option<Square>,
}

impl BoardView {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            viewport: Viewport::default(),
            pointer: Pointer::default(),
            overlays: Overlays::new(platform),
            underlay: Underlay::new(platform),
            skin: SkinView::new(platform),
            shows_skins: true,
            room: Rect::ZERO,
            pointed: None,
        }
    }

    pub fn obey(&mut self, action: ViewAction) {
        match action {
            ViewAction::ZoomIn => self.viewport.zoom(1.25, self.viewport.rect().center()),
            ViewAction::ZoomOut => self.viewport.zoom(0.8, self.viewport.rect().center()),
            ViewAction::Fit => self.viewport.fit(),
            ViewAction::Turn => self.viewport.turn(),
        }
    }

    /// Returns whether another overlay was chosen.
    pub fn overlay_chooser(&mut self, ui: &mut Ui) -> bool {
        self.overlays.chooser(ui)
    }

    pub const fn has_a_picture(&self) -> bool {
        self.underlay.has_controls()
    }

    /// For a screen with no status line.
    pub fn picture_controls(&mut self, ui: &mut Ui) {
        self.underlay.controls(ui);
    }

    pub fn is_finger_down(&self) -> bool {
        self.pointer.finger().is_some()
    }

    /// The straightened picture of the map that was last drawn.
    pub fn picture(&self) -> Option<TextureId> {
        self.underlay.texture()
    }

    pub fn shows_a_skin(&self) -> bool {
        self.skin.is_shown()
    }

    /// Turns the press that is being held into a pan. It makes no further touches but a click.
    pub const fn pan_with_this_press(&mut self) {
        self.pointer.pan_with_this_press();
    }

    /// Takes the room that is left in `ui`.
    pub fn input(&mut self, ui: &mut Ui, dimensions: Dimensions) -> Input {
        self.room = ui.available_rect_before_wrap();
        let legend = self.overlays.legend_height().map_or(0.0, |height| height.max(STRIP_HEIGHT));
        let rect = self.room.with_min_y(self.room.top() + legend);
        let screen = Screen::of(ui.ctx());
        let status = if screen.is_small() { 0.0 } else { STRIP_HEIGHT };
        let rect = rect.with_max_y((self.room.bottom() - status).max(rect.top()));
        self.viewport.follow(screen);
        let canvas = ui.interact(rect, egui::Id::unique("board"), Sense::click_and_drag());
        canvas.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("board")));
        self.viewport.lay_out(rect, dimensions);
        let mut touches = self.pointer.touches(ui, &canvas, &mut self.viewport);
        touches.extend(self.pointer.keyed_touches(ui, &canvas, &mut self.viewport, dimensions));
        let spot = self.pointer.spot(ui, &canvas, &self.viewport);
        let square = spot.map(square_at).filter(|&square| dimensions.contains(square));
        if std::mem::replace(&mut self.pointed, square) != square || !touches.is_empty() {
            // The mode's panel was drawn before this was known.
            ui.request_repaint();
        }
        Input { canvas, spot, square, touches }
    }

    /// As [`BoardView::input`], for a mode in which every drag pans.
    pub fn input_that_pans(&mut self, ui: &mut Ui, dimensions: Dimensions) -> Input {
        let input = self.input(ui, dimensions);
        if input.touches.iter().any(|touch| matches!(touch, Touch::Press(..))) {
            self.pan_with_this_press();
        }
        input
    }

    /// Draws `shown`, to whose marks it adds the overlay's.
    pub fn draw(&mut self, ui: &mut Ui, shown: &mut Shown, notices: &mut Notices) {
        let (canvas, board) = (self.viewport.rect(), &shown.board);
        if canvas.top() > self.room.top() {
            let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
            let mut legend = strip(ui, self.room.with_max_y(canvas.top()), layout);
            let mut marks =
                self.overlays.show(&mut legend, &self.viewport, board, shown.focus, self.pointed);
            marks.merge(&shown.marks);
            shown.marks = marks;
        }
        if let Err(error) = self.underlay.follow(ui.ctx(), board.map()) {
            notices.warn(tr!("underlay-missing", cause = error.to_string()));
        }
        self.viewport.lay_out(canvas, board.dimensions());
        let dressed = (self.shows_skins && !shown.true_colours).then(|| board.map());
        if let Err(error) = self.skin.follow(ui.ctx(), dressed, &self.viewport) {
            notices.warn(tr!("skin-failed", cause = error.to_string()));
        }
        self.paint(ui, shown);
        if Screen::of(ui.ctx()).is_small() {
            return self.offer_to_fit(ui);
        }

        let status = self.room.with_min_y(canvas.bottom());
        let mut status = strip(ui, status, Layout::right_to_left(Align::Center));
        widgets::in_reading_order(&mut status, "view", |ui| {
            self.underlay.controls(ui);
            if let Some(action) = status_line::view_buttons(ui) {
                self.obey(action);
            }
        });
        status_line::words(&mut status, &shown.board, self.pointed, &shown.hint);
    }

    /// All that a small screen has of the status line, once the map has been zoomed.
    fn offer_to_fit(&mut self, ui: &mut Ui) {
        if !self.viewport.is_fitted() && status_line::floating_fit(ui, self.viewport.rect()) {
            self.viewport.fit();
        }
    }

    fn paint(&self, ui: &Ui, shown: &Shown) {
        let painter = self.paint_in(ui, shown, self.viewport);
        if !Screen::of(ui.ctx()).is_small() {
            painter.rulers(shown.board.dimensions(), self.pointed);
        }
        let finger = self.pointer.finger();
        if let Some(view) = finger.and_then(|finger| magnifier::view(self.viewport, finger)) {
            self.paint_in(ui, shown, view);
            magnifier::frame(ui, view.rect(), self.pointed);
        }
    }

    fn paint_in(&self, ui: &Ui, shown: &Shown, viewport: Viewport) -> Painter {
        let dimensions = shown.board.dimensions();
        let opacity = if shown.true_colours { 1.0 } else { self.underlay.opacity() };
        let is_dressed = self.shows_a_skin();
        let style = Style {
            floor: !is_dressed,
            outlined: is_dressed,
            point: 1.0 / viewport.scale(),
            picture: self.picture().and(Some(opacity)),
            patterns: viewport.scale() >= SMALLEST_PATTERN,
            window: Some(viewport.window()),
            sideways: viewport.turned(egui::Vec2::X).x == 0.0,
            names: !shown.marks.writes_on_squares(),
            ..Style::default()
        };
        let mut scene = Scene::of(&shown.board, &style);
        scene.merge(&shown.marks);
        scene.turn_tokens(|offset| viewport.unturned(offset.into()).into());
        let outline = |at: Square| Shape::outline(at.into(), Stroke::solid(0.1, Ink::Accent));
        let aimed_at = self.pointer.finger().and(self.pointed);
        scene.extend(Layer::Marks, self.pointer.cursor().or(aimed_at).map(outline));

        ui.painter().rect_filled(viewport.rect(), 0, theme::colour(ui, Ink::Table));
        let mut painter = Painter::new(ui, viewport);
        painter.picture = self.picture().map(|texture| (texture, dimensions));
        if is_dressed {
            let has_overlay = self.overlays.legend_height().is_some();
            let is_tinted = has_overlay || shown.marks.tints_many_squares();
            let brightness = if is_tinted { SKIN_UNDER_TINTS } else { SKIN };
            painter.paint_on_art(&scene, dimensions, self.skin.tiles(), brightness);
        } else {
            painter.paint(&scene);
        }
        painter
    }
}

/// Rows of widgets that fill `rect`.
fn strip(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.painter().rect_filled(rect, 0, ui.visuals().panel_fill);
    let first_row = rect.with_max_y(rect.top() + STRIP_HEIGHT).shrink2(vec2(10.0, 0.0));
    let mut strip = ui.new_child(UiBuilder::new().max_rect(first_row).layout(layout));
    strip.spacing_mut().item_spacing.y = 0.0;
    strip.shrink_clip_rect(rect);
    strip
}
