//! Who a Unique figure is: a squad holds one version of each person.

use super::{Card, words};

/// Words before a name that are no part of it.
const TITLES: &str = "admiral baron captain chancellor clone commander count darth dr emperor \
    general governor grand imperial jedi lord major master moff prince princess queen supreme";
/// Words after a name that start a description.
const LINKS: [&str; 6] = ["on", "of", "in", "with", "and", "hologram"];

/// `word` is in lower case.
pub fn is_title(word: &str) -> bool {
    TITLES.split(' ').any(|title| title == word)
}

/// `word` is in lower case.
pub fn is_link(word: &str) -> bool {
    LINKS.contains(&word)
}

/// The words of `name` without its titles and description.
fn bare(name: &str) -> Vec<String> {
    let name = words(name).into_iter().skip_while(|word| is_title(word));
    name.take_while(|word| !is_link(word)).collect()
}

/// Whether they are the same, or one is the other's first or last name alone.
fn may_be_one(a: &[String], b: &[String]) -> bool {
    let shortens = |long: &[String], short| long.starts_with(short) || long.ends_with(short);
    shortens(a, b) || shortens(b, a)
}

impl Card {
    /// The words that name its person: `["vader"]` for "Darth Vader, Sith Lord".
    fn person_words(&self) -> Vec<String> {
        let given = if self.person.is_empty() { &self.name } else { &self.person };
        let name = given.split([',', '(', '[', '&']).next().unwrap_or_default();
        let bare = bare(name);
        if bare.is_empty() { words(name) } else { bare }
    }

    /// Who else its name may stand for: the one in brackets after an alias, or the second of a
    /// pair. Brackets also hold descriptions, so two cards that share one are not one person.
    fn other_persons(&self) -> Vec<Vec<String>> {
        if !self.person.is_empty() {
            return Vec::new();
        }
        let own = self.name.split([',', '(', '[']).next().unwrap_or_default();
        let partner = own.split_once(" and ").or(own.split_once('&')).map(|(_, second)| second);
        let bracketed = self.name.split(['(', '[']).skip(1);
        let bracketed = bracketed.filter_map(|rest| rest.split([')', ']', ',']).next());
        bracketed.chain(partner).map(bare).filter(|name| !name.is_empty()).collect()
    }

    /// Whether both are Unique and one person. Unless both cards name their person, a first or
    /// last name alone is taken for the whole: "General Kenobi" is "Obi-Wan Kenobi".
    pub fn is_same_person(&self, other: &Self) -> bool {
        if !(self.is_unique() && other.is_unique()) {
            return false;
        }
        let (a, b) = (self.person_words(), other.person_words());
        if !self.person.is_empty() && !other.person.is_empty() {
            return a == b;
        }
        let is_also =
            |card: &Self, person| card.other_persons().iter().any(|it| may_be_one(it, person));
        may_be_one(&a, &b) || is_also(self, &b) || is_also(other, &a)
    }

    pub fn is_emperor(&self) -> bool {
        self.is_unique()
            && (self.person_words() == ["palpatine"]
                || [&self.name, &self.person]
                    .iter()
                    .any(|name| words(name).contains(&"emperor".into())))
    }
}
