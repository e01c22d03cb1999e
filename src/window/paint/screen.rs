//! Which layout the window's size calls for. The device plays no part in it.

use egui::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Roomy,
    /// A phone, with the panel as a sheet below the map.
    Upright,
    /// A phone, with the panel beside the map.
    Sideways,
}

impl Screen {
    pub fn of(context: &Context) -> Self {
        let size = (context.content_rect().size() * context.zoom_factor()).round();
        // A keyboard takes height from an upright phone, which must not look sideways for it.
        if size.x < 600.0 || (size.x < 900.0 && size.x < size.y) {
            Self::Upright
        } else if size.x < 800.0 || size.y < 500.0 {
            Self::Sideways
        } else {
            Self::Roomy
        }
    }

    /// Whether the controls are made for a thumb.
    pub fn is_small(self) -> bool {
        self != Self::Roomy
    }
}
