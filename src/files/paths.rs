//! Files' names and endings, and paths from one file to another.

use std::path::{Component, Path, PathBuf};

use crate::text::excerpt;

/// Whether `path` has one of `endings`, in any letter case.
pub fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// `path` with the first of `endings` added, unless it has one. The ".5" of "Level 1.5" is none.
pub fn with_ending(path: &Path, endings: &[&str]) -> PathBuf {
    match endings.first() {
        Some(usual) if !ends_in(path, endings) => path.with_added_extension(usual),
        _ => path.to_owned(),
    }
}

/// The last part of `path`, fit to be quoted.
pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// An absolute `path` with no `.` or `..` in it, going by its letters and not by its links.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => _ = tidy.pop(),
            other => tidy.push(other),
        }
    }
    tidy
}

/// The way between two absolute paths, with `/` between its parts on every platform.
pub fn relative(folder: &Path, file: &Path) -> String {
    let (folder, file) = (tidy(folder), tidy(file));
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        // Another drive.
        return file.to_string_lossy().into_owned();
    }
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let parts =
        up.chain(file.components().skip(shared)).map(|part| part.as_os_str().to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}
