//! From a map file's text to a valid position.

use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::fields::{Field, Findings, Lines, Table, with_suggestion};
use super::margins::{Anchor, Namesakes, Owner};
use super::{FORMAT, MapFile};
use crate::board::Board;
use crate::error::{Error, Fault};
use crate::grid::{Area, Corner, Dimensions, EdgeSet, Grid, Region, Run, Square};
use crate::map::{
    Ability, AbilityKind, Art, Door, DoorState, Figure, Floor, Map, Picture, Position, Rules, Side,
    Size, Skin, Symmetry, Terrain, Zone, ZoneKind,
};
use crate::text::{Message, excerpt, msg};
use crate::wording::names;

const ROOT_KEYS: &[&str] = &[
    "format", "name", "author", "notes", "terrain", "walls", "bevels", "picture", "doors", "zones",
    "figures", "rules", "art", "symmetry",
];
const ART_KEYS: &[&str] = &["skin", "seed", "floors"];
pub const DOOR_KEYS: &[&str] = &["from", "to", "state", "open_now"];
/// More than the fullest map needs. Parsing takes memory by the token, so bytes are no measure.
pub const MOST_TOKENS: usize = 2_000_000;

pub fn map_file(text: &str) -> Result<MapFile, Error> {
    let lines = Lines::new(text);
    let mut comments = Vec::new();
    for (count, token) in Source::new(text).lex().enumerate() {
        if count == MOST_TOKENS {
            return Err(msg!("map-too-many-values").into());
        } else if token.kind() == TokenKind::Comment {
            comments.push(token.span());
        }
    }
    let document = DeTable::parse(text).map_err(|error| Fault {
        line: error.span().map(|span| lines.at(span.start)),
        cause: msg!("map-syntax", cause = excerpt(error.message())),
    })?;

    let mut findings = Findings::default();
    let mut root = Table::new(document.get_ref(), 1, ROOT_KEYS, &lines)?;
    // A file from before there were skins may have used the word for a note of its own.
    root.disown_unless_it_has("art", ART_KEYS);
    let position = position(&root, &mut findings);
    let position = findings.check(position);
    let Findings { faults, mut warnings, mut margins, anchors } = findings;
    Error::unless_none(faults)?;
    let comments =
        comments.iter().map(|span| (lines.at(span.start()), &text[span.start()..span.end()]));
    margins.add_comments(comments, anchors);
    warnings.sort_by_key(|warning| warning.line);
    Ok(MapFile { position: position.expect("no fault was found"), margins, warnings })
}

fn position(root: &Table<'_>, findings: &mut Findings) -> Result<Position, Fault> {
    let format = root.require("format")?;
    match i64::from(format.integer()?) {
        FORMAT => {}
        newer if newer > FORMAT => {
            return Err(format.fault(msg!("map-format-newer", format = newer, newest = FORMAT)));
        }
        other => return Err(format.fault(msg!("map-format-unknown", format = other))),
    }
    findings.keep(root, &Owner::Root);
    let mut position = Position::new(map(root, findings)?);
    if let Some(field) = root.get("rules") {
        position.rules = rules(field, findings)?;
    }

    let (mut namesakes, mut lines) = (Namesakes::default(), Vec::new());
    for field in limited(root, "figures", Position::MAX_FIGURES)? {
        let figure = figure(field, &mut namesakes, findings);
        if let Some((figure, line)) = findings.check(figure) {
            position.figures.push(figure);
            lines.push(line);
        }
    }
    if findings.faults.is_empty() && !position.figures.is_empty() {
        let board = Board::new(position.clone());
        findings.faults.extend(board.misplaced().map(|(id, misfit)| {
            let (figure, why) = (names::figure(&position, id), names::misfit(&board, misfit));
            Fault::on_line(lines[id.0], msg!("map-figure-misplaced", figure = figure, why = why))
        }));
    }
    Ok(position)
}

fn map(root: &Table<'_>, findings: &mut Findings) -> Result<Map, Fault> {
    let terrain = terrain(root.require("terrain")?, findings)?;
    let dimensions = terrain.dimensions();
    let mut map = Map {
        name: root.text("name")?,
        author: root.text("author")?,
        notes: root.text("notes")?,
        symmetry: root.get("symmetry").map(|it| symmetry(it, findings)).unwrap_or_default(),
        picture: root.optional("picture", |field| picture(field, dimensions, findings))?,
        art: root.optional("art", |field| art(field, dimensions, findings))?,
        terrain,
        ..Map::blank(dimensions)
    };
    for field in root.items("walls")? {
        for run in findings.check(wall(field, dimensions)).into_iter().flatten() {
            if let Some(first) = run.edges().next() {
                findings.anchor(field.line(), Anchor::Wall(first));
            }
            map.walls.extend(run.edges());
        }
    }
    for field in root.items("bevels")? {
        map.bevels.extend(findings.check(corner(field, dimensions)));
    }
    let mut door_edges = EdgeSet::new(dimensions);
    for field in root.items("doors")? {
        let door = door(field, dimensions, &mut door_edges, findings);
        map.doors.extend(findings.check(door));
    }
    for edge in door_edges.iter() {
        map.walls.set(edge, false);
    }
    let mut namesakes = Namesakes::default();
    for field in limited(root, "zones", Map::MAX_ZONES)? {
        let zone = zone(field, dimensions, &mut namesakes, findings);
        map.zones.extend(findings.check(zone));
    }
    Ok(map)
}

/// The first release let this key hold anything, so another value is kept, with a warning.
fn symmetry(field: Field<'_>, findings: &mut Findings) -> Symmetry {
    field.keyword(&Symmetry::ALL, Symmetry::keyword).unwrap_or_else(|fault| {
        findings.warnings.push(fault);
        findings.margins.unknown_symmetry = findings.check(field.as_written());
        Symmetry::None
    })
}

fn limited<'a>(table: &Table<'a>, key: &str, most: usize) -> Result<Vec<Field<'a>>, Fault> {
    let items = table.items(key)?;
    match items.get(most) {
        Some(extra) => Err(extra.fault(msg!("map-too-many", key = key, most = most))),
        None => Ok(items),
    }
}

fn terrain(field: Field<'_>, findings: &mut Findings) -> Result<Grid<Terrain>, Fault> {
    let fields: Vec<Field<'_>> = field.list()?.collect();
    let rows: Vec<&str> =
        fields.iter().map(|row| Ok(row.text()?.trim())).collect::<Result<_, Fault>>()?;
    let length = |row: &str| row.chars().count();
    // The row that differs from most others is the ragged one, even if it is the first.
    let mut lengths: Vec<usize> = rows.iter().map(|row| length(row)).collect();
    lengths.sort_unstable();
    let width = if let [first, _] = rows[..] {
        length(first)
    } else {
        *lengths.get(rows.len() / 2).unwrap_or(&0)
    };
    let side = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
    let dimensions = Dimensions::new(side(width), side(rows.len())).ok_or_else(|| {
        field.fault(msg!(
            "map-size",
            width = width,
            height = rows.len(),
            most = Dimensions::MAX_SIDE
        ))
    })?;

    let mut squares = Vec::with_capacity(dimensions.count());
    for (y, (row, field)) in rows.iter().zip(fields).enumerate() {
        findings.anchor(field.line(), Anchor::Row(y));
        if length(row) != width {
            return Err(field.fault(msg!(
                "map-ragged",
                row = y + 1,
                length = length(row),
                width = width
            )));
        }
        for (x, symbol) in row.chars().enumerate() {
            squares.push(Terrain::from_symbol(symbol).ok_or_else(|| {
                let at = Square::new(side(x), side(y));
                field.fault(msg!(
                    "map-terrain-unknown",
                    symbol = excerpt(&symbol.to_string()),
                    at = at
                ))
            })?);
        }
    }
    Ok(Grid::from_fn(dimensions, |square| squares[dimensions.index_of(square)]))
}

fn corner(field: Field<'_>, dimensions: Dimensions) -> Result<Corner, Fault> {
    let [x, y] = field.pair()?;
    let (corner, last) = (Corner::new(x, y), dimensions.area().vertices()[2]);
    let off = || field.fault(msg!("map-corner-off", corner = corner, last = last));
    dimensions.area().touches(corner).then_some(corner).ok_or_else(off)
}

fn wall(field: Field<'_>, dimensions: Dimensions) -> Result<Vec<Run>, Fault> {
    let corners: Vec<Corner> =
        field.list()?.map(|item| corner(item, dimensions)).collect::<Result<_, _>>()?;
    if corners.len() < 2 {
        return Err(field.fault(msg!("map-wall-short")));
    }
    let slanted =
        |pair: &[Corner]| field.fault(msg!("map-wall-slanted", from = pair[0], to = pair[1]));
    let pairs = corners.windows(2).filter(|pair| pair[0] != pair[1]);
    pairs.map(|pair| Run::new(pair[0], pair[1]).ok_or_else(|| slanted(pair))).collect()
}

fn door(
    field: Field<'_>,
    dimensions: Dimensions,
    taken: &mut EdgeSet,
    findings: &mut Findings,
) -> Result<Door, Fault> {
    let table = field.table(DOOR_KEYS)?;
    let (from, to) =
        (corner(table.require("from")?, dimensions)?, corner(table.require("to")?, dimensions)?);
    let fault = |cause: Message| Fault::on_line(table.line(), cause);
    let run =
        Run::new(from, to).ok_or_else(|| fault(msg!("map-door-slanted", from = from, to = to)))?;
    if run.edges().any(|edge| taken.contains(edge)) {
        return Err(fault(msg!("map-door-twice", from = from, to = to)));
    }
    taken.extend(run.edges());
    findings.keep(&table, &Owner::Door(run));
    let state =
        table.optional("state", |field| field.keyword(&DoorState::ALL, DoorState::keyword))?;
    Ok(Door {
        run,
        state: state.unwrap_or_default(),
        open_now: table.optional("open_now", Field::flag)?,
    })
}

fn zone(
    field: Field<'_>,
    dimensions: Dimensions,
    namesakes: &mut Namesakes,
    findings: &mut Findings,
) -> Result<Zone, Fault> {
    let table = field.table(&["name", "kind", "side", "squares"])?;
    let name = table.text("name")?;
    findings.keep(&table, &namesakes.next(|nth| Owner::Zone(name.clone(), nth)));
    let squares = region(&table, "squares", dimensions)?;
    let kind = table.optional("kind", |field| field.keyword(&ZoneKind::ALL, ZoneKind::keyword))?;
    let side = table.optional("side", side)?;
    Ok(Zone { name, kind: kind.unwrap_or_default(), side, squares })
}

fn region(table: &Table<'_>, key: &str, dimensions: Dimensions) -> Result<Region, Fault> {
    let area = |item: Field<'_>| {
        let given = item.text()?;
        let area = Area::from_name(given).filter(|&area| dimensions.area().encloses(area));
        area.ok_or_else(|| {
            item.fault(msg!("not-on-the-map", given = excerpt(given), all = dimensions.area()))
        })
    };
    table.items(key)?.into_iter().map(area).collect()
}

fn art(field: Field<'_>, dimensions: Dimensions, findings: &mut Findings) -> Result<Art, Fault> {
    let table = field.table(ART_KEYS)?;
    findings.keep(&table, &Owner::Art);
    let skin = table.require("skin")?.keyword(&Skin::ALL, Skin::keyword)?;
    let seed = table.optional("seed", |field| {
        let seed = field.integer().ok().and_then(|seed| u32::try_from(seed).ok());
        seed.ok_or_else(|| field.expected(msg!("expected-seed", most = Art::MAX_SEED.to_string())))
    })?;
    let mut art = Art::new(skin, seed.unwrap_or_default());
    if let Some(floors) = table.optional("floors", |field| field.table(&Floor::KEYWORDS))? {
        findings.keep(&floors, &Owner::Floors);
        for floor in Floor::ALL {
            art.lay(Some(floor), &region(&floors, floor.keyword(), dimensions)?);
        }
    }
    Ok(art)
}

fn side(field: Field<'_>) -> Result<Side, Fault> {
    field.keyword(&Side::ALL, Side::keyword)
}

/// A figure, and the line that says where it stands.
fn figure(
    field: Field<'_>,
    namesakes: &mut Namesakes,
    findings: &mut Findings,
) -> Result<(Figure, usize), Fault> {
    let table = field.table(&["name", "side", "at", "size", "abilities"])?;
    let (name, side, place) =
        (table.text("name")?, side(table.require("side")?)?, table.require("at")?);
    findings.keep(&table, &namesakes.next(|nth| Owner::Figure(name.clone(), side, nth)));
    let at =
        Square::from_name(place.text()?).ok_or_else(|| place.expected(msg!("expected-square")))?;
    let size = table.optional("size", |field| {
        let width = field.integer()?;
        let size = Size::ALL.into_iter().find(|size| size.width() == width);
        size.ok_or_else(|| field.expected(msg!("expected-size")))
    })?;
    let mut abilities = Vec::new();
    for item in limited(&table, "abilities", Figure::MAX_ABILITIES)? {
        let ability = Ability::from_name(item.text()?);
        if let Ability::Other(given) = &ability {
            findings.warnings.push(item.fault(unknown_ability(given)));
        }
        abilities.push(ability);
    }
    Ok((Figure { name, side, at, size: size.unwrap_or_default(), abilities }, place.line()))
}

fn unknown_ability(given: &str) -> Message {
    let name = given.trim_end_matches(|c: char| !c.is_alphabetic());
    let words = format!("{name} ").to_lowercase();
    let begins_with =
        |kind: &&AbilityKind| words.starts_with(&format!("{} ", kind.name().to_lowercase()));
    let known = AbilityKind::ALL.iter().find(begins_with);
    match known {
        Some(kind) if kind.takes_a_number() => msg!("map-ability-number", name = kind.name()),
        _ => {
            let cause = msg!("map-ability-unknown", given = excerpt(given));
            with_suggestion(cause, name, AbilityKind::ALL.iter().map(|kind| kind.name()))
        }
    }
}

fn picture(
    field: Field<'_>,
    dimensions: Dimensions,
    findings: &mut Findings,
) -> Result<Picture, Fault> {
    let table = field.table(&["path", "pixels", "corners"])?;
    findings.keep(&table, &Owner::Picture);
    let four_points = |field: Field<'_>| {
        let points = field.tuple(|| msg!("expected-four-points"), Field::pair)?;
        let is_sane = points.as_flattened().iter().all(|value| value.unsigned_abs() <= 1_000_000);
        is_sane.then_some(points).ok_or_else(|| field.expected(msg!("expected-four-points")))
    };
    let corners = table.optional("corners", four_points)?;
    Ok(Picture {
        path: table.require("path")?.text()?.into(),
        pixels: table.optional("pixels", four_points)?,
        corners: corners
            .map_or(dimensions.area().vertices(), |all| all.map(|[x, y]| Corner::new(x, y))),
    })
}

fn rules(field: Field<'_>, findings: &mut Findings) -> Result<Rules, Fault> {
    let table = field.table(&["doors_open_from_corners", "first_phase_activations"])?;
    findings.keep(&table, &Owner::Rules);
    let from_corners = table.optional("doors_open_from_corners", Field::flag)?;
    let activations =
        table.optional("first_phase_activations", |field| match field.integer()? {
            1 => Ok(1),
            2 => Ok(2),
            _ => Err(field.expected(msg!("expected-one-or-two"))),
        })?;
    let usual = Rules::default();
    Ok(Rules {
        doors_open_from_corners: from_corners.unwrap_or(usual.doors_open_from_corners),
        first_phase_activations: activations.unwrap_or(usual.first_phase_activations),
        ..usual
    })
}
