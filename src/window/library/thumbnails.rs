//! Small pictures of maps, drawn in the background as they come into sight.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use egui::{ColorImage, Context, TextureHandle};

use super::catalogue::{Listing, Origin};
use crate::board::Board;
use crate::error::Error;
use crate::export::{Drawing, Format, Look, Options};
use crate::platform::{Job, Platform};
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
            let origin = listing.origin.clone();
            let job = Job::start(&self.platform, move |platform| draw(platform, &origin));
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

fn draw(platform: &dyn Platform, origin: &Origin) -> Result<ColorImage, Error> {
    let file = match origin {
        Origin::BuiltIn(map) => map.load(),
        Origin::File(path) => open_map(platform, path)?.value,
    };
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
    Ok(texture::colour_image(&drawing.image(pixels_per_square)?))
}
