//! One file for all that the program looks after.

use std::io::{Cursor, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;

use coverline::files::BuiltIn;
use coverline::map::Picture;
use coverline::platform::{Memory, Platform};
use coverline::roster::Library;
use coverline::slices::without_pausing;
use coverline::storage::backup::{self, restore};
use coverline::storage::{collection, open_map, own_cards, squads};
use zip::write::SimpleFileOptions;

/// A computer with a map, a picture, a card, a squad and a game, all called after their `owner`, in
/// files that are named as on any other such computer.
fn computer_of(owner: &str) -> Memory {
    let computer = Memory::default();
    let platform: Arc<dyn Platform> = Arc::new(computer.clone());
    let mut map = BuiltIn::TEACHING.load();
    let corners = map.position.map.dimensions().area().vertices();
    computer.put("/photo.jpg", owner);
    map.position.map.picture = Some(Picture { path: "/photo.jpg".into(), pixels: None, corners });
    collection::add(&computer, map).unwrap();
    let mut card = Library::starter().cards[0].clone();
    card.name = owner.to_owned();
    own_cards(&platform).change(|library| library.cards.push(card));
    squads::library(&platform).0.change(|library| library.squads_mut()[0].name = owner.to_owned());
    computer.put("/data/games/auto-1.game", owner);
    computer
}

/// Whose pictures, cards, squads and games it has.
fn owners(computer: &Memory) -> [Vec<String>; 4] {
    let platform: Arc<dyn Platform> = Arc::new(computer.clone());
    let text = |path: &Path| String::from_utf8(computer.read(path, 1).unwrap()).unwrap();
    let picture = |path: &Path| open_map(computer, path).unwrap().value.position.map.picture;
    let maps = collection::files(computer, &[]).into_iter();
    let squads = squads::library(&platform).0;
    let squads = squads.value().squads().iter().map(|it| it.name.clone());
    [
        maps.map(|map| text(&picture(&map.path).unwrap().path)).collect::<Vec<_>>(),
        own_cards(&platform).value().cards.iter().map(|it| it.name.clone()).collect(),
        squads.filter(|name| name.len() == 1).collect(),
        computer.list("/data/games".as_ref()).iter().map(|game| text(&game.path)).collect(),
    ]
    .map(|mut names| {
        names.sort();
        names
    })
}

fn restore_on(computer: &Memory, bytes: &[u8]) -> Result<(usize, usize, usize), String> {
    computer.put("/backup.zip", bytes);
    let restored =
        without_pausing(restore(computer, "/backup.zip".as_ref())).map_err(|it| it.to_string())?;
    Ok((restored.maps, restored.games, restored.notes.len()))
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_backup_brings_everything_to_an_empty_computer() {
    let empty = Memory::default();
    assert_eq!(restore_on(&empty, &pack(&computer_of("A"))), Ok((1, 1, 0)));
    assert_eq!(owners(&empty), [["A"]; 4]);
}

#[test]
fn a_backup_replaces_nothing_and_adds_nothing_twice() {
    let (computer, backup) = (computer_of("B"), pack(&computer_of("A")));
    assert_eq!(restore_on(&computer, &backup), Ok((1, 1, 0)));
    assert_eq!(owners(&computer), [["A", "B"]; 4]);
    let before = computer.files();
    assert_eq!(restore_on(&computer, &backup), Ok((0, 0, 0)));
    assert_eq!(computer.files(), before);
    assert_eq!(restore_on(&computer, &pack(&computer)), Ok((0, 0, 0)));
    assert_eq!(owners(&computer), [["A", "B"]; 4]);
}

#[test]
fn a_full_disk_is_told_of_each_part() {
    let computer = Memory::default();
    computer.fail_with(Some(ErrorKind::StorageFull));
    assert_eq!(restore_on(&computer, &pack(&computer_of("A"))), Ok((0, 0, 4)));
}

#[test]
fn a_backup_that_was_zipped_again_gives_what_is_sound_and_stays_in_its_folders() {
    let computer = Memory::default();
    let backup = zipped(&[
        ("backup/coverline-backup.toml", b"format = 1\r\n"),
        ("backup/maps/room.toml", BuiltIn::TEACHING.source.as_bytes()),
        ("backup/maps/broken.toml", b"terrain ="),
        ("backup/../../preferences/preferences.toml", b""),
        ("__MACOSX/backup/._cards.toml", b"\0"),
    ]);
    assert_eq!(restore_on(&computer, &backup), Ok((1, 0, 1)));
    let paths: Vec<_> = computer.files().into_keys().collect();
    assert_eq!(paths, ["/backup.zip", "/data/maps/room.toml"].map(Path::new));
}

#[test]
fn what_is_no_backup_of_ours_is_refused_with_its_cause() {
    let whole = pack(&computer_of("A"));
    for (bytes, cause) in [
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (zipped(&[("notes.txt", b"")]), "no Coverline backup"),
        (zipped(&[("coverline-backup.toml", b"format = 2")]), "newer"),
    ] {
        let computer = Memory::default();
        let complaint = restore_on(&computer, &bytes).unwrap_err();
        assert!(complaint.contains(cause) && complaint.contains("backup.zip"), "{complaint}");
        assert_eq!(computer.files().len(), 1);
    }
}

fn pack(computer: &Memory) -> Vec<u8> {
    without_pausing(backup::pack(computer)).unwrap()
}
