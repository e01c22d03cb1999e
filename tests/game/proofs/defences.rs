//! What keeps a figure from being targeted, hurt or defeated, and its answers.

use coverline::ability::AbilityKind::{self, ForceGrip, JediMindTrick};
use coverline::game::Command;

use crate::scene::*;

/// The target's Hit Points after a failed save and after a made one.
fn by_save(attacker: Figure, target: Figure, needs: u8) -> [u16; 2] {
    let (start, figures) = (target.start, [attacker, target]);
    [needs - 1, needs].map(|save| hit(&figures).roll(save).hit_points([start])[0])
}

/// The same with a power, for a target that has just the points for it.
fn by_power(attacker: &str, it: &str, force: u16) -> [[u16; 2]; 2] {
    let figures = [rebel("A1", attacker), imperial("B1", it).force(force)];
    [10, 11].map(|save| hit(&figures).pick("B1").roll(save).hit_points(["A1", "B1"]))
}

/// A target at H1 with cover from a nearer enemy, or from an ally of the attacker.
fn screened(
    attacker: &str,
    target: &str,
    screen: fn(&'static str, &str) -> Figure,
) -> &'static str {
    turn(&[rebel("A1", attacker), imperial("H1", target), screen("D1", "")]).on_attack("H1")
}

fn is_guarded(it: &str, ward: Figure) -> [bool; 2] {
    [ward, imperial("H1", "Unique")]
        .map(|ward| hit(&[rebel("A1", ""), ward, imperial("I1", it)]).asks() == "prompt-bodyguard")
}

fn mourning(it: &str) -> Scene {
    hit(&[rebel("A1", ""), imperial("B1", "Unique").frail(), imperial("A2", it), rebel("A3", "")])
}

fn gains(it: &str, kind: AbilityKind) -> bool {
    let scene = mourning(it);
    scene.has(scene.id("A2"), kind)
}

proofs! {
    stealth_hides_in_cover_beyond_six: ["Stealth", "Cloaked"] => "refuse-because", |it| screened("", it, rebel);
    an_accurate_shot_need_not_be_at_the_nearest: ["Accurate Shot"] => "accepted", |it| screened(it, "", imperial);
    a_trap_takes_stealth_away: ["It's a Trap!"] => "accepted",
        |it| turn(&[rebel("A1", ""), imperial("H1", "Stealth"), rebel("D1", it)]).on_attack("H1");
    a_melee_attack_is_for_the_adjacent: ["Melee Attack"] => "refuse-because",
        |it| turn(&[rebel("A1", it), imperial("C1", "")]).on_attack("C1");
    melee_reach_stretches_that: ["Melee Reach 2"] => "accepted",
        |it| turn(&[rebel("A1", it).and("Melee Attack"), imperial("C1", "")]).on_attack("C1");
    a_diplomat_is_neither_target_nor_nearest_while_another_is_seen: ["Diplomat"] => ["refuse-shielded", "accepted", "accepted"], |it| {
        let scene = turn(&[rebel("A1", ""), imperial("B1", it), imperial("H1", "")]);
        [scene.on_attack("B1"), scene.on_attack("H1"), turn(&[rebel("A1", ""), imperial("B1", it)]).on_attack("B1")]
    };
    the_invisible_are_targets_only_when_adjacent: ["Invisibility"] => ["accepted", "refuse-shielded"],
        |it| ["B1", "C1"].map(|at| turn(&[rebel("A1", ""), imperial(at, it)]).on_attack(at));
    order_66_spares_who_gave_it: ["Execute Order 66"] => ["refuse-shielded", "accepted"],
        |it| ["Order 66", ""].map(|kind| turn(&[rebel("A1", kind), imperial("H1", it)]).on_attack("H1"));
    pheromones_may_cost_the_living_their_attack: ["Pheromones", "Pheremones"] => ["prompt-act", "prompt-attack"],
        |it| [10, 11].map(|save| shot(&[rebel("A1", ""), imperial("G1", it)]).roll(save).asks());

    some_save_against_a_distant_enemy: ["Evade", "Soresu Style", "Soresu Style Mastery"] => [40, 50],
        |it| by_save(rebel("A1", ""), imperial("H1", it), 11);
    some_save_against_a_melee_attack: ["Parry", "Makashi Style Mastery", "Soresu Style Mastery"] => [40, 50],
        |it| by_save(rebel("A1", "Melee Attack"), imperial("B1", it), 11);
    makashi_can_not_be_answered: ["Makashi Style Mastery"] => "prompt-act",
        |it| hit(&[rebel("A1", it).and("Melee Attack"), imperial("B1", "Djem So Style")]).asks();
    some_take_ten_off_on_a_save: ["Shields 1", "Dark Armor"] => [20, 30], |it| by_save(rebel("A1", "").damage(30), imperial("H1", it), 11);
    dark_armor_is_useless_against_a_lightsaber: ["Dark Armor"] => ["prompt-act", "prompt-save"],
        |it| ["Lightsaber", ""].map(|kind| hit(&[rebel("A1", kind), imperial("B1", it)]).asks());
    crab_armor_has_its_own_save_even_against_one: ["Vonduun Crab Armor 6"] => [30, 40],
        |it| by_save(rebel("A1", "Lightsaber"), imperial("B1", it), 6);
    some_always_take_ten_off_a_melee_attack: ["Damage Reduction 10", "Teräs Käsi Style", "Teras Kesai Style"] => [40],
        |it| hit(&[rebel("A1", "Melee Attack").damage(20), imperial("B1", it)]).hit_points(["B1"]);
    shielding_turns_a_shot_back: ["Molecular Shielding", "Energy Shield"] => [[40, 50], [50, 40]],
        |it| [10, 11].map(|save| hit(&[rebel("A1", ""), imperial("H1", it)]).roll(save).hit_points(["A1", "H1"]));
    an_energy_shield_covers_the_adjacent: ["Energy Shield"] => [40, 50],
        |it| hit(&[rebel("A1", ""), imperial("H1", ""), imperial("I1", it)]).roll(10).hit_points(["A1", "H1"]);
    avoid_defeat_takes_two_saves: ["Avoid Defeat"] => [[0], [10]],
        |it| [10, 11].map(|save| hit(&[rebel("A1", "").damage(90), imperial("H1", it)]).roll(11).roll(save).hit_points(["H1"]));
    life_support_gives_that_to_the_adjacent: ["Emergency Life Support"] => [10],
        |it| hit(&[rebel("A1", "").damage(90), imperial("H1", ""), imperial("I1", it)]).roll(11).roll(11).hit_points(["H1"]);
    regeneration_mends_at_the_turns_end: ["Regeneration 10"] => [30],
        |it| turn(&[rebel("A1", it), imperial("H1", "")]).wound("A1", 20).pass().hit_points(["A1"]);

    a_bodyguard_takes_the_damage: ["Bodyguard"] => [50, 40],
        |it| hit(&[rebel("A1", ""), imperial("H1", ""), imperial("I1", it)]).pick("I1").hit_points(["H1", "I1"]);
    a_jedi_bodyguard_guards_force_users: ["Jedi Bodyguard"] => [true, false], |it| is_guarded(it, imperial("H1", "").force(1));
    some_guard_the_emperor: ["Emperor's Bodyguard", "Palpatine's Bodyguard"] => [true, false],
        |it| is_guarded(it, imperial("H1", "Unique").named("Chancellor Palpatine"));
    one_guards_thrawn: ["Thrawn's Bodyguard"] => [true, false], |it| is_guarded(it, imperial("H1", "Unique").named("Thrawn"));
    one_guards_xizor: ["Xizor's Bodyguard"] => [true, false], |it| is_guarded(it, imperial("H1", "Unique").named("Xizor"));
    a_decoy_draws_the_fire: ["Draw Fire", "Droid Defender"] => [50, 40], |it| {
        shot(&[rebel("A1", ""), imperial("F1", "Droid"), imperial("D4", it)]).pick("D4").roll(10).roll(15).hit_points(["F1", "D4"])
    };
    a_droid_defender_draws_it_for_droids_only: ["Droid Defender"] => ["prompt-draw-fire", "prompt-attack"],
        |it| ["Droid", ""].map(|kind| shot(&[rebel("A1", ""), imperial("F1", kind), imperial("D4", it)]).asks());
    a_droid_mark_makes_decoys_of_droids: ["Droid Mark"] => "prompt-draw-fire",
        |it| shot(&[rebel("A1", ""), imperial("F1", it), imperial("D4", "Droid")]).asks();

    djem_so_answers_a_melee_hit_on_a_save: ["Djem So Style"] => ([40, 40], "prompt-act"), |it| {
        let mut scene = hit(&[rebel("A1", "Melee Attack"), imperial("B1", it)]);
        (scene.pick("A1").clone().roll(11).roll(15).hit_points(["A1", "B1"]), scene.roll(10).asks())
    };
    its_mastery_answers_harder: ["Djem So Style Mastery"] => 20,
        |it| hit(&[rebel("A1", "Melee Attack"), imperial("B1", it)]).pick("A1").roll(11).numbers().2;
    a_riposte_answers_for_a_point: ["Lightsaber Riposte"] => [40, 40],
        |it| hit(&[rebel("A1", "Melee Attack"), imperial("B1", it).force(1)]).pick("A1").roll(15).hit_points(["A1", "B1"]);
    a_cortosis_gauntlet_spoils_a_lightsaber_for_good: ["Cortosis Gauntlet 18"] => [30, 10], |it| {
        let figures = [rebel("A1", "Melee Attack; Lightsaber; Double Attack").damage(20), imperial("B1", it).and("Lightsaber Block").force(1)];
        [17, 18].map(|save| hit(&figures).pick("B1").roll(save).attack("B1").numbers().2)
    };
    an_impulsive_shot_avenges_the_unique: ["Impulsive Shot"] => [40], |it| mourning(it).pick("A1").roll(15).hit_points(["A1"]);
    an_impulsive_sweep_strikes_all_round: ["Impulsive Sweep"] => [40, 40],
        |it| mourning(it).pick("A2").pass().roll(15).roll(15).hit_points(["A1", "A3"]);
    grief_brings_force_renewal: ["Impulsive Force Renewal"] => 1,
        |it| mourning(it).pass().activate("A3").pass().activate("A2").unit("A2").force;
    grief_brings_savagery: ["Impulsive Savagery"] => true, |it| gains(it, AbilityKind::Savage);
    grief_makes_a_jedi_hunter: ["Impulsive Jedi Hunter"] => true, |it| gains(it, AbilityKind::JediHunter);
    grief_brings_momentum: ["Impulsive Momentum"] => true, |it| gains(it, AbilityKind::Momentum);
    grief_brings_twin_attack: ["Impulsive Twin Attack"] => true, |it| gains(it, AbilityKind::TwinAttack);
    a_final_shot_comes_before_the_fall: ["Final Shot"] => ([40], None), |it| {
        let mut scene = hit(&[rebel("A1", ""), imperial("H1", it).frail()]);
        (scene.pick("A1").roll(15).hit_points(["A1"]), scene.place_of("H1"))
    };
    self_destruct_hurts_the_adjacent: ["Self-Destruct 20"] => [30], |it| hit(&[rebel("A1", ""), imperial("B1", it).frail()]).hit_points(["A1"]);
    the_empathic_feel_a_force_users_fall: ["Force Empathic 10"] => [[40], [50]],
        |it| [1, 0].map(|force| hit(&[rebel("A1", ""), imperial("H1", "").force(force).frail(), imperial("T9", it)]).hit_points(["T9"]));
    mines_hurt_an_enemy_that_comes_adjacent: ["Mines 20"] => [[30], [50]],
        |it| [10, 11].map(|save| turn(&[rebel("A1", ""), imperial("E1", it)]).go("D1").roll(save).hit_points(["A1"]));

    some_powers_stop_a_melee_attack: ["Lightsaber Block", "Lightsaber Defense"] => [[50, 40], [50, 50]], |it| by_power("Melee Attack", it, 1);
    some_powers_stop_a_shot: ["Lightsaber Deflect", "Lightsaber Defense"] => [[50, 40], [50, 50]], |it| by_power("", it, 1);
    an_illusion_is_for_the_attacker_to_save_against: ["Illusion"] => [[50, 50], [50, 40]], |it| by_power("", it, 1);
    a_reflected_shot_may_hurt_the_attacker: ["Lightsaber Reflect"] => [40, 50],
        |it| hit(&[rebel("A1", ""), imperial("H1", it).force(2)]).pick("H1").roll(11).roll(10).hit_points(["A1", "H1"]);
    absorbed_energy_heals: ["Absorb Energy"] => [30],
        |it| shot(&[rebel("A1", ""), imperial("H1", it).force(2)]).wound("H1", 20).roll(15).pick("H1").roll(11).hit_points(["H1"]);
    a_force_bubble_takes_twenty_off: ["Force Bubble"] => [40],
        |it| hit(&[rebel("A1", "").damage(30), imperial("H1", it).force(1)]).pick("H1").hit_points(["H1"]);
    eternal_hatred_comes_back_whole: ["Eternal Hatred"] => [[0], [50]],
        |it| [5, 6].map(|save| hit(&[rebel("A1", "").damage(90), imperial("H1", it).force(2)]).pick("H1").roll(save).hit_points(["H1"]));
    force_alter_makes_an_enemy_reroll_once: ["Force Alter"] => ([50], "prompt-act"), |it| {
        let mut scene = hit(&[rebel("A1", "").force(1), imperial("H1", ""), imperial("A7", it).force(1)]);
        (scene.pick("A7").roll(2).hit_points(["H1"]), scene.asks())
    };
    some_cancel_a_power_that_is_paid_for: ["Force Defense", "Force Absorb"] => ([50], 0), |it| {
        let mut scene = turn(&[rebel("A1", "Force Grip").force(1), imperial("B1", it).force(3)]);
        (scene.invoke(ForceGrip, "B1").pick("B1").hit_points(["B1"]), scene.unit("A1").force)
    };
    a_cancel_can_be_cancelled_and_so_can_a_longer_move: ["Force Defense"] => [12, 14], |it| {
        let figures = [rebel("A1", it).and("Master of the Force 2").force(4), imperial("G1", it).force(3)];
        let mut scene = turn(&figures);
        scene.play(Command::ForceMove).pick("G1");
        [scene.clone().pass().squares_left(), scene.pick("A1").squares_left()]
    };
    force_immunity_stops_powers_rerolls_and_answers: ["Force Immunity"] => ["refuse-shielded", "prompt-act", "prompt-act"], |it| {
        let mut scene = turn(&[rebel("A1", "Force Grip").force(2), imperial("H1", it)]);
        let answer = hit(&[rebel("A1", it), imperial("H1", "Lightsaber Deflect").force(1)]).asks();
        [scene.on_use(ForceGrip, "H1"), scene.attack("H1").roll(2).asks(), answer]
    };
    ysalamiri_stop_all_force_within_six: ["Ysalamiri"] => ["refuse-forbidden", "refuse-shielded", "accepted"], |it| {
        ["A7", "H7", "T9"].map(|at| turn(&[rebel("A1", "Force Grip").force(1), imperial("H1", ""), rebel(at, it)]).on_use(ForceGrip, "H1"))
    };
    the_strong_willed_ignore_a_mind_trick: ["Strong-Willed"] => "refuse-shielded",
        |it| turn(&[rebel("A1", "Jedi Mind Trick").force(1), imperial("B1", it)]).on_use(JediMindTrick, "B1");
}
