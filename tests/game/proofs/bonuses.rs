//! Bonuses, auras and combined fire.

use coverline::game::{Command, Override};
use coverline::map::Size;

use crate::scene::*;

type Numbers = (i32, i32, u16);
const PLAIN: Numbers = (5, 15, 10);
const SURER: Numbers = (9, 15, 10);
const HARDER: Numbers = (5, 15, 20);
const MIGHTY: Numbers = (9, 15, 20);

fn against(it: &str, target: Figure) -> Numbers {
    shot(&[rebel("A1", it), target]).numbers()
}

/// Against a plain enemy on each of these squares.
fn at_each<const N: usize>(it: &str, squares: [&'static str; N]) -> [Numbers; N] {
    squares.map(|start| against(it, imperial(start, "")))
}

/// Against an enemy like this, and against a plain one.
fn against_kind(it: &str, target: Figure) -> [Numbers; 2] {
    let plain = imperial(target.start, "");
    [against(it, target), against(it, plain)]
}

/// Against an enemy before and after its activation.
fn by_activation(it: &str) -> [Numbers; 2] {
    let mut scene = shot(&[rebel("A1", it), imperial("H1", "")]);
    let activation = Override::Activated(scene.id("H1"), true);
    [scene.numbers(), scene.overrule(activation).numbers()]
}

/// With `other` on the map too, at range 6 from A1 and then at range 7.
fn near_and_far(attacker: &Figure, other: impl Fn(&'static str) -> Figure) -> [Numbers; 2] {
    ["A7", "A8"].map(|start| shot(&[attacker.clone(), imperial("H1", ""), other(start)]).numbers())
}

/// With three allies of its name, and with two.
fn in_a_squad(it: &str) -> [Numbers; 2] {
    let cubs = ["A1", "A3", "A4", "A5"].map(|start| rebel(start, it).named("Cub"));
    let foes = ["H1", "H3", "H4", "H5"].map(|start| imperial(start, it).named("Pup"));
    [4, 3].map(|count| {
        let mut scene = turn(&[&cubs[..count], &foes[..count]].concat());
        scene.attack("H1").numbers()
    })
}

fn helped(attacker: Figure, helper: Figure, target: &'static str) -> Scene {
    let start = helper.start;
    let mut scene = shot(&[attacker, imperial(target, ""), helper]);
    scene.play(Command::Combine(scene.id(start)));
    scene
}

fn is_reached(follower: Figure, only: &str) -> bool {
    let commander = rebel("A7", "").commanding_all(&format!(
        "who = {{ group = 'followers', only = [{only}] }}; what = [{{ bonus = ['attack', 1] }}]"
    ));
    shot(&[follower, imperial("H1", ""), commander]).numbers().0 == 6
}

proofs! {
    careful_shot_adds_to_attack: ["Careful Shot +4"] => [SURER], |it| at_each(it, ["H1"]);
    deadeye_adds_to_damage: ["Deadeye"] => [HARDER], |it| at_each(it, ["H1"]);
    some_add_damage_against_the_adjacent: ["Mighty Swing", "Lightsaber"] => [HARDER, PLAIN],
        |it| at_each(it, ["B1", "C1"]);
    close_quarters_fighting_is_against_the_adjacent: ["Close-Quarters Fighting"] => [SURER, PLAIN],
        |it| at_each(it, ["B1", "C1"]);
    micro_vision_is_within_six: ["Micro-Vision"] => [SURER, PLAIN], |it| at_each(it, ["G1", "H1"]);
    a_blast_cannon_is_within_six: ["Blast Cannon"] => [HARDER, PLAIN], |it| at_each(it, ["G1", "H1"]);
    ataru_style_wants_one_enemy_within_six: ["Ataru Style", "Ataru Style Mastery"] => [SURER, PLAIN, PLAIN],
        |it| {
            let two = shot(&[rebel("A1", it), imperial("G1", ""), imperial("A7", "")]).numbers();
            [against(it, imperial("G1", "")), against(it, imperial("H1", "")), two]
        };
    ataru_mastery_twins_on_that_condition: ["Ataru Style Mastery"] => ["prompt-attack", "prompt-act"],
        |it| ["G1", "H1"].map(|start| shot(&[rebel("A1", it), imperial(start, "")]).roll(2).asks());
    momentum_follows_a_move: ["Momentum"] => MIGHTY,
        |it| turn(&[rebel("A1", it), imperial("C1", "")]).go("B1").attack("C1").numbers();
    cunning_attack_is_against_the_ready: ["Cunning Attack", "Cunning Attack 10"] => [MIGHTY, PLAIN], by_activation;
    a_greater_cunning_attack: ["Cunning Attack +20"] => [(9, 15, 30), PLAIN], by_activation;
    an_opportunist_waits: ["Opportunist", "Opportunist 10"] => [PLAIN, MIGHTY], by_activation;
    a_greater_opportunist: ["Opportunist 20"] => [PLAIN, (9, 15, 30)], by_activation;
    advantageous_attack_is_against_the_ready: ["Advantageous Attack"] => [HARDER, PLAIN], by_activation;
    deceptive_waits: ["Deceptive"] => [PLAIN, HARDER], by_activation;
    a_bounty_hunter_hunts_the_unique: ["Bounty Hunter +4"] => [SURER, PLAIN],
        |it| against_kind(it, imperial("H1", "Unique"));
    unique_is_what_it_hunts: ["Unique"] => SURER, |it| against("Bounty Hunter +4", imperial("H1", it));
    a_jedi_hunter_hunts_force_users: ["Jedi Hunter"] => [MIGHTY, PLAIN],
        |it| against_kind(it, imperial("H1", "").force(1));
    a_sith_hunter_hunts_that_faction: ["Sith Hunter"] => [MIGHTY, PLAIN],
        |it| against_kind(it, imperial("H1", "").of("Sith"));
    a_mandalorian_hunter_hunts_that_faction: ["Mandalorian Hunter"] => [MIGHTY, PLAIN],
        |it| against_kind(it, imperial("H1", "").of("Mandalorian"));
    an_artillerist_hunts_fliers: ["Artillerist"] => [SURER, PLAIN], |it| against_kind(it, imperial("H1", "Flight"));
    an_ion_gun_hurts_droids: ["Ion Gun +10"] => [HARDER, PLAIN], |it| against_kind(it, imperial("H1", "Droid"));
    droids_and_cyborgs_are_what_it_hurts: ["Droid", "Cyborg"] => HARDER, |it| against("Ion Gun +10", imperial("H1", it));
    absorb_minerals_hurts_the_nonliving: ["Absorb Minerals"] => [HARDER, PLAIN],
        |it| against_kind(it, imperial("H1", "Mounted Weapon"));
    an_electric_shock_hurts_adjacent_droids: ["Electric Shock"] => [HARDER, PLAIN],
        |it| ["B1", "C1"].map(|start| against(it, imperial(start, "Droid")));
    bravado_is_against_the_costlier: ["Bravado"] => [(9, 15, 30), PLAIN],
        |it| against_kind(it, imperial("B1", "").with(|card| card.cost = 11));
    merciless_is_against_half_or_less: ["Merciless 10"] => [HARDER, PLAIN],
        |it| [25, 26].map(|left| shot(&[rebel("A1", it), imperial("H1", "")]).wound("H1", left).numbers());
    a_long_shot_is_at_half_or_less: ["Long Shot 10"] => [MIGHTY, PLAIN],
        |it| [25, 26].map(|left| shot(&[rebel("A1", it), imperial("H1", "")]).wound("A1", left).numbers());
    niman_style_is_above_half: ["Niman Style"] => [(5, 17, 10), (7, 17, 10)],
        |it| [25, 26].map(|left| shot(&[rebel("A1", it), imperial("H1", it)]).wound("A1", left).numbers());
    shii_cho_wants_three_enemies: ["Shii-Cho Style"] => [SURER, PLAIN], |it| ["A7", "A8"].map(|third| {
        shot(&[rebel("A1", it), imperial("G1", ""), imperial("D4", ""), imperial(third, "")]).numbers()
    });
    a_loner_wants_no_ally_near: ["Loner"] => [PLAIN, SURER], |it| near_and_far(&rebel("A1", it), |at| rebel(at, ""));
    the_gregarious_want_one: ["Gregarious"] => [SURER, PLAIN], |it| near_and_far(&rebel("A1", it), |at| rebel(at, ""));
    synergy_wants_the_ally_that_it_names: ["Synergy"] => [[SURER, PLAIN], [PLAIN, PLAIN]], |it| {
        ["Old Cub", "Pup"].map(|name| near_and_far(&rebel("A1", it).given("Cub", &[]), |at| rebel(at, "").named(name)))
    };
    the_protective_avenge_a_wound: ["Protective +10"] => [PLAIN, HARDER], |it| {
        let mut scene = shot(&[rebel("A1", it).given("A7", &[]), imperial("H1", ""), rebel("A7", "")]);
        [scene.numbers(), scene.wound("A7", 40).numbers()]
    };
    squad_assault_wants_three_of_its_name: ["Squad Assault"] => [SURER, PLAIN], in_a_squad;
    so_does_squad_firepower: ["Squad Firepower"] => [HARDER, PLAIN], in_a_squad;
    so_does_squad_cover: ["Squad Cover"] => [(5, 19, 10), PLAIN], in_a_squad;
    a_swarm_counts_its_like_beside_the_target: ["Swarm +2"] => 7,
        |it| shot(&[rebel("A1", it).named("Cub"), imperial("B2", ""), rebel("C3", "").named("Cub")]).numbers().0;
    a_gang_counts_its_members_near_the_target: ["Gang 2"] => 7,
        |it| shot(&[rebel("A1", it), imperial("H1", ""), rebel("H7", "Gang 1"), rebel("H8", "Gang 1"), rebel("H3", "")]).numbers().0;
    crowd_fighting_counts_all_but_the_target: ["Crowd Fighting"] => 9,
        |it| shot(&[rebel("A1", it), imperial("B1", ""), imperial("B2", ""), rebel("A2", "")]).numbers().0;
    quick_reactions_are_for_attacks_of_opportunity: ["Quick Reactions"] => [11, 5], |it| {
        let provoked = turn(&[rebel("A1", ""), imperial("B1", it)]).go("A5").pick("A1").numbers().0;
        [provoked, against(it, imperial("B1", "")).0]
    };
    rend_adds_to_a_second_hit: ["Rend +20"] => 30,
        |it| shot(&[rebel("A1", it).and("Double Attack"), imperial("B1", "")]).roll(15).attack("B1").numbers().2;
    a_programmed_target_is_picked_after_the_setup: ["Programmed Target"] => [9, 5], |it| {
        let figures = [rebel("A1", it), imperial("C1", ""), imperial("H1", "")];
        let mut scene = deployed(&figures);
        // The nearer enemy gives the further one cover.
        scene.pass().pick("H1").initiative().activate("A1");
        ["H1", "C1"].map(|target| scene.clone().attack(target).numbers().0)
    };
    a_duelist_stands_up_to_force_users: ["Lightsaber Duelist"] => [19, 15],
        |it| [1, 0].map(|force| shot(&[rebel("A1", "").force(force), imperial("B1", it)]).numbers().1);
    so_does_lightsaber_resistance: ["Lightsaber Resistance"] => [17, 15],
        |it| [1, 0].map(|force| shot(&[rebel("A1", "").force(force), imperial("B1", it)]).numbers().1);
    advantageous_cover_is_eight: ["Advantageous Cover"] => 23,
        |it| shot(&[rebel("A1", ""), imperial("H1", it), rebel("D1", "")]).numbers().1;
    a_sniper_looks_past_figures: ["Sniper"] => 15,
        |it| shot(&[rebel("A1", it), imperial("H1", ""), rebel("D1", "")]).numbers().1;
    mettle_adds_to_a_reroll_of_an_attack_or_a_save: ["Mettle"] => (9, [50]), |it| {
        let attack = shot(&[rebel("A1", it).force(1), imperial("H1", "")]).roll(2).pick("A1").numbers().0;
        let mut scene = shot(&[rebel("A1", ""), imperial("H1", it).and("Evade").force(1)]);
        (attack, scene.roll(15).roll(2).pick("H1").roll(7).hit_points(["H1"]))
    };

    fire_control_reaches_droids_anywhere: ["Fire Control"] => [9, 5, 5], |it| {
        ["Droid", "Droid; Unique", ""].map(|kind| shot(&[rebel("A1", kind), imperial("H1", ""), rebel("T9", it)]).numbers().0)
    };
    a_doctrine_of_fear_unsettles_enemies: ["Doctrine of Fear"] => [(1, 15, 10), PLAIN],
        |it| near_and_far(&rebel("A1", "Droid"), |at| imperial(at, it));
    traps_lower_an_enemys_defense: ["Traps"] => [11, 15],
        |it| ["H7", "H8"].map(|at| shot(&[rebel("A1", ""), imperial("H1", ""), rebel(at, it)]).numbers().1);
    a_shaper_arms_its_people: ["Shaper +10"] => [HARDER, PLAIN],
        |it| near_and_far(&rebel("A1", "").of("Yuuzhan Vong"), |at| rebel(at, it));
    scarification_arms_the_wounded: ["Scarification +10"] => [PLAIN, HARDER], |it| {
        let mut scene = shot(&[rebel("A1", "").of("Yuuzhan Vong"), imperial("H1", ""), rebel("A7", it)]);
        [scene.numbers(), scene.wound("A1", 40).numbers()]
    };
    a_rangefinder_costs_the_move: ["Rangefinder"] => (9, 0), |it| {
        let mut scene = shot(&[rebel("A1", ""), imperial("H1", ""), rebel("A2", it)]);
        (scene.numbers().0, scene.roll(2).squares_left())
    };
    a_blaster_upgrade_twins_light_shooters: ["Blaster Upgrade"] => ["prompt-attack", "prompt-act"], |it| {
        [10, 20].map(|damage| shot(&[rebel("A1", "").damage(damage), imperial("H1", ""), rebel("A7", it)]).roll(2).asks())
    };
    a_rifle_upgrade_gives_jolt: ["Blaster Rifle Upgrade"] => ["prompt-act", "prompt-save"], |it| {
        [10, 20].map(|damage| shot(&[rebel("A1", "").damage(damage), imperial("H1", ""), rebel("A7", it)]).roll(15).asks())
    };
    empathy_lets_a_savage_take_orders: ["Empathy"] => [6, 5], |it| {
        let commander = rebel("T9", "").commanding("attack = 1");
        ["A7", "A8"].map(|at| shot(&[rebel("A1", "Savage"), imperial("H1", ""), commander.clone(), rebel(at, it)]).numbers().0)
    };

    synchronized_fire_takes_six_from_the_helpers_that_it_names: ["Synchronized Fire"] => [11, 9], |it| {
        ["Cub", "Pup"].map(|name| helped(rebel("A1", it).given("Cub", &[]), rebel("A3", "").named(name), "H1").numbers().0)
    };
    a_spotter_near_the_target_adds_damage: ["Spotter +10"] => [MIGHTY, SURER],
        |it| ["H7", "H8"].map(|at| helped(rebel("A1", ""), rebel(at, it), "H1").numbers());
    a_gunner_helps_a_mounted_weapon: ["Gunner"] => SURER,
        |it| helped(rebel("A1", "Mounted Weapon"), rebel("A2", it), "H1").numbers();
    a_better_gunner_adds_damage_to_that_alone: ["Gunner +10"] => [MIGHTY, SURER],
        |it| ["Mounted Weapon", ""].map(|kind| helped(rebel("A1", kind), rebel("A2", it), "H1").numbers());
    a_mounted_weapon_takes_no_other_help: ["Mounted Weapon"] => [],
        |it| <[Command; 0]>::try_from(shot(&[rebel("A1", it), imperial("H1", ""), rebel("A2", "")]).options()).unwrap();
    flanking_support_lowers_defense_for_the_round: ["Flanking Support"] => [15, 11], |it| {
        let mut scene = helped(rebel("A1", "Double Attack"), rebel("H3", it), "H1");
        [scene.numbers().1, scene.roll(2).attack("H1").numbers().1]
    };

    labels_count_as_part_of_the_name: [
        "Pilot", "Order 66", "Trooper", "Machinery", "Imperial Knight", "Dejarik", "Wookiee", "Gungan", "Ewok",
        "Ugnaught", "Trandoshan", "Ithorian", "Soldier", "Elite Clone Trooper", "Yuuzhan Vong Warrior", "Black Sun"
    ] => true, |it| is_reached(rebel("A1", it), &format!("{{ named = ['{it}'] }}"));
    a_senator_counts_as_a_trooper_of_alderaan: ["Alderaan Senator"] => true,
        |it| is_reached(rebel("A1", it), "'trooper', { named = ['Alderaan Trooper'] }");
    an_independent_outfit_is_fringe_too: ["Independent Outfit"] => true,
        |it| is_reached(rebel("A1", it).of("Republic"), "{ faction = ['Fringe'] }");
    a_commander_is_no_follower: ["Commander Effect"] => false, |it| is_reached(rebel("A1", it), "");
    disruptive_silences_enemy_commanders_and_those_they_reach: ["Disruptive"] => [5, 5, 6], |it| {
        let commander = rebel("T9", "").commanding("attack = 1");
        ["A7", "T15", "A8"].map(|at| shot(&[rebel("A1", ""), imperial("H1", ""), commander.clone(), imperial(at, it)]).numbers().0)
    };
    a_booming_voice_carries_wherever_there_is_a_range: ["Booming Voice"] => [6, 5], |it| {
        let commander = rebel("T9", "").commanding("within = 6; attack = 1");
        let figures = [rebel("A1", ""), imperial("D1", ""), commander, rebel("A9", it)];
        ["", DOORWAY].map(|walls| turn_on(&map(walls), &figures).attack("D1").numbers().0)
    };
    orders_are_relayed: ["Relay Orders"] => [6, 5], |it| {
        let commander = rebel("T9", "").commanding("within = 6; attack = 1");
        ["A7", "A8"].map(|at| shot(&[rebel("A1", ""), imperial("H1", ""), commander.clone(), rebel(at, it)]).numbers().0)
    };

    deadly_attack_is_critical_from_19: ["Deadly Attack"] => [[40], [30]],
        |it| [18, 19].map(|die| shot(&[rebel("A1", it), imperial("H1", "")]).roll(die).hit_points(["H1"]));
    vaapad_is_critical_from_18_and_then_always_hits: ["Vaapad-Style Fighting"] => [[50], [30]], |it| {
        [17, 18].map(|die| shot(&[rebel("A1", it), imperial("H1", "").with(|card| card.defense = 40)]).roll(die).hit_points(["H1"]))
    };
    a_vicious_critical_triples: ["Vicious Attack"] => [20],
        |it| shot(&[rebel("A1", it), imperial("H1", "")]).roll(20).hit_points(["H1"]);
    some_take_no_doubled_damage: ["Resilient", "Armored Spacesuit", "Droid"] => [40],
        |it| shot(&[rebel("A1", ""), imperial("H1", it)]).roll(20).hit_points(["H1"]);
    a_flurry_follows_a_critical: ["Flurry Attack"] => ([20], "prompt-act"), |it| {
        let mut scene = shot(&[rebel("A1", it), imperial("H1", "")]);
        (scene.roll(20).pick("H1").roll(15).hit_points(["H1"]), scene.asks())
    };
    disintegration_defeats_all_but_the_huge: ["Disintegration"] => [[0], [140]], |it| {
        [Size::Large, Size::Huge].map(|size| {
            let target = imperial("H1", "").with(|card| (card.size, card.hit_points) = (size, 200));
            shot(&[rebel("A1", it), target]).roll(20).hit_points(["H1"])
        })
    };
}
