//! The game as it would start.

use std::sync::Arc;

use crate::board::Board;
use crate::error::Error;
use crate::game::{Game, Setup};
use crate::map::Position;
use crate::roster::Squad;
use crate::storage::GameOptions;

/// All that a new game is made from.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub position: Arc<Position>,
    pub squads: [Squad; 2],
    pub options: GameOptions,
    pub points: u32,
}

impl Plan {
    /// With only what shows on the board, so that typing a name does not lay it out again.
    pub fn without_names(mut self) -> Self {
        for squad in &mut self.squads {
            squad.name.clear();
        }
        self
    }

    pub fn game(self) -> Result<Game, Error> {
        let Self { position, squads, options, points } = self;
        let mut sheet = if options.without_terrain {
            Setup::without_terrain(&position)
        } else {
            Position::clone(&position)
        };
        let format = options.format(points, sheet.rules.first_phase_activations);
        sheet.rules.first_phase_activations = format.first_phase_activations;
        let mut setup = Setup::new(&sheet, squads);
        (setup.points, setup.tournament_scoring) = (format.points, format.tournament_scoring);
        let mut game = Game::new(setup)?;
        game.clock = format.clock();
        game.practice.seats = options.seats;
        Ok(game)
    }

    pub fn board(self) -> Result<Arc<Board>, Error> {
        Ok(Arc::new(self.game()?.table().board().clone()))
    }
}
