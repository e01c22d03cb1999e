//! The library of maps: the built-in ones, the user's collection, and the folders that they add.

mod catalogue;
mod thumbnails;
mod tile;

use std::path::PathBuf;
use std::sync::Arc;

pub use catalogue::Origin;
use egui::{Context, ScrollArea, Ui};
pub use tile::Figures;

use self::catalogue::{Catalogue, Listing};
use self::thumbnails::Thumbnails;
use self::tile::TileRequest;
use crate::files::file_name;
use crate::platform::{Access, FileRequest, Platform};
use crate::storage::collection;
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::file_dialogs::FilePrompt;
use crate::window::widgets::{self, Answer, Notices};

const MOST_COLUMNS: usize = 5;

pub enum LibraryChoice {
    Map(Origin, Figures),
    Action(Action),
}

/// It is kept while it is closed, so that it opens at once the next time.
pub struct MapLibrary {
    platform: Arc<dyn Platform>,
    catalogue: Catalogue,
    thumbnails: Thumbnails,
    is_open: bool,
    query: String,
    wants_focus: bool,
    folder_prompt: Option<FilePrompt>,
}

impl MapLibrary {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            platform: Arc::clone(platform),
            catalogue: Catalogue::new(platform),
            thumbnails: Thumbnails::new(platform),
            is_open: false,
            query: String::new(),
            wants_focus: false,
            folder_prompt: None,
        }
    }

    pub fn open(&mut self) {
        (self.is_open, self.wants_focus) = (true, true);
        self.query.clear();
        self.catalogue.look_again();
    }

    pub const fn close(&mut self) {
        self.is_open = false;
    }

    pub fn show(
        &mut self,
        context: &Context,
        folders: &mut Vec<PathBuf>,
        notices: &mut Notices,
    ) -> Option<LibraryChoice> {
        if !self.is_open || self.ask_for_a_folder(context, folders, notices) {
            return None;
        }
        self.catalogue.poll(context, folders);
        let content = |ui: &mut Ui| self.content(ui, folders, notices);
        let answer =
            widgets::modal(context, &tr!("library-heading"), content).unwrap_or(Answer::Cancelled);
        self.is_open = matches!(answer, Answer::Waiting);
        if let Answer::Given(choice) = answer { Some(choice) } else { None }
    }

    /// Returns whether it is still asking.
    fn ask_for_a_folder(
        &mut self,
        context: &Context,
        folders: &mut Vec<PathBuf>,
        notices: &mut Notices,
    ) -> bool {
        match self.folder_prompt.as_mut().map(|prompt| prompt.show(context)) {
            Some(Answer::Waiting) => return true,
            Some(Answer::Given((path, _))) => {
                let path = self.platform.resolve(&path);
                // The preferences can't hold a path that is not Unicode.
                if path.to_str().is_none()
                    || !self.platform.entry(&path).is_some_and(|it| it.is_folder)
                {
                    notices.fail(tr!("library-no-folder", path = path.display().to_string()));
                } else if !folders.contains(&path) {
                    folders.push(path);
                }
            }
            _ => {}
        }
        self.folder_prompt = None;
        false
    }

    fn content(
        &mut self,
        ui: &mut Ui,
        folders: &mut Vec<PathBuf>,
        notices: &mut Notices,
    ) -> Answer<LibraryChoice> {
        let room = ui.ctx().content_rect().size();
        let pitch = tile::SIZE + ui.spacing().item_spacing;
        let columns = (((room.x - 80.0) / pitch.x) as usize).clamp(2, MOST_COLUMNS);
        ui.set_width(columns as f32 * pitch.x + 10.0);

        let is_entered = self.search_field(ui);
        let listings = self.catalogue.listings();
        let found: Vec<&Listing> = listings.iter().filter(|it| it.matches(&self.query)).collect();
        let first = found.first().map(|&first| (first, TileRequest::Open(Figures::AsSaved)));
        // Of all the maps and not of those found, so that typing moves no button.
        let needed = listings.len().div_ceil(columns) as f32 * pitch.y;
        let height = needed.min(room.y - if folders.is_empty() { 210.0 } else { 245.0 }).max(120.0);
        let asked =
            self.grid(ui, &found, columns, height).or(if is_entered { first } else { None });
        ui.separator();
        forget_buttons(ui, folders);
        let answer = ui.horizontal_wrapped(|ui| self.buttons(ui)).inner;
        match asked {
            Some((listing, TileRequest::Open(figures))) => {
                return Answer::Given(LibraryChoice::Map(listing.origin.clone(), figures));
            }
            Some((Listing { origin: Origin::File(path), .. }, TileRequest::Remove)) => {
                match collection::remove(&*self.platform, path) {
                    Ok(aside) => {
                        notices.tell(tr!("library-removed", file = aside.display().to_string()))
                    }
                    Err(error) => notices.fail(error),
                }
                self.catalogue.look_again();
            }
            _ => {}
        }
        answer
    }

    /// Returns whether Enter was pressed in it.
    fn search_field(&mut self, ui: &mut Ui) -> bool {
        let row = ui.horizontal(|ui| {
            let field = widgets::field(ui, &tr!("library-search"), &mut self.query, 280.0);
            if self.catalogue.is_looking() {
                ui.spinner();
            }
            field
        });
        let is_entered = widgets::is_entered(&row.inner);
        if std::mem::take(&mut self.wants_focus) || is_entered {
            row.inner.request_focus();
        }
        is_entered
    }

    /// Only the rows in sight are laid out, and only their thumbnails are drawn.
    fn grid<'a>(
        &mut self,
        ui: &mut Ui,
        found: &[&'a Listing],
        columns: usize,
        height: f32,
    ) -> Option<(&'a Listing, TileRequest)> {
        let (rows, mut asked): (Vec<_>, _) = (found.chunks(columns).collect(), None);
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let scroll = ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        scroll.show_rows(ui, tile::SIZE.y, rows.len(), |ui, in_sight| {
            if found.is_empty() {
                widgets::hint(ui, &tr!("library-nothing"));
            }
            for row in &rows[in_sight] {
                ui.horizontal(|ui| {
                    for &listing in *row {
                        let picture = self.thumbnails.of(ui.ctx(), listing);
                        if let Some(request) = tile::show(ui, listing, picture) {
                            asked = Some((listing, request));
                        }
                    }
                });
            }
        });
        asked
    }

    fn buttons(&mut self, ui: &mut Ui) -> Answer<LibraryChoice> {
        let mut answer = Answer::Waiting;
        for action in [Action::Trace, Action::Import, Action::Open] {
            if ui.button(action.label()).clicked() {
                answer = Answer::Given(LibraryChoice::Action(action));
            }
        }
        if ui.button(tr!("library-add-folder")).clicked() {
            let (heading, access) = (tr!("library-choose-folder"), Access::OpenFolder);
            let request =
                FileRequest { heading, access, endings: Vec::new(), start: PathBuf::new() };
            self.folder_prompt = Some(FilePrompt::new(&self.platform, request));
        }
        if ui.button(tr!("library-close")).clicked() { Answer::Cancelled } else { answer }
    }
}

/// Each added folder, as a button that takes it off the list.
fn forget_buttons(ui: &mut Ui, folders: &mut Vec<PathBuf>) {
    if folders.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        widgets::hint(ui, &tr!("library-folders"));
        folders.retain(|folder| {
            let meaning = tr!("library-forget-folder", path = folder.display().to_string());
            !widgets::symbol(ui, &format!("{} ×", file_name(folder)), &meaning).clicked()
        });
    });
}
