//! From the scene's shapes and inks to egui's.

mod painter;
mod screen;
pub mod texture;
pub mod theme;
mod viewport;

pub use painter::Painter;
pub use screen::Screen;
pub use viewport::Viewport;
