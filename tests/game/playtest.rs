//! That a playtest measures the map, and nothing else.

use std::sync::Mutex;

use coverline::board::Board;
use coverline::computer::{Ending, ROUND_LIMIT};
use coverline::files::MapFile;
use coverline::game::{Event, Game};
use coverline::grid::Square;
use coverline::map::{Position, Side};
use coverline::playtest::{Arm, Mark, Playtest, Report, Share, words};
use coverline::progress::{Cancelled, Progress};
use coverline::roster::{Library, Squad, SquadList};
use coverline::scene::{Scene, Shape};

const EVEN: [&str; 5] = [
    "....#......#....",
    ".......LL.......",
    "................",
    ".......LL.......",
    "....#......#....",
];

fn map(terrain: &[&str], [rebel, imperial, centre]: [&str; 3], rest: &str) -> Position {
    let zones = format!(
        r#"zones = [{{ kind = "setup", side = "rebel", squares = ["{rebel}"] }},
            {{ kind = "setup", side = "imperial", squares = ["{imperial}"] }},
            {{ kind = "centre", squares = ["{centre}"] }}]"#
    );
    MapFile::parse(&format!("format = 1\nterrain = {terrain:?}\n{zones}\n{rest}")).unwrap().position
}

fn mirrored() -> Position {
    map(&EVEN, ["A1:B5", "O1:P5", "H2:I4"], "")
}

fn squads(lists: [&str; 2]) -> [Squad; 2] {
    let library = Library::starter();
    lists.map(|list| SquadList::parse(list, &library).unwrap().squad())
}

/// Small, for quick games.
fn patrols() -> [Squad; 2] {
    squads(["Outrider Trooper x3\nDockside Brawler", "Garrison Trooper x2\nGarrison Marksman x2"])
}

fn played(position: &Position, squads: [Squad; 2], seed: u64, games: usize) -> (Report, Vec<Game>) {
    let playtest = Playtest::new(position, squads, seed).unwrap();
    let results = Mutex::new((Report::new(position.map.dimensions()), Vec::new()));
    let run = playtest.run(games, &Progress::default(), |pair| {
        let (report, games) = &mut *results.lock().unwrap();
        report.add(&pair);
        games.extend(pair.map(|it| (it.record.number, it.game)));
    });
    run.unwrap();
    let (report, mut games) = results.into_inner().unwrap();
    games.sort_by_key(|&(number, _)| number);
    (report, games.into_iter().map(|(_, game)| game).collect())
}

fn favoured(position: &Position) -> Option<Side> {
    let (report, _) = played(position, squads(["Outrider Trooper x4"; 2]), 1, 80);
    assert!(report.wins(None) < 8);
    report.favoured()
}

#[test]
fn a_note_says_when_one_squad_wins_from_either_zone() {
    let kinds = |lists| -> Vec<_> {
        let (report, _) = played(&mirrored(), squads(lists), 1, 40);
        let playtest = Playtest::new(&mirrored(), squads(lists), 1).unwrap();
        words::notes(&playtest, &report).iter().map(|note| note.kind).collect()
    };
    assert_eq!(kinds(["Outrider Trooper", "Outrider Trooper x5"]), ["unequal_squads"]);
    assert!(kinds(["Outrider Trooper x2"; 2]).is_empty());
}

#[test]
fn a_mirrored_map_comes_out_even() {
    assert_eq!(favoured(&mirrored()), None);
}

#[test]
fn a_zone_beside_the_centre_is_favoured() {
    let wall = "....#......#....";
    let terrain = [wall, wall, "................", wall, wall];
    assert_eq!(favoured(&map(&terrain, ["A1:B5", "O1:P5", "M1:N1"], "")), Some(Side::Imperial));
}

#[test]
fn a_zone_with_all_the_cover_is_favoured() {
    let terrain = [".L...PP....."; 5];
    assert_eq!(favoured(&map(&terrain, ["A1:A5", "L1:L5", "F1"], "")), Some(Side::Rebel));
}

#[test]
fn a_zone_that_splits_its_squad_loses() {
    let open = "................";
    let terrain = [open, open, open, "###############.", open];
    let zones = [r#"A1:B1", "A5:B5"#, "N1:O3", "H1:I3"];
    assert_eq!(favoured(&map(&terrain, zones, "")), Some(Side::Imperial));
}

#[test]
fn the_better_squad_lends_nothing_to_a_zone() {
    let unequal = squads(["Vex Harrow, Tracker\nBulwark Sentry Droid", "Garrison Trooper"]);
    let (report, _) = played(&mirrored(), unequal, 1, 8);
    assert_eq!(report.wins_by_squad(), [8, 0]);
    assert_eq!(Side::ALL.map(|zone| report.wins(Some(zone))), [4, 4]);
    assert_eq!(words::verdict(&report).kind, "no_difference_found");
}

/// So neither the seat nor the order of setting up can count.
#[test]
fn with_the_zones_owners_exchanged_the_same_squares_win_the_same_games() {
    let [(report, _), (exchanged, _)] =
        [["A1:B5", "N1:P3"], ["N1:P3", "A1:B5"]].map(|[rebel, imperial]| {
            played(&map(&EVEN, [rebel, imperial, "H2:I4"], ""), patrols(), 3, 12)
        });
    for (number, game) in report.games.iter().enumerate() {
        let other = &exchanged.games[number ^ 1];
        assert_eq!(
            (game.winner(), game.rounds),
            (other.winner().map(Side::opponent), other.rounds)
        );
    }
    assert!(report.counts(Mark::Fell).eq(exchanged.counts(Mark::Fell)));
}

#[test]
fn in_a_pair_of_games_the_zones_exchange_their_initiative_rolls() {
    let playtest = Playtest::new(&mirrored(), patrols(), 5).unwrap();
    let rolls = |number| -> Vec<[u8; 2]> {
        let replay = Progress::unwatched(|progress| playtest.replay(number, progress));
        let events = replay.turns.into_iter().flat_map(|turn| turn.events);
        events
            .filter_map(
                |it| if let Event::InitiativeSettled { dice } = it { Some(dice) } else { None },
            )
            .collect()
    };
    let [first, second, next] = [0, 1, 2].map(rolls);
    assert!(first.len() > 1 && second.len() > 1 && first[..2] != next[..2]);
    assert!(first.iter().zip(second).all(|(&[a, b], other)| [b, a] == other));
}

#[test]
fn a_seed_gives_the_same_report_on_any_number_of_threads() {
    let report = |seed, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| played(&mirrored(), patrols(), seed, 6).0)
    };
    assert_eq!(report(7, 1), report(7, 3));
    assert_ne!(report(7, 1), report(8, 1));
}

#[test]
fn the_counts_are_those_of_the_games_and_any_game_plays_again() {
    let (position, progress) = (mirrored(), Progress::default());
    let (report, games) = played(&position, patrols(), 2, 3);
    let playtest = Playtest::new(&position, patrols(), 2).unwrap();
    assert_eq!(games.len(), 4);
    let (mut turns, mut shots) = (0, 0);
    for (record, game) in report.games.iter().zip(&games) {
        let replay = playtest.replay(record.number, &progress).unwrap();
        assert!(replay.game == *game && replay.turns.last().unwrap().done == game.done());
        assert_eq!(record.ending, Ending::Over(game.state().outcome.unwrap()));
        assert!((1..=record.rounds).contains(&record.first_contact.unwrap()));
        for event in replay.turns.iter().flat_map(|turn| &turn.events) {
            turns += u32::from(*event == Event::TurnEnded);
            shots += u32::from(matches!(event, Event::Aimed { adjacent: false, .. }));
        }
    }
    let total = |mark| report.counts(mark).map(|(_, count)| count).sum::<u32>();
    let units = || games.iter().flat_map(|game| &game.state().units);
    assert_eq!(total(Mark::Shot), shots);
    // A figure that falls in its own turn stands nowhere at the end of it.
    assert!((turns - total(Mark::Fell)..=turns).contains(&total(Mark::Stood)));
    for at in position.map.dimensions().squares() {
        let fallen = units().filter(|unit| unit.fell_at == Some(at.into())).count();
        assert_eq!(report.count(Mark::Fell, at) as usize, fallen);
        assert!(
            report.count(Mark::Stood, at) == 0 || !report.never_used(&position.map).contains(&at)
        );
    }
    let [melee, shooters] = Arm::ALL.map(|arm| report.fortunes(arm));
    let wounds: u64 = units().map(|it| u64::from(it.card.hit_points - it.hit_points)).sum();
    assert_eq!((melee.points, shooters.points), (4 * 7, 4 * 48));
    assert_eq!(melee.damage + shooters.damage, wounds);
}

#[test]
fn a_sealed_room_is_never_used() {
    let position =
        map(&EVEN, ["A1:B5", "O1:P5", "H2:I4"], "walls = [[[7, 0], [7, 1], [8, 1], [8, 0]]]");
    let unused = played(&position, patrols(), 1, 2).0.never_used(&position.map);
    let is_unused = |name| unused.contains(&Square::from_name(name).unwrap());
    assert!(is_unused("H1") && !is_unused("E1"));
}

#[test]
fn a_game_that_goes_nowhere_is_a_draw_at_the_stated_round() {
    let (position, brawlers) = (map(&["..PP.."], ["A1", "F1", "C1"], ""), ["Dockside Brawler"; 2]);
    let playtest = Playtest::new(&position, squads(brawlers), 1).unwrap();
    let (report, _) = played(&position, squads(brawlers), 1, 2);
    assert_eq!((report.wins(None), report.rounds()), (2, Some(ROUND_LIMIT.into())));
    assert_eq!((report.first_contact(), words::verdict(&report).kind), (None, "no_game_decided"));
    let notes: Vec<_> = words::notes(&playtest, &report).iter().map(|note| note.kind).collect();
    assert_eq!(notes, ["no_centre", "no_way_across", "round_limit"]);
}

#[test]
fn a_map_with_no_zones_is_told_where_the_squads_start() {
    let notes = |position: Position| -> Vec<String> {
        let playtest = Playtest::new(&position, patrols(), 1).unwrap();
        let notes = words::notes(&playtest, &Report::new(position.map.dimensions()));
        notes.iter().map(|note| note.message.to_string()).collect()
    };
    let mut bare = mirrored();
    bare.map.zones.clear();
    assert_eq!(
        notes(bare),
        [
            "Rebel zone: none is painted, so squads start in A1:D5.",
            "Imperial zone: none is painted, so squads start in M1:P5."
        ]
    );
    assert!(notes(mirrored()).is_empty());
}

#[test]
fn the_shares_as_written_add_up_to_a_hundred() {
    let unequal = squads(["Vex Harrow, Tracker", "Garrison Trooper"]);
    let (mut report, _) = played(&mirrored(), unequal, 1, 2);
    let won_from = |zone| report.games.iter().find(|it| it.winner() == Some(zone)).unwrap().clone();
    report.games = [vec![won_from(Side::Rebel); 62], vec![won_from(Side::Imperial); 18]].concat();
    assert_eq!(
        Side::ALL.map(|zone| words::share(&report, zone).unwrap().to_string()),
        ["Rebel zone: 78% (95% interval 67–85%)", "Imperial zone: 22% (95% interval 15–33%)"]
    );
}

#[test]
fn sides_that_cannot_meet_are_told_so() {
    let refusal = |terrain, rest| {
        let position = map(&[terrain], ["A1:D1", "F1:I1", "E1"], rest);
        Playtest::new(&position, patrols(), 1).err().map(|error| error.to_string())
    };
    let door = |state| format!(r#"doors = [{{ from = [4, 0], to = [4, 1], state = "{state}" }}]"#);
    let (closed, auto) = (door("closed"), door("auto"));
    assert!(refusal("....#....", "").unwrap().starts_with("The sides can't meet"));
    assert!(refusal(".........", &closed).unwrap().starts_with("The sides can't meet"));
    assert!(refusal("PPPP.....", "").unwrap().starts_with("No figure can stand"));
    assert_eq!(refusal(".........", &auto), None);
}

#[test]
fn stopping_keeps_whole_pairs() {
    let playtest = Playtest::new(&mirrored(), patrols(), 1).unwrap();
    let (progress, pairs) = (Progress::default(), Mutex::new(0));
    let run = playtest.run(Playtest::MOST_GAMES, &progress, |[first, second]| {
        assert_eq!(first.record.number + 1, second.record.number);
        assert!(first.record.ending != Ending::Stopped && second.record.ending != Ending::Stopped);
        *pairs.lock().unwrap() += 1;
        progress.cancel();
    });
    assert_eq!(run, Err(Cancelled));
    assert!((1..=rayon::current_num_threads()).contains(&pairs.into_inner().unwrap()));
}

#[test]
fn only_an_edit_that_bears_on_play_makes_results_stale() {
    let playtest = Playtest::new(&mirrored(), patrols(), 1).unwrap();
    let mut renamed = mirrored();
    (renamed.map.name, renamed.map.zones[0].name) = ("Yard".into(), "Gate".into());
    assert!(playtest.is_of(&renamed));
    assert!(!playtest.is_of(&map(&EVEN, ["A1:B4", "O1:P5", "H2:I4"], "")));
    assert!(!playtest.is_of(&map(
        &EVEN,
        ["A1:B5", "O1:P5", "H2:I4"],
        "walls = [[[7, 0], [7, 1]]]"
    )));
}

#[test]
fn the_interval_is_wilsons() {
    let ends = |wins, losses| {
        let Share { low, high, .. } = Share::of(wins, losses).unwrap();
        [low, high].map(|end| (1e4 * end).round() as u32)
    };
    assert_eq!([ends(50, 50), ends(0, 10), ends(81, 182)], [[4038, 5962], [0, 2775], [2553, 3662]]);
    assert_eq!(Share::of(0, 0), None);
}

#[test]
fn an_attack_is_drawn_past_a_wall_that_stands_between_the_centres() {
    let board = Board::new(map(&["..#..", "....."], ["A1", "E2", "B2"], ""));
    let mut marks = Scene::default();
    marks.attack(&board, Square::new(1, 0).into(), Square::new(4, 1).into());
    let Some(Shape::Line { points, .. }) = marks.shapes().next() else { panic!("no line") };
    let ([left, top], [right, bottom]) = (points[0], points[1]);
    let height_at_the_wall = top + (bottom - top) * (2.0 - left) / (right - left);
    assert!(left <= 2.0 && right >= 4.0 && height_at_the_wall > 1.0, "{points:?}");
}
