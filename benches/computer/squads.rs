//! Random legal squads.

use coverline::roster::{Card, Library, Squad};
use rand::Rng;
use rand::seq::IndexedRandom;

/// Cards of one faction and the Fringe, drawn until no more fit.
pub fn random(library: &Library, points: u32, rng: &mut impl Rng) -> Squad {
    let faction = &library.cards.choose(rng).expect("the table has cards").faction;
    let may_join = |card: &&Card| card.cost > 0 && (card.faction == *faction || card.is_fringe());
    let mut pool: Vec<&Card> = library.cards.iter().filter(may_join).collect();
    let mut squad = Squad::default();
    loop {
        let left = points - squad.points();
        pool.retain(|card| u32::from(card.cost) <= left);
        let Some(&card) = pool.choose(rng) else { return squad };
        squad.cards.push(card.clone());
        if !squad.problems(points).is_empty() {
            squad.cards.pop();
            pool.retain(|&other| other != card);
        }
    }
}
