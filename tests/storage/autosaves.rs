//! The autosaves of maps and of games.

use std::path::Path;
use std::sync::Arc;

use coverline::files::BuiltIn;
use coverline::game::{Command, Game, Override, Setup};
use coverline::map::Side;
use coverline::platform::{Memory, Platform};
use coverline::roster::Library;
use coverline::slices::without_pausing;
use coverline::storage::{Autosave, Document, Rescue, games};

use crate::documents::rename;

#[test]
fn an_autosave_of_format_1_opens() {
    let computer = Memory::default();
    computer.put("/data/recovery/map.autosave", include_str!("../formats/map-1.autosave"));
    let rescue = Rescue::find(&computer).0.remove(0);
    let document = rescue.document();
    assert_eq!(
        (document.title().as_str(), document.position().map.name.as_str()),
        ("deck.toml", "Deck")
    );
}

#[test]
fn work_is_offered_to_one_window_only_and_is_never_off_the_disk() {
    let computer = Memory::default();
    let platform: Arc<dyn Platform> = Arc::new(computer.clone());
    let (mut document, mut autosave) =
        (Document::disposable(BuiltIn::TEACHING.load()), Autosave::start(&platform));
    rename(&mut document, "Precious");
    autosave.keep(&document);
    assert!(Rescue::find(&computer).0.is_empty(), "a running window's work is its own");
    drop(autosave);
    let rescue = Rescue::find(&computer).0.remove(0);
    assert!(Rescue::find(&computer).0.is_empty());
    let (restored, mut autosave) = rescue.restore(&platform);
    assert_eq!((restored.position(), computer.files().len()), (document.position(), 1));
    autosave.discard();
    assert!(computer.files().is_empty());
}

#[test]
fn a_damaged_or_newer_autosave_is_kept_aside_and_reported_once() {
    let newer =
        include_str!("../formats/map-1.autosave").replacen("\"format\":1", "\"format\":2", 1);
    for content in ["{\"form", &newer] {
        let computer = Memory::default();
        computer.put("/data/recovery/map.autosave", content);
        computer.put("/data/games/1.game", content);
        for expected in [1, 0] {
            let ((rescues, of_maps), (found, of_games)) =
                (Rescue::find(&computer), without_pausing(games::earlier::<Game>(&computer)));
            assert_eq!(
                [rescues.len(), found.len(), of_maps.len(), of_games.len()],
                [0, 0, expected, expected]
            );
        }
        for aside in ["/data/recovery/map.unreadable.autosave", "/data/games/1.unreadable.game"] {
            assert_eq!(computer.files()[Path::new(aside)], content.as_bytes());
        }
    }
}

#[test]
fn the_games_that_are_kept_are_bounded_and_finished_ones_go_first() {
    let unfinished =
        Game::new(Setup::new(&BuiltIn::STATION.load().position, Library::starter_squads()))
            .unwrap();
    let mut finished = unfinished.clone();
    finished.play(&Command::Pass).unwrap();
    while let Some(unit) = { finished.state().squad(Side::Imperial).next() } {
        finished.play(&Command::Override(Override::HitPoints(unit, 0))).unwrap();
    }
    assert!(finished.state().outcome.is_some());

    let (computer, count) = (Memory::default(), games::MOST_KEPT + 3);
    let path = |number: usize| format!("/data/games/auto-{number}.game");
    let not_ours = ["/data/games/My final.game", "/data/games/1766000000000000.game"];
    for path in not_ours {
        computer.put(path, finished.text());
    }
    for number in 0..count {
        let is_finished = [5, 9, count - 1].contains(&number);
        computer.put(path(number), if is_finished { finished.text() } else { unfinished.text() });
    }
    assert_eq!(
        without_pausing(games::earlier::<Game>(&computer)).0.len(),
        games::MOST_KEPT + not_ours.len()
    );
    assert!(not_ours.iter().all(|path| computer.entry(path.as_ref()).is_some()));
    let gone: Vec<usize> =
        (0..count).filter(|&it| computer.entry(path(it).as_ref()).is_none()).collect();
    assert_eq!(gone, [0, 5, 9]);
}
