//! The autosaved games, offered for going on with.

use std::sync::Arc;

use egui::{Button, Ui};

use crate::game::{Game, words};
use crate::platform::{Job, Platform};
use crate::storage::{Opened, games};
use crate::text::{Message, tr};
use crate::window::game::title::title;
use crate::window::widgets;

/// The rest are folded away.
const MOST_IN_SIGHT: usize = 3;

#[derive(Default)]
pub enum Earlier {
    #[default]
    NotLookedFor,
    Reading(Job<(Vec<Opened<Game>>, Vec<Message>)>),
    Found(Vec<Opened<Game>>),
}

impl Earlier {
    /// Looks for them, once. Returns what is to be said of any that can't be read.
    pub fn poll(&mut self, context: &egui::Context, platform: &Arc<dyn Platform>) -> Vec<Message> {
        if let Self::NotLookedFor = self {
            *self = Self::Reading(Job::start(platform, |platform| Ok(games::earlier(platform))));
        }
        let Self::Reading(job) = self else { return Vec::new() };
        let Some(result) = widgets::poll(context, job) else { return Vec::new() };
        let (games, notes) = result.unwrap_or_default();
        *self = Self::Found(games);
        notes
    }

    /// Returns the game that was clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<&Opened<Game>> {
        widgets::section(ui, &tr!("play-earlier"));
        let Self::Found(games) = self else { return None };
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

fn buttons<'a>(ui: &mut Ui, games: &'a [Opened<Game>]) -> Option<&'a Opened<Game>> {
    let mut clicked = None;
    for earlier in games {
        let (title, state) = (title(&earlier.value), earlier.value.state());
        let label = match state.outcome {
            Some(_) => tr!("play-review", title = &title),
            None => tr!("play-resume", title = &title, round = state.round),
        };
        if ui.add(Button::new(label).wrap()).clicked() {
            clicked = Some(earlier);
        }
        let is_alike = |other: &&Opened<Game>| {
            other.value.state().round == state.round && self::title(&other.value) == title
        };
        if games.iter().filter(is_alike).count() > 1 {
            // What last happened in it tells it from its twin.
            let latest = words::log(state, earlier.value.last_step());
            widgets::hint(ui, &latest.first().map(Message::to_string).unwrap_or_default());
        }
    }
    clicked
}
