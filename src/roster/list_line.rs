//! What each line of a squad list is, taken by itself.

use super::Card;
use super::list_numbers::{FigureLine, POINT_WORDS, Reading};
use super::names::Names;
use crate::error::Fault;
use crate::text::msg;

const MOST_LINES: usize = 300;
pub const LONGEST_LINE: usize = 300;
const TOTAL_WORDS: [&str; 6] = ["total", "sum", "razem", "suma", "łącznie", "totaal"];
const COUNT_WORDS: [&str; 10] = [
    "activations",
    "activation",
    "acts",
    "figures",
    "figure",
    "minis",
    "aktywacji",
    "figurek",
    "activaties",
    "figuren",
];
/// What is listed under such a heading is not paid for, and is no part of the squad.
const SIDE_LISTS: [&str; 4] = ["reinforcements", "reserves", "posiłki", "versterkingen"];

pub struct Line<'a> {
    pub number: usize,
    text: &'a str,
    pub kind: Kind,
}

pub enum Kind {
    Figure(FigureLine),
    /// With the points, unless it only counts figures.
    Total(Option<u32>),
    /// A heading that is a faction's name, with that name's key.
    Faction(String),
    Heading,
    /// With the cards that it may mean.
    Unknown(Reading, Vec<Card>),
}

impl<'a> Line<'a> {
    pub fn title(&self) -> &'a str {
        self.text.trim_matches(|c: char| c.is_whitespace() || "-=#*/:".contains(c))
    }

    /// `-Quiet night-`.
    pub fn is_framed(&self) -> bool {
        let is_a_frame = |c| "-=*~_\"“”".contains(c);
        self.text.starts_with(is_a_frame) && self.text.ends_with(is_a_frame)
    }

    /// Framed, or like `Player: Ann` or `by Ann`.
    pub fn is_set_as_a_title(&self) -> bool {
        self.is_framed() || self.text.contains(": ") || self.text.to_lowercase().starts_with("by ")
    }
}

/// The lines that have any words, but for a forum's code fence and those of a side list.
pub fn read<'a>(text: &'a str, names: &Names<'_>) -> Result<Vec<Line<'a>>, Fault> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    let (mut count, mut next_ordinal) = (0, 1);
    // How many lines of a side list have been passed over, while in one.
    let mut side_list = None;
    for (number, text) in (1..).zip(text.lines()) {
        if !text.contains(char::is_alphanumeric) || text.starts_with("```") {
            side_list.take_if(|passed| *passed > 0);
            continue;
        }
        count += 1;
        if count > MOST_LINES || text.len() > LONGEST_LINE {
            let cause = msg!("list-too-long", lines = MOST_LINES, length = LONGEST_LINE);
            return Err(Fault::on_line(number, cause));
        }
        let mut text = text.trim();
        if let Some(rest) = after_ordinal(text, next_ordinal) {
            (text, next_ordinal) = (rest, next_ordinal + 1);
        }
        let kind = kind_of(text, names);
        match (&kind, &mut side_list) {
            (Kind::Figure(_) | Kind::Unknown(..), Some(passed)) => {
                *passed += 1;
                continue;
            }
            (Kind::Heading, _) if starts_a_side_list(text, &lines) => side_list = Some(0),
            _ => side_list = None,
        }
        lines.push(Line { number, text, kind });
    }
    Ok(lines)
}

fn kind_of(text: &str, names: &Names<'_>) -> Kind {
    let is_heading =
        ["#", "//", "--", "=="].iter().any(|mark| text.starts_with(mark)) || text.ends_with(':');
    let uncommented =
        [" //", " # "].iter().fold(text, |text, mark| text.split(mark).next().unwrap_or(text));
    if !is_heading
        && let Some(figure) =
            FigureLine::find(text, names).or_else(|| FigureLine::find(uncommented, names))
    {
        Kind::Figure(figure)
    } else if is_total(text) {
        Kind::Total(total(text))
    } else if let Some(faction) = names.faction(text) {
        Kind::Faction(faction)
    } else if is_heading {
        Kind::Heading
    } else {
        let reading = Reading::barest(uncommented);
        let alike = names.suggestions(&reading.name);
        Kind::Unknown(reading, alike)
    }
}

/// The rest of a line that starts with `3.` or `3)`, in a numbered list that has come to 3.
fn after_ordinal(text: &str, ordinal: usize) -> Option<&str> {
    let rest = text.strip_prefix(&ordinal.to_string())?.strip_prefix(['.', ')'])?;
    (!rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains(char::is_alphabetic))
        .then(|| rest.trim())
}

/// Above the figures it would be the squad's title.
fn starts_a_side_list(heading: &str, above: &[Line<'_>]) -> bool {
    let words = words_and_numbers(heading);
    let is_named = |word: &String| SIDE_LISTS.contains(&word.as_str());
    let is_plain =
        |word: &String| is_named(word) || ["preferred", "possible"].contains(&word.as_str());
    words.iter().any(is_named)
        && words.iter().all(is_plain)
        && above.iter().any(|line| matches!(line.kind, Kind::Figure(_)))
}

/// In lower case, with `100pts` as two.
fn words_and_numbers(line: &str) -> Vec<String> {
    let letters: Vec<char> = line.to_lowercase().chars().collect();
    let class = |c: &char| (c.is_alphabetic(), c.is_ascii_digit());
    let runs = letters.chunk_by(|a, b| class(a) == class(b));
    runs.filter(|run| class(&run[0]) != (false, false)).map(String::from_iter).collect()
}

/// `Total: 100`, `99 points` or `(100pts. 9 activations)`.
fn is_total(line: &str) -> bool {
    let all = words_and_numbers(line);
    let words: Vec<&str> =
        all.iter().map(String::as_str).filter(|word| word.contains(char::is_alphabetic)).collect();
    let is_unit = |word: &&str| {
        POINT_WORDS.contains(word) || COUNT_WORDS.contains(word) || TOTAL_WORDS.contains(word)
    };
    words.len() < all.len()
        && (words.first().is_some_and(|word| TOTAL_WORDS.contains(word))
            || words.iter().all(is_unit))
}

/// The first number that does not count figures.
fn total(line: &str) -> Option<u32> {
    let mut words = words_and_numbers(line);
    words.retain(|word| !TOTAL_WORDS.contains(&word.as_str()));
    // Units stand all before their numbers, or all after them.
    let units_lead = words.first()?.parse::<u32>().is_err() && words.last()?.parse::<u32>().is_ok();
    (0..words.len()).find_map(|index| {
        let unit = if units_lead { index.checked_sub(1) } else { Some(index + 1) };
        let unit = unit.and_then(|unit| words.get(unit));
        if unit.is_some_and(|unit| COUNT_WORDS.contains(&unit.as_str())) {
            None
        } else {
            words[index].parse().ok()
        }
    })
}
