//! What the marks on a printed map mean.

use super::bounds::{Bounds, Placement};
use crate::board::Board;
use crate::grid::{Corner, Dimensions, Edge, Run, Square};
use crate::map::{Door, DoorState, Map, Position, Terrain};
use crate::scene::{Scene, Shape, Style};
use crate::text::tr;

const A1: Square = Square::new(0, 0);

pub struct Entry {
    /// One square that shows the mark.
    pub sample: Vec<Shape>,
    /// A square of the map with the same ground, whose picture can lie under the sample.
    pub example: Option<Square>,
    pub meaning: String,
}

/// One for each kind of thing that is on `map`, drawn in `style`.
pub fn entries(map: &Map, style: &Style) -> Vec<Entry> {
    let style = Style {
        floor: style.floor && style.picture.is_none(),
        picture: None,
        grid: false,
        ..*style
    };
    let mut entries = Vec::new();
    let mut add = |meaning: String, ground: Terrain, draw: &dyn Fn(&mut Map)| {
        let mut sample = Map::blank(Dimensions::ONE_SQUARE);
        sample.terrain[A1] = ground;
        draw(&mut sample);
        let sample = Scene::of(&Board::new(Position::new(sample)), &style);
        let sample = sample
            .shapes()
            .map(|it| if style.outlined { bolder(it) } else { it.clone() })
            .collect();
        entries.push(Entry { sample, example: example(map, ground), meaning });
    };
    let corner = |sample: &mut Map| sample.walls.extend([Edge::above(A1), Edge::left_of(A1)]);
    if map.walls.iter().next().is_some() {
        add(tr!("legend-wall"), Terrain::Floor, &corner);
    }
    for (state, meaning) in [
        (DoorState::Auto, tr!("legend-door")),
        (DoorState::Open, tr!("sheet-door-held-open")),
        (DoorState::Closed, tr!("sheet-door-held-shut")),
    ] {
        if map.doors.iter().any(|door| door.state == state) {
            let door = || Door { state, ..Door::new(Run::from(Edge::left_of(A1))) };
            add(meaning, Terrain::Floor, &|sample| sample.doors.push(door()));
        }
    }
    for (terrain, meaning) in [
        (Terrain::LowObjects, tr!("legend-low-objects")),
        (Terrain::Difficult, tr!("legend-difficult")),
        (Terrain::Pit, tr!("legend-pit")),
    ] {
        if example(map, terrain).is_some() {
            add(meaning, terrain, &|_| {});
        }
    }
    if example(map, Terrain::Solid).is_some() {
        add(tr!("legend-solid"), Terrain::Solid, &|sample| sample.walls.extend(Edge::round(A1)));
    }
    if !map.bevels.is_empty() {
        add(tr!("legend-bevel"), Terrain::Floor, &|sample| {
            corner(sample);
            sample.bevels.insert(Corner::new(0, 0));
        });
    }
    entries
}

/// A sample is smaller than a square: the colour of a thin outline would not show on it, nor the
/// diamond that tells a bevel from a wall.
fn bolder(shape: &Shape) -> Shape {
    match *shape {
        // The diamond stands on the origin.
        Shape::Polygon { .. } => Placement { origin: [0.0; 2], scale: 2.0 }.shape(shape),
        Shape::Rect { min, max, fill } => Bounds { min, max }.grown(0.035).filled(fill),
        _ => shape.clone(),
    }
}

/// A square of `terrain` with few walls round it, and near the middle, where a picture is surest.
fn example(map: &Map, terrain: Terrain) -> Option<Square> {
    let squares = map.dimensions().squares().filter(|&at| map.terrain[at] == terrain);
    let walls = |at| Edge::round(at).into_iter().filter(|&it| map.is_wall(it)).count();
    let middle = Square::new(map.dimensions().width() / 2, map.dimensions().height() / 2);
    squares.min_by_key(|&at| (walls(at), (at - middle).steps()))
}
