//! The picture that lies under a map.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::grid::Corner;

/// A picture file, pinned to the grid at four points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// Where the file is now. A map file holds this relative to its own folder.
    pub path: PathBuf,
    /// Four points of the picture as `[x, y]` pixels, clockwise. `None` for its own corners, from
    /// the top left.
    pub pixels: Option<[[i32; 2]; 4]>,
    /// The grid corners that those points lie on. They turn with the map, and may be off it.
    pub corners: [Corner; 4],
}
