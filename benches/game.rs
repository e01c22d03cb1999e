//! What the engine costs to ask, on the station deck with the starter squads.

use coverline::files::BuiltIn;
use coverline::game::{Command, Game, Setup, Table};
use coverline::roster::Library;
use divan::Bencher;
use divan::counter::ItemsCount;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn main() {
    divan::main();
}

fn new_game() -> Game {
    let mut game =
        Game::new(Setup::new(&BuiltIn::STATION.load().position, Library::starter_squads()))
            .unwrap();
    game.play(&Command::Pass).unwrap();
    game
}

/// Attacks when it can. Otherwise it mostly goes toward the middle of the map, so that there is a
/// fight, and answers the rest at random.
fn choice(table: &Table, rng: &mut ChaCha8Rng) -> Option<Command> {
    let mut attacks = table.options();
    attacks.retain(|command| matches!(command, Command::Attack(_)));
    let offers = table.offers();
    let from_the_middle = |command: &&Command| match command {
        Command::Move { to, .. } => (to.x - 17).abs() + (to.y - 11).abs(),
        _ => i32::MAX,
    };
    let tries = rng.random_range(1..8);
    let nearest = offers.choose_multiple(rng, tries).min_by_key(from_the_middle);
    attacks.choose(rng).or(nearest).cloned()
}

/// The commands of ten seeded games, each to its end or for 1,000 steps.
fn games() -> Vec<Vec<Command>> {
    let commands = |seed| {
        let (mut table, rng) = (new_game().table().clone(), &mut ChaCha8Rng::seed_from_u64(seed));
        let step = || choice(&table, rng).inspect(|command| _ = table.play(command).unwrap());
        std::iter::from_fn(step).take(1000).collect()
    };
    (0..10).map(commands).collect()
}

fn replay(bencher: Bencher<'_, '_>, play: impl Fn(Game, &[Command])) {
    let games = games();
    let steps = ItemsCount::new(games.iter().map(Vec::len).sum::<usize>());
    let fresh = || games.iter().map(|_| new_game()).collect::<Vec<_>>();
    bencher.counter(steps).with_inputs(fresh).bench_local_values(|fresh| {
        for (game, commands) in fresh.into_iter().zip(&games) {
            play(game, commands);
        }
    });
}

/// One command and all that follows from it, kept in the game's history.
#[divan::bench(sample_count = 20, sample_size = 1)]
fn step(bencher: Bencher<'_, '_>) {
    replay(bencher, |mut game, commands| {
        for command in commands {
            game.play(command).unwrap();
        }
    });
}

/// The same on a fresh branch of the table each time, as a search would make it.
#[divan::bench(sample_count = 20, sample_size = 1)]
fn step_on_a_branch(bencher: Bencher<'_, '_>) {
    replay(bencher, |game, commands| {
        let mut table = game.table().clone();
        for command in commands {
            let mut branch = table.clone();
            branch.play(command).unwrap();
            table = branch;
        }
    });
}
