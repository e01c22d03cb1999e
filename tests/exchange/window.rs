//! Tracing, importing and exporting in the window.

use std::fs;
use std::path::Path;
use std::time::Duration;

use coverline::files::{MapFile, Margins};
use coverline::grid::{Corner, Dimensions, Edge, Square};
use coverline::map::{Map, Position, Side, Terrain};
use coverline::platform::{Desktop, Memory};
use coverline::window::App;
use egui::{Key, Role, ViewportId, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use image::ImageFormat;
use serde_json::json;
use tempfile::TempDir;

use crate::camera::photograph;
use crate::fixtures::{DECK, deck, deck_on, dice, encoded};
use crate::harness;
use crate::poster::{DOTS, Press, fill, random_map};
use crate::tracing::{f1, worn_wall};
use crate::uvtt::{file, furnished, line};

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
            // A window that waits for work asks to be drawn again, though not at once.
            self.harness.run_ok().is_some()
                && self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
                    == Duration::MAX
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

    fn drag_on_map(&mut self, trail: &[[f32; 2]]) {
        let points: Vec<_> = trail.iter().map(|&spot| self.harness.state().locate(spot)).collect();
        self.harness.hover_at(points[0]);
        self.harness.drag_at(points[0]);
        for &point in &points[1..] {
            self.harness.hover_at(point);
        }
        self.harness.drop_at(points[points.len() - 1]);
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

fn on_a_photo() -> (Window, Map) {
    let dice = &mut dice(30);
    let truth = random_map(Dimensions::new(12, 9).unwrap(), dice);
    let photo = photograph(&Press::random(dice).print(&truth, dice), dice);
    (Window::with("poster.jpg", photo.jpeg), truth)
}

#[test]
fn a_size_that_the_picture_contradicts_gets_a_note_and_a_way_back() {
    let (mut window, _) = on_a_photo();
    window.set_size("9", "12");
    assert!(window.says("looks to be 12x9, not 9x12"));
    window.click("Make it 12 by 9");
    window.click("⟳ The poster lies sideways");
    assert!(!window.says("looks to be") && window.number("Width") == 9.0);
}

#[test]
fn a_picture_with_no_grid_asks_and_its_handles_can_be_dragged() {
    let mut window = Window::with("scan.png", encoded(&worn_wall(), ImageFormat::Png));
    assert!(window.says("No grid was found"));
    let across = |window: &Window, label| window.harness.get_by_label(label).rect().center().x;
    let scale =
        (across(&window, "Handle 2") - across(&window, "Handle 1")) / window.number("Top right x");
    window.drag("Handle 1", vec2(64.0, 32.0) * scale);
    assert_eq!(["Top left x", "Top left y"].map(|it| window.number(it).round()), [64.0, 32.0]);
}

#[test]
fn one_drag_corrects_many_places_and_is_one_undo_step() {
    let mut window = tracing(&worn_wall());
    window.click("Draw: Wall");
    window.drag_on_map(&[[0.0, 2.0], [3.0, 2.0], [3.0, 4.0]]);
    assert!(window.says("11 edges of wall"));
    window.click("Undo");
    assert!(window.says("6 edges of wall"));
    window.click("Draw: Eraser");
    window.drag_on_map(&[[4.0, 1.0], [4.0, 4.0]]);
    assert!(window.says("3 edges of wall") && window.says("Nothing is in doubt"));
    window.click("Draw: Pit");
    window.drag_on_map(&[[5.5, 0.5], [7.5, 0.5]]);
    assert!(window.says("3 squares of terrain"));
}

#[test]
fn bevels_and_setup_zones_are_added_before_leaving_the_review() {
    let mut window = tracing(&worn_wall());
    window.click("Draw: Bevel");
    window.click_map([4.0, 3.0]);
    window.click("Draw: Rebel setup");
    window.drag_on_map(&[[0.5, 0.5], [1.5, 5.5]]);
    window.click("Draw: Imperial setup");
    window.drag_on_map(&[[1.5, 0.5], [2.5, 0.5]]);
    window.click("Use this map");
    let map = window.map();
    assert_eq!(Vec::from_iter(map.bevels.iter().copied()), [Corner::new(4, 3)]);
    assert_eq!([Side::Rebel, Side::Imperial].map(|side| map.setup_squares(side).len()), [11, 2]);
}

#[test]
fn one_control_blinks_the_outlines() {
    let mut window = tracing(&worn_wall());
    let shapes = |window: &Window| window.harness.output().shapes.len();
    let shown = shapes(&window);
    for is_hidden in [true, false] {
        window.harness.key_press(Key::B);
        window.settle();
        assert_eq!(shapes(&window) < shown, is_hidden);
    }
}

#[test]
fn a_photo_becomes_a_map_of_the_library_in_two_clicks() {
    let (mut window, truth) = on_a_photo();
    window.click("Trace the outlines");
    window.click("Use this map");
    assert!(f1(window.map(), &truth) >= 0.95);
    assert!(window.harness.query_by_role_and_label(Role::Slider, "Picture").is_some());
    window.click("Maps");
    assert!(window.says("Open the map poster"));
}

#[test]
fn ground_can_be_made_solid_in_the_review_and_doubts_that_are_left_are_named() {
    let mut window = tracing(&worn_wall());
    window.click("Draw: Solid");
    window.drag_on_map(&[[0.5, 0.5], [1.5, 1.5]]);
    window.click("Draw: Pit");
    window.click_map([0.5, 0.5]);
    window.click("Use this map");
    let terrain = [0, 1].map(|at| window.map().terrain[Square::new(at, at)]);
    assert_eq!(terrain, [Terrain::Pit, Terrain::Solid]);
    assert!(window.says("Doubts were left unsettled at D3."));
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
    fill(&mut sheet, [0, 4 * DOTS - 2, 4 * DOTS, 4 * DOTS + 2], [30, 30, 240]);
    let mut window = tracing(&sheet);
    window.click_map([4.0, 2.5]);
    window.click("No outline");
    assert!(window.says("5 edges of wall"));
    window.click("Colours and their meanings");
    window.click("Pick another colour");
    window.click_map([1.5, 4.07]);
    assert!(window.says("9 edges of wall") && window.says("Nothing is in doubt"));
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
    assert!(window.harness.state().document().path().unwrap().ends_with("maps/cave.toml"));
}

#[test]
fn an_import_shows_what_becomes_of_windows_and_of_the_outside() {
    let room = line(&[[2.0, 1.0], [2.0, 0.0], [0.0, 0.0], [0.0, 2.0], [2.0, 2.0]]);
    let portal = json!({ "bounds": line(&[[2.0, 1.0], [2.0, 2.0]]), "closed": false });
    let source = file(json!({ "line_of_sight": [room], "portals": [portal] }));
    let mut window = Window::with("cave.dd2vtt", source.to_string());
    assert!(window.says("The map as it will be") && window.says("one door and 0 squares"));
    window.click("Closed up");
    window.click("The ground outside the walls is solid");
    assert!(window.says("0 doors and 20 squares"));
    window.click("Open the map");
    assert!(window.map().doors.is_empty());
    assert_eq!(window.map().terrain[Square::new(2, 1)], Terrain::Solid);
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
fn the_usual_keys_open_the_print_dialog_but_not_while_tracing() {
    let plain = Window::with("deck.toml", DECK);
    for (mut window, opens) in [(plain, true), (tracing(&worn_wall()), false)] {
        window.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::P);
        window.settle();
        assert_eq!(window.says("One poster page"), opens);
    }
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
