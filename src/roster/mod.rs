//! What is printed on the cards, and the squads that are built from them.

mod card;
mod cells;
mod commander;
mod custom;
mod file;
mod library;
mod list;
mod list_line;
mod list_numbers;
mod list_writing;
mod names;
mod person;
mod profile;
mod search;
mod squad;
mod squad_library;
mod table;

pub use card::{Card, completions, doubt_about, read_abilities};
pub use commander::ShortForm;
pub use custom::{Custom, Moment, Need};
pub use file::CardFile;
pub use library::Library;
pub use list::{Entry, Match, SquadList};
pub use person::{is_link, is_title};
pub use profile::Profile;
pub use search::{Order, Search, Searchable};
pub use squad::Squad;
pub use squad_library::{MOST_SQUADS, SquadLibrary};

/// The words of a name in lower case, without its punctuation and accents.
fn words(name: &str) -> Vec<String> {
    name.split_whitespace().map(key).filter(|word| !word.is_empty()).collect()
}

/// What is left of a name when letter case, spacing, punctuation and accents don't count.
fn key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for letter in name.chars() {
        unicode_normalization::char::decompose_compatible(letter, |part| {
            if part.is_alphanumeric() {
                key.extend(part.to_lowercase());
            }
        });
    }
    key
}

/// Reads a whole number as people and spreadsheets write it: `4`, `+4`, `4.0` or `4,00`.
fn whole_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    let text: String = text.split_whitespace().collect();
    // Three zeros are not taken for a fraction: `1.000` may be a thousand.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
    whole.unwrap_or(&text).parse().ok()
}
