//! What an attack also does, and what a figure does instead of one.

use coverline::ability::AbilityKind::Grenades;
use coverline::game::{Command, DoorId, Target};
use coverline::map::{Side, Size};

use crate::scene::*;

/// A target at G1, with an enemy and an ally beside it, and an enemy at range 7.
fn crowd(it: &str) -> Scene {
    turn(&[
        rebel("A1", it),
        imperial("G1", ""),
        imperial("H1", "Droid"),
        rebel("G2", ""),
        imperial("A8", ""),
    ])
}

const CROWD: [&str; 3] = ["G1", "G2", "H1"];

/// Whether a target that is hit counts as activated, after each of these saves.
fn is_spent(it: &str, target: &Figure, saves: [u8; 2]) -> [bool; 2] {
    saves
        .map(|save| hit(&[rebel("A1", it), target.clone()]).roll(save).unit(target.start).activated)
}

fn mends(it: &str, patient: &str) -> [u16; 1] {
    turn(&[rebel("A1", it), rebel("A2", patient), imperial("H1", "")])
        .wound("A2", 10)
        .uses(it, "A2")
        .hit_points(["A2"])
}

proofs! {
    a_splash_strikes_those_beside_the_target_and_on_a_miss_the_target: ["Splash 20"] => [[40, 30, 50], [30, 30, 50]], |it| {
        let after_a_hit = crowd(it).attack("G1").roll(15).roll(10).roll(11).hit_points(CROWD);
        [after_a_hit, crowd(it).attack("G1").roll(2).roll(10).roll(10).roll(11).hit_points(CROWD)]
    };
    poison_hurts_the_living: ["Poison +20"] => ([[20], [40]], "prompt-act"), |it| (
        [10, 11].map(|save| hit(&[rebel("A1", it), imperial("H1", "")]).roll(save).hit_points(["H1"])),
        hit(&[rebel("A1", it), imperial("H1", "Droid")]).asks(),
    );
    virulent_poison_needs_sixteen: ["Virulent Poison +20"] => [[20], [40]],
        |it| [15, 16].map(|save| hit(&[rebel("A1", it), imperial("H1", "")]).roll(save).hit_points(["H1"]));
    a_breath_mask_ignores_poison: ["Breath Mask"] => "prompt-act",
        |it| hit(&[rebel("A1", "Virulent Poison +20"), imperial("H1", it)]).asks();
    some_hits_take_the_targets_turn: ["Paralysis", "Jolt", "Electrostaff +10"] => [true, false],
        |it| is_spent(it, &imperial("B1", ""), [10, 11]);
    the_nonliving_need_sixteen_against_a_jolt: ["Jolt"] => [true, false], |it| is_spent(it, &imperial("B1", "Droid"), [15, 16]);
    an_electrostaff_hurts_the_nonliving_more: ["Electrostaff +10"] => ([30], "prompt-act"), |it| {
        let scene = hit(&[rebel("A1", it), imperial("B1", "Droid")]);
        (scene.hit_points(["B1"]), scene.asks())
    };
    a_clamp_hurts_and_holds_for_the_round: ["Clamp"] => ([30], 0, 12), |it| {
        let mut scene = hit(&[rebel("A1", it), imperial("H1", "")]);
        let held = scene.roll(10).pass().activate("H1").squares_left();
        (scene.hit_points(["H1"]), held, scene.pass().initiative().activate("A1").pass().activate("H1").squares_left())
    };
    a_sonic_attack_stops_force_powers: ["Sonic Attack"] => "prompt-act",
        |it| hit(&[rebel("A1", it), imperial("H1", "Lightsaber Deflect").force(1)]).asks();
    a_flanking_attack_opens_the_target_to_mounted_weapons: ["Flanking Attack"] => [11, 15], |it| {
        ["Mounted Weapon", ""].map(|kind| {
            shot(&[rebel("A1", it), imperial("H1", ""), rebel("H5", kind)]).roll(2).pass().activate("H5").attack("H1").numbers().1
        })
    };
    penetration_lowers_damage_reduction: ["Penetration 10"] => [40],
        |it| hit(&[rebel("A1", it).damage(20), imperial("H1", "Damage Reduction 20")]).hit_points(["H1"]);
    demolish_ignores_it_when_adjacent: ["Demolish"] => [[40], [50]],
        |it| ["B1", "C1"].map(|at| hit(&[rebel("A1", it), imperial(at, "Damage Reduction 10")]).hit_points([at]));
    draining_life_energy_restores: ["Drain Life Energy"] => [[50], [10]], |it| {
        ["", "Droid"].map(|kind| {
            shot(&[rebel("A1", it), imperial("B1", kind).frail(), imperial("T9", "")]).wound("A1", 10).roll(15).hit_points(["A1"])
        })
    };
    betrayal_turns_an_attacker_that_rolls_one: ["Betrayal"] => (Side::Imperial, "prompt-activate"), |it| {
        let mut scene = shot(&[rebel("A1", "Twin Attack"), imperial("H1", it), rebel("A9", "")]);
        (scene.roll(1).unit("A1").side, scene.asks())
    };
    internal_strife_turns_its_own_figure: ["Internal Strife"] => [Side::Imperial, Side::Rebel],
        |it| [1, 2].map(|die| shot(&[rebel("A1", it), imperial("H1", ""), rebel("A9", "")]).roll(die).unit("A1").side);

    grenades_strike_a_crowd_within_six: ["Grenades 20", "Atlatl 20"] => ([30, 50, 30], "refuse-range"),
        |it| (crowd(it).uses(it, "G1").roll(10).roll(11).roll(10).hit_points(CROWD), crowd(it).on_using(it, "A8"));
    missiles_strike_one_at_any_range: ["Missiles 20", "Cesta 20"] => ([30, 50, 30], "accepted"),
        |it| (crowd(it).uses(it, "G1").roll(10).roll(11).roll(10).hit_points(CROWD), crowd(it).on_using(it, "A8"));
    a_flamethrower_allows_no_save: ["Flamethrower 20"] => [30; 3], |it| crowd(it).uses(it, "G1").hit_points(CROWD);
    the_black_sun_has_grenades_with_its_leaders: ["Black Sun"] => ["accepted", "refuse-power-moment"], |it| {
        ["Vigo Zog", "Zog"].map(|name| turn(&[rebel("A1", it), imperial("D1", ""), rebel("T9", "").named(name)]).on_use(Grenades, "D1"))
    };
    some_strike_one_target_at_any_range: ["Razorbug", "Blaster 10"] => [[40], [50]],
        |it| [10, 11].map(|save| crowd(it).uses(it, "A8").roll(save).hit_points(["A8"]));
    spit_poison_is_for_the_living: ["Spit Poison 20"] => ([30], "refuse-unsuited"),
        |it| (crowd(it).uses(it, "G1").roll(10).hit_points(["G1"]), crowd(it).on_using(it, "H1"));
    a_thud_bug_hurts_and_takes_the_turn_of_the_living: ["Thud Bug"] => [(40, true), (40, false)], |it| {
        ["", "Droid"].map(|kind| {
            let unit = turn(&[rebel("A1", it), imperial("D1", kind)]).uses(it, "D1").roll(10).unit("D1").clone();
            (unit.hit_points, unit.activated)
        })
    };
    a_sonic_stunner_takes_the_turns_of_the_living: ["Sonic Stunner"] => [true, true, false],
        |it| crowd(it).uses(it, "G1").roll(10).roll(10).activated(CROWD);
    a_net_gun_has_its_own_save: ["Net Gun 16"] => [true, false, true],
        |it| crowd(it).uses(it, "G1").roll(15).roll(16).roll(15).activated(CROWD);
    a_harpoon_gun_holds_a_mounted_weapon: ["Harpoon Gun"] => "refuse-immobile", |it| {
        turn(&[rebel("A1", it), imperial("D1", "Mounted Weapon")]).uses(it, "D1").roll(10).pass().activate("D1").on_move("E1")
    };
    heal_mends_the_living: ["Heal 20"] => [30], |it| mends(it, "");
    repair_mends_droids: ["Repair 20"] => [30], |it| mends(it, "Droid");
    industrial_repair_mends_machines: ["Industrial Repair 20"] => [[30]; 2], |it| ["Machinery", "Mounted Weapon"].map(|kind| mends(it, kind));
    a_satchel_charge_opens_a_door: ["Satchel Charge"] => Some(true), |it| {
        let blow = Command::Use(kind(it).into(), Target::Door(DoorId(0)));
        turn_on(&map(DOORWAY), &[rebel("E3", it), imperial("K3", "")]).play(blow).state().doors[0].fixed
    };
    some_hold_a_door_open: ["Override", "Door Gimmick"] => true, |it| {
        let hold = Command::HoldDoor { door: DoorId(0), open: true };
        turn_on(&map(DOORWAY), &[rebel("A3", it), imperial("K3", "")]).pass().play(hold).state().doors[0].open
    };
    a_lift_puts_an_ally_on_another_side_as_a_whole_turn: ["Lift", "Heavy Lift"] => (Some(at("D3")), "prompt-activate"), |it| {
        let mut scene = turn(&[rebel("C3", it), rebel("B3", ""), imperial("T9", "")]);
        (scene.uses(it, "B3").put("B3", "D3").place_of("B3"), scene.asks())
    };
    a_heavy_lift_takes_the_large: ["Heavy Lift"] => ["accepted", "refuse-unsuited"], |it| {
        [Size::Large, Size::Huge].map(|size| {
            turn(&[rebel("C3", it), rebel("D3", "").with(|card| card.size = size), imperial("T9", "")]).on_using(it, "D3")
        })
    };
}
