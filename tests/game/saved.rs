//! Saved games: old ones open, and damaged ones are explained.

use std::path::{Path, PathBuf};

use coverline::ability::AbilityKind;
use coverline::game::{Command, Game, UnitId};
use coverline::roster::CardFile;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::random;
use crate::scene::*;

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

fn one_hit() -> Game {
    shot(&[rebel("A1", ""), imperial("H1", "")]).roll(15).game.clone()
}

#[test]
fn a_game_of_format_1_opens_in_mid_attack_and_plays_on() {
    let mut game = Game::parse(&std::fs::read_to_string(sample("game-1.game")).unwrap()).unwrap();
    let hit_points: Vec<u16> = game.state().units.iter().map(|unit| unit.hit_points).collect();
    assert_eq!((game.state().round, hit_points), (4, vec![30, 30, 30, 30, 30, 12, 10, 0]));
    assert_eq!(game.log().concat().len(), 142);
    assert_eq!(coverline::game::words::prompt(game.table()).id(), "prompt-attack");
    game.play(&Command::Roll(20)).unwrap();
    game.go_to(1);
    assert_eq!(game.state().round, 0);
}

#[test]
fn a_game_of_format_2_opens_at_a_save_and_plays_on_with_what_its_cards_compose() {
    let mut game = Game::parse(&std::fs::read_to_string(sample("game-2.game")).unwrap()).unwrap();
    let path = sample("cards-1-effects.toml");
    let file = CardFile::from_bytes(&std::fs::read(&path).unwrap(), &path).unwrap();
    let captain = &file.library.cards[0];
    let by_hand: Vec<_> = captain.by_hand().map(ToString::to_string).collect();
    assert_eq!(by_hand, ["Old Grudge", "Stealth"]);
    assert_eq!(&**game.state()[UnitId(1)].card, captain);
    assert!(game.table().has(UnitId(0), AbilityKind::Evade));

    // Evade fails, and the twin attack hits.
    for die in [2, 15, 2] {
        game.play(&Command::Roll(die)).unwrap();
    }
    assert_eq!(game.state()[UnitId(2)].hit_points, 30);
}

#[test]
fn a_game_keeps_what_happened_even_if_the_rules_would_now_say_otherwise() {
    let text = one_hit().text().replace(r#""amount":10,"left":40"#, r#""amount":25,"left":25"#);
    assert_eq!(Game::parse(&text).unwrap().state()[UnitId(1)].hit_points, 25);
}

#[test]
fn a_new_action_after_undo_drops_what_could_be_redone() {
    let mut game = one_hit();
    game.undo();
    assert!(game.can_redo());
    game.play(&Command::Roll(2)).unwrap();
    assert_eq!((game.can_redo(), game.state()[UnitId(1)].hit_points), (false, 50));
}

#[test]
fn a_damaged_game_names_the_line_and_the_cause() {
    let text = one_hit().text();
    let last = text.lines().count();
    let without_last_line = text.lines().take(last - 1).collect::<Vec<_>>().join("\n");
    for (broken, line, cause) in [
        (
            text.replace(r##""damaged":{"unit":"#1""##, r##""damaged":{"unit":"#7""##),
            last,
            "\"#7\" is not a figure",
        ),
        (text.replace("\"damaged\"", "\"dented\""), last, "dented"),
        (text[..text.len() - 9].into(), last, "damaged at column"),
        (without_last_line, 1, "cut short"),
        (text.replacen("\"format\":2", "\"format\":3", 1), 1, "newer Coverline"),
        ("name,cost".into(), 1, "not a saved game"),
    ] {
        let error = Game::parse(&broken).unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn no_edit_of_a_saved_game_panics_in_opening_or_playing_on() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let words = [
        "#0",
        "#7",
        "#99",
        "door 1",
        "door 9",
        "A1",
        "A1:L8",
        "B2:C2",
        "ZZ9",
        "act",
        "deploy",
        "end_turn",
        "turn_ended",
        "Cleave",
        "Grenades",
    ];
    let numbers = ["0", "1", "255", "65535", "4294967295", "-1"];
    let mut opened = 0;
    for _ in 0..25 {
        let mut game = random::new_game(rng);
        for _ in 0..rng.random_range(5..80) {
            random::offered(&game, rng).inspect(|command| game.play(command).unwrap());
        }
        let text = game.text();
        for _ in 0..60 {
            let mut parts: Vec<String> = text.split('"').map(Into::into).collect();
            // The last steps decide how the game goes on.
            let index =
                parts.len() - 1 - rng.random_range(0..parts.len()) / rng.random_range(1..40);
            parts[index] = match parts[index].split_once(|c: char| c.is_ascii_digit()) {
                Some((before, after)) if index.is_multiple_of(2) => {
                    format!(
                        "{before}{}{}",
                        numbers.choose(rng).unwrap(),
                        after.trim_start_matches(char::is_numeric)
                    )
                }
                _ => (*words.choose(rng).unwrap()).into(),
            };
            let Ok(mut edited) = Game::parse(&parts.join("\"")) else { continue };
            opened += 1;
            assert!(edited.log().concat().iter().all(|line| !line.to_string().is_empty()));
            for _ in 0..8 {
                random::offered(&edited, rng).inspect(|command| edited.play(command).unwrap());
            }
        }
    }
    assert!(opened > 50, "only {opened} edited games opened");
}
