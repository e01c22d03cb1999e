//! Long work on files, which a browser does a slice at a time.

use std::sync::Arc;
use std::time::Duration;

use coverline::files::BuiltIn;
use coverline::platform::{Job, Memory, Platform};
use coverline::slices::without_pausing;
use coverline::storage::{backup, collection};
use coverline::window::answer_as_worker;

const MAPS: usize = 5;

/// Restores a backup of some maps. Returns the most that any one piece of work added.
fn most_at_once(computer: &Memory) -> usize {
    let source = Memory::default();
    for number in 0..MAPS {
        let mut file = BuiltIn::TEACHING.load();
        file.position.map.name = number.to_string();
        collection::add(&source, file).unwrap();
    }
    computer.put("/backup.zip", without_pausing(backup::pack(&source)).unwrap());
    computer.hold_work();
    let platform: Arc<dyn Platform> = Arc::new(computer.clone());
    let job = Job::start_in_slices(&platform, Duration::ZERO, |platform| async move {
        backup::restore(&*platform, "/backup.zip".as_ref()).await
    });
    let (mut held, mut most) = (0, 0);
    while computer.run_next() {
        let now = collection::files(computer, &[]).len();
        (held, most) = (now, most.max(now - held));
    }
    assert_eq!((held, job.take_result().unwrap().unwrap().maps), (MAPS, MAPS));
    most
}

/// This computer's clock moves by a second whenever it is read, so each pause ends a slice.
#[test]
fn a_browser_restores_a_map_at_a_time_and_a_desktop_all_at_once() {
    let (browser, desktop) = (Memory::default(), Memory::default());
    browser.be_a_browser(answer_as_worker);
    assert_eq!([browser, desktop].each_ref().map(most_at_once), [1, MAPS]);
}
