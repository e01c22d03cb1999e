//! The whole ruling on one shot, with its proof.

use super::{
    Board, CornerView, DoorTrial, Legality, Obstacle, Piece, Ranges, Shooter, SightProof, Sighting,
    Standing,
};
use crate::geometry::Hull;
use crate::grid::{Area, Corner, Edge, Square};

#[derive(Clone, Debug)]
pub struct Shot {
    pub attacker: Piece,
    pub sighting: Sighting,
    pub proof: SightProof,
    /// The view from each of the attacker's corners. Empty if the target is unseen or adjacent.
    pub corners: Vec<CornerView>,
    /// `None` unless the two are figures of opposite sides.
    pub standing: Option<Standing>,
    /// The doors that would change the ruling if they stood the other way.
    pub deciding_doors: Vec<usize>,
}

/// A range, counted out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub to: Piece,
    /// From the first step to the last, which is into the space of `to`.
    pub squares: Vec<Square>,
}

impl Shot {
    /// The ranges that the verdict turns on: to the target, and then to the enemy that is nearer
    /// or comes next. Where the two are not enemies, range is what is asked.
    pub fn counts(&self, board: &Board) -> Vec<Count> {
        let rival = match self.standing.map(|standing| standing.legality) {
            None if !self.sighting.adjacent => None,
            Some(Legality::Stealth) => None,
            Some(Legality::AnotherIsNearer(rival, _)) => Some(rival),
            Some(Legality::Nearest) => self.next_nearest(board),
            _ => return Vec::new(),
        };
        let (walls, from) = (board.walls(), self.attacker.space());
        let ranges = Ranges::new(walls, from);
        let count = |to: Piece| Count { to, squares: ranges.counted(walls, from, to.space()) };
        [self.target()].into_iter().chain(rival).map(count).collect()
    }

    fn next_nearest(&self, board: &Board) -> Option<Piece> {
        let shooter = Shooter::new(board, self.attacker);
        let rivals = shooter.enemies().iter().filter(|enemy| {
            enemy.target.figure != self.target().figure
                && enemy.contending_range() >= self.sighting.range
        });
        Some(rivals.min_by_key(|enemy| enemy.range)?.target)
    }

    pub const fn target(&self) -> Piece {
        self.sighting.target
    }

    /// The view from `chosen`, if that is one of the attacker's corners, or else the best.
    pub fn corner_or_best(&self, chosen: Option<Corner>) -> Option<&CornerView> {
        self.corners.iter().find(|view| Some(view.corner) == chosen).or_else(|| self.best_corner())
    }

    /// The corner that makes the attacker's best case: a clear one, or else the least obstructed.
    pub fn best_corner(&self) -> Option<&CornerView> {
        let [near, _, far, _] = self.target().space().vertices();
        self.corners.iter().min_by_key(|view| {
            let walled =
                view.obstacles.iter().any(|obstacle| matches!(obstacle, Obstacle::Wall(_)));
            let distance = (view.corner - near).steps() + (view.corner - far).steps();
            (walled, view.obstacles.len(), distance)
        })
    }
}

impl Shooter<'_> {
    /// Rules on a shot at `target`, which must not overlap the attacker.
    pub fn shoot(&self, target: Piece) -> Shot {
        let (board, attacker) = (self.board(), self.piece());
        let sighting = self.sight(target);
        let has_corners = sighting.in_sight() && !sighting.adjacent;
        Shot {
            attacker,
            sighting,
            proof: SightProof::new(board.walls(), attacker.space(), target.space()),
            corners: if has_corners { board.corner_views(attacker, target) } else { Vec::new() },
            standing: attacker.opposes(target).then(|| self.standing(&sighting)),
            deciding_doors: deciding_doors(board, attacker, &sighting),
        }
    }
}

fn deciding_doors(board: &Board, attacker: Piece, sighting: &Sighting) -> Vec<usize> {
    let target = sighting.target;
    let mut doors = doors_between(board, attacker.space(), target.space());
    if !sighting.in_sight() {
        doors.retain(|&door| !board.doors()[door].open);
    }
    if doors.is_empty() {
        return doors;
    }
    let mut trial = DoorTrial::new(board);
    let mut deciding = Vec::new();
    if sighting.in_sight() {
        for door in doors {
            trial.toggle(door);
            if trial.cover(attacker, target) != sighting.cover {
                deciding.push(door);
            }
            trial.toggle(door);
        }
        return deciding;
    }
    // Shut doors may stand one behind another: open them all, then shut those that don't matter.
    for &door in &doors {
        trial.toggle(door);
    }
    if trial.in_sight(attacker.space(), target.space()) {
        for door in doors {
            trial.toggle(door);
            if !trial.in_sight(attacker.space(), target.space()) {
                trial.toggle(door);
                deciding.push(door);
            }
        }
    }
    deciding
}

/// The doors that some line between two spaces crosses.
fn doors_between(board: &Board, from: Area, to: Area) -> Vec<usize> {
    // A door that runs through a figure can't shut, so it decides nothing.
    let is_inside = |space: Area, edge: Edge| edge.squares().iter().all(|&at| space.contains(at));
    let crossed = Hull::between(from, to).edges();
    board.map().doors_on(crossed.filter(|&edge| !is_inside(from, edge) && !is_inside(to, edge)))
}
