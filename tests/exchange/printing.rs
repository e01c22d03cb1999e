//! SVG, PNG and PDF.

use std::collections::BTreeSet;

use coverline::board::Board;
use coverline::export::{Drawing, Format, Look, Options, Paper, Tiling, export};
use coverline::grid::{Area, Dimensions, Square};
use coverline::map::{Map, Position};
use coverline::scene::{Ink, Layer, Palette, Scene, Shape};
use image::RgbaImage;
use resvg::usvg::roxmltree::Document;

use crate::fixtures::{deck, deck_on, from_disk};

fn bytes(position: Position, options: &Options) -> Vec<u8> {
    export(&Board::new(position), None, options, &from_disk).unwrap().bytes
}

fn png(position: Position, options: Options) -> RgbaImage {
    let options = Options { format: Format::Png, pixels_per_square: 40, ..options };
    image::load_from_memory(&bytes(position, &options)).unwrap().into_rgba8()
}

fn light(ink: Ink) -> [u8; 4] {
    let [red, green, blue] = Palette::Light.colour(ink);
    [red, green, blue, 255]
}

/// The width and height of each page, in millimetres.
fn pages(pdf: &[u8]) -> Vec<[f64; 2]> {
    let text = String::from_utf8_lossy(pdf);
    let boxes = text.split("/MediaBox").skip(1).map(|rest| {
        let numbers = rest[..rest.find(']').unwrap()].split([' ', '[']);
        let points: Vec<f64> = numbers.filter_map(|number| number.parse().ok()).collect();
        [points[2], points[3]].map(|side| (side / 72.0 * 25.4 * 100.0).round() / 100.0)
    });
    boxes.collect()
}

#[test]
fn a_png_has_the_chosen_size_and_the_scenes_colours() {
    let image = png(deck(), Options::default());
    assert_eq!(image.dimensions(), (240, 160));
    assert_eq!(image[(80, 20)].0, light(Ink::Wall));
    assert_eq!(image[(80, 90)].0, light(Ink::Door));
    assert_eq!(image[(140, 20)].0, light(Ink::Floor));
}

#[test]
fn each_part_can_be_left_out() {
    let (all, whole) = (Options::default(), png(deck(), Options::default()));
    for (options, square) in [
        (Options { grid: false, ..all }, "D1"),
        (Options { names: false, ..all }, "A1"),
        (Options { figures: false, ..all }, "F4"),
    ] {
        let (image, at) = (png(deck(), options), Square::from_name(square).unwrap());
        let mut pixels = Area::new(Square::new(at.x * 40, at.y * 40), 40, 40).squares();
        assert!(
            pixels.any(|it| image[(it.x as u32, it.y as u32)] != whole[(it.x as u32, it.y as u32)]),
            "{options:?}"
        );
    }
}

#[test]
fn names_are_really_drawn() {
    let mut nameless = deck();
    nameless.map.zones[0].name.clear();
    assert!(png(nameless, Options::default()) != png(deck(), Options::default()));
}

#[test]
fn a_layer_of_outlines_is_clear_between_them() {
    let image = png(deck(), Options { look: Look::Outlines, ..Options::default() });
    assert_eq!(image[(140, 20)][3], 0);
    assert_eq!(image[(80, 20)].0, light(Ink::Wall));
}

#[test]
fn the_picture_lies_under_the_map_until_it_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("art.png");
    let position = deck_on([0, 0, 200], &path);
    let [red, _, blue, _] = png(position.clone(), Options::default())[(140, 20)].0;
    assert!(red < 10 && blue > 190);
    assert_eq!(
        png(position.clone(), Options { picture: false, ..Options::default() })[(140, 20)].0,
        light(Ink::Floor)
    );
    std::fs::remove_file(&path).unwrap();
    let exported = export(&Board::new(position), None, &Options::default(), &from_disk).unwrap();
    assert!(exported.warning.unwrap().to_string().contains("art.png"));
}

#[test]
fn a_ruling_is_drawn_over_the_map_with_its_words_below() {
    let mut overlay = Scene::default();
    overlay.add(Layer::Marks, Shape::area(Square::new(3, 0).into(), 0.0, Ink::Bad));
    let drawing =
        Drawing::new(&Board::new(deck()), Some(&overlay), &Options::default(), &from_disk);
    let drawing = drawing.captioned(&["No line of sight.".to_owned()]);
    let image = drawing.image(40).unwrap();
    assert_eq!(image[(140, 20)].0, light(Ink::Bad));
    assert!(image.height() > 160 && drawing.svg(40).contains(">No line of sight.<"));
}

#[test]
fn names_stay_text_in_an_svg() {
    let name = r#"</TEXT><SCRIPT>R&D "Ł" 'X'"#;
    let mut position = deck();
    position.map.name = format!("{name}\u{1}\u{FFFF}");
    position.map.zones[0].name = name.to_owned();
    let svg = bytes(position, &Options { format: Format::Svg, ..Options::default() });
    let svg = String::from_utf8(svg).unwrap();
    let document = Document::parse(&svg).unwrap();
    let holders = document
        .descendants()
        .filter(|it| it.is_element() && it.text().is_some_and(|it| it.trim() == name));
    assert_eq!(holders.map(|it| it.tag_name().name()).collect::<Vec<_>>(), ["title", "text"]);
}

#[test]
fn a_poster_page_is_an_inch_a_square_in_vectors_with_its_fonts() {
    let pdf = bytes(deck(), &Options { paper: Paper::Poster, ..Options::default() });
    assert_eq!(pages(&pdf), [[152.4, 101.6]]);
    let text = String::from_utf8_lossy(&pdf).replace(' ', "");
    assert!(text.contains("/FontFile") && !text.contains("/Subtype/Image"));
}

#[test]
fn a_standard_map_is_a_plan_and_fifteen_sheets() {
    for (paper, size) in [(Paper::A4, [210.0, 297.0]), (Paper::Letter, [215.9, 279.4])] {
        let position = Position::new(Map::blank(Dimensions::STANDARD));
        assert_eq!(pages(&bytes(position, &Options { paper, ..Options::default() })), [size; 16]);
    }
}

#[test]
fn tiles_hold_every_square_once_and_fit_their_sheets() {
    for (width, height) in [(1, 1), (7, 10), (8, 11), (34, 22), (22, 34), (200, 3), (65, 81)] {
        let dimensions = Dimensions::new(width, height).unwrap();
        for paper in [Paper::A4, Paper::Letter] {
            let Tiling { page, tiles } = Tiling::new(dimensions, paper).unwrap();
            let squares: Vec<Square> = tiles.iter().flat_map(|tile| tile.squares()).collect();
            assert_eq!(squares.len(), dimensions.count());
            assert_eq!(BTreeSet::from_iter(squares), dimensions.squares().collect());
            for (axis, side) in tiles.iter().flat_map(|it| [(0, it.width()), (1, it.height())]) {
                assert!(Tiling::ORIGIN[axis] + side as f32 + Tiling::OVERLAP <= page[axis] - 0.25);
            }
        }
    }
}

#[test]
fn an_image_over_the_limit_is_refused() {
    let board = Board::new(Position::new(Map::blank(Dimensions::STANDARD)));
    let options = Options { format: Format::Png, pixels_per_square: 600, ..Options::default() };
    assert_eq!(export(&board, None, &options, &from_disk).err().unwrap().id(), "export-too-large");
}
