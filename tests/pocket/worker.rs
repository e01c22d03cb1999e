//! The window as a browser has it: its long tasks go to a worker as bytes, and come back so.

use coverline::board::Board;
use coverline::export::{Format, Options, export};
use coverline::files::BuiltIn;
use coverline::platform::{Memory, Picked};
use coverline::text::Language;
use coverline::window::answer_as_worker;

use crate::phone::{Phone, UPRIGHT};

fn browser() -> (Phone, Memory) {
    let computer = Memory::default();
    computer.be_a_browser(answer_as_worker);
    computer.provide_file_dialog();
    (Phone::start(computer.clone(), UPRIGHT, Language::English), computer)
}

fn pick(phone: &mut Phone, computer: &Memory, button: &str, path: &str) {
    use egui_kittest::kittest::Queryable;
    phone.0.get_by_label(button).click_accesskit();
    phone.0.run_steps(3);
    assert!(computer.answer_file_dialog(Picked::Path(path.into())));
    phone.0.run();
}

#[test]
fn a_photo_is_traced_by_the_worker() {
    let (mut phone, computer) = browser();
    let board = Board::new(BuiltIn::TEACHING.load().position);
    let (format, pixels_per_square) = (Format::Png, 40);
    let options =
        Options { format, pixels_per_square, names: false, figures: false, ..Options::default() };
    computer.put("/photo.png", export(&board, None, &options, &|_| panic!()).unwrap().bytes);
    phone.press("Menu");
    pick(&mut phone, &computer, "Trace with the camera…", "/photo.png");
    phone.press("Trace the outlines");
    phone.press("Use this map");
    let traced = &phone.app().document().position().map;
    assert_eq!(
        (traced.dimensions(), traced.doors.len()),
        (board.dimensions(), board.map().doors.len())
    );
}

#[test]
fn two_fingers_zoom_the_photo_and_move_no_corner() {
    use egui::{TouchPhase, vec2};
    use egui_kittest::kittest::{NodeT, Queryable};
    let (mut phone, computer) = browser();
    let options = Options { format: Format::Png, pixels_per_square: 20, ..Options::default() };
    let board = Board::new(BuiltIn::TEACHING.load().position);
    computer.put("/photo.png", export(&board, None, &options, &|_| panic!()).unwrap().bytes);
    phone.press("Menu");
    pick(&mut phone, &computer, "Trace with the camera…", "/photo.png");
    let handle = |phone: &Phone| phone.0.get_by_label("Handle 1").rect().center();
    let in_the_photo =
        |phone: &Phone| phone.0.get_by_label("Top left x").accesskit_node().numeric_value();
    let (before, pixel) = (handle(&phone), in_the_photo(&phone));
    let [held, moved] = [before + vec2(0.0, -40.0), before + vec2(0.0, -60.0)];
    phone.finger(0, TouchPhase::Start, held);
    phone.finger(1, TouchPhase::Start, moved);
    phone.finger(1, TouchPhase::Move, moved + vec2(0.0, -20.0));
    assert!(handle(&phone).distance(held + vec2(0.0, 80.0)) < 1.0, "{}", handle(&phone));
    assert_eq!(in_the_photo(&phone), pixel);
}

#[test]
fn a_failure_in_the_worker_comes_back_with_its_cause() {
    let (mut phone, computer) = browser();
    computer.put("/photo.png", "no picture");
    phone.press("Menu");
    pick(&mut phone, &computer, "Trace with the camera…", "/photo.png");
    assert!(phone.says("/photo.png: "));
}

#[test]
fn an_export_by_the_worker_is_the_same_file() {
    let exported = |(mut phone, computer): (Phone, Memory)| {
        phone.choose_from_the_menu("Print or export…");
        pick(&mut phone, &computer, "Export…", "/deck.svg");
        computer.files().remove(std::path::Path::new("/deck.svg")).unwrap()
    };
    let desktop = Memory::default();
    desktop.provide_file_dialog();
    let on_a_desktop = (Phone::start(desktop.clone(), UPRIGHT, Language::English), desktop);
    assert!(exported(browser()) == exported(on_a_desktop));
}

#[test]
fn a_browser_saves_a_map_in_its_library_without_asking_for_a_name() {
    let (mut phone, computer) = browser();
    phone.paste(include_str!("format-1.link"));
    for _ in 0..2 {
        phone.choose_from_the_menu("Save");
        assert!(phone.says("Saved in your library"));
        let maps = coverline::storage::collection::files(&computer, &[]);
        assert_eq!(maps.iter().map(|it| &it.path).collect::<Vec<_>>(), ["/data/maps/śluza.toml"]);
    }
}

#[test]
fn a_universal_vtt_file_is_imported_by_the_worker_with_its_picture() {
    let (mut phone, computer) = browser();
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(40, 20).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let file = serde_json::json!({
        "resolution": { "map_size": { "x": 4, "y": 2 } },
        "line_of_sight": [[{ "x": 2, "y": 0 }, { "x": 2, "y": 2 }]],
        "image": data_encoding::BASE64.encode(png.get_ref()),
    });
    computer.put("/hall.uvtt", file.to_string());
    phone.press("Menu");
    pick(&mut phone, &computer, "Import Universal VTT…", "/hall.uvtt");
    phone.press("Open the map");
    let document = phone.app().document();
    assert!(document.text().contains("[[2, 0], [2, 2]]"), "{}", document.text());
    let picture = document.position().map.picture.as_ref().unwrap();
    assert_eq!(&computer.files()[&picture.path], png.get_ref());
}

#[test]
fn the_audit_gets_the_built_in_maps_figures_from_the_worker() {
    let (mut phone, _) = browser();
    phone.press("Edit");
    phone.press("Audit");
    let setups = BuiltIn::scale().range(coverline::audit::Measure::Setup).unwrap();
    assert!(phone.says(&format!("{}–{}", setups.start(), setups.end())));
}

#[test]
fn a_new_tab_tells_of_a_game_that_was_being_played_just_now() {
    let (mut phone, computer) = browser();
    let is_told = || Phone::start(computer.clone(), UPRIGHT, Language::English).says("under way");
    assert!(!is_told());
    for button in [
        "Game",
        "Keep score only",
        "Sera Valdane: Hit Points 90, Force 3, yet to act",
        "10 damage to Sera Valdane",
    ] {
        phone.press(button);
    }
    assert!(is_told());
    computer.let_time_pass(std::time::Duration::from_secs(3 * 60 * 60));
    assert!(!is_told());
}
