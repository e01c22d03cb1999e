//! The squad library, worked by clicks and keys.

use coverline::map::Side;
use coverline::platform::{Memory, Platform};
use coverline::roster::{Library, SquadLibrary};
use coverline::storage;
use egui::OutputCommand;
use egui_kittest::kittest::Queryable;

use crate::window::Window;

const OUTRIDERS: &str = "Choose the Rebel squad: Outriders";

fn stored(computer: &Memory) -> SquadLibrary {
    storage::open(computer, "/data/squads.toml".as_ref()).unwrap().value
}

fn names(computer: &Memory) -> Vec<String> {
    stored(computer).squads().iter().map(|squad| squad.name.clone()).collect()
}

fn in_the_library(computer: &Memory) -> Window {
    let mut window = Window::new(computer);
    window.press("Game").press(OUTRIDERS);
    window
}

impl Window {
    /// What a press of the button puts on the clipboard.
    pub fn copied_by(&mut self, label: &str) -> String {
        self.0.get_by_label(label).click_accesskit();
        self.0.step();
        let commands = self.0.output().platform_output.commands.clone();
        self.0.run();
        let [OutputCommand::CopyText(text)] = &commands[..] else { panic!("{commands:?}") };
        text.clone()
    }
}

#[test]
fn a_copy_is_changed_apart_from_its_original_and_seated_on_either_side() {
    let computer = Memory::default();
    let mut window = in_the_library(&computer);
    window.press("Make a copy").press("Make a copy").press("Edit…");
    window.write("Sniper").press("Empty the squad").press("Cancel");
    window.press("Seat as Imperial").press("Garrison (Imperial, 100)").press("Seat as Rebel");
    assert_eq!(names(&computer), ["Outriders", "Garrison", "Outriders 2", "Outriders 3"]);

    let mut window = Window::new(&computer);
    let [outriders, garrison] = Library::starter_squads();
    let squads = window.press("Game").press("Start the game").game().setup().squads.clone();
    assert_eq!((&squads[0], &squads[1].cards), (&garrison, &outriders.cards));
    window.press("Game").0.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::N);
    window.0.run();
    window.press("Edit the Imperial squad").press("Empty the squad");
    let sizes: Vec<u32> = stored(&computer).squads().iter().map(|it| it.points()).collect();
    assert_eq!(sizes, [100, 100, 100, 0]);
}

#[test]
fn deleting_empties_the_seat_and_undo_brings_both_back() {
    let computer = Memory::default();
    let mut window = in_the_library(&computer);
    assert!(window.press("Delete").shows("\"Outriders\" was deleted"));
    let library = stored(&computer);
    assert_eq!(Side::ALL.map(|side| library.place_of(side)), [None, Some(0)]);
    assert!(!window.press("Done").shows("Start the game"));
    window.press("Undo");
    assert_eq!(stored(&computer), SquadLibrary::starter());
}

#[test]
fn a_new_squad_that_is_left_blank_or_cancelled_or_undone_leaves_nothing() {
    let computer = Memory::default();
    let mut window = in_the_library(&computer);
    for way in ["Done", "Cancel", "Undo the change to the squad"] {
        assert!(window.press("New squad").press(way).shows("Squad library"));
        assert_eq!(stored(&computer), SquadLibrary::starter());
    }
}

#[test]
fn a_list_that_is_copied_and_pasted_gives_the_same_squad() {
    let computer = Memory::default();
    let mut window = in_the_library(&computer);
    let list = window.copied_by("Copy the list");
    window.press("New squad").press("Paste a list").write(&list).press("Done");
    assert_eq!(stored(&computer).squads()[2], Library::starter_squads()[0]);
}

#[test]
fn the_filters_narrow_the_squads_and_the_builders_cards() {
    let mut window = in_the_library(&Memory::default());
    window.press("Filter by faction").press("Imperial");
    assert!(window.shows("Garrison (Imperial, 100)") && !window.shows("Outriders (Rebel, 100)"));
    window.press("Edit…").press("Filter by faction").press("Imperial");
    window.0.get_by_label("Highest cost").focus();
    window.0.run();
    window.write("12\n");
    for card in Library::starter().cards {
        let passes = card.faction == "Imperial" && card.cost <= 12;
        assert_eq!(window.shows(&format!("Add {}", card.label())), passes, "{}", card.name);
    }
}

#[test]
fn a_corrected_card_changes_in_every_squad_that_holds_it() {
    let computer = Memory::default();
    let card = Library::starter_squads()[0].cards[0].clone();
    let mut window = in_the_library(&computer);
    window.press("Make a copy").press("Edit…").write(&card.name);
    window.0.get_all_by_label(&format!("Edit {}", card.label())).next().unwrap().click();
    window.0.run();
    window.write("\t\t77\n").press("Save the card");
    let library = stored(&computer);
    assert_eq!([0, 2].map(|place| library.squads()[place].cards[0].cost), [77, 77]);
}

#[test]
fn a_squad_is_saved_as_a_pdf_and_another_library_is_added_once() {
    let computer = Memory::default();
    let mut window = in_the_library(&computer);
    assert!(window.press("Print…").write("/page\n").shows("page.pdf"));
    assert!(computer.read("/page.pdf".as_ref(), 1).unwrap().starts_with(b"%PDF"));
    for _ in 0..2 {
        Window::opening(&computer, "club.toml", include_str!("../formats/squads-1.toml"));
        assert_eq!(names(&computer), ["Outriders", "Garrison", "Night watch"]);
    }
}
