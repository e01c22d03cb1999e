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
mod tracing;

mod shell;

pub use shell::{App, Launch, run};
