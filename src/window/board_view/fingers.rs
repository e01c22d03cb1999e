//! From fingers on the screen to touches on the map.
//!
//! A finger hides what it is on, so it clicks where it is lifted, and may slide there first. Its
//! press is held back until it moves, since a second finger would make it a pinch.

use egui::{Event, Pos2, TouchId, TouchPhase, Ui};

use super::touch::{Button, Touch};
use crate::window::paint::Viewport;

/// How far a finger may wander, on the screen, before it drags.
const SLOP: f32 = 10.0;

#[derive(Default)]
pub struct Fingers {
    /// Those that are down on the board.
    down: Vec<TouchId>,
    /// `None` from when there are two until all are lifted.
    only: Option<Finger>,
}

#[derive(Clone, Copy)]
struct Finger {
    origin: Pos2,
    at: Pos2,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Resting,
    /// The mode has been given the press.
    Dragging,
    /// The mode has nothing to drag, so the finger is looking for a square.
    Aiming,
}

impl Fingers {
    /// Whether the pointer's events in this frame only repeat those of fingers.
    pub fn are_in_use(ui: &Ui) -> bool {
        let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
        ui.input(|input| input.any_touches() || input.events.iter().any(is_touch))
    }

    /// Where the one finger is, while it is down.
    pub fn point(&self) -> Option<Pos2> {
        self.only.map(|finger| finger.at)
    }

    pub const fn aim_with_this_press(&mut self) {
        if let Some(finger) = &mut self.only {
            finger.stage = Stage::Aiming;
        }
    }

    /// `is_bare` tells whether the board is what shows at a point.
    pub fn touches(
        &mut self,
        ui: &Ui,
        is_bare: impl Fn(Pos2) -> bool,
        view: &mut Viewport,
    ) -> Vec<Touch> {
        let mut touches = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let Event::Touch { id, phase, pos, .. } = event else { continue };
            match phase {
                TouchPhase::Start if is_bare(pos) => touches.extend(self.put_down(id, pos, view)),
                _ if !self.down.contains(&id) => {}
                TouchPhase::Start => {}
                TouchPhase::Move => {
                    // The mode must see a press, and say what it is for, before anything follows.
                    let is_unseen = matches!(touches[..], [.., Touch::Press(..)]);
                    touches.extend(self.slide(pos, view).filter(|_| !is_unseen));
                }
                TouchPhase::End | TouchPhase::Cancel => {
                    self.down.retain(|&other| other != id);
                    let finger = self.only.take().map(|finger| Finger { at: pos, ..finger });
                    let is_meant = phase == TouchPhase::End && is_bare(pos);
                    touches.extend(finger.into_iter().flat_map(|it| it.lift(is_meant, view)));
                }
            }
        }
        if self.down.len() > 1
            && let Some(pinch) = ui.input(|input| input.multi_touch())
        {
            view.pan(pinch.translation_delta);
            view.zoom(pinch.zoom_delta, pinch.center_pos);
        }
        touches
    }

    fn put_down(&mut self, id: TouchId, at: Pos2, view: &Viewport) -> Vec<Touch> {
        self.down.push(id);
        if self.down.len() == 1 {
            self.only = Some(Finger { origin: at, at, stage: Stage::Resting });
            return Vec::new();
        }
        self.only.take().map(|first| first.lift(false, view)).unwrap_or_default()
    }

    fn slide(&mut self, to: Pos2, view: &Viewport) -> Option<Touch> {
        let finger = self.only.as_mut()?;
        finger.at = to;
        match finger.stage {
            Stage::Resting if to.distance(finger.origin) > SLOP => {
                finger.stage = Stage::Dragging;
                Some(Touch::Press(view.to_map(finger.origin), Button::Primary))
            }
            Stage::Dragging => Some(Touch::Drag(view.to_map(to))),
            Stage::Resting | Stage::Aiming => None,
        }
    }
}

impl Finger {
    /// A drag ends in any case, but only a lift that `is_meant` clicks.
    fn lift(self, is_meant: bool, view: &Viewport) -> Vec<Touch> {
        let spot = view.to_map(self.at);
        match self.stage {
            Stage::Dragging => vec![Touch::Drag(spot), Touch::Drop(spot)],
            Stage::Resting if is_meant => {
                vec![Touch::Press(spot, Button::Primary), Touch::Click(spot, Button::Primary)]
            }
            Stage::Aiming if is_meant => vec![Touch::Click(spot, Button::Primary)],
            Stage::Resting | Stage::Aiming => Vec::new(),
        }
    }
}
