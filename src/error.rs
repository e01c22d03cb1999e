//! Bad input: where it is, and what is wrong with it.

use std::fmt;
use std::path::Path;

use crate::text::{Message, msg};

/// One thing that is wrong, or doubtful, in a user's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: Message,
}

impl Fault {
    pub const fn on_line(line: usize, cause: Message) -> Self {
        Self { line: Some(line), cause }
    }

    /// The cause, after its place.
    pub fn placed(&self, file: Option<&str>) -> Message {
        let cause = self.cause.clone();
        match (file, self.line) {
            (Some(file), Some(line)) => {
                msg!("fault-file-line", file = file, line = line, cause = cause)
            }
            (Some(file), None) => msg!("fault-file", file = file, cause = cause),
            (None, Some(line)) => msg!("fault-line", line = line, cause = cause),
            (None, None) => cause,
        }
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self { line: None, cause }
    }
}

/// Input that can't be used. Its [`Display`](fmt::Display) gives the file, the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: Option<String>,
    /// Never empty.
    faults: Vec<Fault>,
}

impl Error {
    const MOST_SHOWN: usize = 5;

    /// The line of the first fault, counted from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.faults[0].line
    }

    /// An error of all of `faults`, if there are any.
    pub(crate) fn unless_none(mut faults: Vec<Fault>) -> Result<(), Self> {
        faults.sort_by_key(|fault| fault.line);
        if faults.is_empty() { Ok(()) } else { Err(Self { file: None, faults }) }
    }

    /// Names the file, unless one is named already.
    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        // A browser has no folders that its user can see.
        let name = path.file_name().filter(|_| cfg!(target_family = "wasm"));
        self.file.get_or_insert_with(|| name.map_or(path, Path::new).display().to_string());
        self
    }
}

#[doc(hidden)]
impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { file: None, faults: vec![fault] }
    }
}

#[doc(hidden)]
impl From<Message> for Error {
    fn from(cause: Message) -> Self {
        Fault::from(cause).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = summary(&self.faults, self.file.as_deref());
        f.write_str(&lines.iter().map(Message::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}

/// The first few of `faults`, each with its place, and a count of the rest.
pub fn summary(faults: &[Fault], file: Option<&str>) -> Vec<Message> {
    let shown = faults.iter().take(Error::MOST_SHOWN).map(|fault| fault.placed(file));
    let hidden = faults.len().saturating_sub(Error::MOST_SHOWN);
    shown.chain((hidden > 0).then(|| msg!("fault-more", count = hidden))).collect()
}
