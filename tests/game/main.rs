//! Cards, squads and whole games. One binary, because linking is slow.

mod attack_abilities;
mod attacks;
mod by_hand;
mod commanders;
mod commands;
mod composed;
mod computer;
mod defences;
mod doors;
mod force;
#[cfg(feature = "window")]
#[path = "../common/harness.rs"]
mod harness;
mod lists;
mod moves;
mod overrides;
mod playtest;
mod powers;
mod proofs;
mod random;
mod readers;
mod rounds;
mod saved;
mod scene;
mod scorebook;
mod squads;
mod tables;
mod tournament;
#[cfg(feature = "window")]
mod window;
#[cfg(feature = "window")]
mod window_cards;
#[cfg(feature = "window")]
mod window_in_view;
mod window_practice;
#[cfg(feature = "window")]
mod window_scores;
#[cfg(feature = "window")]
mod window_squads;
#[cfg(feature = "window")]
mod window_table;
