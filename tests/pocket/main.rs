//! What a phone needs: links, the backup, the worker's tasks, and the window on a small screen.

mod backup;
#[cfg(feature = "window")]
mod fingers;
#[cfg(feature = "window")]
mod layout;
mod links;
#[cfg(feature = "window")]
mod phone;
#[cfg(feature = "window")]
mod sharing;
#[cfg(feature = "window")]
mod slices;
mod worker;
