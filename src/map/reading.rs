//! The points that no official text settles, and the ways to read them that we do not take.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherReading {
    /// A line that touches something between its ends has passed through it.
    TouchingGivesCover,
    /// Walls that meet at the attacker's corner don't fence it.
    NoFences,
    /// `doors_open_from_corners` is the other way.
    DoorCorners,
    /// Of enemies that tie, none is the nearest.
    NoTies,
    /// No diagonal step passes an enemy or a pit.
    NoDiagonalsPast,
    /// For cover, a bevel cuts its corner from the middle of one wall to the middle of the other.
    BevelsCutCover,
    /// For movement too, a bevel is a full corner.
    BevelsBlock,
    /// A bevel allows the diagonal even with a wall across both ways round it.
    BevelsAlwaysAllow,
    NoSqueezing,
    /// A big figure squeezes wherever its base can't step: round a lone corner too.
    FreeSqueezing,
}

impl OtherReading {
    /// The open point that it is a reading of. Programs may rely on these words.
    pub const fn point(self) -> &'static str {
        match self {
            Self::TouchingGivesCover => "touching_line",
            Self::NoFences => "fenced_corner",
            Self::DoorCorners => "door_corner",
            Self::NoTies => "nearest_tie",
            Self::NoDiagonalsPast => "diagonal",
            Self::BevelsCutCover | Self::BevelsBlock | Self::BevelsAlwaysAllow => "bevel",
            Self::NoSqueezing | Self::FreeSqueezing => "squeeze",
        }
    }
}
