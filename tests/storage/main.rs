//! No work is lost: the guarantees of storage, in memory and on a real disk.

mod autosaves;
mod desktop;
mod documents;
mod every_kind;
mod preferences;
