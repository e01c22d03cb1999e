//! Every sentence that a user reads, as Fluent messages.
//!
//! [`msg!`] makes a [`Message`]: data that can cross threads and is put into words only when it is
//! shown. [`tr!`] does both at once.

mod language;
mod locale;
mod mention;
mod message;
#[cfg(feature = "commands")]
mod order;

pub use language::{Language, word_for_fingers};
pub use mention::{Mention, Span};
pub use message::{Argument, Message, Reason, closest, excerpt};
#[cfg(feature = "commands")]
pub use order::NaturalOrder;

/// A [`Message`] from its Fluent id and its arguments: `msg!("range", range = 4)`.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new(
            $id,
            vec![$((stringify!($name), $crate::text::Argument::from($value))),*],
        )
    };
}

/// The words of a [`msg!`], in the current language.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::text::msg!($($message)*).to_string()
    };
}

pub(crate) use {msg, tr};
