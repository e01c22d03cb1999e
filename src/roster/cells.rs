//! What people type into the cells of a card table, besides numbers and names.

use super::{key, read_abilities, whole_number, words};
use crate::map::{Ability, Figure};
use crate::text::{Message, excerpt, msg};

/// Whether it says that there is nothing.
pub fn is_blank(cell: &str) -> bool {
    ["", "none", "na", "brak", "geen"].contains(&key(cell).as_str())
}

/// Whether it says yes: by a tick, or by any words but those for no.
pub fn is_ticked(cell: &str) -> bool {
    match key(cell).as_str() {
        "" => cell.contains(['✓', '✔', '☑', '✅', '+', '*', '•']),
        "n" | "no" | "0" | "false" | "nie" | "fałsz" | "nee" | "onwaar" => false,
        _ => !is_blank(cell),
    }
}

/// Reads `Force 4`, as the cards print it above the powers, and `4 Force points`.
pub fn force_points(text: &str) -> Option<u16> {
    let name = text.trim_matches(|c: char| !c.is_alphabetic());
    let number = text.split([' ', ':', '=']).find_map(whole_number)?;
    let is_force = ["force", "forcepoints", "forcepoint", "forcepts", "forcerating", "fp"]
        .contains(&key(name).as_str());
    (is_force && words(text).len() == words(name).len() + 1).then_some(number)
}

/// The abilities or powers in a cell. Force points among them go to `force`.
pub fn abilities(cell: &str, force: &mut u16) -> Result<Vec<Ability>, Message> {
    let mut abilities = Vec::new();
    for item in items(cell)? {
        if let Some(points) = force_points(&item.name) {
            if ![0, points].contains(force) {
                return Err(msg!("table-force-twice", first = *force, second = points));
            }
            *force = points;
        } else if abilities.len() <= Figure::MAX_ABILITIES {
            // Brackets are reminder text, unless the ability is known with them.
            let whole = Ability::from_name(item.whole.trim());
            if whole.kind().is_some() {
                abilities.push(whole);
            } else {
                abilities.extend(read_abilities(&item.name));
            }
        }
    }
    Ok(abilities)
}

#[derive(Default)]
struct Item {
    whole: String,
    /// Without what is in brackets, unless that is a number.
    name: String,
}

/// Splits a cell wherever a separator stands outside all brackets.
fn items(cell: &str) -> Result<Vec<Item>, Message> {
    let (mut items, mut item) = (Vec::new(), Item::default());
    let (mut depth, mut opened_at, mut has_closed) = (0, 0, false);
    for (at, letter) in cell.char_indices() {
        let is_a_full_stop = letter == '.' && !cell[at + 1..].starts_with(char::is_alphanumeric);
        let is_a_separator = is_a_full_stop || ";,|\n•".contains(letter);
        if depth == 0 && (is_a_separator || (has_closed && letter.is_alphabetic())) {
            if !item.name.trim().is_empty() {
                items.push(item);
            }
            (item, has_closed) = (Item::default(), false);
            if is_a_separator {
                continue;
            }
        }
        item.whole.push(letter);
        match (letter, depth) {
            ('(' | '[', 0) => (depth, opened_at) = (1, at),
            ('(' | '[', _) => depth += 1,
            (')' | ']', 1) => {
                (depth, has_closed) = (0, true);
                if let Some(number) = whole_number::<u16>(&cell[opened_at + 1..at]) {
                    item.name += &format!(" {number}");
                }
            }
            (_, 0) => item.name.push(letter),
            (')' | ']', _) => depth -= 1,
            _ => {}
        }
    }
    if depth > 0 {
        return Err(msg!("table-open-bracket", given = excerpt(&cell[opened_at..])));
    }
    items.push(item);
    Ok(items)
}
