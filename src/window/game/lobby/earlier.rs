//! The autosaved games, offered for going on with.

use std::sync::Arc;
use std::time::Duration;

use egui::{Button, Ui};

use crate::game::words;
use crate::platform::{Job, Platform};
use crate::storage::games::{self, SavedGame};
use crate::text::{Message, tr};
use crate::window::game::title::{title, title_of_scores};
use crate::window::widgets;

/// The rest are folded away.
const MOST_IN_SIGHT: usize = 3;

#[derive(Default)]
pub enum Earlier {
    #[default]
    NotLookedFor,
    Reading(Job<(Vec<SavedGame>, Vec<Message>)>),
    Found(Vec<SavedGame>),
}

impl Earlier {
    /// Looks for them, once. Returns what is to be said of any that can't be read.
    pub fn poll(&mut self, context: &egui::Context, platform: &Arc<dyn Platform>) -> Vec<Message> {
        if let Self::NotLookedFor = self {
            let read = |platform: Arc<dyn Platform>| async move {
                Ok(games::all_earlier(&*platform).await)
            };
            *self = Self::Reading(Job::start_in_slices(platform, Duration::ZERO, read));
        }
        let Self::Reading(job) = self else { return Vec::new() };
        let Some(result) = widgets::poll(context, job) else { return Vec::new() };
        let (games, notes) = result.unwrap_or_default();
        *self = Self::Found(games);
        notes
    }

    pub const fn has_any(&self) -> bool {
        matches!(self, Self::Found(games) if !games.is_empty())
    }

    /// The latest game, if its clock is running, and then the others.
    fn running_and_rest(&self) -> (&[SavedGame], &[SavedGame]) {
        let Self::Found(games) = self else { return (&[], &[]) };
        let clock = games.first().and_then(|game| match game {
            SavedGame::Full(game) => game.value.clock,
            SavedGame::Scores(book) => book.value.clock,
        });
        games.split_at(usize::from(clock.is_some_and(|clock| clock.is_running())))
    }

    /// Offers a match whose time is passing, which must not be searched for. Returns it if clicked.
    pub fn show_running(&self, ui: &mut Ui) -> Option<&SavedGame> {
        let game = self.running_and_rest().0.first()?;
        ui.add(widgets::primary(ui, label(game)).wrap()).clicked().then_some(game)
    }

    /// The other games. Returns the one that was clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<&SavedGame> {
        widgets::section(ui, &tr!("play-earlier"));
        let (_, games) = self.running_and_rest();
        let (latest, older) = games.split_at(games.len().min(MOST_IN_SIGHT));
        let clicked = buttons(ui, latest);
        if older.is_empty() {
            return clicked;
        }
        let folded = ui.collapsing(tr!("play-older"), |ui| {
            widgets::hint(ui, &tr!("play-older-hint", most = games::MOST_KEPT));
            buttons(ui, older)
        });
        clicked.or(folded.body_returned.flatten())
    }
}

fn buttons<'a>(ui: &mut Ui, games: &'a [SavedGame]) -> Option<&'a SavedGame> {
    let (labels, mut clicked): (Vec<String>, _) = (games.iter().map(label).collect(), None);
    for (game, label) in games.iter().zip(&labels) {
        if ui.add(Button::new(label).wrap()).clicked() {
            clicked = Some(game);
        }
        if labels.iter().filter(|other| *other == label).count() > 1 {
            widgets::hint(ui, &latest(game));
        }
    }
    clicked
}

fn label(game: &SavedGame) -> String {
    let offer = |title: String, round: u32, is_over: bool| match is_over {
        true => tr!("play-review", title = title),
        false => tr!("play-resume", title = title, round = round),
    };
    match game {
        SavedGame::Full(game) => {
            let state = game.value.state();
            offer(title(&game.value), state.round, state.outcome.is_some())
        }
        SavedGame::Scores(book) => {
            let tally = book.value.tally();
            let offer = offer(title_of_scores(&book.value), tally.round, tally.outcome.is_some());
            tr!("scores-earlier", offer = offer)
        }
    }
}

/// What tells a game from another with the same label.
fn latest(game: &SavedGame) -> String {
    match game {
        SavedGame::Full(game) => {
            let lines = words::log(game.value.state(), game.value.last_step());
            lines.first().map(Message::to_string).unwrap_or_default()
        }
        SavedGame::Scores(book) => {
            let [rebel, imperial] = book.value.tally().scores();
            format!("{rebel} : {imperial}")
        }
    }
}
