//! The rows of the audit: each one's number, its evidence, and how numbers compare.

use std::ops::RangeInclusive;

use super::centre::Vantage;
use super::cut::Cut;
use super::seen::{Seen, Viewer};
use super::sides::{self, SideReport};
use super::ways::Way;
use crate::board::Board;
use crate::grid::{Area, Square};
use crate::map::Position;
use crate::overlay::Arrival;
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Setup,
    SeenAtStart,
    SeenAfterAMove,
    CostToCentre,
    CostToEnemy,
    /// In tenths of a square.
    CentreExposure,
    /// A percentage.
    CentreCover,
    DoorsToCutOff,
    DoorsToBarCentre,
    /// 1 if it does, and otherwise 0.
    LargeGetsAcross,
    HugeGetsAcross,
}

#[derive(Clone, Copy, Debug)]
pub enum Evidence<'a> {
    Squares(&'a [Square]),
    Seen(&'a Seen),
    Way(&'a Way),
    Vantages(&'a [Vantage]),
    Cut(&'a Cut),
}

impl Evidence<'_> {
    /// The part of the map that it is about.
    pub fn extent(self) -> Option<Area> {
        match self {
            Self::Squares(squares) => Area::holding(squares.iter().copied()),
            Self::Way(Way::KeptTo(squares)) | Self::Cut(Cut::Doors { kept_to: squares, .. }) => {
                Area::holding(squares.iter().copied())
            }
            Self::Seen(seen) => {
                let viewers = seen.viewers.iter().map(Viewer::at);
                Area::holding(viewers.chain(seen.squares.iter().copied()))
            }
            Self::Way(Way::Found(route)) | Self::Cut(Cut::Bypassed(route)) => {
                route.places().reduce(Area::union)
            }
            Self::Vantages(vantages) => Area::holding(vantages.iter().map(|it| it.at)),
        }
    }
}

impl Measure {
    pub const ALL: [Self; 11] = [
        Self::Setup,
        Self::SeenAtStart,
        Self::SeenAfterAMove,
        Self::CostToCentre,
        Self::CostToEnemy,
        Self::CentreExposure,
        Self::CentreCover,
        Self::DoorsToCutOff,
        Self::DoorsToBarCentre,
        Self::LargeGetsAcross,
        Self::HugeGetsAcross,
    ];

    /// `None` for a cost with no way, a cut that no doors make, and cover with no shots.
    pub fn of(self, side: &SideReport) -> Option<u32> {
        let total = |count: fn(&Vantage) -> u32| -> u64 {
            side.vantages.iter().map(|it| u64::from(count(it))).sum()
        };
        let rounded = |sum: u64, among: u64| Some((sum + among / 2).checked_div(among)? as u32);
        let (shots, centre) = (total(|it| it.sees), side.centre.len().max(1) as u64);
        match self {
            Self::Setup => Some(side.setup.len() as u32),
            Self::SeenAtStart => Some(side.seen_at_start.squares.len() as u32),
            Self::SeenAfterAMove => Some(side.seen_after_a_move.squares.len() as u32),
            Self::CostToCentre => side.to_centre.cost(),
            Self::CostToEnemy => side.to_enemy.cost(),
            Self::CentreExposure => rounded(10 * shots, centre),
            Self::CentreCover => rounded(100 * total(|it| it.in_cover), shots),
            Self::DoorsToCutOff => Some(side.cut_from_enemy.doors()?.len() as u32),
            Self::DoorsToBarCentre => Some(side.cut_from_centre.doors()?.len() as u32),
            Self::LargeGetsAcross => Some(side.large_across.cost().is_some().into()),
            Self::HugeGetsAcross => Some(side.huge_across.cost().is_some().into()),
        }
    }

    pub fn evidence(self, side: &SideReport) -> Evidence<'_> {
        match self {
            Self::Setup => Evidence::Squares(&side.setup),
            Self::SeenAtStart => Evidence::Seen(&side.seen_at_start),
            Self::SeenAfterAMove => Evidence::Seen(&side.seen_after_a_move),
            Self::CostToCentre => Evidence::Way(&side.to_centre),
            Self::CostToEnemy => Evidence::Way(&side.to_enemy),
            Self::CentreExposure | Self::CentreCover => Evidence::Vantages(&side.vantages),
            Self::DoorsToCutOff => Evidence::Cut(&side.cut_from_enemy),
            Self::DoorsToBarCentre => Evidence::Cut(&side.cut_from_centre),
            Self::LargeGetsAcross => Evidence::Way(&side.large_across),
            Self::HugeGetsAcross => Evidence::Way(&side.huge_across),
        }
    }

    /// Whether the sides are apart by a least amount, and for a count also by a third of the larger.
    pub fn differs_much(self, sides: &[SideReport; 2]) -> bool {
        let [rebel, imperial] = sides.each_ref().map(|side| self.of(side));
        let Some((rebel, imperial)) = rebel.zip(imperial) else { return rebel != imperial };
        let third = rebel.max(imperial).div_ceil(3);
        let least = match self {
            Self::Setup | Self::SeenAtStart | Self::SeenAfterAMove => third.max(3),
            Self::CostToCentre | Self::CostToEnemy => 3,
            Self::CentreExposure => third.max(100),
            Self::CentreCover => 15,
            Self::DoorsToCutOff | Self::DoorsToBarCentre => third.max(2),
            Self::LargeGetsAcross | Self::HugeGetsAcross => 1,
        };
        rebel.abs_diff(imperial) >= least
    }
}

/// Every measure of each side of some maps, to compare another's with.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Scale(Vec<[Option<u32>; Measure::ALL.len()]>);

impl Scale {
    pub fn of(positions: impl IntoIterator<Item = Position>) -> Self {
        let sides = |position| {
            let at_start = sides::doors_at_start(&Board::new(position).emptied());
            let arrival = Arrival::new(&at_start);
            Progress::unwatched(|progress| sides::measure(&at_start, &arrival, progress))
        };
        let numbers = |side| Measure::ALL.map(|measure| measure.of(&side));
        Self(positions.into_iter().flat_map(sides).map(numbers).collect())
    }

    /// From the least to the most, among the sides that have a number.
    pub fn range(&self, measure: Measure) -> Option<RangeInclusive<u32>> {
        let column = Measure::ALL.iter().position(|&it| it == measure)?;
        let numbers = || self.0.iter().filter_map(|side| side[column]);
        Some(numbers().min()?..=numbers().max()?)
    }
}
