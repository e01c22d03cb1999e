//! The window's frame: menus, dialogs, and the ways in and out of the user's work.

mod app;
mod dialog;
mod flow;
mod incoming;
mod leaving;
mod menus;
mod set_aside;
mod settings;
mod start;
mod work;
mod workspace;

pub use app::{App, Launch};
pub use start::run;
