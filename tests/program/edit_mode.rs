//! The Edit mode's panel and board, driven by clicks and keys.

use coverline::map::{Side, Symmetry};
use coverline::window::Launch;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::driver::{ROOMS, Window};

fn editing() -> Window {
    Window::new(Launch { edit: true, ..Launch::default() })
}

#[test]
fn only_the_open_tab_acts_on_the_board() {
    for tab in ["Map", "Audit"] {
        let mut window = Window::on(ROOMS);
        let before = window.position().clone();
        window.press_all(["Edit", "Pit", tab]);
        window.click("C3");
        window.drag(&[[1.5, 1.5], [2.5, 3.5]]);
        assert_eq!(*window.position(), before, "{tab}");

        window.press_all(["Draw", "Select"]);
        window.drag(&[[3.5, 0.5], [5.5, 3.5]]);
        assert!(window.says("3 × 4 selected"));
        window.press(tab);
        assert!(!window.says("selected"), "{tab}");
        window.key(Modifiers::NONE, Key::Delete);
        assert_eq!(*window.position(), before, "{tab}");
    }
}

#[test]
fn a_tools_key_and_a_paste_open_the_draw_tab() {
    let mut window = Window::on(ROOMS);
    window.press_all(["Edit", "Audit"]);
    window.key(Modifiers::NONE, Key::P);
    assert!(window.says("Symmetry"));
    window.press("Map");
    window.harness.event(Event::Paste("format = 1\nterrain = [\"LL\"]".into()));
    window.harness.run();
    assert!(window.says("Symmetry") && window.says("2 × 1 selected"));
}

#[test]
fn an_overlay_stays_on_the_picked_figure_until_escape() {
    let mut window = Window::on(ROOMS);
    window.click("A2");
    for _ in 0..5 {
        window.next_overlay();
    }
    window.press("Edit");
    window.hover("B5");
    assert!(window.says("Best: "), "firing places need the picked attacker");
    window.key(Modifiers::NONE, Key::Escape);
    assert!(!window.says("Best: "));
}

#[test]
fn findings_follow_the_drawing() {
    let mut window = editing();
    let sealed = |window: &Window| window.harness.query_all_by_label_contains("H8:J10").count();
    window.drag(&[[7.0, 7.0], [10.0, 10.0]]);
    assert_eq!(sealed(&window), 1);
    window.press("Door");
    window.drag(&[[7.0, 8.5]]);
    assert_eq!(sealed(&window), 0);
}

#[test]
fn a_click_on_a_missing_setup_zone_makes_it_ready_to_paint() {
    let mut window = editing();
    window.harness.get_by_label_contains("Imperial").click();
    window.harness.run();
    window.click("C3");
    let zones = &window.position().map.zones;
    assert_eq!((zones.len(), zones[0].side, zones[0].squares.len()), (1, Some(Side::Imperial), 1));
}

#[test]
fn each_shape_is_one_undo_step() {
    let mut window = editing();
    window.drag(&[[2.0, 2.0], [9.0, 9.0]]);
    let before = window.position().clone();
    for buttons in
        [["Room", "Merge"], ["Round room", "Cut away"], ["Corridor", "Wider"], ["Mirror a half"; 2]]
    {
        window.press_all(buttons);
        window.drag(&[[5.0, 5.0], [12.0, 6.0], [13.0, 12.0]]);
        assert_ne!(*window.position(), before, "{buttons:?}");
        window.key(Modifiers::COMMAND, Key::Z);
        assert_eq!(*window.position(), before, "{buttons:?}");
    }
}

#[test]
fn a_shape_shows_while_it_is_dragged_and_escape_calls_it_off() {
    let mut window = Window::on("format = 1\nterrain = [\"#####\", \"#####\", \"#####\"]");
    let before = window.position().clone();
    window.press_all(["Edit", "Corridor", "Narrower"]);
    window.hover("B2");
    window.harness.drag_at(window.at("B2"));
    window.hover("D2");
    let floors = |window: &Window| window.harness.query_all_by_label("Floor").count();
    assert!(window.says("3 × 1"));
    assert_eq!(floors(&window), 2, "the tool, and the dug square in the status line");
    window.key(Modifiers::NONE, Key::Escape);
    assert_eq!((floors(&window), window.position()), (1, &before));
}

#[test]
fn symmetry_is_remembered_with_the_map() {
    let mut window = Window::on(ROOMS);
    window.press("Edit");
    window.key(Modifiers::NONE, Key::Y);
    window.key(Modifiers::COMMAND, Key::S);
    assert_eq!(window.saved_map("map.toml").map.symmetry, Symmetry::LeftRight);
    let mut window = Window::on(&window.file("map.toml"));
    window.press_all(["Edit", "Pit"]);
    window.click("A4");
    assert_eq!(crate::editor::rows(window.position())[3], "P.....P");
}

#[test]
fn the_panel_fits_a_small_screen_in_polish_at_the_largest_text() {
    let mut window = editing();
    window.press("Zone");
    window.click("C3");
    window.press_all(["View", "Polski"]);
    let screen = egui::vec2(1280.0, 720.0) / 1.3;
    window.harness.set_size(screen);
    window.harness.run();
    for tool in [Key::R, Key::C, Key::L, Key::V, Key::Z] {
        window.key(Modifiers::NONE, tool);
        let heading = window.harness.get_by_label_contains("prawdopodobn").rect();
        let finding = window.harness.get_by_label_contains("Brak strefy").rect();
        assert!(
            heading.bottom() + 40.0 <= screen.y && finding.right() <= screen.x - 8.0,
            "{tool:?}"
        );
    }
    window.press("Mapa");
    assert!(window.harness.get_by_label("↔ Odbij").rect().bottom() <= screen.y - 6.0);
}
