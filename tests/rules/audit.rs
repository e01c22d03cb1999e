//! For each kind of finding, a map that has it and one that doesn't.

use coverline::audit::{Audit, Measure};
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
fn zones_that_enemies_may_take_must_not_overlap() {
    let overlap = |zones: &str| found("setup_zones_overlap", HALL, zones);
    assert_eq!(overlap(&zones("A1:B3", "A1:B3")), ["A1 B1 A2 B2 A3 B3"]);
    assert_eq!(overlap(&zones("A1:B2", "B2:C3")), ["B2"]);
    assert_eq!(overlap(&zones("A1:B3", "C1:D3")), NONE);
    let (both, imperial) = (zones("A1:B2", "B2:C3"), r#"side = "imperial", "#);
    assert_eq!(overlap(&both.replace(imperial, "")), ["B2"]);
    assert_eq!(overlap(&both.replace(imperial, "").replace(r#"side = "rebel", "#, "")), ["B2"]);
    assert_eq!(overlap(&both.replace("imperial", "rebel")), NONE);
}

#[test]
fn the_centre_needs_room_of_its_own() {
    let with_centre = |centre: &str| {
        let centre = format!(r#"}}, {{ kind = "centre", squares = ["{centre}"] }}]"#);
        zones("A1:B1", "F1").replace("}]", &centre)
    };
    assert_eq!(found("setup_in_centre", &["...P.."], &with_centre("B1:C1")), ["B1"]);
    assert_eq!(found("setup_in_centre", &["...P.."], &with_centre("C1:D1")), NONE);
    assert_eq!(found("no_centre", &["...P.."], &with_centre("D1")), [""]);
    assert_eq!(found("no_centre", &["...P.."], &with_centre("C1:D1")), NONE);
}

#[test]
fn what_differs_much_between_the_sides_is_marked() {
    let differing = |rebel: &str, centre: &str| {
        let centre = format!(r#"}}, {{ kind = "centre", squares = ["{centre}"] }}]"#);
        let rest = zones(rebel, "K1:K6").replace("}]", &centre);
        let sides = audit(&position(&["..........."; 6], &rest)).sides;
        Measure::ALL.into_iter().filter(|it| it.differs_much(&sides)).collect::<Vec<_>>()
    };
    assert_eq!(differing("A1:A6", "F1"), []);
    assert_eq!(differing("A1:A5", "E1"), []);
    assert_eq!(differing("A1:A6", "D1"), [Measure::CostToCentre]);
    assert!(differing("A1:A3", "F1").contains(&Measure::Setup));
}

#[test]
fn the_range_for_scale_is_that_of_the_built_in_battlefields() {
    let audits = BuiltIn::battlefields().map(|map| audit(&map.load().position));
    let sides: Vec<_> = audits.flat_map(|audit| audit.sides).collect();
    for measure in Measure::ALL {
        let mut numbers: Vec<u32> = sides.iter().filter_map(|side| measure.of(side)).collect();
        numbers.sort_unstable();
        assert_eq!(BuiltIn::scale().range(measure), Some(numbers[0]..=numbers[numbers.len() - 1]));
    }
}

#[test]
fn a_corridor_is_one_chokepoint_and_a_pillar_or_a_dead_end_is_none() {
    let chokepoints = |terrain: &[&str]| -> Vec<String> {
        let position = position(terrain, &zones("A1", "I1"));
        let gaps = audit(&position).arrival.chokepoints.into_iter();
        let reasons = gaps.map(|gap| wording::audit::chokepoint(gap, position.map.dimensions()));
        reasons.map(|reason| names(&reason.squares)).collect()
    };
    let with_rows = |rows: [&'static str; 2]| [[rows[0]; 2], [rows[1]; 2], [rows[1]; 2]].concat();
    assert_eq!(chokepoints(&with_rows([".........", "..#####.."])), ["D1 D2 E1 E2"]);
    assert_eq!(chokepoints(&with_rows([".........", "....P...."])), ["D1 D2 E1 E2"]);
    let mut hall = vec!["........."; 5];
    hall[2] = "....#....";
    assert_eq!(chokepoints(&hall), NONE);
    hall[2] = ".........";
    hall.extend(["####.####", "........."]);
    assert_eq!(chokepoints(&hall), NONE);
}

#[test]
fn a_shut_door_ends_a_sight_line_unless_it_is_held_open() {
    let lengths = |state: &str| {
        let door = format!(r#"doors = [{{ from = [4, 0], to = [4, 1], state = "{state}" }}]"#);
        let audit = audit(&position(&["......"], &door));
        [audit.longest_lines[0].length(), audit.longest_lines_doors_shut[0].length()]
    };
    assert_eq!(["auto", "closed", "open"].map(lengths), [[5.0, 3.0], [5.0, 3.0], [5.0, 5.0]]);
}

#[test]
fn a_side_is_seen_at_the_start_or_only_after_a_move() {
    let seen = |terrain: &[&str]| {
        let [rebel, _] = audit(&position(terrain, &zones("A1", "H1"))).sides;
        (names(&rebel.seen_at_start.squares), names(&rebel.seen_after_a_move.squares))
    };
    assert_eq!(seen(&["........", "........"]), ("A1".into(), "A1".into()));
    assert_eq!(seen(&["......#.", "........"]), (String::new(), "A1".into()));
    assert_eq!(seen(&[".#....#.", ".#....#.", "........"]), (String::new(), String::new()));
}

#[test]
fn costs_run_from_the_nearest_setup_square_through_open_doors() {
    let rest = format!("doors = [{{ from = [9, 0], to = [9, 1] }}]\n{}", zones("A1:B1", "O1"));
    let [rebel, imperial] = audit(&position(&["..D............"], &rest)).sides;
    assert_eq!((rebel.to_centre.cost().unwrap(), imperial.to_centre.cost().unwrap()), (3, 3));
    assert_eq!((rebel.to_enemy.cost().unwrap(), imperial.to_enemy.cost().unwrap()), (14, 14));
    assert_eq!(audit(&position(&["...P..."], &zones("A1", "G1"))).sides[0].to_enemy.cost(), None);
}

#[test]
fn the_centre_has_cover_from_one_side_only() {
    let rest = zones("A1", "I1").replace("}]", r#"}, { kind = "centre", squares = ["E1"] }]"#);
    let [rebel, imperial] = audit(&position(&[".....L..."], &rest)).sides;
    let centre = [Measure::CentreExposure, Measure::CentreCover];
    // Of the four squares to the right, F1 is adjacent and G1 shoots over the low objects.
    assert_eq!(centre.map(|it| it.of(&rebel)), [Some(40), Some(50)]);
    assert_eq!(centre.map(|it| it.of(&imperial)), [Some(40), Some(0)]);
}

#[test]
fn the_fewest_doors_are_counted() {
    let doors_to_cut = |walls: &str, doors: &[[[i32; 2]; 2]]| {
        let doors: Vec<String> =
            doors.iter().map(|[from, to]| format!("{{ from = {from:?}, to = {to:?} }}")).collect();
        let rest =
            format!("walls = [{walls}]\ndoors = [{}]\n{}", doors.join(", "), zones("A1", "F1"));
        Measure::DoorsToCutOff.of(&audit(&position(HALL, &rest)).sides[0])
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
        (rebel.large_across.cost().is_some(), rebel.huge_across.cost().is_some())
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
    for map in BuiltIn::battlefields() {
        let audit = audit(&map.load().position);
        assert_eq!(audit.mistakes, [], "{}", map.name);
        for side in &audit.sides {
            assert_eq!(side.seen_at_start.squares, [], "{}", map.name);
            assert!(
                side.large_across.cost().is_some() && side.huge_across.cost().is_some(),
                "{}",
                map.name
            );
        }
        let [rebel, imperial] = audit.sides.map(|side| side.to_centre.cost().unwrap());
        assert!(rebel.abs_diff(imperial) <= 1, "{}: {rebel} {imperial}", map.name);
    }
}
