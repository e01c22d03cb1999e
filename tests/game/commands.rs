//! The commands `cards`, `squad`, `replay` and `playtest`, as a user runs them.

use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::saved::sample;

fn run(words: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_coverline"))
        .args(words.split(' '))
        .args(["--lang", "en"])
        .current_dir(sample(""))
        .output()
        .unwrap()
}

fn answer(words: &str) -> Value {
    assert!(run(words).status.success());
    serde_json::from_slice(&run(&format!("{words} --json")).stdout).unwrap()
}

#[test]
fn cards_lists_what_is_played_by_hand() {
    let card = &answer("cards cards.csv")["cards"][2];
    assert_eq!(
        [&card["name"], &card["cost"], &card["by_hand"]],
        [&json!("Ysolde Marr, Exile"), &json!(24), &json!(["Commander Effect", "Dune Song"])]
    );
}

#[test]
fn squad_adds_up_a_list_and_reports_its_problems() {
    let squad = answer("squad squad.txt --cards cards.csv --points 50");
    assert_eq!(
        [&squad["points"], &squad["figures"], &squad["problems"][0]["kind"]],
        [&json!(76), &json!(8), &json!("over_points")]
    );
}

#[test]
fn replay_prints_the_log_and_the_final_state() {
    let replay = answer("replay game-1.game");
    assert_eq!(
        (&replay["log"][0]["kind"], &replay["state"]["over"]),
        (&json!("log-placed"), &json!(false))
    );
    assert!(String::from_utf8(run("replay game-1.game").stdout).unwrap().contains("\nRound 1.\n"));
}

#[test]
fn bad_input_exits_with_2_and_names_the_file() {
    for words in ["cards squad.txt", "replay squad.txt", "squad cards.csv --cards squad.txt"] {
        let output = run(words);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{words}");
        assert!(output.stderr.starts_with(b"squad.txt"), "{words}");
    }
}

/// A folder with cards, and a map with a row of figures that are named after them.
fn carded(target: &str) -> tempfile::TempDir {
    let cards = "name,faction,cost,hp,def,atk,dmg,abilities\n\
        Gunman,Rebel,9,30,14,5,10,Careful Shot 4;Cunning Attack;Accurate Shot;Moonwalk\n\
        Sentry,Imperial,9,30,16,3,10,Force Renewal;Synergy;Moonwalk\n\
        Envoy,Imperial,9,30,16,3,10,Diplomat\n\
        Scout,Imperial,9,30,12,3,10,\n\
        Scout,Rebel,9,30,13,3,10,\n\
        Drifter,Fringe,9,30,12,3,10,\n\
        Drifter,Fringe,11,30,13,3,10,\n";
    let figure = |name, side, at| format!("{{ name = '{name}', side = '{side}', at = '{at}' }}");
    let figures = [
        figure("gunman", "rebel", "A1"),
        figure("", "imperial", "C1"),
        figure(target, "imperial", "H1"),
    ];
    let map = format!("format = 1\nterrain = ['........']\nfigures = [{}]", figures.join(","));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cards.csv"), cards).unwrap();
    std::fs::write(folder.path().join("map.toml"), map).unwrap();
    folder
}

fn check(target: &str, squares: &str) -> Value {
    let folder = carded(target);
    let folder = folder.path().display();
    answer(&format!("check {folder}/map.toml {squares} --cards {folder}/cards.csv"))
}

#[test]
fn cards_says_which_abilities_only_lack_a_name_or_a_number() {
    let folder = carded("");
    let card = &answer(&format!("cards {}/cards.csv", folder.path().display()))["cards"][1];
    assert_eq!(card["by_hand"], json!(["Force Renewal", "Synergy", "Moonwalk"]));
    assert_eq!(card["needs"], json!(["Force Renewal", "Synergy"]));
}

#[test]
fn check_with_cards_gives_the_roll_needed_with_every_modifier() {
    let ruling = check("Sentry", "A1 H1");
    let attack = &ruling["attack"];
    assert_eq!(ruling["legal_target"], json!(true));
    assert_eq!(
        ["attack", "defense", "damage", "needs"].map(|key| attack[key].as_i64()),
        [13, 20, 20, 7].map(Some)
    );
    let modifier =
        |it: &Value| format!("{} {} {}", it["kind"], it["stat"], it["amount"]).replace('"', "");
    assert_eq!(
        attack["modifiers"].as_array().unwrap().iter().map(modifier).collect::<Vec<_>>(),
        ["cover defense 4", "ability attack 4", "ability attack 4", "ability damage 10"]
    );
    assert_eq!(attack["modifiers"][1]["source"], json!("Careful Shot"));
    assert!(ruling["reasons"].as_array().unwrap().iter().any(|reason| reason["kind"] == "by_hand"));
}

#[test]
fn a_card_counts_for_legality_even_if_only_one_of_the_two_has_one() {
    assert_eq!(check("Envoy", "A1 H1")["legal_target"], json!(false));
    let ruling = check("Nobody", "A1 H1");
    assert_eq!((&ruling["legal_target"], ruling.get("attack")), (&json!(true), None));
}

#[test]
fn a_tie_for_nearest_is_no_reading_if_a_card_keeps_the_other_enemy_out_of_it() {
    let folder = carded("");
    let readings = |other: &str| {
        let map = format!(
            "format = 1\nterrain = ['.......L.']\nfigures = [{{ side = 'rebel', at = 'E1' }}, \
             {{ side = 'imperial', at = 'I1' }}, {{ name = '{other}', side = 'imperial', at = 'A1' }}]"
        );
        std::fs::write(folder.path().join("map.toml"), map).unwrap();
        let folder = folder.path().display();
        answer(&format!("check {folder}/map.toml E1 I1 --cards {folder}/cards.csv"))["readings"]
            .take()
    };
    assert_eq!(["Sentry", "Envoy"].map(readings), [json!(["nearest_tie"]), json!([])]);
}

#[test]
fn a_name_that_several_cards_share_is_settled_by_the_side_or_a_label_or_else_refused() {
    let defense = |name| check(name, "A1 H1")["attack"]["defense"].as_i64();
    assert_eq!(["Scout", "Drifter (Fringe, 11)"].map(defense), [Some(16), Some(17)]);
    let folder = carded("Drifter");
    let output =
        run(&format!("check {0}/map.toml A1 H1 --cards {0}/cards.csv", folder.path().display()));
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("Drifter (Fringe, 11)"));
}

#[test]
fn playtest_counts_wins_by_zone_and_saves_games_that_replay_so() {
    let scratch = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        std::fs::write(scratch.path().join(name), text).unwrap();
        scratch.path().join(name).display().to_string()
    };
    let map = write("hall.toml", "format = 1\nterrain = ['..........', '..........']");
    let (list, unknown) = (write("list.txt", "Garrison Trooper x2"), write("odd.txt", "Nobody"));
    let folder = scratch.path().join("games").display().to_string();
    let words = format!("playtest {map} --games 3 --seed 4 --rebel {list} --imperial {list}");
    let output = run(&format!("{words} --save {folder} --json"));
    let playtest: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("Playing 4 games"));
    assert_eq!((&playtest["games"], &playtest), (&json!(4), &answer(&words)));
    let winner =
        |game| answer(&format!("replay {folder}/game-000{game}.game"))["state"]["winner"].take();
    let winners: Vec<Value> = (1..=4).map(winner).collect();
    for zone in ["rebel", "imperial"] {
        assert_eq!(playtest["wins"][zone], winners.iter().filter(|&it| it == zone).count());
        let [low, high] = [0, 1].map(|end| playtest["interval"][zone][end].as_f64());
        assert!((low..=high).contains(&playtest["share"][zone].as_f64()) && low < high);
    }
    for bad in [format!("--rebel {unknown}"), "--games 0".into()] {
        assert_eq!(run(&format!("playtest {map} {bad}")).status.code(), Some(2), "{bad}");
    }
    let unused = run("playtest ../../maps/dust-market.toml --games 2 --cards cards.csv");
    assert!(String::from_utf8_lossy(&unused.stderr).contains("--cards is not used"));
    let into_a_file = run(&format!("{words} --save {map}"));
    assert_eq!(into_a_file.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&into_a_file.stderr)
            .contains("a file is where its folder should be")
    );
}
