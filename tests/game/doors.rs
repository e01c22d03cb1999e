//! The door check, and the abilities that work doors.

use coverline::game::{Command, DoorId, Override, Target};
use coverline::map::AbilityKind::SatchelCharge;

use crate::scene::*;

const DOOR: DoorId = DoorId(0);

fn doorway(figures: &[Figure]) -> Scene {
    turn_on(&map(DOORWAY), figures)
}

fn is_open(scene: &Scene) -> bool {
    scene.state().doors[0].open
}

const fn hold(open: bool) -> Command {
    Command::HoldDoor { door: DOOR, open }
}

#[test]
fn doors_are_checked_after_the_setup() {
    assert!(is_open(&doorway(&[rebel("A3", ""), imperial("F3", "")])));
}

#[test]
fn a_door_opens_and_shuts_only_at_the_end_of_a_turn() {
    let mut scene = doorway(&[rebel("A3", ""), imperial("K3", "")]);
    assert_eq!(scene.go("E3").on_attack("K3"), "refuse-because");
    assert!(is_open(scene.pass()));
    scene.activate("K3").pass().initiative().activate("A3");
    assert_eq!(scene.go("C3").on_attack("K3"), "accepted");
    assert!(!is_open(scene.pass()));
}

#[test]
fn override_holds_a_door_until_the_end_of_its_next_turn() {
    let mut scene = doorway(&[rebel("A3", "Override"), imperial("F3", "")]);
    assert!(!is_open(scene.pass().play(hold(false))));
    assert!(!is_open(scene.activate("F3").pass().initiative().activate("A3")));
    assert!(is_open(scene.pass().pass()));
}

#[test]
fn a_hold_ends_with_the_holders_defeat() {
    let mut scene = doorway(&[rebel("A3", "Override"), rebel("A7", ""), imperial("K3", "")]);
    assert!(is_open(scene.pass().play(hold(true))));
    assert!(!is_open(scene.wound("A3", 0).activate("A7").pass()));
}

#[test]
fn only_a_door_in_sight_can_be_held() {
    let position = map(&DOORWAY.replace("walls = [", "walls = [[[0, 5], [5, 5]], "));
    assert_eq!(
        turn_on(&position, &[rebel("A7", "Override"), imperial("K3", "")]).pass().asks(),
        "prompt-activate"
    );
}

#[test]
fn door_gimmick_only_opens_and_loses_to_override() {
    let mut scene =
        doorway(&[rebel("A3", "Override"), rebel("A4", "Door Gimmick"), imperial("K3", "")]);
    assert!(is_open(scene.clone().pass().pass().activate("A4").pass().play(hold(true))));
    scene.pass().play(hold(false)).activate("A4").pass();
    assert_eq!(scene.ruling(hold(false)), "refuse-gimmick");
    assert!(!is_open(scene.play(hold(true))));
}

#[test]
fn a_door_cannot_shut_through_a_big_figure() {
    let wide = map("[[doors]]\nfrom = [5, 2]\nto = [5, 4]");
    let mut scene =
        turn_on(&wide, &[rebel("D3", "").large(), rebel("A3", "Override"), imperial("K3", "")]);
    assert!(is_open(scene.go("E3").pass().activate("A3").pass().play(hold(false))));
    assert_eq!(
        scene.ruling(Command::Override(Override::Door(DOOR, Some(false)))),
        "refuse-door-straddled"
    );
}

#[test]
fn a_satchel_charge_opens_a_door_that_it_is_at_for_good() {
    let blow = Command::Use(SatchelCharge.into(), Target::Door(DOOR));
    assert_eq!(
        doorway(&[rebel("A3", "Satchel Charge"), imperial("K3", "")]).ruling(blow.clone()),
        "refuse-not-at-door"
    );
    assert!(is_open(
        doorway(&[rebel("E3", "Satchel Charge"), imperial("K3", "")]).play(blow).go("A3").pass()
    ));
}
