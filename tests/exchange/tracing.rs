//! Tracing simulated photos.

use std::collections::HashSet;

use coverline::files::MapFile;
use coverline::grid::{Area, Dimensions, Edge, Square};
use coverline::import::Photo;
use coverline::import::trace::{Cause, Ink, Legend, Meaning, Place, Proposal, trace};
use coverline::import::uvtt::sight_blockers;
use coverline::map::{Map, Picture, Terrain};
use coverline::text::Message;
use image::{ImageFormat, RgbImage};
use rand::Rng;

use crate::camera::{compressed, folded, photograph};
use crate::fixtures::{dice, encoded};
use crate::poster::{Art, DOTS, Outlines, Press, bar, fill, random_map, rule};

#[derive(Debug, PartialEq, Eq, Hash)]
enum Fact {
    Wall(Edge),
    Door(Edge),
    Terrain(Square, Terrain),
}

/// A solid block counts as its outline.
fn facts(map: &Map) -> HashSet<Fact> {
    let marked =
        map.terrain.iter().filter(|(_, it)| !matches!(it, Terrain::Floor | Terrain::Solid));
    let terrain = marked.map(|(square, &terrain)| Fact::Terrain(square, terrain));
    let walls = sight_blockers(map).into_iter().map(Fact::Wall);
    walls.chain(map.door_edges().iter().map(Fact::Door)).chain(terrain).collect()
}

/// What is on one map and not on the other, each with whether it is true.
fn mistakes(traced: &Map, truth: &Map) -> Vec<String> {
    let (traced, truth) = (facts(traced), facts(truth));
    let word =
        |fact| format!("{} {fact:?}", if truth.contains(fact) { "missed" } else { "made up" });
    traced.symmetric_difference(&truth).map(word).collect()
}

pub fn f1(traced: &Map, truth: &Map) -> f64 {
    let (traced, truth) = (facts(traced), facts(truth));
    2.0 * traced.intersection(&truth).count() as f64 / (traced.len() + truth.len()) as f64
}

fn propose(
    file: &[u8],
    pixels: Option<[[i32; 2]; 4]>,
    size: Dimensions,
    legend: &Legend,
) -> Result<Proposal, Message> {
    let picture = Picture { path: "photo".into(), pixels, corners: size.area().vertices() };
    trace(&Photo::decode(file)?, &picture, size, legend)
}

fn scanned(sheet: &RgbImage, truth: &Map, legend: &Legend) -> Proposal {
    propose(&encoded(sheet, ImageFormat::Png), None, truth.dimensions(), legend).unwrap()
}

fn drawn(proposal: &Proposal, truth: &Map, solid: &[Square]) -> Map {
    let mut map = Map::blank(truth.dimensions());
    proposal.draw_on(&mut map, solid);
    map
}

/// A room with a door, a block, an area of each terrain, and floor inside a ring of low objects.
fn yard() -> Map {
    let text = r###"
        format = 1
        terrain = ["..........", ".LLL...##.", ".L.L...#..", ".LLL......", "......DDD.", ".PP...DDD.", "......DDD.", ".........."]
        walls = [[[5, 0], [5, 3]], [[5, 4], [5, 8]]]
        doors = [{ from = [5, 3], to = [5, 4] }]
    "###;
    MapFile::parse(text).unwrap().position.map
}

#[test]
fn simulated_photos_reach_an_f1_of_95_in_100() {
    for seed in 0..12 {
        let dice = &mut dice(seed);
        let truth = random_map(Dimensions::new(16, 11).unwrap(), dice);
        let press = Press::random(dice);
        let photo = photograph(&press.print(&truth, dice), dice);
        let proposal =
            propose(&photo.jpeg, Some(photo.corners), truth.dimensions(), &Legend::default())
                .unwrap();
        let score = f1(&drawn(&proposal, &truth, &proposal.sealed()), &truth);
        println!("seed {seed}: F1 {score:.3}, {} doubts", proposal.doubts.len());
        assert!(score >= 0.95, "seed {seed}: F1 {score:.3} with {press:?}");
    }
}

#[test]
fn thin_split_and_unusual_inks_on_any_art_reach_it_too() {
    for seed in 100..112 {
        let dice = &mut dice(seed);
        let truth = random_map(Dimensions::new(14, 10).unwrap(), dice);
        let press = Press::published(dice);
        let file = compressed(&press.print(&truth, dice));
        let proposal = propose(&file, None, truth.dimensions(), &Legend::default()).unwrap();
        let map = drawn(&proposal, &truth, &proposal.sealed());
        let score = f1(&map, &truth);
        println!("seed {seed}: F1 {score:.3}, {} doubts", proposal.doubts.len());
        assert!(score >= 0.95, "seed {seed}, {press:?}: {:?}", mistakes(&map, &truth));
    }
}

#[test]
fn a_fold_that_moves_the_grid_by_a_fifth_of_a_square_is_followed() {
    for seed in 200..204 {
        let dice = &mut dice(seed);
        let truth = random_map(Dimensions::new(16, 11).unwrap(), dice);
        let photo = photograph(&folded(&Press::random(dice).print(&truth, dice)), dice);
        let proposal =
            propose(&photo.jpeg, Some(photo.corners), truth.dimensions(), &Legend::default())
                .unwrap();
        let map = drawn(&proposal, &truth, &proposal.sealed());
        println!("seed {seed}: F1 {:.3}", f1(&map, &truth));
        assert!(f1(&map, &truth) >= 0.95, "seed {seed}: {:?}", mistakes(&map, &truth));
    }
}

#[test]
fn an_outline_may_ring_each_square_or_a_whole_area() {
    for (outlines, inset) in [
        (Outlines::RoundEachSquare, 3),
        (Outlines::RoundEachArea, 3),
        (Outlines::RoundEachArea, -1),
    ] {
        let (truth, dice) = (yard(), &mut dice(1));
        let sheet = Press { outlines, inset, ..Press::random(dice) }.print(&truth, dice);
        let proposal = scanned(&sheet, &truth, &Legend::default());
        let map = drawn(&proposal, &truth, &proposal.sealed());
        assert!(map.terrain == truth.terrain, "{outlines:?} {inset}: {:?}", mistakes(&map, &truth));
    }
}

#[test]
fn a_sealed_area_that_is_not_filled_keeps_its_walls() {
    let (truth, dice) = (yard(), &mut dice(2));
    let proposal = scanned(&Press::random(dice).print(&truth, dice), &truth, &Legend::default());
    assert_eq!(proposal.sealed(), ["H2", "I2", "H3"].map(|name| Square::from_name(name).unwrap()));
    let hollow = drawn(&proposal, &truth, &[]);
    assert!(hollow.terrain.iter().all(|(_, &terrain)| terrain != Terrain::Solid));
    assert_eq!(mistakes(&hollow, &truth), [""; 0]);
}

#[test]
fn the_eyedropper_teaches_a_new_colour_and_a_new_meaning() {
    let (truth, dice) = (yard(), &mut dice(3));
    let usual = Press::random(dice);
    let violet = [110, 30, 235];
    let sheet = Press { wall: violet, pit: usual.difficult, difficult: usual.pit, ..usual }
        .print(&truth, dice);
    let mut legend = Legend::default();
    assert!(f1(&drawn(&scanned(&sheet, &truth, &legend), &truth, &[]), &truth) < 0.7);
    legend.inks[0] = Ink::picked(violet, Meaning::Wall);
    legend.inks[4].meaning = Meaning::Terrain(Terrain::Pit);
    legend.inks[5].meaning = Meaning::Terrain(Terrain::Difficult);
    assert_eq!(mistakes(&drawn(&scanned(&sheet, &truth, &legend), &truth, &[]), &truth), [""; 0]);
}

/// A scan of grey floor with one wall down it, which is worn thin beside `E3`.
pub fn worn_wall() -> RgbImage {
    let mut sheet = RgbImage::from_pixel(8 * DOTS as u32, 6 * DOTS as u32, [120, 120, 120].into());
    fill(&mut sheet, [4 * DOTS - 2, 0, 4 * DOTS + 2, 6 * DOTS], [230, 30, 160]);
    fill(&mut sheet, [4 * DOTS - 2, 2 * DOTS, 4 * DOTS + 2, 3 * DOTS], [158, 89, 134]);
    sheet
}

#[test]
fn a_worn_wall_is_flagged() {
    let blank = Map::blank(Dimensions::new(8, 6).unwrap());
    let proposal = scanned(&worn_wall(), &blank, &Legend::default());
    assert_eq!(drawn(&proposal, &blank, &[]).walls.iter().count(), 6);
    let doubts = proposal.doubts;
    let places: Vec<Place> = doubts.iter().map(|doubt| doubt.place).collect();
    assert_eq!(places, [Place::Edge(Edge::left_of(Square::new(4, 2)))]);
    let question = doubts[0].reason(blank.dimensions()).message.to_string();
    assert_eq!(question, "Is there a wall between D3 and E3? The line is faint.");
}

const RED: [u8; 3] = [225, 35, 40];
const BLUE: [u8; 3] = [60, 170, 230];

/// A scan of 8 by 6 grey squares, with thin lines on some edges.
fn sketch(lines: impl IntoIterator<Item = (Edge, [u8; 3])>) -> Proposal {
    let mut sheet = RgbImage::from_pixel(8 * DOTS as u32, 6 * DOTS as u32, [90, 90, 90].into());
    rule(&mut sheet);
    for (edge, ink) in lines {
        bar(&mut sheet, edge, 2, ink);
    }
    scanned(&sheet, &Map::blank(Dimensions::new(8, 6).unwrap()), &Legend::default())
}

fn outline(area: &str, ink: [u8; 3]) -> impl Iterator<Item = (Edge, [u8; 3])> {
    Area::from_name(area).unwrap().outline().map(move |edge| (edge, ink))
}

fn causes(proposal: &Proposal) -> Vec<(Place, Cause)> {
    proposal.doubts.iter().map(|doubt| (doubt.place, doubt.cause)).collect()
}

#[test]
fn a_gap_in_a_wall_and_a_room_that_does_not_close_are_doubts_after_a_faint_line() {
    let upright = |y| Edge::left_of(Square::new(6, y));
    let (gap, worn, open_side) = (upright(1), upright(4), Edge::left_of(Square::new(1, 2)));
    let wall = (0..6).map(upright).filter(|&edge| edge != gap);
    let wall = wall.map(|edge| (edge, if edge == worn { [134, 73, 74] } else { RED }));
    let room = outline("B3:C3", RED).filter(|&(edge, _)| edge != open_side);
    let expected = [(worn, Cause::Faint), (open_side, Cause::Unclosed), (gap, Cause::Gap)];
    let expected = expected.map(|(edge, cause)| (Place::Edge(edge), cause));
    assert_eq!(causes(&sketch(wall.chain(room))), expected);
}

#[test]
fn an_ink_between_two_meanings_is_a_doubt() {
    let (amber, green) = ([245, 180, 35], [70, 190, 65]);
    let lines = outline("B2", amber).chain(outline("E2:F3", green)).chain(outline("B4:C5", RED));
    let doubts = causes(&sketch(lines));
    assert!(
        matches!(doubts[..], [(Place::Square(Square { x: 1, y: 1 }), Cause::Ink(_))]),
        "{doubts:?}"
    );
}

#[test]
fn every_green_from_lime_to_emerald_is_low_objects() {
    for green in [[170, 215, 50], [141, 198, 63], [60, 180, 75], [0, 166, 100]] {
        let proposal = sketch(outline("C3:D3", green).chain(outline("F5", [240, 220, 50])));
        let at = |name| proposal.meaning_at(Place::Square(Square::from_name(name).unwrap()));
        let expected = [Terrain::LowObjects, Terrain::Difficult].map(Meaning::Terrain);
        assert_eq!([at("C3"), at("F5")], expected, "{green:?}");
    }
}

#[test]
fn a_hairline_on_a_white_ground_is_a_wall() {
    let mut sheet = RgbImage::from_pixel(8 * DOTS as u32, 6 * DOTS as u32, [70, 70, 70].into());
    fill(&mut sheet, [4 * DOTS - 6, DOTS, 4 * DOTS + 6, 5 * DOTS], [255; 3]);
    for x in [DOTS, 4 * DOTS] {
        fill(&mut sheet, [x, DOTS, x + 2, 5 * DOTS], RED);
    }
    let blank = Map::blank(Dimensions::new(8, 6).unwrap());
    let map = drawn(&scanned(&sheet, &blank, &Legend::default()), &blank, &[]);
    assert_eq!(map.walls.iter().count(), 8);
}

#[test]
fn blue_is_a_door_in_a_wall_and_not_round_a_pool() {
    let door = Edge::left_of(Square::new(6, 2));
    let wall = (0..6).map(|y| Edge::left_of(Square::new(6, y)));
    let wall = wall.map(|edge| (edge, if edge == door { BLUE } else { RED }));
    let blank = Map::blank(Dimensions::new(8, 6).unwrap());
    let map = drawn(&sketch(wall.chain(outline("B2:C4", BLUE))), &blank, &[]);
    assert_eq!(map.door_edges().iter().collect::<Vec<_>>(), [door]);
}

#[test]
fn icy_art_has_no_doors() {
    let blank = Map::blank(Dimensions::new(12, 9).unwrap());
    for seed in 300..303 {
        let dice = &mut dice(seed);
        let sheet = Press { art: Art::Icy, ..Press::random(dice) }.print(&blank, dice);
        assert_eq!(drawn(&scanned(&sheet, &blank, &Legend::default()), &blank, &[]).doors, []);
    }
}

#[test]
fn a_picked_grey_or_a_picked_colour_of_the_art_is_matched_as_a_whole() {
    let (black, rust) = ([15, 15, 15], [150, 30, 30]);
    let mut sheet = RgbImage::from_pixel(4 * DOTS as u32, 3 * DOTS as u32, [150; 3].into());
    let edges = [1, 2, 3].map(|x| Edge::left_of(Square::new(x, 1)));
    for (edge, ink) in edges.into_iter().zip([black, rust, RED]) {
        bar(&mut sheet, edge, 3, ink);
    }
    let (blank, mut legend) = (Map::blank(Dimensions::new(4, 3).unwrap()), Legend::default());
    let walls = |legend: &Legend| {
        let map = drawn(&scanned(&sheet, &blank, legend), &blank, &[]);
        edges.map(|edge| map.walls.contains(edge))
    };
    assert_eq!(walls(&legend), [false, true, true]);
    legend.inks.extend([Ink::picked(black, Meaning::Wall), Ink::picked(rust, Meaning::Nothing)]);
    assert_eq!(walls(&legend), [true, false, true]);
}

#[test]
fn art_alone_is_mistaken_for_under_two_edges_in_100() {
    let (blank, dice) = (Map::blank(Dimensions::new(12, 9).unwrap()), &mut dice(4));
    let proposal = scanned(&Press::random(dice).print(&blank, dice), &blank, &Legend::default());
    let mistakes = mistakes(&drawn(&proposal, &blank, &[]), &blank);
    assert!(mistakes.len() * 50 < blank.dimensions().area().inner_edges().count(), "{mistakes:?}");
}

#[test]
fn corners_that_no_photo_has_are_refused() {
    let file = encoded(&RgbImage::new(400, 300), ImageFormat::Png);
    for (corners, id) in [
        ([[0, 0], [400, 300], [400, 0], [0, 300]], "picture-corners-crossed"),
        ([[0, 0], [0, 300], [400, 300], [400, 0]], "picture-corners-crossed"),
        ([[0, 0], [400, 0], [50, 50], [0, 300]], "picture-corners-crossed"),
        ([[9, 9]; 4], "picture-corners-crossed"),
        ([[0, 0], [4000, 0], [400, 300], [0, 300]], "trace-corner-off"),
        ([[0, 0], [20, 0], [20, 15], [0, 15]], "trace-too-coarse"),
    ] {
        let size = Dimensions::new(4, 3).unwrap();
        assert_eq!(propose(&file, Some(corners), size, &Legend::default()).unwrap_err().id(), id);
    }
}

#[test]
fn no_corners_size_or_legend_makes_the_tracer_panic() {
    let dice = &mut dice(5);
    let file = encoded(
        &RgbImage::from_fn(90, 90, |_, _| dice.random::<[u8; 3]>().into()),
        ImageFormat::Png,
    );
    let mut traced = 0;
    for _ in 0..60 {
        let corners = [[0, 0], [90, 0], [90, 90], [0, 90]]
            .map(|it| it.map(|at| at + dice.random_range(-25..25)));
        let size = Dimensions::new(dice.random_range(1..5), dice.random_range(1..5)).unwrap();
        let count = dice.random_range(0..4);
        let inks =
            (0..count).map(|_| Ink::picked(dice.random(), Meaning::ALL[dice.random_range(0..6)]));
        traced += usize::from(
            propose(&file, Some(corners), size, &Legend { inks: inks.collect() }).is_ok(),
        );
    }
    assert!(traced > 20, "only {traced} got as far as the tracer");
}
