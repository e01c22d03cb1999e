//! What is done to the map, whether by a mouse, a finger or the keys.

use crate::scene::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Primary,
    Secondary,
}

/// A `Press` is followed either by a `Click`, or by some `Drag`s and a `Drop`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Press(Spot, Button),
    Click(Spot, Button),
    Drag(Spot),
    Drop(Spot),
}
