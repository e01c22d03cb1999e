//! Reading and writing map files.

use coverline::files::{BuiltIn, MapFile};
use coverline::grid::Square;
use coverline::map::{DoorState, Size, Terrain, Traits};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::random;

const SAMPLE: &str = include_str!("../formats/map-1.toml");

fn text(file: &MapFile) -> String {
    MapFile::text(&file.position, &file.margins, None)
}

fn complaint(source: &str) -> String {
    MapFile::parse(source).unwrap_err().to_string()
}

#[test]
fn format_1_opens_whole_and_saves_as_it_was() {
    let file = MapFile::parse(SAMPLE).unwrap();
    let (map, scout) = (&file.position.map, &file.position.figures[0]);
    assert_eq!((map.name.as_str(), map.terrain[Square::new(4, 1)]), ("Pokład \"B\"", Terrain::Pit));
    assert_eq!(
        (map.doors[0].open_now, map.doors[1].state, map.zones[0].squares.len()),
        (Some(false), DoorState::Closed, 4)
    );
    assert_eq!((scout.size, Traits::of(&scout.abilities).speed), (Size::Large, 8));
    assert_eq!(file.warnings, []);
    assert_eq!(text(&file), SAMPLE);
}

#[test]
fn the_built_in_maps_are_tidy() {
    for map in BuiltIn::ALL {
        let file = map.load();
        assert_eq!((text(&file).as_str(), file.position.map.name.as_str()), (map.source, map.name));
        assert_eq!(file.warnings, []);
    }
}

#[test]
fn one_new_wall_is_one_new_line() {
    let mut file = MapFile::parse(SAMPLE).unwrap();
    file.position.map.walls.set(coverline::grid::Edge::above(Square::new(5, 2)), true);
    assert_eq!(text(&file).replace("  [[5, 2], [6, 2]],\n", ""), SAMPLE);
}

#[test]
fn unknown_keys_are_warned_about_and_kept() {
    let source = SAMPLE
        .replace("bevels =", "wals = 3\nbevels =")
        .replace("at = \"F3\"", "at = \"F3\"\nhit_points = 30 # tough")
        + "[house]\nrule = \"x\"\n";
    let mut file = MapFile::parse(&source).unwrap();
    let warnings: Vec<String> =
        file.warnings.iter().map(|warning| warning.placed(None).to_string()).collect();
    assert_eq!(warnings.len(), 3);
    assert_eq!(
        warnings[0],
        "Line 16: The key \"wals\" is unknown. It has no effect, and is kept when you save. Did you mean \"walls\"?"
    );
    let saved = text(&file);
    for kept in ["wals = 3", "at = \"F3\"\nhit_points = 30", "# tough", "house = { rule = \"x\" }"]
    {
        assert!(saved.contains(kept), "{kept} is not in {saved}");
    }
    assert_eq!(text(&MapFile::parse(&saved).unwrap()), saved);

    // What has lost its place stays as a comment.
    file.position.figures.pop();
    file.position.map.walls = coverline::grid::EdgeSet::new(file.position.map.dimensions());
    assert!(text(&file).ends_with("\n# hit_points = 30\n# the bulkhead\n"), "{}", text(&file));
}

#[test]
fn bad_input_gets_its_line_and_cause() {
    for (old, new, expected) in [
        (
            "\".L..P.\"",
            "\".L..P\"",
            "Line 8: Terrain row 2 has a length of 5, but the map's width is 6.",
        ),
        (
            "\"......\"",
            "\".......\"",
            "Line 7: Terrain row 1 has a length of 7, but the map's width is 6.",
        ),
        (".D.#..", ".D.#x.", "Line 9: \"x\" at E3 is no terrain."),
        (
            "[[2, 2], [2, 3]]",
            "[[2, 2], [3, 3]]",
            "Line 14: The wall from [2, 2] to [3, 3] is slanted.",
        ),
        ("[[4, 2]]", "[[4, 20]]", "Line 16: The corner [4, 20] is off the map"),
        ("\"F3\"", "\"E2\"", "Line 49: The figure E2 can't stand there: E2 is a pit."),
        (
            "\"F3\"",
            "\"B3\"",
            "Line 49: The figure B3 can't stand there: the figure Scout (A2) is there.",
        ),
        (
            "\"A2\"",
            "\"B2\"",
            "Line 43: The figure Scout (B2) can't stand there: a wall or a closed door runs between B2 and C2.",
        ),
        (
            "format = 1",
            "format = 2\nfuture = 1",
            "Line 2: It is in format 2, from a newer Coverline.",
        ),
        (
            "terrain =",
            "terain =",
            "Line 6: The key \"terain\" is unknown. Did you mean \"terrain\"?",
        ),
        (
            "\"imperial\"",
            "\"imperal\"",
            "Line 48: \"side\" can't be \"imperal\". The choices are rebel and imperial. Did you mean \"imperial\"?",
        ),
        (
            "[4, 1]\nto = [6, 1]",
            "[2, 0]\nto = [2, 2]",
            "Line 29: The door from [2, 0] to [2, 2] shares an edge with another door.",
        ),
        ("size = 2", "size = 2.5", "Line 44: In \"size\", expected a whole number."),
        ("size = 2", "size = ", "Line 44: It is not valid TOML"),
    ] {
        let complaint = complaint(&SAMPLE.replace(old, new));
        assert!(complaint.starts_with(expected), "{complaint}");
    }
}

#[test]
fn harmless_oddities_load() {
    let source = "format = 1\nterrain = [\"..\"]\nbevels = [[0, 0]]\ndoors = [{ from = [1, 1], to = [1, 0] }]\n\
                  walls = [[[1, 0], [1, 1]], [[1, 0], [1, 0], [1, 1]], [[0, 0], [2, 0]]]";
    let map = MapFile::parse(source).unwrap().position.map;
    assert_eq!((map.doors.len(), map.walls.iter().count()), (1, 2));
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let read = |bytes: &[u8]| MapFile::from_bytes(bytes).unwrap();
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        (mark.to_owned() + SAMPLE).encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let sloppy = SAMPLE
        .replace("size = 2", "Size = 2.0")
        .replace("\"rebel\"", "\" Rebel \"")
        .replace(".L..P.", " .l..p. ");
    let sloppy = sloppy
        .replace("\"A2\"", "\"a2 \"")
        .replace("Speed 8", " speed  8")
        .replace("[[doors]]", "[[Doors]]");
    let polish = encoding_rs::WINDOWS_1250.encode(SAMPLE).0.to_vec();
    for bytes in [
        format!("\u{feff}{SAMPLE}").into_bytes(),
        SAMPLE.replace('\n', "\r\n").into_bytes(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        sloppy.into_bytes(),
        format!("```toml\n{}```", SAMPLE.replace("  ", "\u{a0}\u{a0}")).into_bytes(),
        polish.clone(),
    ] {
        assert_eq!(read(&bytes).position, read(SAMPLE.as_bytes()).position);
    }
    assert!(read(&polish).warnings[0].cause.to_string().contains("windows-1250"));
    for name in ["Ruïne één", "Sœur Hélène, général à la Croisée"] {
        let western = read(&encoding_rs::WINDOWS_1252.encode(&SAMPLE.replace("Pokład", name)).0);
        assert!(western.position.map.name.starts_with(name), "{}", western.position.map.name);
        assert!(western.warnings[0].cause.to_string().contains("windows-1252"));
    }
    let unmarked = MapFile::from_bytes(&utf16(u16::to_le_bytes, "")).unwrap_err();
    assert!(unmarked.to_string().contains("save it as UTF-8"));
}

#[test]
fn limits_are_refused_in_a_few_lines() {
    let small = "format = 1\nterrain = [\".\"]\n";
    for (source, expected) in [
        (format!("format = 1\nterrain = [\"{}\"]", ".".repeat(201)), "from 1 to 200"),
        (format!("{small}{}", "[[figures]]\n".repeat(501)), "the limit is 500"),
        (format!("{small}x = {}", "[".repeat(100_000)), "not valid TOML"),
        (format!("{small}{}b = 1", "a.".repeat(100_000)), "not valid TOML"),
        (format!("{small}x = [{}]", "1,".repeat(1_100_000)), "more values"),
        (format!("{small}bevels = [{}]", "[9, 9],".repeat(1000)), "And 995 more."),
    ] {
        let complaint = complaint(&source);
        assert!(complaint.contains(expected) && complaint.len() < 600, "{complaint}");
    }
}

#[test]
fn a_mangled_file_is_refused_or_else_saves_stably() {
    let splices = [
        "",
        "\"",
        "[",
        "]",
        "#",
        "\n",
        "-1",
        "0",
        "200",
        "2147483647",
        "1e99",
        "nan",
        "é",
        "\\u0000",
        "{}",
        "[[zones]]\n",
        "x = 1\n",
        "\"\"\"",
        "=",
        ".",
    ];
    let (mut dice, mut accepted) = (random::dice(5), 0);
    for _ in 0..3000 {
        let mut source: Vec<char> = SAMPLE.chars().collect();
        for _ in 0..dice.random_range(1..4) {
            let at = dice.random_range(0..source.len() - 3);
            source.splice(
                at..at + dice.random_range(0..3),
                splices.choose(&mut dice).unwrap().chars(),
            );
        }
        if let Ok(file) = MapFile::parse(&String::from_iter(source)) {
            let again = MapFile::parse(&text(&file)).unwrap();
            assert_eq!((&again.position, text(&again)), (&file.position, text(&file)));
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}
