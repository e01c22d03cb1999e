//! How work grows with its input: each case at one size, and at four times that size.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/random.rs"]
mod random;

use coverline::audit::Audit;
use coverline::board::{Board, Piece, Shooter};
use coverline::editor::{Pen, Stroke, Tool};
use coverline::files::MapFile;
use coverline::grid::{Area, Dimensions, Square};
use coverline::map::{Door, Map, Position, Terrain, Zone, ZoneKind};
use coverline::progress::Progress;
use coverline::roster::{Card, Library, SquadList};
use coverline::scene::{Scene, Style};
use coverline::wording::ruling;
use divan::Bencher;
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

/// One click of the brush, its board and its scene, under named zones that each fill 200x200.
#[divan::bench(args = [50, 200], sample_count = 20)]
fn edit_under_many_zones(bencher: Bencher<'_, '_>, zones: usize) {
    let mut position = Position::new(blank(200));
    let all: Area = position.map.dimensions().area();
    let zone = |index| Zone { name: format!("z{index}"), squares: [all].into(), ..Zone::default() };
    position.map.zones = (0..zones).map(zone).collect();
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
