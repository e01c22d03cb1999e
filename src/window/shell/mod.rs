//! The window's frame: menus, dialogs, and the ways in and out of the user's work.

mod app;
mod dialog;
mod flow;
mod incoming;
mod leaving;
mod menus;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(target_family = "wasm")]
mod page_clipboard;
mod set_aside;
mod settings;
mod small_bar;
#[cfg(not(target_family = "wasm"))]
mod start;
mod work;
mod worker;
mod workspace;

pub use app::{App, Launch};
#[cfg(not(target_family = "wasm"))]
pub use start::run;
pub use worker::answer_as_worker;
