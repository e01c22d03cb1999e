//! An audit in words, for the editor's panel and the command alike.

use super::names;
use crate::audit::{LongLine, Mistake, SMALLEST_SETUP, SideReport};
use crate::grid::{Area, Dimensions, Run, Square};
use crate::text::{Message, Reason, msg};

pub fn mistake(mistake: &Mistake, dimensions: Dimensions) -> Reason {
    let listed = |squares: &[Square]| names::squares(squares.iter().copied());
    let place = |run| names::place_of(run, dimensions);
    match *mistake {
        Mistake::Sealed(ref area) => {
            msg!("audit-sealed", squares = listed(area)).about("sealed_area", area.clone())
        }
        Mistake::FlightOnly(ref area) => {
            msg!("audit-flight-only", squares = listed(area)).about("flight_only", area.clone())
        }
        Mistake::Gap(edge) => {
            msg!("audit-gap", place = place(edge.into())).about("wall_gap", edge.squares())
        }
        Mistake::LooseDoor(run) => msg!("audit-loose-door", place = place(run))
            .about("loose_door", beside(&[run], dimensions)),
        Mistake::BlindDoor(run) => msg!("audit-blind-door", place = place(run))
            .about("door_to_nowhere", beside(&[run], dimensions)),
        Mistake::NoSetup(side) => {
            msg!("audit-no-setup", side = names::side(side)).about("no_setup_zone", [])
        }
        Mistake::SmallSetup(side, ref zone) => msg!(
            "audit-small-setup",
            side = names::side(side),
            count = zone.len(),
            least = SMALLEST_SETUP
        )
        .about("small_setup_zone", zone.clone()),
    }
}

pub fn long_line(line: LongLine) -> Reason {
    msg!("audit-long-line", from = line.from, to = line.to, length = decimal(line.length()))
        .about("long_sight_line", [line.from, line.to])
}

pub fn beside(doors: &[Run], dimensions: Dimensions) -> Vec<Square> {
    doors.iter().flat_map(|&door| names::flanks(door, dimensions)).flat_map(Area::squares).collect()
}

fn decimal(value: f64) -> Message {
    let tenths = (value * 10.0).round() as i64;
    msg!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

/// One row of the table of measurements, for one side.
pub struct Measurement {
    pub label: Message,
    pub value: Message,
    /// What to show on the board for it.
    pub squares: Vec<Square>,
}

pub fn measurements(side: &SideReport, dimensions: Dimensions) -> Vec<Measurement> {
    let number = |number: usize| msg!("audit-number", number = number);
    let count = |label, squares: &[Square]| Measurement {
        label,
        value: number(squares.len()),
        squares: squares.to_vec(),
    };
    let cost = |label, nearest: Option<(Square, u32)>| Measurement {
        label,
        value: nearest.map_or(msg!("audit-no-way"), |(_, cost)| number(cost as usize)),
        squares: nearest.map(|(at, _)| at).into_iter().collect(),
    };
    let doors = |label, doors: &Option<Vec<Run>>| Measurement {
        label,
        value: doors.as_ref().map_or(msg!("audit-no-cut"), |doors| number(doors.len())),
        squares: beside(doors.as_deref().unwrap_or_default(), dimensions),
    };
    let in_centre = |label, value| Measurement { label, value, squares: side.centre.clone() };
    let crosses = |label, does| Measurement {
        label,
        value: if does { msg!("yes") } else { msg!("no") },
        squares: side.setup.clone(),
    };
    let cover =
        side.centre_cover.map_or(msg!("audit-unseen"), |percent| msg!("percent", number = percent));
    vec![
        count(msg!("audit-setup"), &side.setup),
        count(msg!("audit-seen-at-start"), &side.seen_at_start),
        count(msg!("audit-seen-after-a-move"), &side.seen_after_a_move),
        cost(msg!("audit-to-centre"), side.to_centre),
        cost(msg!("audit-to-enemy"), side.to_enemy),
        in_centre(msg!("audit-centre-exposure"), decimal(side.centre_exposure)),
        in_centre(msg!("audit-centre-cover"), cover),
        doors(msg!("audit-cut-off"), &side.doors_to_cut_off),
        doors(msg!("audit-bar-centre"), &side.doors_to_bar_centre),
        crosses(msg!("audit-large"), side.large_gets_across),
        crosses(msg!("audit-huge"), side.huge_gets_across),
    ]
}
