use std::fs;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

pub fn coverline() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coverline"));
    command.env("LANGUAGE", "en").env("LC_ALL", "en_GB.UTF-8");
    command
}

fn run(words: &str) -> Output {
    coverline().args(words.split(' ')).output().unwrap()
}

fn answer(words: &str) -> Value {
    let output = run(&format!("{words} --json"));
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn unordered(mut value: Value) -> Value {
    value.as_array_mut().into_iter().for_each(|items| items.sort_by_key(Value::to_string));
    value
}

/// Each file in `tests/cases` is a drawn position, with lines of `#? COMMAND => JSON`.
#[test]
fn the_drawn_cases_get_their_known_answers() {
    let mut asked = 0;
    for path in fs::read_dir("tests/cases").unwrap().map(|entry| entry.unwrap().path()) {
        for line in
            fs::read_to_string(&path).unwrap().lines().filter_map(|line| line.strip_prefix("#? "))
        {
            let (question, expected) = line.split_once(" => ").unwrap();
            let (verb, squares) = question.split_once(' ').unwrap();
            let mut got = answer(&format!("{verb} {} {squares}", path.display()));
            for (key, value) in
                serde_json::from_str::<serde_json::Map<String, Value>>(expected).unwrap()
            {
                assert_eq!(
                    got.get_mut(&key).map(Value::take).map(unordered),
                    Some(unordered(value)),
                    "{path:?}: {question}: {key}"
                );
            }
            asked += 1;
        }
    }
    assert!(asked > 200, "{asked}");
}

#[test]
fn a_reading_is_a_reason_of_its_own_kind_with_or_without_cards() {
    let cards = "--cards tests/formats/cards.csv";
    for (verb, case, squares, points) in [
        ("check", "cover-touching-is-not-crossing", "A1 D2".into(), vec!["touching_line"]),
        ("check", "cover-corner-inside-a-wall", format!("A1 D2 {cards}"), vec!["fenced_corner"]),
        ("check", "cover-low-objects", "Attacker Target".into(), vec![]),
        ("move", "move-between-enemies", "A1 B2".into(), vec!["diagonal"]),
        ("move", "move-past-a-bevel", "A1 B2".into(), vec!["diagonal", "bevel"]),
        ("move", "move-squeeze", "A1 E1".into(), vec!["squeeze"]),
    ] {
        let answer = answer(&format!("{verb} tests/cases/{case}.toml {squares}"));
        let reasons = answer["reasons"].as_array().unwrap().iter();
        assert_eq!(reasons.filter(|it| it["kind"] == "reading").count(), points.len(), "{case}");
        assert_eq!(answer["readings"], json!(points), "{case}");
    }
}

const DOOR: &str = "tests/cases/door-closed.toml";
const SCREEN: &str = "tests/cases/sight-past-a-figure.toml";

#[test]
fn a_bare_square_has_no_standing_and_opens_no_door() {
    let shot = answer(&format!("check {DOOR} b2 target"));
    assert_eq!(
        [&shot["line_of_sight"], &shot["nearest"], &shot["sight_line"]],
        [&json!(false), &Value::Null, &Value::Null]
    );
    let kinds: Vec<&Value> =
        shot["reasons"].as_array().unwrap().iter().map(|reason| &reason["kind"]).collect();
    assert_eq!(kinds, ["no_sight", "no_range", "door_shut", "door_would_open"]);
}

#[test]
fn what_if_lifts_the_figure_and_leaves_the_doors() {
    assert_eq!(answer(&format!("check {SCREEN} B1 E1"))["cover"], true);
    let shot = answer(&format!("check {SCREEN} B1 E1 --as Ally"));
    assert_eq!([&shot["cover"], &shot["legal_target"]], [false, true]);
    assert_eq!(answer(&format!("check {SCREEN} B1 C1 --as Ally"))["legal_target"], Value::Null);
    assert_eq!(answer(&format!("check {DOOR} B2 E2 --as Attacker"))["line_of_sight"], false);
}

#[test]
fn a_path_has_both_ends() {
    assert_eq!(answer(&format!("move {SCREEN} A1 D1"))["path"], json!(["A1", "B1", "C1", "D1"]));
    let staying = answer(&format!("move {SCREEN} A1 A1"));
    assert_eq!([&staying["cost"], &staying["path"]], [&json!(0), &json!(["A1"])]);
}

#[test]
fn exposure_follows_the_doors() {
    let sees = |doors: &str| answer(&format!("exposure {DOOR}{doors}"))["sees"]["B2"].clone();
    assert_eq!([sees(""), sees(" --doors closed"), sees(" --doors open")], [5, 5, 14]);
}

#[test]
fn an_audit_has_findings_and_both_sides() {
    let audit = answer(&format!("audit {DOOR}"));
    assert_eq!(audit["findings"][0]["kind"], "no_setup_zone");
    assert_eq!(audit["sides"]["imperial"]["setup"].as_array().unwrap().len(), 12);
}

#[test]
fn the_path_behind_an_audited_cost_is_a_move_of_that_cost() {
    let audit = answer("audit maps/dust-market.toml");
    let (rebel, range) = (&audit["sides"]["rebel"], &audit["built_in_range"]["cost_to_centre"]);
    let path = rebel["evidence"]["cost_to_centre"]["path"].as_array().unwrap();
    let [from, to] = [0, path.len() - 1].map(|at| path[at].as_str().unwrap());
    let cost = &answer(&format!("move maps/dust-market.toml {from} {to}"))["cost"];
    assert_eq!(&rebel["cost_to_centre"], cost);
    assert!(range[0].as_u64() <= cost.as_u64() && cost.as_u64() <= range[1].as_u64());
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    for (words, cause) in [
        (format!("check {DOOR} A2 Z9"), "not on the map"),
        (format!("check {DOOR} A2 Targit"), "Did you mean \"Target\"?"),
        (format!("check {DOOR} A2 Attacker"), "own square"),
        (format!("check {DOOR} E2 A1 --as Attacker"), "Target (E2) is there"),
        ("sight tests/cases/sight-over-a-pit.toml B1".into(), "B1 is a pit"),
        ("reach missing.toml A1".into(), "missing.toml: It can't be read: there is no such file"),
        (format!("chek {DOOR} A2 E2"), "Did you mean \"check\"?"),
        ("reach tests A1".into(), "it is a folder"),
    ] {
        let output = run(&words);
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{words}");
        assert!(complaint.contains(cause), "{words}: {complaint}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = coverline()
        .args(["reach", DOOR, "A1"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn the_help_is_in_words() {
    for words in ["--help", "check --help", "exposure --help"] {
        let help = String::from_utf8(run(words).stdout).unwrap();
        assert!(help.contains("Answer with one JSON object") && !help.contains("help-"), "{help}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[cfg(feature = "window")]
fn with_no_display_it_points_to_the_commands() {
    let output = coverline()
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("found no display"));
}

#[test]
fn the_language_changes_messages_and_nothing_else() {
    let [english, mut dutch] =
        ["en", "nl"].map(|code| answer(&format!("check {DOOR} A2 E2 --lang {code}")));
    assert_eq!(dutch["reasons"][0]["message"], "Geen gezichtslijn.");
    for (index, reason) in dutch["reasons"].as_array_mut().unwrap().iter_mut().enumerate() {
        reason["message"] = english["reasons"][index]["message"].clone();
    }
    assert_eq!(dutch, english);
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_language_is_the_default() {
    let output =
        coverline().env("LANGUAGE", "pl_PL").args(["check", DOOR, "A2", "E2"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).starts_with("Brak linii wzroku."));
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_locale_variable_that_is_set_hides_the_others() {
    let (english, polish) = ("No line of sight.", "Brak linii wzroku.");
    for (variables, expected) in [
        ("LANG=pl_PL.UTF-8", polish),
        ("LC_ALL=C LANG=pl_PL.UTF-8", english),
        ("LC_ALL=de_DE LC_MESSAGES=pl_PL", english),
        ("LC_ALL= LC_MESSAGES=pl_PL LANG=nl_NL", polish),
        ("LANGUAGE=de:pl LANG=nl_NL", polish),
        ("LANGUAGE=pl LC_ALL=POSIX", english),
    ] {
        let variables = variables.split(' ').filter_map(|pair| pair.split_once('='));
        let output =
            coverline().env_clear().envs(variables).args(["check", DOOR, "A2", "E2"]).output();
        let answer = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(answer.starts_with(expected), "{answer}");
    }
}
