//! The commands `export`, `import` and `trace`, run as a user would.

use std::fs;
use std::path::Path;
use std::process::Command;

use coverline::files::{MapFile, Margins};
use coverline::grid::{Dimensions, Square};
use coverline::map::Terrain;
use coverline::platform::Desktop;
use coverline::storage::open_map;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::camera::{photograph, photograph_at_a_slant};
use crate::fixtures::{DECK, deck, deck_on, dice};
use crate::poster::{Press, random_map};
use crate::printing::pages;
use crate::tracing::f1;
use crate::uvtt::{file, furnished, line};

/// What the command printed, or its complaint about bad input.
fn coverline(folder: &Path, words: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coverline"));
    let output =
        command.args(["--lang", "en"]).args(words.split(' ')).current_dir(folder).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    match output.status.code() {
        Some(0) => Ok(out),
        Some(2) => Err(err),
        other => panic!("{words} ended with {other:?}: {err}"),
    }
}

#[test]
fn trace_saves_a_map_that_finds_its_photo_by_a_relative_path() {
    let (folder, dice) = (tempdir().unwrap(), &mut dice(20));
    let folder = folder.path();
    let truth = random_map(Dimensions::new(10, 8).unwrap(), dice);
    let photo = photograph(&Press::random(dice).print(&truth, dice), dice);
    fs::write(folder.join("poster.jpg"), photo.jpeg).unwrap();
    fs::create_dir(folder.join("maps")).unwrap();
    let corners = photo.corners.map(|[x, y]| format!("{x},{y}")).join(",");
    coverline(folder, &format!("trace poster.jpg --size 10x8 --corners {corners} -o maps/a.toml"))
        .unwrap();
    let map =
        open_map(&Desktop::default(), &folder.join("maps/a.toml")).unwrap().value.position.map;
    assert!(f1(&map, &truth) >= 0.95);
    assert!(map.terrain.iter().any(|(_, &terrain)| terrain == Terrain::Solid));
    assert!(
        fs::read_to_string(folder.join("maps/a.toml"))
            .unwrap()
            .contains(r#"path = "../poster.jpg""#)
    );
}

#[test]
fn trace_finds_the_size_and_the_corners_and_says_them() {
    let (folder, dice) = (tempdir().unwrap(), &mut dice(21));
    let truth = random_map(Dimensions::new(12, 9).unwrap(), dice);
    let photo = photograph_at_a_slant(&Press::random(dice).print(&truth, dice), dice);
    fs::write(folder.path().join("poster.jpg"), photo.jpeg).unwrap();
    let answer = coverline(folder.path(), "trace poster.jpg -o a.toml --json").unwrap();
    let answer: Value = serde_json::from_str(&answer).unwrap();
    assert_eq!([&answer["width"], &answer["height"]], [12, 9]);
    assert!((answer["corners"][2][0].as_f64().unwrap() - photo.true_corners[2][0]).abs() < 8.0);
    let text = fs::read_to_string(folder.path().join("a.toml")).unwrap();
    assert!(f1(&MapFile::parse(&text).unwrap().position.map, &truth) >= 0.95);
}

#[test]
fn import_takes_its_choices_as_flags() {
    let folder = tempdir().unwrap();
    let diamond = line(&[[3.0, 0.2], [5.0, 2.0], [3.0, 3.8], [1.0, 2.0]]);
    let window = json!({ "bounds": line(&[[1.0, 2.0], [3.0, 0.2]]), "closed": false });
    let source = file(json!({ "line_of_sight": [diamond], "portals": [window] }));
    fs::write(folder.path().join("in.uvtt"), source.to_string()).unwrap();
    let words = "import in.uvtt -o a.toml --open-portals wall --outside solid --bevel";
    coverline(folder.path(), words).unwrap();
    let text = fs::read_to_string(folder.path().join("a.toml")).unwrap();
    let map = MapFile::parse(&text).unwrap().position.map;
    assert!(map.doors.is_empty() && !map.bevels.is_empty(), "{text}");
    assert_eq!(map.terrain[Square::new(0, 0)], Terrain::Solid);
}

#[test]
fn import_says_what_it_did_and_brings_the_picture() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("in.dd2vtt"), furnished().to_string()).unwrap();
    let answer =
        coverline(folder.path(), "import in.dd2vtt -o cave.toml --objects low --json").unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&answer).unwrap()["notes"][0]["kind"],
        "walls_clipped"
    );
    let map =
        open_map(&Desktop::default(), &folder.path().join("cave.toml")).unwrap().value.position.map;
    assert!(
        map.picture.unwrap().path.ends_with("cave.png") && folder.path().join("cave.png").exists()
    );
}

#[test]
fn export_chooses_the_format_by_the_ending() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("deck.toml"), DECK).unwrap();
    for (name, start) in
        [("a.PNG", &b"\x89PNG"[..]), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF"), ("a.dd2vtt", b"{")]
    {
        coverline(folder.path(), &format!("export deck.toml -o {name} --shot Scout Trooper"))
            .unwrap();
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    coverline(folder.path(), "import a.dd2vtt -o back.toml").unwrap();
    assert_eq!(
        open_map(&Desktop::default(), &folder.path().join("back.toml")).unwrap().value.position,
        deck()
    );
}

#[test]
fn each_flag_of_the_print_reaches_the_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("deck.toml"), DECK).unwrap();
    let written = |name: &str, flags: &str| {
        coverline(folder.path(), &format!("export deck.toml -o {name} {flags}")).unwrap();
        fs::read(folder.path().join(name)).unwrap()
    };
    let words = [">F<", ">Cargo deck</text>", ">Map by A. Player<", ">Pit: "];
    for (flag, own) in ["--coordinates", "--title", "--author", "--legend"].into_iter().zip(words) {
        let svg = String::from_utf8(written("a.svg", &format!("--force {flag}"))).unwrap();
        assert_eq!(words.into_iter().filter(|it| svg.contains(it)).collect::<Vec<_>>(), [own]);
    }
    assert_eq!(pages(&written("a.pdf", "--paper a3 --handout")), [[297.0, 420.0]]);
    assert_eq!(pages(&written("b.pdf", "--paper poster --bleed")), [[158.4, 107.6]]);
    assert_eq!(pages(&written("c.pdf", "--paper poster --bleed 10")), [[172.4, 121.6]]);
}

#[test]
fn no_file_is_replaced_without_force_and_no_source_even_with_it() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let (position, path) = (deck_on([9, 9, 9], &folder.join("art.png")), folder.join("deck.toml"));
    fs::write(&path, MapFile::text(&position, &Margins::default(), Some(&path))).unwrap();
    fs::write(folder.join("in.uvtt"), furnished().to_string()).unwrap();
    for (command, name) in [
        ("import in.uvtt", "old.toml"),
        ("trace art.png --size 3x2", "old.toml"),
        ("export deck.toml", "old.svg"),
    ] {
        fs::write(folder.join(name), "precious").unwrap();
        assert!(
            coverline(folder, &format!("{command} -o {name}")).unwrap_err().contains("--force")
        );
        assert_eq!(fs::read(folder.join(name)).unwrap(), b"precious");
        coverline(folder, &format!("{command} -o {name} --force")).unwrap();
        assert_ne!(fs::read(folder.join(name)).unwrap(), b"precious");
    }
    let complaint = coverline(folder, "export deck.toml -o art.png --force").unwrap_err();
    assert!(complaint.contains("made from this file"), "{complaint}");
}

#[test]
fn bad_input_gets_its_cause_and_writes_nothing() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    deck_on([9, 9, 9], &folder.join("art.png"));
    fs::write(folder.join("deck.toml"), DECK).unwrap();
    for (words, cause) in [
        ("trace deck.toml -o out.toml", "deck.toml: It is not a JPEG"),
        ("trace art.png --size 3x2 --corners 0,0,60,40,60,0,0,40 -o out.toml", "crossed"),
        ("trace art.png -o out.toml", "No grid was found"),
        ("trace art.png --corners 1,2,3 -o out.toml", "eight numbers"),
        ("trace art.png --size 0x900 -o out.toml", "from 1 to 200"),
        ("import art.png -o out.toml", "art.png: It is not text in a known encoding"),
        ("import deck.toml -o out.toml", "not JSON"),
        ("export deck.toml -o out.doc", "must end in"),
        ("export deck.toml -o out.png --handout", "A handout is a PDF"),
        ("export deck.toml -o out.pdf --handout --paper poster", "A handout is a PDF"),
        ("export deck.toml -o out.dd2vtt --legend", "exactly the map"),
        ("export deck.toml -o out.pdf --bleed 11", "0..=10"),
        ("export deck.toml -o no/such/out.svg", "no such file or folder"),
    ] {
        let complaint = coverline(folder, words).unwrap_err();
        assert!(complaint.contains(cause), "{words}: {complaint}");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
}
