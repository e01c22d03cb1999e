//! Commander effects and abilities that users compose, in the form that a card file has them.

use coverline::ability::{Ability, AbilityKind, Effect, Lasts, patterns};
use coverline::game::{
    Adjustment, Command, Decision, DoorId, Event, Game, Origin, Override, Target,
};
use coverline::map::Side;
use coverline::roster::{Card, CardFile, Library, Squad};

use crate::rounds::{order_of_turns, seven_against_three};
use crate::scene::*;

const NEARBY: &str = "who = { group = 'followers', within = 6 }";
const ATTACK: &str =
    "optional = true; targets = { one = { group = 'enemies', line = 'legal_target' } }";

/// The attack of `follower`, at A1, under a commander at A7.
fn led(follower: Figure, target: Figure, effect: &str) -> Scene {
    shot(&[follower, target, rebel("A7", "").commanding_all(effect)])
}

fn has(figure: Figure, effect: &str, kind: AbilityKind) -> [bool; 2] {
    let scene = turn(&[figure, imperial("H1", ""), rebel("A7", "Stealth").commanding_all(effect)]);
    ["A1", "A7"].map(|start| scene.has(scene.id(start), kind))
}

#[test]
fn a_bonus_may_depend_on_allies_on_a_faction_or_on_a_critical() {
    let together = "who = { group = 'followers' }; what = [{ bonus = ['attack', 4] }]; \
                    when = [{ at_least = [1, { group = 'allies', within = 6 }] }]";
    let attack = |start| led(rebel(start, ""), imperial("H1", ""), together).numbers().0;
    assert_eq!(["A1", "B1"].map(attack), [9, 5]);

    let fringe = format!(
        "{NEARBY}; when = [{{ other = {{ faction = ['Fringe'] }} }}]; what = [{{ bonus = ['damage', 10] }}]"
    );
    let damage =
        |faction| led(rebel("A1", ""), imperial("H1", "").of(faction), &fringe).numbers().2;
    assert_eq!(["Fringe", "Sith"].map(damage), [20, 10]);

    let critical = format!("{NEARBY}; what = [{{ set = ['critical_damage', 20] }}]");
    let left =
        |die| led(rebel("A1", ""), imperial("H1", ""), &critical).roll(die).hit_points(["H1"]);
    assert_eq!([19, 20].map(left), [[40], [10]]);
}

#[test]
fn a_penalty_counts_beside_the_largest_bonus() {
    let penalty = "who = { group = 'allies' }; what = [{ bonus = ['attack', -2] }, { set = ['speed_limit', 4] }]";
    let effects = format!("{penalty} | {NEARBY}; what = [{{ bonus = ['attack', 3] }}]");
    let mut scene = led(rebel("A1", "Speed 8"), imperial("H1", ""), &effects);
    assert_eq!((scene.numbers().0, scene.roll(2).squares_left()), (6, 4));
}

#[test]
fn a_grant_may_be_for_the_commander_too_for_droids_too_or_by_an_ability() {
    use AbilityKind::{Cloaked, Evade};
    let evade = |who| format!("who = {{ {who} }}; what = [{{ grant = 'Evade' }}]");
    assert_eq!(
        has(rebel("A1", "Commander Effect"), &evade("group = 'squad'"), Evade),
        [true, true]
    );
    assert_eq!(
        has(rebel("A1", "Droid"), &evade("group = 'followers', droids_too = true"), Evade),
        [true, false]
    );
    let commanders = evade("group = 'allies', only = ['commander']");
    assert_eq!(
        ["Commander Effect", ""].map(|it| has(rebel("A1", it), &commanders, Evade)[0]),
        [true, false]
    );
    let shooters = evade("group = 'followers', only = [{ lacks = 'Melee Attack' }]");
    assert_eq!(
        ["", "Melee Attack"].map(|it| has(rebel("A1", it), &shooters, Evade)[0]),
        [true, false]
    );
    let stealthy = "who = { group = 'squad', only = [{ has = 'Stealth' }] }; \
                    what = [{ grant = 'Cloaked' }, { grant = 'Self-Destruct 20' }]";
    assert_eq!(has(rebel("A1", ""), stealthy, Cloaked), [false, true]);
}

#[test]
fn the_range_of_a_grant_is_checked_when_it_is_used() {
    let commander = |grant| {
        rebel("A7", "").commanding_all(&format!("{NEARBY}; what = [{{ grant = '{grant}' }}]"))
    };
    let after = |to| {
        turn(&[rebel("A1", ""), imperial("T1", ""), commander("Mobile Attack")])
            .go(to)
            .attack("T1")
            .roll(2)
            .squares_left()
    };
    assert_eq!(["A2", "B1"].map(after), [5, 0]);
    let damage = |to| {
        turn(&[rebel("G4", "Flight"), imperial("D3", ""), commander("Momentum")])
            .go(to)
            .attack("D3")
            .numbers()
            .2
    };
    assert_eq!(["D4", "E4"].map(damage), [20, 10]);
}

fn swapper(others: &[Figure]) -> Scene {
    let swap = "on = 'turn_end'; optional = true; targets = { one = { group = 'allies', within = 6 } }; what = ['swap']";
    turn(&[&[rebel("A1", "").commanding_all(swap), imperial("T9", "")], others].concat())
        .pass()
        .clone()
}

#[test]
fn two_allies_of_one_size_within_range_change_places_at_the_turns_end() {
    let mut scene = swapper(&[
        rebel("A3", ""),
        rebel("G1", ""),
        rebel("H1", ""),
        rebel("C3", "").large(),
        rebel("B1", "Droid"),
    ]);
    let picks = ["A3", "G1"].map(|start| Command::Pick(scene.id(start)));
    assert_eq!(scene.options(), [&picks[..], &[Command::Pass]].concat());
    scene.pick("A3").pick("G1");
    assert_eq!(
        ["A3", "G1"].map(|start| scene.place_of(start)),
        ["G1", "A3"].map(|it| Some(at(it)))
    );
}

#[test]
fn a_swap_goes_by_booming_voice_and_relays_and_is_stopped_by_disruptive() {
    let asks = |other| swapper(&[rebel("A3", ""), rebel("T1", ""), other]).asks();
    assert_eq!(asks(rebel("A15", "Droid")), "prompt-activate");
    assert_eq!(asks(rebel("A15", "Droid; Booming Voice")), "prompt-use-on");
    assert_eq!(asks(rebel("T3", "Droid; Relay Orders")), "prompt-use-on");
    let jammed = swapper(&[rebel("A3", ""), rebel("A4", ""), imperial("G1", "Disruptive")]);
    assert_eq!(jammed.asks(), "prompt-activate");
}

#[test]
fn a_follower_may_be_ordered_to_attack_with_a_bonus() {
    let order = format!(
        "on = 'turn_end'; optional = true; targets = {{ one = {{ group = 'followers', within = 6 }} }}; \
         what = [{{ order = {{ on = 'at_once', {}, what = ['attack', {{ bonus = ['attack', 4] }}] }} }}]",
        ATTACK.replace(';', ",")
    );
    let mut scene =
        turn(&[rebel("A1", "").commanding_all(&order), rebel("A5", ""), imperial("H5", "")]);
    assert_eq!(scene.pass().pick("A5").pick("H5").numbers().0, 9);
    assert_eq!(scene.roll(15).activated(["A5"]), [false]);
}

#[test]
fn a_follower_may_attack_as_it_falls_or_move_after_a_victory() {
    let last = format!(
        "{NEARBY}; on = 'falling'; {ATTACK}; what = ['attack', {{ bonus = ['damage', 10] }}]"
    );
    let mut scene = hit(&[
        rebel("A1", ""),
        imperial("H1", "").frail(),
        imperial("H7", "").commanding_all(&last),
    ]);
    assert_eq!((scene.pick("A1").roll(15).hit_points(["A1"]), scene.place_of("H1")), ([30], None));

    let commander = rebel("A7", "")
        .commanding_all(&format!("{NEARBY}; on = 'defeats'; what = [{{ slip = 2 }}]"));
    let mut scene = hit(&[
        rebel("A1", "Double Attack"),
        imperial("B1", "").frail(),
        imperial("B2", ""),
        commander,
    ]);
    assert_eq!(scene.go("C1").on_attack("B2"), "accepted");
}

#[test]
fn a_natural_one_may_cost_a_life_and_spur_the_others_again_and_again() {
    let spur = "{ then = { on = 'at_once', targets = { each = { group = 'allies', only = ['no_force_user'] } }, \
                what = [{ accumulate = { what = [{ bonus = ['attack', 2] }] } }] } }";
    let effect = format!(
        "who = {{ group = 'allies', only = ['no_force_user'] }}; on = 'attacks'; when = [{{ die = [1, 1] }}]; what = [{spur}, 'defeat']"
    );
    let commander = rebel("T9", "").force(1).commanding_all(&effect);
    let mut scene =
        shot(&[rebel("A1", ""), imperial("H5", ""), rebel("A5", ""), rebel("A9", ""), commander]);
    scene
        .roll(1)
        .activate("A5")
        .attack("H5")
        .roll(1)
        .activate("H5")
        .pass()
        .activate("A9")
        .attack("H5");
    assert_eq!((scene.hit_points(["A1", "A5"]), scene.numbers().0), ([0, 0], 9));
}

#[test]
fn one_ally_may_move_before_the_round() {
    let effect = "on = 'round_start'; optional = true; targets = { one = { group = 'allies' } }; what = ['move_its_speed']";
    let mut scene = deployed(&[
        rebel("A1", "Speed 8"),
        rebel("T9", "").commanding_all(effect),
        imperial("T1", ""),
    ]);
    assert_eq!(
        scene.pass().initiative().pick("A1").go("I1").decision(),
        Decision::Activate(Side::Rebel)
    );
}

#[test]
fn a_side_may_activate_three_or_choose_between_one_and_two() {
    let mut figures = seven_against_three();
    figures[6] = rebel("A7", "").commanding_all("what = [{ set = ['activations', 3] }]");
    assert_eq!(order_of_turns(&map(""), &figures), "RRRIIRRRIR");
    let may_stop = |figures: &[Figure]| {
        let mut scene = phase_on(&map(""), figures);
        [scene.clone(), scene.activate("A1").pass().clone(), scene.activate("A2").pass().clone()]
            .map(|scene| scene.accepts(&Command::Pass))
    };
    assert_eq!(may_stop(&figures), [false, false, true]);
    figures[6] = rebel("A7", "").commanding_all("what = [{ set = ['fewest_activations', 1] }]");
    assert_eq!(may_stop(&figures), [false, true, false]);
}

#[test]
fn followers_may_reroll_a_save_once_a_turn() {
    let effect = format!(
        "{NEARBY}; on = 'fails_save'; when = ['once_per_turn']; optional = true; what = ['reroll']"
    );
    let mut scene = hit(&[
        rebel("A1", "Twin Attack"),
        imperial("H1", "Evade"),
        imperial("H7", "").commanding_all(&effect),
    ]);
    scene.roll(2).pick("H1").roll(11).roll(15).roll(2);
    assert_eq!((scene.hit_points(["H1"]), scene.asks()), ([40], "prompt-act"));
}

#[test]
fn a_reroll_may_bring_a_bonus_and_be_fatal_if_it_misses() {
    let effect = format!(
        "{NEARBY}; on = 'misses'; when = ['once_per_turn']; optional = true; what = ['reroll', \
         {{ gain = ['attack', {{ what = [{{ bonus = ['attack', 4] }}, {{ bonus = ['damage', 10] }}] }}] }}, \
         {{ gain = ['attack', {{ on = 'attacks', when = ['missed'], what = ['defeat'] }}] }}]"
    );
    let mut scene = led(rebel("A1", ""), imperial("H1", ""), &effect);
    assert_eq!(scene.roll(2).pick("A1").numbers(), (9, 15, 20));
    assert_eq!(
        [6, 5].map(|die| scene.clone().roll(die).hit_points(["A1", "H1"])),
        [[50, 30], [0, 50]]
    );
}

#[test]
fn a_commander_may_share_its_force_points_or_give_one_at_the_start() {
    let share =
        "who = { group = 'allies', only = ['force_user'] }; what = [{ rule = 'draws_on_giver' }]";
    let commander = rebel("T9", "").force(5).commanding_all(share);
    let mut scene = turn(&[rebel("A1", "Force Storm").force(1), imperial("B1", ""), commander]);
    scene.invoke(AbilityKind::ForceStorm, "");
    assert_eq!(["A1", "T9"].map(|start| scene.unit(start).force), [1, 3]);
    assert_eq!(scene.ruling(Command::ForceMove), "refuse-force-spent");

    let gift = "on = 'setup'; targets = { each = { group = 'allies', only = ['force_user'] } }; what = [{ force = 1 }]";
    let scene = turn(&[
        rebel("A1", "").force(1),
        rebel("A2", ""),
        rebel("T9", "").commanding_all(gift),
        imperial("H1", ""),
    ]);
    assert_eq!(["A1", "A2"].map(|start| scene.unit(start).force), [2, 0]);
}

#[test]
fn a_commander_may_improve_combined_fire() {
    let helped = |effect: &str, name| {
        let commander = rebel("A7", "").commanding_all(effect);
        let mut scene = shot(&[
            rebel("A1", "").named("Guard"),
            imperial("H1", ""),
            rebel("A3", "").named(name),
            commander,
        ]);
        scene.play(Command::Combine(scene.id("A3"))).numbers()
    };
    assert_eq!(
        helped(&format!("{NEARBY}; what = [{{ set = ['help_given', 6] }}]"), "Cook"),
        (11, 15, 10)
    );
    let guards = "who = { group = 'allies', only = [{ named = ['Guard'] }] }; \
                  when = [{ helped_by = { named = ['Guard'] } }]; what = [{ bonus = ['damage', 10] }]";
    assert_eq!(["Guard", "Cook"].map(|name| helped(guards, name).2), [20, 10]);
}

#[test]
fn a_commander_may_admit_figures_of_other_factions() {
    let host =
        rebel("A1", "").of("Sith").commanding_all("what = [{ admit = [{ has = 'Order 66' }] }]");
    let problems = |abilities| {
        let cards = vec![host.card.clone(), rebel("A2", abilities).of("Republic").card];
        Squad { name: String::new(), cards }.problems(100).len()
    };
    assert_eq!(["Order 66", ""].map(problems), [0, 1]);
}

#[test]
fn every_pattern_is_sound_and_every_part_has_words() {
    for (title, effect) in [patterns::for_commanders(), patterns::for_abilities()].concat() {
        assert_eq!(effect.check(), Ok(()), "{title}");
    }
    let mut lines: Vec<String> = patterns::changes().iter().map(|it| it.describe()).collect();
    lines.extend(patterns::conditions().iter().map(|it| it.describe()));
    lines.extend(patterns::filters().iter().map(|it| it.describe()));
    let count = lines.len();
    lines.sort();
    lines.dedup();
    assert_eq!(lines.len(), count);
}

fn composing(figure: Figure, name: &str, effect: &str) -> Figure {
    figure.with(|card| card.customise(&Ability::from_name(name), |it| it.effects = effects(effect)))
}

#[test]
fn an_ability_of_the_users_own_is_automated_named_in_the_log_and_saved_with_the_game() {
    let song = "on = 'instead'; targets = { each = { group = 'enemies', within = 6 } }; save = { needs = 6, failed = [{ damage = 20 }] }";
    let singer = composing(rebel("A1", "Flight; Dune Song"), "Dune Song", song);
    assert_eq!(singer.card.by_hand().count(), 0);
    let mut scene = turn(&[singer, imperial("D1", "")]);
    scene.play(Command::Use(Origin::Own { unit: scene.id("A1"), index: 1 }, Target::Nothing));
    scene.game = Game::parse(&scene.game.text()).unwrap();
    assert_eq!(scene.roll(5).hit_points(["D1"]), [30]);
    assert!(scene.log().contains(&"A1 uses Dune Song.".into()));
}

#[test]
fn the_numbers_of_a_known_ability_can_be_corrected() {
    let loner = composing(rebel("A1", "Loner"), "Loner", "what = [{ bonus = ['attack', 6] }]");
    assert_eq!(shot(&[loner, imperial("H1", "")]).numbers().0, 11);
}

#[test]
fn a_card_can_be_corrected_in_mid_game_for_all_of_its_figures() {
    let cub = |start| rebel(start, "Loner").named("Cub");
    let mut scene = shot(&[cub("A1"), imperial("H1", ""), cub("T9")]);
    let correct =
        |figure: Figure| Command::Correct(scene.id("A1"), Box::new(figure.named("Cub").card));
    let (by_hand, larger) = (correct(rebel("A1", "!Loner")), correct(rebel("A1", "").large()));
    assert_eq!(scene.ruling(larger), "refuse-other-base");
    assert_eq!([scene.numbers().0, scene.play(by_hand).numbers().0], [9, 5]);
    assert_eq!(scene.unit("T9").card.by_hand().count(), 1);
}

#[test]
fn exported_cards_read_back_with_all_that_was_composed() {
    let composed = patterns::for_commanders().into_iter().map(|(_, effect)| effect).collect();
    let figure = composing(
        rebel("A1", "Dune Song; Rapport; !Evade").given("Cub", &[1]),
        "Dune Song",
        "what = [{ rule = 'twin' }]",
    );
    let library = Library { cards: vec![Card { effects: composed, ..figure.card }] };
    assert_eq!(CardFile::from_toml(&library.to_toml()).unwrap().library, library);
}

#[test]
fn an_effect_that_can_not_work_is_refused_with_the_reason() {
    let deep = (0..4).fold("{ damage = 1 }".to_owned(), |it, _| {
        format!("{{ then = {{ on = 'at_once', what = [{it}] }} }}")
    });
    for (effect, reason) in [
        ("on = 'hit'", "effect-empty"),
        ("what = [{ damage = 10 }]", "effect-needs-moment"),
        ("on = 'hit'; what = [{ rule = 'twin' }]", "effect-needs-duration"),
        ("on = 'turn_end'; what = ['prevent']", "effect-wrong-moment"),
        ("what = [{ grant = 'Dune Song' }]", "commander-grant-unknown"),
        (&format!("on = 'hit'; what = [{deep}]"), "effect-too-deep"),
    ] {
        let card = rebel("A1", "").commanding_all(effect).card;
        assert_eq!(card.check().map_err(|why| why.id()), Err(reason));
    }
    let many = Card { effects: vec![Effect::default(); 51], ..rebel("A1", "").card };
    assert_eq!(many.check().unwrap_err().id(), "effect-too-many-parts");
}

#[test]
fn effects_that_set_one_another_off_for_ever_are_halted() {
    let echo =
        composing(imperial("H1", "Echo"), "Echo", "on = 'damaged'; what = [{ damage = 10 }]");
    let scene = hit(&[rebel("A1", ""), echo]);
    assert!(scene.game.last_step().contains(&Event::Halted));
    assert_eq!(scene.asks(), "prompt-act");
}

#[test]
fn a_bonus_by_hand_can_last_through_a_twin_attack_a_round_or_the_game() {
    let attacks = |lasts| {
        let mut scene = shot(&[rebel("A1", "Twin Attack"), imperial("H1", "")]);
        scene.overrule(Override::Bonus(
            scene.id("A1"),
            Adjustment { attack: 2, ..Adjustment::default() },
            lasts,
        ));
        let (twin, again) =
            (scene.roll(2).numbers().0, scene.roll(2).pass().numbers_of("A1", "H1").0);
        [twin, again, scene.next_round("H1").numbers_of("A1", "H1").0]
    };
    assert_eq!(
        [Lasts::Turn, Lasts::Round, Lasts::Game].map(attacks),
        [[7, 5, 5], [7, 7, 5], [7, 7, 7]]
    );
}

#[test]
fn evade_for_not_moving_is_gone_once_the_figure_sets_out_also_after_a_reload() {
    let commander = rebel("T9", "").commanding("when = 'not_moved'; grants = ['Evade']");
    let mut scene = turn(&[rebel("A1", ""), imperial("B1", ""), commander]);
    assert!(scene.has(scene.id("A1"), AbilityKind::Evade));
    let reloaded = Game::parse(&scene.go("A5").game.text()).unwrap();
    assert_eq!(scene.asks(), "prompt-opportunity");
    assert_eq!(
        [&*scene, reloaded.table()].map(|table| table.has(scene.id("A1"), AbilityKind::Evade)),
        [false; 2]
    );
}

#[test]
fn override_and_its_a_trap_work_when_granted_as_when_printed() {
    let granting = |ability: &str| rebel("A9", "").commanding(&format!("grants = [\"{ability}\"]"));
    let figures =
        [rebel("A1", ""), imperial("H1", "Stealth"), rebel("D1", ""), granting("It's a Trap!")];
    assert_eq!(turn(&figures).on_attack("H1"), "accepted");

    let hold = |open| Command::HoldDoor { door: DoorId(0), open };
    let figures =
        [rebel("A3", "Override"), rebel("A4", ""), imperial("K3", ""), granting("Override")];
    let mut scene = turn_on(&map(DOORWAY), &figures);
    assert!(
        scene.pass().play(hold(false)).activate("A4").pass().play(hold(true)).state().doors[0].open
    );
}
