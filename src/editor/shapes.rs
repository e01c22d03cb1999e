//! The squares of a round room and of a corridor.

use super::aim::dense;
use crate::grid::{Area, Dimensions, Square};
use crate::scene::Spot;

/// How far the pointer must leave a corridor's line, in squares, to bend it.
const BEND: f32 = 1.5;

/// The squares whose centres lie in the ellipse that fills `area`. It reaches all four sides.
pub(super) fn round(area: Area) -> impl Iterator<Item = Square> {
    let (width, height) = (i64::from(area.width()), i64::from(area.height()));
    area.squares().filter(move |at| {
        // From the middle, in half squares.
        let x = i64::from(2 * at.x + 1 - area.left - area.right);
        let y = i64::from(2 * at.y + 1 - area.top - area.bottom);
        let is_on_an_axis = x.abs() <= 1 || y.abs() <= 1;
        is_on_an_axis || (x * height).pow(2) + (y * width).pow(2) <= (width * height).pow(2)
    })
}

/// The straight stretches of a corridor that follows the trail, and keeps its width at the border.
pub(super) fn corridor(trail: &[Spot], width: i32, dimensions: Dimensions) -> Vec<Area> {
    let start_of = |middle: f32, side: i32| {
        ((middle - width as f32 / 2.0).round() as i32).min(side - width).max(0)
    };
    let block = |[x, y]: Spot| {
        let at = Square::new(start_of(x, dimensions.width()), start_of(y, dimensions.height()));
        Area::new(at, width, width)
    };
    bends(trail).windows(2).map(|ends| block(ends[0]).union(block(ends[1]))).collect()
}

/// The trail as level and upright lines. Going back along one takes its bend out again.
fn bends(trail: &[Spot]) -> Vec<Spot> {
    let (mut bends, mut tip, mut along) = (vec![trail[0]], trail[0], 0);
    for spot in dense(trail) {
        let last = bends[bends.len() - 1];
        let away = [0, 1].map(|axis| (spot[axis] - last[axis]).abs());
        if bends.len() == 1 && away[0].min(away[1]) <= BEND {
            along = usize::from(away[1] > away[0]);
        }
        tip = last;
        tip[along] = spot[along];
        if bends.len() > 1 && away[along] < BEND / 2.0 {
            bends.pop();
            (tip, along) = (last, 1 - along);
        } else if away[1 - along] > BEND {
            bends.push(tip);
            (tip, along) = (spot, 1 - along);
        }
    }
    bends.push(tip);
    bends
}
