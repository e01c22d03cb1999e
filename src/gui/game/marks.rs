//! What a game draws on the board, and what it says of the square under the pointer.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::session::{Errand, Session, Tool};
use crate::board::{Allowance, Piece, Shooter};
use crate::game::{
    Aim, Attack, Command, Decision, Die, Means, Reaction, Table, Target, Unit, UnitId,
};
use crate::grid::{Area, Square};
use crate::map::Side;
use crate::question;
use crate::scene::{Ink, Layer, Scene, Shape, Stroke, centre, square_at};
use crate::text::{Message, msg};
use crate::wording::ruling::{self, Wording};

/// The square under the pointer, and the top left square of a figure that is sent there.
pub type Pointer = (Square, Square);

/// The answer to what the players point at.
#[derive(Default)]
pub struct Pointed {
    marks: Scene,
    pub subject: Option<Piece>,
    pub target: Option<Piece>,
    pub hint: Option<Message>,
    pub rulings: Vec<Wording>,
}

impl Pointed {
    fn shoot(&mut self, table: &Table, attacker: Option<Piece>, target: Option<Piece>) {
        let apart = |(a, b): &(Piece, Piece)| !a.space().overlaps(b.space());
        let Some((attacker, target)) = attacker.zip(target).filter(apart) else { return };
        let shot = Shooter::new(table.board(), attacker).shoot(target);
        self.marks.shot(table.board(), &shot, None);
        self.rulings.push(ruling::shot(table.board(), &shot));
        self.target = Some(target);
    }
}

impl Session {
    pub(super) fn pointed(&mut self) -> Arc<Pointed> {
        let squares = self.pointer.map(|spot| (square_at(spot), self.anchor(spot)));
        let mut memo = std::mem::take(&mut self.pointed);
        let pointed =
            Arc::clone(memo.get((self.picks.clone(), squares), || match self.picks.tool {
                Tool::Measure => self.measuring(squares.map(|(square, _)| square)).into(),
                Tool::Play | Tool::Override => self.playing(squares).into(),
            }));
        self.pointed = memo;
        pointed
    }

    fn measuring(&self, pointer: Option<Square>) -> Pointed {
        let (table, mut pointed) = (self.game().table(), Pointed::default());
        let board = table.board();
        let Some(Ok(piece)) = self.picks.from.map(|from| question::subject(board, from, None))
        else {
            return pointed;
        };
        pointed.subject = Some(piece);
        pointed.marks.picked(board, piece);
        if piece.side.is_some() {
            let shooter = Shooter::new(board, piece);
            shooter
                .enemies()
                .iter()
                .for_each(|enemy| pointed.marks.enemy(enemy, shooter.standing(enemy)));
        }
        let Some(to) = self.picks.to.or(pointer).filter(|&to| !piece.space().contains(to)) else {
            return pointed;
        };
        pointed.shoot(table, Some(piece), question::target(board, piece, to).ok());
        if board.occupant(to).is_none() {
            let route = board.route(piece, &[], to);
            route
                .iter()
                .for_each(|route| pointed.marks.path(route, Stroke::dashed(0.08, Ink::Accent)));
            pointed.rulings.push(ruling::movement(board, piece, to, &route));
        }
        pointed
    }

    fn playing(&self, pointer: Option<Pointer>) -> Pointed {
        let table = self.game().table();
        let subject = self.mover().or(table.actor()).and_then(|unit| table.piece(unit));
        let mut pointed = Pointed { subject, ..Pointed::default() };
        let under = pointer.and_then(|(square, _)| table.unit_at(square));
        match (table.decision(), under, self.mover().zip(pointer)) {
            (Decision::Roll(Die::Attack(attack)), ..) if self.picks.tool == Tool::Play => {
                pointed.shoot(table, table.attacking_piece(attack), table.piece(attack.aim.target));
            }
            (Decision::Act(unit), Some(target), _)
                if self.picks.tool == Tool::Play && table[unit].side != table[target].side =>
            {
                pointed.shoot(table, subject, table.piece(target));
                pointed.hint = self.picks.errand.is_none().then(|| self.prospect(unit, target));
            }
            (_, _, Some((unit, (_, to))))
                if under.is_none_or(|under| under == unit)
                    && subject.is_none_or(|piece| piece.at != to) =>
            {
                let piece = table.piece_on(unit, to);
                match (self.sending(unit, to), subject) {
                    (Command::Move { via, to }, Some(mover)) => match table.plan(&via, to) {
                        Ok(route) => pointed.marks.route(table.board(), mover, &route),
                        Err(refusal) => pointed.hint = Some(refusal),
                    },
                    (placing, _) => match table.check(&placing) {
                        Ok(()) => pointed.marks.figure(piece.space(), table[unit].side, "", 0.5),
                        Err(refusal) => pointed.hint = Some(refusal),
                    },
                }
            }
            _ => {}
        }
        self.command_ranges(&mut pointed.marks, under);
        pointed
    }

    /// What a click on an enemy would lead to.
    fn prospect(&self, unit: UnitId, target: UnitId) -> Message {
        let table = self.game().table();
        match self.objection(target) {
            None => {
                let aim = Aim { unit, target, means: Means::Attack };
                let forecast = table.forecast(&Attack::new(aim));
                let prospect = msg!(
                    "play-prospect",
                    needed = forecast.roll_needed(),
                    odds = forecast.odds(),
                    damage = forecast.damage()
                );
                if table.aim_costs_move(aim) {
                    msg!("play-prospect-costs-move", prospect = prospect)
                } else {
                    prospect
                }
            }
            Some(_) if self.activating(target).is_some() => msg!("play-hint-hand-over"),
            Some(objection) => objection,
        }
    }

    /// The range of a commander that is pointed at or picked, and of those of the figure in hand.
    fn command_ranges(&self, marks: &mut Scene, under: Option<UnitId>) {
        let table = self.game().table();
        let led = self.mover().or(table.actor());
        for commander in table.state().in_play() {
            let Some(effect) = &table[commander].card.commander else { continue };
            let leads = |unit: UnitId| {
                table[unit].side == table[commander].side && effect.concerns(&table[unit].card)
            };
            if [under, self.picks.unit, led].contains(&Some(commander)) || led.is_some_and(leads) {
                let range: BTreeSet<Square> = table.command_range(commander).into_iter().collect();
                marks.region_outline(Layer::Walls, &range, Stroke::dashed(0.07, Ink::Warning));
            }
        }
    }

    pub(super) fn marks(&self, pointed: &Pointed) -> Scene {
        let (table, mut marks) = (self.game().table(), Scene::default());
        let state = table.state();
        if table.decision() == Decision::Deploy {
            Side::ALL.into_iter().for_each(|side| zone(&mut marks, &table.setup_zone(side)));
        } else if state.winning_score.is_some() {
            zone(&mut marks, &table.centre_zone());
        }
        if self.picks.tool == Tool::Play {
            self.destinations(&mut marks);
            self.choices(&mut marks);
            self.doors_to_hold(&mut marks);
        }
        state.ids().for_each(|id| condition(&mut marks, &state[id], state.turn_of(id).is_some()));
        for (unit, ink) in [(self.picks.unit, Ink::Text), (table.actor(), Ink::Accent)] {
            unit.and_then(|unit| state[unit].space)
                .into_iter()
                .for_each(|space| marks.ring(space, Stroke::solid(0.1, ink)));
        }
        for &waypoint in &self.picks.waypoints {
            marks.ring(waypoint.into(), Stroke::dashed(0.06, Ink::Text));
        }
        let lit = self.lit_door.map(|door| table.board().map().doors[door.0].run);
        marks.extend(Layer::Marks, lit.map(|run| Shape::bar(run, 0.6, Ink::Text.faded(0.7))));
        marks.merge(&pointed.marks);
        marks
    }

    /// Green where it could still attack, and blue beyond.
    fn destinations(&self, marks: &mut Scene) {
        let table = self.game().table();
        let is_aiming = matches!(self.picks.errand, Some(Errand::Use(_)));
        let Some(unit) = self.mover().filter(|_| !is_aiming) else { return };
        let with_attack =
            table.squares_before_attack().filter(|_| matches!(table.decision(), Decision::Act(_)));
        for &(at, cost) in &self.outlook.destinations {
            let tint = Scene::allowance_tint(if Some(cost) <= with_attack {
                Allowance::Single
            } else {
                Allowance::Double
            });
            // A big figure is sent by its middle, so that is where its places are shown.
            let [x, y] = centre(table.piece_on(unit, at).space());
            marks.add(
                Layer::Tint,
                Shape::Rect { min: [x - 0.5, y - 0.5], max: [x + 0.5, y + 0.5], fill: tint },
            );
        }
    }

    fn doors_to_hold(&self, marks: &mut Scene) {
        for option in &self.outlook.options {
            if let Command::HoldDoor { door, .. } = option {
                let run = self.outlook.board.map().doors[door.0].run;
                marks.add(Layer::Tint, Shape::bar(run, 0.6, Ink::Good.faded(0.5)));
            }
        }
    }

    /// A ring round each figure that can be clicked.
    fn choices(&self, marks: &mut Scene) {
        let table = self.game().table();
        let mut ring = |unit: UnitId, stroke| {
            table[unit].space.into_iter().for_each(|space| marks.ring(space, stroke))
        };
        for option in &self.outlook.options {
            match (option, self.picks.errand, table.decision()) {
                (&Command::Use(ability, Target::Unit(unit)), Some(Errand::Use(armed)), _)
                    if ability == armed =>
                {
                    ring(unit, Stroke::solid(0.1, Ink::Good));
                }
                (&Command::Combine(unit), _, Decision::Roll(Die::Attack(attack))) => {
                    ring(
                        unit,
                        Stroke {
                            dashed: !attack.helpers.contains(&unit),
                            ..Stroke::solid(0.09, Ink::Good)
                        },
                    );
                }
                (
                    &(Command::Activate(unit) | Command::Attack(unit) | Command::Pick(unit)),
                    None,
                    _,
                ) => {
                    ring(unit, Stroke::solid(0.09, Ink::Good));
                }
                _ => {}
            }
        }
        if let Decision::React(&Reaction::Attack { unit, .. })
        | Decision::Roll(Die::Save(unit, _)) = table.decision()
        {
            ring(unit, Stroke::solid(0.12, Ink::Bad));
        }
    }
}

fn zone(marks: &mut Scene, squares: &BTreeSet<Square>) {
    marks.extend(
        Layer::Tint,
        squares.iter().map(|&at| Shape::area(at.into(), 0.0, Ink::Accent.faded(0.16))),
    );
}

/// A shade and a tick on an activated figure, and a bar of Hit Points under a wounded one.
fn condition(marks: &mut Scene, unit: &Unit, is_acting: bool) {
    let Some(space) = unit.space else { return };
    let Area { left, right, bottom, top } = space;
    let [left, right, bottom, top] = [left, right, bottom, top].map(|line| line as f32);
    if unit.activated && !is_acting {
        marks.add(
            Layer::Figures,
            Shape::disc(centre(space), (right - left) / 2.0 - 0.07, Ink::Floor.faded(0.55)),
        );
        marks.add(Layer::Marks, Shape::text([left + 0.14, top + 0.14], 0.42, "✓", Ink::Text));
    }
    if unit.hit_points < unit.card.hit_points {
        let share = f32::from(unit.hit_points) / f32::from(unit.card.hit_points);
        for (share, ink) in [(1.0, Ink::Bad), (share, Ink::Good)] {
            let max = [left + 0.08 + (right - left - 0.16) * share, bottom];
            marks.add(
                Layer::Marks,
                Shape::Rect { min: [left + 0.08, bottom - 0.14], max, fill: ink.into() },
            );
        }
    }
}
