//! Skins: the same every time, changed only near an edit, and kept with the map.

use coverline::art::{Plan, Tiles, picture, room_at};
use coverline::board::Board;
use coverline::editor::{resized, transformed};
use coverline::export::{Format, Look, Options, export};
use coverline::files::{BuiltIn, MapFile, Margins};
use coverline::grid::{Area, Dimensions, Edge, Region, Square, Transform};
use coverline::import::Photo;
use coverline::import::trace::{Legend, trace};
use coverline::map::{Art, DoorState, Floor, Map, Picture, Position, Skin, Terrain};
use image::RgbaImage;
use image::imageops::{crop_imm, replace};
use rand::Rng;

use crate::fixtures::{dice, from_disk};
use crate::tracing::f1;

/// Coarse, for speed. Nothing is left out of a coarse picture.
const DETAIL: u32 = 8;

/// Two rooms, a corridor and open ground, with some of every terrain.
const OUTPOST: &str = r###"format = 1
terrain = [
  "LL......L.......",
  "..........DD....",
  "...D......DD..L.",
  "................",
  "................",
  "................",
  "......LLL...##..",
  ".PP.........##..",
  ".PPP.L..........",
  "........D.....LL",
]
walls = [[[0, 3], [13, 3]], [[5, 0], [5, 3]], [[13, 0], [13, 3]], [[0, 5], [9, 5]]]
bevels = [[13, 3], [12, 6], [14, 8]]
doors = [{ from = [2, 3], to = [4, 3] }, { from = [5, 1], to = [5, 2] }]
"###;

fn outpost(skin: Skin) -> Map {
    Map { art: Some(Art::new(skin, 1)), ..MapFile::parse(OUTPOST).unwrap().position.map }
}

fn area(name: &str) -> Area {
    Area::from_name(name).unwrap()
}

/// The squares in which two pictures differ.
fn changed(a: &RgbaImage, b: &RgbaImage) -> Vec<Square> {
    let differing = a.enumerate_pixels().filter(|&(x, y, pixel)| b[(x, y)] != *pixel);
    let squares = differing.map(|(x, y, _)| Square::new((x / DETAIL) as i32, (y / DETAIL) as i32));
    squares.collect::<Region>().iter().collect()
}

#[test]
fn art_is_the_same_every_time_and_in_whatever_tiles_it_is_painted() {
    for skin in Skin::ALL {
        let map = outpost(skin);
        let whole = Plan::of(&map).paint(map.dimensions().area(), 13);
        assert!(picture(&map, 13) == whole, "{skin:?}");
        for part in ["A1", "F3:H7", "M6:P10"].map(area) {
            let [x, y, width, height] =
                [part.left, part.top, part.width(), part.height()].map(|it| 13 * it as u32);
            let expected = crop_imm(&whole, x, y, width, height).to_image();
            assert!(Plan::of(&map).paint(part, 13) == expected, "{skin:?} at {part}");
        }
    }
}

#[test]
fn another_skin_or_seed_paints_every_square_anew() {
    let first = picture(&outpost(Skin::Desert), DETAIL);
    for art in [Art::new(Skin::Desert, 2), Art::new(Skin::Industrial, 1)] {
        let map = Map { art: Some(art), ..outpost(Skin::Desert) };
        assert_eq!(changed(&first, &picture(&map, DETAIL)).len(), map.dimensions().count());
    }
}

#[test]
fn no_two_squares_of_an_empty_map_look_alike() {
    for skin in Skin::ALL {
        let map =
            Map { art: Some(Art::new(skin, 0)), ..Map::blank(Dimensions::new(16, 16).unwrap()) };
        let image = picture(&map, DETAIL);
        let look = |at: Square| {
            crop_imm(&image, at.x as u32 * DETAIL, at.y as u32 * DETAIL, DETAIL, DETAIL)
                .to_image()
                .into_raw()
        };
        let looks: std::collections::HashSet<_> = map.dimensions().squares().map(look).collect();
        assert_eq!(looks.len(), 256, "{skin:?}");
    }
}

#[test]
fn a_map_with_no_art_is_painted_as_a_station() {
    let [plain, station] =
        [None, Some(Art::new(Skin::Station, 0))].map(|art| Map { art, ..outpost(Skin::Desert) });
    assert!(picture(&plain, DETAIL) == picture(&station, DETAIL));
}

#[test]
fn an_edit_changes_the_art_only_near_it() {
    // A row of objects and a wall run its whole length, as they might pass a change along.
    let mut long = Map::blank(Dimensions::new(30, 7).unwrap());
    for x in 0..30 {
        long.terrain[Square::new(x, 4)] = Terrain::LowObjects;
        long.walls.set(Edge::above(Square::new(x, 2)), true);
    }
    type Edit = fn(&mut Map, Square);
    let edits: [(&str, Edit); 6] = [
        ("A5", |map, at| map.terrain[at] = Terrain::Floor),
        ("K6", |map, at| map.terrain[at] = Terrain::LowObjects),
        ("O3", |map, at| map.terrain[at] = Terrain::Pit),
        ("P1", |map, at| map.terrain[at] = Terrain::Difficult),
        ("Q6", |map, at| map.terrain[at] = Terrain::Solid),
        ("N3", |map, at| map.walls.set(Edge::above(at), false)),
    ];
    for skin in Skin::ALL {
        long.art = Some(Art::new(skin, 5));
        let before = picture(&long, DETAIL);
        for (at, edit) in edits {
            let mut map = long.clone();
            edit(&mut map, area(at).at());
            let changed = Area::holding(changed(&before, &picture(&map, DETAIL))).unwrap();
            // The longest prop is 4 squares.
            assert!(area(at).grown(4).encloses(changed), "{skin:?}: {at} changed {changed}");
        }
    }
}

#[test]
fn repainting_the_changed_tiles_gives_the_whole_picture() {
    for (seed, skin) in (0..).zip(Skin::ALL) {
        let (mut map, mut tiles, dice) = (outpost(skin), Tiles::default(), &mut dice(seed));
        let (all, mut shown) = (map.dimensions().area(), RgbaImage::new(16 * DETAIL, 10 * DETAIL));
        for _ in 0..6 {
            let round = tiles.repaint(&map, all, DETAIL);
            assert!(round.is_last);
            for (area, tile) in round.painted {
                replace(&mut shown, &tile, i64::from(area.left) * 8, i64::from(area.top) * 8);
            }
            assert_eq!(changed(&shown, &picture(&map, DETAIL)), [], "{skin:?}");
            let at = Square::new(dice.random_range(1..16), dice.random_range(0..10));
            match dice.random_range(0..7) {
                5 => {
                    map.walls.set(Edge::left_of(at), !map.door_edges().contains(Edge::left_of(at)))
                }
                6 => _ = map.bevels.insert(at.top_left()),
                terrain => map.terrain[at] = Terrain::ALL[terrain],
            }
        }
    }
}

#[test]
fn only_the_tiles_near_an_edit_are_repainted() {
    let mut map = Map { art: Some(Art::default()), ..Map::blank(Dimensions::new(24, 8).unwrap()) };
    let (all, mut tiles) = (map.dimensions().area(), Tiles::default());
    let mut repainted = |map: &Map| -> Vec<Area> {
        tiles.repaint(map, all, DETAIL).painted.into_iter().map(|(area, _)| area).collect()
    };
    assert_eq!(repainted(&map).len(), 12);
    assert_eq!(repainted(&map), []);
    map.terrain[Square::new(0, 0)] = Terrain::Pit;
    assert_eq!(repainted(&map), [area("A1:D4")]);
}

#[test]
fn a_click_means_the_room_the_corridor_or_the_open_ground() {
    let map = outpost(Skin::Station);
    let room = |name| room_at(&map, area(name).at());
    assert_eq!(room("B2"), Region::from([area("A1:E3")]));
    assert_eq!(room("I1"), Region::from([area("F1:M3")]));
    assert_eq!(room("C4"), Region::from([area("A4:I5")]));
    assert!(room("A10").contains(&area("P6").at()) && !room("A10").contains(&area("A5").at()));
    assert!(room("M7").is_empty() && room("Z99").is_empty());
}

#[test]
fn a_chosen_floor_changes_its_room_and_little_else() {
    let mut map = outpost(Skin::Station);
    let (before, room) = (picture(&map, DETAIL), area("A1:E3"));
    map.art.as_mut().unwrap().lay(Some(Floor::Planks), &Region::from([room]));
    let changed = changed(&before, &picture(&map, DETAIL));
    assert!(room.squares().all(|square| changed.contains(&square)));
    assert!(changed.iter().all(|&square| room.grown(1).contains(square)));
}

fn exported(map: &Map, format: Format, pixels_per_square: u32) -> Vec<u8> {
    let options = Options { format, look: Look::Art, pixels_per_square, ..Options::default() };
    export(&Board::new(Position::new(map.clone())), None, &options, &from_disk).unwrap().bytes
}

#[test]
fn an_export_in_each_skin_traces_back_to_its_map() {
    let mut skins = Vec::new();
    for built_in in BuiltIn::battlefields() {
        let mut truth = built_in.load().position.map;
        for door in truth.doors.iter_mut().step_by(2) {
            door.state = DoorState::Open;
        }
        let (size, skin) = (truth.dimensions(), truth.art.as_ref().unwrap().skin);
        let photo = Photo::decode(&exported(&truth, Format::Png, 40)).unwrap();
        let picture = Picture { path: "art".into(), pixels: None, corners: size.area().vertices() };
        let proposal = trace(&photo, &picture, size, &Legend::default()).unwrap();
        let mut traced = Map::blank(size);
        proposal.draw_on(&mut traced, &proposal.sealed());
        let score = f1(&traced, &truth);
        println!("{}: F1 {score:.3}", truth.name);
        assert!(score >= 0.97, "{}: F1 {score:.3}", truth.name);
        skins.push(skin);
    }
    assert!(Skin::ALL.iter().all(|skin| skins.contains(skin)));
}

#[test]
fn every_format_holds_the_art_and_is_the_same_every_time() {
    let map =
        Map { art: Some(Art::new(Skin::Desert, 0)), ..Map::blank(Dimensions::new(2, 1).unwrap()) };
    let other = Map { art: Some(Art::new(Skin::Desert, 1)), ..map.clone() };
    for format in Format::ALL {
        let file = exported(&map, format, 40);
        assert!(
            file == exported(&map, format, 40) && file != exported(&other, format, 40),
            "{format:?}"
        );
    }
    let png = image::load_from_memory(&exported(&map, Format::Png, 40)).unwrap().to_rgba8();
    assert_eq!(png[(20, 20)], picture(&map, 40)[(20, 20)]);
}

fn dressed(art: &str) -> Result<MapFile, coverline::Error> {
    MapFile::parse(&format!("format = 1\nterrain = [\n  \"....\",\n  \"....\",\n]\n\n[art]\n{art}"))
}

fn floors(position: &Position) -> Vec<(Floor, Vec<Area>)> {
    position
        .map
        .art
        .as_ref()
        .unwrap()
        .floors()
        .map(|(floor, squares)| (floor, squares.areas()))
        .collect()
}

#[test]
fn art_is_saved_as_it_was_written() {
    let art = "skin = \"desert\"  # hot\nseed = 7\n\n[art.floors]\ntiles = [\"A1:B2\"]\nsand = [\"D1\"]\n";
    let file = dressed(art).unwrap();
    assert_eq!(
        floors(&file.position),
        [(Floor::Tiles, vec![area("A1:B2")]), (Floor::Sand, vec![area("D1")])]
    );
    assert!(MapFile::text(&file.position, &file.margins, None).ends_with(&format!("[art]\n{art}")));

    let sloppy = dressed(
        "Skin = ' Desert '\nseed = '7'\nfloors = { SAND = ['d1'], tiles = ['b2:a1', 'D1'] }",
    );
    assert_eq!(sloppy.unwrap().position, file.position);
    let bare = dressed("skin = 'industrial'").unwrap().position;
    assert!(
        MapFile::text(&bare, &Margins::default(), None).ends_with("[art]\nskin = \"industrial\"\n")
    );
}

#[test]
fn faults_in_the_art_are_named_with_their_line() {
    for (art, expected) in [
        ("skin = 'dessert'", ["8", "desert"]),
        ("seed = 3", ["7", "skin"]),
        ("skin = 'desert'\nseed = -1", ["9", "2147483647"]),
        ("skin = 'desert'\nseed = 99999999999", ["9", "2147483647"]),
        ("skin = 'desert'\nfloors.sand = ['A1:A3']", ["9", "A1:A3"]),
    ] {
        let error = dressed(art).unwrap_err().to_string();
        assert!(expected.iter().all(|part| error.contains(part)), "{error}");
    }
    let unknown = dressed("skin = 'desert'\nfloors.lava = ['A1']").unwrap();
    assert_eq!(unknown.warnings.len(), 1);
    assert!(MapFile::text(&unknown.position, &unknown.margins, None).contains("lava"));
}

#[test]
fn an_older_files_own_key_of_that_name_is_kept() {
    for own in ["art = 'by Anna'", "[art]\ncredit = 'Anna'"] {
        let mut file = MapFile::parse(&format!("format = 1\nterrain = ['.']\n{own}")).unwrap();
        assert_eq!((file.warnings.len(), &file.position.map.art), (1, &None));
        for art in [None, Some(Art::default())] {
            file.position.map.art = art;
            let saved = MapFile::text(&file.position, &file.margins, None);
            assert!(saved.contains("Anna"), "{saved}");
            assert_eq!(MapFile::parse(&saved).unwrap().position, file.position);
        }
    }
}

#[test]
fn floors_follow_the_map_as_it_is_turned_mirrored_and_resized() {
    let position = dressed("skin = 'desert'\nseed = 4\nfloors.tiles = ['A1:B1']").unwrap().position;
    for (edit, expected) in [
        (transformed(&position, Transform::TURN), "B1:B2"),
        (transformed(&position, Transform::FLIP_LEFT_RIGHT), "C1:D1"),
        (resized(&position, Area { left: 1, top: -2, right: 4, bottom: 2 }).unwrap(), "A3"),
    ] {
        assert_eq!(floors(&edit.position), [(Floor::Tiles, vec![area(expected)])]);
        assert_eq!(edit.position.map.art.map(|art| (art.skin, art.seed)), Some((Skin::Desert, 4)));
    }
    assert_eq!(floors(&resized(&position, area("C1:D2")).unwrap().position), []);
}
