//! Which enemies could legally attack a figure on each square, now or after a move of their Speed.
//!
//! That is a ruling for each enemy, each place it can move to and each square. They are made with
//! the figure off the board, and repeated with it on only where it might itself get in the way.

use std::cell::LazyCell;

use rayon::prelude::*;

use crate::board::{
    Allowance, Board, ClearLines, Legality, Mover, Piece, Ranges, Shooter, Sighting, Standing,
};
use crate::geometry::Hull;
use crate::grid::{Area, Offset, Square, SquareSet};
use crate::map::Figure;
use crate::progress::{Cancelled, Progress};

/// The places, by the figure's top left square, on which one enemy could attack it.
#[derive(Clone, Debug)]
pub struct Threat {
    pub enemy: Piece,
    pub now: SquareSet,
    /// Holds all of `now`.
    pub after_a_move: SquareSet,
}

/// The threats to one figure.
#[derive(Clone, Debug)]
pub struct Threats {
    /// Where the figure could stand. A threat says nothing of the other places.
    pub places: SquareSet,
    pub by_enemy: Vec<Threat>,
}

impl Threats {
    /// `figure` must not be on `board`.
    pub fn to(board: &Board, figure: &Figure, progress: &Progress) -> Result<Self, Cancelled> {
        let target = Piece::of(figure);
        let fits = |&at: &Square| board.fit(target.moved_to(at)).is_ok();
        let allies = board.enemies_of(Piece { side: Some(figure.side.opponent()), ..target });
        let search = Search {
            board,
            figure,
            target,
            places: SquareSet::of(board.dimensions(), board.dimensions().squares().filter(fits)),
            allies: allies.map(|ally| (ally, Ranges::new(board.walls(), ally.space()))).collect(),
        };
        let enemies: Vec<Piece> = board.enemies_of(target).collect();
        progress.expect(enemies.len());
        let threats = enemies.into_par_iter().map(|enemy| search.threat(enemy, progress));
        Ok(Self { by_enemy: threats.collect::<Result<_, _>>()?, places: search.places })
    }
}

struct Search<'a> {
    board: &'a Board,
    figure: &'a Figure,
    target: Piece,
    /// Where the figure could stand.
    places: SquareSet,
    /// The figure's allies, who compete with it for being the nearest.
    allies: Vec<(Piece, Ranges)>,
}

impl Search<'_> {
    fn threat(&self, enemy: Piece, progress: &Progress) -> Result<Threat, Cancelled> {
        let reach =
            Mover::new(self.board, enemy).reach_within(Allowance::Single.squares(enemy.traits));
        let mut moves: Vec<(Square, u32)> = reach.destinations().collect();
        moves.sort_unstable_by_key(|&(at, cost)| (cost, at));
        let (first_trodden, mut lines) =
            (reach.first_trodden(), ClearLines::new(self.board, enemy));

        let none = SquareSet::new(self.board.dimensions());
        let mut threat = Threat { enemy, now: none.clone(), after_a_move: none };
        let mut safe = self.places.clone();
        for (from, cost) in moves {
            progress.check()?;
            let attacker = enemy.moved_to(from);
            for (space, legality) in self.rulings(attacker, &safe, &mut lines) {
                let is_threatened = match legality {
                    Legality::AnotherIsNearer(ally, _) if may_hide(attacker, ally) => {
                        between(attacker, ally).any(|square| space.contains(square))
                            && self.confirm(enemy, from, space.at())
                    }
                    _ if !legality.is_legal() => false,
                    _ => {
                        space.squares().all(|square| first_trodden[square] >= cost)
                            || self.confirm(enemy, from, space.at())
                    }
                };
                if is_threatened {
                    safe.set(space.at(), false);
                    threat.after_a_move.set(space.at(), true);
                    threat.now.set(space.at(), cost == 0);
                }
            }
        }
        progress.step().map(|()| threat)
    }

    /// The ruling for each of `places` on which the figure has any chance of being a legal target.
    fn rulings(
        &self,
        attacker: Piece,
        places: &SquareSet,
        lines: &mut ClearLines<'_>,
    ) -> Vec<(Area, Legality)> {
        let (walls, own) = (self.board.walls(), attacker.space());
        let seen = walls.seen_from(own);
        let mut places_seen = self.places_meeting(seen.clone());
        places_seen.intersect(places);
        if places_seen.is_empty() {
            return Vec::new();
        }
        let rival = self.rival(attacker, &seen);
        let adjacent_only = attacker.traits.melee || rival.is_some_and(|rival| rival.adjacent);
        let clear = if adjacent_only { Vec::new() } else { lines.from(attacker) };
        // In cover, it must be no farther than this. Range is never less than the straight distance.
        let limit = match rival.and_then(|rival| rival.range) {
            _ if adjacent_only => 0,
            Some(range) if !attacker.traits.accurate_shot => range,
            _ => u32::MAX,
        };
        let mut hopeful = SquareSet::within_steps(self.board.dimensions(), own, limit.max(2));
        for clear in &clear {
            hopeful.unite(clear);
        }
        hopeful.extend(
            rival
                .iter()
                .filter(|rival| may_hide(attacker, rival.target))
                .flat_map(|rival| between(attacker, rival.target)),
        );
        places_seen.intersect(&self.places_meeting(hopeful));

        let ranges = LazyCell::new(|| Ranges::within(walls, own, limit));
        let rule = |target: Piece| {
            let space = target.space();
            let adjacent = walls.adjacent(own, space);
            let cover = !adjacent
                && !clear.iter().any(|clear| space.squares().all(|square| clear.contains(square)));
            // Its range matters only in cover, and past the limit only in being greater.
            let range = cover.then(|| ranges.to(space).unwrap_or(u32::MAX));
            (
                space,
                Standing::among(
                    attacker,
                    &Sighting { target, adjacent, range, cover: Some(cover) },
                    rival.as_slice(),
                )
                .legality,
            )
        };
        places_seen
            .iter()
            .map(|at| self.target.moved_to(at))
            .filter(|target| !target.space().overlaps(own))
            .map(rule)
            .collect()
    }

    /// The one ally who matters to the ruling: one that is adjacent, or else the nearest.
    fn rival(&self, attacker: Piece, seen: &SquareSet) -> Option<Sighting> {
        let in_sight = self.allies.iter().filter(|(ally, _)| seen.meets(ally.space()));
        let mut allies: Vec<(bool, Option<u32>, Piece)> = in_sight
            .map(|(ally, ranges)| {
                (
                    self.board.walls().adjacent(attacker.space(), ally.space()),
                    ranges.to(attacker.space()),
                    *ally,
                )
            })
            .collect();
        allies.sort_unstable_by_key(|&(adjacent, range, _)| (!adjacent, range));
        let sight = |(adjacent, range, target)| Sighting {
            target,
            adjacent,
            range,
            cover: Some(self.board.has_cover(attacker, target)),
        };
        allies.into_iter().map(sight).find(|ally| ally.contending_range().is_some())
    }

    /// The places on which part of the figure would be on `squares`.
    fn places_meeting(&self, squares: SquareSet) -> SquareSet {
        let extra = self.target.size.width() - 1;
        if extra == 0 {
            return squares;
        }
        let mut places = squares.clone();
        for run in squares.runs() {
            let back = run
                .union(run + Offset::new(-extra, -extra))
                .intersection(self.board.dimensions().area());
            for y in back.top..back.bottom {
                places.insert_run(y, back.left..back.right);
            }
        }
        places
    }

    /// The single rulings, with the figure really on `at`.
    fn confirm(&self, enemy: Piece, from: Square, at: Square) -> bool {
        let board = self.board.with_figure(Figure { at, ..self.figure.clone() });
        let reach = Mover::new(&board, enemy).reach_within(Allowance::Single.squares(enemy.traits));
        let shooter = Shooter::new(&board, enemy.moved_to(from));
        reach.cost_to(from).is_some()
            && shooter.standing(&shooter.sight(board.piece_at(at))).legality.is_legal()
    }
}

/// Whether one more figure in the way might keep `ally` from being the nearest.
const fn may_hide(attacker: Piece, ally: Piece) -> bool {
    (ally.traits.stealth || ally.traits.cloaked) && !attacker.traits.sniper
}

fn between(attacker: Piece, ally: Piece) -> impl Iterator<Item = Square> {
    Hull::between(attacker.space(), ally.space()).squares()
}
