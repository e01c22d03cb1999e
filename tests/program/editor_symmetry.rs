//! The map's symmetry: in its file, in shapes and selections, and mirroring a half.

use coverline::editor::{self, Mirror, Selection, Tool};
use coverline::files::MapFile;
use coverline::grid::{Area, Offset, Square, Transform};
use coverline::map::{Position, Side, Symmetry, Terrain, ZoneKind};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::editor::{blank, doors, draw, pen};
use crate::editor_shapes::{
    MERGE, ROOM, SHAPES, drawn, random_rooms, random_shape, space_round, stubs, with_door,
};
use crate::random;

const MOTIONS: [(Symmetry, &[Transform]); 4] = [
    (Symmetry::LeftRight, &[Transform::FLIP_LEFT_RIGHT]),
    (Symmetry::TopBottom, &[Transform::FLIP_TOP_BOTTOM]),
    (Symmetry::Both, &[Transform::FLIP_LEFT_RIGHT, Transform::FLIP_TOP_BOTTOM]),
    (Symmetry::HalfTurn, &[Transform::HALF_TURN]),
];

fn with(symmetry: Symmetry, mut position: Position) -> Position {
    position.map.symmetry = symmetry;
    position
}

fn is_symmetric(position: &Position, motions: &[Transform]) -> bool {
    motions.iter().all(|&motion| {
        let (own, other) = (&position.map, editor::transformed(position, motion).position.map);
        (&own.terrain, &own.walls, &own.bevels, own.door_edges())
            == (&other.terrain, &other.walls, &other.bevels, other.door_edges())
    })
}

fn select(area: &str, position: &Position) -> Selection {
    Selection::new(Area::from_name(area).unwrap(), position.map.dimensions()).unwrap()
}

#[test]
fn symmetry_is_an_optional_key_and_turns_with_the_map() {
    let file = MapFile::parse("format = 1\nsymmetry = \"Left-Right\"\nterrain = [\"..\"]").unwrap();
    let turned = editor::transformed(&file.position, Transform::TURN).position;
    assert!(MapFile::text(&turned, &file.margins, None).contains("symmetry = \"top-bottom\"\n"));
    assert!(!MapFile::text(&blank(2, 1), &file.margins, None).contains("symmetry"));
}

#[test]
fn a_map_that_used_the_key_for_something_else_still_opens_and_loses_nothing() {
    for value in ["\"radial\"", "true", "{ axis = 2 }"] {
        let line = format!("symmetry = {value}");
        let file =
            MapFile::parse(&format!("format = 1\n{line} # mine\nterrain = [\".\"]")).unwrap();
        assert_eq!(file.warnings.len(), 1);
        for symmetry in [Symmetry::None, Symmetry::Both] {
            let position = with(symmetry, file.position.clone());
            let text = MapFile::text(&position, &file.margins, None);
            assert!(text.contains(&line) && text.contains("# mine"), "{text}");
            assert_eq!(MapFile::parse(&text).unwrap().position, position);
        }
    }
}

#[test]
fn a_selection_is_deleted_moved_and_pasted_in_both_halves() {
    let rooms = |areas: [&str; 2]| with(Symmetry::LeftRight, drawn(&areas.map(|it| (ROOM, it))));
    let (position, lower) = (rooms(["B2:D4", "Q2:S4"]), rooms(["C7:E9", "P7:R9"]));
    let (selection, empty) = (select("B2:D4", &position), with(Symmetry::LeftRight, blank(20, 14)));
    assert_eq!(selection.delete(&position).position, empty);
    assert_eq!(selection.moved(Offset::new(1, 5), &position).1.position, lower);
    let (_, pasted) = Selection::paste(selection.copy(&position), Square::new(2, 6), &empty);
    assert_eq!(pasted.position, lower);

    let back_to_back = rooms(["H2:J4", "K2:M4"]);
    assert_eq!(select("H2:J4", &back_to_back).delete(&back_to_back).position, empty);
}

#[test]
fn a_moved_setup_zone_takes_the_other_sides_along_under_its_own_name() {
    let mut position = draw(&with(Symmetry::HalfTurn, blank(8, 5)), pen(Tool::Zone), &[[0.5, 0.5]]);
    position.map.zones[1].name = "East gate".into();
    let zones = select("A1", &position).moved(Offset::new(1, 0), &position).1.position.map.zones;
    assert_eq!(
        (zones.len(), zones[1].name.as_str(), zones[1].side, &zones[1].squares),
        (2, "East gate", Some(Side::Imperial), &[Square::new(6, 4)].into())
    );
    assert_eq!(select("A1", &position).delete(&position).position.map.zones, []);
}

#[test]
fn any_run_of_shapes_and_selections_keeps_a_map_symmetric() {
    for seed in 0..40 {
        let dice = &mut random::dice(seed);
        let (symmetry, motions) = MOTIONS[seed as usize % 4];
        let mut position =
            with(symmetry, blank(dice.random_range(14..=15), dice.random_range(10..=11)));
        let dimensions = position.map.dimensions();
        let pens = [&SHAPES[..], &[pen(Tool::Door), pen(Tool::Paint(Terrain::Pit))]].concat();
        for step in 0..16 {
            let area = Area::holding([0; 2].map(|_| random::square(dice, dimensions))).unwrap();
            let selection = Selection::new(area, dimensions).unwrap();
            let to = random::square(dice, dimensions);
            let edit = match dice.random_range(0..10) {
                0 => selection.delete(&position),
                1 => selection.moved(to - area.at(), &position).1,
                2 => selection.transformed(Transform::TURN, &position).1,
                3 => Selection::paste(selection.copy(&position), to, &position).1,
                _ => random_shape(dice, &position.map, &pens).apply(&position),
            };
            position = edit.position;
            assert!(is_symmetric(&position, motions), "seed {seed}, step {step}");
        }
    }
}

#[test]
fn mirroring_replaces_the_other_half_and_gives_the_other_side_its_zone() {
    let mut half = with_door(&drawn(&[(ROOM, "G3:L6"), (ROOM, "K9:P12")]), [9.5, 2.0]);
    half = draw(&half, pen(Tool::Zone), &[[0.5, 0.5]]);
    let whole = draw(&half, pen(Tool::Mirror), &[[2.0, 7.0]]);
    let wide = draw(&drawn(&[(MERGE, "G3:N6")]), pen(Tool::Door), &[[9.0, 2.0], [11.0, 2.0]]);
    assert_eq!((&whole.map.walls, doors(&whole)), (&wide.map.walls, doors(&wide)));
    let theirs = &whole.map.zones[1];
    assert_eq!(
        (theirs.kind, theirs.side, &theirs.squares),
        (ZoneKind::Setup, Some(Side::Imperial), &[Square::new(19, 0)].into())
    );
}

#[test]
fn any_mirrored_map_is_symmetric_and_closed_and_its_kept_part_is_as_it_was() {
    for seed in 0..200 {
        let dice = &mut random::dice(seed);
        let (symmetry, motions) = MOTIONS[seed as usize % 4];
        let before = with(symmetry, random_rooms(dice));
        let spot = *[[1.0, 5.0], [17.0, 9.0], [8.0, 1.0], [12.0, 13.0]].choose(dice).unwrap();
        let mirror = Mirror::at(spot, &before.map);
        let after = mirror.apply(&before).position;
        assert!(is_symmetric(&after, motions), "seed {seed}");
        assert_eq!(stubs(&after.map), [], "seed {seed}");
        assert_eq!(mirror.apply(&after).position.map.walls, after.map.walls, "seed {seed}");

        let [was_ground, is_ground] =
            [&before, &after].map(|it| space_round(&it.map, Square::new(0, 0)));
        let leak =
            mirror.kept.squares().find(|&at| is_ground.contains(at) && !was_ground.contains(at));
        assert_eq!(leak, None, "seed {seed}");
        for edge in mirror.kept.grown(-1).inner_edges() {
            let state =
                |it: &Position| (it.map.walls.contains(edge), it.map.door_on(edge).is_some());
            assert_eq!(state(&after), state(&before), "seed {seed}");
        }
    }
}
