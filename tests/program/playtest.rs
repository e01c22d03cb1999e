//! The editor's Playtest tab.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::driver::Window;

const HALL: &str = r#"format = 1
terrain = ["..........", "..........", "..........", "..........", ".........."]
"#;

fn about_to_play(map: &str, games: &str) -> Window {
    let mut window = Window::on(map);
    window.press_all(["Edit", "Playtest"]);
    window.harness.get_by_role_and_label(egui::accesskit::Role::SpinButton, "Games").focus();
    window.harness.run();
    window.key(Modifiers::COMMAND, Key::A);
    window.harness.event(egui::Event::Text(games.into()));
    window.key(Modifiers::NONE, Key::Enter);
    window
}

#[test]
fn a_playtest_reports_opens_its_games_and_goes_stale_with_an_edit() {
    let mut window = about_to_play(HALL, "2");
    window.press("Play");
    assert!(window.says("No difference found") && window.says("Games: 2."));
    assert!(window.says("This is computer play") && !window.says("Stale"));
    window.press("Never used");
    assert!(window.says("Squares that no figure stood on"));

    window.harness.get_all_by_label_contains(", round ").last().unwrap().click();
    window.harness.run();
    assert!(window.says("The squads are set up."));
    window.press("Next turn");
    assert!(window.says("Turn 1 of") && window.says("Round 1"));
    window.press_all(["To the end", "← Back", "Draw"]);

    window.key(Modifiers::NONE, Key::P);
    window.click("E1");
    window.press("Playtest");
    assert!(window.says("Stale"));
    window.harness.get_all_by_label_contains(", round ").last().unwrap().click();
    window.harness.run();
    assert!(window.says("The squads are set up.") && window.says("Stale"));
    window.key(Modifiers::COMMAND, Key::Z);
    assert!(!window.says("Stale"));
}

#[test]
fn a_playtest_can_be_stopped() {
    let mut window = about_to_play(HALL, "10000");
    window.computer.hold_work();
    for button in ["Play", "Stop"] {
        window.harness.get_by_label(button).click();
        window.harness.run_steps(2);
    }
    while window.computer.run_next() {}
    window.harness.run();
    assert!(window.harness.query_by_label("Play").is_some() && !window.says("Games: "));
}

#[test]
fn a_map_whose_sides_cannot_meet_says_so() {
    let mut window = about_to_play(&format!("{HALL}walls = [[[5, 0], [5, 5]]]"), "2");
    window.press("Play");
    assert!(window.says("The sides can't meet"));
}
