//! Abilities as data.
//!
//! An ability is one entry in [`table`]: a name, and a list of [`Effect`]s. A commander effect and
//! a user's own ability are lists of the same effects. The game knows triggers, conditions and
//! changes, and never an ability by name.

mod build;
mod change;
mod effect;
mod kind;
mod name;
pub mod patterns;
mod rule;
mod table;
mod trigger;
mod who;
mod words;

pub use change::{Change, Lasts, Placement};
pub use effect::{Effect, Roller, Save, Targets};
pub use kind::{Detail, Details};
pub use name::Ability;
pub use rule::{Quantity, Rule, Stat};
pub use table::AbilityKind;
pub use trigger::{Condition, Trigger};
pub use who::{Filter, Group, Line, Who};

/// Defines an enum of plain values, each with the id of its wording.
macro_rules! worded {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$each:meta])* $value:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($(#[$each])* $value,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$value,)*];

            /// The id of the message that words it.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$value => $id,)*
                }
            }
        }
    };
}
pub(crate) use worded;

/// For serde: a value that is left out when it is stored.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
