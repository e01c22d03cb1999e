//! Why a command is refused. [`words::refusal`](super::words::refusal) puts it into words.

use super::{Origin, UnitId};
use crate::ability::Filter;
use crate::board::{Impasse, Legality, Misfit, Piece};
use crate::grid::Square;
use crate::map::Side;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    // Any command.
    /// It names a figure, a door or a square that the game does not have.
    Unknown,
    Over,
    NotNow,
    NoSuchRoll,
    Defeated(UnitId),
    NotAChoice(UnitId),

    // Setting up, and adding figures.
    NoRoom(String),
    CannotStand(Square, Misfit),
    OutsideZone,
    NotThere,
    BadCard(Message),
    OtherBase,
    /// With the points that are left.
    NotAReinforcement(u32),
    TooManyFigures,
    SamePerson(UnitId, String),

    // Activating.
    /// The side whose phase it is, and its activations left.
    OtherPhase(Side, usize),
    Activated(UnitId),

    // Moving.
    NoTurn,
    Immobile(UnitId),
    Mercenary(UnitId),
    Rooted(UnitId),
    HeavyWeapon,
    SplitMove,
    NoWay(Piece, Square, Impasse),
    AlreadyThere,
    TooFar {
        cost: u32,
        left: u32,
    },
    TurnsBack,
    Savage,

    // Attacking.
    Acted(UnitId),
    MovedTooFar {
        moved: u32,
        most: u32,
    },
    NoAttackLeft(UnitId),
    CannotAttack(UnitId),
    Harmless(UnitId),
    ExtraAttackAfterMoving,
    NotAnEnemy,
    NotAdjacent(UnitId),
    OutOfRange(UnitId, u32),
    IllegalTarget(Piece, Legality),
    /// This ability of the target's keeps it from being one.
    Shielded(UnitId, Origin),
    AfterRoll,
    NothingToKeep,
    CombineOutOfTurn,
    CombineWithNoAlly,
    CombineMelee,
    CombineUnseen(UnitId),
    CombineMounted,

    // Using an effect.
    /// This ability forbids it.
    Forbidden(UnitId, Origin),
    ForceShort(UnitId, u16),
    ForceSpent(UnitId),
    NoSuchPower(UnitId, Origin),
    InEffect(Origin),
    WrongMoment(Origin),
    WholeTurn(Origin),
    NoTarget(Origin),
    /// The target fails this filter.
    Unsuited(UnitId, Origin, Filter),

    // Doors.
    OnlyOpens,
    DoorUnseen,
    DoorFixed,
    DoorStraddled,
    NotAtDoor(UnitId),

    // Overrides.
    NoAttackWaits,
    MidTurn,
}
