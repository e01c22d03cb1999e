//! Saves, and the abilities that work when a figure is targeted, hurt or defeated.

use coverline::game::Command;
use coverline::map::AbilityKind::{ForceGrip, Grenades, LightsaberThrow};

use crate::scene::*;

#[test]
fn evade_saves_on_eleven_against_an_enemy_that_is_not_adjacent() {
    let left =
        |save| hit(&[rebel("A1", ""), imperial("H1", "Evade")]).roll(save).hit_points(["H1"]);
    assert_eq!([10, 11].map(left), [[40], [50]]);
    assert_eq!(hit(&[rebel("A1", ""), imperial("B1", "Evade")]).hit_points(["B1"]), [40]);
}

#[test]
fn parry_saves_against_a_melee_attack_only() {
    assert_eq!(
        hit(&[rebel("A1", "Melee Attack"), imperial("B1", "Parry")]).roll(11).hit_points(["B1"]),
        [50]
    );
    assert_eq!(hit(&[rebel("A1", ""), imperial("B1", "Parry")]).hit_points(["B1"]), [40]);
}

#[test]
fn damage_reduction_stops_all_but_adjacent_lightsabers() {
    let armoured = |start| imperial(start, "Damage Reduction 5");
    assert_eq!(hit(&[rebel("A1", ""), armoured("B1")]).hit_points(["B1"]), [45]);
    assert_eq!(hit(&[rebel("A1", "Lightsaber"), armoured("H1")]).hit_points(["H1"]), [45]);
    assert_eq!(
        hit(&[rebel("A1", "Melee Attack").force(1), armoured("B1")]).hit_points(["B1"]),
        [40]
    );
    assert_eq!(
        turn(&[rebel("A1", "Force Grip").force(1), armoured("B1")])
            .invoke(ForceGrip, "B1")
            .hit_points(["B1"]),
        [45]
    );
}

#[test]
fn a_thrown_lightsaber_cuts_through_damage_reduction() {
    let mut scene =
        turn(&[rebel("A1", "Lightsaber Throw").force(1), imperial("E1", "Damage Reduction 5")]);
    assert_eq!(scene.invoke(LightsaberThrow, "E1").roll(15).hit_points(["E1"]), [40]);
}

#[test]
fn a_bodyguard_out_of_a_lightsabers_reach_keeps_its_damage_reduction() {
    let left = |start| {
        let guard = imperial(start, "Bodyguard; Damage Reduction 5");
        hit(&[rebel("A1", "Lightsaber"), imperial("B1", ""), guard]).pick(start).hit_points([start])
    };
    assert_eq!(["B2", "C1"].map(left), [[30], [35]]);
}

#[test]
fn each_save_of_shields_takes_ten_off() {
    let figures = [rebel("A1", "").with(|card| card.damage = 30), imperial("H1", "Shields 2")];
    let left =
        |[first, second]: [u8; 2]| hit(&figures).roll(first).roll(second).hit_points(["H1"])[0];
    assert_eq!([[11, 11], [3, 11], [3, 3]].map(left), [40, 30, 20]);
}

#[test]
fn avoid_defeat_needs_both_saves() {
    let figures = [rebel("A1", "").with(|card| card.damage = 90), imperial("H1", "Avoid Defeat")];
    assert_eq!(hit(&figures).roll(11).roll(11).hit_points(["H1"]), [10]);
    assert_eq!(hit(&figures).roll(11).roll(10).place_of("H1"), None);
}

#[test]
fn a_bodyguard_may_take_an_adjacent_allys_damage() {
    let mut scene = hit(&[
        rebel("A1", ""),
        imperial("H1", ""),
        imperial("I1", "Bodyguard"),
        imperial("K1", "Bodyguard"),
    ]);
    assert_eq!(scene.options(), [Command::Pick(scene.id("I1")), Command::Pass]);
    assert_eq!(scene.clone().pass().hit_points(["H1", "I1"]), [40, 50]);
    assert_eq!(scene.pick("I1").hit_points(["H1", "I1"]), [50, 40]);
}

#[test]
fn the_emperors_bodyguard_guards_him_alone() {
    let asks = |name| {
        hit(&[
            rebel("A1", ""),
            imperial("H1", "Unique").named(name),
            imperial("I1", "Emperor's Bodyguard"),
        ])
        .asks()
    };
    assert_eq!(
        ["Emperor Zog", "Zog, Emperor's Cook"].map(asks),
        ["prompt-bodyguard", "prompt-act"]
    );
}

#[test]
fn draw_fire_takes_the_attack_unless_the_attacker_saves() {
    let figures =
        |decoy| [rebel("A1", "Grenades 10"), imperial("F1", ""), imperial(decoy, "Draw Fire")];
    let left = |save| shot(&figures("D4")).pick("D4").roll(save).roll(15).hit_points(["F1", "D4"]);
    assert_eq!([10, 11].map(left), [[50, 40], [40, 50]]);
    assert_eq!(shot(&figures("F8")).asks(), "prompt-attack");
    // Beyond the grenades' range it can't be the target.
    assert_eq!(turn(&figures("F4")).invoke(Grenades, "F1").asks(), "prompt-save");
}

#[test]
fn self_destruct_hurts_every_adjacent_figure() {
    let scene = hit(&[
        rebel("A1", ""),
        imperial("B1", "Self-Destruct 20").frail(),
        imperial("C2", ""),
        imperial("D1", ""),
    ]);
    assert_eq!(scene.hit_points(["A1", "C2", "D1"]), [30, 30, 50]);
}

#[test]
fn regeneration_follows_a_turn_without_a_move_up_to_the_printed_hit_points() {
    let scene = turn(&[rebel("A1", "Regeneration 10"), imperial("H1", "")]);
    assert_eq!(scene.clone().wound("A1", 20).pass().hit_points(["A1"]), [30]);
    assert_eq!(scene.clone().wound("A1", 45).pass().hit_points(["A1"]), [50]);
    assert_eq!(scene.clone().wound("A1", 20).go("B1").pass().hit_points(["A1"]), [20]);
}

#[test]
fn a_defence_is_named_before_the_roll_only_if_it_could_be_paid_for() {
    use coverline::game::{Decision, Die};
    for (attacker, defence, force, is_named) in [
        ("", "Lightsaber Deflect", 1, true),
        ("Force Immunity", "Lightsaber Deflect", 1, false),
        ("Ysalamiri", "Lightsaber Deflect", 1, false),
        ("", "Lightsaber Reflect", 1, false),
        ("", "Lightsaber Reflect", 2, true),
        ("Ysalamiri", "Evade", 0, true),
    ] {
        let mut scene = shot(&[rebel("A1", attacker), imperial("E1", defence).force(force)]);
        let table = scene.game.table();
        let Decision::Roll(Die::Attack(attack)) = table.decision() else { panic!("no attack") };
        assert_eq!(!table.defences(attack).is_empty(), is_named, "{attacker} {defence} {force}");
        let is_struck_at_once = scene.roll(15).hit_points(["E1"]) == [40];
        assert_eq!(is_struck_at_once, !is_named, "{attacker} {defence} {force}");
    }
}
