//! The Game mode, worked by clicks and keys.

use std::path::Path;

use coverline::board::Ranges;
use coverline::game::{Command, Decision, Die, Game, Means, Table, UnitId, words};
use coverline::grid::Square;
use coverline::map::AbilityKind::{LightsaberSweep, LightsaberThrow};
use coverline::map::{AbilityKind, Side};
use coverline::platform::Memory;
use coverline::roster::{Card, CardFile, Library};
use coverline::storage;
use coverline::window::{App, Launch};
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::harness;
use crate::scene::{self, at, imperial, rebel};

pub struct Window(pub Harness<'static, App>);

const CARDS: &str = include_str!("../formats/cards.csv");

pub fn own_cards(computer: &Memory) -> Vec<Card> {
    storage::open::<Library>(computer, "/data/cards.toml".as_ref()).unwrap().value.cards
}

impl Window {
    pub fn new(computer: &Memory) -> Self {
        Self(harness::start(computer.clone(), Launch::default()))
    }

    pub fn opening(computer: &Memory, file: &str, content: &str) -> Self {
        computer.put(file, content);
        Self(harness::start(computer.clone(), harness::opening(file)))
    }

    /// At the Rebels' first phase, on an open map.
    pub fn playing(computer: &Memory, figures: &[scene::Figure]) -> Self {
        Self::opening(computer, "test.game", &scene::phase_on(&scene::map(""), figures).game.text())
    }

    pub fn game(&self) -> &Game {
        self.0.state().game().unwrap()
    }

    pub fn asks(&self) -> &'static str {
        words::prompt(self.game().table()).id()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        self.0.get_by_label(label).click();
        self.0.run();
        self
    }

    pub fn click(&mut self, square: Square) -> &mut Self {
        self.drag(square, square)
    }

    pub fn point(&mut self, square: Square) -> &mut Self {
        self.0.event(Event::PointerMoved(self.0.state().locate_square(square)));
        self.0.run();
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.0.key_press(key);
        self.0.run();
        self
    }

    pub fn drag(&mut self, from: Square, to: Square) -> &mut Self {
        let [from, to] = [from, to].map(|square| self.0.state().locate_square(square));
        self.drag_points(from, to)
    }

    pub fn drag_points(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        for (pos, pressed) in [(from, true), (to, false)] {
            self.0.event(Event::PointerMoved(pos));
            self.0.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.0.run();
        self
    }

    /// Two slow clicks, 0.4 s apart, with frames drawn between them.
    pub fn double_click(&mut self, label: &str) -> &mut Self {
        let pos = self.0.get_by_label(label).rect().center();
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.0.hover_at(pos);
        self.0.run_steps(4);
        let start = self.0.ctx.time();
        for frame in 0..8 {
            let input = self.0.input_mut();
            input.time = Some(start + f64::from(frame) * 0.1);
            if frame % 4 < 2 {
                let pressed = frame % 4 == 0;
                input.events.push(Event::PointerButton { pos, button, pressed, modifiers });
            }
            self.0.step();
        }
        self.0.run();
        self
    }

    /// Types `text`, in which a tab and a newline are the keys Tab and Enter.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for part in text.split_inclusive(['\t', '\n']) {
            self.0.event(Event::Text(part.trim_end_matches(['\t', '\n']).into()));
            [('\t', Key::Tab), ('\n', Key::Enter)]
                .iter()
                .filter(|(end, _)| part.ends_with(*end))
                .for_each(|&(_, key)| self.0.key_press(key));
            self.0.run();
        }
        self
    }
}

/// The place in reach that is nearest to an enemy, with all doors taken for open.
fn advance(table: &Table, unit: UnitId) -> Option<Square> {
    let open = table.board().with_doors(|_| true);
    let enemy = table
        .state()
        .squad(table[unit].side.opponent())
        .next()
        .and_then(|enemy| table[enemy].space)?;
    let ranges = Ranges::new(open.walls(), enemy);
    let places = table.destinations().into_iter().filter(|&(at, _)| table.unit_at(at).is_none());
    places
        .min_by_key(|&(at, cost)| (ranges.to(table.piece_on(unit, at).space()), cost))
        .map(|(at, _)| at)
}

#[test]
fn a_first_game_starts_in_two_clicks_and_is_played_to_victory_by_clicks() {
    let computer = Memory::default();
    let mut window = Window::new(&computer);
    window.press("Game").press("Start the game").press("Begin the first round");
    let mut dice = [20, 17, 19, 3, 18].into_iter().cycle();
    while window.game().state().outcome.is_none() {
        let (table, done) = (window.game().table().clone(), window.game().done());
        let place = |unit: UnitId| table[unit].space.unwrap().at();
        let options = table.options();
        match (table.decision(), options.first()) {
            (Decision::Roll(_), _) => window.press(&format!("Rolled {}", dice.next().unwrap())),
            (_, Some(&(Command::Activate(unit) | Command::Attack(unit) | Command::Pick(unit)))) => {
                window.click(place(unit))
            }
            (Decision::Act(unit), _) => {
                let is_fresh = table
                    .state()
                    .turn_of(unit)
                    .is_some_and(|turn| turn.moved == 0 && turn.acted_after.is_none());
                match advance(&table, unit).filter(|_| is_fresh) {
                    Some(square) => window.click(square),
                    None => window.press("End turn"),
                }
            }
            _ => window.press(&words::option(&table, options.last().unwrap()).to_string()),
        };
        assert!(
            window.game().done() > done && done < 1500,
            "stuck at step {done}: {}",
            window.asks()
        );
    }
    assert!(window.shows("Victory for"));
    let won = window.game().clone();
    let mut reopened = Window::new(&computer);
    assert!(*reopened.press("Game").press("Review Outriders against Garrison").game() == won);
}

#[test]
fn an_ordinary_turn_is_a_figure_a_square_a_target_and_a_roll() {
    let computer = Memory::default();
    let mut window =
        Window::playing(&computer, &[rebel("A1", ""), rebel("A3", ""), imperial("H1", "")]);
    window.click(at("A1")).click(at("C1")).click(at("H1"));
    assert!(window.shows("Needs 10 · 55%") && window.shows("Combine fire: A3"));
    window.write("10\n");
    assert_eq!(
        (window.asks(), window.game().state()[UnitId(2)].hit_points),
        ("prompt-activate", 40)
    );
}

#[test]
fn a_click_on_the_next_figure_ends_a_turn_or_replaces_one_in_which_nothing_was_done() {
    let computer = Memory::default();
    let mut window =
        Window::playing(&computer, &[rebel("A1", ""), rebel("A3", ""), imperial("H1", "")]);
    let activated = |window: &Window| {
        window.game().state().units.iter().map(|unit| unit.activated).collect::<Vec<_>>()
    };
    assert_eq!(activated(window.click(at("A1")).click(at("A3"))), [false, true, false]);
    assert_eq!(activated(window.click(at("B3")).drag(at("A1"), at("J3"))), [true, true, false]);
    assert!(window.click(at("H1")).shows("gives up its attack"));
}

#[test]
fn measuring_changes_nothing_and_an_override_is_marked_and_can_be_undone_from_the_log() {
    let computer = Memory::default();
    let mut window = Window::playing(&computer, &[rebel("A1", ""), imperial("H1", "")]);
    let before = window.game().clone();
    assert!(window.press("Measure").click(at("A1")).click(at("H1")).shows("Range 7."));
    assert!(*window.game() == before);
    window.press("Override").click(at("H1")).click(at("K9")).press("Hit Points -10");
    assert!(
        window.shows("Override: H1 is put at K9.")
            && window.game().state()[UnitId(1)].hit_points == 40
    );
    window.press("Log").press("Phase of Rebel.");
    assert!(window.game().state() == before.state() && window.game().can_redo());
}

#[test]
fn a_game_resumes_in_mid_attack_after_the_window_is_closed() {
    let computer = Memory::default();
    Window::playing(&computer, &[rebel("A1", ""), imperial("H1", "")])
        .click(at("A1"))
        .click(at("H1"));
    let mut window = Window::new(&computer);
    assert_eq!(
        window.press("Game").press("Resume Rebel against Imperial, round 1").asks(),
        "prompt-attack"
    );
}

#[test]
fn a_card_is_typed_in_without_the_mouse_and_is_there_in_the_next_run() {
    let computer = Memory::default();
    let mut window = Window::new(&computer);
    window.press("Game").press("Edit the Rebel squad").press("New card…");
    window.write("Moss Ranger\t\t12\t30\t15\t6\t20\t1\tsteal\ngren 10\nleap\nMoonwalk\n");
    window.press("Add a commander effect…").press("Activations in a phase").press("Save the card");
    let card = own_cards(&computer).remove(0);
    assert_eq!(
        (card.cost, card.hit_points, card.defense, card.attack, card.damage, card.force),
        (12, 30, 15, 6, 20, 1)
    );
    assert_eq!(
        card.printed().map(ToString::to_string).collect::<Vec<_>>(),
        ["Stealth", "Grenades 10", "Moonwalk", "Commander Effect", "Force Leap"]
    );
    assert_eq!(card.effects, scene::effects("what = [{ set = ['activations', 1] }]"));
    assert!(window.press("Add Moss Ranger (Rebel, 12)").press("Done").shows("the limit is 100"));
    assert!(Window::new(&computer).press("Game").shows("112 of 150 points"));
}

#[test]
fn a_half_built_squad_and_the_options_outlast_the_window_and_cancel_goes_back() {
    let computer = Memory::default();
    let mut window = Window::new(&computer);
    window.press("Game").press("Tournament 200");
    window.press("Edit the Rebel squad").press("Empty the squad").press("Cancel");
    let mut window = Window::new(&computer);
    assert!(!window.press("Game").shows("The squad has no figures"));

    window.press("Edit the Rebel squad").press("Empty the squad");
    let card = &Library::starter().cards[0];
    window.press(&format!("Add {}", card.label()));
    let mut window = Window::new(&computer);
    let setup = window.press("Game").press("Start the game").game().setup();
    assert_eq!(setup.squads[0].cards, std::slice::from_ref(card));
    assert_eq!((setup.points, setup.tournament_scoring), (200, true));
}

#[test]
fn a_double_click_that_closes_the_card_form_leaves_the_squad_alone() {
    let computer = Memory::default();
    let mut window = Window::new(&computer);
    window.press("Game").press("Edit the Rebel squad").press("New card…");
    // The list of cards comes back under the pointer.
    assert!(!window.double_click("Cancel").press("Done").shows("the limit is 100"));
}

#[test]
fn a_double_click_removes_no_figure_but_those_of_its_row() {
    let computer = Memory::default();
    let [squad, _] = Library::starter_squads();
    let tally = squad.tally();
    let (single, many) = (tally[0], *tally.iter().find(|&&(_, count)| count > 2).unwrap());
    assert_eq!(single.1, 1);
    let mut window = Window::new(&computer);
    window.press("Game").press("Edit the Rebel squad");
    window.double_click(&format!("Remove one {}", single.0.label()));
    window.double_click(&format!("Remove one {}", many.0.label()));
    assert!(window.shows(&format!("{} figures", squad.cards.len() - 3)));
}

#[test]
fn a_double_click_that_opens_the_card_form_leaves_it_ready_for_typing() {
    let computer = Memory::default();
    let mut window = Window::new(&computer);
    window.press("Game").press("Edit the Rebel squad").double_click("New card…");
    assert!(window.write("Moss Ranger").press("Save the card").shows("Add Moss Ranger"));
}

#[test]
fn an_imported_table_serves_a_pasted_list_whose_questions_are_answered_by_a_click() {
    let computer = Memory::default();
    let mut window = Window::opening(&computer, "cards.csv", CARDS);
    window
        .press("Edit the Imperial squad")
        .press("Paste a list")
        .write("2x Scout\nLord Grat")
        .press("Done");
    window
        .press("Scout (Imperial, 12)")
        .press("Lord Grath (Imperial, 45)")
        .press("Done")
        .press("Start the game");
    assert_eq!(window.game().setup().squads[Side::Imperial as usize].points(), 69);
}

#[test]
fn a_whole_name_and_enter_adds_that_card_and_not_one_that_holds_its_words() {
    let rows = "name,faction,cost,hp,def,atk,dmg\n\
                Elite Moss Ranger,Rebel,20,10,12,4,10\nMoss Ranger,Rebel,9,10,12,4,10";
    let mut window = Window::opening(&Memory::default(), "rangers.csv", rows);
    window.press("Edit the Rebel squad").write("moss ranger\n");
    assert!(window.shows("Remove one Moss Ranger") && !window.shows("Remove one Elite"));
}

#[test]
fn a_damaged_card_file_is_reported_and_never_written_over() {
    let computer = Memory::default();
    let damaged = "format = 1\n[[cards]]\nname = ";
    computer.put("/data/cards.toml", damaged);
    assert!(Window::new(&computer).shows("line 3"));
    assert_eq!(computer.files()[Path::new("/data/cards.toml")], damaged.as_bytes());
    assert!(Window::opening(&computer, "cards.csv", CARDS).shows("kept aside"));
    assert_eq!(computer.files()[Path::new("/data/cards.unreadable.toml")], damaged.as_bytes());
    assert!(!own_cards(&computer).is_empty());
}

#[test]
fn a_squad_keeps_a_card_whose_twin_has_the_same_name_faction_and_cost() {
    let computer = Memory::default();
    let rows = "name,faction,cost,hp,def,atk,dmg,abilities\n\
                Twin,Rebel,9,10,12,4,10,Stealth\nTwin,Rebel,9,10,12,4,10,Flight";
    let mut window = Window::opening(&computer, "twins.csv", rows);
    window
        .press("Edit the Rebel squad")
        .press("Paste a list")
        .write("3 Twin")
        .press("Done")
        .press("Twin (Rebel, 9) [10/12/+4/10, Flight]");
    assert!(window.shows("For a number of figures, write \"3x Twin\"."));
    window.press("Done");
    let mut window = Window::new(&computer);
    let squad = &window.press("Game").press("Start the game").game().setup().squads[0];
    assert_eq!(squad.cards, CardFile::from_table(rows).unwrap().library.cards[1..]);
}

#[test]
fn escape_keeps_a_half_typed_card_and_a_new_number_replaces_the_old() {
    let computer = Memory::default();
    let mut window = Window::new(&computer);
    window.press("Game").press("Edit the Rebel squad").press("New card…");
    window.write("Moss Ranger\tFringe\t\t\t\t\t\t\tbounty\nbounty 4\n");
    assert!(window.key(Key::Escape).key(Key::Escape).shows("The card is not saved."));
    window.press("Save the card");
    let card = own_cards(&computer).remove(0);
    assert_eq!((card.faction.as_str(), card.abilities.len()), ("Fringe", 1));
    assert!(card.has(AbilityKind::BountyHunter));
}

#[test]
fn an_attack_can_be_turned_on_another_target_or_taken_back_until_a_roll_or_an_override() {
    let computer = Memory::default();
    let figures = [rebel("A1", "Twin Attack"), imperial("H1", ""), imperial("H9", "")];
    let mut window = Window::playing(&computer, &figures);
    let before = window.click(at("A1")).game().state().clone();
    window.click(at("H1")).click(at("H9"));
    let Decision::Roll(Die::Attack(attack)) = window.game().table().decision() else { panic!() };
    assert_eq!(attack.aim.target, UnitId(2));
    assert!(*window.key(Key::Escape).game().state() == before);
    window.click(at("H1")).press("Override").click(at("H9")).press("Hit Points -10").press("Play");
    assert_eq!(window.key(Key::Escape).click(at("H9")).game().state()[UnitId(2)].hit_points, 40);
    window.press("Undo").write("2\n");
    assert!(window.asks() == "prompt-attack" && !window.shows("Take back the attack"));
}

#[test]
fn the_target_of_a_power_can_be_changed_or_taken_back_like_any_other() {
    let computer = Memory::default();
    let jedi = rebel("B2", "Lightsaber Sweep; Lightsaber Throw").force(1);
    let target = |window: &Window| match window.game().table().decision() {
        Decision::Roll(Die::Attack(attack)) => (attack.aim.target, attack.aim.means),
        _ => panic!("{}", window.asks()),
    };
    for (power, asked) in [(LightsaberSweep, "prompt-order"), (LightsaberThrow, "prompt-act")] {
        let figures = [jedi.clone(), imperial("A1", ""), imperial("C3", "")];
        let mut window = Window::playing(&computer, &figures);
        let button = format!("{} (1 Force)", power.name());
        window.click(at("B2")).0.get_by_label_contains(&button).click();
        window.0.run();
        let before = window.game().state().clone();
        window.click(at("A1")).click(at("C3"));
        assert_eq!(target(&window), (UnitId(2), Means::Ability(power.into())));
        assert!(*window.key(Key::Escape).game().state() == before);
        assert_eq!(window.asks(), asked);
        assert_eq!(window.key(Key::Escape).game().state()[UnitId(0)].force, 1);
    }
}

#[test]
fn an_attack_that_cannot_be_turned_on_an_enemy_says_why() {
    let computer = Memory::default();
    let figures = [rebel("A1", ""), imperial("C1", ""), imperial("H1", "")];
    let mut window = Window::playing(&computer, &figures);
    assert!(!window.click(at("A1")).click(at("C1")).shows("is nearer"));
    assert!(window.click(at("H1")).shows("is nearer"));
}

#[test]
fn the_status_line_warns_of_a_target_that_costs_the_move_and_offers_no_spent_attack() {
    let computer = Memory::default();
    let commander = rebel("A7", "").commanding("when = 'not_moved'; grants = ['Accurate Shot']");
    let figures = [rebel("A1", ""), imperial("C1", ""), imperial("H1", ""), commander];
    let mut window = Window::playing(&computer, &figures);
    window.click(at("A1"));
    let warns = ["C1", "H1"].map(|enemy| window.point(at(enemy)).shows("It costs the move."));
    assert_eq!(warns, [false, true]);
    assert!(window.point(at("A3")).shows("a ringed enemy"));
    window.click(at("C1")).write("2\n");
    assert!(window.point(at("A3")).shows("Click a square to move, or the next"));
}

#[test]
fn a_commander_effect_that_is_played_by_hand_is_recalled_when_a_follower_attacks() {
    let computer = Memory::default();
    let figures = [rebel("A1", ""), rebel("A3", "Commander Effect"), imperial("H1", "")];
    let mut window = Window::playing(&computer, &figures);
    assert!(window.click(at("A1")).click(at("H1")).shows("By hand for A3: Commander Effect."));
}

#[test]
fn a_door_is_held_by_a_click_on_it() {
    let computer = Memory::default();
    let map = "doors = [{ from = [4, 0], to = [4, 1] }]";
    let figures = [rebel("A1", "Override"), imperial("H9", "")];
    let game = scene::phase_on(&scene::map(map), &figures).game.text();
    let mut window = Window::opening(&computer, "test.game", &game);
    let door = window.click(at("A1")).press("End turn").0.state().locate([4.0, 0.5]);
    assert!(window.drag_points(door, door).game().state().doors[0].open);
}
