//! Saved games that between them wait at every kind of decision and hold every kind of event.
//!
//! `decisions.json` names, for each game, the decision that waited after each of its steps.

use std::collections::{BTreeMap, BTreeSet};

use coverline::ability::Trigger;
use coverline::game::{Decision, Die, Game, Reaction};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::read;

const DECISIONS: &str = "deploy roll_initiative roll_attack roll_save choose_starter activate act \
    hold_door extra_move over free_attack reroll_attack reroll_save block bodyguard draw_fire \
    force_spirit arc order";
/// `launch`, `fall` and `end_turn` were always done within a step, so no file holds them.
const TASKS: &str = "deploy begin_round initiative choose_starter activate act walk aim attack \
    conclude harm save react hold_door extra_move check_doors close_turn";
const EVENTS: &str = "overridden reinforced placed round_began initiative_rolled initiative_tied \
    phase_began turn_began turn_ended activation_set reminded moved rooted hastened used boosted \
    boost_ended aimed fire_drawn fire_combined adjusted attack_rolled save_rolled guarded \
    damage_reduced damaged hit_points_set defeated force_spent force_set spend_gained door_moved \
    door_fixed door_held door_released centre_held ended resumed";

/// Each game's file name, with its decisions.
fn recorded() -> BTreeMap<String, String> {
    serde_json::from_str(&read("decisions.json")).unwrap()
}

fn text(name: &str) -> String {
    read(&format!("games/{name}"))
}

/// The released name of the decision that a game waits on.
fn decision(game: &Game) -> &'static str {
    match game.table().decision() {
        Decision::Deploy(_) => "deploy",
        Decision::Roll(Die::Initiative(_)) => "roll_initiative",
        Decision::Roll(Die::Attack(_)) => "roll_attack",
        Decision::Roll(Die::Save(..)) => "roll_save",
        Decision::ChooseStarter(_) => "choose_starter",
        Decision::Activate(_) => "activate",
        Decision::Act(_) => "act",
        Decision::HoldDoor(_) => "hold_door",
        Decision::ExtraMove(_) => "extra_move",
        Decision::Over(_) => "over",
        Decision::React(Reaction::Splash { .. }) => "arc",
        Decision::React(Reaction::Order { .. }) => "order",
        Decision::React(Reaction::Offer(actions)) => match actions[0].effect.on {
            _ if actions[0].effect.attacks() => "free_attack",
            Trigger::Misses => "reroll_attack",
            Trigger::FailsSave => "reroll_save",
            Trigger::Hit => "block",
            Trigger::AllyHit => "bodyguard",
            Trigger::AllyTargeted => "draw_fire",
            Trigger::Falls => "force_spirit",
            _ => "none that was released",
        },
        _ => "none that was released",
    }
}

#[test]
fn each_game_waits_at_its_recorded_decision_after_every_step() {
    for (name, decisions) in recorded() {
        let mut game = Game::parse(&text(&name)).unwrap();
        assert_eq!(game.done(), decisions.split(' ').count(), "{name}");
        for (done, recorded) in (1..).zip(decisions.split(' ')) {
            game.go_to(done);
            assert_eq!(decision(&game), recorded, "{name}, step {done}");
        }
    }
}

#[test]
fn each_game_plays_on_from_every_step_and_undoes_to_it() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for name in recorded().into_keys() {
        let opened = Game::parse(&text(&name)).unwrap();
        for done in 1..=opened.done() {
            let mut game = opened.clone();
            game.go_to(done);
            let before = game.state().clone();
            for _ in 0..6 {
                let Some(command) = game.table().offers().choose(rng).cloned() else {
                    assert_eq!(decision(&game), "over", "{name} is stuck after step {done}");
                    break;
                };
                assert!(game.play(&command).is_ok(), "{name}, step {done}: {command:?}");
            }
            while game.done() > done {
                game.undo();
            }
            assert_eq!(*game.state(), before, "{name}, step {done}");
        }
    }
}

#[test]
fn each_game_is_the_same_after_saving_it_again() {
    for name in recorded().into_keys() {
        let game = Game::parse(&text(&name)).unwrap();
        assert!(Game::parse(&game.text()).unwrap() == game, "{name}");
    }
}

/// The kinds in one list of every stored step. A kind is a string, or an object's only key.
fn kinds_in(list: &str) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    for name in recorded().into_keys() {
        for line in text(&name).lines().skip(1) {
            let step: Value = serde_json::from_str(line).unwrap();
            for item in step[list].as_array().unwrap() {
                match item {
                    Value::Object(object) => kinds.extend(object.keys().cloned()),
                    _ => kinds.extend(item.as_str().map(String::from)),
                }
            }
        }
    }
    kinds
}

#[test]
fn the_games_cover_every_kind_of_decision_task_and_event() {
    let set = |words: &str| words.split_whitespace().map(String::from).collect::<BTreeSet<_>>();
    let decisions: Vec<String> = recorded().into_values().collect();
    assert_eq!(set(&decisions.join(" ")), set(DECISIONS));
    assert_eq!(kinds_in("agenda"), set(TASKS));
    assert_eq!(kinds_in("events"), set(EVENTS));
}
