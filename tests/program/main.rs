//! The program as its users meet it: commands, files, the editor's tools and the window.

mod commands;
mod editor;
mod files;
mod messages;
#[expect(dead_code, reason = "the rules' tests use the rest")]
#[path = "../common/random.rs"]
mod random;
#[cfg(feature = "window")]
mod window;
