//! The quick ways to ask about many doors or many pairs, against asking about each in full.

use coverline::audit::{Audit, Measure};
use coverline::board::{Board, DoorTrial, Mover, Piece, Shooter};
use coverline::grid::{Dimensions, Square};
use coverline::map::{Door, Map, Position, Side, Zone, ZoneKind};
use coverline::progress::Progress;
use rand::Rng;

use crate::random::{self, small_position};

fn cover(board: &Board, attacker: Piece, target: Piece) -> Option<bool> {
    Shooter::new(board, attacker).sight(target).cover
}

#[test]
fn a_door_tried_the_other_way_rules_as_a_board_built_so() {
    let mut answers = [0; 3];
    for seed in 0..150 {
        let dice = &mut random::dice(seed);
        let position = random::position(dice, Dimensions::new(16, 12).unwrap(), 0.4, 8);
        let board = Board::new(position);
        let mut trial = DoorTrial::new(&board);
        let mut open: Vec<bool> = board.doors().iter().map(|door| door.open).collect();
        for _ in 0..open.len() {
            let door = dice.random_range(0..open.len());
            trial.toggle(door);
            open[door] = !open[door];
            let built = board.with_doors(|door| open[door]);
            for attacker in board.position().figure_ids().map(|id| board.piece(id)) {
                for target in board.enemies_of(attacker) {
                    let expected = cover(&built, attacker, target);
                    assert_eq!(trial.cover(attacker, target), expected, "seed {seed}");
                    answers[expected.map_or(2, usize::from)] += 1;
                }
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 1000), "{answers:?}");
}

#[test]
fn with_a_door_on_every_edge_a_straight_shot_names_each_that_it_crosses() {
    let mut map = Map::blank(Dimensions::new(200, 200).unwrap());
    map.doors = map.dimensions().area().inner_edges().map(|edge| Door::new(edge.into())).collect();
    let board = Board::new(Position::new(map));
    let [from, to] = [0, 199].map(|x| Piece::bare(Square::new(x, 0)));
    assert_eq!(Shooter::new(&board, from).shoot(to).deciding_doors, Vec::from_iter(0..199));
}

#[test]
fn the_audit_counts_cover_in_the_centre_as_single_shots_do() {
    for seed in 0..150 {
        let mut position = Position::new(small_position(seed).map);
        let dice = &mut random::dice(seed);
        let dimensions = position.map.dimensions();
        let squares = (0..6).map(|_| random::square(dice, dimensions)).collect();
        position.map.zones.push(Zone { kind: ZoneKind::Centre, squares, ..Zone::default() });
        let audit = Progress::unwatched(|progress| Audit::new(&position, progress));

        let open = Board::new(position).with_doors(|_| true);
        let reaches = Side::ALL.map(|side| {
            let setup = open.map().setup_squares(side);
            Mover::new(&open, Piece::bare(Square::new(0, 0))).reach_from(setup.iter(), u32::MAX)
        });
        for (own, report) in audit.sides.iter().enumerate() {
            let cost = |side: usize, at| reaches[side].cost_to(at).unwrap_or(u32::MAX);
            let mut shots = Vec::new();
            for from in dimensions.squares().filter(|&at| cost(1 - own, at) < cost(own, at)) {
                for &to in report.centre.iter().filter(|&&to| to != from) {
                    shots.extend(cover(&open, Piece::bare(from), Piece::bare(to)));
                }
            }
            let covered = shots.iter().filter(|&&has_cover| has_cover).count();
            let percent = (100 * covered + shots.len() / 2).checked_div(shots.len());
            assert_eq!(
                Measure::CentreCover.of(report),
                percent.map(|percent| percent as u32),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn the_nearest_door_of_each_corridor_cuts_the_sides_off() {
    let mut map = Map::blank(Dimensions::new(30, 12).unwrap());
    map.doors = map.dimensions().area().inner_edges().map(|edge| Door::new(edge.into())).collect();
    // Each row is a corridor with a door at every step.
    map.doors.retain(|door| door.run.ends()[0].x == door.run.ends()[1].x);
    let between_rows = map.dimensions().area().inner_edges();
    map.walls.extend(between_rows.filter(|edge| edge.squares()[0].x == edge.squares()[1].x));
    let audit = Progress::unwatched(|progress| Audit::new(&Position::new(map), progress));
    let columns = audit.sides.map(|side| {
        side.cut_from_enemy.doors().unwrap().iter().map(|door| door.ends()[0].x).collect::<Vec<_>>()
    });
    assert_eq!(columns, [[4; 12], [26; 12]]);
}
