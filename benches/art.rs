//! Painting the built-in maps' skins: after a stroke in the editor, and as a poster at 300 dpi.

use coverline::art::Tiles;
use coverline::board::Board;
use coverline::export::{Format, Look, Options, Paper, export};
use coverline::files::BuiltIn;
use coverline::grid::{Area, Edge};
use coverline::map::{Map, Position, Skin, Terrain};
use coverline::platform::Memory;
use coverline::storage::picture_reader;
use divan::Bencher;

/// Pixels to a square when a 34x22 map fills a window of 1920x1080.
const DETAIL: u32 = 48;

fn main() {
    divan::main();
}

fn map_in(skin: Skin) -> Map {
    let mut maps = BuiltIn::battlefields().map(|it| it.load().position.map);
    let suits = |map: &Map| map.art.as_ref().unwrap().skin == skin;
    maps.find(suits).unwrap()
}

/// The time from `stroke` until no tile is out of date. Many tiles come as drafts at first.
fn repaint(bencher: Bencher, skin: Skin, stroke: fn(&mut Map)) {
    let mut after = map_in(skin);
    let (before, all) = (after.clone(), after.dimensions().area());
    stroke(&mut after);
    let painted = || {
        let mut tiles = Tiles::default();
        while !tiles.repaint(&before, all, DETAIL).is_last {}
        tiles
    };
    bencher.with_inputs(painted).bench_local_refs(|tiles| tiles.repaint(&after, all, DETAIL));
}

#[divan::bench(args = Skin::ALL, sample_count = 5, sample_size = 1)]
fn a_dab_of_terrain(bencher: Bencher, skin: Skin) {
    repaint(bencher, skin, |map| {
        for square in Area::from_name("H9:J9").unwrap().squares() {
            map.terrain[square] = Terrain::Difficult;
        }
    });
}

#[divan::bench(args = Skin::ALL, sample_count = 5, sample_size = 1)]
fn a_room_as_large_as_the_map(bencher: Bencher, skin: Skin) {
    repaint(bencher, skin, |map| {
        let doors = map.door_edges();
        let outline = map.dimensions().area().grown(-3).outline();
        map.walls.extend(outline.filter(|&edge: &Edge| !doors.contains(edge)));
    });
}

fn poster(bencher: Bencher, skin: Skin, format: Format) {
    let (board, computer) = (Board::new(Position::new(map_in(skin))), Memory::default());
    let (look, paper) = (Look::Art, Paper::Poster);
    let options = Options { format, look, paper, pixels_per_square: 300, ..Options::default() };
    bencher.bench_local(|| export(&board, None, &options, &picture_reader(&computer)).unwrap());
}

#[divan::bench(args = Skin::ALL, sample_count = 1)]
fn a_poster_as_pdf(bencher: Bencher, skin: Skin) {
    poster(bencher, skin, Format::Pdf);
}

#[divan::bench(args = Skin::ALL, sample_count = 1)]
fn a_poster_as_png(bencher: Bencher, skin: Skin) {
    poster(bencher, skin, Format::Png);
}
