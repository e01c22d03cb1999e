//! The side panel of a game: the question that it waits on, and the answers.

use egui::{Button, Key, RichText, Ui};

use super::dice::DicePanel;
use super::picks::{NextClick, Picks, Tool};
use super::pointed::Pointed;
use super::request::Request;
use super::situation::Situation;
use super::{clicks, overrides, records};
use crate::game::{Adjustment, Command, Decision, Die, DoorId, Reaction, Target, words};
use crate::map::Side;
use crate::roster::Library;
use crate::scene::Ink;
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::paint::theme;
use crate::window::widgets;

/// How many of the cards that may reinforce a side are listed at once.
const MOST_REINFORCEMENTS: usize = 8;

#[derive(Default)]
pub struct Panel {
    pub dice: DicePanel,
    /// The door whose button is under the pointer.
    pub lit_door: Option<DoorId>,
    /// The search among reinforcements.
    query: String,
    /// The lasting bonus that is being put together.
    bonus: Adjustment,
}

impl Panel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        picks: &mut Picks,
        pointed: &Pointed,
        library: &Library,
    ) -> Option<Request> {
        self.lit_door = None;
        tools(ui, situation, picks);
        let command = match picks.tool {
            Tool::Play => self.question(ui, situation, picks, library),
            Tool::Override => {
                overrides::show(ui, situation.table(), picks, &mut self.lit_door, &mut self.bonus)
                    .map(Command::Override)
            }
            Tool::Measure => {
                measurement(ui, pointed);
                None
            }
        };
        let mut request = command.map(Request::Play);
        if picks.tool == Tool::Play
            && let Some(game) = &situation.before_the_attack
            && widgets::keyed(ui, Button::new(tr!("play-take-back")), Key::Escape)
        {
            request = Some(Request::GoOnWith(Box::new(game.clone())));
        }
        let is_over = situation.game.state().outcome.is_some();
        if is_over && ui.add(widgets::primary(ui, tr!("play-another"))).clicked() {
            request = Some(Request::Window(Action::LeaveGame));
        }
        request = request.or(records::show(ui, situation, picks, pointed));
        ui.horizontal(|ui| {
            let leave = Action::LeaveGame;
            for (label, action) in [(tr!("play-save-button"), Action::Save), (leave.label(), leave)]
            {
                if ui.button(label).clicked() {
                    request = Some(Request::Window(action));
                }
            }
        });
        let clicked = records::squads(ui, situation, picks);
        request.or_else(|| clicks::click_figure(situation, picks, clicked?))
    }

    fn question(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        picks: &mut Picks,
        library: &Library,
    ) -> Option<Command> {
        widgets::card(ui, |ui| {
            let table = situation.table();
            let prompt =
                RichText::new(words::prompt(table).to_string()).font(theme::font(20.0, true));
            ui.scope(|ui| {
                // Two lines, so that the numbers stay under the pointer from one roll to the next.
                if matches!(table.decision(), Decision::Roll(_)) {
                    ui.set_min_height(48.0);
                }
                ui.label(prompt)
            });
            for reminder in words::reminders(table) {
                widgets::coloured(ui, reminder, Ink::Warning);
            }
            let answer = match table.decision() {
                Decision::Deploy(_) => {
                    ui.label(tr!("play-deploy-help"));
                    self.reinforcements(ui, situation, library)
                }
                Decision::Reserves(_) => self.reinforcements(ui, situation, library),
                Decision::React(Reaction::Offer(actions)) => {
                    if let Some(action) = actions.first().filter(|it| it.origin.is_on_a_card()) {
                        widgets::hint(ui, &action.effect.describe());
                    }
                    None
                }
                Decision::Roll(_) => self.dice.show(ui, table),
                Decision::Act(_) | Decision::ExtraMove(_) => {
                    movement(ui, situation, picks);
                    None
                }
                _ => None,
            };
            answer.or(ui.horizontal_wrapped(|ui| self.options(ui, situation, picks)).inner)
        })
    }

    /// A button for each option. A power with several targets gets one, and then a click on the board.
    fn options(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        picks: &mut Picks,
    ) -> Option<Command> {
        let options = &situation.options;
        let mut chosen = None;
        for option in options {
            let table = situation.table();
            let label = words::option(table, option).to_string();
            let is_clicked = match (option, table.decision()) {
                // The list of figures has these.
                (Command::Activate(_), _) => false,
                (Command::Pass, Decision::React(_) | Decision::Activate(_)) => {
                    widgets::keyed(ui, Button::new(label), Key::N)
                }
                (Command::Pass, _) => widgets::keyed(ui, widgets::primary(ui, label), Key::E),
                (Command::Pick(_), _) if situation.is_yes_or_no() => {
                    widgets::keyed(ui, widgets::primary(ui, label).wrap(), Key::Y)
                }
                (Command::Combine(ally), Decision::Roll(Die::Attack(attack))) => {
                    ui.checkbox(&mut attack.helpers.contains(ally), label).changed()
                }
                (&Command::Use(ability, Target::Unit(_)), _) => {
                    let uses: Vec<_> = options
                        .iter()
                        .filter(|other| matches!(other, Command::Use(kind, _) if *kind == ability))
                        .collect();
                    let is_armed = picks.next_click == Some(NextClick::Use(ability));
                    let power = words::option(table, &Command::Use(ability, Target::Nothing));
                    if uses.len() > 1
                        && uses[0] == option
                        && ui
                            .add(widgets::choice(is_armed, tr!("play-use", power = power)))
                            .clicked()
                    {
                        picks.next_click = (!is_armed).then_some(NextClick::Use(ability));
                    }
                    (is_armed || uses.len() == 1) && ui.button(label).clicked()
                }
                (&(Command::HoldDoor { door, .. } | Command::Use(_, Target::Door(door))), _) => {
                    let button = ui.button(label);
                    self.lit_door =
                        self.lit_door.or((button.hovered() || button.has_focus()).then_some(door));
                    button.clicked()
                }
                _ => ui.button(label).clicked(),
            };
            chosen = chosen.or(is_clicked.then(|| option.clone()));
        }
        chosen
    }

    fn reinforcements(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        library: &Library,
    ) -> Option<Command> {
        let budgets = Side::ALL.map(|side| (side, situation.table().reinforcement_points(side)));
        if budgets.iter().any(|&(_, points)| points > 0) {
            ui.horizontal(|ui| widgets::field(ui, &tr!("play-search"), &mut self.query, 180.0));
        }
        let mut chosen = None;
        for (side, points) in budgets.into_iter().filter(|&(_, points)| points > 0) {
            widgets::section(
                ui,
                &tr!(
                    "play-reinforce",
                    side = words::side(situation.game.state(), side),
                    points = points
                ),
            );
            let found = library.search(&self.query).filter(|card| u32::from(card.cost) <= points);
            let allowed = found.filter(|card| situation.table().may_add(side, card).is_ok());
            for card in allowed.take(MOST_REINFORCEMENTS) {
                if ui.add(Button::new(card.label().to_string()).truncate()).clicked() {
                    chosen = Some(Command::Reinforce(side, Box::new(card.clone())));
                }
            }
        }
        chosen
    }
}

fn tools(ui: &mut Ui, situation: &Situation, picks: &mut Picks) {
    ui.horizontal(|ui| {
        for (tool, label, key) in [
            (Tool::Play, tr!("play-tool-play"), Key::P),
            (Tool::Measure, tr!("play-tool-measure"), Key::M),
            (Tool::Override, tr!("play-tool-override"), Key::O),
        ] {
            if widgets::keyed(ui, widgets::choice(picks.tool == tool, label), key) {
                let unit = picks.unit.or(situation.table().actor());
                let from = unit
                    .and_then(|unit| situation.game.state()[unit].space)
                    .map(|space| space.at());
                *picks = Picks { tool, unit, from, ..Picks::default() };
            }
        }
        let round = situation.game.state().round;
        ui.label(RichText::new(tr!("play-round", round = round)).weak());
    });
    let table = situation.table();
    if let Some(goal) = table.state().winning_score {
        for side in Side::ALL {
            let name = words::side(table.state(), side);
            widgets::hint(
                ui,
                &tr!("play-score", side = name, score = table.score(side), goal = goal),
            );
        }
    }
}

fn movement(ui: &mut Ui, situation: &Situation, picks: &mut Picks) {
    let table = situation.table();
    let (left, with_attack) = (table.squares_left(), table.squares_before_attack());
    let words = match with_attack.filter(|&squares| squares < left) {
        Some(0) => tr!("play-squares-or-attack", left = left),
        Some(squares) => tr!("play-squares-both", left = left, squares = squares),
        None => tr!("play-squares", left = left),
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(words);
        let is_armed = picks.next_click == Some(NextClick::Waypoint);
        let via = ui.add_enabled(left > 0, widgets::choice(is_armed, tr!("play-via")).small());
        if via.on_hover_text(tr!("play-via-tip")).clicked() {
            picks.next_click = (!is_armed).then_some(NextClick::Waypoint);
        }
        if !picks.waypoints.is_empty() && widgets::symbol(ui, "×", &tr!("play-via-clear")).clicked()
        {
            picks.waypoints.clear();
        }
    });
}

fn measurement(ui: &mut Ui, pointed: &Pointed) {
    if pointed.rulings.is_empty() {
        widgets::card(ui, |ui| ui.label(tr!("play-measure-help")));
    }
    for wording in &pointed.rulings {
        widgets::verdict(ui, wording, &mut widgets::Mentions::default());
    }
}
