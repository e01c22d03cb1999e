//! The score-only game, and that it agrees with the full one.

use std::time::Duration;

use coverline::files::MapFile;
use coverline::game::tournament::{Format, Outcome};
use coverline::game::{Command, Decision, Game, Override, Setup, UnitId};
use coverline::map::Side::{self, Imperial, Rebel};
use coverline::roster::{CardFile, Squad};
use coverline::scorebook::{Entry, Next, Refusal, Scorebook};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Figures of these costs, each with 20 Hit Points.
fn squad(costs: &[u16]) -> Squad {
    let rows = costs.iter().map(|cost| format!("\nFigure {cost},{cost},20,10,0,10"));
    let table = "name,cost,hp,def,atk,dmg".to_owned() + &rows.collect::<String>();
    CardFile::from_table(&table).unwrap().into()
}

fn book(rebel: &[u16], imperial: &[u16], format: Format) -> Scorebook {
    Scorebook::new([squad(rebel), squad(imperial)], format).unwrap()
}

#[track_caller]
fn enter<const N: usize>(book: &mut Scorebook, entries: [Entry; N]) {
    for entry in entries {
        assert_eq!(book.enter(&entry, Duration::ZERO), Ok(()), "{entry:?}");
    }
}

fn side_to_activate(book: &Scorebook) -> Option<(Side, usize)> {
    let Next::Activation(phase) = book.tally().next() else { return None };
    Some((phase.side, (phase.allowed - phase.made).into()))
}

/// The same clicks and the same damage go to both, on a map whose centre nobody is near.
#[test]
fn it_agrees_with_the_full_game_on_phases_refusals_scores_and_the_end() {
    let row = format!("'{}',", ".".repeat(24));
    let sheet = MapFile::parse(&format!("format = 1\nterrain = [{}]", row.repeat(4))).unwrap();
    let mut outcomes = Vec::new();
    for seed in 0..24 {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let format = [Format::skirmish(100), Format::tournament(100)][seed as usize % 2];
        let mut squads = [0, 1].map(|_| squad(&vec![40; dice.random_range(1..=6)]));
        if seed % 3 == 0 {
            let commander = format!("commander = {{ activations = {} }}", 1 + seed % 4);
            let text = squads[0].to_toml() + &commander;
            squads[0] = CardFile::from_toml(&text).unwrap().into();
        }
        let mut position = sheet.position.clone();
        position.rules.first_phase_activations = format.first_phase_activations;
        let mut setup = Setup::new(&position, squads.clone());
        (setup.points, setup.tournament_scoring) = (100, format.tournament_scoring);
        let (mut game, mut book) =
            (Game::new(setup).unwrap(), Scorebook::new(squads, format).unwrap());
        let count = book.tally().figures.len();
        game.play(&Command::Pass).unwrap();
        while book.result().is_none() {
            let figure = dice.random_range(0..count);
            let chosen = book.tally().figures[figure].clone();
            match book.tally().next() {
                Next::RoundEnd => {
                    // A side that is left alone may leave out the rest of the round.
                    if game.state().outcome.is_none() && game.state().phase.is_some() {
                        game.play(&Command::Pass).unwrap();
                    }
                    enter(&mut book, [Entry::EndRound([false; 2])]);
                    continue;
                }
                Next::Initiative if chosen.defeated => continue,
                Next::Initiative => {
                    for command in [Command::Roll(2), Command::Roll(1), Command::Start(chosen.side)]
                    {
                        game.play(&command).unwrap();
                    }
                }
                _ => assert_eq!(side_to_activate(&book), game.table().activations_left(), "{seed}"),
            }
            let is_allowed = game.play(&Command::Activate(UnitId(figure))).is_ok();
            assert_eq!(book.enter(&Entry::Activate(figure), Duration::ZERO).is_ok(), is_allowed);
            let target = dice.random_range(0..count);
            let hit = book.tally().figures[target].clone();
            if is_allowed && hit.side != chosen.side && !hit.defeated {
                let left = Override::HitPoints(UnitId(target), hit.hit_points - 10);
                game.play(&Command::Override(left)).unwrap();
                enter(&mut book, [Entry::HitPoints(target, -10)]);
            }
            if let Decision::Act(_) = game.table().decision() {
                game.play(&Command::Override(Override::EndTurn)).unwrap();
            }
            assert_eq!(book.tally().scores(), Side::ALL.map(|side| game.table().score(side)));
        }
        assert_eq!(book.tally().outcome, game.state().outcome, "{seed}");
        assert_eq!(Scorebook::parse(&book.text()), Ok(book.clone()));
        outcomes.extend(book.tally().outcome);
    }
    assert!(outcomes.iter().any(|it| matches!(it, Outcome::OnPoints(_))));
    assert!(Side::ALL.iter().all(|&side| outcomes.contains(&Outcome::LastStanding(side))));
}

#[test]
fn the_centre_takes_a_figure_that_costs_enough_and_an_added_one_costs_nothing() {
    let mut book = book(&[10], &[9], Format::tournament(200));
    let dear = Box::new(squad(&[50]).cards.remove(0));
    enter(&mut book, [Entry::Add(Imperial, dear), Entry::Activate(0), Entry::Activate(1)]);
    enter(&mut book, [Entry::Activate(2)]);
    assert_eq!(book.enter(&Entry::EndRound([true; 2]), Duration::ZERO), Err(Refusal::NotNow));
    enter(&mut book, [Entry::HitPoints(2, -20), Entry::EndRound([true, false])]);
    assert_eq!((book.tally().scores(), book.tally().round), ([10, 0], 2));
}

#[test]
fn combined_fire_does_not_use_up_the_phase_and_a_phase_can_be_cut_short() {
    let mut book = book(&[1, 2, 3], &[4], Format::skirmish(100));
    enter(&mut book, [Entry::Activate(0), Entry::SetActivated(1, true)]);
    assert_eq!(side_to_activate(&book), Some((Rebel, 1)));
    enter(&mut book, [Entry::EndPhase]);
    assert_eq!(side_to_activate(&book), Some((Imperial, 1)));
}

#[test]
fn last_figures_that_fall_together_draw_and_undo_takes_the_end_back() {
    let mut book = book(&[1], &[2], Format::skirmish(100));
    enter(&mut book, [Entry::Activate(0), Entry::HitPoints(1, -40), Entry::HitPoints(0, -20)]);
    assert_eq!(book.tally().outcome, Some(Outcome::Draw));
    book.undo(Duration::ZERO);
    assert_eq!(book.tally().outcome, Some(Outcome::LastStanding(Rebel)));
    book.undo(Duration::ZERO);
    assert_eq!(side_to_activate(&book), Some((Imperial, 1)));
}

#[test]
fn time_finishes_the_round_unless_none_has_begun_and_a_result_then_stands() {
    let mut book = book(&[10], &[10, 10], Format::tournament(100));
    enter(&mut book, [0, 1, 2].map(Entry::Activate));
    let mut between = book.clone();
    enter(&mut book, [Entry::CallTime, Entry::EndRound([true; 2])]);
    assert_eq!(book.tally().outcome, Some(Outcome::Level));
    assert_eq!(book.enter(&Entry::HitPoints(1, -20), Duration::ZERO), Err(Refusal::Over));

    enter(&mut between, [Entry::EndRound([false, true]), Entry::CallTime]);
    let result = between.result().unwrap();
    assert_eq!((result.outcome, result.round), (Outcome::AtTime(Imperial), 1));
}

#[test]
fn a_concession_before_any_turn_is_in_the_first_round() {
    let mut book = book(&[10], &[10], Format::tournament(100));
    enter(&mut book, [Entry::Concede(Imperial)]);
    assert_eq!(book.result().unwrap().round, 1);
}

#[test]
fn force_renewal_needs_no_entry() {
    let table = "name,cost,hp,def,atk,dmg,force,powers\nSeer,9,20,10,0,10,1,Force Renewal 2";
    let squads = [CardFile::from_table(table).unwrap().into(), squad(&[1])];
    let mut book = Scorebook::new(squads, Format::skirmish(100)).unwrap();
    enter(&mut book, [Entry::Activate(0)]);
    assert_eq!(book.tally().figures[0].force, 3);
}

#[test]
fn a_saved_game_opens_and_a_damaged_one_names_its_line() {
    let text = include_str!("../formats/game-1.score");
    let tally = Scorebook::parse(text).unwrap().tally().clone();
    assert_eq!((tally.round, tally.scores(), tally.figures[1].hit_points), (2, [5, 0], 10));
    let cut = text.trim_end().rsplit_once('\n').unwrap().0;
    for (damaged, cause) in [
        (text.replace(r#""figure":1,"#, r#""figure":2,"#), "ine 3"),
        (text.replace("round_began", "round"), "ine 5"),
        (text.replace(r#""format":1"#, r#""format":2"#), "newer"),
        (cut.to_owned(), "cut short"),
    ] {
        let error = Scorebook::parse(&damaged).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
