//! The user's squads, and their file: TOML, format 1.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::file::{FORMAT, Toml};
use super::{Card, Library, Squad};
use crate::error::{Error, Fault};
use crate::map::Side;
use crate::text::msg;

pub const MOST_SQUADS: usize = 1000;

/// The window keeps more than the squad in a `T`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquadLibrary<T = Squad> {
    squads: Vec<T>,
    /// Places in `squads`.
    seats: [Option<usize>; 2],
    /// The fingerprints of the earlier releases' files whose squads have been added.
    pub taken_over: Vec<String>,
}

impl<T> Default for SquadLibrary<T> {
    fn default() -> Self {
        Self { squads: Vec::new(), seats: [None; 2], taken_over: Vec::new() }
    }
}

impl<T> SquadLibrary<T> {
    pub fn squads(&self) -> &[T] {
        &self.squads
    }

    pub fn squads_mut(&mut self) -> &mut [T] {
        &mut self.squads
    }

    /// The place of a side's squad.
    pub const fn place_of(&self, side: Side) -> Option<usize> {
        self.seats[side as usize]
    }

    pub fn seated(&self, side: Side) -> Option<&T> {
        self.squads.get(self.place_of(side)?)
    }

    pub const fn seat(&mut self, side: Side, place: usize) {
        self.seats[side as usize] = Some(place);
    }

    /// Returns its place.
    pub fn add(&mut self, squad: T) -> usize {
        self.squads.push(squad);
        self.squads.len() - 1
    }

    /// Returns its place, or that of the equal one which is there already.
    pub fn add_once(&mut self, squad: T) -> usize
    where
        T: PartialEq,
    {
        self.squads.iter().position(|held| *held == squad).unwrap_or_else(|| self.add(squad))
    }

    /// A seat that held it is left empty.
    pub fn delete(&mut self, place: usize) {
        self.squads.remove(place);
        for seat in &mut self.seats {
            *seat = seat.filter(|&it| it != place).map(|it| it - usize::from(it > place));
        }
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> SquadLibrary<U> {
        let squads = self.squads.iter().map(convert).collect();
        SquadLibrary { squads, seats: self.seats, taken_over: self.taken_over.clone() }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LibraryFile<C> {
    format: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    taken_over: Vec<String>,
    squads: Vec<SquadEntry<C>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SquadEntry<C> {
    #[serde(default)]
    name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seats: Vec<Side>,
    #[serde(default = "Vec::new")]
    cards: Vec<C>,
}

impl SquadLibrary {
    /// The two starter squads, seated.
    pub fn starter() -> Self {
        let squads = Library::starter_squads().into();
        Self { squads, seats: [Some(0), Some(1)], taken_over: Vec::new() }
    }

    pub fn to_toml(&self) -> String {
        let squads = self.squads.iter().enumerate().map(|(place, squad)| SquadEntry {
            name: squad.name.clone(),
            seats: Side::ALL.into_iter().filter(|&it| self.place_of(it) == Some(place)).collect(),
            cards: squad.cards.iter().collect(),
        });
        let taken_over = self.taken_over.clone();
        let file = LibraryFile { format: FORMAT, taken_over, squads: squads.collect() };
        toml::to_string(&file).expect("squads are plain data")
    }

    pub fn from_toml(text: &str) -> Result<Self, Error> {
        let toml = Toml::new(text);
        let LibraryFile::<Spanned<Card>> { taken_over, squads, .. } = toml.read()?;
        if squads.len() > MOST_SQUADS {
            return Err(msg!("squads-too-many", most = MOST_SQUADS).into());
        }
        let mut library = Self { taken_over, ..Self::default() };
        for SquadEntry { name, seats, cards } in squads {
            for card in &cards {
                let placed = |cause| Fault::on_line(toml.line(card.span().start), cause);
                card.get_ref().check().map_err(placed)?;
            }
            let cards = cards.into_iter().map(Spanned::into_inner).collect();
            let place = library.add(Squad { name, cards });
            for side in seats {
                library.seat(side, place);
            }
        }
        Ok(library)
    }
}
