//! How a game stands, and how each fact changes that. No rule is applied here.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::Unit;
use crate::game::tournament::{Format, Outcome};
use crate::map::Side;
use crate::roster::{Card, Profile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub format: Format,
    /// The list only grows, and a figure is known by its place in it.
    pub figures: Vec<Figure>,
    /// From 1.
    pub round: u32,
    /// `None` until the round's first activation.
    pub phase: Option<Phase>,
    /// The figure that was last activated in this round.
    pub acting: Option<usize>,
    /// For the centre, and by correction.
    pub other_points: [i32; 2],
    pub time_is_called: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub card: Arc<Profile>,
    pub side: Side,
    /// What it scores. A figure that was added costs nothing.
    pub cost: u16,
    pub hit_points: u16,
    pub force: u16,
    pub activated: bool,
    /// Not the same as having no Hit Points: some cards have none.
    pub defeated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phase {
    pub side: Side,
    pub made: u8,
    pub allowed: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    RoundBegan,
    Phase(Phase),
    TurnBegan {
        figure: usize,
    },
    Activation {
        figure: usize,
        to: bool,
    },
    /// At 0 it is defeated.
    HitPoints {
        figure: usize,
        to: u16,
    },
    Force {
        figure: usize,
        to: u16,
    },
    Added {
        side: Side,
        card: Box<Card>,
    },
    Centre {
        side: Side,
        points: u16,
    },
    Correction {
        side: Side,
        points: i16,
    },
    TimeCalled,
    Outcome(Option<Outcome>),
}

impl Fact {
    pub const fn figure(&self) -> Option<usize> {
        match *self {
            Self::TurnBegan { figure }
            | Self::Activation { figure, .. }
            | Self::HitPoints { figure, .. }
            | Self::Force { figure, .. } => Some(figure),
            _ => None,
        }
    }
}

impl From<Unit> for Figure {
    fn from(Unit { card, side, cost, hit_points, force, .. }: Unit) -> Self {
        Self { card, side, cost, hit_points, force, activated: false, defeated: false }
    }
}

impl Tally {
    pub(super) fn new(units: Vec<Unit>, format: Format) -> Self {
        Self {
            format,
            figures: units.into_iter().map(Figure::from).collect(),
            round: 1,
            phase: None,
            acting: None,
            other_points: [0; 2],
            time_is_called: false,
            outcome: None,
        }
    }

    /// A side's figures that are not defeated.
    pub fn squad(&self, side: Side) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| figure.side == side && !figure.defeated)
    }

    pub(super) fn after(&self, steps: &[Vec<Fact>]) -> Self {
        let mut tally = self.clone();
        for fact in steps.iter().flatten() {
            tally.apply(fact);
        }
        tally
    }

    fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::RoundBegan => {
                (self.round, self.phase, self.acting) = (self.round + 1, None, None);
                for figure in &mut self.figures {
                    figure.activated = false;
                }
            }
            Fact::Phase(phase) => self.phase = Some(phase),
            Fact::TurnBegan { figure } => {
                (self.figures[figure].activated, self.acting) = (true, Some(figure));
            }
            Fact::Activation { figure, to } => self.figures[figure].activated = to,
            Fact::HitPoints { figure, to } => {
                (self.figures[figure].hit_points, self.figures[figure].defeated) = (to, to == 0);
            }
            Fact::Force { figure, to } => self.figures[figure].force = to,
            Fact::Added { side, ref card } => {
                self.figures.push(Unit::new(Card::clone(card), side, 0).into());
            }
            Fact::Centre { side, points } => self.add_points(side, points.into()),
            Fact::Correction { side, points } => self.add_points(side, points.into()),
            Fact::TimeCalled => self.time_is_called = true,
            Fact::Outcome(outcome) => self.outcome = outcome,
        }
    }

    const fn add_points(&mut self, side: Side, points: i32) {
        let held = &mut self.other_points[side as usize];
        *held = held.saturating_add(points);
    }
}
