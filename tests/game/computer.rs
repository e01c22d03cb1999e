//! The computer player: single decisions, and whole games.

#[path = "../../benches/computer/squads.rs"]
mod squads;

use std::pin::pin;

use coverline::ability::AbilityKind;
use coverline::computer::{self, Advice, Ending, Level, Player, ROUND_LIMIT, Why, words};
use coverline::files::{BuiltIn, MapFile};
use coverline::game::{Command, Decision, Dice, Game, Override, Setup, Target};
use coverline::grid::Square;
use coverline::map::Side;
use coverline::roster::Library;
use coverline::slices::up_to_a_pause;
use coverline::text::Language;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::random;
use crate::scene::*;

/// What both levels do next.
#[track_caller]
fn next(scene: &Scene) -> Option<Command> {
    let [quick, strong] = Level::ALL.map(|level| Player::new(level, 1).command(scene));
    assert_eq!(quick, strong);
    quick
}

/// The scene after each level has played the present turn, with every die a 15.
fn turns(scene: &Scene) -> [Scene; 2] {
    Level::ALL.map(|level| {
        let (mut scene, mut player) = (scene.clone(), Player::new(level, 1));
        while scene.state().turn.is_some() && scene.state().outcome.is_none() {
            scene.play(player.command(&scene).unwrap_or(Command::Roll(15)));
        }
        scene
    })
}

fn starter_game() -> Game {
    let mut setup = Setup::new(&BuiltIn::STATION.load().position, Library::starter_squads());
    setup.tournament_scoring = true;
    Game::new(setup).unwrap()
}

#[test]
fn it_attacks_the_enemy_that_it_can_defeat() {
    let figures = [rebel("A5", ""), imperial("H3", ""), imperial("K7", "").frail()];
    for scene in turns(&turn(&figures)) {
        assert_eq!(scene.hit_points(["H3", "K7"]), [50, 0]);
    }
}

#[test]
fn it_stands_still_for_a_second_attack_and_walks_up_for_a_first() {
    let swordsman = || rebel("A1", "Melee Attack; Double Attack");
    for (enemy, left) in [("B1", 30), ("G1", 40)] {
        for scene in turns(&turn(&[swordsman(), imperial(enemy, "")])) {
            assert_eq!(scene.hit_points([enemy]), [left]);
        }
    }
}

#[test]
fn it_shoots_and_then_steps_out_of_a_stronger_enemys_sight() {
    let map = map("walls = [[[0, 2], [12, 2]]]");
    let figures = [rebel("N2", ""), imperial("N20", "Heavy Weapon").damage(40)];
    for scene in turns(&turn_on(&map, &figures)) {
        assert_eq!(scene.hit_points(["N20"]), [40]);
        assert!(!scene.sees(scene.id("N20"), scene.id("N2")));
    }
}

#[test]
fn it_throws_a_grenade_at_a_crowd_of_enemies_and_not_of_friends() {
    let crowd = |second: fn(&'static str, &str) -> Figure| {
        let thrower = rebel("A1", "Grenades 10; Emplacement");
        next(&turn(&[thrower, imperial("E1", ""), second("F1", ""), second("F2", "")]))
    };
    assert!(matches!(crowd(imperial), Some(Command::Use(_, Target::Unit(_)))));
    assert!(matches!(crowd(rebel), Some(Command::Attack(_))));
}

#[test]
fn it_values_an_ability_that_a_user_composed() {
    let power = "on = 'instead'; targets.one = { group = 'enemies' }; what = [{ damage = 30 }]";
    let singer = rebel("A1", "Dune Song; Emplacement").with(|card| {
        card.customise(&card.abilities[0].clone(), |custom| custom.effects = effects(power));
    });
    for scene in turns(&turn(&[singer, imperial("H1", "")])) {
        assert_eq!(scene.hit_points(["H1"]), [20]);
    }
}

#[test]
fn a_healer_walks_to_a_wounded_ally() {
    let mut scene = turn(&[rebel("A1", "Heal 20").damage(0), rebel("E1", ""), imperial("Z20", "")]);
    scene.overrule(Override::HitPoints(scene.id("E1"), 10));
    for scene in turns(&scene) {
        assert_eq!(scene.hit_points(["E1"]), [30]);
    }
}

#[test]
fn it_spends_force_on_a_heavy_blow_and_keeps_it_on_a_scratch() {
    let jedi = imperial("H1", "Lightsaber Deflect").force(1).with(|card| card.hit_points = 100);
    let blow = |damage| hit(&[rebel("A1", "").damage(damage), jedi.clone()]);
    assert_eq!(next(&blow(60)), Some(Command::Pick(blow(60).id("H1"))));
    assert_eq!(Player::new(Level::Quick, 1).advise(&blow(10)).unwrap().why, Why::SavesForce);
}

#[test]
fn it_buys_a_longer_move_only_to_reach_a_target() {
    let jedi = || rebel("A1", "Melee Attack").force(3).damage(30);
    assert_eq!(next(&turn(&[jedi(), imperial("J1", "")])), Some(Command::ForceMove));
    for far_or_near in ["Z1", "E1"] {
        for scene in turns(&turn(&[jedi(), imperial(far_or_near, "")])) {
            assert_eq!(scene.unit("A1").force, 3);
        }
    }
}

#[test]
fn it_buys_no_longer_move_for_a_power_that_it_then_cannot_pay_for() {
    let gripper = rebel("A1", "Melee Attack; Force Grip").force(3);
    let hidden = map("walls = [[[0, 1], [8, 1]]]");
    for scene in turns(&turn_on(&hidden, &[gripper, imperial("H12", "").frail()])) {
        assert_eq!((scene.unit("A1").force, scene.hit_points(["H12"])), (3, [10]));
    }
}

#[test]
fn it_boosts_an_attack_when_that_defeats_the_target() {
    let target = imperial("B1", "").with(|card| (card.hit_points, card.cost) = (20, 20));
    let scene = shot(&[rebel("A1", "Lightsaber Precision").force(2), target]);
    let precision = Command::Use(AbilityKind::LightsaberPrecision.into(), Target::Nothing);
    assert_eq!(next(&scene), Some(precision));
}

#[test]
fn a_weak_ally_combines_fire_with_a_heavy_gun_and_an_equal_does_not() {
    let target = || imperial("H1", "").with(|card| (card.cost, card.defense) = (60, 22));
    let helped = |damage| shot(&[rebel("A1", "").damage(damage), target(), rebel("A4", "")]);
    assert_eq!(next(&helped(40)), Some(Command::Combine(helped(40).id("A4"))));
    assert_eq!(next(&helped(10)), None);
}

#[test]
fn it_takes_the_centre_when_that_scores() {
    let figures = [rebel("H10", ""), imperial("A1", "Emplacement; Melee Attack")];
    let map = map("walls = [[[1, 0], [1, 1], [0, 1]]]");
    let mut setup = setup(&map, &figures);
    setup.tournament_scoring = true;
    let mut scene = Scene::deployed(setup, &figures);
    scene.pass().initiative().activate("H10");
    for scene in turns(&scene) {
        assert!(scene.centre_zone().contains(&scene.place_of("H10").unwrap()));
    }
}

#[test]
fn it_does_not_make_for_the_centre_through_two_blows_that_together_defeat_it() {
    let guard = |start| imperial(start, "Emplacement; Melee Attack").with(|card| card.attack = 30);
    let leaves = |hit_points| {
        let runner = rebel("J10", "").damage(0).with(|card| card.hit_points = hit_points);
        let figures = [runner, guard("I10"), guard("I11")];
        let mut setup = setup(&map(""), &figures);
        setup.tournament_scoring = true;
        let mut scene = Scene::deployed(setup, &figures);
        scene.pass().initiative().activate("J10");
        turns(&scene).map(|scene| scene.place_of("J10") != Some(at("J10")))
    };
    assert_eq!([leaves(20), leaves(200)], [[false; 2], [true; 2]]);
}

#[test]
fn big_and_wary_figures_meet_behind_shut_doors() {
    let rooms = r#"format = 1
        terrain = ["................", "................", "................", "................"]
        walls = [[[5, 0], [5, 3]], [[11, 1], [11, 4]]]
        doors = [{ from = [5, 3], to = [5, 4] }, { from = [11, 0], to = [11, 1] }]"#;
    let rooms = MapFile::parse(rooms).unwrap().position;
    for abilities in ["", "Melee Attack", "Override", "Cloaked"] {
        let figures = [rebel("A1", abilities).large(), imperial("O3", abilities).large()];
        for level in Level::ALL {
            let game = Game::new(setup(&rooms, &figures)).unwrap();
            let ending = computer::play(game, [level; 2], 1, ROUND_LIMIT, |_| true).ending;
            assert!(ending.winner().is_some(), "{abilities}, {level:?}: {ending:?}");
        }
    }
}

#[test]
fn sides_that_cannot_meet_draw_at_the_round_limit_and_a_watcher_can_stop_a_game() {
    let parted =
        setup(&map("walls = [[[15, 0], [15, 20]]]"), &[rebel("A1", ""), imperial("Z1", "")]);
    let play = |steps| {
        let game = Game::new(parted.clone()).unwrap();
        computer::play(game, [Level::Quick; 2], 1, 3, |game| game.done() < steps)
    };
    let (drawn, stopped) = (play(usize::MAX), play(5));
    assert_eq!((drawn.ending, drawn.game.state().round), (Ending::RoundLimit, 4));
    assert_eq!((stopped.ending, stopped.game.done()), (Ending::Stopped, 5));
}

#[test]
fn on_a_mirrored_table_it_goes_either_way_equally_often() {
    let pillar = map("walls = [[[10, 6], [10, 13]]]");
    let scene = turn_on(
        &pillar,
        &[rebel("F10", "Melee Attack"), imperial("T10", "Emplacement; Melee Attack")],
    );
    let goes_north = |&seed: &u64| match Player::new(Level::Quick, seed).command(&scene) {
        Some(Command::Move { to: Square { y, .. }, .. }) => y < 9,
        other => panic!("{other:?}"),
    };
    let north = (0..100).filter(goes_north).count();
    assert!((35..=65).contains(&north), "{north} of 100");
}

/// The game's own first places are not the same from either end of a mirrored map.
#[test]
fn its_setup_does_not_depend_on_where_its_figures_first_stood() {
    let set_up = |shuffles: usize| {
        let (mut game, rng) = (starter_game(), &mut ChaCha8Rng::seed_from_u64(shuffles as u64));
        let squad: Vec<_> = game.state().squad(Side::Rebel).collect();
        for &unit in squad.iter().cycle().take(shuffles) {
            let at = *game.table().places(unit).choose(rng).unwrap();
            game.play(&Command::Place(unit, at)).unwrap();
        }
        let mut player = Player::new(Level::Quick, 1);
        while game.table().decision() == Decision::Deploy(Side::Rebel) {
            game.play(&player.command(game.table()).unwrap()).unwrap();
        }
        squad.iter().map(|&unit| game.state()[unit].space).collect::<Vec<_>>()
    };
    let unshuffled = set_up(0);
    for shuffles in 8..20 {
        assert_eq!(set_up(shuffles), unshuffled, "{shuffles}");
    }
}

#[test]
fn only_strong_plays_ahead_and_it_pauses_after_each_turn_of_that() {
    let figures = [rebel("A1", ""), rebel("A3", ""), imperial("H1", ""), imperial("H3", "")];
    let scene = phase_on(&map(""), &figures);
    let pauses = |level| {
        let mut player = Player::new(level, 1);
        let mut thought = pin!(player.think(&scene));
        (0..).take_while(|_| up_to_a_pause(thought.as_mut()).is_pending()).count()
    };
    // Either figure is played out twice, for two rounds of four turns.
    assert_eq!(Level::ALL.map(pauses), [0, 2 * 2 * 8]);
}

#[test]
fn a_seed_gives_one_game_and_another_seed_another() {
    let play = |seed| computer::play(starter_game(), [Level::Quick; 2], seed, 1, |_| true).game;
    let first = play(1);
    assert!(first == play(1) && first != play(2));
}

#[test]
fn games_between_random_squads_of_the_starter_cards_end_with_a_winner() {
    let library = Library::starter();
    for (seed, map) in (0..).zip(BuiltIn::battlefields()) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let squads = [(); 2].map(|()| squads::random(&library, 30, rng));
        let game = Game::new(Setup::new(&map.load().position, squads)).unwrap();
        let ending = computer::play(game, [Level::Quick; 2], seed, ROUND_LIMIT, |_| true).ending;
        assert!(matches!(ending, Ending::Over(_)), "seed {seed}: {ending:?}");
    }
}

/// With every ability, composed effects, and a person who overrules, undoes and plays at random.
#[test]
fn whatever_befalls_a_game_its_command_is_accepted_and_its_hint_can_be_worded() {
    let mut players = Level::ALL.map(|level| Player::new(level, 1));
    for seed in 0..10 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (mut game, mut dice) = (random::new_game(rng), Dice::seeded(seed));
        let player = &mut players[usize::from(seed % 5 == 0)];
        for _ in 0..100 {
            match rng.random_range(0..20) {
                0 => game.undo(),
                1 | 2 => _ = game.play(&random::wild(rng)),
                3 => _ = random::offered(&game, rng).map(|command| game.play(&command)),
                _ => {}
            }
            let command = match (player.advise(game.table()), game.table().decision()) {
                (Some(advice), _) => {
                    assert!(!words::hint(game.table(), &advice).to_string().contains('\n'));
                    advice.command
                }
                (None, Decision::Over(_)) => break,
                (None, _) => Command::Roll(dice.roll()),
            };
            game.play(&command).unwrap_or_else(|why| panic!("seed {seed}, {command:?}: {why:?}"));
        }
    }
}

#[test]
fn a_hint_is_one_line_with_its_reason() {
    let scene = turn(&[rebel("A1", "Emplacement"), imperial("H1", "").named("Guard")]);
    let advice = Player::new(Level::Strong, 1).advise(&scene).unwrap();
    let lines = Language::ALL.map(|language| {
        language.make_current();
        words::hint(&scene, &advice).to_string()
    });
    assert_eq!(lines[0], "Attack Guard. It is the best target: 55% to hit, for 10 damage.");
    assert_eq!(lines[1], "Atakuj: Guard. To najlepszy cel: 55% szans na trafienie, obrażenia 10.");
    assert!(lines[2].starts_with("Val Guard aan. Dit is het beste doelwit"));
}

#[test]
fn a_hint_to_move_warns_of_attacks_of_opportunity() {
    let scene = turn(&[rebel("B2", ""), imperial("A1", "").named("Guard")]);
    let advice = Advice { command: Command::move_to(at("F2")), why: Why::Safer };
    assert_eq!(
        words::hint(&scene, &advice).to_string(),
        "Move to F2. That leaves the enemy worse attacks. Attack of opportunity from Guard."
    );
}

#[test]
fn a_healer_is_not_said_to_have_a_target_in_reach() {
    let healer = rebel("A1", "Heal 20").damage(0);
    let mut scene = phase_on(&map(""), &[healer, rebel("B1", "").damage(0), imperial("Z20", "")]);
    scene.overrule(Override::HitPoints(scene.id("B1"), 10));
    for level in Level::ALL {
        let advice = Player::new(level, 1).advise(&scene).unwrap();
        assert_ne!(advice.why, Why::StrikesFirst);
    }
    let strong = Player::new(Level::Strong, 1).command(&scene);
    assert_eq!(strong, Some(Command::Activate(scene.id("A1"))));
}

#[test]
fn it_says_what_it_leaves_alone() {
    let scene = turn(&[rebel("A1", "Dune Song; !Stealth; Sniper"), imperial("H1", "Sniper")]);
    let said = |side| words::left_alone(scene.state(), &[side]).map(|it| it.to_string());
    let expected = "The computer leaves alone what is played by hand: Dune Song and Stealth.";
    assert_eq!(Side::ALL.map(said), [Some(expected.into()), None]);
}
