//! Which readings a verdict rests on, found by ruling again under each other reading.
//!
//! No ruling asks for this by itself, so only those who show the readings pay for them.

use std::sync::Arc;

use super::{Board, Legality, Piece, Route, Shooter, Shot, Sighting, Standing};
use crate::map::{OtherReading, Position, Size};

/// A reading that a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading<Verdict> {
    pub other: OtherReading,
    /// The verdict under the other reading.
    pub otherwise: Verdict,
}

/// All that a shot's verdict states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShotVerdict {
    /// `None` out of sight.
    pub cover: Option<bool>,
    pub range: Option<u32>,
    /// `None` unless the two are enemies.
    pub legal: Option<bool>,
}

impl ShotVerdict {
    pub fn new(sighting: Sighting, standing: Option<Standing>) -> Self {
        let legal = standing.map(|standing| standing.legality.is_legal());
        Self { cover: sighting.cover, range: sighting.range, legal }
    }
}

/// All that the verdict on a possible move states, whichever of several equal ways it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveVerdict {
    pub cost: u32,
    pub attacks: usize,
}

impl MoveVerdict {
    pub fn new(route: &Route) -> Self {
        Self { cost: route.cost(), attacks: route.provokes().count() }
    }
}

impl Board {
    pub(super) fn reads(&self, other: OtherReading) -> bool {
        self.position.rules.other_reading == Some(other)
    }

    /// The board under `other`, unless nothing on it could tell the difference.
    fn read_otherwise(&self, other: OtherReading) -> Option<Self> {
        use OtherReading::{BevelsAlwaysAllow, BevelsBlock, BevelsCutCover, DoorCorners};
        let is_about_bevels = matches!(other, BevelsCutCover | BevelsBlock | BevelsAlwaysAllow);
        if is_about_bevels && self.map().bevels.is_empty() {
            return None;
        }
        let mut position = Position::clone(&self.position);
        if other != DoorCorners {
            position.rules.other_reading = Some(other);
            return Some(Self { position: Arc::new(position), ..self.clone() });
        }
        position.rules.doors_open_from_corners ^= true;
        let doors = super::doors::settle(&position, |square| self.occupant(square));
        let differs = doors.iter().zip(&self.doors).any(|(now, before)| now.open != before.open);
        differs.then(|| Self::new(position))
    }

    pub fn shot_readings(&self, shot: &Shot) -> Vec<Reading<ShotVerdict>> {
        self.shot_readings_by(shot, |board, target| {
            let shooter = Shooter::new(board, shot.attacker);
            let sighting = shooter.sight(target);
            (sighting, shot.attacker.opposes(target).then(|| shooter.standing(&sighting)))
        })
    }

    /// `rule` is how `shot` was ruled, for any board and any target of the same attacker.
    pub fn shot_readings_by(
        &self,
        shot: &Shot,
        rule: impl Fn(&Self, Piece) -> (Sighting, Option<Standing>),
    ) -> Vec<Reading<ShotVerdict>> {
        use OtherReading::{BevelsCutCover, DoorCorners, NoFences, NoTies, TouchingGivesCover};
        let verdict = ShotVerdict::new(shot.sighting, shot.standing);
        let mut others = vec![DoorCorners];
        // Nobody's cover bears on a target that is unseen or adjacent.
        if !shot.corners.is_empty() {
            others.extend([TouchingGivesCover, NoFences, BevelsCutCover]);
        }
        let mut readings = self.differing(others, verdict, |board| {
            let (sighting, standing) = rule(board, shot.target());
            ShotVerdict::new(sighting, standing)
        });
        let is_nearest = |enemy| rule(self, enemy).1.is_some_and(|standing| standing.nearest);
        if self.equally_far_enemies(shot).into_iter().any(is_nearest) {
            let otherwise = ShotVerdict { legal: Some(false), ..verdict };
            readings.push(Reading { other: NoTies, otherwise });
        }
        readings
    }

    /// The others at the target's range, if it is legal for no reason but that it is the nearest.
    fn equally_far_enemies(&self, shot: &Shot) -> Vec<Piece> {
        let is_nearest = shot.standing.is_some_and(|it| it.legality == Legality::Nearest);
        if !is_nearest || shot.attacker.traits.accurate_shot {
            return Vec::new();
        }
        let shooter = Shooter::new(self, shot.attacker);
        let others = self.enemies_of(shot.attacker).filter(|it| it.figure != shot.target().figure);
        others.filter(|enemy| shooter.range_to(enemy.space()) == shot.sighting.range).collect()
    }

    /// `route` is what `rule` finds for `piece` on this board.
    pub fn move_readings(
        &self,
        piece: Piece,
        route: Option<&Route>,
        rule: impl Fn(&Self) -> Option<Route>,
    ) -> Vec<Reading<Option<MoveVerdict>>> {
        use OtherReading::{
            BevelsAlwaysAllow, BevelsBlock, DoorCorners, FreeSqueezing, NoDiagonalsPast,
            NoSqueezing,
        };
        let (mut others, is_big) = (vec![DoorCorners], piece.size != Size::Medium);
        // What forbids steps can't make an impossible move possible.
        if route.is_some() {
            others.extend([NoDiagonalsPast, BevelsBlock]);
            others.extend(is_big.then_some(NoSqueezing));
        }
        others.push(BevelsAlwaysAllow);
        others.extend(is_big.then_some(FreeSqueezing));
        let verdict = route.map(MoveVerdict::new);
        self.differing(others, verdict, |board| rule(board).as_ref().map(MoveVerdict::new))
    }

    /// Those of `others` under which `rule` gives another verdict: at most one for each point.
    fn differing<Verdict: PartialEq>(
        &self,
        others: Vec<OtherReading>,
        verdict: Verdict,
        rule: impl Fn(&Self) -> Verdict,
    ) -> Vec<Reading<Verdict>> {
        let mut readings: Vec<Reading<Verdict>> = Vec::new();
        for other in others {
            if !readings.iter().any(|found| found.other.point() == other.point())
                && let Some(otherwise) = self.read_otherwise(other).map(|board| rule(&board))
                && otherwise != verdict
            {
                readings.push(Reading { other, otherwise });
            }
        }
        readings
    }
}
