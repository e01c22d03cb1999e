//! The rules in brief, each with an example on the teaching map.

use crate::grid::Square;
use crate::text::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Example {
    Shot,
    Move,
}

/// A rule, and the two squares of the teaching map that show it.
pub struct Topic {
    pub title: String,
    pub text: String,
    pub example: Example,
    pub squares: [Square; 2],
}

pub fn topics() -> [Topic; 9] {
    use Example::{Move, Shot};
    let topic = |title, text, example, squares: [&str; 2]| {
        let squares =
            squares.map(|name| Square::from_name(name).expect("the examples name squares"));
        Topic { title, text, example, squares }
    };
    [
        topic(tr!("topic-sight"), tr!("topic-sight-text"), Shot, ["A3", "E3"]),
        topic(tr!("topic-cover"), tr!("topic-cover-text"), Shot, ["H3", "N3"]),
        topic(tr!("topic-targets"), tr!("topic-targets-text"), Shot, ["O3", "U2"]),
        topic(tr!("topic-doors"), tr!("topic-doors-text"), Shot, ["A8", "G8"]),
        topic(tr!("topic-adjacent"), tr!("topic-adjacent-text"), Shot, ["I8", "J9"]),
        topic(tr!("topic-steps"), tr!("topic-steps-text"), Move, ["O8", "S7"]),
        topic(tr!("topic-opportunity"), tr!("topic-opportunity-text"), Move, ["A13", "G13"]),
        topic(tr!("topic-squeezing"), tr!("topic-squeezing-text"), Move, ["H12", "L12"]),
        topic(tr!("topic-abilities"), tr!("topic-abilities-text"), Shot, ["O12", "U14"]),
    ]
}
