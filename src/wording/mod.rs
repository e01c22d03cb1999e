//! The board's things, its rulings and its audit in words, for the window and the commands alike.

pub mod audit;
pub mod names;
pub mod ruling;
