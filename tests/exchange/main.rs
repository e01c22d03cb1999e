//! Maps in and out: photos, Universal VTT, printing, and their commands.

mod art;
mod camera;
mod commands;
#[cfg(feature = "window")]
mod export_dialog;
mod fixtures;
mod grid_finding;
#[cfg(feature = "window")]
#[path = "../common/harness.rs"]
mod harness;
mod margins;
mod pictures;
mod poster;
mod printing;
mod tracing;
mod uvtt;
#[cfg(feature = "window")]
mod window;
