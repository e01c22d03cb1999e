//! The open map and its history.

use std::sync::Arc;

use coverline::files::BuiltIn;
use coverline::history::History;
use coverline::platform::{Memory, Over};
use coverline::storage::{Document, save};

pub fn rename(document: &mut Document, name: &str) {
    document.change(|position| position.map.name = name.into());
}

#[test]
fn modified_follows_the_undo_position() {
    let mut document = Document::disposable(BuiltIn::STATION.load());
    assert_eq!((document.is_modified(), document.path()), (false, None));
    rename(&mut document, "Mine");
    assert!(document.is_modified());
    let source = save(&Memory::default(), "mine.toml".as_ref(), &document.to_file(), Over::Nothing);
    document.mark_saved(Arc::clone(document.position()), source.unwrap());
    assert_eq!((document.is_modified(), document.title().as_str()), (false, "mine.toml"));
    document.undo();
    assert!(document.is_modified());
    document.redo();
    assert!(!document.is_modified());
}

#[test]
fn typing_a_name_is_one_step_and_never_eats_the_one_before() {
    let mut document = Document::disposable(BuiltIn::STATION.load());
    rename(&mut document, "A");
    for name in ["AB", "A", "AC", "ACD"] {
        document.type_into(1, |position| position.map.name = name.into());
    }
    document.undo();
    assert_eq!(document.position().map.name, "A");
}

#[test]
fn history_is_bounded_in_steps_and_in_memory_and_keeps_the_latest() {
    let oldest_of = |bytes_of: fn(&usize) -> usize| {
        let mut history = History::weighing(0, bytes_of);
        for value in 1..=1500 {
            history.push(value);
        }
        while history.can_undo() {
            history.undo();
        }
        *history.present()
    };
    assert_eq!(oldest_of(|_| 0), 1500 - History::<usize>::MOST_STEPS);
    assert_eq!(oldest_of(|_| History::<usize>::MOST_BYTES / 4), 1496);
    assert_eq!(oldest_of(|_| History::<usize>::MOST_BYTES + 1), 1499);
}
