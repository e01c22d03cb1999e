//! The cards of the figures in a position. A figure whose name is a card's has that card.

use std::sync::Arc;

use crate::board::{Board, Piece};
use crate::game::Appraisal;
use crate::map::{Figure, Position, Side};
use crate::roster::{Card, Library};
use crate::text::Message;
use crate::window::widgets::Memo;

/// Each figure's card, or why one's name does not tell which it has.
pub type Dealt = Arc<Result<Vec<Option<Card>>, Message>>;

#[derive(Default)]
pub struct FigureCards {
    library: Arc<Library>,
    dealt: Memo<Vec<(String, Side)>, Dealt>,
    appraisal: Memo<(Arc<Position>, Piece), Option<Arc<Appraisal>>>,
}

impl FigureCards {
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Returns whether it is another than before, so that rulings are out of date.
    pub fn use_library(&mut self, library: Arc<Library>) -> bool {
        let is_new = !Arc::ptr_eq(&self.library, &library);
        if is_new {
            *self = Self { library, ..Self::default() };
        }
        is_new
    }

    pub fn dealt(&mut self, figures: &[Figure]) -> Dealt {
        let names = figures.iter().map(|figure| (figure.name.clone(), figure.side)).collect();
        let owned =
            |cards: Vec<Option<&Card>>| cards.into_iter().map(Option::<&Card>::cloned).collect();
        Arc::clone(self.dealt.get(names, || Arc::new(self.library.cards_of(figures).map(owned))))
    }

    /// `None` if no figure has a card.
    pub fn appraisal(&mut self, board: &Board, attacker: Piece) -> Option<Arc<Appraisal>> {
        let dealt = self.dealt(&board.position().figures);
        let appraise = || {
            let cards: Vec<_> = dealt.as_ref().as_ref().ok()?.iter().map(Option::as_ref).collect();
            cards
                .iter()
                .any(Option::is_some)
                .then(|| Arc::new(Appraisal::new(board, &cards, attacker)))
        };
        self.appraisal.get((Arc::clone(board.position()), attacker), appraise).clone()
    }
}
