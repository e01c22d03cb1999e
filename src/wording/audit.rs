//! An audit in words, for the editor's panel and the command alike.

use std::ops::RangeInclusive;

use super::names;
use crate::audit::{
    Cut, Evidence, LongLine, Measure, Mistake, SMALLEST_SETUP, Scale, SideReport, Way,
};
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
        Mistake::SetupsOverlap(ref shared) => msg!("audit-overlap", squares = listed(shared))
            .about("setup_zones_overlap", shared.clone()),
        Mistake::SetupInCentre(ref shared) => msg!("audit-in-centre", squares = listed(shared))
            .about("setup_in_centre", shared.clone()),
        Mistake::NoCentre => msg!("audit-no-centre").about("no_centre", []),
    }
}

pub fn long_line(line: LongLine) -> Reason {
    let length = decimal((line.length() * 10.0).round() as u32);
    msg!("audit-long-line", from = line.from, to = line.to, length = length)
        .about("long_sight_line", [line.from, line.to])
}

pub fn chokepoint(gap: Run, dimensions: Dimensions) -> Reason {
    msg!("audit-chokepoint", place = names::place_of(gap, dimensions), count = gap.edges().count())
        .about("chokepoint", beside(&[gap], dimensions))
}

pub fn beside(doors: &[Run], dimensions: Dimensions) -> Vec<Square> {
    doors.iter().flat_map(|&door| names::flanks(door, dimensions)).flat_map(Area::squares).collect()
}

pub fn decimal(tenths: u32) -> Message {
    msg!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

pub fn label(measure: Measure) -> Message {
    match measure {
        Measure::Setup => msg!("audit-setup"),
        Measure::SeenAtStart => msg!("audit-seen-at-start"),
        Measure::SeenAfterAMove => msg!("audit-seen-after-a-move"),
        Measure::CostToCentre => msg!("audit-to-centre"),
        Measure::CostToEnemy => msg!("audit-to-enemy"),
        Measure::CentreExposure => msg!("audit-centre-exposure"),
        Measure::CentreCover => msg!("audit-centre-cover"),
        Measure::DoorsToCutOff => msg!("audit-cut-off"),
        Measure::DoorsToBarCentre => msg!("audit-bar-centre"),
        Measure::LargeGetsAcross => msg!("audit-large"),
        Measure::HugeGetsAcross => msg!("audit-huge"),
    }
}

pub fn value(measure: Measure, number: Option<u32>) -> Message {
    use Measure::*;
    match (measure, number) {
        (CentreCover, None) => msg!("audit-unseen"),
        (DoorsToCutOff | DoorsToBarCentre, None) => msg!("audit-no-cut"),
        (_, None) => msg!("audit-no-way"),
        (CentreExposure, Some(tenths)) => decimal(tenths),
        (CentreCover, Some(percent)) => msg!("percent", number = percent),
        (LargeGetsAcross | HugeGetsAcross, Some(0)) => msg!("no"),
        (LargeGetsAcross | HugeGetsAcross, Some(_)) => msg!("yes"),
        (_, Some(number)) => msg!("audit-number", number = number),
    }
}

/// "14–16". It is for scale, so tenths are rounded outward.
pub fn range(measure: Measure, scale: &Scale) -> Message {
    let Some((least, most)) = scale.range(measure).map(RangeInclusive::into_inner) else {
        return value(measure, None);
    };
    let end = |number| value(measure, Some(number));
    match measure {
        _ if least == most => end(most),
        Measure::CentreExposure => msg!("range-of", least = least / 10, most = most.div_ceil(10)),
        Measure::CentreCover => msg!("range-of", least = least, most = end(most)),
        _ => msg!("range-of", least = end(least), most = end(most)),
    }
}

/// What the evidence for a measurement shows, in a line.
pub fn evidence(measure: Measure, side: &SideReport) -> Message {
    match measure.evidence(side) {
        Evidence::Squares(squares) => msg!("why-setup", count = squares.len()),
        Evidence::Seen(seen) => match seen.viewers.first() {
            None => msg!("why-unseen"),
            Some(viewer) => {
                let (at, squares) = (viewer.at(), names::squares(viewer.sees.iter().copied()));
                match viewer.route.start.at() {
                    start if start == at => msg!("why-seen", at = at, squares = squares),
                    start => msg!("why-seen-later", start = start, at = at, squares = squares),
                }
            }
        },
        Evidence::Way(Way::Found(route)) => {
            msg!("why-route", from = route.start, to = route.end(), cost = route.cost())
        }
        Evidence::Way(Way::KeptTo(squares)) if squares.is_empty() => msg!("why-no-room"),
        Evidence::Way(Way::KeptTo(squares)) => msg!("why-kept-to", count = squares.len()),
        Evidence::Vantages(vantages) if measure == Measure::CentreCover => {
            let open = vantages.iter().filter(|it| it.in_cover < it.sees);
            msg!("why-cover", count = open.count())
        }
        Evidence::Vantages(vantages) => msg!("why-exposure", count = vantages.len()),
        Evidence::Cut(Cut::Doors { doors, kept_to }) if doors.is_empty() => {
            msg!("why-kept-to", count = kept_to.len())
        }
        Evidence::Cut(Cut::Doors { kept_to, .. }) => msg!("why-cut", count = kept_to.len()),
        Evidence::Cut(Cut::Bypassed(route)) => {
            msg!("why-no-cut", from = route.start, to = route.end())
        }
    }
}
