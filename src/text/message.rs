//! Sentences as data.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use rapidfuzz::distance::osa;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Language, Mention, tr};
use crate::grid::{Area, Corner, Square};

/// A Fluent id with its arguments. Displaying it words it in the current language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    pub const fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }

    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// This message as a [`Reason`] of a kind that programs may rely on.
    pub fn about(self, kind: &'static str, squares: impl IntoIterator<Item = Square>) -> Reason {
        Reason { kind, squares: squares.into_iter().collect(), message: self }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments: FluentArgs<'_> =
            self.arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        f.write_str(&Language::current().format(self.id, &arguments))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    Number(i64),
    Message(Message),
    /// Worded as "a, b and c", and cut short if it is long.
    List(Vec<Argument>),
    /// Words that name something on the board.
    Mention(Mention, Box<Argument>),
}

impl Argument {
    const LONGEST_LIST: usize = 6;

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    fn value(&self) -> FluentValue<'_> {
        match self {
            Self::Number(number) => number.into(),
            other => other.to_string().into(),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined =
            |items: &[Self]| items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => number.fmt(f),
            Self::Message(message) => message.fmt(f),
            Self::Mention(_, words) => words.fmt(f),
            Self::List(items) if items.len() > Self::LONGEST_LIST => {
                let (shown, rest) = items.split_at(Self::LONGEST_LIST - 1);
                f.write_str(&tr!("list-more", first = joined(shown), count = rest.len()))
            }
            Self::List(items) => match items.as_slice() {
                [first @ .., last] if !first.is_empty() => {
                    f.write_str(&tr!("list-and", first = joined(first), last = last.clone()))
                }
                few => f.write_str(&joined(few)),
            },
        }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        Mention::Place(square.into()).worded(square.to_string())
    }
}

impl From<Area> for Argument {
    fn from(area: Area) -> Self {
        Mention::Place(area).worded(area.to_string())
    }
}

macro_rules! arguments {
    (text: $($text:ty),*; numbers: $($number:ty),*) => {
        $(impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.to_string())
            }
        })*
        $(impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        })*
    };
}
arguments! {
    text: &str, &String, String, char, Corner;
    numbers: u8, u16, u32, u64, usize, i32, i64
}

/// A ruling's reason, an audit's finding or a squad's problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// Stable across releases and languages.
    pub kind: &'static str,
    pub squares: Vec<Square>,
    pub message: Message,
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Reason", 3)?;
        object.serialize_field("kind", self.kind)?;
        object.serialize_field("squares", &self.squares)?;
        object.serialize_field("message", &self.message.to_string())?;
        object.end()
    }
}

/// A user's text, made safe to quote: short, on one line, and with no terminal codes.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).map(printable).chain(ellipsis).collect()
}

/// The choice that `word` is most likely a misspelling of.
pub fn closest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = osa::BatchComparator::new(excerpt(word).to_lowercase().chars());
    let plausible = choices.into_iter().filter_map(|choice| {
        let limit = osa::Args::default().score_cutoff(choice.len().div_ceil(4));
        Some((word.distance_with_args(choice.to_lowercase().chars(), &limit)?, choice))
    });
    plausible.min_by_key(|&(distance, _)| distance).map(|(_, choice)| choice)
}
