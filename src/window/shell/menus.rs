//! The bar along the top: menus, modes, undo.

use std::path::PathBuf;

use egui::{Align, Button, Frame, Layout, Margin, MenuBar, Ui};

use super::settings::Settings;
use crate::files::file_name;
use crate::text::tr;
use crate::window::actions::{Action, Mode, ViewAction};
use crate::window::board_view::BoardView;
use crate::window::widgets;

pub enum MenuChoice {
    Action(Action),
    Recent(PathBuf),
}

/// In a narrower bar, buttons give up their words and their spare room.
const ROOMY: f32 = 1200.0;
/// A narrower bar takes two rows.
const ONE_ROW: f32 = 920.0;

/// What the bar needs to know of the current mode.
pub struct Bar {
    pub mode: Mode,
    /// Whether it can undo, and whether it can redo.
    pub history: (bool, bool),
    pub title: String,
    pub is_tracing: bool,
    pub is_in_a_browser: bool,
    pub is_playing: bool,
}

impl Bar {
    pub fn show(
        &self,
        ui: &mut Ui,
        settings: &mut Settings,
        view: &mut BoardView,
    ) -> Option<MenuChoice> {
        let mut chosen = None;
        let frame =
            Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(8, 5));
        egui::Panel::top("bar").frame(frame).show(ui, |ui| {
            let plain = ui.style().clone();
            let is_one_row = ui.ctx().content_rect().width() >= ONE_ROW;
            MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding.x = 8.0;
                let recent = &settings.preferences.value().recent;
                ui.menu_button(tr!("menu-file"), |ui| self.file_menu(ui, recent, &mut chosen));
                offer(ui, Action::Maps, Button::new(Action::Maps.label()), &mut chosen);
                ui.menu_button(tr!("menu-view"), |ui| {
                    items(ui, &ViewAction::ALL.map(Action::View), &mut chosen);
                    settings.menu(ui);
                });
                offer(ui, Action::Help, Button::new(Action::Help.label()), &mut chosen);
                ui.set_style(plain);
                ui.add_space(12.0);
                if self.offers(Action::CopyPicture)
                    && ui
                        .button(Action::CopyPicture.label())
                        .on_hover_text(tr!("exchange-copy-tip"))
                        .clicked()
                {
                    chosen = Some(MenuChoice::Action(Action::CopyPicture));
                }
                self.undo_and_redo(ui, &mut chosen);
                if is_one_row {
                    ui.add_space(12.0);
                    self.overlay_and_modes(ui, view, &mut chosen);
                }
            });
            if !is_one_row {
                ui.horizontal(|ui| self.overlay_and_modes(ui, view, &mut chosen));
            }
        });
        chosen
    }

    /// Those of the File menu, in its groups.
    pub fn file_actions(&self) -> Vec<Vec<Action>> {
        use Action::*;
        let mut groups = vec![
            vec![New, Open, Save, SaveAs, LeaveGame],
            vec![CopyPosition, PastePosition, ShareLink],
            vec![Trace, Photograph, Import, Export, Share],
            vec![BackUp, Restore],
            vec![Quit],
        ];
        for group in &mut groups {
            group.retain(|&action| self.offers(action));
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::LeaveGame => self.is_playing,
            Action::Photograph => self.is_in_a_browser && !self.is_tracing,
            Action::Trace | Action::Import | Action::Export | Action::Share | Action::ShareLink => {
                !self.is_tracing
            }
            // A page can't put a picture on the clipboard once the tap is past.
            Action::Quit | Action::CopyPicture => !self.is_in_a_browser,
            _ => true,
        }
    }

    fn file_menu(&self, ui: &mut Ui, recent: &[PathBuf], chosen: &mut Option<MenuChoice>) {
        for (index, group) in self.file_actions().into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for action in group {
                items(ui, &[action], chosen);
                if action == Action::Open && !self.is_in_a_browser {
                    ui.add_enabled_ui(!recent.is_empty(), |ui| {
                        ui.menu_button(tr!("menu-recent"), |ui| recent_files(ui, recent, chosen));
                    });
                }
            }
        }
    }

    fn undo_and_redo(&self, ui: &mut Ui, chosen: &mut Option<MenuChoice>) {
        for (action, symbol, enabled) in
            [(Action::Undo, "↶", self.history.0), (Action::Redo, "↷", self.history.1)]
        {
            let label = if is_roomy(ui) {
                format!("{symbol} {}", action.label())
            } else {
                symbol.to_owned()
            };
            ui.add_enabled_ui(enabled, |ui| offer(ui, action, Button::new(label), chosen));
        }
    }

    fn overlay_and_modes(
        &self,
        ui: &mut Ui,
        view: &mut BoardView,
        chosen: &mut Option<MenuChoice>,
    ) {
        let is_roomy = is_roomy(ui);
        view.overlay_chooser(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let width = if is_roomy { 316.0 / Mode::ALL.len() as f32 - 4.0 } else { 0.0 };
            ui.add_space(6.0);
            widgets::in_reading_order(ui, "modes", |ui| {
                for action in Mode::ALL.map(Action::Switch) {
                    let button =
                        widgets::choice(action == Action::Switch(self.mode), action.label());
                    offer(ui, action, button.min_size(egui::vec2(width, 26.0)), chosen);
                }
            });
            ui.add_space(if is_roomy { 24.0 } else { 4.0 });
            ui.add(egui::Label::new(egui::RichText::new(&self.title).weak()).truncate());
        });
    }
}

fn is_roomy(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= ROOMY
}

pub fn offer(ui: &mut Ui, action: Action, button: Button<'_>, chosen: &mut Option<MenuChoice>) {
    if action.button(ui, button) {
        *chosen = Some(MenuChoice::Action(action));
    }
}

fn items(ui: &mut Ui, actions: &[Action], chosen: &mut Option<MenuChoice>) {
    for &action in actions {
        if action.menu_item(ui) {
            *chosen = Some(MenuChoice::Action(action));
        }
    }
}

fn recent_files(ui: &mut Ui, recent: &[PathBuf], chosen: &mut Option<MenuChoice>) {
    for path in recent {
        if ui.button(file_name(path)).on_hover_text(path.display().to_string()).clicked() {
            *chosen = Some(MenuChoice::Recent(path.clone()));
        }
    }
}
