//! Links in the window.

use coverline::board::Board;
use coverline::files::{Asked, BuiltIn, Link};
use coverline::map::{Figure, Side};
use egui::OutputCommand;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::phone::Phone;

const SITE: &str = "https://some-club.example.org/tools/coverline/";

fn open_the_dialog(phone: &mut Phone) {
    phone.choose_from_the_menu("Share as a link…");
    if phone.0.query_by_label("Copy the link").is_none() {
        phone.0.get_by_role_and_label(Role::TextInput, "Address of the site").focus();
        phone.0.run();
        phone.0.get_by_role_and_label(Role::TextInput, "Address of the site").type_text(SITE);
        phone.0.run();
    }
}

fn copied_link(phone: &mut Phone) -> String {
    open_the_dialog(phone);
    phone.0.get_by_label("Copy the link").click_accesskit();
    phone.0.step();
    let commands = phone.0.output().platform_output.commands.clone();
    let [OutputCommand::CopyText(link)] = &commands[..] else { panic!("{commands:?}") };
    phone.0.run();
    phone.press("Close");
    link.clone()
}

fn with_thirty_figures(map: BuiltIn) -> Link {
    let mut position = map.load().position;
    let board = Board::new(position.clone());
    let is_free = |&at: &_| board.fit(board.piece_at(at)).is_ok() && board.occupant(at).is_none();
    let free: Vec<_> = board.dimensions().squares().filter(is_free).collect();
    let spacing = free.len() / 30;
    let words = ["Heavy", "Elite", "Bothan", "Veteran", "Gamorrean", "Quarren", "Commando"];
    for (index, &at) in free.iter().step_by(spacing).take(30 - position.figures.len()).enumerate() {
        let name = format!("{} {}", words[index % 7], words[index % 5 + 2]);
        position.figures.push(Figure { name, ..Figure::new(Side::ALL[index % 2], at) });
    }
    assert_eq!(position.figures.len(), 30);
    let (from, to) = (position.figures[0].at, position.figures[29].at);
    Link::new(&position, Some(Asked::Shot { from, to, what_if: None }))
}

#[test]
fn a_ruling_goes_from_one_window_to_another() {
    let (mut judge, mut player) = (Phone::new(), Phone::new());
    judge.tap("M13");
    judge.tap("U13");
    let link = copied_link(&mut judge);
    assert_ne!(player.app().verdict(), judge.app().verdict());
    player.paste(&link);
    assert_eq!(player.app().verdict(), judge.app().verdict());
    assert_eq!(copied_link(&mut judge), link, "the site's address is remembered");
}

#[test]
fn every_built_in_map_with_thirty_figures_fits_in_a_code() {
    let mut phone = Phone::new();
    for map in BuiltIn::ALL {
        phone.paste(&with_thirty_figures(map).address(SITE).unwrap());
        assert_eq!(phone.app().document().position().figures.len(), 30);
        open_the_dialog(&mut phone);
        assert!(phone.says("QR code of the link"), "{}", map.name);
        phone.press("Close");
    }
}

#[test]
fn a_link_never_replaces_unsaved_work_unasked() {
    let mut phone = Phone::new();
    phone.paste("format = 1\nname = \"Mine\"\nterrain = [\"...\"]");
    phone.paste(include_str!("format-1.link"));
    phone.press("Cancel");
    assert_eq!(phone.app().document().title(), "Mine");
    phone.paste("https://example.org/#1.PDNFK");
    assert!(phone.says("cut short"));
    assert_eq!(phone.app().document().title(), "Mine");
}
