//! What is agreed before a game: the map, the squads and the options.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::{State, Unit};
use crate::error::Error;
use crate::files::{MapFile, Margins};
use crate::map::{Map, Position, Side, ZoneKind};
use crate::roster::{Card, Squad};
use crate::text::{excerpt, msg};
use crate::wording::names;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The text of a map file, with its rules and no figures.
    map: String,
    /// The Rebel seat's, then the Imperial seat's. They need not be legal: the table is the truth.
    pub squads: [Squad; 2],
    /// The squad size.
    pub points: u32,
    pub tournament_scoring: bool,
}

impl Setup {
    pub fn new(position: &Position, squads: [Squad; 2]) -> Self {
        let mut position = Position { figures: Vec::new(), ..position.clone() };
        position.end_turn();
        let map = MapFile::text(&position, &Margins::default(), None);
        let points = squads[0].usual_size().max(squads[1].usual_size());
        Self { map, squads, points, tournament_scoring: false }
    }

    /// Reading: a game without terrain is on an empty grid of the same size, with the same zones.
    pub fn without_terrain(position: &Position) -> Position {
        let Map { name, mut zones, .. } = position.map.clone();
        zones.retain(|zone| zone.kind != ZoneKind::Label);
        let map = Map { name, zones, ..Map::blank(position.map.dimensions()) };
        Position { map, figures: Vec::new(), rules: position.rules }
    }

    /// The figures of both squads, if a game can be played with them.
    pub fn units(squads: &[Squad; 2]) -> Result<Vec<Unit>, Error> {
        let mut units = Vec::new();
        for (side, squad) in Side::ALL.into_iter().zip(squads) {
            if squad.cards.is_empty() {
                return Err(msg!("game-squad-empty", side = names::side(side)).into());
            } else if squad.cards.len() > Squad::MOST_FIGURES {
                return Err(msg!("squad-too-many", most = Squad::MOST_FIGURES).into());
            }
            squad.cards.iter().try_for_each(Card::check)?;
            let figures = squad.cards.iter().cloned().zip(squad.costs());
            units.extend(figures.map(|(card, cost)| Unit::new(card, side, cost)));
        }
        Ok(units)
    }

    /// The state before anything has happened.
    pub(super) fn state(&self) -> Result<State, Error> {
        let broken = |error: Error| msg!("game-map-broken", cause = error.to_string());
        let sheet = MapFile::parse(&self.map).map_err(broken)?.position;
        let units = Self::units(&self.squads)?;
        Ok(State {
            side_names: Arc::new(self.squads.each_ref().map(|squad| excerpt(&squad.name))),
            winning_score: self.tournament_scoring.then_some(self.points),
            ..State::new(sheet, units)
        })
    }
}
