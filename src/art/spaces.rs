//! Tells rooms, corridors and open ground apart.
//!
//! Every test has a limit of size, so an edit never changes the class of a square that is far off.

use crate::grid::{Area, Axis, Edge, EdgeSet, Grid, Offset, Region, Square, SquareSet};
use crate::map::{Map, Terrain};

/// The longest side of a room. A larger space is open ground, or corridors.
const LARGEST_ROOM: i32 = 12;
/// A gap after a wall's end that is no wider than this is a doorway, and ends a room.
const WIDEST_DOORWAY: usize = 2;
const WIDEST_CORRIDOR: i32 = 3;
/// A narrow place of fewer squares is a nook of the open ground.
const SMALLEST_CORRIDOR: usize = 8;
/// The longest side of a block that stands in a space, and makes no corridors round itself.
const LARGEST_OBSTACLE: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Open,
    Corridor,
    Room {
        bounds: Area,
        /// Whether no wall crosses its middle.
        is_clear: bool,
    },
    /// Solid squares that stand by themselves, as a building does.
    Block,
    /// Solid squares that the map is cut out of.
    Mass,
}

pub struct Spaces {
    spaces: Grid<Space>,
    /// Walls, doors and doorways.
    limits: EdgeSet,
}

impl Spaces {
    pub fn of(map: &Map) -> Self {
        let (dimensions, limits) = (map.dimensions(), limits(map));
        let (solid, floor) =
            dimensions.squares().partition::<Vec<_>, _>(|&it| map.terrain[it] == Terrain::Solid);
        let mut passable = SquareSet::of(dimensions, floor.iter().copied());
        let mut spaces = Grid::filled(dimensions, Space::Open);
        let mut obstacles = Vec::new();
        for (squares, bounds) in groups(SquareSet::of(dimensions, solid), |_| false) {
            let is_small = longer_side(bounds) <= LARGEST_OBSTACLE;
            assign(&mut spaces, &squares, if is_small { Space::Block } else { Space::Mass });
            if is_small {
                obstacles.extend(squares);
            }
        }

        let mut narrow = SquareSet::new(dimensions);
        for (squares, bounds) in groups(passable.clone(), |edge| limits.contains(edge)) {
            match room(&squares, bounds, &limits) {
                Some(room) if bounds != dimensions.area() => assign(&mut spaces, &squares, room),
                _ => narrow.extend(squares),
            }
        }
        passable.extend(obstacles);
        for at in dimensions.squares() {
            let wide = Area::new(at, WIDEST_CORRIDOR + 1, WIDEST_CORRIDOR + 1);
            if wide.squares().all(|square| passable.contains(square))
                && !wide.inner_edges().any(|edge| limits.contains(edge))
            {
                for square in wide.squares() {
                    narrow.set(square, false);
                }
            }
        }
        let corridors = groups(narrow, |edge| limits.contains(edge));
        for (squares, _) in corridors.filter(|(squares, _)| squares.len() >= SMALLEST_CORRIDOR) {
            assign(&mut spaces, &squares, Space::Corridor);
        }
        // A corridor may lead into a room with no door between them.
        let open = dimensions.squares().filter(|&square| spaces[square] == Space::Open);
        for (squares, bounds) in groups(SquareSet::of(dimensions, open), |it| limits.contains(it)) {
            if let Some(room) = room(&squares, bounds, &limits)
                && bounds != dimensions.area()
                && is_mostly_walled(map, &squares)
            {
                assign(&mut spaces, &squares, room);
            }
        }
        Self { spaces, limits }
    }

    pub fn at(&self, square: Square) -> Space {
        self.spaces[square]
    }
}

fn assign(spaces: &mut Grid<Space>, squares: &[Square], space: Space) {
    for &square in squares {
        spaces[square] = space;
    }
}

/// The room that a group of squares makes, if it is small and compact enough for one.
fn room(squares: &[Square], bounds: Area, limits: &EdgeSet) -> Option<Space> {
    let shorter = bounds.width().min(bounds.height());
    let is_passage = shorter <= 2 && longer_side(bounds) >= 3 * shorter;
    let winds = 5 * squares.len() < 3 * (bounds.width() * bounds.height()) as usize;
    if longer_side(bounds) > LARGEST_ROOM || is_passage || winds {
        return None;
    }
    Some(Space::Room { bounds, is_clear: !bounds.inner_edges().any(|edge| limits.contains(edge)) })
}

/// Whether two thirds of the way round `squares` is wall.
fn is_mostly_walled(map: &Map, squares: &[Square]) -> bool {
    let outline = squares.iter().copied().collect::<Region>().outline();
    let edges = || outline.iter().flat_map(|run| run.edges());
    3 * edges().filter(|&edge| map.is_wall(edge)).count() >= 2 * edges().count()
}

/// The room, corridor or stretch of open ground that `square` is in. None for a solid square.
pub fn room_at(map: &Map, square: Square) -> Region {
    let Spaces { spaces, limits } = Spaces::of(map);
    let is_alike =
        |&it: &Square| map.terrain[it] != Terrain::Solid && spaces.get(square) == Some(&spaces[it]);
    let mut alike = SquareSet::of(map.dimensions(), map.dimensions().squares().filter(is_alike));
    alike.take_region(square, |edge| limits.contains(edge)).into_iter().collect()
}

/// The connected groups of `squares`, each with the rectangle that holds it.
pub fn groups(
    mut squares: SquareSet,
    divides: impl Fn(Edge) -> bool,
) -> impl Iterator<Item = (Vec<Square>, Area)> {
    squares.iter().collect::<Vec<_>>().into_iter().filter_map(move |first| {
        let group = squares.take_region(first, &divides);
        Area::holding(group.iter().copied()).map(|bounds| (group, bounds))
    })
}

pub fn longer_side(area: Area) -> i32 {
    area.width().max(area.height())
}

fn limits(map: &Map) -> EdgeSet {
    let mut drawn = map.door_edges();
    drawn.extend(map.walls.iter());
    let is_barrier = |edge| drawn.contains(edge) || map.is_wall(edge);
    let mut limits = drawn.clone();
    for end in map.dimensions().area().corners() {
        for step in Offset::STRAIGHT {
            let is_loose =
                || Edge::meeting_at(end).into_iter().filter(|&it| is_barrier(it)).count() == 1;
            if !drawn.contains(Edge::leaving(end, -step)) || !is_loose() {
                continue;
            }
            let (mut corner, mut gap) = (end, Vec::new());
            while gap.len() < WIDEST_DOORWAY && !is_barrier(Edge::leaving(corner, step)) {
                gap.push(Edge::leaving(corner, step));
                corner = corner + step;
                let met = Edge::meeting_at(corner).into_iter().filter(|&it| is_barrier(it)).count();
                if met > 1 || is_barrier(Edge::leaving(corner, step)) {
                    limits.extend(gap);
                    break;
                }
            }
        }
    }
    limits.extend(doorways_between_solids(map));
    limits
}

/// An edge across each narrow gap in a wall of solid squares that is one square thick.
fn doorways_between_solids(map: &Map) -> Vec<Edge> {
    let is_solid = |square| map.terrain_at(square) == Terrain::Solid;
    let mut edges = Vec::new();
    // A pillar is no wall.
    let is_in_a_wall =
        |square: Square| is_solid(square) && square.neighbours().into_iter().any(is_solid);
    for jamb in map.dimensions().squares().filter(|&it| is_in_a_wall(it)) {
        for axis in [Axis::Horizontal, Axis::Vertical] {
            let (along, across) = (axis.step(), axis.crosswise().step());
            let is_thin =
                |square: Square| !is_solid(square + across) && !is_solid(square + -across);
            let line = std::iter::successors(Some(jamb + along), |&square| Some(square + along));
            let gap: Vec<Square> =
                line.take_while(|&it| !is_solid(it)).take(WIDEST_DOORWAY + 1).collect();
            if gap.len() <= WIDEST_DOORWAY
                && gap.last().is_some_and(|&last| {
                    is_in_a_wall(last + along)
                        && map.dimensions().contains(last + along)
                        && (is_thin(jamb) || is_thin(last + along))
                })
            {
                edges.extend(gap.into_iter().map(|square| Edge::between(square, square + across)));
            }
        }
    }
    edges
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MapFile;

    #[test]
    fn a_corridor_may_join_rooms_without_doors() {
        let rows = [".....######.....", "................", "................", ".....######....."];
        let text = format!(
            "format = 1\nterrain = {rows:?}\nwalls = [[[5, 1], [11, 1]], [[5, 3], [11, 3]]]"
        );
        let spaces = Spaces::of(&MapFile::parse(&text).unwrap().position.map);
        let bounds = Area::from_name("A1:E4").unwrap();
        assert_eq!(spaces.at(Square::new(0, 0)), Space::Room { bounds, is_clear: true });
        assert_eq!(spaces.at(Square::new(8, 1)), Space::Corridor);
    }
}
