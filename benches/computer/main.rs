//! Measures the computer player, on one thread. docs/performance.md has the commands and figures.

mod baseline;
mod squads;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use coverline::computer::{self, Ending, Level, Played, Player, ROUND_LIMIT};
use coverline::files::{BuiltIn, MapFile};
use coverline::game::{Dice, Event, Game, Setup, Table};
use coverline::map::{Position, Side};
use coverline::roster::{CardFile, Library, Squad};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Who {
    Baseline,
    Quick,
    Strong,
}

/// Plays mirrored games: each seed four times, with seats and squads swapped.
#[derive(Parser)]
struct Options {
    #[arg(default_value = "quick")]
    first: Who,
    #[arg(default_value = "baseline")]
    second: Who,
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// The first seed.
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
    /// Draw random legal squads from this card table, in place of the starter squads.
    #[arg(long)]
    cards: Option<PathBuf>,
    /// The sizes of the random squads, taken in turn.
    #[arg(long, default_value = "100,150,200", value_delimiter = ',')]
    points: Vec<u32>,
    /// Give each game a seed and squads of its own.
    #[arg(long)]
    unmirrored: bool,
    /// Map files, in place of the built-in maps.
    #[arg(long)]
    map: Vec<PathBuf>,
    /// Play to the last figure, without tournament scoring.
    #[arg(long)]
    no_scoring: bool,
    /// Save each game in this folder.
    #[arg(long)]
    save: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// This thread's CPU time where the system tells it, and otherwise the time on the wall.
fn now(start: Instant) -> Duration {
    let stated = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = stated.split(' ').next().and_then(|field| field.parse().ok());
    nanoseconds.map_or_else(|| start.elapsed(), Duration::from_nanos)
}

/// Wilson's 95% interval, in percent.
fn share(count: u64, of: u64) -> String {
    let (p, n, z) = (count as f64 / of as f64, of as f64, 1.96_f64);
    let (middle, spread) =
        (p + z * z / (2. * n), z * (p * (1. - p) / n + z * z / (4. * n * n)).sqrt());
    let [low, high] = [middle - spread, middle + spread].map(|it| 100. * it / (1. + z * z / n));
    format!("{count} of {of}, {:.1}% ({low:.1} to {high:.1})", 100. * p)
}

impl Options {
    fn maps(&self) -> Vec<Position> {
        let read =
            |path: &PathBuf| MapFile::parse(&std::fs::read_to_string(path).unwrap()).unwrap();
        match &self.map[..] {
            [] => BuiltIn::battlefields().map(|map| map.load().position).collect(),
            paths => paths.iter().map(|path| read(path).position).collect(),
        }
    }

    fn new_game(&self, map: &Position, squads: [Squad; 2]) -> Game {
        let mut setup = Setup::new(map, squads);
        setup.tournament_scoring = !self.no_scoring;
        Game::new(setup).unwrap()
    }
}

fn library(path: &Path) -> Library {
    CardFile::from_bytes(&std::fs::read(path).unwrap(), path).unwrap().library
}

/// Also returns the longest that any turn took, from the end of the one before.
fn play(game: Game, seats: [Who; 2], rng: &mut ChaCha8Rng, start: Instant) -> (Played, Duration) {
    let mut players = seats.map(|who| match who {
        Who::Baseline => None,
        Who::Quick => Some(Player::new(Level::Quick, rng.random())),
        Who::Strong => Some(Player::new(Level::Strong, rng.random())),
    });
    let choose = |table: &Table, side: Side| match &mut players[side as usize] {
        Some(player) => player.command(table),
        None => baseline::command(table),
    };
    let (mut began, mut longest) = (now(start), Duration::ZERO);
    let time_turns = |game: &Game| {
        if game.last_step().contains(&Event::TurnEnded) {
            let ended = now(start);
            (began, longest) = (ended, longest.max(ended - began));
        }
        true
    };
    let played =
        computer::play_on(game, choose, Dice::seeded(rng.random()), ROUND_LIMIT, time_turns);
    (played, longest)
}

fn main() {
    let (options, start) = (Options::parse(), Instant::now());
    let (maps, cards) = (options.maps(), options.cards.as_deref().map(library));
    let starters = Library::starter_squads();
    let (mut wins, mut rebel_wins, mut draws, mut faults, mut rounds) = (0, 0, 0, 0, 0);
    let (mut lead, mut time, mut longest_turn) = (0, Duration::ZERO, Duration::ZERO);
    for index in 0..options.games {
        let (seed, swaps) = if options.unmirrored { (index, 0) } else { (index / 4, index % 4) };
        let seed = options.seed + seed;
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let points = options.points[seed as usize / maps.len() % options.points.len()];
        let mut squads = match &cards {
            Some(cards) => [(); 2].map(|()| squads::random(cards, points, rng)),
            None => starters.clone(),
        };
        let (mut seats, first) = ([options.first, options.second], Side::ALL[swaps as usize % 2]);
        seats.rotate_left(first as usize);
        squads.rotate_left(swaps as usize / 2);
        let began = now(start);
        let game = options.new_game(&maps[seed as usize % maps.len()], squads);
        rng.set_stream(swaps);
        let (Played { game, ending }, longest) = play(game, seats, rng, start);
        (time, longest_turn) = (time + now(start) - began, longest_turn.max(longest));
        wins += u64::from(ending.winner() == Some(first));
        rebel_wins += u64::from(ending.winner() == Some(Side::Rebel));
        draws += u64::from(ending.winner().is_none());
        rounds += game.state().round;
        lead +=
            i64::from(game.table().score(first)) - i64::from(game.table().score(first.opponent()));
        if !matches!(ending, Ending::Over(_)) {
            faults += u64::from(ending != Ending::RoundLimit);
            println!("game {index}, seed {seed}: {ending:?}");
        }
        if let Some(folder) = &options.save {
            std::fs::write(folder.join(format!("{index}.game")), game.text()).unwrap();
        }
    }
    let Options { first, second, games, .. } = options;
    let mean = |total: f64| total / games as f64;
    println!(
        "{first:?} beat {second:?} in {}, by {:.1} points a game",
        share(wins, games),
        mean(lead as f64)
    );
    println!(
        "The Rebel seat won {}; {draws} draws; {:.1} rounds a game",
        share(rebel_wins, games),
        mean(rounds.into())
    );
    println!(
        "{:.1?} a game; longest turn {longest_turn:.1?}; {faults} refusals or stalls",
        time / games as u32
    );
    assert_eq!(faults, 0);
}
