//! TOML values that know their line, read forgivingly: any letter case, stray spaces, `2.0` for `2`.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml::value::Datetime;
use toml_writer::ToTomlKey;

use super::margins::{Anchor, Margins, Owner};
use crate::error::Fault;
use crate::text::{Argument, Message, closest, excerpt, msg};

/// Finds the line of a place in a text.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    pub fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
}

/// A value, with the key that it stands under.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
    lines: &'a Lines,
}

impl<'a> Field<'a> {
    pub fn line(self) -> usize {
        self.lines.at(self.value.span().start)
    }

    pub fn fault(self, cause: Message) -> Fault {
        Fault::on_line(self.line(), cause)
    }

    pub fn expected(self, what: Message) -> Fault {
        self.fault(msg!("map-expected", key = self.key, what = what))
    }

    pub fn text(self) -> Result<&'a str, Fault> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected(msg!("expected-text")))
    }

    pub fn flag(self) -> Result<bool, Fault> {
        let value = self.value.get_ref();
        let spelt = || value.as_str()?.trim().to_lowercase().parse().ok();
        value.as_bool().or_else(spelt).ok_or_else(|| self.expected(msg!("expected-flag")))
    }

    pub fn integer(self) -> Result<i32, Fault> {
        let whole = |text: &str| {
            let number: f64 = text.trim().parse().ok()?;
            (f64::from(number as i32) == number).then_some(number as i32)
        };
        let number = match self.value.get_ref() {
            DeValue::Integer(number) => i32::from_str_radix(number.as_str(), number.radix()).ok(),
            DeValue::Float(number) => whole(number.as_str()),
            DeValue::String(text) => whole(text),
            _ => None,
        };
        number.ok_or_else(|| self.expected(msg!("expected-integer")))
    }

    pub fn list(self) -> Result<impl ExactSizeIterator<Item = Self>, Fault> {
        let items =
            self.value.get_ref().as_array().ok_or_else(|| self.expected(msg!("expected-list")))?;
        Ok(items.iter().map(move |value| Self { value, ..self }))
    }

    /// A list of exactly `N` items, or else a fault that says `what` was expected.
    pub fn tuple<T, const N: usize>(
        self,
        what: fn() -> Message,
        item: impl Fn(Self) -> Result<T, Fault>,
    ) -> Result<[T; N], Fault> {
        let items = self.list().ok().filter(|items| items.len() == N);
        let items: Vec<T> = items.into_iter().flatten().map(item).collect::<Result<_, _>>()?;
        items.try_into().map_err(|_| self.expected(what()))
    }

    pub fn pair(self) -> Result<[i32; 2], Fault> {
        self.tuple(|| msg!("expected-corner"), Self::integer)
    }

    pub fn keyword<T: Copy>(self, choices: &[T], word: fn(T) -> &'static str) -> Result<T, Fault> {
        let given = self.text()?.trim();
        let words = || choices.iter().map(|&choice| word(choice));
        let found = choices.iter().find(|&&choice| word(choice).eq_ignore_ascii_case(given));
        found.copied().ok_or_else(|| {
            let cause = msg!(
                "map-keyword",
                key = self.key,
                given = excerpt(given),
                choices = Argument::list(words())
            );
            self.fault(with_suggestion(cause, given, words()))
        })
    }

    /// Its value as TOML, for writing it back.
    pub fn as_written(self) -> Result<String, Fault> {
        let mut value = toml::Value::deserialize(ValueDeserializer::from(self.value.clone()))
            .map_err(|error| self.fault(msg!("map-syntax", cause = error.message())))?;
        add_seconds(&mut value);
        Ok(value.to_string())
    }

    pub fn table(self, keys: &'static [&'static str]) -> Result<Table<'a>, Fault> {
        let entries =
            self.value.get_ref().as_table().ok_or_else(|| self.expected(msg!("expected-table")))?;
        Table::new(entries, self.line(), keys, self.lines)
    }
}

pub fn with_suggestion<'a>(
    cause: Message,
    given: &str,
    choices: impl Iterator<Item = &'a str>,
) -> Message {
    match closest(given, choices) {
        Some(choice) => msg!("did-you-mean", cause = cause, choice = choice),
        None => cause,
    }
}

/// A table, sorted into the keys that it may have and those that it shouldn't.
pub struct Table<'a> {
    line: usize,
    keys: &'static [&'static str],
    known: Vec<Field<'a>>,
    unknown: Vec<(&'a str, Field<'a>)>,
}

impl<'a> Table<'a> {
    pub fn new(
        entries: &'a DeTable<'a>,
        line: usize,
        keys: &'static [&'static str],
        lines: &'a Lines,
    ) -> Result<Self, Fault> {
        let mut table = Self { line, keys, known: Vec::new(), unknown: Vec::new() };
        for (name, value) in entries {
            let name: &str = name.get_ref();
            let key = keys.iter().find(|key| key.eq_ignore_ascii_case(name.trim()));
            let field = Field { key: key.unwrap_or(&""), value, lines };
            match key {
                Some(key) if table.get(key).is_some() => {
                    return Err(field.fault(msg!("map-key-twice", key = *key)));
                }
                Some(_) => table.known.push(field),
                None => table.unknown.push((name, field)),
            }
        }
        Ok(table)
    }

    /// Takes `key` for an unknown one, unless it holds a table with any of `keys`.
    pub fn disown_unless_it_has(&mut self, key: &'static str, keys: &'static [&'static str]) {
        let is_foreign = |field: &mut Field<'a>| {
            field.key == key
                && field.value.get_ref().as_table().is_none_or(|table| {
                    let is_known =
                        |name: &str| keys.iter().any(|key| key.eq_ignore_ascii_case(name.trim()));
                    !table.keys().any(|name| is_known(name.get_ref()))
                })
        };
        self.unknown.extend(self.known.extract_if(.., is_foreign).map(|field| (key, field)));
    }

    pub const fn line(&self) -> usize {
        self.line
    }

    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        debug_assert!(self.keys.contains(&key));
        self.known.iter().copied().find(|field| field.key == key)
    }

    pub fn require(&self, key: &str) -> Result<Field<'a>, Fault> {
        self.get(key).ok_or_else(|| {
            let alike = closest(key, self.unknown.iter().map(|&(name, _)| name));
            match self.unknown.iter().find(|&&(name, _)| Some(name) == alike) {
                Some(&(name, field)) => {
                    field.fault(msg!("map-key-misspelt", key = key, given = excerpt(name)))
                }
                None => Fault::on_line(self.line, msg!("map-key-missing", key = key)),
            }
        })
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(Field<'a>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(key).map(read).transpose()
    }

    /// The text under `key`, or none.
    pub fn text(&self, key: &str) -> Result<String, Fault> {
        Ok(self.optional(key, Field::text)?.unwrap_or_default().to_owned())
    }

    /// The items of the list under `key`, or none.
    pub fn items(&self, key: &str) -> Result<Vec<Field<'a>>, Fault> {
        Ok(self.optional(key, Field::list)?.into_iter().flatten().collect())
    }
}

/// What reading a file turns up besides the position.
#[derive(Default)]
pub struct Findings {
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    pub margins: Margins,
    /// The first thing on each line.
    pub anchors: BTreeMap<usize, Anchor>,
}

impl Findings {
    /// Notes a fault and carries on, so that one reading reports them all.
    pub fn check<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.faults.push(fault)).ok()
    }

    pub fn anchor(&mut self, line: usize, anchor: Anchor) {
        self.anchors.entry(line).or_insert(anchor);
    }

    /// Notes where a table's lines are, and keeps its unknown keys.
    pub fn keep(&mut self, table: &Table<'_>, owner: &Owner) {
        if *owner != Owner::Root {
            self.anchors.insert(table.line, Anchor::Header(owner.clone()));
        }
        for field in &table.known {
            self.anchor(field.line(), Anchor::Key(owner.clone(), field.key));
        }
        let mut kept = Vec::new();
        for &(name, field) in &table.unknown {
            let cause = msg!("map-key-unknown", key = excerpt(name));
            self.warnings.push(field.fault(with_suggestion(
                cause,
                name,
                table.keys.iter().copied().filter(|&key| key != name),
            )));
            if let Some(value) = self.check(field.as_written()) {
                kept.push(format!("{} = {value}", name.to_toml_key()));
            }
        }
        if !kept.is_empty() {
            self.margins.unknown_keys.entry(owner.clone()).or_default().extend(kept);
        }
    }
}

/// TOML 1.0, which is what we write, has no time without its seconds.
fn add_seconds(value: &mut toml::Value) {
    match value {
        toml::Value::Datetime(Datetime { time: Some(time), .. }) => {
            _ = time.second.get_or_insert(0)
        }
        toml::Value::Array(items) => {
            for item in items {
                add_seconds(item);
            }
        }
        toml::Value::Table(table) => {
            for (_, item) in table {
                add_seconds(item);
            }
        }
        _ => {}
    }
}
