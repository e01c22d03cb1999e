//! The order of names in a list.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Sorts names as people do: 2 before 10, and with no regard to letter case or accents.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NaturalOrder(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// How many digits, and then the digits, so that no number is too long.
    Number(usize, String),
    Text(String),
}

impl NaturalOrder {
    pub fn of(name: &str) -> Self {
        let unmarked = name.trim().to_lowercase();
        let unmarked = unmarked.nfkd().filter(|&letter| !is_combining_mark(letter));
        // Unicode does not take the stroke for an accent.
        let letters: Vec<char> = unmarked.map(|it| if it == 'ł' { 'l' } else { it }).collect();
        let part = |run: &[char]| {
            let text = String::from_iter(run);
            if run[0].is_ascii_digit() {
                let digits = text.trim_start_matches('0');
                Part::Number(digits.len(), digits.into())
            } else {
                Part::Text(text)
            }
        };
        Self(letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(part).collect())
    }
}
