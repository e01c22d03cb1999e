//! Which part of the map is in view, how large, and which way up.

use egui::{Pos2, Rect, Vec2, vec2};

use super::screen::Screen;
use crate::grid::{Area, Corner, Dimensions};
use crate::scene::{Spot, centre};

/// Room round a fitted map for the squares' names.
const MARGIN: f32 = 22.0;
/// A small screen does without them.
const SMALL_MARGIN: f32 = 4.0;
const SCALES: egui::Rangef = egui::Rangef { min: 1.5, max: 400.0 };

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    rect: Rect,
    /// The point of the map that is in the middle of `rect`.
    middle: Vec2,
    /// Points of the screen for each square.
    scale: f32,
    /// Clockwise.
    quarter_turns: u8,
    /// Whether it follows the window's size and the map's, as it does until it is panned or zoomed.
    fitted: bool,
    screen: Screen,
    /// Whether a small screen is yet to turn the map whichever way shows it larger. It does so only
    /// when asked to fit, so that the map does not spin as the sheet is pulled.
    may_turn: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            rect: Rect::ZERO,
            middle: Vec2::ZERO,
            scale: 1.0,
            quarter_turns: 0,
            fitted: true,
            screen: Screen::Roomy,
            may_turn: false,
        }
    }
}

impl Viewport {
    /// A view in which the square `A1` fills `rect`, but for room for its walls.
    pub fn of_one_square(rect: Rect) -> Self {
        Self { rect, middle: Vec2::splat(0.5), scale: rect.width() - 6.0, ..Self::default() }
    }

    pub fn lay_out(&mut self, rect: Rect, dimensions: Dimensions) {
        self.rect = rect;
        let size = vec2(dimensions.width() as f32, dimensions.height() as f32);
        if self.fitted {
            self.middle = size / 2.0;
            let margin = if self.screen.is_small() { SMALL_MARGIN } else { MARGIN };
            let room = rect.size() - Vec2::splat(2.0 * margin);
            if std::mem::take(&mut self.may_turn) {
                let is_larger_turned = (room / size.yx()).min_elem() > (room / size).min_elem();
                self.quarter_turns = (self.screen.is_small() && is_larger_turned).into();
            }
            let scales = room / self.turned(size).abs();
            self.scale = SCALES.clamp(scales.min_elem().min(96.0));
        }
        // The map can't be lost off the side.
        self.middle = self.middle.clamp(Vec2::ZERO, size);
    }

    pub const fn rect(&self) -> Rect {
        self.rect
    }

    pub const fn scale(&self) -> f32 {
        self.scale
    }

    pub fn fit(&mut self) {
        (self.fitted, self.may_turn) = (true, self.screen.is_small());
    }

    pub const fn is_fitted(&self) -> bool {
        self.fitted
    }

    /// Fits the map anew if the layout has changed.
    pub fn follow(&mut self, screen: Screen) {
        if std::mem::replace(&mut self.screen, screen) != screen {
            (self.fitted, self.may_turn) = (true, true);
        }
    }

    /// A view in `rect` of what is round `spot`, the same way up.
    pub fn close_up(self, rect: Rect, spot: Spot, scale: f32) -> Self {
        Self { rect, middle: spot.into(), scale, fitted: false, ..self }
    }

    /// A quarter turn clockwise.
    pub const fn turn(&mut self) {
        self.quarter_turns = (self.quarter_turns + 1) % 4;
    }

    pub fn pan(&mut self, on_screen: Vec2) {
        if on_screen != Vec2::ZERO {
            self.middle -= self.unturned(on_screen) / self.scale;
            self.fitted = false;
        }
    }

    /// Keeps the point of the map that is under `pivot` where it is.
    pub fn zoom(&mut self, factor: f32, pivot: Pos2) {
        let spot = self.to_map(pivot);
        self.scale = SCALES.clamp(self.scale * factor);
        self.fitted = false;
        self.pan(pivot - self.to_screen(spot));
    }

    /// Brings `area` into view, if any of it is out.
    pub fn reveal(&mut self, area: Area) {
        let corners = area.vertices().map(|corner| self.to_screen(crate::scene::spot(corner)));
        if !corners.into_iter().all(|corner| self.rect.contains(corner)) {
            self.middle = centre(area).into();
        }
    }

    pub fn to_screen(self, spot: Spot) -> Pos2 {
        self.rect.center() + self.turned(Vec2::from(spot) - self.middle) * self.scale
    }

    pub fn to_map(self, point: Pos2) -> Spot {
        (self.middle + self.unturned(point - self.rect.center()) / self.scale).into()
    }

    /// The squares that are in view, on the map or off it.
    pub fn window(&self) -> Area {
        let corner = |[x, y]: Spot| Corner::new(x as i32, y as i32);
        Area::between(corner(self.to_map(self.rect.min)), corner(self.to_map(self.rect.max)))
            .grown(2)
    }

    /// How a space's corner looks in this view. They are counted clockwise from its top left.
    pub const fn vertex_symbol(&self, vertex: usize) -> &'static str {
        ["◤", "◥", "◢", "◣"][(vertex + self.quarter_turns as usize) % 4]
    }

    pub fn turned(&self, on_map: Vec2) -> Vec2 {
        (0..self.quarter_turns).fold(on_map, |v, _| vec2(-v.y, v.x))
    }

    pub fn unturned(&self, on_screen: Vec2) -> Vec2 {
        (0..self.quarter_turns).fold(on_screen, |v, _| vec2(v.y, -v.x))
    }
}
