//! What the first release wrote and answered. The data beside this file never changes: every later
//! release must open it and give the same answers.

mod answers;
mod games;
mod squads;

use std::path::PathBuf;

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "released", name].iter().collect()
}

fn read(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}
