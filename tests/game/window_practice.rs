//! Games against the computer in the window. A frame takes a quarter of a second of the window's time.

use coverline::game::{Decision, Die, Game, Pace, Practice, Seat, UnitId};
use coverline::map::Side;
use coverline::platform::Memory;
use coverline::scene::{Ink, Scene, Shape, centre};
use egui::{Key, Modifiers, Rect, pos2};
use egui_kittest::kittest::Queryable;

use crate::scene::{self, Figure, at, imperial, rebel};
use crate::window::Window;
use crate::window_table::{press_with, rect, twelve_a_side};

const BY_CLICK: Practice =
    Practice { seats: [Seat::Person, Seat::Quick], pace: Pace::OnClick, typed_dice: false };
const TYPED: Practice = Practice { typed_dice: true, ..BY_CLICK };

fn duel() -> [Figure; 2] {
    [rebel("A1", ""), imperial("H1", "")]
}

fn open(platform: &Memory, mut game: Game, practice: Practice) -> Window {
    game.practice = practice;
    Window::opening(platform, "test.game", &game.text())
}

/// At the Rebels' first phase.
fn playing(platform: &Memory, figures: &[Figure], practice: Practice) -> Window {
    open(platform, scene::phase_on(&scene::map(""), figures).game, practice)
}

/// With the Rebel on A1 through its turn.
fn at_its_phase(platform: &Memory, figures: &[Figure], practice: Practice) -> Window {
    let mut window = playing(platform, figures, practice);
    window.click(at("A1")).key(Key::E);
    assert!(window.game().asks_the_computer());
    window
}

impl Window {
    fn done(&self) -> usize {
        self.game().done()
    }

    fn wait(&mut self, seconds: usize) -> &mut Self {
        self.0.run_steps(4 * seconds);
        self
    }

    /// Asks for moves until a person has something to do.
    fn let_it_play(&mut self) -> &mut Self {
        while self.game().asks_the_computer() && !self.shows("Roll for the computer") {
            let done = self.done();
            assert!(self.press("Next move").done() > done);
        }
        self
    }

    fn marks(&self) -> impl Iterator<Item = &Shape> {
        self.0.state().marks().unwrap().shapes()
    }

    /// From the square of one of `ends` to that of the other. A line of sight need not be central.
    fn has_a_line(&self, ink: Ink, ends: [[f32; 2]; 2]) -> bool {
        let squares = |ends: [[f32; 2]; 2]| ends.map(coverline::scene::square_at);
        self.marks().any(|shape| {
            matches!(shape, Shape::Line { points, stroke }
                if stroke.paint == ink.into() && squares([points[0], points[points.len() - 1]]) == squares(ends))
        })
    }

    fn lights(&self, square: &str) -> bool {
        let mut light = Scene::default();
        light.light(at(square).into());
        light.shapes().all(|shape| self.marks().any(|it| it == shape))
    }

    fn middle_of(&self, unit: usize) -> [f32; 2] {
        centre(self.game().state()[UnitId(unit)].space.unwrap())
    }
}

#[test]
fn the_seats_are_chosen_in_the_lobby_and_a_resumed_game_goes_on() {
    let platform = Memory::default();
    let mut window = Window::new(&platform);
    assert!(!window.press("Game").shows("Quick"));
    window.press("Against the computer").press("Imperial: Quick").press("Start the game");
    window.press("Pace").press("Wait for a click").key(Key::Escape);
    assert_eq!(window.game().practice, BY_CLICK);
    assert!(window.shows("Set up your squad."));
    window.press("Begin the first round");
    assert_eq!(window.game().table().decision(), Decision::Deploy(Side::Imperial));
    let done = window.done();

    let mut window = Window::new(&platform);
    press_with(window.press("Game"), "Resume");
    assert_eq!(window.press("Next move").done(), done + 1);
    assert!(window.shows("The computer plays Garrison."));

    let mut window = Window::new(&platform);
    window.press("Game").press("Rebel: Strong").press("Start the game");
    assert_eq!(window.game().practice.seats, [Seat::Strong, Seat::Quick]);
}

#[test]
fn a_game_between_people_has_none_of_it() {
    let window = Window::playing(&Memory::default(), &duel());
    assert!(!window.shows("Hint") && !window.game().text().contains("practice"));
}

#[test]
fn its_moves_wait_for_a_click_and_are_marked_and_told() {
    let figures = [rebel("A1", ""), imperial("F1", "Melee Attack")];
    let mut window = at_its_phase(&Memory::default(), &figures, BY_CLICK);
    let done = window.done();
    assert_eq!(window.wait(4).done(), done);
    assert_eq!(window.press("Next move").asks(), "prompt-act");
    assert!(window.key(Key::C).shows("F1 moves to B"));
    let (rebel, imperial) = (window.middle_of(0), window.middle_of(1));
    let way = [centre(at("F1").into()), imperial];
    assert!(window.has_a_line(Ink::Warning, way));
    assert!(window.press("Next move").shows("F1 attacks A1."));
    assert!(window.has_a_line(Ink::Bad, [imperial, rebel]));

    assert_eq!(window.press("Next move").asks(), "prompt-initiative");
    assert!(window.has_a_line(Ink::Warning, way));
    assert!(!window.press("Rolled 10").has_a_line(Ink::Warning, way));
}

#[test]
fn its_moves_come_one_by_one_at_the_pace_and_can_be_paused() {
    let practice = Practice { pace: Pace::Slow, ..BY_CLICK };
    let mut window = at_its_phase(&Memory::default(), &duel(), practice);
    let done = window.done();
    assert_eq!(window.wait(1).done(), done);
    assert_eq!(window.wait(2).done(), done + 1);
    assert_eq!(window.key(Key::C).wait(4).done(), done + 1);
    assert_eq!(window.press("Play on").done(), done + 2);
    assert_eq!(window.key(Key::L).wait(4).done(), done + 2);
    assert!(window.key(Key::L).wait(3).done() > done + 2);
}

#[test]
fn a_person_can_not_play_for_the_computer() {
    let walled = scene::map(scene::DOORWAY);
    let mut window = open(&Memory::default(), scene::phase_on(&walled, &duel()).game, BY_CLICK);
    window.click(at("A1")).click(at("A10")).click(at("H1"));
    assert_eq!(window.game().table().decision(), Decision::Act(UnitId(0)));
    let done = window.key(Key::E).done();
    assert_eq!(window.click(at("H1")).drag(at("H1"), at("H3")).done(), done);
    window.press("Next move").click(at("H2")).key(Key::E);
    press_with(&mut window, "A1: Hit");
    assert_eq!(window.done(), done + 1);
}

#[test]
fn its_dice_can_be_typed_and_the_person_reacts_in_its_turn() {
    let figures = [rebel("A1", "Lightsaber Deflect").force(2), imperial("H1", "")];
    let mut window = at_its_phase(&Memory::default(), &figures, TYPED);
    assert_eq!(window.let_it_play().wait(1).asks(), "prompt-attack");
    assert_eq!(window.write("19\n").wait(1).asks(), "prompt-block");
    assert_eq!(window.key(Key::Y).wait(1).asks(), "prompt-save");
    assert_eq!(window.press("Rolled 20").game().state()[UnitId(0)].hit_points, 50);

    // "Always" rolls for the person alone.
    window.let_it_play().press("Always");
    assert_eq!(window.game().table().decision(), Decision::Roll(Die::Initiative(Side::Imperial)));
}

#[test]
fn undo_and_redo_go_from_one_decision_of_the_person_to_another() {
    let mut window = at_its_phase(&Memory::default(), &duel(), BY_CLICK);
    let (ended, last) = (window.done(), window.let_it_play().done());
    assert!(last >= ended + 3);
    assert_eq!(window.press("Undo").wait(1).done(), ended - 1);
    assert_eq!(window.press("Redo").done(), last);

    window.press("Undo").key(Key::E).press("Next move");
    window.press("Override").press("Correct a score").press("Imperial +5").let_it_play();
    assert_eq!(window.press("Undo").done(), ended + 1);
}

#[test]
fn it_does_not_play_on_after_a_step_back_even_when_resumed() {
    let platform = Memory::default();
    let mut window = at_its_phase(&platform, &duel(), BY_CLICK);
    let done = window.done();
    window.let_it_play().press("Pace").press("Normal").key(Key::Escape).key(Key::L);
    window.0.get_by_label_contains("H1 takes a turn").click();
    assert_eq!(window.key(Key::L).wait(3).done(), done + 1);

    let mut window = Window::new(&platform);
    press_with(window.press("Game"), "Resume");
    assert_eq!(window.wait(3).done(), done + 1);
    assert!(window.press("Play on").done() > done + 1);
}

#[test]
fn it_thinks_in_the_background_and_a_stale_thought_is_dropped() {
    let platform = Memory::default();
    let mut window = playing(&platform, &duel(), Practice { pace: Pace::Fast, ..BY_CLICK });
    let done = window.click(at("A1")).done();
    platform.hold_work();
    window.0.key_press(Key::E);
    assert_eq!(window.wait(2).wait(1).done(), done + 1);
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.0.key_press(Key::H);
    assert!(!window.wait(1).shows("Take the hint"));
    while platform.run_next() {}
    assert!(window.wait(1).shows("Take the hint") && !window.shows("Activate"));
    assert_eq!(window.done(), done);
}

#[test]
fn a_hint_is_shown_with_its_reason_and_taken_with_a_click() {
    let figures = [rebel("A1", "Melee Attack"), imperial("F1", "").frail()];
    let mut window = playing(&Memory::default(), &figures, BY_CLICK);
    assert!(!window.lights("A1") && window.press("Hint").lights("A1"));
    assert!(!window.press("Take the hint").shows("Take the hint"));
    assert!(window.key(Key::H).shows("From there it can attack F1."));
    let lit = ["E1", "E2", "F2"].into_iter().find(|square| window.lights(square)).unwrap();
    assert_eq!(window.key(Key::H).middle_of(0), centre(at(lit).into()));
    assert!(window.key(Key::H).shows("55% to hit") && window.lights("F1"));
    assert!(window.key(Key::H).key(Key::H).shows("Roll the die."));
}

#[test]
fn the_computer_plays_both_seats_to_the_end() {
    let figures = duel().map(|it| it.frail().with(|card| card.attack = 20));
    let practice = Practice { seats: [Seat::Strong, Seat::Quick], ..BY_CLICK };
    let mut window = playing(&Memory::default(), &figures, practice);
    let done = window.let_it_play().done();
    assert!(window.shows("Victory"));
    assert_eq!(window.press("Undo").wait(1).done(), done - 1);
}

#[test]
fn what_it_leaves_alone_is_named_at_the_setup_and_in_the_menu() {
    let figures = [rebel("A1", "Whistling"), imperial("H1", "Juggling")];
    let note = "The computer leaves alone what is played by hand: Juggling.";
    assert!(open(&Memory::default(), scene::deployed(&figures).game, BY_CLICK).shows(note));
    let mut window = playing(&Memory::default(), &figures, BY_CLICK);
    assert!(!window.shows(note) && window.press("Pace").shows(note));
}

#[test]
fn the_controls_stay_put_and_twelve_figures_a_side_fit() {
    for text_size in [100, 130] {
        let platform = Memory::default();
        platform.put("/preferences/preferences.toml", format!("text_size = {text_size}"));
        let mut window = playing(&platform, &twelve_a_side(), TYPED);
        let places = |window: &Window| {
            ["Rolled 1", "Rolled 20", "End turn", "Hint", "Next move", "Board"]
                .map(|it| rect(window, it))
        };
        let first = places(&window);
        assert!(first[2].bottom() <= 720.0);
        assert_eq!(places(window.press("Hint")), first);
        for start in ["A1", "A2"] {
            assert_eq!(places(window.click(at(start)).key(Key::E)), first);
        }
        assert_eq!(places(window.press("Next move")), first);
        assert_eq!(places(window.let_it_play()), first);

        let middle = Rect::from_min_max(pos2(first[5].right(), 0.0), pos2(1280.0, first[3].top()));
        assert!(middle.contains_rect(window.0.get_by_label_contains("A hit leaves").rect()));
        let entries: Vec<Rect> =
            window.0.query_all_by_label_contains(", Force ").map(|it| it.rect()).collect();
        let in_the_strip = |entry: &&Rect| entry.bottom() <= first[5].top();
        assert_eq!(entries.iter().filter(in_the_strip).count(), 24, "at {text_size}%");
    }
}
