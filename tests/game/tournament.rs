//! The clock, the end of a match and its match points.

use std::time::Duration;

use coverline::game::Outcome::{self, *};
use coverline::game::tournament::{Clock, MatchResult, RoundEnd};
use coverline::game::{Command, Game, Override, UnitId, words};
use coverline::map::Side::{self, Imperial, Rebel};

use crate::scene::{Figure, Scene, imperial, map, rebel, setup};

const fn at(seconds: u64) -> Duration {
    Duration::from_secs(1_000_000 + seconds)
}

#[test]
fn a_clock_counts_only_while_it_runs_and_stops_at_zero() {
    let clock = Clock::new(60);
    assert_eq!(clock.reading(at(500)), "60:00");
    let clock = clock.started(at(0)).paused(at(53));
    assert_eq!(clock.reading(at(9000)), "59:07");
    let clock = clock.started(at(100));
    assert_eq!([0, 107, 9000].map(|now| clock.reading(at(now))), ["59:07", "59:00", "0:00"]);
    assert_eq!(clock.adjusted(5, at(9000)).reading(at(9001)), "4:59");
    assert_eq!(clock.adjusted(-60, at(100)).reading(at(100)), "0:00");
}

#[test]
fn a_rounds_end_is_judged_by_survivors_then_the_squad_size_then_time() {
    for (scores, survives, time_is_called, outcome) in [
        ([99, 20], [true, true], false, None),
        ([100, 20], [true, true], false, Some(OnPoints(Rebel))),
        ([100, 105], [true, true], true, Some(OnPoints(Imperial))),
        ([105, 105], [true, true], false, None),
        ([30, 35], [true, true], true, Some(AtTime(Imperial))),
        ([30, 30], [true, true], true, Some(Level)),
        ([98, 110], [true, false], false, Some(LastStanding(Rebel))),
        ([98, 110], [false, false], false, Some(OnPoints(Imperial))),
        ([100, 100], [false, false], true, Some(Draw)),
    ] {
        let end = RoundEnd { winning_score: 100, scores, survives, time_is_called };
        assert_eq!(end.outcome(), outcome, "{end:?}");
    }
}

fn result(outcome: Outcome, scores: [u32; 2]) -> MatchResult {
    let names = ["Ours".into(), "Theirs".into()];
    MatchResult { outcome, names, scores, winning_score: Some(150), round: 6 }
}

#[test]
fn match_points_are_three_for_a_win_two_at_time_and_one_for_a_loser_with_half() {
    for (outcome, scores, points) in [
        (OnPoints(Rebel), [150, 74], [Some(3), Some(0)]),
        (LastStanding(Imperial), [75, 149], [Some(1), Some(3)]),
        (AtTime(Rebel), [80, 75], [Some(2), Some(1)]),
        (ByConcession(Imperial), [10, 0], [Some(0), Some(3)]),
        (Level, [80, 80], [None, None]),
    ] {
        assert_eq!(Side::ALL.map(|side| result(outcome, scores).match_points(side)), points);
    }
    assert_eq!(
        result(AtTime(Rebel), [80, 75]).text(),
        "Victory for Ours, at time.\nOurs: score 80, match points 2\n\
         Theirs: score 75, match points 1\nTournament game of 150 points, ended in round 6.\n"
    );
}

fn tournament(figures: &[Figure]) -> Scene {
    let mut setup = setup(&map(""), figures);
    (setup.tournament_scoring, setup.points) = (true, 100);
    let mut scene = Scene::deployed(setup, figures);
    scene.pass().initiative();
    scene
}

#[test]
fn calling_time_finishes_the_round_and_scores_its_centre() {
    let mut scene = tournament(&[rebel("O10", ""), imperial("H1", "")]);
    scene.activate("O10").play(Command::CallTime).pass();
    assert_eq!((scene.state().outcome, scene.ruling(Command::CallTime)), (None, "refuse-not-now"));
    assert_eq!(scene.activate("H1").pass().state().outcome, Some(AtTime(Rebel)));
    assert!(Game::parse(&scene.game.text()).unwrap() == scene.game);
}

#[test]
fn time_that_is_called_between_rounds_ends_the_game_at_once() {
    let mut scene = tournament(&[rebel("A1", ""), imperial("H1", "")]);
    scene.activate("A1").pass().activate("H1").pass().play(Command::CallTime);
    let result = words::result(&scene).unwrap();
    assert_eq!((result.outcome, result.round), (Level, 1));
}

#[test]
fn a_tournaments_wipe_out_waits_for_the_rounds_end_and_needs_a_survivor() {
    let mut scene = tournament(&[rebel("A1", ""), rebel("O10", ""), imperial("H1", "").frail()]);
    assert_eq!(scene.activate("A1").attack("H1").roll(15).pass().state().outcome, None);
    let mut lost = scene.clone();
    assert_eq!(scene.pass().state().outcome, Some(LastStanding(Rebel)));
    assert_eq!(scene.score(Rebel), 15);
    lost.overrule(Override::HitPoints(UnitId(0), 0)).overrule(Override::HitPoints(UnitId(1), 0));
    assert_eq!(lost.state().outcome, Some(Draw));
}

#[test]
fn a_score_is_never_corrected_to_less_than_nothing() {
    let mut scene = tournament(&[rebel("A1", ""), imperial("H1", "")]);
    scene.overrule(Override::Score(Rebel, -5)).overrule(Override::Score(Rebel, 1));
    assert_eq!(scene.score(Rebel), 1);
}
