//! Maps from elsewhere: photos of posters, and Universal VTT files.

mod framing;
mod lattice;
mod perspective;
mod photo;
mod pinned;
mod pixels;
pub mod trace;
pub mod uvtt;

pub use framing::{Framing, coarseness, contradiction};
pub use lattice::PrintedGrid;
pub use perspective::{Perspective, Point};
pub use photo::{Photo, ReadPicture};
pub use pinned::{Pinned, straighten};
pub use pixels::Pixels;

use crate::map::{Map, Terrain};
use crate::text::{Message, msg};

/// How much is on a map that has just been brought in.
pub fn census(map: &Map) -> Message {
    msg!(
        "import-census",
        width = map.dimensions().width(),
        height = map.dimensions().height(),
        walls = uvtt::sight_blockers(map).len(),
        doors = map.doors.len(),
        terrain = map.terrain.iter().filter(|&(_, &terrain)| terrain != Terrain::Floor).count()
    )
}
