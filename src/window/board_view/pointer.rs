//! From egui's raw events to touches on the map.
//!
//! Raw events, since a fast hand can press, move and let go within one frame.

use egui::{
    Event, EventFilter, FocusDirection, Key, MouseWheelUnit, PointerButton, Pos2, Response, Ui,
    vec2,
};

use super::fingers::Fingers;
use super::touch::{Button, Touch};
use crate::grid::{Dimensions, Offset, Square};
use crate::scene::{Spot, centre, square_at};
use crate::window::paint::Viewport;
use crate::window::widgets;

/// How far a press may wander, on the screen, and still be a click.
const SLOP: f32 = 5.0;

/// What the mouse, the fingers and the arrow keys are doing, from frame to frame.
#[derive(Default)]
pub struct Pointer {
    held: Option<Held>,
    fingers: Fingers,
    /// The square that the arrow keys have moved to, until the mouse moves again.
    cursor: Option<Square>,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    button: PointerButton,
    /// `None` while it pans.
    role: Option<Button>,
    origin: Pos2,
    last: Pos2,
    is_dragging: bool,
}

impl Pointer {
    pub const fn cursor(&self) -> Option<Square> {
        self.cursor
    }

    /// Where a finger is down on the board, if just one is.
    pub fn finger(&self) -> Option<Pos2> {
        self.fingers.point()
    }

    pub const fn pan_with_this_press(&mut self) {
        self.fingers.aim_with_this_press();
        if let Some(held) = &mut self.held {
            held.role = None;
        }
    }

    /// Where the user is pointing, by mouse or by keys.
    pub fn spot(&self, ui: &Ui, canvas: &Response, view: &Viewport) -> Option<Spot> {
        if let Some(cursor) = self.cursor {
            Some(centre(cursor.into()))
        } else if Fingers::are_in_use(ui) {
            self.finger().map(|point| view.to_map(point))
        } else if canvas.contains_pointer() || self.held.is_some() {
            ui.input(|input| input.pointer.latest_pos()).map(|point| view.to_map(point))
        } else {
            None
        }
    }

    pub fn touches(&mut self, ui: &Ui, canvas: &Response, view: &mut Viewport) -> Vec<Touch> {
        let mut touches = Vec::new();
        let is_bare = |point| {
            canvas.rect.contains(point)
                && ui.ctx().layer_id_at(point).is_none_or(|layer| layer == canvas.layer_id)
                && !ui.ctx().any_popup_open()
        };
        if Fingers::are_in_use(ui) {
            self.cursor = None;
            return self.fingers.touches(ui, is_bare, view);
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. }
                    if is_bare(pos) && self.held.is_none() =>
                {
                    let role = match button {
                        PointerButton::Primary if !ui.input(|input| input.key_down(Key::Space)) => {
                            Some(Button::Primary)
                        }
                        PointerButton::Secondary => Some(Button::Secondary),
                        _ => None,
                    };
                    self.held =
                        Some(Held { button, role, origin: pos, last: pos, is_dragging: false });
                    touches.extend(role.map(|role| Touch::Press(view.to_map(pos), role)));
                    canvas.request_focus();
                }
                Event::PointerButton { pos, button, pressed: false, .. } => {
                    let held = self.held.take_if(|held| held.button == button);
                    touches.extend(held.and_then(|held| held.release(ui, pos, view)));
                }
                Event::PointerMoved(point) => touches.extend(self.follow(point, view)),
                Event::MouseWheel { unit, delta, modifiers, .. }
                    if canvas.contains_pointer() && !modifiers.command =>
                {
                    match (unit, ui.input(|input| input.pointer.latest_pos())) {
                        (MouseWheelUnit::Point, _) => view.pan(delta),
                        (_, Some(pivot)) if delta.y != 0.0 => {
                            view.zoom(1.15_f32.powf(delta.y), pivot)
                        }
                        _ => view.pan(vec2(delta.x * 30.0, 0.0)),
                    }
                }
                _ => {}
            }
        }
        let pinch = ui.input(|input| input.zoom_delta());
        if pinch != 1.0
            && let Some(pivot) = canvas.hover_pos()
        {
            view.zoom(pinch, pivot);
        }
        touches
    }

    fn follow(&mut self, point: Pos2, view: &mut Viewport) -> Option<Touch> {
        self.cursor = None;
        let held = self.held.as_mut()?;
        held.is_dragging |= point.distance(held.origin) > SLOP;
        if !held.is_dragging {
            return None;
        }
        let moved = point - std::mem::replace(&mut held.last, point);
        if held.role.is_none() {
            view.pan(moved);
            return None;
        }
        Some(Touch::Drag(view.to_map(point)))
    }

    /// The arrow keys move a cursor over the board, and Enter clicks.
    pub fn keyed_touches(
        &mut self,
        ui: &Ui,
        canvas: &Response,
        view: &mut Viewport,
        dimensions: Dimensions,
    ) -> Vec<Touch> {
        if canvas.has_focus() {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(canvas.id, arrows));
        } else if ui.memory(|memory| memory.focused().is_some()) {
            self.cursor = None;
            return Vec::new();
        }
        let keys = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
        for (key, on_screen) in keys.into_iter().zip(Offset::STRAIGHT) {
            let presses = if widgets::keys_are_free(ui.ctx()) {
                ui.input(|input| input.num_presses(key))
            } else {
                0
            };
            for _ in 0..presses {
                let step = view.unturned(vec2(on_screen.x as f32, on_screen.y as f32));
                let from = self
                    .spot(ui, canvas, view)
                    .map(square_at)
                    .filter(|&at| dimensions.contains(at));
                let from = from.unwrap_or_else(|| square_at(centre(dimensions.area())));
                let to = from + Offset::new(step.x as i32, step.y as i32);
                let cursor = if dimensions.contains(to) { to } else { from };
                self.cursor = Some(cursor);
                view.reveal(cursor.into());
                canvas.request_focus();
                // Until the board has had the focus for a frame, egui takes an arrow to move it on.
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        match self.cursor {
            Some(cursor) if widgets::pressed(ui.ctx(), Key::Enter) => {
                let spot = centre(cursor.into());
                vec![Touch::Press(spot, Button::Primary), Touch::Click(spot, Button::Primary)]
            }
            _ => Vec::new(),
        }
    }
}

impl Held {
    fn release(self, ui: &Ui, point: Pos2, view: &Viewport) -> Option<Touch> {
        if self.is_dragging || point.distance(self.origin) > SLOP {
            return self.role.and(Some(Touch::Drop(view.to_map(point))));
        }
        let is_primary =
            self.button == PointerButton::Primary && !ui.input(|input| input.key_down(Key::Space));
        let button = self.role.or(is_primary.then_some(Button::Primary))?;
        Some(Touch::Click(view.to_map(self.origin), button))
    }
}
