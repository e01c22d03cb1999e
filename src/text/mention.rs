//! The parts of a sentence that name something on the board.

use super::{Argument, Message};
use crate::grid::Area;

/// Sets a mention's number off in a sentence while it is worded.
const MARKER: &str = "\u{1}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Place(Area),
    /// The figure that has this space.
    Figure(Area),
    /// The figure that has this place in a game's list, wherever it is now.
    Unit(usize),
}

impl Mention {
    pub const fn area(self) -> Option<Area> {
        match self {
            Self::Place(area) | Self::Figure(area) => Some(area),
            Self::Unit(_) => None,
        }
    }

    /// An argument that reads as `words`.
    pub fn worded(self, words: impl Into<Argument>) -> Argument {
        Argument::Mention(self, Box::new(words.into()))
    }
}

/// A stretch of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub words: String,
    pub mention: Option<Mention>,
}

impl Message {
    /// Its words in the current language, cut where each mention starts and ends.
    pub fn spans(&self) -> Vec<Span> {
        let (mut marked, mut mentions) = (Argument::from(self.clone()), Vec::new());
        mark(&mut marked, &mut mentions);
        let span = |(index, part): (usize, &str)| match part.parse::<usize>() {
            Ok(number) if index % 2 == 1 => mentions[number].clone(),
            _ => Span { words: part.to_owned(), mention: None },
        };
        marked.to_string().split(MARKER).enumerate().map(span).collect()
    }
}

/// Moves each mention into `mentions`, and leaves its number in its place.
fn mark(argument: &mut Argument, mentions: &mut Vec<Span>) {
    match argument {
        Argument::Number(_) => {}
        Argument::Text(text) => *text = text.replace(MARKER, " "),
        Argument::Message(message) => {
            for (_, inner) in &mut message.arguments {
                mark(inner, mentions);
            }
        }
        Argument::List(items) => {
            for item in items {
                mark(item, mentions);
            }
        }
        Argument::Mention(mention, words) => {
            mentions.push(Span { words: words.to_string(), mention: Some(*mention) });
            *argument = Argument::Text(format!("{MARKER}{}{MARKER}", mentions.len() - 1));
        }
    }
}
