//! Ways to lose work in the window, each of which must end in a question or a notice instead.

use std::io::{Cursor, ErrorKind};
use std::path::Path;

use coverline::files::BuiltIn;
use coverline::game::{Game, Setup};
use coverline::grid::Dimensions;
use coverline::map::Side;
use coverline::platform::{Memory, Picked};
use coverline::roster::{Library, SquadLibrary};
use coverline::slices::without_pausing;
use coverline::storage::{self, games};
use coverline::window::Launch;
use egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;

use crate::driver::{ROOMS, Window};
use crate::harness;

const SQUADS: &str = "/data/squads.toml";

impl Window {
    /// Presses the close button, and returns what the window asked of the system.
    fn close(&mut self) -> Vec<ViewportCommand> {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.harness.step();
        let asked = self.harness.output().viewport_output[&ViewportId::ROOT].commands.clone();
        self.harness.run_steps(2);
        asked
    }

    fn closes(&mut self) -> bool {
        self.close().contains(&ViewportCommand::Close)
    }

    fn squads(&self) -> SquadLibrary {
        storage::open(&self.computer, SQUADS.as_ref()).unwrap().value
    }

    fn start_tracing(&mut self) {
        let (sheet, mut png) =
            (image::RgbImage::from_pixel(340, 220, [235; 3].into()), Cursor::new(Vec::new()));
        sheet.write_to(&mut png, image::ImageFormat::Png).unwrap();
        self.open("scan.png", png.into_inner());
        self.press("Trace the outlines");
    }
}

fn new_game() -> String {
    Game::new(Setup::new(&BuiltIn::STATION.load().position, Library::starter_squads()))
        .unwrap()
        .text()
}

fn in_the_lobby(computer: &Memory) -> Window {
    let mut window = Window::start(computer, Launch::default());
    window.press("Game");
    window
}

#[test]
fn undo_acts_on_the_tracing_and_in_help_on_nothing() {
    let mut window = Window::on(ROOMS);
    window.drag(&[[4.0, 1.5]]);
    window.key(Modifiers::COMMAND, Key::S);
    let saved = window.position().clone();
    window.key(Modifiers::NONE, Key::F1);
    window.key(Modifiers::COMMAND, Key::Z);
    window.start_tracing();
    window.click("B2");
    window.press("Pit");
    assert!(window.says("one square of terrain"));
    for _ in 0..3 {
        window.key(Modifiers::COMMAND, Key::Z);
    }
    assert!(!window.says("one square of terrain") && *window.position() == saved);
    window.press("Use this map");
    assert_eq!(
        (window.position().map.dimensions(), window.saved_map("map.toml")),
        (Dimensions::STANDARD, saved)
    );
}

#[test]
fn every_way_out_of_a_tracing_asks_and_enter_stays() {
    let ways: [fn(&mut Window); 5] = [
        |window| window.press("Cancel"),
        |window| assert!(!window.closes()),
        |window| window.open("other.toml", ROOMS),
        |window| window.open("other.game", new_game()),
        |window| {
            window.harness.event(Event::Paste(ROOMS.into()));
            window.harness.run();
        },
    ];
    let mut window = Window::new(Launch::default());
    window.start_tracing();
    for way in ways {
        way(&mut window);
        assert!(window.says("is not a map yet"));
        window.key(Modifiers::NONE, Key::Enter);
        assert!(window.says("Check the map") && !window.says("is not a map yet"));
    }
    window.press_all(["Cancel", "Give it up"]);
    assert!(window.says("In sight."));
}

#[test]
fn a_minimised_window_comes_back_to_ask_and_with_nothing_unsaved_it_closes() {
    let mut window = Window::on(ROOMS);
    window.drag(&[[4.0, 1.5]]);
    let asked = window.close();
    assert!(
        asked.contains(&ViewportCommand::CancelClose)
            && asked.contains(&ViewportCommand::Minimized(false))
    );
    window.press("Save");
    assert_eq!(window.saved_map("map.toml"), *window.position());
    assert!(!window.restart().says("Unsaved work was found"));
    assert!(Window::on(ROOMS).closes());
}

#[test]
fn quitting_waits_for_a_write_that_is_under_way() {
    let mut window = in_the_lobby(&Memory::default());
    window.press_all(["Edit the Rebel squad", "Empty the squad", "Done"]);
    window.computer.hold_work();
    window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.harness.run_steps(3);
    assert!(!window.closes() && window.says("are being written"));
    window.computer.fail_with(Some(ErrorKind::StorageFull));
    while window.computer.run_next() {}
    window.harness.run_steps(3);
    assert!(window.says("\"Your squads\" has changes that are not saved."));
}

#[test]
fn a_text_with_no_figure_in_it_is_refused_and_a_list_can_be_undone() {
    let mut window = in_the_lobby(&Memory::default());
    for text in ["", "milk\neggs"] {
        window.open("shopping.txt", text);
        assert!(window.says("the squads stay as they are") && !window.says("Empty the squad"));
    }
    assert!(!window.computer.files().contains_key(Path::new(SQUADS)));
    let [starter, _] = Library::starter_squads();
    window.open("list.txt", &starter.cards[0].name);
    window.key(Modifiers::NONE, Key::Escape);
    assert_eq!(window.squads().seated(Side::Rebel).unwrap().cards.len(), 1);
    window.press("Undo");
    assert_eq!(window.squads(), SquadLibrary::starter());
}

#[test]
fn game_mode_opens_a_map_and_a_card_table_in_a_text_file() {
    let mut window = in_the_lobby(&Memory::default());
    window.open("rooms.toml", ROOMS);
    assert_eq!(window.position().map.doors.len(), 1);
    window.open(
        "cards.txt",
        "name\tfaction\tcost\thp\tdef\tatk\tdmg\nMoss Ranger\tRebel\t9\t10\t12\t4\t10",
    );
    assert!(window.file("/data/cards.toml").contains("Moss Ranger"));
}

#[test]
fn a_game_whose_file_has_changed_is_asked_about_like_a_map() {
    let mut window = Window::new(Launch::default());
    window.open("ours.game", new_game());
    window.press("Begin the first round");
    window.computer.put("ours.game", "theirs");
    window.key(Modifiers::COMMAND, Key::S);
    window.press_all(["Save as a copy…", "Save"]);
    assert_eq!(window.file("ours.game"), "theirs");
    assert!(
        Game::parse(&window.file("ours-2.game")).unwrap()
            == *window.harness.state().game().unwrap()
    );
}

#[test]
fn two_windows_that_resume_one_game_both_keep_theirs() {
    let computer = Memory::default();
    in_the_lobby(&computer).press_all(["Start the game", "Begin the first round"]);
    let mut windows = [in_the_lobby(&computer), in_the_lobby(&computer)];
    for (window, roll) in windows.iter_mut().zip(["Rolled 3", "Rolled 17"]) {
        window.press_all(["Resume Outriders against Garrison, round 1", roll]);
    }
    assert!(windows[1].says("both versions are kept"));
    let (kept, _) = without_pausing(games::earlier::<Game>(&computer));
    for window in windows {
        assert!(kept.iter().any(|it| Some(&it.value) == window.harness.state().game()));
    }
}

#[test]
fn two_windows_that_edit_one_squad_both_keep_theirs() {
    let computer = Memory::default();
    let mut windows = [in_the_lobby(&computer), in_the_lobby(&computer)];
    for (window, name) in windows.iter_mut().zip(["First", "Second"]) {
        window.press("Edit the Rebel squad");
        window.type_into("Squad name", name);
    }
    // Undo in one window leaves the other's squad alone.
    windows[1].press_all(["Undo the change to the squad", "Redo the change to the squad"]);
    let mut next = in_the_lobby(&computer);
    next.press("Choose the Rebel squad: Second");
    assert!(next.says("First (Rebel, 100)") && next.says("Second (Rebel, 100)"));
    assert_eq!(next.squads().squads().len(), 3);
}

#[test]
fn what_cannot_be_read_at_the_start_is_reported_over_any_map_and_then_kept_aside() {
    for damaged in ["format = 1\n[[cards]]\nname = ", "format = 2"] {
        let computer = Memory::default();
        computer.put(SQUADS, damaged);
        computer.put("/preferences/preferences.toml", "text_size = 115.0");
        computer.put("/data/recovery/map.autosave", damaged);
        computer.put("map.toml", ROOMS);
        let mut window = Window::start(&computer, harness::opening("map.toml"));
        assert!(["squads.toml", "text_size", "map.autosave"].iter().all(|it| window.says(it)));
        window.key(Modifiers::NONE, Key::Enter);
        window.press_all(["Game", "Edit the Rebel squad", "Empty the squad"]);
        assert!(window.says("squads.unreadable.toml"));
        assert_eq!(window.file("/data/squads.unreadable.toml"), damaged);
        assert_eq!(window.file("/data/recovery/map.unreadable.autosave"), damaged);
    }
}

#[test]
fn a_game_that_could_not_be_autosaved_is_asked_about_from_any_mode() {
    let mut window = in_the_lobby(&Memory::default());
    window.computer.fail_with(Some(ErrorKind::StorageFull));
    window.press_all(["Start the game", "Begin the first round", "File", "Leave the game"]);
    assert!(window.says("\"Outriders against Garrison\" has changes"));
    window.press_all(["Cancel", "Referee"]);
    assert!(!window.closes());
    window.computer.fail_with(None);
    window.press("Save");
    window.answer_with("ours");
    assert_eq!(Game::parse(&window.file("ours.game")).unwrap().state().round, 1);
}

#[test]
fn a_half_typed_card_and_a_pasted_list_are_asked_about() {
    for (button, text) in [("New card…", "Moss Ranger"), ("Paste a list", "2x Scout")] {
        let mut window = in_the_lobby(&Memory::default());
        window.press_all(["Edit the Rebel squad", button]);
        window.harness.event(Event::Text(text.into()));
        window.harness.run();
        window.key(Modifiers::NONE, Key::Escape);
        window.key(Modifiers::NONE, Key::Escape);
        assert!(!window.closes() && window.says("The squad builder holds"));
    }
}

#[test]
fn only_one_prompt_asks_for_a_file_and_a_name_with_a_dot_gets_its_ending() {
    let mut window = Window::on(ROOMS);
    window.computer.provide_file_dialog();
    window.drag(&[[4.0, 1.5]]);
    window.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.harness.key_press(Key::Escape);
    window.harness.run_steps(3);
    assert!(window.harness.query_by_label("Path of the file").is_none() && !window.closes());
    assert!(window.computer.answer_file_dialog(Picked::Path("/Tom vs. Ann".into())));
    window.harness.run();
    assert_eq!(window.saved_map("Tom vs. Ann.toml"), *window.position());

    // The system did not ask about replacing the name with its ending, so we do.
    window.computer.put("Level 1.5.toml", "theirs");
    window.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.harness.run_steps(3);
    window.computer.answer_file_dialog(Picked::Path("/Level 1.5".into()));
    window.harness.run();
    assert!(window.says("exists already") && window.file("Level 1.5.toml") == "theirs");
}

#[test]
fn backspace_deletes_a_selection() {
    let mut window = Window::on(ROOMS);
    window.press_all(["Edit", "Select"]);
    window.drag(&[[4.5, 0.5], [6.5, 2.5]]);
    window.key(Modifiers::NONE, Key::Backspace);
    assert!(window.harness.state().document().text().contains(r#"".......","#));
    assert!(!window.harness.state().document().text().contains('L'));
}
