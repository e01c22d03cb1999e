//! Exact rulings for the tabletop game Star Wars Miniatures: sight, cover, range and movement.
//!
//! ```
//! let referee = coverline::Referee::from_toml(
//!     r#"
//!     format = 1
//!     terrain = ["..L..", ".#..."]
//!     "#,
//! )?;
//!
//! let shot = referee.check("A1", "E1")?;
//! assert!(shot.line_of_sight());
//! assert_eq!(shot.cover(), Some(true));
//! assert!(shot.to_string().starts_with("In sight. Cover, +4: low objects at C1. Range 4."));
//!
//! assert_eq!(referee.check_move("A1", "C1")?.cost(), Some(3));
//! # Ok::<(), coverline::Error>(())
//! ```
//!
//! With `default-features = false` this is all that is built: no commands and no window.
//!
//! What is documented here keeps working in every later release. The hidden modules serve the
//! program, its tests and its benchmarks, and may change at any time.

#![warn(missing_docs)]

mod error;
mod question;
mod referee;

pub use error::Error;
pub use referee::{MoveRuling, Referee, ShotRuling};

#[doc(hidden)]
pub mod ability;
#[doc(hidden)]
pub mod audit;
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod geometry;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod history;
#[doc(hidden)]
pub mod map;
#[doc(hidden)]
pub mod overlay;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod wording;

#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod art;
#[cfg(all(feature = "commands", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod computer;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod editor;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod export;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod import;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod licences;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod platform;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod playtest;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod roster;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod scene;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod scorebook;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod slices;
#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod storage;

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod window;
