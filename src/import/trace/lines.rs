//! The thin lines that run along an edge, whatever their ink.
//!
//! A line is a ridge: it has more of some hue than the art on both sides, all along the edge. A red
//! floor is as red all the way across, so it is no line, and a red wall on it still is one.

use std::ops::Range;

use super::colour::{Colour, Hue};
use super::section::{REACH, STEPS, Section, Strip};

/// The hues that ridges are looked for in, evenly round the wheel.
const HUES: usize = 12;
/// The steps from a line's middle within which it must have ended.
const FLANK: Range<usize> = 2..7;
/// The steps from its middle at which the art shows.
const SURROUNDINGS: [usize; 5] = [5, 7, 9, 11, 13];
/// The steps with room for that on both sides.
const SEARCHED: Range<usize> = SURROUNDINGS[4]..STEPS - SURROUNDINGS[4];
/// Having less of the opposite hue counts for no more than this. Otherwise a grey grid line would
/// be blue on sand, and orange on ice.
const MOST_FROM_GREY: f32 = 0.05;
/// A lower ridge is grain.
const FAINTEST: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// The steps from the edge to its middle: less than 0 in the upper or left square.
    pub offset: f32,
    /// How far it stands out from the art, in chroma or else in lightness.
    pub strength: f32,
    /// As the photo shows it.
    pub colour: Colour,
    /// That of its ink. `None` for a line that is only lighter or darker, as the grid's are.
    pub hue: Option<Hue>,
}

/// The lines in `section`, the strongest first.
pub fn find(section: &Section) -> Vec<Line> {
    let mut found = Vec::new();
    for sign in [1.0, -1.0] {
        found.extend(ridges(section, |colour| sign * colour.lightness()));
    }
    for index in 0..HUES {
        let sought = Hue(360.0 * index as f32 / HUES as f32);
        let (sine, cosine) = sought.0.to_radians().sin_cos();
        let amount = |colour: Colour| {
            let [x, y] = colour.chroma();
            (x * cosine + y * sine).max(-MOST_FROM_GREY)
        };
        for line in ridges(section, amount) {
            let hue = ink_hue(section, line);
            // Red on an orange floor stands out as magenta, but nothing stands out as its opposite.
            if hue.distance(sought) < 75.0 {
                found.push(Line { hue: Some(hue), ..line });
            }
        }
    }
    found.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    let mut lines: Vec<Line> = Vec::new();
    for line in found {
        let is_same = |other: &Line| {
            other.hue.is_some() == line.hue.is_some() && (other.offset - line.offset).abs() < 1.5
        };
        if !lines.iter().any(is_same) {
            lines.push(line);
        }
    }
    lines
}

/// The steps at which all parts of the edge, or all but one, have more of `amount` than the art.
fn ridges(section: &Section, amount: impl Fn(Colour) -> f32) -> Vec<Line> {
    let amounts = section.parts.each_ref().map(|part| part.map(&amount));
    let mut steady = [0.0; STEPS];
    for step in SEARCHED {
        let (mut lowest, mut second) = (f32::MAX, f32::MAX);
        for part in &amounts {
            let height = height(part, step);
            (lowest, second) = (lowest.min(height), second.min(lowest.max(height)));
            if second < FAINTEST / 2.0 {
                break;
            }
        }
        steady[step] = second;
    }
    let is_top = |&step: &usize| {
        steady[step] >= FAINTEST.max(steady[step - 1]) && steady[step] > steady[step + 1]
    };
    let line = |step: usize| Line {
        offset: middle(&steady, step) - REACH as f32,
        strength: steady[step],
        colour: section.colour(step),
        hue: None,
    };
    SEARCHED.filter(is_top).map(line).collect()
}

fn height(amounts: &Strip<f32>, step: usize) -> f32 {
    let (mut before, mut after) = (f32::MAX, f32::MAX);
    for by in FLANK {
        (before, after) = (before.min(amounts[step - by]), after.min(amounts[step + by]));
    }
    let height = amounts[step] - before.max(after);
    if height < FAINTEST / 2.0 {
        return height;
    }
    // A strip of floor beside a dark line has flanks too, but more of itself beyond that line.
    let median = |mut art: [f32; SURROUNDINGS.len()]| {
        *art.select_nth_unstable_by(SURROUNDINGS.len() / 2, f32::total_cmp).1
    };
    let beyond = median(SURROUNDINGS.map(|by| amounts[step - by]))
        .max(median(SURROUNDINGS.map(|by| amounts[step + by])));
    height.min(amounts[step] - beyond)
}

/// The middle of the flat top that `step` is on, since a wide line may be highest anywhere.
fn middle(heights: &Strip<f32>, step: usize) -> f32 {
    let is_high = |&&height: &&f32| (0.8 * heights[step]..=heights[step]).contains(&height);
    let before = heights[..step].iter().rev().take_while(is_high).count();
    let after = heights[step + 1..].iter().take_while(is_high).count();
    step as f32 + (after as f32 - before as f32) / 2.0
}

/// Blur and compression mix a thin line with the art round it, so the art is taken out again.
fn ink_hue(section: &Section, line: Line) -> Hue {
    let step = ((line.offset + REACH as f32) as usize).clamp(SEARCHED.start, SEARCHED.end - 1);
    let mut art = SURROUNDINGS.map(|by| [step - by, step + by].map(|at| section.colour(at)));
    line.colour.without(Colour::median(art.as_flattened_mut())).hue()
}
