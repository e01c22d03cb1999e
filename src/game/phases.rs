//! The order of a round's phases, with or without a board.

use crate::map::Side;

pub const USUAL_ACTIVATIONS: u8 = 2;

/// A side's activations in a phase, given the numbers that its effects set.
pub fn activations(set: impl Iterator<Item = u16>) -> u8 {
    set.max().map_or(USUAL_ACTIVATIONS, |count| u8::try_from(count).unwrap_or(u8::MAX).max(1))
}

/// The starting side's in a round's first phase. A short one is short whatever its `own` are.
pub const fn first_activations(agreed: u8, own: u8) -> u8 {
    if agreed < USUAL_ACTIVATIONS { 1 } else { own }
}

/// The other side; or the same side again, if the other is done; or neither, at the round's end.
pub fn next_side(last: Side, has_a_ready_figure: impl Fn(Side) -> bool) -> Option<Side> {
    [last.opponent(), last].into_iter().find(|&side| has_a_ready_figure(side))
}
