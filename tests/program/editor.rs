//! The editor's tools, without a window.

use coverline::board::Board;
use coverline::editor::{self, Brush, Edit, Overlap, Pen, Selection, Stroke, Tool};
use coverline::files::{MapFile, Margins};
use coverline::grid::{Area, Corner, Dimensions, Offset, Run, Square, Transform};
use coverline::map::{Figure, Map, Position, Side, Symmetry, Terrain, Zone, ZoneKind};
use coverline::storage::Document;
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::random::{self, Dice};

pub type Spot = [f32; 2];

pub fn blank(width: i32, height: i32) -> Position {
    Position::new(Map::blank(Dimensions::new(width, height).unwrap()))
}

pub fn pen(tool: Tool) -> Pen {
    Pen { tool, ..Pen::default() }
}

fn stroke(position: &Position, pen: Pen, erases: bool, trail: &[Spot]) -> Edit {
    let mut stroke = Stroke::begin(pen, erases, trail[0]);
    trail[1..].iter().for_each(|&spot| stroke.go_on(spot));
    stroke.apply(position)
}

pub fn draw(position: &Position, pen: Pen, trail: &[Spot]) -> Position {
    stroke(position, pen, false, trail).position
}

fn runs(runs: impl IntoIterator<Item = Run>) -> String {
    let ends = |run: Run| format!("{}-{}", run.ends()[0], run.ends()[1]).replace(' ', "");
    runs.into_iter().map(ends).collect::<Vec<_>>().join(" ")
}

pub fn walls(position: &Position) -> String {
    runs(Run::joining(position.map.walls.iter()))
}

pub fn doors(position: &Position) -> String {
    runs(position.map.doors.iter().map(|door| door.run))
}

pub fn rows(position: &Position) -> Vec<String> {
    position
        .map
        .terrain
        .rows()
        .map(|row| row.iter().map(|terrain| terrain.symbol()).collect())
        .collect()
}

/// A room from [1, 1] to [4, 3], with a door in its right wall.
fn room() -> Position {
    let walled = draw(&blank(8, 5), pen(Tool::Room), &[[1.0, 1.1], [3.9, 3.0]]);
    draw(&walled, pen(Tool::Door), &[[4.05, 1.5]])
}

#[test]
fn a_room_is_dragged_from_corners_or_over_squares() {
    assert_eq!(walls(&room()), "[1,1]-[4,1] [1,1]-[1,3] [4,2]-[4,3] [1,3]-[4,3]");
    assert_eq!(
        draw(&room(), pen(Tool::Room), &[[3.5, 2.5], [1.5, 1.5]]),
        room(),
        "and keeps its doors"
    );
}

#[test]
fn a_wall_has_no_gaps_however_fast_and_no_kinks_however_shaky() {
    let wall = |trail: &[Spot]| draw(&blank(30, 20), pen(Tool::Wall), trail);
    assert_eq!(
        walls(&wall(&[[1.0, 1.0], [9.0, 1.4], [15.0, 0.6], [28.0, 1.0], [28.2, 9.0]])),
        "[1,1]-[28,1] [28,1]-[28,9]"
    );
    assert_eq!(wall(&[[1.0, 1.0], [21.0, 15.0]]).map.walls.iter().count(), 20 + 14);
    assert_eq!(walls(&wall(&[[1.0, 1.0], [9.0, 1.0], [5.0, 1.0]])), "[1,1]-[5,1]");
    assert_eq!(walls(&wall(&[[2.5, 3.1]])), "[2,3]-[3,3]");
}

#[test]
fn a_run_of_doors_is_one_wide_door_in_place_of_the_wall() {
    let wide = draw(&room(), pen(Tool::Door), &[[1.1, 3.1], [3.1, 2.8]]);
    assert_eq!(doors(&wide), "[4,1]-[4,2] [1,3]-[3,3]");
    assert!(walls(&wide).ends_with("[3,3]-[4,3]"));
    assert_eq!(doors(&draw(&wide, pen(Tool::Wall), &[[1.5, 3.0]])), "[4,1]-[4,2] [2,3]-[3,3]");
}

#[test]
fn terrain_goes_on_by_brush_rectangle_or_fill() {
    let paint = |brush, trail: &[Spot]| {
        rows(&draw(&room(), Pen { brush, ..pen(Tool::Paint(Terrain::Pit)) }, trail))
    };
    assert_eq!(paint(Brush::Freehand, &[[0.5, 0.5], [7.5, 0.5]])[0], "PPPPPPPP");
    assert_eq!(paint(Brush::Rectangle, &[[6.5, 3.5], [20.0, 9.0]])[3..], ["......PP", "......PP"]);
    assert_eq!(
        paint(Brush::Fill, &[[2.5, 1.5]]),
        ["........", ".PPP....", ".PPP....", "........", "........"]
    );
}

#[test]
fn the_right_button_erases_with_any_tool() {
    let erase = |position: &Position, tool, trail: &[Spot]| {
        stroke(position, pen(tool), true, trail).position
    };
    assert_eq!(
        walls(&erase(&room(), Tool::Door, &[[1.0, 1.0], [4.0, 1.0]])),
        "[1,1]-[1,3] [4,2]-[4,3] [1,3]-[4,3]"
    );
    assert_eq!(doors(&erase(&room(), Tool::Select, &[[3.5, 1.5], [4.5, 1.5]])), "");
    let bevelled = draw(&room(), pen(Tool::Bevel), &[[1.1, 0.9]]);
    assert!(bevelled.map.bevels.contains(&Corner::new(1, 1)));
    assert_eq!(erase(&bevelled, Tool::Wall, &[[1.1, 0.9]]), room());
    assert_eq!(erase(&bevelled, Tool::Room, &[[0.5, 0.5], [5.5, 4.5]]), blank(8, 5));
}

#[test]
fn symmetry_holds_on_odd_and_even_sizes() {
    let mirrors = [
        (Symmetry::LeftRight, vec![Transform::FLIP_LEFT_RIGHT]),
        (Symmetry::TopBottom, vec![Transform::FLIP_TOP_BOTTOM]),
        (Symmetry::Both, vec![Transform::FLIP_LEFT_RIGHT, Transform::FLIP_TOP_BOTTOM]),
        (Symmetry::HalfTurn, vec![Transform::HALF_TURN]),
    ];
    for (width, height) in [(8, 6), (9, 7), (8, 7)] {
        for (symmetry, motions) in &mirrors {
            let mut position = blank(width, height);
            position.map.symmetry = *symmetry;
            for tool in [Tool::Room, Tool::Paint(Terrain::Solid), Tool::Bevel, Tool::Door] {
                position = draw(&position, pen(tool), &[[1.1, 1.1], [4.9, 2.1]]);
            }
            for &motion in motions {
                let (own, other) =
                    (&position.map, editor::transformed(&position, motion).position.map);
                assert_eq!(
                    (&own.terrain, &own.walls, &own.bevels, own.door_edges()),
                    (&other.terrain, &other.walls, &other.bevels, other.door_edges())
                );
            }
        }
    }
}

#[test]
fn the_mirror_image_of_a_setup_zone_is_the_other_sides() {
    let mut position = blank(8, 5);
    position.map.zones.push(Zone {
        kind: ZoneKind::Setup,
        side: Some(Side::Rebel),
        ..Zone::default()
    });
    position.map.symmetry = Symmetry::HalfTurn;
    let zones = draw(&position, pen(Tool::Zone), &[[0.5, 0.5]]).map.zones;
    assert_eq!(
        (zones[1].side, &zones[1].squares),
        (Some(Side::Imperial), &[Square::new(7, 4)].into())
    );
}

#[test]
fn an_edit_that_buries_a_figure_says_so() {
    let mut position = blank(4, 4);
    position.figures = vec![
        Figure::new(Side::Rebel, Square::new(0, 0)),
        Figure::new(Side::Rebel, Square::new(3, 3)),
    ];
    let edit = stroke(&position, pen(Tool::Paint(Terrain::Pit)), false, &[[0.5, 0.5]]);
    assert_eq!((&edit.buried[..], &edit.position.figures[..]), position.figures.split_at(1));
    let cropped =
        editor::resized(&position, Area { left: 1, top: -2, right: 4, bottom: 4 }).unwrap();
    assert_eq!(
        (cropped.buried[0].at, cropped.position.figures[0].at),
        (Square::new(0, 0), Square::new(2, 5))
    );
}

#[test]
fn a_selection_takes_everything_along_and_spares_what_it_passes_over() {
    let mut position = draw(&room(), pen(Tool::Bevel), &[[1.0, 1.0]]);
    position = draw(&position, pen(Tool::Zone), &[[1.5, 1.5]]);
    position = draw(&position, pen(Tool::Paint(Terrain::Pit)), &[[5.5, 2.5]]);
    let selection =
        Selection::new(Area::from_name("B2:D3").unwrap(), position.map.dimensions()).unwrap();
    let (selection, Edit { position: moved, .. }) = selection.moved(Offset::new(3, 1), &position);
    assert_eq!(
        (walls(&moved).as_str(), doors(&moved).as_str()),
        ("[4,2]-[7,2] [4,2]-[4,4] [7,3]-[7,4] [4,4]-[7,4]", "[7,2]-[7,3]")
    );
    assert_eq!(
        (&moved.map.bevels, &moved.map.zones[0].squares),
        (&[Corner::new(4, 2)].into(), &[Square::new(4, 2)].into())
    );
    assert_eq!(selection.moved(Offset::new(-3, -1), &moved).1.position, position);

    let (turned, edit) = selection.transformed(Transform::TURN, &moved);
    assert_eq!(
        (turned.area().to_string().as_str(), doors(&edit.position).as_str()),
        ("E3:F5", "[5,5]-[6,5]")
    );
    let (_, pasted) = Selection::paste(selection.copy(&moved), Square::new(1, 1), &blank(8, 5));
    assert_eq!(
        (walls(&pasted.position), doors(&pasted.position)),
        (walls(&room()), doors(&room()))
    );
    assert_eq!(walls(&selection.delete(&moved).position), "");
}

fn random_edit(dice: &mut Dice, position: &Position) -> Edit {
    let dimensions = position.map.dimensions();
    let spot = |dice: &mut Dice| {
        [dimensions.width(), dimensions.height()]
            .map(|side| dice.random_range(-1.0..side as f32 + 1.0))
    };
    let motion = *[Transform::TURN, Transform::FLIP_LEFT_RIGHT, Transform::FLIP_TOP_BOTTOM]
        .choose(dice)
        .unwrap();
    let selection = Selection::dragged(spot(dice), spot(dice), dimensions);
    let mut shift = || dice.random_range(-3..=3);
    let (by, bounds) = (
        Offset::new(shift(), shift()),
        Area { left: shift(), top: shift(), ..dimensions.area().grown(shift()) },
    );
    match (dice.random_range(0..12), selection) {
        (0, _) => editor::transformed(position, motion),
        (1, _) => editor::resized(position, bounds).unwrap_or_else(|| position.clone().into()),
        (6, _) => {
            let mut position = position.clone();
            position.map.symmetry = *Symmetry::ALL.choose(dice).unwrap();
            position.into()
        }
        (2, Some(selection)) => selection.moved(by, position).1,
        (3, Some(selection)) => {
            let (turned, edit) = selection.transformed(motion, position);
            if turned.landing(by, dimensions) == turned.area() {
                edit
            } else {
                turned.moved(by, &edit.position).1
            }
        }
        (4, Some(selection)) => selection.delete(position),
        (5, Some(selection)) => {
            Selection::paste(selection.copy(position), random::square(dice, dimensions), position).1
        }
        _ => {
            let paint = Tool::Paint(*Terrain::ALL.choose(dice).unwrap());
            let pen = Pen {
                tool: *[
                    Tool::Room,
                    Tool::RoundRoom,
                    Tool::Corridor,
                    Tool::Mirror,
                    Tool::Wall,
                    Tool::Door,
                    Tool::Door,
                    Tool::Bevel,
                    Tool::Zone,
                    Tool::Eraser,
                    paint,
                ]
                .choose(dice)
                .unwrap(),
                brush: *[Brush::Freehand, Brush::Rectangle, Brush::Fill].choose(dice).unwrap(),
                overlap: *[Overlap::Separate, Overlap::Merge, Overlap::Cut].choose(dice).unwrap(),
                corridor_width: dice.random_range(1..=12),
                zone: dice.random_range(0..3),
            };
            let trail: Vec<Spot> = (0..dice.random_range(1..4)).map(|_| spot(dice)).collect();
            stroke(position, pen, dice.random_bool(0.15), &trail)
        }
    }
}

#[test]
fn any_run_of_edits_survives_saving_and_undoes_to_the_start() {
    for seed in 0..60 {
        let mut dice = random::dice(seed);
        let start = random::position(&mut dice, Dimensions::new(11, 8).unwrap(), 0.5, 6);
        let mut document = Document::disposable(start.clone().into());
        for step in 0..40 {
            let Edit { position, buried } = random_edit(&mut dice, document.position());
            assert_eq!(position.figures.len() + buried.len(), document.position().figures.len());
            assert_eq!(
                Board::new(position.clone()).misplaced().next(),
                None,
                "seed {seed}, step {step}"
            );
            let text = MapFile::text(&position, &Margins::default(), None);
            assert_eq!(
                MapFile::parse(&text).unwrap().position,
                position,
                "seed {seed}, step {step}"
            );
            document.edit(position);
        }
        let end = document.position().clone();
        (0..40).for_each(|_| document.undo());
        assert_eq!((&**document.position(), document.is_modified()), (&start, false));
        (0..40).for_each(|_| document.redo());
        assert_eq!(*document.position(), end);
    }
}

#[test]
fn a_room_that_is_moved_away_leaves_its_neighbour_whole() {
    let neighbour =
        |position: &Position| draw(position, pen(Tool::Room), &[[4.0, 1.0], [7.0, 4.0]]);
    let position = neighbour(&room());
    let selection = Selection::new(Area::from_name("B2:D3").unwrap(), position.map.dimensions());
    let left = selection.unwrap().delete(&position).position;
    assert_eq!(left, draw(&neighbour(&blank(8, 5)), pen(Tool::Door), &[[4.0, 1.5]]));
}

#[test]
fn an_edit_ends_the_turn_and_a_crop_leaves_no_empty_zone() {
    let mut position = draw(&room(), pen(Tool::Zone), &[[0.5, 0.5]]);
    position.map.doors[0].open_now = Some(true);
    let cropped = editor::resized(&position, Area::from_name("B1:H5").unwrap()).unwrap().position;
    assert_eq!((cropped.is_mid_turn(), cropped.map.zones.len()), (false, 0));
}
