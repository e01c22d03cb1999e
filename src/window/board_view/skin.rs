//! The map's skin under the board, in every mode. It is painted in the background, tile by tile.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use egui::{ColorImage, Context, TextureHandle, TextureId};

use crate::art::Tiles;
use crate::error::Error;
use crate::grid::{Area, Square};
use crate::map::Map;
use crate::platform::{Job, Platform};
use crate::window::paint::{Viewport, texture};
use crate::window::widgets::poll;

/// Pixels to a square. There are few steps, so that zooming seldom has the tiles painted again.
const DETAILS: [u32; 8] = [8, 16, 24, 32, 48, 64, 96, 144];
/// A browser paints between two frames, and a finer tile would take too long for that.
const FINEST: u32 = if cfg!(target_family = "wasm") { 48 } else { 144 };

#[derive(Clone, PartialEq)]
struct Wanted {
    map: Map,
    view: Area,
    detail: u32,
}

struct Painted {
    tiles: Tiles,
    images: Vec<(Area, ColorImage)>,
    /// What it was painted for, if nothing is left to do for that.
    completes: Option<Wanted>,
}

#[derive(Default)]
struct State {
    textures: BTreeMap<Square, (Area, TextureHandle)>,
    /// The job has these while it runs.
    tiles: Tiles,
    job: Option<Job<Painted>>,
    complete: Option<Wanted>,
    has_failed: bool,
}

pub struct SkinView {
    platform: Arc<dyn Platform>,
    /// With the squares of the map that it is for.
    state: Option<(Area, State)>,
}

impl SkinView {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { platform: Arc::clone(platform), state: None }
    }

    /// Keeps up with `map`, or with `None` shows no skin. A failure is returned once.
    pub fn follow(
        &mut self,
        context: &Context,
        map: Option<&Map>,
        viewport: &Viewport,
    ) -> Result<(), Error> {
        let map = map.filter(|map| map.art.is_some());
        self.state.take_if(|(all, _)| Some(*all) != map.map(|map| map.dimensions().area()));
        let Some(map) = map else { return Ok(()) };
        let (all, state) =
            self.state.get_or_insert_with(|| (map.dimensions().area(), State::default()));
        state.take_up(context)?;

        let needed = viewport.scale() * context.pixels_per_point();
        let detail =
            DETAILS.into_iter().find(|&it| it as f32 >= needed).map_or(FINEST, |it| it.min(FINEST));
        let view = viewport.window().intersection(*all);
        let serves =
            |done: &Wanted| done.map == *map && done.view.encloses(view) && done.detail >= detail;
        if state.job.is_none() && !state.has_failed && !state.complete.as_ref().is_some_and(serves)
        {
            let (wanted, tiles) =
                (Wanted { map: map.clone(), view, detail }, std::mem::take(&mut state.tiles));
            state.job = Some(Job::compute(&self.platform, Duration::ZERO, move || {
                Ok(paint(tiles, wanted))
            }));
            context.request_repaint();
        }
        Ok(())
    }

    pub fn is_shown(&self) -> bool {
        self.state.as_ref().is_some_and(|(_, state)| !state.has_failed)
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Area, TextureId)> {
        let textures = self.state.iter().flat_map(|(_, state)| state.textures.values());
        textures.map(|(area, texture)| (*area, texture.id()))
    }
}

impl State {
    /// Puts the job's tiles on the graphics card, if they have come.
    fn take_up(&mut self, context: &Context) -> Result<(), Error> {
        let Some(result) = self.job.as_ref().and_then(|job| poll(context, job)) else {
            return Ok(());
        };
        (self.job, self.has_failed) = (None, result.is_err());
        let Painted { tiles, images, completes } = result?;
        self.textures.retain(|&first, _| tiles.keeps(first));
        for (area, image) in images {
            self.textures.insert(area.at(), (area, texture::load_sharp(context, image)));
        }
        (self.tiles, self.complete) = (tiles, completes);
        Ok(())
    }
}

fn paint(mut tiles: Tiles, wanted: Wanted) -> Painted {
    let round = tiles.repaint(&wanted.map, wanted.view, wanted.detail);
    let images = round.painted.iter().map(|(area, image)| (*area, texture::colour_image(image)));
    Painted { tiles, images: images.collect(), completes: round.is_last.then_some(wanted) }
}
