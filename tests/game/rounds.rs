//! Setup, initiative, phases, victory and scoring.

use coverline::game::{Command, Decision, Die, Game, Outcome, Override, Setup, UnitId};
use coverline::grid::{Dimensions, Square};
use coverline::map::{Map, Position, Side};

use crate::scene::*;

fn pair() -> [Figure; 2] {
    [rebel("A1", ""), imperial("H1", "")]
}

fn deploying(position: &Position, figures: &[Figure]) -> Game {
    Game::new(setup(position, figures)).unwrap()
}

fn may_start(game: &Game, unit: usize, square: &str) -> bool {
    game.table().accepts(&Command::Place(UnitId(unit), at(square)))
}

#[test]
fn each_side_starts_in_its_zone_and_a_free_zone_goes_to_whoever_takes_it() {
    let zone =
        |side, squares| format!("[[zones]]\nkind = \"setup\"\n{side}\nsquares = [\"{squares}\"]\n");
    let zones = zone("side = \"rebel\"", "K1:L2")
        + &zone("side = \"imperial\"", "P1:Q2")
        + &zone("", "A9:B9");
    let mut game = deploying(&map(&zones), &pair());
    assert_eq!(game.table().unit_at(at("K1")), Some(UnitId(0)));
    assert_eq!(
        ["L2", "M2", "Q2", "A9"].map(|square| may_start(&game, 0, square)),
        [true, false, false, true]
    );
    game.play(&Command::Place(UnitId(1), at("B9"))).unwrap();
    assert!(!may_start(&game, 0, "A9"));
}

#[test]
fn with_no_zones_the_sides_start_within_four_of_opposite_short_edges() {
    let game = deploying(&map(""), &pair());
    assert_eq!(["D1", "E1"].map(|square| may_start(&game, 0, square)), [true, false]);
    assert_eq!(["AA1", "Z1"].map(|square| may_start(&game, 1, square)), [true, false]);
}

#[test]
fn a_figure_is_not_first_stood_in_a_sealed_part_of_its_zone() {
    let game = deploying(&map("walls = [[[0, 12], [4, 12], [4, 0]]]"), &pair());
    assert_eq!(game.table().unit_at(at("B13")), Some(UnitId(0)));
}

#[test]
fn a_figure_that_its_zone_cannot_hold_starts_next_to_it() {
    let zone = "[[zones]]\nkind = \"setup\"\nside = \"rebel\"\nsquares = [\"K5\"]";
    let game = deploying(&map(zone), &[rebel("A1", ""), rebel("A2", ""), imperial("H1", "")]);
    assert_eq!(["K6", "K7"].map(|square| may_start(&game, 1, square)), [true, false]);
}

#[test]
fn a_game_without_terrain_has_no_walls_or_doors() {
    let figures = [rebel("A1", ""), imperial("H1", "")];
    assert_eq!(turn_on(&map(DOORWAY), &figures).on_attack("H1"), "refuse-because");
    assert_eq!(
        turn_on(&Setup::without_terrain(&map(DOORWAY)), &figures).on_attack("H1"),
        "accepted"
    );
}

#[test]
fn fringe_reinforcements_add_fringe_figures_up_to_their_points() {
    let mut game =
        deploying(&map(""), &[rebel("A1", "Fringe Reinforcements 15"), imperial("H1", "")]);
    let add = |side, figure: Figure| Command::Reinforce(side, Box::new(figure.card));
    assert!(game.play(&add(Side::Imperial, rebel("X", ""))).is_err());
    assert!(
        game.play(&add(Side::Rebel, rebel("X", "").with(|card| card.faction = "Rebel".into())))
            .is_err()
    );
    game.play(&add(Side::Rebel, rebel("X", ""))).unwrap();
    assert_eq!(game.state().squad(Side::Rebel).count(), 2);
    assert!(game.play(&add(Side::Rebel, rebel("X", ""))).is_err());
}

#[test]
fn initiative_is_rolled_again_on_a_tie_and_the_winner_chooses_who_starts() {
    let mut scene = Scene::deployed(setup(&map(""), &pair()), &pair());
    scene.pass().roll(7).roll(7);
    assert_eq!(scene.decision(), Decision::Roll(Die::Initiative(Side::Rebel)));
    assert_eq!(scene.ruling(Command::Roll(21)), "refuse-die");
    assert_eq!(scene.roll(3).roll(4).decision(), Decision::ChooseStarter(Side::Imperial));
    assert_eq!(scene.play(Command::Start(Side::Rebel)).decision(), Decision::Activate(Side::Rebel));
}

#[test]
fn recon_rolls_twice_for_initiative_only_with_an_enemy_in_sight() {
    let figures = [rebel("A1", "Recon"), imperial("H1", "")];
    let after_two_rolls = |more| {
        let mut scene = Scene::deployed(setup(&map(more), &figures), &figures);
        scene.pass().roll(18).roll(2);
        scene
    };
    assert_eq!(after_two_rolls("").roll(10).decision(), Decision::ChooseStarter(Side::Rebel));
    assert_eq!(after_two_rolls(DOORWAY).decision(), Decision::ChooseStarter(Side::Rebel));
}

/// The sides of a whole round's turns, as R and I.
pub fn order_of_turns(position: &Position, figures: &[Figure]) -> String {
    let mut scene = phase_on(position, figures);
    let mut order = String::new();
    while let Decision::Activate(side) = scene.decision() {
        order.push(if side == Side::Rebel { 'R' } else { 'I' });
        let next = scene.options().remove(0);
        scene.play(next).pass();
    }
    assert_eq!((scene.state().round, scene.ready(Side::Imperial).count()), (2, 3));
    order
}

pub fn seven_against_three() -> Vec<Figure> {
    let rebels = ["A1", "A2", "A3", "A4", "A5", "A6", "A7"].map(|start| rebel(start, ""));
    rebels.into_iter().chain(["H1", "H2", "H3"].map(|start| imperial(start, ""))).collect()
}

#[test]
fn the_sides_activate_two_each_until_one_runs_out() {
    assert_eq!(order_of_turns(&map(""), &seven_against_three()), "RRIIRRIRRR");
}

#[test]
fn an_option_gives_the_starting_side_one_activation_at_first() {
    let position = map("[rules]\nfirst_phase_activations = 1");
    assert_eq!(order_of_turns(&position, &seven_against_three()), "RIIRRIRRRR");
}

#[test]
fn a_figure_is_activated_once_in_a_round_and_only_in_its_sides_phase() {
    let mut scene = turn(&seven_against_three());
    scene.pass();
    assert_eq!(scene.ruling(Command::Activate(scene.id("A1"))), "refuse-activated");
    assert_eq!(scene.ruling(Command::Activate(scene.id("H1"))), "refuse-phase");
}

#[test]
fn defeating_every_enemy_wins() {
    let mut scene = shot(&[rebel("A1", ""), imperial("H1", "").frail()]);
    assert_eq!(scene.roll(15).decision(), Decision::Over(Outcome::LastStanding(Side::Rebel)));
    assert_eq!(scene.ruling(Command::Pass), "refuse-over");
}

#[test]
fn last_figures_that_fall_together_draw() {
    let mut scene = shot(&[rebel("A1", "").frail(), imperial("B1", "Self-Destruct 10").frail()]);
    assert_eq!(scene.roll(15).decision(), Decision::Over(Outcome::Draw));
}

#[test]
fn the_centre_is_24_squares_round_a_corner_and_41_round_a_square() {
    let rows = |width, height| {
        let position = Position::new(Map::blank(Dimensions::new(width, height).unwrap()));
        let zone: Vec<Square> =
            deploying(&position, &pair()).table().centre_zone().into_iter().collect();
        zone.chunk_by(|a, b| a.y == b.y).map(<[Square]>::len).collect::<Vec<_>>()
    };
    assert_eq!(rows(34, 22), [2, 4, 6, 6, 4, 2]);
    assert_eq!(rows(33, 21), [1, 3, 5, 7, 9, 7, 5, 3, 1]);
}

#[test]
fn tournament_scoring_counts_costs_and_the_centre_and_decides_at_a_rounds_end() {
    let cheap = imperial("P11", "").with(|card| card.cost = 4);
    let figures = [rebel("N9", ""), imperial("N1", "").frail(), cheap];
    let play = |tournament_scoring, points| {
        let mut setup = setup(&map(""), &figures);
        (setup.tournament_scoring, setup.points) = (tournament_scoring, points);
        let mut scene = Scene::deployed(setup, &figures);
        scene.pass().initiative().activate("N9").attack("N1").roll(15).pass();
        assert_eq!((scene.score(Side::Rebel), scene.state().outcome), (10, None));
        scene.activate("P11").pass();
        (Side::ALL.map(|side| scene.score(side)), scene.state().outcome)
    };
    assert_eq!(play(true, 15), ([15, 0], Some(Outcome::OnPoints(Side::Rebel))));
    assert_eq!(play(true, 16), ([15, 0], None));
    assert_eq!(play(false, 10), ([10, 0], None));
}

#[test]
fn a_reinforcement_scores_nothing_in_the_centre_or_when_defeated() {
    let figures = [rebel("A1", "Fringe Reinforcements 10"), imperial("H1", "")];
    let mut setup = setup(&map(""), &figures);
    setup.tournament_scoring = true;
    let (mut scene, added) = (Scene::deployed(setup, &figures), UnitId(2));
    scene.play(Command::Reinforce(Side::Rebel, Box::new(rebel("X", "").card)));
    scene.overrule(Override::Place(added, at("O10"))).pass().initiative();
    scene.activate("A1").pass().play(Command::Activate(added)).pass().next_round("H1");
    scene.overrule(Override::HitPoints(added, 0));
    assert_eq!(Side::ALL.map(|side| scene.score(side)), [0, 0]);
}

#[test]
fn at_200_points_the_centre_scores_ten_for_a_figure_that_costs_ten() {
    let score = |cost| {
        let figures = [rebel("O10", "").with(|card| card.cost = cost), imperial("H1", "")];
        let mut setup = setup(&map(""), &figures);
        (setup.tournament_scoring, setup.points) = (true, 200);
        let mut scene = Scene::deployed(setup, &figures);
        scene.pass().initiative().activate("O10").pass().next_round("H1").score(Side::Rebel)
    };
    assert_eq!([9, 10].map(score), [0, 10]);
}

#[test]
fn each_side_may_end_its_own_setup() {
    let mut scene = deployed(&pair());
    assert_eq!(scene.decision(), Decision::Deploy(Side::Rebel));
    assert_eq!(scene.play(Command::Ready).decision(), Decision::Deploy(Side::Imperial));
    assert_eq!(scene.play(Command::Ready).asks(), "prompt-initiative");
}
