//! What a figure may do instead of its attacks.

use coverline::game::Command;
use coverline::map::AbilityKind::*;

use crate::scene::*;

/// A figure with `abilities`, a target at G1 with an enemy and an ally beside it, and one far off.
fn crowd(abilities: &str) -> Scene {
    turn(&[
        rebel("A1", abilities).force(5),
        imperial("G1", ""),
        imperial("H1", "Evade"),
        rebel("G2", ""),
        imperial("A8", ""),
    ])
}

#[test]
fn grenades_strike_the_target_and_all_beside_it_unless_they_save() {
    let mut scene = crowd("Grenades 20");
    assert_eq!(scene.on_use(Grenades, "A8"), "refuse-range");
    scene.invoke(Grenades, "G1").roll(10).roll(11).roll(10);
    assert_eq!(scene.hit_points(["G1", "G2", "H1", "A8"]), [30, 50, 30, 50]);
    assert_eq!((scene.on_attack("G1"), scene.squares_left()), ("refuse-acted", 6));
}

#[test]
fn a_power_goes_with_one_speed_of_movement_and_replaces_the_attack() {
    assert_eq!(crowd("Missiles 20").go("D5").on_use(Missiles, "A8"), "refuse-moved-too-far");
    assert_eq!(crowd("Missiles 20").attack("A8").roll(15).on_use(Missiles, "A8"), "refuse-acted");
    assert_eq!(crowd("").on_use(Missiles, "A8"), "refuse-no-power");
}

#[test]
fn missiles_reach_any_legal_target() {
    assert_eq!(crowd("Missiles 20").invoke(Missiles, "A8").roll(10).hit_points(["A8"]), [30]);
}

#[test]
fn a_flamethrower_allows_no_save() {
    assert_eq!(
        crowd("Flamethrower 20").invoke(Flamethrower, "G1").hit_points(["G1", "G2", "H1"]),
        [30; 3]
    );
}

#[test]
fn heal_mends_the_living_and_repair_mends_droids_by_touch() {
    let patients = ["A1", "A2", "B1", "B2", "A3"];
    for (text, kind, suits, force_left) in [
        ("Heal 20", Heal, [true, true, false, true, false], 2),
        ("Force Heal 20", ForceHeal, [true, true, false, true, false], 0),
        ("Repair 20", Repair, [false, false, true, true, false], 2),
    ] {
        let mut scene = turn(&[
            rebel("A1", text).force(2),
            rebel("A2", ""),
            rebel("B1", "Droid"),
            rebel("B2", "Cyborg"),
            rebel("A3", "Cyborg"),
            imperial("H1", ""),
        ]);
        patients.iter().for_each(|patient| _ = scene.wound(patient, 10));
        assert_eq!(
            patients.map(|patient| scene.on_use(kind, patient) == "accepted"),
            suits,
            "{text}"
        );
        assert_eq!(
            (scene.invoke(kind, "B2").hit_points(["B2"]), scene.unit("A1").force),
            ([30], force_left)
        );
    }
}

#[test]
fn force_grip_hurts_a_legal_target_at_any_range_even_from_a_melee_figure() {
    let mut scene = crowd("Melee Attack; Force Grip");
    assert_eq!(
        (scene.invoke(ForceGrip, "A8").hit_points(["A8"]), scene.unit("A1").force),
        ([40], 4)
    );
}

#[test]
fn force_lightning_strikes_the_target_and_two_beside_it() {
    let mut scene = crowd("Force Lightning 2");
    assert_eq!(scene.on_use(ForceLightning2, "A8"), "refuse-range");
    assert_eq!(
        (
            scene.invoke(ForceLightning2, "G1").hit_points(["G1", "G2", "H1"]),
            scene.unit("A1").force
        ),
        ([20; 3], 3)
    );

    let enemies = ["C1", "D1", "D2", "C2"];
    let mut scene = turn(
        &[
            [rebel("A1", "Force Lightning 2").force(2)].as_slice(),
            &enemies.map(|start| imperial(start, "")),
        ]
        .concat(),
    );
    assert_eq!(scene.invoke(ForceLightning2, "C1").ruling(Command::Pass), "refuse-not-now");
    assert_eq!(scene.pick("D1").pick("C2").hit_points(enemies), [20, 20, 50, 20]);
}

fn melee(abilities: &str) -> Scene {
    turn(&[
        rebel("A1", abilities).force(2),
        imperial("B1", ""),
        imperial("B2", ""),
        rebel("A2", ""),
        imperial("H5", ""),
    ])
}

#[test]
fn force_storm_strikes_every_adjacent_figure() {
    let mut scene = melee("Force Storm");
    assert_eq!(
        scene.invoke(ForceStorm, "").hit_points(["A1", "B1", "B2", "A2", "H5"]),
        [50, 30, 30, 30, 50]
    );
    assert_eq!(scene.unit("A1").force, 0);
}

#[test]
fn a_sweep_attacks_each_adjacent_enemy() {
    let mut scene = melee("Lightsaber Sweep");
    scene.invoke(LightsaberSweep, "").pass().roll(15).roll(15);
    assert_eq!(
        (scene.asks(), scene.hit_points(["B1", "B2", "A2", "H5"])),
        ("prompt-act", [40, 40, 50, 50])
    );
}

#[test]
fn the_attacker_orders_a_sweep_and_is_not_asked_about_the_last_enemy() {
    let mut scene = turn(&[
        rebel("A1", "Lightsaber Sweep").force(1).frail(),
        imperial("B1", "Self-Destruct 10").frail(),
        imperial("A2", ""),
        rebel("T9", ""),
    ]);
    assert_eq!(scene.invoke(LightsaberSweep, "").asks(), "prompt-order");
    // Both times the explosion fells the attacker and hurts A2.
    assert_eq!(scene.clone().pick("B1").roll(15).hit_points(["A1", "A2"]), [0, 40]);
    assert_eq!(scene.pick("A2").roll(15).roll(15).hit_points(["A1", "A2"]), [0, 30]);
}

#[test]
fn a_mounted_weapon_can_not_be_healed_and_yet_takes_criticals() {
    let gun = |figure: fn(_, _) -> Figure| figure("B1", "Mounted Weapon");
    let mut scene = turn(&[rebel("A1", "Heal 10"), gun(rebel), imperial("H1", "")]);
    assert_eq!(scene.wound("B1", 10).on_use(Heal, "B1"), "refuse-unsuited");
    assert!(shot(&[rebel("A1", ""), gun(imperial)]).odds().takes_criticals());
}

#[test]
fn an_assault_is_two_attacks_even_after_a_move() {
    let mut scene = turn(&[rebel("A1", "Lightsaber Assault").force(1), imperial("D1", "")]);
    assert_eq!(
        scene
            .go("C1")
            .invoke(LightsaberAssault, "D1")
            .roll(15)
            .pick("D1")
            .roll(15)
            .hit_points(["D1"]),
        [30]
    );
}

#[test]
fn a_thrown_lightsaber_attacks_within_six() {
    let mut scene = crowd("Melee Attack; Lightsaber Throw");
    assert_eq!(scene.on_use(LightsaberThrow, "A8"), "refuse-range");
    assert_eq!(scene.invoke(LightsaberThrow, "G1").roll(15).hit_points(["G1"]), [40]);
}

#[test]
fn a_barrage_attacks_each_legal_target() {
    let mut scene = crowd("Blaster Barrage");
    scene.invoke(BlasterBarrage, "").pass().roll(15).roll(15);
    assert_eq!((scene.asks(), scene.hit_points(["G1", "H1", "A8"])), ("prompt-act", [40, 50, 40]));
}
