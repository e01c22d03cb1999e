//! What is noted of one game, from its events.

use crate::ability::Rule;
use crate::computer::{Ending, Played, ROUND_LIMIT};
use crate::game::{Event, Game, Place, State, UnitId};
use crate::grid::Area;
use crate::map::Side;

/// How a figure fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arm {
    Melee,
    Shooters,
}

impl Arm {
    pub const ALL: [Self; 2] = [Self::Melee, Self::Shooters];
}

/// What became of the figures of one [`Arm`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fortunes {
    pub points: u64,
    pub points_lost: u64,
    /// The Hit Points that they took from enemies.
    pub damage: u64,
}

impl Fortunes {
    /// `None` if there were no such figures.
    pub fn damage_per_point(self) -> Option<f64> {
        (self.points > 0).then(|| self.damage as f64 / self.points as f64)
    }

    pub fn share_lost(self) -> Option<f64> {
        (self.points > 0).then(|| self.points_lost as f64 / self.points as f64)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// From 0.
    pub number: usize,
    pub ending: Ending,
    pub rounds: u32,
    /// The round in which an enemy was first aimed at or hurt.
    pub first_contact: Option<u32>,
    pub fortunes: [Fortunes; 2],
}

impl Record {
    /// The setup zone of the squad that won.
    pub const fn winner(&self) -> Option<Side> {
        self.ending.winner()
    }
}

/// Something that happened on some squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A figure ended its turn there.
    Stood,
    Fell,
    Shot,
    /// A figure began the game there, or passed over.
    Trod,
}

#[derive(Clone, Copy)]
struct Followed {
    /// `None` for a figure with no Damage, which is neither melee nor a shooter.
    arm: Option<Arm>,
    space: Option<Area>,
    hit_points: u16,
}

#[derive(Default)]
pub struct Recorder {
    round: u32,
    first_contact: Option<u32>,
    damage: [u64; 2],
    marks: Vec<(Mark, Area)>,
    /// As of the event in hand, whereas the game's state is already that after the whole step.
    figures: Vec<Followed>,
    active: Option<UnitId>,
    /// For each side, the figure that last aimed or used an ability in this turn.
    last_to_act: [Option<UnitId>; 2],
}

impl Recorder {
    pub fn watch(&mut self, game: &Game) {
        let (table, state) = (game.table(), game.state());
        self.figures.extend(state.ids().skip(self.figures.len()).map(|unit| {
            let arm = if table.obeys(unit, Rule::Melee) { Arm::Melee } else { Arm::Shooters };
            let arm = (state[unit].card.damage > 0).then_some(arm);
            Followed { arm, space: state[unit].space, hit_points: state[unit].hit_points }
        }));
        for event in game.last_step() {
            self.note(event, state);
        }
        for (figure, unit) in self.figures.iter_mut().zip(&state.units) {
            figure.hit_points = unit.hit_points;
        }
    }

    fn note(&mut self, event: &Event, state: &State) {
        match *event {
            Event::RoundBegan { round } => {
                self.round = round;
                for unit in state.ids().filter(|_| round == 1) {
                    self.mark(Mark::Trod, unit);
                }
            }
            Event::Placed { unit, at } => self.follow(unit, at),
            Event::Moved { unit, ref path, .. } | Event::Shifted { unit, ref path, .. } => {
                for &place in path {
                    self.follow(unit, place);
                }
            }
            Event::TurnBegan { unit } => (self.active, self.last_to_act) = (Some(unit), [None; 2]),
            Event::TurnEnded => {
                if let Some(unit) = self.active.take() {
                    self.mark(Mark::Stood, unit);
                }
            }
            Event::Used { unit, .. } => self.last_to_act[state[unit].side as usize] = Some(unit),
            Event::Aimed { aim, adjacent } if state[aim.unit].side != state[aim.target].side => {
                self.first_contact.get_or_insert(self.round);
                self.last_to_act[state[aim.unit].side as usize] = Some(aim.unit);
                if !adjacent {
                    self.mark(Mark::Shot, aim.unit);
                }
            }
            Event::Damaged { unit, left, .. } => {
                let before = std::mem::replace(&mut self.figures[unit.0].hit_points, left);
                if let Some(enemy) = self.last_to_act[state[unit].side.opponent() as usize] {
                    self.first_contact.get_or_insert(self.round);
                    if let Some(arm) = self.figures[enemy.0].arm {
                        self.damage[arm as usize] += u64::from(before.saturating_sub(left));
                    }
                }
            }
            Event::Defeated { unit } => {
                self.mark(Mark::Fell, unit);
                self.figures[unit.0].space = None;
            }
            _ => {}
        }
    }

    fn follow(&mut self, unit: UnitId, Place(space): Place) {
        self.figures[unit.0].space = Some(space);
        if self.round > 0 {
            self.mark(Mark::Trod, unit);
        }
    }

    fn mark(&mut self, mark: Mark, unit: UnitId) {
        self.marks.extend(self.figures[unit.0].space.map(|space| (mark, space)));
    }

    pub fn finish(self, number: usize, Played { game, ending }: Played) -> Finished {
        let mut fortunes = self.damage.map(|damage| Fortunes { damage, ..Fortunes::default() });
        for (figure, unit) in self.figures.iter().zip(&game.state().units) {
            if let Some(arm) = figure.arm {
                let (fortunes, cost) = (&mut fortunes[arm as usize], u64::from(unit.cost));
                fortunes.points += cost;
                fortunes.points_lost += if unit.in_play() { 0 } else { cost };
            }
        }
        let (rounds, first_contact) = (self.round.min(ROUND_LIMIT), self.first_contact);
        let record = Record { number, ending, rounds, first_contact, fortunes };
        Finished { record, marks: self.marks, game }
    }
}

pub struct Finished {
    pub record: Record,
    pub marks: Vec<(Mark, Area)>,
    pub game: Game,
}
