//! The library of maps: the built-in ones, the user's collection, and the folders that they add.

mod catalogue;
mod thumbnails;
mod tile;

use std::path::PathBuf;
use std::sync::Arc;

pub use catalogue::Origin;
use egui::{Context, ScrollArea, Ui, Vec2};
pub use tile::Figures;

use self::catalogue::{Catalogue, Listing};
pub use self::thumbnails::DrawThumbnail;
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
        let (room, is_small) = (ui.ctx().content_rect().size(), widgets::is_small(ui));
        let width = widgets::dialog_room(ui).x - 10.0;
        let size = tile::size(ui, width);
        let pitch = size + ui.spacing().item_spacing;
        let columns = if is_small {
            (width / size.x) as usize
        } else {
            (((room.x - 80.0) / pitch.x) as usize).clamp(2, MOST_COLUMNS)
        };
        widgets::set_dialog_width(ui, columns as f32 * pitch.x + 10.0);
        let (is_entered, is_closed) = ui
            .horizontal(|ui| {
                let is_closed = is_small && ui.button(tr!("library-close")).clicked();
                (self.search_field(ui), is_closed)
            })
            .inner;
        let listings = self.catalogue.listings();
        let found: Vec<&Listing> = listings.iter().filter(|it| it.matches(&self.query)).collect();
        let first = found.first().map(|&first| (first, TileRequest::Open(Figures::AsSaved)));
        // Of all the maps and not of those found, so that typing moves no button.
        let needed = listings.len().div_ceil(columns) as f32 * pitch.y;
        let taken = match (is_small, folders.is_empty()) {
            (true, _) if self.platform.page().is_some() => 120.0,
            (true, _) => 180.0,
            (false, true) => 210.0,
            (false, false) => 245.0,
        };
        let height = needed.min(room.y - taken).max(120.0);
        let asked =
            self.grid(ui, &found, size, columns, height).or(if is_entered { first } else { None });
        let answer = if !is_small || self.platform.page().is_none() {
            ui.separator();
            forget_buttons(ui, folders);
            ui.horizontal_wrapped(|ui| self.buttons(ui)).inner
        } else {
            Answer::Waiting
        };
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
        if is_closed { Answer::Cancelled } else { answer }
    }

    /// Returns whether Enter was pressed in it.
    fn search_field(&mut self, ui: &mut Ui) -> bool {
        let field = widgets::field(ui, &tr!("library-search"), &mut self.query, 280.0);
        if self.catalogue.is_looking() && !widgets::is_small(ui) {
            ui.spinner();
        }
        let is_entered = widgets::is_entered(&field);
        if std::mem::take(&mut self.wants_focus) || is_entered {
            widgets::offer_the_keys(&field);
        }
        is_entered
    }

    /// Only the rows in sight are laid out, and only their thumbnails are drawn.
    fn grid<'a>(
        &mut self,
        ui: &mut Ui,
        found: &[&'a Listing],
        size: Vec2,
        columns: usize,
        height: f32,
    ) -> Option<(&'a Listing, TileRequest)> {
        let (rows, mut asked): (Vec<_>, _) = (found.chunks(columns).collect(), None);
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let scroll = ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        scroll.show_rows(ui, size.y, rows.len(), |ui, in_sight| {
            if found.is_empty() {
                widgets::hint(ui, &tr!("library-nothing"));
            }
            for row in &rows[in_sight] {
                ui.horizontal(|ui| {
                    for &listing in *row {
                        let picture = self.thumbnails.of(ui.ctx(), listing);
                        if let Some(request) = tile::show(ui, size, listing, picture) {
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
        // A small screen has these in its menu, and Close at the top.
        let is_roomy = !widgets::is_small(ui);
        for action in [Action::Trace, Action::Import, Action::Open] {
            if is_roomy && ui.button(action.label()).clicked() {
                answer = Answer::Given(LibraryChoice::Action(action));
            }
        }
        if self.platform.page().is_none() && ui.button(tr!("library-add-folder")).clicked() {
            let (heading, access) = (tr!("library-choose-folder"), Access::OpenFolder);
            let request =
                FileRequest { heading, access, endings: Vec::new(), start: PathBuf::new() };
            self.folder_prompt = Some(FilePrompt::new(&self.platform, request));
        }
        if is_roomy && ui.button(tr!("library-close")).clicked() {
            Answer::Cancelled
        } else {
            answer
        }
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
