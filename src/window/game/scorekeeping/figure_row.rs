//! One figure, with a button for each thing that often befalls it. None of them ever moves.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, PopupCloseBehavior, Ui, Vec2, vec2};

use crate::scorebook::{Entry, Figure};
use crate::text::tr;
use crate::window::game::scoreboard::{Readiness, RosterEntry};
use crate::window::widgets::{self, card_view};

pub const BUTTON_WIDTH: f32 = 38.0;
/// The larger ones give way where the row is narrow.
const DAMAGE: [i16; 4] = [10, 20, 30, 40];
const NARROWEST_NAME: f32 = 160.0;

pub struct FigureRow<'a> {
    pub place: usize,
    pub figure: &'a Figure,
    pub label: &'a str,
    /// Whether it was the last to be activated.
    pub is_acting: bool,
}

impl FigureRow<'_> {
    pub fn show(&self, ui: &mut Ui, height: f32) -> Option<Entry> {
        ui.spacing_mut().button_padding.x = 2.0;
        let pitch = BUTTON_WIDTH + ui.spacing().item_spacing.x;
        let room = ((ui.available_width() - NARROWEST_NAME) / pitch) as usize;
        let amounts = &DAMAGE[..room.saturating_sub(2).clamp(1, DAMAGE.len())];
        let width = ui.available_width() - pitch * (amounts.len() + 2) as f32;
        let activates = self.entry().show(ui, vec2(width, height)).clicked();
        let size = vec2(BUTTON_WIDTH, height);
        let hit = self.damage(ui, amounts, size);
        activates.then_some(Entry::Activate(self.place)).or(hit).or(self.force_and_more(ui, size))
    }

    pub fn damage(&self, ui: &mut Ui, amounts: &[i16], size: Vec2) -> Option<Entry> {
        let mut entry = None;
        for &amount in amounts {
            let spoken = tr!("scores-damage", name = self.label, amount = i32::from(amount));
            let hit = ui.add_visible(
                !self.figure.defeated,
                Button::new(format!("−{amount}")).min_size(size),
            );
            if hit.accessible_name(spoken).clicked() {
                entry = Some(Entry::HitPoints(self.place, -amount));
            }
        }
        entry
    }

    pub fn force_and_more(&self, ui: &mut Ui, size: Vec2) -> Option<Entry> {
        let Self { place, figure, label, .. } = *self;
        let spend =
            ui.add_visible(!figure.defeated && figure.force > 0, Button::new("−◆").min_size(size));
        let spoken = tr!("scores-spend", name = label);
        let spends = spend.accessible_name(&spoken).on_hover_text(spoken).clicked();
        let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let (more, menu) = MenuButton::from_button(Button::new("⋯").min_size(size))
            .config(stays_open)
            .ui(ui, |ui| widgets::menu_body(ui, |ui| self.menu(ui)));
        more.accessible_name(tr!("scores-more", name = label));
        spends.then_some(Entry::Force(place, -1)).or(menu.and_then(|menu| menu.inner))
    }

    pub fn entry(&self) -> RosterEntry<'_> {
        let Figure { side, hit_points, force, activated, defeated, .. } = *self.figure;
        let readiness = match (defeated, activated) {
            (true, _) => Readiness::Defeated,
            (false, false) => Readiness::YetToAct,
            (false, true) => Readiness::Activated,
        };
        let (label, printed_hit_points) = (self.label, self.figure.card.hit_points);
        RosterEntry {
            side,
            label,
            hit_points,
            printed_hit_points,
            force,
            readiness,
            is_picked: self.is_acting,
        }
    }

    fn menu(&self, ui: &mut Ui) -> Option<Entry> {
        let (place, mut activated) = (self.place, self.figure.activated);
        if !widgets::is_small(ui) {
            ui.set_width(330.0);
        }
        let hit_points = steps(ui, &tr!("play-hit-points"), &[-60, -50, 10, 20]);
        let force = steps(ui, &tr!("play-force"), &[-2, -1, 1, 2]);
        let is_toggled = ui.checkbox(&mut activated, tr!("scores-activated")).changed();
        ui.separator();
        ui.strong(&self.figure.card.name);
        // A menu would justify the text.
        ui.vertical(|ui| card_view::body(ui, &self.figure.card));
        (hit_points.map(|by| Entry::HitPoints(place, by)))
            .or(force.map(|by| Entry::Force(place, by)))
            .or(is_toggled.then_some(Entry::SetActivated(place, activated)))
    }
}

/// A row of buttons that change a number. Returns the step that was clicked.
pub fn steps(ui: &mut Ui, label: &str, steps: &[i16]) -> Option<i16> {
    let mut clicked = None;
    widgets::row(ui, |ui| {
        ui.reset_style();
        for &step in steps {
            let button = ui.add(Button::new(format!("{step:+}")).min_size(vec2(48.0, 32.0)));
            if button.accessible_name(format!("{label} {step:+}")).clicked() {
                clicked = Some(step);
            }
        }
        ui.label(label);
    });
    clicked
}
