//! The computer player's work on the waiting decision, off the window's thread.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::account;
use crate::computer::{Advice, Level, Player};
use crate::error::Error;
use crate::game::{Game, Seat, Table, words};
use crate::map::Side;
use crate::platform::{Job, Platform};
use crate::window::widgets;

pub enum Thought {
    /// With whether there is anything to tell of it, which there is not of a turn's plain end.
    Advice {
        advice: Advice,
        is_news: bool,
    },
    OnlyTheDie,
}

enum Work {
    NotBegun,
    Running(Job<(Player, Thought)>),
    Done(Result<Thought, Error>),
}

pub struct Thinker {
    platform: Arc<dyn Platform>,
    /// A person's side has one too, for hints. Each is away while it thinks.
    players: [Option<Player>; 2],
    work: Work,
}

impl Thinker {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { platform: Arc::clone(platform), players: [None, None], work: Work::NotBegun }
    }

    /// For when the game has changed. What is still being worked out is never looked at.
    pub fn forget(&mut self) {
        self.work = Work::NotBegun;
    }

    pub const fn thought(&self) -> Option<&Result<Thought, Error>> {
        match &self.work {
            Work::Done(thought) => Some(thought),
            Work::NotBegun | Work::Running(_) => None,
        }
    }

    /// Begins the work, or sees whether it is done.
    pub fn think(&mut self, context: &Context, game: &Arc<Game>) {
        let Some(side) = game.table().decision().side(game.state()) else { return };
        if let Work::NotBegun = self.work {
            let (mut player, game) = (self.take_player(game, side), Arc::clone(game));
            let work = |_| async move {
                let thought = think(&mut player, game.table()).await?;
                Ok((player, thought))
            };
            self.work = Work::Running(Job::start_in_slices(&self.platform, Duration::ZERO, work));
        }
        if let Work::Running(job) = &self.work
            && let Some(result) = widgets::poll(context, job)
        {
            self.work = Work::Done(result.map(|(player, thought)| {
                self.players[side as usize] = Some(player);
                thought
            }));
        }
    }

    fn take_player(&mut self, game: &Game, side: Side) -> Player {
        let level = match game.practice.seats[side as usize] {
            Seat::Quick => Level::Quick,
            Seat::Strong | Seat::Person => Level::Strong,
        };
        let new = || Player::new(level, self.platform.now().as_millis() as u64);
        self.players[side as usize].take().unwrap_or_else(new)
    }
}

async fn think(player: &mut Player, table: &Table) -> Result<Thought, Error> {
    let Some(advice) = player.think(table).await else { return Ok(Thought::OnlyTheDie) };
    let mut after = table.clone();
    let events = after.play(&advice.command).map_err(|why| words::refusal(table, &why))?;
    Ok(Thought::Advice { advice, is_news: !account::news(after.state(), &events).is_empty() })
}
