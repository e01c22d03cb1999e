//! The question that a game waits on, with what it takes to answer.

use egui::{Button, Key, Ui};

use super::picks::{NextClick, Picks};
use super::request::Request;
use super::situation::Situation;
use super::{answers, recruits};
use crate::game::{Attack, Command, Decision, Die, Reaction, Table, words};
use crate::map::Side;
use crate::roster::Library;
use crate::scene::Ink;
use crate::text::tr;
use crate::window::actions::Action;
use crate::window::game::scoreboard;
use crate::window::paint::theme;
use crate::window::widgets::{self, Mentions};

#[derive(Default)]
pub struct Question {
    /// The search among reinforcements.
    query: String,
}

impl Question {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        picks: &mut Picks,
        library: &Library,
        mentions: &mut Mentions,
    ) -> Option<Request> {
        let table = situation.table();
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            if let Some(result) = words::result(table) {
                scoreboard::result(ui, &result);
                let another = ui.add(widgets::primary(ui, tr!("play-another")));
                return another.clicked().then_some(Request::Window(Action::LeaveGame));
            }
            mentions.sentence(ui, &situation.prompt(), theme::font(17.0, true), Ink::Text);
            details(ui, table, picks, mentions);
            let answer = answers::show(ui, situation, picks, mentions);
            // What may be long comes after the answers, so that those stay in view.
            let added = self.reinforcements(ui, situation, library);
            let mut request = answer.or(added).map(Request::Play);
            if let Some(game) = &situation.before_the_attack
                && widgets::keyed(ui, Button::new(tr!("play-take-back")), Key::Escape)
            {
                request = Some(Request::GoOnWith(Box::new(game.clone())));
            }
            for reminder in words::reminders(table) {
                mentions.sentence(ui, &reminder, theme::font(13.0, false), Ink::Warning);
            }
            request
        })
    }

    fn reinforcements(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        library: &Library,
    ) -> Option<Command> {
        let table = situation.table();
        let budgets = Side::ALL.map(|side| (side, table.reinforcement_points(side)));
        if budgets.iter().any(|&(_, points)| points > 0) {
            recruits::search_field(ui, &mut self.query);
        }
        let mut chosen = None;
        for (side, points) in budgets.into_iter().filter(|&(_, points)| points > 0) {
            let name = &situation.side_name(side);
            widgets::section(ui, &tr!("play-reinforce", side = name, points = points));
            let found = library.search(&self.query).filter(|card| u32::from(card.cost) <= points);
            let card = recruits::list(ui, found.filter(|card| table.may_add(side, card).is_ok()));
            chosen = chosen.or(card.map(|card| Command::Reinforce(side, card)));
        }
        chosen
    }
}

fn details(ui: &mut Ui, table: &Table, picks: &mut Picks, mentions: &mut Mentions) {
    match table.decision() {
        Decision::Deploy(_) => _ = ui.label(tr!("play-deploy-help")),
        Decision::React(Reaction::Offer(actions)) => {
            if let Some(action) = actions.first().filter(|it| it.origin.is_on_a_card()) {
                widgets::hint(ui, &action.effect.describe());
            }
        }
        Decision::Roll(Die::Attack(waiting)) => attack(ui, table, waiting, mentions),
        Decision::Act(_) | Decision::ExtraMove(_) => movement(ui, table, picks),
        Decision::HoldDoor(_) => {
            let ways = [(false, tr!("play-hold-open")), (true, tr!("play-hold-shut"))];
            widgets::choices(ui, &mut picks.holds_shut, ways);
            widgets::hint(ui, &tr!("play-pick-door"));
        }
        _ => {}
    }
}

pub fn attack(ui: &mut Ui, table: &Table, attack: &Attack, mentions: &mut Mentions) {
    let (forecast, (number, all)) = (table.forecast(attack), table.attack_count(attack));
    if all > 1 {
        widgets::coloured(ui, tr!("play-attack-count", number = number, all = all), Ink::Accent);
    }
    let is_fatal = forecast.damage() >= table[attack.aim.target].hit_points;
    let ink = if is_fatal { Ink::Warning } else { Ink::Text };
    mentions.line(ui, &words::stakes(table, attack, &forecast), ink);
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (0.0, 1.0);
        widgets::odds(ui, table.state(), &forecast, mentions);
    });
}

fn movement(ui: &mut Ui, table: &Table, picks: &mut Picks) {
    let (left, with_attack) = (table.squares_left(), table.squares_before_attack());
    let words = match with_attack.filter(|&squares| squares < left) {
        Some(0) => tr!("play-squares-or-attack", left = left),
        Some(squares) => tr!("play-squares-both", left = left, squares = squares),
        None => tr!("play-squares", left = left),
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(words);
        let is_armed = picks.next_click == Some(NextClick::Waypoint);
        let via = widgets::choice(is_armed, tr!("play-via")).small();
        let via = ui.add_enabled(left > 0, via.min_size(widgets::least_size(ui)));
        if via.on_hover_text(tr!("play-via-tip")).clicked() {
            picks.next_click = (!is_armed).then_some(NextClick::Waypoint);
        }
        if !picks.waypoints.is_empty() && widgets::symbol(ui, "×", &tr!("play-via-clear")).clicked()
        {
            picks.waypoints.clear();
        }
    });
}
