//! A game as it stands, with what is worked out once for each state rather than in each frame.

use std::sync::Arc;

use crate::board::Board;
use crate::game::{Command, Decision, Event, Game, Table, UnitId};
use crate::grid::Square;
use crate::text::{Message, msg};

pub struct Situation {
    pub game: Arc<Game>,
    pub board: Arc<Board>,
    pub options: Vec<Command>,
    /// Where the active figure may move, and the cost.
    pub destinations: Vec<(Square, u32)>,
    pub log: Vec<Vec<Message>>,
    /// What taking back the waiting attack would leave.
    pub before_the_attack: Option<Game>,
}

impl Situation {
    pub fn of(game: Arc<Game>) -> Self {
        let table = game.table();
        let may_move = matches!(table.decision(), Decision::Act(_) | Decision::ExtraMove(_));
        Self {
            board: Arc::new(table.board().clone()),
            options: table.options(),
            destinations: if may_move { table.destinations() } else { Vec::new() },
            log: game.log(),
            before_the_attack: game.before_the_attack(),
            game,
        }
    }

    pub fn table(&self) -> &Table {
        self.game.table()
    }

    pub fn is_yes_or_no(&self) -> bool {
        matches!(self.options[..], [Command::Pick(_), Command::Pass])
    }

    pub fn may_attack(&self) -> bool {
        self.options.iter().any(|option| matches!(option, Command::Attack(_)))
    }

    /// Why `enemy` can't be attacked, and how to go on if the click was meant to activate it.
    pub fn objection(&self, enemy: UnitId) -> Option<Message> {
        let refusal = self.table().check(&Command::Attack(enemy)).err()?;
        let mut game = Game::clone(&self.game);
        let is_next = game.play(&Command::Pass).and_then(|()| game.play(&Command::Activate(enemy)));
        Some(if is_next.is_ok() { msg!("play-end-turn-first", refusal = refusal) } else { refusal })
    }

    /// The game with `unit` activated, if a click on it can mean nothing else. That ends the present
    /// turn, or takes its place if nothing has been done in it.
    pub fn activating(&self, unit: UnitId) -> Option<Game> {
        let (table, mut game) = (self.table(), Game::clone(&self.game));
        match table.decision() {
            Decision::Activate(_) => {}
            Decision::ChooseStarter(_) => game.play(&Command::Start(table[unit].side)).ok()?,
            Decision::Act(actor) if table[actor].side != table[unit].side => {
                let turn = table.state().turn_of(actor)?;
                let is_spent = turn.acted_after.is_some() && !self.may_attack();
                let has_run = turn.moved > 0
                    && table.squares_before_attack().is_none()
                    && !table.sees(actor, unit);
                (is_spent || has_run).then(|| game.play(&Command::Pass).ok())??;
            }
            Decision::Act(_)
                if game
                    .last_step()
                    .iter()
                    .any(|event| matches!(event, Event::TurnBegan { .. })) =>
            {
                game.undo()
            }
            Decision::Act(_) | Decision::HoldDoor(_) | Decision::ExtraMove(_) => {
                game.play(&Command::Pass).ok()?
            }
            _ => return None,
        }
        while matches!(game.table().decision(), Decision::HoldDoor(_) | Decision::ExtraMove(_)) {
            game.play(&Command::Pass).ok()?;
        }
        game.play(&Command::Activate(unit)).ok().map(|()| game)
    }
}
