use std::path::Path;
use std::sync::Arc;

use coverline::platform::{Memory, Platform};
use coverline::scene::Palette;
use coverline::storage::{Kept, Preferences};

const PATH: &str = "/preferences/preferences.toml";

fn open(computer: &Memory) -> Kept<Preferences> {
    Preferences::open(&(Arc::new(computer.clone()) as Arc<dyn Platform>))
}

#[test]
fn a_value_that_cannot_be_used_spoils_no_other_and_stays_in_the_file() {
    let computer = Memory::default();
    let text = "text_size = 115.0\nlanguage = 'pl'\nfuture = 1\n[game]\npoints = 'many'\ntournament_scoring = true";
    computer.put(PATH, text);
    let mut kept = open(&computer);
    let read = Preferences::clone(kept.value());
    assert_eq!(
        (read.language.as_deref(), read.text_size, read.game.tournament_scoring),
        (Some("pl"), 100, true)
    );
    assert_eq!(read.unusable_keys(), ["text_size", "points"]);

    kept.change(|preferences| (preferences.theme, preferences.language) = (Palette::Light, None));
    let written = String::from_utf8(computer.files()[Path::new(PATH)].clone()).unwrap();
    assert!(["115.0", "future = 1", "many"].iter().all(|it| written.contains(it)), "{written}");
    let read = Preferences::clone(open(&computer).value());
    assert_eq!((read.theme, read.language), (Palette::Light, None));
}

#[test]
fn two_windows_that_change_an_option_each_keep_both() {
    let computer = Memory::default();
    let (mut first, mut second) = (open(&computer), open(&computer));
    first.change(|it| (it.game.points, it.recent) = (Some(200), vec!["/a.toml".into()]));
    second.change(|it| (it.game.without_terrain, it.recent) = (true, vec!["/b.toml".into()]));
    first.change(|it| it.text_size = 130);
    let all = Preferences::clone(open(&computer).value());
    assert_eq!((all.game.points, all.game.without_terrain, all.text_size), (Some(200), true, 130));
    assert_eq!(all.recent.len(), 2);
}

#[test]
fn preferences_of_format_1_open() {
    let computer = Memory::default();
    computer.put(PATH, include_str!("../formats/preferences-1.toml"));
    let read = Preferences::clone(open(&computer).value());
    assert_eq!(
        (read.theme, read.language.as_deref(), read.text_size),
        (Palette::Light, Some("nl"), 115)
    );
    assert_eq!((read.window, read.recent.len(), read.game.points), ([1400.0, 900.0], 1, Some(150)));
    assert!(read.game.tournament_scoring && read.unusable_keys().is_empty());
}
