//! The lines of a saved game, with or without a board.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text::{Message, excerpt, msg};

pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game is plain data") + "\n"
}

/// The lines that are not empty, each after its number.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty())
}

pub fn read<T: DeserializeOwned>(line: &str) -> Result<T, Message> {
    serde_json::from_str(line).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
        msg!("game-syntax", column = error.column(), cause = excerpt(cause))
    })
}

/// The format that a file's `first` line states, if it is one that can be read.
pub fn format_of(first: &str, newest: u32) -> Result<u32, Message> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let is_ours = first.trim_start().starts_with(r#"{"format":"#);
    let unreadable = |cause| if is_ours { cause } else { msg!("game-not-a-game") };
    let Version { format } = read(first).map_err(unreadable)?;
    if (1..=newest).contains(&format) {
        Ok(format)
    } else {
        Err(msg!("map-format-newer", format = format, newest = newest))
    }
}
