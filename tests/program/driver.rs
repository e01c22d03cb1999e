//! Clicks and keys for a window whose computer is in memory.

use coverline::grid::Square;
use coverline::map::Position;
use coverline::platform::{Memory, Platform};
use coverline::storage::open_map;
use coverline::window::{App, Launch};
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::harness;

pub struct Window {
    pub harness: Harness<'static, App>,
    pub computer: Memory,
}

/// Two rooms and a door, with a Rebel at A2 and Imperials at G2 and B5.
pub const ROOMS: &str = r#"format = 1
terrain = [".......", ".....L.", ".......", ".......", "......."]
walls = [[[4, 0], [4, 5]]]
doors = [{ from = [4, 1], to = [4, 2] }]
figures = [{ side = "rebel", at = "A2" }, { side = "imperial", at = "G2" }, { side = "imperial", at = "B5" }]
"#;

pub fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

impl Window {
    pub fn start(computer: &Memory, launch: Launch) -> Self {
        let harness = harness::start(computer.clone(), launch);
        let mut window = Self { harness, computer: computer.clone() };
        window.harness.run();
        window
    }

    pub fn new(launch: Launch) -> Self {
        Self::start(&Memory::default(), launch)
    }

    pub fn on(map: &str) -> Self {
        let computer = Memory::default();
        computer.put("map.toml", map);
        Self::start(&computer, harness::opening("map.toml"))
    }

    /// Ends as a crash would, and starts again.
    pub fn restart(self) -> Self {
        drop(self.harness);
        Self::start(&self.computer, Launch::default())
    }

    pub fn saved_map(&self, path: &str) -> Position {
        open_map(&self.computer, path.as_ref()).unwrap().value.position
    }

    pub fn file(&self, path: &str) -> String {
        String::from_utf8(self.computer.read(path.as_ref(), 16).unwrap()).unwrap()
    }

    pub fn position(&self) -> &Position {
        self.harness.state().document().position()
    }

    pub fn at(&self, name: &str) -> Pos2 {
        self.harness.state().locate_square(square(name))
    }

    pub fn drag_points(&mut self, points: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.hover_at(points[0]);
        self.harness.event(button(points[0], true));
        for &point in &points[1..] {
            self.harness.hover_at(point);
        }
        self.harness.event(button(points[points.len() - 1], false));
        self.harness.run();
    }

    pub fn drag(&mut self, spots: &[[f32; 2]]) {
        self.drag_points(
            &spots.iter().map(|&spot| self.harness.state().locate(spot)).collect::<Vec<_>>(),
        );
    }

    pub fn click(&mut self, name: &str) {
        self.drag_points(&[self.at(name)]);
    }

    pub fn hover(&mut self, name: &str) {
        self.harness.hover_at(self.at(name));
        self.harness.run();
    }

    pub fn press(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run();
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run();
    }

    pub fn type_into(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(Role::TextInput, label).focus();
        self.harness.run();
        self.key(Modifiers::COMMAND, Key::A);
        self.harness.get_by_role_and_label(Role::TextInput, label).type_text(text);
        self.harness.run();
        self.key(Modifiers::NONE, Key::Enter);
    }

    pub fn answer_with(&mut self, path: &str) {
        self.type_into("Path of the file", path);
    }

    pub fn open(&mut self, path: &str, content: impl AsRef<[u8]>) {
        self.computer.put(path, content);
        self.key(Modifiers::COMMAND, Key::O);
        self.answer_with(path);
    }

    pub fn press_all<const N: usize>(&mut self, labels: [&str; N]) {
        for label in labels {
            self.press(label);
        }
    }

    pub fn says(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn next_overlay(&mut self) {
        self.key(Modifiers::NONE, Key::G);
    }
}
