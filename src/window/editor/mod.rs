//! The Edit mode: a panel of tabs on the shared board. Only the open tab acts on the board.

mod audit;
mod audit_entry;
mod details;
mod draw;
mod motions;
mod picture;
mod playtest;
mod request;
mod skin;
mod tabs;

pub use audit::MeasureBuiltIns;

use std::sync::Arc;

use egui::Ui;

use self::request::{Request, commit};
use self::tabs::Tabs;
use crate::platform::Platform;
use crate::roster::Squad;
use crate::storage::Document;
use crate::window::actions::Action;
use crate::window::board_view::{BoardView, Shown};
use crate::window::widgets::{self, Notices};

pub struct Editor {
    tabs: Tabs,
}

impl Editor {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { tabs: Tabs::new(platform) }
    }

    /// Drops the selection and any gesture, as the map under them has changed.
    pub fn deselect(&mut self) {
        self.tabs.deselect();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        squads: [&Squad; 2],
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> (Shown, Option<Action>) {
        let mut action = None;
        match widgets::side_panel(ui, "editor", |ui| self.tabs.show(ui, document.board(), squads)) {
            None => {}
            Some(Request::Window(chosen)) => action = Some(chosen),
            Some(Request::Change(change)) => document.change(change),
            Some(Request::Type(field, change)) => document.type_into(field.value(), change),
            Some(Request::Reveal(area)) => view.viewport.reveal(area),
            Some(Request::Edit(edit)) => commit(*edit, document, notices),
            Some(Request::Reshape(edit)) => {
                view.viewport.fit();
                commit(*edit, document, notices);
            }
        }
        (self.tabs.use_board(ui, document, view, notices), action)
    }
}
