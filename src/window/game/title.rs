//! What a game is called.

use crate::game::{Game, words};
use crate::map::Side;
use crate::scorebook::Scorebook;
use crate::text::tr;

/// "Outriders against Garrison".
pub fn title(game: &Game) -> String {
    let [rebel, imperial] = Side::ALL.map(|side| words::side(game.state(), side));
    tr!("play-title", rebel = rebel, imperial = imperial)
}

pub fn title_of_scores(book: &Scorebook) -> String {
    let [rebel, imperial] = book.names();
    tr!("play-title", rebel = rebel, imperial = imperial)
}
