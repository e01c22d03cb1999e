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
