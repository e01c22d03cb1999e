//! The card file, format 1: TOML that keeps the user's cards, or one squad's.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Card, Library, Squad, doubt_about, table};
use crate::error::{Error, Fault};
use crate::files::{Text, ends_in};
use crate::text::{excerpt, msg};

pub(super) const FORMAT: u32 = 1;

/// Cards as read from a table or a card file.
#[derive(Clone, Debug)]
pub struct CardFile {
    /// The name of a squad that is kept as a card file, with a card for each figure.
    pub squad: String,
    pub library: Library,
    /// What was doubtful, but did not stop the reading.
    pub warnings: Vec<Fault>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<C> {
    format: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    squad: String,
    #[serde(default = "Vec::new")]
    cards: Vec<C>,
}

fn text(squad: &str, cards: &[Card]) -> String {
    let stored = Stored { format: FORMAT, squad: squad.into(), cards: cards.iter().collect() };
    toml::to_string(&stored).expect("cards are plain data")
}

/// The text of a card file or of the squad library.
pub(super) struct Toml<'a> {
    text: &'a str,
    newlines: Vec<usize>,
}

impl<'a> Toml<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, newlines: text.match_indices('\n').map(|(at, _)| at).collect() }
    }

    pub fn line(&self, offset: usize) -> usize {
        self.newlines.partition_point(|&at| at < offset) + 1
    }

    /// A newer format is refused as that, whatever else is in it.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let broken = |error: toml::de::Error| Fault {
            line: error.span().map(|span| self.line(span.start)),
            cause: msg!(
                "cards-syntax",
                cause = error.message().chars().take(300).collect::<String>()
            ),
        };
        let Version { format } = toml::from_str(self.text).map_err(broken)?;
        if format != FORMAT {
            return Err(msg!("map-format-newer", format = format, newest = FORMAT).into());
        }
        Ok(toml::from_str(self.text).map_err(broken)?)
    }
}

impl CardFile {
    pub const MOST_MEGABYTES: u64 = 2;

    /// Reads a card file if `path` ends in `.toml`, and otherwise a table.
    pub fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, Error> {
        let text = Text::decode(bytes)?;
        let read = if ends_in(path, &["toml"]) { Self::from_toml } else { Self::from_table };
        let mut file = read(&text.content)?;
        file.warnings.splice(0..0, text.warning);
        Ok(file)
    }

    pub fn from_table(text: &str) -> Result<Self, Error> {
        table::read(text)
    }

    pub fn from_toml(text: &str) -> Result<Self, Error> {
        let toml = Toml::new(text);
        let stored: Stored<Spanned<Card>> = toml.read()?;
        let placed = |card: Spanned<Card>| Ok((toml.line(card.span().start), card.into_inner()));
        Ok(Self { squad: stored.squad, ..Self::checked(stored.cards.into_iter().map(placed))? })
    }

    /// Gathers cards, each with its line, and reports all that is wrong with them at once.
    pub(super) fn checked(
        cards: impl Iterator<Item = Result<(usize, Card), Fault>>,
    ) -> Result<Self, Error> {
        /// Looking for misspellings is slow, and nobody reads more warnings than this.
        const MOST_DOUBTED: usize = 1500;
        let (mut library, mut warnings, mut faults) = (Library::default(), Vec::new(), Vec::new());
        let mut doubted = 0;
        for (count, read) in cards.enumerate() {
            if count == Library::MOST_CARDS {
                return Err(msg!("cards-too-many", most = Library::MOST_CARDS).into());
            }
            match read.map(|(line, card)| (line, card.check(), card)) {
                Ok((line, Ok(()), card)) => {
                    let doubts =
                        card.by_hand().take(MOST_DOUBTED - doubted).inspect(|_| doubted += 1);
                    warnings.extend(doubts.filter_map(doubt_about).map(|cause| {
                        Fault::on_line(
                            line,
                            msg!("card-doubt", name = excerpt(&card.name), cause = cause),
                        )
                    }));
                    library.cards.push(card.tidied());
                }
                Ok((line, Err(cause), _)) => faults.push(Fault::on_line(line, cause)),
                Err(fault) => faults.push(fault),
            }
        }
        Error::unless_none(faults).map(|()| Self { squad: String::new(), library, warnings })
    }
}

impl Library {
    pub fn to_toml(&self) -> String {
        text("", &self.cards)
    }
}

impl Squad {
    /// With its cards in full, since a list can't tell apart two cards of one name and cost.
    pub fn to_toml(&self) -> String {
        text(&self.name, &self.cards)
    }
}

impl From<CardFile> for Squad {
    fn from(file: CardFile) -> Self {
        Self { name: file.squad, cards: file.library.cards }
    }
}
