//! The notices that the bundled fonts and crates demand.

use std::collections::BTreeSet;
use std::process::Command;

use coverline::licences::Notices;

use crate::commands::coverline;

#[test]
fn every_crate_that_is_built_in_has_its_notice() {
    let tree =
        "tree --locked --all-features --target all --edges normal,no-proc-macro --prefix none";
    let output = Command::new(env!("CARGO")).args(tree.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    let mut lacking: BTreeSet<&str> =
        tree.lines().skip(1).filter_map(|line| line.split(' ').next()).collect();
    assert!(lacking.contains("toml"), "{tree}");
    for name in Notices::built_in().crates.iter().flat_map(|notice| &notice.covers) {
        lacking.remove(name.as_str());
    }
    assert!(lacking.is_empty(), "{lacking:?} have no notice: run src/licences/remake");
}

#[test]
fn the_command_prints_each_licence_with_its_copyright() {
    let printed = |flags: &[&str]| coverline().arg("licences").args(flags).output().unwrap().stdout;
    let text = String::from_utf8(printed(&[])).unwrap();
    for expected in [
        "Copyright (c) 2003 by Bitstream",
        "UBUNTU FONT LICENCE",
        "Canonical Ltd",
        "SIL OPEN FONT LICENSE",
        "Source Foundry Authors",
        "John Slegers",
        "Apache License",
    ] {
        assert!(text.contains(expected), "{expected}");
    }
    let json: Notices = serde_json::from_slice(&printed(&["--json"])).unwrap();
    assert!(!json.fonts.is_empty() && !json.crates.is_empty());
    assert!(json.fonts.iter().chain(&json.crates).all(|notice| text.contains(&notice.text)));
}
