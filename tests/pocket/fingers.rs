//! The board under fingers.

use coverline::platform::Memory;
use coverline::text::Language;
use egui::{Pos2, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;

use crate::phone::Phone;

/// A whole 34x22 map, with a Rebel at C3 and Imperials at H3 and H4.
fn duel() -> Phone {
    let mut phone = Phone::new();
    let terrain = vec![".".repeat(34); 22];
    phone.paste(&format!(
        r#"format = 1
        terrain = {terrain:?}
        figures = [{{ name = "Scout", side = "rebel", at = "C3" }},
            {{ side = "imperial", at = "H3" }}, {{ side = "imperial", at = "H4" }}]"#
    ));
    phone
}

fn places(phone: &Phone) -> Vec<String> {
    phone.app().document().position().figures.iter().map(|it| it.at.to_string()).collect()
}

fn scale(phone: &Phone) -> f32 {
    phone.at("A1").distance(phone.at("B1"))
}

#[test]
fn the_map_is_turned_to_fill_the_screen() {
    for (size, is_turned, least) in
        [([390.0, 844.0], true, 17.0), ([360.0, 640.0], true, 12.5), ([844.0, 390.0], false, 14.0)]
    {
        let phone = Phone::start(Memory::default(), size, Language::English);
        assert_eq!(phone.at("A1").x == phone.at("B1").x, is_turned, "{size:?}");
        assert!(scale(&phone) >= least, "{size:?}: {}", scale(&phone));
    }
}

#[test]
fn a_token_has_its_number_under_its_name_on_a_turned_map() {
    let phone = duel();
    let middle_of = |wanted: &str| {
        let texts = phone.0.output().shapes.iter().filter_map(|it| match &it.shape {
            egui::Shape::Text(text) if text.galley.text() == wanted => Some(text),
            _ => None,
        });
        let mut middles = texts.map(|text| text.pos + text.galley.size() / 2.0);
        middles.find(|middle| middle.distance(phone.at("H3")) < scale(&phone) / 2.0).unwrap()
    };
    let (name, number) = (middle_of("Imp"), middle_of("1"));
    assert!((name.x - number.x).abs() < 1.0 && name.y + 4.0 < number.y, "{name} {number}");
}

#[test]
fn two_taps_give_a_ruling() {
    let mut phone = duel();
    phone.tap("C3");
    phone.tap("H3");
    assert!(phone.app().verdict().contains("Range 5"), "{}", phone.app().verdict());
}

#[test]
fn a_finger_picks_the_square_on_which_it_is_lifted_and_moves_nobody() {
    let mut phone = duel();
    phone.tap("C3");
    phone.slide(&["H3", "G5", "G4", "H4"].map(|square| phone.at(square)));
    assert!(phone.app().verdict().contains("Range 6"), "{}", phone.app().verdict());
    assert_eq!(places(&phone), ["C3", "H3", "H4"]);
}

#[test]
fn a_finger_drags_the_picked_figure() {
    let mut phone = duel();
    phone.tap("C3");
    phone.slide(&["C3", "C5", "C7", "D8"].map(|square| phone.at(square)));
    assert_eq!(places(&phone), ["D8", "H3", "H4"]);
}

#[test]
fn the_magnifier_names_the_square_while_the_finger_is_down() {
    let is_named = |phone: &Phone| {
        let shapes = phone.0.output().shapes.iter();
        shapes
            .into_iter()
            .any(|it| matches!(&it.shape, egui::Shape::Text(text) if text.galley.text() == "T12"))
    };
    let mut phone = duel();
    phone.finger(0, TouchPhase::Start, phone.at("T12"));
    assert!(is_named(&phone));
    phone.finger(0, TouchPhase::Cancel, phone.at("T12"));
    phone.0.run();
    assert!(!is_named(&phone));
}

#[test]
fn two_fingers_zoom_and_pan_and_pick_nothing() {
    let mut phone = duel();
    let (before, middle, verdict) = (scale(&phone), phone.at("P11"), phone.app().verdict());
    let spread = |phone: &mut Phone, phase, middle: Pos2, gap: f32| {
        phone.finger(0, phase, middle - vec2(gap, 0.0));
        phone.finger(1, phase, middle + vec2(gap, 0.0));
    };
    spread(&mut phone, TouchPhase::Start, middle, 40.0);
    spread(&mut phone, TouchPhase::Move, middle, 40.0);
    spread(&mut phone, TouchPhase::Move, middle + vec2(0.0, 50.0), 80.0);
    spread(&mut phone, TouchPhase::End, middle + vec2(0.0, 50.0), 80.0);
    phone.0.run();
    assert!((scale(&phone) / before - 2.0).abs() < 0.01, "{}", scale(&phone) / before);
    assert!(phone.at("P11").distance(middle + vec2(0.0, 50.0)) < 1.0);
    assert_eq!(phone.app().verdict(), verdict);

    phone.press("Fit to the window");
    assert_eq!(scale(&phone), before);
}

#[test]
fn the_low_sheet_shows_the_whole_verdict_and_names_no_mouse_button() {
    let mut phone = Phone::start(Memory::default(), [360.0, 640.0], Language::English);
    for words in ["In sight", "Range", "legal target:"] {
        let sentence = phone.0.get_all_by_label_contains(words).next().unwrap();
        assert!(sentence.rect().bottom() <= 640.0, "{words}: {}", sentence.rect());
    }
    phone.press("Clear");
    assert!(phone.says("Tap the attacker"));
}

#[test]
fn a_tapped_name_stays_lit_until_the_next_tap() {
    let mut phone = Phone::new();
    let marks = |phone: &Phone| format!("{:?}", phone.app().marks());
    let (unlit, name) =
        (marks(&phone), phone.0.get_all_by_role(egui::Role::Link).next().unwrap().rect());
    phone.slide(&[name.center()]);
    assert_ne!(marks(&phone), unlit);
    phone.slide(&[Pos2::new(2.0, 842.0)]);
    assert_eq!(marks(&phone), unlit);
}

#[test]
fn a_finger_draws_a_wall_and_erases_it() {
    let mut phone = duel();
    let along = [[10.0, 10.0], [12.0, 10.0], [14.0, 10.0]];
    let draw = |phone: &mut Phone| phone.slide(&along.map(|spot| phone.app().locate(spot)));
    let bare = phone.app().document().text();
    phone.press("Edit");
    phone.press("Wall");
    draw(&mut phone);
    assert_ne!(phone.app().document().text(), bare);
    phone.press("Erase");
    draw(&mut phone);
    assert_eq!(phone.app().document().text(), bare);
}
