//! Maps in and out: photos, Universal VTT, printing, and their commands.

mod camera;
mod commands;
mod fixtures;
mod pictures;
mod poster;
mod printing;
mod tracing;
mod uvtt;
#[cfg(feature = "window")]
mod window;
