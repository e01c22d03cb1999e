//! How a map's designer repeats each edit. It bears on no ruling, and the map need not match it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    LeftRight,
    TopBottom,
    Both,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::None, Self::LeftRight, Self::TopBottom, Self::Both, Self::HalfTurn];

    /// Its word in a map file.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Both => "both",
            Self::HalfTurn => "half-turn",
        }
    }

    /// What it becomes when the map makes a quarter turn.
    pub const fn transposed(self) -> Self {
        match self {
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::LeftRight,
            other => other,
        }
    }
}
