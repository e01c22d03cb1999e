//! What to export, and how it is to look.

use std::ops::RangeInclusive;
use std::path::Path;

use super::Paper;
use super::tiling::MILLIMETRES_PER_INCH;
use crate::error::Error;
use crate::files::ends_in;
use crate::import::uvtt::ENDINGS;
use crate::map::{Map, Picture};
use crate::scene::Palette;
use crate::text::msg;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Format {
    #[default]
    Pdf,
    Png,
    Svg,
    UniversalVtt,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Pdf, Self::Png, Self::Svg, Self::UniversalVtt];

    /// The endings of its files, the usual one first.
    pub const fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Pdf => &["pdf"],
            Self::Png => &["png"],
            Self::Svg => &["svg"],
            Self::UniversalVtt => &ENDINGS,
        }
    }

    /// The format that the ending of `path` asks for.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let unknown = || Error::from(msg!("export-ending-unknown")).in_file(path);
        Self::ALL.into_iter().find(|format| ends_in(path, format.endings())).ok_or_else(unknown)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Look {
    #[default]
    #[value(alias = "color")]
    Colour,
    LowInk,
    Dark,
    // A layer to paint over: no floor, and so clear between its lines.
    Outlines,
    // The map in its skin, under thin outlines.
    Art,
}

impl Look {
    pub const fn like(palette: Palette) -> Self {
        match palette {
            Palette::Dark => Self::Dark,
            Palette::Light => Self::Colour,
            Palette::LowInk => Self::LowInk,
        }
    }

    pub const fn palette(self) -> Palette {
        match self {
            Self::Colour | Self::Outlines => Palette::Light,
            Self::LowInk => Palette::LowInk,
            Self::Dark | Self::Art => Palette::Dark,
        }
    }

    pub const fn takes_a_picture(self) -> bool {
        matches!(self, Self::Colour | Self::Dark)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Options {
    pub format: Format,
    pub look: Look,
    /// For a PDF.
    pub paper: Paper,
    /// For a PDF on sheets: the whole map shrunk to one, with all that a margin can hold.
    pub handout: bool,
    /// For all but a PDF.
    pub pixels_per_square: u32,
    pub grid: bool,
    /// Zones, and their names.
    pub names: bool,
    pub figures: bool,
    pub picture: bool,
    /// The names of the columns and rows, in the margin.
    pub coordinates: bool,
    pub title: bool,
    pub author: bool,
    pub legend: bool,
    /// How far the drawing goes on beyond the edge at which it is to be cut, in millimetres.
    pub bleed: u32,
}

impl Options {
    pub const PIXELS_PER_SQUARE: RangeInclusive<u32> = 8..=600;
    pub const USUAL_BLEED: u32 = 3;
    pub const MOST_BLEED: u32 = 10;
    /// The resolution of the picture in a PDF, in pixels to an inch.
    const PRINT_DETAIL: u32 = 200;
    /// And that of art, which has detail at any size.
    const ART_PRINT_DETAIL: u32 = 300;

    fn is_on_sheets(&self) -> bool {
        self.format == Format::Pdf && self.paper != Paper::Poster
    }

    pub(super) fn is_tiled(&self) -> bool {
        self.is_on_sheets() && !self.handout
    }

    /// Whether the margin holds everything or nothing, where that is no choice. There is no bleed
    /// then: a handout is not cut out, and the image in Universal VTT must be exactly the map.
    pub fn fixed_margin(&self) -> Option<bool> {
        if self.format == Format::UniversalVtt {
            return Some(false);
        }
        (self.is_on_sheets() && self.handout).then_some(true)
    }

    /// With what the format and the paper leave no choice in.
    pub(super) fn settled(mut self) -> Self {
        self.handout &= self.is_on_sheets();
        // The program that reads Universal VTT brings its own figures.
        self.figures &= self.format != Format::UniversalVtt;
        if let Some(all) = self.fixed_margin() {
            [self.coordinates, self.title, self.author, self.legend] = [all; 4];
            self.bleed = 0;
        }
        self
    }

    pub(super) fn bleed_in_squares(&self) -> f32 {
        self.bleed.min(Self::MOST_BLEED) as f32 / MILLIMETRES_PER_INCH
    }

    /// The picture under `map`, if it has one and that is asked for.
    pub(super) fn picture_of<'a>(&self, map: &'a Map) -> Option<&'a Picture> {
        if self.picture && self.look.takes_a_picture() { map.picture.as_ref() } else { None }
    }

    /// The most pixels to a square that the picture under the map needs.
    pub(super) fn detail(&self) -> u32 {
        match self.format {
            Format::Pdf if self.look == Look::Art && !self.handout => Self::ART_PRINT_DETAIL,
            Format::Pdf => Self::PRINT_DETAIL,
            _ => self.pixels_per_square,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::default(),
            look: Look::default(),
            paper: Paper::default(),
            handout: false,
            pixels_per_square: 70,
            grid: true,
            names: true,
            figures: true,
            picture: true,
            coordinates: false,
            title: false,
            author: false,
            legend: false,
            bleed: 0,
        }
    }
}
