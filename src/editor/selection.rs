//! A selected rectangle: moved, turned, flipped, copied or deleted with all that is drawn in it.

use super::reshape::{clear, remapped, stamp, to_origin};
use super::{Edit, aim};
use crate::grid::{Area, Dimensions, Offset, Square, Transform};
use crate::map::{Map, Position};
use crate::scene::Spot;

#[derive(Clone, Debug)]
pub struct Selection {
    area: Area,
    /// Once it has been moved or pasted, it floats: what it covers comes back when it moves on.
    floating: Option<Floating>,
}

#[derive(Clone, Debug)]
struct Floating {
    clip: Map,
    under: Position,
    /// The position that it made. In any other, it no longer floats.
    result: Position,
}

impl Selection {
    /// The part of `area` that is on the map, if any is.
    pub fn new(area: Area, dimensions: Dimensions) -> Option<Self> {
        let area = area.intersection(dimensions.area());
        (!area.is_empty()).then_some(Self { area, floating: None })
    }

    pub fn dragged(start: Spot, end: Spot, dimensions: Dimensions) -> Option<Self> {
        Self::new(aim::room(start, end), dimensions)
    }

    /// Sets `clip` down with its top left square `at`, or as near as keeps it on the map.
    pub fn paste(clip: Map, at: Square, position: &Position) -> (Self, Edit) {
        let area = Area::new(at, clip.dimensions().width(), clip.dimensions().height());
        let area = nudged_inside(area, position.map.dimensions());
        let mut next = position.clone();
        stamp(&mut next.map, &clip, area.at() - Square::new(0, 0));
        let edit = Edit::from(next);
        let floating = Floating { clip, under: position.clone(), result: edit.position.clone() };
        (Self { area, floating: Some(floating) }, edit)
    }

    pub const fn area(&self) -> Area {
        self.area
    }

    /// What is selected, as a map of its own.
    pub fn copy(&self, position: &Position) -> Map {
        self.lift(position).0
    }

    pub fn delete(&self, position: &Position) -> Edit {
        self.lift(position).1.into()
    }

    /// Where it would be after a move.
    pub fn landing(&self, by: Offset, dimensions: Dimensions) -> Area {
        nudged_inside(self.area + by, dimensions)
    }

    pub fn moved(&self, by: Offset, position: &Position) -> (Self, Edit) {
        if self.landing(by, position.map.dimensions()) == self.area {
            return (self.clone(), position.clone().into());
        }
        let (clip, under) = self.lift(position);
        Self::paste(clip, self.area.at() + by, &under)
    }

    /// Turns or flips it about its middle.
    pub fn transformed(&self, motion: Transform, position: &Position) -> (Self, Edit) {
        let (clip, under) = self.lift(position);
        let before = clip.dimensions();
        let after = if motion.swaps_axes() { before.transposed() } else { before };
        let shift = Offset::new(
            (before.width() - after.width()) / 2,
            (before.height() - after.height()) / 2,
        );
        Self::paste(
            remapped(&clip, motion.within(before.area()), after),
            self.area.at() + shift,
            &under,
        )
    }

    /// What is selected, and the position without it.
    fn lift(&self, position: &Position) -> (Map, Position) {
        if let Some(floating) =
            self.floating.as_ref().filter(|floating| floating.result == *position)
        {
            return (floating.clip.clone(), floating.under.clone());
        }
        let dimensions = Dimensions::new(self.area.width(), self.area.height());
        let dimensions = dimensions.expect("a selection is no larger than some map");
        let Map { terrain, walls, bevels, doors, mut zones, art, .. } =
            remapped(&position.map, to_origin(self.area), dimensions);
        zones.retain(|zone| !zone.squares.is_empty());
        let mut under = position.clone();
        clear(&mut under.map, self.area);
        (Map { terrain, walls, bevels, doors, zones, art, ..Map::blank(dimensions) }, under)
    }
}

fn nudged_inside(area: Area, dimensions: Dimensions) -> Area {
    let x = area.left.min(dimensions.width() - area.width()).max(0);
    let y = area.top.min(dimensions.height() - area.height()).max(0);
    Area::new(Square::new(x, y), area.width(), area.height())
}
