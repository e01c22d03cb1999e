//! A selected rectangle: moved, turned, flipped, copied or deleted with all that is drawn in it.
//! The map's symmetry repeats whatever is done to it.

use super::reshape::remapped;
use super::stamp::{clear, copy, drop_emptied_zones, stamp};
use super::symmetry::{images, places_of};
use super::{Edit, aim};
use crate::grid::{Area, Dimensions, Offset, Square, Transform};
use crate::map::{Map, Position, Zone};
use crate::scene::Spot;

#[derive(Clone, Debug)]
pub struct Selection {
    area: Area,
    /// Once it has been moved or pasted, it floats: what it covers comes back when it moves on.
    floating: Option<Floating>,
}

#[derive(Clone, Debug)]
struct Lifted {
    clip: Map,
    under: Position,
    /// As they were before it was lifted.
    zones: Vec<Zone>,
}

#[derive(Clone, Debug)]
struct Floating {
    lifted: Lifted,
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
        Lifted { clip, under: position.clone(), zones: position.map.zones.clone() }.set_down(at)
    }

    pub const fn area(&self) -> Area {
        self.area
    }

    /// What is selected, as a map of its own.
    pub fn copy(&self, position: &Position) -> Map {
        self.lift(position).clip
    }

    pub fn delete(&self, position: &Position) -> Edit {
        let Lifted { mut under, zones, .. } = self.lift(position);
        drop_emptied_zones(&mut under.map, &zones);
        under.into()
    }

    /// Where it would be after a move.
    pub fn landing(&self, by: Offset, dimensions: Dimensions) -> Area {
        nudged_inside(self.area + by, dimensions)
    }

    pub fn moved(&self, by: Offset, position: &Position) -> (Self, Edit) {
        if self.landing(by, position.map.dimensions()) == self.area {
            return (self.clone(), position.clone().into());
        }
        self.lift(position).set_down(self.area.at() + by)
    }

    /// Turns or flips it about its middle.
    pub fn transformed(&self, motion: Transform, position: &Position) -> (Self, Edit) {
        let mut lifted = self.lift(position);
        let before = lifted.clip.dimensions();
        let after = if motion.swaps_axes() { before.transposed() } else { before };
        let shift = Offset::new(
            (before.width() - after.width()) / 2,
            (before.height() - after.height()) / 2,
        );
        lifted.clip = remapped(&lifted.clip, motion.within(before.area()), after);
        lifted.set_down(self.area.at() + shift)
    }

    fn lift(&self, position: &Position) -> Lifted {
        if let Some(floating) = &self.floating
            && floating.result == *position
        {
            return floating.lifted.clone();
        }
        let (map, mut under) = (&position.map, position.clone());
        clear(&mut under.map, &places_of(self.area, map));
        Lifted { clip: copy(map, self.area), under, zones: map.zones.clone() }
    }
}

impl Lifted {
    fn set_down(self, at: Square) -> (Selection, Edit) {
        let (size, mut next) = (self.clip.dimensions(), self.under.clone());
        let (map, dimensions) = (&mut next.map, self.under.map.dimensions());
        let area = nudged_inside(Area::new(at, size.width(), size.height()), dimensions);
        stamp(map, &self.clip, area.at(), &images(map.symmetry, dimensions));
        drop_emptied_zones(map, &self.zones);
        let edit = Edit::from(next);
        let floating = Floating { lifted: self, result: edit.position.clone() };
        (Selection { area, floating: Some(floating) }, edit)
    }
}

fn nudged_inside(area: Area, dimensions: Dimensions) -> Area {
    let x = area.left.min(dimensions.width() - area.width()).max(0);
    let y = area.top.min(dimensions.height() - area.height()).max(0);
    Area::new(Square::new(x, y), area.width(), area.height())
}
