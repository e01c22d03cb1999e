//! A whole playtest of each built-in map: 200 games of the starter squads, on every core.

use std::sync::Mutex;

use coverline::files::BuiltIn;
use coverline::playtest::{Playtest, Report};
use coverline::progress::Progress;
use coverline::roster::Library;

fn main() {
    divan::main();
}

#[divan::bench(args = BuiltIn::battlefields().map(|map| map.id), sample_count = 1, sample_size = 1)]
fn two_hundred_games(id: &str) -> Report {
    let position = BuiltIn::battlefields().find(|map| map.id == id).unwrap().load().position;
    let playtest = Playtest::new(&position, Library::starter_squads(), 1).unwrap();
    let report = Mutex::new(Report::new(position.map.dimensions()));
    playtest.run(200, &Progress::default(), |pair| report.lock().unwrap().add(&pair)).unwrap();
    report.into_inner().unwrap()
}
