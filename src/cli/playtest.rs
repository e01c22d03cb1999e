//! The command `playtest`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use clap::Args;
use serde_json::{Map, Value, json};

use super::games::{open_library, open_list};
use super::{Format, complain, open_map};
use crate::computer::ROUND_LIMIT;
use crate::error::Error;
use crate::files::unwritable;
use crate::game::Game;
use crate::map::Side;
use crate::platform::{Desktop, Over};
use crate::playtest::{self, Arm, Finished, Mark, Report, words};
use crate::progress::Progress;
use crate::roster::{Library, Squad};
use crate::storage;
use crate::text::{Message, msg, tr};

#[derive(Args)]
pub struct Playtest {
    #[arg(help = "help-map")]
    file: PathBuf,
    #[arg(long, value_name = "N", help = "help-playtest-games", value_parser = games)]
    #[arg(default_value_t = playtest::Playtest::USUAL_GAMES)]
    games: usize,
    #[arg(long, value_name = "S", help = "help-playtest-seed")]
    #[arg(default_value_t = playtest::Playtest::USUAL_SEED)]
    seed: u64,
    #[arg(long, value_name = "LIST", help = "help-playtest-first")]
    rebel: Option<PathBuf>,
    #[arg(long, value_name = "LIST", help = "help-playtest-second")]
    imperial: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = "help-card-file")]
    cards: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", help = "help-playtest-save")]
    save: Option<PathBuf>,
}

fn games(text: &str) -> Result<usize, String> {
    let most = playtest::Playtest::MOST_GAMES;
    let games = text.parse().ok().filter(|games| (1..=most).contains(games));
    games.ok_or_else(|| tr!("playtest-games-range", most = most))
}

impl Playtest {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let position = open_map(&self.file)?;
        let playtest = playtest::Playtest::new(&position, self.squads()?, self.seed)?;
        if self.games % 2 == 1 {
            complain(&msg!("playtest-made-even", games = self.games + 1));
        }
        if self.cards.is_some() && self.rebel.is_none() && self.imperial.is_none() {
            complain(&msg!("playtest-cards-unused"));
        }
        if let Some(folder) = &self.save {
            make_folder(folder)?;
        }
        let report = Mutex::new(Report::new(position.map.dimensions()));
        let (progress, failure) = (Progress::default(), OnceLock::new());
        // Only a failure to save calls it off.
        _ = playtest.run(self.games, &progress, |pair| {
            report.lock().expect("adding does not panic").add(&pair);
            if let Err(error) = pair.iter().try_for_each(|it| self.save(it)) {
                failure.get_or_init(|| error);
                progress.cancel();
            }
        });
        if let Some(error) = failure.into_inner() {
            return Err(error);
        }
        let report = report.into_inner().expect("adding does not panic");
        Ok(format.choose(|| self.json(&playtest, &report), || text(&playtest, &report)))
    }

    fn squads(&self) -> Result<[Squad; 2], Error> {
        let library = self.cards.as_deref().map_or_else(|| Ok(Library::starter()), open_library)?;
        let mut squads = Library::starter_squads();
        for (squad, list) in squads.iter_mut().zip([&self.rebel, &self.imperial]) {
            if let Some(list) = list {
                *squad = open_squad(list, &library)?;
            }
        }
        Ok(squads)
    }

    /// No file is written over: a name that is taken gets a number.
    fn save(&self, Finished { record, game, .. }: &Finished) -> Result<(), Error> {
        let Some(folder) = &self.save else { return Ok(()) };
        let (desktop, name) = (Desktop::default(), format!("game-{:04}", record.number + 1));
        let path = storage::free_name(&desktop, &folder.join(name).with_extension(Game::ENDING));
        storage::save(&desktop, &path, game, Over::Nothing)?;
        Ok(())
    }

    fn json(&self, playtest: &playtest::Playtest, report: &Report) -> Value {
        let rounded = |number: f64| (number * 1e4).round() / 1e4;
        let [rebel, imperial] = Side::ALL.map(|side| report.share(side));
        let [melee, shooters] = Arm::ALL.map(|arm| {
            let fortunes = report.fortunes(arm);
            json!({
                "damage_per_point": fortunes.damage_per_point().map(rounded),
                "share_lost": fortunes.share_lost().map(rounded),
            })
        });
        let counts = |mark| -> Map<String, Value> {
            report.counts(mark).map(|(at, count)| (at.to_string(), count.into())).collect()
        };
        let squads = playtest.squads().iter().zip(report.wins_by_squad()).map(
            |(squad, wins)| json!({ "name": squad.name, "points": squad.points(), "wins": wins }),
        );
        json!({
            "games": report.games.len(),
            "seed": self.seed,
            "wins": {
                "rebel": report.wins(Some(Side::Rebel)),
                "imperial": report.wins(Some(Side::Imperial)),
                "draw": report.wins(None),
            },
            "share": {
                "rebel": rebel.map(|it| rounded(it.share)),
                "imperial": imperial.map(|it| rounded(it.share)),
            },
            "interval": {
                "rebel": rebel.map(|it| [it.low, it.high].map(rounded)),
                "imperial": imperial.map(|it| [it.low, it.high].map(rounded)),
            },
            "favoured": report.favoured(),
            "verdict": words::verdict(report),
            "rounds": {
                "first_contact": report.first_contact().map(rounded),
                "end": report.rounds().map(rounded),
                "limit": ROUND_LIMIT,
            },
            "squads": squads.collect::<Value>(),
            "melee": melee,
            "shooters": shooters,
            "squares": {
                "stood": counts(Mark::Stood),
                "fell": counts(Mark::Fell),
                "shots": counts(Mark::Shot),
                "never_used": report.never_used(playtest.board().map()),
            },
            "notes": ([words::notes(playtest, report), vec![words::caveat()]].concat()),
        })
    }
}

fn make_folder(folder: &Path) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => unwritable(folder, &ErrorKind::NotADirectory.into()),
        _ => unwritable(folder, &error),
    })
}

/// A line that is not understood would leave a figure out, so it is an error. An illegal squad plays.
fn open_squad(path: &Path, library: &Library) -> Result<Squad, Error> {
    let list = open_list(path, library)?;
    let in_file = |message: Message| Error::from(message).in_file(path);
    if let Some(problem) = list.entries.iter().find_map(|entry| entry.problem()) {
        return Err(in_file(problem.message));
    }
    let squad = list.squad();
    for problem in [list.problems(), squad.problems(squad.usual_size())].concat() {
        complain(&in_file(problem.message));
    }
    Ok(squad)
}

fn text(playtest: &playtest::Playtest, report: &Report) -> String {
    let unused = report.never_used(playtest.board().map()).len();
    let mut lines = vec![words::verdict(report).message];
    lines.extend(Side::ALL.into_iter().filter_map(|side| words::share(report, side)));
    lines.extend(words::figures(playtest, report));
    lines.push(msg!("playtest-unused", count = unused));
    lines.extend(words::notes(playtest, report).into_iter().map(|note| note.message));
    lines.push(words::caveat().message);
    lines.iter().map(Message::to_string).collect::<Vec<_>>().join("\n")
}
