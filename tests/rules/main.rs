//! The rules: against a brute-force reference, against their own symmetries, and on whole maps.

mod audit;
mod evidence;
mod overlays;
mod properties;
#[path = "../common/random.rs"]
mod random;
mod readings;
mod reference;
mod regions;
mod shortcuts;
mod wording;
