//! A picture that is made in the background, and then put on the graphics card.

use egui::{ColorImage, Context, TextureHandle};

use super::waiting::poll;
use crate::error::Error;
use crate::platform::Job;
use crate::window::paint::texture;

pub enum LoadingTexture {
    Loading(Job<ColorImage>),
    Ready(TextureHandle),
    Failed,
}

impl LoadingTexture {
    /// Takes up the picture if it has come. A failure is returned once.
    pub fn poll(&mut self, context: &Context) -> Result<(), Error> {
        let Self::Loading(job) = self else { return Ok(()) };
        match poll(context, job) {
            None => {}
            Some(Ok(image)) => *self = Self::Ready(texture::load(context, image)),
            Some(Err(error)) => {
                *self = Self::Failed;
                return Err(error);
            }
        }
        Ok(())
    }

    pub const fn ready(&self) -> Option<&TextureHandle> {
        if let Self::Ready(texture) = self { Some(texture) } else { None }
    }
}
