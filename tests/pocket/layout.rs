//! Every screen, at each size of phone and in each language.

use std::collections::BTreeSet;

use coverline::board::Board;
use coverline::export::{Format, Options, export};
use coverline::grid::Dimensions;
use coverline::map::{Map, Position, Side};
use coverline::platform::{Memory, Picked};
use coverline::scorebook::Next;
use coverline::text::{Language, Message};
use coverline::window::answer_as_worker;
use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::phone::{Phone, UPRIGHT};

const SIZES: [[f32; 2]; 4] = [[844.0, 390.0], [640.0, 360.0], [360.0, 640.0], UPRIGHT];
const CONTROLS: [Role; 9] = [
    Role::DisclosureTriangle,
    Role::Button,
    Role::CheckBox,
    Role::RadioButton,
    Role::ComboBox,
    Role::TextInput,
    Role::MultilineTextInput,
    Role::SpinButton,
    Role::Slider,
];

struct Walk {
    phone: Phone,
    computer: Memory,
    faults: BTreeSet<String>,
}

impl Walk {
    fn press(&mut self, id: &'static str) -> &mut Self {
        self.click(id);
        self.phone.0.run();
        self
    }

    /// The last control that is labelled by the message `id`, whatever its arguments.
    fn click(&self, id: &'static str) {
        let arguments = [
            "side",
            "name",
            "card",
            "die",
            "hit_points",
            "force",
            "state",
            "points",
            "size",
            "figure",
        ];
        let words = Message::new(id, arguments.map(|name| (name, "*".into())).into()).to_string();
        let is_it = |label: String| {
            if words.contains('*') {
                words.split('*').all(|part| label.contains(part))
            } else {
                label == words
            }
        };
        self.click_where(&words, is_it);
    }

    fn click_where(&self, words: &str, is_it: impl Fn(String) -> bool) {
        let found = self.phone.0.root().children_recursive().filter(|node| {
            let node = node.accesskit_node();
            CONTROLS.contains(&node.role()) && node.label().is_some_and(&is_it)
        });
        found.last().unwrap_or_else(|| panic!("no {words}: {:#?}", self.faults)).click_accesskit();
    }

    fn menu(&mut self, id: &'static str) -> &mut Self {
        self.press("menu-all").press(id)
    }

    fn pick(&mut self, id: &'static str, path: &str) -> &mut Self {
        self.press("menu-all").click(id);
        self.phone.0.run_steps(3);
        assert!(self.computer.answer_file_dialog(Picked::Path(path.into())));
        self.phone.0.run();
        self
    }

    fn check(&mut self, screen: &str) -> &mut Self {
        for size in SIZES {
            self.phone.0.set_size(size.into());
            self.phone.0.run();
            for node in self.phone.0.root().children_recursive() {
                let (role, about) = (node.accesskit_node().role(), node.accesskit_node());
                let is_a_control = CONTROLS.contains(&role);
                if !is_a_control && role != Role::Label {
                    continue;
                }
                let (rect, name) =
                    (node.rect(), about.label().or(about.value()).unwrap_or_default());
                if is_a_control && rect.size().min_elem() < 43.9 {
                    self.faults.insert(format!("{screen}: {role:?} {name} is {}", rect.size()));
                }
                if rect.left() < 0.0 || rect.right() > size[0] {
                    self.faults.insert(format!("{screen} at {size:?}: {name} is at {rect}"));
                }
            }
        }
        self
    }

    fn referee(&mut self) {
        self.press("doors-section").press("figure-section").check("shot").press("tool-move");
        self.phone.tap("M13");
        self.check("move").press("new-position").check("setting up").press("command-undo");
        self.press("menu-all").check("menu").press("menu-maps").check("maps");
        self.press("library-close").menu("link-item").check("link").press("link-close");
        self.menu("command-help").press("help-shortcuts").check("help").press("help-close");
        self.menu("command-new").check("new map").press("cancel");
    }

    fn editor(&mut self) {
        self.press("mode-edit").press("tool-zone").check("zones");
        self.press("tool-corridor").check("corridor").press("tool-select").check("selection");
        for tab in ["tab-map", "tab-skin", "tab-audit"] {
            self.press(tab).check(tab);
        }
    }

    fn lobby(&mut self) {
        self.press("mode-game").press("practice-against").check("lobby").press("practice-against");
        self.press("squads-choose-for").check("squads").press("squads-new").check("builder");
        self.press("builder-more").press("play-new-card").press("play-commander");
        self.press("pattern-bonus").press("form-parts").check("card").press("cancel");
        self.press("play-add")
            .press("builder-squad")
            .check("squad")
            .press("cancel")
            .press("play-done");
    }

    fn first_tile(&self) -> egui::Rect {
        self.phone.0.get_by_label_contains("Inquisitor Maur Teshk: ").rect()
    }

    fn scores(&mut self) {
        let format = format!("{} 100", Language::current().words("match-tournament"));
        self.click_where(&format, |label| label == format);
        self.phone.0.run();
        self.press("scores-start").press("roster-entry").check("scores");
        let book = self.phone.app().scorebook().unwrap().clone();
        let first_tile = self.first_tile();
        self.press("scores-roll");
        assert_eq!(self.first_tile(), first_tile, "the initiative roll moves no tile");
        for _ in &book.tally().figures {
            let tally = self.phone.app().scorebook().unwrap().tally();
            let side = match tally.next() {
                Next::Activation(phase) => phase.side,
                _ => Side::Rebel,
            };
            let next =
                tally.figures.iter().position(|it| it.side == side && !it.activated).unwrap();
            let start = format!("{}: ", book.labels()[next]);
            self.click_where(&start, |label| label.starts_with(&start));
            self.phone.0.run();
            self.press("scores-activate");
        }
        assert_eq!(self.first_tile(), first_tile, "the question of the centre moves no tile");
        self.check("the round's end").press("option-end-round").press("scores-centre-both");
        assert_eq!(self.phone.app().scorebook().unwrap().tally().round, 2);
        self.menu("play-leave");
    }

    fn game(&mut self) {
        self.press("play-start").check("setup");
        self.press("option-ready").check("initiative");
        self.press("roster-entry");
        for tool in ["play-tool-override", "play-log"] {
            self.press(tool).check(tool);
        }
        self.menu("play-leave");
    }

    fn exchange(&mut self) {
        self.pick("exchange-import", "/map.uvtt").check("import").press("cancel");
        self.pick("exchange-trace", "/photo.png").check("corners").press("corners-trace");
        self.press("inks-heading").check("review").press("review-accept").check("a notice");
        self.menu("exchange-export").check("export").press("cancel");
    }
}

fn every_screen_fits(language: Language) {
    let computer = Memory::default();
    computer.be_a_browser(answer_as_worker);
    computer.provide_file_dialog();
    let map = Map::blank(Dimensions::new(8, 6).unwrap());
    let board = Board::new(Position::new(map));
    for (path, format) in [("/photo.png", Format::Png), ("/map.uvtt", Format::UniversalVtt)] {
        let options = Options { format, pixels_per_square: 30, ..Options::default() };
        computer.put(path, export(&board, None, &options, &|_| panic!()).unwrap().bytes);
    }
    let phone = Phone::start(computer.clone(), UPRIGHT, language);
    let mut walk = Walk { phone, computer, faults: BTreeSet::new() };
    walk.referee();
    walk.lobby();
    walk.scores();
    walk.game();
    walk.exchange();
    // On the small map that was traced, which is quick to audit.
    walk.editor();
    assert!(walk.faults.is_empty(), "{:#?}", walk.faults);
}

#[test]
fn every_screen_fits_in_english() {
    every_screen_fits(Language::English);
}

#[test]
fn every_screen_fits_in_polish() {
    every_screen_fits(Language::Polish);
}

#[test]
fn every_screen_fits_in_dutch() {
    every_screen_fits(Language::Dutch);
}

#[test]
fn a_dialog_makes_room_for_a_notice() {
    for size in SIZES {
        let mut phone = Phone::start(Memory::default(), size, Language::English);
        phone.paste("no position");
        phone.press("Menu");
        let [notice, first] =
            ["Dismiss", "Close the menu"].map(|it| phone.0.get_by_label(it).rect());
        assert!(notice.bottom() < first.top(), "{notice} over {first} at {size:?}");
    }
}

#[test]
fn a_drag_that_starts_on_a_number_scrolls_and_leaves_it_as_it_is() {
    let mut phone = Phone::start(Memory::default(), [390.0, 480.0], Language::English);
    for button in ["Game", "Choose the Rebel squad: Outriders", "New squad", "More…", "New card…"]
    {
        phone.press(button);
    }
    let damage = |phone: &Phone| {
        let field = phone.0.get_by_role_and_label(Role::SpinButton, "Damage");
        (field.rect().center(), field.accesskit_node().numeric_value())
    };
    let (before, value) = damage(&phone);
    phone.slide(&[0.0, 20.0, 40.0, 60.0].map(|up| before - egui::vec2(0.0, up)));
    let (after, new_value) = damage(&phone);
    assert!(after.y < before.y - 30.0, "{before} to {after}");
    assert_eq!(new_value, value);
}

#[test]
fn a_list_is_pasted_with_its_lines_by_a_button() {
    let mut phone = Phone::new();
    for button in
        ["Game", "Choose the Rebel squad: Outriders", "New squad", "More…", "Paste a list"]
    {
        phone.press(button);
    }
    phone.press("Paste");
    phone.paste("Outrider Trooper x2\nMarsh Sapper");
    phone.press("Use this list");
    assert!(phone.says("Squad: 23/100"));
}
