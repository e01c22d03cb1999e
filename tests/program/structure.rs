//! The rules of docs/architecture.md, against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each source file under `folder`, without its comments and its unit tests.
fn sources(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
            found.insert(path, lines.filter(|line| !line.trim().starts_with("//")).collect());
        }
    }
    found
}

#[test]
fn only_the_platform_names_the_disk_a_thread_or_a_clock() {
    for (path, code) in sources(Path::new("src")) {
        let may_use_the_disk = path.starts_with("src/cli") || path == Path::new("src/referee.rs");
        let disk =
            ["std::fs", ".exists()", ".is_dir()", ".is_file()", "canonicalize", "current_dir"];
        let words = ["std::thread", "Instant", "SystemTime", "recv_timeout"].iter();
        for word in words.chain(if may_use_the_disk { &[][..] } else { &disk }) {
            assert!(
                path.starts_with("src/platform") || !code.contains(word),
                "{path:?} has {word}"
            );
        }
    }
}

/// The files of the window that `file` declares or imports from.
fn imports(file: &Path, code: &str) -> BTreeSet<PathBuf> {
    let own = if file.ends_with("mod.rs") {
        file.parent().unwrap().into()
    } else {
        file.with_extension("")
    };
    let file_of = |module: &Path| {
        [module.with_extension("rs"), module.join("mod.rs")].into_iter().find(|it| it.exists())
    };
    let mut found = BTreeSet::new();
    for statement in code.split(';').map(|statement| statement.trim().trim_start_matches("pub ")) {
        let (base, rest) = match statement.split_once(' ') {
            Some(("mod", name)) => (own.clone(), name),
            Some(("use", path)) => match path.split_once("::") {
                Some(("super", rest)) => (own.parent().unwrap().into(), rest),
                Some(("crate", rest)) if rest.starts_with("window") => ("src".into(), rest),
                _ => continue,
            },
            _ => continue,
        };
        let (stem, names) = rest.split_once('{').unwrap_or((rest, ""));
        for name in names
            .trim_end_matches('}')
            .split(',')
            .filter(|it| names.is_empty() || !it.trim().is_empty())
        {
            let path = base.join(format!("{stem}{}", name.trim()).replace("::", "/"));
            found.extend(path.ancestors().find_map(file_of));
        }
    }
    found
}

#[test]
fn no_files_of_the_window_import_one_another_in_a_circle() {
    let files = sources(Path::new("src/window"));
    let mut left: BTreeMap<&PathBuf, BTreeSet<PathBuf>> =
        files.iter().map(|(file, code)| (file, imports(file, code))).collect();
    assert!(left.values().flatten().count() > 2 * files.len());
    while let Some((&free, _)) =
        left.iter().find(|(_, used)| !used.iter().any(|it| left.contains_key(it)))
    {
        left.remove(free);
    }
    assert_eq!(left.into_keys().collect::<Vec<_>>(), [] as [&Path; 0]);
}
