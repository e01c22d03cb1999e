//! A judge walks up to the table: how few inputs a ruling takes, and what it shows.

use coverline::files::BuiltIn;
use coverline::map::{DoorState, Side};
use coverline::scene::{Ink, Shape, square_at};
use coverline::window::Launch;
use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::driver::{ROOMS, Window, square};

#[derive(Clone, Copy)]
enum Input {
    Press(&'static str),
    Click(&'static str),
}
use Input::{Click, Press};

const ON_THE_MARKET: [Input; 2] = [Press("Maps"), Press("New position on Dust market")];

impl Window {
    fn give(&mut self, inputs: &[Input]) {
        for &input in inputs {
            match input {
                Press(label) => self.press(label),
                Click(square) => self.click(square),
            }
        }
    }

    fn undo(&mut self) {
        self.key(Modifiers::COMMAND, Key::Z);
    }

    fn marks(&self) -> Vec<Shape> {
        self.harness.state().marks().unwrap().shapes().cloned().collect()
    }

    /// The numbers that are written on each of `squares`.
    fn numbers_on(&self, squares: &str) -> String {
        let marks = self.marks();
        let number = |name| {
            let written = marks.iter().rev().find_map(|shape| match shape {
                Shape::Text { centre: at, text, .. } if square_at(*at) == square(name) => {
                    Some(text.as_str())
                }
                _ => None,
            });
            written.unwrap_or("-")
        };
        squares.split(' ').map(number).collect::<Vec<_>>().join(" ")
    }

    fn is_lit(&self, name: &str) -> bool {
        self.marks().contains(&Shape::area(square(name).into(), 0.0, Ink::Accent.faded(0.45)))
    }

    fn point_at_the_words(&mut self, words: &str) {
        self.harness.get_by_role_and_label(Role::Link, words).hover();
        self.harness.run();
    }
}

/// The example, with a figure dropped on it and a door held open.
fn on_a_scratch_position() -> Window {
    let mut window = Window::new(Launch::default());
    window.give(&[Press("+ Rebel"), Click("B2")]);
    window.key(Modifiers::NONE, Key::Escape);
    window.drag(&[[10.0, 5.5]]);
    assert!(window.position().map.doors.iter().any(|door| door.state == DoorState::Open));
    window
}

#[test]
fn a_fresh_position_on_any_map_is_two_inputs_from_any_state_and_can_be_undone() {
    let states: [&[Input]; 6] = [
        &[],
        &[Press("Move"), Click("K9"), Click("L9"), Click("L9")],
        &[Press("Help")],
        &[Press("Edit")],
        &[Press("Game")],
        &[Press("Game"), Press("Start the game")],
    ];
    for (state, map) in states.into_iter().zip(BuiltIn::ALL.into_iter().cycle()) {
        let mut window = on_a_scratch_position();
        window.give(state);
        let (scratch, game) = (window.position().clone(), window.harness.state().game().cloned());
        window.press_all(["Maps", &format!("New position on {}", map.name)]);
        assert!(window.position().map.name == map.name && window.position().figures.is_empty());
        assert!(!window.says("Save your changes?") && window.says("Click squares to drop figures"));
        assert!(window.harness.state().game() == game.as_ref());
        window.press("Undo");
        assert_eq!(*window.position(), scratch);
        window.press("Redo");
        assert!(window.position().map.name == map.name && window.position().figures.is_empty());
    }
}

#[test]
fn on_the_same_map_it_is_one_input_and_one_step() {
    let mut window = on_a_scratch_position();
    let scratch = window.position().clone();
    window.press("New position");
    assert!(window.position().figures.is_empty());
    assert_eq!(window.position().map, BuiltIn::STATION.load().position.map);
    window.undo();
    assert_eq!(*window.position(), scratch);
}

#[test]
fn a_dispute_of_five_figures_is_set_up_and_ruled_in_ten_inputs() {
    let mut window = on_a_scratch_position();
    let inputs: [Input; 10] = [
        Press("Maps"),
        Press("New position on Station deck"),
        Click("K9"),
        Click("M13"),
        Press("+ Imperial"),
        Click("Q8"),
        Click("V10"),
        Click("U13"),
        Click("K9"),
        Click("V10"),
    ];
    window.give(&inputs);
    let sides: Vec<Side> = window.position().figures.iter().map(|figure| figure.side).collect();
    assert_eq!(sides, [[Side::Rebel; 2].as_slice(), &[Side::Imperial; 3]].concat());
    window.hover("A1");
    assert!(window.says("Range 12.") && window.says("Not a legal target: Imp 1 is nearer (7)."));
}

#[test]
fn a_map_that_was_drawn_on_or_pasted_is_still_asked_about() {
    let mut drawn = Window::on(ROOMS);
    drawn.press("Edit");
    drawn.drag(&[[0.0, 3.0], [2.0, 5.0]]);
    let mut pasted = Window::new(Launch::default());
    pasted.harness.event(egui::Event::Paste(ROOMS.into()));
    pasted.harness.run();
    for mut window in [drawn, pasted] {
        let work = window.position().clone();
        window.give(&ON_THE_MARKET);
        assert!(window.says("Save your changes?"));
        window.press("Cancel");
        assert_eq!(*window.position(), work);
    }
}

#[test]
fn work_after_a_fresh_position_is_never_set_aside() {
    let mut window = on_a_scratch_position();
    window.give(&ON_THE_MARKET);
    window.undo();
    window.press("Edit");
    window.drag(&[[12.0, 19.0], [15.0, 21.0]]);
    let work = window.position().clone();
    window.key(Modifiers::COMMAND, Key::Y);
    assert!(*window.position() == work && window.harness.state().document().is_modified());
}

#[test]
fn a_fresh_position_on_a_file_cannot_be_saved_over_its_figures_unasked() {
    let mut window = Window::new(Launch::default());
    window.computer.put("/club/rooms.toml", ROOMS);
    window.press_all(["Maps", "Add a folder…"]);
    window.type_into("Path of the folder", "/club");
    window.press("New position on rooms");
    assert!(window.position().figures.is_empty() && window.position().map.doors.len() == 1);
    window.key(Modifiers::COMMAND, Key::S);
    assert!(window.says("Path of the file") && window.file("/club/rooms.toml") == ROOMS);
}

const TWO_ENEMIES: &str = r#"format = 1
terrain = [".......L."]
figures = [
  { name = "Darth Maur, Exile", side = "imperial", at = "A1" },
  { name = "Captain Odo Brandt", side = "rebel", at = "D1" },
  { name = "Garrison Officer", side = "imperial", at = "I1" },
]"#;

#[test]
fn the_range_is_counted_out_to_the_target_and_to_the_nearer_enemy() {
    let mut window = Window::on(TWO_ENEMIES);
    window.give(&[Click("D1"), Click("I1")]);
    assert!(window.says("Not a legal target: Maur is nearer (3)."));
    assert_eq!(window.numbers_on("B1 C1 E1 F1 G1 H1"), "2 1 1 2 3 4");
    // The last of each is at the foot of its figure's square, where the token leaves room.
    assert_eq!(window.numbers_on("B2 J2"), "3 5");

    // An enemy without cover is legal at any range.
    window.give(&[Click("D1"), Click("A1")]);
    assert_eq!(window.numbers_on("B1 C1 E1"), "- - -");
}

#[test]
fn pointing_at_a_name_or_a_square_in_a_sentence_lights_it() {
    let mut window = Window::on(TWO_ENEMIES);
    window.type_into("Attacker", "odo");
    window.type_into("Target", "Officer");
    assert!(!window.is_lit("A1") && !window.is_lit("H1"));
    window.point_at_the_words("Maur");
    assert!(window.is_lit("A1") && !window.is_lit("H1"));
    window.point_at_the_words("H1");
    assert!(window.is_lit("H1") && !window.is_lit("A1"));
}

#[test]
fn the_window_names_a_reading_for_a_shot_and_for_a_move() {
    let mut window = Window::on(TWO_ENEMIES);
    window.give(&[Click("D1"), Click("I1")]);
    assert!(!window.says("Rests on a reading"));
    window.drag(&[[3.5, 0.5], [4.0, 0.5], [4.5, 0.5]]);
    assert!(window.says("Rests on a reading: a tie for nearest."));

    let mut window = Window::on("format = 1\nterrain = ['.P.', 'P..']");
    window.give(&[Press("Move"), Click("A1"), Click("B2")]);
    assert!(window.says("Rests on a reading: a diagonal past enemies or pits."));
}

#[test]
fn a_door_is_set_from_the_panel_by_picking_a_square_at_it() {
    let mut window = Window::on(ROOMS);
    window.give(&[Click("A1"), Press("Doors")]);
    assert!(!window.says("between D2 and E2"));
    window.click("D2");
    window.press("between D2 and E2 auto: shut");
    assert_eq!(window.position().map.doors[0].state, DoorState::Open);
}

#[test]
fn a_typed_label_that_is_a_square_too_means_the_figure_and_says_so() {
    let mut window = Window::on(
        "format = 1\nterrain = ['....................', '....................']\nfigures = [\
         { name = 'Scout', side = 'imperial', at = 'A1' }, \
         { name = 'R2-D2', side = 'rebel', at = 'D1' }]",
    );
    window.type_into("Attacker", "Scout");
    window.type_into("Target", "r2");
    assert!(window.says("Range 3.") && window.says("R2 is taken for the figure at D1."));
    window.type_into("Target", "Q2");
    assert!(window.says("Range 17.") && !window.says("is taken for"));
    window.press("Move");
    window.type_into("To", "R2");
    assert!(window.says("Costs 18") && !window.says("is taken for"));
}
