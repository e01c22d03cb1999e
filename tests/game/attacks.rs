//! Attack rolls, targets and combined fire.

use coverline::game::{Command, Decision, Die, Source, Stat, UnitId, words};

use crate::scene::*;

fn left_after(die: u8, attacker: Figure, target: Figure) -> u16 {
    shot(&[attacker, target]).roll(die).hit_points(["H1"])[0]
}

#[test]
fn an_attack_hits_when_it_reaches_the_defense() {
    assert_eq!([9, 10].map(|die| left_after(die, rebel("A1", ""), imperial("H1", ""))), [50, 40]);
    let forecast = shot(&[rebel("A1", ""), imperial("H1", "")]).odds();
    assert_eq!((forecast.roll_needed(), forecast.odds()), (10, 55));
}

#[test]
fn a_natural_1_misses_and_a_natural_20_hits() {
    assert_eq!(
        left_after(1, rebel("A1", "").with(|card| card.attack = 30), imperial("H1", "")),
        50
    );
    assert_eq!(
        left_after(20, rebel("A1", ""), imperial("H1", "").with(|card| card.defense = 40)),
        30
    );
}

#[test]
fn a_critical_doubles_the_printed_damage_only_and_not_against_droids() {
    let left = ["", "Droid", "Cyborg"]
        .map(|target| left_after(20, rebel("A1", "Deadeye"), imperial("H1", target)));
    assert_eq!(left, [20, 30, 20]);
}

/// An attacker, its target at H1, and an ally that gives the target cover.
fn screened(attacker: &str, target: &str) -> [Figure; 4] {
    [rebel("A1", attacker), imperial("H1", target), rebel("G1", ""), rebel("G2", "")]
}

#[test]
fn cover_adds_four_and_is_shown_with_its_source() {
    let forecast = shot(&screened("", "")).odds();
    let cover =
        forecast.modifiers.iter().find(|modifier| modifier.source == Source::Cover).unwrap();
    assert_eq!((cover.stat, cover.amount, forecast.defense()), (Stat::Defense, 4, 19));
    assert_eq!(shot(&screened("", "Advantageous Cover")).numbers().1, 23);
    assert_eq!(shot(&[rebel("A1", ""), imperial("H1", "Advantageous Cover")]).numbers().1, 15);
    assert_eq!(shot(&screened("Sniper", "")).numbers().1, 15);
}

#[test]
fn an_illegal_target_is_refused_with_the_rule() {
    let with_a_nearer_enemy =
        |attacker| turn(&[screened(attacker, "").as_slice(), &[imperial("A4", "")]].concat());
    let scene = with_a_nearer_enemy("");
    let refusal = scene.check(&Command::Attack(scene.id("H1"))).unwrap_err();
    let refusal = words::refusal(&scene, &refusal).to_string();
    assert!(
        refusal.contains("A4 is nearer") && refusal.contains("only if it is the nearest"),
        "{refusal}"
    );
    assert_eq!(scene.on_attack("G1"), "refuse-not-enemy");
    assert_eq!(with_a_nearer_enemy("Accurate Shot").on_attack("H1"), "accepted");
    assert_eq!(with_a_nearer_enemy("Melee Attack").on_attack("A4"), "refuse-because");
}

#[test]
fn stealth_and_cloaked_hide_a_figure_but_its_a_trap_takes_stealth_away() {
    assert_eq!(turn(&screened("", "Stealth")).on_attack("H1"), "refuse-because");
    assert_eq!(turn(&screened("Accurate Shot", "Cloaked")).on_attack("H1"), "refuse-because");
    let with_a_trap = |trap| {
        turn(&[screened("", "Stealth").as_slice(), &[rebel(trap, "It's a Trap!")]].concat())
            .on_attack("H1")
    };
    assert_eq!([with_a_trap("H7"), with_a_trap("H8")], ["accepted", "refuse-because"]);
}

#[test]
fn combined_fire_adds_four_and_activates_the_helper_without_using_up_the_phase() {
    let mut scene = shot(&[rebel("A1", ""), imperial("H1", ""), rebel("A2", ""), rebel("A3", "")]);
    let helper = Command::Combine(scene.id("A2"));
    assert_eq!(scene.play(helper.clone()).numbers().0, 9);
    assert_eq!(scene.play(helper.clone()).numbers().0, 5);
    scene.play(helper).roll(6).pass();
    assert_eq!(scene.hit_points(["H1"]), [40]);
    assert_eq!(scene.options(), [Command::Activate(scene.id("A3"))]);
}

#[test]
fn only_ready_shooters_that_see_the_target_may_combine_fire() {
    let unarmed = rebel("A3", "").with(|card| card.damage = 0);
    let figures = [
        rebel("A5", ""),
        rebel("A1", ""),
        imperial("D1", ""),
        rebel("A2", "Melee Attack"),
        unarmed,
        rebel("H1", ""),
        rebel("A4", ""),
    ];
    let mut scene = turn_on(&map(DOORWAY), &figures);
    scene.pass().activate("A1").attack("D1");
    assert_eq!(scene.options(), [Command::Combine(scene.id("A4"))]);
    assert_eq!(
        shot(&[rebel("A1", "Melee Attack"), imperial("B1", ""), rebel("A4", "")]).options(),
        []
    );
}

#[test]
fn a_mounted_weapon_combines_only_with_its_like_or_an_adjacent_gunner() {
    let scene = shot(&[
        rebel("A1", "Mounted Weapon"),
        imperial("H1", ""),
        rebel("A2", "Gunner"),
        rebel("A4", "Gunner"),
        rebel("A5", "Mounted Weapon"),
        rebel("B2", ""),
    ]);
    assert_eq!(scene.options(), ["A2", "A5"].map(|start| Command::Combine(scene.id(start))));
}

#[test]
fn a_figure_with_damage_0_is_offered_no_attack_unless_something_adds_to_it() {
    let scene = turn(&[rebel("A1", "").damage(0), imperial("H1", "")]);
    assert_eq!(scene.ruling(Command::Attack(scene.id("H1"))), "refuse-harmless");
    assert_eq!((scene.options(), scene.squares_before_attack()), (vec![Command::Pass], None));
    let scene = turn(&[rebel("A1", "Cunning Attack").damage(0), imperial("H1", "")]);
    assert_eq!(scene.ruling(Command::Attack(scene.id("H1"))), "accepted");
}

#[test]
fn the_attacks_of_a_turn_or_a_power_are_counted() {
    let count = |scene: &Scene| match scene.decision() {
        Decision::Roll(Die::Attack(attack)) => scene.attack_count(attack),
        other => panic!("{other:?}"),
    };
    let figures = [rebel("A1", "Twin Attack; Double Attack"), imperial("H1", "")];
    let mut scene = shot(&figures);
    assert_eq!([count(&scene), count(scene.roll(2))], [(1, 4), (2, 4)]);
    assert_eq!([count(scene.roll(2).attack("H1")), count(scene.roll(2))], [(3, 4), (4, 4)]);
    assert_eq!(count(turn(&figures).play(Command::move_to(at("B1"))).attack("H1")), (1, 2));
    let mut scene = turn(&[rebel("A1", "Lightsaber Assault").force(1), imperial("B1", "")]);
    assert_eq!(
        [
            count(scene.uses("Lightsaber Assault", "B1")),
            count(scene.roll(2).play(Command::Pick(UnitId(1))))
        ],
        [(1, 2), (2, 2)]
    );
}
