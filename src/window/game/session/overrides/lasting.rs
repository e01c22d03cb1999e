//! Giving a figure a bonus or an ability for a turn, a round or the game.

use egui::{Button, Ui};

use super::controls::adjust;
use crate::ability::{Ability, Lasts};
use crate::game::{Adjustment, Command, Override, Table, UnitId};
use crate::roster::completions;
use crate::text::tr;
use crate::window::widgets;

const MOST_COMPLETIONS: usize = 5;

#[derive(Default)]
pub struct Lasting {
    bonus: Adjustment,
    /// While it holds anything, an ability is given and not the bonus.
    typed: String,
}

impl Lasting {
    pub fn show(&mut self, ui: &mut Ui, table: &Table, unit: UnitId) -> Option<Override> {
        let is_a_bonus = self.typed.trim().is_empty();
        ui.add_enabled_ui(is_a_bonus, |ui| adjust(ui, &mut self.bonus));
        let ability = self.ability(ui);
        let change = |lasts| match ability {
            Some(Ability::Known(kind, number)) => {
                Some(Override::Ability(unit, kind, number, lasts))
            }
            _ => is_a_bonus.then_some(Override::Bonus(unit, self.bonus, lasts)),
        };
        let row = |ui: &mut Ui| {
            let times = [Lasts::Turn, Lasts::Round, Lasts::Game];
            // They are always there, so that a step of the bonus moves nothing.
            times.map(|lasts| {
                let change = change(lasts).filter(|&it| table.accepts(&Command::Override(it)));
                let button = ui.add_enabled(change.is_some(), Button::new(tr!(lasts.id())));
                if button.clicked() { change } else { None }
            })
        };
        let given = ui.horizontal_wrapped(row).inner.into_iter().flatten().next()?;
        *self = Self::default();
        Some(given)
    }

    /// The likeliest completion of what is typed. A click on another types that one.
    fn ability(&mut self, ui: &mut Ui) -> Option<Ability> {
        ui.horizontal(|ui| widgets::field(ui, &tr!("play-ability"), &mut self.typed, 150.0));
        let mut found = completions(&self.typed);
        // Such an ability needs a name or a number that only a card can hold.
        found.retain(|ability| ability.kind().is_none_or(|kind| kind.detail().is_none()));
        found.truncate(MOST_COMPLETIONS);
        let first = found.first()?.clone();
        ui.horizontal_wrapped(|ui| {
            for ability in &found {
                if ui.add(widgets::choice(*ability == first, ability)).clicked() {
                    self.typed = ability.to_string();
                }
            }
        });
        if first.lacks_its_number() {
            widgets::hint(ui, &tr!("play-ability-number"));
        }
        Some(first)
    }
}
