//! For each kind of finding, a map that has it and one that doesn't.

use coverline::audit::Audit;
use coverline::files::{BuiltIn, MapFile};
use coverline::grid::Square;
use coverline::map::Position;
use coverline::progress::Progress;
use coverline::wording;

fn position(terrain: &[&str], rest: &str) -> Position {
    MapFile::parse(&format!("format = 1\nterrain = {terrain:?}\n{rest}")).unwrap().position
}

fn audit(position: &Position) -> Audit {
    Progress::unwatched(|progress| Audit::new(position, progress))
}

fn names(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

/// The squares of each finding of one kind.
fn found(kind: &str, terrain: &[&str], rest: &str) -> Vec<String> {
    let position = position(terrain, rest);
    let mistakes = audit(&position).mistakes;
    let reasons =
        mistakes.iter().map(|mistake| wording::audit::mistake(mistake, position.map.dimensions()));
    reasons.filter(|reason| reason.kind == kind).map(|reason| names(&reason.squares)).collect()
}

const NONE: [&str; 0] = [];
const HALL: &[&str] = &["......", "......", "......"];

#[test]
fn a_room_with_no_door_is_sealed() {
    let walls = "walls = [[[5, 0], [5, 1], [6, 1]]]\n";
    assert_eq!(found("sealed_area", HALL, walls), ["F1"]);
    assert_eq!(
        found("sealed_area", HALL, &format!("{walls}doors = [{{ from = [5, 0], to = [5, 1] }}]")),
        NONE
    );
}

#[test]
fn walled_in_setup_zones_are_what_is_sealed_and_not_the_rest_of_the_map() {
    let walls = "walls = [[[1, 0], [1, 1], [0, 1]], [[5, 0], [5, 1], [6, 1]]]\n";
    assert_eq!(found("sealed_area", HALL, &(walls.to_owned() + &zones("A1", "F1"))), ["A1", "F1"]);
}

#[test]
fn an_island_needs_flight() {
    assert_eq!(found("flight_only", &["....P.", "....PP"], ""), ["F1"]);
    assert_eq!(found("sealed_area", &["....P.", "....PP"], ""), NONE);
    // A diagonal step passes between pits.
    assert_eq!(found("flight_only", &["....P.", ".....P"], ""), NONE);
}

#[test]
fn one_missing_edge_is_a_gap_and_two_are_a_doorway() {
    assert_eq!(found("wall_gap", HALL, "walls = [[[3, 0], [3, 1]], [[3, 2], [3, 3]]]"), ["C2 D2"]);
    assert_eq!(found("wall_gap", HALL, "walls = [[[3, 0], [3, 2]]]"), ["C3 D3"]);
    assert_eq!(found("wall_gap", HALL, "walls = [[[3, 0], [3, 1]]]"), NONE);
    assert_eq!(
        found(
            "wall_gap",
            HALL,
            "walls = [[[3, 0], [3, 3]]]\ndoors = [{ from = [3, 1], to = [3, 2] }]"
        ),
        NONE
    );
}

#[test]
fn a_door_needs_a_wall_at_each_end() {
    let door = "doors = [{ from = [3, 1], to = [3, 2] }]\n";
    assert_eq!(found("loose_door", HALL, door), ["C2 D2"]);
    assert_eq!(found("loose_door", HALL, &format!("{door}walls = [[[3, 0], [3, 3]]]")), NONE);
}

#[test]
fn a_door_needs_room_on_each_side() {
    let door = "doors = [{ from = [3, 0], to = [3, 1] }]";
    assert_eq!(found("door_to_nowhere", &["...#"], door), ["C1 D1"]);
    assert_eq!(found("door_to_nowhere", &["..."], door), ["C1"]);
    assert_eq!(found("door_to_nowhere", &["...."], door), NONE);
}

fn zones(rebel: &str, imperial: &str) -> String {
    format!(
        r#"zones = [{{ kind = "setup", side = "rebel", squares = ["{rebel}"] }}, {{ kind = "setup", side = "imperial", squares = ["{imperial}"] }}]"#
    )
}

#[test]
fn each_side_needs_a_setup_zone_with_room() {
    let hall = &["........"; 3];
    assert_eq!(found("no_setup_zone", hall, "").len(), 2);
    assert_eq!(
        found("no_setup_zone", hall, r#"zones = [{ kind = "setup", squares = ["A1"] }]"#).len(),
        1
    );
    assert_eq!(found("no_setup_zone", hall, &zones("A1:D3", "H1:H2")), NONE);
    assert_eq!(found("small_setup_zone", hall, &zones("A1:D3", "H1:H2")), ["H1 H2"]);
    assert_eq!(found("small_setup_zone", hall, &zones("A1:D3", "E1:H3")), NONE);
}

#[test]
fn a_side_is_seen_at_the_start_or_only_after_a_move() {
    let seen = |terrain: &[&str]| {
        let [rebel, _] = audit(&position(terrain, &zones("A1", "H1"))).sides;
        (names(&rebel.seen_at_start), names(&rebel.seen_after_a_move))
    };
    assert_eq!(seen(&["........", "........"]), ("A1".into(), "A1".into()));
    assert_eq!(seen(&["......#.", "........"]), (String::new(), "A1".into()));
    assert_eq!(seen(&[".#....#.", ".#....#.", "........"]), (String::new(), String::new()));
}

#[test]
fn costs_run_from_the_nearest_setup_square_through_open_doors() {
    let rest = format!("doors = [{{ from = [9, 0], to = [9, 1] }}]\n{}", zones("A1:B1", "O1"));
    let [rebel, imperial] = audit(&position(&["..D............"], &rest)).sides;
    assert_eq!((rebel.to_centre.unwrap().1, imperial.to_centre.unwrap().1), (3, 3));
    assert_eq!((rebel.to_enemy.unwrap().1, imperial.to_enemy.unwrap().1), (14, 14));
    assert_eq!(audit(&position(&["...P..."], &zones("A1", "G1"))).sides[0].to_enemy, None);
}

#[test]
fn the_centre_has_cover_from_one_side_only() {
    let rest = zones("A1", "I1").replace("}]", r#"}, { kind = "centre", squares = ["E1"] }]"#);
    let [rebel, imperial] = audit(&position(&[".....L..."], &rest)).sides;
    // Of the four squares to the right, F1 is adjacent and G1 shoots over the low objects.
    assert_eq!((rebel.centre_exposure, rebel.centre_cover), (4.0, Some(50)));
    assert_eq!((imperial.centre_exposure, imperial.centre_cover), (4.0, Some(0)));
}

#[test]
fn the_fewest_doors_are_counted() {
    let doors_to_cut = |walls: &str, doors: &[[[i32; 2]; 2]]| {
        let doors: Vec<String> =
            doors.iter().map(|[from, to]| format!("{{ from = {from:?}, to = {to:?} }}")).collect();
        let rest =
            format!("walls = [{walls}]\ndoors = [{}]\n{}", doors.join(", "), zones("A1", "F1"));
        audit(&position(HALL, &rest)).sides[0].doors_to_cut_off.as_ref().map(Vec::len)
    };
    let (two_walls, two) =
        ("[[2, 0], [2, 3]], [[4, 0], [4, 3]]", [[[2, 0], [2, 1]], [[2, 2], [2, 3]]]);
    assert_eq!(doors_to_cut("[[2, 0], [2, 3]]", &two), Some(2));
    assert_eq!(doors_to_cut(two_walls, &[two[0], two[1], [[4, 0], [4, 3]]]), Some(1));
    assert_eq!(doors_to_cut(two_walls, &two), Some(0));
    assert_eq!(doors_to_cut("", &two), None);
}

#[test]
fn big_figures_need_wide_enough_gaps() {
    let crosses = |gap: usize| {
        let rows: Vec<&str> =
            (0..3).map(|y| if y < gap { "........." } else { "....#...." }).collect();
        let [rebel, _] = audit(&position(&rows, &zones("A1:A3", "I1:I3"))).sides;
        (rebel.large_gets_across, rebel.huge_gets_across)
    };
    assert_eq!([0, 1, 2].map(crosses), [(false, false), (true, false), (true, true)]);
}

#[test]
fn the_longest_line_is_found() {
    let line = audit(&position(&["....#", ".....", "#...#"], "")).longest_lines[0];
    assert_eq!((names(&[line.from, line.to]), line.length()), ("A1 E2".into(), 4.1));
}

#[test]
fn the_built_in_battlefields_pass_their_own_audit() {
    for map in BuiltIn::ALL.into_iter().filter(|&map| map != BuiltIn::TEACHING) {
        let audit = audit(&map.load().position);
        assert_eq!(audit.mistakes, [], "{}", map.name);
        for side in &audit.sides {
            assert_eq!(side.seen_at_start, [], "{}", map.name);
            assert!(side.large_gets_across && side.huge_gets_across, "{}", map.name);
        }
        let [rebel, imperial] = audit.sides.map(|side| side.to_centre.unwrap().1);
        assert!(rebel.abs_diff(imperial) <= 1, "{}: {rebel} {imperial}", map.name);
    }
}
