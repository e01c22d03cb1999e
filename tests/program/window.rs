//! The window, driven by clicks and keys with no display.

use coverline::map::{DoorState, Size};
use coverline::window::Launch;
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::driver::{ROOMS, Window, square};

#[test]
fn it_opens_on_a_ruling_and_then_rests() {
    let mut window = Window::new(Launch::default());
    assert!(window.says("In sight.") && window.says("is nearer"));
    window.harness.step();
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn the_ruling_follows_the_pointer_and_a_click_pins_it() {
    let mut window = Window::on(ROOMS);
    window.click("A2");
    window.hover("B5");
    assert!(window.says("No cover.") && window.says("Range 4."));
    window.click("G2");
    window.hover("B5");
    assert!(window.says("No line of sight.") && window.says("is shut: no figure is at it."));

    window.drag(&[[4.0, 1.5]]);
    assert_eq!(window.position().map.doors[0].state, DoorState::Open);
    assert!(
        window.says("Cover, +4: low objects at F2.")
            && window.says("Not a legal target: Imp 2 is nearer (4).")
    );
    window.press("Swap");
    assert!(window.says("No cover.") && window.says("Range 6."));
}

#[test]
fn squares_can_be_typed_or_reached_by_the_arrow_keys() {
    let mut window = Window::on(ROOMS);
    window.type_into("Attacker", "a1");
    window.type_into("Target", "D1");
    assert!(window.says("Range 3."));
    for key in [Key::ArrowLeft, Key::Enter, Key::ArrowUp, Key::ArrowLeft, Key::Enter] {
        window.key(Modifiers::NONE, key);
    }
    assert!(window.says("Adjacent, so no cover.") && window.says("Range 2."));
}

#[test]
fn the_arrow_keys_go_to_the_board_at_the_start_and_after_escape() {
    let mut window = Window::on(ROOMS);
    let keys = [Key::ArrowLeft, Key::ArrowLeft, Key::Enter, Key::ArrowUp, Key::ArrowUp];
    keys.into_iter().for_each(|key| window.key(Modifiers::NONE, key));
    assert!(window.says("Range 2."));
    let keys = [
        Key::Escape,
        Key::ArrowLeft,
        Key::Enter,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowRight,
    ];
    keys.into_iter().for_each(|key| window.key(Modifiers::NONE, key));
    assert!(window.says("Range 3."));
}

#[test]
fn tab_runs_from_left_to_right_through_the_modes_and_the_view_buttons() {
    let mut window = Window::new(Launch::default());
    for [first, next] in [["Referee", "Edit"], ["Zoom out", "Zoom in"]] {
        window.harness.get_by_label(first).focus();
        window.harness.run();
        window.key(Modifiers::NONE, Key::Tab);
        let [first, next] = [first, next].map(|label| window.harness.get_by_label(label));
        assert!(next.is_focused() && first.rect().right() < next.rect().left());
    }
}

#[test]
fn corners_are_offered_as_they_are_seen_in_a_turned_view() {
    let mut window = Window::on(ROOMS);
    window.click("A2");
    window.click("B5");
    let place =
        |window: &Window, corner| window.harness.get_by_label_contains(corner).rect().left();
    assert!(place(&window, "[0, 1]") < place(&window, "[0, 2]"));
    window.press("Turn the view");
    assert!(place(&window, "[0, 1]") > place(&window, "[0, 2]"));
}

#[test]
fn what_if_tries_a_square_without_moving_the_figure() {
    let mut window = Window::on(ROOMS);
    window.click("A2");
    window.click("B5");
    window.press("What if…");
    window.click("A4");
    assert!(
        window.says("Adjacent, so no cover.") && !window.harness.state().document().is_modified()
    );
}

#[test]
fn no_one_walks_up_to_a_door_and_shoots_through_it() {
    let mut window = Window::on(ROOMS);
    window.press("Move");
    window.click("A2");
    window.click("D2");
    assert!(window.says("Costs 3.") && window.says("It may still attack."));
    window.press("Make the move");
    assert_eq!(window.position().figures[0].at, square("D2"));
    window.press("Shoot");
    window.click("G2");
    assert!(window.says("No line of sight.") && window.says("is shut until this turn ends."));
    window.press("End turn");
    assert!(window.says("In sight."));
}

#[test]
fn a_safer_path_is_offered_and_waypoints_cost_the_real_route() {
    let open = r#"format = 1
terrain = [".....", ".....", "....."]
figures = [{ side = "rebel", at = "A2" }, { side = "imperial", at = "C3" }]"#;
    let mut window = Window::on(open);
    window.press("Move");
    window.click("A2");
    window.click("E2");
    assert!(window.says("Costs 4.") && window.says("Attack of opportunity from Imp 1."));
    window.press("Take the safer path: costs 6, no attack");
    assert!(window.says("Costs 6.") && window.says("No attack of opportunity."));
    window.click("E1");
    window.press("Go on from here");
    window.hover("A1");
    assert!(window.says("Costs 9.") && window.says("It takes the whole turn."));
}

#[test]
fn figures_are_dropped_dragged_changed_removed_and_brought_back() {
    let mut window = Window::on(ROOMS);
    let start = window.position().clone();
    window.press("+ Imperial");
    window.click("A1");
    window.key(Modifiers::NONE, Key::Escape);
    window.drag(&[[0.5, 0.5], [1.5, 0.5], [2.5, 0.5]]);
    window.drag(&[[2.5, 0.5], [0.5, 1.5]]);
    assert!(window.says("can't stand at A2"));
    window.click("C1");
    window.press("Change Imp 3");
    window.press("Large");
    assert_eq!(
        (window.position().figures[3].at, window.position().figures[3].size),
        (square("C1"), Size::Large)
    );
    window.key(Modifiers::NONE, Key::Delete);
    assert_eq!(window.position().figures.len(), 3);
    window.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.position().figures.len(), 4);
    (0..3).for_each(|_| window.key(Modifiers::COMMAND, Key::Z));
    assert_eq!(*window.position(), start);
}

#[test]
fn a_figure_is_named_in_its_context_menu_and_a_long_name_leaves_the_panel_in_place() {
    let mut window = Window::on(ROOMS);
    let place = |window: &Window| window.harness.get_by_label("Shoot").rect();
    let (before, pos, name) =
        (place(&window), window.at("B5"), "Warden of the outer gate ".repeat(2));
    window.harness.hover_at(pos);
    for pressed in [true, false] {
        let (button, modifiers) = (egui::PointerButton::Secondary, Modifiers::NONE);
        window.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.harness.run();
    window.harness.get_by_role_and_label(Role::TextInput, "Name").click();
    window.harness.run();
    window.harness.event(Event::Text(name.clone()));
    window.key(Modifiers::NONE, Key::Escape);
    assert_eq!(window.position().figures[2].name, name);
    for attacker in ["A2", "B5"] {
        window.key(Modifiers::NONE, Key::Escape);
        window.click(attacker);
        assert!(window.says("Warde") && place(&window) == before, "{attacker}");
    }
}

#[test]
fn a_turned_view_still_takes_clicks_on_the_right_squares() {
    let mut window = Window::on(ROOMS);
    window.press("Turn the view");
    window.press("Zoom in");
    assert!(window.at("A1").y < window.at("B1").y);
    window.click("A2");
    window.click("B5");
    assert!(window.says("Range 4."));
}

#[test]
fn a_room_with_a_door_is_drawn_saved_and_refereed() {
    let mut window = Window::new(Launch { edit: true, ..Launch::default() });
    window.drag(&[[2.0, 2.0], [4.0, 3.0], [7.0, 6.0]]);
    window.key(Modifiers::NONE, Key::D);
    window.drag(&[[7.0, 3.5]]);
    assert!(window.says("Untitled map*"));
    window.key(Modifiers::COMMAND, Key::S);
    window.answer_with("room");
    let saved = window.saved_map("room.toml");
    assert_eq!((saved.map.walls.iter().count(), saved.map.doors.len()), (17, 1));
    assert!(window.says("Saved as room.toml."));

    window.press("Referee");
    window.click("D4");
    window.click("K4");
    assert!(window.says("The door between G4 and H4 is shut"));
}

#[test]
fn bad_input_is_explained_and_the_position_is_kept() {
    let mut window = Window::on(ROOMS);
    let before = window.position().clone();
    window.computer.put("bad.toml", ROOMS.replace("[4, 5]", "[5, 5]"));
    window.key(Modifiers::COMMAND, Key::O);
    window.answer_with("bad.toml");
    assert!(window.says("bad.toml, line 3: The wall from [4, 0] to [5, 5] is slanted."));
    window.harness.event(Event::Paste("hello".into()));
    window.harness.run();
    assert!(window.says("The clipboard holds no map."));
    assert_eq!(*window.position(), before);
    window.harness.event(Event::Paste("format = 1\nterrain = [\"L\"]".into()));
    window.harness.run();
    assert_eq!(window.position().map.dimensions().count(), 1);
}

#[test]
fn unsaved_work_and_a_changed_file_are_asked_about() {
    let mut window = Window::on(ROOMS);
    window.drag(&[[4.0, 1.5]]);
    window.computer.put("map.toml", "# theirs");
    window.key(Modifiers::COMMAND, Key::N);
    window.press("Create");
    window.press("Save");
    assert!(window.says("The file has changed"));
    window.press("Cancel");
    assert_eq!(
        (window.file("map.toml").as_str(), window.position().map.doors.len()),
        ("# theirs", 1)
    );
    window.key(Modifiers::COMMAND, Key::S);
    window.press("Overwrite it");
    assert_eq!(window.saved_map("map.toml"), *window.position());
}

#[test]
fn the_next_start_offers_what_a_crash_left() {
    let mut window = Window::new(Launch { edit: true, ..Launch::default() });
    window.drag(&[[2.0, 2.0], [7.0, 6.0]]);
    let drawn = window.position().clone();
    let mut window = window.restart();
    window.press("Restore it");
    assert_eq!(*window.position(), drawn);
}

#[test]
fn every_overlay_and_the_audit_show() {
    let mut window = Window::on(ROOMS);
    window.click("A2");
    window.click("B5");
    for legend in [
        "Hidden until",
        "Clear from this corner",
        "Hidden until",
        "C3 now: B5.",
        "Best: ",
        "C3 is seen from",
        "Cost to C3: Rebel 0",
    ] {
        window.next_overlay();
        window.harness.hover_at(window.at("C3"));
        window.harness.run_steps(2);
        assert!(window.says(legend));
    }
    window.press("Edit");
    window.harness.get_by_label("Audit").click();
    window.harness.run_steps(2);
    assert!(window.says("Move cost to the enemy, Rebel: 0"));
    window.harness.get_by_label_contains("Move cost to the enemy, Rebel").click();
    window.harness.run_steps(2);
    assert!(window.says("The cheapest way, from"));
}

#[test]
fn a_legend_too_wide_for_the_window_takes_a_second_row_above_the_board() {
    let mut window = Window::on(ROOMS);
    window.harness.set_size(egui::vec2(800.0, 600.0));
    window.harness.run();
    window.click("A2");
    window.next_overlay();
    assert!(window.says("Hidden until"));
    let first = window.harness.get_by_label("Cover").rect();
    let last = window.harness.get_by_label_contains("Hidden until").rect();
    assert!(first.bottom() <= last.top(), "{first} {last}");
    assert!(last.bottom() <= window.harness.state().locate([0.0, 0.0]).y);
}

#[test]
fn the_threat_to_a_square_that_is_taken_is_not_called_none() {
    let mut window = Window::on(ROOMS);
    for _ in 0..4 {
        window.next_overlay();
    }
    window.harness.hover_at(window.at("A2"));
    window.harness.run_steps(2);
    assert!(window.says("There is no room to stand at A2."));
}

#[test]
fn the_modes_do_not_cover_the_overlay_list_in_a_narrow_window() {
    let mut window = Window::on(ROOMS);
    // In large text, since a smaller window has the layout of a phone.
    window.harness.ctx.set_zoom_factor(1.3);
    window.harness.run();
    window.harness.set_size(egui::vec2(620.0, 460.0));
    window.harness.run();
    let list = window.harness.get_by_role(Role::ComboBox).rect();
    assert!(list.right() <= window.harness.get_by_label("Referee").rect().left());
}

#[test]
fn each_rule_in_the_help_has_an_example_that_shows_it() {
    let mut window = Window::on(ROOMS);
    window.press("Help");
    for (topic, verdict) in [
        ("Sight", "No line of sight."),
        ("Cover", "Cover, +4: low objects at L3."),
        ("Legal targets", "Troop 4 is nearer (5)"),
        ("Doors", "is shut: no figure is at it."),
        ("Adjacent", "Adjacent, so no cover."),
        ("Moving", "Costs 7."),
        ("Opportunity", "Attack of opportunity from Troop 9."),
        ("Big figures", "It squeezes through"),
        ("Abilities", "it has Stealth."),
    ] {
        window.press(topic);
        assert!(window.says(verdict), "{topic}");
    }
    window.press("Shortcuts");
    assert!(window.says("Ctrl+Shift+Z"));
    window.key(Modifiers::NONE, Key::Escape);
    assert!(window.says("Click the attacker"));
}

#[test]
fn the_help_holds_the_licences() {
    let mut window = Window::on(ROOMS);
    window.press("Help");
    window.press("Licences");
    window.harness.get_by_label_contains("DejaVu").click();
    window.harness.run();
    let text = window.harness.get_by_label_contains("Permission is hereby granted").rect();
    assert!(text.left() > 900.0 && text.right() <= 1280.0, "{text}");
}

#[test]
fn the_language_is_chosen_from_a_menu_and_remembered() {
    let mut window = Window::new(Launch::default());
    window.press("View");
    window.press("Polski");
    assert!(window.says("Osłona, +4"));
    assert!(window.restart().says("Osłona, +4"));
}

#[test]
fn a_turn_remembers_its_move() {
    let mut window = Window::on(ROOMS);
    window.press("Move");
    ["A2", "D1", "D1", "A1"].into_iter().for_each(|name| window.click(name));
    assert!(window.says("Costs 7.") && window.says("only with a Force point"));
    assert!(window.says("Costs count on from A2: this turn has used 4."));
    ["B5", "C5", "C5"].into_iter().for_each(|name| window.click(name));
    assert!(window.says("End its turn first.") && window.position().figures[2].at == square("B5"));
    window.press("End turn");
    window.click("C5");
    assert_eq!(window.position().figures[2].at, square("C5"));
}

#[test]
fn a_typed_mistake_and_a_failed_save_stay_to_be_mended() {
    let mut window = Window::on(ROOMS);
    window.type_into("Attacker", "Z99");
    assert!(window.says("\"Z99\" is not on the map"));
    assert!(window.harness.get_by_role_and_label(Role::TextInput, "Target").is_focused());
    window.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.computer.fail_with(Some(std::io::ErrorKind::NotFound));
    window.answer_with("no/such.toml");
    assert!(window.says("It can't be saved") && window.says("Path of the file"));
}
