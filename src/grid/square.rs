//! Squares, the corners between them, and the offsets that lead from one to another.

use std::fmt;
use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A square of the board. Squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub y: i32,
    pub x: i32,
}

impl Square {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    /// Reads a name such as `C4`, in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim();
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        let digits = digits.trim_start();
        if !(1..=2).contains(&letters.len()) || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return None;
        }
        let letter = |b: u8| i32::from(b.to_ascii_uppercase() - b'A') + 1;
        let column = letters.bytes().fold(0, |sum, b| sum * 26 + letter(b));
        let row = digits.parse::<u16>().ok().filter(|&row| row > 0)?;
        Some(Self::new(column - 1, i32::from(row) - 1))
    }

    pub const fn top_left(self) -> Corner {
        Corner::new(self.x, self.y)
    }

    /// The four squares that share a side with this one.
    pub fn neighbours(self) -> [Self; 4] {
        Offset::STRAIGHT.map(|step| self + step)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_name(self.x), self.y + 1)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let invalid = || de::Error::invalid_value(de::Unexpected::Str(&name), &"A1");
        Self::from_name(&name).ok_or_else(invalid)
    }
}

/// The letters of column `x`, as in a spreadsheet: `A` to `Z`, then `AA`.
pub fn column_name(x: i32) -> String {
    let mut name = if x >= 26 { column_name(x / 26 - 1) } else { String::new() };
    name.push(char::from(b'A' + x.rem_euclid(26) as u8));
    name
}

/// A crossing of grid lines. `[0, 0]` is the top left of `A1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Corner {
    pub y: i32,
    pub x: i32,
}

impl Corner {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    /// The square that lies from here in the direction `diagonal`.
    pub fn square_towards(self, diagonal: Offset) -> Square {
        Square::new(self.x + diagonal.x.min(0), self.y + diagonal.y.min(0))
    }

    /// The four squares round this corner, clockwise from the top left.
    pub fn squares(self) -> [Square; 4] {
        Offset::DIAGONAL.map(|diagonal| self.square_towards(diagonal))
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// A displacement in whole squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Offset {
    /// Up, right, down, left.
    pub const STRAIGHT: [Self; 4] =
        [Self::new(0, -1), Self::new(1, 0), Self::new(0, 1), Self::new(-1, 0)];
    /// Clockwise from up-left, so that `STRAIGHT[i]` lies between `DIAGONAL[i]` and the next.
    pub const DIAGONAL: [Self; 4] =
        [Self::new(-1, -1), Self::new(1, -1), Self::new(1, 1), Self::new(-1, 1)];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The number of straight steps that this amounts to.
    pub const fn steps(self) -> u32 {
        self.x.unsigned_abs() + self.y.unsigned_abs()
    }

    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }
}

impl Neg for Offset {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

macro_rules! offset_arithmetic {
    ($($place:ty),*) => {$(
        impl Add<Offset> for $place {
            type Output = Self;
            fn add(self, offset: Offset) -> Self {
                Self::new(self.x + offset.x, self.y + offset.y)
            }
        }

        impl Sub for $place {
            type Output = Offset;
            fn sub(self, other: Self) -> Offset {
                Offset::new(self.x - other.x, self.y - other.y)
            }
        }
    )*};
}
offset_arithmetic!(Square, Corner);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_run_as_in_a_spreadsheet() {
        for (name, x, y) in [("A1", 0, 0), ("Z9", 25, 8), ("AA10", 26, 9), ("GR200", 199, 199)] {
            assert_eq!(Square::new(x, y).to_string(), name);
            assert_eq!(Square::from_name(&name.to_lowercase()), Some(Square::new(x, y)));
        }
    }

    #[test]
    fn other_words_are_not_squares() {
        for name in ["", "A", "7", "A0", "A-1", "A+1", "Scout2", "A1B", "É1", "A99999999999"] {
            assert_eq!(Square::from_name(name), None, "{name}");
        }
    }
}
