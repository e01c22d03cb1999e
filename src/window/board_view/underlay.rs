//! The map's picture under the board, in every mode.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Slider, TextureHandle, TextureId, Ui};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::grid::Dimensions;
use crate::import::{Pixels, straighten};
use crate::map::{Map, Picture};
use crate::platform::{Job, Platform, Task};
use crate::storage::picture_reader;
use crate::text::tr;
use crate::window::paint::texture;
use crate::window::widgets::LoadingTexture;

/// The most pixels to a square that are kept.
const DETAIL: u32 = 128;

#[derive(Serialize, Deserialize)]
pub struct Straighten {
    picture: Picture,
    dimensions: Dimensions,
    detail: u32,
}

impl Task for Straighten {
    type Output = Pixels;

    fn files(&self, _: &dyn Platform) -> Vec<PathBuf> {
        vec![self.picture.path.clone()]
    }

    fn run(self, platform: &dyn Platform) -> Result<Pixels, Error> {
        straighten(&self.picture, self.dimensions, self.detail, &picture_reader(platform))
            .map(Pixels)
    }
}

pub struct Underlay {
    platform: Arc<dyn Platform>,
    /// The picture last asked for, the size of its map, and how far it has got.
    current: Option<(Picture, Dimensions, LoadingTexture)>,
    percent: u8,
}

impl Underlay {
    pub fn new(platform: &Arc<dyn Platform>) -> Self {
        Self { platform: Arc::clone(platform), current: None, percent: 70 }
    }

    /// Loads the picture of `map`, if that is another than before. A failure is returned once.
    pub fn follow(&mut self, context: &Context, map: &Map) -> Result<(), Error> {
        let (wanted, dimensions) = (map.picture.as_ref(), map.dimensions());
        self.current.take_if(|(picture, size, _)| Some(&*picture) != wanted || *size != dimensions);
        let Some(wanted) = wanted else { return Ok(()) };
        let (_, _, state) = self.current.get_or_insert_with(|| {
            let detail = DETAIL.min(texture::longest_side(context) / dimensions.longer_side());
            let task = Straighten { picture: wanted.clone(), dimensions, detail };
            let job = Job::start_task(&self.platform, task, |it| texture::colour_image(&it.0));
            (wanted.clone(), dimensions, LoadingTexture::Loading(job))
        });
        state.poll(context)
    }

    /// The straightened picture that fills the map, once it is ready.
    pub fn texture(&self) -> Option<TextureId> {
        let (_, _, state) = self.current.as_ref()?;
        state.ready().map(TextureHandle::id)
    }

    pub fn opacity(&self) -> f32 {
        f32::from(self.percent) / 100.0
    }

    pub const fn has_controls(&self) -> bool {
        self.current.is_some()
    }

    /// Its part of the status line.
    pub fn controls(&mut self, ui: &mut Ui) {
        match &self.current {
            None => {}
            Some((_, _, LoadingTexture::Loading(_))) => _ = ui.spinner(),
            Some((_, _, LoadingTexture::Failed)) => {
                let retry = ui.button(tr!("underlay-retry"));
                if retry.clicked() {
                    self.current = None;
                }
            }
            Some((_, _, LoadingTexture::Ready(_))) => {
                let label = ui.label(tr!("underlay-opacity"));
                ui.spacing_mut().slider_width = 80.0;
                let slider = ui.add(Slider::new(&mut self.percent, 0..=100).show_value(false));
                slider.labelled_by(label.id);
                ui.add_space(8.0);
            }
        }
    }
}
