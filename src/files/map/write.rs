//! From a position to tidy, stable text: one line for each row and each straight wall.
//!
//! A map so full that its tidy text would be over the reader's limits is written densely instead.

use std::fmt::Display;
use std::path::Path;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::margins::{Anchor, Margins, Namesakes, Owner};
use super::read::{DOOR_KEYS, MOST_TOKENS};
use super::{FORMAT, MapFile};
use crate::files::paths::relative;
use crate::grid::Run;
use crate::map::{Art, Door, DoorState, Map, Picture, Position, Rules, Size, Symmetry};

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Tidy,
    Dense,
}

pub fn map_file(position: &Position, margins: &Margins, folder: Option<&Path>) -> String {
    let tidy = laid_out(Layout::Tidy, position, margins, folder);
    if tidy.len() as u64 <= MapFile::MOST_MEGABYTES << 20
        && Source::new(&tidy).lex().count() <= MOST_TOKENS
    {
        return tidy;
    }
    dense(position, margins, folder)
}

pub fn dense(position: &Position, margins: &Margins, folder: Option<&Path>) -> String {
    let dense = laid_out(Layout::Dense, position, margins, folder);
    let tokens = Source::new(&dense).lex().filter(|token| token.kind() != TokenKind::Whitespace);
    tokens.map(|token| &dense[token.span().start()..token.span().end()]).collect()
}

fn laid_out(
    layout: Layout,
    position: &Position,
    margins: &Margins,
    folder: Option<&Path>,
) -> String {
    let mut page = Page { text: String::new(), margins: margins.clone(), owner: Owner::Root };
    let map = &position.map;
    if map.art.is_some() {
        page.give_up_root_key("art");
    }
    sheet(&mut page, map);
    if layout == Layout::Dense {
        inline_doors(&mut page, &map.doors);
    }
    if let Some(underlay) = &map.picture {
        picture(&mut page, underlay, map, folder);
    }
    if let Some(dress) = &map.art {
        art(&mut page, dress);
    }
    if layout == Layout::Tidy {
        for door in &map.doors {
            door_table(&mut page, door);
        }
    }
    let mut namesakes = Namesakes::default();
    for zone in &map.zones {
        page.table("[[zones]]", namesakes.next(|nth| Owner::Zone(zone.name.clone(), nth)));
        page.key_unless(zone.name.is_empty(), "name", quoted(&zone.name));
        page.key("kind", quoted(zone.kind.keyword()));
        if let Some(side) = zone.side {
            page.key("side", quoted(side.keyword()));
        }
        let mut areas = zone.squares.areas();
        if layout == Layout::Dense {
            areas = std::cmp::min_by_key(areas, zone.squares.overlapping_areas(), Vec::len);
        }
        page.key("squares", list(areas.iter().map(|area| quoted(&area.to_string()))));
    }
    for figure in &position.figures {
        let owner = namesakes.next(|nth| Owner::Figure(figure.name.clone(), figure.side, nth));
        page.table("[[figures]]", owner);
        page.key_unless(figure.name.is_empty(), "name", quoted(&figure.name));
        page.key("side", quoted(figure.side.keyword()));
        page.key("at", quoted(&figure.at.to_string()));
        page.key_unless(figure.size == Size::Medium, "size", figure.size.width());
        let abilities = figure.abilities.iter().map(|ability| quoted(&ability.to_string()));
        page.key_unless(figure.abilities.is_empty(), "abilities", list(abilities));
    }
    if position.rules != Rules::default() || page.has_margins(&Owner::Rules) {
        page.table("[rules]", Owner::Rules);
        page.key("doors_open_from_corners", position.rules.doors_open_from_corners);
        page.key("first_phase_activations", position.rules.first_phase_activations);
    }
    page.finish()
}

fn sheet(page: &mut Page, map: &Map) {
    page.key("format", FORMAT);
    for (key, text) in [("name", &map.name), ("author", &map.author), ("notes", &map.notes)] {
        page.key_unless(text.is_empty(), key, quoted(text));
    }
    if map.symmetry == Symmetry::None
        && let Some(unknown) = page.margins.unknown_symmetry.take()
    {
        page.key("symmetry", unknown);
    } else {
        page.key_unless(map.symmetry == Symmetry::None, "symmetry", quoted(map.symmetry.keyword()));
    }
    page.key("terrain", '[');
    for (y, row) in map.terrain.rows().enumerate() {
        let symbols: String = row.iter().map(|terrain| terrain.symbol()).collect();
        page.line([Anchor::Row(y)], &format!("  \"{symbols}\","));
    }
    page.line([], "]");
    let walls = Run::joining(map.walls.iter());
    if walls.is_empty() {
        page.key_unless(true, "walls", "[]");
    } else {
        page.key("walls", '[');
        for run in walls {
            page.line(run.edges().map(Anchor::Wall), &format!("  {},", list(run.ends())));
        }
        page.line([], "]");
    }
    page.key_unless(map.bevels.is_empty(), "bevels", list(&map.bevels));
}

fn door_table(page: &mut Page, door: &Door) {
    page.table("[[doors]]", Owner::Door(door.run));
    let [from, to] = door.run.ends();
    page.key("from", from);
    page.key("to", to);
    page.key("state", quoted(door.state.keyword()));
    if let Some(open) = door.open_now {
        page.key("open_now", open);
    }
}

/// One line for each door, which takes all of its comments and unknown keys.
fn inline_doors(page: &mut Page, doors: &[Door]) {
    page.key("doors", '[');
    for door in doors {
        let (owner, [from, to]) = (Owner::Door(door.run), door.run.ends());
        let mut keys = vec![format!("from = {from}, to = {to}")];
        if door.state != DoorState::Auto {
            keys.push(format!("state = {}", quoted(door.state.keyword())));
        }
        if let Some(open) = door.open_now {
            keys.push(format!("open_now = {open}"));
        }
        keys.extend(page.margins.unknown_keys.remove(&owner).unwrap_or_default());
        let anchors = DOOR_KEYS.iter().map(|key| Anchor::Key(owner.clone(), key));
        let anchors = [Anchor::Header(owner.clone())].into_iter().chain(anchors);
        page.line(anchors, &format!("{{{}}},", keys.join(", ")));
    }
    page.line([], "]");
}

fn picture(page: &mut Page, picture: &Picture, map: &Map, folder: Option<&Path>) {
    page.table("[picture]", Owner::Picture);
    let as_it_is = || picture.path.to_string_lossy().into_owned();
    page.key(
        "path",
        quoted(&folder.map_or_else(as_it_is, |folder| relative(folder, &picture.path))),
    );
    if let Some(pixels) = picture.pixels {
        page.key("pixels", list(pixels.map(list)));
    }
    let fills_the_map = picture.corners == map.dimensions().area().vertices();
    page.key_unless(fills_the_map, "corners", list(picture.corners));
}

fn art(page: &mut Page, art: &Art) {
    page.table("[art]", Owner::Art);
    page.key("skin", quoted(art.skin.keyword()));
    page.key_unless(art.seed == 0, "seed", art.seed);
    if art.floors().next().is_some() || page.has_margins(&Owner::Floors) {
        page.table("[art.floors]", Owner::Floors);
        for (floor, squares) in art.floors() {
            let areas = squares.areas().into_iter().map(|area| quoted(&area.to_string()));
            page.key(floor.keyword(), list(areas));
        }
    }
}

fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

/// The text so far, and the margins that are still to be placed.
struct Page {
    text: String,
    margins: Margins,
    owner: Owner,
}

impl Page {
    fn line(&mut self, anchors: impl IntoIterator<Item = Anchor>, line: &str) {
        let indent = &line[..line.len() - line.trim_start().len()];
        let mut after = String::new();
        for comments in
            anchors.into_iter().filter_map(|anchor| self.margins.comments.remove(&anchor))
        {
            self.text.extend(comments.above.iter().flat_map(|comment| [indent, comment, "\n"]));
            after.extend(comments.after.iter().flat_map(|comment| ["  ", comment]));
        }
        self.text.extend([line, &after, "\n"]);
    }

    fn key(&mut self, key: &'static str, value: impl Display) {
        self.line([Anchor::Key(self.owner.clone(), key)], &format!("{key} = {value}"));
    }

    /// Leaves out a key that has its usual value, unless a comment stands by it.
    fn key_unless(&mut self, is_usual: bool, key: &'static str, value: impl Display) {
        if !is_usual || self.margins.comments.contains_key(&Anchor::Key(self.owner.clone(), key)) {
            self.key(key, value);
        }
    }

    /// Turns an unknown `key` into a comment, since ours is to be written.
    fn give_up_root_key(&mut self, key: &str) {
        for line in self.margins.unknown_keys.get_mut(&Owner::Root).into_iter().flatten() {
            if line.starts_with(&format!("{key} = ")) {
                *line = format!("# {}", line.replace('\n', "\n# "));
            }
        }
    }

    fn has_margins(&self, table: &Owner) -> bool {
        let belongs = |anchor: &Anchor| match anchor {
            Anchor::Header(owner) | Anchor::Key(owner, _) => owner == table,
            _ => false,
        };
        self.margins.unknown_keys.contains_key(table) || self.margins.comments.keys().any(belongs)
    }

    fn table(&mut self, header: &str, owner: Owner) {
        self.end_table();
        self.text.push('\n');
        self.line([Anchor::Header(owner.clone())], header);
        self.owner = owner;
    }

    fn end_table(&mut self) {
        for line in self.margins.unknown_keys.remove(&self.owner).unwrap_or_default() {
            self.line([], &line);
        }
    }

    /// Whatever has lost its place goes at the end, as comments.
    fn finish(mut self) -> String {
        self.end_table();
        let comments =
            self.margins.comments.into_values().flat_map(|c| c.above.into_iter().chain(c.after));
        let symmetry = self.margins.unknown_symmetry.map(|value| format!("symmetry = {value}"));
        let keys = self
            .margins
            .unknown_keys
            .values()
            .flatten()
            .chain(&symmetry)
            .flat_map(|key| key.lines());
        let rest: Vec<String> =
            keys.map(|line| format!("# {line}").trim_end().to_owned()).chain(comments).collect();
        if !rest.is_empty() {
            self.text.extend(["\n", &rest.join("\n"), "\n"]);
        }
        self.text
    }
}
