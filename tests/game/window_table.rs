//! A game's screen at a tournament table: what shows at a glance, what stays put, and the clock.

use std::time::Duration;

use coverline::game::tournament::Format;
use coverline::game::{Command, Outcome, UnitId};
use coverline::map::Side;
use coverline::platform::{Memory, Platform};
use egui::accesskit::Role;
use egui::{Key, OutputCommand, Rect, pos2};
use egui_kittest::kittest::Queryable;

use crate::scene::{self, Figure, Scene, at, imperial, rebel};
use crate::window::Window;

const MINUTE: Duration = Duration::from_secs(60);

pub fn rect(window: &Window, label: &str) -> Rect {
    window.0.get_by_label(label).rect()
}

pub fn press_with(window: &mut Window, part: &str) {
    window.0.get_by_label_contains(part).click();
    window.0.run();
}

/// The clock's whole minutes. The tests' platform lets a second pass whenever it is asked the time.
fn minutes(window: &Window, computer: &Memory) -> u64 {
    window.game().clock.unwrap().left(computer.now()).as_secs() / 60
}

pub fn twelve_a_side() -> Vec<Figure> {
    let starts = |column: char| (1..=12).map(move |row| &*format!("{column}{row}").leak());
    let rebels = starts('A').map(|start| rebel(start, "Twin Attack; Double Attack").force(2));
    rebels.chain(starts('K').map(|start| imperial(start, "Evade"))).collect()
}

#[test]
fn a_timed_tournament_game_is_played_to_its_result() {
    let computer = Memory::default();
    let mut window = Window::new(&computer);
    window.press("Game").press("Tournament 100").press("Start the game");
    computer.let_time_pass(10 * MINUTE);
    assert_eq!(minutes(&window, &computer), 60);
    window.press("Begin the first round").press("Rolled 15").press("Rolled 3");
    assert!(window.press("First: Outriders").shows("activation 1 of 1"));

    computer.let_time_pass(20 * MINUTE);
    press_with(&mut window, "Pause the clock");
    let paused = window.game().clock.unwrap();
    assert!(!paused.is_running() && (35..40).contains(&minutes(&window, &computer)));
    drop(window);
    computer.let_time_pass(600 * MINUTE);
    let mut window = Window::new(&computer);
    press_with(window.press("Game"), "Resume Outriders against Garrison");
    assert_eq!(window.game().clock, Some(paused));
    press_with(&mut window, "Start the clock");
    drop(window);
    computer.let_time_pass(40 * MINUTE);
    let mut window = Window::new(&computer);
    press_with(window.press("Game"), "Resume Outriders against Garrison");

    let place = |window: &Window, unit: UnitId| window.game().state()[unit].space.unwrap().at();
    let victim = window.game().state().squad(Side::Imperial).last().unwrap();
    let (square, cost) = (place(&window, victim), window.game().state()[victim].cost);
    window.press("Override").click(square).press("Defeat").press("Play");
    assert!(window.press("Time is up").shows("Round 1, the last"));
    while window.game().state().outcome.is_none() {
        assert_eq!(window.game().state().round, 1);
        match window.game().table().options()[0] {
            Command::Activate(unit) => window.click(place(&window, unit)),
            _ if window.asks() == "prompt-act" || window.asks() == "prompt-hold-door" => {
                window.key(Key::E)
            }
            _ => window.key(Key::E).key(Key::N),
        };
    }
    assert_eq!(window.game().state().outcome, Some(Outcome::AtTime(Side::Rebel)));
    assert!(!window.game().clock.unwrap().is_running());
    window.0.get_by_label("Copy the result").click();
    window.0.step();
    let text = format!(
        "Victory for Outriders, at time.\nOutriders: score {cost}, match points 2\n\
         Garrison: score 0, match points 0\nTournament game of 100 points, ended in round 1.\n"
    );
    assert_eq!(window.0.output().platform_output.commands, [OutputCommand::CopyText(text)]);
}

#[test]
fn either_side_can_concede_and_undoing_that_starts_the_clock_again() {
    let figures = [rebel("A1", ""), imperial("H1", "")];
    for (side, winner) in [("Rebel", Side::Imperial), ("Imperial", Side::Rebel)] {
        let mut game = Scene::deployed(scene::setup(&scene::map(""), &figures), &figures).game;
        game.clock = Format::tournament(100).clock();
        let mut window = Window::opening(&Memory::default(), "test.game", &game.text());
        window.press("Begin the first round").press("Match").press(&format!("Concede for {side}"));
        assert_eq!(window.game().state().outcome, Some(Outcome::ByConcession(winner)));
        assert!(window.shows("Start the clock") && window.press("Undo").shows("Pause the clock"));
    }
}

#[test]
fn the_die_grid_and_end_turn_never_move() {
    for text_size in [100, 130] {
        let computer = Memory::default();
        computer.put("/preferences/preferences.toml", format!("text_size = {text_size}"));
        let figures = twelve_a_side();
        let mut window =
            Window::opening(&computer, "test.game", &scene::deployed(&figures).game.text());
        assert_eq!((window.0.ctx.zoom_factor() * 100.0).round(), text_size as f32);
        let places = |window: &Window| {
            ["Rolled 1", "Rolled 20", "Roll for me", "End turn", "Play", "Board"]
                .map(|it| rect(window, it))
        };
        let (first, mut asked) = (places(&window), Vec::new());
        assert!(first[3].bottom() <= 720.0);
        for input in [
            "Begin the first round",
            "Rolled 15",
            "Rolled 3",
            "First: Rebel",
            "A1: Hit",
            "K1: Hit",
            "Combine fire: A2",
            "Rolled 19",
            "Rolled 3",
            "Rolled 2",
            "Keep the roll",
            "Override",
            "Measure",
            "Play",
            "End turn",
            "Match",
            "Concede for Rebel",
        ] {
            if input.ends_with(": Hit") {
                press_with(&mut window, input)
            } else {
                _ = window.press(input)
            }
            assert_eq!(places(&window), first, "after {input} at {text_size}%");
            asked.push(window.asks());
        }
        for kind in [
            "prompt-act",
            "prompt-attack",
            "prompt-save",
            "prompt-reroll-attack",
            "outcome-concession",
        ] {
            assert!(asked.contains(&kind), "{kind}");
        }
    }
}

#[test]
fn twelve_figures_a_side_show_in_mid_attack_with_no_scrolling() {
    let figures = twelve_a_side();
    let mut window = Window::playing(&Memory::default(), &figures);
    window.click(at("A1")).key(Key::E).click(at("A2")).click(at("K2"));
    window.write("19\n").write("3\n");
    let board = rect(&window, "Board");
    let strip = Rect::from_min_max(pos2(0.0, rect(&window, "Game").bottom()), board.right_top());
    let mut seen: Vec<Rect> = Vec::new();
    for Figure { start, card, .. } in &figures {
        let (hit_points, state) = match *start {
            "A1" => (50, "activated"),
            "A2" => (50, "acting"),
            "K2" => (40, "yet to act"),
            _ => (50, "yet to act"),
        };
        let entry = rect(
            &window,
            &format!("{start}: Hit Points {hit_points}, Force {}, {state}", card.force),
        );
        assert!(
            strip.contains_rect(entry) && !seen.iter().any(|it| it.intersects(entry)),
            "{start}"
        );
        seen.push(entry);
    }
    let panel =
        Rect::from_min_max(pos2(board.right(), 0.0), pos2(1280.0, rect(&window, "Rolled 1").top()));
    for label in [
        "Round 1",
        "activation 2 of 2",
        "attack 2 of 4",
        "K2: Hit Points 40. A hit leaves 30. That is before Evade.",
    ] {
        assert!(panel.contains_rect(rect(&window, label)), "{label}");
    }
    assert!(strip.contains_rect(rect(&window, "Imperial: score 0")));
}

#[test]
fn a_label_is_used_in_the_games_words_and_can_be_changed_for_good() {
    let computer = Memory::default();
    let figures = [
        rebel("A1", "").named("Princess Leia"),
        imperial("H1", "").named("Darth Vader, Dark Jedi").frail(),
    ];
    let mut window = Window::playing(&computer, &figures);
    assert!(window.click(at("A1")).click(at("H1")).shows("Leia attacks Vader."));
    assert!(window.shows("Vader: Hit Points 10. A hit defeats it."));
    assert!(window.press("Label").write("Boss\n").shows("Boss attacks Vader."));
    let mut window = Window::new(&computer);
    press_with(window.press("Game"), "Resume");
    assert!(window.shows("Boss attacks Vader."));
    assert!(window.press("Label").write("Vader\n").shows("Vader attacks Vader 1."));
}

#[test]
fn an_override_adds_a_figure_corrects_a_score_rolls_a_save_and_gives_an_ability() {
    let mut window = Window::playing(&Memory::default(), &[rebel("A1", ""), imperial("H1", "")]);
    window.press("Override").press("Correct a score").press("Imperial +5").press("Imperial -1");
    assert!(window.shows("Imperial: score 4"));
    window.press("Correct a score").press("Add a figure");
    window.0.get_by_role_and_label(Role::Button, "Imperial").click();
    window.0.run();
    let card = coverline::roster::Library::starter().cards[0].clone();
    window.press(&card.label().to_string()).click(at("M5")).press("Add a figure");
    let added = &window.game().state()[UnitId(2)];
    assert_eq!(
        (added.side, added.cost, added.space),
        (Side::Imperial, card.cost, Some(at("M5").into()))
    );

    window.click(at("A1")).press("A bonus or an ability").press("Ability").write("twin");
    assert!(
        window.press("for this round").game().table().has(UnitId(0), scene::kind("Twin Attack"))
    );
    window.press("A bonus or an ability").press("A save").press("Damage if failed +10");
    assert!(window.press("Roll the save").shows("A1 needs a save of 11."));
    assert!(window.press("Rolled 10").shows("Override: A1 fails a save with 10."));
    assert_eq!(
        (window.game().state()[UnitId(0)].hit_points, window.asks()),
        (40, "prompt-activate")
    );
}

#[test]
fn doors_are_picked_on_the_board_and_have_no_buttons() {
    let map =
        scene::map("doors = [{ from = [4, 0], to = [4, 1] }, { from = [4, 4], to = [4, 5] }]");
    let figures = [rebel("A1", "Override"), imperial("H9", "")];
    let mut window = Window::opening(
        &Memory::default(),
        "test.game",
        &scene::phase_on(&map, &figures).game.text(),
    );
    assert!(!window.click(at("A1")).press("End turn").shows("between"));
    let holds = &window.press("Hold it shut").click(at("D5")).game().state().holds;
    assert_eq!((holds[0].door.0, holds[0].open), (1, false));
    window.press("Override").key(Key::Escape).press("Override").click(at("E1")).press("open");
    assert_eq!(window.game().state().doors[0].fixed, Some(true));
}

#[test]
fn a_notice_keeps_off_a_dialogs_controls() {
    let computer = Memory::default();
    computer.put("/data/cards.toml", "format = 1\n[[cards]]\nname = ");
    let mut window = Window::new(&computer);
    window.press("Game").press("Edit the Rebel squad");
    let (notice, heading) = (rect(&window, "Dismiss"), rect(&window, "Squad builder"));
    assert!(notice.bottom() <= heading.bottom() + 10.0, "{notice:?} {heading:?}");
}
