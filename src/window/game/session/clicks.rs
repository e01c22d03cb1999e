//! What clicks and drags on the board mean. An ordinary turn is a figure, a square and a target.

use super::picks::{NextClick, Picks, Tool};
use super::request::Request;
use super::situation::Situation;
use crate::game::{Command, Decision, Die, DoorId, Override, Reaction, Target, UnitId};
use crate::grid::Square;
use crate::scene::{Spot, centre, door_near, square_at};
use crate::text::tr;

/// A drag starts like a click on the figure, if that makes it the one to move.
pub fn lift(situation: &Situation, picks: &mut Picks, unit: UnitId) -> Option<Request> {
    if picks.only_watches(&situation.game) {
        return None;
    }
    if picks.places_figures(situation.table()) {
        picks.unit = Some(unit);
        return None;
    }
    Some(Request::GoOnWith(Box::new(situation.activating(unit)?)))
}

/// With `shift` it sets a waypoint.
pub fn click(situation: &Situation, picks: &mut Picks, spot: Spot, shift: bool) -> Option<Request> {
    let table = situation.table();
    let (square, anchor) = (square_at(spot), picks.anchor(table, spot));
    if !situation.board.dimensions().contains(square) {
        return None;
    }
    if picks.only_watches(&situation.game) {
        picks.unit = table.unit_at(square);
        return None;
    }
    if let Some(door) = door_at(situation, picks, spot) {
        return click_door(picks, door);
    }
    picks.door = None;
    let (clicked, mover) = (table.unit_at(square), picks.mover(table));
    // A big figure's short move ends on squares that it stands on now.
    let is_short_move = |unit: UnitId| table[unit].space.is_some_and(|space| space.at() != anchor);
    let sent = mover.filter(|&it| clicked.is_none() || (clicked == Some(it) && is_short_move(it)));
    match (picks.next_click.take().or(shift.then_some(NextClick::Waypoint)), sent, clicked) {
        _ if picks.tool == Tool::Measure => measure(picks, square),
        (Some(NextClick::Waypoint), ..) if mover.is_some() => picks.waypoints.push(anchor),
        (Some(armed), _, Some(unit)) => return aim(picks, armed, unit),
        (Some(_), ..) => {}
        (None, Some(unit), _) => return Some(Request::Play(picks.sending(table, unit, anchor))),
        (None, None, Some(unit)) => return click_figure(situation, picks, unit),
        (None, None, None) => picks.unit = None,
    }
    None
}

/// A click on a figure in a roster means what one on its token does.
pub fn click_listed(situation: &Situation, picks: &mut Picks, unit: UnitId) -> Option<Request> {
    picks.door = None;
    match picks.next_click.take() {
        Some(armed) => aim(picks, armed, unit),
        None => click_figure(situation, picks, unit),
    }
}

fn aim(picks: &mut Picks, armed: NextClick, target: UnitId) -> Option<Request> {
    let command = match armed {
        NextClick::Use(power) => Command::Use(power, Target::Unit(target)),
        NextClick::AttackByHand(attacker) => {
            picks.tool = Tool::Play;
            Command::Override(Override::Attack { attacker, target })
        }
        NextClick::Waypoint => return None,
    };
    Some(Request::Play(command))
}

/// The door that a click means, when one may be picked. A door is thin, so an empty square beside
/// it will do, unless a figure would be sent there.
fn door_at(situation: &Situation, picks: &Picks, spot: Spot) -> Option<DoorId> {
    let (table, map, square) = (situation.table(), situation.board.map(), square_at(spot));
    let is_overriding = picks.tool == Tool::Override;
    let is_asked = picks.tool == Tool::Play && matches!(table.decision(), Decision::HoldDoor(_));
    if !is_overriding && !is_asked && picks.doors_on_offer(&situation.options).next().is_none() {
        return None;
    }
    let is_free = table.unit_at(square).is_none() && !(is_overriding && picks.unit.is_some());
    let [x, y] = centre(square.into());
    let mut sides = [[x - 0.5, y], [x + 0.5, y], [x, y - 0.5], [x, y + 0.5]];
    let distance = |side: &Spot| (side[0] - spot[0]).hypot(side[1] - spot[1]);
    sides.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let sides = if is_free { &sides[..] } else { &[] };
    [spot].iter().chain(sides).find_map(|&spot| door_near(map, spot)).map(DoorId)
}

fn click_door(picks: &mut Picks, door: DoorId) -> Option<Request> {
    if picks.tool == Tool::Override {
        (picks.door, picks.unit) = (Some(door), None);
        return None;
    }
    Some(Request::Play(match picks.next_click.take() {
        Some(NextClick::Use(power)) => Command::Use(power, Target::Door(door)),
        _ => Command::HoldDoor { door, open: !picks.holds_shut },
    }))
}

fn measure(picks: &mut Picks, square: Square) {
    (picks.from, picks.to) = match (picks.from, picks.to) {
        (Some(from), None) if from != square => (Some(from), Some(square)),
        _ => (Some(square), None),
    };
}

fn click_figure(situation: &Situation, picks: &mut Picks, unit: UnitId) -> Option<Request> {
    picks.unit = Some(unit);
    let table = situation.table();
    let is_enemy_of = |other: UnitId| table[other].side != table[unit].side;
    let command = match table.decision() {
        _ if picks.tool != Tool::Play || situation.game.asks_the_computer() => return None,
        Decision::React(reaction) => match reaction.action() {
            // A click on the figure that may attack means its only target.
            Some(action)
                if action.unit == unit && action.effect.attacks() && situation.is_yes_or_no() =>
            {
                situation.options[0].clone()
            }
            _ => Command::Pick(unit),
        },
        Decision::Roll(Die::Attack(attack))
            if !is_enemy_of(attack.aim.unit) && unit != attack.aim.unit =>
        {
            Command::Combine(unit)
        }
        Decision::Roll(Die::Attack(attack)) if unit != attack.aim.target => {
            return match situation.game.turned_on(unit)? {
                Ok(game) => Some(Request::GoOnWith(Box::new(game))),
                Err(refusal) => is_enemy_of(attack.aim.unit).then_some(Request::Tell(refusal)),
            };
        }
        Decision::Activate(_) => Command::Activate(unit),
        Decision::Act(actor) if actor == unit => return None,
        decision => match (situation.activating(unit), decision) {
            (Some(game), _) => return Some(Request::GoOnWith(Box::new(game))),
            (None, Decision::Act(actor)) if is_enemy_of(actor) => match situation.objection(unit) {
                Some(objection) => return Some(Request::Tell(objection)),
                None => Command::Attack(unit),
            },
            (None, _) => return None,
        },
    };
    Some(Request::Play(command))
}

/// A few words on what a click does now.
pub fn hint(situation: &Situation, picks: &Picks) -> String {
    match (picks.next_click, picks.tool, situation.table().decision()) {
        _ if picks.only_watches(&situation.game) => tr!("play-hint-card"),
        (Some(NextClick::Waypoint), ..) => tr!("play-hint-waypoint"),
        (Some(_), ..) => tr!("play-hint-target"),
        (_, Tool::Measure, _) => tr!("play-hint-measure"),
        (_, Tool::Override, _) | (.., Decision::Deploy(_) | Decision::Reserves(_)) => {
            tr!("play-hint-place")
        }
        (.., Decision::Put(_)) => tr!("play-hint-put"),
        (.., Decision::Activate(_)) => tr!("play-hint-activate"),
        (.., Decision::ChooseStarter(_)) => tr!("play-hint-starter"),
        (.., Decision::Act(_)) if situation.may_attack() => tr!("play-hint-act"),
        (.., Decision::Act(_) | Decision::ExtraMove(_)) => tr!("play-hint-move"),
        (.., Decision::Roll(_)) => tr!("play-hint-roll"),
        (.., Decision::React(_)) if situation.is_yes_or_no() => tr!("play-hint-yes-or-no"),
        (.., Decision::React(Reaction::Order { .. })) => tr!("play-hint-order"),
        (.., Decision::React(Reaction::Splash { .. })) => tr!("play-hint-card"),
        (.., Decision::React(_)) => tr!("play-hint-react"),
        (.., Decision::HoldDoor(_)) => tr!("play-hint-door"),
        _ => tr!("play-hint-card"),
    }
}
