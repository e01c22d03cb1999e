//! The long work of tracing: reading a photo, and finding its outlines.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ColorImage, Context};
use image::imageops;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::grid::Dimensions;
use crate::import::trace::{Legend, Proposal, trace};
use crate::import::{Photo, Pixels, PrintedGrid};
use crate::map::Picture;
use crate::platform::{Job, Platform, Task};
use crate::storage::{locate, open_photo};
use crate::window::paint::texture;

/// What a photo is opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Trace,
    /// Only to be laid under the open map.
    Underlay,
}

pub struct LoadedPhoto {
    pub path: PathBuf,
    pub photo: Photo,
    /// `None` if it shows none.
    pub grid: Option<PrintedGrid>,
    /// A copy that fits in a texture.
    pub preview: ColorImage,
}

impl LoadedPhoto {
    pub fn read(context: &Context, platform: &Arc<dyn Platform>, path: &Path) -> Job<Self> {
        let task = ReadPhoto { path: path.to_owned(), longest: texture::longest_side(context) };
        let path = locate(&**platform, path);
        Job::start_task(platform, task, |(photo, grid, smaller)| {
            let preview = texture::colour_image(smaller.as_ref().map_or(photo.image(), |it| &it.0));
            Self { path, photo, grid, preview }
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadPhoto {
    path: PathBuf,
    /// Of a texture.
    longest: u32,
}

impl Task for ReadPhoto {
    /// With a smaller copy, if the photo fits in no texture.
    type Output = (Photo, Option<PrintedGrid>, Option<Pixels>);

    fn files(&self, _: &dyn Platform) -> Vec<PathBuf> {
        vec![self.path.clone()]
    }

    fn run(self, platform: &dyn Platform) -> Result<Self::Output, Error> {
        let photo = open_photo(platform, &self.path)?;
        let (width, height) = photo.image().dimensions();
        let shrunk = |side: u32| (side * self.longest / width.max(height)).max(1);
        let smaller = (width.max(height) > self.longest)
            .then(|| Pixels(imageops::thumbnail(photo.image(), shrunk(width), shrunk(height))));
        let grid = PrintedGrid::find(&photo);
        Ok((photo, grid, smaller))
    }
}

#[derive(Serialize, Deserialize)]
pub struct TracePhoto {
    pub photo: Arc<Photo>,
    pub picture: Picture,
    pub dimensions: Dimensions,
    pub legend: Legend,
}

impl Task for TracePhoto {
    type Output = Proposal;

    fn files(&self, _: &dyn Platform) -> Vec<PathBuf> {
        Vec::new()
    }

    fn run(self, _: &dyn Platform) -> Result<Proposal, Error> {
        Ok(trace(&self.photo, &self.picture, self.dimensions, &self.legend)?)
    }
}
