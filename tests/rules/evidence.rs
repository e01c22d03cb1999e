//! The audit's evidence and who arrives first, against the rules themselves, on random maps.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use coverline::audit::{Audit, Cut, Evidence, Measure, Seen, SideReport, Way};
use coverline::board::{Board, Mover, Piece, Route};
use coverline::grid::{Area, Run, Square};
use coverline::map::{Door, DoorState, Position, Side, Size, Zone, ZoneKind};
use coverline::overlay::{First, LONGEST_WAY_ROUND, WIDEST_CHOKEPOINT};
use coverline::progress::Progress;

use crate::random::{self, small_position};
use crate::reference::Reference;

struct Case {
    seed: u64,
    board: Board,
    audit: Audit,
}

/// A small map with small zones. Every other one is halved by a wall with doors in it.
fn case(seed: u64) -> Case {
    let mut map = small_position(seed).map;
    let (dice, all) = (&mut random::dice(seed), map.dimensions().area());
    for (side, x) in Side::ALL.into_iter().zip([0, all.right - 1]) {
        let y = random::square(dice, map.dimensions()).y;
        let squares = [Area::new(Square::new(x, y), 1, 3).intersection(all)].into();
        let (kind, side) = (ZoneKind::Setup, Some(side));
        map.zones.push(Zone { kind, side, squares, ..Zone::default() });
    }
    let middle = Area { left: all.right / 2 - 1, right: all.right / 2 + 1, ..all };
    let across = middle.inner_edges().filter(|it| it.squares()[0].y == it.squares()[1].y);
    for edge in across.filter(|_| seed.is_multiple_of(2)) {
        if map.door_on(edge).is_none() {
            let is_a_door = edge.start.y % 3 == 1;
            map.walls.set(edge, !is_a_door);
            map.doors.extend(is_a_door.then(|| Door::new(edge.into())));
        }
    }
    let position = Position::new(map);
    let audit = Progress::unwatched(|progress| Audit::new(&position, progress));
    Case { seed, board: Board::new(position), audit }
}

fn cases() -> impl Iterator<Item = &'static Case> {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| (0..80).map(case).collect());
    CASES.iter()
}

impl Case {
    /// Each side's report, with its enemy's.
    fn sides(&self) -> [[&SideReport; 2]; 2] {
        let [rebel, imperial] = &self.audit.sides;
        [[rebel, imperial], [imperial, rebel]]
    }

    fn with_open(&self, is_open: impl Fn(Run) -> bool) -> Board {
        self.board.with_doors(|door| is_open(self.board.map().doors[door].run))
    }
}

fn least_cost(board: &Board, from: &[Square], to: &[Square]) -> Option<u32> {
    let reaches = from.iter().map(|&at| Mover::new(board, Piece::bare(at)).reach());
    reaches.filter_map(|reach| to.iter().filter_map(|&at| reach.cost_to(at)).min()).min()
}

/// The referee's price for a move over each place where the figure is whole.
fn refereed_cost(board: &Board, route: &Route, size: Size) -> Option<u32> {
    let piece = Piece { size, ..Piece::bare(route.start.at()) };
    let whole = route.places().filter(|place| place.width() == size.width());
    let waypoints: Vec<Square> = whole.map(Area::at).collect();
    board.fit(piece).ok()?;
    Some(board.route(piece, &waypoints, route.end().at()).ok()?.cost())
}

#[test]
fn a_route_costs_what_is_reported_and_none_is_cheaper() {
    let mut routes = 0;
    for case in cases() {
        let open = case.with_open(|_| true);
        for [own, enemy] in case.sides() {
            for (way, goal) in [(&own.to_centre, &own.centre), (&own.to_enemy, &enemy.setup)] {
                assert_eq!(way.cost(), least_cost(&open, &own.setup, goal), "seed {}", case.seed);
                let Way::Found(route) = way else { continue };
                assert!(own.setup.contains(&route.start.at()) && goal.contains(&route.end().at()));
                assert_eq!(refereed_cost(&open, route, Size::Medium), way.cost());
                routes += 1;
            }
        }
    }
    assert!(routes > 100, "{routes}");
}

#[test]
fn a_big_figure_can_make_its_way_across() {
    let mut squeezes = 0;
    for case in cases() {
        let open = case.with_open(|_| true);
        for [own, enemy] in case.sides() {
            for (way, size) in [(&own.large_across, Size::Large), (&own.huge_across, Size::Huge)] {
                let Way::Found(route) = way else { continue };
                assert_eq!(refereed_cost(&open, route, size), way.cost(), "seed {}", case.seed);
                assert!(own.setup.iter().any(|&at| route.start.contains(at)));
                assert!(enemy.setup.iter().any(|&at| route.end().grown(1).contains(at)));
                squeezes += route.places().filter(|it| it.width() < size.width()).count();
            }
        }
    }
    assert!(squeezes > 0);
}

/// Returns how many shooters it checked.
fn check_shooters(case: &Case, seen: &Seen, [own, enemy]: [&SideReport; 2], speed: u32) -> usize {
    let board = case.with_open(|door| case.audit.open_at_start.contains(&door));
    let mut position = Position::clone(board.position());
    for (door, status) in position.map.doors.iter_mut().zip(board.doors()) {
        door.state = if status.open { DoorState::Open } else { DoorState::Closed };
    }
    let reference = Reference::new(&position);
    let sees = |a: Square, b: Square| a != b && reference.sees((a.x, a.y), (b.x, b.y));
    let walls: Vec<_> =
        board.dimensions().area().inner_edges().filter(|&it| board.walls().contains(it)).collect();
    for viewer in &seen.viewers {
        assert!(enemy.setup.contains(&viewer.route.start.at()));
        assert!(refereed_cost(&board, &viewer.route, Size::Medium).unwrap() <= speed);
        assert!(viewer.sees.iter().all(|&at| sees(viewer.at(), at)), "seed {}", case.seed);
        let ends = viewer.line.segment.in_squares().map(|[x, y]| Square::new(x as i32, y as i32));
        assert_eq!(ends, [viewer.at(), viewer.sees[0]]);
        assert!(viewer.line.segment.clearance(&walls, 1) > 0);
    }
    let explained: BTreeSet<&Square> = seen.viewers.iter().flat_map(|it| &it.sees).collect();
    assert_eq!(explained, seen.squares.iter().collect());
    let reach = Mover::new(&board, Piece::bare(Square::new(0, 0)));
    let reach = reach.reach_from(enemy.setup.iter().copied(), speed);
    for &at in own.setup.iter().filter(|at| !seen.squares.contains(at)) {
        assert!(!reach.destinations().any(|(from, _)| sees(from, at)), "seed {}", case.seed);
    }
    seen.viewers.len()
}

#[test]
fn the_shooters_see_what_is_seen_and_no_one_sees_the_rest() {
    let (mut at_start, mut later) = (0, 0);
    for case in cases().take(40) {
        for sides in case.sides() {
            at_start += check_shooters(case, &sides[0].seen_at_start, sides, 0);
            later += check_shooters(case, &sides[0].seen_after_a_move, sides, 6);
        }
    }
    assert!(0 < at_start && at_start < later, "{at_start} {later}");
}

#[test]
fn a_cut_cuts_and_needs_each_door_and_a_bypass_needs_no_door() {
    let (mut doors_tried, mut bypasses) = (0, 0);
    for case in cases() {
        for [own, enemy] in case.sides() {
            let cuts = [(&own.cut_from_enemy, &enemy.setup), (&own.cut_from_centre, &own.centre)];
            for (cut, goal) in cuts {
                match cut {
                    Cut::Bypassed(route) => {
                        let shut = case.with_open(|_| false);
                        assert!(refereed_cost(&shut, route, Size::Medium).is_some());
                        assert!(goal.contains(&route.end().at()));
                        bypasses += 1;
                    }
                    Cut::Doors { doors, kept_to } => {
                        let board = case.with_open(|door| !doors.contains(&door));
                        assert_eq!(least_cost(&board, &own.setup, goal), None, "{}", case.seed);
                        assert!(!kept_to.iter().any(|at| goal.contains(at)));
                        for &spared in doors {
                            let board = case.with_open(|it| it == spared || !doors.contains(&it));
                            let cost = least_cost(&board, &own.setup, goal);
                            assert!(cost.is_some(), "seed {}", case.seed);
                            doors_tried += 1;
                        }
                    }
                }
            }
        }
    }
    assert!(doors_tried > 20 && bypasses > 20, "{doors_tried} {bypasses}");
}

#[test]
fn a_vantage_sees_as_much_of_the_centre_as_it_says() {
    for case in cases() {
        let open = case.with_open(|_| true);
        let rebel = &case.audit.sides[0];
        let Evidence::Vantages(vantages) = Measure::CentreCover.evidence(rebel) else { panic!() };
        for vantage in vantages {
            let seen = open.walls().seen_from(vantage.at.into());
            let targets = rebel.centre.iter().filter(|&&at| at != vantage.at && seen.contains(at));
            let has_cover =
                |&&at: &&Square| open.has_cover(Piece::bare(vantage.at), Piece::bare(at));
            let counts = [targets.clone().count(), targets.filter(has_cover).count()];
            assert_eq!([vantage.sees, vantage.in_cover].map(|it| it as usize), counts);
        }
    }
}

#[test]
fn the_longest_lines_are_in_sight_with_their_doors() {
    let mut shortened = 0;
    for case in cases() {
        let Audit { longest_lines: open, longest_lines_doors_shut: shut, .. } = &case.audit;
        for (lines, board) in [(open, &case.with_open(|_| true)), (shut, &case.board)] {
            for line in lines {
                assert!(board.walls().seen_from(line.from.into()).contains(line.to));
            }
        }
        shortened += usize::from(shut[0].length() < open[0].length());
    }
    assert!(shortened > 10, "{shortened}");
}

#[test]
fn the_side_with_the_cheaper_move_arrives_first_and_the_front_parts_the_two() {
    for case in cases().take(20) {
        let (open, arrival) = (case.with_open(|_| true), &case.audit.arrival);
        for at in open.dimensions().squares() {
            let costs = case.audit.sides.each_ref().map(|it| least_cost(&open, &it.setup, &[at]));
            let first = match costs.map(|cost| cost.unwrap_or(u32::MAX)) {
                [u32::MAX, u32::MAX] => None,
                [rebel, imperial] if rebel == imperial => Some(First::Both),
                [rebel, imperial] => Some(First::Side(Side::ALL[usize::from(imperial < rebel)])),
            };
            assert_eq!((arrival.costs[at], arrival.first_at(at)), (costs, first));
        }
        for edge in open.dimensions().area().inner_edges().filter(|&it| !open.walls().contains(it))
        {
            let [a, b] = edge.squares().map(|at| arrival.first_at(at));
            let is_front = arrival.front.iter().any(|run| run.contains(edge));
            assert_eq!(is_front, a.is_some() && b.is_some() && a != b);
        }
    }
}

#[test]
fn a_chokepoint_that_is_walled_up_has_no_short_way_round() {
    let mut found = 0;
    for case in cases() {
        for gap in &case.audit.arrival.chokepoints {
            let mut map = case.board.map().clone();
            map.doors.clear();
            // A diagonal past a bevel at its end goes through the gap, and not round it.
            map.bevels.retain(|corner| !gap.ends().contains(corner));
            map.walls.extend(gap.edges());
            let [before, behind]: [Vec<Square>; 2] =
                [0, 1].map(|flank| gap.edges().map(|edge| edge.squares()[flank]).collect());
            let cost = least_cost(&Board::new(Position::new(map)), &before, &behind);
            assert!(cost.is_none_or(|cost| cost as usize > LONGEST_WAY_ROUND), "{}", case.seed);
            assert!(before.len() <= WIDEST_CHOKEPOINT);
            found += 1;
        }
    }
    assert!(found > 20, "{found}");
}
