//! SVG, PNG and PDF.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::Path;

use coverline::board::Board;
use coverline::export::{
    Bounds, Drawing, Format, Look, Options, Paper, Tiling, Underlays, export, preview,
};
use coverline::grid::{Area, Dimensions, Square};
use coverline::map::{Map, Position};
use coverline::scene::{Ink, Layer, Palette, Scene, Shape};
use image::RgbaImage;
use resvg::usvg::roxmltree::Document;

use crate::fixtures::{deck, deck_on, from_disk};

pub fn bytes(position: Position, options: &Options) -> Vec<u8> {
    export(&Board::new(position), None, options, &from_disk).unwrap().bytes
}

pub fn png(position: Position, options: Options) -> RgbaImage {
    let options = Options { format: Format::Png, pixels_per_square: 40, ..options };
    image::load_from_memory(&bytes(position, &options)).unwrap().into_rgba8()
}

pub fn light(ink: Ink) -> [u8; 4] {
    let [red, green, blue] = Palette::Light.colour(ink);
    [red, green, blue, 255]
}

/// The width and height of each page, in millimetres.
pub fn pages(pdf: &[u8]) -> Vec<[f64; 2]> {
    boxes(pdf, "/MediaBox")
}

/// The far corner of each box of that name, in millimetres.
fn boxes(pdf: &[u8], name: &str) -> Vec<[f64; 2]> {
    let text = String::from_utf8_lossy(pdf);
    let boxes = text.split(name).skip(1).map(|rest| {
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
    assert!(exported.warnings[0].to_string().contains("art.png"));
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
    assert!(image.height() > 160 && drawing.svg(40).unwrap().contains(">No line of sight.<"));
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
        for paper in [Paper::A4, Paper::A3, Paper::Letter] {
            let Tiling { page, tiles, .. } = Tiling::new(dimensions.area(), paper).unwrap();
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

#[test]
fn a3_takes_fewer_sheets() {
    let position = Position::new(Map::blank(Dimensions::STANDARD));
    let pdf = bytes(position, &Options { paper: Paper::A3, ..Options::default() });
    assert_eq!(pages(&pdf), [[297.0, 420.0]; 9]);
}

#[test]
fn a_handout_is_one_sheet_turned_as_the_map_is() {
    let options = Options { handout: true, ..Options::default() };
    for (width, height, page) in [(34, 22, [297.0, 210.0]), (22, 34, [210.0, 297.0])] {
        let position = Position::new(Map::blank(Dimensions::new(width, height).unwrap()));
        assert_eq!(pages(&bytes(position, &options)), [page]);
    }
}

#[test]
fn a_poster_with_a_bleed_says_where_to_cut() {
    let pdf = bytes(deck(), &Options { paper: Paper::Poster, bleed: 5, ..Options::default() });
    assert_eq!(pages(&pdf), [[162.4, 111.6]]);
    assert_eq!(boxes(&pdf, "/TrimBox"), [[157.4, 106.6]]);
}

#[test]
fn every_pdf_asks_for_true_size_and_its_objects_are_where_it_says() {
    for (paper, handout) in [(Paper::A4, false), (Paper::A4, true), (Paper::Poster, false)] {
        let mut position = deck();
        position.map.name = "/Type/Catalog startxref".to_owned();
        let pdf = bytes(position, &Options { paper, handout, ..Options::default() });
        let from = |offset: &str| String::from_utf8_lossy(&pdf[offset.parse().unwrap()..]);
        let table = from(from("0").lines().nth_back(1).unwrap());
        assert!(table.starts_with("xref\n0 "));
        let offsets = table.lines().skip(3).take_while(|line| *line != "trailer");
        let objects: Vec<_> = offsets.map(|line| from(&line[..10])).collect();
        assert!((1..).zip(&objects).all(|(number, it)| it.starts_with(&format!("{number} 0 obj"))));
        let root = table.split("/Root ").nth(1).unwrap().split(' ').next().unwrap();
        let catalog = objects[root.parse::<usize>().unwrap() - 1].lines().nth(1).unwrap();
        assert!(catalog.contains("/ViewerPreferences<</PrintScaling/None>>"), "{catalog}");
    }
}

#[test]
fn a_door_on_the_line_between_two_sheets_is_whole_on_one_and_the_sheets_leave_no_gap() {
    /// Half of a door's post, the widest thing to stand on a line.
    const HALF: f32 = 0.12;
    let whole = Dimensions::STANDARD.area();
    let (tiling, edge) = (Tiling::new(whole, Paper::A4).unwrap(), Bounds::from(whole));
    let mut covered = 0.0;
    for &tile in &tiling.tiles {
        let (kept, printed) = (tiling.kept(tile, edge), tiling.printed(tile, edge));
        let lines = Bounds::from(tile).min;
        for axis in [0, 1].into_iter().filter(|&axis| lines[axis] > 0.0) {
            assert!(printed.min[axis] < kept.min[axis] && kept.min[axis] < lines[axis] - HALF);
        }
        assert_eq!(kept.intersection(printed), kept);
        covered += kept.size()[0] * kept.size()[1];
    }
    assert!((covered - 34.0 * 22.0).abs() < 0.01, "{covered}");
}

#[test]
fn the_preview_shows_the_sheets_and_counts_them_as_the_file_has_them() {
    let position = Position::new(Map::blank(Dimensions::new(14, 10).unwrap()));
    let board = Board::new(position.clone());
    let kept = Underlays::default();
    let shown = |options| preview(&board, None, &options, 700, &from_disk, &kept).unwrap();
    let seam = (((7.0 - Tiling::SEAM) * 50.0) as u32, 275);
    let poster = shown(Options { paper: Paper::Poster, ..Options::default() });
    assert_eq!(poster.image[seam].0, light(Ink::Floor));
    assert!(shown(Options::default()).image[seam][0] < 80);
    for (title, sheets) in [(false, 2), (true, 4)] {
        let options = Options { title, ..Options::default() };
        assert!(shown(options).summary.to_string().starts_with(&format!("{sheets} sheets")));
        assert_eq!(pages(&bytes(position.clone(), &options)).len(), sheets + 1);
    }
}

#[test]
fn the_preview_follows_every_option_and_reads_the_picture_once() {
    let folder = tempfile::tempdir().unwrap();
    let board = Board::new(deck_on([0, 0, 200], &folder.path().join("art.png")));
    let (all, kept, reads) = (Options::default(), Underlays::default(), Cell::new(0));
    let read = |path: &Path| {
        reads.set(reads.get() + 1);
        from_disk(path)
    };
    let images = [
        all,
        Options { look: Look::Art, ..all },
        Options { format: Format::Png, ..all },
        Options { format: Format::UniversalVtt, ..all },
        Options { look: Look::LowInk, ..all },
        Options { handout: true, ..all },
        Options { handout: true, paper: Paper::Letter, ..all },
        Options { grid: false, ..all },
        Options { names: false, ..all },
        Options { figures: false, ..all },
        Options { picture: false, ..all },
        Options { coordinates: true, ..all },
        Options { title: true, ..all },
        Options { author: true, ..all },
        Options { legend: true, ..all },
        Options { bleed: 3, ..all },
    ]
    .map(|options| preview(&board, None, &options, 240, &read, &kept).unwrap().image.into_raw());
    assert_eq!(BTreeSet::from_iter(&images).len(), images.len());
    assert_eq!(reads.get(), 1);
}

#[test]
fn a_bevel_in_the_legend_over_a_picture_has_a_diamond_that_can_be_seen() {
    let folder = tempfile::tempdir().unwrap();
    let board = Board::new(deck_on([0, 0, 200], &folder.path().join("art.png")));
    let options = Options { legend: true, ..Options::default() };
    let svg = Drawing::new(&board, None, &options, &from_disk).svg(70).unwrap();
    let svg = Document::parse(&svg).unwrap();
    let polygons = svg.descendants().filter_map(|it| it.attribute("points"));
    let corners =
        polygons.map(|it| it.split([' ', ',']).flat_map(str::parse).collect::<Vec<f32>>());
    // The drawing has 72 units to a square.
    let under_the_map = corners.filter(|it| it.len() == 8 && it[1] > 4.0 * 72.0);
    let widest = under_the_map.map(|it| (it[2] - it[6]) / 72.0).fold(0.0, f32::max);
    assert!((0.15..0.25).contains(&widest), "{widest} of a square");
}

#[test]
fn a_picture_lies_under_outlines_alone_and_a_quiet_grid() {
    let folder = tempfile::tempdir().unwrap();
    for ground in [[20, 20, 20], [230, 230, 230]] {
        let image = png(deck_on(ground, &folder.path().join("art.png")), Options::default());
        let contrast = |at: (u32, u32)| image[at][0].abs_diff(ground[0]);
        // The middles of low objects, a pit, a solid square and difficult terrain.
        assert!(
            [(60, 60), (180, 60), (140, 100), (20, 140)].into_iter().all(|at| contrast(at) < 4)
        );
        assert!((5..60).contains(&contrast((120, 20))), "{ground:?}: {}", contrast((120, 20)));
        assert!(image[(80, 20)][0].abs_diff(image[(80, 20)][1]) > 100, "the wall is drawn");
    }
}

#[test]
fn with_no_figures_no_door_stands_open_for_one() {
    let mut position = deck();
    position.figures[0].at = Square::from_name("C2").unwrap();
    let door = |options: Options, overlay: Option<&Scene>| {
        let drawing = Drawing::new(&Board::new(position.clone()), overlay, &options, &from_disk);
        drawing.image(40).unwrap()[(77, 60)].0 == light(Ink::Door)
    };
    let bare = Options { figures: false, ..Options::default() };
    assert!(!door(Options::default(), None));
    assert!(door(bare, None) && door(bare, Some(&Scene::default())));
}
