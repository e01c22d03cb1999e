//! A ruling as it is read out.

use std::fmt;

use crate::text::{Argument, Message, Reason};

/// What a sentence means for the one who asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Caution,
    Bad,
    AboutADoor,
    AboutAReading,
}

impl Tone {
    pub const fn of(self, reason: Reason) -> Sentence {
        Sentence { reason, tone: self }
    }
}

#[derive(Clone, Debug)]
pub struct Sentence {
    pub reason: Reason,
    pub tone: Tone,
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.message.fmt(f)
    }
}

#[derive(Clone, Debug)]
pub struct Wording {
    /// A few short sentences, the most telling first.
    pub verdict: Vec<Sentence>,
    /// The rule that decides it, in one line.
    pub rule: Message,
    /// Doors, warnings and other things worth knowing.
    pub notes: Vec<Sentence>,
}

impl Wording {
    #[must_use]
    pub fn with_notes(mut self, notes: Vec<Sentence>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub fn reasons(&self) -> impl Iterator<Item = &Reason> {
        self.verdict.iter().chain(&self.notes).map(|sentence| &sentence.reason)
    }

    /// All of it as lines, for where the panel is not there to say whom it is about.
    pub fn caption(&self, from: Argument, to: Argument) -> Vec<String> {
        format!("{from} → {to}: {self}").lines().map(str::to_owned).collect()
    }

    /// The verdict's sentences on one line.
    pub fn headline(&self) -> String {
        self.verdict.iter().map(Sentence::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.headline(), self.rule)?;
        for note in &self.notes {
            write!(f, "\n{note}")?;
        }
        Ok(())
    }
}
