//! The Override tool's panel: the table is the truth.

mod controls;
mod figure;
mod lasting;

use egui::Ui;

use self::controls::{adjust, folded, offer, stepper};
use self::figure::FigureOverrides;
use super::picks::{Picks, Tool};
use super::recruits;
use super::situation::Situation;
use crate::game::{Command, Decision, Die, DoorId, Override, Table, words};
use crate::map::Side;
use crate::roster::Library;
use crate::scene::Ink;
use crate::text::{msg, tr};
use crate::window::widgets::{self, Mentions};

#[derive(Default)]
pub struct Overrides {
    figure: FigureOverrides,
    /// The search for a figure to add.
    query: String,
    /// The side that it joins, if not the first.
    side: Option<Side>,
    is_reinforcement: bool,
}

impl Overrides {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        picks: &mut Picks,
        library: &Library,
        mentions: &mut Mentions,
    ) -> Option<Command> {
        let table = situation.table();
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let picked = match (picks.door, picks.unit) {
                (Some(id), _) => door(ui, table, id, mentions),
                (None, Some(unit)) => self.figure.show(ui, situation, picks, unit),
                (None, None) => {
                    ui.label(tr!("play-override-help"));
                    None
                }
            };
            let ends = offer(ui, table, Override::EndTurn, tr!("play-force-end"));
            let modifier = modifiers(ui, table, mentions);
            let score = folded(ui, tr!("play-scores"), |ui| scores(ui, situation));
            let added = folded(ui, tr!("play-add-figure"), |ui| self.add(ui, situation, library));
            let change = picked.or(ends).or(modifier).or(score);
            if matches!(change, Some(Override::Turn(_) | Override::EndTurn | Override::Save { .. }))
            {
                picks.tool = Tool::Play;
            }
            change.map(Command::Override).or(added)
        })
    }

    fn add(&mut self, ui: &mut Ui, situation: &Situation, library: &Library) -> Option<Command> {
        let mut side = self.side.unwrap_or(Side::Rebel);
        widgets::choices(ui, &mut side, Side::ALL.map(|it| (it, situation.side_name(it))));
        self.side = Some(side);
        ui.checkbox(&mut self.is_reinforcement, tr!("play-add-free"));
        recruits::search_field(ui, &mut self.query);
        let card = recruits::list(ui, library.search(&self.query))?;
        Some(Command::Add { side, card, is_reinforcement: self.is_reinforcement })
    }
}

fn door(ui: &mut Ui, table: &Table, door: DoorId, mentions: &mut Mentions) -> Option<Override> {
    let state = table.state();
    mentions.line(ui, &msg!("play-door", place = words::door(state, door)), Ink::Text);
    let mut fixed = state.doors[door.0].fixed;
    let ways = [
        (None, tr!("play-door-by-rule")),
        (Some(true), tr!("door-open")),
        (Some(false), tr!("door-closed")),
    ];
    widgets::choices(ui, &mut fixed, ways);
    (fixed != state.doors[door.0].fixed).then_some(Override::Door(door, fixed))
}

fn modifiers(ui: &mut Ui, table: &Table, mentions: &mut Mentions) -> Option<Override> {
    let Decision::Roll(Die::Attack(attack)) = table.decision() else { return None };
    widgets::section(ui, &tr!("play-modifiers"));
    let mut by = attack.adjustment;
    adjust(ui, &mut by);
    widgets::odds(ui, table.state(), &table.forecast(attack), mentions);
    (by != attack.adjustment).then_some(Override::Modifier(by))
}

fn scores(ui: &mut Ui, situation: &Situation) -> Option<Override> {
    let [rebel, imperial] = Side::ALL.map(|side| {
        let (name, score) = (&situation.side_name(side), situation.table().score(side));
        stepper(ui, name, score, &[5, 1]).map(|by| Override::Score(side, by))
    });
    rebel.or(imperial)
}
