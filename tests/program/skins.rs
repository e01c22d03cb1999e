//! Dressing a map in the window.

use coverline::grid::{Area, Region};
use coverline::map::{Art, Floor, Skin};
use egui::{Key, Modifiers};

use crate::driver::{ROOMS, Window};

fn textures(window: &Window) -> usize {
    window.harness.ctx.tex_manager().read().num_allocated()
}

#[test]
fn the_editor_chooses_a_skin_a_seed_and_a_rooms_floor() {
    let mut window = Window::on(ROOMS);
    window.press_all(["Edit", "Skin", "Desert", "Try another", "Planks"]);
    window.click("F4");
    let mut art = Art::new(Skin::Desert, 1);
    art.lay(Some(Floor::Planks), &Region::from([Area::from_name("E1:G5").unwrap()]));
    assert_eq!(window.position().map.art.as_ref(), Some(&art));

    window.press("Plain");
    assert_eq!(window.position().map.art, None);
    window.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.position().map.art, Some(art));
    window.press("Automatic");
    window.click("E1");
    assert_eq!(window.position().map.art, Some(Art::new(Skin::Desert, 1)));
}

#[test]
fn the_skin_shows_until_it_is_turned_off_which_is_remembered() {
    let mut window = Window::on("format = 1\nterrain = ['L....']\nart.skin = 'desert'");
    let plain = textures(&window);
    for tiles in [2, 0] {
        window.press_all(["View", "Show maps in their skins"]);
        window.key(Modifiers::NONE, Key::Escape);
        window.harness.run_steps(5);
        assert_eq!(textures(&window), plain + tiles);
    }
    assert!(window.file("/preferences/preferences.toml").contains("skins = false"));
}

#[test]
fn the_skin_tab_says_why_no_skin_shows() {
    let mut window = Window::on("format = 1\nterrain = ['L....']\nart.skin = 'desert'");
    window.press_all(["Edit", "Skin"]);
    assert!(window.says("Skins are hidden"));
    window.press_all(["View", "Show maps in their skins"]);
    window.key(Modifiers::NONE, Key::Escape);
    assert!(!window.says("Skins are hidden") && window.says("Choose a floor to lay"));
}
