//! When the computer makes its next move, and when it holds back.

use std::sync::Arc;

use egui::Context;

use super::account::Account;
use super::hint;
use super::thinker::{Thinker, Thought};
use crate::error::Error;
use crate::game::{Command, Decision, Dice, Game, Pace};
use crate::platform::Platform;
use crate::scene::Scene;
use crate::window::game::session::picks::{Picks, Tool};
use crate::window::widgets;

pub struct Computer {
    thinker: Thinker,
    dice: Dice,
    pub(super) account: Account,
    is_paused: bool,
    /// Whether its next move has been asked for with a click.
    is_called_on: bool,
    /// When the last move was first shown, in the window's seconds.
    shown_since: Option<f64>,
    pub(super) gives_a_hint: bool,
}

impl Computer {
    /// A move would lose any steps that can be redone, so with those it starts paused.
    pub fn new(platform: &Arc<dyn Platform>, game: &Game) -> Self {
        Self {
            thinker: Thinker::new(platform),
            dice: Dice::default(),
            account: Account::default(),
            is_paused: game.can_redo(),
            is_called_on: false,
            shown_since: None,
            gives_a_hint: false,
        }
    }

    /// Takes note of steps forward, whoever made them.
    pub fn follow(&mut self, before: &Game, after: &Game) {
        if !before.asks_the_computer() || self.awaits_its_die(before) {
            self.is_paused = false;
        }
        let has_news = if before.asks_the_computer() {
            self.account.add(before, after)
        } else {
            self.account = Account::default();
            true
        };
        if has_news {
            (self.is_called_on, self.shown_since) = (false, None);
        }
        self.forget_its_thought();
    }

    /// Takes note of an undo or a redo, after which it waits.
    pub fn start_over(&mut self) {
        self.account = Account::default();
        self.pause();
        self.forget_its_thought();
    }

    fn forget_its_thought(&mut self) {
        self.thinker.forget();
        self.gives_a_hint = false;
    }

    pub(super) const fn pause(&mut self) {
        (self.is_paused, self.is_called_on) = (true, false);
    }

    pub(super) fn go_on(&mut self) {
        (self.is_paused, self.is_called_on) = (false, true);
        if matches!(self.thought(), Some(Err(_))) {
            self.thinker.forget();
        }
    }

    pub(super) const fn thought(&self) -> Option<&Result<Thought, Error>> {
        self.thinker.thought()
    }

    /// It also holds back for the other tools and the log, which a move would disturb.
    pub(super) const fn is_stopped(&self, picks: &Picks) -> bool {
        self.is_paused
            || !matches!(picks.tool, Tool::Play)
            || picks.shows_log
            || matches!(self.thought(), Some(Err(_)))
    }

    /// Whether a person is to give its roll now.
    pub fn awaits_its_die(&self, game: &Game) -> bool {
        game.practice.typed_dice
            && game.asks_the_computer()
            && matches!(self.thought(), Some(Ok(Thought::OnlyTheDie)))
    }

    /// Thinks on. Returns its next command once that is due.
    pub fn advance(
        &mut self,
        context: &Context,
        game: &Arc<Game>,
        picks: &Picks,
    ) -> Option<Command> {
        if game.asks_the_computer() || self.gives_a_hint {
            self.thinker.think(context, game);
        }
        let is_disturbed = self.is_stopped(picks) || !widgets::keys_are_free(context);
        if !game.asks_the_computer() || is_disturbed || self.awaits_its_die(game) {
            self.shown_since = None;
            return None;
        }
        let is_due = self.is_called_on || self.has_waited(context, game);
        match self.thinker.thought()?.as_ref().ok()? {
            Thought::Advice { advice, is_news } => {
                (is_due || !is_news).then(|| advice.command.clone())
            }
            Thought::OnlyTheDie => is_due.then(|| Command::Roll(self.dice.roll())),
        }
    }

    /// Whether the last move has been shown for long enough. If not, the window comes back.
    fn has_waited(&mut self, context: &Context, game: &Game) -> bool {
        let seconds = match game.practice.pace {
            Pace::Slow => 2.5,
            Pace::Normal => 1.2,
            Pace::Fast => 0.4,
            Pace::OnClick => return false,
        };
        let share = if let Decision::Deploy(_) = game.table().decision() { 0.5 } else { 1.0 };
        let now = context.input(|input| input.time);
        let left = *self.shown_since.get_or_insert(now) + seconds * share - now;
        if left > 0.0 {
            context.request_repaint_after_secs(left as f32);
        }
        left <= 0.0
    }

    /// Adds its last moves and any hint.
    pub fn draw(&self, marks: &mut Scene, game: &Game) {
        marks.merge(&self.account.marks);
        if let (true, Some(Ok(Thought::Advice { advice, .. }))) =
            (self.gives_a_hint, self.thought())
        {
            hint::draw(marks, game.table(), &advice.command);
        }
    }
}
