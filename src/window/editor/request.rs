//! What the editor's panels ask for.

use crate::editor::{Edit, Tool};
use crate::grid::{Area, Transform};
use crate::map::Position;
use crate::window::actions::Action;

pub type Change = Box<dyn FnOnce(&mut Position)>;

pub enum Request {
    TakeTool(Tool),
    /// One undo step.
    Change(Change),
    /// Changes typed one after another into this field are one undo step.
    Type(egui::Id, Change),
    /// Another size or way up for the whole map.
    Reshape(Box<Edit>),
    Selection(SelectionRequest),
    Reveal(Area),
    Window(Action),
}

#[derive(Clone, Copy)]
pub enum SelectionRequest {
    Cut,
    Copy,
    Delete,
    Transform(Transform),
}
