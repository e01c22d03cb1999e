//! Keeps the art of a changing map up to date, a few tiles at a time.

use std::collections::HashMap;

use image::RgbaImage;
use rayon::prelude::*;

use super::plan::{Ingredients, Plan};
use crate::grid::{Area, Dimensions, Square};
use crate::map::Map;

/// The side of a tile, in squares.
const SIDE: i32 = 4;
/// The pixels to a square of a first draft. Fewer would not be much quicker.
const DRAFT: u32 = 24;
/// The most pixels of one round, so that none keeps the next edit waiting long. A browser paints
/// between two frames.
const ROUND: u32 = if cfg!(target_family = "wasm") { 40_000 } else { 520_000 };
/// With more pixels than this, tiles that are out of view are given up.
const MOST_KEPT: u32 = 32_000_000;

/// What each tile was last painted from, and in what detail.
#[derive(Default)]
pub struct Tiles(HashMap<Square, (Ingredients, u32)>);

/// A round of painting.
pub struct Round {
    pub painted: Vec<(Area, RgbaImage)>,
    /// Whether all that is in view is now up to date and sharp.
    pub is_last: bool,
}

impl Tiles {
    /// Paints tiles in `view` that are out of date: as drafts, if they are many. With none of
    /// those, it paints some that have less than `detail` pixels to a square.
    pub fn repaint(&mut self, map: &Map, view: Area, detail: u32) -> Round {
        let (plan, pixels) = (Plan::of(map), |detail: u32| (SIDE as u32 * detail).pow(2));
        let mut in_view = cut_up(map.dimensions(), SIDE);
        in_view.retain(|area| area.overlaps(view));
        if self.0.values().map(|&(_, detail)| u64::from(pixels(detail))).sum::<u64>()
            > MOST_KEPT.into()
        {
            self.0.retain(|&at, _| Area::new(at, SIDE, SIDE).overlaps(view));
        }
        let is_current =
            |area: &Area| self.0.get(&area.at()).is_some_and(|it| it.0 == plan.ingredients(*area));
        let (mut blurred, stale): (Vec<Area>, Vec<Area>) =
            in_view.into_iter().partition(is_current);
        blurred.retain(|area| self.0[&area.at()].1 < detail);

        let fewest = if cfg!(target_family = "wasm") { 1 } else { 2 };
        let at_once = |detail: u32| (ROUND / pixels(detail.max(DRAFT))).max(fewest) as usize;
        let left = stale.len() + blurred.len();
        let now = if stale.len() > at_once(detail) { detail.min(DRAFT) } else { detail };
        let mut due = if stale.is_empty() { blurred } else { stale };
        due.truncate(at_once(now));
        self.0.extend(due.iter().map(|&area| (area.at(), (plan.ingredients(area), now))));
        let painted = due.par_iter().map(|&area| (area, plan.paint(area, now))).collect();
        Round { painted, is_last: due.len() == left && now == detail }
    }

    /// Whether the tile that starts at `first` is still wanted.
    pub fn keeps(&self, first: Square) -> bool {
        self.0.contains_key(&first)
    }
}

/// The map, cut into areas of up to `side` squares each way.
pub fn cut_up(dimensions: Dimensions, side: i32) -> Vec<Area> {
    let firsts = dimensions.squares().filter(|at| at.x % side == 0 && at.y % side == 0);
    firsts.map(|at| Area::new(at, side, side).intersection(dimensions.area())).collect()
}
