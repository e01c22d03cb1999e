//! Many games of the computer against itself, to measure a map.
//!
//! Games come in pairs. Both games of a pair give each squad the same dice, those for initiative
//! apart from the rest, and differ only in which zone it starts from. So each zone has the better
//! squad and the better luck equally often. A game depends on the seed and its number alone, so any
//! one can be played again, and no result depends on the number of cores.

mod meeting;
mod record;
mod replay;
mod report;
mod share;
pub mod words;

pub use record::{Arm, Finished, Fortunes, Mark, Record};
pub use replay::{Replay, Turn};
pub use report::Report;
pub use share::Share;

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use self::record::Recorder;
use crate::board::Board;
use crate::computer::{self, Level, Played, Player, ROUND_LIMIT};
use crate::error::Error;
use crate::game::{Command, Decision, Dice, Die, Game, Setup, Table};
use crate::map::{Map, Position, Side, Zone, ZoneKind};
use crate::progress::{Cancelled, Progress};
use crate::roster::Squad;

pub struct Playtest {
    /// The map as it was given, with no figures.
    board: Arc<Board>,
    /// The games before their setup: with the first squad in the Rebel zone, and the other way round.
    openings: [Game; 2],
    seed: u64,
    /// Whether only shots or fliers get from one zone to the other.
    has_no_way_across: bool,
}

impl Playtest {
    pub const USUAL_GAMES: usize = 200;
    pub const MOST_GAMES: usize = 10_000;
    pub const USUAL_SEED: u64 = 1;

    /// Fails if a squad can't be set up, or if the sides can't meet.
    pub fn new(position: &Position, squads: [Squad; 2], seed: u64) -> Result<Self, Error> {
        let board = Arc::new(Board::new(position.clone()).emptied());
        meeting::require_room(board.map())?;
        let position = with_fixed_zones(board.position());
        let opening = |squads| {
            let mut setup = Setup::new(&position, squads);
            setup.tournament_scoring = true;
            Game::new(setup)
        };
        let [first, second] = squads.clone();
        let openings = [opening(squads)?, opening([second, first])?];
        let has_no_way_across = !meeting::require(&board, openings[0].table())?;
        Ok(Self { board, openings, seed, has_no_way_across })
    }

    pub const fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// Whether `position` would play the same. Names, notes, labels, art and figures don't count.
    pub fn is_of(&self, position: &Position) -> bool {
        let (tested, map) = (self.board.map(), &position.map);
        let doors = |map: &Map| map.doors.iter().map(|it| (it.run, it.state)).collect::<Vec<_>>();
        let zones = |map: &Map| {
            let in_play = map.zones.iter().filter(|zone| zone.kind != ZoneKind::Label);
            in_play.map(|it| (it.kind, it.side, it.squares.clone())).collect::<Vec<_>>()
        };
        (&tested.terrain, &tested.walls, &tested.bevels) == (&map.terrain, &map.walls, &map.bevels)
            && (doors(tested), zones(tested)) == (doors(map), zones(map))
            && self.board.position().rules == position.rules
    }

    pub const fn squads(&self) -> &[Squad; 2] {
        &self.openings[0].setup().squads
    }

    /// Plays `games`, made even, on the present thread pool. `take` gets each pair as it ends.
    pub fn run(
        &self,
        games: usize,
        progress: &Progress,
        take: impl Fn([Finished; 2]) + Sync,
    ) -> Result<(), Cancelled> {
        let pairs = games.div_ceil(2);
        progress.expect(pairs);
        (0..pairs).par_bridge().try_for_each(|pair| {
            take([self.record(2 * pair, progress)?, self.record(2 * pair + 1, progress)?]);
            progress.step()
        })
    }

    fn record(&self, number: usize, progress: &Progress) -> Result<Finished, Cancelled> {
        let mut recorder = Recorder::default();
        let played = self.play(number, |game| {
            recorder.watch(game);
            progress.check().is_ok()
        });
        progress.check()?;
        Ok(recorder.finish(number, played))
    }

    fn play(&self, number: usize, watch: impl FnMut(&Game) -> bool) -> Played {
        let mut seeds = ChaCha8Rng::seed_from_u64(self.seed);
        seeds.set_stream(number as u64 / 2);
        let mut contestants = [(); 2].map(|()| Contestant::new(&mut seeds));
        contestants.rotate_left(number % 2);
        let choose = |table: &Table, side: Side| Some(contestants[side as usize].command(table));
        let unused_dice = Dice::seeded(0);
        computer::play_on(
            self.openings[number % 2].clone(),
            choose,
            unused_dice,
            ROUND_LIMIT,
            watch,
        )
    }
}

/// One squad's player and its luck.
struct Contestant {
    player: Player,
    initiative: Dice,
    dice: Dice,
}

impl Contestant {
    fn new(seeds: &mut impl Rng) -> Self {
        let [player, initiative, dice] = seeds.random();
        let [initiative, dice] = [initiative, dice].map(Dice::seeded);
        Self { player: Player::new(Level::Quick, player), initiative, dice }
    }

    fn command(&mut self, table: &Table) -> Command {
        if let Decision::Roll(Die::Initiative(_)) = table.decision() {
            return Command::Roll(self.initiative.roll());
        }
        self.player.command(table).unwrap_or_else(|| Command::Roll(self.dice.roll()))
    }
}

/// Gives each side the zones that the audit measures it on, and leaves it no others to choose.
fn with_fixed_zones(position: &Position) -> Position {
    let mut fixed = position.clone();
    fixed.map.zones.retain(|zone| zone.kind != ZoneKind::Setup);
    for side in Side::ALL {
        let zones = position.map.setup_zones(side).into_iter();
        fixed.map.zones.extend(zones.map(|zone| Zone { side: Some(side), ..zone.clone() }));
    }
    fixed
}
