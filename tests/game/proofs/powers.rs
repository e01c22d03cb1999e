//! Force points, and the powers that a figure uses on its own turn.

use coverline::ability::AbilityKind::ForceGrip;
use coverline::game::Command;
use coverline::grid::Square;

use crate::scene::*;

fn jedi(it: &str, others: &[Figure]) -> Scene {
    turn(&[&[rebel("A1", it).force(5)], others].concat())
}

fn sturdy(start: &'static str) -> Figure {
    imperial(start, "").with(|card| card.hit_points = 100)
}

/// The damage to a target at range 3, the points paid, and whether one at range 7 is in range.
fn bolt(it: &str) -> (u16, u16, bool) {
    let mut scene = jedi(it, &[sturdy("D1"), sturdy("A8")]);
    let reaches = scene.on_using(it, "A8") == "accepted";
    scene.uses(it, "D1");
    (100 - scene.unit("D1").hit_points, 5 - scene.unit("A1").force, reaches)
}

/// Where a push down a corridor leaves its target at C1, with its Hit Points.
fn pushed(it: &str, target: &str) -> (Option<Square>, u16) {
    let figures = [rebel("A1", it).force(5), sturdy("C1")];
    let mut scene = turn_on(&map("walls = [[[0, 1], [30, 1]]]"), &figures);
    scene.uses(it, target);
    (scene.place_of("C1"), scene.unit("C1").hit_points)
}

/// Whether a power's target is spent after each save.
fn is_spent(it: &str, target: &str, saves: [u8; 2]) -> [bool; 2] {
    let figures = [rebel("A1", it).force(5), sturdy("C1"), rebel("T9", "")];
    let scene = turn_on(&map("walls = [[[0, 1], [30, 1]]]"), &figures);
    saves.map(|save| scene.clone().uses(it, target).roll(save).unit("C1").activated)
}

/// The damage to enemies at ranges 1, 2, 6 and 7.
fn all_round(it: &str) -> [u16; 4] {
    let starts = ["B1", "A3", "G1", "A8"];
    jedi(it, &starts.map(sturdy)).uses(it, "").hit_points(starts).map(|left| 100 - left)
}

/// The hits on two enemies beside one another, if every attack hits.
fn hits(mut scene: Scene, starts: [&str; 2]) -> [u16; 2] {
    loop {
        match scene.asks() {
            "prompt-attack" => scene.roll(19),
            "prompt-order" => scene.pass(),
            _ => return scene.hit_points(starts).map(|left| (100 - left) / 10),
        };
    }
}

fn thrown(it: &str) -> [u16; 2] {
    let armoured = |start| sturdy(start).and("Damage Reduction 10");
    hits(
        jedi(&format!("{it}; Melee Attack"), &[armoured("G1"), armoured("H1")])
            .uses(it, "G1")
            .clone(),
        ["G1", "H1"],
    )
}

fn swept(it: &str) -> [u16; 2] {
    hits(jedi(it, &[sturdy("B1"), sturdy("A2")]).uses(it, "").clone(), ["B1", "A2"])
}

fn corrupted(it: &str) -> [u16; 3] {
    let mut scene = jedi(it, &[sturdy("D1")]);
    let at_once = scene.uses(it, "D1").unit("D1").hit_points;
    let next = scene.pass().activate("D1").roll(10).unit("D1").hit_points;
    scene.pass().initiative().activate("A1").pass().activate("D1").roll(11).pass();
    assert_eq!(scene.initiative().activate("A1").pass().activate("D1").asks(), "prompt-act");
    [at_once, next, scene.unit("D1").hit_points]
}

proofs! {
    force_renewal_adds_at_each_activation: ["Force Renewal 2"] => 7, |it| jedi(it, &[sturdy("H1")]).unit("A1").force;
    a_master_spends_twice: ["Master of the Force 2"] => "accepted",
        |it| jedi(it, &[sturdy("H1")]).play(Command::ForceMove).ruling(Command::ForceMove);
    the_emperors_hand_spends_his_too: ["Hand of the Emperor"] => "accepted", |it| {
        jedi(it, &[sturdy("H1"), rebel("A5", "Unique").named("Emperor Zog").force(1)]).play(Command::ForceMove).ruling(Command::ForceMove)
    };
    an_ascetic_spends_on_powers_only: ["Force Ascetic"] => ["refuse-forbidden", "accepted", "prompt-act"], |it| {
        let mut scene = jedi(&format!("{it}; Force Grip"), &[sturdy("H1")]);
        [scene.ruling(Command::ForceMove), scene.on_use(ForceGrip, "H1"), scene.attack("H1").roll(2).asks()]
    };
    a_force_spirit_leaves_its_points: ["Force Spirit 4"] => 5,
        |it| hit(&[rebel("A1", ""), imperial("H1", it).frail(), imperial("H5", "").force(1)]).pick("H5").unit("H5").force;
    a_dark_spirit_drains_its_enemies: ["Dark Force Spirit 1"] => 2, |it| {
        hit(&[rebel("A1", ""), imperial("H1", it).frail(), rebel("A5", "").force(3), sturdy("T9")]).pass().activate("A5").unit("A5").force
    };
    a_severed_figure_spends_nothing: ["Sever Force"] => "refuse-forbidden",
        |it| jedi(it, &[sturdy("B1").force(3)]).uses(it, "B1").activate("B1").ruling(Command::ForceMove);

    a_grip_hurts_at_any_range: ["Force Grip", "Force Grip 1"] => (10, 1, true), bolt;
    a_harder_grip: ["Force Grip 2", "Sith Grip"] => (20, 2, true), bolt;
    the_hardest_grip: ["Force Grip 4"] => (40, 4, true), bolt;
    the_least_lightning: ["Force Lightning 1"] => (20, 1, false), bolt;
    lightning_of_thirty: ["Force Lightning 2", "Sith Lightning 30"] => (30, 2, false), bolt;
    lightning_of_forty: ["Force Lightning 3"] => (40, 3, false), bolt;
    lightning_of_fifty: ["Force Lightning 4"] => (50, 4, false), bolt;
    lightning_of_sixty: ["Force Lightning 5"] => (60, 5, false), bolt;
    some_lightning_leaps_to_two_more: ["Force Lightning 2", "Force Lightning 3", "Force Lightning 5"] => "prompt-arc",
        |it| jedi(it, &["C1", "D1", "D2", "C2"].map(sturdy)).uses(it, "C1").asks();
    some_take_their_targets_turn: ["Force Lightning 3", "Force Stun", "Jedi Mind Trick"] => [true, false], |it| is_spent(it, "C1", [10, 11]);
    some_need_sixteen_against_that: ["Force Lightning 4", "Force Lightning 5", "Force Push 5"] => [true, false], |it| is_spent(it, "C1", [15, 16]);
    some_take_every_turn_nearby: ["Sith Sorcery", "Shockwave", "Force Repulse 3"] => [true, false], |it| is_spent(it, "", [10, 11]);
    the_greatest_repulse_needs_sixteen: ["Force Repulse 5"] => [true, false], |it| is_spent(it, "", [15, 16]);
    a_stun_leaves_the_attack: ["Force Stun", "Jedi Mind Trick"] => "accepted",
        |it| jedi(it, &[sturdy("C1")]).uses(it, "C1").roll(10).on_attack("C1");
    a_tricked_figure_makes_no_attack_of_opportunity: ["Jedi Mind Trick"] => Some(at("A5")),
        |it| jedi(it, &[sturdy("B1")]).uses(it, "B1").roll(10).go("A5").place_of("A1");
    a_storm_strikes_the_adjacent: ["Force Storm"] => [20, 0, 0, 0], all_round;
    a_greater_storm_strikes_within_two: ["Force Storm 2"] => [20, 20, 0, 0], all_round;
    a_burst_strikes_within_six: ["Force Burst"] => [10, 10, 10, 0], all_round;
    a_whole_turn_allows_no_move: ["Force Burst"] => ["refuse-whole-turn", "prompt-activate"],
        |it| [jedi(it, &[sturdy("D1")]).go("B1").on_using(it, ""), jedi(it, &[sturdy("D1")]).uses(it, "").asks()];
    the_force_is_unleashed_after_a_force_users_fall: ["Unleash the Force 60"] => ("refuse-power-moment", [40, 70]), |it| {
        let mut scene = jedi(it, &[sturdy("C1"), sturdy("A4"), rebel("T9", "").force(1)]);
        (scene.on_using(it, ""), scene.wound("T9", 0).uses(it, "").roll(10).roll(11).hit_points(["C1", "A4"]))
    };
    a_force_strike_is_for_droids: ["Force Strike"] => ("refuse-unsuited", [20]), |it| {
        let mut scene = jedi(it, &[sturdy("C1"), imperial("G1", "Droid")]);
        (scene.on_using(it, "C1"), scene.uses(it, "G1").hit_points(["G1"]))
    };
    corruption_goes_on_until_a_save: ["Force Corruption 2"] => [80, 60, 60], corrupted;
    so_does_the_lesser: ["Force Corruption 1"] => [90, 80, 80], corrupted;
    drained_life_goes_to_the_user: ["Drain Life 10"] => [30, 90],
        |it| jedi(it, &[sturdy("D1")]).wound("A1", 20).uses(it, "D1").roll(10).hit_points(["A1", "D1"]);

    a_push_of_one: ["Force Push 1"] => (Some(at("D1")), 90), |it| pushed(it, "C1");
    a_push_of_two: ["Force Push 2"] => (Some(at("E1")), 80), |it| pushed(it, "C1");
    a_push_of_three: ["Force Push 3"] => (Some(at("F1")), 70), |it| pushed(it, "C1");
    a_push_of_four: ["Force Push 4"] => (Some(at("G1")), 60), |it| pushed(it, "C1");
    a_push_of_five: ["Force Push 5"] => (Some(at("H1")), 50), |it| pushed(it, "C1");
    a_repulse_out_to_three: ["Force Repulse 2"] => (Some(at("D1")), 80), |it| pushed(it, "");
    a_repulse_out_to_four: ["Force Repulse 3"] => (Some(at("E1")), 70), |it| pushed(it, "");
    a_repulse_out_to_six: ["Force Repulse 5"] => (Some(at("G1")), 50), |it| pushed(it, "");
    the_user_picks_the_way_of_a_push: ["Force Push 2"] => ["E1", "D2", "C3"].map(at).to_vec(), |it| {
        let mut scene = jedi(it, &[sturdy("C1")]);
        scene.uses(it, "C1");
        scene.places(scene.id("C1"))
    };
    a_push_stops_at_a_figure_and_the_farthest_goes_first: ["Force Push 3"] => ["D1", "E1"].map(|name| Some(at(name))), |it| {
        let figures = [rebel("A1", it).force(5), sturdy("C1"), sturdy("D1"), rebel("F1", "")];
        let mut scene = turn_on(&map("walls = [[[0, 1], [30, 1]]]"), &figures);
        scene.uses(it, "C1");
        ["C1", "D1"].map(|start| scene.place_of(start))
    };
    an_emplacement_is_not_pushed_and_does_not_move: ["Emplacement"] => (Some(at("C1")), "refuse-immobile"), |it| {
        let mut scene = jedi("Force Push 2", &[imperial("C1", it)]);
        (scene.uses("Force Push 2", "C1").place_of("C1"), scene.pass().activate("C1").on_move("D1"))
    };
    levitation_puts_an_ally_within_six: ["Levitation 1"] => (Some(at("G1")), "refuse-not-there"), |it| {
        let mut scene = jedi(it, &[rebel("A7", ""), sturdy("A8")]);
        let too_far = scene.uses(it, "A7").clone().ruling(Command::Place(scene.id("A7"), at("H1")));
        (scene.put("A7", "G1").place_of("A7"), too_far)
    };

    a_throw_cuts_through_armour: ["Lightsaber Throw"] => [1, 0], thrown;
    a_throw_of_two: ["Lightsaber Throw 2"] => [2, 0], thrown;
    a_throw_at_a_crowd: ["Lightsaber Throw 3"] => [1, 1], thrown;
    a_throw_of_two_at_a_crowd: ["Lightsaber Throw 5"] => [2, 2], thrown;
    some_attack_each_enemy_once: ["Lightsaber Sweep", "Blaster Barrage"] => [1, 1], swept;
    a_whirlwind_attacks_each_twice: ["Whirlwind Attack"] => [2, 2], swept;
    an_assault_is_two_attacks_on_the_adjacent: ["Lightsaber Assault"] => ([90, 90], "refuse-not-adjacent"), |it| (
        jedi(it, &[sturdy("B1"), sturdy("A2")]).uses(it, "B1").roll(15).pick("A2").roll(15).hit_points(["B1", "A2"]),
        jedi(it, &[sturdy("C1")]).on_using(it, "C1"),
    );
    some_add_damage_before_the_roll: ["Lightsaber Precision", "Sith Rage"] => 20, |it| jedi(it, &[sturdy("H1")]).attack("H1").uses(it, "").numbers().2;
    using_the_force_is_a_natural_twenty: ["Use the Force"] => [80], |it| jedi(it, &[sturdy("H1")]).attack("H1").uses(it, "").hit_points(["H1"]);
    overwhelming_force_allows_no_defence: ["Overwhelming Force"] => [40], |it| {
        jedi(it, &[imperial("H1", "Evade; Shields 2"), imperial("H2", "Bodyguard; Draw Fire")]).uses(it, "").attack("H1").roll(15).hit_points(["H1"])
    };
    a_dispassionate_killer_may_pay_with_its_life: ["Dispassionate Killer"] => ((9, 15, 30), None), |it| {
        let mut scene = jedi(it, &[sturdy("H1"), rebel("T9", "")]);
        (scene.uses(it, "").attack("H1").numbers(), scene.roll(15).pass().roll(10).place_of("A1"))
    };
    a_force_weapon_lasts: ["Force Weapon"] => 20,
        |it| jedi(it, &[sturdy("H1")]).uses(it, "").pass().next_round("H1").activate("A1").attack("H1").numbers().2;

    knight_speed_adds_four: ["Knight Speed"] => 16, |it| jedi(it, &[sturdy("H1")]).uses(it, "").squares_left();
    master_speed_adds_six: ["Master Speed"] => 18, |it| jedi(it, &[sturdy("H1")]).uses(it, "").squares_left();
    a_leap_passes_an_enemy: ["Force Leap"] => Some(at("D1")), |it| jedi(it, &[sturdy("B1")]).uses(it, "").go("D1").place_of("A1");
    some_mend_their_user: ["Force Heal 20"] => [30], |it| jedi(it, &[sturdy("H1")]).wound("A1", 10).uses(it, "A1").hit_points(["A1"]);
    recovery_takes_the_whole_turn: ["Recovery 20"] => ([30], "prompt-activate"), |it| {
        let mut scene = jedi(it, &[sturdy("H1")]);
        (scene.wound("A1", 10).uses(it, "").hit_points(["A1"]), scene.asks())
    };
    force_sense_takes_stealth_for_the_round: ["Force Sense"] => ["accepted", "refuse-because"], |it| {
        let mut scene = jedi(it, &[imperial("H1", "Stealth"), rebel("D1", "")]);
        let sensed = scene.uses(it, "").on_attack("H1");
        [sensed, scene.pass().activate("D1").pass().next_round("H1").activate("A1").on_attack("H1")]
    };
    a_force_cloak_lasts: ["Force Cloak"] => "refuse-because",
        |it| jedi(it, &[sturdy("H1"), rebel("D1", "")]).uses(it, "").activate("D1").pass().activate("H1").on_attack("A1");
    battle_meditation_helps_allies_and_hinders_enemies: ["Battle Meditation"] => (11, "refuse-forbidden"), |it| {
        let mut scene = jedi(it, &[rebel("A5", ""), rebel("A9", ""), sturdy("H5"), sturdy("H9")]);
        let (ally, enemy) = (Command::Combine(scene.id("A9")), Command::Combine(scene.id("H9")));
        let attack = scene.uses(it, "").pass().activate("A5").attack("H5").play(ally).numbers().0;
        (attack, scene.roll(2).pass().activate("H5").attack("A5").ruling(enemy))
    };
    force_valor_is_a_commander_effect: ["Force Valor"] => [7, 5],
        |it| ["", "Droid"].map(|kind| jedi(it, &[rebel("A5", kind), sturdy("H5")]).uses(it, "").activate("A5").attack("H5").numbers().0);
}
