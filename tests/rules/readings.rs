//! Each open point has a position that rests on it, and a near one that does not.

use coverline::Referee;
use coverline::board::{Board, Piece, Shooter};
use coverline::grid::Dimensions;
use coverline::map::{OtherReading, Position};

use crate::random;

/// A drawn map: `A` is a Rebel, `W` a Large one, and `E` an Imperial.
fn referee(rows: &[&str], rest: &str) -> Referee {
    let mut figures = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (letter, drawn) in ('A'..).zip(row.chars()) {
            let (side, size) = match drawn {
                'A' => ("rebel", 1),
                'W' => ("rebel", 2),
                'E' => ("imperial", 1),
                _ => continue,
            };
            figures.push(format!("{{ side = '{side}', size = {size}, at = '{letter}{}' }}", y + 1));
        }
    }
    let terrain: Vec<String> = rows.iter().map(|row| row.replace(['A', 'W', 'E'], ".")).collect();
    let figures = figures.join(", ");
    Referee::from_toml(&format!("format = 1\nterrain = {terrain:?}\nfigures = [{figures}]\n{rest}"))
        .unwrap()
}

fn readings(ruling: &str) -> Vec<String> {
    let lines = ruling.lines().filter_map(|line| line.strip_prefix("Rests on a reading: "));
    lines.map(Into::into).collect()
}

fn shot(rows: &[&str], rest: &str, from: &str, to: &str) -> Vec<String> {
    readings(&referee(rows, rest).check(from, to).unwrap().to_string())
}

fn walk(rows: &[&str], rest: &str, from: &str, to: &str) -> Vec<String> {
    readings(&referee(rows, rest).check_move(from, to).unwrap().to_string())
}

const CLEAN: [&str; 0] = [];

#[test]
fn a_touching_line() {
    assert_eq!(
        shot(&["A...", ".#.E"], "", "A1", "D2"),
        ["a touching line. If touching counted as passing through, there would be cover."]
    );
    assert_eq!(shot(&["A...", "#..E"], "", "A1", "D2"), CLEAN);
    // What lies behind the target is touched only by the end of a line.
    assert_eq!(shot(&["....L", "A..EL", "....L"], "", "A2", "D2"), CLEAN);
}

#[test]
fn a_fenced_corner() {
    let rows = ["A...", "...E"];
    assert_eq!(
        shot(&rows, "walls = [[[0, 1], [3, 1]]]", "A1", "D2"),
        ["a fenced corner. If walls did not fence the attacker's corner, there would be no cover."]
    );
    assert_eq!(shot(&rows, "walls = [[[0, 1], [1, 1]]]", "A1", "D2"), CLEAN);
}

#[test]
fn a_door_opened_from_a_corner() {
    let door = "walls = [[[2, 0], [2, 3]]]\ndoors = [{ from = [2, 1], to = [2, 2] }]\n";
    let (corner, along) = ([".A...", "A...E", "....."], [".....", "AA..E", "....."]);
    let named = "a door opened from a corner. If that did not open it,";
    assert_eq!(
        shot(&corner, door, "A2", "E2")[0],
        format!("{named} there would be no line of sight.")
    );
    assert_eq!(walk(&corner, door, "A2", "C2"), [format!("{named} the move could not be made.")]);
    assert_eq!(shot(&along, door, "B2", "E2"), CLEAN);
    assert_eq!(walk(&along, door, "A2", "C2"), CLEAN);

    let switched_off = format!("{door}[rules]\ndoors_open_from_corners = false");
    assert_eq!(
        walk(&corner, &switched_off, "A2", "C2"),
        ["a door opened from a corner. If that opened it, the move would cost 2."]
    );
}

#[test]
fn a_tie_for_nearest() {
    assert_eq!(
        shot(&["E...A..LE"], "", "E1", "I1"),
        ["a tie for nearest. If a tie did not count, it would not be a legal target."]
    );
    assert_eq!(shot(&["E....A..LE"], "", "F1", "J1"), CLEAN);
    // Neither a target without cover nor one that ties with an unseen enemy needs the tie.
    let (open, unseen) = (["........."; 2], "walls = [[[3, 0], [3, 1]]]");
    assert_eq!(shot(&[open[0], "E...A...E", open[1]], "", "E2", "I2"), CLEAN);
    assert_eq!(shot(&["..E.A..LE", "........."], unseen, "E1", "I1"), CLEAN);
}

#[test]
fn a_diagonal_past_enemies_or_pits() {
    let named = "a diagonal past enemies or pits. If they barred it,";
    assert_eq!(
        walk(&["AE", "E."], "", "A1", "B2"),
        [format!("{named} the move could not be made.")]
    );
    assert_eq!(walk(&["AP", "L."], "", "A1", "B2"), [format!("{named} the move would cost 3.")]);
    assert_eq!(walk(&["AP", ".."], "", "A1", "B2"), CLEAN);
}

#[test]
fn a_bevel() {
    let bevel = "bevels = [[1, 1]]";
    assert_eq!(
        walk(&["A#", "L."], bevel, "A1", "B2"),
        ["a bevel. If it did not allow the diagonal, the move would cost 3."]
    );
    assert_eq!(
        walk(&["A#", "#."], bevel, "A1", "B2"),
        ["a bevel. If it always allowed the diagonal, the move would cost 2."]
    );
    assert_eq!(walk(&["A#", ".."], bevel, "A1", "B2"), CLEAN);

    let rows = ["A......", "...#..E"];
    assert_eq!(
        shot(&rows, "bevels = [[4, 1]]", "A1", "G2"),
        ["a bevel. If its corner were cut off for cover, there would be no cover."]
    );
    assert_eq!(shot(&rows, "bevels = [[3, 1]]", "A1", "G2"), CLEAN);
}

#[test]
fn a_squeeze() {
    assert_eq!(
        walk(&["W..#...", ".......", "...#..."], "", "A1", "E1"),
        ["a squeeze. If the figure could not squeeze here, the move could not be made."]
    );
    assert_eq!(walk(&["W......", ".......", "...#..."], "", "A1", "E1"), CLEAN);
    assert_eq!(
        walk(&["W...", "....", "....", "...."], "walls = [[[2, 0], [2, 2]]]", "A1", "C1"),
        ["a squeeze. If the figure could squeeze past any corner, the move would cost 4."]
    );
}

/// The shortcuts that skip a reading must skip none that would change the verdict.
#[test]
fn a_shot_names_just_the_cover_readings_under_which_it_is_ruled_otherwise() {
    let others =
        [OtherReading::TouchingGivesCover, OtherReading::NoFences, OtherReading::BevelsCutCover];
    let mut named = [0; 3];
    for seed in 0..40 {
        let size = Dimensions::new(10, 8).unwrap();
        let position = random::position(&mut random::dice(seed), size, 0.6, 6);
        let board = Board::new(position.clone());
        for attacker in position.figure_ids().map(|id| board.piece(id)) {
            for target in board.enemies_of(attacker) {
                let found = board.shot_readings(&Shooter::new(&board, attacker).shoot(target));
                for (other, count) in others.into_iter().zip(&mut named) {
                    let mut otherwise = position.clone();
                    otherwise.rules.other_reading = Some(other);
                    let [now, then] =
                        [&position, &otherwise].map(|it| verdict(it, attacker, target));
                    let is_named = found.iter().any(|reading| reading.other == other);
                    assert_eq!(is_named, now != then, "seed {seed}, {other:?}");
                    // Touching only adds cover, and the other two only take it away.
                    let adds = other == OtherReading::TouchingGivesCover;
                    assert!(if adds { now.0 <= then.0 } else { now.0 >= then.0 }, "seed {seed}");
                    *count += usize::from(is_named);
                }
            }
        }
    }
    assert!(named.iter().all(|&count| count > 0), "{named:?}");
}

fn verdict(position: &Position, attacker: Piece, target: Piece) -> (Option<bool>, bool) {
    let board = Board::new(position.clone());
    let shooter = Shooter::new(&board, attacker);
    let sighting = shooter.sight(target);
    (sighting.cover, shooter.standing(&sighting).legality.is_legal())
}
