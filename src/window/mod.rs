//! The window. egui appears here alone, and no rule does: panels ask the board and draw answers.
//!
//! Each group of modules uses only the groups above it, and no mode uses another.

mod paint;

mod widgets;

mod actions;
mod file_dialogs;

mod board_view;

mod editor;
mod exporting;
mod game;
mod help;
mod importing;
mod library;
mod referee;
mod sharing;
mod tracing;

mod shell;

#[cfg(not(target_family = "wasm"))]
pub use shell::run;
pub use shell::{App, Launch, answer_as_worker};
