//! What the players may ask for.

use super::{Adjustment, DoorId, Origin, UnitId};
use crate::ability::{AbilityKind, Lasts};
use crate::grid::Square;
use crate::map::Side;
use crate::roster::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Stand a figure with its top left square here: at setup, or where an effect puts it.
    Place(UnitId, Square),
    /// Add a figure, by Reinforcements or Reserves.
    Reinforce(Side, Box<Card>),
    /// End the setup of the side that is asked.
    Ready,
    /// Which of two initiative dice counts.
    KeepDie(u8),
    /// The result of the d20 that is asked for.
    Roll(u8),
    /// The side that takes the round's first phase.
    Start(Side),
    Activate(UnitId),
    Move {
        via: Vec<Square>,
        to: Square,
    },
    /// Spend a Force point on a longer move.
    ForceMove,
    Attack(UnitId),
    Use(Origin, Target),
    /// Before an attack's roll: add this ally to the combined fire, or take it out again.
    Combine(UnitId),
    /// Before an attack's roll: give up the bonuses for not moving, or claim them again.
    KeepMove(bool),
    /// Take up a reaction, with this figure as its object.
    Pick(UnitId),
    HoldDoor {
        door: DoorId,
        open: bool,
    },
    /// Check the doors before a commander's extra move rather than after it.
    CheckDoors,
    /// End the setup of both sides, the phase or the turn, or decline what is offered.
    Pass,
    Override(Override),
    /// An override: correct the card of this figure, and of its allies that have the same.
    Correct(UnitId, Box<Card>),
    /// An override: add a figure, in its side's zone. A reinforcement scores nothing.
    Add {
        side: Side,
        card: Box<Card>,
        is_reinforcement: bool,
    },
    /// What the players call this figure. If it is blank, the program chooses again.
    Label(UnitId, String),
    /// In a tournament: make this round the last.
    CallTime,
    Concede(Side),
}

impl Command {
    pub const fn move_to(to: Square) -> Self {
        Self::Move { via: Vec::new(), to }
    }
}

/// What an ability is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Nothing,
    Unit(UnitId),
    Door(DoorId),
}

/// The players' word against the rules. The log marks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Override {
    /// Stand a figure anywhere that it fits, even a defeated one.
    Place(UnitId, Square),
    HitPoints(UnitId, u16),
    Force(UnitId, u16),
    Activated(UnitId, bool),
    /// Fix a door open or closed, or with `None` leave it to the rules again.
    Door(DoorId, Option<bool>),
    /// Change the numbers of the attack that is about to be rolled.
    Modifier(Adjustment),
    /// Change a figure's numbers for a time.
    Bonus(UnitId, Adjustment, Lasts),
    /// Give a figure an ability, with its number, for a time.
    Ability(UnitId, AbilityKind, u16, Lasts),
    /// Have a figure roll a save at once. It takes `damage` if it fails.
    Save {
        unit: UnitId,
        needs: u16,
        damage: u16,
    },
    /// Add this to a side's score.
    Score(Side, i16),
    /// An attack at once, legal or not, that uses up nothing.
    Attack {
        attacker: UnitId,
        target: UnitId,
    },
    /// Give the next turn to this figure, whoever's phase it is.
    Turn(UnitId),
    /// End the turn although a rule demands more of it.
    EndTurn,
}
