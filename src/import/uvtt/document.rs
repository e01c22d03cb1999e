//! The Universal VTT file as it is written: JSON, in squares, with `y` downward.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::error::Category;

use crate::error::Fault;
use crate::grid::Dimensions;
use crate::text::{excerpt, msg};

/// Points and lists, together. Parsing takes memory and time by these, so bytes are no measure.
const MOST_VALUES: usize = 500_000;
/// In squares. Laying the lines on the grid takes time by this.
const MOST_LENGTH: u32 = 1_000_000;

#[derive(Debug, Serialize, Deserialize)]
pub struct Document {
    /// The versions differ in nothing that matters here, so it is written and not read.
    #[serde(skip_deserializing)]
    pub format: f64,
    pub resolution: Resolution,
    /// Required, so that a misspelling can't pass for a map without walls.
    #[serde(deserialize_with = "or_default")]
    pub line_of_sight: Vec<Vec<Point>>,
    #[serde(default, deserialize_with = "or_default")]
    pub objects_line_of_sight: Vec<Vec<Point>>,
    #[serde(default, deserialize_with = "or_default")]
    pub portals: Vec<Portal>,
    #[serde(skip_deserializing)]
    pub environment: Environment,
    #[serde(default, deserialize_with = "or_default")]
    pub lights: Vec<Light>,
    /// Our own key, which other programs ignore.
    pub coverline: Option<Original>,
    /// A picture in base64, a path, or nothing.
    #[serde(default, deserialize_with = "or_default")]
    pub image: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Resolution {
    #[serde(default)]
    pub map_origin: Point,
    pub map_size: Point,
    #[serde(skip_deserializing)]
    pub pixels_per_grid: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// A door or a window. Only its `bounds` can be trusted to say where it is.
#[derive(Debug, Serialize, Deserialize)]
pub struct Portal {
    #[serde(skip_deserializing)]
    pub position: Point,
    pub bounds: [Point; 2],
    #[serde(skip_deserializing)]
    pub rotation: f64,
    pub closed: Option<bool>,
    #[serde(skip_deserializing)]
    pub freestanding: bool,
}

impl Portal {
    pub fn is_open(&self) -> bool {
        self.closed == Some(false)
    }
}

#[derive(Debug, Serialize)]
pub struct Environment {
    baked_lighting: bool,
    ambient_light: &'static str,
}

impl Default for Environment {
    fn default() -> Self {
        Self { baked_lighting: true, ambient_light: "ffffffff" }
    }
}

/// Lights are only counted.
#[derive(Debug, Serialize, Deserialize)]
pub struct Light {}

/// The map that a file was exported from, for all that the format has no words for.
#[derive(Debug, Serialize, Deserialize)]
pub struct Original {
    /// The text of a map file, with no picture.
    pub map: String,
    /// If not, the image is only a drawing of the map.
    pub has_picture: bool,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        if text.trim().is_empty() {
            return Err(msg!("uvtt-empty").into());
        } else if text.bytes().filter(|byte| matches!(byte, b'[' | b'{' | b',')).count()
            > 3 * MOST_VALUES
        {
            return Err(msg!("uvtt-too-many", most = MOST_VALUES).into());
        }
        let document: Self = serde_json::from_str(text).map_err(|error| {
            let words = error.to_string();
            let cause = excerpt(words.rsplit_once(" at line ").map_or(&words, |(cause, _)| cause));
            let cause = match error.classify() {
                Category::Eof => msg!("uvtt-cut-short"),
                Category::Data => msg!("uvtt-not-a-map", cause = cause),
                Category::Syntax | Category::Io => msg!("uvtt-not-json", cause = cause),
            };
            Fault::on_line(error.line().max(1), cause)
        })?;
        if document.length() > f64::from(MOST_LENGTH) {
            return Err(msg!("uvtt-too-long", most = MOST_LENGTH).into());
        }
        Ok(document)
    }

    /// The squares that all its lines cross, were each piece wholly on the largest map.
    fn length(&self) -> f64 {
        let lines = self.line_of_sight.iter().chain(&self.objects_line_of_sight);
        let doors = self.portals.iter().map(|portal| portal.bounds.as_slice());
        let span = |from: f64, to: f64| (to - from).abs().min(Dimensions::MAX_SIDE.into());
        let pieces = lines.flat_map(|line| line.windows(2)).chain(doors);
        pieces.map(|ends| span(ends[0].x, ends[1].x) + span(ends[0].y, ends[1].y)).sum()
    }
}

/// Reads `null` as empty.
fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
