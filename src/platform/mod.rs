//! All that the program uses of the computer: storing, picking a file, background work and the
//! clock. Nothing above it touches the disk, or names a thread or a clock.

mod desktop;
mod interface;
mod job;
mod memory;

pub use desktop::Desktop;
pub use interface::{
    Access, Entry, FileRequest, Folder, Lock, Over, Picked, Platform, Version, Work,
};
pub use job::Job;
pub use memory::Memory;
