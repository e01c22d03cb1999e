//! The two slots in which the first release kept squads.

use std::sync::Arc;

use coverline::map::Side;
use coverline::platform::{Memory, Platform};
use coverline::roster::{CardFile, Squad, SquadLibrary};
use coverline::storage::{Kept, squads};

const SLOT: &str = include_str!("../formats/squad-1.toml");

fn named(name: &str) -> Squad {
    Squad { name: name.into(), ..CardFile::from_toml(SLOT).unwrap().into() }
}

fn start(computer: &Memory) -> Kept<SquadLibrary> {
    let (kept, notes) = squads::library(&(Arc::new(computer.clone()) as Arc<dyn Platform>));
    assert_eq!(notes, []);
    kept
}

#[test]
fn every_slot_joins_the_library_whole_the_newest_is_seated_and_the_files_stay() {
    let computer = Memory::default();
    computer.put("/data/squad-rebel-2.toml", named("From a second window").to_toml());
    computer.put("/data/squad-rebel.toml", SLOT);
    computer.put("/data/squad-imperial.toml", named("").to_toml());
    let slots = computer.files();
    start(&computer).write();

    let kept = start(&computer);
    let (library, first) = (kept.value(), CardFile::from_toml(SLOT).unwrap().into());
    assert_eq!(Side::ALL.map(|side| library.seated(side)), [Some(&first), Some(&named(""))]);
    assert_eq!(library.squads()[2..], [named("From a second window"), first, named("")]);
    assert!(slots.iter().all(|(path, content)| computer.files()[path] == *content));
}

#[test]
fn a_deleted_squad_stays_away_but_what_the_old_release_changes_later_is_added() {
    let computer = Memory::default();
    computer.put("/data/squad-rebel.toml", SLOT);
    start(&computer).change(|library| library.delete(2));
    assert_eq!(start(&computer).value().squads(), SquadLibrary::starter().squads());

    computer.put("/data/squad-rebel.toml", named("Later").to_toml());
    for _ in 0..2 {
        assert_eq!(start(&computer).value().squads()[2..], [named("Later")]);
    }
}

#[test]
fn a_damaged_slot_is_reported_and_kept_aside_and_spoils_no_other() {
    let computer = Memory::default();
    computer.put("/data/squad-rebel.toml", &SLOT[..SLOT.len() / 2 + 1]);
    computer.put("/data/squad-imperial.toml", named("Whole").to_toml());
    let (kept, notes) = squads::library(&(Arc::new(computer.clone()) as Arc<dyn Platform>));
    assert_eq!(notes.iter().map(|note| note.id()).collect::<Vec<_>>(), ["stored-aside"]);
    assert_eq!(kept.value().seated(Side::Imperial), Some(&named("Whole")));
    assert!(computer.entry("/data/squad-rebel.unreadable.toml".as_ref()).is_some());
}
