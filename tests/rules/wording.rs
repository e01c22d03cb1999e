//! What a ruling says.

use coverline::Referee;

fn referee(terrain: &[&str], rest: &str) -> Referee {
    Referee::from_toml(&format!("format = 1\nterrain = {terrain:?}\n{rest}")).unwrap()
}

const DOOR: &str = "doors = [{ from = [2, 0], to = [2, 1] }]\n";

#[test]
fn a_verdict_names_the_cover_and_the_nearer_enemy() {
    let figures = r#"figures = [{ side = "rebel", at = "C1" }, { side = "imperial", at = "A1" }, { side = "imperial", at = "G1" }]"#;
    assert_eq!(
        referee(&[".....L."], figures).check("C1", "G1").unwrap().to_string(),
        "In sight. Cover, +4: low objects at F1. Range 4. Not a legal target: A1 is nearer (2).\n\
         An enemy with cover is a legal target only if it is the nearest in sight."
    );
}

#[test]
fn a_deciding_door_says_why_it_stands_as_it_does() {
    let shut = referee(&["......"], DOOR).check("A1", "F1").unwrap().to_string();
    assert!(shut.ends_with("The door between B1 and C1 is shut: no figure is at it."), "{shut}");
    let figure = format!(r#"{DOOR}figures = [{{ name = "Scout", side = "rebel", at = "B1" }}]"#);
    let open = referee(&["......"], &figure).check("scout", "F1").unwrap().to_string();
    assert!(
        open.lines().nth(2) == Some("The door between B1 and C1 is open: Scout (B1) is at it."),
        "{open}"
    );
}

#[test]
fn two_shut_doors_in_a_row_are_both_named_and_an_idle_one_is_not() {
    let doors = "doors = [{ from = [2, 0], to = [2, 1] }, { from = [4, 0], to = [4, 1] }, { from = [7, 0], to = [7, 1] }]";
    let ruling = referee(&["........"], doors).check("A1", "F1").unwrap().to_string();
    assert_eq!(ruling.matches("is shut").count(), 2, "{ruling}");
}

#[test]
fn a_bare_square_at_a_shut_door_gets_a_note() {
    let ruling = referee(&["......"], DOOR).check("B1", "F1").unwrap().to_string();
    assert!(ruling.ends_with("A figure at B1 would open the door between B1 and C1."), "{ruling}");
}

#[test]
fn only_a_tight_line_gets_a_warning() {
    // The longer a staircase's treads, the closer a line must pass to their corners.
    let warns = |tread: usize, to| {
        let (long, solid) = (".".repeat(tread), "#".repeat(tread - 1));
        let rows = [format!("{long}{solid}"), format!("{solid}{long}"), format!("{solid}{solid}.")];
        let ruling = referee(&rows.each_ref().map(String::as_str), "").check("A1", to).unwrap();
        assert!(ruling.line_of_sight());
        ruling.to_string().contains("A tight line")
    };
    assert!(!warns(2, "C3"));
    assert!(warns(13, "Y3"));
}

#[test]
fn an_impossible_move_says_why() {
    let why = |terrain: &[&str], rest: &str| {
        referee(terrain, rest).check_move("A1", "D1").unwrap().to_string()
    };
    for (terrain, rest, expected) in [
        ("...P", "", "D1 is a pit"),
        ("...#", "", "D1 is solid"),
        (".P..", "", "Enemies or pits block every way."),
        (".#..", "", "The walls leave no way."),
        ("....", DOOR, "The door between B1 and C1 is shut"),
        ("....", r#"figures = [{ side = "rebel", at = "D1" }]"#, "the figure D1 is there"),
    ] {
        assert!(why(&[terrain], rest).contains(expected), "{}", why(&[terrain], rest));
    }
}

#[test]
fn the_allowance_follows_the_figures_speed() {
    let scout = referee(
        &[&".".repeat(20)],
        r#"figures = [{ side = "rebel", at = "A1", abilities = ["Speed 8"] }]"#,
    );
    for (to, expected) in [
        ("I1", "It may still attack."),
        ("K1", "only with a Force point"),
        ("Q1", "whole turn."),
        ("S1", "and a Force point"),
        ("T1", "at most 16, or 18"),
    ] {
        assert!(scout.check_move("A1", to).unwrap().to_string().contains(expected), "{to}");
    }
}
