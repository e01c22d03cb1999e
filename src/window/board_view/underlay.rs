//! The map's picture under the board, in every mode.

use std::sync::Arc;

use egui::{ColorImage, Context, Slider, TextureHandle, TextureId, Ui};

use crate::error::Error;
use crate::grid::Dimensions;
use crate::import::straighten;
use crate::map::{Map, Picture};
use crate::platform::{Job, Platform};
use crate::storage::picture_reader;
use crate::text::tr;
use crate::window::paint::texture;
use crate::window::widgets;

/// The most pixels to a square that are kept.
const DETAIL: u32 = 128;

enum State {
    Loading(Job<ColorImage>),
    Shown(TextureHandle),
    Missing,
}

pub struct Underlay {
    platform: Arc<dyn Platform>,
    /// The picture last asked for, the size of its map, and how far it has got.
    current: Option<(Picture, Dimensions, State)>,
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
            let squares = dimensions.width().max(dimensions.height()).unsigned_abs();
            let detail = DETAIL.min(texture::longest_side(context) / squares);
            let (platform, picture) = (Arc::clone(&self.platform), wanted.clone());
            let job = Job::start(&*self.platform, move || {
                let image = straighten(&picture, dimensions, detail, &picture_reader(&*platform))?;
                Ok(texture::colour_image(&image))
            });
            (wanted.clone(), dimensions, State::Loading(job))
        });
        if let State::Loading(job) = state
            && let Some(loaded) = widgets::poll(context, job)
        {
            match loaded {
                Ok(image) => *state = State::Shown(texture::load(context, image)),
                Err(error) => {
                    *state = State::Missing;
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    /// The straightened picture that fills the map, once it is ready.
    pub fn texture(&self) -> Option<TextureId> {
        match &self.current {
            Some((_, _, State::Shown(texture))) => Some(texture.id()),
            _ => None,
        }
    }

    pub fn opacity(&self) -> f32 {
        f32::from(self.percent) / 100.0
    }

    /// Its part of the status line.
    pub fn controls(&mut self, ui: &mut Ui) {
        match &self.current {
            None => {}
            Some((_, _, State::Loading(_))) => _ = ui.spinner(),
            Some((_, _, State::Missing)) => {
                let retry = ui.button(tr!("underlay-retry"));
                if retry.clicked() {
                    self.current = None;
                }
            }
            Some((_, _, State::Shown(_))) => {
                let label = ui.label(tr!("underlay-opacity"));
                ui.spacing_mut().slider_width = 80.0;
                let slider = ui.add(Slider::new(&mut self.percent, 0..=100).show_value(false));
                slider.labelled_by(label.id);
                ui.add_space(8.0);
            }
        }
    }
}
