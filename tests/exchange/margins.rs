//! What a print has besides the map: coordinates, title, author, legend, labels and bleed.

use coverline::board::Board;
use coverline::export::{Format, Options, export};
use coverline::grid::{Area, Dimensions, Square};
use coverline::map::{Map, Position, Terrain};
use coverline::scene::Ink;
use resvg::usvg::roxmltree::Document;

use crate::fixtures::{deck, deck_on, from_disk};
use crate::printing::{bytes, light, png};

/// Each text of the SVG, and the square at whose height and middle it stands.
fn texts(position: Position, options: Options) -> Vec<(String, [i32; 2])> {
    let svg = bytes(position, &Options { format: Format::Svg, ..options });
    let svg = String::from_utf8(svg).unwrap();
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|it| it.has_tag_name("text")).map(|it| {
        let square = |name| (it.attribute(name).unwrap().parse::<f32>().unwrap() / 72.0).floor();
        (it.text().unwrap().to_owned(), ["x", "y"].map(|name| square(name) as i32))
    });
    texts.collect()
}

fn words(position: Position, options: Options) -> Vec<String> {
    texts(position, options).into_iter().map(|(text, _)| text).collect()
}

#[test]
fn coordinates_stand_beside_their_columns_and_rows_on_every_side() {
    let position = Position::new(Map::blank(Dimensions::STANDARD));
    let texts = texts(position, Options { coordinates: true, ..Options::default() });
    assert_eq!(texts.len(), 2 * (34 + 22));
    for (name, at) in [("S", [18, -1]), ("AH", [33, 22]), ("10", [-1, 9]), ("22", [34, 21])] {
        assert!(texts.contains(&(name.to_owned(), at)), "{name}");
    }
}

#[test]
fn a_title_stays_text_and_whole_and_within_the_page() {
    let options = Options { title: true, names: false, figures: false, ..Options::default() };
    for title in ["<b>R&D</b> \"Żółć\"", &"Źródło gęślą ".repeat(14), &"W".repeat(200)] {
        let mut position = deck();
        position.map.name = title.to_owned();
        assert_eq!(
            words(position.clone(), options).concat().replace(' ', ""),
            title.replace(' ', "")
        );
        let image = png(position, options);
        let is_blank = |x| (0..image.height() - 1).all(|y| image[(x, y)].0 == light(Ink::Table));
        assert!(is_blank(4) && is_blank(image.width() - 4), "{title}");
    }
}

#[test]
fn letters_that_the_font_lacks_are_named() {
    let warnings = |title: &str, options: Options| {
        let mut position = deck();
        position.map.name = title.to_owned();
        export(&Board::new(position), None, &options, &from_disk).unwrap().warnings
    };
    let (sheets, png) = (Options::default(), Options { format: Format::Png, ..Options::default() });
    assert!(warnings("Baza 基", sheets)[0].to_string().ends_with("基 (U+57FA)"));
    assert_eq!(warnings("Baza 基", Options { title: true, ..png }).len(), 1);
    assert!(warnings("Baza 基", png).is_empty() && warnings("Zażółć", sheets).is_empty());
}

#[test]
fn the_legend_explains_only_what_is_on_the_map() {
    let options = Options { legend: true, names: false, figures: false, ..Options::default() };
    let kinds = |position| -> Vec<String> {
        words(position, options).iter().map(|it| it.split(':').next().unwrap().into()).collect()
    };
    assert_eq!(kinds(deck()).len(), 9);
    let mut map = Map::blank(Dimensions::STANDARD);
    map.terrain[Square::new(0, 0)] = Terrain::Pit;
    assert_eq!(kinds(Position::new(map)), ["Pit"]);
}

#[test]
fn the_legends_samples_lie_on_the_maps_picture() {
    let folder = tempfile::tempdir().unwrap();
    let position = deck_on([0, 200, 200], &folder.path().join("art.png"));
    let image = png(position, Options { legend: true, ..Options::default() });
    let below = image.enumerate_pixels().filter(|&(_, y, it)| y > 180 && it[0] < 9 && it[1] > 190);
    assert!(below.count() > 9 * 50);
}

#[test]
fn a_setup_zone_says_whose_it_is_with_no_name_and_among_figures() {
    assert!(
        words(deck(), Options::default()).starts_with(&["HANGAR".into(), "REBEL SETUP".into()])
    );
    let mut position = deck();
    position.map.zones[0].name.clear();
    position.map.zones[0].squares = [Area::from_name("A1:A3").unwrap()].into();
    let texts = texts(position, Options::default());
    // The Scout stands in the zone's middle, at A2.
    assert_eq!(texts[..2], [("REBEL".to_owned(), [0, 0]), ("SETUP".to_owned(), [0, 0])]);
}

#[test]
fn the_floor_the_walls_and_the_picture_go_on_into_the_bleed() {
    let options = Options { bleed: 10, ..Options::default() };
    // 10 mm are just under 16 of these pixels.
    let image = png(deck(), options);
    assert_eq!(image.dimensions(), (271, 191));
    assert_eq!([image[(156, 2)].0, image[(95, 2)].0], [light(Ink::Floor), light(Ink::Wall)]);
    let folder = tempfile::tempdir().unwrap();
    let image = png(deck_on([0, 0, 200], &folder.path().join("art.png")), options);
    assert!([(2, 2), (268, 188)].into_iter().all(|at| image[at][0] < 10 && image[at][2] > 190));
    assert_eq!(png(deck(), Options { title: true, ..options })[(2, 2)].0, light(Ink::Table));
}

#[test]
fn universal_vtt_has_no_margin_whatever_is_chosen() {
    let plain =
        Options { format: Format::UniversalVtt, pixels_per_square: 8, ..Options::default() };
    assert!(bytes(deck(), &Options { title: true, bleed: 3, ..plain }) == bytes(deck(), &plain));
}
