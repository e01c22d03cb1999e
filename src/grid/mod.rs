//! The grid: squares, corners, edges, and collections of them.
//!
//! `x` grows rightward and `y` downward. Coordinates are signed, so that a step off the map is a
//! value to be rejected and not an overflow.

mod area;
mod edge;
mod region;
mod row;
mod sets;
mod square;
mod table;
mod transform;

pub use area::Area;
pub use edge::{Axis, Edge, Run};
pub use region::Region;
pub use sets::{EdgeSet, SquareSet};
pub use square::{Corner, Offset, Square, column_name};
pub use table::{Dimensions, Grid};
pub use transform::Transform;
