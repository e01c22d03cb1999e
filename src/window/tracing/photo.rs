//! A photo, read for tracing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ColorImage, Context};
use image::imageops;

use crate::import::{Photo, PrintedGrid};
use crate::platform::{Job, Platform};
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
        let path = path.to_owned();
        let longest = texture::longest_side(context);
        Job::start(platform, move |platform| {
            let photo = open_photo(platform, &path)?;
            let (grid, preview) = (PrintedGrid::find(&photo), preview(&photo, longest));
            Ok(Self { path: locate(platform, &path), photo, grid, preview })
        })
    }
}

fn preview(photo: &Photo, longest: u32) -> ColorImage {
    let (width, height) = photo.image().dimensions();
    let shrunk = |side: u32| (side * longest / width.max(height)).max(1);
    if width.max(height) > longest {
        texture::colour_image(&imageops::thumbnail(photo.image(), shrunk(width), shrunk(height)))
    } else {
        texture::colour_image(photo.image())
    }
}
