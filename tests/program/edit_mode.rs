//! The Edit mode's panel and board, driven by clicks and keys.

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
