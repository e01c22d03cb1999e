//! The export dialog and its preview.

use std::path::Path;

use coverline::export::{Format, Options};
use coverline::platform::Memory;
use coverline::text::Language;
use coverline::window::{App, Launch};
use egui::{Event, Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::fixtures::{DECK, deck};
use crate::harness;
use crate::printing::{bytes, pages};

struct Dialog {
    harness: Harness<'static, App>,
    computer: Memory,
}

impl Dialog {
    fn open_in(language: Language, text_size: u16) -> Self {
        let computer = Memory::default();
        computer.put("deck.toml", DECK);
        computer.put("/preferences/preferences.toml", format!("text_size = {text_size}"));
        let launch = Launch { language: Some(language), ..harness::opening("deck.toml") };
        let mut dialog = Self { harness: harness::start(computer.clone(), launch), computer };
        dialog.harness.run();
        dialog.press(&[&language.words("menu-file"), &language.words("exchange-export")]);
        dialog
    }

    fn open() -> Self {
        Self::open_in(Language::English, 100)
    }

    fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.harness.get_by_label(label).click();
            self.harness.run_ok();
        }
    }

    fn says(&self, words: &str) -> bool {
        self.harness.query_by_label_contains(words).is_some()
    }

    fn export(mut self, path: &str) -> Vec<u8> {
        self.press(&["Export…"]);
        self.harness.get_by_role_and_label(Role::TextInput, "Path of the file").focus();
        self.harness.run();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(path.to_owned()));
        self.harness.key_press(Key::Enter);
        self.harness.run();
        self.computer.files()[Path::new(path)].clone()
    }
}

#[test]
fn figures_are_left_out_unless_asked_for_and_each_box_reaches_the_file() {
    let bare = Options { format: Format::Svg, figures: false, ..Options::default() };
    for (ticked, options) in [
        (&["SVG"][..], bare),
        (&["Figures", "Coordinates"], Options { figures: true, coordinates: true, ..bare }),
        (&["Title", "Bleed, for a print shop"], Options { title: true, bleed: 3, ..bare }),
        (&["Author", "Legend"], Options { author: true, legend: true, ..bare }),
    ] {
        let mut dialog = Dialog::open();
        dialog.press(ticked);
        assert!(dialog.export("/out.svg") == bytes(deck(), &options), "{ticked:?}");
    }
}

#[test]
fn a_handout_is_made_on_the_chosen_paper() {
    let mut dialog = Dialog::open();
    dialog.press(&["A3", "Handout: all on one sheet"]);
    assert_eq!(pages(&dialog.export("/out.pdf")), [[297.0, 420.0]]);
}

#[test]
fn previews_are_drawn_in_the_background_one_at_a_time_and_end_on_the_last_choice() {
    let mut dialog = Dialog::open();
    assert!(dialog.says("One sheet and a plan"));
    dialog.computer.hold_work();
    dialog.press(&["PNG", "PDF, to print", "A3", "One poster page"]);
    assert!(dialog.says("One sheet and a plan"));
    for summary in ["420 by 280 pixels", "One page of 152 by 102 mm"] {
        assert!(dialog.computer.run_next());
        dialog.harness.run_ok();
        assert!(dialog.says(summary), "{summary}");
    }
    assert!(!dialog.computer.run_next());
}

#[test]
fn all_of_the_dialog_shows_in_every_language_in_the_largest_type() {
    for language in Language::ALL {
        let dialog = Dialog::open_in(language, 130);
        let rect = |id| dialog.harness.get_by_label(&language.words(id)).rect();
        let [heading, last, button, preview] =
            ["export-heading", "export-bleed", "export-go", "export-preview"].map(rect);
        assert!(heading.top() > 0.0 && last.bottom() <= button.top(), "{language:?}");
        let screen = dialog.harness.ctx.content_rect();
        assert!(screen.contains_rect(button.union(preview)), "{language:?}");
        assert!(preview.width() > 0.4 * screen.width(), "{language:?}");
    }
}
