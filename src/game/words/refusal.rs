//! Refusals in words.

use super::{figure, origin, prompt, side};
use crate::board::Legality;
use crate::game::{Refusal, Table};
use crate::roster::Squad;
use crate::text::{Message, msg};
use crate::wording::{names, ruling};

/// The rule that a command breaks. `table` is the one that refused it.
pub fn refusal(table: &Table, refusal: &Refusal) -> Message {
    let state = table.state();
    let (name, origin) = (|unit| figure(state, unit), |of| origin(state, of));
    match *refusal {
        Refusal::Unknown => msg!("refuse-unknown"),
        Refusal::Over => msg!("refuse-over"),
        Refusal::NotNow => msg!("refuse-not-now", prompt = prompt(table)),
        Refusal::NoSuchRoll => msg!("refuse-die"),
        Refusal::Defeated(unit) => msg!("refuse-defeated", name = name(unit)),
        Refusal::NotAChoice(unit) => msg!("refuse-pick", name = name(unit)),

        Refusal::NoRoom(ref name) => msg!("refuse-no-room", name = name),
        Refusal::CannotStand(at, why) => {
            msg!("cannot-stand", at = at, why = names::misfit(table.board(), why))
        }
        Refusal::OutsideZone => msg!("refuse-zone"),
        Refusal::NotThere => msg!("refuse-not-there"),
        Refusal::BadCard(ref why) => why.clone(),
        Refusal::OtherBase => msg!("refuse-other-base"),
        Refusal::NotAReinforcement(points) => msg!("refuse-reinforcement", points = points),
        Refusal::TooManyFigures => msg!("squad-too-many", most = Squad::MOST_FIGURES),
        Refusal::SamePerson(first, ref second) => {
            msg!("squad-unique", first = &state[first].card.name, second = second)
        }

        Refusal::OtherPhase(owner, left) => {
            msg!("refuse-phase", side = side(state, owner), count = left)
        }
        Refusal::Activated(unit) => msg!("refuse-activated", name = name(unit)),

        Refusal::NoTurn => msg!("refuse-no-turn"),
        Refusal::Immobile(unit) => msg!("refuse-immobile", name = name(unit)),
        Refusal::Mercenary(unit) => msg!("refuse-mercenary", name = name(unit)),
        Refusal::Rooted(unit) => msg!("refuse-rooted", name = name(unit)),
        Refusal::HeavyWeapon => msg!("refuse-heavy"),
        Refusal::SplitMove => msg!("refuse-split-move"),
        Refusal::NoWay(piece, to, ref impasse) => {
            let wording = ruling::movement(table.board(), piece, to, &Err(impasse.clone()));
            msg!("refuse-because", what = wording.headline(), rule = wording.rule)
        }
        Refusal::AlreadyThere => msg!("refuse-already-there"),
        Refusal::TooFar { cost, left } => msg!("refuse-too-far", cost = cost, left = left),
        Refusal::TurnsBack => msg!("refuse-strafe-back"),
        Refusal::Savage => msg!("refuse-savage"),

        Refusal::Acted(unit) => msg!("refuse-acted", name = name(unit)),
        Refusal::MovedTooFar { moved, most } => {
            msg!("refuse-moved-too-far", moved = moved, most = most)
        }
        Refusal::NoAttackLeft(unit) => msg!("refuse-no-attacks", name = name(unit)),
        Refusal::Harmless(unit) => msg!("refuse-harmless", name = name(unit)),
        Refusal::CannotAttack(unit) => msg!("refuse-cannot-attack", name = name(unit)),
        Refusal::ExtraAttackAfterMoving => msg!("refuse-extra-attack-moved"),
        Refusal::NotAnEnemy => msg!("refuse-not-enemy"),
        Refusal::NotAdjacent(unit) => msg!("refuse-not-adjacent", name = name(unit)),
        Refusal::OutOfRange(unit, range) => msg!("refuse-range", name = name(unit), range = range),
        Refusal::IllegalTarget(target, legality) => {
            let what = ruling::legality(target, legality).reason.message;
            msg!("refuse-because", what = what, rule = rule_against(legality))
        }
        Refusal::Shielded(unit, by) => {
            msg!("refuse-shielded", name = name(unit), ability = origin(by))
        }
        Refusal::AfterRoll => msg!("refuse-after-roll"),
        Refusal::NothingToKeep => msg!("refuse-nothing-to-keep"),
        Refusal::CombineOutOfTurn => msg!("refuse-combine-turn"),
        Refusal::CombineWithNoAlly => msg!("refuse-combine-ally"),
        Refusal::CombineMelee => msg!("refuse-combine-melee"),
        Refusal::CombineUnseen(unit) => msg!("refuse-combine-sight", name = name(unit)),
        Refusal::CombineMounted => msg!("refuse-combine-mounted"),

        Refusal::Forbidden(unit, by) => {
            msg!("refuse-forbidden", name = name(unit), ability = origin(by))
        }
        Refusal::ForceShort(unit, points) => {
            msg!("refuse-force-short", name = name(unit), points = points)
        }
        Refusal::ForceSpent(unit) => msg!("refuse-force-spent", name = name(unit)),
        Refusal::NoSuchPower(unit, of) => {
            msg!("refuse-no-power", name = name(unit), ability = origin(of))
        }
        Refusal::InEffect(of) => msg!("refuse-in-effect", ability = origin(of)),
        Refusal::WrongMoment(of) => msg!("refuse-power-moment", ability = origin(of)),
        Refusal::WholeTurn(of) => msg!("refuse-whole-turn", ability = origin(of)),
        Refusal::NoTarget(of) => msg!("refuse-power-target", ability = origin(of)),
        Refusal::Unsuited(unit, of, ref filter) => {
            msg!(
                "refuse-unsuited",
                name = name(unit),
                ability = origin(of),
                filter = filter.describe()
            )
        }

        Refusal::OnlyOpens => msg!("refuse-gimmick"),
        Refusal::DoorUnseen => msg!("refuse-door-unseen"),
        Refusal::DoorFixed => msg!("refuse-door-fixed"),
        Refusal::DoorStraddled => msg!("refuse-door-straddled"),
        Refusal::NotAtDoor(unit) => msg!("refuse-not-at-door", name = name(unit)),

        Refusal::NoAttackWaits => msg!("refuse-no-attack"),
        Refusal::MidTurn => msg!("refuse-mid-turn"),
    }
}

fn rule_against(legality: Legality) -> Message {
    match legality {
        Legality::Unseen => msg!("rule-sight"),
        Legality::MeleeOnly => msg!("rule-melee"),
        Legality::AnotherIsAdjacent(_) => msg!("rule-adjacent-first"),
        Legality::Cloaked => msg!("rule-cloaked"),
        Legality::Stealth => msg!("rule-stealth"),
        _ => msg!("rule-nearest"),
    }
}
