//! Links, which are a stored format.

use std::io::Read;
use std::process::Command;

use coverline::files::{Asked, BuiltIn, Link};
use coverline::grid::Square;
use coverline::map::Picture;
use flate2::Compression;
use flate2::bufread::ZlibEncoder;

const SITE: &str = "https://example.org/coverline/";

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

fn shot() -> Link {
    let asked = Asked::Shot { from: square("K9"), to: square("Q8"), what_if: None };
    Link::new(&BuiltIn::STATION.load().position, Some(asked))
}

fn complaint(text: &str) -> String {
    Link::parse(text).unwrap_err().to_string()
}

fn holding(content: &[u8]) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(content, Compression::fast()).read_to_end(&mut packed).unwrap();
    format!("{SITE}#1.{}", data_encoding::BASE32_NOPAD.encode(&packed))
}

#[test]
fn every_built_in_map_comes_back_whole_with_its_question() {
    let (from, to, what_if) = (square("A1"), square("C4"), Some(square("B2")));
    let questions = [
        None,
        Some(Asked::Shot { from, to, what_if }),
        Some(Asked::Move { from, to, what_if, via: vec![square("B3")], safest: true }),
    ];
    for (map, asked) in BuiltIn::ALL.iter().zip(questions.into_iter().cycle()) {
        let link = Link::new(&map.load().position, asked);
        assert_eq!(Link::parse(&link.address(SITE).unwrap()), Ok(link));
    }
}

#[test]
fn a_link_of_format_1_still_opens() {
    let link = Link::parse(include_str!("format-1.link")).unwrap();
    let position = &link.position;
    assert_eq!((position.map.name.as_str(), position.map.doors.len()), ("Śluza", 1));
    assert_eq!(
        position.figures.iter().map(|it| it.at).collect::<Vec<_>>(),
        ["A2", "E2"].map(square)
    );
    assert_eq!(
        link.asked,
        Some(Asked::Shot { from: square("A2"), to: square("E2"), what_if: None })
    );
}

#[test]
fn a_link_opens_as_chats_and_emails_pass_it_on() {
    let address = shot().address(SITE).unwrap();
    let (head, tail) = address.split_at(76);
    for text in [
        format!("Round #2. Look: {address}, is that cover?"),
        format!("<{address}>"),
        format!("{head}\r\n{tail}\r\n\r\nSent from my phone"),
        address.to_lowercase(),
        address[SITE.len()..].to_owned(),
    ] {
        assert!(Link::is_meant(&text));
        assert_eq!(Link::parse(&text), Ok(shot()), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_short_or_changed_is_refused_or_unharmed() {
    let address = shot().address(SITE).unwrap();
    let start = SITE.len() + "#1.".len();
    for end in (start..address.len() - 2).step_by(7) {
        assert!(complaint(&address[..end]).contains("cut short"), "{end}");
        let changed = format!("{}7{}", &address[..end], &address[end + 1..]);
        assert!(Link::parse(&changed).ok().is_none_or(|link| link == shot()), "{end}");
    }
    assert!(complaint(SITE).contains("holds no position"));
}

#[test]
fn a_newer_link_says_so() {
    assert!(complaint(&format!("{SITE}#2.ABCD")).contains("newer Coverline"));
    assert!(complaint(&holding(b"null\nformat = 2\nterrain = [\".\"]")).contains("can’t be used"));
}

#[test]
fn a_link_is_held_to_the_limits_of_a_map() {
    assert!(complaint(&holding(&vec![b' '; 9 << 20])).contains("8 MB"));
    let wide = format!("null\nformat = 1\nterrain = [\"{}\"]", ".".repeat(201));
    assert!(complaint(&holding(wide.as_bytes())).contains("200"));
    let off = b"{\"kind\":\"shot\",\"from\":\"A1\",\"to\":\"Z9\"}\nformat = 1\nterrain = [\"..\"]";
    assert!(complaint(&holding(off)).contains("damaged"));
}

#[test]
fn no_link_names_a_file() {
    let mut position = BuiltIn::TEACHING.load().position;
    let corners = position.map.dimensions().area().vertices();
    position.map.picture = Some(Picture { path: "/home/a.png".into(), pixels: None, corners });
    assert_eq!(Link::new(&position, None).position.map.picture, None);
    let naming = holding(b"null\nformat = 1\nterrain = [\"..\"]\n[picture]\npath = \"/a.png\"");
    assert_eq!(Link::parse(&naming).unwrap().position.map.picture, None);
}

#[test]
fn the_command_makes_a_link_or_says_what_is_wrong() {
    let run = |words: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coverline"));
        command.args(["--lang", "en", "link", "maps/station-deck.toml"]);
        command.args(words.split(' ')).output().unwrap()
    };
    let made = run(&format!("--shot K9 Q8 --site {SITE}#old --json"));
    let answer: serde_json::Value = serde_json::from_slice(&made.stdout).unwrap();
    assert_eq!(answer["link"], shot().address(SITE).unwrap());
    for (words, cause) in
        [("--site example.org", "no web address"), ("--shot K9 ZZ9 --site http://a/", "ZZ9")]
    {
        let refused = run(words);
        assert_eq!(refused.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&refused.stderr).contains(cause), "{words}");
    }
}
