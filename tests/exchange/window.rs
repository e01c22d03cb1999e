//! Tracing, importing and exporting in the window.

use std::fs;
use std::path::Path;
use std::time::Duration;

use coverline::files::{MapFile, Margins};
use coverline::grid::{Dimensions, Edge, Square};
use coverline::map::{Map, Position, Terrain};
use coverline::platform::{Desktop, Memory};
use coverline::window::App;
use egui::{Key, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use image::ImageFormat;
use tempfile::TempDir;

use crate::camera::photograph;
use crate::fixtures::{DECK, deck, deck_on, dice, encoded};
use crate::harness;
use crate::poster::{DOTS, Press, fill, random_map};
use crate::tracing::{f1, worn_wall};
use crate::uvtt::furnished;

/// The window on a real disk and real threads, with a folder of its own.
struct Window {
    harness: Harness<'static, App>,
    folder: TempDir,
}

impl Window {
    /// Starts the program on the file `name`, which `make` writes.
    fn on(name: &str, make: impl FnOnce(&Path)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        make(&file);
        let desktop = Desktop::keeping_files_in(&folder.path().join("home"));
        Self { harness: harness::start(desktop, harness::opening(file)), folder }
    }

    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let mut window = Self::on(name, |path| fs::write(path, bytes).unwrap());
        window.settle();
        window
    }

    /// Runs until the window is idle, which it is not while any work is under way.
    fn settle(&mut self) {
        let is_idle = |_| {
            std::thread::sleep(Duration::from_millis(5));
            self.harness.run_ok().is_some()
        };
        assert!((0..10_000).any(is_idle), "the window never comes to rest");
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.settle();
    }

    fn click_map(&mut self, spot: [f32; 2]) {
        let point = self.harness.state().locate(spot);
        self.harness.hover_at(point);
        self.harness.drag_at(point);
        self.harness.drop_at(point);
        self.settle();
    }

    fn enter(&mut self, role: Role, label: &str, text: &str) {
        self.harness.get_by_role_and_label(role, label).focus();
        self.settle();
        self.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.harness.key_press(Key::Enter);
        self.settle();
    }

    fn set_size(&mut self, width: &str, height: &str) {
        self.enter(Role::SpinButton, "Width", width);
        self.enter(Role::SpinButton, "Height", height);
    }

    fn number(&self, label: &str) -> f32 {
        self.harness.get_by_label(label).accesskit_node().numeric_value().unwrap() as f32
    }

    fn drag(&mut self, label: &str, by: egui::Vec2) {
        let from = self.harness.get_by_label(label).rect().center();
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from + by);
        self.harness.drop_at(from + by);
        self.settle();
    }

    fn says(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    fn map(&self) -> &Map {
        &self.harness.state().document().position().map
    }

    fn export(&mut self, choices: &[&str], name: &str) {
        ["File", "Print or export…"]
            .iter()
            .chain(choices)
            .chain(&["Export…"])
            .for_each(|it| self.click(it));
        let path = self.folder.path().join(name);
        self.enter(Role::TextInput, "Path of the file", path.to_str().unwrap());
    }
}

fn save(position: &Position, path: &Path) {
    fs::write(path, MapFile::text(position, &Margins::default(), Some(path))).unwrap();
}

fn tracing(sheet: &image::RgbImage) -> Window {
    let mut window = Window::with("scan.png", encoded(sheet, ImageFormat::Png));
    window.set_size("8", "6");
    window.click("Trace the outlines");
    window
}

#[test]
fn a_photo_is_traced_by_dragging_four_handles_and_is_one_undo_step() {
    let dice = &mut dice(30);
    let truth = random_map(Dimensions::new(10, 8).unwrap(), dice);
    let photo = photograph(&Press::random(dice).print(&truth, dice), dice);
    let mut window = Window::with("poster.jpg", photo.jpeg);
    window.set_size("10", "8");
    let across = |window: &Window, label| window.harness.get_by_label(label).rect().center().x;
    let scale =
        (across(&window, "Handle 2") - across(&window, "Handle 1")) / window.number("Top right x");
    let names = ["Top left", "Top right", "Bottom right", "Bottom left"];
    for (index, (name, [x, y])) in names.into_iter().zip(photo.corners).enumerate() {
        let now = vec2(window.number(&format!("{name} x")), window.number(&format!("{name} y")));
        window.drag(&format!("Handle {}", index + 1), (vec2(x as f32, y as f32) - now) * scale);
    }
    window.click("Trace the outlines");
    window.click("Use this map");
    assert!(f1(window.map(), &truth) >= 0.95);
    assert!(window.harness.query_by_role_and_label(Role::Slider, "Picture").is_some());
    window.click("Undo");
    assert_eq!(window.map().walls.iter().count(), 0);
    assert!(window.map().picture.is_some() && !window.harness.state().document().can_undo());
}

#[test]
fn crossed_corners_cannot_be_traced() {
    let mut window = Window::with("scan.png", encoded(&worn_wall(), ImageFormat::Png));
    window.drag("Handle 1", vec2(700.0, 500.0));
    assert!(window.says("The corners are crossed"));
    assert!(window.harness.get_by_label("Trace the outlines").accesskit_node().is_disabled());
}

#[test]
fn a_doubt_is_settled_and_any_square_can_be_corrected() {
    for (answer, is_wall) in [("Wall", true), ("No outline", false)] {
        let mut window = tracing(&worn_wall());
        assert!(window.says("What is printed between D3 and E3?"));
        window.click(answer);
        assert!(window.says("Nothing is in doubt"));
        window.click_map([0.5, 0.5]);
        window.click("Pit");
        window.click("Use this map");
        assert_eq!(window.map().walls.contains(Edge::left_of(Square::new(4, 2))), is_wall);
        assert_eq!(window.map().terrain[Square::new(0, 0)], Terrain::Pit);
    }
}

#[test]
fn the_eyedropper_takes_a_colour_from_near_the_click_and_traces_again() {
    let mut sheet = worn_wall();
    fill(&mut sheet, [0, 4 * DOTS - 2, 3 * DOTS, 4 * DOTS + 2], [30, 30, 240]);
    let mut window = tracing(&sheet);
    window.click_map([4.0, 2.5]);
    window.click("No outline");
    assert!(window.says("5 edges of wall"));
    window.click("Colours and their meanings");
    window.click("Pick another colour");
    window.click_map([1.5, 4.07]);
    assert!(window.says("8 edges of wall") && window.says("Nothing is in doubt"));
}

#[test]
fn a_bad_file_is_reported_and_the_open_map_is_kept() {
    let jpeg = encoded(&worn_wall(), ImageFormat::Jpeg);
    for (name, bytes, cause) in [
        ("cut.jpg", &jpeg[..jpeg.len() / 2], "damaged or cut short"),
        ("text.png", b"hello", "not a JPEG, PNG or WebP"),
        ("cut.dd2vtt", b"{\"format\":", "cut short"),
    ] {
        let mut window = Window::with("deck.toml", DECK);
        let path = window.folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        window.click("File");
        window.click(if name.ends_with("vtt") {
            "Import Universal VTT…"
        } else {
            "Trace a photo…"
        });
        window.enter(Role::TextInput, "Path of the file", path.to_str().unwrap());
        assert!(window.says(cause), "{name}");
        assert_eq!(*window.map(), deck().map);
    }
}

#[test]
fn a_map_whose_picture_is_gone_opens_with_a_notice() {
    let mut window = Window::on("deck.toml", |path| {
        let picture = path.with_file_name("art.png");
        save(&deck_on([9, 9, 9], &picture), path);
        fs::remove_file(picture).unwrap();
    });
    window.settle();
    assert!(window.says("shown without its picture") && window.map().name == "Cargo deck");
}

#[test]
fn an_import_reports_and_asks_about_objects_before_it_opens() {
    let mut window = Window::with("cave.dd2vtt", furnished().to_string());
    assert!(window.says("was clipped") && window.says("one object was left out"));
    window.click("Low objects");
    window.click("Open the map");
    assert_eq!(window.map().terrain[Square::new(0, 0)], Terrain::LowObjects);
    assert!(window.map().picture.as_ref().unwrap().path.exists());
    assert!(window.harness.state().document().is_modified());
}

#[test]
fn an_export_is_made_as_chosen_and_never_over_the_maps_own_picture() {
    let mut window = Window::on("deck.toml", |path| {
        let position = deck_on([9, 9, 9], &path.with_file_name("art.png"));
        save(&position, path);
    });
    window.settle();
    window.export(&["PNG", "Outlines on clear"], "layer");
    let layer = image::open(window.folder.path().join("layer.png")).unwrap().into_rgba8();
    assert_eq!((layer.dimensions(), layer[(245, 35)][3]), ((420, 280), 0));
    window.export(&[], "art.png");
    window.click("Replace it");
    assert!(window.says("The map is made from this file"));
    assert_eq!(image::open(window.folder.path().join("art.png")).unwrap().width(), 60);
}

#[test]
fn one_button_copies_the_ruling_as_a_picture() {
    let (computer, folder) = (Memory::default(), tempfile::tempdir().unwrap());
    computer.put("deck.toml", DECK);
    let harness = harness::start(computer.clone(), harness::opening("deck.toml"));
    let mut window = Window { harness, folder };
    let copy = |window: &mut Window| {
        window.click("Copy picture");
        computer.copied_picture().unwrap()
    };
    let bare = copy(&mut window);
    window.click_map([0.5, 1.5]);
    window.click_map([5.5, 3.5]);
    let ruled = copy(&mut window);
    assert!(bare.width() == 600 && ruled.width() == 600 && bare != ruled);
    assert!(window.says("is on the clipboard"));
    computer.fail_with(Some(std::io::ErrorKind::Unsupported));
    window.click("Copy picture");
    assert!(window.says("would not take the picture") && !window.says("is on the clipboard"));
}
