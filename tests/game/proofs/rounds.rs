//! Squads, the setup, initiative, and what comes before a round's first activation.

use coverline::game::{Command, Decision, UnitId};
use coverline::map::Side;
use coverline::roster::{Card, Squad};

use crate::scene::*;

fn squad(figures: &[Figure]) -> Squad {
    Squad { name: String::new(), cards: figures.iter().map(|figure| figure.card.clone()).collect() }
}

fn rolling(rebels: Figure, imperials: Figure) -> Scene {
    deployed(&[rebels, imperials]).pass().clone()
}

fn winner(scene: &Scene) -> Option<Side> {
    match scene.decision() {
        Decision::ChooseStarter(side) => Some(side),
        _ => None,
    }
}

/// A Droid of the faction that an ability's name begins with, or else a Rebel one.
fn recruit(it: &str, cost: u16) -> Command {
    let factions = ["Fringe", "Republic", "Separatist", "Imperial"];
    let faction = factions.into_iter().find(|faction| it.starts_with(faction)).unwrap_or("Rebel");
    Command::Reinforce(Side::Rebel, Box::new(Card { cost, ..rebel("X", "Droid").of(faction).card }))
}

/// The Rebels' first phase, after rolling `die` with Reserves on 11.
fn reserves(it: &str, die: u8) -> Scene {
    let mut scene = rolling(rebel("K9", it).given("", &[11]), imperial("T9", ""));
    scene.roll(die).roll(1).play(Command::Start(Side::Rebel));
    scene
}

proofs! {
    rapport_lowers_the_cost_of_those_that_it_names: ["Rapport"] => 28,
        |it| squad(&[rebel("A1", it).given("Cub", &[2]), rebel("A2", "").named("Old Cub"), rebel("A3", "")]).points();
    affinity_admits_the_figures_that_it_names: ["Affinity"] => [0, 1], |it| {
        ["Cub", "Pup"].map(|name| squad(&[rebel("A1", it).of("Rebel").given("Cub", &[]), rebel("A2", "").of("Sith").named(name)]).problems(100).len())
    };
    or_lets_its_figure_join_a_faction: ["Affinity"] => [0, 1], |it| {
        let guest = rebel("A1", it).of("Republic").with(|card| {
            card.customise(&card.abilities[0].clone(), |custom| custom.details.factions.push("Separatist".into()));
        });
        ["Seperatist", "Sith"].map(|faction| squad(&[guest.clone(), rebel("A2", "").of(faction)]).problems(100).len())
    };
    a_light_tutor_gives_a_point_and_a_rating: ["Light Tutor"] => (1, 9), |it| {
        let mut scene = deployed(&[rebel("A1", "Jedi Hunter"), imperial("H1", ""), imperial("H9", it)]);
        scene.pass().pick("H1").initiative().activate("A1").attack("H1");
        (scene.unit("H1").force, scene.numbers().0)
    };
    a_dark_master_shares_its_points: ["Dark Master"] => 2, |it| {
        let mut scene = deployed(&[rebel("A1", "Unique"), rebel("A9", it).force(3), imperial("H1", "")]);
        scene.pass().pick("A1").initiative().activate("A1").play(Command::ForceMove).unit("A9").force
    };
    an_emplacement_sets_up_in_its_half: ["Emplacement"] => ["accepted", "refuse-zone"], |it| {
        let scene = deployed(&[rebel("A1", it), imperial("T9", "")]);
        ["O5", "P5"].map(|square| scene.ruling(Command::Place(UnitId(0), at(square))))
    };
    reinforcements_join_at_setup_up_to_their_points: [
        "Fringe Reinforcements 20", "Separatist Reinforcements 20", "Droid Reinforcements 20", "New Republic/Rebel Reinforcements 20"
    ] => ["accepted", "refuse-reinforcement"], |it| {
        let mut scene = deployed(&[rebel("A1", it), imperial("T9", "")]);
        scene.play(recruit(it, 15));
        [5, 6].map(|cost| scene.ruling(recruit(it, cost)))
    };
    reserves_join_on_their_roll_ready_to_act: [
        "Fringe Reserves 20", "Republic Reserves 20", "Separatist Reserves 20", "Imperial Reserves 20", "Immediate Droid Reserves 20"
    ] => ("prompt-activate", "refuse-reinforcement", 2), |it| {
        let mut scene = reserves(it, 11);
        let over = scene.play(recruit(it, 15)).ruling(recruit(it, 6));
        (reserves(it, 12).asks(), over, scene.pass().options().len())
    };
    reserves_stand_in_the_setup_zone: ["Fringe Reserves 20"] => ["accepted", "refuse-not-there"],
        |it| ["B2", "K8"].map(|square| reserves(it, 11).play(recruit(it, 5)).ruling(Command::Place(UnitId(2), at(square))));
    immediate_reserves_stand_beside_their_figure: ["Immediate Droid Reserve 20"] => ["refuse-not-there", "accepted"],
        |it| ["B2", "K8"].map(|square| reserves(it, 11).play(recruit(it, 5)).ruling(Command::Place(UnitId(2), at(square))));
    the_second_sides_reserves_wait_for_its_first_phase: ["Fringe Reserves 20"] => ["prompt-activate", "prompt-reserves"], |it| {
        let mut scene = rolling(rebel("K9", it).given("", &[11]), imperial("T9", ""));
        [scene.roll(11).roll(1).play(Command::Start(Side::Imperial)).asks(), scene.activate("T9").pass().asks()]
    };
    recon_rolls_twice: ["Recon"] => Some(Side::Rebel), |it| winner(rolling(rebel("A1", it), imperial("H1", "")).roll(2).roll(18).roll(10));
    with_recon_the_lower_die_may_be_kept_for_reserves: ["Recon"] => [Some(Side::Imperial), Some(Side::Rebel)], |it| {
        let mut scene = rolling(rebel("A1", it).and("Fringe Reserves 20").given("", &[11]), imperial("H1", ""));
        scene.roll(11).roll(18).roll(15);
        [11, 18].map(|die| winner(scene.clone().play(Command::KeepDie(die))))
    };
    a_master_tactician_wins_unless_it_rolls_one_or_meets_its_like: ["Master Tactician"] => [Side::Rebel, Side::Imperial, Side::Imperial].map(Some), |it| {
        [(2, ""), (1, ""), (2, it)].map(|(die, foe)| winner(rolling(rebel("A1", it), imperial("H1", foe)).roll(die).roll(20)))
    };
    and_the_log_says_why: ["Master Tactician"] => true,
        |it| rolling(rebel("A1", it), imperial("H1", "")).roll(2).roll(20).log().concat().contains("A1 uses Master Tactician");
    the_odds_are_never_told: ["Never Tell Me The Odds"] => Some(Side::Imperial),
        |it| winner(rolling(rebel("A1", "Master Tactician; Recon"), imperial("H1", it)).roll(2).roll(20));
    anticipation_rerolls_once_a_round: ["Anticipation"] => Some(Side::Imperial), |it| {
        let mut scene = rolling(rebel("A1", it).and("Master of the Force 2").force(2), imperial("H1", ""));
        winner(scene.roll(15).roll(10).pick("A1").roll(9))
    };
    intuition_moves_before_the_round_and_is_no_activation: ["Intuition"] => (6, 12), |it| {
        let mut scene = rolling(rebel("A1", it), imperial("T9", ""));
        (scene.initiative().squares_left(), scene.go("G1").activate("A1").squares_left())
    };
    a_surprise_move_costs_a_point_and_provokes: ["Surprise Move"] => (0, "prompt-opportunity"), |it| {
        let mut scene = rolling(rebel("A1", it).force(1), imperial("B1", ""));
        (scene.initiative().pick("A1").unit("A1").force, scene.go("A5").asks())
    };
}
