//! Cards in the window: filling in, composing and correcting them, and their abilities in play.

use coverline::ability::{Change, Condition};
use coverline::game::UnitId;
use coverline::platform::Memory;
use coverline::roster::{CardFile, Moment};
use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::scene::{self, at, imperial, rebel};
use crate::window::{Window, own_cards};

const TABLE: &str = "name,faction,cost,hp,def,atk,dmg,abilities,force,powers\n\
    Seer,Rebel,20,40,15,6,10,Evade;Fringe Reserves 20;Moonwalk;Commander Effect,2,Force Renewal\n\
    Gunman,Rebel,9,30,14,5,10,Careful Shot 4,0,\n\
    Sentry,Imperial,9,30,16,3,10,Doctrine of Fear,0,";

impl Window {
    /// In the builder, with an empty squad and a search for `name`.
    fn building(computer: &Memory, name: &str) -> Self {
        let mut window = Self::opening(computer, "cards.csv", TABLE);
        window.press("Dismiss").press("Edit the Rebel squad").write(name).press("Empty the squad");
        window
    }

    fn set(&mut self, field: &str, text: &str) -> &mut Self {
        self.0.query_all_by_label(field).last().unwrap().focus();
        self.0.run();
        self.write(text)
    }

    /// Scrolls to it first.
    fn reach(&mut self, label: &str) -> &mut Self {
        self.0.get_by_label(label).scroll_to_me();
        self.0.run_steps(8);
        self.press(label)
    }

    fn place_of(&self, unit: usize) -> String {
        self.game().state()[UnitId(unit)].space.unwrap().at().to_string()
    }
}

#[test]
fn what_a_card_lacks_is_asked_once_when_it_joins_a_squad_and_is_remembered() {
    let computer = Memory::default();
    let mut window = Window::building(&computer, "Seer");
    assert!(!window.shows("what does the printed card say"));
    assert!(window.press("Add Seer (Rebel, 20)").shows("printed card say for Fringe Reserves 20?"));
    assert!(
        window.press("A roll of 11").press("Remember").shows("printed card say for Force Renewal?")
    );
    assert!(!window.set("Its number", "2\n").press("Remember").shows("printed card say"));

    // Neither the same table nor a second figure brings the question back.
    let mut window = Window::building(&computer, "Seer");
    assert!(!window.press("Add Seer (Rebel, 20)").shows("printed card say"));
    let cards = own_cards(&computer);
    let seers: Vec<_> = cards.iter().filter(|card| card.name == "Seer").collect();
    assert_eq!((seers.len(), seers[0].powers[0].to_string()), (1, "Force Renewal 2".into()));
}

#[test]
fn an_ability_shows_its_line_and_can_be_switched_to_by_hand_with_its_moments() {
    let computer = Memory::default();
    let mut window = Window::building(&computer, "Gunman");
    assert!(
        window.press("Edit Gunman (Rebel, 9)").shows("On its own turn, without moving: +4 Attack.")
    );
    window.press("Change how Careful Shot +4 is played").set("Its number", "6\n");
    assert!(window.shows("On its own turn, without moving: +6 Attack."));
    window.press("Play it by hand").press("At initiative").press("Save the card");
    let card = own_cards(&computer).pop().unwrap();
    assert!(card.is_by_hand(&card.abilities[0]));
    assert_eq!(card.moments(&card.abilities[0]), [Moment::Initiative, Moment::ItsAttacks]);
}

#[test]
fn a_commanders_effects_are_composed_from_patterns_and_the_rest_is_recalled_until_it_is_whole() {
    let computer = Memory::default();
    let mut window = Window::building(&computer, "Seer");
    window
        .press("Edit Seer (Rebel, 20)")
        .reach("Add a commander effect…")
        .press("A bonus for followers");
    window.reach("Change its parts").reach("If…").press("without moving");
    window.reach("Add a commander effect…").press("Swap two allies").press("Save the card");
    let card = own_cards(&computer).pop().unwrap();
    assert_eq!(
        (&card.effects[0].when[..], &card.effects[1].what[..]),
        (&[Condition::NotMoved][..], &[Change::Swap][..])
    );
    assert!(card.by_hand().any(|ability| ability.name() == "Commander Effect"));

    window
        .press("Edit Seer (Rebel, 20)")
        .reach("That is its whole commander effect")
        .press("Save the card");
    assert!(
        own_cards(&computer).pop().unwrap().by_hand().all(|it| it.name() != "Commander Effect")
    );
}

#[test]
fn an_unknown_ability_is_composed_in_the_same_form_and_exported_with_its_card() {
    let computer = Memory::default();
    let mut window = Window::building(&computer, "Seer");
    window.press("Edit Seer (Rebel, 20)").press("Change how Moonwalk is played");
    window.reach("Compose what it does…").press("A save against a hit").press("Save the card");
    window.press("Export cards…").set("Path of the file", "/club.toml\n");
    let exported =
        computer.files().into_iter().find(|(path, _)| path.ends_with("club.toml")).unwrap().1;
    let cards = CardFile::from_toml(std::str::from_utf8(&exported).unwrap()).unwrap().library.cards;
    assert_eq!(cards, own_cards(&computer));
    assert_eq!(
        cards[2].custom["Moonwalk"].effects[0].describe(),
        "When it is hit: save 11, if made no damage."
    );
}

#[test]
fn a_figure_in_the_referee_is_given_a_card_and_the_ruling_shows_the_roll_needed() {
    let computer = Memory::default();
    drop(Window::opening(&computer, "cards.csv", TABLE));
    let map = "format = 1\nterrain = ['.....']\nfigures = [{ name = 'gun', side = 'rebel', at = 'A1' }, \
               { name = 'Sentry', side = 'imperial', at = 'E1' }]";
    let mut window = Window::opening(&computer, "map.toml", map);
    assert!(!window.click(at("A1")).click(at("E1")).shows("Needs"));
    window.0.get_by_label_contains("Change gun").click();
    window.0.run();
    window.reach("Give it Gunman (Rebel, 9)");
    assert!(window.shows("Needs 11 · 50%") && window.shows("+4 Careful Shot, -4 Doctrine of Fear"));
}

#[test]
fn a_card_is_corrected_in_mid_game() {
    let computer = Memory::default();
    let mut window = Window::playing(&computer, &[rebel("A1", "Loner"), imperial("H1", "")]);
    assert!(window.click(at("A1")).click(at("H1")).shows("Needs 6"));
    window.press("See and correct this card").press("Change how Loner is played");
    assert!(window.press("Play it by hand").press("Save the card").shows("Needs 10"));
    assert!(window.shows("By hand for A1: Loner."));
}

#[test]
fn a_bonus_by_hand_is_given_for_the_turn() {
    let computer = Memory::default();
    let mut window = Window::playing(&computer, &[rebel("A1", "Twin Attack"), imperial("H1", "")]);
    window.click(at("A1")).press("Override").press("A bonus or an ability").press("Attack +4");
    assert!(
        window.press("for this turn").press("Play").click(at("H1")).write("2\n").shows("Needs 6")
    );
}

#[test]
fn a_push_and_a_swap_are_played_by_clicks() {
    let computer = Memory::default();
    let swap = "on = 'turn_end'; optional = true; targets = { one = { group = 'allies' } }; what = ['swap']";
    let pusher = rebel("A1", "Force Push 2").force(2).commanding_all(swap);
    let mut window =
        Window::playing(&computer, &[pusher, rebel("A5", ""), rebel("A9", ""), imperial("C1", "")]);
    window.click(at("A1")).press("Force Push 2 (2 Force): C1").click(at("D2"));
    // A click on the next figure ends the turn, and stops at the commander's question.
    window.click(at("A5")).click(at("A5")).click(at("A9"));
    assert_eq!([3, 1, 2].map(|unit| window.place_of(unit)), ["D2", "A9", "A5"]);
}

#[test]
fn a_move_before_the_round_and_reserves_are_played_by_clicks() {
    let computer = Memory::default();
    let figures =
        [rebel("K9", "Intuition; Fringe Reserves 20").given("", &[11]), imperial("T9", "")];
    let game = scene::deployed(&figures).pass().roll(11).roll(1).game.text();
    let mut window = Window::opening(&computer, "test.game", &game);
    assert_eq!(window.click(at("K9")).click(at("M9")).asks(), "prompt-reserves");
    window.0.get_all_by_label_contains("(Fringe, ").next().unwrap().click();
    window.0.run();
    assert_eq!(window.click(at("B2")).key(Key::E).asks(), "prompt-activate");
    assert_eq!([0, 2].map(|unit| window.place_of(unit)), ["M9", "B2"]);
}

#[test]
fn a_click_on_an_enemy_after_a_long_move_says_whose_phase_it_still_is() {
    let computer = Memory::default();
    let mut window =
        Window::playing(&computer, &[rebel("A1", ""), rebel("A3", ""), imperial("T1", "")]);
    assert!(
        window.click(at("A1")).click(at("L1")).click(at("T1")).shows("has one activation left")
    );
}
