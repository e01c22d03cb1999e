//! Two windows change one stored thing, while writes fail and files are damaged under them.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use coverline::files::{BuiltIn, MapFile};
use coverline::game::tournament::Format;
use coverline::game::{Game, Setup};
use coverline::map::Side;
use coverline::platform::{Memory, Platform};
use coverline::roster::{Card, Library, Squad, SquadLibrary};
use coverline::scorebook::{Entry, Scorebook};
use coverline::storage::{Kept, Preferences, Stored};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const DAMAGE: &str = "= damaged";

/// Every change adds a mark that no later one removes, so none may ever leave the disk.
struct Trial<T> {
    computer: Memory,
    windows: [Kept<T>; 2],
    /// Each window's marks that it does not yet call safe.
    pending: [Vec<String>; 2],
    safe: Vec<String>,
    notes: Vec<&'static str>,
}

impl<T: Stored> Trial<T> {
    fn poll(&mut self, window: usize) {
        let kept = &mut self.windows[window];
        self.notes.extend(kept.poll().iter().map(|note| note.id()));
        if !kept.is_writing() && kept.failure().is_none() {
            self.safe.append(&mut self.pending[window]);
        }
    }

    /// As a bad sector or a newer program would leave it.
    fn damage(&mut self, dice: &mut ChaCha8Rng, mark: String) {
        if let Some((path, content)) = self.computer.files().into_iter().choose(dice) {
            self.computer.put(path, [format!("{DAMAGE} {mark}\n").into_bytes(), content].concat());
            self.safe.push(mark);
        }
    }

    fn check(&self, moment: &str) {
        let mut all = String::new();
        for (path, content) in self.computer.files() {
            let is_whole =
                content.starts_with(DAMAGE.as_bytes()) || T::from_bytes(&content, &path).is_ok();
            assert!(is_whole, "{moment}: we wrote {} and can't read it", path.display());
            all += &String::from_utf8(content).unwrap();
        }
        for mark in &self.safe {
            assert!(all.contains(mark), "{moment}: {mark} is lost");
        }
    }
}

/// Returns the kinds of note that the windows gave.
fn drive<T: Stored>(
    path: &str,
    fresh: impl Fn() -> T,
    marked: impl Fn(&T, usize, &str) -> T,
) -> Vec<&'static str> {
    let mut notes = Vec::new();
    for seed in 0..12 {
        let (dice, computer) = (&mut ChaCha8Rng::seed_from_u64(seed), Memory::default());
        computer.hold_work();
        let platform: Arc<dyn Platform> = Arc::new(computer.clone());
        let open = || Kept::open(&platform, Some(Path::new(path).into()), fresh());
        let (pending, safe) = Default::default();
        let mut trial = Trial { computer, windows: [open(), open()], pending, safe, notes };
        for step in 0..60 {
            let (window, mark) = (dice.random_range(0..2), format!("m{step}x"));
            match dice.random_range(0..16) {
                0..5 => {
                    let kept = &mut trial.windows[window];
                    kept.set(marked(kept.value(), window, &mark));
                    trial.pending[window].push(mark);
                }
                5..10 => _ = trial.computer.run_next(),
                10..12 => trial.poll(window),
                12 => trial.computer.fail_with(Some(ErrorKind::StorageFull)),
                13 => trial.computer.fail_with(None),
                14 => trial.damage(dice, mark),
                _ if trial.pending[window].is_empty() => trial.windows[window] = open(),
                _ => {}
            }
            trial.check(&format!("{path}, seed {seed}, step {step}"));
        }
        trial.computer.fail_with(None);
        for window in [0, 1, 0, 1, 0, 1] {
            trial.windows[window].try_again();
            while trial.computer.run_next() {}
            trial.poll(window);
        }
        assert!(trial.pending.iter().all(Vec::is_empty), "{path}, seed {seed}: never safe");
        trial.check(&format!("{path}, seed {seed}, at the end"));
        notes = trial.notes;
    }
    notes.sort_unstable();
    notes.dedup();
    notes
}

#[test]
fn every_stored_kind_outlasts_failed_writes_a_second_writer_and_damage() {
    let small = || MapFile::parse("format = 1\nterrain = ['..........', '..........']").unwrap();
    let card = |name: &str| Card { name: name.into(), ..Library::starter().cards[0].clone() };
    let game = |name: String| {
        let squad = || Squad { name: name.clone(), cards: vec![card("Scout")] };
        Game::new(Setup::new(&small().position, [squad(), squad()])).unwrap()
    };
    let merging = ["stored-aside", "stored-failed", "stored-left"];
    let parting = ["stored-apart", "stored-aside", "stored-failed", "stored-left"];

    let map = |old: &MapFile, _, mark: &str| {
        let mut new = old.clone();
        new.position.map.notes += mark;
        new
    };
    assert_eq!(drive("/maps/deck.toml", small, map), parting);

    let renamed = |old: &Game, _, mark: &str| game(old.setup().squads[0].name.clone() + mark);
    assert_eq!(drive("/data/games/1.game", || game(String::new()), renamed), parting);

    let book = || {
        let squads = Side::ALL.map(|_| Squad { name: String::new(), cards: vec![card("Scout")] });
        Scorebook::new(squads, Format::tournament(100)).unwrap()
    };
    let joined = |old: &Scorebook, _, mark: &str| {
        let mut new = old.clone();
        new.enter(&Entry::Add(Side::Rebel, Box::new(card(mark))), Duration::ZERO).unwrap();
        new
    };
    assert_eq!(drive("/data/games/1.score", book, joined), parting);

    // Both windows rename the squad in one seat, so each clash leaves two versions of it.
    let squads = |old: &SquadLibrary, _, mark: &str| {
        let mut new = old.clone();
        new.squads_mut()[old.place_of(Side::Rebel).unwrap()].name += mark;
        new
    };
    let one_squad = || {
        let mut library = SquadLibrary::default();
        let place = library.add(Squad { name: String::new(), cards: vec![card("Scout")] });
        library.seat(Side::Rebel, place);
        library
    };
    assert_eq!(drive("/data/squads.toml", one_squad, squads), merging);

    let cards = |old: &Library, _, mark: &str| {
        let mut new = old.clone();
        new.cards.push(card(mark));
        new
    };
    assert_eq!(drive("/data/cards.toml", Library::default, cards), merging);

    let preferences = |old: &Preferences, window, mark: &str| {
        let mut new = old.clone();
        if window == 0 {
            new.language = Some(old.language.clone().unwrap_or_default() + mark);
        } else {
            let recent: String = old.recent.iter().map(|path| path.display().to_string()).collect();
            new.recent = vec![(recent + mark).into()];
        }
        new
    };
    assert_eq!(drive("/preferences/preferences.toml", Preferences::default, preferences), merging);
}

#[test]
fn what_we_could_not_open_again_is_not_written() {
    use coverline::platform::Over;
    let (computer, path) = (Memory::default(), Path::new("/deck.toml"));
    computer.put(path, "old");
    let mut huge = BuiltIn::TEACHING.load();
    huge.position.map.notes = "x".repeat(9 << 20);
    let mut nonsense = BuiltIn::TEACHING.load();
    nonsense.position.figures[1].at = nonsense.position.figures[0].at;
    for (file, cause) in [(huge, "larger than the limit"), (nonsense, "can't stand")] {
        let error = coverline::storage::save(&computer, path, &file, Over::Anything).unwrap_err();
        let words = coverline::Error::from(error).to_string();
        assert!(words.contains("would not open again") && words.contains(cause), "{words}");
    }
    assert_eq!(computer.files()[path], b"old");
}
