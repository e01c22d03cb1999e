//! How work grows with its input: each case at one size, and at four times that size.

#[path = "../tests/common/harness.rs"]
mod harness;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/random.rs"]
mod random;

use coverline::audit::{Audit, Mistake};
use coverline::board::{Board, Piece, Shooter};
use coverline::editor::{Pen, Stroke, Tool};
use coverline::files::{BuiltIn, MapFile};
use coverline::grid::{Area, Dimensions, Square};
use coverline::map::{Door, Map, Position, Terrain, Zone, ZoneKind};
use coverline::platform::Memory;
use coverline::progress::Progress;
use coverline::roster::{Card, Library, Squad, SquadList};
use coverline::scene::{Scene, Style};
use coverline::window::{App, Launch};
use coverline::wording::ruling;
use divan::Bencher;
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use rand::Rng;

fn main() {
    divan::main();
}

/// Twice the side is four times the squares.
const SIDES: [i32; 2] = [100, 200];

fn blank(side: i32) -> Map {
    Map::blank(Dimensions::new(side, side).unwrap())
}

fn with_a_door_on_every_edge(side: i32) -> Position {
    let mut map = blank(side);
    map.doors = map.dimensions().area().inner_edges().map(|edge| Door::new(edge.into())).collect();
    Position::new(map)
}

fn audit(bencher: Bencher<'_, '_>, position: &Position) {
    bencher.bench(|| Progress::unwatched(|progress| Audit::new(position, progress)));
}

/// An open map with scattered low objects, whose centre is a fifth as wide and as high.
#[divan::bench(args = SIDES, sample_count = 3)]
fn audit_with_a_big_centre(bencher: Bencher<'_, '_>, side: i32) {
    let (mut map, dice) = (blank(side), &mut random::dice(1));
    for _ in 0..side * side / 50 {
        let at = random::square(dice, map.dimensions());
        map.terrain[at] = Terrain::LowObjects;
    }
    let squares = [map.dimensions().area().grown(-2 * side / 5)].into();
    map.zones.push(Zone { kind: ZoneKind::Centre, squares, ..Zone::default() });
    audit(bencher, &Position::new(map));
}

#[divan::bench(args = SIDES, sample_count = 1)]
fn audit_with_a_door_on_every_edge(bencher: Bencher<'_, '_>, side: i32) {
    audit(bencher, &with_a_door_on_every_edge(side));
}

/// From the position to the words, between opposite corners.
#[divan::bench(args = SIDES, sample_count = 10)]
fn check_with_a_door_on_every_edge(bencher: Bencher<'_, '_>, side: i32) {
    let position = with_a_door_on_every_edge(side);
    let [from, to] = [0, side - 1].map(|at| Piece::bare(Square::new(at, at)));
    bencher.bench(|| {
        let board = Board::new(position.clone());
        ruling::shot(&board, &Shooter::new(&board, from).shoot(to)).to_string()
    });
}

#[divan::bench(args = SIDES, sample_count = 3)]
fn save_and_open_with_a_door_on_every_edge(bencher: Bencher<'_, '_>, side: i32) {
    let position = with_a_door_on_every_edge(side);
    bencher.bench(|| MapFile::parse(&MapFile::text(&position, &Default::default(), None)).unwrap());
}

/// A corridor across a map of one-square rooms, and the findings that follow it.
#[divan::bench(args = SIDES, sample_count = 10)]
fn corridor_and_findings_with_a_door_on_every_edge(bencher: Bencher<'_, '_>, side: i32) {
    let position = with_a_door_on_every_edge(side);
    let mut stroke = Stroke::begin(Pen { tool: Tool::Corridor, ..Pen::default() }, false, [2.0; 2]);
    stroke.go_on([side as f32 - 2.0; 2]);
    bencher.bench(|| Mistake::find_all(&stroke.apply(&position).position));
}

/// Named zones that each fill 200x200.
fn under_zones(zones: usize) -> Position {
    let mut position = Position::new(blank(200));
    let all: Area = position.map.dimensions().area();
    let zone = |index| Zone { name: format!("z{index}"), squares: [all].into(), ..Zone::default() };
    position.map.zones = (0..zones).map(zone).collect();
    position
}

/// One click of the brush, its board and its scene.
#[divan::bench(args = [50, 200], sample_count = 20)]
fn edit_under_many_zones(bencher: Bencher<'_, '_>, zones: usize) {
    let position = under_zones(zones);
    let pen = Pen { tool: Tool::Paint(Terrain::Pit), ..Pen::default() };
    bencher.bench(|| {
        let edit = Stroke::begin(pen, false, [50.5, 50.5]).apply(&position);
        assert!(edit.position != position);
        Scene::of(&Board::new(edit.position), &Style::default())
    });
}

/// 200 unknown names against this many cards, all of 60 letters.
#[divan::bench(args = [1250, 5000], sample_count = 3)]
fn squad_of_unknown_names(bencher: Bencher<'_, '_>, cards: usize) {
    let dice = &mut random::dice(1);
    let mut name = || -> String { (0..60).map(|_| dice.random_range('a'..='z')).collect() };
    let card = |_| Card { name: name(), faction: "Rebel".into(), ..Card::default() };
    let library = Library { cards: (0..cards).map(card).collect() };
    let list: String = (0..200).map(|_| format!("5 {}\n", name())).collect();
    bencher.bench(|| SquadList::parse(&list, &library).unwrap().problems());
}

fn window_on(computer: &Memory, position: &Position) -> egui_kittest::Harness<'static, App> {
    computer.put("map.toml", MapFile::text(position, &Default::default(), None));
    harness::start(computer.clone(), harness::opening("map.toml"))
}

/// The window's frame that takes a click in the editor. The autosave is not on its thread.
#[divan::bench(args = [50, 200], sample_count = 20, sample_size = 1)]
fn frame_of_a_click_under_many_zones(bencher: Bencher<'_, '_>, zones: usize) {
    let computer = Memory::default();
    let mut window = window_on(&computer, &under_zones(zones));
    window.key_press_modifiers(Modifiers::COMMAND, Key::Num2);
    window.key_press(Key::P);
    window.run();
    computer.hold_work();
    let mut column = 0;
    bencher.bench_local(|| {
        column += 3;
        let pos = window.state().locate_square(Square::new(column, 50));
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let click =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        window.input_mut().events.extend(click);
        window.step();
        assert_eq!(
            window.state().document().position().map.terrain[Square::new(column, 50)],
            Terrain::Pit
        );
    });
}

/// The window's frame that takes a letter of a squad's name, with 50 figures and with 200.
#[divan::bench(args = SIDES, sample_count = 20, sample_size = 1)]
fn frame_of_a_letter_in_a_squads_name(bencher: Bencher<'_, '_>, side: i32) {
    let computer = Memory::default();
    let cards =
        Library::starter().cards.into_iter().cycle().take((side * side / 200) as usize).collect();
    computer.put("/data/squad-rebel.toml", Squad { name: String::new(), cards }.to_toml());
    let mut window = window_on(&computer, &Position::new(blank(side)));
    for label in ["Game", "Edit the Rebel squad"] {
        window.get_by_label(label).click();
        window.run();
    }
    window.get_by_role_and_label(egui::Role::TextInput, "Squad name").focus();
    window.run();
    computer.hold_work();
    bencher.bench_local(|| {
        window.input_mut().events.push(Event::Text("a".into()));
        window.step();
    });
    window.step();
    assert!(window.query_all_by_label_contains("aaaa").next().is_some());
}

/// A frame of the open library, with this many maps in an added folder.
#[divan::bench(args = [50, 200], sample_count = 20, sample_size = 1)]
fn frame_of_the_library(bencher: Bencher<'_, '_>, maps: usize) {
    let computer = Memory::default();
    for number in 0..maps {
        computer.put(format!("/club/{number}.toml"), BuiltIn::STATION.source);
    }
    computer.put("/preferences/preferences.toml", "folders = ['/club']");
    let mut window = harness::start(computer, Launch::default());
    window.get_by_label("Maps").click();
    window.run();
    assert!(window.query_all_by_label_contains("Open the map").count() >= 15);
    bencher.bench_local(|| window.step());
}
