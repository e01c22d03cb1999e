//! Card tables, as spreadsheets save them. Columns are found by their headings.

use std::collections::BTreeMap;

use csv::StringRecord;

use super::{Card, CardFile, cells, key, whole_number};
use crate::error::{Error, Fault};
use crate::map::{Ability, AbilityKind, Size};
use crate::text::{Message, closest, excerpt, msg};

/// How many rows of title may stand above the headings.
const MOST_TITLE_ROWS: usize = 20;
const MOST_COLUMNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Name,
    Cost,
    HitPoints,
    Defense,
    Attack,
    Damage,
    Faction,
    Size,
    Abilities,
    Force,
    Powers,
    Person,
    Commander,
}

/// Each column's headings, the usual one first.
const HEADINGS: [(Column, &[&str]); 13] = [
    (Column::Name, &["name", "card", "card name", "character", "figure"]),
    (Column::Cost, &["cost", "points", "pts", "point cost"]),
    (Column::HitPoints, &["hit points", "hp"]),
    (Column::Defense, &["defense", "defence", "def"]),
    (Column::Attack, &["attack", "atk", "att"]),
    (Column::Damage, &["damage", "dmg", "dam"]),
    (Column::Faction, &["faction"]),
    (Column::Size, &["size", "base", "base size"]),
    (Column::Abilities, &["special abilities", "abilities"]),
    (Column::Force, &["force points", "force", "fp"]),
    (Column::Powers, &["force powers", "powers"]),
    (Column::Person, &["person"]),
    (Column::Commander, &["commander effect", "commander"]),
];

/// Headings that may mean something else, and so count only where the column has no other.
const LOOSE_HEADINGS: [(Column, &[&str]); 12] = [
    (Column::Name, &["character name", "figure name", "mini", "miniature", "nazwa", "naam"]),
    (Column::Cost, &["point value", "points cost", "koszt", "punkty", "kosten", "punten"]),
    (Column::HitPoints, &["hit pts", "hits", "hps", "health"]),
    (Column::Defense, &["df", "obrona", "verdediging"]),
    (Column::Attack, &["attack bonus", "atak", "aanval"]),
    (Column::Damage, &["obrażenia", "schade"]),
    (Column::Faction, &["affiliation", "allegiance", "frakcja", "factie"]),
    (Column::Size, &["rozmiar", "grootte"]),
    (Column::Abilities, &["special ability", "ability", "special", "specials", "sa", "sas"]),
    (Column::Force, &["force pts", "force rating", "fps"]),
    (Column::Powers, &["force power", "force abilities"]),
    (
        Column::Commander,
        &["commander effects", "command effect", "cmdr", "cmdr effect", "ce", "ces"],
    ),
];

impl Column {
    fn headed(cell: &str) -> Option<Self> {
        Self::among(&HEADINGS, cell)
    }

    /// Also reads a heading with a remark, such as `Cost (pts)`.
    fn loosely_headed(cell: &str) -> Option<Self> {
        let cell = cell.split(['(', '[']).next()?;
        Self::headed(cell).or_else(|| Self::among(&LOOSE_HEADINGS, cell))
    }

    fn among(headings: &[(Self, &[&str])], cell: &str) -> Option<Self> {
        let cell = key(cell);
        let heads = |names: &[&str]| names.iter().any(|name| key(name) == cell);
        headings.iter().find(|(_, names)| heads(names)).map(|&(column, _)| column)
    }

    fn heading(self) -> &'static str {
        HEADINGS[self as usize].1[0]
    }

    fn absence(self) -> Message {
        msg!("table-column-absent", heading = self.heading())
    }

    fn is_required(self) -> bool {
        self <= Self::Damage
    }
}

struct Row {
    line: usize,
    cells: StringRecord,
    has_open_quote: bool,
}

/// The rows that are neither empty nor a forum's code fence.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut cells = StringRecord::new();
    std::iter::from_fn(move || {
        loop {
            let start = reader.position().clone();
            reader.read_record(&mut cells).ok().filter(|&more| more)?;
            let content = cells.as_slice().trim();
            if content.is_empty() || content.starts_with("```") {
                continue;
            }
            let source = text.get(start.byte() as usize..reader.position().byte() as usize)?;
            let blank_lines = source.len() - source.trim_start_matches('\n').len();
            let has_open_quote = swallows_rows(source, delimiter);
            let line = start.line() as usize + blank_lines;
            return Some(Row { line, cells: cells.clone(), has_open_quote });
        }
    })
}

/// A quote that is not closed swallows the rows below it, to the end or to the next quote.
fn swallows_rows(source: &str, delimiter: u8) -> bool {
    const NUMBERS_ON_A_CARD: usize = 5;
    let is_a_number = |cell: &&str| whole_number::<i32>(cell.trim_matches('"')).is_some();
    let is_a_row = |line: &&str| {
        line.split(char::from(delimiter)).filter(is_a_number).count() >= NUMBERS_ON_A_CARD
    };
    source.trim().contains('\n')
        && (source.matches('"').count() % 2 == 1 || source.lines().filter(is_a_row).count() > 1)
}

pub(super) fn read(text: &str) -> Result<CardFile, Error> {
    let known =
        |row: &Row| row.cells.iter().take(MOST_COLUMNS).filter_map(Column::loosely_headed).count();
    let candidates = b",;\t|".iter().flat_map(|&delimiter| {
        rows(text, delimiter).take(MOST_TITLE_ROWS + 1).map(move |row| (delimiter, row))
    });
    let (delimiter, headings) = candidates
        .filter(|(_, row)| known(row) >= 2)
        .min_by_key(|(_, row)| std::cmp::Reverse(known(row)))
        .ok_or(msg!("table-no-headings"))?;
    let (layout, mut doubts) = Layout::new(&headings)?;
    let body =
        rows(text, delimiter).filter(|row| row.line > headings.line && row.cells != headings.cells);
    let mut file = CardFile::checked(body.map(|row| match layout.card(&row) {
        Ok(card) => Ok((row.line, card)),
        Err(cause) => Err(Fault::on_line(row.line, cause)),
    }))?;
    if file.library.cards.iter().any(|card| card.force > 0) {
        doubts.retain(|doubt| doubt.cause != Column::Force.absence());
    }
    file.warnings.splice(0..0, doubts);
    Ok(file)
}

/// Where each column is.
struct Layout {
    places: BTreeMap<Column, usize>,
    width: usize,
}

impl Layout {
    /// Also returns warnings of the columns that most tables have and this one lacks.
    fn new(headings: &Row) -> Result<(Self, Vec<Fault>), Error> {
        let fault = |cause| Fault::on_line(headings.line, cause);
        if headings.cells.len() > MOST_COLUMNS {
            return Err(fault(msg!("table-too-wide", most = MOST_COLUMNS)).into());
        }
        let (mut places, mut others) = (BTreeMap::new(), Vec::new());
        let (mut faults, mut doubts) = (Vec::new(), Vec::new());
        for (place, cell) in headings.cells.iter().map(str::trim).enumerate() {
            match Column::headed(cell) {
                Some(column) if places.insert(column, place).is_some() => {
                    faults.push(fault(msg!("table-column-twice", heading = column.heading())));
                }
                Some(_) => {}
                None => others.push((place, cell)),
            }
        }
        let mut unknown = Vec::new();
        for (place, cell) in others {
            match Column::loosely_headed(cell) {
                Some(column) => _ = places.entry(column).or_insert(place),
                None => unknown.push(cell),
            }
        }
        for (column, names) in
            HEADINGS.into_iter().filter(|(column, _)| !places.contains_key(column))
        {
            let heading = column.heading();
            let long_names = || names.iter().copied().filter(|name| name.len() > 3);
            if let Some(given) = unknown.iter().find(|cell| closest(cell, long_names()).is_some()) {
                let cause = msg!("table-column-unknown", given = excerpt(given));
                faults.push(fault(msg!("did-you-mean", cause = cause, choice = heading)));
            } else if column.is_required() {
                faults.push(fault(msg!("table-column-missing", heading = heading)));
            } else if column == Column::Faction {
                doubts.push(fault(msg!("table-no-faction")));
            } else if column < Column::Person {
                doubts.push(fault(column.absence()));
            }
        }
        Error::unless_none(faults)?;
        Ok((Self { places, width: headings.cells.len() }, doubts))
    }

    fn cell<'a>(&self, row: &'a Row, column: Column) -> Option<&'a str> {
        let cell = row.cells.get(*self.places.get(&column)?)?.trim();
        let is_blank = match column {
            Column::Name | Column::Faction => key(cell).is_empty(),
            Column::Commander => !cells::is_ticked(cell),
            _ => cells::is_blank(cell),
        };
        (!is_blank).then_some(cell)
    }

    fn number<T: std::str::FromStr>(&self, row: &Row, column: Column) -> Result<T, Message> {
        let heading = column.heading();
        let cell = self.cell(row, column).or((!column.is_required()).then_some("0"));
        let cell = cell.ok_or_else(|| msg!("table-cell-empty", heading = heading))?;
        whole_number(cell)
            .ok_or_else(|| msg!("table-not-a-number", heading = heading, given = excerpt(cell)))
    }

    fn card(&self, row: &Row) -> Result<Card, Message> {
        if row.has_open_quote {
            return Err(msg!("table-open-quote"));
        }
        if row.cells.iter().skip(self.width).any(|cell| !cell.trim().is_empty()) {
            return Err(msg!("table-row-long", cells = row.cells.len(), headings = self.width));
        }
        let cell = |column| self.cell(row, column).unwrap_or_default();
        let text = |column| cell(column).split_whitespace().collect::<Vec<_>>().join(" ");
        let mut force = match cells::force_points(cell(Column::Force)) {
            Some(points) => points,
            None => self.number(row, Column::Force)?,
        };
        let abilities = cells::abilities(cell(Column::Abilities), &mut force)?;
        let powers = cells::abilities(cell(Column::Powers), &mut force)?;
        let has_factions = self.places.contains_key(&Column::Faction);
        let mut card = Card {
            name: text(Column::Name),
            person: text(Column::Person),
            faction: if has_factions { text(Column::Faction) } else { Card::FRINGE.into() },
            cost: self.number(row, Column::Cost)?,
            size: size(cell(Column::Size))?,
            hit_points: self.number(row, Column::HitPoints)?,
            defense: self.number(row, Column::Defense)?,
            attack: self.number(row, Column::Attack)?,
            damage: self.number(row, Column::Damage)?,
            abilities,
            force,
            powers,
            ..Card::default()
        };
        if self.cell(row, Column::Commander).is_some() && !card.is_commander() {
            card.abilities.push(Ability::Known(AbilityKind::CommanderEffect, 0));
        }
        Ok(card)
    }
}

fn size(cell: &str) -> Result<Size, Message> {
    match (key(cell).as_str(), whole_number::<u8>(cell)) {
        ("" | "tiny" | "small" | "medium" | "s" | "m", _) | (_, Some(1)) => Ok(Size::Medium),
        ("large" | "l", _) | (_, Some(2)) => Ok(Size::Large),
        ("huge" | "h", _) | (_, Some(3)) => Ok(Size::Huge),
        _ => Err(msg!("table-size", given = excerpt(cell))),
    }
}
