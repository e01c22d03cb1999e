//! Seeded random games, with every ability and every part of an effect in play.

use std::collections::BTreeSet;

use coverline::ability::{Ability, AbilityKind, Effect, Lasts, Targets, Trigger, patterns};
use coverline::files::MapFile;
use coverline::game::{
    Adjustment, Command, Decision, DoorId, Game, Override, Setup, Table, Target, UnitId, words,
};
use coverline::grid::Square;
use coverline::map::{Side, Size};
use coverline::roster::{Card, Squad};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const YARD: &str = r#"
format = 1
terrain = ["............", "..L....D....", ".....P......", "....L....#..", "............", ".......L....", "..D.........", "............"]
walls = [[[6, 0], [6, 1]], [[6, 3], [6, 5], [4, 5]]]
doors = [{ from = [6, 1], to = [6, 3] }, { from = [6, 5], to = [6, 6] }]
"#;

fn ability(rng: &mut ChaCha8Rng) -> Ability {
    let kind = *AbilityKind::ALL.choose(rng).unwrap();
    let number = *[1, 2, 10].choose(rng).unwrap();
    Ability::from_name(
        &Ability::Known(kind, if kind.may_take_a_number() { number } else { 0 }).to_string(),
    )
}

/// One of the patterns, or any effect at all that the form would accept.
fn effect(rng: &mut ChaCha8Rng) -> Effect {
    let mut patterns = [patterns::for_commanders(), patterns::for_abilities()].concat();
    let (_, pattern) = patterns.swap_remove(rng.random_range(0..patterns.len()));
    if rng.random() {
        return pattern;
    }
    let who = patterns.choose(rng).unwrap().1.who.clone();
    let who =
        if rng.random() { who.only(patterns::filters().choose(rng).unwrap().clone()) } else { who };
    let targets = [
        Targets::Itself,
        Targets::Other,
        Targets::BesideOther,
        Targets::One(who.clone()),
        Targets::Each(who),
    ];
    loop {
        let conditions = rng.random_range(0..2);
        let effect = Effect {
            on: if rng.random_bool(0.2) {
                Trigger::Always
            } else {
                *Trigger::ALL.choose(rng).unwrap()
            },
            when: patterns::conditions().choose_multiple(rng, conditions).cloned().collect(),
            targets: targets.choose(rng).unwrap().clone(),
            what: vec![patterns::changes().choose(rng).unwrap().clone()],
            save: None,
            ..pattern.clone()
        };
        if effect.check().is_ok() {
            return effect;
        }
    }
}

fn card(rng: &mut ChaCha8Rng) -> Card {
    let mut card = Card {
        name: (*["Emperor Zog", "Trooper", "R2"].choose(rng).unwrap()).into(),
        faction: Card::FRINGE.into(),
        cost: 20,
        size: *[Size::Medium, Size::Medium, Size::Medium, Size::Large].choose(rng).unwrap(),
        hit_points: 30,
        defense: 14,
        attack: 6,
        damage: 20,
        abilities: (0..12).map(|_| ability(rng)).collect(),
        force: rng.random_range(0..7),
        effects: rng.random_bool(0.3).then(|| effect(rng)).into_iter().collect(),
        ..Card::default()
    };
    for ability in card.needs().cloned().collect::<Vec<_>>() {
        card.customise(&ability, |custom| {
            (custom.details.names, custom.details.numbers) = (vec!["R2".into()], (5..15).collect());
        });
    }
    if rng.random_bool(0.3) {
        let own = Ability::from_name("Dune Song");
        card.customise(&own, |custom| custom.effects.push(effect(rng)));
        card.abilities.push(own);
    }
    card
}

pub fn new_game(rng: &mut ChaCha8Rng) -> Game {
    let squads =
        [(); 2].map(|()| Squad { name: String::new(), cards: (0..4).map(|_| card(rng)).collect() });
    let mut setup = Setup::new(&MapFile::parse(YARD).unwrap().position, squads);
    setup.tournament_scoring = rng.random();
    Game::new(setup).unwrap()
}

/// One of the offers, with attacks and powers as likely as all the squares together.
pub fn offered(game: &Game, rng: &mut ChaCha8Rng) -> Option<Command> {
    let table = game.table();
    if let Decision::Reserves(reserves) = table.decision() {
        let recruit = Card { cost: 1, abilities: vec!["Droid".to_owned().into()], ..card(rng) };
        let command = Command::Reinforce(table[reserves.unit].side, Box::new(recruit));
        if reserves.added.is_empty() && table.accepts(&command) {
            return Some(command);
        }
    }
    let options = table.options();
    let pool = if rng.random_bool(0.6) && !options.is_empty() { options } else { table.offers() };
    pool.choose(rng).cloned()
}

/// Any command at all, sensible or not.
pub fn wild(rng: &mut ChaCha8Rng) -> Command {
    let [unit, other] = [(); 2].map(|()| UnitId(rng.random_range(0..10)));
    let [at, via] = [(); 2].map(|()| Square::new(rng.random_range(0..13), rng.random_range(0..9)));
    let (door, open) = (DoorId(rng.random_range(0..3)), rng.random());
    let extreme = Adjustment { attack: i16::MAX, defense: i16::MIN, damage: -5 };
    let overrides = [
        Override::Place(unit, at),
        Override::HitPoints(unit, rng.random_range(0..4) * 10),
        Override::Force(unit, 3),
        Override::Activated(unit, open),
        Override::Door(door, rng.random_bool(0.5).then_some(open)),
        Override::Modifier(extreme),
        Override::Bonus(unit, extreme, *Lasts::ALL.choose(rng).unwrap()),
        Override::Attack { attacker: unit, target: other },
        Override::Turn(unit),
        Override::Ability(
            unit,
            *AbilityKind::ALL.choose(rng).unwrap(),
            10,
            *Lasts::ALL.choose(rng).unwrap(),
        ),
        Override::Save { unit, needs: 11, damage: 10 },
        Override::Score(Side::Rebel, rng.random()),
        Override::EndTurn,
    ];
    match rng.random_range(0..20) {
        0 => return Command::Reinforce(Side::Rebel, Box::new(Card { cost: 1, ..card(rng) })),
        1 if rng.random_bool(0.2) => return Command::Correct(unit, Box::new(card(rng))),
        2 if rng.random_bool(0.1) => {
            return Command::Add {
                side: Side::Imperial,
                card: Box::new(card(rng)),
                is_reinforcement: open,
            };
        }
        3 if rng.random_bool(0.1) => return Command::CallTime,
        4 if rng.random_bool(0.1) => return Command::Label(unit, "#99".into()),
        _ => {}
    }
    let commands = [
        Command::Place(unit, at),
        Command::Ready,
        Command::Roll(rng.random_range(0..23)),
        Command::KeepDie(rng.random_range(0..23)),
        Command::Activate(unit),
        Command::move_to(at),
        Command::Move { via: vec![via], to: at },
        Command::ForceMove,
        Command::Attack(unit),
        Command::Use((*AbilityKind::ALL.choose(rng).unwrap()).into(), Target::Unit(unit)),
        Command::Combine(unit),
        Command::KeepMove(open),
        Command::Pick(unit),
        Command::HoldDoor { door, open },
        Command::CheckDoors,
        Command::Pass,
        Command::Override(*overrides.choose(rng).unwrap()),
    ];
    commands.choose(rng).unwrap().clone()
}

/// Plays seeded games, and shows `inspect` every moment of them. Counts those that ended.
fn play(seeds: std::ops::Range<u64>, mut inspect: impl FnMut(&mut Game, &mut ChaCha8Rng)) -> usize {
    let ends = |&seed: &u64| {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut game = new_game(rng);
        for _ in 0..500 {
            inspect(&mut game, rng);
            let Some(command) = offered(&game, rng) else {
                let decision = game.table().decision();
                assert!(
                    matches!(decision, Decision::Over(_)),
                    "seed {seed} is stuck: {decision:?}"
                );
                return true;
            };
            game.play(&command).unwrap_or_else(|why| panic!("seed {seed}, {command:?}: {why:?}"));
            assert_ne!(game.table().decision(), Decision::Continue, "seed {seed}");
        }
        false
    };
    seeds.filter(ends).count()
}

#[test]
fn whatever_is_offered_is_accepted_and_can_be_worded() {
    let ended = play(0..40, |game, _| {
        for command in game.table().offers() {
            assert_eq!(game.table().check(&command), Ok(()), "{command:?}");
        }
        let options =
            game.table().options().into_iter().map(|option| words::option(game.table(), &option));
        for message in options.chain([words::prompt(game.table())]).chain(game.last_lines()) {
            assert_ne!(message.to_string(), message.id());
        }
    });
    assert!(ended >= 30, "only {ended} games ended");
}

#[test]
fn a_refusal_changes_nothing_and_whatever_else_is_accepted_was_offered() {
    play(100..160, |game, rng| {
        for _ in 0..3 {
            let (before, done, command) = (game.table().clone(), game.done(), wild(rng));
            let is_unlisted = match &command {
                Command::Override(_) | Command::Reinforce(..) | Command::Correct(..) => true,
                Command::Add { .. } | Command::Label(..) | Command::CallTime => true,
                Command::KeepMove(_) => true,
                Command::Move { via, .. } => !via.is_empty(),
                _ => false,
            };
            match game.play(&command) {
                Err(why) => {
                    let worded = words::refusal(game.table(), &why);
                    assert_eq!((game.state(), game.done()), (before.state(), done));
                    assert_ne!(worded.to_string(), worded.id());
                }
                Ok(()) => assert!(is_unlisted || before.offers().contains(&command), "{command:?}"),
            }
        }
    });
}

#[test]
fn between_turns_every_figure_stands_whole_and_alone_and_each_decision_has_a_side() {
    let mut met = BTreeSet::new();
    play(300..400, |game, _| {
        let (table, state) = (game.table(), game.state());
        met.extend(
            state.units.iter().flat_map(|unit| unit.card.printed().filter_map(Ability::kind)),
        );
        assert_eq!(table.decision().side(state).is_none(), state.outcome.is_some());
        if let Decision::Activate(_) = table.decision() {
            assert_eq!(table.board().misplaced().next(), None);
            for unit in state.units.iter().filter(|unit| unit.in_play()) {
                assert!((1..=unit.card.hit_points).contains(&unit.hit_points));
                assert_eq!(unit.space.unwrap().width(), unit.card.size.width());
            }
        }
    });
    assert_eq!(met.len(), AbilityKind::ALL.len());
}

#[test]
fn saving_loading_and_undoing_at_any_step_give_an_equal_state() {
    let mut states = Vec::new();
    play(200..212, |game, rng| {
        states.truncate(game.done() - 1);
        states.push(game.state().clone());
        if !rng.random_bool(0.2) {
            return;
        }
        let mut loaded = Game::parse(&game.text()).unwrap();
        assert!(loaded == *game);
        let done = rng.random_range(1..=game.done());
        loaded.go_to(done);
        assert_eq!(*loaded.state(), states[done - 1]);
        let mut reloaded = Game::parse(&loaded.text()).unwrap();
        assert!(reloaded == loaded);
        reloaded.go_to(usize::MAX);
        assert!(reloaded == *game);
    });
}

/// All that a table keeps from step to step, as it shows.
fn answers(table: &Table) -> impl PartialEq + std::fmt::Debug {
    let figures = table.state().in_play().map(|unit| {
        let borrowed: Vec<_> =
            table.borrowed_effects(unit).map(|(of, it)| (of, it.clone())).collect();
        (table.piece(unit), table.abilities(unit), borrowed)
    });
    (words::prompt(table), table.options(), table.destinations(), figures.collect::<Vec<_>>())
}

#[test]
fn what_a_table_keeps_from_step_to_step_is_what_it_would_work_out_afresh() {
    play(500..530, |game, _| {
        let mut afresh = game.clone();
        afresh.go_to(game.done());
        assert_eq!(answers(game.table()), answers(afresh.table()));
    });
}

#[test]
fn a_table_branches_without_its_history_and_plays_on_in_another_thread() {
    play(600..603, |game, rng| {
        let Some(command) = offered(game, rng) else { return };
        let (before, mut branch, mut whole) =
            (game.state().clone(), game.table().clone(), game.clone());
        whole.play(&command).unwrap();
        let branch = std::thread::spawn(move || branch.play(&command).map(|_| branch));
        assert_eq!(branch.join().unwrap().unwrap().state(), whole.state());
        assert_eq!(*game.state(), before);
    });
}
