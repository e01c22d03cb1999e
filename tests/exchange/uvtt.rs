//! Universal VTT, both ways.

use std::collections::BTreeSet;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use coverline::Error;
use coverline::board::Board;
use coverline::export::{Format, Options, export};
use coverline::grid::{Corner, Dimensions, Edge, Run, Square};
use coverline::import::Photo;
use coverline::import::uvtt::{Choices, Imported, Objects, OpenPortals, Outside};
use coverline::map::{Door, DoorState, Position, Terrain};
use coverline::platform::Desktop;
use coverline::storage::save_artwork;
use image::{ImageFormat, RgbImage};
use rand::Rng;
use serde_json::{Value, json};

use crate::fixtures::{deck, deck_on, dice, encoded, from_disk, mangled};
use crate::poster::random_map;

pub fn line(points: &[[f64; 2]]) -> Value {
    points.iter().map(|[x, y]| json!({ "x": x, "y": y })).collect()
}

/// A file of 6 by 4 squares, with `keys` in place of its own.
pub fn file(keys: Value) -> Value {
    let resolution = json!({ "map_size": { "x": 6.0, "y": 4 }, "pixels_per_grid": 10 });
    let mut file = json!({ "format": 0.3, "resolution": resolution, "line_of_sight": [] });
    file.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    file
}

/// A wall with a door in it, an object and a picture.
pub fn furnished() -> Value {
    file(json!({
        "line_of_sight": [line(&[[3.0, 0.0], [3.0, 1.0]]), line(&[[3.0, 2.0], [3.1, 9.0]])],
        "objects_line_of_sight": [line(&[[0.2, 0.2], [1.8, 0.2], [1.8, 0.9], [0.2, 0.9], [0.2, 0.2]])],
        "portals": [{ "bounds": line(&[[3.0, 1.0], [3.0, 2.0]]), "closed": true }],
        "image": STANDARD.encode(encoded(&RgbImage::new(6, 4), ImageFormat::Png)),
    }))
}

fn read(bytes: &[u8], objects: Objects) -> Result<Imported, Error> {
    read_with(bytes, Choices { objects, ..Choices::default() })
}

fn read_with(bytes: &[u8], choices: Choices) -> Result<Imported, Error> {
    Imported::from_bytes(bytes, Path::new("nowhere/cave.dd2vtt"), choices, &from_disk)
}

fn import_with(file: &Value, choices: Choices) -> Imported {
    read_with(file.to_string().as_bytes(), choices).unwrap()
}

fn import(file: &Value) -> Imported {
    read(file.to_string().as_bytes(), Objects::Ignore).unwrap()
}

fn kinds(imported: &Imported) -> Vec<&str> {
    imported.notes.iter().map(|note| note.kind).collect()
}

fn run(from: [i32; 2], to: [i32; 2]) -> Run {
    Run::new(Corner::new(from[0], from[1]), Corner::new(to[0], to[1])).unwrap()
}

fn exported(position: &Position) -> Vec<u8> {
    let options =
        Options { format: Format::UniversalVtt, pixels_per_square: 8, ..Options::default() };
    export(&Board::new(position.clone()), None, &options, &from_disk).unwrap().bytes
}

#[test]
fn walls_are_moved_by_the_origin_and_clipped_to_the_map() {
    let imported = import(&file(json!({
        "resolution": { "map_origin": { "x": 10, "y": 20 }, "map_size": { "x": 6, "y": 4 } },
        "line_of_sight": [line(&[[12.0, 5.0], [12.0, 22.0], [12.0, 22.0], [13.0, 22.0]]), line(&[[50.0, 0.0], [50.0, 90.0]])],
    })));
    let walls = Run::joining(imported.position.map.walls.iter());
    assert_eq!(walls, [run([2, 0], [2, 2]), run([2, 2], [3, 2])]);
    assert_eq!(kinds(&imported), ["walls_clipped", "walls_dropped", "no_picture"]);
}

#[test]
fn a_closed_curve_becomes_a_closed_ring_of_steps() {
    let dice = &mut dice(7);
    for _ in 0..200 {
        // In halves, so that many lines run through the very centres of squares.
        let mut point = || {
            [dice.random_range(2..=10), dice.random_range(2..=6)]
                .map(|it| f64::from(it) / 2.0 + 0.25 * f64::from(it % 3 / 2))
        };
        let [a, b, c] = [point(), point(), point()];
        let side = |from, to| {
            import(&file(json!({ "line_of_sight": [line(&[from, to])] }))).position.map.walls
        };
        // Two sides may cross one edge, and so each is counted by itself.
        let sides = [side(a, b), side(b, c), side(c, a)];
        for corner in Dimensions::new(6, 4).unwrap().area().corners() {
            let meeting = |edge| sides.iter().filter(|walls| walls.contains(edge)).count();
            let ends: usize = Edge::meeting_at(corner).map(meeting).iter().sum();
            assert!(ends.is_multiple_of(2), "a loose end at {corner} from {a:?} {b:?} {c:?}");
        }
    }
}

#[test]
fn a_slant_parts_exactly_the_centres_that_lie_on_its_two_sides() {
    let imported = import(&file(json!({ "line_of_sight": [line(&[[0.0, 0.3], [6.0, 3.9]])] })));
    let map = &imported.position.map;
    let is_below = |at: Square| f64::from(at.y) + 0.5 > 0.3 + 0.6 * (f64::from(at.x) + 0.5);
    let parting = |edge: &Edge| is_below(edge.squares()[0]) != is_below(edge.squares()[1]);
    let expected: BTreeSet<Edge> = map.dimensions().area().inner_edges().filter(parting).collect();
    assert_eq!(map.walls.iter().collect::<BTreeSet<_>>(), expected);
    assert!(kinds(&imported).contains(&"walls_snapped"));
}

#[test]
fn portals_become_doors_by_their_bounds() {
    let imported = import(&file(json!({
        "line_of_sight": [line(&[[2.0, 0.0], [2.0, 4.0]])],
        "portals": [
            { "position": { "x": 0, "y": 0 }, "bounds": line(&[[2.0, 0.5], [2.0, 1.5]]), "closed": true },
            { "bounds": line(&[[3.0, 2.0], [5.0, 2.0]]), "closed": false },
            { "bounds": line(&[[2.0, 2.6], [2.0, 3.4]]) },
            { "bounds": line(&[[20.0, 2.0], [20.0, 3.0]]) },
        ],
    })));
    let map = &imported.position.map;
    let window = Door { state: DoorState::Open, ..Door::new(run([3, 2], [5, 2])) };
    assert_eq!(map.doors, [Door::new(run([2, 0], [2, 1])), window]);
    assert_eq!(Run::joining(map.walls.iter()), [run([2, 1], [2, 4])]);
    assert_eq!(
        kinds(&imported)[..4],
        ["doors_clipped", "doors_snapped", "doors_dropped", "doors_open"]
    );
}

#[test]
fn an_open_portal_is_the_users_choice_and_never_wins_over_a_shut_door() {
    let portal = |closed| json!({ "bounds": line(&[[2.0, 1.0], [2.0, 2.0]]), "closed": closed });
    let (place, held_open) = (run([2, 1], [2, 2]), DoorState::Open);
    for (open_portals, doors, walls) in [
        (OpenPortals::Open, vec![Door { state: held_open, ..Door::new(place) }], 0),
        (OpenPortals::Door, vec![Door::new(place)], 0),
        (OpenPortals::Wall, vec![], 1),
    ] {
        let with = |portals: &[bool]| {
            let portals: Value = portals.iter().map(|&closed| portal(closed)).collect();
            let choices = Choices { open_portals, ..Choices::default() };
            let map = import_with(&file(json!({ "portals": portals })), choices).position.map;
            (map.doors, map.walls.iter().count())
        };
        assert_eq!(with(&[false]), (doors, walls), "{open_portals:?}");
        for both in [[false, true], [true, false]] {
            assert_eq!(with(&both), (vec![Door::new(place)], 0), "{open_portals:?}");
        }
    }
}

#[test]
fn the_ground_outside_the_walls_may_be_solid() {
    let choices = Choices { outside: Outside::Solid, ..Choices::default() };
    // A room in the map's corner, so that two of its walls are on the border, with a door.
    let room = line(&[[2.0, 1.0], [2.0, 0.0], [0.0, 0.0], [0.0, 2.0], [2.0, 2.0]]);
    let door = json!({ "bounds": line(&[[2.0, 1.0], [2.0, 2.0]]) });
    let map = import_with(&file(json!({ "line_of_sight": [room], "portals": [door] })), choices)
        .position
        .map;
    let floor = map.terrain.iter().filter(|(_, terrain)| **terrain == Terrain::Floor);
    assert_eq!(floor.map(|(at, _)| at.to_string()).collect::<Vec<_>>(), ["A1", "B1", "A2", "B2"]);

    let leaky = import_with(&file(json!({ "line_of_sight": [room] })), choices);
    assert!(leaky.position.map.terrain.iter().all(|(_, &terrain)| terrain == Terrain::Floor));
    assert_eq!(kinds(&leaky), ["no_inside", "no_picture"]);
}

#[test]
fn the_steps_of_a_slant_may_be_bevelled_but_not_a_square_corner() {
    let walls = [line(&[[0.0, 0.2], [3.0, 3.2]]), line(&[[4.0, 0.0], [4.02, 2.0], [6.0, 2.0]])];
    let file = file(json!({ "line_of_sight": walls }));
    assert!(import(&file).position.map.bevels.is_empty());
    let map = import_with(&file, Choices { bevel: true, ..Choices::default() }).position.map;
    let steps = [[1, 1], [1, 2], [2, 2], [2, 3]].map(|[x, y]| Corner::new(x, y));
    assert_eq!(Vec::from_iter(map.bevels), steps);
}

#[test]
fn object_outlines_are_the_users_choice() {
    let with = |objects| read(furnished().to_string().as_bytes(), objects).unwrap();
    let low = |imported: &Imported| -> Vec<String> {
        let squares = imported.position.map.terrain.iter();
        squares
            .filter(|(_, it)| **it == Terrain::LowObjects)
            .map(|(at, _)| at.to_string())
            .collect()
    };
    let is_walled =
        |imported: &Imported| imported.position.map.walls.contains(Edge::above(Square::new(0, 1)));
    let [ignored, lowered, walled] = [Objects::Ignore, Objects::Low, Objects::Walls].map(with);
    assert!(
        kinds(&ignored).contains(&"objects_ignored")
            && low(&ignored).is_empty()
            && !is_walled(&ignored)
    );
    assert!(low(&lowered) == ["A1", "B1"] && !is_walled(&lowered));
    assert!(low(&walled).is_empty() && is_walled(&walled));
}

#[test]
fn the_picture_comes_along_and_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cave.png"), "someone's painting").unwrap();
    let Imported { position, artwork, .. } = import(&furnished());
    let (artwork, beside) = (artwork.unwrap(), folder.path().join("cave.toml"));
    let save = || save_artwork(&Desktop::default(), &artwork, &beside, position.map.dimensions());
    let picture = save().unwrap();
    assert_eq!(picture.path, folder.path().join("cave-2.png"));
    assert_eq!(Photo::decode(&from_disk(&picture.path).unwrap()).unwrap().size(), [6, 4]);
    assert_eq!(save().unwrap(), picture, "the same picture is not saved twice");
    assert_eq!(std::fs::read(folder.path().join("cave.png")).unwrap(), b"someone's painting");
}

#[test]
fn a_picture_that_cannot_be_had_costs_only_the_picture() {
    for (image, kind) in [
        (json!(""), "no_picture"),
        (json!(null), "no_picture"),
        (json!("modules/maps/cave.jpg"), "picture_dropped"),
        (json!("iVBORw0KGgoAAAAN"), "picture_dropped"),
        (json!("not base64!"), "picture_dropped"),
    ] {
        let imported = import(&file(json!({ "image": image })));
        assert!(imported.artwork.is_none() && kinds(&imported) == [kind], "{image}");
    }
}

#[test]
fn our_own_export_reads_back_to_the_same_map() {
    let random = (0..5)
        .map(|seed| Position::new(random_map(Dimensions::new(12, 9).unwrap(), &mut dice(seed))));
    for position in random.chain([deck()]) {
        let imported = read(&exported(&position), Objects::Ignore).unwrap();
        assert_eq!(imported.position, position);
        assert!(imported.notes.is_empty() && imported.artwork.is_none());
    }
}

#[test]
fn no_choice_changes_our_own_export() {
    let (objects, open_portals, outside) = (Objects::Walls, OpenPortals::Wall, Outside::Solid);
    let choices = Choices { objects, open_portals, outside, bevel: true };
    assert_eq!(read_with(&exported(&deck()), choices).unwrap().position, deck());
}

#[test]
fn an_export_has_no_window_and_no_line_that_starts_where_another_ends() {
    let random = Position::new(random_map(Dimensions::new(12, 9).unwrap(), &mut dice(1)));
    for position in [deck(), random] {
        let file: Value = serde_json::from_slice(&exported(&position)).unwrap();
        assert!(file["portals"].as_array().unwrap().iter().all(|it| it["closed"] == true));
        let lines = file["line_of_sight"].as_array().unwrap();
        assert!(lines.iter().all(|one| lines.iter().all(|other| one[0] != other[1])));
    }
}

#[test]
fn an_exported_picture_has_nothing_drawn_on_it_and_may_be_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let position = deck_on([0, 0, 200], &folder.path().join("art.png"));
    let imported = read(&exported(&position), Objects::Ignore).unwrap();
    assert_eq!(imported.position, deck());
    let picture = Photo::decode(imported.artwork.unwrap().bytes()).unwrap();
    assert_eq!(picture.size(), [48, 32]);
    assert!(picture.image().pixels().all(|it| it[0] < 4 && it[1] < 4 && it[2].abs_diff(200) < 4));

    let options = Options { format: Format::UniversalVtt, picture: false, ..Options::default() };
    let bare = export(&Board::new(position), None, &options, &from_disk).unwrap().bytes;
    let imported = read(&bare, Objects::Ignore).unwrap();
    assert!(imported.position == deck() && imported.artwork.is_none());
}

#[test]
fn an_export_carries_the_picture_but_not_its_path() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = exported(&deck_on([0, 0, 200], &folder.path().join("private.png")));
    assert!(read(&bytes, Objects::Ignore).unwrap().artwork.is_some());
    assert!(!String::from_utf8(bytes).unwrap().contains("private.png"));
}

#[test]
fn lines_that_another_program_has_changed_win_over_our_copy() {
    let mut file: Value = serde_json::from_slice(&exported(&deck())).unwrap();
    file["line_of_sight"].as_array_mut().unwrap().push(line(&[[0.0, 3.0], [1.0, 3.0]]));
    let imported = import(&file);
    assert!(imported.position.map.walls.contains(Edge::above(Square::new(0, 3))));
    assert_eq!(kinds(&imported), ["terrain_dropped"]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = serde_json::to_string_pretty(&furnished()).unwrap().replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{FEFF}{text}").into_bytes(), utf16] {
        assert_eq!(read(&bytes, Objects::Ignore).unwrap().position, import(&furnished()).position);
    }
}

#[test]
fn a_bad_file_gets_its_cause() {
    let sound = furnished().to_string();
    let sized =
        |x: f64| file(json!({ "resolution": { "map_size": { "x": x, "y": 4 } } })).to_string();
    for (text, cause) in [
        (sound[..sound.len() / 2].to_owned(), "cut short"),
        ("format = 1".to_owned(), "not JSON"),
        (r#"{"name": "a list"}"#.to_owned(), "missing field `resolution`"),
        (sound.replacen("line_of_sight", "lines_of_sight", 1), "missing field `line_of_sight`"),
        (String::new(), "is empty"),
        (
            file(json!({ "line_of_sight": [line(&[[0.0, 0.0], [200.0, 200.0]].repeat(2000))] }))
                .to_string(),
            "longer than any map needs",
        ),
        (sized(201.0), "201 by 4"),
        (sized(-3.0), "from 1 to 200"),
        ("[".repeat(2_000_000), "more values than any map needs"),
    ] {
        let error = read(text.as_bytes(), Objects::Ignore).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_damage_makes_the_reader_panic() {
    let dice = &mut dice(8);
    let splices =
        ["1e308", "-1e308", "2147483648", "-2147483649", "0.5", "1e-320", "null", "[]", "9", "0"];
    let sound = furnished().to_string();
    let mut imported = 0;
    for objects in [Objects::Ignore, Objects::Low, Objects::Walls].repeat(1000) {
        // Damage at random seldom leaves JSON, so the numbers are attacked by themselves too.
        let mut number = |digit: char| match digit {
            '3' if dice.random_ratio(1, 3) => splices[dice.random_range(0..6)].to_owned(),
            other => other.to_string(),
        };
        let extreme: String = sound.replace("3.0", "3").chars().map(&mut number).collect();
        for bytes in [extreme.into_bytes(), mangled(sound.as_bytes(), &splices, dice)] {
            imported += usize::from(read(&bytes, objects).is_ok());
        }
    }
    assert!(imported > 1000, "only {imported} got as far as the map");
}
