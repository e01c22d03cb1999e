//! Small pictures of maps, drawn in the background as they come into sight.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, TextureHandle};
use serde::{Deserialize, Serialize};

use super::catalogue::{Listing, Origin};
use crate::board::Board;
use crate::error::Error;
use crate::export::{Drawing, Format, Look, Options};
use crate::files::MapFile;
use crate::import::Pixels;
use crate::platform::{Job, Platform, Task};
use crate::storage::{open_map, picture_reader};
use crate::window::paint::texture;
use crate::window::widgets::{self, LoadingTexture};

/// About how many pixels the longer side has.
const SIDE: u32 = 340;
const MOST_KEPT: usize = 250;
const MOST_AT_ONCE: usize = 2;

pub struct Thumbnails {
    platform: Arc<dyn Platform>,
    /// Each with the time at which its file was changed. The oldest is first.
    kept: VecDeque<(Origin, Duration, LoadingTexture)>,
}

impl Thumbnails {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { platform: Arc::clone(platform), kept: VecDeque::new() }
    }

    /// `None` until it is drawn.
    pub fn of(&mut self, context: &Context, listing: &Listing) -> Option<&TextureHandle> {
        let is_wanted = |(origin, modified, _): &(Origin, Duration, LoadingTexture)| {
            (origin, *modified) == (&listing.origin, listing.modified)
        };
        let under_way = self.take_up_results(context);
        if under_way < MOST_AT_ONCE && !self.kept.iter().any(is_wanted) {
            let task = match &listing.origin {
                Origin::BuiltIn(map) => DrawThumbnail::OfText(map.source.to_owned()),
                Origin::File(path) => DrawThumbnail::OfFile(path.clone()),
            };
            let job = Job::start_task(&self.platform, task, |it| texture::colour_image(&it.0));
            self.kept.push_back((
                listing.origin.clone(),
                listing.modified,
                LoadingTexture::Loading(job),
            ));
            self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT));
            widgets::come_back(context);
        }
        let (_, _, state) = self.kept.iter().find(|kept| is_wanted(kept))?;
        state.ready()
    }

    /// Returns how many are still being drawn.
    fn take_up_results(&mut self, context: &Context) -> usize {
        let mut under_way = 0;
        for (_, _, state) in &mut self.kept {
            // A map that can't be drawn keeps an empty tile.
            _ = state.poll(context);
            under_way += usize::from(matches!(state, LoadingTexture::Loading(_)));
        }
        under_way
    }
}

#[derive(Serialize, Deserialize)]
pub enum DrawThumbnail {
    OfText(String),
    OfFile(PathBuf),
}

impl Task for DrawThumbnail {
    type Output = Pixels;

    fn files(&self, platform: &dyn Platform) -> Vec<PathBuf> {
        let Self::OfFile(path) = self else { return Vec::new() };
        let picture = open_map(platform, path).ok().and_then(|it| it.value.position.map.picture);
        picture.map(|picture| picture.path).into_iter().chain([path.clone()]).collect()
    }

    fn run(self, platform: &dyn Platform) -> Result<Pixels, Error> {
        match self {
            Self::OfText(text) => draw(platform, MapFile::parse(&text)?),
            Self::OfFile(path) => draw(platform, open_map(platform, &path)?.value),
        }
    }
}

fn draw(platform: &dyn Platform, file: MapFile) -> Result<Pixels, Error> {
    let board = Board::new(file.position);
    let pixels_per_square = SIDE.div_ceil(board.dimensions().longer_side());
    let options = Options {
        format: Format::Png,
        look: Look::Dark,
        pixels_per_square,
        grid: false,
        names: false,
        figures: false,
        ..Options::default()
    };
    let drawing = Drawing::new(&board, None, &options, &picture_reader(platform));
    Ok(Pixels(drawing.image(pixels_per_square)?))
}
