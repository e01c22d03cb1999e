//! Naming a file, and saving to it.

mod prompt;
mod saving;

pub use prompt::{FilePrompt, suggestion};
pub use saving::Saving;
