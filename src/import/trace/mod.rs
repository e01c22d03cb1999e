//! Proposes a map from the coloured outlines on a photo of it.
//!
//! 1. `section` cuts across every edge, and `lines` finds the thin ridges of colour in the cut.
//! 2. `drift` finds where the printed grid really lies, and `inks` how the inks really look.
//!    `evidence` puts these together: for every edge, what is printed along it, and how plainly.
//! 3. `walls`, `doors` and `terrain` make a `proposal` of that. They and `gaps` raise the doubts.
//!
//! Nothing here is a ruling, so floats and thresholds are in order.

mod colour;
mod doors;
mod doubt;
mod drift;
mod evidence;
mod eyedropper;
mod gaps;
mod inks;
mod legend;
mod lines;
mod proposal;
mod section;
mod terrain;
mod walls;

pub use doubt::{Cause, Doubt, Place};
pub use eyedropper::eyedropper;
pub use legend::{Ink, Legend, Meaning};
pub use proposal::Proposal;

use self::evidence::Evidence;
use super::{Photo, Pinned};
use crate::grid::Dimensions;
use crate::map::Picture;
use crate::text::{Message, msg};

/// Below this many pixels to a square, an outline is no longer a line.
const LEAST_RESOLUTION: u32 = 10;

/// Reads the outlines on `photo`, which lies on a map of `dimensions` as `picture` says.
pub fn trace(
    photo: &Photo,
    picture: &Picture,
    dimensions: Dimensions,
    legend: &Legend,
) -> Result<Proposal, Message> {
    Ok(Proposal::read(&Evidence::gather(&pin(photo, picture)?, dimensions, legend)))
}

/// Pins the photo, if its corners are ones that it can be traced by.
fn pin<'a>(photo: &'a Photo, picture: &Picture) -> Result<Pinned<'a>, Message> {
    let [width, height] = photo.size().map(i64::from);
    // A corner of the poster may be just out of the frame.
    let is_near = |at: i32, side: i64| (-side / 4..=side + side / 4).contains(&at.into());
    let mut corners = picture.pixels.into_iter().flatten();
    if let Some([x, y]) = corners.find(|&[x, y]| !is_near(x, width) || !is_near(y, height)) {
        return Err(msg!("trace-corner-off", x = x, y = y, width = width, height = height));
    }
    let pinned = Pinned::new(photo, picture, section::STEPS_PER_SQUARE)?;
    if pinned.resolution() < LEAST_RESOLUTION.into() {
        return Err(msg!("trace-too-coarse", least = LEAST_RESOLUTION));
    }
    Ok(pinned)
}
