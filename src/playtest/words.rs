//! A playtest in words, for the editor's tab and the command alike.

use super::{Arm, Playtest, Record, Report};
use crate::computer::{self, Ending, ROUND_LIMIT};
use crate::map::{Map, Side};
use crate::text::{Argument, Message, Reason, excerpt, msg};
use crate::wording::audit::decimal;

pub fn zone(side: Side) -> Message {
    match side {
        Side::Rebel => msg!("playtest-rebel-zone"),
        Side::Imperial => msg!("playtest-imperial-zone"),
    }
}

fn percent(fraction: f64) -> u32 {
    (100.0 * fraction).round() as u32
}

fn tenths(number: f64) -> Message {
    decimal((10.0 * number).round() as u32)
}

/// It never calls a map balanced: to find no difference is not to show that there is none.
pub fn verdict(report: &Report) -> Reason {
    match (report.favoured(), report.share(Side::Rebel)) {
        (Some(side), _) => msg!("playtest-favours", zone = zone(side)).about("zone_favoured", []),
        (None, Some(_)) => msg!("playtest-no-difference").about("no_difference_found", []),
        (None, None) => msg!("playtest-undecided").about("no_game_decided", []),
    }
}

pub fn share(report: &Report, side: Side) -> Option<Message> {
    // Rounded once for both zones, or 77.5% and 22.5% would add up to 101.
    let rebel = report.share(Side::Rebel)?;
    let [share, low, high] = match side {
        Side::Rebel => [rebel.share, rebel.low, rebel.high].map(percent),
        Side::Imperial => [rebel.share, rebel.high, rebel.low].map(|it| 100 - percent(it)),
    };
    Some(msg!("playtest-share", zone = zone(side), share = share, low = low, high = high))
}

/// The rest of what was measured, a line each.
pub fn figures(playtest: &Playtest, report: &Report) -> Vec<Message> {
    let [rebel, imperial] = Side::ALL.map(|side| report.wins(Some(side)));
    let [first, second] = [0, 1].map(|squad| squad_name(playtest, squad));
    let [first_wins, second_wins] = report.wins_by_squad();
    let mut lines = vec![
        msg!(
            "playtest-wins",
            count = report.games.len(),
            rebel = rebel,
            imperial = imperial,
            draws = report.wins(None)
        ),
        msg!(
            "playtest-squads-won",
            first = first,
            first_wins = first_wins,
            second = second,
            second_wins = second_wins
        ),
    ];
    lines.extend(report.rounds().map(|end| match report.first_contact() {
        Some(contact) => msg!("playtest-rounds", contact = tenths(contact), end = tenths(end)),
        None => msg!("playtest-no-contact", end = tenths(end)),
    }));
    for (arm, name) in Arm::ALL.into_iter().zip([msg!("playtest-melee"), msg!("playtest-shooters")])
    {
        let fortunes = report.fortunes(arm);
        if let Some((damage, lost)) = fortunes.damage_per_point().zip(fortunes.share_lost()) {
            let (damage, lost) = (tenths(damage), percent(lost));
            lines.push(msg!("playtest-arm", arm = name, damage = damage, lost = lost));
        }
    }
    lines
}

/// What to bear in mind about the figures.
pub fn notes(playtest: &Playtest, report: &Report) -> Vec<Reason> {
    let count = |is_so: fn(&Ending) -> bool| {
        Some(report.games.iter().filter(|game| is_so(&game.ending)).count()).filter(|&it| it > 0)
    };
    let at_the_limit = count(|ending| *ending == Ending::RoundLimit).map(|count| {
        msg!("playtest-round-limit", count = count, round = ROUND_LIMIT).about("round_limit", [])
    });
    let broken_off = count(|ending| matches!(ending, Ending::Stalled | Ending::Refused(..)))
        .map(|count| msg!("playtest-broken-off", count = count).about("broken_off", []));
    let no_way = msg!("playtest-no-way-across").about("no_way_across", []);
    let by_hand = computer::words::left_alone(playtest.openings[0].state(), &Side::ALL);
    let by_hand = by_hand.map(|message| message.about("left_alone", []));
    let unequal = report.far_better_squad().map(|squad| {
        msg!("playtest-unequal", squad = squad_name(playtest, squad)).about("unequal_squads", [])
    });
    let no_way = playtest.has_no_way_across.then_some(no_way);
    let notes = [no_way, at_the_limit, broken_off, unequal, by_hand];
    missing_zones(playtest.board().map()).chain(notes.into_iter().flatten()).collect()
}

/// Where the squads start if the map doesn't say, and whether there is a centre to score in.
fn missing_zones(map: &Map) -> impl Iterator<Item = Reason> {
    let unpainted = Side::ALL.into_iter().filter(|&side| map.setup_zones(side).is_empty());
    let edges = unpainted.map(|side| {
        msg!("playtest-edge-setup", zone = zone(side), area = map.edge_setup(side).to_string())
            .about("no_setup_zone", map.setup_squares(side).iter())
    });
    let no_centre = msg!("audit-no-centre").about("no_centre", []);
    edges.chain(map.centre_squares().is_empty().then_some(no_centre))
}

pub fn caveat() -> Reason {
    msg!("playtest-caveat").about("computer_play", [])
}

/// "7. Garrison wins from the Rebel zone, round 9".
pub fn game(playtest: &Playtest, record: &Record) -> Message {
    let (number, round) = (record.number + 1, record.rounds);
    match record.winner() {
        Some(side) => msg!(
            "playtest-game-won",
            number = number,
            squad = squad_name(playtest, (side as usize + record.number) % 2),
            zone = zone(side),
            round = round
        ),
        None => msg!("playtest-game-drawn", number = number, round = round),
    }
}

fn squad_name(playtest: &Playtest, squad: usize) -> Argument {
    match playtest.squads()[squad].name.as_str() {
        "" => msg!("playtest-squad", number = squad + 1).into(),
        name => excerpt(name).into(),
    }
}
