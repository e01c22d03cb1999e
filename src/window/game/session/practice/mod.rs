//! A game in which the computer has a seat: its moves, and its hints for a person.

mod account;
pub mod bar;
pub mod cards;
mod computer;
mod hint;
mod thinker;

pub use computer::Computer;
