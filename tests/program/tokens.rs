//! Figures' labels and tokens.

use std::collections::HashSet;

use coverline::board::Board;
use coverline::files::BuiltIn;
use coverline::grid::Square;
use coverline::map::{Side, Size};
use coverline::scene::{Naming, Scene, Shape, Style, Token, labels_of};
use coverline::text::{Argument, Mention, Message};

fn chosen<const N: usize>(figures: [(&str, &str); N]) -> Vec<String> {
    labels_of(figures.map(|(name, chosen)| Naming { name, side: Side::Rebel, chosen }))
}

fn labels<const N: usize>(names: [&str; N]) -> Vec<String> {
    chosen(names.map(|name| (name, "")))
}

fn texts(scene: &Scene) -> Vec<(&str, f32)> {
    let texts = scene.shapes().filter_map(|shape| match shape {
        Shape::Text { text, size, .. } => Some((text.as_str(), *size)),
        _ => None,
    });
    texts.collect()
}

#[test]
fn a_label_is_what_a_player_would_call_the_figure() {
    for (name, label) in [
        ("Darth Vader, Dark Jedi", "Vader"),
        ("Princess Leia, Senator", "Leia"),
        ("R2-D2", "R2"),
        ("Luke Skywalker, Rebel", "Luke"),
        ("Captain Odo Brandt (Veteran)", "Odo"),
        ("Ana-Wen Marrow on Strider", "Ana"),
        ("K-9X", "K-9X"),
        ("Marsh Commando - Fixer", "Fixer"),
        ("Garrison Officer", "Officer"),
        ("Maur's Rider", "Rider"),
        ("Rebel Captain", "Captain"),
        ("Stormtrooper", "Storm"),
        ("Żołnierz", "Żołni"),
        (" (?) ", "Reb 1"),
    ] {
        assert_eq!(labels([name]), [label]);
    }
}

#[test]
fn figures_of_one_name_are_numbered_and_others_are_told_apart_by_a_word() {
    let names = ["Stormtrooper", "Elite Stormtrooper", "Stormtrooper", "", ""];
    assert_eq!(labels(names), ["Storm 1", "Elite", "Storm 2", "Reb 1", "Reb 2"]);
    assert_eq!(labels(["Garrison Trooper", "Garrison Marksman"]), ["Troop", "Marks"]);
    assert_eq!(labels(["Lord Maur", "Darth Maur, Exile"]), ["Maur 1", "Maur 2"]);
    assert_eq!(labels(["Guard", "Guard 1", "Guard 7"]), ["Guard 2", "Guard 1", "Guard 7"]);
}

#[test]
fn a_chosen_label_comes_first_and_stays_unique() {
    let figures = [("Guard 1", ""), ("X", " Guard 1 "), ("Vex", ""), ("A", "vex"), ("B", "vex")];
    assert_eq!(chosen(figures), ["Guard 2", "Guard 1", "Vex 2", "vex", "vex 1"]);
    assert_eq!(chosen([("Guard", "Much too\nlong a label")]), ["Much too lon"]);
}

#[test]
fn any_names_get_different_labels_that_are_legible_on_one_square() {
    let words = ["", "Darth", "WWWWWW", "R2-D2", "on", "1", "Guard", "guard", "-", "(", "漢字"];
    let names: Vec<String> = words.iter().flat_map(|a| words.map(|b| format!("{a} {b}"))).collect();
    let labels = labels_of(names.iter().map(|name| Naming { name, side: Side::Rebel, chosen: "" }));
    let different: HashSet<String> = labels.iter().map(|label| label.to_lowercase()).collect();
    assert_eq!(different.len(), names.len());
    for label in labels {
        let mut scene = Scene::default();
        scene.set_tokens(&[Token::new(Square::new(0, 0).into(), Side::Rebel, &label)]);
        // A square of a 34x22 map is 26 pixels wide in a window of 1280x720.
        assert!(texts(&scene).iter().all(|(_, size)| (size * 26.0).round() >= 8.0), "{label}");
    }
}

#[test]
fn a_games_tokens_replace_the_plain_ones_and_lie_over_every_mark() {
    let board = Board::new(BuiltIn::TEACHING.load().position);
    let mut scene = Scene::of(&board, &Style { names: false, ..Style::default() });
    let token = Token::new(Square::new(0, 0).into(), Side::Imperial, "Storm 2");
    let mut marks = Scene::default();
    marks.set_tokens(&[Token { hit_points: Some(30), activated: true, ..token }]);
    marks.badge([0.5, 0.5], "+4", coverline::scene::Ink::Warning);
    scene.merge(&marks);
    let texts: Vec<&str> = texts(&scene).into_iter().map(|(text, _)| text).collect();
    assert_eq!(texts, ["+4", "Storm", "2", "30"]);
}

#[test]
fn a_sentence_is_cut_at_its_mentions_whatever_a_name_holds() {
    let at = Square::new(1, 1);
    let arguments = vec![("name", Argument::from("a\u{1}7\u{1}")), ("at", at.into())];
    let spans = Message::new("figure-at", arguments).spans();
    let spans: Vec<_> = spans.iter().map(|span| (span.words.as_str(), span.mention)).collect();
    assert_eq!(spans, [("a 7  (", None), ("B2", Some(Mention::Place(at.into()))), (")", None)]);
}

#[test]
fn a_printed_label_lies_within_its_disc() {
    for label in ["Captain", "Troop 12", "R2", "WWWWWWWWWWWW", "i 1"] {
        let mut position = BuiltIn::TEACHING.load().position;
        position.figures.truncate(1);
        let figure = &mut position.figures[0];
        (figure.name, figure.size, figure.at) = (label.into(), Size::Medium, Square::new(0, 0));
        let scene = Scene::of(&Board::new(position), &Style { names: false, ..Style::default() });
        assert_eq!(texts(&scene).len(), label.split(' ').count());
        for shape in scene.shapes() {
            if let Shape::Text { centre: [_, y], size, bold, text, .. } = shape {
                let across = size * coverline::scene::text_width(text, *bold) / 2.0;
                assert!(across.hypot((y - 0.5).abs() + 0.4 * size) <= 0.44, "{label}");
                assert!(*size > 0.18, "{label}");
            }
        }
    }
}
