//! A shot's ruling in words.

use std::collections::BTreeSet;

use super::doors;
use super::sentences::{Sentence, Tone, Wording};
use crate::board::{Board, Legality, Obstacle, Piece, Shot, SightProof};
use crate::grid::{Edge, Run, Square};
use crate::map::Terrain;
use crate::text::{Argument, Mention, Message, msg};
use crate::wording::names;

pub fn shot(board: &Board, shot: &Shot) -> Wording {
    let (attacker, target) = (shot.attacker, shot.target());
    let both = [attacker.at, target.at];
    let mut verdict = Vec::new();
    let mut notes: Vec<Sentence> =
        shot.deciding_doors.iter().map(|&door| doors::door_status(board, door)).collect();
    match &shot.proof {
        SightProof::Blocked(walls) => {
            let beside: BTreeSet<Square> = walls.iter().flat_map(|wall| wall.squares()).collect();
            verdict.push(Tone::Bad.of(msg!("sight-blocked").about("no_sight", beside)));
        }
        SightProof::Line(line) => {
            verdict.push(Tone::Plain.of(msg!("sight-clear").about("in_sight", both)));
            verdict.push(cover(board, shot));
            notes.extend(
                line.is_tight()
                    .then(|| Tone::Caution.of(msg!("sight-tight").about("tight_line", both))),
            );
        }
    }
    verdict.push(match shot.sighting.range {
        Some(range) => Tone::Plain.of(msg!("range", range = range).about("range", both)),
        None => Tone::Plain.of(msg!("range-none").about("no_range", both)),
    });
    verdict.extend(shot.standing.map(|standing| legality(target, standing.legality)));
    notes.extend([attacker, target].into_iter().flat_map(|piece| doors::would_open(board, piece)));
    Wording { verdict, rule: rule(shot), notes }
}

fn cover(board: &Board, shot: &Shot) -> Sentence {
    let target = [shot.target().at];
    match shot.best_corner() {
        None => Tone::Plain.of(msg!("cover-adjacent").about("adjacent", target)),
        Some(view) if view.is_clear() => {
            Tone::Plain.of(msg!("cover-none").about("no_cover", target))
        }
        Some(view) => {
            let squares = view.obstacles.iter().flat_map(|&obstacle| match obstacle {
                Obstacle::Wall(edge) => edge.squares().to_vec(),
                Obstacle::Figure(id) => vec![board.position().figure(id).at],
                Obstacle::LowObjects(square) => vec![square],
            });
            let squares: BTreeSet<Square> =
                squares.filter(|&square| board.dimensions().contains(square)).collect();
            Tone::Caution.of(msg!("cover", obstacles = obstacles(board, &view.obstacles))
                .about("cover", squares))
        }
    }
}

/// "low objects at M9 and the wall between K8 and K9".
pub fn obstacles(board: &Board, obstacles: &[Obstacle]) -> Argument {
    let map = board.map();
    let (mut low, mut figures, mut solid) = (Vec::new(), Vec::new(), Vec::new());
    let (mut doors, mut walls, door_edges) = (Vec::new(), Vec::new(), map.door_edges());
    let solid_beside = |edge: Edge| {
        edge.squares().into_iter().filter(|&at| map.terrain.get(at) == Some(&Terrain::Solid))
    };
    for &obstacle in obstacles {
        match obstacle {
            Obstacle::LowObjects(square) => low.push(square),
            Obstacle::Figure(id) => figures.push(board.piece(id)),
            Obstacle::Wall(edge) if solid_beside(edge).next().is_some() => {
                solid.extend(solid_beside(edge))
            }
            Obstacle::Wall(edge) if door_edges.contains(edge) => doors.push(edge),
            Obstacle::Wall(edge) => walls.push(edge),
        }
    }
    let doors: BTreeSet<Run> =
        map.doors_on(doors).iter().map(|&door| map.doors[door].run).collect();
    let place = |run| names::place_of(run, map.dimensions());
    let mut parts: Vec<Argument> = Vec::new();
    if !low.is_empty() {
        parts.push(msg!("obstacle-low-objects", squares = names::squares(low)).into());
    }
    for figure in figures {
        parts.push(Mention::Figure(figure.space()).worded(msg!("obstacle-figure", at = figure.at)));
    }
    if !solid.is_empty() {
        parts.push(msg!("obstacle-solid", squares = names::squares(solid)).into());
    }
    parts.extend(doors.into_iter().map(|run| msg!("obstacle-door", place = place(run)).into()));
    match Run::joining(walls).as_slice() {
        [] => {}
        &[only] => parts.push(msg!("obstacle-wall", place = place(only)).into()),
        several => {
            let first_square =
                |run: &Run| names::flanks(*run, map.dimensions()).next().map(|a| a.at());
            let squares: BTreeSet<Square> = several.iter().filter_map(first_square).collect();
            parts.push(msg!("obstacle-walls", squares = Argument::list(squares)).into());
        }
    }
    Argument::list(parts)
}

/// Whether `target` may be attacked, and by which rule.
pub fn legality(target: Piece, legality: Legality) -> Sentence {
    let (kind, message, at) = match legality {
        Legality::Adjacent => ("legal_adjacent", msg!("legal"), target.at),
        Legality::NoCover => ("legal_no_cover", msg!("legal"), target.at),
        Legality::Nearest => ("legal_nearest", msg!("legal-nearest"), target.at),
        Legality::AccurateShot => ("legal_accurate_shot", msg!("legal-accurate-shot"), target.at),
        Legality::Unseen => ("illegal_unseen", msg!("illegal"), target.at),
        Legality::Forbidden => ("illegal_ability", msg!("illegal"), target.at),
        Legality::MeleeOnly => ("illegal_melee", msg!("illegal-melee"), target.at),
        Legality::Cloaked => ("illegal_cloaked", msg!("illegal-cloaked"), target.at),
        Legality::Stealth => ("illegal_stealth", msg!("illegal-stealth"), target.at),
        Legality::AnotherIsAdjacent(other) => (
            "illegal_other_adjacent",
            msg!("illegal-adjacent", other = names::briefly(other)),
            other.at,
        ),
        Legality::AnotherIsNearer(other, range) => {
            let message = msg!("illegal-nearer", other = names::briefly(other), range = range);
            ("illegal_other_nearer", message, other.at)
        }
    };
    let tone = if legality.is_legal() { Tone::Good } else { Tone::Bad };
    tone.of(message.about(kind, [at]))
}

fn rule(shot: &Shot) -> Message {
    match shot.standing.map(|standing| standing.legality) {
        _ if !shot.sighting.in_sight() => msg!("rule-sight"),
        _ if shot.sighting.adjacent => msg!("rule-adjacent"),
        Some(Legality::MeleeOnly) => msg!("rule-melee"),
        Some(Legality::AnotherIsAdjacent(_)) => msg!("rule-adjacent-first"),
        Some(Legality::Cloaked) => msg!("rule-cloaked"),
        Some(Legality::Stealth) => msg!("rule-stealth"),
        Some(Legality::AccurateShot) => msg!("rule-accurate-shot"),
        Some(Legality::Nearest | Legality::AnotherIsNearer(..)) => msg!("rule-nearest"),
        _ if shot.sighting.has_cover() => msg!("rule-cover"),
        _ if shot.attacker.traits.sniper => msg!("rule-sniper"),
        _ => msg!("rule-no-cover"),
    }
}
