//! Files in memory. A folder exists as long as there is a file in it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::interface::{Entry, Folder, Over, Version};
use crate::files::tidy;

#[derive(Default)]
pub struct FileTree(BTreeMap<PathBuf, File>);

struct File {
    bytes: Vec<u8>,
    modified: Duration,
}

impl FileTree {
    pub fn folder(which: Folder) -> PathBuf {
        PathBuf::from(match which {
            Folder::Preferences => "/preferences",
            Folder::Data => "/data",
            Folder::Home | Folder::Working => "/",
        })
    }

    pub fn resolve(path: &Path) -> PathBuf {
        tidy(&Path::new("/").join(path))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.0.iter().map(|(path, file)| (path.as_path(), file.bytes.as_slice()))
    }

    /// The paths of the files in or below `folder`, which sort next to one another.
    fn below<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        let from_there = self.0.range(folder.to_owned()..).map(|(path, _)| path);
        from_there.take_while(move |path| path.starts_with(folder))
    }

    pub fn entry(&self, path: &Path) -> Option<Entry> {
        let path = Self::resolve(path);
        if let Some(File { bytes, modified }) = self.0.get(&path) {
            let (bytes, modified) = (bytes.len() as u64, *modified);
            return Some(Entry { path, is_folder: false, bytes, modified });
        }
        let exists = path.parent().is_none() || self.below(&path).next().is_some();
        exists.then_some(Entry { path, is_folder: true, bytes: 0, modified: Duration::ZERO })
    }

    pub fn list(&self, folder: &Path) -> Vec<Entry> {
        let folder = Self::resolve(folder);
        let first_part = |path: &PathBuf| {
            Some(folder.join(path.strip_prefix(&folder).ok()?.components().next()?))
        };
        let paths: BTreeSet<PathBuf> = self.below(&folder).filter_map(first_part).collect();
        paths.iter().filter_map(|path| self.entry(path)).collect()
    }

    pub fn bytes(&self, path: &Path) -> Option<&[u8]> {
        self.0.get(&Self::resolve(path)).map(|file| file.bytes.as_slice())
    }

    pub fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<Vec<u8>> {
        let bytes = self.bytes(path).ok_or(ErrorKind::NotFound)?;
        // Not `read_within`, whose growing buffer would copy a large backup several times.
        if bytes.len() as u64 > most_megabytes << 20 {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(bytes.to_vec())
    }

    pub fn put(&mut self, path: &Path, bytes: Vec<u8>, modified: Duration) {
        self.0.insert(Self::resolve(path), File { bytes, modified });
    }

    pub fn write(
        &mut self,
        path: &Path,
        bytes: &[u8],
        over: Over,
        now: Duration,
    ) -> io::Result<()> {
        if let Some(content) = self.bytes(path)
            && ![Over::Anything, Over::Version(Version::of(content))].contains(&over)
        {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.put(path, bytes.to_vec(), now);
        Ok(())
    }

    pub fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let file = self.0.remove(&Self::resolve(from)).ok_or(ErrorKind::NotFound)?;
        self.0.insert(Self::resolve(to), file);
        Ok(())
    }

    pub fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.0.remove(&Self::resolve(path)).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }
}
