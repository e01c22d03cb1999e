//! Which maps there are. Files are read in the background, and again only when they change.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use crate::files::{BuiltIn, MapFile, file_name};
use crate::grid::Dimensions;
use crate::platform::{Entry, Job, Platform};
use crate::slices::pause;
use crate::storage::{self, collection};
use crate::text::excerpt;
use crate::window::widgets;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Owner {
    Coverline,
    /// It was traced or imported.
    User,
    /// With the name of the folder that it is in.
    Folder(String),
}

#[derive(Clone)]
pub struct Listing {
    pub origin: Origin,
    pub owner: Owner,
    pub modified: Duration,
    pub name: String,
    pub dimensions: Dimensions,
    /// In lower case, all that a search looks at.
    words: String,
}

impl Listing {
    fn new(origin: Origin, owner: Owner, modified: Duration, file: &MapFile) -> Self {
        let (map, place) = (
            &file.position.map,
            match &origin {
                Origin::BuiltIn(_) => String::new(),
                Origin::File(path) => file_name(&path.with_extension("")),
            },
        );
        let name = if map.name.trim().is_empty() { place.clone() } else { excerpt(&map.name) };
        let folder = if let Owner::Folder(folder) = &owner { folder.as_str() } else { "" };
        let words = [&name, &excerpt(&map.author), &place, folder].join(" ").to_lowercase();
        Self { origin, owner, modified, name, dimensions: map.dimensions(), words }
    }

    pub fn matches(&self, query: &str) -> bool {
        query.to_lowercase().split_whitespace().all(|word| self.words.contains(word))
    }
}

/// Each file as it was when it was read, and its listing if it is a map.
type Files = Vec<(Entry, Option<Listing>)>;

pub struct Catalogue {
    platform: Arc<dyn Platform>,
    files: Arc<Files>,
    listings: Arc<Vec<Listing>>,
    /// The folders that were last searched.
    searched: Option<Vec<PathBuf>>,
    search: Option<Job<Files>>,
}

impl Catalogue {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        let (files, listings) = Default::default();
        Self { platform: Arc::clone(platform), files, listings, searched: None, search: None }
    }

    /// The user's own first, then the built-in ones, then those of their folders.
    pub fn listings(&self) -> Arc<Vec<Listing>> {
        Arc::clone(&self.listings)
    }

    pub const fn is_looking(&self) -> bool {
        self.search.is_some()
    }

    pub fn look_again(&mut self) {
        self.searched = None;
    }

    pub fn poll(&mut self, context: &Context, folders: &[PathBuf]) {
        if self.searched.as_deref() != Some(folders) {
            let folders = self.searched.insert(folders.to_vec()).clone();
            let known = Arc::clone(&self.files);
            self.search = Some(Job::start_in_slices(
                &self.platform,
                widgets::MOMENT,
                |platform| async move { Ok(search(&*platform, &folders, &known).await) },
            ));
        }
        let found = self.search.as_ref().and_then(|search| widgets::poll(context, search));
        if let Some(found) = found {
            (self.files, self.search) = (Arc::new(found.unwrap_or_default()), None);
        } else if !self.listings.is_empty() {
            return;
        }
        let built_in = |map: BuiltIn| {
            Listing::new(Origin::BuiltIn(map), Owner::Coverline, Duration::ZERO, &map.load())
        };
        let of_files = self.files.iter().filter_map(|(_, listing)| listing.clone());
        let (own, added): (Vec<_>, Vec<_>) = of_files.partition(|it| it.owner == Owner::User);
        self.listings = Arc::new([own, BuiltIn::ALL.map(built_in).into(), added].concat());
    }
}

async fn search(platform: &dyn Platform, folders: &[PathBuf], known: &Files) -> Files {
    let known: HashMap<_, _> = known.iter().map(|file| (&file.0.path, file)).collect();
    let own_folder = collection::folder(platform).ok();
    let read = |entry: &Entry| {
        let file = storage::open::<MapFile>(platform, &entry.path).ok()?.value;
        let folder = entry.path.parent()?;
        let is_own = Some(folder) == own_folder.as_deref();
        let owner = if is_own { Owner::User } else { Owner::Folder(file_name(folder)) };
        Some(Listing::new(Origin::File(entry.path.clone()), owner, entry.modified, &file))
    };
    let look_at = |entry: Entry| match known.get(&entry.path) {
        Some(&file) if file.0 == entry => file.clone(),
        _ => (entry.clone(), read(&entry)),
    };
    let mut files = Files::new();
    for entry in collection::files(platform, folders) {
        files.push(look_at(entry));
        pause().await;
    }
    files
}
