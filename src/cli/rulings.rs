//! The commands `check`, `move`, `reach` and `sight`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::games::open_library;
use super::{Format, open_map};
use crate::board::{Board, Mover, Piece, Reading, Route, Shooter};
use crate::error::Error;
use crate::game::{Appraisal, Forecast, Modifier, Source, State, words};
use crate::grid::Square;
use crate::question;
use crate::text::tr;
use crate::wording::ruling;

/// The position, and whom in it a command asks about.
#[derive(Args)]
struct Subject {
    #[arg(help = "help-map")]
    file: PathBuf,
    #[arg(help = "help-from")]
    from: String,
    #[arg(long = "as", value_name = "FIGURE", help = "help-as")]
    figure: Option<String>,
}

impl Subject {
    fn open(&self) -> Result<(Board, Piece), Error> {
        let board = Board::new(open_map(&self.file)?);
        let figure =
            self.figure.as_ref().map(|words| question::figure(&board, words)).transpose()?;
        let piece = question::subject(&board, question::square(&board, &self.from)?, figure)?;
        Ok((board, piece))
    }
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    subject: Subject,
    #[arg(help = "help-target")]
    to: String,
    #[arg(long, value_name = "FILE", help = "help-check-cards")]
    cards: Option<PathBuf>,
}

impl Check {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let (board, attacker) = self.subject.open()?;
        let target = question::target(&board, attacker, question::square(&board, &self.to)?)?;
        let appraisal = self.appraisal(&board, attacker)?;
        let shot = match &appraisal {
            Some(appraisal) => appraisal.shot(target),
            None => Shooter::new(&board, attacker).shoot(target),
        };
        let (wording, readings) = match &appraisal {
            Some(appraisal) => (words::appraisal(appraisal, &shot), appraisal.readings(&shot)),
            None => (ruling::shot(&board, &shot), board.shot_readings(&shot)),
        };
        let wording = wording.with_notes(ruling::shot_readings(&board, &shot, &readings));
        let forecast =
            appraisal.as_ref().and_then(|it| Some((it.table.state(), it.forecast(target)?)));
        let line = shot.proof.line().map(|line| line.segment.in_squares());
        let clear = shot.corners.iter().filter(|view| view.is_clear());
        let clear: Vec<[i32; 2]> = clear.map(|view| [view.corner.x, view.corner.y]).collect();
        let json = || {
            let mut answer = json!({
                "line_of_sight": shot.sighting.in_sight(),
                "adjacent": shot.sighting.adjacent,
                "range": shot.sighting.range,
                "cover": shot.sighting.cover,
                "sight_line": line,
                "clear_corners": (!shot.corners.is_empty()).then_some(&clear),
                "nearest": shot.standing.map(|standing| standing.nearest),
                "legal_target": shot.standing.map(|standing| standing.legality.is_legal()),
                "reasons": wording.reasons().collect::<Vec<_>>(),
                "readings": points(&readings),
            });
            if let Some((state, forecast)) = &forecast {
                answer["attack"] = attack_json(state, forecast);
            }
            answer
        };
        let text = || {
            let point = |[x, y]: [f64; 2]| format!("[{x:.3}, {y:.3}]");
            let string =
                line.map(|[from, to]| tr!("command-line", from = point(from), to = point(to)));
            let roll = forecast.iter().flat_map(|(state, it)| words::forecast(state, it));
            lines(
                [wording.to_string()]
                    .into_iter()
                    .chain(string)
                    .chain(roll.map(|it| it.to_string())),
            )
        };
        Ok(format.choose(json, text))
    }

    fn appraisal(&self, board: &Board, attacker: Piece) -> Result<Option<Appraisal>, Error> {
        let Some(path) = &self.cards else { return Ok(None) };
        let library = open_library(path)?;
        let cards = library.cards_of(&board.position().figures);
        let cards = cards.map_err(|cause| Error::from(cause).in_file(&self.subject.file))?;
        Ok(Some(Appraisal::new(board, &cards, attacker)))
    }
}

fn attack_json(state: &State, forecast: &Forecast) -> serde_json::Value {
    let describe = |modifier: &Modifier| {
        let (kind, source) = match modifier.source {
            Source::Card => return None,
            Source::Cover => ("cover", None),
            Source::Ability(origin) => ("ability", state.ability_name(origin).map(String::from)),
            Source::Commander(unit) => ("commander", Some(state[unit].card.name.clone())),
            Source::CombinedFire(_) | Source::ByHand => ("other", None),
        };
        let Modifier { stat, amount, .. } = *modifier;
        let message = words::modifier(state, modifier).to_string();
        Some(
            json!({ "kind": kind, "source": source, "stat": stat, "amount": amount, "message": message }),
        )
    };
    json!({
        "attack": forecast.attack(),
        "defense": forecast.defense(),
        "damage": forecast.damage(),
        "needs": forecast.roll_needed(),
        "modifiers": forecast.modifiers.iter().filter_map(describe).collect::<Vec<_>>(),
    })
}

#[derive(Args)]
pub struct Move {
    #[command(flatten)]
    subject: Subject,
    #[arg(help = "help-destination")]
    to: String,
}

impl Move {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let (board, piece) = self.subject.open()?;
        let to = question::square(&board, &self.to)?;
        let ruled = board.route(piece, &[], to);
        let route = ruled.as_ref().ok();
        let readings = board.move_readings(piece, route, |board| board.route(piece, &[], to).ok());
        let wording = ruling::movement(&board, piece, to, &ruled)
            .with_notes(ruling::move_readings(&board, [piece.at, to], route, &readings));
        let path = route.map(|route| route.places().map(|place| place.at()).collect::<Vec<_>>());
        let provokes = route.map(|route| {
            route.provokes().map(|enemy| board.position().figure(enemy).at).collect::<Vec<_>>()
        });
        let json = || {
            let reasons: Vec<_> = wording.reasons().collect();
            let cost = route.map(Route::cost);
            json!({
                "cost": cost,
                "path": path,
                "provokes": provokes,
                "reasons": reasons,
                "readings": points(&readings),
            })
        };
        let text = || {
            let path = path.as_ref().map(|path| tr!("command-path", squares = spaced(path)));
            lines([wording.to_string()].into_iter().chain(path))
        };
        Ok(format.choose(json, text))
    }
}

#[derive(Args)]
pub struct Reach {
    #[command(flatten)]
    subject: Subject,
}

impl Reach {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let (board, piece) = self.subject.open()?;
        let reach = Mover::new(&board, piece).reach();
        let costs: BTreeMap<Square, u32> =
            reach.destinations().filter(|&(at, _)| at != piece.at).collect();
        let text = || {
            let mut by_cost: BTreeMap<u32, Vec<Square>> = BTreeMap::new();
            for (&at, &cost) in &costs {
                by_cost.entry(cost).or_default().push(at);
            }
            let rows =
                by_cost.iter().map(|(cost, squares)| format!("{cost:>4}  {}", spaced(squares)));
            lines(
                [tr!("command-reach", from = piece.at, count = costs.len())]
                    .into_iter()
                    .chain(rows),
            )
        };
        Ok(format.choose(|| json!({ "costs": costs }), text))
    }
}

#[derive(Args)]
pub struct Sight {
    #[command(flatten)]
    subject: Subject,
}

impl Sight {
    pub(super) fn run(&self, format: Format) -> Result<String, Error> {
        let (board, piece) = self.subject.open()?;
        let (mut clear, mut cover) = (Vec::new(), Vec::new());
        for (square, has_cover) in Shooter::new(&board, piece).field_of_fire() {
            if has_cover { &mut cover } else { &mut clear }.push(square);
        }
        let text = || {
            lines([
                tr!("command-clear", count = clear.len(), squares = spaced(&clear)),
                tr!("command-cover", count = cover.len(), squares = spaced(&cover)),
            ])
        };
        Ok(format.choose(|| json!({ "clear": clear, "cover": cover }), text))
    }
}

fn points<Verdict>(readings: &[Reading<Verdict>]) -> Vec<&'static str> {
    readings.iter().map(|reading| reading.other.point()).collect()
}

fn spaced(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().collect::<Vec<_>>().join("\n")
}
