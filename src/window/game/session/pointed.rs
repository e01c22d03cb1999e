//! What a game says of the square under the pointer.

use super::picks::{Picks, Tool};
use super::situation::Situation;
use crate::board::{Piece, Shooter};
use crate::game::{Aim, Attack, Command, Decision, Die, Means, Table, UnitId, words};
use crate::grid::{Region, Square};
use crate::question;
use crate::scene::{Ink, Layer, Scene, Stroke};
use crate::text::{Message, msg};
use crate::wording::ruling::{self, Wording};

/// The square under the pointer, and the top left square of a figure that is sent there.
pub type Pointer = (Square, Square);

/// The answer to what the players point at.
#[derive(Default)]
pub struct Pointed {
    pub marks: Scene,
    pub subject: Option<Piece>,
    pub target: Option<Piece>,
    pub hint: Option<Message>,
    pub rulings: Vec<Wording>,
}

impl Pointed {
    pub fn new(situation: &Situation, picks: &Picks, pointer: Option<Pointer>) -> Self {
        match picks.tool {
            Tool::Measure => measuring(situation, picks, pointer.map(|(square, _)| square)),
            Tool::Play | Tool::Override => playing(situation, picks, pointer),
        }
    }

    fn shoot(&mut self, table: &Table, attacker: Option<Piece>, target: Option<Piece>) {
        let apart = |(a, b): &(Piece, Piece)| !a.space().overlaps(b.space());
        let Some((attacker, target)) = attacker.zip(target).filter(apart) else { return };
        let shot = Shooter::new(table.board(), attacker).shoot(target);
        self.marks.shot(table.board(), &shot, None);
        self.rulings.push(ruling::shot(table.board(), &shot));
        self.target = Some(target);
    }
}

fn measuring(situation: &Situation, picks: &Picks, pointer: Option<Square>) -> Pointed {
    let (table, mut pointed) = (situation.table(), Pointed::default());
    let board = table.board();
    let Some(Ok(piece)) = picks.from.map(|from| question::subject(board, from, None)) else {
        return pointed;
    };
    pointed.subject = Some(piece);
    pointed.marks.picked(board, piece);
    if piece.side.is_some() {
        let shooter = Shooter::new(board, piece);
        for enemy in shooter.enemies() {
            pointed.marks.enemy(enemy, shooter.standing(enemy));
        }
    }
    let Some(to) = picks.to.or(pointer).filter(|&to| !piece.space().contains(to)) else {
        return pointed;
    };
    pointed.shoot(table, Some(piece), question::target(board, piece, to).ok());
    if board.occupant(to).is_none() {
        let route = board.route(piece, &[], to);
        if let Ok(route) = &route {
            pointed.marks.path(route, Stroke::dashed(0.08, Ink::Accent));
        }
        pointed.rulings.push(ruling::movement(board, piece, to, &route));
    }
    pointed
}

fn playing(situation: &Situation, picks: &Picks, pointer: Option<Pointer>) -> Pointed {
    let table = situation.table();
    let subject = picks.mover(table).or(table.actor()).and_then(|unit| table.piece(unit));
    let mut pointed = Pointed { subject, ..Pointed::default() };
    let under = pointer.and_then(|(square, _)| table.unit_at(square));
    match (table.decision(), under, picks.mover(table).zip(pointer)) {
        (Decision::Roll(Die::Attack(attack)), ..) if picks.tool == Tool::Play => {
            pointed.shoot(table, table.attacking_piece(attack), table.piece(attack.aim.target));
        }
        (Decision::Act(unit), Some(target), _)
            if picks.tool == Tool::Play && table[unit].side != table[target].side =>
        {
            pointed.shoot(table, subject, table.piece(target));
            pointed.hint = picks.next_click.is_none().then(|| prospect(situation, unit, target));
        }
        (_, _, Some((unit, (_, to))))
            if under.is_none_or(|under| under == unit)
                && subject.is_none_or(|piece| piece.at != to) =>
        {
            let piece = table.piece_on(unit, to);
            match (picks.sending(table, unit, to), subject) {
                (Command::Move { via, to }, Some(mover)) => match table.plan(&via, to) {
                    Ok(route) => pointed.marks.route(table.board(), mover, &route),
                    Err(refusal) => pointed.hint = Some(words::refusal(table, &refusal)),
                },
                (placing, _) => match table.check(&placing) {
                    Ok(()) => pointed.marks.figure(piece.space(), table[unit].side, "", 0.5),
                    Err(refusal) => pointed.hint = Some(words::refusal(table, &refusal)),
                },
            }
        }
        _ => {}
    }
    command_ranges(situation, picks, &mut pointed.marks, under);
    pointed
}

/// What a click on an enemy would lead to.
fn prospect(situation: &Situation, unit: UnitId, target: UnitId) -> Message {
    let table = situation.table();
    match situation.objection(target) {
        None => {
            let aim = Aim { unit, target, means: Means::Attack };
            let forecast = table.forecast(&Attack::new(aim));
            let prospect = msg!(
                "play-prospect",
                needed = forecast.roll_needed(),
                odds = forecast.odds(),
                damage = forecast.damage()
            );
            if table.aim_costs_move(&Attack::new(aim)) {
                msg!("play-prospect-costs-move", prospect = prospect)
            } else {
                prospect
            }
        }
        Some(_) if situation.activating(target).is_some() => msg!("play-hint-hand-over"),
        Some(objection) => objection,
    }
}

/// The range of a commander that is pointed at or picked, and of those of the figure in hand.
fn command_ranges(situation: &Situation, picks: &Picks, marks: &mut Scene, under: Option<UnitId>) {
    let table = situation.table();
    let led = picks.mover(table).or(table.actor());
    for commander in table.state().in_play() {
        let leads = |unit| table.may_lead(commander, unit);
        if [under, picks.unit, led].contains(&Some(commander)) || led.is_some_and(leads) {
            let range: Region = table.command_range(commander).into_iter().collect();
            marks.outline(Layer::Walls, &range, Stroke::dashed(0.07, Ink::Warning));
        }
    }
}
