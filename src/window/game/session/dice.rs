//! The foot of a game's panel: End turn, and the three ways to give a roll (click it, type it, or
//! have it rolled). All are there at all times, and disabled when they have no use.

use egui::{Align, Button, Event, Key, Layout, RichText, Ui, vec2};

use super::situation::Situation;
use crate::game::{Command, Decision, Dice, Die, Game};
use crate::scene::Ink;
use crate::text::tr;
use crate::window::paint::theme;
use crate::window::widgets::{self, Sheet};

const FACES_IN_A_ROW: u8 = 10;
const BUTTON_HEIGHT: f32 = 28.0;
const GAP: f32 = 3.0;

#[derive(Default)]
pub struct DicePanel {
    dice: Dice,
    /// Whether the program rolls initiative and saves unasked.
    rolls_itself: bool,
    typed_roll: String,
}

impl DicePanel {
    /// With the space above it.
    pub const HEIGHT: f32 = 3.0 * (BUTTON_HEIGHT + GAP) + 4.0;

    pub const fn is_typing(&self) -> bool {
        !self.typed_roll.is_empty()
    }

    pub fn forget_typing(&mut self) {
        self.typed_roll.clear();
    }

    /// An attack always waits, since there may be fire to combine.
    pub fn roll_unasked(&mut self, game: &mut Game) {
        while self.rolls_itself
            && !game.asks_the_computer()
            && matches!(game.table().decision(), Decision::Roll(Die::Initiative(_) | Die::Save(..)))
            && game.play(&Command::Roll(self.dice.roll())).is_ok()
        {}
    }

    pub fn show(&mut self, ui: &mut Ui, situation: &Situation) -> Option<Command> {
        let table = situation.table();
        let die = awaited(situation);
        let needed = match die {
            Some(Die::Attack(attack)) => Some(table.forecast(attack).roll_needed()),
            Some(Die::Save(save)) => Some(u8::try_from(save.needs()).unwrap_or(u8::MAX)),
            Some(Die::Initiative(_)) | None => None,
        };
        if widgets::is_small(ui) {
            return self.in_a_sheet(ui, situation, needed);
        }
        ui.spacing_mut().item_spacing.y = GAP;
        let given =
            ui.add_enabled_ui(die.is_some(), |ui| faces(ui, needed).or(self.typed(ui))).inner;
        let row = |ui: &mut Ui| {
            let rolled = self.wants_a_roll(ui, die).then(|| Command::Roll(self.dice.roll()));
            let end = |ui: &mut Ui| {
                let label = tr!("option-end-turn");
                big_button(ui, label, situation.may_end_turn(), Key::E).then_some(Command::Pass)
            };
            rolled.or(ui.with_layout(Layout::right_to_left(Align::Center), end).inner)
        };
        given.map(Command::Roll).or(ui.horizontal(row).inner)
    }

    /// A sheet has room only for what is of use now, and has the button in its head.
    fn in_a_sheet(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        needed: Option<u8>,
    ) -> Option<Command> {
        if awaited(situation).is_none() {
            let end = |ui: &mut Ui| big_button(ui, tr!("option-end-turn"), true, Key::E);
            return (situation.may_end_turn() && Sheet::tools(ui, end)).then_some(Command::Pass);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let is_pressed = Sheet::tools(ui, |ui| big_button(ui, tr!("play-roll"), true, Key::R));
        let given = faces(ui, needed).or(self.typed(ui));
        given.or_else(|| is_pressed.then(|| self.dice.roll())).map(Command::Roll)
    }

    /// For a sheet, whose head has no room for it.
    pub fn always_box(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.rolls_itself, tr!("play-rolls-unasked"));
    }

    fn wants_a_roll(&mut self, ui: &mut Ui, die: Option<Die<'_>>) -> bool {
        let is_pressed = big_button(ui, tr!("play-roll"), die.is_some(), Key::R);
        if self.is_typing() {
            let typed =
                RichText::new(format!("{} ↵", self.typed_roll)).font(theme::font(16.0, true));
            ui.label(typed).on_hover_text(tr!("play-typed", die = &self.typed_roll));
            return is_pressed;
        }
        let always = ui.checkbox(&mut self.rolls_itself, tr!("play-rolls-itself"));
        let is_ticked =
            always.on_hover_text(tr!("play-rolls-itself-tip")).changed() && self.rolls_itself;
        is_pressed || (is_ticked && matches!(die, Some(Die::Initiative(_) | Die::Save(_))))
    }

    /// Digits and Enter. They need no field, which would take the keys for undo away.
    fn typed(&mut self, ui: &Ui) -> Option<u8> {
        if !ui.is_enabled() || !widgets::keys_are_free(ui.ctx()) {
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

fn awaited(situation: &Situation) -> Option<Die<'_>> {
    match situation.table().decision() {
        Decision::Roll(die) => Some(die),
        _ => None,
    }
}

fn big_button(ui: &mut Ui, label: String, is_usable: bool, key: Key) -> bool {
    let button = if is_usable { widgets::primary(ui, label) } else { Button::new(label) };
    let button = button.min_size(vec2(108.0, BUTTON_HEIGHT));
    ui.add_enabled_ui(is_usable, |ui| widgets::keyed(ui, button, key)).inner
}

/// A button for each face of the die. Those that succeed are green.
fn faces(ui: &mut Ui, needed: Option<u8>) -> Option<u8> {
    let mut clicked = None;
    let (in_a_row, gap) = if widgets::is_small(ui) { (7, 1.0) } else { (FACES_IN_A_ROW, 2.0) };
    let width = (ui.available_width() + gap) / f32::from(in_a_row) - gap;
    for first in (1..=Dice::SIDES).step_by(in_a_row.into()) {
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (gap, 0.0);
            for face in (first..=Dice::SIDES).take(in_a_row.into()) {
                let mut button = Button::new(face.to_string());
                if needed.is_some_and(|needed| face >= needed) {
                    button = button.fill(theme::colour(ui, Ink::Good.faded(0.3)));
                }
                if ui
                    .add_sized(vec2(width, BUTTON_HEIGHT).max(widgets::least_size(ui)), button)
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
