//! Force points, and the powers that don't replace an attack.

use coverline::game::Command;
use coverline::map::AbilityKind::*;

use crate::scene::*;

fn jedi(abilities: &str, force: u16) -> Scene {
    turn(&[rebel("A1", abilities).force(force), imperial("H1", "")])
}

#[test]
fn a_missed_attack_may_be_rerolled_once_and_the_second_roll_stands() {
    let mut scene = jedi("Master of the Force 2", 3);
    scene.attack("H1").roll(2);
    assert_eq!(scene.clone().pass().unit("A1").force, 3);
    assert_eq!(scene.clone().pick("A1").roll(15).hit_points(["H1"]), [40]);
    assert_eq!((scene.pick("A1").roll(3).asks(), scene.unit("A1").force), ("prompt-act", 2));
}

#[test]
fn a_failed_save_may_be_rerolled_on_anyones_turn() {
    let mut scene = shot(&[rebel("A1", ""), imperial("H1", "Evade").force(1)]);
    scene.roll(15).roll(4).pick("H1").roll(11);
    assert_eq!((scene.hit_points(["H1"]), scene.unit("H1").force), ([50], 0));
}

#[test]
fn a_force_point_adds_two_squares_once_in_a_turn_and_never_comes_back() {
    let mut scene = jedi("", 2);
    scene.play(Command::ForceMove);
    assert_eq!(
        (scene.squares_left(), scene.ruling(Command::ForceMove)),
        (14, "refuse-force-spent")
    );
    scene.go("E5").attack("H1").roll(2).activate("H1").pass().initiative().activate("A1");
    assert_eq!((scene.unit("A1").force, scene.ruling(Command::ForceMove)), (1, "accepted"));
    assert_eq!(jedi("", 0).ruling(Command::ForceMove), "refuse-force-short");
}

#[test]
fn a_master_of_the_force_spends_more_often() {
    let mut scene = jedi("Master of the Force 2", 3);
    assert_eq!(
        scene.play(Command::ForceMove).play(Command::ForceMove).ruling(Command::ForceMove),
        "refuse-force-spent"
    );
}

#[test]
fn force_renewal_adds_points_at_each_activation() {
    assert_eq!(jedi("Force Renewal 2", 1).unit("A1").force, 3);
}

#[test]
fn the_emperors_hand_spends_its_own_points_once_and_his_once() {
    let emperor = rebel("A5", "Unique").named("Emperor Zog").force(4);
    let mut scene =
        turn(&[rebel("A1", "Hand of the Emperor").force(4), emperor, imperial("H1", "")]);
    scene.play(Command::ForceMove).play(Command::ForceMove);
    assert_eq!((scene.unit("A1").force, scene.unit("A5").force), (3, 3));
    assert_eq!(scene.ruling(Command::ForceMove), "refuse-force-spent");
}

#[test]
fn a_force_spirit_leaves_points_and_one_more_spend_to_an_ally_with_a_force_rating() {
    let mut scene = shot(&[
        rebel("A1", ""),
        imperial("H1", "Force Spirit 4").frail(),
        imperial("H5", "").force(1),
        imperial("H7", ""),
    ]);
    assert_eq!(scene.roll(15).options(), [Command::Pick(scene.id("H5")), Command::Pass]);
    scene.pick("H5").pass().activate("H5").play(Command::ForceMove).play(Command::ForceMove);
    assert_eq!(
        (scene.unit("H5").force, scene.ruling(Command::ForceMove)),
        (3, "refuse-force-spent")
    );
}

#[test]
fn block_is_for_melee_attacks_and_deflect_for_the_others() {
    for (attacker, power, is_offered) in [
        ("Melee Attack", "Lightsaber Block", true),
        ("", "Lightsaber Block", false),
        ("", "Lightsaber Deflect", true),
        ("Melee Attack", "Lightsaber Deflect", false),
    ] {
        let mut scene = shot(&[rebel("A1", attacker), imperial("B1", power).force(1)]);
        if scene.roll(15).asks() == "prompt-block" {
            scene.pick("B1").roll(11);
        }
        let expected = if is_offered { ([50], 0) } else { ([40], 1) };
        assert_eq!(
            (scene.hit_points(["B1"]), scene.unit("B1").force),
            expected,
            "{attacker}, {power}"
        );
    }
}

#[test]
fn a_riposte_answers_a_melee_hit() {
    let figures = |attacker| [rebel("A1", attacker), imperial("B1", "Lightsaber Riposte").force(1)];
    let mut scene = shot(&figures("Melee Attack"));
    scene.roll(15).pick("A1").roll(15);
    assert_eq!((scene.hit_points(["A1", "B1"]), scene.unit("B1").force), ([40, 40], 0));
    assert_eq!(shot(&figures("")).roll(15).asks(), "prompt-act");
}

#[test]
fn precision_adds_to_one_attack_and_rage_to_all_of_the_turn() {
    for (power, second) in [(LightsaberPrecision, 10), (SithRage, 20)] {
        let mut scene = jedi(&format!("Double Attack; {}", power.name()), 1);
        assert_eq!(scene.attack("H1").numbers().2, 10);
        assert_eq!(scene.invoke(power, "").numbers().2, 20);
        assert_eq!(scene.roll(2).attack("H1").numbers().2, second);
        assert_eq!(scene.roll(2).unit("A1").gained, []);
    }
}

#[test]
fn use_the_force_makes_one_attack_a_natural_twenty() {
    let mut scene = jedi("Double Attack; Use the Force", 3);
    assert_eq!(
        (scene.attack("H1").invoke(UseTheForce, "").hit_points(["H1"]), scene.unit("A1").force),
        ([30], 0)
    );
    assert_eq!(scene.attack("H1").asks(), "prompt-attack");
}

#[test]
fn knight_speed_and_master_speed_add_squares() {
    let left = |power: coverline::map::AbilityKind| {
        jedi(power.name(), 1).invoke(power, "").squares_before_attack()
    };
    assert_eq!([KnightSpeed, MasterSpeed].map(left), [Some(10), Some(12)]);
}

#[test]
fn a_force_leap_passes_through_enemies_and_provokes_nothing() {
    let mut scene = turn(&[rebel("A1", "Force Leap").force(1), imperial("B1", "")]);
    scene.invoke(ForceLeap, "").go("D1");
    assert_eq!((scene.place_of("A1"), scene.squares_left()), (Some(at("D1")), 9));
}
