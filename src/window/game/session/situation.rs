//! A game as it stands, with what is worked out once for each state rather than in each frame.

use std::sync::Arc;

use crate::board::Board;
use crate::game::{Command, Decision, Event, Game, Origin, Refusal, Table, UnitId, words};
use crate::grid::Square;
use crate::map::Side;
use crate::scene::{Token, unit_labels};
use crate::text::{Message, msg};
use crate::window::widgets::Mentions;

pub struct Situation {
    pub game: Arc<Game>,
    pub board: Arc<Board>,
    /// What each figure is called.
    pub labels: Vec<String>,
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
            labels: unit_labels(table.state()),
            options: options(&game),
            destinations: if may_move { table.destinations() } else { Vec::new() },
            log: game.log(),
            before_the_attack: game.before_the_attack(),
            game,
        }
    }

    pub fn table(&self) -> &Table {
        self.game.table()
    }

    pub fn side_name(&self, side: Side) -> String {
        words::side(self.game.state(), side).to_string()
    }

    pub fn tokens(&self) -> Vec<Token> {
        Token::all_in(self.game.state(), &self.labels)
    }

    /// What words the game's sentences with its labels.
    pub fn mentions(&self) -> Mentions {
        Mentions::of_game(self.game.state(), &self.labels)
    }

    pub fn prompt(&self) -> Message {
        match self.table().decision() {
            Decision::Deploy(_) if self.game.practice.has_a_computer() => msg!("practice-deploy"),
            _ => words::prompt(self.table()),
        }
    }

    /// Whether passing would end a person's turn.
    pub fn may_end_turn(&self) -> bool {
        let table = self.table();
        self.options.contains(&Command::Pass)
            && !self.game.asks_the_computer()
            && (matches!(table.decision(), Decision::Act(_)) || ends_a_turn(table))
    }

    pub fn uses_of(&self, power: Origin) -> impl Iterator<Item = &Command> {
        self.options
            .iter()
            .filter(move |option| matches!(option, Command::Use(it, _) if *it == power))
    }

    /// Where a figure may be put, at no cost.
    pub fn places_of(&self, unit: UnitId) -> Vec<(Square, u32)> {
        self.table().places(unit).into_iter().map(|at| (at, 0)).collect()
    }

    pub fn is_yes_or_no(&self) -> bool {
        matches!(self.options[..], [Command::Pick(_), Command::Pass])
    }

    pub fn may_attack(&self) -> bool {
        self.options.iter().any(|option| matches!(option, Command::Attack(_)))
    }

    fn is_the_computers(&self, unit: UnitId) -> bool {
        self.game.practice.is_computer(self.table()[unit].side)
    }

    /// Why `enemy` can't be attacked, and how to go on if the click was meant to activate it.
    pub fn objection(&self, enemy: UnitId) -> Option<Message> {
        let table = self.table();
        let refusal = words::refusal(table, &table.check(&Command::Attack(enemy)).err()?);
        let mut later = table.clone();
        if self.is_the_computers(enemy) || later.play(&Command::Pass).is_err() {
            return Some(refusal);
        }
        while ends_a_turn(&later) && later.play(&Command::Pass).is_ok() {}
        let is_done_attacking = table.squares_before_attack().is_none() && !self.may_attack();
        Some(match later.check(&Command::Activate(enemy)) {
            Ok(()) => msg!("play-end-turn-first", refusal = refusal),
            Err(why @ Refusal::OtherPhase(..)) if is_done_attacking => words::refusal(&later, &why),
            Err(_) => refusal,
        })
    }

    /// The game with `unit` activated, if a click on it can mean nothing else. That ends the present
    /// turn, or takes its place if nothing has been done in it. It stops at any question on the way.
    pub fn activating(&self, unit: UnitId) -> Option<Game> {
        let (table, mut game) = (self.table(), Game::clone(&self.game));
        match table.decision() {
            _ if self.is_the_computers(unit) => return None,
            Decision::Activate(_) => {}
            Decision::ExtraMove(mover) if mover == unit && table.state().turn.is_some() => {
                return None;
            }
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
        while ends_a_turn(game.table()) && !game.asks_the_computer() {
            game.play(&Command::Pass).ok()?;
        }
        if let Decision::React(_) | Decision::Reserves(_) | Decision::ExtraMove(_) =
            game.table().decision()
        {
            return (table[unit].in_play() && !table[unit].activated).then_some(game);
        }
        game.play(&Command::Activate(unit)).ok().map(|()| game)
    }
}

/// Passing at the setup ends both sides', so with the computer in a seat each says when it is ready.
fn options(game: &Game) -> Vec<Command> {
    match game.table().decision() {
        Decision::Deploy(_) if game.practice.has_a_computer() => vec![Command::Ready],
        _ => game.table().options(),
    }
}

/// Whether it waits on one of the small questions at a turn's end, which going on declines.
fn ends_a_turn(table: &Table) -> bool {
    matches!(table.decision(), Decision::HoldDoor(_) | Decision::ExtraMove(_))
        && !table.is_a_free_move()
}
