//! One attack in a position, by the figures' cards, with no game set up.

use super::{Aim, Attack, Event, Forecast, Means, Refusal, State, Table, Unit, UnitId};
use crate::board::{Board, Piece, Shooter, Shot};
use crate::map::{Figure, Position};
use crate::roster::Card;

/// A first attack on the attacker's own turn, without moving, with nobody activated or hurt and no
/// Force spent.
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub table: Table,
    /// The board that was asked, on which each figure has the abilities that are in force.
    pub board: Board,
    pub shot: Shot,
    /// An ability that forbids the attack, whatever the shot's standing says.
    pub bar: Option<Refusal>,
    /// `None` unless the two are enemies, and both have cards.
    pub forecast: Option<Forecast>,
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
    /// `cards` has an item for each of the board's figures. The target stands where it really does.
    pub fn new(board: &Board, cards: &[Option<&Card>], attacker: Piece, target: Piece) -> Self {
        let table = table(board, cards, attacker);
        let mut position = Position::clone(board.position());
        for (figure, unit) in position.figures.iter_mut().zip(table.state().ids()) {
            figure.abilities = table.abilities(unit);
        }
        let board = Board::new(position);
        let able =
            |piece: Piece| piece.figure.and_then(|it| table.piece(UnitId(it.0))).unwrap_or(piece);
        let mut shot = Shooter::new(&board, able(attacker)).shoot(able(target));
        let (mut bar, mut forecast) = (None, None);
        if let (Some(unit), Some(foe), true) =
            (attacker.figure, target.figure, attacker.opposes(target))
        {
            let aim = Aim { unit: UnitId(unit.0), target: UnitId(foe.0), means: Means::Attack };
            match table.full_standing(&Attack::new(aim)) {
                Ok(standing) => shot.standing = Some(standing),
                Err(refusal) => bar = Some(refusal),
            }
            if cards[unit.0].is_some() && cards[foe.0].is_some() {
                forecast = Some(table.forecast(&Attack::new(aim)));
            }
        }
        Self { table, board, shot, bar, forecast }
    }

    /// `None` unless the two are enemies.
    pub fn is_legal(&self) -> Option<bool> {
        self.shot.standing.map(|standing| standing.legality.is_legal() && self.bar.is_none())
    }

    pub fn is_nearest(&self) -> Option<bool> {
        let is_left_out = matches!(self.bar, Some(Refusal::Shielded(..)));
        self.shot.standing.map(|standing| standing.nearest && !is_left_out)
    }
}
