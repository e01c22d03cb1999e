//! A whole game with nobody at the table.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Level, Player};
use crate::game::{Command, Decision, Dice, Game, Outcome, Refusal, Table};
use crate::map::Side;

/// Enough for the centre alone to win a game of any usual size.
pub const ROUND_LIMIT: u32 = 40;
/// For each figure, far more commands than a round can need.
const MOST_COMMANDS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Over(Outcome),
    /// The last round allowed was played out: a draw.
    RoundLimit,
    /// The watcher called it off.
    Stopped,
    /// A fault: a round would not end.
    Stalled,
    /// A fault: the game refused a player's command.
    Refused(Command, Box<Refusal>),
}

impl Ending {
    pub const fn winner(&self) -> Option<Side> {
        match self {
            Self::Over(outcome) => outcome.winner(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Played {
    /// With every step, ready to be saved or stepped through.
    pub game: Game,
    pub ending: Ending,
}

/// Plays a game to its end or to the end of round `rounds`, with the Rebel seat's level first. The
/// seed decides the dice and both players' ties. `watch` sees the game after each step, whose events
/// are its [`last_step`](Game::last_step), and says whether to go on.
pub fn play(
    game: Game,
    levels: [Level; 2],
    seed: u64,
    rounds: u32,
    watch: impl FnMut(&Game) -> bool,
) -> Played {
    let mut seeds = ChaCha8Rng::seed_from_u64(seed);
    let mut players = levels.map(|level| Player::new(level, seeds.random()));
    let choose = |table: &Table, side: Side| players[side as usize].command(table);
    play_on(game, choose, Dice::seeded(seeds.random()), rounds, watch)
}

/// The same with any players: `choose` gives a side's command, or `None` to roll the die.
pub fn play_on(
    mut game: Game,
    mut choose: impl FnMut(&Table, Side) -> Option<Command>,
    mut dice: Dice,
    rounds: u32,
    mut watch: impl FnMut(&Game) -> bool,
) -> Played {
    let (mut round, mut round_began) = (game.state().round, game.done());
    let ending = loop {
        let (table, state) = (game.table(), game.state());
        if state.round != round {
            (round, round_began) = (state.round, game.done());
        }
        let side = match (table.decision(), table.decision().side(state)) {
            (Decision::Over(outcome), _) => break Ending::Over(outcome),
            _ if round > rounds => break Ending::RoundLimit,
            (_, Some(side)) if game.done() - round_began < MOST_COMMANDS * state.units.len() => {
                side
            }
            _ => break Ending::Stalled,
        };
        let command = choose(table, side).unwrap_or_else(|| Command::Roll(dice.roll()));
        if let Err(refusal) = game.play(&command) {
            break Ending::Refused(command, Box::new(refusal));
        } else if !watch(&game) {
            break Ending::Stopped;
        }
    };
    Played { game, ending }
}
