//! The notices of the fonts and crates that are built into the program.
//!
//! `src/licences/remake` writes them. They are legal texts, and so stay in their own words.

use serde::{Deserialize, Serialize};

/// One licence text, with its copyright lines, and all that comes under it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notice {
    /// Its SPDX identifier.
    pub licence: String,
    /// The names of fonts, or of crates.
    pub covers: Vec<String>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notices {
    pub fonts: Vec<Notice>,
    /// Those of every platform.
    pub crates: Vec<Notice>,
}

impl Notices {
    pub fn built_in() -> Self {
        serde_json::from_str(include_str!("notices.json")).expect("the built-in notices parse")
    }
}
