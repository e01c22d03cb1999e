//! A roll: what it needs, and the three ways to give it (click it, type it, or have it rolled).

use egui::{Button, Event, Key, RichText, Ui, vec2};

use crate::game::{Command, Decision, Dice, Die, Game, Table};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::theme;
use crate::window::widgets;

const FACES_IN_A_ROW: u8 = 10;

#[derive(Default)]
pub struct DicePanel {
    dice: Dice,
    /// Whether the program rolls initiative and saves unasked.
    rolls_itself: bool,
    typed_roll: String,
}

impl DicePanel {
    pub const fn is_typing(&self) -> bool {
        !self.typed_roll.is_empty()
    }

    pub fn forget_typing(&mut self) {
        self.typed_roll.clear();
    }

    /// An attack always waits, since there may be fire to combine.
    pub fn roll_unasked(&mut self, game: &mut Game) {
        while self.rolls_itself
            && matches!(game.table().decision(), Decision::Roll(Die::Initiative(_) | Die::Save(..)))
            && game.play(&Command::Roll(self.dice.roll())).is_ok()
        {}
    }

    pub fn show(&mut self, ui: &mut Ui, table: &Table) -> Option<Command> {
        let needed = match table.decision() {
            Decision::Roll(Die::Attack(attack)) => {
                let forecast = table.forecast(attack);
                widgets::odds(ui, table.state(), &forecast);
                Some(forecast.roll_needed())
            }
            Decision::Roll(Die::Save(save)) => Some(u8::try_from(save.needs()).unwrap_or(u8::MAX)),
            _ => None,
        };
        let clicked = faces(ui, needed);
        let typed = self.typed(ui);
        let row = |ui: &mut Ui| {
            let wants_roll = widgets::keyed(ui, widgets::primary(ui, tr!("play-roll")), Key::R);
            if self.is_typing() {
                ui.label(
                    RichText::new(tr!("play-typed", die = &self.typed_roll))
                        .font(theme::font(16.0, true)),
                );
                return wants_roll;
            }
            let always = ui.checkbox(&mut self.rolls_itself, tr!("play-rolls-itself"));
            let is_attack = matches!(table.decision(), Decision::Roll(Die::Attack(_)));
            wants_roll
                || (always.on_hover_text(tr!("play-rolls-itself-tip")).changed()
                    && self.rolls_itself
                    && !is_attack)
        };
        let rolled = ui.horizontal(row).inner.then(|| self.dice.roll());
        clicked.or(typed).or(rolled).map(Command::Roll)
    }

    /// Digits and Enter. They need no field, which would take the keys for undo away.
    fn typed(&mut self, ui: &Ui) -> Option<u8> {
        if !widgets::keys_are_free(ui.ctx()) {
            return None;
        }
        for event in ui.input(|input| input.events.clone()) {
            if let Event::Text(text) = event {
                self.typed_roll.extend(text.chars().filter(char::is_ascii_digit));
            }
        }
        self.typed_roll.truncate(2);
        if self.is_typing() && widgets::pressed(ui.ctx(), Key::Backspace) {
            self.typed_roll.pop();
        }
        let is_entered = self.is_typing() && widgets::pressed(ui.ctx(), Key::Enter);
        is_entered.then(|| std::mem::take(&mut self.typed_roll).parse().ok())?
    }
}

/// A button for each face of the die. Those that succeed are green.
fn faces(ui: &mut Ui, needed: Option<u8>) -> Option<u8> {
    let mut clicked = None;
    let width = ui.available_width() / f32::from(FACES_IN_A_ROW) - 2.0;
    for first in (1..=Dice::SIDES).step_by(FACES_IN_A_ROW.into()) {
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 0.0);
            for face in first..first + FACES_IN_A_ROW {
                let mut button = Button::new(face.to_string());
                if needed.is_some_and(|needed| face >= needed) {
                    button = button.fill(theme::colour(ui, Ink::Good.faded(0.3)));
                }
                if ui
                    .add_sized(vec2(width, 28.0), button)
                    .accessible_name(tr!("play-face", die = face))
                    .clicked()
                {
                    clicked = Some(face);
                }
            }
        });
    }
    clicked
}
