//! A figure's attacks in a position, by the figures' cards, with no game set up.

use super::{Aim, Attack, Event, Forecast, Means, Refusal, State, Table, Unit, UnitId};
use crate::board::{Board, Legality, Piece, Reading, Shooter, Shot, ShotVerdict, Standing};
use crate::map::{Figure, Position};
use crate::roster::Card;

/// A first attack on the attacker's own turn, without moving, with nobody activated or hurt and no
/// Force spent.
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub table: Table,
    /// The board that was asked, on which each figure has the abilities that are in force.
    pub board: Board,
    pub attacker: Piece,
    has_card: Vec<bool>,
}

/// A figure's card, with its size and its own abilities. Without one it has just those.
fn card_of(figure: &Figure, card: Option<&Card>) -> Card {
    let stand_in = || Card { name: figure.name.clone(), hit_points: 1, ..Card::default() };
    let mut card = Card { size: figure.size, ..card.map_or_else(stand_in, Card::clone) };
    for ability in &figure.abilities {
        if !card.printed().any(|printed| printed == ability) {
            card.abilities.push(ability.clone());
        }
    }
    card
}

/// The position as a game, in the attacker's turn. Each figure's id is its unit's.
fn table(board: &Board, cards: &[Option<&Card>], attacker: Piece) -> Table {
    let figures = board.position().figures.iter().zip(cards);
    let units = figures.map(|(figure, &card)| Unit {
        space: Some(figure.space()),
        ..Unit::new(card_of(figure, card), figure.side, 0)
    });
    let mut state = State::new(Position::clone(board.position()), units.collect());
    for (door, status) in state.doors.iter_mut().zip(board.doors()) {
        door.open = status.open;
    }
    if let Some(figure) = attacker.figure {
        state[UnitId(figure.0)].space = Some(attacker.space());
        state.apply(&Event::TurnBegan { unit: UnitId(figure.0) });
    }
    Table::new(state)
}

impl Appraisal {
    /// `cards` has an item for each of the board's figures.
    pub fn new(board: &Board, cards: &[Option<&Card>], attacker: Piece) -> Self {
        let table = table(board, cards, attacker);
        let mut position = Position::clone(board.position());
        for (figure, unit) in position.figures.iter_mut().zip(table.state().ids()) {
            figure.abilities = table.abilities(unit);
        }
        let attacker = attacker.figure.and_then(|it| table.piece(UnitId(it.0))).unwrap_or(attacker);
        let has_card = cards.iter().map(Option::is_some).collect();
        Self { table, board: Board::new(position), attacker, has_card }
    }

    /// `None` unless the two are enemies.
    pub fn attack(&self, target: Piece) -> Option<Attack> {
        let [unit, foe] = [self.attacker.figure?, target.figure?].map(|figure| UnitId(figure.0));
        self.attacker
            .opposes(target)
            .then(|| Attack::new(Aim { unit, target: foe, means: Means::Attack }))
    }

    /// The ability that forbids an attack on `target`, whatever the board says.
    pub fn bar(&self, target: Piece) -> Option<Refusal> {
        self.table.full_standing(&self.attack(target)?).err()
    }

    /// `None` unless the two are enemies.
    pub fn standing(&self, target: Piece) -> Option<Standing> {
        let forbidden = Standing { nearest: false, legality: Legality::Forbidden };
        Some(self.table.full_standing(&self.attack(target)?).unwrap_or(forbidden))
    }

    pub fn shot(&self, target: Piece) -> Shot {
        let target = target.figure.map_or(target, |figure| self.board.piece(figure));
        let shot = Shooter::new(&self.board, self.attacker).shoot(target);
        Shot { standing: self.standing(target), ..shot }
    }

    /// Those that `shot`, which is one of its own, rests on.
    pub fn readings(&self, shot: &Shot) -> Vec<Reading<ShotVerdict>> {
        let state = self.table.state();
        let cards: Vec<Option<&Card>> = state.ids().map(|unit| Some(&**state[unit].card)).collect();
        self.board.shot_readings_by(shot, |board, target| {
            let standing = Self::new(board, &cards, self.attacker).standing(target);
            (Shooter::new(board, self.attacker).sight(target), standing)
        })
    }

    /// `None` unless the two are enemies, and both have cards.
    pub fn forecast(&self, target: Piece) -> Option<Forecast> {
        let attack = self.attack(target)?;
        let have_cards = self.has_card[attack.aim.unit.0] && self.has_card[attack.aim.target.0];
        have_cards.then(|| self.table.forecast(&attack))
    }
}
