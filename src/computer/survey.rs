//! Who threatens whom on one table. Each part is worked out when it is first asked for.

use std::cell::OnceCell;
use std::sync::Arc;

use super::atlas::Atlas;
use super::matchup::{Footing, Matchup};
use super::style::Style;
use super::worth::{self, Worth, percent};
use crate::ability::Rule;
use crate::board::{Piece, Sighting, Standing};
use crate::game::{Table, UnitId, steps_between};
use crate::grid::{Square, SquareSet};
use crate::map::{Side, Size};

/// A target that can be seen from no more squares than this is taken to have cover from them.
const GLIMPSES: u32 = 3;
/// How often a target in cover is the nearest, and so a legal one, in percent.
const NEAREST: Worth = 70;
/// How often a figure leaves an adjacent enemy for another, in percent.
const BREAKS_OFF: Worth = 25;
/// What a side's own threats count for, in percent of damage that it gives now.
const HOPE: Worth = 20;
/// What a threat counts for if the enemy has had its turn, in percent.
const NEXT_ROUND: Worth = 60;

pub struct Survey<'a> {
    pub table: &'a Table,
    pub atlas: &'a Atlas,
    pub style: Style,
    figures: Vec<OnceCell<Option<Figure>>>,
}

struct Figure {
    piece: Piece,
    /// How far it can move and still attack.
    lunge: u32,
    stands: OnceCell<Arc<SquareSet>>,
    adjacent_enemies: Vec<UnitId>,
    /// Against each other figure.
    matchups: Vec<OnceCell<Matchup>>,
}

/// A figure on a square where it may or may not stand now, and what it sees from there.
#[derive(Clone, Copy)]
pub struct Post<'a> {
    pub unit: UnitId,
    pub piece: Piece,
    pub seen: &'a SquareSet,
}

impl<'a> Survey<'a> {
    pub fn new(table: &'a Table, atlas: &'a Atlas, style: Style) -> Self {
        Self {
            table,
            atlas,
            style,
            figures: table.state().ids().map(|_| OnceCell::new()).collect(),
        }
    }

    /// The same of a table that might come about.
    pub fn of<'b>(&self, table: &'b Table) -> Survey<'b>
    where
        'a: 'b,
    {
        Survey::new(table, self.atlas, self.style)
    }

    fn figure(&self, unit: UnitId) -> Option<&Figure> {
        let table = self.table;
        let figure = || {
            let piece = table.piece(unit)?;
            let obeys = |rule| table.obeys(unit, rule);
            let lunge = match piece.traits.speed {
                _ if obeys(Rule::Immobile) || obeys(Rule::HeavyWeapon) => 0,
                speed if obeys(Rule::Charge) => 2 * speed,
                speed => speed,
            };
            Some(Figure {
                piece,
                lunge,
                stands: OnceCell::new(),
                adjacent_enemies: table
                    .enemies(unit)
                    .filter(|&it| table.adjacent(unit, it))
                    .collect(),
                matchups: table.state().ids().map(|_| OnceCell::new()).collect(),
            })
        };
        self.figures[unit.0].get_or_init(figure).as_ref()
    }

    /// Where it stands. `None` if it is not on the map.
    pub fn post(&self, unit: UnitId) -> Option<Post<'a>> {
        Some(Post { unit, piece: self.figure(unit)?.piece, seen: self.table.seen_by(unit)? })
    }

    pub fn posts(&self, side: Side) -> impl Iterator<Item = Post<'a>> {
        self.table.state().squad(side).filter_map(|unit| self.post(unit))
    }

    /// `None` if `unit` is not on the map.
    pub fn matchup(&self, unit: UnitId, target: UnitId) -> Option<&Matchup> {
        let known = &self.figure(unit)?.matchups[target.0];
        Some(known.get_or_init(|| Matchup::new(self.table, unit, target)))
    }

    /// The most that `unit` could do to `target` in its next turn.
    pub fn threat(&self, unit: UnitId, target: Post<'_>) -> Worth {
        let Some(figure) = self.figure(unit) else { return 0 };
        let (walls, space) = (self.table.layout().walls(), target.piece.space());
        let stands =
            figure.stands.get_or_init(|| self.atlas.stands(self.table, figure.piece, figure.lunge));
        let glimpses = target.seen.shared_with(stands);
        if glimpses == 0 {
            return 0;
        }
        let Some(matchup) = self.matchup(unit, target.unit) else { return 0 };
        let range = steps_between(figure.piece.space(), space);
        let close = Footing { has_moved: false, adjacent: true, cover: false, range: 1 };
        if walls.adjacent(figure.piece.space(), space) {
            return matchup.worth(close);
        }
        let is_beside = |at: Square| {
            stands.contains(at)
                && self.table.unit_at(at).is_none_or(|it| it == unit || it == target.unit)
                && walls.adjacent(space, at.into())
        };
        let mut most = 0;
        if range <= figure.lunge + 2 && space.grown(1).squares().any(is_beside) {
            most = matchup.worth(Footing { has_moved: true, ..close });
        }
        if matchup.is_ranged() {
            let shot = |has_moved, cover, range| {
                let sighting = Sighting {
                    target: target.piece,
                    adjacent: false,
                    range: Some(range),
                    cover: Some(cover),
                };
                let mut shooter = figure.piece;
                shooter.traits.melee = false;
                let worth = matchup.worth(Footing { has_moved, adjacent: false, cover, range });
                match Standing::among(shooter, &sighting, &[]).legality.is_legal() {
                    true if cover => percent(worth, NEAREST),
                    true => worth,
                    false => 0,
                }
            };
            let nearer = range.saturating_sub(figure.lunge);
            if figure.lunge > 0 && shot(true, false, nearer) > most {
                let cover = self.keeps_cover(figure.piece, stands, target, glimpses);
                most = most.max(shot(true, cover, nearer));
            }
            if target.seen.meets(figure.piece.space()) && shot(false, false, range) > most {
                let cover = self.table.layout().has_cover(figure.piece, target.piece);
                most = most.max(shot(false, cover, range));
            }
        }
        let is_held = figure.adjacent_enemies.iter().any(|&it| it != target.unit);
        if is_held { percent(most, BREAKS_OFF) } else { most }
    }

    /// Whether a target would have cover from all the `glimpses` of `stands` that see it.
    fn keeps_cover(
        &self,
        shooter: Piece,
        stands: &SquareSet,
        target: Post<'_>,
        glimpses: u32,
    ) -> bool {
        let board = self.table.layout();
        if target.piece.space().squares().any(|at| board.low_objects_count(shooter, at)) {
            true
        } else if glimpses <= self.style.cover_checks {
            let mut places = stands.iter().filter(|&at| target.seen.contains(at));
            places.all(|at| {
                board.has_cover(Piece { at, size: Size::Medium, ..shooter }, target.piece)
            })
        } else {
            glimpses <= GLIMPSES
        }
    }

    /// A threat counts for less if it has to wait for the next round.
    pub fn timely(&self, unit: UnitId, threat: Worth) -> Worth {
        if self.table[unit].activated { percent(threat, NEXT_ROUND) } else { threat }
    }

    /// The most that `unit` could do to any enemy but `besides` in its next turn.
    pub fn greatest_threat(&self, unit: UnitId, besides: Option<UnitId>) -> Worth {
        let targets = self.posts(self.table[unit].side.opponent());
        let others = targets.filter(|target| Some(target.unit) != besides);
        others.map(|target| self.threat(unit, target)).max().unwrap_or(0)
    }

    /// How the threats of both sides stand, for one of them.
    pub fn balance(&self, side: Side) -> Worth {
        percent(self.peril(side.opponent()), HOPE) - percent(self.peril(side), self.style.caution)
    }

    /// What a side stands to lose to the enemy's next turns. An enemy strikes one target, but which
    /// is not certain.
    fn peril(&self, side: Side) -> Worth {
        let mut each = vec![0; self.figures.len()];
        for enemy in self.table.state().squad(side.opponent()) {
            let threats: Vec<_> = self
                .posts(side)
                .map(|it| (it.unit, self.timely(enemy, self.threat(enemy, it))))
                .collect();
            let greatest = threats.iter().map(|&(_, threat)| threat).max().unwrap_or(0);
            let ties = threats.iter().filter(|&&(_, threat)| threat == greatest).count() as Worth;
            for (unit, threat) in threats {
                let shared = percent(threat, self.style.shared);
                each[unit.0] +=
                    threat - shared + if threat == greatest { shared / ties } else { 0 };
            }
        }
        let capped = |unit: UnitId| each[unit.0].min(worth::defeat(&self.table[unit]));
        self.table.state().squad(side).map(capped).sum()
    }
}
