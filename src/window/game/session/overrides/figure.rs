//! The overrides of one figure.

use egui::{Button, Ui};

use super::controls::{TEN, folded, offer, stepper};
use super::lasting::Lasting;
use crate::ability::Save;
use crate::game::{Dice, Override, UnitId};
use crate::text::tr;
use crate::window::game::session::picks::{NextClick, Picks};
use crate::window::game::session::situation::Situation;
use crate::window::widgets;

pub struct FigureOverrides {
    lasting: Lasting,
    save_needs: u16,
    save_damage: u16,
}

impl Default for FigureOverrides {
    fn default() -> Self {
        Self { lasting: Lasting::default(), save_needs: Save::USUAL, save_damage: 0 }
    }
}

impl FigureOverrides {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        picks: &mut Picks,
        id: UnitId,
    ) -> Option<Override> {
        let table = situation.table();
        let unit = &table[id];
        ui.heading(&situation.labels[id.0]);
        if !unit.in_play() {
            ui.label(tr!("play-bring-back"));
            return None;
        }
        let hit_points = stepper(ui, &tr!("play-hit-points"), unit.hit_points, &[TEN, 1]);
        let force = stepper(ui, &tr!("play-force"), unit.force, &[1]);
        let toggled = ui.checkbox(&mut unit.activated.clone(), tr!("play-activated")).changed();
        let row = |ui: &mut Ui| {
            let attack = Some(NextClick::AttackByHand(id));
            if ui
                .add(widgets::choice(picks.next_click == attack, tr!("play-attack-by-hand")))
                .clicked()
            {
                picks.next_click = attack;
            }
            let defeat = offer(ui, table, Override::HitPoints(id, 0), tr!("play-defeat"));
            defeat.or(offer(ui, table, Override::Turn(id), tr!("play-give-turn")))
        };
        let pressed = ui.horizontal_wrapped(row).inner;
        let lasting = folded(ui, tr!("play-lasting"), |ui| self.lasting.show(ui, table, id));
        let save = folded(ui, tr!("play-a-save"), |ui| self.save(ui, id));
        pressed
            .or(hit_points
                .map(|by| Override::HitPoints(id, unit.hit_points.saturating_add_signed(by))))
            .or(force.map(|by| Override::Force(id, unit.force.saturating_add_signed(by))))
            .or(toggled.then_some(Override::Activated(id, !unit.activated)))
            .or(lasting)
            .or(save)
    }

    fn save(&mut self, ui: &mut Ui, unit: UnitId) -> Option<Override> {
        let by = stepper(ui, &tr!("play-save-needs"), self.save_needs, &[5, 1]).unwrap_or(0);
        self.save_needs = self.save_needs.saturating_add_signed(by).clamp(1, Dice::SIDES.into());
        let by = stepper(ui, &tr!("play-save-damage"), self.save_damage, &[TEN]).unwrap_or(0);
        self.save_damage = self.save_damage.saturating_add_signed(by);
        let save = Override::Save { unit, needs: self.save_needs, damage: self.save_damage };
        ui.add(Button::new(tr!("play-roll-save"))).clicked().then_some(save)
    }
}
