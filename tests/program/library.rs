//! The library of maps, and handing one to a friend.

use std::io::{Cursor, ErrorKind};
use std::path::Path;

use coverline::map::Position;
use coverline::platform::{Memory, Platform};
use coverline::window::Launch;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::driver::{ROOMS, Window};
use crate::harness;

const ORANGE: [u8; 3] = [200, 120, 40];

fn plain_picture() -> Vec<u8> {
    let (sheet, mut png) =
        (image::RgbImage::from_pixel(140, 100, ORANGE.into()), Cursor::new(Vec::new()));
    sheet.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

fn on_a_picture() -> Window {
    let computer = Memory::default();
    computer.put("art.png", plain_picture());
    computer.put("map.toml", format!("name = 'Two rooms'\n{ROOMS}[picture]\npath = 'art.png'"));
    Window::start(&computer, harness::opening("map.toml"))
}

fn shared(choice: &str) -> (Position, Vec<u8>) {
    let mut window = on_a_picture();
    window.press_all(["File", "Share the map…", choice]);
    window.answer_with("gift");
    let mut position = window.position().clone();
    position.map.picture = None;
    (position, window.computer.files().remove(Path::new("/gift.dd2vtt")).unwrap())
}

#[test]
fn a_built_in_map_is_two_clicks_from_a_ruling() {
    let mut window = Window::on(ROOMS);
    window.press_all(["Maps", "Open the map Training room"]);
    assert!(window.position().map.name == "Training room" && window.says("Range"));
}

#[test]
fn an_added_folder_is_searched_and_remembered_and_only_what_is_in_sight_is_laid_out() {
    let mut window = Window::new(Launch::default());
    for number in 0..200 {
        let text = format!("name = 'Poster {number}'\nauthor = 'Club {}'\n{ROOMS}", number % 100);
        window.computer.put(format!("/club/season {}/{number}.toml", number % 3), text);
    }
    window.computer.put("/club/notes.toml", "not a map");
    window.press_all(["Maps", "Add a folder…"]);
    window.type_into("Path of the folder", "/nowhere");
    assert!(window.says("is not a folder"));
    window.press("Add a folder…");
    window.type_into("Path of the folder", "/club");
    let in_sight = window.harness.query_all_by_label_contains("Open the map").count();
    assert!((10..=25).contains(&in_sight), "{in_sight}");
    let place = |number| {
        let tile = window.harness.get_by_label(&format!("Open the map Poster {number}")).rect();
        (tile.top(), tile.left())
    };
    assert!([0, 3, 9, 12].map(place).is_sorted());

    let mut window = window.restart();
    window.press("Maps");
    window.type_into("Search", "CLUB 77 poster 177");
    assert_eq!(window.position().map.name, "Poster 177");
    window.press_all(["Maps", "Stop listing /club. Its files stay."]);
    assert!(!window.says("Open the map Poster") && window.says("Open the map Dust market"));
}

#[test]
fn a_shared_map_opens_whole_on_its_clean_picture_and_joins_the_friends_library() {
    let (position, gift) = shared("With its picture");
    let mut friend = Window::new(Launch::default());
    friend.open("gift.dd2vtt", gift);
    friend.press("Open the map");
    for file in friend.computer.list("/".as_ref()).iter().filter(|it| !it.is_folder) {
        friend.computer.remove(&file.path).unwrap();
    }

    let mut friend = friend.restart();
    friend.press_all(["Maps", "Open the map Two rooms"]);
    let mut opened = friend.position().clone();
    let picture = friend.computer.read(&opened.map.picture.take().unwrap().path, 1).unwrap();
    let is_orange =
        |pixel: &image::Rgb<u8>| pixel.0.iter().zip(ORANGE).all(|(a, b)| a.abs_diff(b) < 6);
    assert!(image::load_from_memory(&picture).unwrap().into_rgb8().pixels().all(is_orange));
    assert_eq!(opened, position);
    assert!(friend.harness.query_by_role_and_label(Role::Slider, "Picture").is_some());

    friend.press_all(["Maps", "Take Two rooms out of the library", "Yes, take it out"]);
    assert!(!friend.says("Open the map Two rooms"));
    assert_eq!(friend.saved_map("/data/maps/removed/two-rooms.toml"), *friend.position());
}

#[test]
fn the_geometry_alone_has_no_picture_and_a_full_disk_leaves_it_open_and_unsaved() {
    let (position, gift) = shared("The geometry alone");
    let mut friend = Window::new(Launch::default());
    friend.open("gift.dd2vtt", gift);
    friend.computer.fail_with(Some(ErrorKind::StorageFull));
    friend.press("Open the map");
    assert_eq!(*friend.position(), position);
    assert!(friend.says("save it yourself") && friend.harness.state().document().is_modified());
}

#[test]
fn a_picture_is_removed_added_and_realigned_from_the_map_tab() {
    let mut window = on_a_picture();
    window.press_all(["Edit", "Map", "Take the picture off the map"]);
    assert_eq!(window.position().map.picture, None);
    window.press("Add a picture…");
    window.answer_with("art.png");
    window.press("Lay it under the map");
    let pixels = |window: &Window| window.position().map.picture.as_ref().unwrap().pixels.unwrap();
    assert_eq!(pixels(&window), [[0, 0], [140, 0], [140, 100], [0, 100]]);
    window.press_all(["Realign…", "⟳ The poster lies sideways", "Lay it under the map"]);
    assert_eq!((pixels(&window)[0], window.position().map.doors.len()), ([140, 0], 1));
    window.press("Undo");
    assert_eq!(pixels(&window)[0], [0, 0]);
}

#[test]
fn a_map_of_the_library_gets_its_own_copy_of_an_added_picture() {
    let computer = Memory::default();
    computer.put("/data/maps/rooms.toml", ROOMS);
    computer.put("art.png", plain_picture());
    let mut window = Window::start(&computer, Launch::default());
    window.press_all(["Maps", "Open the map rooms", "Edit", "Map", "Add a picture…"]);
    window.answer_with("art.png");
    window.press("Lay it under the map");
    let picture = &window.position().map.picture.as_ref().unwrap().path;
    assert!(picture.starts_with("/data/maps") && computer.files()[picture] == plain_picture());
}
