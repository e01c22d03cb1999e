//! A game's figures as tokens.

use super::{Naming, Token, labels_of};
use crate::game::{State, UnitId, words};

/// What each figure is called, the defeated included.
pub fn unit_labels(state: &State) -> Vec<String> {
    let names: Vec<String> = state.ids().map(|id| words::name(state, id)).collect();
    let named = state.units.iter().zip(&names);
    labels_of(named.map(|(unit, name)| Naming { name, side: unit.side, chosen: &unit.label }))
}

impl Token {
    /// The figures on the map, by their [`unit_labels`].
    pub fn all_in(state: &State, labels: &[String]) -> Vec<Self> {
        let token = |id: UnitId| {
            let unit = &state[id];
            Some(Self {
                hit_points: (unit.hit_points < unit.card.hit_points).then_some(unit.hit_points),
                activated: unit.activated && state.turn_of(id).is_none(),
                ..Self::new(unit.space?, unit.side, &labels[id.0])
            })
        };
        state.ids().filter_map(token).collect()
    }
}
