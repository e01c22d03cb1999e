//! The map file, format 1: a position, and whatever its author wrote in the margins.

mod as_text;
mod fields;
mod margins;
mod read;
mod write;

use std::path::Path;

pub use as_text::{map_as_text, position_as_text};
pub use margins::Margins;

use super::Text;
use crate::error::{Error, Fault};
use crate::map::Position;

/// The newest format that this program reads, and the one it writes.
const FORMAT: i64 = 1;

/// A valid position, as read from a file.
#[derive(Clone, Debug)]
pub struct MapFile {
    pub position: Position,
    pub margins: Margins,
    /// What was doubtful, but did not stop the reading.
    pub warnings: Vec<Fault>,
}

impl MapFile {
    pub const MOST_MEGABYTES: u64 = 8;

    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_bytes(text.as_bytes())
    }

    /// A picture's path is left as it is written.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let text = Text::decode(bytes)?;
        let mut file =
            read::map_file(&text.content).or_else(|error| match unquoted(&text.content) {
                Some(plain) => read::map_file(&plain),
                None => Err(error),
            })?;
        file.warnings.splice(0..0, text.warning);
        Ok(file)
    }

    /// The tidy text of a position. With the absolute `path` that it is meant for, a picture's is
    /// made relative.
    pub fn text(position: &Position, margins: &Margins, path: Option<&Path>) -> String {
        write::map_file(position, margins, path.and_then(Path::parent))
    }

    /// The same position in few bytes, for no one to read.
    pub fn shortest_text(position: &Position) -> String {
        write::dense(position, &Margins::default(), None)
    }
}

impl From<Position> for MapFile {
    fn from(position: Position) -> Self {
        Self { position, margins: Margins::default(), warnings: Vec::new() }
    }
}

/// The text without the code fence and the no-break spaces that a forum post adds, if it has any.
fn unquoted(text: &str) -> Option<String> {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let lines = text.split('\n').map(|line| if is_fence(line) { "" } else { line });
    Some(lines.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ")).filter(|plain| plain != text)
}
