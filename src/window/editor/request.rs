//! What the editor's panels ask for.

use crate::editor::Edit;
use crate::grid::Area;
use crate::map::Position;
use crate::storage::Document;
use crate::text::{Argument, tr};
use crate::window::actions::Action;
use crate::window::widgets::Notices;

pub type Change = Box<dyn FnOnce(&mut Position)>;

pub enum Request {
    /// One undo step.
    Change(Change),
    /// Changes typed one after another into this field are one undo step.
    Type(egui::Id, Change),
    /// One undo step, which may take figures off.
    Edit(Box<Edit>),
    /// Another size or way up for the whole map.
    Reshape(Box<Edit>),
    Reveal(Area),
    Window(Action),
}

/// Makes `edit` one undo step, and says so if it took figures off.
pub fn commit(Edit { position, buried }: Edit, document: &mut Document, notices: &mut Notices) {
    document.edit(position);
    if !buried.is_empty() {
        let squares = Argument::list(buried.iter().map(|figure| figure.at));
        notices.tell(tr!("edit-buried", count = buried.len(), squares = squares));
    }
}
