//! The editor's tabs. Each has a side panel, and has the board to itself while it is open.

use std::sync::Arc;

use egui::Ui;

use super::audit::AuditPanel;
use super::details::Details;
use super::draw::Drawing;
use super::playtest::PlaytestPanel;
use super::request::Request;
use super::skin::SkinPanel;
use crate::board::Board;
use crate::platform::Platform;
use crate::roster::Squad;
use crate::storage::Document;
use crate::text::tr;
use crate::window::board_view::{BoardView, Shown};
use crate::window::widgets::{self, Notices};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Draw,
    Map,
    Skin,
    Audit,
    Playtest,
}

pub struct Tabs {
    open: Tab,
    drawing: Drawing,
    details: Details,
    skin: SkinPanel,
    audit: AuditPanel,
    playtest: PlaytestPanel,
}

impl Tabs {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self {
            open: Tab::Draw,
            drawing: Drawing::new(platform),
            details: Details::default(),
            skin: SkinPanel::default(),
            audit: AuditPanel::new(platform),
            playtest: PlaytestPanel::new(platform),
        }
    }

    pub fn deselect(&mut self) {
        self.drawing.deselect();
    }

    /// The row of tabs, and the open one's panel.
    pub fn show(&mut self, ui: &mut Ui, board: &Board, squads: [&Squad; 2]) -> Option<Request> {
        let before = self.open;
        if self.drawing.is_called_for(ui.ctx()) {
            self.open = Tab::Draw;
        }
        let titles = [
            (Tab::Draw, tr!("tab-draw")),
            (Tab::Map, tr!("tab-map")),
            (Tab::Skin, tr!("tab-skin")),
            (Tab::Audit, tr!("tab-audit")),
            (Tab::Playtest, tr!("tab-playtest")),
        ];
        widgets::tabs(ui, &mut self.open, titles);
        if self.open != before {
            self.leave(before);
        }
        match self.open {
            Tab::Draw => self.drawing.show(ui, board.position()),
            Tab::Map => self.details.show(ui, board.position()),
            Tab::Skin => self.skin.show(ui, board.map().art.as_ref()),
            Tab::Audit => self.audit.show(ui, board),
            Tab::Playtest => {
                self.playtest.show(ui, board.position(), squads);
                None
            }
        }
    }

    fn leave(&mut self, tab: Tab) {
        match tab {
            Tab::Draw => self.drawing.deselect(),
            Tab::Map | Tab::Skin | Tab::Playtest => {}
            Tab::Audit => self.audit.call_off(),
        }
    }

    /// Lets the open tab act on what is done on the board, and returns what it shows there.
    pub fn use_board(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        view: &mut BoardView,
        notices: &mut Notices,
    ) -> Shown {
        let tested = self.playtest.board().filter(|_| self.open == Tab::Playtest);
        let dimensions = tested.unwrap_or(document.board()).dimensions();
        let input = match self.open {
            Tab::Draw => view.input(ui, dimensions),
            _ => view.input_that_pans(ui, dimensions),
        };
        let mut shown = Shown::new(Arc::clone(document.board()), tr!("hint-pan"));
        match self.open {
            Tab::Draw => shown = self.drawing.use_board(ui.ctx(), &input, document, notices),
            Tab::Map => self.details.mark(&mut shown.marks, dimensions),
            Tab::Skin => {
                self.skin.use_board(&input, document, &mut shown);
                if !view.shows_skins {
                    shown.hint = tr!("skin-hidden-hint");
                }
            }
            Tab::Audit => self.audit.illustrate(&mut shown),
            Tab::Playtest => shown = self.playtest.shown(input.square).unwrap_or(shown),
        }
        shown
    }
}
