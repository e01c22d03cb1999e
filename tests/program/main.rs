//! The program as its users meet it: commands, files, the editor's tools and the window.

mod commands;
#[cfg(feature = "window")]
mod driver;
#[cfg(feature = "window")]
mod edit_mode;
mod editor;
mod editor_shapes;
mod editor_symmetry;
mod files;
mod full_maps;
#[cfg(feature = "window")]
#[path = "../common/harness.rs"]
mod harness;
#[cfg(feature = "window")]
mod judging;
#[cfg(feature = "window")]
mod library;
mod licences;
#[cfg(feature = "window")]
mod lost_work;
mod messages;
#[cfg(feature = "window")]
mod playtest;
#[expect(dead_code, reason = "the rules' tests use the rest")]
#[path = "../common/random.rs"]
mod random;
mod skins;
mod structure;
mod tokens;
#[cfg(feature = "window")]
mod window;
