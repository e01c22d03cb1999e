//! From the scene's shapes and inks to egui's.

mod painter;
pub mod texture;
pub mod theme;
mod viewport;

pub use painter::Painter;
pub use viewport::Viewport;
