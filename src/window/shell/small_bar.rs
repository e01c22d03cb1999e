//! The bar on a small screen: the modes and undo, with all the rest in one menu.

use egui::{Button, Frame, Margin, Ui, Vec2, vec2};

use super::menus::{Bar, MenuChoice, offer};
use super::settings::Settings;
use crate::text::tr;
use crate::window::actions::{Action, Mode, ViewAction};
use crate::window::board_view::BoardView;
use crate::window::paint::theme::THUMB;
use crate::window::widgets;

#[derive(Default)]
pub struct SmallBar {
    is_menu_open: bool,
}

impl SmallBar {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        bar: &Bar,
        settings: &mut Settings,
        view: &mut BoardView,
    ) -> Option<MenuChoice> {
        let mut chosen = None;
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::same(3));
        egui::Panel::top("bar").frame(frame).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 4.0;
            ui.horizontal(|ui| self.row(ui, bar, &mut chosen));
        });
        if self.is_menu_open {
            let content = |ui: &mut Ui| menu(ui, bar, settings, view, &mut chosen);
            let is_closed = widgets::modal(ui.ctx(), &bar.title, content).unwrap_or(true);
            self.is_menu_open = !is_closed && chosen.is_none();
        }
        chosen
    }

    fn row(&mut self, ui: &mut Ui, bar: &Bar, chosen: &mut Option<MenuChoice>) {
        let square = |symbol| Button::new(symbol).min_size(Vec2::splat(THUMB));
        self.is_menu_open |= ui.add(square("☰")).accessible_name(tr!("menu-all")).clicked();
        let gap = ui.spacing().item_spacing.x;
        let width = ((ui.available_width() - 2.0 * THUMB - 4.0 * gap) / 3.0).floor();
        for action in Mode::ALL.map(Action::Switch) {
            let button = widgets::choice(action == Action::Switch(bar.mode), action.label());
            offer(ui, action, button.min_size(vec2(width, THUMB)), chosen);
        }
        let (can_undo, can_redo) = bar.history;
        for (action, symbol, can) in [(Action::Undo, "↶", can_undo), (Action::Redo, "↷", can_redo)]
        {
            ui.add_enabled_ui(can, |ui| offer(ui, action, square(symbol), chosen));
        }
    }
}

/// Returns whether it is to be closed.
fn menu(
    ui: &mut Ui,
    bar: &Bar,
    settings: &mut Settings,
    view: &mut BoardView,
    chosen: &mut Option<MenuChoice>,
) -> bool {
    let is_closed = ui.add(widgets::primary(ui, tr!("menu-close"))).clicked();
    let mut buttons = |ui: &mut Ui, actions: &[Action]| {
        ui.horizontal_wrapped(|ui| {
            for &action in actions {
                offer(ui, action, Button::new(action.label()), chosen);
            }
        });
    };
    buttons(ui, &[Action::Maps, Action::ShareLink, Action::Help]);
    widgets::section(ui, &tr!("menu-view"));
    let has_chosen_an_overlay = ui.horizontal_wrapped(|ui| view.overlay_chooser(ui)).inner;
    buttons(ui, &[ViewAction::Fit, ViewAction::Turn].map(Action::View));
    if view.has_a_picture() {
        ui.horizontal(|ui| view.picture_controls(ui));
    }
    widgets::section(ui, &tr!("menu-file"));
    let mut files = bar.file_actions().concat();
    files.retain(|&action| action != Action::ShareLink);
    buttons(ui, &files);
    settings.menu(ui);
    is_closed || has_chosen_an_overlay
}
