//! How far a figure moves, and how often it attacks.

use coverline::game::Command;
use coverline::grid::Square;
use coverline::map::Terrain;

use crate::scene::*;

fn runner(it: &str) -> Scene {
    turn(&[rebel("A1", it), imperial("T5", "")])
}

fn attacks_made(scene: &mut Scene, target: &str) -> usize {
    let mut count = 0;
    while scene.on_attack(target) == "accepted" {
        scene.attack(target).roll(2);
        count += 1;
    }
    count
}

fn standing(it: &str) -> usize {
    attacks_made(&mut turn(&[rebel("A1", it), imperial("B1", "")]), "B1")
}

/// The cost of two squares along a row, over a band of this terrain. Row 1 lies against a wall.
fn crossing(it: &str, terrain: Terrain, [from, to]: [&'static str; 2]) -> Option<u32> {
    let mut position = map("");
    for y in 0..20 {
        position.map.terrain[Square::new(2, y)] = terrain;
    }
    turn_on(&position, &[rebel(from, it), imperial("T5", "")])
        .plan(&[], at(to))
        .ok()
        .map(|route| route.cost())
}

proofs! {
    speed_sets_the_move: ["Speed 8"] => 16, |it| runner(it).squares_left();
    accelerate_goes_24: ["Accelerate"] => 24, |it| runner(it).squares_left();
    wheels_go_18: ["Wheel Form", "Wheeled"] => 18, |it| runner(it).squares_left();
    a_ground_pilot_speeds_a_mounted_weapon_that_starts_beside_it: ["Ground Pilot 2"] => (16, 12), |it| {
        let mut scene = turn(&[rebel("A1", "Mounted Weapon"), rebel("A2", it), imperial("T5", "")]);
        (scene.squares_left(), scene.go("E1").squares_left())
    };
    some_pay_nothing_for_rough_ground: ["Flight", "Stable Footing"] => Some(2), |it| crossing(it, Terrain::Difficult, ["B9", "D9"]);
    a_wall_climber_flies_along_walls_only: ["Wall Climber"] => [Some(2), Some(3), Some(2), None], |it| [
        crossing(it, Terrain::Difficult, ["B1", "D1"]),
        crossing(it, Terrain::Difficult, ["B9", "D9"]),
        crossing(it, Terrain::Pit, ["B1", "D1"]),
        crossing(it, Terrain::Pit, ["B9", "D9"]),
    ];
    and_there_it_passes_enemies_and_provokes_nothing: ["Wall Climber"] => (Some(at("E1")), 8), |it| {
        let mut scene = turn(&[rebel("A1", it), imperial("C1", "")]);
        (scene.go("E1").place_of("A1"), scene.squares_left())
    };
    the_rigid_can_not_squeeze: ["Rigid"] => "refuse-because", |it| {
        let gap = map("walls = [[[5, 0], [5, 2]], [[5, 3], [5, 20]]]");
        turn_on(&gap, &[rebel("C2", it).large(), imperial("T5", "")]).on_move("G2")
    };
    a_savage_closes_in: ["Savage"] => "refuse-savage", |it| turn(&[rebel("A1", it), imperial("K1", "")]).on_move("B1");
    a_mercenary_stays_while_it_has_a_target: ["Mercenary"] => "refuse-mercenary", |it| runner(it).on_move("B1");
    a_heavy_weapon_moves_or_attacks: ["Heavy Weapon"] => "refuse-heavy", |it| runner(it).go("B1").on_attack("T5");
    the_fragile_stop_attacking: ["Fragile 40"] => ["accepted", "refuse-cannot-attack"],
        |it| [40, 39].map(|left| runner(it).wound("A1", left).on_attack("T5"));

    two_attacks: ["Double Attack", "Double Claw Attack", "Extra Attack"] => 2, standing;
    three_attacks: ["Triple Attack"] => 3, standing;
    four_attacks: ["Quadruple Attack"] => 4, standing;
    an_extra_attack_comes_on_top: ["Extra Attack"] => 4, |it| standing(&format!("{it}; Triple Attack"));
    a_twin_attack_repeats: ["Twin Attack"] => [30], |it| hit(&[rebel("A1", it), imperial("H1", "")]).roll(15).hit_points(["H1"]);
    some_move_before_and_after: ["Mobile Attack", "Greater Mobile Attack"] => 4, |it| runner(it).go("C1").attack("T5").roll(2).squares_left();
    some_keep_their_attacks_after_a_move: ["Greater Mobile Attack", "Ambush"] => 2,
        |it| attacks_made(runner(&format!("{it}; Double Attack")).go("C1"), "T5");
    an_ambush_is_on_one_enemy_that_is_not_yet_activated: ["Ambush"] => ["accepted", "refuse-extra-attack-moved"], |it| {
        let mut scene = turn(&[rebel("A1", it).and("Double Attack"), imperial("T5", ""), imperial("A9", "")]);
        scene.go("C1").attack("T5").roll(2);
        ["T5", "A9"].map(|target| scene.on_attack(target))
    };
    a_charge_goes_twice_as_far: ["Charging Fire", "Charging Assault"] => (5, 15, 10),
        |it| turn(&[rebel("A1", it), imperial("N1", "")]).go("M1").attack("N1").numbers();
    a_charging_assault_adds_its_damage_after_a_move: ["Charging Assault +20"] => [30, 10], |it| [
        turn(&[rebel("A1", it), imperial("N1", "")]).go("M1").attack("N1").numbers().2,
        shot(&[rebel("A1", it), imperial("B1", "")]).numbers().2,
    ];
    a_furious_assault_moves_and_then_attacks_every_target: ["Furious Assault"] => ("refuse-power-moment", [40, 40], "prompt-activate"), |it| {
        let mut scene = turn(&[rebel("A1", it), imperial("T1", ""), imperial("M9", "")]);
        let unmoved = scene.on_using(it, "");
        (unmoved, scene.go("M1").uses(it, "").pass().roll(15).roll(15).hit_points(["T1", "M9"]), scene.asks())
    };
    a_strafe_attacks_in_passing: ["Strafe Attack"] => [40],
        |it| turn(&[rebel("A1", it).and("Flight"), imperial("C1", "")]).go("E1").pick("C1").roll(15).hit_points(["C1"]);
    a_gallop_attacks_each_enemy_once_and_keeps_its_own_attack: ["Galloping Attack"] => (9, [40], "accepted"), |it| {
        let mut scene = turn(&[rebel("A1", it).and("Flight"), imperial("D2", "")]);
        let attack = scene.go("E1").pick("D2").numbers().0;
        (attack, scene.roll(15).hit_points(["D2"]), scene.on_attack("D2"))
    };
    a_cleave_follows_a_defeat: ["Cleave"] => [40],
        |it| hit(&[rebel("A1", it), imperial("B1", "").frail(), imperial("A2", "")]).pick("A2").roll(15).hit_points(["A2"]);
    a_rolling_cleave_steps_first_and_provokes_nothing: ["Rolling Cleave"] => [40], |it| {
        let mut scene = hit(&[rebel("A1", it), imperial("B1", "").frail(), imperial("C1", ""), imperial("A2", "")]);
        scene.pick("A1").go("B1").pick("C1").roll(15).hit_points(["C1"])
    };
    a_tow_cable_takes_an_ally_along_unactivated: ["Tow Cable"] => ([Some(at("K1")), Some(at("L2"))], [true, false]), |it| {
        let mut scene = turn(&[rebel("A1", it).and("Flight"), rebel("A2", ""), imperial("T9", "")]);
        scene.uses(it, "A2").go("K1").put("A2", "L2");
        (["A1", "A2"].map(|start| scene.place_of(start)), scene.activated(["A1", "A2"]))
    };
    a_towed_figure_gallops: ["Tow Cable"] => ([40], "prompt-put"), |it| {
        let mut scene = turn(&[rebel("A1", it).and("Flight"), rebel("A2", "Galloping Attack"), imperial("E2", "")]);
        scene.uses(it, "A2").play(Command::move_to(at("H1"))).pick("E2").roll(15);
        (scene.hit_points(["E2"]), scene.asks())
    };
}
