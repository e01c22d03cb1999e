//! The commands `cards`, `squad` and `replay`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::{Format, complain, warn};
use crate::ability::{Ability, AbilityKind};
use crate::error::Error;
use crate::game::{Game, Outcome, Table, words};
use crate::map::Side;
use crate::platform::Desktop;
use crate::roster::{Card, CardFile, Library, SquadList};
use crate::storage;
use crate::text::{Message, tr};

pub(super) fn open_cards(path: &Path) -> Result<CardFile, Error> {
    let read = |bytes: &[u8]| CardFile::from_bytes(bytes, path);
    storage::read_with(&Desktop::default(), path, CardFile::MOST_MEGABYTES, read)
}

/// The cards of a file. Doubts about their abilities are for `cards` to tell.
pub(super) fn open_library(path: &Path) -> Result<Library, Error> {
    let CardFile { library, mut warnings, .. } = open_cards(path)?;
    warnings.retain(|warning| warning.cause.id() != "card-doubt");
    warn(path, &warnings);
    Ok(library)
}

pub(super) fn open_list(path: &Path, library: &Library) -> Result<SquadList, Error> {
    let read = |bytes: &[u8]| SquadList::from_bytes(bytes, library);
    let (list, warning) =
        storage::read_with(&Desktop::default(), path, SquadList::MOST_MEGABYTES, read)?;
    warn(path, warning.as_slice());
    Ok(list)
}

#[derive(Args)]
pub struct Cards {
    #[arg(help = "help-card-file")]
    file: PathBuf,
}

impl Cards {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let CardFile { library: Library { cards }, warnings, .. } = open_cards(&self.file)?;
        // All of them, since this command is how a table is proofread.
        let file = self.file.display().to_string();
        for warning in &warnings {
            complain(&warning.placed(Some(&file)));
        }
        let by_hand = |card: &Card| card.by_hand().map(ToString::to_string).collect::<Vec<_>>();
        let json = || {
            let describe = |card: &Card| {
                let mut object = json!(card);
                object["by_hand"] = json!(by_hand(card));
                object["needs"] = json!(card.needs().collect::<Vec<_>>());
                object
            };
            json!({ "cards": cards.iter().map(describe).collect::<Vec<_>>() })
        };
        let text = || {
            let line = |card: &Card| match by_hand(card).join(", ") {
                none if none.is_empty() => format!("{:>4}  {}", card.cost, card.name),
                some => format!(
                    "{:>4}  {}",
                    card.cost,
                    tr!("cards-by-hand", name = &card.name, abilities = some)
                ),
            };
            let automated = cards.iter().filter(|card| by_hand(card).is_empty()).count();
            let summary = tr!("cards-summary", count = cards.len(), automated = automated);
            let is_nearly_automated = |card: &&Card| {
                let is_supplied = |it: &Ability| {
                    it.kind() == Some(AbilityKind::CommanderEffect)
                        || card.needs().any(|need| need == it)
                };
                card.by_hand().all(is_supplied)
            };
            let more = cards.iter().filter(is_nearly_automated).count() - automated;
            let more = (more > 0).then(|| tr!("cards-nearly-automated", count = more));
            cards.iter().map(line).chain(more).chain([summary]).collect::<Vec<_>>().join("\n")
        };
        Ok(format.choose(json, text))
    }
}

#[derive(Args)]
pub struct Squad {
    #[arg(help = "help-squad-list")]
    list: PathBuf,
    #[arg(long, value_name = "FILE", help = "help-card-file")]
    cards: PathBuf,
    #[arg(long, help = "help-squad-points")]
    points: Option<u32>,
}

impl Squad {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let list = open_list(&self.list, &open_library(&self.cards)?)?;
        let squad = list.squad();
        let size = self.points.unwrap_or_else(|| squad.usual_size());
        let problems = [list.problems(), squad.problems(size)].concat();
        let (points, figures) = (squad.points(), squad.cards.len());
        let json = || {
            json!({
                "title": squad.name,
                "points": points,
                "size": size,
                "figures": figures,
                "problems": problems,
            })
        };
        let text = || {
            let mut lines =
                vec![tr!("squad-summary", points = points, size = size, count = figures)];
            lines.extend(problems.iter().map(|problem| problem.message.to_string()));
            lines.extend(problems.is_empty().then(|| tr!("squad-legal")));
            squad.to_list() + &lines.join("\n")
        };
        Ok(format.choose(json, text))
    }
}

#[derive(Args)]
pub struct Replay {
    #[arg(help = "help-game-file")]
    game: PathBuf,
}

impl Replay {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let game: Game = storage::open(&Desktop::default(), &self.game)?.value;
        let log: Vec<Message> = game.log().into_iter().take(game.done()).flatten().collect();
        let json = || {
            let entry = |line: &Message| json!({ "kind": line.id(), "message": line.to_string() });
            let log: Vec<_> = log.iter().map(entry).collect();
            json!({ "log": log, "state": state_json(game.table()) })
        };
        let text = || {
            let log = log.iter().map(Message::to_string).chain([String::new()]);
            log.chain(state_lines(game.table())).collect::<Vec<_>>().join("\n")
        };
        Ok(format.choose(json, text))
    }
}

fn state_json(table: &Table) -> serde_json::Value {
    let state = table.state();
    let figures = state.ids().map(|id| {
        let unit = &state[id];
        json!({
            "name": words::name(state, id),
            "side": unit.side,
            "at": unit.space.map(|space| space.at()),
            "hit_points": unit.hit_points,
            "force": unit.force,
            "activated": unit.activated,
        })
    });
    json!({
        "round": state.round,
        "over": state.outcome.is_some(),
        "winner": state.outcome.and_then(Outcome::winner),
        "score": { "rebel": table.score(Side::Rebel), "imperial": table.score(Side::Imperial) },
        "figures": figures.collect::<Vec<_>>(),
        "doors_open": state.doors.iter().map(|door| door.open).collect::<Vec<_>>(),
        "message": words::prompt(table).to_string(),
    })
}

fn state_lines(table: &Table) -> Vec<String> {
    let state = table.state();
    let mut lines = Vec::new();
    for side in Side::ALL {
        lines.push(tr!("replay-score", side = words::side(state, side), score = table.score(side)));
        for id in state.ids().filter(|&id| state[id].side == side) {
            let (name, unit) = (words::name(state, id), &state[id]);
            let line = match unit.space {
                Some(space) => tr!(
                    "replay-figure",
                    name = name,
                    at = space.at(),
                    hit_points = unit.hit_points,
                    force = unit.force
                ),
                None => tr!("replay-defeated", name = name),
            };
            lines.push(format!("  {line}"));
        }
    }
    lines.push(words::prompt(table).to_string());
    lines
}
