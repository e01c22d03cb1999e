//! What a map's designer probably did not mean.

use super::regions::Regions;
use crate::board::Board;
use crate::grid::{Corner, Edge, EdgeSet, Region, Run, Square, SquareSet};
use crate::map::{Ability, AbilityKind, Map, Position, Side, Traits, ZoneKind};

/// Room for a squad of a dozen.
pub const SMALLEST_SETUP: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// No figure gets here from the rest of the map, even with every door open.
    Sealed(Vec<Square>),
    FlightOnly(Vec<Square>),
    /// A wall stops one edge short of another.
    Gap(Edge),
    /// One of its ends touches no wall.
    LooseDoor(Run),
    /// On one of its sides no figure can stand.
    BlindDoor(Run),
    NoSetup(Side),
    SmallSetup(Side, Vec<Square>),
    /// Setup zones that opposing squads may take share these squares.
    SetupsOverlap(Vec<Square>),
    /// A squad can start on these squares of the centre.
    SetupInCentre(Vec<Square>),
    /// No figure can stand in the centre.
    NoCentre,
}

impl Mistake {
    /// Quick enough to follow every edit: its time is linear in the map's size.
    pub fn find_all(position: &Position) -> Vec<Self> {
        let open = Board::new(position.clone()).emptied().with_doors(|_| true);
        find(&open, &Side::ALL.map(|side| position.map.setup_squares(side)))
    }
}

/// `open` has every door open.
fn find(open: &Board, setups: &[SquareSet; 2]) -> Vec<Mistake> {
    let (map, doors) = (open.map(), open.map().door_edges());
    let mut mistakes = cut_off_areas(open, setups);
    mistakes.extend(gaps(open, &doors).map(Mistake::Gap));
    for run in map.doors.iter().map(|door| door.run) {
        let is_held = |end: Corner| {
            Edge::meeting_at(end)
                .into_iter()
                .any(|edge| !run.contains(edge) && (map.is_wall(edge) || doors.contains(edge)))
        };
        if is_blind(map, run) {
            mistakes.push(Mistake::BlindDoor(run));
        } else if !run.ends().into_iter().all(is_held) {
            mistakes.push(Mistake::LooseDoor(run));
        }
    }
    for (side, setup) in Side::ALL.into_iter().zip(setups) {
        if map.setup_zones(side).is_empty() {
            mistakes.push(Mistake::NoSetup(side));
        } else if setup.len() < SMALLEST_SETUP {
            let zones = map.setup_zones(side).into_iter().flat_map(|zone| zone.squares.iter());
            mistakes
                .push(Mistake::SmallSetup(side, zones.filter(|&at| setup.contains(at)).collect()));
        }
    }
    mistakes.extend(clashing_zones(map));
    mistakes
}

fn clashing_zones(map: &Map) -> Vec<Mistake> {
    let owned_by = |side| {
        let zones =
            map.zones.iter().filter(move |it| it.kind == ZoneKind::Setup && it.side == side);
        zones.map(|zone| zone.squares.clone())
    };
    // One side's own zones may overlap, whereas any two that have no side may go to enemies.
    let own =
        Side::ALL.map(|side| owned_by(Some(side)).fold(Region::default(), |a, b| a.union(&b)));
    let (mut taken, mut shared) = (Region::default(), Region::default());
    for squares in own.into_iter().chain(owned_by(None)) {
        shared = shared.union(&taken.intersection(&squares));
        taken = taken.union(&squares);
    }
    let shared: Vec<Square> =
        shared.iter().filter(|&at| map.terrain_at(at).bears_a_figure()).collect();
    let centre = map.centre_squares();
    let scoring: Vec<Square> = centre.iter().filter(|at| taken.contains(at)).collect();
    let mistakes = [
        (!shared.is_empty()).then_some(Mistake::SetupsOverlap(shared)),
        (!scoring.is_empty()).then_some(Mistake::SetupInCentre(scoring)),
        centre.is_empty().then_some(Mistake::NoCentre),
    ];
    mistakes.into_iter().flatten().collect()
}

fn is_blind(map: &Map, door: Run) -> bool {
    (0..2)
        .any(|side| !door.edges().any(|edge| map.terrain_at(edge.squares()[side]).bears_a_figure()))
}

/// The map proper is the largest region that both sides start in, or else the largest that holds a
/// start or the centre. Size alone would pick the void round a building.
fn cut_off_areas(open: &Board, setups: &[SquareSet; 2]) -> Vec<Mistake> {
    let on_foot = Regions::new(open, Traits::default()).squares;
    let in_flight = Regions::new(open, Traits::of(&[Ability::Known(AbilityKind::Flight, 0)])).of;
    let centre = open.map().centre_squares();
    let rank = |squares: &&Vec<Square>| {
        let [rebels, imperials, centre] = [&setups[0], &setups[1], &centre]
            .map(|place| squares.iter().any(|&at| place.contains(at)));
        (rebels && imperials, rebels || imperials || centre, squares.len())
    };
    let main = on_foot.iter().rev().max_by_key(rank).map(|squares| squares[0]);
    let Some(main) = main else { return Vec::new() };
    let mistake = |squares: Vec<Square>| {
        if in_flight[squares[0]] == in_flight[main] {
            Mistake::FlightOnly(squares)
        } else {
            Mistake::Sealed(squares)
        }
    };
    on_foot.into_iter().filter(|squares| squares[0] != main).map(mistake).collect()
}

/// Open edges that carry a drawn wall on from its free end to another wall.
fn gaps<'a>(open: &'a Board, doors: &'a EdgeSet) -> impl Iterator<Item = Edge> + 'a {
    let is_closed = move |edge: Edge| open.walls().contains(edge) || doors.contains(edge);
    let closed_at =
        move |corner| Edge::meeting_at(corner).into_iter().filter(move |&edge| is_closed(edge));
    open.dimensions().area().inner_edges().filter(move |&edge| {
        let is_a_free_end = |end| match closed_at(end).collect::<Vec<_>>()[..] {
            [wall] => wall.axis == edge.axis && !doors.contains(wall),
            _ => false,
        };
        let is_joined = |end| closed_at(end).next().is_some();
        let ends = edge.ends();
        !is_closed(edge) && ends.into_iter().all(is_joined) && ends.into_iter().any(is_a_free_end)
    })
}
