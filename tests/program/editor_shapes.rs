//! Merged, cut and round rooms, and corridors.

use coverline::editor::{Brush, Overlap, Pen, Stroke, Tool};
use coverline::grid::{Area, Corner, Dimensions, Edge, Grid, Square, SquareSet};
use coverline::map::{Door, Map, Position, Terrain};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::editor::{Spot, blank, doors, draw, pen, rows, walls};
use crate::random::{self, Dice};

pub const ROOM: Pen = Pen { overlap: Overlap::Separate, ..MERGE };
pub const MERGE: Pen = Pen {
    tool: Tool::Room,
    brush: Brush::Freehand,
    overlap: Overlap::Merge,
    corridor_width: 2,
    zone: 0,
};
const CUT: Pen = Pen { overlap: Overlap::Cut, ..MERGE };
const CORRIDOR: Pen = Pen { tool: Tool::Corridor, ..MERGE };

fn ends(area: &str) -> [Spot; 2] {
    let area = Area::from_name(area).unwrap();
    [[area.left, area.top], [area.right, area.bottom]].map(|end| end.map(|it| it as f32))
}

/// A 20x14 map with these rectangles drawn in turn.
pub fn drawn(rooms: &[(Pen, &str)]) -> Position {
    rooms.iter().fold(blank(20, 14), |position, &(pen, area)| draw(&position, pen, &ends(area)))
}

pub fn with_door(position: &Position, at: Spot) -> Position {
    draw(position, pen(Tool::Door), &[at])
}

#[test]
fn overlapping_rooms_merge_into_one_and_keep_their_outer_doors() {
    let one = with_door(&with_door(&drawn(&[(ROOM, "C3:F6")]), [2.0, 3.5]), [6.0, 5.5]);
    let merged = draw(&one, MERGE, &ends("E5:H8"));
    assert_eq!(
        walls(&merged),
        "[2,2]-[6,2] [2,2]-[2,3] [6,2]-[6,4] [2,4]-[2,6] [6,4]-[8,4] [8,4]-[8,8] [2,6]-[4,6] \
         [4,6]-[4,8] [4,8]-[8,8]"
    );
    assert_eq!(doors(&merged), "[2,3]-[2,4]");
}

#[test]
fn a_merge_takes_out_the_whole_wall_between_two_rooms_but_spares_a_neighbour() {
    let merged = drawn(&[(ROOM, "C3:F8"), (ROOM, "G3:J8"), (ROOM, "K3:M8"), (MERGE, "F5:J5")]);
    assert_eq!(merged, drawn(&[(ROOM, "C3:J8"), (ROOM, "K3:M8")]));
}

#[test]
fn a_room_with_an_open_doorway_or_in_a_yard_merges_like_any_other() {
    let gap = |position: &Position| draw(position, pen(Tool::Eraser), &[[4.0, 5.5]]);
    let merged = draw(&gap(&drawn(&[(ROOM, "E5:H8")])), MERGE, &ends("G5:K8"));
    assert_eq!(merged, gap(&drawn(&[(ROOM, "E5:K8")])));
    assert_eq!(
        drawn(&[(ROOM, "B2:S13"), (ROOM, "E5:H8"), (MERGE, "G5:K8")]),
        drawn(&[(ROOM, "B2:S13"), (ROOM, "E5:K8")])
    );
}

#[test]
fn an_alley_beside_a_walls_end_is_no_room() {
    let alley =
        draw(&drawn(&[(ROOM, "A1:H4")]), pen(Tool::Wall), &[[0.0, 9.0], [6.0, 9.0], [6.0, 6.0]]);
    assert_eq!(draw(&alley, MERGE, &ends("B5:C6")), draw(&alley, ROOM, &ends("B5:C6")));
}

#[test]
fn a_cut_walls_what_is_left_and_a_hole_becomes_solid() {
    assert_eq!(drawn(&[(ROOM, "C3:J8"), (CUT, "H1:M12")]), drawn(&[(ROOM, "C3:G8")]));
    assert_eq!(drawn(&[(ROOM, "C3:J8"), (CUT, "C3:J8")]), blank(20, 14));
    let holed = drawn(&[(ROOM, "C3:J8"), (CUT, "E5:F5")]);
    assert_eq!(walls(&holed), walls(&drawn(&[(ROOM, "C3:J8")])));
    assert!(rows(&holed)[4].starts_with("....##.."));
}

#[test]
fn a_corridor_has_any_width_bends_with_the_drag_and_opens_into_rooms() {
    let rooms = drawn(&[(ROOM, "B2:F7"), (ROOM, "K10:R13")]);
    let shaky = [[4.0, 4.1], [8.0, 4.9], [11.0, 3.2], [14.1, 4.0], [14.3, 8.0], [13.5, 11.0]];
    assert_eq!(
        draw(&rooms, CORRIDOR, &shaky),
        drawn(&[(ROOM, "B2:F7"), (ROOM, "K10:R13"), (MERGE, "D4:O5"), (MERGE, "N4:O12")])
    );
    for (corridor_width, area) in [(1, "E7:M7"), (3, "D6:N8"), (5, "C5:O9")] {
        let there_and_back = [[4.5, 6.5], [15.5, 6.5], [15.5, 11.5], [15.5, 6.5], [12.5, 6.5]];
        let corridor = draw(&blank(20, 14), Pen { corridor_width, ..CORRIDOR }, &there_and_back);
        assert_eq!(corridor, drawn(&[(ROOM, area)]), "{area}");
    }
}

#[test]
fn a_corridor_pierces_a_shared_wall_keeps_a_door_that_fits_and_digs_through_rock() {
    let rooms = drawn(&[(ROOM, "C3:F8"), (ROOM, "G3:J8")]);
    let pierced = draw(&rooms, CORRIDOR, &[[4.0, 5.0], [8.0, 5.0]]);
    assert_eq!(pierced, draw(&rooms, pen(Tool::Eraser), &[[6.0, 4.0], [6.0, 6.0]]));

    let narrow = Pen { corridor_width: 1, ..CORRIDOR };
    let dug = draw(&with_door(&rooms, [10.0, 4.5]), narrow, &[[8.5, 4.5], [14.5, 4.5]]);
    assert_eq!(doors(&dug), "[10,4]-[10,5]");

    let mut rock = blank(5, 3);
    rock.map.terrain = Grid::filled(rock.map.dimensions(), Terrain::Solid);
    let dug = draw(&rock, narrow, &[[1.5, 1.5], [3.5, 1.5]]);
    assert_eq!((rows(&dug).join(" "), walls(&dug)), ("##### #...# #####".into(), String::new()));
}

#[test]
fn a_round_room_is_made_of_steps_with_a_bevel_on_each() {
    let round = drawn(&[(Pen { tool: Tool::RoundRoom, ..ROOM }, "B2:H8")]);
    let inside = space_round(&round.map, Square::new(4, 4));
    assert_eq!(inside.runs().map(Area::width).collect::<Vec<_>>(), [3, 5, 7, 7, 7, 5, 3]);
    assert_eq!(round.map.bevels.len(), 20);
}

fn is_closed(map: &Map, edge: Edge) -> bool {
    map.is_wall(edge) || map.door_on(edge).is_some()
}

fn closed_at(map: &Map, corner: Corner) -> usize {
    Edge::meeting_at(corner).into_iter().filter(|&edge| is_closed(map, edge)).count()
}

/// The corners at which a wall or a door just stops.
pub fn stubs(map: &Map) -> Vec<Corner> {
    map.dimensions().area().corners().filter(|&corner| closed_at(map, corner) == 1).collect()
}

pub fn space_round(map: &Map, start: Square) -> SquareSet {
    let mut all = SquareSet::of(map.dimensions(), map.dimensions().squares());
    SquareSet::of(map.dimensions(), all.take_region(start, |edge| is_closed(map, edge)))
}

/// Well inside the map, so that open ground runs all round.
fn spot(dice: &mut Dice, map: &Map) -> Spot {
    let dimensions = map.dimensions();
    [dimensions.width(), dimensions.height()].map(|side| dice.random_range(3.0..side as f32 - 3.0))
}

pub fn random_shape(dice: &mut Dice, map: &Map, pens: &[Pen]) -> Stroke {
    let mut pen = Pen { corridor_width: dice.random_range(1..=3), ..*pens.choose(dice).unwrap() };
    if pen.tool == Tool::Room && dice.random_bool(0.4) {
        pen.tool = Tool::RoundRoom;
    }
    let mut stroke = Stroke::begin(pen, false, spot(dice, map));
    for _ in 0..dice.random_range(1..=2) {
        stroke.go_on(spot(dice, map));
    }
    stroke
}

pub const SHAPES: [Pen; 4] = [ROOM, MERGE, CUT, CORRIDOR];

/// Closed rooms that overlap, with some doors.
pub fn random_rooms(dice: &mut Dice) -> Position {
    let mut position = blank(dice.random_range(18..=21), dice.random_range(14..=15));
    for _ in 0..dice.random_range(1..=4) {
        position = random_shape(dice, &position.map, &[ROOM]).apply(&position).position;
    }
    let walls: Vec<Edge> = position.map.walls.iter().collect();
    for &edge in walls.iter().filter(|_| dice.random_bool(0.1)) {
        position.map.walls.set(edge, false);
        position.map.doors.push(Door::new(edge.into()));
    }
    position
}

/// Calls `check` with the map before, the shape's squares and the map after.
fn for_random(pen: Pen, check: impl Fn(&Map, &SquareSet, &Map) -> Result<(), String>) {
    for seed in 0..150 {
        let dice = &mut random::dice(seed);
        let before = random_rooms(dice);
        let stroke = random_shape(dice, &before.map, &[pen]);
        let (shape, after) = (stroke.aim(&before.map).squares, stroke.apply(&before).position.map);
        assert_eq!(check(&before.map, &shape, &after), Ok(()), "seed {seed}");
        for door in &before.map.doors {
            let edge = door.run.edges().next().unwrap();
            let is_walled_in = edge.squares().iter().any(|&at| after.terrain[at] == Terrain::Solid);
            let stays = after.doors.contains(door);
            assert!(!after.walls.contains(edge), "seed {seed}: {door:?} became a wall");
            let [one, other] = edge.squares();
            let parts = !space_round(&after, one).contains(other);
            assert!(stays || !parts || is_walled_in, "seed {seed}: {door:?} is lost");
            assert!(
                !stays || edge.ends().iter().all(|&end| closed_at(&after, end) > 1),
                "seed {seed}"
            );
        }
        assert!(after.bevels.iter().all(|&it| closed_at(&after, it) > 1), "seed {seed}");
    }
}

fn ground(map: &Map) -> SquareSet {
    space_round(map, Square::new(0, 0))
}

fn unless_empty<T: std::fmt::Debug>(what: &str, found: Vec<T>) -> Result<(), String> {
    if found.is_empty() { Ok(()) } else { Err(format!("{what}: {found:?}")) }
}

fn stays_closed(before: &Map, shape: &SquareSet, after: &Map) -> Result<(), String> {
    let (was_ground, is_ground) = (ground(before), ground(after));
    let leaks = is_ground.iter().filter(|&at| shape.contains(at) || !was_ground.contains(at));
    unless_empty("open to the ground", leaks.collect())?;
    let inner = after.walls.iter().filter(|it| it.squares().iter().all(|&at| shape.contains(at)));
    unless_empty("walls inside", inner.collect())
}

#[test]
fn any_merge_is_closed_and_has_no_stubs() {
    for_random(MERGE, |before, shape, after| {
        stays_closed(before, shape, after)?;
        unless_empty("stubs", stubs(after))
    });
}

#[test]
fn any_corridor_is_closed_and_ends_walls_only_at_its_openings() {
    for_random(CORRIDOR, |before, shape, after| {
        stays_closed(before, shape, after)?;
        let is_a_jamb = |&end: &Corner| {
            let edges = Edge::meeting_at(end);
            let wall = edges.iter().position(|&edge| after.walls.contains(edge));
            wall.is_some_and(|wall| is_closed(before, edges[(wall + 2) % 4]))
        };
        unless_empty("stubs", stubs(after).into_iter().filter(|end| !is_a_jamb(end)).collect())
    });
}

#[test]
fn any_cut_leaves_the_rest_closed_and_has_no_stubs() {
    for_random(CUT, |before, shape, after| {
        let (was_ground, is_ground) = (ground(before), ground(after));
        let leaks = is_ground.iter().filter(|&at| !shape.contains(at) && !was_ground.contains(at));
        unless_empty("open to the ground", leaks.collect())?;
        unless_empty("stubs", stubs(after))
    });
}

#[test]
fn a_round_room_of_any_size_is_closed_in_one_piece_and_fills_its_rectangle() {
    for (width, height) in (1..=14).flat_map(|width| (1..=10).map(move |height| (width, height))) {
        let area = Area::new(Square::new(2, 2), width, height);
        let map = drawn(&[(Pen { tool: Tool::RoundRoom, ..ROOM }, &area.to_string())]).map;
        let inside = space_round(&map, Square::new(2 + width / 2, 2 + height / 2));
        assert_eq!(Area::holding(inside.iter()), Some(area));
        assert_eq!(inside.len() + ground(&map).len(), map.dimensions().count(), "{area}");
        assert_eq!(stubs(&map), [], "{area}");
    }
}

#[test]
fn on_a_cluttered_map_a_merge_or_a_cut_adds_no_stub_and_changes_no_other_terrain() {
    for seed in 0..100 {
        let dice = &mut random::dice(seed);
        let before = random::position(dice, Dimensions::new(16, 12).unwrap(), 0.8, 0);
        let stroke = random_shape(dice, &before.map, &[MERGE, CUT]);
        let (shape, after) = (stroke.aim(&before.map).squares, stroke.apply(&before).position.map);
        let old = stubs(&before.map);
        let new: Vec<_> = stubs(&after).into_iter().filter(|end| !old.contains(end)).collect();
        // A wall may now end where it met a doorway, which is kept.
        let faces_an_old_end = |end: &Corner| old.iter().any(|&it| (it - *end).steps() <= 3);
        assert!(new.iter().all(faces_an_old_end), "seed {seed}: {new:?}");
        let mut changed = after.terrain.iter().filter(|&(at, &it)| it != before.map.terrain[at]);
        assert!(changed.all(|(at, _)| shape.contains(at)), "seed {seed}");
    }
}
