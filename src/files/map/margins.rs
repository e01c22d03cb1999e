//! What a map file holds besides the position: comments, and keys that this program doesn't know.
//!
//! Each is tied to the thing that it stood by, and is written back there. If that thing is gone, it
//! moves to the end of the file.

use std::collections::{BTreeMap, HashMap};

use crate::grid::{Edge, Run};
use crate::map::Side;

/// A table of the file, known by what it holds and not by its place, which edits change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Owner {
    Root,
    Picture,
    Art,
    Floors,
    Rules,
    Door(Run),
    /// With the number of earlier ones that are alike.
    Zone(String, usize),
    Figure(String, Side, usize),
}

/// Tells apart the zones or figures that have the same name.
#[derive(Default)]
pub(super) struct Namesakes(HashMap<Owner, usize>);

impl Namesakes {
    pub fn next(&mut self, owner: impl Fn(usize) -> Owner) -> Owner {
        let count = self.0.entry(owner(0)).or_default();
        *count += 1;
        owner(*count - 1)
    }
}

/// A line of the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Anchor {
    Header(Owner),
    Key(Owner, &'static str),
    Row(usize),
    Wall(Edge),
    End,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Comments {
    pub above: Vec<String>,
    pub after: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Margins {
    pub(super) comments: BTreeMap<Anchor, Comments>,
    /// Each as a line of TOML.
    pub(super) unknown_keys: BTreeMap<Owner, Vec<String>>,
    /// As TOML, a value of `symmetry` that names none.
    pub(super) unknown_symmetry: Option<String>,
}

impl Margins {
    /// Ties each comment to the first thing on its line, or else to the next thing below. They come
    /// with their lines, in order.
    pub(super) fn add_comments<'a>(
        &mut self,
        comments: impl Iterator<Item = (usize, &'a str)>,
        anchors: BTreeMap<usize, Anchor>,
    ) {
        let mut comments = comments.peekable();
        for (place, anchor) in anchors.into_iter().chain([(usize::MAX, Anchor::End)]) {
            if comments.peek().is_some_and(|&(line, _)| line <= place) {
                let tied = self.comments.entry(anchor).or_default();
                while let Some((line, text)) = comments.next_if(|&(line, _)| line <= place) {
                    let list = if line == place { &mut tied.after } else { &mut tied.above };
                    list.push(text.trim_end().to_owned());
                }
            }
        }
    }
}
