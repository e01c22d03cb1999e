//! What only a real disk and real processes show.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use coverline::files::{BuiltIn, MapFile};
use coverline::platform::{Desktop, Job, Over, Platform};
use coverline::storage::{Autosave, Document, Rescue, SaveError, open_map, save};

use crate::documents::rename;

const WITH_PICTURE: &str = include_str!("../formats/map-1.toml");

fn picture_of(path: &Path) -> std::path::PathBuf {
    open_map(&Desktop::default(), path).unwrap().value.position.map.picture.unwrap().path
}

#[test]
fn a_save_that_fails_or_clashes_leaves_the_file_as_it_was() {
    let (folder, disk) = (tempfile::tempdir().unwrap(), Desktop::default());
    let path = folder.path().join("map.toml");
    fs::write(&path, BuiltIn::TEACHING.source).unwrap();
    let opened = open_map(&disk, &path).unwrap();
    let save = |path: &Path, over| save(&disk, path, &opened.value, over);
    fs::write(&path, "theirs").unwrap();
    for over in [Over::Nothing, Over::Version(opened.source.version)] {
        assert_eq!(save(&path, over), Err(SaveError::Unseen(path.clone())));
    }
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for target in [path.clone(), folder.path().join("no/such/folder.toml")] {
        let error = coverline::Error::from(save(&target, Over::Anything).unwrap_err());
        assert!(error.to_string().contains("can't be saved"));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("map.toml"), folder.path().join("link.toml"));
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o664)).unwrap();
    symlink(&path, &link).unwrap();
    Desktop::default().write(&link, b"new", Over::Anything).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o664);
}

#[cfg(unix)]
#[test]
fn a_picture_is_found_through_links_and_backslashes() {
    use std::os::unix::fs::symlink;
    let (folder, disk) = (tempfile::tempdir().unwrap(), Desktop::default());
    let at = |name: &str| disk.resolve(folder.path()).join(name);
    for name in ["art", "deep/down", "elsewhere"] {
        fs::create_dir_all(at(name)).unwrap();
    }
    let picture = at("art/deck.png");
    fs::write(&picture, "").unwrap();
    fs::write(at("map.toml"), WITH_PICTURE).unwrap();
    symlink(at("deep/down"), at("linked")).unwrap();
    symlink(at("map.toml"), at("elsewhere/link.toml")).unwrap();
    assert_eq!(picture_of(&at("elsewhere/link.toml")), picture);

    let file = open_map(&disk, &at("map.toml")).unwrap().value;
    save(&disk, &at("linked/copy.toml"), &file, Over::Nothing).unwrap();
    assert!(
        fs::read_to_string(at("deep/down/copy.toml")).unwrap().contains("\"../../art/deck.png\"")
    );
    assert_eq!(
        [at("linked/copy.toml"), at("deep/down/copy.toml")].map(|it| picture_of(&it)),
        [picture.clone(), picture.clone()]
    );

    // The first release wrote the way from the link, and not from where it leads.
    fs::write(at("linked/old.toml"), WITH_PICTURE.replace("art/deck", "../art/deck")).unwrap();
    assert_eq!(picture_of(&at("linked/old.toml")), picture);
    fs::write(at("typed.toml"), WITH_PICTURE.replace("\"art/deck.png\"", r"'art\deck.png'"))
        .unwrap();
    assert_eq!(picture_of(&at("typed.toml")), picture);
}

#[test]
fn a_file_in_the_way_of_our_folder_is_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), "").unwrap();
    let (desktop, path) =
        (Desktop::keeping_files_in(folder.path()), folder.path().join("games/1.game"));
    let error = coverline::storage::write(&desktop, &path, b"", Over::Nothing).unwrap_err();
    assert!(coverline::Error::from(error).to_string().contains("where its folder should be"));
}

#[test]
fn work_that_panics_ends_in_an_error_and_not_in_an_endless_wait() {
    let desktop: Arc<dyn Platform> = Arc::new(Desktop::default());
    let job = Job::<()>::start_and_wait(&desktop, Duration::MAX, |_| panic!("a fault"));
    let result = std::iter::repeat_with(|| job.take_result()).flatten().next();
    assert!(result.unwrap().unwrap_err().to_string().contains("stopped on a fault"));
}

const VICTIM: &str = "COVERLINE_TEST_VICTIM_FOLDER";

fn finish(autosave: &mut Autosave) {
    while autosave.is_writing() {
        assert_eq!(autosave.poll(), []);
        std::thread::yield_now();
    }
}

/// The test runs itself again as the program that is killed.
#[test]
fn work_is_offered_after_a_kill() {
    let desktop =
        |folder: &Path| -> Arc<dyn Platform> { Arc::new(Desktop::keeping_files_in(folder)) };
    if let Some(folder) = std::env::var_os(VICTIM) {
        let (folder, desktop) = (Path::new(&folder), desktop(folder.as_ref()));
        let mut document = Document::opened(open_map(&*desktop, &folder.join("map.toml")).unwrap());
        rename(&mut document, "Precious");
        let mut autosave = Autosave::start(&desktop);
        autosave.keep(&document);
        finish(&mut autosave);
        println!("ready");
        std::io::stdin().lines().next();
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (path, desktop) = (folder.path().join("map.toml"), desktop(folder.path()));
    fs::write(&path, format!("# Mine\n{}", BuiltIn::TEACHING.source)).unwrap();
    let mut victim = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "desktop::work_is_offered_after_a_kill", "--nocapture"])
        .env(VICTIM, folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with("ready")));
    assert!(Rescue::find(&*desktop).0.is_empty(), "a running window's work is its own");
    victim.kill().unwrap();
    victim.wait().unwrap();

    let (mut document, mut autosave) = Rescue::find(&*desktop).0.remove(0).restore(&desktop);
    assert_eq!(
        (document.position().map.name.as_str(), document.path()),
        ("Precious", Some(path.as_path()))
    );
    assert!(document.is_modified() && document.text().starts_with("# Mine\n"));
    let seen = Over::Version(document.source().unwrap().version);
    let source = save::<MapFile>(&*desktop, &path, &document.to_file(), seen).unwrap();
    document.mark_saved(Arc::clone(document.position()), source);
    autosave.keep(&document);
    finish(&mut autosave);
    drop(autosave);
    assert_eq!(fs::read_dir(folder.path().join("recovery")).unwrap().count(), 0);
}
