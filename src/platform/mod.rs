//! All that the program uses of the computer: storing, picking a file, background work and the
//! clock. Nothing above it touches the disk, or names a thread or a clock.

#[cfg(all(target_family = "wasm", feature = "window"))]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod file_tree;
mod interface;
mod job;
mod memory;
mod task;

#[cfg(all(target_family = "wasm", feature = "window"))]
pub use browser::Browser;
#[cfg(not(target_family = "wasm"))]
pub use desktop::Desktop;
pub use interface::{
    Access, Entry, FileRequest, FileWork, Folder, Lock, Over, Page, Picked, Platform, Version, Work,
};
pub use job::Job;
pub use memory::Memory;
pub use task::{Task, TaskKind, answer};
